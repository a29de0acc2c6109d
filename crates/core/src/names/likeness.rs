//! The encoder's view of the names that the text leaves in doubt: "Honda" is like "a manufacturer".

use super::{Names, Verdict};
use crate::meaning::{Meanings, WIDTH};
use crate::{BuildError, Entity};

/// Only the commonest names are encoded, so that the work is bounded.
const MOST_ENCODED: usize = 250;
/// A type that is further ahead than this is beyond the encoder's reach.
const BEYOND_REACH: f32 = 3.0;
/// Turns a cosine into the unit of the other evidence.
const WEIGHT: f32 = 16.0;
/// A name's likeness to a type is its mean cosine to this many of the type's nearest examples.
const NEAREST: usize = 3;

/// For each [`Entity`], kinds and examples of it.
const EXAMPLES: [&str; 4] = [
    "a man's first name, a woman's name, a surname, a politician, an athlete, Kevin, Maria Lopez, \
     Churchill",
    "a city, a town, a country, a region, a stadium, a street, Oregon, Bordeaux",
    "a company, a manufacturer, a bank, a newspaper, a broadcaster, a sports team, a government \
     agency, a political party, a university, a sports league, a legislature, Siemens, Samsung, \
     Intel, Toyota, Amazon, Panasonic, Dell, Yahoo, Verizon, UNESCO, Interpol",
    "software, a file format, a device, a computer part, a television, an abbreviation, a disease, \
     a chemical, a currency, an award, a film, a tournament, a religion, a law, a championship, \
     a job title, USB, Android, Bluetooth",
];

impl Names {
    /// Each name's type, by the text and, if there is one, by the encoder too.
    pub fn types(&self, meanings: Option<&Meanings>) -> Result<Vec<Verdict>, BuildError> {
        let mut types: Vec<_> = self.names.iter().map(|name| name.scores.verdict()).collect();
        let is_doubtful = |&at: &usize| self.names[at].scores.margin() < BEYOND_REACH;
        let doubtful: Vec<_> = (0..types.len()).filter(is_doubtful).take(MOST_ENCODED).collect();
        let Some(meanings) = meanings.filter(|_| !doubtful.is_empty()) else { return Ok(types) };

        let labels = doubtful.iter().map(|&at| self.names[at].label.as_str());
        let texts: Vec<_> =
            labels.chain(EXAMPLES.iter().flat_map(|list| list.split(", "))).collect();
        let vectors = meanings.of(&texts, &mut |_, _| {})?;
        for (&at, vector) in doubtful.iter().zip(&vectors) {
            let (mut scores, mut examples) =
                (self.names[at].scores, vectors[doubtful.len()..].iter());
            for (entity, list) in Entity::ALL.into_iter().zip(EXAMPLES) {
                scores.add(
                    entity,
                    WEIGHT * likeness(vector, examples.by_ref().take(list.split(", ").count())),
                );
            }
            types[at] = scores.verdict();
        }
        Ok(types)
    }
}

fn likeness<'a>(name: &[f32; WIDTH], examples: impl Iterator<Item = &'a [f32; WIDTH]>) -> f32 {
    let mut cosines: Vec<f32> =
        examples.map(|it| it.iter().zip(name).map(|(a, b)| a * b).sum()).collect();
    cosines.sort_by(|a, b| b.total_cmp(a));
    cosines[..NEAREST].iter().sum::<f32>() / NEAREST as f32
}
