//! The query syntax: words, `"quoted phrases"`, and `-` before either to exclude it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// It raises a document's rank.
    Wanted,
    /// A document must have it.
    Required,
    /// A document must not have it.
    Excluded,
}

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// Splits a query into its parts. Any text is a query: an open quotation ends with it.
pub(super) fn parse(query: &str) -> Vec<(Need, &str)> {
    let mut parts = Vec::new();
    let mut rest = query.trim_start();
    while !rest.is_empty() {
        let unsigned = rest.strip_prefix(['-', '−']);
        let body = unsigned.unwrap_or(rest);
        let (need, part, after) = match body.strip_prefix(QUOTES) {
            Some(quoted) => {
                let (phrase, after) = quoted.split_once(QUOTES).unwrap_or((quoted, ""));
                (Need::Required, phrase, after)
            }
            None => {
                let end = body
                    .find(|c: char| c.is_whitespace() || QUOTES.contains(&c))
                    .unwrap_or(body.len());
                (Need::Wanted, &body[..end], &body[end..])
            }
        };
        if part.contains(char::is_alphanumeric) {
            parts.push((if unsigned.is_some() { Need::Excluded } else { need }, part));
        }
        rest = after.trim_start();
    }
    parts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Need::*;
    use super::*;

    #[test]
    fn words_phrases_and_exclusions() {
        let parts = parse(r#"polio "oral vaccine" -salk - anti-viral -“iron lung” "left open"#);
        let expected = [
            (Wanted, "polio"),
            (Required, "oral vaccine"),
            (Excluded, "salk"),
            (Wanted, "anti-viral"),
            (Excluded, "iron lung"),
            (Required, "left open"),
        ];
        assert_eq!(parts, expected);
    }

    #[test]
    fn brackets_do_not_nest() {
        let query = format!("{}polio{}", "(".repeat(10_000), ")".repeat(10_000));
        assert_eq!(parse(&query), [(Wanted, &*query)]);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded(500))]
        #[test]
        fn no_letter_of_any_query_is_lost(query in "([ \"“”−a-c-]|\\PC){0,30}") {
            let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
            let parsed: String = parse(&query).into_iter().map(|(_, part)| letters(part)).collect();
            prop_assert_eq!(parsed, letters(&query));
        }
    }
}
