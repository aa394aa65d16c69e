//! The commands, each with the arguments that it takes.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::level_command::LevelCommand;
use super::options::Flags;
use super::output::Failure;
use crate::model::Amount;
use crate::strategies::{Beam, WeightedAStar};
use crate::workbench::{Choice, Purpose, Question, Request, SearchFunction, defaults};

/// A command's name, before its arguments are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Solve,
    Simulate,
    Compare,
    Check,
    Explore,
    View,
    Play,
    Review,
    Generate,
}

pub(super) const VERBS: [(Verb, &str, &str); 9] = [
    (Verb::Solve, "solve", "Find a plan"),
    (Verb::Simulate, "simulate", "Walk the problem under a policy, with no search"),
    (Verb::Compare, "compare", "Run every strategy, and print one table"),
    (Verb::Check, "check", "Look for mistakes in the model"),
    (Verb::Explore, "explore", "Describe the whole state space"),
    (Verb::View, "view", "Write a page that replays the search"),
    (Verb::Play, "play", "Make the moves yourself, here or on a page"),
    (Verb::Review, "review", "Ask of each level what its designer would"),
    (Verb::Generate, "generate", "Make new levels from a template"),
];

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
    pub(super) choice: Choice,
    pub(super) max_steps: Option<u64>,
    /// The step whose state is wanted.
    pub(super) steps: Option<u64>,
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
    pub(super) choice: Option<Choice>,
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

impl Command {
    pub(super) fn new(
        verb: Verb,
        flags: &Flags,
        functions: &[SearchFunction],
    ) -> Result<Self, Failure> {
        let (svg, dot, max_steps) = (flags.get("svg"), flags.get("dot"), flags.get("max-steps"));
        let depth = flags.get("depth");
        let delay = flags.get("delay").unwrap_or(Duration::from_millis(250));
        let showing = Showing { svg: svg.clone(), delay: flags.is_set("animate").then_some(delay) };
        let (searches, choice) = (Searches::new(flags, functions)?, choice(flags));
        Ok(match verb {
            Verb::Solve => {
                Self::Solve(Solve { searches, is_traced: flags.is_set("trace"), showing })
            }
            Verb::Simulate => {
                let (choice, steps) = (choice.unwrap_or_default(), flags.get("steps"));
                if steps.and(max_steps).is_some() {
                    return Err(Failure::usage("give `--steps` or `--max-steps`, not both"));
                }
                Self::Simulate(Simulate { choice, max_steps, steps, showing })
            }
            Verb::Compare => Self::Compare(searches),
            Verb::Check => Self::Check,
            Verb::Explore if !flags.is_set("layers-only") => {
                Self::Explore(Explore { depth, dot, svg })
            }
            Verb::Explore if dot.or(svg).is_none() && depth.is_none() => Self::CountLayers,
            Verb::Explore => {
                return Err(Failure::usage(
                    "`--layers-only` keeps no graph, so it takes no `--svg`, `--dot` or `--depth`",
                ));
            }
            Verb::View if choice.is_some() && !searches.names.is_empty() => {
                let cause =
                    "a page shows a simulation or searches; give `--policy` or `--strategy`";
                return Err(Failure::usage(cause));
            }
            Verb::View => {
                let hidden = "this puzzle's own `--output` hides the one that `view` needs";
                let output = flags.get("output").ok_or(Failure::usage(hidden))?;
                Self::View(View { output, searches, choice, max_steps })
            }
            Verb::Play => flags.get("output").map_or(Self::Play, |page| {
                Self::OnLevels(LevelCommand::Game(page, flags.get("title")))
            }),
            Verb::Review => Self::OnLevels(LevelCommand::review(flags)),
            Verb::Generate => Self::OnLevels(LevelCommand::generate(flags)),
        })
    }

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
            Self::OnLevels(command) => command.output().into_iter().collect(),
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

impl Searches {
    fn new(flags: &Flags, functions: &[SearchFunction]) -> Result<Self, Failure> {
        let request = Request {
            weighted: flags.get("weight").map(WeightedAStar::new).unwrap_or_default(),
            beam: flags.get("beam-width").map(NonZeroUsize::get).map(Beam::new).unwrap_or_default(),
            cross_check: flags.is_set("cross-check"),
            question: question(flags)?,
            functions: functions.to_vec(),
            max_cost: flags.get("max-cost"),
            max_depth: flags
                .get("max-depth")
                .map(|moves: u64| moves.try_into().unwrap_or(usize::MAX)),
            ..Request::default()
        };
        let names = flags.words("strategy").map(|name| name.to_lowercase());
        Ok(Self { names: names.unique().collect(), request })
    }
}

fn choice(flags: &Flags) -> Option<Choice> {
    Choice::named(&flags.get::<String>("policy")?, flags.shared("seed").unwrap_or(0))
}

fn question(flags: &Flags) -> Result<Question, Failure> {
    let best = flags.get("best").map(NonZeroUsize::get).map(Question::Best);
    let asked = [
        ("all", flags.is_set("all").then_some(Question::All)),
        ("best", best),
        ("longest", flags.is_set("longest").then_some(Question::Longest)),
    ];
    let mut asked = asked.into_iter().filter_map(|(flag, question)| Some((flag, question?)));
    let Some((flag, question)) = asked.next() else { return Ok(Question::Plan) };
    let for_one_plan = [
        ("trace", flags.is_set("trace")),
        ("max-cost", flags.get::<Amount>("max-cost").is_some()),
        ("max-depth", flags.get::<u64>("max-depth").is_some()),
    ];
    let mut others = for_one_plan.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag));
    match asked.next().map(|(other, _)| other).or_else(|| others.next()) {
        Some(other) => Err(Failure::usage(format!("`--{flag}` cannot go with `--{other}`"))),
        None => Ok(question),
    }
}
