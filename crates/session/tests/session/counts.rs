//! Every panel's and export's numbers against a naive count of the texts.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use topicary_core::curation::{self, Edit};
use topicary_core::random::Random;
use topicary_core::{DocId, Method, Node, NodeKind, Settings, Tables};
use topicary_formats::write::{Extent, Format};
use topicary_session::browser::*;
use topicary_session::engine::{Build, Compare, Export, Propose, ReadSource};
use topicary_session::wording::number;
use topicary_session::{Engine, Limits};

use crate::fixture::in_place;

/// A general word, then words that mostly come with it.
const SUBJECTS: [[&str; 4]; 3] = [
    ["vaccine", "virus", "needle", "organ"],
    ["planet", "comet", "crater", "orbit"],
    ["garden", "tulip", "hedge", "organist"],
];
const FILLERS: [&str; 12] = [
    "harbour", "valley", "museum", "island", "college", "village", "desert", "bridge", "castle",
    "market", "tunnel", "forest",
];
const PLACES: [&str; 3] = ["Lyon", "Oslo", "Pune"];

#[derive(Clone)]
struct Record {
    title: String,
    text: String,
    date: String,
    place: &'static str,
}

type Set = BTreeSet<usize>;
/// A query's text, and what it means.
type Asked = (String, Box<dyn Fn(&Record) -> bool>);

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

fn collection(random: &mut Random) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    for number in 0..90 + random.below(60) {
        let subject = SUBJECTS[number % 3];
        let mut word = |words: &[&str]| match (pick(random, words), random.below(10)) {
            (word, 0) => format!("ex-{word}"),
            (word, 1) if word != "virus" => format!("{word}s"),
            (word, _) => word.into(),
        };
        let title = format!("The {}", word(&subject));
        let [general, a, b] = [&subject[..1], &subject[1..], &subject[1..]].map(&mut word);
        let [x, y, z] = [(); 3].map(|()| word(&FILLERS));
        let text =
            format!("A {general} is in the {x} with the {a}. By the {y} and the {z} is a {b}.");
        let date = match random.below(30) {
            0 => String::new(),
            1 => "2020".into(),
            _ => format!("2020-{:02}-{:02}", 1 + random.below(9), 1 + random.below(28)),
        };
        let record = Record { title, text, date, place: pick(random, &PLACES) };
        // Copies count once in a build, and each counts on the screen.
        let copied = (number > 3 && random.below(12) == 0).then(|| records[number - 3].clone());
        records.push(copied.unwrap_or(record));
    }
    records
}

/// How often a text has these words in a row inside one sentence, in the singular or the plural.
fn uses(text: &str, phrase: &str) -> usize {
    let is = |word: &str, wanted: &str| match wanted.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => word.trim_end_matches('s') == wanted.trim_end_matches('s'),
    };
    let (text, phrase) = (text.to_lowercase(), phrase.to_lowercase());
    let wanted: Vec<&str> = phrase.split([' ', '-']).collect();
    let in_sentence = |sentence: &str| {
        let words: Vec<&str> = sentence.split([' ', '-']).collect();
        let runs = words.windows(wanted.len());
        runs.filter(|run| run.iter().zip(&wanted).all(|(word, wanted)| is(word, wanted))).count()
    };
    text.split('.').map(in_sentence).sum()
}

impl Record {
    fn uses(&self, phrase: &str) -> usize {
        uses(&self.title, phrase) + uses(&self.text, phrase)
    }
}

fn query(random: &mut Random, depth: usize) -> Asked {
    let subject = pick(random, &SUBJECTS);
    let word = pick(random, &[subject[0], subject[1], subject[3], "island"]);
    let anywhere = |text: String, phrase: String| -> Asked {
        (text, Box::new(move |record| record.uses(&phrase) > 0))
    };
    match random.below(if depth == 0 { 4 } else { 8 }) {
        0 => anywhere(format!("\"{word}\""), word.into()),
        1 => anywhere(format!("{}*", &word[..4]), format!("{}*", &word[..4])),
        2 => anywhere(format!("\"the {word}\" -\"{word} by\""), format!("the {word}")),
        3 => (format!("title:{word}"), Box::new(move |record| uses(&record.title, word) > 0)),
        join => {
            let ((a, left), (b, right)) = (query(random, depth - 1), query(random, depth - 1));
            match join {
                4 => (format!("({a} AND {b})"), Box::new(move |it| left(it) && right(it))),
                5 => (format!("({a} NOT {b})"), Box::new(move |it| left(it) && !right(it))),
                _ => (format!("({a} OR {b})"), Box::new(move |it| left(it) || right(it))),
            }
        }
    }
}

