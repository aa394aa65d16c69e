//! The forms of its input.
