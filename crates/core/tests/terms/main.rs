//! From documents to a term hierarchy, through the public interface.

mod answers;
mod fixtures;
mod hierarchy;
mod languages;
mod multilingual;
mod phrases;
mod properties;
mod queries;
mod repetition;
mod themes;
