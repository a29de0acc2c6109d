//! The app. What it exports is in the library.

use topicary_web as _;

fn main() {}
