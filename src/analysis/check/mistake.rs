use std::fmt;

use crate::model::Language;

/// A kind of mistake that [`check`](super::check) looks for.
///
/// ```
/// use statewise::analysis::Mistake;
///
/// assert!(Mistake::HeuristicInconsistent.is_warning());
/// assert_eq!(Mistake::BadCost.to_string(), "a move's cost is negative or NaN");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// A move's cost is negative or NaN.
    BadCost,
    /// Costs overflow their type before a goal is reached.
    CostOverflow,
    /// `successors` or `cost` gives different answers for one state.
    UnsteadySuccessors,
    /// Two equal states hash differently. Found by comparing pairs: all of the first 2,000
    /// states, and a sample of the rest.
    HashDisagreesWithEq,
    /// Two equal states have different successors, or only one is a goal. Each state is compared
    /// with up to eight equals that differ in their `Debug` text, and four that do not.
    EqIgnoresWhatMatters,
    /// The heuristic exceeds the cost of some plan.
    HeuristicOverestimates,
    /// The heuristic is not zero at a goal.
    HeuristicNotZeroAtGoal,
    /// The heuristic is negative or NaN.
    BadHeuristic,
    /// A warning: the heuristic falls by more than a move costs.
    HeuristicInconsistent,
    /// A warning: states that behave the same are told apart.
    StateHoldsTooMuch,
    /// States that share a [key](super::Check::same_when) behave differently.
    KeyMergesTooMuch,
    /// The numbering collides, or leaves its range.
    FalseNumbering,
    /// `has_uniform_cost` is claimed, but costs differ.
    FalseUniformCost,
    /// `is_reversible` is claimed, but a move cannot be undone.
    FalseReversibility,
    /// A goal can be reached from a claimed dead end.
    FalseDeadEnd,
    /// Two states have the same `canonical` form, but one is further from a goal.
    FalseCanonical,
    /// A state with more `resources` is further from a goal than one with fewer.
    FalseResources,
    /// A plan costs more than `at_most` allows.
    FalseAtMost,
    /// `goal_states` differs from `is_goal`.
    FalseGoalStates,
    /// `predecessors` does not mirror `successors`.
    FalsePredecessors,
    /// `step_in_place` does not make the first successor.
    FalseStepInPlace,
    /// The `pathfinding` crate gets another answer.
    RefereeDisagrees,
    /// The problem reported a [failure](crate::model::SearchProblem::failure).
    ModelFailed,
    /// What the rules say of a state depends on what they were asked before. Finding it takes
    /// [copies](super::Check::with_copies).
    RulesRemember,
}

impl Mistake {
    /// Whether it only costs time, where any other mistake can cost the right answer.
    pub fn is_warning(self) -> bool {
        matches!(self, Self::HeuristicInconsistent | Self::StateHoldsTooMuch)
    }

