//! A result that seems wrong or is incomplete says so, and the user can state the format.

use topicary_formats::read::Format;

use crate::*;

#[test]
fn a_doubtful_result_says_what_to_do() {
    let printed = thrice("{n}. Pots. 2021.\n\n{title}\n\n{text}\n\nPMID: {n}\n\n").concat();
    for (path, source, advice) in [
        ("a.md", thrice("- {text}\n").concat().repeat(10), "has 30 short paragraphs"),
        (
            "a.html",
            format!(
                "<h1>Reviews</h1>{}",
                thrice("<article><h3>{title}</h3><p>{text}</article>").concat().repeat(5)
            ),
            "has 15 short sections",
        ),
        ("a.toml", thrice("[[ticket]]\nbody = \"{text}\"\n\n").concat(), "3 records in TOML"),
        ("a.md", thrice("## {title}\nDate: 2021\n\n{text}\n").concat(), "Split it at headings"),
        ("a.md", thrice("Title: {title}\n\n{text}\n\n").concat(), "Save it as plain text"),
        (
            "a.md",
            format!("|Wer|Was|\n|-|-|\n{}", thrice("|Ann|{text}|\n").concat().repeat(6)),
            "18 rows",
        ),
        ("a.csv", TEXTS.iter().chain(&TITLES).map(|it| format!("{it},")).collect(), "transpose"),
        ("a.txt", thrice("{n}: Ng A. {title}. PMID: {n}.\n\n").concat(), "list of citations"),
        ("a.txt", thrice("10:00:0{n} From Ann: {text}\n").concat(), "Split it at turns"),
        ("a.csv", table("id,text", "{n},{text}").replace(" vases.\n", " va"), "cut short"),
        ("a.txt", thrice("[03/05/2024 10:0{n} AM] Ann\n{text}\n\n").concat(), "a time before each"),
        ("a.txt", thrice("{Title}: {title}\n{Year}: 2021\n\n").concat(), "looks like 3 records"),
        ("a.txt", printed, "looks like 3 records"),
        ("a.txt", "Too slow for me\nFine\n".repeat(10), "split it at lines"),
        ("a.txt", format!("{}\n", TEXTS.repeat(2).join(" ")).repeat(70), "has 70 lines"),
        ("a.txt", "<p>Pots</p>".repeat(10), "Choose the format"),
        ("a.ris", thrice("TY  - JOUR\nTI  - {title}\nER  -\n").concat(), "export them too"),
        ("a.csv", "id,text\n1,Only this\n2,\n3,\n".into(), "2 of the 3 rows have no text"),
        ("a.csv", table("id,text", r"{n},{\rtf1 {text}}"), "export plain text"),
        (
            "a.json",
            format!(r#"{{"posts":[{{"body":"{}"}}],"notes":[{{"text":"Hi"}}]}}"#, TEXTS[0]),
            "left out “notes”",
        ),
    ] {
        let read = reading(path, source);
        assert!(read.is_doubtful && read.reason().contains(advice), "{advice}: {}", read.reason());
    }
    let plain = reading("a.txt", TEXTS.join("\n\n"));
    assert_eq!((plain.is_doubtful, &*plain.reason()), (false, ""));
}

#[test]
fn a_databases_dump_is_refused_and_an_article_about_one_is_not() {
    let inserts = thrice("INSERT INTO t VALUES({n},'{title}','{text}');\n").concat().repeat(4);
    let copy = table("-- Dump\nSET x = 1;\nCOPY t (id, text) FROM stdin;", "{n}\t{text}");
    for (path, dump) in [("a.sql", &inserts), ("a.txt", &inserts), ("stdin", &copy)] {
        assert!(refusal(path, dump).contains("Export its table as CSV"), "{dump}");
    }
    assert_eq!(document("a.txt", format!("Adding rows\n\n{inserts}")).title, "Adding rows");
}

#[test]
fn a_stated_format_overrides_the_name_and_the_look() {
    let stated = |format, source: &str| {
        let options = ReadOptions { format: Some(format), ..ReadOptions::default() };
        read("a.doc", source.as_bytes(), &options).documents
    };
    assert_eq!(texts(&stated(Format::Csv, &table("Ref;Why", "{n};{text}"))), TEXTS);
    assert_eq!(texts(&stated(Format::Text, "id,text\n1,Hi")), ["id,text\n1,Hi"]);
    let tickets = thrice("Subject: {title}\nTeam: A\n\n{text}\n\n").concat();
    assert_eq!(texts(&stated(Format::Labelled, &tickets)), TEXTS);
}

#[test]
fn a_file_that_is_cut_short_is_not_plainly_read() {
    let records = thrice(r#"{"text":"{text}"}"#).join(",");
    let files = [
        ("a.csv", table("id,text,team", "{n},{text},A"), "ruins"),
        ("a.csv", table("id,text", "{n},\"{text}\""), "ruins"),
        ("a.json", format!(r#"{{"items":[{records}]}}"#), "ruins"),
        ("a.nbib", thrice("PMID- {n}\nAB  - {text}\nSO  - Pots\n\n").concat(), "ruins"),
        ("a.tex", prose::LATEX.into(), "salt"),
        ("a.srt", transcripts::SRT.into(), "06,000"),
        ("a.srt", thrice("{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n\n").concat(), "ruins"),
        #[cfg(feature = "office")]
        ("a.eml", "Subject: Kiln\nContent-Type: multipart/mixed; boundary=m\n\n--m\n\nHot\n--m\nX-Part: 2\n\nCold\n--m--\n".into(), "Part: 2"),
        #[cfg(feature = "office")]
        ("a.xml", format!("<feed>{}</feed>", thrice(records::FEED).concat()), "ruins"),
        #[cfg(feature = "office")]
        ("a.html", format!("<head></head><body>{}</body>", TEXTS.concat()), "ruins"),
        #[cfg(feature = "office")]
        ("a.eml", mail::MULTIPART.into(), "x\n--m--"),
    ];
    for (path, source, end) in files {
        assert_eq!(reading(path, &source).status, Status::Read, "{source}");
        let cut = reading(path, &source[..source.find(end).unwrap()]);
        assert_eq!(cut.status, Status::PartlyRead, "{source}");
    }
}
