use topicary_core::{Method, Settings, Tables};
use topicary_session::browser::*;
use topicary_session::engine::{Build, ReadSource};
use topicary_session::{Engine, Limits};

#[test]
fn a_mixed_collection_can_be_filtered_by_language() {
    let answers = "answer
The food in the canteen is cold
The canteen is closed at noon
We would like more food in the canteen
Das Essen in der Kantine ist kalt
Die Kantine ist zu teuer für das Essen
";
    let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
    let source = ReadSource { path: "answers.csv".into(), ..ReadSource::default() };
    engine.read(&source, answers.as_bytes()).unwrap();
    let settings = Settings { method: Method::Terms, ..Settings::default() };
    let summary = engine.build(Build { settings, ..Build::default() }, &mut |_, _| {}).unwrap();

    let browser = engine.browser().unwrap();
    assert!(summary.has_fields && Fields.answer(browser).names == ["Language"]);
    let german = Condition::Field { name: "Language".into(), value: "German".into() };
    let menus = MenuColumns { filter: Filter(vec![german]), ..MenuColumns::default() };
    assert_eq!(menus.answer(browser).passing, 2);
}
