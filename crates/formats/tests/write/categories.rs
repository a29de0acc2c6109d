use topicary_core::random::Random;
use topicary_core::{Node, NodeKind};
use topicary_formats::categories::{CategoriesError, read};
use topicary_formats::write::{Format, Options};

use crate::fixture::{hierarchy, node, vaccines, written};

/// Such as `Cards; Lost < Cards = definition | example`, in the file's order.
fn listed(text: &str) -> String {
    let categories = read(text.as_bytes()).unwrap();
    let label = |id: &String| &categories.iter().find(|it| it.id == *id).unwrap().label;
    let describe = |it: &topicary_core::curation::Category| {
        let parents = it.parents.iter().map(|id| format!(" < {}", label(id)));
        let definition = (!it.definition.is_empty()).then(|| format!(" = {}", it.definition));
        let examples = it.examples.iter().map(|example| format!(" | {example}"));
        [it.label.clone()]
            .into_iter()
            .chain(parents)
            .chain(definition)
            .chain(examples)
            .collect::<String>()
    };
    categories.iter().map(describe).collect::<Vec<_>>().join("; ")
}

#[test]
fn names_nest_however_they_were_typed() {
    for text in [
        "Cards\n  Lost\n  Fees\nLoans\n",
        "\u{feff}Cards\r\n\tLost\r\n\r\n\tFees\r\nLoans",
        "- Cards\n  - Lost\n  - Fees\n- Loans\n- cards",
        "1. Cards\n1.1 Lost\n1.2 Fees\n2. Loans",
        "# Cards\nLost\nFees\n# Loans",
        "Cards > Lost\nCards > Fees\nLoans",
        "Category\nCards > Lost\nCards > Fees\nLoans",
        "Theme,Sub-theme\nCards,Lost\n,Fees\nLoans,",
        "code;label;parent\n1;Lost;Cards\n2;Fees;Cards\n3;Cards;\n4;Loans;",
    ] {
        assert_eq!(listed(text), "Cards; Lost < Cards; Fees < Cards; Loans", "{text:?}");
    }
}

