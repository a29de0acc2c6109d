use crate::fixtures::*;

fn concepts(texts: Vec<String>) -> Vec<String> {
    hierarchy(&corpus(texts), &settings()).nodes.into_iter().map(|node| node.label).collect()
}

#[test]
fn boilerplate_changes_no_concept() {
    let plain = on_subjects(120, 1);
    let dressed = plain.iter().enumerate().map(|(number, text)| {
        let signature = if number % 4 == 1 && number < 16 {
            "\n\n-- \nThe Lighthouse Choir, where every trumpet counts"
        } else {
            ""
        };
        format!(
            "Rationale: {text}\n\nCopyright © {} Walrus Press. All rights reserved.{signature}",
            1900 + number
        )
    });
    let [mut expected, mut found] = [concepts(plain.clone()), concepts(dressed.collect())];
    expected.sort();
    found.sort();
    assert_eq!(found, expected);
}

#[test]
fn a_quotation_counts_once_but_is_listed() {
    let mut texts = on_subjects(400, 1);
    for text in texts.iter_mut().step_by(4).take(4) {
        *text = format!("> My zebra has had the measles.\n\n{text}");
    }
    let corpus = corpus(&texts);
    assert_terms(&corpus, &[], &["zebra"]);
    assert!(numbers(&corpus, corpus.documents_with(term(&corpus, "measles"))).contains(&0));
}

#[test]
fn copies_count_once_and_stay_listed() {
    let mut texts = on_subjects(120, 1);
    let story = on_subjects(12, 2).into_iter().step_by(4).collect::<Vec<_>>().join(" ")
        + " A polio vaccine for the zebra.";
    texts.extend([
        story.clone(),
        story.to_uppercase(),
        story.clone() + " Updated at noon.",
        story.clone() + " Corrected later.",
    ]);
    let corpus = corpus(texts);
    assert_eq!(corpus.distinct(&corpus.document_ids()).len(), 121);
    let built = hierarchy(&corpus, &settings());
    let polio = built.node(built.find("polio vaccine").unwrap());
    assert_eq!((polio.documents.len(), polio.parents[0].of), (14, 11));
    assert_eq!(built.find("zebra"), None);
}

#[test]
fn tickets_made_of_stock_sentences_keep_their_subjects() {
    let (faults, wishes) = (
        ["The printer is stuck.", "My router is down.", "The laptop is hot.", "A monitor is dark."],
        ["Refund the invoice.", "Send a courier.", "Ring my mobile.", "Swap the cable."],
    );
    let texts = faults.iter().flat_map(|fault| {
        wishes.map(|wish| format!("Greetings from the helpdesk. {fault} {wish}"))
    });
    assert_terms(&corpus(texts), &["printer", "router", "invoice"], &["helpdesk"]);
}
