//! Files that are very deep or very wide. How their time grows is in the readers' benchmark.

use crate::*;

fn nested(open: &str, inside: &str, close: &str) -> String {
    format!("{}{inside}{}", open.repeat(10_000), close.repeat(10_000))
}

#[test]
fn json_nested_10_000_deep_is_refused() {
    for json in [nested("[", "1", "]"), nested("{\"a\":", "1", "}")] {
        assert!(refusal("t.json", json).contains("nests deeper than the limit of 128"));
    }
}

#[test]
fn markup_nested_10_000_deep_is_read() {
    let deep = |open, close| nested(open, "Deep", close);
    let files = [
        ("a.bib", format!("@article{{a, abstract = {}}}", deep("{", "}")).into_bytes()),
        ("a.md", deep("> ", "").into()),
        #[cfg(feature = "office")]
        ("a.html", nested("<div>", "Deep<script>track()</script>", "</div>").into()),
        #[cfg(feature = "office")]
        ("a.rtf", format!("{{\\rtf1{}}}", deep("{", "}")).into()),
        #[cfg(feature = "office")]
        ("a.xml", deep("<a>", "</a>").into()),
        #[cfg(feature = "office")]
        ("a.xml", bibliographies::PUBMED_XML.replace("They nap.", &deep("<i>", "</i>")).into()),
        #[cfg(feature = "office")]
        ("a.odt", zip(&[("content.xml", deep("<p>", "</p>"))])),
    ];
    for (path, bytes) in files {
        assert_eq!(document(path, bytes).text, "Deep", "{path}");
    }
}

/// How many cells the documents' rows hold, which is what a table's memory grows with.
fn cells(documents: &[Document]) -> usize {
    documents.iter().filter_map(|it| it.row.as_ref()).map(|row| row.cells.len()).sum()
}

#[test]
fn one_wide_row_does_not_widen_the_others() {
    let table = format!("id\ttext\n{}1\tWide{}x", "a\tb\n".repeat(1000), "\t".repeat(1000));
    let read = reading("t.tsv", table).documents;
    assert_eq!((read.len(), cells(&read), &*read[1000].text), (1001, 2 * 1000 + 1002, "Wide"));
}

#[test]
fn keys_that_are_data_take_cells_in_proportion_to_the_records() {
    let record = |n| format!(r#"{{"text":"Note {n}","seen":{{"a{n}":1,"b{n}":2}}}}"#);
    let read = |count| documents("t.jsonl", (0..count).map(record).collect::<Vec<_>>().join("\n"));
    let (few, many) = (read(500), read(2000));
    assert!(cells(&many) < 5 * cells(&few), "{} and {}", cells(&few), cells(&many));
    assert_eq!(many[1999].text, "Note 1999");
    assert_eq!(many[1999].field("other keys"), ["seen.a1999: 1", "seen.b1999: 2"]);
}

#[cfg(feature = "office")]
#[test]
fn indentation_is_no_text() {
    let xml = nested(&format!("<a>{}", " ".repeat(10)), "Deep", "</a>");
    assert_eq!(document("a.xml", xml).text, "Deep");
}