#[test]
fn a_name_keeps_its_commas_numbers_and_short_colons() {
    let names = "ear, nose and throat diseases; 401 plans; Cards: lost; eye diseases";
    assert_eq!(listed(&names.replace("; ", "\n")), names);
    assert_eq!(listed(r#"["Cards", {"label": "Loans"}]"#), "Cards; Loans");
    assert_eq!(listed("Name change\nText size\n"), "Name change; Text size");
    assert_eq!(listed("A\n  Other\nB\n  Other"), "A; Other < A; B; Other < B");
}

#[test]
fn definitions_and_examples_come_along() {
    let defined = "Lost = The card is gone; Fees = Any charge at all";
    assert_eq!(listed("Lost: The card is gone\nFees – Any charge at all"), defined);
    assert_eq!(listed("Lost\tThe card is gone\nFees\tAny charge at all"), defined);
    assert_eq!(
        listed("Description,Category name\nThe card is gone,Lost\nAny charge at all,Fees"),
        defined
    );
    let shown = "Lost | I was mugged | It is gone; Fees | Why a charge";
    assert_eq!(listed("label,text\nLost,I was mugged\nFees,Why a charge\nLost,It is gone"), shown);
    assert_eq!(listed("Lost,I was mugged\nFees,Why a charge\nLost,It is gone"), shown);
    assert_eq!(listed("name,examples\nLost,I was mugged; It is gone\nFees,Why a charge"), shown);
}

const TURTLE: &str = r#"@prefix s: <http://www.w3.org/2004/02/skos/core#> . # a "comment"
PREFIX : <https://example.org/t#>
:scheme a s:ConceptScheme ; s:prefLabel "All"@en .
:lost s:prefLabel "Perdu"@fr, "Lost"@en ; s:note [ s:prefLabel "no" ; s:x ( 1 2.5 ) ] ;
    s:definition """It is "gone" for g\u00f6od."""@en ; s:broader :cards.
:cards a s:Concept; s:prefLabel 'Cards'@en ; s:notation "1"^^<https://example.org/n> ; s:narrower :lost .
"#;
const XML: &str = r#"<?xml version="1.0"?>
<rdf:RDF xmlns:skos="http://www.w3.org/2004/02/skos/core#">
  <skos:ConceptScheme rdf:about="s"><skos:prefLabel>All</skos:prefLabel></skos:ConceptScheme>
  <skos:Concept rdf:about="lost"><skos:prefLabel xml:lang="fr">Perdu</skos:prefLabel>
    <skos:prefLabel xml:lang="en">Lost</skos:prefLabel>
    <skos:definition xml:lang="en">It is &quot;gone&quot; for göod.</skos:definition>
    <skos:broader><skos:Concept rdf:about="cards"/></skos:broader></skos:Concept>
  <rdf:Description rdf:about="cards"><skos:prefLabel xml:lang="en">Cards</skos:prefLabel></rdf:Description>
</rdf:RDF>"#;

#[test]
fn skos_is_read_from_turtle_and_from_xml() {
    for text in [TURTLE, XML] {
        assert_eq!(listed(text), "Cards; Lost < Cards = It is \"gone\" for göod.");
    }
    let broken = read(TURTLE.replace("'Cards'", "'Cards").as_bytes()).unwrap_err();
    assert!(broken.to_string().contains("line 6"), "{broken}");
}

#[test]
fn an_export_to_skos_gives_back_its_categories_and_none_of_their_terms() {
    let concept = |key: &str, label, kind, parents: &[u32]| Node {
        key: key.into(),
        kind,
        ..node(label, parents, &[0])
    };
    let exported = hierarchy(vec![
        concept("theme:cards", "Cards", NodeKind::Theme, &[]),
        concept("theme:lost/stolen", "Lost/stolen", NodeKind::Theme, &[0]),
        concept("custom:loans", "Loans", NodeKind::Custom, &[]),
        concept("theme:cards/pin", "PIN", NodeKind::Term, &[0]),
        concept("custom:loans/rate", "rate", NodeKind::Term, &[2]),
        concept("late fee", "late fee", NodeKind::Term, &[0, 2]),
    ]);
    let back = |hierarchy| listed(&written(Format::Skos, &hierarchy, &Options::default()));
    assert_eq!(back(exported), "Loans; Cards; Lost/stolen < Cards");
    assert!(back(vaccines()).ends_with("Salk < polio vaccine"), "terms alone are a list");
}

#[test]
fn what_is_no_list_is_refused_with_the_reason() {
    assert_eq!(read(b" \n--\n"), Err(CategoriesError::Empty));
    let many: String = (0..2_001).map(|at| format!("name{at}\n")).collect();
    assert_eq!(read(many.as_bytes()), Err(CategoriesError::TooMany(2_001)));
    let project = br#"{"format":"topicary-edits","version":2,"edits":[]}"#;
    assert_eq!(read(project), Err(CategoriesError::NoneKept));
    assert!(read(b"PK\x03\x04").unwrap_err().to_string().contains("CSV"));
}

#[test]
fn any_damage_gives_a_refusal_or_parents_before_children() {
    let mut random = Random::new(1);
    for text in [TURTLE, XML, "name,parent\na,b\nb,c\nc,a\n", "a\n  b > c\n 1. d: e f g h"]
        .iter()
        .cycle()
        .take(2_000)
    {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..3 {
            let (to, from) = (random.below(bytes.len()), random.below(bytes.len()));
            bytes[to] = bytes[from];
        }
        let categories = read(&bytes).unwrap_or_default();
        for (at, category) in categories.iter().enumerate() {
            assert!(
                category.parents.iter().all(|id| categories[..at].iter().any(|it| it.id == *id))
            );
        }
    }
}
