use topicary_core::{Language, Preset, Settings};
use yew::prelude::*;

use super::controls::{amend, button, checkbox, field};
use super::modal::Modal;
use super::select::bare_select;
use crate::dom;
use crate::hooks::use_app;
use crate::state::Action;

const DETAILS: [&str; 5] = ["Broadest", "Broader", "Balanced", "Finer", "Finest"];

type Draft = UseStateHandle<Settings>;

/// The settings in plain words. They apply together, and no file is read again.
#[component]
pub fn SettingsDialog() -> Html {
    let app = use_app();
    let draft: Draft = use_state(|| app.settings());
    let is_changed = *draft != app.settings();
    let onsubmit = {
        let draft = draft.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let mut settings = (*draft).clone();
            for list in [&mut settings.stop_words, &mut settings.required_terms] {
                let entries = list.iter().flat_map(|line| line.split([',', ';'])).map(str::trim);
                *list = entries.filter(|entry| !entry.is_empty()).map(String::from).collect();
            }
            app.dispatch(Action::SetSettings(settings));
            app.dispatch(Action::CloseDialog);
        }
    };
    let restore = {
        let draft = draft.clone();
        move |_| {
            let Settings { method, linking, query, .. } = (*draft).clone();
            draft.set(Settings { method, linking, query, ..Settings::default() });
        }
    };
    let set_detail = edit(&draft, |settings, value| settings.detail = value.parse().unwrap_or(0));
    let set_strictness =
        edit(&draft, |settings, value| settings.strictness = value.parse().unwrap_or(80));
    let set_stop_words = edit(&draft, |settings, value| settings.stop_words = lines(&value));
    let set_required = edit(&draft, |settings, value| settings.required_terms = lines(&value));
    let set_top =
        edit(&draft, |settings, value| settings.top_documents = value.parse().unwrap_or(0));
    let top =
        if draft.top_documents == 0 { String::new() } else { draft.top_documents.to_string() };
    let toggle_paper = amend(&draft, |settings, _| {
        settings.preset =
            if settings.preset == Preset::Paper { Preset::Standard } else { Preset::Paper };
    });
    let toggle_meaning = amend(&draft, |settings, _| settings.meaning = !settings.meaning);
    let toggle_english = amend(&draft, |settings, _| {
        settings.names_in = settings.names_in.is_none().then(|| "en".into());
    });
    let mut languages: Vec<_> =
        Language::all().map(|it| (Some(it.code().to_owned()), it.name().to_owned())).collect();
    languages.insert(0, (None, "Detect it for each document".into()));
    let set_language = amend(&draft, |settings, language| settings.language = language);
    let detail = DETAILS[(draft.detail.clamp(-2, 2) + 2) as usize];
    let strictness = format!("{}%", draft.strictness);
    let strictness_hint = format!(
        "A concept goes under another if {strictness} of its documents are the other's too."
    );
    html! {
        <Modal title="Settings">
            <form class="form" data-unapplied={is_changed.then_some("")} {onsubmit}>
                { field("Level of detail", detail, "Broader gives fewer, larger concepts. Finer gives more.", html! {
                    <input type="range" min="-2" max="2" value={draft.detail.to_string()}
                        aria-valuetext={detail} oninput={set_detail} />
                }) }
                { field("Link strictness", &strictness, &strictness_hint, html! {
                    <input type="range" min="50" max="100" step="5" value={draft.strictness.to_string()}
                        aria-valuetext={strictness.clone()} oninput={set_strictness} />
                }) }
                { field("Search results used", "", "A search's hierarchy is built from this many of its best results.", html! {
                    <input class="input" type="number" min="1" required=true value={top} oninput={set_top} />
                }) }
                { field("Stop words", "", "Words and phrases that never become concepts, one to a line.", html! {
                    <textarea class="input" rows="3" dir="auto" value={draft.stop_words.join("\n")} oninput={set_stop_words} />
                }) }
                { field("Must-have terms", "", "These become concepts if any document has them, one to a line.", html! {
                    <textarea class="input" rows="3" dir="auto" value={draft.required_terms.join("\n")} oninput={set_required} />
                }) }
                { field("Language", "", "It decides the stems and the stop words.",
                    bare_select("Language".into(), languages, &draft.language, set_language)) }
                { checkbox("Group, name and search by meaning, with a model that this site supplies once".into(), draft.meaning, toggle_meaning) }
                { checkbox("Show names in English, as a machine chooses them".into(), draft.names_in.is_some(), toggle_english) }
                { checkbox("Use only the rules that Sanderson and Lawrie published".into(), draft.preset == Preset::Paper, toggle_paper) }
                <div class="actions">
                    { button("is-quiet", "Restore defaults", restore.into()) }
                    <button class="button is-primary">{ "Apply" }</button>
                </div>
            </form>
        </Modal>
    }
}

/// A listener that changes the draft by a control's value.
fn edit(draft: &Draft, change: fn(&mut Settings, String)) -> Callback<InputEvent> {
    amend(draft, move |settings, event: InputEvent| change(settings, dom::value(&event)))
}

/// Keeps blank lines, so that the text stays as it is typed.
fn lines(text: &str) -> Vec<String> {
    text.split('\n').map(String::from).collect()
}
