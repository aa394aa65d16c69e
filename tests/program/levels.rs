//! `review`, `generate` and `play --output` from the command line.

use itertools::Itertools;
use serde_json::json;

use crate::support::{data, run_in, statewise, text};

#[test]
fn a_review_has_the_fixed_fields() {
    let ran = statewise("review maze - --json --without south", "S..\n.G#\n\nS#G");
    let [first, second] = &ran.json()[..] else { panic!("{ran:?}") };
    let fields = ["cost", "solutions", "states", "dead_ends", "useless", "without"];
    let useless = json!([{"symbol": "#", "cells": [[1, 2]]}]);
    assert_eq!(json!(fields.map(|name| &first[name])), json!([2, "2", 5, 0, useless, null]));
    assert_eq!(json!(fields.map(|name| &second[name])), json!([null, "0", 1, 1, [], null]));
    assert_eq!(ran.code, 1);
}

#[test]
fn a_review_says_when_no_move_has_the_word() {
    for (word, is_doubted) in [("down", true), ("south", false)] {
        let ran = statewise(&format!("review maze - --without {word}"), "SG\n..");
        assert_eq!(ran.out.contains("No move that was tried"), is_doubted, "{ran:?}");
    }
}

#[test]
fn a_review_that_a_limit_cuts_says_undecided() {
    let ran = statewise("review maze --example --json --without north --max-states 3", "");
    let review = &ran.json()[0];
    assert_eq!(
        (ran.code, &review["without"], &review["useless"]),
        (3, &json!("undecided"), &json!(null))
    );
}

#[test]
fn generated_levels_are_solved_reviewed_and_played_from_their_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, input| run_in(folder.path(), line, input);
    let line =
        "ice generate - --count 3 --cost 2..6 --max-tried 1500 --no-useless --json -o rinks.txt";
    let made = run(line, "S....\n.....\n.....\n....G").json();
    assert_eq!(made.iter().map(|level| level["cost"].to_string()).join(" "), "2 4 6");
    assert_eq!(run("ice solve rinks.txt --quiet", "").brief(), (0, "2 4 6".into()));
    assert!(
        run("ice review rinks.txt --json", "").json().iter().all(|it| it["useless"] == json!([]))
    );
    assert_eq!(run("ice play rinks.txt --output game.html", "").code, 0);
    assert!(text(folder.path().join("game.html")).contains("<title>rinks"));
}

#[test]
fn sokoban_has_both_meanings_of_count() {
    let line = "generate sokoban - --count 2 --count moves --max-tried 300 --json";
    let made = statewise(line, "#######\n#@ $ .#\n#     #\n#     #\n#######").json();
    assert_eq!(made.len(), 2);
    for level in made {
        let solved =
            statewise("solve sokoban - --count moves --quiet", level["level"].as_str().unwrap());
        assert_eq!(solved.brief(), (0, level["cost"].to_string()));
    }
}

#[test]
fn each_demand_holds_when_its_flag_is_repeated() {
    let line =
        "generate maze - --needs west --needs north --count 3 --cost 3..9 --max-tried 900 --json";
    let made = statewise(line, "S...\n....\n....\n...G");
    assert_eq!((made.code, made.json().len()), (0, 3));
    for (level, word) in made.json().iter().cartesian_product(["west", "north"]) {
        let line = format!("review maze - --without {word} --json");
        assert!(statewise(&line, level["level"].as_str().unwrap()).json()[0]["without"].is_null());
    }

    let ran = statewise("review maze - --without east --without west --json", "S.G");
    assert!(ran.err.contains("`--without <WORD>` is given more than once"), "{ran:?}");
    assert_eq!(ran.json()[0]["without"], 2);
}

#[test]
fn levels_from_an_xml_collection_are_written_as_one() {
    let folder = tempfile::tempdir().unwrap();
    let rows = ["#######", "#@$  .#", "#     #", "#     #", "#######"];
    let rows = rows.map(|row| format!("<L>{row}</L>"));
    let template = format!("<Level>{}</Level>", rows.concat());
    let line = "statewise generate sokoban - --format slc --count 2 --max-tried 1500 -q -o new.slc";
    let made = run_in(folder.path(), line, &template).brief();
    assert_eq!((made.0, made.1.split(' ').count()), (0, 2));
    assert_eq!(run_in(folder.path(), "statewise solve sokoban new.slc -q", "").brief(), made);
}

