//! The `simulate` command.

use super::{Action, AnyAction, AnyPuzzle, AnyState, Crash, State, Workbench};
use crate::model::{Amount, Fault};
use crate::search::{DeadlineGuard, Limits, Meter, Stats, Stop};
use crate::simulation::{End, Policy, Simulation};

/// Later moves are counted, but not kept.
const MOST_MOVES_KEPT: usize = 1_000_000;

/// A walk to make. By default it always takes the first move.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let bench = Workbench::new(Maze::read(&Input::new("hall", "S..\n.#G"))?);
/// let best = SimulateRequest { policy: Some("best".into()), ..SimulateRequest::default() };
/// let walked = bench.simulate(&best, &Limits::new(), &mut |_, _, _| {})?;
/// assert_eq!((walked.steps, walked.answer), (3, Some("3".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SimulateRequest {
    /// The name of a [`Policy`]: `first`, `random` or `best`.
    pub policy: Option<String>,
    /// The seed of the random policy.
    pub seed: u64,
    /// The most moves. By default it is a billion, or a million at random.
    pub max_steps: Option<u64>,
    /// Whether the state after just `max_steps` moves is wanted, so that a loop is
    /// [skipped](Simulation::skipping_to).
    pub skips_loops: bool,
}

/// Where a walk ended, and why. [`SimulateRequest`] has an example.
#[non_exhaustive]
pub struct SimulateResult {
    /// The name of its policy.
    pub policy: String,
    /// Why the walk ended, or else the limit that stopped it.
    pub end: Result<End, Stop>,
    /// The state in which it ended.
    pub state: AnyState,
    /// The number of moves made.
    pub steps: u64,
    /// Their cost.
    pub cost: Amount,
    /// The first million of them.
    pub actions: Vec<AnyAction>,
    /// The answer that a judge expects, at a goal; or the state, if a certain step's was wanted.
    pub answer: Option<String>,
    /// The work done.
    pub stats: Stats,
    /// The fault and where it showed, if that was the end.
    pub crash: Option<Crash>,
}

impl SimulateResult {
    /// Why the walk went no further, in words.
    pub fn reason(&self) -> String {
        self.end.as_ref().map_or_else(Stop::to_string, End::to_string)
    }
}

impl Workbench {
    /// Walks to the end or to the `limits`. It shows `watch` each move, the state after it, and the
    /// cost so far. The error is that of a policy with no such name.
    pub fn simulate(
        &self,
        request: &SimulateRequest,
        limits: &Limits,
        watch: &mut dyn FnMut(Action, State, Amount),
    ) -> Result<SimulateResult, Fault> {
        let (problem, policy) = (&self.problem, request.policy.as_deref().unwrap_or("first"));
        let mut walk = start(problem, &policy.to_lowercase(), request)?;
        let (mut meter, mut actions, mut stop) = (Meter::new(limits), Vec::new(), None);
        let deadline = DeadlineGuard::new(limits);
        let caught = Fault::catch(&mut || {
            while walk.end().is_none() && stop.is_none() {
                stop = meter.expand(1, 0).err();
                if let Some(action) = stop.is_none().then(|| walk.step()).flatten() {
                    watch(problem.action(&action), problem.state(walk.state()), walk.amount());
                    actions.extend((actions.len() < MOST_MOVES_KEPT).then_some(action));
                }
            }
        });
        let end = match (deadline.end(problem).or(stop), caught) {
            (Some(stop), _) => Err(stop),
            (None, Err(panic)) => Ok(End::Fault(panic)),
            (None, Ok(())) => Ok(walk.run()),
        };
        let (state, steps) = (problem.state(walk.state()), walk.steps());
        let (mut answer, mut crash) = (None, None);
        match &end {
            Ok(End::Goal) => answer = Some(problem.0.answer(walk.state(), walk.cost())),
            Ok(End::StepLimit) if request.skips_loops => answer = Some(state.to_string()),
            Ok(End::Fault(fault)) => crash = Some(Crash::at(fault.clone(), state, &actions)),
            _ => {}
        }
        let work = Stats { expanded: steps, generated: steps, ..meter.finish(1) };
        let (policy, state, cost) = (policy.to_lowercase(), walk.state().clone(), walk.amount());
        Ok(SimulateResult { policy, end, state, steps, cost, actions, answer, stats: work, crash })
    }
}

fn start<'a>(
    problem: &'a AnyPuzzle,
    policy: &str,
    request: &SimulateRequest,
) -> Result<Simulation<'a, AnyPuzzle>, Fault> {
    let (policy, usual_steps) = match policy {
        "first" => (Policy::first(), 1_000_000_000),
        "best" => (Policy::best(), 1_000_000_000),
        // Nothing tells a random walk that it is lost.
        "random" => (Policy::random(request.seed), 1_000_000),
        _ => return Err(Fault::BadSetting("a policy is one of: first, random, best".into())),
    };
    let (walk, steps) =
        (Simulation::new(problem).policy(policy), request.max_steps.unwrap_or(usual_steps));
    Ok(if request.skips_loops { walk.skipping_to(steps) } else { walk.max_steps(steps) })
}
