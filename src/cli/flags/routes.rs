//! The flags of the commands that find a route, by searching or by walking.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use itertools::Itertools;

use super::common::{CommandFlags, Context};
use super::values::{as_size, parse_cost, parse_count, parse_positive, parse_time, parse_weight};
use crate::cli::command::{Command, Searches, Showing, Simulate, Solve, View};
use crate::cli::options::Format;
use crate::cli::output::Failure;
use crate::model::Amount;
use crate::strategies::{Beam, WeightedAStar};
use crate::workbench::{Question, Request, SimulateRequest};

#[derive(Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(in crate::cli) struct SolveFlags {
    /// How to search [default: one that gives the optimal answer]
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    /// Have the pathfinding crate check the result
    #[arg(long)]
    cross_check: bool,
    /// Print a row for each expansion, with the frontier
    #[arg(long)]
    trace: bool,
    /// Count every cheapest plan, and mark the states on them
    #[arg(long)]
    all: bool,
    /// The K cheapest plans that repeat no state
    #[arg(long, value_name = "K", value_parser = parse_positive)]
    best: Option<NonZeroUsize>,
    /// The most expensive plan that repeats no state
    #[arg(long)]
    longest: bool,
    #[command(flatten)]
    tuning: TuningFlags,
    #[command(flatten)]
    showing: ShowingFlags,
}

impl CommandFlags for SolveFlags {
    fn command(self, context: &mut Context) -> Result<Command, Failure> {
        let question = self.question();
        let showing = self.showing.read(self.trace, context)?;
        let mut searches = self.tuning.read(self.strategy.as_slice(), false, context);
        (searches.request.question, searches.request.cross_check) = (question?, self.cross_check);
        Ok(Command::Solve(Solve { searches, is_traced: self.trace, showing }))
    }
}

impl SolveFlags {
    /// A question about many plans goes with no other, nor with a flag that is about one plan.
    fn question(&self) -> Result<Question, Failure> {
        let given = [
            self.all.then_some(("all", Question::All)),
            self.best.map(|count| ("best", Question::Best(count.get()))),
            self.longest.then_some(("longest", Question::Longest)),
            self.trace.then_some(("trace", Question::Plan)),
            self.tuning.max_cost.as_ref().map(|_| ("max-cost", Question::Plan)),
            self.tuning.max_depth.map(|_| ("max-depth", Question::Plan)),
        ];
        let mut given = given.into_iter().flatten();
        match (given.next(), given.next()) {
            (None | Some((_, Question::Plan)), _) => Ok(Question::Plan),
            (Some((_, question)), None) => Ok(question),
            (Some((flag, _)), Some((other, _))) => {
                Err(Failure::usage(format!("`--{flag}` cannot go with `--{other}`")))
            }
        }
    }
}

#[derive(Args)]
pub(in crate::cli) struct SimulateFlags {
    /// The most moves [default: 1e9, or 1e6 at random]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_steps: Option<u64>,
    /// Give the state after this many moves, skipping over any loop
    #[arg(long, value_name = "N", value_parser = parse_count)]
    steps: Option<u64>,
    #[command(flatten)]
    policy: PolicyFlags,
    #[command(flatten)]
    showing: ShowingFlags,
}

impl CommandFlags for SimulateFlags {
    fn command(self, context: &mut Context) -> Result<Command, Failure> {
        let Self { max_steps, steps, policy, showing } = self;
        let showing = showing.read(false, context)?;
        if steps.and(max_steps).is_some() {
            return Err(Failure::usage("give `--steps` or `--max-steps`, not both"));
        }
        let mut walk = policy.read(context).unwrap_or_default();
        (walk.max_steps, walk.skips_loops) = (steps.or(max_steps), steps.is_some());
        Ok(Command::Simulate(Simulate { walk, showing }))
    }
}

#[derive(Args)]
pub(in crate::cli) struct CompareFlags {
    /// Only these, set apart by commas
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    strategy: Vec<String>,
    #[command(flatten)]
    tuning: TuningFlags,
}

impl CommandFlags for CompareFlags {
    const TIME_HELP: &str = "The longest time for each strategy [default: 2s]";

    fn command(self, context: &mut Context) -> Result<Command, Failure> {
        Ok(Command::Compare(self.tuning.read(&self.strategy, self.strategy.is_empty(), context)))
    }
}

