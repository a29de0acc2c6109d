use proptest::prelude::*;

use super::*;

/// The rule with every bracket written, then the hints.
fn understood(text: &str) -> String {
    fn spell(rule: &Rule) -> String {
        match rule {
            Rule::Words { words, in_title } => {
                format!("{}<{words}>", if *in_title { "title" } else { "" })
            }
            Rule::Not(rule) => format!("!{}", spell(rule)),
            Rule::Chain(first, links) => links.iter().fold(spell(first), |left, (join, right)| {
                format!("({left} {} {})", if *join == Join::And { '&' } else { '|' }, spell(right))
            }),
        }
    }
    let query = Query::parse(text).unwrap();
    query.rule.iter().map(spell).chain(query.hints).collect::<Vec<_>>().join(" ")
}

#[test]
fn without_an_operator_bare_words_only_rank() {
    assert_eq!(
        understood(r#"polio "oral vaccine" -salk - anti-viral -“iron lung”"#),
        "((<oral vaccine> & !<salk>) & !<iron lung>) polio anti-viral"
    );
    assert_eq!(understood("cats and dogs (or [sic] not)?"), "cats and dogs or sic] not");
}

#[test]
fn operators_join_from_left_to_right_and_neighbours_first() {
    for (query, expected) in [
        ("printer NOT laptop", "(<printer> & !<laptop>)"),
        ("a OR b AND c", "((<a> | <b>) & <c>)"),
        ("a AND(b OR c*)AND NOT d", "((<a> & (<b> | <c*>)) & !<d>)"),
        ("heart attack OR stroke -mild", "((<heart> & <attack>) | (<stroke> & !<mild>))"),
        ("NOT a", "!<a>"),
        ("Title:(a OR \"b c\") d", "((title<a> | title<b c>) & <d>)"),
        ("-title: a", "!title<a>"),
        ("a b[ti] OR \"c\" [Title/Abstract]", "((title<a> & title<b>) | <c>)"),
    ] {
        assert_eq!(understood(query), expected);
    }
}

#[test]
fn a_malformed_query_says_where() {
    for (query, problem, character) in [
        ("é AND (b OR c", "never closed", 7),
        ("a) b", "never opened", 2),
        ("a \"b c", "quotation mark", 3),
        ("a AND", "after it", 3),
        ("a AND OR b", "after it", 3),
        ("OR b", "before it", 1),
        ("a AND ()", "empty", 7),
        ("a title:", "after it", 3),
        ("wom*n", "end a word", 4),
        ("stroke[mh]", "tags are", 7),
        ("a OR \"b\" [MeSH Terms]", "tags are", 10),
    ] {
        let message = Query::parse(query).unwrap_err().to_string();
        let place = format!("character {character},");
        assert!(message.contains(problem) && message.contains(&place), "{query}: {message}");
    }
    for opener in ["(", "title:"] {
        let message = Query::parse(&format!("{}a", opener.repeat(100_000))).unwrap_err();
        assert!(message.to_string().contains("too deeply"));
    }
}

#[test]
fn a_stored_query_is_never_refused() {
    assert_eq!(Query::lenient("\"left open").rule, Query::parse("\"left open\"").unwrap().rule);
    assert!(Query::lenient("1) polio").is_plain());
}

#[test]
fn a_term_is_added_with_all_its_names() {
    let names = Query::any_of(["gross product", "GDP"]);
    assert_eq!(
        understood(&Query::narrowed("a OR b", &names)),
        "((<a> | <b>) & (<gross product> | <GDP>))"
    );
    assert_eq!(Query::narrowed("why so -x", &names), format!("-\"x\" (why OR so) AND {names}"));
    assert_eq!(Query::narrowed("a*", "b c"), "a* AND (b OR c)");
    assert_eq!(Query::narrowed("why so", &Query::any_of(["5\" disk"])), "why so \"5  disk\"");
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(2000))]
    #[test]
    fn any_text_is_understood_whole_or_refused(
        query in "([ \"“”−*()\\[\\]xyz-]| AND | OR | NOT |title:|\\[ti\\]|é|語){0,12}",
    ) {
        prop_assert!(Query::parse(&Query::escaped(&query)).unwrap().is_plain());
        if Query::parse(&query).is_ok() {
            let letters = |text: &str| text.matches(['x', 'y', 'z']).count();
            prop_assert_eq!(letters(&understood(&query)), letters(&query));
        }
    }
}
