//! Files that are very deep or very wide must neither overflow the stack nor take quadratic time.

use std::{sync::mpsc, thread, time::Duration};

use crate::*;

fn nested(open: &str, inside: &str, close: &str) -> String {
    format!("{}{inside}{}", open.repeat(10_000), close.repeat(10_000))
}

/// Each of these files takes about a second in linear time, and minutes in quadratic time.
#[track_caller]
fn promptly(path: &'static str, bytes: impl AsRef<[u8]> + Send + 'static) -> Reading {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(reading(path, bytes)).ok());
    receiver.recv_timeout(Duration::from_secs(60)).expect("a reading within a minute")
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

#[test]
fn one_wide_row_does_not_slow_the_others() {
    let rows = "a\n".repeat(100_000);
    let table = format!("id\ttext\n{rows}1\tWide{}x", "\t".repeat(100_000));
    assert_eq!(promptly("t.tsv", table).documents.len(), 100_001);
    // With no telling names, the columns are compared by their values.
    let table = format!("x\ty\n{}a b{}", "a b\tc\n".repeat(50_000), "\tc".repeat(10_000));
    assert_eq!(promptly("t.tsv", table).documents.len(), 50_001);
}

#[cfg(feature = "office")]
#[test]
fn indented_xml_takes_linear_time() {
    let xml = nested(&format!("<a>{}", " ".repeat(100)), "Deep", "</a>");
    assert_eq!(texts(&promptly("a.xml", xml).documents), ["Deep"]);
}
