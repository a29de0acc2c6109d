//! The hierarchy that people made: folders, category columns or a category file.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{DocId, Document, Field, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind};

/// More categories than this share of the documents means names or ids, not categories.
const MOST_CATEGORIES_PERCENT: usize = 50;
/// Deeper steps of a path are left out: such a value is quoted mail or markup, not a category.
const MOST_LEVELS: usize = 32;

/// Where documents say which categories they belong to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Categories {
    /// The folders of their files, below the one that they all share.
    Folders,
    /// Fields from general to specific. A value may be a path, as in `Sport > Football`.
    Fields(Vec<String>),
}

impl Categories {
    /// What divides these documents into categories: their category column first, then their
    /// folders, then any other field.
    pub fn available(documents: &[Document]) -> Vec<Self> {
        let mut names: Vec<&str> = Vec::new();
        for field in documents.iter().flat_map(|document| &document.fields) {
            if field.name != Field::FOLDER && !names.contains(&field.name.as_str()) {
                names.push(&field.name);
            }
        }
        let is_category = |name: &&str| {
            let mut categorised = documents.iter().filter(|one| one.category.is_some()).peekable();
            categorised.peek().is_some()
                && categorised.all(|one| one.field(name).first() == one.category.as_ref())
        };
        let (columns, others): (Vec<&str>, Vec<&str>) = names.into_iter().partition(is_category);
        let field = |name: &&str| Self::Fields(vec![name.to_string()]);
        let sources =
            columns.iter().map(field).chain([Self::Folders]).chain(others.iter().map(field));
        let divides = |source: &Self| {
            let categories = source.hierarchy(documents).nodes.len();
            categories >= 2 && categories * 100 <= documents.len() * MOST_CATEGORIES_PERCENT
        };
        sources.filter(divides).collect()
    }

    /// The categories of `documents`, which are in the corpus's order.
    pub fn hierarchy(&self, documents: &[Document]) -> Hierarchy {
        let paths: Vec<Vec<Vec<&str>>> = match self {
            Self::Folders => folders(documents).into_iter().map(|path| vec![path]).collect(),
            Self::Fields(names) => documents.iter().map(|each| field_paths(each, names)).collect(),
        };
        reference(paths.into_iter().enumerate().flat_map(|(position, paths)| {
            paths.into_iter().map(move |path| (DocId::at(position), path))
        }))
    }
}

impl fmt::Display for Categories {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folders => formatter.write_str("folders"),
            Self::Fields(names) => formatter.write_str(&names.join(" > ")),
        }
    }
}

/// A tree of categories from each document's path, general first. A document may have several.
/// Letter case and outer spaces do not tell categories apart, and an empty step is skipped.
pub fn reference<'a>(paths: impl IntoIterator<Item = (DocId, Vec<&'a str>)>) -> Hierarchy {
    // The order of a file's rows must not number the categories, or sums would round differently.
    let mut paths: Vec<_> = paths.into_iter().collect();
    paths.sort();
    let mut nodes: Vec<Node> = Vec::new();
    let mut known = BTreeMap::new();
    for (document, path) in paths {
        let mut parent: Option<NodeId> = None;
        for name in
            path.into_iter().map(str::trim).filter(|name| !name.is_empty()).take(MOST_LEVELS)
        {
            let id = *known.entry((parent, name.to_lowercase())).or_insert_with(|| {
                nodes.push(category(name, parent, &nodes));
                NodeId::at(nodes.len() - 1)
            });
            nodes[id.index()].documents.push(document);
            parent = Some(id);
        }
    }
    for node in &mut nodes {
        node.documents.dedup();
    }
    Hierarchy { nodes, ..Hierarchy::default() }
}

/// Its key is its whole path.
fn category(name: &str, parent: Option<NodeId>, nodes: &[Node]) -> Node {
    let link = |parent| Link { parent, kind: LinkKind::Manual, ..Link::default() };
    Node {
        key: parent.map_or(name.into(), |id| format!("{} > {name}", nodes[id.index()].key)),
        label: name.into(),
        kind: NodeKind::Custom,
        parents: parent.map(link).into_iter().collect(),
        ..Node::default()
    }
}

fn folders(documents: &[Document]) -> Vec<Vec<&str>> {
    fn of(document: &Document) -> Vec<&str> {
        document.source.rsplit_once('/').map_or(Vec::new(), |(path, _)| path.split('/').collect())
    }
    let paths: Vec<Vec<&str>> = documents.iter().map(of).collect();
    let shared_with_first =
        |path: &Vec<&str>| path.iter().zip(&paths[0]).take_while(|(a, b)| a == b).count();
    let shared = paths.iter().map(shared_with_first).min().unwrap_or(0);
    paths.iter().map(|path| path[shared..].to_vec()).collect()
}

fn field_paths<'a>(document: &'a Document, names: &[String]) -> Vec<Vec<&'a str>> {
    let mut paths = vec![Vec::new()];
    for values in names.iter().map(|name| document.field(name)).filter(|all| !all.is_empty()) {
        let extend = |path: Vec<&'a str>| {
            values.iter().map(move |value| path.iter().copied().chain(value.split('>')).collect())
        };
        paths = paths.into_iter().flat_map(extend).collect();
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Field;

    fn sizes(hierarchy: &Hierarchy) -> Vec<(&str, usize)> {
        hierarchy.nodes.iter().map(|node| (node.key.as_str(), node.documents.len())).collect()
    }

    fn record(fields: &[(&str, &str)]) -> Document {
        let field = |&(name, values): &(&str, &str)| Field {
            name: name.into(),
            values: values.split(';').map(Into::into).collect(),
        };
        Document { fields: fields.iter().map(field).collect(), ..Document::default() }
    }

    #[test]
    fn folders_start_below_the_shared_one() {
        let documents = ["news/sport/golf/1.txt", "news/sport/2.txt", "news/art/3.txt", "news/4"]
            .map(|source| Document { source: source.into(), ..Document::default() });
        let folders = Categories::Folders.hierarchy(&documents);
        assert_eq!(sizes(&folders), [("sport", 2), ("sport > golf", 1), ("art", 1)]);
    }

    #[test]
    fn fields_give_levels_paths_and_several_categories() {
        let documents = [
            record(&[("area", "Sport"), ("topic", "golf;tennis")]),
            record(&[("area", " sport > Golf")]),
            record(&[]),
        ];
        let fields = Categories::Fields(vec!["area".into(), "topic".into()]).hierarchy(&documents);
        assert_eq!(sizes(&fields), [("Sport", 2), ("Sport > golf", 2), ("Sport > tennis", 1)]);
    }

    #[test]
    fn only_fields_that_divide_the_documents_are_offered() {
        let documents = [("1", "a"), ("2", "a"), ("3", "b"), ("4", "b")]
            .map(|(serial, kind)| record(&[("serial", serial), ("kind", kind), ("same", "x")]));
        assert_eq!(Categories::available(&documents), [Categories::Fields(vec!["kind".into()])]);
    }

    #[test]
    fn the_category_column_is_offered_first() {
        let documents = [("x", "a"), ("y", "a"), ("x", "b"), ("y", "b")].map(|(shelf, kind)| {
            Document { category: Some(kind.into()), ..record(&[("shelf", shelf), ("kind", kind)]) }
        });
        let offered: Vec<_> =
            Categories::available(&documents).iter().map(|c| c.to_string()).collect();
        assert_eq!(offered, ["kind", "shelf"]);
    }
}
