use std::cell::Cell;
use std::rc::Rc;

use topicary_session::Ask;
use yew::prelude::*;

use super::App;
use crate::state::Status;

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
    let revision =
        app.shown.as_ref().filter(|_| app.status == Status::Ready).map(|shown| shown.revision);
    let (client, setter) = (app.client.clone(), answer.setter());
    use_effect_with((question, revision), move |(question, revision)| {
        let is_wanted = Rc::new(Cell::new(true));
        if let (Some(question), Some(_)) = (question, revision) {
            let (asked, is_wanted) = (client.ask(question.clone()), is_wanted.clone());
            yew::platform::spawn_local(async move {
                let outcome = asked.await;
                if is_wanted.get() {
                    setter.set(outcome.ok().map(Rc::new));
                }
            });
        }
        move || is_wanted.set(false)
    });
    (*answer).clone()
}
