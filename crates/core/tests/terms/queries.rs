use topicary_core::index::search;
use topicary_core::*;

use crate::fixtures::*;

fn ranked(corpus: &Corpus, query: &str) -> Vec<usize> {
    search(corpus, query, 10)
        .unwrap()
        .hits
        .iter()
        .map(|hit| numbers(corpus, &[hit.document])[0])
        .collect()
}

fn small() -> Corpus {
    corpus([
        "The oral vaccine, a vaccine.",
        "A vaccine that is oral and cheap for every child.",
        "Quality of life in 1955.",
        "Life and quality.",
    ])
}

#[test]
fn scores_are_bm25() {
    // Two of four documents have the word; the first has it twice in 5 words; the mean is 23/4.
    let expected = 2f32.ln() * 2.0 * 2.2 / (2.0 + 1.2 * (0.25 + 0.75 * 5.0 / 5.75));
    assert!((search(&small(), "Vaccines", 10).unwrap().hits[0].score - expected).abs() < 1e-5);
}

#[test]
fn phrases_are_required_and_exclusions_hold() {
    let corpus = small();
    assert_eq!(ranked(&corpus, "oral vaccine"), [0, 1]);
    assert_eq!(ranked(&corpus, "child \"oral vaccine\""), [0]);
    assert_eq!(ranked(&corpus, "vaccine -cheap -unheard"), [0]);
    assert_eq!(ranked(&corpus, "vaccine -\"oral vaccines\""), [1]);
    assert_eq!(ranked(&corpus, "\"quality of life\""), [2]);
    assert_eq!(ranked(&corpus, "1955"), [2]);
    assert_eq!(ranked(&corpus, "-vaccine").len(), 2);
}

fn matches(corpus: &Corpus, query: &str) -> Vec<usize> {
    let mut found = numbers(corpus, &index::matching(corpus, &index::Query::parse(query).unwrap()));
    found.sort_unstable();
    found
}

#[test]
fn a_word_is_found_inside_a_compound() {
    let corpus = corpus([
        "Deaths from COVID-19 fell.",
        "The HIV-positive patients had post-COVID-19 fatigue.",
        "A box-office hit, said an e-mail.",
        "The box office sent an email about 19 patients.",
    ]);
    for (query, expected) in [
        ("covid", &[0, 1][..]),
        ("COVID-19", &[0, 1]),
        ("\"covid 19\"", &[0, 1]),
        ("patients -HIV", &[3]),
        ("\"box office\"", &[2, 3]),
        ("\"box-office hit\"", &[2]),
        ("\"e-mail\"", &[2, 3]),
        ("offic* NOT hit", &[3]),
    ] {
        assert_eq!(matches(&corpus, query), expected, "{query}");
    }
}

#[test]
fn a_term_has_the_documents_that_use_it_inside_a_compound() {
    let texts = [
        "The court froze Yukos. The box office closed.",
        "Oil from Yukos is cheap at the box office.",
        "Banks sued Yukos over a box office in town.",
        "An ex-Yukos manager made a box-office hit.",
    ];
    let corpus = corpus(texts);
    for (label, marked) in [("Yukos", "ex-Yukos"), ("box office", "box-office")] {
        let mut terms = (0..corpus.term_count()).map(TermId::at);
        let term = terms.find(|&term| corpus.term(term).label == label).unwrap();
        let documents = corpus.documents_with(term);
        assert_eq!(documents.len(), 4, "{label}");
        let last = *documents.iter().find(|&&it| numbers(&corpus, &[it]) == [3]).unwrap();
        let bytes = corpus.mentions(last, &[term]).remove(0).bytes;
        assert_eq!(&texts[3][bytes.start as usize..bytes.end as usize], marked);
    }
}

