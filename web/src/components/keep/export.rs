use topicary_formats::write::{Extent, Format, Include};
use topicary_session::browser::{About, Selection};
use topicary_session::engine::Export;
use yew::prelude::*;

use super::report::QUOTES_DOCUMENTS;
use crate::client::Unanswered;
use crate::components::controls::{amend, button, checkbox, problem, radio};
use crate::components::modal::Modal;
use crate::components::query::matches_note;
use crate::components::save_figure::to_png;
use crate::components::select::select;
use crate::dom;
use crate::hooks::{App, use_answer, use_app};
use crate::keep::save_to_file;

#[derive(Clone, PartialEq)]
struct Choices {
    only_selection: bool,
    figure: Extent,
    with_text: bool,
    base_iri: String,
}

/// One file to make.
#[derive(Clone)]
pub(super) struct File {
    pub request: Export,
    /// Follows the project's name in the file's name.
    pub suffix: &'static str,
    pub as_png: bool,
}

/// Every way to take the result away.
#[component]
pub fn ExportDialog() -> Html {
    let app = use_app();
    let choices = use_state(|| Choices {
        only_selection: false,
        figure: Extent::default(),
        with_text: false,
        base_iri: String::new(),
    });
    // What the last export is doing, or why it failed.
    let outcome = use_state(|| Ok(""));
    let selected = use_answer(&app, About(app.selection())).unwrap_or_default();

    let offer = |label: &'static str, format: Format, suffix: &'static str, name: &str| {
        let file =
            File { request: request(&app, &choices, format), suffix, as_png: label == "PNG" };
        let (app, outcome) = (app.clone(), outcome.setter());
        let onclick = move |_| {
            let (app, outcome, file) = (app.clone(), outcome.clone(), file.clone());
            outcome.set(Ok("Preparing the file…"));
            yew::platform::spawn_local(async move {
                outcome
                    .set(download(&app, file).await.map(|()| "The file is with your downloads."));
            });
        };
        html! {
            <button type="button" class="button is-small" aria-label={format!("{name} as {label}")} {onclick}>{ label }</button>
        }
    };
    let row = |name: &'static str,
               hint: &'static str,
               suffix,
               formats: &[(&'static str, Format)],
               options: Html| {
        let offers = formats.iter().map(|&(label, format)| offer(label, format, suffix, name));
        export_row(name, hint, offers.collect(), options)
    };
    let limit = |name, values: &[u32], value, set: fn(&mut Extent, Option<u32>)| {
        let numbers = values.iter().map(|&value| (Some(value), value.to_string()));
        let choose = amend(&choices, move |choices, value| set(&mut choices.figure, value));
        let open =
            if choices.figure == Extent::default() { "What fits a page" } else { "Any number" };
        let all = [(None, open.into())]
            .into_iter()
            .chain(numbers)
            .chain([(Some(u32::MAX), "All".into())]);
        select(name, all.collect(), &value, choose)
    };
    let figure = html! {
        <>
            { limit("Levels", &[1, 2, 3, 4], choices.figure.levels, |figure, value| figure.levels = value) }
            { limit("Concepts under each", &[3, 5, 10, 15, 30], choices.figure.breadth, |figure, value| figure.breadth = value) }
        </>
    };
    let with_text = amend(&choices, |choices, _| choices.with_text ^= true);
    let with_text = checkbox("Include the documents' text".into(), choices.with_text, with_text);
    let lists_ids = !choices.with_text && app.summary().is_some_and(|summary| summary.untitled > 0);
    let with_text = html! {
        <>
            { with_text }
            if lists_ids {
                <p class="problem">{ "Records that have no title will be listed by their ids alone, unless you include the text." }</p>
            }
        </>
    };
    let oninput =
        amend(&choices, |choices, event: InputEvent| choices.base_iri = dom::value(&event));
    let base_iri = html! {
        <label>{ "Addresses start with" }<input class="input" placeholder="urn:topicary:" spellcheck="false" {oninput} /></label>
    };
    let scope = |label: String, only: bool| {
        radio(
            "scope",
            label,
            choices.only_selection == only,
            amend(&choices, move |choices, _| choices.only_selection = only),
        )
    };
    let is_filtered = !app.place.filter.0.is_empty();
    let selection = match &*selected {
        Some(it) => Some(format!(
            "Only “{}”{}",
            it.concept.label,
            if is_filtered { ", as filtered" } else { "" }
        )),
        None => is_filtered.then(|| "Only what the filter lets through".into()),
    };
    let is_narrowed = !app.query().is_empty() || app.place.within.is_some();
    let saving = app.clone();
    let none = Html::default;
    html! {
        <Modal title="Export" class="export">
            if is_narrowed {
                <p class="problem">{ "These files hold only the documents that this hierarchy was built from, not the whole collection." }</p>
                { matches_note(&app) }
            }
            <div class="export-head">
                <h3>{ "Records and figures" }</h3>
                if let Some(selection) = selection {
                    <div role="radiogroup" aria-label="What to export">{ scope("Everything".into(), false) }{ scope(selection, true) }</div>
                }
            </div>
            <ul>
                { row("Report", "The themes with charts, quotes and the method", "report", &[("HTML", Format::Report), ("DOCX", Format::Docx)], html! { <p class="hint">{ QUOTES_DOCUMENTS }</p> }) }
                { row("Your rows", "Your own columns, then each row's concepts", "rows", &[("XLSX", Format::Xlsx), ("CSV", Format::RowsCsv)], none()) }
                { row("Records by concept", "A row for each record under each concept", "records", &[("CSV", Format::PairsCsv)], none()) }
                { row("References", "For Zotero or EndNote, tagged with their concepts", "references", &[("RIS", Format::Ris)], none()) }
                { row("Names", "People, places and organisations by theme", "names", &[("CSV", Format::NamesCsv)], none()) }
                { row("Figure", "The largest concepts, on white", "figure", &[("SVG", Format::Svg), ("PNG", Format::Svg)], figure) }
                { row("Graph", "For Gephi, yEd or Graphviz", "graph", &[("GraphML", Format::Graphml), ("DOT", Format::Dot)], none()) }
            </ul>
            <div class="export-head"><h3>{ "The whole hierarchy" }</h3></div>
            <ul>
                { row("Concepts", "As a table or an outline", "concepts", &[("CSV", Format::Csv), ("Markdown", Format::Markdown)], none()) }
                { row("Codebook", "Each category with its definition, count and examples", "codebook", &[("CSV", Format::Codebook)], none()) }
                { row("Taxonomy", "A concept scheme in Turtle", "taxonomy", &[("SKOS", Format::Skos)], base_iri) }
                { row("Concepts with documents", "A page that a colleague opens from disk, or its data", "hierarchy", &[("HTML", Format::Html), ("JSON", Format::Json)], with_text) }
                { export_row("Project", "Your files, settings and edits, to open here again", button("is-small", "Save to file", (move |_| save_to_file(&saving)).into()), none()) }
            </ul>
            <div class="export-outcome">
                <p role="status">{ *outcome.as_ref().unwrap_or(&"") }</p>
                { problem(outcome.as_ref().err()) }
            </div>
        </Modal>
    }
}

fn export_row(name: &'static str, hint: &'static str, offers: Html, options: Html) -> Html {
    html! {
        <li>
            <div><strong>{ name }</strong><p class="hint">{ hint }</p></div>
            <div class="export-offers">{ offers }</div>
            <div class="export-options">{ options }</div>
        </li>
    }
}

fn request(app: &App, choices: &Choices, format: Format) -> Export {
    Export {
        format,
        title: Some(app.work.title()),
        include: if choices.with_text { Include::Text } else { Include::Titles },
        selection: if choices.only_selection { app.selection() } else { Selection::default() },
        extent: if format == Format::Svg { choices.figure } else { Extent::default() },
        base_iri: Some(choices.base_iri.trim().to_owned()).filter(|iri| !iri.is_empty()),
        ..Export::default()
    }
}

pub(super) async fn download(
    app: &App,
    File { request, suffix, as_png }: File,
) -> Result<(), String> {
    let (mut ending, mut media_type) = (request.format.extension(), request.format.media_type());
    let mut file = app.client.ask_for_file(request).await.map_err(Unanswered::reason)?;
    if as_png {
        file = to_png(app, &file).await?;
        (ending, media_type) = ("png", "image/png");
    }
    app.host.download(&file, &format!("{} {suffix}.{ending}", app.work.title()), media_type);
    Ok(())
}
