//! The commands, each with the arguments that it takes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::levels::{GenerateRequest, ReviewRequest};
use crate::workbench::{Purpose, Request, SimulateRequest, defaults};

pub(super) enum Command {
    Solve(Solve),
    Simulate(Simulate),
    Compare(Searches),
    Check,
    Explore(Explore),
    CountLayers,
    View(View),
    Play,
    /// One that takes the levels together, and not one instance at a time.
    OnLevels(LevelCommand),
}

pub(super) struct Solve {
    pub(super) searches: Searches,
    pub(super) is_traced: bool,
    pub(super) showing: Showing,
}

pub(super) struct Simulate {
    pub(super) walk: SimulateRequest,
    pub(super) showing: Showing,
}

pub(super) struct Explore {
    pub(super) depth: Option<usize>,
    pub(super) dot: Option<PathBuf>,
    pub(super) svg: Option<PathBuf>,
}

pub(super) struct View {
    pub(super) output: PathBuf,
    pub(super) searches: Searches,
    pub(super) walk: Option<SimulateRequest>,
    pub(super) max_steps: Option<u64>,
}

/// The strategies that were named, if any, and what their searches share.
pub(super) struct Searches {
    pub(super) names: Vec<String>,
    pub(super) request: Request,
}

/// How a route is shown.
pub(super) struct Showing {
    pub(super) svg: Option<PathBuf>,
    /// The pause between moves, if they are animated.
    pub(super) delay: Option<Duration>,
}

pub(super) struct Generate {
    pub(super) request: GenerateRequest,
    /// Whether the new levels follow the old ones, and do not replace any.
    pub(super) appends: bool,
}

/// Each has the file that it writes.
pub(super) enum LevelCommand {
    Review(ReviewRequest, Option<PathBuf>),
    Generate(Box<Generate>, Option<PathBuf>),
    /// It is written only if it is to be updated.
    Verify {
        solutions: PathBuf,
        updates: bool,
    },
    /// It may have a title too.
    Game(PathBuf, Option<String>),
}

impl Command {
    /// The files to write.
    pub(super) fn outputs(&self) -> Vec<&Path> {
        match self {
            Self::Solve(Solve { showing, .. }) | Self::Simulate(Simulate { showing, .. }) => {
                showing.svg.as_deref().into_iter().collect()
            }
            Self::Explore(Explore { dot, svg, .. }) => {
                svg.iter().chain(dot).map(AsRef::as_ref).collect()
            }
            Self::View(view) => vec![&view.output],
            Self::OnLevels(
                LevelCommand::Game(file, _)
                | LevelCommand::Verify { solutions: file, updates: true },
            ) => vec![file],
            Self::OnLevels(LevelCommand::Review(_, file) | LevelCommand::Generate(_, file)) => {
                file.as_deref().into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn purpose(&self) -> Purpose<'_> {
        match self {
            Self::Solve(Solve { searches, .. })
            | Self::View(View { searches, .. })
            | Self::Compare(searches) => Purpose::Search(&searches.names),
            Self::Check => Purpose::Check,
            Self::Simulate(_) | Self::Play => Purpose::Walk,
            Self::Explore(_) | Self::CountLayers | Self::OnLevels(_) => Purpose::Explore,
        }
    }

    /// Whether instances must take turns, because each uses the threads or the terminal itself.
    /// The times of `compare` are fair only if nothing runs beside it.
    pub(super) fn takes_turns(&self) -> bool {
        match self {
            Self::Solve(Solve { showing, .. }) | Self::Simulate(Simulate { showing, .. }) => {
                showing.delay.is_some()
            }
            Self::Check | Self::Explore(_) | Self::OnLevels(_) => false,
            Self::Compare(_) | Self::CountLayers | Self::View(_) | Self::Play => true,
        }
    }

    /// Whether it takes only the first of several instances, unless it is told which.
    pub(super) fn takes_one_instance(&self) -> bool {
        matches!(self, Self::View(_) | Self::Play | Self::OnLevels(LevelCommand::Generate(..)))
    }

    /// The default time for each search, of a command that times each by itself.
    pub(super) fn time_for_each_search(&self) -> Option<Duration> {
        match self {
            Self::Compare(_) => Some(defaults::TIME_TO_COMPARE),
            Self::Play => Some(defaults::TIME_FOR_A_HINT),
            _ => None,
        }
    }
}
