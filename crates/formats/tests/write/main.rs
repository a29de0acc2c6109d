//! What the exports hold, and that Topicary's own files open again.

mod categories;
mod fixture;
mod json;
mod outline;
mod project;
mod thesaurus;
