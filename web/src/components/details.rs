use topicary_core::curation::OFFERED;
use topicary_core::{Method, NodeKind};
use topicary_session::browser::{About, Concept, Condition, Details, Entry, Parent, TONES};
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use super::concept::{chip, chip_named, english_name, path, tone};
use super::icons::{self, icon};
use super::keep::edit_button;
use super::query::{matches_note, narrowing_buttons};
use crate::dom;
use crate::hooks::{App, use_answer, use_app};
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct DetailsProps {
    /// How many documents of the whole collection pass the filter.
    pub passing: u32,
}

/// The head of the documents pane: what the selected concept is, and why it stands where it does.
#[component]
pub fn ConceptDetails(&DetailsProps { passing }: &DetailsProps) -> Html {
    let app = use_app();
    let answer = use_answer(&app, About(app.selection())).unwrap_or_default();
    let Some(details) = &*answer else { return collection(&app, passing) };
    let Details { concept, definition, aliases, keywords, parents, .. } = details;
    // The path says all there is to say of a theme that is simply a part of another.
    let is_grouped = app.shows_kept() || app.place.lens.method == Method::Overview;
    let is_plain_part = is_grouped && concept.kind == NodeKind::Theme && parents.len() == 1;
    let kind = match concept.kind {
        NodeKind::Term => "Term",
        NodeKind::Theme if app.shows_kept() => "Category",
        NodeKind::Theme => "Theme",
        NodeKind::Custom if concept.key == OFFERED => "Waiting to be accepted",
        NodeKind::Custom if app.shows_kept() => "Your category",
        NodeKind::Custom => "Your concept",
        NodeKind::Names => "Names",
        NodeKind::Remainder => "Under no concept",
    };
    let amount = amount(concept.count, details.unfiltered);
    html! {
        <div class="details" data-tone={tone(concept)}>
            <p class="details-kind">{ kind }<span aria-live="polite">{ amount }</span></p>
            <h2 dir="auto">{ &concept.label }</h2>
            { english_name(concept) }
            if !definition.is_empty() {
                <p class="details-definition" dir="auto">{ definition }</p>
            }
            if !keywords.is_empty() {
                <p class="details-words" dir="auto">{ keywords.join(", ") }</p>
            }
            if !aliases.is_empty() {
                <p class="details-words">{ "Also " }<bdi>{ aliases.join(", ") }</bdi></p>
            }
            <div class="details-actions">
                { combine(&app, concept, true) }
                { combine(&app, concept, false) }
                if app.has_engine() {
                    { narrowing_buttons(&app, details) }
                }
                { (concept.key != OFFERED).then(|| edit_button(&app, concept.kind)) }
            </div>
            if !parents.is_empty() && !is_plain_part {
                <h3>{ if parents.len() > 1 { format!("Stands under {} concepts", parents.len()) } else { "Stands under".into() } }</h3>
                <ul class="details-links" aria-label="Parents">{ for parents.iter().map(|parent| link(&app, parent)) }</ul>
            }
            { elsewhere(&app, details) }
        </div>
    }
}

fn amount(passing: u32, all: u32) -> String {
    let documents = counted(all, "document");
    if passing == all { documents } else { format!("{} of {documents}", number(passing)) }
}

fn collection(app: &App, passing: u32) -> Html {
    let (documents, concepts) =
        app.summary().map_or((0, 0), |summary| (summary.documents, summary.concepts));
    let query = app.query();
    let amount = amount(passing, documents);
    html! {
        <div class="details" data-tone={TONES.to_string()}>
            <p class="details-kind">
                { counted(concepts, "concept") }<span>{ amount }</span>
            </p>
            <h2>{ if query.is_empty() { app.whole_name().into() } else { format!("Results for “{query}”") } }</h2>
            { matches_note(app) }
        </div>
    }
}

/// The button that keeps a concept as an "and" or a "not" while the user selects others.
fn combine(app: &App, Concept { key, label, .. }: &Concept, wanted: bool) -> Html {
    let origin = app.has_engine().then(|| Box::new(app.settings()));
    let condition = Condition::Concept { key: key.clone(), label: label.clone(), wanted, origin };
    let (path, name, hint) = match wanted {
        true => (
            icons::AND,
            "Only these",
            "Count only this concept's documents, whatever you select next",
        ),
        false => (
            icons::NOT,
            "Not these",
            "Leave this concept's documents out, whatever you select next",
        ),
    };
    html! {
        <button type="button" class="button is-small" title={hint}
            aria-pressed={dom::flag(app.place.filter.has(&condition))}
            onclick={app.on(move |_| Action::ToggleCondition(condition.clone()))}>
            { icon(path) }{ name }
        </button>
    }
}

fn link(app: &App, Parent { concept, rule, reason, evidence }: &Parent) -> Html {
    html! {
        <li>
            { chip(app, concept) }<span class="details-rule">{ format!(" by {rule}") }</span>
            <p>{ reason }{ " " }{ evidence.join(" ") }</p>
        </li>
    }
}

/// For a term inside a theme: how common it is outside, and its other entries.
fn elsewhere(app: &App, Details { everywhere, other_entries, .. }: &Details) -> Html {
    let entry = |Entry { concept, above }: &Entry| {
        chip_named(
            app,
            concept,
            &format!("in {}", above.last().map_or("the top level", String::as_str)),
            Some(path(above)),
        )
    };
    html! {
        if everywhere.is_some() || !other_entries.is_empty() {
            <h3>{ "In the whole collection" }</h3>
            <div class="chips" role="group" aria-label="Other entries">
                { everywhere.map(|count| html! { <span>{ counted(count, "document") }</span> }) }
                { for other_entries.iter().map(entry) }
            </div>
        }
    }
}
