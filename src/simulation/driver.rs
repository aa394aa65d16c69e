use std::fmt;

use super::Policy;
use super::loop_detector::LoopDetector;
use crate::model::{Amount, Cost, CostInternals, Fault, SearchProblem, health, moves_from};
use crate::search::{Limits, Meter, Stop};

/// One walk through a problem. Call [`step`](Self::step) by hand, iterate over its actions, or
/// [`run`](Self::run) it to the end.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::simulation::End;
///
/// let rule = |&n: &u32| [if n % 2 == 0 { ("halve", n / 2) } else { ("triple", 3 * n + 1) }];
/// let collatz = FnProblem::new(6, rule, |&n| n == 1);
/// let mut simulation = Simulation::new(&collatz);
/// assert_eq!(simulation.step(), Some("halve"));
/// assert_eq!(simulation.state(), &3);
/// assert_eq!(simulation.run(), End::Goal);
/// assert_eq!(simulation.steps(), 8);
/// ```
pub struct Simulation<'a, P: SearchProblem> {
    problem: &'a P,
    policy: Policy<'a, P>,
    max_steps: u64,
    state: P::State,
    steps: u64,
    cost: P::Cost,
    loops: LoopDetector<P::State, P::Cost>,
    skips_loops: bool,
    /// How many laps of a loop were skipped, and the cost of one.
    skipped: (u64, P::Cost),
    end: Option<End>,
}

/// Why a [`Simulation`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// It reached a goal.
    Goal,
    /// There was no move to make.
    DeadEnd,
    /// It made as many moves as it was allowed.
    StepLimit,
    /// It was going round a loop of this many moves.
    Loop(u64),
    /// The policy chose none of the moves.
    Declined,
    /// A cost was negative or NaN, the total overflowed, or the problem reported a failure.
    Fault(Fault),
}

impl<'a, P: SearchProblem> Simulation<'a, P> {
    /// A walk from the start that always takes the first successor, for any number of steps.
    pub fn new(problem: &'a P) -> Self {
        let state = problem.start();
        Self {
            problem,
            policy: Policy::first(),
            max_steps: u64::MAX,
            end: problem.is_goal(&state).then_some(End::Goal),
            state,
            steps: 0,
            cost: P::Cost::ZERO,
            loops: LoopDetector::new(),
            skips_loops: false,
            skipped: (0, P::Cost::ZERO),
        }
    }

    /// Picks moves by `policy` from now on.
    pub fn policy(self, policy: Policy<'a, P>) -> Self {
        Self { policy, loops: LoopDetector::new(), ..self }
    }

    /// Ends the walk after this many moves.
    pub fn max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// As [`max_steps`](Self::max_steps), but a loop is skipped over and does not end the walk. So
    /// the state after a billion steps takes only as long as finding the loop.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let week = FnProblem::new(0, |&day| [((), (day + 1) % 7)], |_| false);
    /// let mut simulation = Simulation::new(&week).skipping_to(1_000_000_000);
    /// simulation.run();
    /// assert_eq!(simulation.state(), &(1_000_000_000 % 7));
    /// ```
    pub fn skipping_to(self, steps: u64) -> Self {
        Self { max_steps: steps, skips_loops: true, ..self }
    }

    /// Makes one move and returns it, or `None` once the walk has ended.
    #[inline]
    pub fn step(&mut self) -> Option<P::Action> {
        if self.end.is_some() {
            return None;
        }
        self.advance().map_err(|end| self.end = Some(end)).ok()
    }

    /// Steps until the walk ends, and says why it did.
    pub fn run(&mut self) -> End {
        loop {
            if let Some(end) = &self.end {
                return end.clone();
            }
            self.step();
        }
    }

    /// As [`run`](Self::run), but it stops at the `limits`, where a move counts as an expansion.
    pub fn run_within(&mut self, limits: &Limits) -> Result<End, Stop> {
        let mut meter = Meter::new(limits);
        while self.end.is_none() {
            meter.expand(1, 0)?;
            self.step();
        }
        Ok(self.run())
    }

    /// The current state.
    pub fn state(&self) -> &P::State {
        &self.state
    }

    /// The number of moves made.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The cost of the moves made. If skipped laps take it past its type, it is the largest.
    pub fn cost(&self) -> P::Cost {
        self.cost.plus_or_largest(self.skipped.1.times(self.skipped.0 as f64))
    }

    /// The cost, however large.
    pub(crate) fn amount(&self) -> Amount {
        let (laps, lap) = self.skipped;
        let whole = || lap.whole()?.checked_mul(laps.into())?.checked_add(self.cost.whole()?);
        whole().map_or(self.cost().into(), Into::into)
    }

    /// Why the walk ended, if it has.
    pub fn end(&self) -> Option<&End> {
        self.end.as_ref()
    }

    #[inline]
    fn advance(&mut self) -> Result<P::Action, End> {
        if self.steps >= self.max_steps {
            return Err(End::StepLimit);
        }
        let made = self.make_move();
        health(self.problem).map_err(End::Fault)?;
        let (action, cost) = made?;
        if !cost.is_valid() {
            return Err(End::Fault(Fault::bad_cost(&self.state, &action, cost)));
        }
        self.cost = self.cost.plus(cost).ok_or_else(|| End::Fault(Fault::overflow::<P::Cost>()))?;
        self.steps += 1;
        if self.problem.is_goal(&self.state) {
            self.end = Some(End::Goal);
        } else if self.policy.is_deterministic
            && let Some((length, cost)) = self.loops.observe(&self.state, cost)
        {
            self.on_loop_found(length, cost);
        }
        Ok(action)
    }

    #[cold]
    fn on_loop_found(&mut self, length: u64, cost: P::Cost) {
        if self.skips_loops {
            let laps = (self.max_steps - self.steps) / length;
            self.steps += laps * length;
            (self.skipped, self.loops) = ((self.skipped.0 + laps, cost), LoopDetector::new());
        } else {
            self.end = Some(End::Loop(length));
        }
    }

    #[inline]
    fn make_move(&mut self) -> Result<(P::Action, P::Cost), End> {
        let Some(choose) = &mut self.policy.choose else {
            return self.problem.step_in_place(&mut self.state).ok_or(End::DeadEnd);
        };
        let moves = moves_from(self.problem, &self.state);
        if moves.is_empty() {
            return Err(End::DeadEnd);
        }
        let choice = choose(self.problem, &self.state, &moves);
        let (action, next) = moves.into_iter().nth(choice).ok_or(End::Declined)?;
        let cost = self.problem.cost(&self.state, &action, &next);
        self.state = next;
        Ok((action, cost))
    }
}

impl<P: SearchProblem> Iterator for Simulation<'_, P> {
    type Item = P::Action;

    fn next(&mut self) -> Option<P::Action> {
        self.step()
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goal => write!(f, "it reached a goal"),
            Self::DeadEnd => write!(f, "it reached a dead end, with no move to make"),
            Self::StepLimit => write!(f, "the step limit was reached"),
            Self::Loop(length) => write!(f, "it is in a loop of length {length}"),
            Self::Declined => write!(f, "the policy chose no move"),
            Self::Fault(fault) => fault.fmt(f),
        }
    }
}
