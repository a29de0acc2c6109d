//! A project file as an input: it stands for the sources inside it.

use anyhow::Context;
use topicary_formats::project::{self, Project};

use super::files::InputFile;

/// Puts each project's sources in its place. Several projects join, under the first's settings.
pub fn expand(found: Vec<InputFile>) -> anyhow::Result<(Vec<InputFile>, Option<Project>)> {
    let (mut files, mut joined) = (Vec::new(), None::<Project>);
    for mut file in found {
        if !file.is_project() {
            files.push(file);
            continue;
        }
        let bytes = file.bytes().with_context(|| file.name.clone())?;
        let (mut project, contents) = project::read(&bytes).with_context(|| file.name.clone())?;
        let sources = project.sources.drain(..).zip(contents);
        files.extend(sources.map(|(source, bytes)| InputFile::stored(source, bytes.into())));
        match &mut joined {
            Some(first) => first.edits.append(&mut project.edits),
            None => joined = Some(project),
        }
    }
    Ok((files, joined))
}
