//! Decides which spellings are names, and weighs the evidence for each type.

use super::census::{Census, Spelling};
use super::cues::{Cue, is_company_ending};
use super::words::{Word, Words};
use crate::Entity::{self, Organisation, Other, Person, Place};
use crate::parallel;
use crate::tables::Gazetteer;
use crate::text::{Text, Token};

/// The support for each [`Entity`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scores(pub [f32; 4]);

/// A name's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The likeliest.
    pub entity: Entity,
    /// Whether it is clearly ahead, and so fit to be stated where nobody asked for it.
    pub is_sure: bool,
}

impl Scores {
    pub fn verdict(&self) -> Verdict {
        Verdict { entity: self.best(), is_sure: self.margin() >= 1.0 }
    }

    pub fn add(&mut self, entity: Entity, weight: f32) {
        self.0[entity as usize] += weight;
    }

    pub fn best(&self) -> Entity {
        let greater = |a: &Entity, b: &Entity| self.0[*a as usize].total_cmp(&self.0[*b as usize]);
        Entity::ALL.into_iter().max_by(greater).unwrap_or(Other)
    }

    /// How far the best is ahead of the next.
    pub fn margin(&self) -> f32 {
        let mut scores = self.0;
        scores.sort_by(f32::total_cmp);
        scores[3] - scores[2]
    }
}

/// All that is known of a collection's spellings.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub text: &'a Text,
    pub words: &'a Words<'a>,
    pub census: &'a Census,
    pub gazetteer: &'a Gazetteer,
}

impl<'a> Evidence<'a> {
    pub fn tokens(&self, spelling: usize) -> &'a [Token] {
        &self.text.words.tokens[self.census.spellings[spelling].example.clone()]
    }

    pub fn key(&self, tokens: &[Token]) -> String {
        let mut key = String::new();
        self.words.key(tokens, &mut key);
        key
    }

    /// The spelling with these words.
    pub fn find(&self, tokens: &[Token]) -> Option<usize> {
        self.census.by_key.get(&self.key(tokens)).map(|&id| id as usize)
    }

    /// Each spelling's scores, or none if it is no name.
    pub fn weigh_all(&self) -> Vec<Option<Scores>> {
        let mut scores = parallel::map(self.census.spellings.len(), |id| self.weigh(id));
        // "Obi" is likelier to be a person if there is an "Ada Obi".
        let mut is_surname = vec![false; scores.len()];
        for (id, own) in scores.iter().enumerate() {
            if let &[first, last] = self.tokens(id)
                && self.words[first].is_given_name()
                && !self.words[last].is_common
                && own.is_some_and(|it| it.best() == Person)
            {
                self.find(&[last]).inspect(|&surname| is_surname[surname] = true);
            }
        }
        let surnames = scores.iter_mut().zip(is_surname).filter(|(_, is_surname)| *is_surname);
        surnames.flat_map(|(scores, _)| scores).for_each(|scores| scores.add(Person, 1.2));
        scores
    }

    fn weigh(&self, id: usize) -> Option<Scores> {
        let (spelling, tokens) = (&self.census.spellings[id], self.tokens(id));
        if spelling.uses() == 0 {
            return None;
        }
        let words: Vec<&Word> = tokens.iter().map(|&token| &self.words[token]).collect();
        let listed = self.gazetteer.get(&self.key(tokens)).and_then(|listing| listing.names);
        let mut scores = from_neighbours(spelling);
        scores.add(Other, 1.2);
        // The writers' own word on what "US" stands for outweighs all else.
        scores.add(Other, if 20 * spelling.shortening > spelling.uses() + 20 { 10.0 } else { 0.0 });
        match words[..] {
            [word] => alone(word, spelling, listed, &mut scores)?,
            _ => self.phrase(tokens, &words, spelling, listed, &mut scores)?,
        }
        Some(scores)
    }

    fn phrase(
        &self,
        tokens: &[Token],
        words: &[&Word],
        spelling: &Spelling,
        listed: Option<Entity>,
        scores: &mut Scores,
    ) -> Option<()> {
        let (first, last) = (words[0], words[words.len() - 1]);
        let head =
            words.iter().position(|word| word.folded == "of").map_or(last, |of| words[of - 1]);
        let may_be_person = words.len() == 2
            && first.may_be_given_name()
            && last.as_noun.is_none()
            && !last.is_common;
        let starts_as_person = first.is_given_name() || first.is_initial() || may_be_person;
        let is_office = head.as_noun == Some(Person) && head.is_common && !head.is_plural;
        let is_unproven = spelling.inside == 0 && first.is_common && !starts_as_person;
        let is_titled = spelling.cues[Cue::Honorific as usize] > 0;
        let only_describes = words.iter().all(|word| word.is_adjective || word.is_initial())
            || (last.is_adjective && first.is_common && !starts_as_person);
        if listed.is_none()
            && (is_unproven
                || only_describes
                || (is_office && first.is_common && !starts_as_person && !is_titled))
        {
            return None;
        }
        listed.inspect(|&entity| scores.add(entity, 6.0));
        match head.as_noun {
            _ if is_company_ending(&last.folded) => scores.add(Organisation, 8.0),
            Some(entity @ (Organisation | Place)) => {
                scores.add(entity, if starts_as_person && words.len() == 2 { 2.0 } else { 3.2 })
            }
            Some(Person) if head.is_plural => scores.add(Organisation, 2.0),
            _ if head.is_common => scores.add(Other, 1.0),
            _ => {}
        }
        let is_personal = |word: &&&Word| {
            !word.is_capitals && (word.is_given_name() || !(word.is_common || word.is_adjective))
        };
        let personal = words.iter().filter(is_personal).count();
        if starts_as_person && words.len() <= 3 {
            scores.add(Person, 3.0);
        }
        scores.add(
            Person,
            if personal == words.len() && (first.is_english || starts_as_person) {
                1.8
            } else {
                -0.3
            },
        );
        if last.is_initial() || words.iter().any(|word| word.folded.contains(char::is_numeric)) {
            scores.add(Other, 2.0);
        }
        // What is said of "Obi" is said of "Ada Obi".
        if let Some(surname) = self.find(&tokens[tokens.len() - 1..]).filter(|_| words.len() == 2) {
            let said = from_neighbours(&self.census.spellings[surname]);
            let may_be_given = starts_as_person || !first.is_common;
            if may_be_given && said.best() == Person {
                scores.add(Person, said.margin().min(2.0));
            }
        }
        Some(())
    }
}

