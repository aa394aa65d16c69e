//! A table of planted mistakes, each far from the start, at a toy size and at a million states.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use rayon::prelude::*;
use statewise::analysis::{Check, CheckReport, Mistake};
use statewise::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    DiagonalsForgotten,
    WrapForgotten,
    TeleportForgotten,
    EstimateDoubled,
    EstimateOffByOne,
    EstimateNegative,
    EstimateJumpy,
    Refund,
    Mud,
    OneWayDoor,
    NumbersCollide,
    NumbersOverrun,
    CornerGivenUp,
    GoalUnlisted,
    GoalMislisted,
    PredecessorMissing,
    PredecessorInvented,
    StepInPlaceSkips,
    MovesByChance,
    KeyKeptOutside,
    EqIgnoresHeading,
    HashSeesHeading,
    HeadingKeptForNothing,
}

const TABLE: [(Bug, Mistake); 23] = [
    (Bug::DiagonalsForgotten, Mistake::HeuristicOverestimates),
    (Bug::WrapForgotten, Mistake::HeuristicOverestimates),
    (Bug::TeleportForgotten, Mistake::HeuristicOverestimates),
    (Bug::EstimateDoubled, Mistake::HeuristicOverestimates),
    (Bug::EstimateOffByOne, Mistake::HeuristicNotZeroAtGoal),
    (Bug::EstimateNegative, Mistake::BadHeuristic),
    (Bug::EstimateJumpy, Mistake::HeuristicInconsistent),
    (Bug::Refund, Mistake::BadCost),
    (Bug::Mud, Mistake::FalseUniformCost),
    (Bug::OneWayDoor, Mistake::FalseReversibility),
    (Bug::NumbersCollide, Mistake::FalseNumbering),
    (Bug::NumbersOverrun, Mistake::FalseNumbering),
    (Bug::CornerGivenUp, Mistake::FalseDeadEnd),
    (Bug::GoalUnlisted, Mistake::FalseGoalStates),
    (Bug::GoalMislisted, Mistake::FalseGoalStates),
    (Bug::PredecessorMissing, Mistake::FalsePredecessors),
    (Bug::PredecessorInvented, Mistake::FalsePredecessors),
    (Bug::StepInPlaceSkips, Mistake::FalseStepInPlace),
    (Bug::MovesByChance, Mistake::UnsteadySuccessors),
    (Bug::KeyKeptOutside, Mistake::RulesRemember),
    (Bug::EqIgnoresHeading, Mistake::EqIgnoresWhatMatters),
    (Bug::HashSeesHeading, Mistake::HashDisagreesWithEq),
    (Bug::HeadingKeptForNothing, Mistake::StateHoldsTooMuch),
];

/// An open square, crossed from corner to corner, with every ability.
struct Square {
    side: i32,
    bug: Bug,
    memory: Cell<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Walker {
    at: Pos,
    /// It is noted only by the bugs that are about it.
    came_south: bool,
    bug: Bug,
}

impl PartialEq for Walker {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
            && (self.bug != Bug::HeadingKeptForNothing || self.came_south == other.came_south)
    }
}

impl Eq for Walker {}

impl Hash for Walker {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.at, self.came_south && self.bug != Bug::EqIgnoresHeading).hash(hasher);
    }
}

impl Square {
    fn goal(&self) -> Pos {
        Pos::new(self.side - 1, self.side - 1)
    }

    /// Whether `bug` is planted, and this is its place: two steps short of the goal.
    fn bites(&self, bug: Bug, at: Pos) -> bool {
        self.bug == bug && at == self.goal() + (-1, -1)
    }

    fn walker(&self, at: Pos) -> Walker {
        Walker { at, came_south: false, bug: self.bug }
    }

    fn holds(&self, at: Pos) -> bool {
        (0..self.side).contains(&at.row()) && (0..self.side).contains(&at.col())
    }
}

impl SearchProblem for Square {
    type State = Walker;
    type Action = Dir8;
    type Cost = i32;

