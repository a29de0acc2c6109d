//! Seeded mutations of the fixtures: no reader of ours may panic or give a broken document.

use topicary_core::random::Random;
use topicary_formats::read::collect;

use crate::*;

/// What means something to one of the parsers, and characters of several bytes, between spaces.
const SPLICES: &str =
    "\n \r \n\n \" { } [ ] \\ < > & ; , \t @ $ - é 語 🔥 \x1F \x0C 99999999999999999999";

fn mutate(seed: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    let splices: Vec<&str> = SPLICES.split(' ').collect();
    let mut below = |end| random.below(end);
    for _ in 0..=below(6) {
        let start = below(bytes.len() + 1);
        let end = bytes.len().min(start + below(12));
        match below(8) {
            0 => bytes.truncate(start),
            1 => _ = bytes.drain(start..end),
            2 => bytes.insert(start, below(256) as u8),
            3 => _ = bytes.splice(start..start, bytes[start..end].repeat(3)),
            _ => _ = bytes.splice(start..start, splices[below(splices.len())].bytes()),
        }
    }
    bytes
}

/// `FUZZ_ROUNDS` asks for a longer run.
fn fuzz(path: &str, seed: impl AsRef<[u8]>, wrap: impl Fn(&[u8]) -> Vec<u8>) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap());
    let splits =
        [Split::Whole, Split::Line, Split::Paragraph, Split::Heading, Split::Page, Split::Turn];
    let mut random = Random::new(1);
    for split in splits.into_iter().cycle().take(rounds) {
        let bytes = mutate(seed.as_ref(), &mut random);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let columns = Columns { each_answer: split == Split::Turn, ..Columns::default() };
            check(read(path, &wrap(&bytes), &ReadOptions { split, columns, ..Default::default() }));
        }));
        assert!(outcome.is_ok(), "{path}, {split:?}: {}", bytes.escape_ascii());
    }
}

fn check(reading: Reading) {
    assert_eq!(reading.status == Status::Skipped, reading.document_count() == 0);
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
        ("a.md", &table("|No|Text|\n|-|-|", "|{n}|{text}|")),
        ("a.csv", &format!("id,1,2,3\ntext,{}", TEXTS.join(","))),
        ("a.csv", tables::CLEAN),
        ("a.csv", "Our survey\n\nWhat went well?\nKind staff, mostly\nParking"),
        ("a.csv", "date;text\n5 März 2024 10:00;a\n1709640000;b\n01/02/24;c\n45356;d"),
        ("a.json", tables::NESTED),
        ("a.json", r#"{"total":2,"result":{"a":[{"text":"One"}],"b":[{"Text":"Two"}]}}"#),
        ("a.jsonl", "{\"id\":1,\"text\":\"One\"}\n{\"id\":1,\"text\":null}"),
        ("a.ris", bibliographies::RIS),
        ("a.txt", bibliographies::PUBMED),
        ("a.bib", bibliographies::BIBTEX),
        ("a.vtt", transcripts::VTT),
        ("a.srt", transcripts::SRT),
        ("a.txt", transcripts::CHAT),
        ("a.txt", "Ann (00:03): Hi\n[0:04] Bo: Ho\nAnn  0:05\nHa"),
        ("a.ipynb", prose::NOTEBOOK),
        ("a.tex", prose::LATEX),
        ("a.json", json::RICH_TEXT),
        ("a.json", r#"{"title":{"0":"A","1":NaN},"text":{"0":"One","1":"Two"}}"#),
        ("a.json", r#"[{"author":[{"family":"Ng"}],"a":[{"b":[{"a":[{"text":"Hi"}]}]}]}]"#),
        ("a.json", r#"{"clay":["Too wet","Too dry"],"kiln":["Too hot"]}"#),
        ("a.sbv", "0:00:01.000,0:00:02.000\nHi there\n\n0:00:02.000,0:00:03.000\n>> Ho\n"),
        ("a.json", r#"{"columns":["text"],"data":[["One"],["Two"]]}"#),
    ];
    let exports = bibliographies::EXPORTS.map(|(path, text, ..)| (path, text));
    for (path, seed) in seeds.into_iter().chain(exports) {
        fuzz(path, seed, <[u8]>::to_vec);
    }
}

#[test]
fn exports_survive_mutations() {
    let tables = [
        table(surveys::TWO_ROWS, "{n},{text},Wheel,,1,2,3") + "\nTotal: 3",
        table("\"id,text\"", r#""{n},""{text}""""#),
        table("id,text", r#"{n},"{""text"":""{text}\n\n""}""#),
        table("id,text", "T-{n},\"{text}"),
        thrice("TITLE,{title}\nAUTHORS,Ng,Roy\nABSTRACT,© 2020 Us.{text} © 2020\n").join("\n"),
        format!("text\n{}", markup::MARKED.join("\n")),
    ];
    tables.into_iter().for_each(|seed| fuzz("a.csv", seed, <[u8]>::to_vec));
    for record in records::LABELLED {
        fuzz("a.txt", thrice(record).concat(), <[u8]>::to_vec);
    }
}

#[cfg(feature = "office")]
#[test]
fn packed_files_survive_mutations() {
    let files = archives::tar(&[("a.txt", "Alpha."), ("b.md", "Beta.")]);
    fuzz("a.csv.gz", archives::gzip(tables::CLEAN.as_bytes()), <[u8]>::to_vec);
    fuzz("a.tgz", files, archives::gzip);
}

#[cfg(feature = "office")]
#[test]
fn office_readers_survive_mutations() {
    let seeds = [
        ("a.rtf", office::RTF),
        ("a.html", web_pages::PAGE),
        (
            "a.xls",
            "<table><tr><th>id<th>text<tr><td rowspan=2>1<td colspan=2>Served<br>cold<tr><td>Hot</table>",
        ),
        ("a.mbox", mail::MBOX),
        ("a.eml", mail::MULTIPART),
        ("a.xml", bibliographies::PUBMED_XML),
        ("a.xml", bibliographies::ENDNOTE_XML),
        ("a.rdf", bibliographies::ZOTERO_RDF),
        ("a.nxml", records::JATS),
        ("a.xml", &format!("<feed>{}</feed>", thrice(records::FEED).concat())),
        ("a.xls", spreadsheets::WORKBOOK_2003),
        ("a.eml", &mail::MULTIPART.replace("map.png", "map.txt")),
        ("a.xml", "<a> <p>One <b>two</b> &amp; <![CDATA[three]]></p></a>"),
    ];
    for (path, seed) in seeds {
        fuzz(path, seed, <[u8]>::to_vec);
    }
}

#[cfg(feature = "office")]
#[test]
fn packages_survive_mutations_of_their_main_part() {
    use office::{DOCX, EPUB, ODT, PPTX};
    for (path, parts, main) in
        [("a.docx", DOCX, 0), ("a.odt", ODT, 0), ("a.pptx", PPTX, 1), ("a.epub", EPUB, 1)]
    {
        fuzz(path, parts[main].1, |mutated| {
            let mut parts: Vec<_> = parts.iter().map(|it| (it.0, it.1.as_bytes())).collect();
            parts[main].1 = mutated;
            zip(&parts)
        });
    }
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
