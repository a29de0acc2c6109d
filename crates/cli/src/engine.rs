//! The engine as the command runs it: with every table at hand, and no limit but memory.

use std::mem::ManuallyDrop;

use topicary_core::{Stage, Tables, parallel};
use topicary_formats::write::one_line;
use topicary_models::Folder;
use topicary_session::browser::Summary;
use topicary_session::engine::Build;
use topicary_session::{Engine, Limits};

use crate::input::Inputs;
use crate::messages::{say, status};

/// An engine that has read the inputs. Freeing its many strings would only delay the process's end.
pub fn with(inputs: &Inputs, model: Option<&Folder>) -> anyhow::Result<ManuallyDrop<Engine>> {
    let (readings, tables) = parallel::join(|| inputs.read(), || tables(model));
    let mut engine = ManuallyDrop::new(Engine::new(tables, Limits::NONE));
    readings.give_to(&mut engine)?;
    Ok(engine)
}

/// Builds, with progress, any notice and the edits that do not apply on standard error.
pub fn build(engine: &mut Engine, asked: Build) -> anyhow::Result<Summary> {
    let mut edits = asked.edits.clone();
    let built = engine.build(asked, &mut show_progress);
    status("");
    let summary = built?;
    if let Some(results) = summary.results() {
        let way_on = if summary.is_cut() { " Add --top all to use every one." } else { "" };
        say(format!("{results}{way_on}"));
    }
    summary.settled.iter().for_each(|settled| settled.apply_to(&mut edits));
    summary.notice.iter().for_each(say);
    for skipped in &summary.skipped {
        let (number, edit, reason) = (skipped.edit + 1, &edits[skipped.edit], &skipped.reason);
        say(one_line(&format!("Edit {number} does not apply: {edit}. {reason}")));
    }
    Ok(summary)
}

pub fn show_progress(stage: Stage, done: f32) {
    status(&format!("{stage:?} {:.0}%", done * 100.0));
}

/// Everything that the page fetches on demand.
fn tables(model: Option<&Folder>) -> Tables {
    let mut tables = Tables::embedded();
    tables.set_word_breaks(Box::new(topicary_word_breaks::word_ends));
    crate::models::offer(&mut tables, model.cloned());
    tables
}
