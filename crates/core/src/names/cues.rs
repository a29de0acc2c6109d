//! What the words beside a name say of its type. They are English.

use crate::Entity;
use crate::text::Class;

/// A kind of neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    /// *Mr* Salk
    Honorific,
    /// *virologist* Jonas Salk
    Occupation,
    /// the *firm* Acme
    Firm,
    /// *the* Thames
    The,
    /// *a* Toyota
    A,
    /// *in* Lagos
    In,
    /// *at* Acme
    At,
    /// *using* Linux
    Using,
    /// Salk *said*
    Speaks,
    /// Salk, *who*
    Who,
    /// Acme *has*
    Acts,
    /// an Acme *engineer*
    Member,
    /// Salk*'s*
    Owns,
    /// *Austin,* TX
    Address,
    /// Windows *95*
    Numbered,
}

impl Cue {
    pub const COUNT: usize = Self::Numbered as usize + 1;

    /// For each cue, its support for a person, a place, an organisation and anything else.
    pub const WEIGHTS: [[f32; 4]; Self::COUNT] = [
        [9.0, 0.0, 0.0, 0.0],
        [4.0, 0.0, 1.0, 0.0],
        [0.0, 0.0, 4.0, 0.0],
        [-6.0, 0.0, 0.5, 0.5],
        [-3.0, -0.5, 0.0, 1.0],
        [-2.0, 3.5, -0.5, 0.5],
        [-1.0, 1.2, 1.6, 0.0],
        [-1.0, 0.0, 0.0, 2.5],
        [3.5, 0.0, 3.0, 0.0],
        [2.5, 0.0, 0.5, 0.0],
        [1.3, 0.0, 1.0, 0.0],
        [-1.0, 1.0, 2.5, 0.0],
        [1.5, 0.5, 1.5, 0.0],
        [0.0, 0.3, 0.0, 0.0],
        [-1.0, 0.0, 0.0, 2.0],
    ];
}

pub(super) fn is_honorific(word: &str) -> bool {
    ["mr", "mrs", "ms", "miss", "dr", "prof", "sir", "dame", "lord", "lady", "rev", "sen"]
        .contains(&word)
}

/// Words in lower case that may stand inside a person's name.
pub(super) fn is_particle(word: &str) -> bool {
    matches!(word, "van" | "von" | "der" | "den" | "de" | "da" | "del" | "di" | "bin" | "al")
}

pub(super) fn is_company_ending(word: &str) -> bool {
    matches!(word, "inc" | "corp" | "ltd" | "plc" | "llc" | "co" | "gmbh" | "ag" | "fc")
}

pub(super) fn before(word: &str, as_noun: Option<Entity>) -> Option<Cue> {
    match (word, as_noun) {
        _ if is_honorific(word) => Some(Cue::Honorific),
        ("the", _) => Some(Cue::The),
        ("a" | "an" | "my" | "your" | "our" | "this", _) => Some(Cue::A),
        ("in" | "near" | "across" | "throughout" | "outside" | "around", _) => Some(Cue::In),
        ("at" | "against" | "joined" | "join", _) => Some(Cue::At),
        ("use" | "uses" | "using" | "run" | "runs" | "running" | "under", _) => Some(Cue::Using),
        ("maker" | "manufacturer" | "retailer", _) | (_, Some(Entity::Organisation)) => {
            Some(Cue::Firm)
        }
        (_, Some(Entity::Person)) => Some(Cue::Occupation),
        _ => None,
    }
}

pub(super) fn after(word: &str, as_noun: Option<Entity>, class: Option<Class>) -> Option<Cue> {
    match (word, class) {
        ("said" | "says" | "told" | "added" | "wrote" | "writes" | "asked", _) => Some(Cue::Speaks),
        ("who" | "whose", _) => Some(Cue::Who),
        ("has" | "have" | "had" | "will" | "would", _) => Some(Cue::Acts),
        (_, Some(Class::Participle | Class::IrregularVerb)) => Some(Cue::Acts),
        _ if word.starts_with(|letter: char| letter.is_ascii_digit()) => Some(Cue::Numbered),
        ("user" | "users", _) => None,
        _ => (as_noun == Some(Entity::Person)).then_some(Cue::Member),
    }
}
