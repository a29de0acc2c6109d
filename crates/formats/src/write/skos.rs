//! A SKOS concept scheme in Turtle. A concept's address comes from its key, so it outlasts
//! renames and rebuilds. The remainder, and new groups that nobody has accepted, are left out.

use std::io::{self, Write};

use topicary_core::{Corpus, DocId, NodeId, NodeKind, Translation};

use super::text::{one_line, quoted};
use super::{Export, tree};
use crate::categories::SKOS_CATEGORIES;

const DEFAULT_BASE: &str = "urn:topicary:";
const MACHINE_MADE: &str = "A machine chose the English label.";

/// The code of the language that nine documents in ten are in, if there is one.
pub fn main_language(corpus: &Corpus) -> Option<String> {
    let count = corpus.documents().len();
    let mut counts = std::collections::BTreeMap::<&str, usize>::new();
    for id in (0..count).map(DocId::at) {
        *counts.entry(corpus.language(id).code()).or_default() += 1;
    }
    counts.into_iter().find(|&(_, own)| own * 10 >= count * 9).map(|(code, _)| code.into())
}

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let hierarchy = export.hierarchy;
    let base = base(export.options.base_iri.as_deref().unwrap_or(DEFAULT_BASE))?;
    let scheme = format!("<{base}scheme>");
    let address = |id: NodeId| format!("<{base}concept/{}>", encoded(&hierarchy.node(id).key));
    let is_code = |code: &&str| !code.is_empty() && code.bytes().all(|b| b.is_ascii_alphabetic());
    let language = export.options.language.as_deref().filter(is_code);
    let literal =
        |text: &str| quoted(text) + &language.map(|code| format!("@{code}")).unwrap_or_default();
    let is_offered = export.is_offered();
    let is_concept =
        |id: &NodeId| hierarchy.node(*id).kind != NodeKind::Remainder && !is_offered(*id);

    writeln!(out, "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .")?;
    write!(out, "\n{scheme} a skos:ConceptScheme")?;
    property("prefLabel", [literal(export.title())], out)?;
    property("hasTopConcept", hierarchy.roots().into_iter().filter(is_concept).map(address), out)?;
    writeln!(out, " .")?;

    let children = hierarchy.children();
    for id in tree::in_order(hierarchy).filter(is_concept) {
        let node = hierarchy.node(id);
        write!(out, "\n{} a skos:Concept", address(id))?;
        property("inScheme", [scheme.clone()], out)?;
        match node.translation.as_ref().filter(|it| is_code(&it.from.as_str())) {
            Some(Translation { english, from }) => {
                let names = [quoted(&node.label) + "@" + from, quoted(english) + "@en"];
                property("prefLabel", names, out)?;
                property("editorialNote", [quoted(MACHINE_MADE) + "@en"], out)?;
            }
            None => property("prefLabel", [literal(&node.label)], out)?,
        }
        // SKOS forbids a label that is both preferred and alternative.
        let aliases = node.aliases.iter().filter(|alias| one_line(alias) != one_line(&node.label));
        property("altLabel", aliases.map(|alias| literal(alias)), out)?;
        let definition = (!node.definition.is_empty()).then(|| literal(&node.definition));
        property("definition", definition, out)?;
        let keywords = (!node.keywords.is_empty()).then(|| literal(&node.keywords.join(", ")));
        property("scopeNote", keywords, out)?;
        property("topConceptOf", node.parents.is_empty().then(|| scheme.clone()), out)?;
        property(
            "broader",
            node.parents.iter().map(|link| link.parent).filter(is_concept).map(address),
            out,
        )?;
        property(
            "narrower",
            children[id.index()].iter().copied().filter(is_concept).map(address),
            out,
        )?;
        writeln!(out, " .")?;
    }

    let kind = |id: &NodeId| hierarchy.node(*id).kind;
    let is_category = |id: &NodeId| matches!(kind(id), NodeKind::Theme | NodeKind::Custom);
    let categories: Vec<_> =
        tree::in_order(hierarchy).filter(is_concept).filter(is_category).collect();
    if categories.iter().any(|id| kind(id) == NodeKind::Theme) {
        write!(out, "\n<{base}{SKOS_CATEGORIES}> a skos:Collection")?;
        property("member", categories.into_iter().map(address), out)?;
        writeln!(out, " .")?;
    }
    Ok(())
}

fn property(
    name: &str,
    objects: impl IntoIterator<Item = String>,
    out: &mut impl Write,
) -> io::Result<()> {
    let objects: Vec<String> = objects.into_iter().collect();
    if objects.is_empty() {
        return Ok(());
    }
    write!(out, " ;\n    skos:{name} {}", objects.join(",\n        "))
}

/// Ends in a separator, so that a name can follow.
fn base(iri: &str) -> io::Result<String> {
    let scheme = iri.split_once(':').map_or("", |(scheme, _)| scheme);
    let has_scheme = scheme.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && scheme.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter));
    let is_illegal = |c: char| c.is_whitespace() || c.is_control() || "<>\"{}|^`\\".contains(c);
    if !has_scheme || iri.contains(is_illegal) {
        return Err(io::Error::other(format!(
            "“{}” cannot start an address. Give one such as https://example.org/topics/.",
            one_line(iri)
        )));
    }
    Ok(if iri.ends_with(['/', '#', ':']) { iri.into() } else { format!("{iri}/") })
}

/// Percent-encoded, with `_` for a space. No two keys give the same result.
fn encoded(key: &str) -> String {
    let encode = |byte: u8| match byte {
        b' ' => "_".into(),
        b'-' | b':' => char::from(byte).into(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    key.bytes().map::<String, _>(encode).collect()
}
