use topicary_formats::read::Split;
use yew::prelude::*;

use super::controls::radio;
use super::modal::Modal;
use crate::dom;
use crate::hooks::use_app;
use crate::source::Source;
use crate::state::Action;

const SPLITS: [(Split, &str); 3] = [
    (Split::Whole, "One document"),
    (Split::Line, "A document on each line"),
    (Split::Paragraph, "A document after each blank line"),
];

#[component]
pub fn Paste() -> Html {
    let app = use_app();
    let (text, chosen) = (use_state(String::new), use_state(|| None));
    let split = chosen.unwrap_or_else(|| Split::for_pasted(&text));
    let onsubmit = {
        let text = text.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let is_free =
                |name: &String| app.work.sources.iter().all(|source| source.read.path != *name);
            let name = (1..).map(|number| format!("Pasted text {number}")).find(is_free);
            app.dispatch(Action::AddSources(vec![Source::pasted(
                name.unwrap_or_default(),
                &text,
                split,
            )]));
            app.dispatch(Action::CloseDialog);
        }
    };
    let is_blank = text.trim().is_empty();
    let choice = |(value, name): (Split, &'static str)| {
        let setter = chosen.setter();
        radio("split", name.into(), value == split, (move |_| setter.set(Some(value))).into())
    };
    html! {
        <Modal title="Paste text">
            <form class="form" data-unapplied={(!is_blank).then_some("")} {onsubmit}>
                <textarea class="input" rows="10" dir="auto" aria-label="Text" autofocus=true
                    placeholder="An article, a chapter, a column of survey answers…"
                    oninput={move |event: InputEvent| text.set(dom::value(&event))} />
                <fieldset class="field"><legend>{ "Read it as" }</legend>{ for SPLITS.map(choice) }</fieldset>
                <div class="actions">
                    <button class="button is-primary" disabled={is_blank}>{ "Add text" }</button>
                </div>
            </form>
        </Modal>
    }
}
