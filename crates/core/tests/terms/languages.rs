use topicary_core::*;

use crate::fixtures::*;

fn french() -> Vec<String> {
    fill(
        [
            "Il est dans la {} avec nous.",
            "Elle ne parle pas de la {}, mais de vous.",
            "Ce qui est sur la {} est pour eux.",
        ],
        &["banque de France", "voiture"],
    )
}

fn german() -> Vec<String> {
    fill(
        [
            "Wir haben die {} nicht mit ihm gesehen.",
            "Das ist auch für die {} und nicht für uns.",
            "Sie war bei der {}, aber er nicht.",
        ],
        &["Regierung", "Regierungen"],
    )
}

#[test]
fn each_document_is_read_in_its_own_language() {
    let russian = fill(
        ["Он был в {} и не только.", "Это не для {}, а для нас.", "Мы уже у {}, но она нет."],
        &["библиотеке", "библиотеки"],
    );
    let arabic =
        fill(["كان في {} مع من هو هنا", "هذا من {} وفي ذلك", "هو عن {} وهو لا"], &["المكتبة"]);
    let english = in_sentences(&["the war", "the die"]);
    let corpus = corpus([french(), german(), russian, arabic, english].concat());
    let mut codes: Vec<_> = corpus
        .document_ids()
        .into_iter()
        .map(|id| (numbers(&corpus, &[id]), corpus.language(id).code()))
        .collect();
    codes.sort();
    let expected = [["fr"; 6].as_slice(), &["de"; 6], &["ru"; 6], &["ar"; 3], &["en"; 8]].concat();
    assert_eq!(codes.into_iter().map(|(_, code)| code).collect::<Vec<_>>(), expected);
    assert_terms(
        &corpus,
        &["banque de France", "voiture", "Regierung", "библиотеке", "المكتبة"],
        &["dans", "nicht", "только", "وفي", "banque de", "gesehen"],
    );
    // "War" is a stop word in German.
    assert_eq!(corpus.documents_with(term(&corpus, "war")).len(), 4);
    assert_eq!(corpus.documents_with(term(&corpus, "Regierung")).len(), 6);
}

#[test]
fn a_language_can_be_chosen() {
    let chosen = Settings { language: Some("Dutch".into()), ..settings() };
    assert_eq!(analyse(documents(french()), &chosen).unwrap().language(DocId(0)).code(), "nl");
}

#[test]
fn composed_and_decomposed_accents_are_one_word() {
    let corpus = corpus(in_sentences(&["a café", "my café", "a cafe\u{301}"]));
    assert_eq!(corpus.documents_with(term(&corpus, "café")).len(), 12);
}

#[test]
fn unspaced_text_is_cut_by_the_given_word_breaks() {
    let texts =
        documents(["我们研究了一神经网络。", "他们喜欢了一神经网络。", "这里需要了一神经网络。"]);
    assert!(needs_word_breaks(&texts) && !needs_word_breaks(&documents(french())));
    let mut tables = Tables::default();
    tables.insert(Table::English, &include_bytes!("../../tables/english.tsv")[..]).unwrap();
    tables.set_word_breaks(Box::new(|run| (6..=run.len()).step_by(6).collect()));
    let corpus = Corpus::analyse(texts.into(), &settings(), &tables, &mut |_, _| {}).unwrap();
    assert_eq!((labels(&corpus), corpus.language(DocId(0)).code()), (vec!["神经网络"], "zh"));
}