#[test]
fn quotes_and_exclusions_mean_those_words_apart_from_case_and_plurals() {
    let corpus = corpus([
        "Universal made the film about an organ.",
        "The university sells organic food and news.",
        "Organs of mice are a universal theme. Park the car.",
        "A new theme park, for a mouse at the Oscars.",
    ]);
    for (query, expected) in [
        ("\"Universal\"", &[0, 2][..]),
        ("-organ", &[1, 3]),
        ("\"theme parks\"", &[3]),
        ("\"mouse\"", &[2, 3]),
        ("\"new\"", &[3]),
        ("\"oscar\"", &[3]),
        ("\"park for\"", &[]),
        ("\"park, for\"", &[3]),
        ("univers* NOT (film OR food)", &[2]),
        ("\"them* park\" OR NOT the", &[3]),
    ] {
        assert_eq!(matches(&corpus, query), expected, "{query}");
    }
}

#[test]
fn a_query_with_no_match_says_so() {
    for query in ["zebra", "the", "\"vaccine oral\"", "vaccine -oral", "???"] {
        assert_eq!(search(&small(), query, 10), Err(BuildError::NoMatch(query.into())));
    }
}

#[test]
fn a_query_gives_its_context_and_a_hierarchy_of_its_results_alone() {
    let corpus = corpus(on_subjects(240, 1));
    let results = search(&corpus, "piston", 500).unwrap();
    let context: Vec<_> =
        results.terms.iter().map(|&term| corpus.term(term).label.as_str()).collect();
    assert_eq!(
        (context[0], context.contains(&"engine"), context.contains(&"fruit")),
        ("piston", true, false)
    );

    let built = hierarchy(
        &corpus,
        &Settings { query: "engine fruit".into(), top_documents: 100, ..settings() },
    );
    assert_eq!(built.documents().len(), 100);
    assert!(links(&built).contains(&("engine", "piston")) && built.find("planet").is_none());
}

#[test]
fn a_question_is_also_ranked_by_the_words_of_its_best_results() {
    let corpus = corpus([
        "The wing stalls as the flap drops and lift falls.",
        "A wing stalls when lift and the flap fail.",
        "A wing of the museum has old paintings.",
        "The wing has a flap that adds lift on landing.",
        "The flap adds lift.",
    ]);
    let ranked = ranked(&corpus, "why wings stall");
    assert_eq!(ranked[2..], [3, 2]);
}

#[test]
fn similar_documents_leave_out_copies_and_strangers() {
    let own = "The piston and the valve of the engine wear out, as they do and as they did \
        when we were there with you and you were here with us.";
    let corpus =
        corpus([own, own, "A piston drives the engine.", "The valve leaks.", "Figs are sweet."]);
    let all = corpus.document_ids();
    let own = *all.iter().find(|&&it| numbers(&corpus, &[it]) == [1]).unwrap();
    let similar = index::similar(&corpus, &all, own, 9, None, &mut |_, _| {}).unwrap();
    assert_eq!(Vec::from_iter(similar.iter().map(|&it| numbers(&corpus, &[it])[0])), [2, 3]);
}

#[test]
fn only_a_question_or_an_unknown_word_finds_documents_by_meaning() {
    let Some(tables) = topicary_models::tables_for_tests() else { return };
    let corpus = corpus([
        "Please refund the payment.",
        "A refund of the payment is due.",
        "The money plant needs water.",
        "The printer is jammed.",
    ]);
    let by_meaning = |query: &str| {
        let (all, ranking) =
            (corpus.document_ids(), index::Ranking::with(tables.meanings(&settings())));
        let results =
            index::search_within(&corpus, &all, query, 9, ranking, &mut |_, _| {}).ok()?;
        Some((results.matches, results.by_meaning.len()))
    };
    assert_eq!(by_meaning("can I get my money back"), Some((1, 2)));
    assert_eq!(by_meaning("reimbursement"), Some((0, 2)));
    assert_eq!(by_meaning("money"), Some((1, 0)));
    assert_eq!([by_meaning("\"reimbursement\""), by_meaning("zebra")], [None, None]);
}

#[test]
fn an_abbreviation_is_not_the_word_that_it_spells() {
    let corpus = corpus(["The U.S. sent grain.", "They sent us grain.", "The US sent oil."]);
    assert_eq!(matches(&corpus, "\"U.S.\""), [0, 2]);
}
