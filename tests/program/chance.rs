//! Games that make random choices, and games whose moves are slow, under every command.

use crate::support::statewise;

fn game(prelude: &str, rules: &str, level: &str) -> String {
    let objects = ["Background", "Goal", "Mark", "Wall", "Crate", "Player"];
    format!(
        "{prelude}\nOBJECTS\n{}\nLEGEND\n. = Background\n# = Wall\nO = Goal\nC = Crate\nP = Player\n\
         SOUNDS\nCOLLISIONLAYERS\nBackground\nGoal\nMark\nPlayer, Wall, Crate\nRULES\n{rules}\n\
         WINCONDITIONS\nsome Player on Goal\nLEVELS\n{level}\n",
        objects.map(|name| format!("{name}\nred\n")).join("\n")
    )
}

/// As the level starts, one crate becomes the goal.
fn dealt(level: &str) -> String {
    let rules = "late [ Goal ] [ Crate ] -> [ Goal ] [ ]\nrandom [ Crate ] -> [ Goal ]";
    game("run_rules_on_level_start", rules, level)
}

#[test]
fn without_a_seed_a_level_dealt_at_random_is_neither_unsolvable_nor_optimal() {
    let levels = ["C.P#.C", "C.#P.C"].map(dealt);
    let mut outcomes = levels.each_ref().map(|level| {
        let found = &statewise("solve puzzlescript --json", level).json()[0];
        assert_eq!(found["optimal"], false);
        found["outcome"].as_str().unwrap().to_owned()
    });
    outcomes.sort();
    assert_eq!(outcomes, ["solved", "stopped"]);
    for command in ["compare puzzlescript", "review puzzlescript", "solve puzzlescript --all"] {
        let codes = levels.each_ref().map(|level| statewise(command, level).code);
        assert!(codes.contains(&3) && !codes.contains(&1), "{command}: {codes:?}");
    }
}

#[test]
fn with_a_seed_the_answer_holds_for_that_seed() {
    let level = dealt("C.P#.C");
    let codes = (0..12).map(|seed| {
        let ran = statewise(&format!("solve puzzlescript --json --seed {seed}"), &level);
        assert_eq!(ran.json()[0]["optimal"], ran.code == 0);
        assert!(ran.json()[0]["caveat"].as_str().unwrap().contains(&format!("seed {seed} ")));
        ran.code
    });
    assert_eq!(codes.collect::<std::collections::BTreeSet<_>>(), [0, 1].into());
}

#[test]
fn every_command_tells_of_chance() {
    let level = dealt("C.P..C");
    for command in ["solve", "simulate", "compare", "check", "explore", "review"] {
        let ran = statewise(&format!("{command} puzzlescript"), &level);
        assert!((ran.out + &ran.err).contains("seed 0 alone"), "{command}");
        let ran = statewise(&format!("{command} puzzlescript --json"), &level);
        assert!(ran.json()[0]["caveat"].is_string(), "{command}");
    }
}

#[test]
fn a_time_limit_in_the_middle_of_a_move_is_no_fault() {
    // One turn has 900⁴ combinations of matches.
    let rules = "[ ] -> [ Mark ]\n\
        [ Mark ] [ Mark ] [ Mark ] [ Mark ] -> [ Mark Goal ] [ Mark no Goal ] [ Mark ] [ Mark ]";
    let slow = game("", rules, &vec![".".repeat(30); 30].join("\n").replacen('.', "P", 1));
    let commands = [
        ("solve", "", 3),
        ("compare", "--strategy bfs,iddfs", 3),
        ("review", "--without up", 3),
        ("explore", "", 3),
        ("check", "", 0),
    ];
    for (command, flags, code) in commands {
        let ran = statewise(&format!("{command} puzzlescript {flags} --max-time 0.2s"), &slow);
        assert_eq!(ran.code, code, "{command}: {}", ran.err);
        assert!(!ran.out.is_empty(), "{command} was cut off");
    }
}
