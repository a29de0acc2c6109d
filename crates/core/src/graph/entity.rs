use serde::{Deserialize, Serialize};

/// What a name is the name of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entity {
    /// One human being.
    Person,
    /// A country, a town, a river, a street.
    Place,
    /// A company, an institution, a party, a team.
    #[serde(alias = "organization")]
    Organisation,
    /// A product, a work, an event, or what could not be told.
    #[default]
    Other,
}

impl Entity {
    /// Every type, in the order in which they are shown.
    pub const ALL: [Self; 4] = [Self::Person, Self::Place, Self::Organisation, Self::Other];

    /// What one such name is called.
    pub fn singular(self) -> &'static str {
        ["Person", "Place", "Organisation", "Other"][self as usize]
    }

    /// The heading over such names.
    pub fn plural(self) -> &'static str {
        ["People", "Places", "Organisations", "Other names"][self as usize]
    }
}
