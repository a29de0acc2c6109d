use topicary_core::curation::{Concept, Edit};
use topicary_formats::thesaurus::{ThesaurusError, read};
use topicary_formats::write::{Format, Options};

use crate::fixture::{vaccines, written};

fn merge(concept: &str, into: &str) -> Edit {
    Edit::Merge { concept: Concept::named(concept), into: Concept::named(into) }
}

fn hide(label: &str) -> Edit {
    Edit::Hide { concept: Concept::named(label), branch: false }
}

fn thesaurus(edits: Vec<Edit>) -> String {
    written(Format::Thesaurus, &vaccines(), &Options { edits, ..Options::default() })
}

#[test]
fn reads_the_same_however_it_was_saved() {
    let utf16 = "\u{feff}label\treplace by\r\ncafé\tbar\r\nstudy\t\r\n".encode_utf16();
    let files: [&[u8]; 6] = [
        "label\treplace by\ncafé\tbar\nstudy\n".as_bytes(),
        "label,replace by\ncafé,bar\nstudy\n".as_bytes(),
        b"Label;Replace by\r\ncaf\xe9;bar\r\n\r\nstudy;\r\n",
        "\u{feff}replace by,label\n bar ,\"café\"\n,study\n".as_bytes(),
        "My thesaurus\nlabel\treplace by\tnote\ncafé\tbar\tsame\nstudy\t\tvague\n".as_bytes(),
        &utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    ];
    for file in files {
        assert_eq!(read(file), Ok(vec![merge("café", "bar"), hide("study")]));
    }
}

#[test]
fn is_never_read_as_documents() {
    for format in [Format::Thesaurus, Format::Edits] {
        let options = Options { edits: vec![merge("jab", "vaccine")], ..Options::default() };
        let file = written(format, &vaccines(), &options);
        let reading = topicary_formats::read::read("a.txt", file.as_bytes(), &Default::default());
        assert!(reading.documents.is_empty() && reading.reason().contains("holds edits"));
    }
}

#[test]
fn says_what_a_file_lacks() {
    assert_eq!(read(b"polio\tpoliomyelitis\n"), Err(ThesaurusError::NoHeader));
    assert_eq!(read(b"label\treplace by\n\tpolio\n"), Err(ThesaurusError::NoLabel("polio".into())));
}

#[test]
fn a_chain_of_replacements_is_written_as_its_outcome() {
    let rename = Edit::Rename { concept: Concept::named("b"), to: "c".into() };
    let to_top = Edit::Move { concept: Concept::named("c"), parent: None };
    let edits = vec![merge("a", "b"), rename, to_top, merge("x", "y"), hide("y")];
    assert_eq!(thesaurus(edits), "label\treplace by\r\na\tc\r\nb\tc\r\nx\t\r\ny\t\r\n");
}

#[test]
fn awkward_labels_come_back_and_are_no_formulas() {
    let edits =
        vec![merge("=cmd()", "\"a\", b; c"), hide("'tis"), merge("smith, j; jones, k", "@x")];
    let text = thesaurus(edits.clone());
    assert!(text.contains("\n'=cmd()\t"));
    assert_eq!(read(text.as_bytes()), Ok(edits));
}
