//! Each mistake that `check` looks for, planted in a model that is otherwise sound.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use statewise::analysis::{Check, CheckReport, Mistake, check};
use statewise::prelude::*;

/// Ten hours round a clock, from 0 to 5, with every ability; and one bug, if asked.
struct Clock(Option<Mistake>, Cell<u8>);

impl Clock {
    fn has(&self, bug: Mistake) -> bool {
        self.0 == Some(bug)
    }
}

impl SearchProblem for Clock {
    type State = i32;
    type Action = i32;
    type Cost = i32;

    fn start(&self) -> i32 {
        0
    }
    fn successors(&self, &hour: &i32, mut emit: impl FnMut(i32, i32)) {
        self.1.set(self.1.get().wrapping_add(u8::from(hour == 2)));
        let is_moody = self.has(Mistake::UnsteadySuccessors) && self.1.get() % 2 == 1;
        emit(1, (hour + 1) % 10);
        if !(hour == 2 && (is_moody || self.has(Mistake::FalseReversibility))) {
            emit(-1, (hour + 9) % 10);
        }
    }
    fn is_goal(&self, &hour: &i32) -> bool {
        hour == 5
    }
    fn cost(&self, &from: &i32, _: &i32, &to: &i32) -> i32 {
        match (self.0, from + to) {
            (Some(Mistake::BadCost), 5) => -1,
            (Some(Mistake::FalseUniformCost), 5) => 2,
            _ => 1,
        }
    }
    fn heuristic(&self, &hour: &i32) -> i32 {
        match (self.0, hour) {
            (Some(Mistake::HeuristicOverestimates), 2) => 4,
            (Some(Mistake::HeuristicInconsistent), 2) => 3,
            (Some(Mistake::BadHeuristic), 2) => -1,
            (Some(Mistake::HeuristicNotZeroAtGoal), 5) => 1,
            _ => (hour - 5).abs() / 2,
        }
    }
    fn numbering(&self) -> Option<Numbering<impl Fn(&i32) -> usize>> {
        let collides = self.has(Mistake::FalseNumbering);
        Some(Numbering::new(10, move |&hour| if collides && hour == 2 { 9 } else { hour as usize }))
    }
    fn has_uniform_cost(&self) -> bool {
        true
    }
    fn is_reversible(&self) -> bool {
        true
    }
    fn is_dead_end(&self, &hour: &i32) -> bool {
        self.has(Mistake::FalseDeadEnd) && hour == 2
            || self.has(Mistake::RefereeDisagrees) && hour % 6 == 2
    }
    fn goal_states(&self) -> Option<Vec<i32>> {
        Some(if self.has(Mistake::FalseGoalStates) { vec![5, 2] } else { vec![5] })
    }
    fn predecessors(&self, &hour: &i32) -> Option<Vec<(i32, i32)>> {
        let back =
            if self.has(Mistake::FalsePredecessors) && hour == 3 { 1 } else { (hour + 9) % 10 };
        (!self.has(Mistake::FalseReversibility)).then(|| vec![(1, back), (-1, (hour + 1) % 10)])
    }
    fn step_in_place(&self, hour: &mut i32) -> Option<(i32, i32)> {
        let from = *hour;
        *hour = (from + if self.has(Mistake::FalseStepInPlace) && from == 2 { 2 } else { 1 }) % 10;
        Some((1, self.cost(&from, &1, hour)))
    }
}

fn check_clock(bug: Option<Mistake>) -> CheckReport {
    check(&Clock(bug, Cell::new(0)))
}

fn mistakes(report: &CheckReport) -> Vec<Mistake> {
    report.findings.iter().map(|finding| finding.mistake).collect()
}

#[test]
fn a_sound_model_has_no_findings_and_a_tightness() {
    let report = check_clock(None);
    assert_eq!((mistakes(&report), report.states, report.stop), (vec![], 10, None));
    let by_hand = (2.0 * (1.0 / 2.0 + 1.0 / 3.0 + 2.0 / 4.0) + 2.0 / 5.0) / 9.0;
    assert!((report.tightness.unwrap() - by_hand).abs() < 1e-9);
}

