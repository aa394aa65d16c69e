//! The flags. Each is a field of a struct, and the field's comment is its help.

pub(super) mod common;
pub(super) mod explore;
pub(super) mod levels;
pub(super) mod own;
pub(super) mod routes;
mod values;
