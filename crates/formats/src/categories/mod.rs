//! A user's own categories, from whatever they have them in.

mod outline;
mod skos;
mod table;

use rustc_hash::FxHashMap;
use serde_json::Value;
use topicary_core::curation::{self, Category, MOST_CATEGORIES};

use crate::edits::{self, EditsError};
use crate::envelope::{HIERARCHY, is_own_file};
use crate::read::{COMPOUND_FILE, decode::decode, words::one_line};
use crate::{OpenError, prebuilt};

/// How the address ends of the SKOS collection that tells an export's categories from their terms.
pub(crate) const SKOS_CATEGORIES: &str = "topicary-categories";

/// Why no categories could be taken from a file. Each message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CategoriesError {
    /// It is a damaged project or edits file.
    #[error(transparent)]
    Edits(#[from] EditsError),
    /// It is a damaged hierarchy.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// It is not text, or not what it looks like.
    #[error("The categories cannot be read. {0}")]
    Unreadable(String),
    /// It names no category.
    #[error("There are no categories in it. Give one name on each line.")]
    Empty,
    /// It is a project that has kept none.
    #[error("That project has no categories of its own. Open it and keep its categories first.")]
    NoneKept,
    /// It has this many, or they are documents and not names.
    #[error("It lists {0} categories, and the most is {MOST_CATEGORIES}.")]
    TooMany(usize),
}

/// The categories of a list of names, a table, a SKOS vocabulary, a project, an edits file or a hierarchy. Each comes
/// after its parents.
pub fn read(bytes: &[u8]) -> Result<Vec<Category>, CategoriesError> {
    let categories = if HIERARCHY.starts(bytes) {
        of_hierarchy(bytes)?
    } else if is_own_file(bytes) {
        let kept = curation::categories_of(&edits::read(bytes)?);
        Some(kept).filter(|kept| !kept.is_empty()).ok_or(CategoriesError::NoneKept)?
    } else {
        if [b"PK\x03\x04", b"%PDF", COMPOUND_FILE].iter().any(|start| bytes.starts_with(start)) {
            return Err(unreadable("Paste its rows, or save it as CSV or plain text."));
        }
        let text = decode(bytes).map_err(unreadable)?;
        let listed =
            || Ok(table::read(bytes, &text).unwrap_or_else(|| outline::read(&text)).categories);
        skos::read(&text).or_else(|| of_json(&text)).unwrap_or_else(listed).map_err(unreadable)?
    };
    match categories.len() {
        0 => Err(CategoriesError::Empty),
        count if count > MOST_CATEGORIES => Err(CategoriesError::TooMany(count)),
        _ => Ok(categories),
    }
}

fn unreadable(why: impl ToString) -> CategoriesError {
    CategoriesError::Unreadable(why.to_string())
}

/// None unless the text is JSON.
fn of_json(text: &str) -> Option<Result<Vec<Category>, String>> {
    let listed = |item: Value| match item {
        Value::String(label) => Ok(Category { label, ..Category::default() }),
        other => serde_json::from_value(other).map_err(|error| format!("In its JSON: {error}.")),
    };
    Some(match serde_json::Deserializer::from_str(text).into_iter().next()?.ok()? {
        Value::Array(items) => items.into_iter().map(listed).collect(),
        Value::Object(_) => {
            Err("In JSON, give a list of names, or of objects with a “label”.".into())
        }
        _ => return None,
    })
}

fn of_hierarchy(bytes: &[u8]) -> Result<Vec<Category>, OpenError> {
    use topicary_core::NodeKind::{Custom, Theme};
    let mut hierarchy = prebuilt::read(bytes)?.0;
    hierarchy
        .retain(|_, node| matches!(node.kind, Theme | Custom) && node.key != curation::OFFERED);
    let category = |id| {
        let node = hierarchy.node(id);
        Category {
            id: node.key.clone(),
            label: node.label.clone(),
            parents: node
                .parents
                .iter()
                .map(|link| hierarchy.node(link.parent).key.clone())
                .collect(),
            definition: node.definition.clone(),
            aliases: node.aliases.clone(),
            ..Category::default()
        }
    };
    Ok(hierarchy.parents_first().into_iter().map(category).collect())
}

/// Categories by their names from the top down. Naming one again adds nothing.
#[derive(Default)]
struct Tree {
    categories: Vec<Category>,
    /// By parent and label in lower case.
    positions: FxHashMap<(Option<usize>, String), usize>,
    namesakes: FxHashMap<String, usize>,
}

impl Tree {
    fn under(&mut self, parent: Option<usize>, label: &str) -> usize {
        let label = one_line(label);
        *self.positions.entry((parent, label.to_lowercase())).or_insert_with_key(|(_, folded)| {
            let count = self.namesakes.entry(folded.clone()).or_default();
            *count += 1;
            let number = if *count > 1 { format!("~{count}") } else { String::new() };
            let id = format!("{}{folded}{number}", topicary_core::Node::THEME_PREFIX);
            let parents = Vec::from_iter(parent.map(|parent| self.categories[parent].id.clone()));
            self.categories.push(Category { id, label, parents, ..Category::default() });
            self.categories.len() - 1
        })
    }

    /// Follows a path such as `Cards > Lost`. None if it has no name in it.
    fn along(&mut self, parent: Option<usize>, path: &str) -> Option<usize> {
        let steps = path
            .split(" > ")
            .flat_map(|step| step.split('›'))
            .filter(|step| !step.trim().is_empty());
        steps.fold(None, |above, step| Some(self.under(above.or(parent), step)))
    }
}
