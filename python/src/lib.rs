//! The native half of the Python package. It converts and forwards to the workbench, and holds no
//! search of its own.

#[cfg(feature = "cli")]
mod bundled;
#[cfg(feature = "cli")]
mod cli;
mod commands;
mod confinement;
mod errors;
mod facts;
mod grid;
mod levels;
mod marking;
mod open;
mod picture;
mod results;
mod rules;
mod script;
mod search_function;
mod settings;
mod value;
mod watch;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[cfg(feature = "cli")]
    #[pymodule_export]
    use crate::{
        bundled::{manifest, read_notes},
        cli::main,
    };
    #[pymodule_export]
    use crate::{
        commands::{
            attempt, check, compare, default_memory, distances, draw, explore, follow, list_plans,
            reachable, record, simulate, solve, strategy_names,
        },
        confinement::{confine_calls, confine_files},
        grid::read_grid,
        levels::{check_file_name, game, generate, review, verify},
        marking::mark,
        results::Saved,
        search_function::{check_limits, estimate, expand, is_goal, state_numbered},
    };
}
