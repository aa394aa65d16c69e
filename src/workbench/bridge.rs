use super::crash::probe;
use super::event::relay;
use super::{
    AllPlans, Choice, Crash, Cursor, ErasedObserver, Manifest, Question, Request, Route, Solution,
    Space, StrategyCard, Walk,
};
use crate::analysis::{Check, CheckReport, StateGraph, cross_check};
#[cfg(feature = "parallel")]
use crate::analysis::{Layers, count_layers};
use crate::input::did_you_mean;
use crate::model::{Fault, health};
use crate::puzzle::Puzzle;
use crate::search::{
    Bounds, CheapestPlans, Guarantee, Limits, Outcome, Parallelism, Search, Strategy,
};
use crate::strategies;

/// One instance of any puzzle, and all that can be done with it.
///
/// A panic in a search or a walk is a fault, with the state that shows it. [`guard`](Self::guard)
/// does the same for any other work. The [module](super) has an example.
pub struct Workbench<'a> {
    /// What the puzzle is called, and the like.
    pub manifest: Manifest,
    bench: Box<dyn Bench<'a> + 'a>,
}

impl<'a> Workbench<'a> {
    /// A workbench for `puzzle`, with the built-in strategies.
    pub fn new<P: Puzzle>(puzzle: &'a P) -> Self {
        Self::with_strategies(puzzle, Vec::new())
    }

    /// The same, with strategies of your own too. One replaces any built-in one of its name.
    pub fn with_strategies<P: Puzzle>(puzzle: &'a P, own: Vec<&'a dyn Strategy<P>>) -> Self {
        Self::over(Bridge::new(puzzle, own))
    }

    /// As [`new`](Self::new), for a puzzle that can be made afresh. See [`Check::with_copies`].
    pub fn with_copies<P: Puzzle>(puzzle: &'a P, copy: impl Fn() -> Option<P> + 'a) -> Self {
        Self::over(Bridge { copy: Box::new(copy), ..Bridge::new(puzzle, Vec::new()) })
    }

    /// All of those, for a puzzle that rayon's threads may share.
    #[cfg(feature = "parallel")]
    pub(crate) fn shared<P>(
        puzzle: &'a P,
        own: Vec<&'a dyn Strategy<P>>,
        copy: impl Fn() -> Option<P> + 'a,
    ) -> Self
    where
        P: Puzzle<State: Send + Sync> + Sync,
    {
        Self::over(Bridge {
            count: Some(count_layers),
            parallelism: Parallelism::new(),
            copy: Box::new(copy),
            ..Bridge::new(puzzle, own)
        })
    }

    fn over<P: Puzzle>(bridge: Bridge<'a, P>) -> Self {
        Self { manifest: Manifest::of::<P>(), bench: Box::new(bridge) }
    }

    /// See [`Puzzle::describe_instance`].
    pub fn describe(&self) -> Option<String> {
        self.bench.describe()
    }

    /// Every strategy, whether or not it can run on this puzzle.
    pub fn strategies(&self) -> Vec<StrategyCard> {
        self.bench.strategies()
    }

    /// The strategy that `request` names. The error says why it cannot run, if it cannot.
    pub fn strategy(&self, request: &Request) -> Result<StrategyCard, Fault> {
        self.bench.strategy(request)
    }

