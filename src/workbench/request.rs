use crate::model::{Amount, Fault, FnProblem, SearchProblem};
use crate::search::{Limits, Profile, Strategy};
use crate::strategies::{self, Beam, WeightedAStar};

/// A search to make. By default, the puzzle's recommended strategy runs with no limits.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let mut request = Request::by("beam");
/// request.beam = Beam::new(2);
/// request.limits = Limits::new().max_states(100);
/// assert_eq!(Workbench::new(&maze).solve(&request)?.outcome, Outcome::Solved);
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
    /// Whether no other work wants the threads.
    pub(crate) has_every_thread: bool,
}

/// What a [`Request`] asks for. For all but one plan, its strategy says only whether to use the
/// heuristic.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n..G"))?;
/// let mut request = Request::default();
/// request.question = Question::All;
/// let all = Workbench::new(&maze).solve(&request)?.all.unwrap();
/// assert_eq!(all.states().len(), 6);
/// assert_eq!(all.count, Some(3_u8.into()));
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

    /// Refuses a question whose answer would mislead.
    pub(super) fn validate(&self, spells_out_moves: bool) -> Result<(), Fault> {
        let counts_moves = self.question != Question::Plan || self.max_depth.is_some();
        let cause = if self.question == Question::Best(0) {
            "ask for at least one of the best plans"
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
/// let cards = Workbench::new(&maze).strategies();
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
    pub(crate) fn new<P: SearchProblem>(strategy: &dyn Strategy<P>, problem: Option<&P>) -> Self {
        let obstacle = problem.and_then(|problem| strategy.obstacle(problem));
        Self { name: strategy.name().into(), profile: strategy.profile(), obstacle }
    }

    /// The strategies that every puzzle has. Any problem will do to name them.
    pub(crate) fn built_in() -> Vec<Self> {
        let all = strategies::all::<FnProblem<(), ()>>();
        all.iter().map(|strategy| Self::new(&**strategy, None)).collect()
    }
}
