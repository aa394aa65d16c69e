//! The native half of the Python package. It converts and forwards to the workbench, and holds no
//! search of its own.

#[cfg(feature = "cli")]
mod bundled;
#[cfg(feature = "cli")]
mod cli;
mod commands;
mod door;
mod grid;
mod marking;
mod picture;
mod results;
mod rules;
mod script;
mod settings;
mod value;
mod watch;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[cfg(feature = "cli")]
    #[pymodule_export]
    use crate::{bundled::examples, cli::main};
    #[pymodule_export]
    use crate::{
        commands::{
            check, describe, distances, explore, reachable, simulate, solve, strategies, view,
        },
        grid::read_grid,
        marking::mark,
    };
}
