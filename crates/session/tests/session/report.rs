//! Quotes, names and the report, from a collection whose subjects and names are known.

use topicary_core::curation::{Category, Edit, How, QuoteChoice};
use topicary_core::{DocId, Entity, Method, Node, NodeId, NodeKind, Settings, Tables};
use topicary_formats::figure::Size;
use topicary_formats::write::Format;
use topicary_session::browser::{Filter, Question, Selection};
use topicary_session::engine::{
    Build, Export, ListNames, NameMentions, Quotation, Quotes, ReadSource,
};
use topicary_session::figures::{DrawFigure, Figure};
use topicary_session::{Engine, Limits};

use crate::fixture::{in_place, words_in};

const SUBJECTS: [[&str; 7]; 3] = [
    ["vaccine", "virus", "needle", "clinic", "fever", "nurse", "antibody"],
    ["planet", "comet", "crater", "orbit", "telescope", "galaxy", "asteroid"],
    ["garden", "tulip", "hedge", "compost", "lawn", "orchard", "spade"],
];
const TOWNS: [[&str; 2]; 3] = [["Lagos", "Nairobi"], ["Santiago", "Madrid"], ["Dublin", "Lisbon"]];
const PEOPLE: [&str; 3] = ["Ada Okafor", "Peter Varga", "Laura Benedetti"];
const SIZE: usize = 180;

/// A note's subject, place and text. One in five names its subject's person, by surname again.
fn note(number: usize) -> (usize, &'static str, String) {
    let (subject, turn) = (number % 3, number / 3);
    let word = |step: usize| SUBJECTS[subject][1 + (turn / step + step) % 6];
    let (general, town) = (SUBJECTS[subject][0], TOWNS[subject][turn % 7 / 4]);
    let mut text = format!(
        "The {general} and the {} were seen in {town} with a {} on day {number}. Near the {} is the {}.",
        word(1),
        word(6),
        word(2),
        word(36)
    );
    let (person, surname) = (PEOPLE[subject], PEOPLE[subject].split(' ').nth(1).unwrap());
    text.extend(
        (turn % 5 == 0)
            .then(|| format!(" The {} of {person} is a {}, Dr {surname} said.", word(3), word(5))),
    );
    (subject, ["Oslo", "Pune"][usize::from(turn % 4 == 0)], text)
}

fn build(engine: &mut Engine, method: Method, edits: Vec<Edit>) {
    let settings = Settings { method, ..Settings::default() };
    engine.build(Build { settings, edits, ..Build::default() }, &mut |_, _| {}).unwrap();
}

/// The notes in two files, the later ones in the second.
fn engine(method: Method) -> Engine {
    engine_of(SIZE, method)
}

fn engine_of(size: usize, method: Method) -> Engine {
    let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
    for (path, numbers) in [("first.jsonl", 0..size / 2), ("second.jsonl", size / 2..size)] {
        let line = |number: usize| {
            let (_, place, text) = note(number);
            let date = (2010 + number / 20).to_string();
            format!(
                "{}\n",
                serde_json::json!({ "id": format!("n{number}"), "date": date, "place": place, "text": text })
            )
        };
        let source = ReadSource { path: path.into(), ..ReadSource::default() };
        engine.read(&source, numbers.map(line).collect::<String>().as_bytes()).unwrap();
    }
    build(&mut engine, method, Vec::new());
    engine
}

