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
    let commented = reading("t.jsonl", format!("# Saved today\n{}", thrice(page).join("\n")));
    assert_eq!(texts(&commented.documents), TEXTS);
    assert_eq!(commented.documents[0].field("next"), [""; 0]);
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
    let people = list(r#"{"id":{n},"nickname":"potter{n}","avatarUrl":"https://example.org/{n}"}"#);
    assert!(refusal("people.json", people).contains("lists members"));
    let answers = list(r#"{"id":{n},"name":"ann","real_name":"Ann Lee","why":"{text}"}"#);
    assert_eq!(texts(&documents("answers.json", answers)), TEXTS);
    let kinds = r#"[{"type":"MemberLeft","text":"Bye"},{"type":"annual_leave","text":"Two days"}]"#;
    assert_eq!(document("kinds.json", kinds).text, "Two days");
    let day = r#"[{"subtype":"channel_join","text":"has joined"},{"text":"Hello all","ts":"1709640000.0002"}]"#;
    let read = document("day.json", day);
    assert_eq!((&*read.text, read.date.as_deref()), ("Hello all", Some("2024-03-05")));
}

#[test]
fn the_records_are_the_list_with_the_prose() {
    let log = vec![json!({"id": "5f1c0a7be2d94c11", "kind": "moved", "at": 1709640000}); 12];
    let cards = list(r#"{"title":"{title}","desc":"{text}"}"#);
    three_records("t.json", &format!(r#"{{"log":{},"cards":{cards}}}"#, json!(log)));

    let people = vec![json!({"description": TEXTS.concat()}); 3];
    let page = list(r#"{"title":"{title}","text":"{text}"}"#);
    three_records("t.json", &format!(r#"{{"data":{page},"more":{{"people":{}}}}}"#, json!(people)));

    let replies = list(r#"{"words":"{text}"}"#);
    let both = reading("t.json", format!(r#"{{"cards":{cards},"replies":{replies}}}"#));
    assert!(both.is_doubtful && both.reason().contains("left out “replies”"), "{both:?}");
}

#[test]
fn records_keep_what_they_are_listed_under() {
    let record = |at: usize| match at % 2 {
        0 => format!(r#""k{at}":{{"said":"Note {at} of six"}}"#),
        _ => format!(r#""k{at}":{{"said":"Note {at} of six","stars":4}}"#),
    };
    let by_id =
        documents("t.json", format!("{{{}}}", Vec::from_iter((0..6).map(record)).join(",")));
    assert_eq!((by_id.len(), &*by_id[5].text), (6, "Note 5 of six"));

    let by_topic =
        documents("t.json", json!({"clay": TEXTS[..2], "wheels": TEXTS[2..]}).to_string());
    assert_eq!(texts(&by_topic), TEXTS);
    assert_eq!(by_topic[2].field("listed under"), ["wheels"]);

    let chat = |name| json!({"name": name, "messages": vec![json!({"text": TEXTS[0]}); 20]});
    let by_chat = documents("t.json", json!({"chats": [chat("Kilns"), chat("Clay")]}).to_string());
    assert_eq!((by_chat.len(), &*by_chat[39].text), (40, TEXTS[0]));
    assert_eq!(by_chat[39].field("listed under (name)"), ["Clay"]);
}

#[test]
fn only_the_prose_of_a_list_of_objects_is_text() {
    for record in [
        r#"{"title":"{title}","turns":[{"from":"human","value":"{text}"}]}"#,
        r#"{"title":"{title}","nodes":{"0a1b2c3d-0000-4000-8000-00000000000{n}":{"role":"user","parts":["{text}"]}}}"#,
    ] {
        three_records("t.json", &list(record));
    }
    let ticket = r#"{"subject":"{title}","description":"{text}","comments":[{"id":7,"body":"We will look into case {n} today"}]}"#;
    three_records("t.json", &list(ticket));
    let columns = Columns { text: Some(vec!["comments".into()]), ..Columns::default() };
    let options = ReadOptions { columns, ..ReadOptions::default() };
    let comments = read("t.json", list(ticket).as_bytes(), &options).documents;
    assert_eq!(comments[0].text, "We will look into case 1 today");
}

#[test]
fn authors_are_named_however_their_names_are_divided() {
    let paper = r#"[{"title":"Pots","abstract":"On pots.","author":[
        {"given":"Ann","family":"Lee","sequence":"first"},{"name":"Clay Guild"},"Bo Ng"]}]"#;
    assert_eq!(document("t.json", paper).field("author"), ["Lee, Ann", "Clay Guild", "Bo Ng"]);
}

#[test]
fn lists_on_lines_are_rows_and_a_paper_in_parts_is_one_record() {
    assert_eq!(texts(&documents("t.jsonl", thrice(r#"[{n},"{text}"]"#).join("\n"))), TEXTS);
    let paragraphs = list(r#"{"text":"{text}"}"#);
    let paper = format!(r#"{{"abstract":[{{"text":"On kilns"}}],"sections":{paragraphs}}}"#);
    assert_eq!(document("t.json", paper).text, TEXTS.join("\n\n"));
}

#[test]
fn pages_may_call_their_records_anything_and_the_last_may_be_empty() {
    let record = r#"{"id":{n},"title":"{title}","text":"{text}"}"#;
    for page in [
        r#"{"tickets":[@],"next_page":null,"count":3}"#,
        r#"{"kind":"list","data":{"after":null,"dist":3,"children":[@]}}"#,
        r#"{"comments":[@],"meta":{"has_more":true,"after_cursor":"abcdefghijkl"}}"#,
        r#"{"status":"ok","message-type":"list","message":{"total-results":3,"items":[@]}}"#,
    ] {
        let pages = [thrice(&page.replace('@', record)), vec![page.replace('@', "")]].concat();
        three_records("t.jsonl", &pages.join("\n"));
        three_records("t.json", &format!("[{}]", pages.join(",")));
    }
}

#[test]
fn a_record_with_a_list_of_its_own_is_no_page() {
    for record in [
        r#"{"thread_id":{n},"count":2,"posts":[{"id":1,"text":"{title}"},{"id":2,"text":"{text}"}]}"#,
        r#"{"messages":[{"role":"a","content":"{title}"},{"role":"b","content":"{text}"}]}"#,
        r#"{"ticket":{"id":{n},"due":"x"},"count":2,"posts":[{"id":1,"text":"{title}"},{"id":2,"text":"{text}"}]}"#,
        r#"{"total_turns":2,"turns":[{"id":1,"text":"{title}"},{"id":2,"text":"{text}"}]}"#,
        r#"{"status":"open","watchers":[],"ticket":{"text":"{text}"}}"#,
    ] {
        let read = documents("t.jsonl", thrice(record).join("\n"));
        assert_eq!(read.len(), 3, "{record}");
        assert!(read[2].text.ends_with(TEXTS[2]), "{record}");
    }
}
