use serde_json::{Value, json};
use topicary_core::{Counting, DocId, Evidence, NodeId};
use topicary_formats::write::{Format, Include, Options};
use topicary_formats::{OpenError, prebuilt};

use crate::fixture::{documents, vaccines, written};

fn including(include: Include) -> Options {
    Options { include, ..Options::default() }
}

fn read_nodes(nodes: Value) -> Result<topicary_core::Hierarchy, OpenError> {
    let file = json!({"format": "topicary-hierarchy", "version": 1, "nodes": nodes});
    prebuilt::read(file.to_string().as_bytes()).map(|(hierarchy, _)| hierarchy)
}

#[test]
fn has_the_fixed_keys_and_no_text_by_default() {
    let text = written(Format::Json, &vaccines(), &Options::default());
    let file: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&file["format"], &file["version"]), (&json!("topicary-hierarchy"), &json!(1)));
    let shared = &file["nodes"][2];
    assert_eq!((&shared["id"], &shared["label"]), (&json!(2), &json!("polio vaccine")));
    assert_eq!((&shared["parents"], &shared["documents"]), (&json!([0, 1]), &json!(["d0", "d1"])));
    assert_eq!(file["nodes"][4]["remainder"], true);
    assert!(!text.contains("Title") && !text.contains("Text"));
}

#[test]
fn reads_back_whole() {
    let mut hierarchy = vaccines();
    hierarchy.counting = Counting::Passages;
    hierarchy.notice = Some("Counted by \"passage\".".into());
    hierarchy.nodes[2].parents[0].evidence = vec![Evidence::Pattern { quote: "such as".into() }];
    let text = written(Format::Json, &hierarchy, &including(Include::Text));
    // The element knows a hierarchy by its first bytes.
    assert!(text.starts_with(r#"{"format":"topicary-hierarchy""#));
    assert_eq!(prebuilt::read(text.as_bytes()), Ok((hierarchy, documents())));
}

#[test]
fn evidence_quotes_the_documents_only_where_their_text_goes() {
    let mut hierarchy = vaccines();
    hierarchy.nodes[2].parents[0].evidence = vec![Evidence::Pattern { quote: "I said".into() }];
    for format in [Format::Json, Format::Html] {
        let quotes = |include| written(format, &hierarchy, &including(include)).contains("I said");
        assert_eq!(
            [Include::Ids, Include::Titles, Include::Text].map(quotes),
            [false, false, true]
        );
    }
}

#[test]
fn titles_go_in_without_the_text() {
    let text = written(Format::Json, &vaccines(), &including(Include::Titles));
    let (_, documents) = prebuilt::read(text.as_bytes()).unwrap();
    assert_eq!((documents[3].title.as_str(), documents[3].text.as_str()), ("Title 3", ""));
}

#[test]
fn the_fixed_keys_are_enough_to_read() {
    let hierarchy = read_nodes(json!([
        {"id": 7, "label": "polio", "parents": [2], "documents": ["b\n"]},
        {"id": 2, "label": "disease", "parents": [], "documents": ["a", "b\n"]},
    ]))
    .unwrap();
    assert_eq!(hierarchy.nodes[0].parents[0].parent, NodeId(1));
    assert_eq!(hierarchy.nodes[1].documents, [DocId(0), DocId(1)]);
}

#[test]
fn a_file_that_cannot_be_shown_is_refused_with_its_reason() {
    let reason = |nodes| read_nodes(nodes).unwrap_err().to_string();
    assert!(reason(json!([{"id": 1, "parents": [1]}])).contains("under itself"));
    assert!(reason(json!([{"id": 1, "parents": [9]}])).contains("id 9"));
    assert!(reason(json!([{"id": 1}, {"id": 1}])).contains("same id"));
    let read = |text: &str| prebuilt::read(text.as_bytes()).unwrap_err();
    let newer = read(r#"{"format": "topicary-hierarchy", "version": 2, "nodes": 0}"#);
    assert!(matches!(newer, OpenError::Newer { found: 2, .. }));
    assert!(matches!(read(r#"{"format": "topicary-hierarchy", "ver"#), OpenError::Damaged { .. }));
    assert_eq!(read("[1, 2]"), OpenError::OtherFormat("hierarchy"));
}

#[test]
fn a_hierarchy_is_not_taken_for_documents() {
    let file = br#"{"format": "topicary-hierarchy", "version": 1, "nodes": [{"id": 0, "label": "polio vaccine"}]}"#;
    let reading = topicary_formats::read::read("a.json", file, &Default::default());
    assert!(reading.documents.is_empty() && reading.reason().contains("finished hierarchy"));
}