fn exported(engine: &Engine, format: Format, selection: Selection) -> String {
    let mut bytes = Vec::new();
    engine.export(Export { format, selection, ..Export::default() }, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn in_pune(concept: Option<&str>) -> Selection {
    Selection { concept: concept.map(Into::into), filter: Filter(vec![in_place("Pune")]) }
}

fn quotes(engine: &Engine) -> Vec<Quotation> {
    engine.quotes(&Quotes(in_pune(Some("vaccine")))).unwrap().remove(0).quotes
}

#[test]
fn quotes_are_the_words_of_the_selections_own_documents() {
    let found = quotes(&engine(Method::Terms));
    assert!(found.len() >= 2);
    for Quotation { document, at, text, .. } in found {
        let (subject, place, whole) = note(document[1..].parse().unwrap());
        assert_eq!((subject, place), (0, "Pune"));
        assert!(whole[at as usize..].starts_with(&text));
    }
}

#[test]
fn a_quote_can_be_swapped_pinned_and_let_go() {
    let mut engine = engine(Method::Terms);
    let before = quotes(&engine);
    let edit = |concept: &str, quote: &Quotation, choice| Edit::Quote {
        concept: concept.into(),
        document: quote.document.clone(),
        text: quote.text.clone(),
        choice,
    };
    build(&mut engine, Method::Terms, vec![edit("vaccine", &before[0], QuoteChoice::Skip)]);
    assert_eq!(quotes(&engine)[..before.len() - 1], before[1..]);

    // A pin outlives the concept that it was made under.
    let pin = edit("theme:gone", &before[1], QuoteChoice::Pin);
    build(&mut engine, Method::Terms, vec![pin.clone()]);
    assert_eq!(
        quotes(&engine)[..2],
        [Quotation { is_pinned: true, ..before[1].clone() }, before[0].clone()]
    );
    assert!(exported(&engine, Format::Report, Selection::default()).contains(&before[1].text));

    build(&mut engine, Method::Terms, vec![pin, edit("vaccine", &before[1], QuoteChoice::Auto)]);
    assert_eq!(quotes(&engine), before);
}

#[test]
fn names_are_counted_under_the_filter_and_lead_to_their_mentions() {
    let engine = engine(Method::Terms);
    let naive = |word: &str| {
        (0..SIZE)
            .map(note)
            .filter(|(_, place, text)| *place == "Pune" && text.contains(word))
            .count() as u32
    };
    let lists = engine
        .list_names(&ListNames { selection: in_pune(None), length: 9, ..ListNames::default() })
        .unwrap();
    assert_eq!([lists[0].names.len(), lists[1].names.len()], [3, 6]);
    for name in lists.iter().flat_map(|list| &list.names) {
        assert_eq!(name.count, naive(&name.label), "{}", name.label);
    }
    let asked =
        NameMentions { name: "Ada Okafor".into(), selection: in_pune(None), start: 1, length: 2 };
    let lines = engine.name_mentions(&asked).unwrap().unwrap().lines;
    assert_eq!(lines.total, 2 * naive("Okafor"));
    assert_eq!(
        Vec::from_iter(lines.lines.iter().map(|line| &line.keyword)),
        ["Okafor", "Ada Okafor"]
    );
}

#[test]
fn a_corrected_type_shows_in_the_table_of_names() {
    let mut engine = engine(Method::Terms);
    let table = |engine: &Engine| exported(engine, Format::NamesCsv, Selection::default());
    assert!(table(&engine).contains("\nAda Okafor,person,Okafor,12,"));
    build(
        &mut engine,
        Method::Terms,
        vec![Edit::Entity { name: "okafor".into(), entity: Entity::Organisation }],
    );
    assert!(table(&engine).contains("\nAda Okafor,organisation,Okafor,12,"));
}

#[test]
fn a_themes_places_are_a_step_in_its_menu_and_are_typed_in_json() {
    // So few that the towns are no subthemes.
    let engine = engine_of(21, Method::Overview);
    let hierarchy = engine.browser().unwrap().hierarchy();
    let is_places = |id: NodeId| {
        hierarchy.node(id).kind == NodeKind::Names && hierarchy.node(id).label == "Places"
    };
    let under = |node: &&Node| node.parents.first().is_some_and(|link| is_places(link.parent));
    let towns: Vec<_> = hierarchy.nodes.iter().filter(under).collect();
    assert!(towns.len() >= 2);
    let json = exported(&engine, Format::Json, Selection::default());
    for Node { label, .. } in towns {
        assert!(TOWNS.as_flattened().contains(&label.as_str()), "{label}");
        assert!(json.contains(&format!(r#""label":"{label}","kind":"term","entity":"place""#)));
    }
}

#[test]
fn a_report_has_the_sections_that_its_documents_allow() {
    let engine = engine(Method::Overview);
    let sections =
        |report: &str| {
            Vec::from_iter(report.lines().filter_map(|line| {
                line.strip_prefix("<h2>")?.strip_suffix("</h2>").map(String::from)
            }))
        };
    let whole = exported(&engine, Format::Report, Selection::default());
    let all = [
        "Summary",
        "The themes",
        "Change over time",
        "Between groups",
        "Between batches",
        "Method",
        "What was left out",
    ];
    assert_eq!(sections(&whole), all);
    assert!(
        whole.contains("180 documents, dated 2010 to 2018")
            && whole.contains("It quotes the documents")
    );

    let part = exported(&engine, Format::Report, in_pune(None));
    assert!(!sections(&part).contains(&all[3].into()));
    assert!(
        part.contains("Filter: place is Pune.")
            && part.contains("Outside the filter: 135 documents (75% of 180).")
    );
}

#[test]
fn a_report_states_only_the_differences_that_are_beyond_chance() {
    let mut engine = engine(Method::Overview);
    let report = exported(&engine, Format::Report, Selection::default());
    assert!(report.contains("By place, no share differs by more than chance."));

    let line = |number: usize| {
        let (subject, _, text) = note(number);
        let place = if subject == 0 { "Oslo" } else { "Pune" };
        format!("{}\n", serde_json::json!({ "place": place, "text": text }))
    };
    let source = |path: &str| ReadSource { path: path.into(), ..ReadSource::default() };
    engine
        .read(&source("notes.jsonl"), (0..SIZE).map(line).collect::<String>().as_bytes())
        .unwrap();
    engine.read(&source("scan.bin"), &[0, 1, 0, 255]).unwrap();
    build(&mut engine, Method::Terms, Vec::new());
    let report = exported(&engine, Format::Report, Selection::default());
    assert!(report.contains(
        "<li>By place, the widest difference is in vaccine: 100% in Oslo, against 0% in Pune."
    ));
    assert!(report.contains("Not read: scan.bin."));
}

#[test]
fn a_report_has_every_definition_and_the_measured_accuracy() {
    let category = |label: &str, parents: &[&str]| Category {
        label: label.into(),
        parents: parents.iter().map(|&it| it.into()).collect(),
        definition: format!("Notes on a {label}."),
        ..Category::default()
    };
    let (science, garden) = (category("science", &[]), category("garden", &[]));
    let below = ["vaccine", "planet"].map(|label| category(label, &["science"]));
    let categories = [[science, garden], below].concat();
    let documents = vec!["n0".into(), "n1".into()];
    let checked = Edit::Assign { documents, concept: None, how: How::Confirm, checked: true };
    let mut engine = engine(Method::Overview);
    let mut edits = vec![Edit::SortInto { categories }];
    let settled = engine.build(Build { edits: edits.clone(), ..Build::default() }, &mut |_, _| {});
    settled.unwrap().settled.unwrap().apply_to(&mut edits);
    edits.push(checked);
    build(&mut engine, Method::Overview, edits);
    let report = exported(&engine, Format::Report, Selection::default());
    let stated = [
        "Notes on a science.",
        "Notes on a planet.",
        "a rule placed 2.",
        "2 of 2 checked at random",
    ];
    stated.iter().for_each(|words| assert!(report.contains(words), "{words}"));
}

/// The first subject's notes are all early and all from Oslo.
fn lopsided() -> Engine {
    let line = |number: usize| {
        let (subject, _, text) = note(number);
        let (place, year) = if subject == 0 { ("Oslo", 2010) } else { ("Pune", 2011) };
        format!("{}\n", serde_json::json!({ "place": place, "date": year, "text": text }))
    };
    let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
    let source = ReadSource { path: "notes.jsonl".into(), ..ReadSource::default() };
    engine.read(&source, (0..SIZE).map(line).collect::<String>().as_bytes()).unwrap();
    build(&mut engine, Method::Terms, Vec::new());
    engine
}

#[test]
fn a_report_on_one_concept_tells_of_that_concepts_own_share() {
    let selection = Selection { concept: Some("vaccine".into()), ..Selection::default() };
    let report = exported(&lopsided(), Format::Report, selection);
    for words in ["the share fell for vaccine", "difference is in vaccine: 100% in Oslo"] {
        assert!(report.contains(words), "{words}");
    }
}

#[test]
fn a_report_and_a_picture_say_what_they_were_narrowed_to() {
    let mut engine = engine(Method::Terms);
    let settings = Settings { query: "vaccine".into(), top_documents: 50, ..Settings::default() };
    let within = Some((0..SIZE).map(DocId::at).collect());
    let asked = Build { settings, within, part: "Field notes".into(), ..Build::default() };
    engine.build(asked, &mut |_, _| {}).unwrap();
    let report = exported(&engine, Format::Report, Selection::default());
    let picture = DrawFigure {
        figure: Figure::Bars,
        path: Vec::new(),
        filter: Filter::default(),
        size: Size::Slide,
        collection: String::new(),
    };
    let picture = words_in(&picture.answer(engine.browser().unwrap()).svg);
    for words in ["Field notes", "Search: vaccine", "60 documents match", "best 50"] {
        assert!(report.contains(words) && picture.contains(words), "{words}: {picture}");
    }
    assert!(report.contains("not among the best 50: 10 documents"));
    assert!(report.contains("built from: 120 documents"));
}

#[test]
fn a_quote_that_is_pinned_further_down_is_in_the_whole_report() {
    let mut engine = engine(Method::Terms);
    let whole = |engine: &Engine| exported(engine, Format::Report, Selection::default());
    let before = whole(&engine);
    let hierarchy = engine.browser().unwrap().hierarchy();
    assert!(hierarchy.nodes.iter().any(|it| it.key == "virus" && !it.parents.is_empty()));
    let first_sentence =
        |number: usize| (number, note(number).2.split('.').next().unwrap().to_owned());
    let (number, text) = (0..SIZE)
        .map(first_sentence)
        .find(|it| it.1.contains("virus") && !before.contains(&it.1))
        .unwrap();
    let (concept, document) = ("virus".into(), format!("n{number}"));
    let pin = Edit::Quote { concept, document, text: text.clone(), choice: QuoteChoice::Pin };
    build(&mut engine, Method::Terms, vec![pin]);
    assert!(whole(&engine).contains(&text));
}
