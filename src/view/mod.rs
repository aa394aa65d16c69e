//! Pictures of states, searches and state spaces: for the terminal, as SVG and DOT, and as a page.

pub(crate) mod board_svg;
pub(crate) mod dot;
pub(crate) mod graph_svg;
mod layout;
pub(crate) mod page;
mod palette;
mod recording;
mod scene;
pub(crate) mod terminal;
pub(crate) mod text;
pub(crate) mod trace;

pub(crate) use scene::Trail;
