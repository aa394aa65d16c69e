use super::{Chance, Example, Instance, Letter, Level, PageRules, Preparation, Setting};
use crate::grid::{Picture, Pos};
use crate::input::{Input, InputError};
use crate::model::{Plan, SearchProblem, brief, show_cost};
use crate::search::Unfinished;

/// A problem that can be read from text, and so can be run from a command line.
///
/// Only [`NAME`](Self::NAME) and [`read`](Self::read) are required.
///
/// ```
/// use statewise::prelude::*;
///
/// struct Countdown(u32);
/// # impl SearchProblem for Countdown {
/// #     type State = u32;
/// #     type Action = ();
/// #     type Cost = u32;
/// #     fn start(&self) -> u32 { self.0 }
/// #     fn successors(&self, &n: &u32, mut emit: impl FnMut((), u32)) { emit((), n / 2) }
/// #     fn is_goal(&self, &n: &u32) -> bool { n == 0 }
/// # }
///
/// impl Puzzle for Countdown {
///     const NAME: &str = "countdown";
///
///     fn read(input: &Input) -> Result<Self, InputError> {
///         let [from] = Reader::new(input).numbers("the number to start from")?;
///         Ok(Self(from))
///     }
/// }
///
/// let puzzle = Countdown::read(&Input::new("typed", "9"))?;
/// assert_eq!(Search::new(&puzzle).run(Bfs).plan().unwrap().len(), 4);
/// # Ok::<(), InputError>(())
/// ```
#[allow(unused_variables)]
pub trait Puzzle: SearchProblem + Sized {
    /// The name on the command line.
    const NAME: &str;
    /// One line that says what the goal is, for `list`, `--help` and the game page.
    const ABOUT: &str = "";
    /// The puzzle's own options, which [`Input::option`] reads. One wins over a built-in flag
    /// of the same name.
    const OPTIONS: &[Setting] = &[];
    /// The choices for `--heuristic`, the default first. Read it as the option `heuristic`.
    const HEURISTICS: &[&str] = &[];
    /// Whether the heuristic is proved never to overestimate. If not, the answer of a default
    /// strategy that uses it is tested by a search that does not.
    const IS_HEURISTIC_PROVED: bool = false;
    /// Keys for `play`, each with the name of its move. A line of keys makes one move after another.
    const KEYS: &[(char, &str)] = &[];
    /// Inputs for `--example`, the default first.
    const EXAMPLES: &[Example] = &[];
    /// Whether the rules leave no choice of move. `view` then shows the simulation, and a search
    /// that runs out of memory points to `simulate`.
    const IS_SIMULATION: bool = false;
    /// What one move is called, and what several are.
    const MOVE_WORDS: [&str; 2] = ["move", "moves"];
    /// The answer that a judge expects when there is no plan.
    const NO_PLAN: &str = "-1";
    /// Whether it has [`spell_out`](Self::spell_out). Questions that count plans or bound their
    /// moves are then refused, since the answers would not be about the moves that are shown.
    const SPELLS_OUT_MOVES: bool = false;

    /// Reads an input that holds one instance.
    fn read(input: &Input) -> Result<Self, InputError>;

