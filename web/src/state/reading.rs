//! What the reports say of the sources as a whole.

use topicary_formats::read::Status::Skipped;

use super::State;

/// How `js/reader-pool.js` and `js/reader-worker.js` begin the reason.
const NO_READER: &str = "Its reader did not start";

impl State {
    pub fn has_read_nothing(&self) -> bool {
        !self.reports.is_empty() && self.reports.iter().all(|report| report.status == Skipped)
    }

    /// Whether a file was skipped through no fault of its own, so that another try may read it.
    pub fn lacks_a_reader(&self) -> bool {
        self.reports.iter().any(|report| report.reason.starts_with(NO_READER))
    }
}