    /// Searches. The error is that of [`strategy`](Self::strategy); any other fault is an outcome.
    pub fn solve(&self, request: &Request) -> Result<Solution<'a>, Fault> {
        self.bench.solve(request, None)
    }

    pub(crate) fn solve_observed(
        &self,
        observer: &mut ErasedObserver,
        request: &Request,
    ) -> Result<Solution<'a>, Fault> {
        self.bench.solve(request, Some(observer))
    }

    /// See [`Check::puzzle`].
    pub fn check(&self, limits: &Limits) -> CheckReport {
        self.bench.check(limits)
    }

    /// See [`explore`](crate::analysis::explore).
    pub fn explore(&self, limits: &Limits) -> Result<Space<'a>, Crash> {
        self.explore_to(usize::MAX, limits)
    }

    /// The same, for only the states within `depth` moves of a start.
    pub fn explore_to(&self, depth: usize, limits: &Limits) -> Result<Space<'a>, Crash> {
        let space = self.bench.explore(depth, limits);
        let Err(fault) = self.bench.health() else { return Ok(space) };
        let node = space.0.expanded().min(space.states().len() - 1);
        Err(Crash::at(fault, space.state(node), &|| space.0.moves_to(node)))
    }

    /// `None` unless the puzzle is [shared](Self::shared).
    #[cfg(feature = "parallel")]
    pub(crate) fn count(&self, limits: &Limits) -> Option<Layers> {
        self.bench.count(limits)
    }

    /// A walk from the start, of at most `max_steps`.
    pub fn walk(&self, choice: Choice, max_steps: u64) -> Walk<'a> {
        self.bench.walk(choice, max_steps, false)
    }

    /// A walk of this many steps, which [skips](crate::simulation::Simulation::skipping_to) loops.
    pub fn walk_to(&self, choice: Choice, steps: u64) -> Walk<'a> {
        self.bench.walk(choice, steps, true)
    }

    /// A cursor at the start.
    pub fn cursor(&self) -> Cursor<'_> {
        self.bench.cursor()
    }

    /// Does `work`. If that panics, it looks for a state near the start that panics in the same
    /// way. [`Crash`] has an example.
    pub fn guard<T>(&self, work: impl FnOnce() -> T) -> Result<T, Crash> {
        let (mut work, mut result) = (Some(work), None);
        let caught = Fault::catch(&mut || result = work.take().map(|work| work()));
        result.ok_or_else(|| self.locate(caught.err().unwrap_or(Fault::Panicked(String::new()))))
    }

    fn locate(&self, fault: Fault) -> Crash {
        let mut crash = None;
        let _ = Fault::catch(&mut || crash = self.bench.probe());
        crash.filter(|crash| crash.fault == fault).unwrap_or(fault.into())
    }

    pub(crate) fn health(&self) -> Result<(), Fault> {
        self.bench.health()
    }

    pub(crate) fn published_cost(&self) -> Option<f64> {
        self.bench.published_cost()
    }
}

/// What is done with the puzzle's type still known. It has one implementation.
trait Bench<'a> {
    fn describe(&self) -> Option<String>;
    fn published_cost(&self) -> Option<f64>;
    fn health(&self) -> Result<(), Fault>;
    fn strategies(&self) -> Vec<StrategyCard>;
    fn strategy(&self, request: &Request) -> Result<StrategyCard, Fault>;
    fn solve(
        &self,
        request: &Request,
        observer: Option<&mut ErasedObserver>,
    ) -> Result<Solution<'a>, Fault>;
    fn probe(&self) -> Option<Crash>;
    fn check(&self, limits: &Limits) -> CheckReport;
    fn explore(&self, depth: usize, limits: &Limits) -> Space<'a>;
    #[cfg(feature = "parallel")]
    fn count(&self, limits: &Limits) -> Option<Layers>;
    fn walk(&self, choice: Choice, max_steps: u64, skips: bool) -> Walk<'a>;
    fn cursor(&self) -> Cursor<'_>;
}

pub(super) struct Bridge<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    own: Vec<&'a dyn Strategy<P>>,
    parallelism: Option<Parallelism<P>>,
    copy: Box<dyn Fn() -> Option<P> + 'a>,
    #[cfg(feature = "parallel")]
    count: Option<fn(&P, &Limits) -> Layers>,
}

impl<'a, P: Puzzle> Bridge<'a, P> {
    fn new(puzzle: &'a P, own: Vec<&'a dyn Strategy<P>>) -> Self {
        Self {
            puzzle,
            own,
            parallelism: None,
            copy: Box::new(|| None),
            #[cfg(feature = "parallel")]
            count: None,
        }
    }

