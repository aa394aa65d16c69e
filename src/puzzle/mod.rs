//! What turns a problem into a plugin for the command line: a name, a reader, and a look.

mod chance;
mod example;
mod instance;
mod letter;
mod level;
mod origin;
mod plugin;
mod preparation;
mod presentation;
mod setting;
mod words;

pub use chance::Chance;
pub use example::Example;
pub use instance::Instance;
pub use letter::Letter;
pub use level::Level;
pub use origin::Origin;
pub use plugin::{ModelVisitor, Puzzle, SharedPuzzle};
pub use preparation::Preparation;
pub use presentation::{PageRules, Presentation, Window};
pub use setting::Setting;

pub(crate) use instance::each_instance;
pub(crate) use words::{draw_way, list_moves};