    /// Reads an input that may hold many instances.
    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Ok(vec![Self::read(input)?])
    }

    /// Finds the instances, and leaves each to be built if it is wanted. The command line then
    /// reports a bad one by itself, and runs the rest.
    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        Ok(Self::read_all(input)?.into_iter().map(Instance::built).collect())
    }

    /// Each instance as a board of symbols, for `review` and `generate` to edit. By default they
    /// find the board themselves, so only an unusual format, or better edits, need this. An
    /// error says why that instance cannot be edited.
    fn read_levels(input: &Input) -> Vec<Result<Level, InputError>> {
        Vec::new()
    }

    /// What was read, in a few words, so that a misreading shows. By default, the board's size.
    fn describe_instance(&self) -> Option<String> {
        let picture = self.picture(&self.start())?;
        Some(format!("{}×{} cells", picture.height, picture.width))
    }

    /// How this instance is won, for a player. By default, the game page shows [`ABOUT`](Self::ABOUT).
    fn describe_goal(&self) -> Option<String> {
        None
    }

    /// The cheapest cost as the input itself states it, which `--cross-check` compares with ours.
    fn published_cost(&self) -> Option<f64> {
        None
    }

    /// Draws a state. Without this, views show [`describe_state`](Self::describe_state).
    fn picture(&self, state: &Self::State) -> Option<Picture<'_>> {
        None
    }

    /// The state without what is only drawn, such as footprints, if it holds any such thing.
    /// `review` then counts no change in those as an event.
    fn undecorated(&self, state: &Self::State) -> Option<Self::State> {
        None
    }

    /// The cells that the agent walks through between the pictures of a state and its successor, if
    /// it does not go straight.
    fn waypoints(&self, from: &Self::State, to: &Self::State) -> Vec<Pos> {
        Vec::new()
    }

    /// Where a state lies on a map, as x to the east and y to the north. If every state has a
    /// position, the state graph is drawn as that map.
    fn position(&self, state: &Self::State) -> Option<(f64, f64)> {
        None
    }

    /// A state on one line; its `Debug` text by default.
    fn describe_state(&self, state: &Self::State) -> String {
        brief(state)
    }

    /// A move in words; its `Debug` text by default.
    fn describe_action(&self, action: &Self::Action) -> String {
        brief(action).trim_matches('"').into()
    }

    /// The small moves that a large one is made of, each with the state after it, if plans are to
    /// be shown by those. Set [`SPELLS_OUT_MOVES`](Self::SPELLS_OUT_MOVES) too.
    fn spell_out(
        &self,
        from: &Self::State,
        action: &Self::Action,
    ) -> Option<Vec<(Self::Action, Self::State)>> {
        None
    }

    /// The answer that a judge expects, on reaching `goal` at `cost`; the cost by default.
    fn answer(&self, goal: &Self::State, cost: Self::Cost) -> String {
        show_cost(cost)
    }

    /// A plan in the puzzle's own notation, if it has one.
    fn notation(&self, plan: &Plan<Self>) -> Option<String> {
        None
    }

    /// What a letter of that notation does in a state, or `None` if it is no such letter. With this,
    /// `play` and `verify` take what `solve` prints.
    fn read_letter(
        &self,
        state: &Self::State,
        letter: char,
    ) -> Option<Letter<Self::State, Self::Action>> {
        None
    }

    /// Rules that a game page can run. Without them, a page holds the level's state graph.
    fn page_rules(&self) -> Option<PageRules> {
        None
    }

    /// What to tell someone whose instance has no solution.
    fn unsolvable_hint(&self) -> Option<String> {
        None
    }

    /// The seed, if the start or any move so far has made a random choice.
    fn chance(&self) -> Option<Chance> {
        None
    }

    /// The name of the strategy to run when none is asked for. It must find a cheapest plan.
    /// One that needs the heuristic is passed over if that [may
    /// overestimate](SearchProblem::may_overestimate).
    fn recommended_strategy(&self) -> &'static str {
        if self.has_uniform_cost() { "bfs" } else { "astar" }
    }

    /// Does slow work that the instances about to be searched can share, such as building a
    /// [pattern database](crate::heuristics::PatternDatabase).
    fn prepare(instances: &mut [Self], preparation: &Preparation) -> Result<(), Unfinished> {
        Ok(())
    }

    /// Hands `visitor` the type that should read `input`. Only a puzzle with several models, each
    /// a `Puzzle` with its own state type, needs this.
    fn choose_model<V: ModelVisitor>(input: &Input, visitor: V) -> V::Output
    where
        Self: SharedPuzzle,
    {
        visitor.visit::<Self>()
    }
}

/// A puzzle that threads may share, as the command line needs. Every [`Puzzle`] is one, unless it
/// borrows, or it or its states hold something like an `Rc`.
pub trait SharedPuzzle:
    Puzzle<State: Send + Sync, Action: Send + Sync> + Send + Sync + 'static
{
}

impl<P: Puzzle<State: Send + Sync, Action: Send + Sync> + Send + Sync + 'static> SharedPuzzle
    for P
{
}

/// Work that can be done on any puzzle, once [`Puzzle::choose_model`] has picked the type.
pub trait ModelVisitor {
    /// The result of the work.
    type Output;

    /// Does the work on puzzles of type `P`, perhaps on several threads.
    fn visit<P: SharedPuzzle>(self) -> Self::Output;
}
