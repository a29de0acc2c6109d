use serde_json::Value;

use crate::{Folder, Output};

fn values(output: &Output, key: &str) -> Vec<String> {
    let records = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.map(|record| record[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn nested_folders_are_read_once_and_their_clutter_is_passed_over() {
    let files = [
        ("notes/a.txt", "Alpha."),
        ("notes/old/b.md", "Beta."),
        ("notes/.DS_Store", "\0\0\0"),
        ("notes/~$report.docx", "lock"),
        ("notes/__MACOSX/c.txt", "Gamma."),
    ];
    let output = Folder::with("nested", &files).run("read notes/old/b.md notes", "");
    assert_eq!(values(&output, "id"), ["notes/a.txt", "notes/old/b.md"]);
    assert_eq!(output.stderr, "");
}

#[test]
fn bad_files_are_named_and_the_others_still_load() {
    let folder =
        Folder::with("bad", &[("a.txt", "Alpha."), ("empty.csv", ""), ("b.bin", "\0\x01\x02")]);
    let output = folder.run("read a.txt empty.csv b.bin gone.txt", "");
    assert!(output.succeeded);
    assert_eq!(values(&output, "text"), ["Alpha."]);
    for message in [
        "empty.csv: skipped. The file is empty.",
        "b.bin: skipped. It is binary",
        "gone.txt: skipped. It cannot be opened",
    ] {
        assert!(output.stderr.contains(message), "{}", output.stderr);
    }
    let nothing = folder.run("read empty.csv", "");
    assert!(!nothing.succeeded && nothing.stdout.is_empty());
}

#[test]
fn standard_input_takes_flags_for_columns_and_splitting() {
    let folder = Folder::with("stdin", &[]);
    let table = "id,text,reply\n7,Too slow,We are on it\n";
    let output = folder.run("read - --text-column reply --title-column 2", table);
    assert_eq!(
        [values(&output, "title"), values(&output, "text")],
        [["Too slow"], ["We are on it"]]
    );
    assert_eq!(
        values(&folder.run("read - --split line", "One.\nTwo."), "id"),
        ["stdin#1", "stdin#2"]
    );
}

#[cfg(feature = "office")]
#[test]
fn heavy_readers_answer_from_a_child_process() {
    let files = [
        ("a.html", "<nav>Home</nav><p>Alpha."),
        ("b.docx", "not one"),
        ("c.rtf", r"{\rtf1 Gamma.}"),
    ];
    let output = Folder::with("heavy", &files).run("read .", "");
    assert_eq!(values(&output, "text"), ["Alpha.", "Gamma."]);
    assert!(output.stderr.contains("b.docx: skipped. It is damaged"));
}

/// A page of forms that each draw the next a hundred times.
#[cfg(feature = "pdf")]
fn endless_pdf() -> String {
    let draw = "/F Do ".repeat(100);
    let form = |number: u32| {
        format!(
            "{number} 0 obj<</Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</F {} 0 R>>>>/Length 600>>\
             stream\n{draw}\nendstream endobj\n",
            number + 1
        )
    };
    format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R/Resources<</XObject<</F 5 0 R>>>>>>endobj\n\
         {}trailer<</Root 1 0 R>>",
        (4..12).map(form).collect::<String>()
    )
}

#[cfg(feature = "pdf")]
#[test]
fn a_file_that_hangs_its_reader_fails_alone() {
    let folder = Folder::with("hang", &[("a.pdf", &endless_pdf()), ("b.txt", "Beta.")]);
    let output = folder.run("read a.pdf b.txt --read-timeout 1", "");
    assert_eq!(values(&output, "text"), ["Beta."]);
    assert!(
        output.stderr.contains("a.pdf: skipped. Its reader was stopped after 1 s"),
        "{}",
        output.stderr
    );
}

#[test]
fn flags_correct_the_format_the_rows_and_what_a_document_is() {
    let table = "Pots\nid;Say;\n;Good;Bad\n0;Only a test here;\n7;The staff were kind;It opens too late\n8;The end is here;\n";
    let folder = Folder::with("corrected", &[("s.dat", table)]);
    let flags = "--input-format csv --header-rows 2-3 --first-row 5 --last-row 5 --each-answer";
    let output = folder.run(&format!("read s.dat {flags}"), "");
    assert_eq!(values(&output, "id"), ["7:2", "7:3"]);
    assert_eq!(values(&output, "text"), ["The staff were kind", "It opens too late"]);
    assert!(folder.run("read s.dat --header-rows 0", "").stderr.contains("a number from 1"));
}
