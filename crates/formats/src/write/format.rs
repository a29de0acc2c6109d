use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// What a hierarchy can be written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Indented text for a terminal.
    #[default]
    Outline,
    /// Every concept with its links and documents, for programs and for the element.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 2] = [Self::Outline, Self::Json];

    /// What `--format` calls it.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// The usual ending of its files, without the dot.
    pub fn extension(self) -> &'static str {
        self.names().1
    }

    /// Its media type.
    pub fn media_type(self) -> &'static str {
        self.names().2
    }

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Outline => ("outline", "txt", "text/plain"),
            Self::Json => ("json", "json", "application/json"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no format “{0}”. Choose one of: {names}.", names = Format::ALL.map(Format::name).join(", "))]
pub struct UnknownFormat(pub String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let named = |format: &Self| format.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownFormat(name.into()))
    }
}
