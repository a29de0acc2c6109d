//! A table with a row for each category, or for each example of one.

use super::Tree;
use crate::read::read_rows;
use crate::thesaurus::cell;

/// How many parents are followed up from a row.
const DEEPEST: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Several such columns are levels, from the top down.
    Name,
    /// A name only if no other column is one, since it often holds numbers.
    Code,
    Path,
    Parent,
    Definition,
    Example,
    /// Several in a cell, on lines or between semicolons or bars.
    Examples,
    Aliases,
    Rule,
}

/// By the words of a column's heading, of which the first that is listed here decides.
const HEADINGS: [(Role, &str); 9] = [
    (Role::Examples, "examples quotes samples utterances"),
    (Role::Example, "example text quote sample utterance message answer response verbatim"),
    (Role::Definition, "definition description meaning note notes scope explanation"),
    (Role::Parent, "parent broader"),
    (Role::Path, "path"),
    (Role::Rule, "rule query search"),
    (Role::Aliases, "aliases synonyms keywords"),
    (
        Role::Name,
        "category categories subcategory name label theme themes subtheme topic topics subtopic concept class intent tag group title level",
    ),
    (Role::Code, "code codes subcode"),
];

fn role(heading: &str) -> Option<Role> {
    let heading = heading.to_lowercase().replace('-', "");
    let words: Vec<&str> =
        heading.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_count = words.iter().any(|word| ["id", "ids", "count", "number"].contains(word));
    let has = |listed: &str| listed.split(' ').any(|word| words.contains(&word));
    let role = HEADINGS.iter().find(|(_, listed)| has(listed)).map(|(role, _)| *role);
    role.filter(|_| words.len() <= 3 && !is_count && heading != "level")
}

/// None unless the text is a table.
pub(super) fn read(bytes: &[u8], text: &str) -> Option<Tree> {
    let rows = read_rows(bytes).ok()?;
    let mut roles: Vec<Option<Role>> = rows.first()?.iter().map(|heading| role(heading)).collect();
    let has = |roles: &[Option<Role>], role| roles.contains(&Some(role));
    let best = [Role::Path, Role::Name, Role::Code].into_iter().find(|&role| has(&roles, role));
    if let [only] = &rows[0][..] {
        // A list with a heading. Its names may have commas, and its indents count.
        let is_heading = best.is_some()
            && !only.trim().contains(' ')
            && !text.lines().nth(1)?.starts_with([' ', '\t']);
        return is_heading.then(|| {
            super::outline::read(text.trim_start().split_once(['\n', '\r']).unwrap_or_default().1)
        });
    }
    let Some(best) = best else { return without_headings(&rows, text) };
    for role in
        roles.iter_mut().filter(|role| matches!(role, Some(Role::Path | Role::Name | Role::Code)))
    {
        *role = (*role == Some(best)).then_some(Role::Name);
    }
    if best == Role::Path {
        roles.iter_mut().filter(|role| **role == Some(Role::Parent)).for_each(|role| *role = None);
    }
    Some(tree(&rows[1..], &roles))
}

/// Names, and beside nearly every one a longer text. Names that repeat have examples.
fn without_headings(rows: &[Vec<String>], text: &str) -> Option<Tree> {
    let is_described =
        |row: &&Vec<String>| row.len() >= 2 && cell(row, 1).len() > cell(row, 0).len();
    let is_indented =
        text.lines().any(|line| line.starts_with([' ', '\t']) && !line.trim().is_empty());
    if is_indented || 10 * rows.iter().filter(is_described).count() < 8 * rows.len() {
        return None;
    }
    let names: rustc_hash::FxHashSet<&str> = rows.iter().map(|row| cell(row, 0)).collect();
    let second = if names.len() < rows.len() { Role::Example } else { Role::Definition };
    Some(tree(rows, &[Role::Name, second, Role::Examples].map(Some)))
}

fn tree(rows: &[Vec<String>], roles: &[Option<Role>]) -> Tree {
    let columns = |role| (0..roles.len()).filter(move |&at| roles[at] == Some(role));
    let levels: Vec<usize> = columns(Role::Name).collect();
    let parent_of = |row| columns(Role::Parent).map(|at| cell(row, at)).find(|it| !it.is_empty());
    let mut parents = rustc_hash::FxHashMap::default();
    for row in rows {
        parents.entry(cell(row, levels[0]).to_lowercase()).or_insert(parent_of(row));
    }
    let (mut tree, mut above) = (Tree::default(), vec![""; levels.len()]);
    for row in rows {
        // A cell that is left empty, as a merged one is, goes on from the row above.
        let names: Vec<&str> = levels.iter().map(|&at| cell(row, at)).collect();
        if let Some(first) = names.iter().position(|name| !name.is_empty()) {
            above[first..].copy_from_slice(&names[first..]);
        }
        let grandparent = |name: &&str| parents.get(&name.to_lowercase()).copied().flatten();
        let mut path: Vec<&str> = Vec::new();
        for name in std::iter::successors(parent_of(row), grandparent).take(DEEPEST) {
            if path.contains(&name) || name == above[0] {
                break;
            }
            path.push(name);
        }
        let steps = path.iter().rev().chain(&above);
        let Some(at) = steps.fold(None, |parent, name| tree.along(parent, name).or(parent)) else {
            continue;
        };
        let category = &mut tree.categories[at];
        for (column, role) in roles.iter().enumerate().filter(|(at, _)| !cell(row, *at).is_empty())
        {
            let value = cell(row, column);
            let items = |marks: &[char]| -> Vec<String> {
                value
                    .split(marks)
                    .map(str::trim)
                    .filter(|it| !it.is_empty())
                    .map(Into::into)
                    .collect()
            };
            match role {
                Some(Role::Definition) if category.definition.is_empty() => {
                    category.definition = value.into()
                }
                Some(Role::Example) => category.examples.push(value.into()),
                Some(Role::Examples) if value.contains('\n') => {
                    category.examples.extend(items(&['\n']))
                }
                Some(Role::Examples) => category.examples.extend(items(&[';', '|'])),
                Some(Role::Aliases) => category.aliases = items(&[';', '|', ',', '\n']),
                Some(Role::Rule) => category.rule = value.into(),
                _ => {}
            }
        }
    }
    tree
}
