use std::sync::Arc;

use topicary_core::random::Random;
use topicary_core::{Corpus, Document, Linking, Method, Settings, Tables, build, in_corpus_order};

/// A topic, a subtopic and its terms.
const SUBJECTS: [&str; 6] = [
    "medicine vaccine polio measles antibody booster",
    "medicine diabetes insulin glucose pancreas obesity",
    "astronomy planet orbit crater asteroid comet",
    "astronomy galaxy quasar nebula redshift supernova",
    "music orchestra violin conductor cello oboe",
    "music opera soprano libretto aria tenor",
];

/// Every field of every concept, a line each. The subjects overlap, so that close calls abound.
pub fn of_every_method() -> String {
    let mut random = Random::new(7);
    let mut paragraph = |subject: usize| {
        let words: Vec<&str> = SUBJECTS[subject].split(' ').collect();
        let stray = SUBJECTS[random.below(6)].split(' ').nth(random.below(6)).unwrap();
        let [one, other] = [(); 2].map(|()| words[2 + random.below(4)]);
        format!(
            "In {}, the {one} of a {} was like the {other} and the {stray}.",
            words[0], words[1]
        )
    };
    let document = |at: usize| {
        Document::new(at.to_string(), "", [paragraph(at % 6), paragraph(at % 6)].join("\n\n"))
    };
    let mut documents: Vec<Document> = (0..120).map(document).collect();
    in_corpus_order(&mut documents);

    let (tables, usual) = (Tables::embedded(), Settings::default());
    let corpus = Corpus::analyse(Arc::new(documents), &usual, &tables, &mut |_, _| ()).unwrap();
    let themes =
        [Linking::Words, Linking::Counts, Linking::Em].map(|linking| (Method::Themes, linking, ""));
    let others = [(Method::Overview, ""), (Method::Terms, ""), (Method::Terms, "polio comet")];
    let mut lines = String::new();
    for (method, linking, query) in
        others.map(|(method, query)| (method, usual.linking, query)).into_iter().chain(themes)
    {
        let settings = Settings { method, linking, query: query.into(), ..usual.clone() };
        let hierarchy = build(&corpus, &settings, &tables, &mut |_, _| ()).unwrap();
        lines.extend(
            hierarchy.nodes.iter().map(|node| format!("{method:?} {linking:?} {node:?}\n")),
        );
    }
    lines
}
