#![doc = include_str!("README.md")]

mod edge_list;
mod fields;
mod reader;
mod route;

pub use edge_list::EdgeList;
pub use route::{Hop, Route};
