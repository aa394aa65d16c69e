//! What scripts rely on: exit codes, `--quiet`, JSON fields, limits and the order of instances.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::json;

use crate::support::{STATEWISE, statewise};

#[test]
fn each_outcome_has_its_exit_code_and_its_quiet_answer() {
    let cases = [
        ("solve two-cell-robot --example", "", 0, "7"),
        ("solve two-cell-robot -", "000\n001\n010", 1, "-1"),
        ("solve two-cell-robot", "00\n0", 2, ""),
        ("solve two-cell-robot --example --max-states 3", "", 3, "?"),
        ("solve two-cell-robot --example --max-expanded 3", "", 3, "?"),
        ("solve sliding-tiles --example fifteen --strategy iddfs --max-time 20ms", "", 3, "?"),
        ("solve sliding-tiles --example fifteen --strategy bfs --max-memory 40M", "", 3, "?"),
        ("solve graph --example --strategy astar --cross-check --max-expanded 6", "", 3, "15"),
        (
            "solve graph --example --estimates too-gloomy.csv --strategy astar --cross-check",
            "",
            4,
            "20",
        ),
        ("check graph --example --estimates too-gloomy.csv", "", 4, "fault"),
        ("check graph --example", "", 0, "ok"),
        ("check graph --example --max-states 4", "", 0, "partial"),
        ("simulate vacuum --example --max-steps 2", "", 3, "?"),
        ("explore two-cell-robot --example --max-states 4", "", 3, "?"),
        ("compare graph --example", "", 0, "15"),
        ("compare graph --example --estimates too-gloomy.csv", "", 4, "?"),
        ("solve sliding-tiles", "1 2 0 3\n2 1 3 0\n1 2 3 0", 1, "1 -1 0"),
        ("solve sokoban --example starters --instance 1", "", 0, "1"),
        ("solve sokoban --example starters --instance 4", "", 2, ""),
        ("solve sokoban --count moves", "#######\n#@ $ .#\n#######", 0, "3"),
        ("solve maze --diagonal -", "S.\n.G", 0, "1.414213562373"),
        ("solve graph --from b --to a --directed", "a b 1", 1, "-1"),
    ];
    for (arguments, input, code, answer) in cases {
        let ran = statewise(&format!("{arguments} --quiet"), input);
        assert_eq!(ran.brief(), (code, answer.into()), "{arguments}: {}", ran.err);
    }
}

#[test]
fn the_json_of_a_search_has_its_fixed_fields() {
    let result = &statewise("solve two-cell-robot --example --cross-check --json", "").json()[0];
    let fixed = json!({
        "problem": "two-cell-robot", "strategy": "bfs", "outcome": "solved", "answer": 7, "cost": 7,
        "steps": 7, "optimal": true, "cross_check": { "agrees": true },
    });
    for (field, value) in fixed.as_object().unwrap() {
        assert_eq!(&result[field], value, "{field}");
    }
    assert_eq!(result["actions"].as_array().unwrap().len(), 7);
    for field in ["expanded", "generated", "stored", "reopened", "seconds"] {
        assert!(result["stats"][field].is_number(), "{field}");
    }
}

#[test]
fn a_stopped_search_gives_a_partial_plan_and_no_answer() {
    let result =
        &statewise("solve maze --example --max-expanded 9 --cross-check --json", "").json()[0];
    assert_eq!((&result["outcome"], &result["optimal"]), (&json!("stopped"), &json!(false)));
    assert!(result["answer"].is_null() && result["cross_check"]["agrees"].is_null());
    assert!(result["partial"]["steps"].as_u64() > Some(0));
}

#[test]
fn compare_runs_all_that_list_names_and_claims_only_what_holds() {
    let listed = statewise("list --json", "").json().remove(0);
    let compared = statewise("compare graph --example --json", "").json().remove(0);
    let results = compared["results"].as_array().unwrap();
    let names = listed["strategies"].as_array().unwrap().iter().map(|strategy| &strategy["name"]);
    let applicable = names.filter(|&name| name != "two-bit-bfs");
    assert!(results.iter().map(|result| &result["strategy"]).eq(applicable));
    let optimal = results.iter().filter(|result| result["optimal"] == true);
    assert_eq!(optimal.map(|result| &result["cost"]).collect_vec(), [15; 6]);
}

#[test]
fn every_bundled_example_passes_its_check_and_its_cross_check() {
    for problem in statewise("list --json", "").json()[0]["problems"].as_array().unwrap() {
        for example in problem["examples"].as_array().unwrap() {
            let input = format!("{} --example {example} --json", problem["name"]);
            let checked = statewise(&format!("check {input} --max-states 5000"), "");
            assert_eq!(checked.code, 0, "{checked:?}");
            // The referee has no heuristic, and `detour` is there to show an inconsistent one.
            if example != "fifteen" && example != "detour" {
                assert!(checked.json().iter().all(|report| report["findings"] == json!([])));
                assert_eq!(
                    statewise(&format!("solve {input} --cross-check"), "").code,
                    0,
                    "{input}"
                );
            }
        }
    }
}

