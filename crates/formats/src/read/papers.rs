//! Makes one document of a paper that several files hold: two databases' records, or a PDF.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use topicary_core::{Document, Field};

use super::{
    Format, Reading,
    fields::add_field,
    links::find_doi,
    words::{letters, words},
};

/// A shorter title, such as "Editorial", does not identify a paper.
const SHORTEST_TITLE: usize = 20;
/// How far into a PDF's text its own title may stand.
const FRONT_BYTES: usize = 1500;

/// A file, and a document in it.
type Place = (usize, usize);

/// Joins the records of one paper, and a PDF with its record, and says so in each file's notes.
///
/// [`collect`](super::collect) does this too: call it first only to see the notes.
pub fn join_papers(readings: &mut [Reading]) {
    let mut files: Vec<&mut Reading> = Vec::new();
    for reading in readings {
        if reading.parts.is_empty() {
            files.push(reading)
        } else {
            files.extend(&mut reading.parts)
        }
    }
    let is_whole_pdf =
        |file: &Reading| file.format == Some(Format::Pdf) && file.documents.len() == 1;
    files.retain(|file| file.is_bibliography || is_whole_pdf(file));

    files.sort_by(|a, b| a.path.cmp(&b.path));
    let (mut records, pdfs): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|it| it.is_bibliography);
    let (index, mut repeats) = join_records(&mut records);
    for pdf in pdfs {
        if let Some((file, at)) = index.record_of_pdf(&pdf.documents[0])
            && records[file].documents[at].page_starts.is_empty()
        {
            attach(&mut records[file].documents[at], pdf.documents.remove(0));
            pdf.notes.push(format!("Joined its record in {}.", records[file].path));
        }
    }
    records.iter_mut().for_each(|file| file.is_bibliography = false);
    repeats.sort();
    for group in repeats.chunk_by(|a, b| a.0 == b.0) {
        let file = &mut *records[group[0].0];
        let mut places = (0..).map(|at| (group[0].0, at));
        file.documents
            .retain(|_| places.next().is_some_and(|it| group.binary_search(&it).is_err()));
        file.notes
            .push(format!("Joined {} of its records with others of the same papers.", group.len()));
    }
}

/// Folds each record into a fuller one of the same paper. Returns those folded.
fn join_records(files: &mut [&mut Reading]) -> (Index, Vec<Place>) {
    let mut places: Vec<Place> = (files.iter().enumerate())
        .flat_map(|(file, reading)| (0..reading.documents.len()).map(move |at| (file, at)))
        .collect();
    places.sort_by_key(|&(file, at)| Reverse(files[file].documents[at].text.len()));
    let (mut index, mut repeats) = (Index::default(), Vec::new());
    for place @ (file, at) in places {
        let record = &files[file].documents[at];
        let keys = Keys::of(record);
        // A table's rows are the user's own, and all come back. A title is too weak within one file.
        let kept = index.find(&keys).filter(|kept| {
            kept.0 != file || record.row.is_none() && index.by_number(&keys).is_some()
        });
        if let Some((kept_file, kept_at)) = kept {
            let record = std::mem::take(&mut files[file].documents[at]);
            absorb(&mut files[kept_file].documents[kept_at], record);
            repeats.push(place);
        }
        index.insert(keys, kept.unwrap_or(place));
    }
    (index, repeats)
}

/// What identifies a paper. Each is empty where it is not known.
#[derive(Clone)]
struct Keys {
    doi: String,
    pmid: String,
    title: String,
    year: Option<u16>,
    details: Details,
}

/// What tells apart the papers under one DOI, in letters alone.
#[derive(Clone)]
struct Details {
    title: String,
    /// How the abstract starts.
    opening: String,
    /// The first author's names, without initials.
    author: Vec<String>,
}

/// The percentage of either text that the other has. An empty one is like any.
fn likeness(a: &str, b: &str) -> usize {
    let share = |a: &str, b: &str| {
        let pieces = a.as_bytes().chunks(6);
        let is_found = |piece: &&[u8]| memchr::memmem::find(b.as_bytes(), piece).is_some();
        (100 * pieces.clone().filter(is_found).count()).checked_div(pieces.len()).unwrap_or(100)
    };
    share(a, b).max(share(b, a))
}

impl Keys {
    fn of(document: &Document) -> Self {
        let value = |names: &[&str]| {
            let mut fields = document.fields.iter();
            let field =
                fields.find(|it| names.iter().any(|name| it.name.eq_ignore_ascii_case(name)));
            field.and_then(|field| field.values.first()).map_or("", String::as_str)
        };
        let start = |text: &str, bytes| letters(&text[..text.floor_char_boundary(bytes)]);
        Self {
            doi: find_doi(value(&["doi", "di"])).unwrap_or_default().to_lowercase(),
            pmid: value(&["pmid", "pubmed id", "pm"]).to_owned(),
            title: Some(letters(&document.title))
                .filter(|it| it.len() >= SHORTEST_TITLE)
                .unwrap_or_default(),
            year: document.date.as_ref().and_then(|date| date.get(..4)?.parse().ok()),
            details: Details {
                title: start(&document.title, 300),
                opening: start(&document.text, 100),
                author: words(value(&["authors", "author"])).filter(|it| it.len() > 1).collect(),
            },
        }
    }

