//! The files read since the last build, up to what a browser tab can hold.

use topicary_formats::read::{Reading, limits};

use crate::Failure;
use crate::wording::number;

#[derive(Default)]
pub(super) struct Intake {
    pub readings: Vec<Reading>,
    bytes: u64,
    documents: usize,
}

impl Intake {
    /// Reads a file of this size, unless the collection is then too large. From then on every file
    /// is refused, so that no part of it can pass for the whole.
    pub fn add(
        &mut self,
        bytes: usize,
        read: impl FnOnce() -> Reading,
    ) -> Result<&Reading, Failure> {
        self.bytes += bytes as u64;
        self.check()?;
        let reading = read();
        self.documents += [&reading]
            .into_iter()
            .chain(&reading.parts)
            .map(|it| it.documents.len())
            .sum::<usize>();
        self.check()?;
        Ok(self.readings.push_mut(reading))
    }

    /// Leaves it empty.
    pub fn take(&mut self) -> Result<Vec<Reading>, Failure> {
        let taken = std::mem::take(self);
        taken.check().map(|()| taken.readings)
    }

    fn check(&self) -> Result<(), Failure> {
        let limit = if self.bytes > limits::PAGE_BYTES {
            format!("{} MB of text", limits::PAGE_BYTES / limits::MEGABYTE)
        } else if self.documents > limits::PAGE_DOCUMENTS {
            format!("{} documents", number(limits::PAGE_DOCUMENTS as u32))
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
    use super::*;

    #[test]
    fn a_collection_past_the_limit_is_refused_whole_and_the_next_starts_afresh() {
        let mut intake = Intake::default();
        assert!(intake.add(limits::PAGE_BYTES as usize, Reading::default).is_ok());
        let refusal = intake.add(1, || panic!("it was read")).unwrap_err().to_string();
        assert!(refusal.contains("500 MB") && refusal.contains("topicary build"));
        assert!(intake.take().is_err());
        assert!(intake.add(1, Reading::default).is_ok());
        assert_eq!(intake.take().unwrap().len(), 1);
    }
}
