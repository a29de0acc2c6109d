//! Checking the documents one at a time.

use std::rc::Rc;

use topicary_core::curation::{Concept, Edit, How};
use topicary_session::browser::Selection;
use topicary_session::engine::{CategoryList, Coded, CodedPage, Coding, Labelled, Which};
use topicary_session::wording::counted;
use yew::prelude::*;

use super::ListProps;
use crate::components::concept::nothing;
use crate::components::controls::checkbox;
use crate::components::correcting::{FollowUp, Picker, caption, focus_picker, named, place, who};
use crate::dom;
use crate::hooks::{use_answer_if, use_app};
use crate::state::{Action, Change};

const ALTERNATIVES: u32 = 4;

#[component]
pub fn Review(ListProps { list }: &ListProps) -> Html {
    let (app, frame) = (use_app(), use_node_ref());
    let (is_sample, is_narrowed, skipped) =
        (use_state(|| false), use_state(|| false), use_state(|| 0));
    let selected = list.rows.iter().find(|row| app.place.path.last() == Some(&row.key));
    let concept = selected.filter(|_| *is_narrowed).map(|row| row.key.clone());
    let (which, start) = match *is_sample {
        true => (Which::Sample, 0),
        false => (Which::Doubtful(Selection { concept, ..Selection::default() }), *skipped),
    };
    let question = Coding { which, start, length: 1, alternatives: ALTERNATIVES };
    let page = use_answer_if(&app, list.is_kept.then_some(question));
    // An answer stays on show for a moment after the user has moved on, and takes no second word.
    let spent = use_state(|| None::<Rc<CodedPage>>);
    // The document that was decided on last, and what became of it.
    let last = use_state(|| None::<(String, String)>);
    let Some(page) = page.filter(|_| list.is_kept) else {
        return nothing(if list.is_kept {
            "Looking for documents to check…"
        } else {
            "Documents can be reviewed once there are categories."
        });
    };

    let spend = {
        let (spent, page) = (spent.clone(), page.clone());
        Callback::from(move |()| {
            let was_fresh = !is_spent(&spent, &page);
            spent.set(Some(page.clone()));
            was_fresh
        })
    };
    let decide = {
        let (spend, last) = (spend.clone(), last.setter());
        let (app, page, checked, frame) = (app.clone(), page.clone(), *is_sample, frame.clone());
        Callback::from(move |(how, concept): (How, Option<Concept>)| {
            if spend.emit(()) {
                let documents = page.documents.iter().map(|coded| coded.id.clone()).collect();
                last.set(
                    page.documents
                        .first()
                        .map(|it| (caption(it).into(), outcome(it, how, &concept))),
                );
                let edit = Edit::Assign { documents, concept, how, checked };
                // Moving others along would spoil the sample.
                app.dispatch(Action::Change(match checked {
                    true => Change::AddEdits(vec![edit], None),
                    false => Change::Correct(Box::new(edit)),
                }));
            }
            dom::focus(dom::find(&frame, ".review-card"));
        })
    };
    let mode = |label: &'static str, sample: bool| {
        let (is_sample, spend, is_chosen) =
            (is_sample.clone(), spend.clone(), *is_sample == sample);
        let onclick = move |_| {
            if *is_sample != sample {
                spend.emit(());
                is_sample.set(sample);
            }
        };
        html! { <button type="button" aria-pressed={dom::flag(is_chosen)} {onclick}>{ label }</button> }
    };
    let narrow = selected.filter(|_| !*is_sample).map(|row| {
        let (narrowed, skipped) = (is_narrowed.clone(), skipped.setter());
        let toggle = move |_| {
            narrowed.set(!*narrowed);
            skipped.set(0);
        };
        checkbox(format!("Only in “{}”", row.label), *is_narrowed, toggle.into())
    });
    let accuracy = match list.accuracy {
        Some(accuracy) => accuracy.to_string(),
        None if *is_sample => {
            "Check 50 or more, and this says how many of Topicary's guesses are right.".into()
        }
        None => String::new(),
    };
    let skip = (!*is_sample).then(|| {
        let (skipped, spend) = (skipped.clone(), spend.clone());
        Callback::from(move |_| skipped.set(*skipped + u32::from(spend.emit(()))))
    });
    let keyed = frame.clone();
    html! {
        <div ref={frame} class="review" aria-busy={dom::flag(is_spent(&spent, &page))} onkeydown={move |event| press(&keyed, &event)}>
            <div class="review-bar">
                <div class="segmented" role="group" aria-label="Order">{ mode("Most doubtful", false) }{ mode("Random sample", true) }</div>
                { narrow }
                <span class="hint">{ format!("{} to check", counted(page.total.saturating_sub(page.start), "document")) }</span>
            </div>
            <p class="review-accuracy" role="status">{ accuracy }</p>
            if let Some(coded) = page.documents.first() {
                <Card list={list.clone()} coded={coded.clone()} {decide} {skip} />
            } else {
                { nothing("No guess is left to check here.") }
            }
            if let Some((text, outcome)) = last.as_ref().filter(|_| !app.history.can_redo()) {
                <p class="review-last hint">
                    <bdi>{ text }</bdi><strong dir="auto">{ outcome }</strong>
                    <button type="button" class="link" onclick={app.undo()}>{ "Take it back" }</button>
                </p>
            }
            <FollowUp />
        </div>
    }
}

