//! A designer's daily work on a game that exists: `verify`, and the notation that all commands share.

use std::fs;

use itertools::Itertools;
use tempfile::{TempDir, tempdir};

use crate::support::{Ran, run_in, text};

const PUSH: &str = "[ > Player | Crate ] -> [ > Player | > Crate ]";
const LEVELS: [&str; 3] = ["PC.O", "P.C...O", "#####\n#P..#\n#.C.#\n#.O.#\n#####"];
/// The line of the first rule.
const RULE: usize = 37;

fn game(rules: &str, levels: &[&str]) -> String {
    let objects = ["Background", "Goal O", "Mark", "Wall #", "Edge", "Crate C", "Player P"];
    format!(
        "OBJECTS\n\n{}\n\nLEGEND\n. = Background\n\nSOUNDS\n\nCOLLISIONLAYERS\nBackground\nGoal\nMark\n\
         Player, Wall, Edge, Crate\n\nRULES\n\n{rules}\n\nWINCONDITIONS\nall Goal on Crate\n\nLEVELS\n\n{}\n",
        objects.map(|name| format!("{name}\nred")).join("\n\n"),
        levels.join("\n\n")
    )
}

struct Desk(TempDir);

impl Desk {
    fn new(game: &str, saved: &str) -> Self {
        let desk = Self(tempdir().unwrap());
        desk.write("game", game);
        desk.write("saved", saved);
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn run(&self, line: &str, input: &str) -> Ran {
        run_in(self.0.path(), &format!("statewise {line}"), input)
    }

    fn verdicts(&self, rules: &str, levels: &[&str]) -> (i32, String) {
        self.write("game", &game(rules, levels));
        self.run("verify puzzlescript game saved --quiet", "").brief()
    }
}

#[test]
fn saved_solutions_follow_their_levels_and_show_what_a_change_has_done() {
    let (desk, [short, long, round]) = (Desk::new(&game(PUSH, &LEVELS), ""), LEVELS);
    desk.write("saved", &desk.run("solve puzzlescript game --json", "").out);
    let fetch =
        format!("{PUSH}\n[ action Player | | Crate ] [ Goal ] -> [ Player | | ] [ Goal Crate ]");
    let sideways = format!("horizontal {PUSH}");
    for (rules, levels, code, verdicts) in [
        (PUSH, &[round, short, long][..], 0, "holds holds holds"),
        (&sideways, &LEVELS, 4, "holds holds broken"),
        (&sideways, &["O.CP", round, short, long], 4, "missing broken holds holds"),
        (&fetch, &LEVELS, 4, "holds beaten holds"),
        (PUSH, &[short, "P.C.O..", round], 4, "holds beaten holds"),
        (PUSH, &[short, "O.CP", long, round], 3, "holds missing holds holds"),
    ] {
        assert_eq!(desk.verdicts(rules, levels), (code, verdicts.into()), "{rules} {levels:?}");
    }
    desk.run("verify puzzlescript game saved --update", "");
    assert_eq!(desk.run("verify puzzlescript game saved --quiet", "").code, 0);
}

#[test]
fn a_broken_solution_is_drawn_where_it_fails() {
    let desk = Desk::new(&game(&format!("horizontal {PUSH}"), &LEVELS[2..]), "RD");
    let told = desk.run("verify puzzlescript game saved", "").out;
    assert!(
        told.contains("line 1 fails at move 2, `D`, here:\n  # # # # #\n  # . P . #"),
        "{told}"
    );
    assert!(told.ends_with("It cannot be solved.\n"), "{told}");
}

#[test]
fn an_update_keeps_what_was_typed_unless_it_has_something_better() {
    let typed = "\u{feff}My solutions\r\n\r\n# the first\r\nr, r\r\nLevel 2: RLRRRRR\r\n3: DDD\r\n";
    let desk = Desk::new(&game(&format!("horizontal {PUSH}"), &LEVELS), typed);
    let ran = desk.run("verify puzzlescript game saved --update --quiet", "");
    assert_eq!(ran.brief(), (4, "holds beaten broken".into()));
    assert!(ran.err.contains("saved, line 1: this is ignored"), "{}", ran.err);
    assert_eq!(
        text(desk.0.path().join("saved")),
        "My solutions\n# the first\n1: r, r\n2: RRRRR\n3: DDD\n"
    );
}

#[test]
fn a_level_that_is_too_large_to_search_still_holds() {
    let desk = Desk::new(&game(PUSH, &LEVELS[1..2]), "RRRRR");
    let ran = desk.run("verify puzzlescript game saved --max-expanded 1", "");
    assert!(ran.code == 0 && ran.out.contains("No cheaper plan was ruled out"), "{ran:?}");
}

#[test]
fn play_and_verify_take_what_solve_prints_for_every_puzzle() {
    let desk = Desk::new("", "");
    for (problem, level) in [
        ("sokoban", "#######\n#     #\n# $#@ #\n#.    #\n#######"),
        ("sokoban --count moves", "#######\n#     #\n# $#@ #\n#.    #\n#######"),
        ("puzzlescript", &game(PUSH, &["P\nC\n.\nO"])),
        ("maze", "S...\n###.\nG..."),
        ("sliding-tiles", "1 2 3\n0 4 5\n7 8 6"),
        ("rush-hour", "ooooooooooooAAoBoooooBoooooCCooooooo"),
    ] {
        desk.write("game", level);
        let printed = desk.run(&format!("solve {problem} game"), "").out;
        let labels = ["notation:", "moves:", "pushes:"];
        let lines =
            printed.lines().filter_map(|line| labels.iter().find_map(|it| line.strip_prefix(it)));
        for moves in lines.map(str::trim).collect_vec().into_iter().pad_using(1, |_| "") {
            desk.write("saved", moves);
            assert_eq!(desk.run(&format!("play {problem} game"), moves).code, 0, "{moves}");
            let verified = desk.run(&format!("verify {problem} game saved --quiet"), "");
            assert_eq!(verified.brief(), (0, "holds".into()), "{moves}");
        }
    }
}

#[test]
fn instances_are_ranges_and_lists() {
    let desk = Desk::new(&["S.G"; 9].join("\n\n"), "");
    let numbers = |chosen: &str| {
        let rows = desk.run(&format!("solve maze game --json --instance {chosen}"), "").json();
        rows.iter().map(|row| &row["instance"]).join(" ")
    };
    assert_eq!(
        [numbers("2..4,9"), numbers("8..,1"), numbers("4..2"), numbers("9..10")],
        ["2 3 4 9", "1 8 9", "", ""]
    );
}

#[test]
fn new_levels_can_be_added_to_the_game_itself() {
    let desk = Desk::new("S..\n..G\n\nS.G\n", "");
    desk.run("generate maze game --append --max-tried 200 --output game", "");
    assert!(text(desk.0.path().join("game")).starts_with("S..\n..G\n\nS.G\n\n"));
    assert_eq!(desk.run("solve maze game --quiet", "").out.lines().count(), 3);
}

#[test]
fn one_run_tells_of_every_mistake() {
    let rules = format!("[ Playr ] -> [ ]\n{PUSH}\n[ Crate ] -> [ Crate Wall ]");
    let wrong = game(&rules, &["P?\n!O"]).replace("all Goal", "most Goal");
    let told = Desk::new(&wrong, "").run("solve puzzlescript game", "").err;
    let lines =
        told.lines().filter_map(|it| it.strip_prefix("error: game, line ")?.split(':').next());
    assert_eq!(
        lines.collect_vec(),
        [0, 2, 5, 9, 10].map(|below| (RULE + below).to_string()),
        "{told}"
    );
}

#[test]
fn a_review_leaves_out_what_only_draws_and_says_what_each_other_rule_is_for() {
    let rules = [
        PUSH,
        "[ > Player | Goal ] -> cancel",
        "late [ Player ] -> [ Player Mark ]",
        "late down [ Wall | no Wall no Edge ] -> [ Edge | ]",
        "[ action Player Goal ] -> cancel",
    ];
    let desk = Desk::new(&game(&rules.join("\n"), &["PC.O", ".C.OP\n...#.\n##..."]), "");
    let told = desk.run("review puzzlescript game", "").out;
    let hard =
        format!("Line {} is what makes it hard. Without it, the cost falls from 10 to 8", RULE + 1);
    assert!(!told.contains("Mark") && !told.contains("Edge"), "{told}");
    assert!(told.contains(&format!("{RULE}  level 1")), "{told}");
    assert!(
        told.ends_with(&format!("No level needs the rules on these lines: {}.\n", RULE + 4)),
        "{told}"
    );
    assert!(told.contains(&hard), "{told}");

    let skipping =
        format!("solve puzzlescript game -q --skip-rule {} --skip-rule {RULE}", RULE + 1);
    assert_eq!(desk.run(&skipping, "").brief(), (1, "-1 -1".into()));
}

#[test]
fn a_page_has_every_level_that_fits_and_names_the_others() {
    let desk = Desk::new("S.G\n\nS#G\n\nS..G", "");
    let ran = desk.run("play maze game --output page.html", "");
    assert!(
        ran.code == 3 && ran.out.contains("with 2 levels") && ran.err.contains("Level 2 has no"),
        "{ran:?}"
    );
    // PuzzleScript sends its rules where its graph does not fit.
    desk.write("game", &game(PUSH, &LEVELS));
    assert_eq!(desk.run("play puzzlescript game --output page.html --max-states 2", "").code, 0);
    desk.write("game", &game(PUSH, &LEVELS).replace("all Goal on Crate", ""));
    assert_eq!(desk.run("play puzzlescript game --output page.html", "").code, 0);
}
