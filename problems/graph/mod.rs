#![doc = include_str!("README.md")]

mod draft;
mod edge_list;
mod formats;
mod names;
mod numbers;
mod route;

pub use edge_list::EdgeList;
pub use route::{Hop, Route};