#[derive(Args)]
pub(in crate::cli) struct ViewFlags {
    /// The HTML file to write
    #[arg(long, short, value_name = "OUT", required = true)]
    output: Option<PathBuf>,
    /// One strategy, or several set apart by commas
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    strategy: Vec<String>,
    /// Cut each replay after this many steps [default: 100000]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_steps: Option<u64>,
    #[command(flatten)]
    tuning: TuningFlags,
    #[command(flatten)]
    policy: PolicyFlags,
}

impl CommandFlags for ViewFlags {
    fn command(self, context: &mut Context) -> Result<Command, Failure> {
        let searches = self.tuning.read(&self.strategy, false, context);
        let walk = self.policy.read(context);
        if walk.is_some() && !searches.names.is_empty() {
            let cause = "a page shows a simulation or searches; give `--policy` or `--strategy`";
            return Err(Failure::usage(cause));
        }
        let hidden = "this puzzle's own `--output` hides the one that `view` needs";
        let output = self.output.ok_or(Failure::usage(hidden))?;
        Ok(Command::View(View { output, searches, walk, max_steps: self.max_steps }))
    }
}

#[derive(Args)]
struct TuningFlags {
    /// The weight of weighted-astar [default: 2]
    #[arg(long, value_name = "W", value_parser = parse_weight)]
    weight: Option<f64>,
    /// The width of beam [default: 100]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    beam_width: Option<NonZeroUsize>,
    /// Only a plan that costs at most this
    #[arg(long, value_name = "C", value_parser = parse_cost)]
    max_cost: Option<Amount>,
    /// Only a plan of at most this many moves
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_depth: Option<u64>,
}

impl TuningFlags {
    fn read(self, names: &[String], runs_all: bool, context: &mut Context) -> Searches {
        let names = names.iter().map(|name| name.to_lowercase()).unique().collect_vec();
        let runs = |strategy| runs_all || names.iter().any(|name| name == strategy);
        if self.weight.is_some() && !runs("weighted-astar") {
            context.remarks.push(idle("--weight", "--strategy weighted-astar"));
        }
        if self.beam_width.is_some() && !runs("beam") {
            context.remarks.push(idle("--beam-width", "--strategy beam"));
        }
        let request = Request {
            weighted: self.weight.map(WeightedAStar::new).unwrap_or_default(),
            beam: self.beam_width.map(NonZeroUsize::get).map(Beam::new).unwrap_or_default(),
            functions: context.functions.to_vec(),
            max_cost: self.max_cost,
            max_depth: self.max_depth.map(as_size),
            ..Request::default()
        };
        Searches { names, request }
    }
}

#[derive(Args)]
struct PolicyFlags {
    /// How to pick each move [default: first]
    #[arg(long, value_name = "NAME", value_parser = ["first", "random", "best"], ignore_case = true)]
    policy: Option<String>,
    /// The seed of the random policy [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl PolicyFlags {
    fn read(self, context: &mut Context) -> Option<SimulateRequest> {
        let is_random = self.policy.as_ref().is_some_and(|it| it.eq_ignore_ascii_case("random"));
        if self.seed.is_some() && !is_random {
            context.remarks.push(idle("--seed", "--policy random"));
        }
        let seed = self.seed.or(context.own.shared("seed")).unwrap_or(0);
        Some(SimulateRequest { policy: Some(self.policy?), seed, ..SimulateRequest::default() })
    }
}

#[derive(Args)]
struct ShowingFlags {
    /// Draw the board and the route
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Replay the moves in the terminal
    #[arg(long)]
    animate: bool,
    /// The pause between moves of --animate [default: 250ms]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    delay: Option<Duration>,
}

impl ShowingFlags {
    fn read(self, is_traced: bool, context: &Context) -> Result<Showing, Failure> {
        if context.format != Format::People && (is_traced || self.animate) {
            return Err(Failure::usage(
                "`--trace` and `--animate` are for people, so not with `--quiet` or `--json`",
            ));
        }
        let delay = self.delay.unwrap_or(Duration::from_millis(250));
        Ok(Showing { svg: self.svg, delay: self.animate.then_some(delay) })
    }
}

/// The remark on a flag that tunes something which will not run.
fn idle(flag: &str, needed: &str) -> String {
    format!("`{flag}` does nothing without `{needed}`")
}
