use topicary_core::{Method, Settings, Stage, Table, Tables};
use topicary_session::browser::*;
use topicary_session::engine::{Build, ReadSource};
use topicary_session::{Ask, Engine, Exchange, Failure, Limits};

use crate::fixture::bracketed;

/// The answer, and the stages that ran.
fn ask<A: Ask>(
    engine: &mut Engine,
    request: A,
    bytes: &[u8],
) -> (Result<A::Answer, Failure>, Vec<Stage>) {
    let mut stages = Vec::new();
    let outcome = engine.handle(
        request.into(),
        Exchange {
            bytes,
            progress: &mut |stage, _| stages.push(stage),
            output: &mut std::io::sink(),
        },
    );
    (outcome.map(|response| A::answer_in(response).unwrap()), stages)
}

fn read_notes(engine: &mut Engine) {
    let subjects = [
        ("vaccines", "polio"),
        ("vaccines", "measles"),
        ("planets", "comet"),
        ("planets", "crater"),
    ];
    let places = ["harbour", "valley", "museum", "island", "college", "village", "desert"];
    let note = |number: usize| {
        let ((general, specific), place) = (subjects[number % 4], places[number % 7]);
        format!(
            r#"{{"id": "{number}", "text": "In the {place}, the {specific} was compared with the {general}."}}"#
        )
    };
    let notes = (0..28).map(note).collect::<Vec<_>>().join("\n");
    let source = ReadSource { path: "notes.jsonl".into(), ..ReadSource::default() };
    ask(engine, source, notes.as_bytes()).0.unwrap();
}

fn terms(change: impl FnOnce(&mut Settings)) -> Build {
    let mut build = Build::default();
    build.settings.method = Method::Terms;
    change(&mut build.settings);
    build
}

#[test]
fn a_changed_setting_redoes_only_the_stages_after_it() {
    let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
    read_notes(&mut engine);
    let mut stages = |build: Build| {
        let (summary, stages) = ask(&mut engine, build, &[]);
        assert_eq!(summary.unwrap().documents, 28);
        (stages.contains(&Stage::Words), stages.contains(&Stage::Linking))
    };
    assert_eq!(stages(terms(|_| ())), (true, true));
    assert_eq!(stages(terms(|_| ())), (false, false));
    assert_eq!(stages(terms(|settings| settings.strictness = 90)), (false, true));
    assert_eq!(stages(terms(|settings| settings.stop_words.push("polio".into()))), (true, true));
}

#[test]
fn a_setting_of_links_groups_nothing_again_and_a_cleared_query_builds_nothing() {
    for method in [Method::Overview, Method::Themes] {
        let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
        read_notes(&mut engine);
        let mut stages = |change: fn(&mut Settings)| {
            let mut settings = Settings { method, ..Settings::default() };
            change(&mut settings);
            let build = Build { settings, ..Build::default() };
            let (summary, stages) = ask(&mut engine, build.clone(), &[]);
            let mut fresh = Engine::new(Tables::embedded(), Limits::NONE);
            read_notes(&mut fresh);
            assert_eq!(summary, ask(&mut fresh, build, &[]).0);
            (stages.contains(&Stage::Grouping), stages.contains(&Stage::Linking))
        };
        assert_eq!(stages(|it| it.strictness = 90), (true, true));
        assert_eq!(stages(|_| ()), (false, true));
        assert_eq!(stages(|it| it.query = "vaccine".into()), (true, true));
        assert_eq!(stages(|it| it.query = "planet".into()), (true, true));
        assert_eq!(stages(|_| ()), (false, false));
        assert_eq!(stages(|it| it.detail = 1), (false, true));
    }
}

#[test]
fn a_snapshot_spares_the_grouping_of_the_same_documents_alone() {
    for method in [Method::Overview, Method::Themes] {
        let build = |offer: &[u8], release: &str, extra: &str, detail: i8| {
            let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
            engine.offer_snapshot(offer, release);
            read_notes(&mut engine);
            let source = ReadSource { path: "extra.txt".into(), ..ReadSource::default() };
            ask(&mut engine, source, extra.as_bytes()).0.unwrap();
            let settings = Settings { method, detail, ..Settings::default() };
            let stages = ask(&mut engine, Build { settings, ..Build::default() }, &[]).1;
            (engine, stages.contains(&Stage::Grouping))
        };
        let (mut first, _) = build(&[], "1", "A comet.", 0);
        let snapshot = first.take_snapshot("1").unwrap();
        assert_eq!(first.take_snapshot("1"), None);

        let (mut second, is_grouped) = build(&snapshot, "1", "A comet.", 0);
        assert!(!is_grouped);
        assert_eq!(second.browser().unwrap().hierarchy(), first.browser().unwrap().hierarchy());
        assert_eq!(second.take_snapshot("1"), None);

        assert!(build(&snapshot, "2", "A comet.", 0).1);
        assert!(build(&snapshot, "1", "A crater.", 0).1);
        assert!(build(&snapshot, "1", "A comet.", 1).1);
        assert!(build(&snapshot[..40], "1", "A comet.", 0).1);
    }
}

#[test]
fn the_engine_asks_for_its_tables_and_loses_no_document_meanwhile() {
    let mut engine = Engine::new(Tables::default(), Limits::NONE);
    read_notes(&mut engine);
    let Err(Failure::NeedsTables(names)) = ask(&mut engine, terms(|_| ()), &[]).0 else { panic!() };
    for table in Table::ALL.into_iter().filter(|table| names.contains(&table.file_name().into())) {
        engine.add_table(table.file_name(), table.embedded().into()).unwrap();
    }
    assert_eq!(ask(&mut engine, terms(|_| ()), &[]).0.unwrap().documents, 28);
}

#[test]
fn a_failed_build_leaves_no_stale_hierarchy_to_browse() {
    let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
    read_notes(&mut engine);
    ask(&mut engine, terms(|_| ()), &[]).0.unwrap();
    assert!(ask(&mut engine, terms(|settings| settings.query = "zebra".into()), &[]).0.is_err());
    assert!(ask(&mut engine, MenuColumns::default(), &[]).0.is_err());
}

#[test]
fn a_query_highlights_every_form_of_its_words() {
    let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
    read_notes(&mut engine);
    ask(&mut engine, terms(|settings| settings.query = "vaccine".into()), &[]).0.unwrap();
    let asked = DocumentPage { selection: Selection::default(), start: 0, length: 1 };
    let page = ask(&mut engine, asked, &[]).0.unwrap();
    assert_eq!(page.total, 14);
    assert!(bracketed(&page.documents[0].excerpt).ends_with("with the [vaccines]."));
}

#[test]
fn an_engine_moves_to_another_thread_and_keeps_to_the_limits_that_it_was_given() {
    let mut engine = Engine::new(Tables::embedded(), Limits { documents: 28, ..Limits::NONE });
    read_notes(&mut engine);
    let work = move || {
        assert_eq!(engine.build(terms(|_| ()), &mut |_, _| {}).unwrap().documents, 28);
        read_notes(&mut engine);
        let note = ReadSource { path: "note.txt".into(), ..ReadSource::default() };
        engine.read(&note, b"One more.").unwrap_err().to_string()
    };
    assert!(std::thread::spawn(work).join().unwrap().contains("over 28 documents"));
}
