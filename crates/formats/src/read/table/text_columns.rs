//! Which columns are a record's text, and which others the user should hear of.

use super::{
    ITEM_SEPARATOR,
    chooser::Chooser,
    names,
    profile::{Nature, Profile, wordiest},
};
use crate::read::{
    markup::plain,
    words::{has_digit, includes, letters},
};

/// Names that mean the whole text, beside which other prose is only about it.
const WHOLE: &str = "text fulltext body content abstract abstractnote ab";
/// Names that mean so where there is a title.
const UNDER_A_TITLE: &str = "contents reviewtext description review message selftext post summary \
    texte texto testo tekst inhalt beschreibung descripción contenido текст 内容 正文 本文 النص";
const ABSTRACTS: &str = "abstract abstractnote ab n2 text fulltext summary description";

impl<'a> Chooser<'a> {
    pub fn text(&self, title: Option<usize>, is_bibliography: bool) -> Vec<usize> {
        if is_bibliography {
            return self.abstracts();
        }
        let open: Vec<Profile> = self.free().filter(|&it| self.is_open(it)).collect();
        let fullest = open.iter().map(|it| it.measures().count).max().unwrap_or(0);
        let covers = |it: Profile| it.measures().count * 2 >= fullest;
        let longest = open.iter().map(|it| it.words()).fold(0.0, f64::max);
        let serves = |it: Profile| {
            let says_little = it.words() < 2.0 || it.measures().distinct < fullest.min(2);
            let keeps_up = it.words() * 2.0 > longest || self.names[it.1] == "text";
            it.has_words()
                && covers(it)
                && !says_little
                && (it.has_sentences() || it.is_varied() && keeps_up)
        };
        let leads =
            |it: Profile| serves(it) && open.iter().all(|other| other.volume() <= it.volume());
        let is_survey = self.is_survey();
        let is_titled = title.is_some() && !is_survey;
        let is_whole =
            |it: Profile| self.is_called(it.1, WHOLE) && (!is_survey || self.names[it.1] == "text");
        let is_body = |it: Profile| is_titled && it.has_sentences();
        let named = self
            .nested(&[WHOLE, UNDER_A_TITLE].join(" "), |it| {
                serves(it) && (is_whole(it) || is_body(it))
            })
            .or_else(|| self.nested(names::TEXT, |it| is_body(it) && leads(it)));
        match named {
            Some(column) => self.with_stand_ins(column, &open),
            None if open.is_empty() => self.without_prose(title.is_some()),
            None => self.without_copies(self.without_asides(open), title),
        }
    }

    /// Some kinds of record have their text in a column of their own, and leave the usual one blank.
    fn with_stand_ins(&self, column: usize, open: &[Profile]) -> Vec<usize> {
        let stands_in = |it: &&Profile| {
            let rows = self.table.reaching(it.1).filter(|row| !row.value(it.1).is_empty());
            rows.filter(|row| row.value(column).is_empty()).count() * 2 > it.measures().count
        };
        [column].into_iter().chain(open.iter().filter(stands_in).map(|it| it.1)).collect()
    }

    /// Beside what people say, a company's reply is an aside. So is a long name or an address.
    fn without_asides(&self, mut columns: Vec<Profile<'a>>) -> Vec<Profile<'a>> {
        let is_aside = |it: &Profile| {
            let is_reply = names::has_word(&self.table.columns[it.1], "reply");
            (is_reply || it.measures().capitalised > 0.75) && !self.is_question(*it)
        };
        if !columns.iter().all(is_aside) {
            columns.retain(|it| !is_aside(it));
        }
        columns
    }

    /// The columns of sentences that have no role, and say nothing that `used` ones do.
    pub fn unread(&self, used: &[usize]) -> Vec<Profile<'a>> {
        let is_long = |it: Profile| it.has_sentences() && it.words() >= 8.0 && !self.is_about(it);
        let is_new = |it: &Profile| !used.iter().take(20).any(|&used| self.repeats(it.1, used));
        let is_prose = |&it: &Profile<'a>| self.is_open(it) || is_long(it) && !self.is_closed(it);
        self.free().filter(is_prose).filter(is_new).collect()
    }

    /// Whether people answered questions in it. One long name among a ticket's is no question.
    pub fn is_survey(&self) -> bool {
        let open = || self.free().filter(|&it| self.is_question(it) && self.is_open(it));
        open().nth(1).is_some() || open().any(|it| self.header_of(it).any(names::asks))
    }

    /// Whether people answered in it in their own words.
    pub fn is_open(&self, it: Profile) -> bool {
        let measures = it.measures();
        !self.is_closed(it)
            && match it.nature() {
                Nature::Prose => !self.is_about(it),
                // No scale has so many steps.
                Nature::Stock => {
                    self.is_question(it) && measures.distinct > 12 && !measures.is_combined
                }
                Nature::Brief => {
                    let is_names = measures.words > 1.5 && measures.capitalised > 0.9;
                    self.header_of(it).any(names::invites_words)
                        && it.is_varied()
                        && !is_names
                        && !names::is_about_a_record(&self.table.columns[it.1])
                }
                Nature::NoWords => false,
            }
    }

