use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use js_sys::Promise;
use topicary_session::{Ask, Request, Response};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use super::App;
use crate::client::Unanswered;
use crate::state::Action;

/// The answer to a question, asked again whenever it or the hierarchy changes.
///
/// The last answer stays until the next one comes, a few milliseconds later, so nothing flickers.
#[hook]
pub fn use_answer<A>(app: &App, question: A) -> Option<Rc<A::Answer>>
where
    A: Ask + Clone + PartialEq + 'static,
    A::Answer: 'static,
{
    use_answer_if(app, Some(question))
}

/// As [`use_answer`], but nothing is asked until there is a question.
#[hook]
pub fn use_answer_if<A>(app: &App, question: Option<A>) -> Option<Rc<A::Answer>>
where
    A: Ask + Clone + PartialEq + 'static,
    A::Answer: 'static,
{
    let answer = use_state(|| None);
    let revision = app.ready_revision();
    let (app, setter) = (app.clone(), answer.setter());
    use_effect_with((question, revision), move |(question, revision)| {
        let request = revision.and(question.clone()).map(Into::into);
        ask(app, request, setter, |response| Some(Rc::new(A::answer_in(response)?)))
    });
    (*answer).clone()?.downcast().ok()
}

/// Lets the menus ask first. The engine answers in turn, and they must not wait for a long list.
pub async fn after_the_menus() {
    JsFuture::from(Promise::resolve(&JsValue::NULL)).await.ok();
}

type Answer = Option<Rc<dyn Any>>;

/// Sets the answer when it comes, unless the returned function is called first.
fn ask(
    app: App,
    request: Option<Request>,
    setter: UseStateSetter<Answer>,
    unpack: fn(Response) -> Answer,
) -> impl FnOnce() + use<> {
    let is_wanted = Rc::new(Cell::new(true));
    if let Some(request) = request {
        let is_wanted = is_wanted.clone();
        yew::platform::spawn_local(async move {
            if !matches!(request, Request::MenuColumns(_)) {
                after_the_menus().await;
            }
            if !is_wanted.get() {
                return;
            }
            let outcome = app.client.ask(request).await;
            if is_wanted.get() {
                if let Err(Unanswered::Refused(reason)) = &outcome {
                    app.dispatch(Action::Toast(Some(reason.clone())));
                }
                setter.set(outcome.ok().and_then(unpack));
            }
        });
    }
    move || is_wanted.set(false)
}
