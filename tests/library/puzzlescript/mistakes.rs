//! A mistake names its line, shows it, and says what to change.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;

use super::{FIRST_RULE, source};

fn refusal(text: &str) -> InputError {
    PuzzleScript::read_all(&Input::new("game", text)).err().expect(text)
}

#[test]
fn a_rule_with_no_clear_meaning_is_refused() {
    let cases = [
        ("[ > Player | Crat ] -> [ > Player | > Crate ]", "did you mean `crate`?"),
        ("[ Player | Crate ] -> [ Player ]", "make them equal"),
        ("[ Player ] [ Player ]", "needs brackets and an arrow"),
        ("[ Player ] -> [ Movable ]", "which object `movable` means"),
        ("[ Player ] -> [ moving Player ]", "same word before the arrow"),
        ("[ Player ] -> [ Player Crate ]", "same collision layer"),
        ("[ Player > ] -> [ Player ]", "`>` needs a name"),
        ("[ no Haunted ] -> [ ]", "defined with `and`"),
        ("[ Player | ... ] -> [ Player | ... ]", "must stand between cells"),
        ("> [ Player ] -> [ Player ]", "cannot come before the first bracket"),
    ];
    for (rule, advice) in cases {
        let error = refusal(&source(&[("rules", rule), ("level", "P")]));
        assert_eq!(error.line(), Some(FIRST_RULE), "{error}");
        assert!(error.to_string().contains(advice) && error.to_string().contains(rule), "{error}");
    }
}

#[test]
fn a_game_whose_meaning_is_clear_runs_with_a_warning() {
    let good = source(&[("rules", "[ Box ] -> [ ]"), ("level", "P.")]);
    let cases = [
        ("[ Box ] -> [ ]", "[ Box Crate ] -> [ ]", "can never match"),
        ("[ Box ] -> [ ]", "late [ > Box ] -> [ ]", "nothing moves in a late rule"),
        ("[ Box ] -> [ ]", "[ Box ] -> [ ] (why) again", "a comment ends a rule"),
        ("[ Box ] -> [ ]", "endloop", "ends no loop"),
        ("orange", "ornage", "no colour"),
        ("sfx0 123", "sfx0 loud", "no sound"),
        ("Cargo = Movable", "Cargo = Movible", "is not defined"),
        ("P.", "P.\n.", "make them equal"),
    ];
    for (right, wrong, advice) in cases {
        let input = Input::new("game", good.replace(right, wrong));
        assert!(PuzzleScript::read(&input).is_ok(), "{wrong}");
        assert!(
            input.notes().iter().exactly_one().unwrap().contains(advice),
            "{:?}",
            input.notes()
        );
    }
}

#[test]
fn a_bad_level_does_not_hold_up_the_others() {
    let input = Input::new("game", source(&[("level", "P? /  / P.")]));
    let each = PuzzleScript::read_each(&input).unwrap();
    assert_eq!(each.into_iter().map(|level| level.build().is_ok()).collect_vec(), [false, true]);
}

#[test]
fn an_exported_page_says_where_its_source_is() {
    let error = refusal("<!DOCTYPE html>\n<html><script>var sourceCode=\"title\";</script>");
    assert!(error.to_string().contains("exported as HTML"), "{error}");
}

#[test]
fn a_game_past_a_limit_is_refused_before_the_work_is_done() {
    // Each cell doubles the rule, so there would be 2¹⁰⁰ of them.
    let cells = ["Thing"; 100].join(" | ");
    let error = refusal(&source(&[("rules", &format!("[ {cells} ] -> win")), ("level", "P")]));
    assert!(error.to_string().contains("limit of 200000 rules"), "{error}");
    let error = refusal(&source(&[("level", &"P".repeat(1001))]));
    assert!(error.to_string().contains("too large"), "{error}");
}
