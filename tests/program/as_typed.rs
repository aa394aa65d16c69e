//! Files as people type them get the right answer, or a message that names the line.

use crate::support::{data, rows, run_in, statewise};

#[test]
fn every_file_is_read_as_meant_or_its_line_is_named() {
    let Some(folder) = data("as-typed") else { return };
    let rows = rows(folder.join("answers.tsv"));
    assert!(rows.len() >= 53, "{}", rows.len());
    for row in rows {
        let [file, problem, flags, answers, is_ambiguous] = &row[..] else { panic!("{row:?}") };
        let ran = run_in(&folder, &format!("statewise solve {problem} {file} -q {flags}"), "");
        let is_right = !answers.is_empty() && ran.brief().1 == *answers;
        let names_the_line = ran.err.contains(&format!("{file}, line "));
        assert!(is_right || is_ambiguous == "yes" && names_the_line, "{file}: {ran:?}");
    }
}

const ONE_BAD_LEVEL: &str =
    "#####\n#@$.#\n#####\n\n######\n#@$$.#\n######\n\n######\n#@$ .#\n######";

#[test]
fn one_bad_instance_is_reported_by_itself() {
    let ran = statewise("solve sokoban --quiet", ONE_BAD_LEVEL);
    assert_eq!(ran.brief(), (2, "1 ? 2".into()));
    assert!(ran.err.contains("instance 2 of 3") && ran.err.contains("line 5"), "{}", ran.err);
    assert_eq!(statewise("solve sokoban --json", ONE_BAD_LEVEL).json()[1]["outcome"], "unreadable");

    let third = statewise("solve sokoban --instance 3", ONE_BAD_LEVEL);
    assert!(third.code == 0 && third.err.is_empty() && third.out.contains("2 pushes"), "{third:?}");
}

#[test]
fn the_output_says_what_was_read() {
    let out = statewise("solve graph --from a --to c", "a b\nb c").out;
    assert!(out.starts_with("graph by dijkstra: 3 nodes, 2 edges, undirected"), "{out}");
}
