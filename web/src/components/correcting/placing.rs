use topicary_core::curation::{Concept, How, Placer};
use topicary_session::engine::{Coding, Labelled, ListCategories, Which};
use yew::prelude::*;

use super::{Picker, correction, named, who};
use crate::components::controls::button;
use crate::components::icons::{self, icon};
use crate::hooks::{use_answer, use_app};

#[derive(PartialEq, Properties)]
pub struct PlacingProps {
    pub id: String,
    /// Hears that a picker is done with the focus.
    pub onpicked: Callback<()>,
}

/// The categories of the document in the reader, and the ways to change them.
#[component]
pub fn Placing(PlacingProps { id, onpicked }: &PlacingProps) -> Html {
    let app = use_app();
    let list = use_answer(&app, ListCategories);
    let page = use_answer(
        &app,
        Coding { which: Which::These(vec![id.clone()]), start: 0, length: 1, alternatives: 0 },
    );
    let (Some(list), Some(coded)) = (list, page.as_ref().and_then(|page| page.documents.first()))
    else {
        return Html::default();
    };
    let put = |how: How| {
        let (id, onpicked) = (coded.id.clone(), onpicked.clone());
        app.on(move |concept: Option<Concept>| {
            onpicked.emit(());
            correction(vec![id.clone()], how, concept)
        })
    };
    let category = |category: &Labelled| {
        let concept = named(category);
        html! {
            <button type="button" class="chip" aria-label={format!("Take it out of {}", category.label)} title="Take it out"
                onclick={put(How::Not).reform(move |_| Some(concept.clone()))}>
                <bdi>{ &category.label }</bdi>{ icon(icons::CLOSE) }
            </button>
        }
    };
    html! {
        <div class="placing" role="group" aria-label="Its categories">
            <div class="chips" data-tone="0">
                { for coded.categories.iter().map(category) }
                if coded.categories.is_empty() {
                    <span>{ "In no category" }</span>
                }
                <span class="hint" role="status">{ who(coded) }</span>
            </div>
            <div class="correcting-tools">
                <Picker id="placing-move" label="Move to… (M)" list={list.clone()} none="No category" onchoose={put(How::Only)} />
                <Picker id="placing-add" label="Also put in…" {list} onchoose={put(How::Also)} />
                if coded.by != Placer::Person {
                    { button("", "Confirm", put(How::Confirm).reform(|_| None)) }
                }
            </div>
        </div>
    }
}
