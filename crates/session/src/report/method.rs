//! How the result was made, and what it leaves out.

use std::collections::BTreeSet;

use topicary_core::{Counting, Method, NodeKind};
use topicary_formats::read::Status;
use topicary_formats::report::Block;

use super::{Subject, joined};
use crate::browser::Parts;
use crate::engine::CategoryList;
use crate::wording::{counted, number, percent};

const FILES_NAMED: usize = 5;

pub(super) fn sections(subject: &Subject, whole: &Parts) -> Vec<Block> {
    let paragraph = |words: String| Block::Paragraph(String::new(), words);
    let left_out = match left_out(subject, whole) {
        items if items.is_empty() => {
            paragraph("Every document that was read is counted above.".into())
        }
        items => Block::List(items),
    };
    vec![
        Block::Section("Method".into()),
        paragraph(method(subject)),
        paragraph(counting(subject, whole)),
        Block::Section("What was left out".into()),
        left_out,
    ]
}

/// A few files by their names, or many by their number.
fn named(files: Vec<String>) -> Option<String> {
    match files.len() {
        0 => None,
        1..=FILES_NAMED => Some(joined(files.into_iter())),
        count => Some(counted(count as u32, "file")),
    }
}

fn method(subject: &Subject) -> String {
    let Subject { settings, making, .. } = subject;
    let files: BTreeSet<_> =
        subject.documents().map(|it| &it.source).filter(|it| !it.is_empty()).collect();
    let read = named(files.into_iter().cloned().collect()).unwrap_or("the documents".into());
    let mut words = format!("Topicary read {read}.");
    let likeness = match making.used_model {
        true => "by their words and by their meaning, as a small language model measures it",
        false => "by the words that they use",
    };
    words += &match (&making.categories, settings.method) {
        (Some(list), _) => categories(list, making.are_listed, likeness),
        (_, Method::Overview) => {
            format!(" It grouped the documents {likeness}, and named each group automatically.")
        }
        (_, Method::Themes) => {
            format!(" It grouped their passages {likeness}, and named each group automatically.")
        }
        (_, Method::Terms) => format!(
            " It picked their most telling terms, and put one term under another if at least {}% of \
             its documents also have the other.",
            settings.strictness
        ),
    };
    words += &match making.edits {
        0 => " Nobody has corrected the result, so a name may be inexact and a document misplaced."
            .into(),
        edits => format!(" The result includes {} by its author.", counted(edits, "edit")),
    };
    words
}

fn categories(list: &CategoryList, are_listed: bool, likeness: &str) -> String {
    let mut words = match are_listed {
        true => " The categories are the author's own.",
        false => " It proposed the categories, and the author kept them.",
    }
    .to_owned();
    words += &format!(
        " In the whole collection it placed {} {likeness}",
        counted(list.guessed, "document")
    );
    words.extend(
        (list.given > 0).then(|| format!("; a person or a rule placed {}", number(list.given))),
    );
    words + &list.accuracy.map_or(".".into(), |it| format!(". Of Topicary's placings, {it}"))
}

fn counting(subject: &Subject, whole: &Parts) -> String {
    let mut words = "All counts, including those in brackets, are of documents.".to_owned();
    let is_by_passage = subject.browser.hierarchy().counting == Counting::Passages;
    words.extend(
        is_by_passage
            .then_some(" They are few, so a document counts wherever one of its passages does."),
    );
    words.extend(
        whole
            .overlap
            .then_some(" Some stand under several concepts, so shares can add up to over 100%."),
    );
    let copies = subject.making.copies;
    words.extend((copies > 0).then(|| {
        format!(" Copies and near copies are counted too: there are {}.", number(copies))
    }));
    let pinned = subject.quotes.iter().flat_map(|it| &it.quotes).filter(|it| it.is_pinned).count();
    words += " Quotes were picked automatically, to be typical and to differ from each other";
    words.extend(
        (pinned > 0)
            .then(|| format!(", apart from {} that the author chose", number(pinned as u32))),
    );
    words + ". They illustrate, and are no random sample."
}

fn left_out(subject: &Subject, whole: &Parts) -> Vec<String> {
    let Subject { browser, selection, .. } = *subject;
    let mut items = Vec::new();
    let mut note = |count: u32, of: u32, what: &str| {
        let amount =
            format!("{} ({} of {})", counted(count, "document"), percent(count, of), number(of));
        items.extend((count > 0).then(|| format!("{what}: {amount}.")));
    };
    let (all, built) = (browser.documents().len() as u32, browser.scope().len() as u32);
    let summary = browser.summary();
    let found = summary.matches.map_or(0, |matches| matches + summary.by_meaning).max(built);
    note(
        all.saturating_sub(found),
        all,
        "Outside the search or the part that the hierarchy was built from",
    );
    note(
        found - built,
        found,
        &format!("Found by the search, but not among the best {}", number(built)),
    );
    note(
        built - whole.size,
        built,
        if selection.concept.is_some() { "Outside this selection" } else { "Outside the filter" },
    );
    let rest = || whole.parts.iter().filter(|part| part.kind == NodeKind::Remainder);
    note(
        rest().map(|it| it.count).sum(),
        whole.size,
        "Under no concept, but counted in every total",
    );
    let undated = subject.documents().filter(|it| it.date.is_none()).count() as u32;
    note(
        if undated < whole.size { undated } else { 0 },
        whole.size,
        "With no date, and so not in the charts over time",
    );

    let described = subject.quotes.iter().filter(|it| whole.parts.contains(&it.concept)).count();
    let undescribed = (whole.parts.len() - rest().count() - described) as u32 + whole.more;
    items.extend(
        (undescribed > 0).then(|| {
            format!("Without a section of their own: {}.", counted(undescribed, "concept"))
        }),
    );
    for (status, what) in [(Status::Skipped, "Not read"), (Status::PartlyRead, "Read only in part")]
    {
        let files = subject.making.unread.iter().filter(|file| file.1 == status);
        let files = named(files.map(|file| file.0.clone()).collect());
        items.extend(files.map(|files| format!("{what}: {files}.")));
    }
    let stopped = &subject.settings.stop_words;
    items.extend(
        (!stopped.is_empty()).then(|| {
            format!("Words that were kept from becoming concepts: {}.", stopped.join(", "))
        }),
    );
    items
}