    /// What to change, in rules that are written in this `language`.
    pub fn hint(self, language: Language) -> &'static str {
        self.headline_and_hint(language).1
    }

    pub(super) fn headline_and_hint(self, language: Language) -> (&'static str, &'static str) {
        let (headline, hint) = self.in_rust();
        match (language, self) {
            (Language::Python, Self::CostOverflow) => {
                ("costs are too large to add", "keep the cost of a whole plan below 10**38")
            }
            (Language::Python, Self::UnsteadySuccessors | Self::RulesRemember) => (
                headline,
                "it must depend on the state alone; keep nothing on `self` that changes: the search remembers where it has been, and a flag belongs in the state",
            ),
            (Language::Python, Self::HashDisagreesWithEq) => (
                "`__hash__` disagrees with `__eq__`, so one state is searched as many",
                "`__hash__` must use just what `__eq__` compares",
            ),
            (Language::Python, Self::EqIgnoresWhatMatters) => (
                "`__eq__` ignores something that matters, so a search may miss plans",
                "`__eq__` must compare everything that a rule looks at",
            ),
            _ => (headline, hint),
        }
    }

    fn in_rust(self) -> (&'static str, &'static str) {
        match self {
            Self::BadCost => {
                ("a move's cost is negative or NaN", "every cost must be zero or more")
            }
            Self::CostOverflow => {
                ("the `Cost` type is too narrow", "it must hold the cost of a whole plan")
            }
            Self::UnsteadySuccessors => (
                "`successors` differs between two calls",
                "it must depend on the state alone: not on a counter, chance, or the order of a `HashSet`",
            ),
            Self::HashDisagreesWithEq => (
                "`Hash` disagrees with `Eq`, so one state is searched as many",
                "hash just the fields that `eq` compares, or derive both",
            ),
            Self::EqIgnoresWhatMatters => (
                "`Eq` ignores something that matters, so a search may miss plans",
                "compare every field that a rule looks at; deriving `PartialEq` and `Hash` does",
            ),
            Self::HeuristicOverestimates => (
                "the heuristic overestimates, so A* may miss the cheapest plan",
                "a heuristic must never exceed the true remaining cost",
            ),
            Self::HeuristicNotZeroAtGoal => (
                "the heuristic is not zero at a goal",
                "nothing remains to be paid at a goal; measure to the nearest one",
            ),
            Self::BadHeuristic => {
                ("the heuristic is negative or NaN", "return zero where nothing is known")
            }
            Self::HeuristicInconsistent => (
                "the heuristic is inconsistent, so A* may expand a state twice",
                "a move should lower the estimate by no more than it costs",
            ),
            Self::StateHoldsTooMuch => (
                "the state holds more than the rules need",
                "give each situation one form: sort what has no order, and drop what no rule reads",
            ),
            Self::KeyMergesTooMuch => (
                "states with the same key behave differently",
                "the key leaves out something that a rule looks at, so the state needs it",
            ),
            Self::FalseNumbering => (
                "`numbering` is wrong, so a search may skip states",
                "each state needs one number of its own, below the count; number every part of it",
            ),
            Self::FalseUniformCost => (
                "`has_uniform_cost` is claimed, but costs differ",
                "drop the claim, or BFS will call a dearer plan the cheapest",
            ),
            Self::FalseReversibility => (
                "`is_reversible` is claimed, but a move cannot be undone",
                "drop the claim, and write `predecessors` if you search backwards",
            ),
            Self::FalseDeadEnd => (
                "`is_dead_end` rejects a state that can reach a goal",
                "return true only where it is certain that no plan is left",
            ),
            Self::FalseCanonical => (
                "`canonical` merges states that differ, so a search may miss the cheapest plan",
                "change only what no rule and no goal can tell apart",
            ),
            Self::FalseResources => (
                "`resources` calls a state no worse, but it is worse",
                "an amount must be one of which more never hurts; put all else in the key",
            ),
            Self::FalseAtMost => (
                "`at_most` is too low, so a search may miss the longest plan",
                "it must never be below the cost of any way from the state to a goal",
            ),
            Self::FalseGoalStates => (
                "`goal_states` differs from `is_goal`",
                "list every goal that can be reached, and nothing else",
            ),
            Self::FalsePredecessors => (
                "`predecessors` does not mirror `successors`",
                "list each move into the state, under the name that it has going forwards",
            ),
            Self::FalseStepInPlace => (
                "`step_in_place` differs from `successors`",
                "it must make the first move; write one in terms of the other",
            ),
            Self::RulesRemember => (
                "the rules remember what they were asked, so a search may miss plans",
                "move whatever changes, such as a key that was picked up, into the state",
            ),
            Self::ModelFailed => {
                ("the model failed", "mend that first; nothing else can be checked")
            }
            Self::RefereeDisagrees => (
                "the pathfinding crate gets another answer",
                "it uses only moves, costs and goals, so suspect the heuristic and the claims",
            ),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.in_rust().0)
    }
}
