//! A mistake names its line, shows it, and says what to change.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;

use super::{FIRST_RULE, after, initials, source};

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
        ("[ Box ] -> [ ]", "[ Box ] -> win message hi", "`win` does nothing"),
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
fn a_game_for_another_engine_is_refused_by_name() {
    let cases = [
        ("prelude", "Case_Sensitive", "case_sensitive"),
        ("prelude", "mouse_left Mark", "mouse_left"),
        ("prelude", "nokeyboard", "nokeyboard"),
        ("prelude", "local_radius 3", "local_radius"),
        ("prelude", "TAGS ; Shade = Light Dark", "tags"),
        ("win", "MAPPINGS ; Shade => Other", "mappings"),
        ("rules", "once [ Crate ] -> [ Box ]", "once"),
        ("rules", "subroutine fall", "subroutine"),
        ("rules", "[ lclick Crate ] -> [ ]", "lclick"),
        ("rules", "[ Crate ] -> goto The End", "goto"),
        ("rules", "[ Crate ] -> [ ] undo", "undo"),
        ("level", "P. /  / SECTION Hard /  / .P", "section"),
        ("level", "P. / section Hard / .P", "section"),
        ("level", "link m Level 2 / PM", "link"),
    ];
    for (part, text, word) in cases {
        let input = Input::new("game", source(&[(part, text), ("level", "P.")]));
        let error = PuzzleScript::read_each(&input).err().expect(text).to_string();
        assert!(error.contains(&format!("`{word}` needs PuzzleScript Plus or Next")), "{error}");
    }
    let slashes = source(&[("prelude", "// a game"), ("level", "P")]);
    assert!(PuzzleScript::read(&Input::new("game", &*slashes)).is_ok());
    let error = refusal(&slashes.replace("Mark\nGhost", "Mark // no Wall\nGhost"));
    assert!(error.to_string().contains("`//` needs"), "{error}");
}

#[test]
fn another_engines_words_may_change_looks_or_be_names() {
    let text = source(&[
        ("prelude", "level_select ; tween_length 0.1 ; sprite_size 7"),
        ("rules", "[ > Player | Link ] -> [ > Player | ] sfx12 afx:slide status then undo or win"),
        ("level", "LINKP"),
    ]);
    let text = text.replace("Box B", "Box B Link L I N K");
    let input =
        Input::new("game", text.replace("orange", &format!("red{}", "\n000000.".repeat(7))));
    let game = PuzzleScript::read(&input).unwrap();
    let end = after(&game, "left");
    assert_eq!((initials(&game, &end), game.is_goal(&end)), ("B B B P .".into(), false));
    assert!(input.notes().is_empty(), "{:?}", input.notes());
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