    fn header_of(&self, it: Profile) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        let column = it.1;
        let cells = self.table.header.iter().map(move |row| row.cell(column));
        [&*self.table.columns[column]].into_iter().chain(cells)
    }

    fn is_question(&self, it: Profile) -> bool {
        self.header_of(it).any(names::is_question)
    }

    /// Whether it is a tick box, which holds its own label.
    fn is_closed(&self, it: Profile) -> bool {
        let is_label =
            |value: &str| self.table.columns[it.1].trim_end_matches(']').ends_with(value);
        it.measures().distinct == 1 && it.values().next().is_some_and(is_label)
    }

    /// Whether it has names, addresses or references, by its name and by its words.
    fn is_about(&self, it: Profile) -> bool {
        // "Email feedback" is no address, and nor are sentences under "Email".
        let are_remarks = || {
            let last_word = names::words(&self.table.columns[it.1]).next_back();
            let is_named = last_word.is_some_and(|it| includes(names::TEXT, &it));
            it.nature() == Nature::Prose
                && it.measures().capitalised < 0.5
                && (is_named || it.mostly(|it| it.ends_with(['.', '!', '?'])))
        };
        self.is_named_as_about(it)
            && (if it.words() < 8.0 { !are_remarks() } else { it.measures().capitalised > 0.3 }
                || it.mostly(|it| it.ends_with(ITEM_SEPARATOR) || it.matches(';').count() > 2))
    }

    fn is_named_as_about(&self, it: Profile) -> bool {
        self.is_called(it.1, names::LISTS)
            || self.is_called(it.1, names::NOT_PROSE)
            || !self.is_question(it) && names::is_about_a_record(&self.table.columns[it.1])
    }

    fn abstracts(&self) -> Vec<usize> {
        let says_abstract =
            |it: &Profile| self.names[it.1].contains("abstract") && it.has_sentences();
        let is_prose = |&it: &Profile| {
            it.nature() == Nature::Prose
                && it.measures().capitalised < 0.4
                && !self.is_named_as_about(it)
        };
        let prose: Vec<usize> = self.free().filter(is_prose).map(|it| it.1).collect();
        // "Abstract" may only say whether there is one.
        let serves = |it: Profile| it.has_words() && (it.words() >= 2.0 || prose.is_empty());
        let named = (self.named("abstract abstractnote ab", serves))
            .or_else(|| self.free().find(says_abstract).map(|it| it.1))
            .or_else(|| self.nested(ABSTRACTS, serves));
        named.map_or(prose, |it| vec![it])
    }

    /// Where nothing reads as prose: answers that repeat, or short ones.
    fn without_prose(&self, has_title: bool) -> Vec<usize> {
        let candidates = || {
            self.free().filter(|&it| it.has_words() && !self.is_closed(it) && !self.is_about(it))
        };
        let shortest = if has_title { 6.0 } else { 0.0 };
        let stock =
            || candidates().filter(|it| it.nature() == Nature::Stock && it.words() > shortest);
        let most = stock().map(|it| it.measures().distinct).max().unwrap_or(0);
        let repeated: Vec<usize> = stock()
            .filter(|it| most > 1 && it.measures().distinct * 2 > most)
            .map(|it| it.1)
            .collect();
        if !repeated.is_empty() {
            return repeated;
        }
        let is_code = |it: &str| !it.contains(' ') && has_digit(it);
        let invited = || candidates().find(|&it| self.header_of(it).any(names::invites_words));
        let found = (self.nested(names::TEXT, Profile::has_words))
            .or_else(|| self.named(names::TEXT, |it| it.words() > 5.0))
            .or_else(|| self.position("text"))
            .or_else(|| invited().map(|it| it.1))
            .or_else(|| wordiest(candidates().filter(|it| !has_title && !it.mostly(is_code))));
        found.into_iter().collect()
    }

    /// Exports often give a text twice: as HTML and plain, or whole and as an excerpt.
    fn without_copies(&self, mut columns: Vec<Profile>, title: Option<usize>) -> Vec<usize> {
        columns.sort_by(|a, b| b.volume().total_cmp(&a.volume()));
        let mut kept: Vec<usize> = Vec::new();
        for Profile(_, column) in columns {
            let mut others = title.iter().chain(kept.iter().take(20));
            if !others.any(|&other| self.repeats(column, other)) {
                kept.push(column);
            }
        }
        kept.sort_unstable();
        kept
    }

    /// Whether its cells are only what the `other` column has too, by the first rows.
    fn repeats(&self, column: usize, other: usize) -> bool {
        let opening = |cell: &str, bytes| letters(&plain(&cell[..cell.floor_char_boundary(bytes)]));
        let rows =
            self.table.reaching(column).take(500).filter(|row| !row.value(column).is_empty());
        let (mut alike, mut all) = (0, 0);
        for row in rows.take(10) {
            let (own, others) = (opening(row.cell(column), 2000), opening(row.cell(other), 2000));
            let start = &own[..own.floor_char_boundary(40)];
            alike += usize::from(own.len() <= 2 * others.len() && others.contains(start));
            all += 1;
            if all - alike > 2 {
                return false;
            }
        }
        alike * 4 > all * 3
    }
}

/// Whether a bibliography's columns are these: authors and an abstract.
pub(super) fn names_papers(chooser: &Chooser) -> bool {
    let is_abstract = |name: &String| includes("abstract abstractnote ab", name);
    chooser.table.columns.iter().any(|name| names::is_authors_name(name))
        && chooser.names.iter().any(is_abstract)
}
