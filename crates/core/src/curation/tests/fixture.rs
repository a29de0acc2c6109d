//! A project of made-up messages on known topics.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::curation::{
    Category, Curated, CurationError, Curator, Edit, Memory, Placer, Preview, Regrouping,
};
use crate::meaning::{Meanings, Model, Rounded};
use crate::random::Random;
use crate::{Builder, Corpus, DocId, Document, Field, Settings, Tables, in_corpus_order};

/// Each topic's name and words.
pub const TOPICS: [(&str, &str); 5] = [
    ("Football", "football goal striker referee stadium league penalty keeper coach trophy"),
    ("Cooking", "cooking oven recipe garlic butter sauce onion flour kitchen soup"),
    ("Astronomy", "astronomy telescope planet orbit galaxy comet nebula moon eclipse asteroid"),
    ("Banking", "banking loan mortgage deposit account credit cashier overdraft branch cheque"),
    ("Gardening", "gardening rose compost shovel hedge seedling lawn tulip greenhouse weed"),
];

/// `each` documents on each topic, with its name in the field `topic`.
pub fn batch(topics: &[(&str, &str)], each: usize, seed: u64) -> Vec<Document> {
    let mut random = Random::new(seed);
    let mut document = |&(name, words): &(&str, &str), number: usize| {
        let mut words: Vec<&str> = words.split(' ').collect();
        random.shuffle(&mut words);
        let text = format!(
            "The {} and the {} had a {}. A {} was near the {}.",
            words[0], words[1], words[2], words[3], words[4]
        );
        let fields = vec![Field { name: "topic".into(), values: vec![name.into()] }];
        Document { fields, ..Document::new(format!("{name} {seed} {number}"), "", text) }
    };
    (0..each * topics.len())
        .map(|at| document(&topics[at % topics.len()], at / topics.len()))
        .collect()
}

pub fn list(topics: &[(&str, &str)]) -> Edit {
    let category = |topic: &(&str, &str)| Category { label: topic.0.into(), ..Category::default() };
    Edit::SortInto { categories: topics.iter().map(category).collect() }
}

/// Stands in for the model: each word has a direction, which its topic's words partly share.
fn encode(text: &str) -> Rounded {
    let mut sum = [0.0f32; 384];
    for word in text.to_lowercase().split(|it: char| !it.is_alphabetic()) {
        let topic = TOPICS.iter().find(|topic| topic.1.split(' ').any(|it| it == word));
        for name in [word].into_iter().chain(topic.map(|topic| topic.0)) {
            let mut random = Random::new(
                name.bytes().fold(1, |seed, byte| seed * 31 % 1_000_003 + u64::from(byte)),
            );
            sum.iter_mut().for_each(|sum| *sum += random.fraction() - 0.5);
        }
    }
    let peak = sum.iter().fold(1e-6, |peak: f32, it| peak.max(it.abs()));
    sum.map(|it| (it / peak * 127.0) as i8)
}

pub struct Project {
    pub documents: Vec<Document>,
    pub edits: Vec<Edit>,
    pub settings: Settings,
    tables: Tables,
    builder: Builder,
    memory: Memory,
}

impl Project {
    pub fn of(mut documents: Vec<Document>, has_model: bool) -> Self {
        let (settings, mut tables) = (Settings::default(), Tables::embedded());
        if has_model {
            let encoder =
                || Box::new(|texts: &[&str]| texts.iter().map(|text| encode(text)).collect());
            tables.set_models(Box::new(move |_| {
                Some(Meanings::with_encoder(Model::English, encoder()))
            }));
        }
        let builder = analysed(&mut documents, &tables);
        Self { documents, edits: Vec::new(), settings, tables, builder, memory: Memory::default() }
    }

    /// Replaces the documents, and stores what the next build settles.
    pub fn load(&mut self, documents: Vec<Document>) {
        self.documents = documents;
        (self.builder, self.memory) =
            (analysed(&mut self.documents, &self.tables), Memory::default());
        self.edits = self.curate().edits;
    }

    pub fn add(&mut self, documents: Vec<Document>) {
        self.load([self.documents.clone(), documents].concat());
    }

    pub fn curator(&self) -> Curator<'_> {
        let Self { builder, memory, settings, tables, .. } = self;
        Curator { builder, memory, settings, tables, within: None }
    }

    pub fn curate(&self) -> Curated {
        self.curator().curate(&self.edits, &mut |_, _| {}).unwrap()
    }

    pub fn try_edit(&mut self, edit: Edit) -> Result<(), CurationError> {
        let edit = self.curator().propose(&self.edits, edit, &mut |_, _| {})?;
        self.edits.push(edit);
        self.curate().settled.iter().for_each(|settled| settled.apply_to(&mut self.edits));
        // As they come back from a file.
        self.edits = serde_json::from_str(&serde_json::to_string(&self.edits).unwrap()).unwrap();
        Ok(())
    }

    pub fn edit(&mut self, edit: Edit) {
        self.try_edit(edit).unwrap();
    }

    /// Makes the changes that the preview shows.
    pub fn regroup(&mut self, asked: Regrouping) -> Preview {
        let preview = self.curator().regroup(&self.edits, &asked, &mut |_, _| {}).unwrap();
        self.edit(preview.edit.clone());
        preview
    }

    /// By id: the keys of every category that shows the document, who put it there, and how surely.
    pub fn places(&self) -> BTreeMap<String, (Vec<String>, Placer, u8)> {
        let Curated { hierarchy, kept, .. } = self.curate();
        let place = |(document, id): (&Document, DocId)| {
            let holders = hierarchy
                .nodes
                .iter()
                .filter(|it| it.kind != crate::NodeKind::Term && it.documents.contains(&id));
            let standing = kept.as_ref().unwrap().standing(id);
            (
                document.id.clone(),
                (holders.map(|it| it.key.clone()).collect(), standing.by, standing.confidence),
            )
        };
        self.documents.iter().zip((0..).map(DocId)).map(place).collect()
    }

    /// Each document's main concept, by id.
    pub fn labels(&self) -> BTreeMap<String, String> {
        let codes = self.curate().kept.unwrap().codes();
        let labels = codes
            .of_document
            .iter()
            .map(|it| it.label.map_or(String::new(), |at| codes.labels[at].clone()));
        self.documents.iter().map(|document| document.id.clone()).zip(labels).collect()
    }

    /// The share of the documents whose main concept is their topic.
    pub fn accuracy(&self) -> f32 {
        let labels = self.labels();
        let is_right =
            |(id, label): &(&String, &String)| !label.is_empty() && id.starts_with(*label);
        labels.iter().filter(is_right).count() as f32 / labels.len() as f32
    }

    /// The categories without their terms.
    pub fn shape(&self) -> String {
        let mut hierarchy = self.curate().hierarchy;
        hierarchy.retain(|_, node| node.kind != crate::NodeKind::Term);
        super::shape(&hierarchy)
    }
}

fn analysed(documents: &mut [Document], tables: &Tables) -> Builder {
    in_corpus_order(documents);
    let corpus =
        Corpus::analyse(Arc::new(documents.to_vec()), &Settings::default(), tables, &mut |_, _| {});
    Builder::new(corpus.unwrap())
}
