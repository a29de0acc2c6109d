//! Documents with their places, for a person to check and correct.

use serde::{Deserialize, Serialize};
use topicary_core::curation::Placer;
use topicary_core::{DocId, NodeKind, Progress};

use crate::browser::Selection;
use crate::{Browser, Engine, Failure};

const TEXT_BYTES: usize = 900;

/// A stretch of documents, each with its categories.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coding {
    /// Which documents, and in what order.
    pub which: Which,
    /// The position of the first one wanted.
    pub start: u32,
    /// How many are wanted.
    pub length: u32,
    /// How many likely categories to offer for each. Any at all take a moment.
    pub alternatives: u32,
}

/// Which documents a [`Coding`] lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Which {
    /// Those of a selection, in an order that corrections do not change.
    All(Selection),
    /// Those of a selection, the most typical first.
    Typical(Selection),
    /// Those of a selection that nobody has checked, the most doubtful first.
    Doubtful(Selection),
    /// All that nobody has checked, in a random order.
    Sample,
    /// Those with these ids.
    These(Vec<String>),
}

/// The answer to [`Coding`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CodedPage {
    /// How many documents there are in all.
    pub total: u32,
    /// The position of the first of `documents`.
    pub start: u32,
    /// The documents.
    pub documents: Vec<Coded>,
}

/// A document and its place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coded {
    /// Its id.
    pub id: String,
    /// May be empty.
    pub title: String,
    /// The start of its text, on one line.
    pub text: String,
    /// Its categories, the main one first; or its finest themes, if none are kept.
    pub categories: Vec<Labelled>,
    /// Who put it there.
    pub by: Placer,
    /// For a guess among kept categories, the chance in percent that it is right.
    pub confidence: Option<u8>,
    /// The other categories that it is likeliest to belong in.
    pub alternatives: Vec<Labelled>,
}

/// A category's id and name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labelled {
    /// Its id.
    pub key: String,
    /// Its name.
    pub label: String,
    /// The name of the category above it; empty at the top level.
    pub above: String,
    /// What belongs in it.
    pub definition: String,
}

/// The unchecked documents that are likely to belong in a category too, the likeliest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Similar {
    /// The ids of the documents that were just put there. With none, its name is gone by.
    pub documents: Vec<String>,
    /// The category's id.
    pub category: String,
}

impl Engine {
    /// Lists documents with their places.
    pub fn coding(&self, asked: &Coding, progress: Progress) -> Result<CodedPage, Failure> {
        let (browser, curator, kept) = (self.browser()?, self.curator()?, self.shown_categories()?);
        let all = match (&asked.which, kept) {
            (Which::Doubtful(selection), Some(kept)) => kept.doubtful(&browser.selected(selection)),
            (Which::All(selection), _) => curator.in_random_order(&browser.selected(selection)),
            (Which::Typical(selection), _) => browser.ranked(selection).to_vec(),
            (Which::Sample, Some(kept)) => curator.sample(kept),
            (Which::These(ids), _) => ids.iter().filter_map(|id| curator.document(id)).collect(),
            (_, None) => Vec::new(),
        };
        let page: Vec<DocId> =
            all.iter().copied().skip(asked.start as usize).take(asked.length as usize).collect();
        let mut documents = page.iter().map(|&id| self.coded(id)).collect::<Result<Vec<_>, _>>()?;
        if let Some(kept) = kept.filter(|_| asked.alternatives > 0 && !page.is_empty()) {
            let most = asked.alternatives as usize;
            for (coded, ids) in
                documents.iter_mut().zip(curator.alternatives(kept, &page, most + 1, progress)?)
            {
                let others = ids.iter().filter_map(|key| labelled(browser, key));
                let others = others.filter(|it| !coded.categories.contains(it));
                coded.alternatives = others.take(most).collect();
            }
        }
        Ok(CodedPage { total: all.len() as u32, start: asked.start, documents })
    }

    /// Finds the documents that may need the correction that others just had.
    pub fn similar(&self, asked: &Similar, progress: Progress) -> Result<Vec<Coded>, Failure> {
        let (curator, Some(kept)) = (self.curator()?, self.shown_categories()?) else {
            return Ok(Vec::new());
        };
        let moved: Vec<DocId> =
            asked.documents.iter().filter_map(|id| curator.document(id)).collect();
        let similar = curator.similar(kept, &moved, &asked.category, progress)?;
        similar.into_iter().map(|id| self.coded(id)).collect()
    }

    fn coded(&self, id: DocId) -> Result<Coded, Failure> {
        let browser = self.browser()?;
        let document = &browser.documents()[id.index()];
        let start = &document.text[..document.text.floor_char_boundary(TEXT_BYTES)];
        let cut = (start.len() < document.text.len()).then_some("…");
        let text = start.split_whitespace().chain(cut).collect::<Vec<_>>().join(" ");
        let coded = Coded {
            id: document.id.clone(),
            title: document.title.clone(),
            text,
            ..Coded::default()
        };
        let Some(kept) = self.shown_categories()? else {
            let hierarchy = browser.hierarchy();
            let is_in = |theme: &&topicary_core::Node| {
                theme.kind == NodeKind::Theme && theme.documents.binary_search(&id).is_ok()
            };
            let themes: Vec<_> = hierarchy.nodes.iter().filter(is_in).collect();
            let parents = themes
                .iter()
                .flat_map(|theme| &theme.parents)
                .map(|it| &hierarchy.node(it.parent).key);
            let finest =
                themes.iter().filter(|theme| !parents.clone().any(|key| *key == theme.key));
            let categories = finest.filter_map(|theme| labelled(browser, &theme.key)).collect();
            return Ok(Coded { categories, ..coded });
        };
        let standing = kept.standing(id);
        let is_guess = standing.by.is_guess() && !standing.categories.is_empty();
        Ok(Coded {
            categories: standing
                .categories
                .iter()
                .filter_map(|it| labelled(browser, &it.id))
                .collect(),
            by: standing.by,
            confidence: is_guess.then_some(standing.confidence),
            ..coded
        })
    }
}

fn labelled(browser: &Browser, key: &str) -> Option<Labelled> {
    let hierarchy = browser.hierarchy();
    let node = hierarchy.node(browser.find(key)?);
    let above = node.parents.first().map(|link| hierarchy.node(link.parent).label.clone());
    Some(Labelled {
        key: key.into(),
        label: node.label.clone(),
        above: above.unwrap_or_default(),
        definition: node.definition.clone(),
    })
}