struct World {
    records: Vec<Record>,
    engine: Engine,
}

impl World {
    fn new(records: Vec<Record>) -> Self {
        let row = |(id, Record { title, text, date, place }): (usize, &Record)| {
            format!("{id},{title},{text},{date},{place}\n")
        };
        let table: String = records.iter().enumerate().map(row).collect();
        let mut source = ReadSource { path: "notes.csv".into(), ..ReadSource::default() };
        source.options.columns.text = Some(vec!["text".into()]);
        let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
        engine.read(&source, format!("id,title,text,date,place\n{table}").as_bytes()).unwrap();
        Self { records, engine }
    }

    fn build(&mut self, settings: &Settings, filter: &Filter, edits: &[Edit]) -> Option<Summary> {
        let (settings, filter, edits) = (settings.clone(), filter.clone(), edits.to_vec());
        self.engine
            .build(Build { settings, filter, edits, ..Build::default() }, &mut |_, _| {})
            .ok()
    }

    fn browser(&self) -> &Browser {
        self.engine.browser().unwrap()
    }

    fn ask<Q: Question>(&self, question: Q) -> Q::Answer {
        question.answer(self.browser())
    }

    fn those(&self, is_wanted: impl Fn(&Record) -> bool) -> Set {
        (0..self.records.len()).filter(|&at| is_wanted(&self.records[at])).collect()
    }

    fn numbers(&self, documents: &[DocId]) -> Set {
        documents
            .iter()
            .map(|id| self.browser().documents()[id.index()].id.parse().unwrap())
            .collect()
    }

    fn node(&self, key: &str) -> &Node {
        self.browser().hierarchy().node(self.browser().find(key).unwrap())
    }

    fn held(&self, key: &str) -> Set {
        self.numbers(&self.node(key).documents)
    }

    fn listed(&self, selection: &Selection) -> Vec<usize> {
        listed(self.browser(), selection)
    }

    fn export(&self, format: Format, selection: &Selection, extent: Extent) -> String {
        let asked = Export { format, selection: selection.clone(), extent, ..Export::default() };
        let mut file = Vec::new();
        self.engine.export(asked, &mut file).unwrap();
        String::from_utf8(file).unwrap()
    }
}

fn listed(browser: &Browser, selection: &Selection) -> Vec<usize> {
    let page = DocumentPage { selection: selection.clone(), start: 0, length: 999 }.answer(browser);
    assert_eq!(page.total as usize, page.documents.len());
    page.documents.iter().map(|listed| listed.id.parse().unwrap()).collect()
}

fn size(a: &Set, b: &Set) -> u32 {
    a.intersection(b).count() as u32
}

fn chosen_in(settings: &Settings, node: &Node, wanted: bool) -> Condition {
    let (key, label) = (node.key.clone(), node.label.clone());
    Condition::Concept { key, label, wanted, origin: Some(settings.clone().into()) }
}

/// A filter that is chosen in the hierarchy that is shown, and the records that pass it.
fn filter(random: &mut Random, world: &World, settings: &Settings) -> (Filter, Set) {
    let (mut filter, mut passing) = (Filter::default(), world.those(|_| true));
    let mut maybe = |is_used: bool, condition: Condition, set: Set| {
        if is_used {
            filter.toggle(condition);
            passing = &passing & &set;
        }
    };
    let place = pick(random, &PLACES);
    maybe(random.below(3) == 0, in_place(place), world.those(|it| it.place == place));
    let dates = Condition::Dates { from: "2020-02".into(), to: "2020-07".into() };
    maybe(
        random.below(3) == 0,
        dates,
        world.those(|it| ("2020-02".."2020-08").contains(&&*it.date)),
    );
    let nodes = &world.browser().hierarchy().nodes;
    let (node, wanted) = (&nodes[random.below(nodes.len())], random.below(2) == 0);
    let held = world.held(&node.key);
    let set = if wanted { held } else { &world.those(|_| true) - &held };
    maybe(random.below(2) == 0, chosen_in(settings, node, wanted), set);
    (filter, passing)
}

