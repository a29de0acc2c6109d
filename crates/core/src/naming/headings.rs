//! General subject headings, which can name a theme whose texts never use them.
//!
//! A line of `tables/headings.txt` is a heading and, after a colon, those that are narrower.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) static HEADINGS: LazyLock<Headings> =
    LazyLock::new(|| Headings::parse(include_str!("../../tables/headings.txt")));

/// What a build encodes for the general headings. Vectors that are worked out beforehand spare it that.
pub fn heading_texts() -> Vec<String> {
    HEADINGS.labels.iter().map(|label| label.to_lowercase()).collect()
}

#[derive(Default)]
pub(crate) struct Headings {
    pub labels: Vec<&'static str>,
    /// By heading: all that are broader, however far up.
    pub broader: Vec<Vec<u32>>,
    /// By heading: whether any is narrower.
    pub is_broad: Vec<bool>,
    by_key: FxHashMap<String, u32>,
}

impl Headings {
    fn parse(table: &'static str) -> Self {
        let (mut headings, mut links) = (Self::default(), Vec::new());
        for line in table.lines() {
            let mut own = line.split([':', ',']).map(|label| headings.add(label.trim()));
            let broad = own.next().unwrap_or_default();
            links.extend(own.map(|narrow| (narrow, broad)));
        }
        let mut parents = vec![Vec::new(); headings.labels.len()];
        headings.is_broad = vec![false; parents.len()];
        links.iter().for_each(|&(_, broad)| headings.is_broad[broad as usize] = true);
        links.into_iter().for_each(|(narrow, broad)| parents[narrow as usize].push(broad));
        headings.broader = parents.clone();
        for broader in &mut headings.broader {
            let mut next = 0;
            while let Some(&above) = broader.get(next) {
                let new: Vec<u32> = parents[above as usize]
                    .iter()
                    .copied()
                    .filter(|it| !broader.contains(it))
                    .collect();
                broader.extend(new);
                next += 1;
            }
        }
        headings
    }

    fn add(&mut self, label: &'static str) -> u32 {
        let next = self.labels.len() as u32;
        let heading = *self.by_key.entry(singular(label)).or_insert(next);
        self.labels.extend((heading == next).then_some(label));
        heading
    }

    /// The heading that a phrase spells, in either number and any letter case.
    pub fn find(&self, phrase: &str) -> Option<u32> {
        self.by_key.get(&singular(phrase)).copied()
    }
}

/// What a phrase has in common with its other number and letter case.
pub(crate) fn singular(phrase: &str) -> String {
    let lower = phrase.to_lowercase();
    match lower.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        // "Movie" and "movies" meet at "movy".
        None => lower
            .strip_suffix("ie")
            .map_or_else(|| lower.trim_end_matches('s').into(), |it| format!("{it}y")),
    }
}
