//! The `format` and `version` keys with which each of Topicary's own JSON files starts.

use serde::Deserialize;

/// Why one of Topicary's own files could not be opened. Each message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// It is some other sort of file.
    #[error("This is not a Topicary {0} file.")]
    OtherFormat(&'static str),
    /// A later release wrote it.
    #[error(
        "This {what} comes from a newer Topicary: its format is version {found}, and this release \
         reads up to version {known}. Update Topicary to open it. Nothing was changed."
    )]
    Newer {
        /// What the file holds.
        what: &'static str,
        /// Its version.
        found: u64,
        /// The latest version that this release reads.
        known: u64,
    },
    /// It is cut short or contradicts itself.
    #[error("This {what} file is damaged: {reason}.")]
    Damaged {
        /// What the file holds.
        what: &'static str,
        /// What is wrong.
        reason: String,
    },
}

/// One of Topicary's own formats.
pub(crate) struct Envelope {
    /// What messages call it.
    pub what: &'static str,
    pub format: &'static str,
    pub version: u64,
}

pub(crate) const PROJECT: Envelope =
    Envelope { what: "project", format: "topicary-project", version: 2 };
pub(crate) const EDITS: Envelope = Envelope { what: "edits", format: "topicary-edits", version: 2 };
pub(crate) const HIERARCHY: Envelope =
    Envelope { what: "hierarchy", format: "topicary-hierarchy", version: 1 };

/// Whether a file that starts so is a project, a list of edits or a hierarchy.
pub fn is_own_file(head: &[u8]) -> bool {
    [PROJECT, EDITS, HIERARCHY].iter().any(|envelope| envelope.starts(head))
}

#[derive(Deserialize)]
pub(crate) struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

impl Envelope {
    /// How a file starts. A comma and the other keys follow.
    pub fn opening(&self) -> String {
        format!(r#"{{"format":"{}","version":{}"#, self.format, self.version)
    }

    /// Whether `bytes` start as a file of this format does, even if they are cut short.
    pub fn starts(&self, bytes: &[u8]) -> bool {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
        let head: String = head.trim_start_matches('\u{feff}').split_whitespace().collect();
        head.starts_with(&format!(r#"{{"format":"{}""#, self.format))
    }

    pub fn open<'a, T: Deserialize<'a>>(&self, bytes: &'a [u8]) -> Result<T, OpenError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        self.check(bytes, serde_json::from_slice(bytes).map_err(|error| error.to_string()))?;
        serde_json::from_slice(bytes).map_err(|error| self.damaged(error))
    }

    /// Comes before reading the content, which a newer release may lay out differently.
    pub fn check(&self, bytes: &[u8], header: Result<Header, String>) -> Result<(), OpenError> {
        match header {
            Ok(Header { format, version }) if format == self.format && version > self.version => {
                Err(OpenError::Newer { what: self.what, found: version, known: self.version })
            }
            Ok(Header { format, .. }) if format == self.format => Ok(()),
            Err(reason) if self.starts(bytes) => Err(self.damaged(reason)),
            _ => Err(OpenError::OtherFormat(self.what)),
        }
    }

    pub fn damaged(&self, reason: impl ToString) -> OpenError {
        OpenError::Damaged { what: self.what, reason: reason.to_string() }
    }
}