#[test]
fn every_number_agrees_with_a_naive_count() {
    let (mut checked, mut searches) = (0, 0);
    for seed in 0..6 {
        let random = &mut Random::new(seed);
        let mut world = World::new(collection(random));
        for method in [Method::Terms, Method::Overview, Method::Themes] {
            let whole = Settings { method, ..Settings::default() };
            for _ in 0..3 {
                world.build(&whole, &Filter::default(), &[]).unwrap();
                let (filter, passing) = filter(random, &world, &whole);
                let (text, is_match) = match random.below(3) {
                    0 => (String::new(), Box::new(|_: &Record| true) as _),
                    _ => query(random, 2),
                };
                let scope = world.those(is_match);
                let summary =
                    world.build(&Settings { query: text.clone(), ..whole.clone() }, &filter, &[]);
                assert_eq!(
                    summary.as_ref().map_or(0, |it| it.documents as usize),
                    scope.len(),
                    "{text}"
                );
                let Some(summary) = summary else { continue };
                assert_eq!(summary.matches, (!text.is_empty()).then_some(scope.len() as u32));
                searches += usize::from(!text.is_empty());
                check_terms(&world, &scope, method);
                let view = View { world: &world, passing: &scope & &passing, filter };
                let nodes = &world.browser().hierarchy().nodes;
                for concept in [None, Some(&nodes[random.below(nodes.len())]), nodes.first()] {
                    view.check(concept, text.is_empty());
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 100 && searches > 20, "{checked} views, {searches} searches");
}

/// A term holds exactly the documents that have it, in its theme if it is in one.
fn check_terms(world: &World, scope: &Set, method: Method) {
    let nodes = world.browser().hierarchy().nodes.iter();
    for node in nodes.filter(|node| node.kind == NodeKind::Term) {
        let theme = node.key.rsplit_once('/').filter(|_| method != Method::Terms);
        let within = theme.map_or(scope.clone(), |(theme, _)| world.held(theme));
        let having = world.those(|record| record.uses(&node.label) > 0);
        assert_eq!(world.held(&node.key), &having & &within, "{}", node.key);
    }
}

struct View<'a> {
    world: &'a World,
    filter: Filter,
    /// The records that match the query and pass the filter.
    passing: Set,
}

impl View<'_> {
    fn check(&self, concept: Option<&Node>, has_no_query: bool) {
        let key = concept.map(|node| node.key.clone());
        let selected = key.as_ref().map_or(self.passing.clone(), |key| self.held(key));
        let selection = Selection { concept: key, filter: self.filter.clone() };
        assert_eq!(Set::from_iter(self.world.listed(&selection)), selected);
        self.check_menus(&selection);
        self.check_charts(&selection, &selected);
        self.check_exports(&selection, &selected);
        let Some(node) = concept else { return };
        self.check_reasons(&selection, &selected);
        if node.kind == NodeKind::Term
            && node.aliases.is_empty()
            && has_no_query
            && self.filter.0.is_empty()
        {
            let lines = self.world.ask(Concordance { selection, start: 0, length: 999 });
            let uses = selected.iter().map(|&at| self.world.records[at].uses(&node.label));
            assert_eq!(lines.total as usize, uses.sum::<usize>(), "{}", node.key);
        }
    }

    fn held(&self, key: &str) -> Set {
        &self.world.held(key) & &self.passing
    }

    fn check_count(&self, concept: &Concept) {
        let held =
            if concept.key.is_empty() { self.passing.clone() } else { self.held(&concept.key) };
        assert_eq!(concept.count as usize, held.len(), "{}", concept.key);
    }

    fn check_menus(&self, selection: &Selection) {
        let (path, filter) = (Vec::from_iter(selection.concept.clone()), &self.filter);
        let menus =
            MenuColumns { path: path.clone(), filter: filter.clone(), ..Default::default() };
        let menus = self.world.ask(menus);
        assert_eq!(menus.passing as usize, self.passing.len());
        let items = menus.columns.iter().flat_map(|column| &column.items);
        items.for_each(|item| self.check_count(&item.concept));
        let drawing =
            self.world.ask(Neighbourhood { path, filter: filter.clone(), ..Default::default() });
        drawing.boxes.iter().for_each(|placed| self.check_count(&placed.concept));

        let tiles =
            self.world.ask(Treemap { filter: filter.clone(), width: 1600, height: 1200 }).tiles;
        let scale =
            |tile: &Tile| (tile.frame[2] * tile.frame[3]) as f32 / tile.concept.count as f32;
        for tile in &tiles {
            self.check_count(&tile.concept);
            let least = if tile.inside.is_some() { 0.72 } else { 0.95 };
            assert!((least..1.05).contains(&(scale(tile) / scale(&tiles[0]))), "{tile:?}");
        }
    }

    fn check_reasons(&self, selection: &Selection, selected: &Set) {
        let details = self.world.ask(About(selection.clone())).unwrap();
        self.check_count(&details.concept);
        let hierarchy = self.world.browser().hierarchy();
        let links = &self.world.node(&details.concept.key).parents;
        for (parent, link) in details.parents.iter().zip(links) {
            let (shared, all) =
                (size(selected, &self.held(&parent.concept.key)), selected.len() as u32);
            let words = parent.reason.split(' ');
            let stated: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
            let expected = match all {
                _ if !link.counts_documents(hierarchy.counting) || stated.is_empty() && all < 2 => {
                    continue;
                }
                _ if shared == all => vec![all],
                _ => vec![shared, all],
            };
            assert_eq!(stated, expected, "{}", parent.reason);
        }
    }

    fn check_charts(&self, selection: &Selection, selected: &Set) {
        let world = self.world;
        let timeline = world.ask(Trends(selection.clone()));
        for (period, &count) in timeline.periods.iter().zip(&timeline.counts) {
            let range = &*period.from..=&*period.to;
            let dated = world
                .those(|it| it.date.get(..period.from.len()).is_some_and(|it| range.contains(&it)));
            assert_eq!((period.size, count), (size(&dated, &self.passing), size(&dated, selected)));
        }
        let words: Vec<&str> = timeline.left_out.split(' ').collect();
        let stated = words.windows(2).filter(|pair| pair[1].starts_with("document"));
        let stated: u32 = stated.map(|pair| pair[0].parse::<u32>().unwrap()).sum();
        let drawn: u32 = timeline.periods.iter().map(|period| period.size).sum();
        assert!(timeline.periods.is_empty() || (drawn + stated) as usize == self.passing.len());

        let of_place = |place: &str| &world.those(|it| it.place == place) & &self.passing;
        let groups = world.ask(Groups { field: "place".into(), selection: selection.clone() });
        for (at, group) in groups.groups.iter().enumerate() {
            let members = of_place(&group.value);
            assert_eq!(
                (group.size, group.selected),
                (members.len() as u32, size(&members, selected))
            );
            for (concept, counts) in &groups.rows {
                assert_eq!(counts[at], size(&members, &self.held(&concept.key)));
            }
        }
        let compared = world
            .engine
            .compare(Compare { source: "place".into(), filter: self.filter.clone() })
            .unwrap();
        assert!(
            compared.extent.contains(&format!(" {} document", number(self.passing.len() as u32)))
        );
        for category in &compared.categories {
            let members = of_place(&category.name);
            let held = category.nearest.iter().flat_map(|it| self.held(&it.key)).collect();
            assert_eq!(
                (category.documents, category.shared),
                (members.len() as u32, size(&members, &held))
            );
        }
    }

    fn check_exports(&self, selection: &Selection, selected: &Set) {
        let world = self.world;
        let rows = world.export(Format::RowsCsv, selection, Extent::default());
        let ids = rows.lines().skip(1).map(|row| row.split(',').next().unwrap().parse().unwrap());
        assert_eq!(&ids.collect::<Set>(), selected);

        let json = world.export(Format::Json, selection, Extent::default());
        let file: Json = serde_json::from_str(&json).unwrap();
        let hierarchy = world.browser().hierarchy();
        for (written, node) in file["nodes"].as_array().unwrap().iter().zip(&hierarchy.nodes) {
            let held = world.held(&node.key);
            assert_eq!(written["documents"].as_array().unwrap().len(), held.len());
            for (at, link) in node
                .parents
                .iter()
                .enumerate()
                .filter(|it| it.1.counts_documents(hierarchy.counting))
            {
                let shared = size(&held, &world.held(&hierarchy.node(link.parent).key));
                assert_eq!(
                    [&written["links"][at]["shared"], &written["links"][at]["of"]],
                    [shared, held.len() as u32]
                );
            }
        }
        if let Some(key) = &selection.concept {
            let unfiltered = crate::fixture::select(key);
            let prebuilt = Browser::prebuilt(json.as_bytes()).unwrap();
            assert_eq!(listed(&prebuilt, &unfiltered), world.listed(&unfiltered));
            return;
        }

        let figure =
            world.export(Format::Dot, selection, Extent { levels: Some(1), breadth: Some(1) });
        let drawn: Vec<&str> = figure.lines().filter(|line| line.contains("[label=")).collect();
        let top = hierarchy
            .nodes
            .iter()
            .filter(|it| it.parents.is_empty() && it.kind != NodeKind::Remainder);
        let has_themes = top.clone().any(|it| it.kind == NodeKind::Theme);
        let top = top.filter(|it| !has_themes || it.kind == NodeKind::Theme);
        match top.map(|node| self.held(&node.key).len()).max().unwrap_or(0) {
            0 => assert!(!figure.contains("(0)"), "{figure}"),
            largest => {
                assert!(drawn.len() == 1 && drawn[0].contains(&format!("({largest})")), "{figure}")
            }
        }
    }
}

#[test]
fn a_chosen_theme_keeps_its_documents_through_a_search_and_a_reload() {
    let records = collection(&mut Random::new(1));
    let (mut world, whole) = (World::new(records.clone()), Settings::default());
    world.build(&whole, &Filter::default(), &[]).unwrap();
    let theme = world.browser().hierarchy().nodes[0].clone();
    let filter = Filter(vec![chosen_in(&whole, &theme, true)]);
    let expected = &world.held(&theme.key) & &world.those(|it| it.uses("island") > 0);
    assert!(theme.kind == NodeKind::Theme && expected.len() > 3);

    let search = Settings { query: "\"island\"".into(), ..whole };
    for mut world in [world, World::new(records)] {
        world.build(&search, &filter, &[]).unwrap();
        assert_eq!(
            Set::from_iter(world.listed(&Selection { concept: None, filter: filter.clone() })),
            expected
        );
        let menus = world.ask(MenuColumns { filter: filter.clone(), ..Default::default() });
        assert_eq!(menus.combined[0].1, format!("{} (as in the whole collection)", theme.label));
    }
}

#[test]
fn a_chosen_concept_follows_a_rename_and_a_merge() {
    let mut world = World::new(collection(&mut Random::new(1)));
    let settings = Settings { method: Method::Terms, ..Settings::default() };
    world.build(&settings, &Filter::default(), &[]).unwrap();
    let hierarchy = world.browser().hierarchy();
    let [first, second] = [0, 1].map(|at| hierarchy.node(hierarchy.roots()[at]).clone());
    let filter = Filter(vec![chosen_in(&settings, &first, true)]);
    let both = &world.held(&first.key) | &world.held(&second.key);
    let [concept, into] = [&first, &second].map(|it| curation::Concept::keyed(&it.key, &it.label));
    let mut edits = Vec::new();
    let mut shown_after = |edit: Edit| {
        edits.push(
            world.engine.propose(Propose { earlier: edits.clone(), edit }, &mut |_, _| {}).unwrap(),
        );
        world.build(&settings, &filter, &edits).unwrap();
        let menus = world.ask(MenuColumns { filter: filter.clone(), ..Default::default() });
        (menus.combined[0].1.clone(), menus.passing as usize)
    };
    assert_eq!(
        shown_after(Edit::Rename { concept: concept.clone(), to: "Worlds".into() }).0,
        "Worlds"
    );
    let (name, passing) = shown_after(Edit::Merge { concept, into });
    assert!(name == second.label && passing == both.len(), "{name}");
}
