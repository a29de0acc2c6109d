//! Seeded mutations of the fixtures: no reader of ours may panic or give a broken document.

use topicary_core::random::Random;
use topicary_formats::read::collect;

use crate::*;

/// Bytes that mean something to one of the parsers, and characters of several bytes.
const SPLICES: [&str; 24] = [
    "\n",
    "\r",
    "\n\n",
    "\"",
    "{",
    "}",
    "[",
    "]",
    "\\",
    "<",
    ">",
    "&",
    ";",
    ",",
    "\t",
    "@",
    "$",
    "-",
    "é",
    "語",
    "🔥",
    "\x1F",
    "\x0C",
    "99999999999999999999",
];

fn mutate(seed: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    let mut below = |end: usize| (random.bits() % end as u64) as usize;
    for _ in 0..=below(6) {
        let start = below(bytes.len() + 1);
        let end = bytes.len().min(start + below(12));
        match below(8) {
            0 => bytes.truncate(start),
            1 => _ = bytes.drain(start..end),
            2 => bytes.insert(start, below(256) as u8),
            3 => _ = bytes.splice(start..start, bytes[start..end].repeat(3)),
            _ => _ = bytes.splice(start..start, SPLICES[below(SPLICES.len())].bytes()),
        }
    }
    bytes
}

/// `FUZZ_ROUNDS` asks for a longer run.
fn fuzz(path: &str, seed: &str, wrap: impl Fn(&[u8]) -> Vec<u8>) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap());
    let splits = [Split::Whole, Split::Line, Split::Paragraph, Split::Heading, Split::Page];
    let mut random = Random::new(1);
    for split in splits.into_iter().cycle().take(rounds) {
        let bytes = mutate(seed.as_bytes(), &mut random);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            check(read(path, &wrap(&bytes), &ReadOptions { split, ..ReadOptions::default() }));
        }));
        assert!(outcome.is_ok(), "{path}, {split:?}: {}", bytes.escape_ascii());
    }
}

fn check(reading: Reading) {
    assert_eq!(reading.status == Status::Skipped, reading.documents.is_empty());
    assert!(reading.status == Status::Read || !reading.notes.is_empty());
    let documents = collect([reading]);
    for (at, document) in documents.iter().enumerate() {
        assert!(!document.id.is_empty() && documents[..at].iter().all(|it| it.id != document.id));
        assert!(document.page_starts.is_sorted());
        assert!(document.page_starts.iter().all(|&it| document.text.is_char_boundary(it as usize)));
    }
}

#[test]
fn light_readers_survive_mutations() {
    let seeds = [
        ("a.md", prose::MARKDOWN),
        ("a.txt", "Clay\n\nDig it.\x0C\n\nGlaze\n\nMix it."),
        ("a.csv", tables::CLEAN),
        ("a.csv", bibliographies::SCOPUS),
        ("a.csv", "date;text\n5 März 2024 10:00;a\n1709640000;b\n01/02/24;c\n45356;d"),
        ("a.json", tables::NESTED),
        ("a.ris", bibliographies::RIS),
        ("a.txt", bibliographies::PUBMED),
        ("a.bib", bibliographies::BIBTEX),
    ];
    for (path, seed) in seeds {
        fuzz(path, seed, <[u8]>::to_vec);
    }
}

#[cfg(feature = "office")]
#[test]
fn office_readers_survive_mutations() {
    for (path, seed) in
        [("a.rtf", office::RTF), ("a.html", web_pages::PAGE), ("a.mbox", mail::MBOX)]
    {
        fuzz(path, seed, <[u8]>::to_vec);
    }
    fuzz("a.xml", bibliographies::PUBMED_XML, <[u8]>::to_vec);
    fuzz("a.docx", office::DOCX_BODY, office::docx);
}

#[cfg(feature = "pdf")]
#[test]
fn pdf_layout_survives_mutations() {
    use pdf_writer::{heading, lines, pdf};
    let page = lines(72, 760, &["Head 1"])
        + &lines(72, 700, &[r"caf\003e experi-", "ment"])
        + &lines(300, 688, &["right"])
        + &heading(600, "References")
        + &lines(72, 580, &["[1] Ng 2021."]);
    fuzz("a.pdf", &page, |content| pdf(&[String::from_utf8_lossy(content), (&page).into()]));
}
