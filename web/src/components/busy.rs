use topicary_core::{Method, Stage};
use topicary_session::wording::counted;
use yew::prelude::*;

use super::controls::button;
use super::icons::logo;
use crate::hooks::use_app;
use crate::state::{Action, Status};

const STAGES: [Option<Stage>; 7] = [
    None,
    Some(Stage::Words),
    Some(Stage::Terms),
    Some(Stage::Meaning),
    Some(Stage::Grouping),
    Some(Stage::Naming),
    Some(Stage::Linking),
];

pub fn stage_name(stage: Option<Stage>) -> &'static str {
    match stage {
        None => "Reading files",
        Some(Stage::Words) => "Splitting text into words",
        Some(Stage::Terms) => "Finding terms",
        Some(Stage::Model) => "Fetching the model",
        Some(Stage::Meaning) => "Reading for meaning",
        Some(Stage::Grouping) => "Grouping by theme",
        Some(Stage::Naming) => "Naming the themes",
        Some(Stage::Sorting) => "Sorting into your categories",
        Some(Stage::Linking) => "Linking concepts",
    }
}

/// Progress by stage, and Cancel.
#[component]
pub fn Busy() -> Html {
    let app = use_app();
    let Status::Busy(current, percent) = app.status else { return Html::default() };
    let is_run = |stage: &Option<Stage>| match stage {
        Some(Stage::Meaning | Stage::Grouping | Stage::Naming) if *stage != current => {
            app.place.lens.method != Method::Terms
                && (app.work.settings.meaning || *stage != Some(Stage::Meaning))
        }
        _ => true,
    };
    // Fetching the model happens once, and is shown in the place of the stage that waits for it.
    let is_fetching = current == Some(Stage::Model);
    let shown = |stage| if is_fetching && stage == Some(Stage::Meaning) { current } else { stage };
    let stages: Vec<_> = STAGES.into_iter().map(shown).filter(is_run).collect();
    let done =
        stages.iter().position(|&stage| stage == current).unwrap_or(0) * 100 + usize::from(percent);
    let documents = app.reports.iter().map(|report| report.documents).sum();
    let subject = match documents {
        0 if app.work.sources.is_empty() => "the documents".into(),
        0 => counted(app.work.sources.len() as u32, "file"),
        _ => counted(documents, "document"),
    };
    html! {
        <div class="screen busy">
            <div class="card">
                { logo() }
                <h2>{ format!("Working through {subject}") }</h2>
                <ol class="stages">
                    for &stage in &stages {
                        <li aria-current={(stage == current).then_some("step")}>{ stage_name(stage) }</li>
                    }
                </ol>
                <progress max={(stages.len() * 100).to_string()} value={done.to_string()} aria-label="Progress" />
                <div class="choices">
                    { button("", "Cancel", app.on(|_| Action::Cancel)) }
                    if matches!(current, Some(Stage::Model | Stage::Meaning)) {
                        { button("", "Build now from words alone", app.set(|settings, _| settings.meaning = false)) }
                    }
                </div>
            </div>
        </div>
    }
}