    fn start(&self) -> Walker {
        self.walker(Pos::ORIGIN)
    }
    fn successors(&self, &Walker { at, .. }: &Walker, mut emit: impl FnMut(Dir8, Walker)) {
        if self.bug == Bug::KeyKeptOutside && at == Pos::new(0, 1)
            || self.bites(Bug::MovesByChance, at)
        {
            self.memory.set(self.memory.get() + 1);
        }
        let is_shut = self.bites(Bug::KeyKeptOutside, at) && self.memory.get() == 0
            || self.bites(Bug::MovesByChance, at) && self.memory.get() % 2 == 1
            || self.bites(Bug::OneWayDoor, at);
        for dir in Dir8::ALL
            .into_iter()
            .filter(|dir| !dir.is_diagonal() || self.bug == Bug::DiagonalsForgotten)
        {
            let mut to = at + dir;
            if self.bug == Bug::WrapForgotten {
                to = Pos::new(to.row().rem_euclid(self.side), to.col().rem_euclid(self.side));
            }
            let is_noted = matches!(
                self.bug,
                Bug::EqIgnoresHeading | Bug::HashSeesHeading | Bug::HeadingKeptForNothing
            );
            if self.holds(to) && !(is_shut && dir == Dir8::West) {
                emit(dir, Walker { came_south: is_noted && dir == Dir8::South, ..self.walker(to) });
            }
        }
        if self.bug == Bug::TeleportForgotten && at == Pos::new(self.side / 3, 0) {
            emit(Dir8::SouthEast, self.walker(Pos::new(self.side - 2, self.side / 2)));
        }
    }
    fn is_goal(&self, walker: &Walker) -> bool {
        walker.at == self.goal() || self.bites(Bug::GoalUnlisted, walker.at)
    }
    fn cost(&self, from: &Walker, _: &Dir8, to: &Walker) -> i32 {
        match () {
            () if self.bites(Bug::Refund, to.at) => -1,
            () if self.bites(Bug::Mud, to.at) || self.bites(Bug::Mud, from.at) => 3,
            () if self.bites(Bug::EqIgnoresHeading, from.at) && from.came_south => 1001,
            () => 1,
        }
    }
    fn heuristic(&self, &Walker { at, .. }: &Walker) -> i32 {
        let steps = at.manhattan(self.goal()) as i32;
        match self.bug {
            Bug::EstimateDoubled => 2 * steps,
            Bug::EstimateOffByOne => steps + 1,
            Bug::EstimateNegative => steps - 3,
            Bug::EstimateJumpy if self.bites(self.bug, at) => 0,
            _ => steps,
        }
    }
    fn numbering(&self) -> Option<Numbering<impl Fn(&Walker) -> usize>> {
        let count = (self.side * self.side) as usize - usize::from(self.bug == Bug::NumbersOverrun);
        let number = |&Walker { at, .. }: &Walker| {
            (at.row() * self.side + at.col() + i32::from(self.bites(Bug::NumbersCollide, at)))
                as usize
        };
        (self.bug != Bug::HeadingKeptForNothing).then_some(Numbering::new(count, number))
    }
    fn has_uniform_cost(&self) -> bool {
        true
    }
    fn is_reversible(&self) -> bool {
        true
    }
    fn is_dead_end(&self, walker: &Walker) -> bool {
        self.bites(Bug::CornerGivenUp, walker.at)
    }
    fn goal_states(&self) -> Option<Vec<Walker>> {
        Some(vec![self.walker(self.goal() + (0, -i32::from(self.bug == Bug::GoalMislisted)))])
    }
    fn predecessors(&self, &Walker { at, .. }: &Walker) -> Option<Vec<(Dir8, Walker)>> {
        let is_listed = |dir: &Dir8| match self.bug {
            Bug::PredecessorMissing if self.bites(self.bug, at) => *dir == Dir8::East,
            _ => !dir.is_diagonal() || self.bites(Bug::PredecessorInvented, at),
        };
        let before = Dir8::ALL
            .into_iter()
            .filter(is_listed)
            .map(|dir| (dir, self.walker(at + dir.opposite())));
        Some(before.filter(|(_, walker)| self.holds(walker.at)).collect())
    }
    fn step_in_place(&self, walker: &mut Walker) -> Option<(Dir8, i32)> {
        let index = usize::from(self.bites(Bug::StepInPlaceSkips, walker.at));
        let mut moves = Vec::new();
        self.successors(walker, |dir, next| moves.push((dir, next)));
        let (dir, next) = moves[index];
        Some((dir, self.cost(&std::mem::replace(walker, next), &dir, &next)))
    }
}

fn check_square(side: i32, bug: Bug, limits: &Limits) -> CheckReport {
    let square = || Square { side, bug, memory: Cell::new(0) };
    Check::new(&square())
        .with_copies(|| Some(square()))
        .same_when(|walker| walker.at)
        .limits(limits.clone())
        .run()
}

fn finds_them_all(side: i32, limits: &Limits) {
    let sound = check_square(side, Bug::None, limits);
    assert!(sound.findings.is_empty(), "{sound}");
    TABLE.into_par_iter().for_each(|(bug, mistake)| {
        let report = check_square(side, bug, limits);
        assert!(
            report.findings.iter().any(|finding| finding.mistake == mistake),
            "{bug:?}: {report}"
        );
    });
}

#[test]
fn each_is_found_at_a_toy_size() {
    finds_them_all(6, &Limits::new());
}

/// The limit is on states and not on time, so that the result is the same on any machine.
#[test]
#[ignore = "needs --release"]
fn each_is_found_in_a_million_states_though_most_go_unseen() {
    finds_them_all(1000, &Limits::new().max_states(300_000));
}

#[test]
fn an_overestimate_shows_the_cheaper_plan_and_equal_states_their_two_costs() {
    let diagonals = check_square(6, Bug::DiagonalsForgotten, &Limits::new());
    assert_eq!(diagonals.findings[0].plan, ["SouthEast"; 5]);
    let turning = check_square(6, Bug::EqIgnoresHeading, &Limits::new()).findings.remove(0).detail;
    assert!(
        turning.contains("costs 1001 from the first, and 1 from")
            || turning.contains("costs 1 from the first, and 1001 from"),
        "{turning}"
    );
}
