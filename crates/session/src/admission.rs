//! Which of the files that a user adds are new to a project, and what each is called there.
//!
//! A source is its bytes, not its name: February's `export.csv` never replaces January's, and adding
//! a file or a folder again changes nothing.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// What becomes of an added file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admission {
    /// The project has it already, and stays as it is.
    Known,
    /// It joins under this path, which no other source has.
    New(String),
}

/// Decides for each of `added`. A file is its path and anything that is equal exactly where bytes
/// are, such as a digest.
///
/// Two short answers may well have the same bytes. So each known source stands for one added file
/// only, and a file in a folder is known only by a namesake in that folder.
pub fn admit<C: Eq + Hash>(known: &[(&str, C)], added: &[(&str, C)]) -> Vec<Admission> {
    let mut seen = HashSet::new();
    let mut is_known: Vec<bool> = added.iter().map(|file| !seen.insert(file)).collect();
    let mut is_claimed = vec![false; known.len()];
    for likeness in [Likeness::Path, Likeness::Name, Likeness::Bytes] {
        let mut alike = HashMap::<_, Vec<usize>>::new();
        for (at, (path, content)) in known.iter().enumerate().filter(|(at, _)| !is_claimed[*at]) {
            alike.entry((likeness.key(path), content)).or_default().push(at);
        }
        for ((path, content), is_known) in added.iter().zip(&mut is_known).filter(|it| !*it.1) {
            let Some(sources) = alike.get_mut(&(likeness.key(path), content)) else { continue };
            if let Some(at) = sources.iter().rposition(|&at| likeness.holds(known[at].0, path)) {
                is_claimed[sources.swap_remove(at)] = true;
                *is_known = true;
            }
        }
    }
    let mut names = Names::new(known, added);
    let paths = added.iter().zip(is_known).map(|(file, is_known)| (!is_known).then_some(file.0));
    paths
        .map(|new| new.map_or(Admission::Known, |path| Admission::New(names.claim(path))))
        .collect()
}

/// What a file must share with a source of the same bytes to be that source, surest first.
#[derive(Clone, Copy)]
enum Likeness {
    Path,
    Name,
    Bytes,
}

impl Likeness {
    fn key(self, path: &str) -> (&str, &str) {
        let (_, stem, ending) = parts(path);
        match self {
            Self::Path => (path, ""),
            Self::Name => (unnumbered(stem), ending),
            Self::Bytes => ("", ""),
        }
    }

    fn holds(self, known: &str, added: &str) -> bool {
        let (known, added) = (parts(known).0, parts(added).0);
        match self {
            Self::Path => true,
            // The same folder has a longer path when it comes with the one around it.
            Self::Name => {
                let inside_out = |folder| str::split_terminator(folder, '/').rev();
                !added.is_empty()
                    && inside_out(known).zip(inside_out(added)).all(|(known, added)| known == added)
            }
            Self::Bytes => added.is_empty(),
        }
    }
}

/// Hands out `export.csv`, then `export (2).csv`.
struct Names<'a> {
    /// Every path that was given or made. A made one must not take a later file's.
    used: HashSet<String>,
    /// The last number of each path that a source has.
    numbers: HashMap<&'a str, u32>,
}

impl<'a> Names<'a> {
    fn new<C>(known: &[(&'a str, C)], added: &[(&'a str, C)]) -> Self {
        Self {
            used: known.iter().chain(added).map(|file| file.0.into()).collect(),
            numbers: known.iter().map(|file| (file.0, 1)).collect(),
        }
    }

    fn claim(&mut self, path: &'a str) -> String {
        let (folder, stem, ending) = parts(path);
        let number = self.numbers.entry(path).or_default();
        loop {
            *number += 1;
            if *number == 1 {
                return path.into();
            }
            let numbered = format!("{folder}{stem} ({number}){ending}");
            if self.used.insert(numbered.clone()) {
                return numbered;
            }
        }
    }
}

/// `a/b.csv` as `a/`, `b` and `.csv`.
fn parts(path: &str) -> (&str, &str, &str) {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |at| at + 1));
    let (stem, ending) = name.split_at(name.rfind('.').filter(|&at| at > 0).unwrap_or(name.len()));
    (folder, stem, ending)
}

fn unnumbered(mut stem: &str) -> &str {
    while let Some((name, number)) = stem.strip_suffix(')').and_then(|it| it.rsplit_once(" ("))
        && number.parse::<u32>().is_ok()
    {
        stem = name;
    }
    stem
}
