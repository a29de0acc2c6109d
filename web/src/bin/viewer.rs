//! The app for a prebuilt hierarchy: the library with its `viewer` feature.

use topicary_web as _;

fn main() {}