fn outcome(coded: &Coded, how: How, concept: &Option<Concept>) -> String {
    match (how, concept) {
        (How::Confirm, _) => format!("Stays in {}", place(coded)),
        (_, Some(concept)) => format!("Moved to {}", concept.label),
        (_, None) => "Put in no category".into(),
    }
}

fn is_spent(spent: &Option<Rc<CodedPage>>, page: &Rc<CodedPage>) -> bool {
    spent.as_ref().is_some_and(|spent| Rc::ptr_eq(spent, page))
}

/// A letter or digit presses the button that shows it.
fn press(frame: &NodeRef, event: &KeyboardEvent) {
    let key = event.key().to_lowercase();
    if dom::is_typing(event)
        || !dom::is_plain(event)
        || event.repeat()
        || !key.chars().all(char::is_alphanumeric)
    {
        return;
    }
    if key == "m" {
        focus_picker(frame, event);
    } else if let Some(button) = dom::find(frame, &format!("[aria-keyshortcuts='{key}']")) {
        event.prevent_default();
        dom::click(&button);
    }
}

fn with_parent(Labelled { label, above, .. }: &Labelled) -> String {
    if above.is_empty() { label.clone() } else { format!("{above} › {label}") }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    list: Rc<CategoryList>,
    coded: Coded,
    decide: Callback<(How, Option<Concept>)>,
    skip: Option<Callback<MouseEvent>>,
}

#[component]
fn Card(CardProps { list, coded, decide, skip }: &CardProps) -> Html {
    let (app, card) = (use_app(), use_node_ref());
    let shown = card.clone();
    use_effect_with((), move |()| {
        // Arrow keys that are passing through the tabs must be able to go on.
        let card = shown.cast();
        let focused = card.as_ref().and_then(dom::focused_beside);
        if !focused.is_some_and(|it| it.matches("[role=tab]:focus-visible").unwrap_or(false)) {
            dom::focus(card);
        }
    });
    let choice = |key: String, class: &'static str, label: Html, onclick: Callback<MouseEvent>| {
        html! {
            <button type="button" class={classes!("button", class)} aria-keyshortcuts={key.clone()} {onclick}>
                <kbd aria-hidden="true">{ key.to_uppercase() }</kbd>{ label }
            </button>
        }
    };
    let put = |concept: Option<Concept>| decide.reform(move |_| (How::Only, concept.clone()));
    let option = |it: &Labelled| {
        let is_shared = list.rows.iter().filter(|row| row.label == it.label).count() > 1;
        let title = (!it.definition.is_empty()).then(|| it.definition.clone());
        html! { <bdi {title}>{ if is_shared { with_parent(it) } else { it.label.clone() } }</bdi> }
    };
    let now: Vec<String> = coded.categories.iter().map(with_parent).collect();
    let now = if now.is_empty() { place(coded) } else { now.join("; ") };
    let definition = coded.categories.first().map(|it| &it.definition).filter(|it| !it.is_empty());
    let others = (1..).zip(&coded.alternatives);
    let id = coded.id.clone();
    let read = move |_| {
        app.dispatch(Action::CloseDialog);
        app.dispatch(Action::OpenDocument(id.clone(), None));
    };
    html! {
        <>
            <article ref={card} class="review-card" tabindex="0" aria-label="Document" aria-live="polite">
                if !coded.title.is_empty() {
                    <h3 dir="auto">{ &coded.title }</h3>
                }
                <p class="review-text" dir="auto">{ &coded.text }</p>
                <p class="review-place">
                    <span>{ "Now: " }<strong><bdi>{ now }</bdi></strong></span>
                    <span class="hint">{ who(coded) }</span>
                    <button type="button" class="link" onclick={read}>{ "Open in the reader" }</button>
                    { definition.map(|words| html! { <span class="review-definition" dir="auto">{ words }</span> }) }
                </p>
            </article>
            <div class="review-choices" role="group" aria-label="Where it belongs">
                { choice("y".into(), "is-primary", "That is right".into(), decide.reform(|_| (How::Confirm, None))) }
                { for others.map(|(digit, it)| choice(digit.to_string(), "", option(it), put(Some(named(it))))) }
                { (!coded.categories.is_empty()).then(|| choice("0".into(), "", "No category".into(), put(None))) }
                <Picker id="review" label="Another category (M)" list={list.clone()} onchoose={decide.reform(|concept| (How::Only, concept))} />
                { skip.clone().map(|skip| choice("s".into(), "is-quiet", "Skip".into(), skip)) }
            </div>
        </>
    }
}
