use topicary_formats::read::{Columns, Format, ReadOptions, Split, TablePreview};
use topicary_session::engine::Report;
use topicary_session::wording::counted;
use yew::prelude::*;

use super::columns::column_choice;
use crate::components::controls::{amend, checkbox};
use crate::components::select::select;
use crate::hooks::use_app;
use crate::state::{Action, Change};

const SPLITS: [(Split, &str); 6] = [
    (Split::Whole, "The whole file"),
    (Split::Heading, "Each heading's section"),
    (Split::Page, "Each page or slide"),
    (Split::Turn, "Each speaker's turn"),
    (Split::Paragraph, "Each paragraph"),
    (Split::Line, "Each line"),
];

#[derive(PartialEq, Properties)]
pub struct OptionsProps {
    pub source: usize,
    pub report: Report,
}

/// How one source is read. Changes apply together, to it or to all the files like it.
#[component]
pub fn Options(OptionsProps { source, report }: &OptionsProps) -> Html {
    let app = use_app();
    let current =
        app.work.sources.get(*source).map(|it| it.read.options.clone()).unwrap_or_default();
    let draft = use_state(|| current.clone());
    let follower = draft.setter();
    use_effect_with(current.clone(), move |current| follower.set(current.clone()));
    let for_all = use_state(|| false);
    // An archive is split as a whole, but each table in it has its own columns.
    let is_part = app.work.sources.get(*source).is_some_and(|it| it.read.path != report.path);
    let formats = || {
        [report].into_iter().chain(&report.parts).filter_map(|it| it.format.filter(|_| !is_part))
    };
    let (has_prose, has_pdf) =
        (formats().any(Format::is_prose), formats().any(|it| it == Format::Pdf));
    let is_pasted = app.work.sources.get(*source).is_some_and(|it| it.read.pasted);
    let is_open_to_doubt =
        |format: Format| format.is_archive() || Format::choices().any(|it| it == format);
    let has_format = !is_part
        && !is_pasted
        && (current.format.is_some() || report.format.is_none_or(is_open_to_doubt));
    if !has_prose && !has_format && report.tables.is_empty() {
        return Html::default();
    }

    let is_alike = |other: &Report| {
        let columns = other.tables.iter().map(|table| &table.columns);
        !is_part
            && other.tables.len() <= 1
            && other.format == report.format
            && columns.eq(report.tables.iter().map(|table| &table.columns))
    };
    let alike: Vec<bool> = app.reports.iter().map(is_alike).collect();
    let others = alike.iter().filter(|is_alike| **is_alike).count().saturating_sub(1) as u32;
    // Other files end at other rows.
    let others = if draft.columns.last_row.is_some() { 0 } else { others };
    let (options, to_all) = ((*draft).clone(), *for_all && others > 0);
    let is_changed = |at: usize| at == *source || to_all && alike.get(at) == Some(&true);
    let changed = app.work.sources.iter().enumerate().filter(|(at, _)| is_changed(*at));
    let ids: Vec<_> = changed.map(|(_, source)| source.id).collect();
    let onsubmit = app.on(move |event: SubmitEvent| {
        event.prevent_default();
        Action::Change(Change::ReadWith(ids.clone(), Box::new(options.clone())))
    });
    let table = |table: &TablePreview| {
        let key = TablePreview::key(&report.path, &table.sheet);
        let is_only = !is_part && report.tables.len() == 1;
        let set = amend(&draft, move |options, columns: Columns| {
            if is_only {
                options.columns = columns
            } else {
                options.tables.insert(key.clone(), columns);
            }
        });
        column_choice(table, draft.columns_of(&report.path, &table.sheet), set)
    };
    let splits = SPLITS.map(|(split, name)| (split, name.to_owned())).to_vec();
    // In another format it has other columns.
    let set_format = amend(&draft, |options, format| {
        *options = ReadOptions { format, split: options.split, ..ReadOptions::default() }
    });
    let toggle_keeping = amend(&draft, |options, _: Event| options.keep_everything ^= true);
    html! {
        <form class="source-options" data-unapplied={(*draft != current).then_some("")} {onsubmit}>
            if draft.format == current.format {
                { for report.tables.iter().map(table) }
            }
            <div class="source-controls">
                if has_format {
                    { select("Read as", format_choices(), &draft.format, set_format) }
                }
                if has_prose {
                    { select("One document is", splits, &draft.split, amend(&draft, |options, split| options.split = split)) }
                }
                if has_pdf {
                    { checkbox("Keep running heads and references".into(), draft.keep_everything, toggle_keeping) }
                }
                if others > 0 {
                    { checkbox(format!("Also for the {} like it", counted(others, "other file")), to_all, (move |_| for_all.set(!to_all)).into()) }
                }
                <button class={classes!("button", (*draft != current).then_some("is-primary"))}>{ "Read again" }</button>
            </div>
        </form>
    }
}

fn format_choices() -> Vec<(Option<Format>, String)> {
    let stated = Format::choices().map(|format| (Some(format), format.to_string()));
    [(None, "what it looks like".to_owned())].into_iter().chain(stated).collect()
}