fn alone(
    word: &Word,
    spelling: &Spelling,
    listed: Option<Entity>,
    scores: &mut Scores,
) -> Option<()> {
    let is_titled = 4 * spelling.cues[Cue::Honorific as usize] > spelling.uses();
    let is_office = word.as_noun == Some(Person) && !word.is_plural;
    // "The Government" and "our Nation" have a capital only out of respect.
    let determined = spelling.cues[Cue::The as usize] + spelling.cues[Cue::A as usize];
    let is_generic = word.as_noun.is_some()
        && !word.is_capitals
        && !word.is_plural
        && 2 * determined > spelling.uses();
    let is_name = match listed {
        _ if word.is_initial() || word.is_honorific() || is_numeral(word) => false,
        _ if is_titled => true,
        None | Some(Person | Other) if is_generic => false,
        _ if word.is_adjective => false,
        Some(Place) if !word.is_common => true,
        _ if word.is_common => spelling.inside > word.lower_uses.max(1) && !is_office,
        _ => spelling.inside > 0 || word.is_given_name(),
    };
    let is_country = word.listing.is_some_and(|it| it.shared_name.is_some());
    let is_addressed = 4 * spelling.cues[Cue::Address as usize] > spelling.uses();
    match listed {
        // Two capitals are a state only in an address: "CT" is more often a scan.
        Some(Place) if word.folded.len() == 2 && !is_country && !is_addressed => {}
        Some(Place) if word.is_capitals && word.folded.len() > 2 && !is_country => {}
        Some(Place) => scores.add(Place, if word.is_common { 2.5 } else { 5.0 }),
        // Most initials stand for several things.
        Some(Organisation) => scores.add(Organisation, if word.is_capitals { 1.5 } else { 4.0 }),
        Some(Person) if !word.is_capitals => {
            scores.add(Person, if word.is_common { 1.5 } else { 2.2 })
        }
        Some(Other) if !(word.is_capitals || word.is_given_name() || word.may_be_given_name()) => {
            scores.add(Other, 1.5)
        }
        _ => {}
    }
    if word.is_capitals {
        scores.add(Person, -4.0);
        // There is one "the WHO", but many a "CPU".
        let [the, a] = [Cue::The, Cue::A].map(|cue| spelling.cues[cue as usize]);
        scores.add(Organisation, if a == 0 && 4 * the > spelling.uses() { 1.0 } else { 0.0 });
    } else if word.is_given_name() {
        scores.add(Person, 2.5);
    } else if word.may_be_given_name() {
        scores.add(Person, 1.8);
    }
    // A maker's name also stands for what it makes: "a Toyota".
    scores.add(Organisation, if word.is_coined { 0.0 } else { 0.5 });
    if let Some(entity @ (Organisation | Place)) = word.as_noun {
        scores.add(entity, 2.0);
    }
    if word.folded.contains(char::is_numeric) {
        scores.add(Other, 1.0);
    }
    is_name.then_some(())
}

fn is_numeral(word: &Word) -> bool {
    word.is_capitals && word.folded.chars().all(|letter| "ivx".contains(letter))
}

/// The root makes a cue count for much even if only a few uses have it.
fn from_neighbours(spelling: &Spelling) -> Scores {
    let mut scores = Scores::default();
    for (&count, weights) in spelling.cues.iter().zip(Cue::WEIGHTS) {
        let strength = (count as f32 / (spelling.uses() + 2) as f32).sqrt();
        Entity::ALL
            .into_iter()
            .zip(weights)
            .for_each(|(it, weight)| scores.add(it, weight * strength));
    }
    scores
}
