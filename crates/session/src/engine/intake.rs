//! The files read since the last build, up to the engine's limits.

use topicary_formats::read::{Reading, limits};

use crate::Failure;
use crate::wording::number;

/// The largest collection that an [`Engine`](super::Engine) takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Of all the files that give documents.
    pub bytes: u64,
    /// How many documents.
    pub documents: usize,
}

impl Limits {
    /// What a browser tab can hold.
    pub const PAGE: Self = Self { bytes: limits::PAGE_BYTES, documents: limits::PAGE_DOCUMENTS };
    /// Whatever fits in memory.
    pub const NONE: Self = Self { bytes: u64::MAX, documents: usize::MAX };
}

pub(super) struct Intake {
    pub readings: Vec<Reading>,
    limits: Limits,
    bytes: u64,
    documents: usize,
}

impl Intake {
    pub fn new(limits: Limits) -> Self {
        Self { readings: Vec::new(), limits, bytes: 0, documents: 0 }
    }

    /// Whether no file has come, not even one that was refused.
    pub fn is_empty(&self) -> bool {
        self.readings.is_empty() && self.documents == 0
    }

    /// Reads a file of this size. Once the collection is too large, every file is refused unread,
    /// so that no part of it can pass for the whole.
    pub fn add(
        &mut self,
        bytes: usize,
        read: impl FnOnce() -> Reading,
    ) -> Result<&Reading, Failure> {
        self.check()?;
        let reading = read();
        let documents = reading.document_count();
        self.documents += documents;
        // Pictures and other files that give nothing take no room.
        self.bytes += if documents > 0 { bytes as u64 } else { 0 };
        self.check()?;
        Ok(self.readings.push_mut(reading))
    }

    /// Leaves it empty.
    pub fn take(&mut self) -> Result<Vec<Reading>, Failure> {
        let taken = std::mem::replace(self, Self::new(self.limits));
        taken.check().map(|()| taken.readings)
    }

    fn check(&self) -> Result<(), Failure> {
        let limit = if self.bytes > self.limits.bytes {
            format!("{} MB of text", self.limits.bytes / limits::MEGABYTE)
        } else if self.documents > self.limits.documents {
            format!("{} documents", number(self.limits.documents as u32))
        } else {
            return Ok(());
        };
        let way_on = limits::USE_THE_COMMAND;
        Err(Failure::Refused(format!(
            "These files hold over {limit}, which is the limit in a browser. {way_on}"
        )))
    }
}

#[cfg(test)]
mod tests {
    use topicary_formats::read::{Split, read_pasted};

    use super::*;

    const MOST: usize = limits::PAGE_BYTES as usize;

    fn note() -> Reading {
        read_pasted("note", "Some words.", Split::Whole)
    }

    #[test]
    fn a_collection_past_the_limit_is_refused_whole_and_the_next_starts_afresh() {
        let mut intake = Intake::new(Limits::PAGE);
        assert!(intake.add(MOST, note).is_ok());
        let refusal = intake.add(1, note).unwrap_err().to_string();
        assert!(refusal.contains("500 MB") && refusal.contains("topicary build"));
        assert!(intake.add(0, || panic!("it was read")).is_err());
        assert!(intake.take().is_err());
        assert!(intake.add(1, note).is_ok());
        assert_eq!(intake.take().unwrap().len(), 1);
    }

    #[test]
    fn skipped_files_do_not_count() {
        let mut intake = Intake::new(Limits::PAGE);
        assert!(intake.add(MOST, || Reading::skipped("film.mp4", "It is binary.")).is_ok());
        assert!(intake.add(MOST, note).is_ok());
    }
}