    /// The abstracts of a conference, or the chapters of a book, may all have one DOI.
    fn are_two_papers(&self, other: &Self) -> bool {
        let (own, others) = (&self.details, &other.details);
        let titles = likeness(&own.title, &others.title);
        let has_abstracts = !own.opening.is_empty() && !others.opening.is_empty();
        let has_one_author = || own.author.iter().any(|name| others.author.contains(name));
        let is_one = !self.pmid.is_empty() && self.pmid == other.pmid
            || titles >= 85
            || match has_abstracts {
                true => likeness(&own.opening, &others.opening) >= 67,
                // A title may be translated.
                false => titles >= 67 || has_one_author(),
            };
        !is_one
    }

    /// Databases differ by a year where a paper came out online before print.
    fn contradict(&self, other: &Self) -> bool {
        let differ = |a: &str, b: &str| !a.is_empty() && !b.is_empty() && a != b;
        differ(&self.doi, &other.doi)
            || differ(&self.pmid, &other.pmid)
            || self.year.zip(other.year).is_some_and(|(a, b)| a.abs_diff(b) > 1)
    }
}

#[derive(Default)]
struct Index {
    by_number: FxHashMap<String, Vec<(Keys, Place)>>,
    /// By how the title starts.
    by_title: FxHashMap<String, Vec<(Keys, Place)>>,
}

impl Index {
    fn insert(&mut self, keys: Keys, place: Place) {
        /// Keeps the search linear where very many papers share a key.
        const MOST_ALIKE: usize = 500;
        let add = |index: &mut FxHashMap<String, Vec<_>>, key: &str| {
            if !key.is_empty() {
                let alike = index.entry(key.to_owned()).or_default();
                alike.extend((alike.len() < MOST_ALIKE).then(|| (keys.clone(), place)));
            }
        };
        add(&mut self.by_number, &keys.doi);
        add(&mut self.by_number, &keys.pmid);
        add(&mut self.by_title, opening(&keys.title));
    }

    fn starting_like(&self, text: &str) -> impl Iterator<Item = &(Keys, Place)> + use<'_> {
        self.by_title.get(opening(text)).into_iter().flatten()
    }

    fn by_number(&self, keys: &Keys) -> Option<Place> {
        let numbers = [&keys.doi, &keys.pmid].into_iter();
        let mut known = numbers.filter_map(|number| self.by_number.get(number)).flatten();
        known.find(|known| !known.0.are_two_papers(keys)).map(|known| known.1)
    }

    fn find(&self, keys: &Keys) -> Option<Place> {
        let is_same =
            |known: &&(Keys, Place)| known.0.title == keys.title && !known.0.contradict(keys);
        self.by_number(keys).or_else(|| Some(self.starting_like(&keys.title).find(is_same)?.1))
    }

    /// By its DOI or title, or by a title that fills whole lines at the top of its first page.
    fn record_of_pdf(&self, pdf: &Document) -> Option<Place> {
        let keys = Keys { year: None, ..Keys::of(pdf) };
        // The title that a PDF gives itself is often none.
        let by_doi = || {
            let known = self.by_number.get(&keys.doi)?;
            Some(known[0].1).filter(|&first| known.iter().all(|it| it.1 == first))
        };
        self.find(&keys).or_else(by_doi).or_else(|| {
            let front = &pdf.text[..pdf.text.floor_char_boundary(FRONT_BYTES)];
            let lines: Vec<String> =
                front.lines().map(letters).filter(|it| !it.is_empty()).collect();
            let mut runs = (0..lines.len()).flat_map(|first| {
                (first + 1..=lines.len().min(first + 3)).map(move |end| first..end)
            });
            runs.find_map(|run| {
                let title = lines[run].concat();
                Some(self.starting_like(&title).find(|known| known.0.title == title)?.1)
            })
        })
    }
}

fn opening(title: &str) -> &str {
    &title[..title.floor_char_boundary(2 * SHORTEST_TITLE)]
}

/// Fills the gaps of a record from another of the same paper.
fn absorb(kept: &mut Document, other: Document) {
    if kept.title.is_empty() {
        kept.title = other.title;
    }
    kept.date = kept.date.take().or(other.date);
    kept.url = kept.url.take().or(other.url);
    for field in other.fields {
        let known = kept.fields.iter().find(|it| it.name.eq_ignore_ascii_case(&field.name));
        let name = known.map_or(&field.name, |known| &known.name).clone();
        if known.is_none() || matches!(field.name.as_str(), "keywords" | "mesh") {
            add_field(kept, &name, field.values);
        }
    }
    add_field(kept, Field::ALSO_IN, [other.source]);
}

/// Puts the PDF's text after the record's abstract, where the record's row still finds its cell.
fn attach(record: &mut Document, mut pdf: Document) {
    if !record.text.is_empty() {
        record.text.push_str("\n\n");
    }
    let shift = record.text.len() as u32;
    record.page_starts = pdf.page_starts.iter().map(|start| start + shift).collect();
    record.text.push_str(&std::mem::take(&mut pdf.text));
    absorb(record, pdf);
}
