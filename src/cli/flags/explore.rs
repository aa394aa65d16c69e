//! The flags of the commands that go through the whole state space.

use std::path::PathBuf;

use clap::Args;

use super::common::{CommandFlags, Context};
use crate::cli::command::{Command, Explore};
use crate::cli::output::Failure;

#[derive(Args)]
pub(in crate::cli) struct CheckFlags;

impl CommandFlags for CheckFlags {
    const TIME_HELP: &str = "The longest time for each instance [default: 5s, unless --max-states]";

    fn command(self, _: &mut Context) -> Result<Command, Failure> {
        Ok(Command::Check)
    }
}

#[derive(Args)]
pub(in crate::cli) struct ExploreFlags {
    /// Write the state graph for Graphviz
    #[arg(long, value_name = "OUT")]
    dot: Option<PathBuf>,
    /// Draw the first layers of the state graph
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Only the states within this many moves
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Only count the states at each depth, in far less memory
    #[arg(long)]
    layers_only: bool,
}

impl CommandFlags for ExploreFlags {
    fn command(self, _: &mut Context) -> Result<Command, Failure> {
        match self {
            Self { layers_only: false, dot, svg, depth } => {
                Ok(Command::Explore(Explore { depth, dot, svg }))
            }
            Self { dot: None, svg: None, depth: None, .. } => Ok(Command::CountLayers),
            _ => Err(Failure::usage(
                "`--layers-only` keeps no graph, so it takes no `--svg`, `--dot` or `--depth`",
            )),
        }
    }
}
