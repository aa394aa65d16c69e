//! What people see and type at a terminal.

use itertools::Itertools;

use crate::support::statewise;

#[test]
fn play_takes_numbers_names_undo_and_hints_from_a_pipe() {
    let ran = statewise("play graph --example detour", "2\nu\nfly\r\nh\nto p\n1\nTO T\n");
    assert_eq!(ran.code, 0);
    for words in ["`fly` does not pick", "Hint: to p (2). A goal is 3 moves away.", "10 (3 moves"] {
        assert!(ran.out.contains(words), "{}", ran.out);
    }
}

#[test]
fn an_animation_shows_each_move() {
    for command in ["solve", "simulate"] {
        let out = statewise(&format!("{command} vacuum --animate"), "1 2\n0 0 1\n0 0").out;
        assert!(
            out.starts_with("start\n> .\n\nmove 1: clean east\no >\n\nmove 2: back up\n> o\n"),
            "{out}"
        );
    }
}

#[test]
fn a_trace_is_the_textbook_table() {
    let out = statewise("solve graph --example detour --strategy astar --trace", "").out;
    let rows = out.lines().skip(4).take(4).map(|row| row.split_whitespace().join(" "));
    let by_hand = [
        "1 s 0 0 0 q [5]; p [9]",
        "2 q 5 0 5 p [9]; t [11]",
        "3 p 2 7 9 q [4]; t [11]",
        "4 q 4 0 4 t [10]",
    ];
    assert_eq!(rows.collect_vec(), by_hand);
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let roads = "a \x1b[2Jb\u{9b} 1\n\x1b[2Jb\u{9b} c 1";
    for command in ["solve graph --trace --animate", "solve graph --json", "explore graph"] {
        let out = statewise(&format!("{command} --from a --to c"), roads).out;
        assert!(!out.is_empty() && !out.contains(['\x1b', '\u{9b}']), "{out:?}");
    }
    let error = statewise("solve graph --from a --to c", "a b 1\nb c \x1b[2J").err;
    assert!(error.contains(r"\u{1b}[2J"), "{error:?}");
}

#[test]
fn a_long_plan_is_shortened() {
    let out = statewise("solve sliding-tiles --example --strategy dfs", "").out;
    assert!(out.contains(" more …") && out.len() < 1_000, "{out}");
}

#[test]
fn a_flag_that_does_nothing_says_so() {
    assert!(statewise("solve maze --example --weight 3", "").err.contains("weighted-astar"));
    assert_eq!(statewise("compare graph --example --weight 3", "").err, "");
}