    fn all(&self, request: &Request) -> Vec<Box<dyn Strategy<P> + 'a>> {
        let mut all: Vec<Box<dyn Strategy<P>>> =
            strategies::all_with(request.weighted, request.beam);
        for &own in &self.own {
            all.retain(|other| other.name() != own.name());
            all.push(Box::new(own));
        }
        all
    }

    fn look_up(&self, request: &Request) -> Result<Box<dyn Strategy<P> + 'a>, Fault> {
        let name =
            request.strategy.as_deref().unwrap_or_else(|| self.puzzle.recommended_strategy());
        request.validate(P::SPELLS_OUT_MOVES)?;
        let mut all = self.all(request);
        let Some(index) = all.iter().position(|one| one.name().eq_ignore_ascii_case(name)) else {
            let guess = did_you_mean(name, all.iter().map(|one| one.name()).collect::<Vec<_>>());
            return Err(Fault::BadSetting(format!("there is no strategy `{name}`{guess}")));
        };
        all[index].obstacle(self.puzzle).map_or(Ok(all.swap_remove(index)), Err)
    }

    pub(super) fn search(
        &self,
        request: &Request,
        from: Option<&P::State>,
        observer: Option<&mut ErasedObserver>,
    ) -> Result<Solution<'a>, Fault> {
        let (puzzle, strategy) = (self.puzzle, self.look_up(request)?);
        let mut search = Search::new(puzzle).limits(request.limits.clone());
        (search.catches_panics, search.outlives_observer) = (true, true);
        search.parallelism = self.parallelism.filter(|_| request.has_every_thread);
        search.starts = from.map(|state| vec![state.clone()]);
        if let Some(observer) = observer {
            search = search.observe(move |event| relay(puzzle, event, observer));
        }
        search.bounds = Bounds { cost: request.max_cost, depth: request.max_depth };
        let (is_informed, mut all, mut best) = (strategy.profile().uses_heuristic, None, None);
        let (name, report) = match request.question {
            Question::Plan => (strategy.name(), search.run(&*strategy)),
            Question::Longest => ("exhaustion", search.longest()),
            Question::All => {
                let mut plans = CheapestPlans::none(puzzle);
                let report = search.fill_in(&mut plans, is_informed);
                all = Some(AllPlans::new(plans));
                (if is_informed { "astar" } else { "dijkstra" }, report)
            }
            Question::Best(count) => {
                let (report, plans) = search.report_best_plans(count, is_informed);
                best = Some(plans.into_iter().map(|plan| Route::new(puzzle, plan)).collect());
                ("yen", report)
            }
        };
        let verdict = request
            .cross_check
            .then(|| cross_check(puzzle, &report, &request.limits.after(report.stats().time)));
        let mut solution = Solution::new(puzzle, name, report);
        if matches!(solution.outcome, Outcome::Solved | Outcome::Unsolvable) {
            (solution.all, solution.best) = (all, best);
        }
        // The plan that is shown has other steps than those that the search counted.
        if P::SPELLS_OUT_MOVES && solution.guarantee == Guarantee::FewestSteps {
            solution.guarantee = Guarantee::Nothing;
        }
        solution.verdict = verdict;
        Ok(solution)
    }
}

impl<'a, P: Puzzle> Bench<'a> for Bridge<'a, P> {
    fn describe(&self) -> Option<String> {
        self.puzzle.describe_instance()
    }

    fn published_cost(&self) -> Option<f64> {
        self.puzzle.published_cost()
    }

    fn health(&self) -> Result<(), Fault> {
        health(self.puzzle)
    }

    fn strategies(&self) -> Vec<StrategyCard> {
        let all = self.all(&Request::default());
        all.iter().map(|strategy| StrategyCard::new(&**strategy, Some(self.puzzle))).collect()
    }

    fn strategy(&self, request: &Request) -> Result<StrategyCard, Fault> {
        Ok(StrategyCard::new(&*self.look_up(request)?, None))
    }

    fn solve(
        &self,
        request: &Request,
        observer: Option<&mut ErasedObserver>,
    ) -> Result<Solution<'a>, Fault> {
        self.search(request, None, observer)
    }

    fn probe(&self) -> Option<Crash> {
        probe(self.puzzle)
    }

    fn check(&self, limits: &Limits) -> CheckReport {
        Check::puzzle(self.puzzle).with_copies(&self.copy).limits(limits.clone()).run()
    }

    fn explore(&self, depth: usize, limits: &Limits) -> Space<'a> {
        Space(Box::new(StateGraph::to_depth(self.puzzle, depth, limits)))
    }

    #[cfg(feature = "parallel")]
    fn count(&self, limits: &Limits) -> Option<Layers> {
        self.count.map(|count| count(self.puzzle, limits))
    }

    fn walk(&self, choice: Choice, max_steps: u64, skips: bool) -> Walk<'a> {
        Walk::new(self.puzzle, choice, max_steps, skips)
    }

    fn cursor(&self) -> Cursor<'_> {
        Cursor::new(self)
    }
}
