//! Signs that one text is really many records, which no reader can tell apart for sure.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Format, dates,
    labelled::is_remark,
    prose::Prose,
    table::{count_words, has_known_word, is_title_name},
    text::{LONGEST_MEAN, are_short_lines},
    turns::{split_speaker, time_in},
    words::includes,
};

/// What the text looks like, and what to do about it.
pub(super) fn sign_of_records(prose: &Prose, format: Format) -> Option<String> {
    let text = &prose.document.text;
    let head = &text[..text.floor_char_boundary(1 << 16)];
    match format {
        Format::Text => (labelled_lines(head, text))
            .or_else(|| toml_tables(head, text))
            .or_else(|| citations(head))
            .or_else(|| stamps(head))
            .or_else(|| list(head, text)),
        Format::Markdown | Format::Html | Format::Docx | Format::Odt | Format::Rtf => {
            (labelled_paragraphs(head, prose))
                .or_else(|| short_paragraphs(head, prose))
                .or_else(|| short_sections(prose))
        }
        _ => None,
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

/// The name of a field that starts line after line, and how often it does.
fn repeated_label<'a>(head: &'a str, text: &str) -> Option<(&'a str, usize)> {
    let mut counts = FxHashMap::<&str, usize>::default();
    head.lines().filter_map(label_of).for_each(|label| *counts.entry(label).or_default() += 1);
    let is_field = |&(label, count): &(&str, usize)| {
        count >= if includes("PMID DOI", label) { 2 } else { 3 }
            && has_known_word(label)
            && !is_remark(label)
    };
    let fields = counts.into_iter().filter(is_field);
    let (label, _) = fields.max_by_key(|&(label, count)| (is_title_name(label), count, label))?;
    Some((label, text.lines().filter(|line| label_of(line) == Some(label)).count()))
}

fn labelled_lines(head: &str, text: &str) -> Option<String> {
    let (label, count) = repeated_label(head, text)?;
    let or =
        if is_title_name(label) { ", or choose the format “labelled records”" } else { "" };
    Some(format!(
        "looks like {count} records, each with its “{label}:”. Export them as RIS, CSV or in PubMed \
         format{or}"
    ))
}

/// A manual repeats labels too, but amid much else.
fn labelled_paragraphs(head: &str, prose: &Prose) -> Option<String> {
    let text = &prose.document.text;
    let (label, count) = repeated_label(head, text)?;
    let remedy = if prose.headings.len() + 1 >= count {
        "Split it at headings"
    } else {
        "Save it as plain text, or export the records as RIS or CSV"
    };
    (count * 8 > filled_lines(text).count())
        .then(|| format!("looks like {count} records, each with its “{label}:”. {remedy}"))
}

/// Mostly sentences, with no heading, speaker or long paragraph among them.
fn short_paragraphs(head: &str, prose: &Prose) -> Option<String> {
    const MANY: usize = 30;
    let paragraphs = || head.split("\n\n");
    let all = paragraphs().count();
    let is_list = prose.headings.is_empty()
        && all >= MANY
        && head.len() <= LONGEST_MEAN * all
        && paragraphs().all(|it| it.len() <= 3 * LONGEST_MEAN)
        && paragraphs().filter(|it| count_words(it) > 2).count() * 3 > all * 2
        && paragraphs().filter_map(split_speaker).count() * 4 < all;
    is_list.then(|| {
        let count = prose.document.text.split("\n\n").count();
        format!("has {count} short paragraphs. If each is an answer, split it at paragraphs")
    })
}

/// As on a page of reviews: heading after heading, each over a paragraph or three.
fn short_sections(Prose { headings, document, .. }: &Prose) -> Option<String> {
    const MANY: usize = 15;
    let is_short = |pair: &[Range<usize>]| {
        let paragraphs = document.text[pair[0].end..pair[1].start].split("\n\n");
        (1..=3).contains(&paragraphs.filter(|it| !it.is_empty()).count())
    };
    let count = headings.len() + usize::from(headings.first()?.start > 0);
    (count >= MANY && headings.windows(2).all(is_short))
        .then(|| format!("has {count} short sections. If each is a record, split it at headings"))
}

fn toml_tables(head: &str, text: &str) -> Option<String> {
    let opening = head.lines().find(|line| line.starts_with("[[") && line.ends_with("]]"))?;
    let count = text.lines().filter(|line| *line == opening).count();
    (count > 2).then(|| format!("looks like {count} records in TOML. Export them as JSON or CSV"))
}

fn label_of(line: &str) -> Option<&str> {
    let (label, value) = line.trim_start_matches("- ").split_once(':')?;
    let is_label =
        label.len() <= 20 && label.starts_with(|it: char| it.is_alphabetic() || it == '{');
    (is_label && label.split(' ').count() <= 2 && value.starts_with([' ', '\t'])).then_some(label)
}

fn citations(head: &str) -> Option<String> {
    let paragraphs = || head.split("\n\n").filter(|it| !it.trim().is_empty());
    let cited = paragraphs().filter(|it| it.contains("PMID: ")).count();
    (cited > 1 && cited * 3 > paragraphs().count() * 2)
        .then(|| "is a list of citations. Export them in PubMed format".into())
}

/// As in a chat or a log.
fn stamps(head: &str) -> Option<String> {
    let is_stamped = |line: &&str| {
        let first = line.split([' ', '\t']).next().unwrap_or_default();
        first.trim_start_matches('[').starts_with(|it: char| it.is_ascii_digit())
            && (time_in(first).is_some() || first.len() >= 8 && dates::parse(first, None).is_some())
    };
    let stamped = head.lines().filter(is_stamped).count();
    (stamped > 2 && stamped * 3 > filled_lines(head).count())
        .then(|| "has a time before each entry. Split it at turns, lines or paragraphs".into())
}

/// Short lines, or more long ones than an article has paragraphs, with no blank one between them.
fn list(head: &str, text: &str) -> Option<String> {
    /// A folder may hold thousands of texts, and few have this many lines.
    const MANY_SHORT: usize = 15;
    const MANY_LONG: usize = 60;
    let has_over = |count: usize| filled_lines(text).nth(count).is_some();
    let are_long = || head.len() > LONGEST_MEAN * head.lines().count();
    let is_list = has_over(MANY_SHORT)
        && !head.contains("\n\n")
        && (are_short_lines(head) || has_over(MANY_LONG) && are_long())
        && filled_lines(text).take(100).all(|line| !line.starts_with(['>', '|', ' ']));
    is_list.then(|| {
        let count = filled_lines(text).count();
        format!("has {count} lines. If each is an answer or a record, split it at lines")
    })
}
