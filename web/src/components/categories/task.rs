//! Something that the user has asked of the engine, which may take a while or be refused.

use topicary_core::Stage;
use topicary_core::curation::Edit;
use topicary_session::Ask;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::client::Unanswered;
use crate::components::busy::stage_name;
use crate::components::controls::{button, problem};
use crate::hooks::{App, use_app};
use crate::state::{Action, Change};

#[derive(Clone, Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    Working(Option<(Stage, u8)>),
    Refused(String),
}

#[derive(Clone, PartialEq)]
pub struct Task {
    app: App,
    phase: UseStateHandle<Phase>,
}

#[hook]
pub fn use_task() -> Task {
    let task = Task { app: use_app(), phase: use_state_eq(Phase::default) };
    // A refusal is about the work as it was.
    let phase = task.phase.clone();
    use_effect_with(task.app.revision, move |_| {
        if matches!(*phase, Phase::Refused(_)) {
            phase.set(Phase::Idle);
        }
    });
    task
}

impl Task {
    pub fn ask<A: Ask + 'static>(&self, request: A, then: impl FnOnce(A::Answer) + 'static) {
        let phase = self.phase.setter();
        let on_progress = Callback::from(move |progress| phase.set(Phase::Working(Some(progress))));
        let (asked, phase) =
            (self.app.client.ask_with(request, None, on_progress), self.phase.setter());
        phase.set(Phase::Working(None));
        spawn_local(async move {
            phase.set(match asked.await.map(then) {
                Ok(()) | Err(Unanswered::Stopped) => Phase::Idle,
                Err(Unanswered::Refused(reason)) => Phase::Refused(reason),
            });
        });
    }

    /// Adds the edit to the list if it applies, and then calls `done` with it.
    pub fn edit(&self, edit: Edit, done: impl FnOnce(&Edit) + 'static) {
        let (app, turn) = (self.app.clone(), self.app.turn);
        self.ask(self.app.proposal(edit), move |edit| {
            if app.turn == turn {
                app.dispatch(Action::Change(Change::AddEdits(vec![edit.clone()], None)));
                done(&edit);
            }
        });
    }

    /// A listener that makes the edit that `make` gives.
    pub fn on<E: 'static>(&self, make: impl Fn(E) -> Option<Edit> + 'static) -> Callback<E> {
        let task = self.clone();
        Callback::from(move |event| {
            make(event).into_iter().for_each(|edit| task.edit(edit, |_| ()))
        })
    }

    pub fn is_working(&self) -> bool {
        matches!(*self.phase, Phase::Working(_))
    }

    /// How far it is, or why it was refused.
    pub fn progress(&self) -> Html {
        match &*self.phase {
            Phase::Idle => Html::default(),
            Phase::Refused(reason) => problem(Some(reason)),
            Phase::Working(progress) => html! {
                <div class="task">
                    <span class="hint">{ progress.map_or("Working", |(stage, _)| stage_name(Some(stage))) }</span>
                    <progress max="100" value={progress.map(|(_, percent)| percent.to_string())} aria-label="Progress" />
                    // Only a new engine stops the work of a busy one.
                    { button("is-small", "Cancel", self.app.on(|_| Action::Retry)) }
                </div>
            },
        }
    }
}