#[test]
fn a_game_keeps_its_title_and_its_player() {
    let game = "title Way Out\n\nOBJECTS\nBackground\nblack\n\nPlayer\nblue\n\nExit\nred\n\n\
                LEGEND\n. = Background\nP = Player\nE = Exit\n\nSOUNDS\n\n\
                COLLISIONLAYERS\nBackground\nExit\nPlayer\n\nRULES\n\n\
                WINCONDITIONS\nall Player on Exit\n\nLEVELS\n..P (the exit is below)\n..E";
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &format!("statewise {line} -o out"), game);
    assert_eq!(run("review puzzlescript - --json").json()[0]["useless"], json!([]));
    assert!(text(folder.path().join("out")).eq(game));
    for (flag, title) in [("", "<title>Way Out"), ("--title Mine", "<title>Mine")] {
        assert_eq!(run(&format!("play puzzlescript - {flag}")).code, 0);
        assert!(text(folder.path().join("out")).contains(title));
    }
}

#[test]
fn what_cannot_be_done_is_refused_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        ("generate graph --example", 2, "not a board"),
        ("generate maze - --cost 9..2", 2, "from the least"),
        ("generate maze - --hold x", 2, "no `x`"),
        ("generate maze - --freeze 7,7", 2, "off the board"),
        ("generate maze - --cost 50..60 --max-tried 50", 3, "Found only 0"),
        ("generate maze - --needs up --max-tried 50", 3, "names hold `up`"),
        ("play maze -", 1, "Level 1"),
    ];
    for (line, code, cause) in refusals {
        let ran = run_in(folder.path(), &format!("statewise {line} --output out"), "S#G");
        assert!(ran.code == code && ran.err.contains(cause), "{line}: {ran:?}");
        assert!(!folder.path().join("out").exists());
    }
}

#[test]
fn only_the_chosen_level_is_written_anew() {
    let folder = tempfile::tempdir().unwrap();
    let file = "Two yards\r\n\r\nS.#\r\n..G\r\n\r\nS...\r\n..G#";
    let written = |line: &str| {
        let ran = run_in(folder.path(), &format!("statewise {line} --instance 2 -o out"), file);
        assert_eq!(ran.code, 0, "{ran:?}");
        std::fs::read_to_string(folder.path().join("out")).unwrap()
    };
    assert_eq!(written("review maze -"), file.replace("G#", "G."));
    assert!(written("generate maze - --max-tried 99").starts_with(&file[..25]));
}

#[test]
fn the_name_of_another_format_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let (sok, slc) = (
        "#####\n#@$.#\n#####",
        "<?xml version='1.0'?><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>",
    );
    for (puzzle, input, name) in [
        ("sokoban", sok, "new.slc"),
        ("sokoban", slc, "new.SOK"),
        ("maze", "S.G", "new.lay"),
        ("maze", "S.G", "new.json"),
        ("maze", "S.G", "new.html"),
    ] {
        for command in ["review", "generate"] {
            let ran =
                run_in(folder.path(), &format!("statewise {command} {puzzle} - -o {name}"), input);
            assert_eq!(ran.brief(), (2, String::new()), "{ran:?}");
            assert!(ran.err.contains("format") && !folder.path().join(name).exists(), "{ran:?}");
        }
    }
}

#[test]
#[ignore = "it needs a release build"]
fn no_board_of_foglemans_has_a_useless_vehicle() {
    let Some(folder) = data("rush-hour") else { return };
    let reviews =
        run_in(&folder, "statewise review rush-hour fogleman-sample.txt --json", "").json();
    let published = text(folder.join("fogleman-sample.txt"));
    for (review, line) in reviews.iter().zip_eq(published.lines()) {
        let (cost, _, states) = line.split(' ').collect_tuple().unwrap();
        assert_eq!(
            json!([review["cost"], review["states"]]).to_string(),
            format!("[{},{states}]", cost.trim_start_matches('0'))
        );
        assert!(
            review["useless"].as_array().unwrap().iter().all(|piece| piece["symbol"] == "x"),
            "{line}"
        );
    }
}
