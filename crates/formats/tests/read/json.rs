//! The shapes in which programs write records as JSON.

use serde_json::json;

use crate::*;

fn list(record: &str) -> String {
    format!("[{}]", thrice(record).join(","))
}

#[test]
fn a_data_frame_is_read_in_each_orientation() {
    let indexed = |[a, b, c]: [&str; 3]| json!({"0": a, "1": b, "2": c});
    let rows = list(r#"["{title}","{text}"]"#);
    for source in [
        json!({"title": TITLES, "text": TEXTS}).to_string(),
        json!({"title": indexed(TITLES), "text": indexed(TEXTS)}).to_string(),
        format!(r#"{{"columns":["title","text"],"index":[0,1,2],"data":{rows}}}"#),
        format!(r#"{{"range":"A:B","values":[["Title","Story"],{}}}"#, &rows[1..]),
    ] {
        three_records("t.json", &source);
    }
    assert_eq!(triples(&documents("t.json", indexed(TEXTS).to_string()))[1], ["1", "", TEXTS[1]]);
}

pub const RICH_TEXT: &str = r#"{"key":"K-{n}","fields":{"summary":"{title}","description":{"type":"doc",
    "content":[{"type":"paragraph","content":[{"type":"text","text":"{text}"}]}]}}}"#;

#[test]
fn nested_values_are_found_by_their_last_names() {
    for record in [
        r#"{"fields":{"status":{"description":"Someone is at work on it"},"summary":"{title}","description":"{text}"}}"#,
        r#"{"title":{"rendered":"{title}"},"content":{"rendered":"<p>{text}</p>"}}"#,
        r#"{"doi":"10.1000/{n}","title":"{title}","abstractText":"{text}"}"#,
        RICH_TEXT,
    ] {
        three_records("t.json", &format!(r#"{{"a":{{"b":{{"c":{{"d":{}}}}}}}}}"#, list(record)));
    }
}

#[test]
fn the_pages_of_an_answer_are_one_list() {
    let page = r#"{"data":[{"title":"{title}","text":"{text}"}],"next":{n}}"#;
    three_records("t.jsonl", &thrice(page).join("\n"));
    three_records("t.json", &list(page));
}

#[test]
fn runs_of_rich_text_and_words_by_position_become_prose() {
    let runs = r#"{"text":["The ",{"type":"bold","text":"kiln"}," is hot"]}"#;
    assert_eq!(document("t.json", format!("[{runs}]")).text, "The kiln is hot");
    let index =
        r#"[{"title":"Pots","abstract_inverted_index":{"hot":[1,3],"and":[2],"Very":[0]}}]"#;
    let read = reading("t.json", index);
    assert_eq!(texts(&read.documents), ["Very hot and hot"]);
    assert_eq!(read.tables[0].columns, ["title", "abstract"]);
}

#[test]
fn nan_is_a_missing_value() {
    let records = [r#"{"text":"NaN \"NaN\"","n":NaN}"#, r#"{"text":"Two","n":-Infinity}"#];
    for source in [records.join("\n"), format!("[{}]", records.join(","))] {
        let read = documents("t.json", source);
        assert_eq!((texts(&read), read[0].fields.len()), (vec!["NaN \"NaN\"", "Two"], 0));
    }
}

#[test]
fn a_chats_members_and_notices_are_no_documents() {
    assert!(
        refusal("users.json", r#"[{"id":"U1","name":"ann","real_name":"Ann Lee"}]"#)
            .contains("lists members")
    );
    assert!(
        refusal("channels.json", r#"[{"id":"C1","created":1,"members":["U1"]}]"#)
            .contains("lists members")
    );
    let day = r#"[{"subtype":"channel_join","text":"has joined"},{"text":"Hello all","ts":"1709640000.0002"}]"#;
    let read = document("day.json", day);
    assert_eq!((&*read.text, read.date.as_deref()), ("Hello all", Some("2024-03-05")));
}
