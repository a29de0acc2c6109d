//! Files of prose that are little but a table.

use topicary_formats::read::Format;

use crate::*;

/// A header and three records, with these marks around each row and each cell.
fn rows([open, close]: [&str; 2], [before, after]: [&str; 2]) -> String {
    let row = |cells: [&str; 3]| {
        format!("{open}{}{close}", cells.map(|cell| format!("{before}{cell}{after}")).concat())
    };
    row(["No", "Title", "Remark"]) + &thrice(&row(["{n}", "{title}", "{text}"])).concat()
}

fn markdown() -> String {
    rows(["|", "\n"], ["", "|"]).replacen('\n', "\n|-|-|-|\n", 1)
}

#[test]
fn a_file_that_is_one_table_gives_its_rows() {
    let mut files = vec![("a.md", format!("# Faults\n\n{}", markdown()).into_bytes())];
    files.push(("a.md", format!("{}\nDone.", markdown()).into()));
    #[cfg(feature = "office")]
    {
        let word = rows(["<tr>", "</tr>"], ["<tc><p><t>", "</t></p></tc>"]);
        let open = rows(["<table-row>", "</table-row>"], ["<table-cell><p>", "</p></table-cell>"]);
        let page = rows(["<tr>", ""], ["<td>", ""]);
        let rich = rows([r"\trowd ", r"\row "], [r"\pard\intbl ", r"\cell "]);
        files.extend([
            ("a.docx", zip(&[("word/document.xml", format!("<tbl>{word}</tbl>"))])),
            ("a.odt", zip(&[("content.xml", format!("<table>{open}</table>"))])),
            ("a.html", format!("<table><tr><td>Home</table><table>{page}</table>").into()),
            ("a.rtf", format!(r"{{\rtf1 Faults\par {rich}}}").into()),
        ]);
    }
    for (path, bytes) in files {
        let read = reading(path, &bytes);
        assert_eq!(triples(&read.documents)[2], ["3", TITLES[2], TEXTS[2]], "{path}");
        assert_eq!(texts(&read.documents), TEXTS, "{path}");
        assert!(read.reason().contains("its table as records"), "{}", read.reason());
        let options = ReadOptions { format: Some(Format::Text), ..ReadOptions::default() };
        assert_eq!(topicary_formats::read::read(path, &bytes, &options).documents.len(), 1);
    }
}

#[test]
fn the_rules_of_a_drawn_table_are_no_rows() {
    let rule = "+----+----+----+\n";
    let read = reading("a.txt", format!("{rule}{}{rule}", markdown().replace("|-", "|---")));
    assert_eq!((texts(&read.documents), &*read.reason()), (TEXTS.to_vec(), ""));
}

#[test]
fn tables_that_open_alike_are_one() {
    let twice = format!("## May\n\n{0}\n## June\n\n{0}", markdown());
    assert_eq!(texts(&documents("a.md", twice)), TEXTS.repeat(2));
    three_records("a.md", &thrice("|Title|{title}|\n|-|-|\n|Text|{text}|\n\n").concat());
}

#[test]
fn a_report_with_a_table_stays_one_document() {
    let amid = |paragraphs: usize| {
        reading("a.md", markdown() + &format!("\n{}\n", TEXTS[0]).repeat(paragraphs))
    };
    let (short, long) = (amid(3), amid(9));
    assert_eq!((short.documents.len(), long.documents.len(), &*long.reason()), (1, 1, ""));
    assert!(short.is_doubtful && short.reason().contains("a table of 3 rows"));
}

#[test]
fn a_form_a_layout_or_a_table_of_figures_stays_one_document() {
    let form = table("|Name|Ann Lee|\n|-|-|", "|{title}|{text}|");
    let figures = table("|Kiln|Heat|Hours|\n|-|-|-|", "|K{n}|120{n}|{n}|");
    let layout = format!(
        "|Home|News|Shop|\n|-|-|-|\n|a|{}|b|\n{}",
        TEXTS.concat(),
        "|c|Made by the kiln club|d|\n".repeat(2)
    );
    for source in [form, figures, layout] {
        let read = reading("a.md", source);
        assert_eq!((read.documents.len(), &*read.reason()), (1, ""));
    }
}
