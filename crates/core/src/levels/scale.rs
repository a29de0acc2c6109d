//! How the top menu and those below it are made. docs/overview.md says how the numbers were chosen.

use super::search::Aims;
use super::sorter::Sorting;

pub(super) struct Scale {
    pub aims: Aims,
    /// A theme has at least this many texts of the sample.
    pub least: usize,
    /// How many neighbourhoods stand for the group, how many of those propose headings, and whether
    /// they reach their neighbours' neighbours.
    pub neighbourhoods: usize,
    pub voters: usize,
    pub is_wide: bool,
    /// How many of the texts' own phrases are judged, and how many names are searched among.
    pub phrases: usize,
    pub searched: usize,
    /// A name that is true of more than this share of the group tells nothing apart.
    pub most_true: f32,
    /// Whether such a name's synonyms are barred with it: "Movies", where all is about film.
    pub bars_synonyms: bool,
    /// How much of the group's mean is taken from each vector, to bring out their differences.
    pub centring: f32,
    /// How much a name gains by telling a neighbourhood from the rest of the group.
    pub contrast: f32,
    /// Whether a text turns its item's direction only as far as the name fits it. At the top every
    /// text needs an item, and those that fit none would otherwise take over a small one.
    pub holds_to_names: bool,
    pub sorting: Sorting,
}

impl Scale {
    /// For the top menu of a sample of so many texts.
    pub fn top(texts: usize, detail: i8) -> Self {
        let least = least(texts, detail).min(5);
        let most = (20.0 * libm::powf(1.5, detail.into())) as usize;
        let fewest = if texts >= 200 { (5 + detail) as usize } else { 2 };
        let price = 0.012 * libm::powf(0.5, detail.into());
        Self {
            aims: Aims {
                length: fewest..=most,
                price: price.max(0.4 * least as f32 / texts as f32),
                findability: 0.5,
                cohesion: 0.15,
                unnamed: 0.0,
            },
            least,
            neighbourhoods: 700,
            voters: 200,
            is_wide: texts >= 100,
            phrases: 300,
            searched: 250,
            most_true: 0.65,
            bars_synonyms: true,
            centring: 0.0,
            contrast: 0.15,
            holds_to_names: true,
            sorting: Sorting { fellows: 1.2, votes: 0.6, plainness: 0.75, unnamed: f32::MIN },
        }
    }

    /// For the menu of a theme that has `own` of the sample's texts.
    pub fn inner(own: usize, texts: usize, detail: i8) -> Self {
        let (least, cohesion) = (least(texts, detail), 2.0);
        let price = 0.05 * libm::powf(0.7, detail.into());
        Self {
            aims: Aims {
                length: 1..=20,
                price: price.max(0.6 * cohesion * least as f32 / own as f32),
                findability: 0.3,
                cohesion,
                unnamed: 0.2,
            },
            least,
            neighbourhoods: 250,
            voters: (own / 8).min(32),
            is_wide: own >= 150,
            phrases: 120,
            searched: 100,
            most_true: 0.95,
            bars_synonyms: false,
            centring: 0.8,
            contrast: 2.0,
            holds_to_names: false,
            sorting: Sorting { fellows: 2.0, votes: 2.0, plainness: 0.0, unnamed: 0.05 },
        }
    }

    /// The same, but with this many items where there are that many names.
    pub fn with_length(self, length: usize) -> Self {
        Self { aims: Aims { length: length..=length, ..self.aims }, ..self }
    }
}

fn least(texts: usize, detail: i8) -> usize {
    let usual = ((texts as f32).sqrt() / 4.0).min(10.0) * libm::powf(0.75, detail.into());
    (usual as usize).max(3)
}