#[test]
fn a_mistake_in_a_command_says_what_to_do() {
    let cases = [
        ("solve vacum --example", "", "'vacuum'"),
        ("solve maze --example --strategy astr", "", "'astar'"),
        ("solve maze --example --weight 0.5", "", "at least 1"),
        ("solve maze nowhere.txt", "", "nowhere.txt: cannot read it"),
        ("solve graph --example --to Lighthose", "", "did you mean `Lighthouse`?"),
        ("solve sokoban --example --strategy bidirectional", "", "`goal_states`"),
        ("solve vacuum", "1 2\n0 0 4\n0 0", "standard input, line 2: the heading is 4"),
    ];
    for (arguments, input, words) in cases {
        let ran = statewise(arguments, input);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn the_wrong_parity_is_unsolvable_at_once_with_a_hint() {
    let ran = statewise("solve sliding-tiles --json", &(0..16).join(" "));
    let result = &ran.json()[0];
    assert_eq!((ran.code, &result["stats"]["expanded"]), (1, &json!(0)));
    assert!(result["reason"].as_str().unwrap().contains("--goal blank-first"));
}

#[test]
fn a_search_of_a_huge_room_points_to_simulate() {
    let room = format!("600 600\n300 300 0\n{}", format!("{}\n", "0".repeat(600)).repeat(600));
    let ran = statewise("solve vacuum --quiet --max-memory 100M", &room);
    assert!(ran.code == 3 && ran.err.contains("`simulate`"), "{}", ran.err);
    assert_eq!(statewise("simulate vacuum --quiet", &room).code, 0);
}

#[test]
fn a_problems_own_options_are_in_its_help() {
    let help = statewise("solve sliding-tiles --help", "").out;
    assert!(
        help.contains("--goal") && help.contains("linear-conflict") && !help.contains("--from")
    );
}

fn many_boards() -> String {
    (0..9).permutations(9).step_by(400).map(|tiles| tiles.iter().join(" ")).join("\n")
}

#[test]
fn threads_change_neither_the_answers_nor_their_order() {
    let answers =
        |threads| statewise(&format!("solve sliding-tiles -q --threads {threads}"), &many_boards());
    let alone = answers(1);
    assert_eq!(alone.out.lines().count(), many_boards().lines().count());
    assert_eq!(answers(4).brief(), alone.brief());
}

fn start(arguments: &[&str], input: &str) -> std::process::Child {
    let mut command = Command::new(STATEWISE);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start(&["solve", "sliding-tiles"], &many_boards());
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_search_and_keeps_its_results() {
    // The first answer shows that the handler is in place. The second would take years.
    let boards = format!("{} 0\n{} 0", (1..16).join(" "), (3..16).rev().chain([1, 2]).join(" "));
    let mut child = start(&["solve", "sliding-tiles", "--json", "--strategy", "iddfs"], &boards);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("solved"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert!(lines.next().unwrap().contains("the run was cancelled"));
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_count_of_plans_says_whether_it_is_exact() {
    // An open square of side n has C(2n - 2, n - 1) shortest plans.
    for (side, is_exact) in [(4, true), (70, false)] {
        let middle = format!("{}\n", ".".repeat(side)).repeat(side - 2);
        let field = format!("{:.<side$}\n{middle}{:.>side$}", "S", "G");
        let census = &statewise("explore maze --json", &field).json()[0];
        assert_eq!(census["shortest_plans_exact"], is_exact);
        assert_eq!(census["shortest_plans"] == 20, is_exact);
    }
}

#[test]
fn a_stopped_default_prints_a_whole_plan_and_a_bound() {
    // Four boxes, far from their goals in an open room: too much for a proof, and easy to solve.
    let rows = ["@", "", "  $ $", "", "  $ $", "", "", "", "", "          ..", "          ..", ""];
    let wall = "#".repeat(15);
    let level = format!("{wall}\n{}\n{wall}", rows.map(|row| format!("#{row:13}#")).join("\n"));
    let ran = statewise("solve sokoban --count moves --max-time 6s --json", &level);
    let (result, best) = (&ran.json()[0], &ran.json()[0]["best_so_far"]);
    assert_eq!((ran.code, &result["outcome"]), (3, &json!("stopped")));
    assert!(result["at_least"].as_u64() < best["cost"].as_u64() && best["notation"].is_string());
    assert!(ran.err.contains(&format!("there is a plan of cost {}", best["cost"])), "{}", ran.err);
}
