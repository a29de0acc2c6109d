//! Random records and queries, with the naive way to tell what each record has.

use topicary_core::random::Random;

/// A general word, then words that mostly come with it.
const SUBJECTS: [[&str; 4]; 3] = [
    ["vaccine", "virus", "needle", "organ"],
    ["planet", "comet", "crater", "orbit"],
    ["garden", "tulip", "hedge", "organist"],
];
const FILLERS: [&str; 12] = [
    "harbour", "valley", "museum", "island", "college", "village", "desert", "bridge", "castle",
    "market", "tunnel", "forest",
];
pub const PLACES: [&str; 3] = ["Lyon", "Oslo", "Pune"];

#[derive(Clone)]
pub struct Record {
    pub title: String,
    pub text: String,
    pub date: String,
    pub place: &'static str,
}

/// A query's text, and what it means.
pub type Asked = (String, Box<dyn Fn(&Record) -> bool>);

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

pub fn collection(random: &mut Random) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    for number in 0..90 + random.below(60) {
        let subject = SUBJECTS[number % 3];
        let mut word = |words: &[&str]| match (pick(random, words), random.below(10)) {
            (word, 0) => format!("ex-{word}"),
            (word, 1) if word != "virus" => format!("{word}s"),
            (word, _) => word.into(),
        };
        let title = format!("The {}", word(&subject));
        let [general, a, b] = [&subject[..1], &subject[1..], &subject[1..]].map(&mut word);
        let [x, y, z] = [(); 3].map(|()| word(&FILLERS));
        let text =
            format!("A {general} is in the {x} with the {a}. By the {y} and the {z} is a {b}.");
        let date = match random.below(30) {
            0 => String::new(),
            1 => "2020".into(),
            _ => format!("2020-{:02}-{:02}", 1 + random.below(9), 1 + random.below(28)),
        };
        let record = Record { title, text, date, place: pick(random, &PLACES) };
        // Copies count once in a build, and each counts on the screen.
        let copied = (number > 3 && random.below(12) == 0).then(|| records[number - 3].clone());
        records.push(copied.unwrap_or(record));
    }
    records
}

/// How often a text has these words in a row inside one sentence, in the singular or the plural.
fn uses(text: &str, phrase: &str) -> usize {
    let is = |word: &str, wanted: &str| match wanted.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => word.trim_end_matches('s') == wanted.trim_end_matches('s'),
    };
    let (text, phrase) = (text.to_lowercase(), phrase.to_lowercase());
    let wanted: Vec<&str> = phrase.split([' ', '-']).collect();
    let in_sentence = |sentence: &str| {
        let words: Vec<&str> = sentence.split([' ', '-']).collect();
        let runs = words.windows(wanted.len());
        runs.filter(|run| run.iter().zip(&wanted).all(|(word, wanted)| is(word, wanted))).count()
    };
    text.split('.').map(in_sentence).sum()
}

impl Record {
    pub fn uses(&self, phrase: &str) -> usize {
        uses(&self.title, phrase) + uses(&self.text, phrase)
    }
}

pub fn query(random: &mut Random, depth: usize) -> Asked {
    let subject = pick(random, &SUBJECTS);
    let word = pick(random, &[subject[0], subject[1], subject[3], "island"]);
    let anywhere = |text: String, phrase: String| -> Asked {
        (text, Box::new(move |record| record.uses(&phrase) > 0))
    };
    match random.below(if depth == 0 { 4 } else { 8 }) {
        0 => anywhere(format!("\"{word}\""), word.into()),
        1 => anywhere(format!("{}*", &word[..4]), format!("{}*", &word[..4])),
        2 => anywhere(format!("\"the {word}\" -\"{word} by\""), format!("the {word}")),
        3 => (format!("title:{word}"), Box::new(move |record| uses(&record.title, word) > 0)),
        join => {
            let ((a, left), (b, right)) = (query(random, depth - 1), query(random, depth - 1));
            match join {
                4 => (format!("({a} AND {b})"), Box::new(move |it| left(it) && right(it))),
                5 => (format!("({a} NOT {b})"), Box::new(move |it| left(it) && !right(it))),
                _ => (format!("({a} OR {b})"), Box::new(move |it| left(it) || right(it))),
            }
        }
    }
}
