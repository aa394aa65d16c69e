//! The flags that ask for more than one plan, or for one within bounds.

use serde_json::json;

use crate::support::statewise;

const FIELD: &str = "S..\n...\n..G";

#[test]
fn each_question_has_its_json_and_its_bare_answer() {
    let solve = |flags: &str| statewise(&format!("solve maze {flags}"), FIELD);
    assert_eq!(solve("--all --json").json()[0]["all"], json!({ "plans": "6", "states": 9 }));
    let best = solve("--best 7 --json").json().remove(0);
    assert_eq!((&best["best"][5]["cost"], &best["best"][6]["steps"]), (&json!(4), &json!(6)));
    let longest = solve("--longest --json --cross-check").json().remove(0);
    assert_eq!((&longest["cost"], &longest["optimal"]), (&json!(8), &json!(true)));
    for (flags, code, answer) in [
        ("--all", 0, "6"),
        ("--best 2", 0, "4 4"),
        ("--max-depth 4 --strategy dfs --cross-check", 0, "4"),
        ("--max-cost 3.5 --cross-check", 1, "-1"),
        ("--max-depth 3 --exit-zero", 0, "-1"),
        ("--all --max-states 3 --exit-zero", 3, "?"),
        ("--longest --max-expanded 9", 3, "4"),
        ("--all --longest", 2, ""),
        ("--best 2 --max-cost 9", 2, ""),
    ] {
        assert_eq!(solve(&format!("{flags} --quiet")).brief(), (code, answer.into()), "{flags}");
    }
}

#[test]
fn the_states_on_any_cheapest_plan_are_drawn() {
    assert_eq!(statewise("solve maze --all", FIELD).out.matches('•').count(), 8);
}

#[test]
fn a_free_loop_is_said_to_be_endless_and_no_plan_is_none() {
    assert_eq!(
        statewise("solve maze --all --json --digits costs", "S00G").json()[0]["all"]["plans"],
        "infinite"
    );
    assert_eq!(statewise("solve maze --all --quiet", "S#G").brief(), (1, "0".into()));
}

#[test]
fn a_simulation_skips_to_any_step() {
    let ran = statewise("simulate maze --steps 1000000000000 --json", "S.#G").json().remove(0);
    assert_eq!((&ran["answer"], &ran["steps"]), (&json!("(0, 0)"), &json!(1_000_000_000_000_u64)));
    assert_eq!(
        statewise("simulate maze --steps 1000000001 --quiet", "S.#G").brief(),
        (0, "(0, 1)".into())
    );
}