#[test]
fn each_planted_bug_is_found_at_its_shallowest_state() {
    let planted = [
        (Mistake::BadCost, 2),
        (Mistake::UnsteadySuccessors, 2),
        (Mistake::HeuristicOverestimates, 2),
        (Mistake::HeuristicInconsistent, 2),
        (Mistake::BadHeuristic, 2),
        (Mistake::HeuristicNotZeroAtGoal, 5),
        (Mistake::FalseNumbering, 2),
        (Mistake::FalseUniformCost, 2),
        (Mistake::FalseReversibility, 1),
        (Mistake::FalseDeadEnd, 2),
        (Mistake::FalseGoalStates, 2),
        (Mistake::FalsePredecessors, 2),
        (Mistake::FalseStepInPlace, 2),
        (Mistake::RefereeDisagrees, 0),
    ];
    for (bug, hour) in planted {
        let report = check_clock(Some(bug));
        let finding = report.findings.iter().find(|finding| finding.mistake == bug);
        let finding = finding.unwrap_or_else(|| panic!("{bug:?} went unseen: {report}"));
        assert_eq!((&finding.state, finding.moves.len()), (&hour.to_string(), hour), "{report}");
        assert_eq!(report.passed(), bug.is_warning());
        assert!(report.to_string().contains(bug.hint(statewise::model::Language::Rust)));
    }
}

#[test]
fn a_numbering_that_leaves_its_range_is_found() {
    let roads = crate::support::Roads::to(64, &[(0, 64, 1)]);
    let report = check(&crate::support::Roads { is_numbered: true, ..roads });
    assert_eq!(mistakes(&report), [Mistake::FalseNumbering]);
}

/// `Eq` skips the hammer, and `Hash` does too unless `hashes_all`.
#[derive(Clone, Copy, Debug)]
struct Walker {
    at: u8,
    has_hammer: bool,
    hashes_all: bool,
}

impl PartialEq for Walker {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl Eq for Walker {}

impl Hash for Walker {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.at, self.hashes_all && self.has_hammer).hash(hasher);
    }
}

/// The short way to 2 uses up the hammer, which matters only at 4.
fn check_walker(hashes_all: bool) -> CheckReport {
    let next = |&walker: &Walker| {
        let (on, unarmed) =
            (Walker { at: walker.at + 1, ..walker }, Walker { has_hammer: false, ..walker });
        match walker.at {
            0 => vec![("smash", Walker { at: 2, ..unarmed }), ("walk", on)],
            4 if !walker.has_hammer => vec![],
            5 => vec![],
            _ => vec![("walk", on)],
        }
    };
    check(&FnProblem::new(Walker { at: 0, has_hammer: true, hashes_all }, next, |walker| {
        walker.at == 5
    }))
}

#[test]
fn equality_that_ignores_what_matters_is_found_even_moves_later() {
    let report = check_walker(false);
    assert_eq!(mistakes(&report), [Mistake::EqIgnoresWhatMatters]);
    assert_eq!(report.findings[0].moves.len(), 4);
}

#[test]
fn a_hash_that_disagrees_with_eq_is_found() {
    assert_eq!(mistakes(&check_walker(true)), [Mistake::HashDisagreesWithEq]);
}

#[test]
fn a_key_is_verified_before_it_is_believed() {
    let next = |&(a, b): &(u8, u8)| [((), ((a + 1) % 4, b)), ((), (a, (b + 1) % 4))];
    let dials = FnProblem::new((0, 0), next, |&dials| dials == (3, 3));

    let unordered = Check::new(&dials).same_when(|&(a, b)| (a.min(b), a.max(b))).run();
    assert_eq!(mistakes(&unordered), [Mistake::StateHoldsTooMuch]);
    assert!(unordered.passed() && unordered.findings[0].detail.contains("16 states would be 10"));

    let one_dial = Check::new(&dials).same_when(|&(a, _)| a).run();
    assert_eq!(mistakes(&one_dial), [Mistake::KeyMergesTooMuch]);
}

#[test]
fn a_part_of_the_space_is_never_called_a_proof() {
    let line = crate::support::NumberLine { goal: 1_000 };
    let report = Check::new(&line).limits(Limits::new().max_states(50)).run();
    assert_eq!(
        (mistakes(&report), report.stop, report.tightness),
        (vec![], Some(Stop::MaxStates), None)
    );
    assert!(report.to_string().contains("not a proof"));
}

#[test]
fn a_cost_type_too_narrow_for_any_plan_is_found() {
    let roads = crate::support::Roads::to(2, &[(0, 1, 200_u8), (1, 2, 100)]);
    assert_eq!(mistakes(&check(&roads)), [Mistake::CostOverflow]);
}

#[test]
fn a_space_with_no_goal_passes_with_a_remark() {
    let report = check(&crate::support::Roads::to(2, &[(0, 1, 1)]));
    assert!(report.passed() && report.to_string().contains("No state is a goal"));
}
