use topicary_core::curation;
use topicary_core::random::Random;
use topicary_core::{Corpus, Method, Settings, Tables};
use topicary_formats::project::{self, Project};
use topicary_formats::read::{Split, collect, read};
use topicary_formats::write::{Format, Include, Options};
use topicary_formats::{OpenError, edits, prebuilt};

use crate::fixture::{documents, vaccines, written};

/// Users have files like this one. Never change it: add another for a new version.
const VERSION_1: &[u8] = include_bytes!("version-1.topicary");

fn version_1() -> Project {
    project::read(VERSION_1).unwrap().0
}

#[test]
fn version_1_opens_with_its_settings_edits_and_documents() {
    let (project, contents) = project::read(VERSION_1).unwrap();
    assert_eq!(project.name, "Vaccines");
    let Settings { method, strictness, stop_words, .. } = &project.settings;
    assert_eq!((*method, *strictness, &*stop_words[0]), (Method::Terms, 75, "study"));
    let edits: Vec<_> = project.edits.iter().map(ToString::to_string).collect();
    let expected = [
        "Add “People” at the top level",
        "Move “Salk” under “People”",
        "Also put “Salk” under “polio”",
        "Take “polio vaccine” out of “polio”",
        "Rename “vaccine” to “Vaccines”",
        "Merge “polio vaccine” into “Vaccines”",
        "Hide “Funding” and everything under it",
    ];
    assert_eq!(edits, expected);
    assert_eq!(project.sources[1].options.split, Split::Line);
    let sources = project.sources.iter().zip(contents);
    let documents =
        collect(sources.map(|(source, bytes)| read(&source.path, bytes, &source.options)));
    let texts: Vec<_> = documents.iter().map(|document| document.text.as_str()).collect();
    assert_eq!(texts, ["First note", "Second note", "Salk made a polio vaccine"]);
}

#[test]
fn what_is_saved_opens_the_same() {
    let project = Project { name: "two\nlines".into(), ..version_1() };
    assert_eq!(Project::from_header(project.header().as_bytes()), Ok(project.clone()));
    assert_eq!(project.header().lines().count(), 1);
    let options = Options { edits: project.edits.clone(), ..Options::default() };
    let file = written(Format::Edits, &vaccines(), &options);
    assert_eq!(edits::read(file.as_bytes()), Ok(project.edits.clone()));
    // As Windows PowerShell's `>` saves it.
    let utf16: Vec<u8> =
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(edits::read(&utf16), Ok(project.edits.clone()));
    assert_eq!(edits::read(VERSION_1), Ok(project.edits));
}

#[test]
fn a_newer_version_is_refused_whatever_it_holds() {
    let newer = b"{\"format\":\"topicary-project\",\"version\":3,\"sources\":7}\n\xff";
    assert!(project::is_project(newer));
    assert_eq!(project::read(newer), Err(OpenError::Newer { what: "project", found: 3, known: 2 }));
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for length in 0..VERSION_1.len() {
        assert!(project::read(&VERSION_1[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn a_mistake_in_an_edit_is_named() {
    let reason = |edit: &str| {
        let file = format!(r#"{{"format": "topicary-edits", "version": 1, "edits": [{edit}]}}"#);
        edits::read(file.as_bytes()).unwrap_err().to_string()
    };
    assert!(
        reason(r#"{"edit": "move", "concept": "a", "to": "b"}"#).contains("unknown field `to`")
    );
    assert!(reason(r#"{"edit": "hide", "concept": "a", "brunch": true}"#).contains("brunch"));
    assert!(reason(r#"{"edit": "hide", "concept": 7}"#).contains("a label in quotes"));
    assert!(edits::read(b"{\"edits\": \"caf\xe9\"}").unwrap_err().to_string().contains("UTF-8"));
}

#[test]
fn deep_nesting_is_refused() {
    let deep = format!(
        "{{\"format\":\"topicary-edits\",\"version\":1,\"edits\":[{{\"x\":{}",
        "[".repeat(10_000)
    );
    assert!(edits::read(deep.as_bytes()).unwrap_err().to_string().contains("damaged"));
}

fn mutated(sound: &[u8], random: &mut Random) -> Vec<u8> {
    const PIECES: [&[u8]; 10] =
        [b"\"", b"\t", b"\n", b",", b"\xff", b"\0", b"0", b"99999999999999999999", b"null", b"'"];
    let mut bytes = sound.to_vec();
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len());
        let end = (start + random.below(3)).min(bytes.len());
        bytes.splice(start..end, PIECES[random.below(PIECES.len())].iter().copied());
    }
    bytes
}

#[test]
fn damaged_files_are_refused_or_give_something_usable() {
    let options =
        Options { edits: version_1().edits, include: Include::Text, ..Options::default() };
    let file = |format| written(format, &vaccines(), &options).into_bytes();
    let files =
        [VERSION_1.into(), file(Format::Edits), file(Format::Thesaurus), file(Format::Json)];
    let (random, mut opened) = (&mut Random::new(1), 0);
    let (settings, tables) = (Settings::default(), Tables::embedded());
    let collection =
        &Corpus::analyse(documents().into(), &settings, &tables, &mut |_, _| {}).unwrap();
    for bytes in files.iter().cycle().take(4000).map(|file| mutated(file, random)) {
        let edited =
            edits::read(&bytes).map(|edits| curation::apply(&vaccines(), collection, &edits));
        if let Ok((hierarchy, _)) = edited {
            assert_eq!(hierarchy.documents().len(), 5);
            opened += 1;
        }
        if let Ok((hierarchy, documents)) = prebuilt::read(&bytes) {
            assert!(hierarchy.documents().iter().all(|id| id.index() < documents.len()));
            assert_eq!(hierarchy.parents_first().len(), hierarchy.nodes.len());
        }
    }
    assert!(opened > 100, "only {opened} got past the parsers");
}

#[test]
fn a_stored_query_with_an_open_quotation_still_runs() {
    let mut project = version_1();
    project.settings.query = "\"polio vaccine".into();
    let opened = Project::from_header(project.header().as_bytes()).unwrap();
    assert_eq!(opened.settings.query, "\"polio vaccine\"");
}
