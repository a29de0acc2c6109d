//! A project file as an input: it stands for the sources inside it.

use anyhow::Context;
use topicary_core::curation::Edit;
use topicary_formats::project::{self, Project};
use topicary_session::admission::{Admission, admit};

use super::files::InputFile;
use crate::messages::say;

/// The projects' sources, then those other files that are new to them. Several projects join, under
/// the first's settings.
pub fn expand(found: Vec<InputFile>) -> anyhow::Result<(Vec<InputFile>, Option<Project>)> {
    let (mut files, mut others, mut joined) = (Vec::new(), Vec::new(), None::<Project>);
    for mut file in found {
        if !file.is_project() {
            others.push(file);
            continue;
        }
        let name = || file.source.path.clone();
        let bytes = file.bytes().with_context(name)?;
        let (mut project, contents) = project::read(&bytes).with_context(name)?;
        let sources = project.sources.drain(..).zip(contents);
        add(&mut files, sources.map(|(it, bytes)| InputFile::stored(it, bytes.into())).collect());
        match &mut joined {
            Some(first) => add_edits(&mut first.edits, project.edits),
            None => joined = Some(project),
        }
    }
    add(&mut files, others);
    Ok((files, joined))
}

/// Appends those of `added` that `edits` lacks, so that giving a list twice does not double it.
pub fn add_edits(edits: &mut Vec<Edit>, added: Vec<Edit>) {
    let mut unmatched: std::collections::VecDeque<&Edit> = edits.iter().collect();
    let is_new = |edit: &Edit| {
        let known = unmatched.iter().position(|known| *known == edit);
        known.and_then(|at| unmatched.remove(at)).is_none()
    };
    let new: Vec<Edit> = added.into_iter().filter(is_new).collect();
    edits.extend(new);
}

fn add(files: &mut Vec<InputFile>, mut added: Vec<InputFile>) {
    if files.is_empty() {
        *files = added;
        return;
    }
    // One that cannot be opened is reported when it is read.
    added.iter_mut().for_each(|file| drop(file.hold()));
    let [known, offered] = [&*files, &added].map(|files| {
        Vec::from_iter(files.iter().map(|file| (&*file.source.path, file.held.as_deref())))
    });
    let admissions = admit(&known, &offered);
    for (mut file, admission) in added.into_iter().zip(admissions) {
        let Admission::New(path) = admission else { continue };
        if path != file.source.path {
            let old = file.source.path.escape_debug();
            say(format!("{old}: the project has another file of this name. Both are kept."));
            file.source.rename(path);
        }
        files.push(file);
    }
}
