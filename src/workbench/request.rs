use std::ops::ControlFlow;
use std::sync::Arc;

use super::SearchFunction;
use super::side_search::PlanListener;
use crate::model::{Amount, Fault, SearchProblem};
use crate::search::{Bounds, Limits, Profile, Search, StrategyInfo};
use crate::strategies::{
    AStar, AnytimeAStar, Beam, Bfs, Bidirectional, BranchAndBound, Dfs, Dijkstra, Greedy, IdaStar,
    Iddfs, Novelty, Portfolio, TwoBitBfs, WeightedAStar,
};

/// A search to make. By default, the puzzle's recommended strategy runs with no limits.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let mut request = Request::by("beam");
/// request.beam = Beam::new(2);
/// request.limits = Limits::new().max_states(100);
/// assert_eq!(Workbench::new(maze).solve(&request)?.report.outcome(), &Outcome::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// The strategy's name.
    pub strategy: Option<String>,
    /// What `weighted-astar` stands for.
    pub weighted: WeightedAStar,
    /// What `beam` stands for.
    pub beam: Beam,
    /// They hold for the search and its cross-check together.
    pub limits: Limits,
    /// What is wanted.
    pub question: Question,
    /// See [`Search::max_cost`](crate::search::Search::max_cost).
    pub max_cost: Option<Amount>,
    /// See [`Search::max_depth`](crate::search::Search::max_depth).
    pub max_depth: Option<usize>,
    /// Whether the referee is to check the result.
    pub cross_check: bool,
    /// Strategies besides the puzzle's. One hides any other of its name.
    pub functions: Vec<SearchFunction>,
    /// Whether no other work wants the threads, and the rules can run on any of them.
    pub has_every_thread: bool,
    /// Whether a slow or stopped search is to sample its states, and suggest claims that they bear
    /// out. That takes up to a second more, or a fifth of the time limit.
    pub suggests_claims: bool,
    pub(crate) listener: Option<PlanListener>,
}

/// What a [`Request`] asks for. For all but one plan, its strategy says only whether to use the
/// heuristic.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n..G"))?;
/// let mut request = Request::default();
/// request.question = Question::All;
/// let all = Workbench::new(maze).solve(&request)?.all.unwrap();
/// assert_eq!(all.states().len(), 6);
/// assert_eq!(all.count(), Some(3_u8.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// One plan.
    #[default]
    Plan,
    /// See [`Search::cheapest_plans`](crate::search::Search::cheapest_plans).
    All,
    /// See [`Search::best_plans`](crate::search::Search::best_plans).
    Best(usize),
    /// See [`Search::longest`](crate::search::Search::longest).
    Longest,
}

impl Request {
    /// A search by the strategy of this name.
    pub fn by(strategy: &str) -> Self {
        Self { strategy: Some(strategy.into()), ..Self::default() }
    }

    /// If the default strategy proves slow, runs the portfolio beside it, and tells `on_plan` the
    /// cost of its plan. A search that is then stopped has that plan in `best_so_far`.
    ///
    /// ```
    /// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
    /// let bench = Workbench::new(Maze::read(&Input::new("hall", "S...G"))?);
    /// let request = Request::default().with_a_plan_meanwhile(|cost| println!("{cost} so far"));
    /// assert!(bench.solve(&request)?.best_so_far.is_none(), "this one is solved");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_a_plan_meanwhile(self, on_plan: impl Fn(Amount) + Send + Sync + 'static) -> Self {
        Self {
            listener: Some(PlanListener(Arc::new(move |cost| {
                on_plan(cost);
                ControlFlow::Continue(())
            }))),
            ..self
        }
    }

    /// The same, but the portfolio's plan ends the search.
    #[cfg(feature = "cli")]
    pub(crate) fn settling_for_any_plan(self) -> Self {
        Self { listener: Some(PlanListener(Arc::new(|_| ControlFlow::Break(())))), ..self }
    }

    /// The function that it names as its strategy, if it names one.
    pub(crate) fn function(&self) -> Option<&SearchFunction> {
        let name = self.strategy.as_ref()?.to_lowercase();
        self.functions.iter().find(|function| function.name().to_lowercase() == name)
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds { cost: self.max_cost, depth: self.max_depth }
    }

    /// Gives a search these limits and bounds. A panic in it is a fault.
    pub(super) fn configure<'a, P>(&self, problem: &'a P) -> Search<'a, P>
    where
        P: SearchProblem<State: Send + Sync> + Sync,
    {
        let mut search = Search::new(problem).limits(self.limits.clone());
        #[cfg(feature = "parallel")]
        if self.has_every_thread {
            search = search.in_parallel();
        }
        (search.catches_panics, search.outlives_observer, search.bounds) =
            (true, true, self.bounds());
        search
    }

    /// Refuses a question whose answer would mislead.
    pub(super) fn validate(&self, spells_out_moves: bool) -> Result<(), Fault> {
        let counts_moves = self.question != Question::Plan || self.max_depth.is_some();
        let cause = if self.question == Question::Best(0) {
            "ask for at least one of the best plans"
        } else if self.function().is_some() && (counts_moves || self.max_cost.is_some()) {
            "your own search function finds one plan, and takes no bound on its cost or depth"
        } else if spells_out_moves && counts_moves {
            "this model searches by large moves, such as jumps, so it can neither list plans nor \
             bound their number of steps; use the model that moves step by step"
        } else {
            return Ok(());
        };
        Err(Fault::BadSetting(cause.into()))
    }
}

/// A strategy, as a list shows it.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let cards = Workbench::new(maze).strategies();
/// assert!(cards.iter().any(|card| card.name == "bidirectional" && card.obstacle.is_none()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StrategyCard {
    /// Its name.
    pub name: String,
    /// What it promises.
    pub profile: Profile,
    /// What the puzzle lacks, if the strategy cannot run on it.
    pub obstacle: Option<Fault>,
}

impl StrategyCard {
    pub(super) fn new(strategy: &dyn StrategyInfo) -> Self {
        Self { name: strategy.name().into(), profile: strategy.profile(), obstacle: None }
    }

    /// The strategies that every puzzle has, in the order of [`all`](crate::strategies::all). It
    /// names them without a problem, which would have them all compiled once more.
    pub fn built_in() -> Vec<Self> {
        let (weighted, beam) = (WeightedAStar::default(), Beam::default());
        let all: [&dyn StrategyInfo; 15] = [
            &Bfs,
            &Dfs,
            &Iddfs,
            &Dijkstra,
            &AStar,
            &weighted,
            &Greedy,
            &IdaStar,
            &beam,
            &Bidirectional,
            &TwoBitBfs,
            &AnytimeAStar,
            &BranchAndBound,
            &Novelty,
            &Portfolio,
        ];
        all.map(Self::new).into()
    }
}
