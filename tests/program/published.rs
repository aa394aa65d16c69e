//! Other people's inputs, against their published answers.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{assert_answers, data, rows, run_in, statewise, text};

#[test]
fn the_vacuum_by_simulation_and_by_search() {
    assert_answers("vacuum", "statewise simulate vacuum");
    assert_answers("vacuum", "statewise solve vacuum --cross-check");
}

#[test]
fn the_two_cell_robot() {
    assert_answers("two-cell-robot", "statewise solve two-cell-robot --cross-check");
}

#[test]
#[ignore = "needs `--release`"]
fn all_6289_moving_ai_queries() {
    assert_moving_ai("");
    assert_moving_ai("--jumps");
}

fn assert_moving_ai(flags: &str) {
    let Some(folder) = data("maze") else { return };
    let mut queries = 0;
    for map in ["arena", "8room_000", "brc202d", "random512-10-0"] {
        let ran = run_in(&folder, &format!("statewise solve maze {map}.map.scen -q {flags}"), "");
        for (ours, row) in ran.out.lines().zip_eq(rows(folder.join(format!("{map}.map.scen")))) {
            let [ours, published] = [ours, &row[8]].map(|length| length.parse::<f64>().unwrap());
            assert!((ours - published).abs() <= 1e-5 * published, "{ours}: {row:?}");
            queries += 1;
        }
    }
    assert_eq!(queries, 6289);
}

#[test]
fn romania() {
    let Some(folder) = data("graph") else { return };
    for strategy in ["dijkstra", "astar", "idastar", "bidirectional"] {
        let line = format!(
            "statewise solve graph romania.txt --from Arad --to Bucharest -q --cross-check \
             --estimates romania-to-bucharest.txt --strategy {strategy}"
        );
        assert_eq!(run_in(&folder, &line, "").brief(), (0, "418".into()));
    }
}

const KORF: &str = "statewise solve sliding-tiles korf100.txt --goal blank-first --quiet";

#[test]
#[ignore = "needs `--release`"]
fn four_of_korfs_boards() {
    let Some(folder) = data("sliding-tiles") else { return };
    for (number, length) in [(12, 45), (42, 42), (55, 41), (79, 42)] {
        let ran = run_in(&folder, &format!("{KORF} --heuristic manhattan --instance {number}"), "");
        assert_eq!(ran.brief(), (0, length.to_string()));
    }
}

#[test]
#[ignore = "needs `--release`"]
fn all_of_korfs_boards() {
    let Some(folder) = data("sliding-tiles") else { return };
    let published = rows(folder.join("korf100-answers.tsv")).iter().map(|row| &row[2]).join(" ");
    assert_eq!(run_in(&folder, KORF, "").brief(), (0, published));
}

fn assert_layers(size: &str, board: &str, flags: &str) {
    let Some(folder) = data("sliding-tiles") else { return };
    let row = rows(folder.join("layers.tsv")).into_iter().find(|row| row[0] == size).unwrap();
    let published = row[3].split(' ').map(|size| size.parse::<u64>().unwrap()).collect_vec();
    let census = &statewise(&format!("explore sliding-tiles --json {flags}"), board).json()[0];
    assert_eq!(
        (&census["layers"], census["states"].to_string()),
        (&json!(published), row[2].clone())
    );
}

#[test]
#[ignore = "needs `--release`"]
fn the_layers_of_small_tile_puzzles() {
    assert_layers("3x3", "1 2 3\n4 5 6\n7 8 0", "");
    assert_layers("2x5", "1 2 3 4 5\n6 7 8 9 0", "--layers-only");
}

#[test]
#[ignore = "needs `--release`"]
fn the_layers_of_the_3x4_puzzle_in_under_a_gigabyte() {
    assert_layers("3x4", "1 2 3 4\n5 6 7 8\n9 10 11 0", "--layers-only --max-memory 1G");
}

#[test]
#[ignore = "needs `--release`"]
fn rush_hour_moves_and_states() {
    let Some(folder) = data("rush-hour") else { return };
    let database = text(folder.join("fogleman-sample.txt"));
    assert_eq!(database.lines().count(), 38);
    for (command, column) in [("solve", 0), ("explore", 2)] {
        let number = |line: &str| line.split(' ').nth(column).unwrap().parse::<u32>().unwrap();
        let ran = statewise(&format!("{command} rush-hour --quiet"), &database);
        assert_eq!(ran.brief(), (0, database.lines().map(number).join(" ")));
    }
}

/// The limit is on work and not on time, so that the result is the same on every machine.
#[test]
#[ignore = "needs `--release`"]
fn microban_pushes() {
    let Some(folder) = data("sokoban") else { return };
    let line = "statewise solve sokoban microban.txt --json --max-expanded 300000";
    let results = run_in(&folder, line, "").json();
    assert_eq!(results.len(), 155);
    let mut solved = 0;
    for row in rows(folder.join("microban-answers.tsv")) {
        let result: &Value = &results[row[0].parse::<usize>().unwrap() - 1];
        if result["outcome"] != "stopped" {
            assert_eq!(result["answer"].to_string(), row[1], "level {}", row[0]);
            solved += 1;
        }
    }
    assert!(solved >= 148, "{solved}");
}
