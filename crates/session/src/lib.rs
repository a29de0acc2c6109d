//! What a view can ask about a hierarchy, and the engine that answers.
