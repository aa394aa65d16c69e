//! The files that the program writes.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::support::{run_in, text};

const HOSTILE: &str = r#"</script><b>"&"#;

fn texts_of(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("b")));
    let labels = document.descendants().filter(|node| node.has_tag_name("text"));
    labels.filter_map(|node| Some(node.text()?.to_owned())).collect()
}

#[test]
fn a_hostile_name_stays_text_in_svg_dot_and_the_page() {
    let folder = tempdir().unwrap();
    for command in
        ["explore graph --dot g.dot --svg g.svg", "solve graph --svg s.svg", "view graph -o p.html"]
    {
        let line = format!("statewise {command} --from '{HOSTILE}' --to end");
        assert_eq!(run_in(folder.path(), &line, &format!("{HOSTILE} end 1")).code, 0);
    }
    let file = |name| text(folder.path().join(name));
    assert!(texts_of(&file("g.svg")).contains(&HOSTILE.into()));
    assert!(texts_of(&file("s.svg")).contains(&HOSTILE.into()));
    assert!(file("g.dot").contains(r#"0 [label="</script><b>\"&amp;""#));
    assert!(!file("p.html").contains("<b>"));
}

#[test]
fn a_large_space_is_drawn_in_part_and_says_so() {
    let folder = tempdir().unwrap();
    let says = |example| {
        run_in(
            folder.path(),
            &format!("statewise explore sliding-tiles --example {example} --svg g.svg"),
            "",
        );
        texts_of(&text(folder.path().join("g.svg"))).join(" ")
    };
    assert!(says("three").contains("The whole space: 12 states."));
    assert!(says("eight").contains("Only the first"));
}

#[test]
fn slides_show_a_depth_a_map_and_a_strip_of_moves() {
    let folder = tempdir().unwrap();
    let drawn = |command: &str| {
        let ran = run_in(folder.path(), &format!("statewise {command} --quiet --svg a.svg"), "");
        (ran.brief(), text(folder.path().join("a.svg")))
    };
    let (answer, svg) = drawn("explore sliding-tiles --example --depth 2");
    assert_eq!((answer, svg.matches(r#"class="state""#).count()), ((0, "13".into()), 1 + 4 + 8));
    let (_, svg) = drawn("solve graph --example");
    assert!(
        ["14", "Salt Marsh", "h = 15"]
            .iter()
            .all(|label| texts_of(&svg).contains(&(*label).into()))
    );
    assert_eq!(svg.matches(r##"stroke="#bd5000" stroke-width="4""##).count(), 4);
    assert!(
        texts_of(&drawn("solve sliding-tiles --example").1)
            .iter()
            .any(|label| label.starts_with("10. "))
    );
}

#[test]
fn positions_are_read_as_people_type_them_or_refused() {
    let folder = tempdir().unwrap();
    let drawn = |positions: &str| {
        fs::write(folder.path().join("at"), positions).unwrap();
        let ran = run_in(
            folder.path(),
            "statewise explore graph --from a --to b --positions at --quiet --svg -",
            "a b 1",
        );
        if ran.code == 0 { ran.out } else { ran.err }
    };
    let clean = drawn("a 0 0\nb -2.5 1");
    assert!(clean.starts_with("<svg") && drawn("a 0 0\nb 0 0").starts_with("<svg"));
    for typed in [
        "\u{feff}node,x,y\r\na,0,0\r\n\r\nb,-2.5,1\r\n",
        "My map\nA\t0\t0\nB\t-2.5\t1",
        "a;0;0\nb;-2,5;1",
    ] {
        assert_eq!(drawn(typed), clean, "{typed}");
    }
    assert!(
        drawn("a 0 0").contains("`b` has no position") && drawn("a 0 0\nb 1 x").contains("line 2")
    );
}

#[test]
fn a_failed_run_leaves_an_existing_file_whole() {
    let folder = tempdir().unwrap();
    let (kept, maze) = (folder.path().join("kept"), folder.path().join("maze"));
    fs::write(&kept, "yesterday's").unwrap();
    fs::write(&maze, "SG").unwrap();
    let commands = [
        "view maze --output kept",
        "solve maze --svg kept",
        "solve maze --example yard --svg kept",
        "explore maze maze --dot kept --svg missing/g.svg",
        "solve maze maze --svg ./maze",
    ];
    for command in commands {
        assert_eq!(
            run_in(folder.path(), &format!("statewise {command}"), "S?G").code,
            2,
            "{command}"
        );
    }
    assert_eq!((text(kept), text(maze)), ("yesterday's".into(), "SG".into()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

fn scenario(folder: &Path, length: u32) {
    fs::write(folder.join("a.map"), "type octile\nheight 1\nwidth 3\nmap\n...").unwrap();
    fs::write(folder.join("a.scen"), format!("version 1\n0 a.map 3 1 0 0 2 0 {length}")).unwrap();
}

#[test]
fn a_map_that_a_scenario_names_is_never_an_output() {
    let folder = tempdir().unwrap();
    scenario(folder.path(), 2);
    let ran = run_in(folder.path(), "statewise solve maze a.scen --svg ./a.map", "");
    assert!(ran.code == 2 && ran.err.contains("this run reads it"), "{ran:?}");
    assert!(text(folder.path().join("a.map")).starts_with("type octile"));
}

#[test]
fn a_cross_check_notes_a_published_length_that_differs() {
    let folder = tempdir().unwrap();
    for (length, note) in [(2, ""), (3, "the published length is 3, but our plan costs 2")] {
        scenario(folder.path(), length);
        let ran = run_in(folder.path(), "statewise solve maze a.scen --cross-check", "");
        assert!(ran.code == 0 && ran.err.contains(note) && ran.err.is_empty() == note.is_empty());
    }
}

#[test]
fn a_picture_on_standard_output_is_all_that_is_there() {
    let folder = tempdir().unwrap();
    let ran = run_in(folder.path(), "statewise solve maze --example --svg -", "");
    assert!(!texts_of(&ran.out).is_empty() && ran.err.contains("answer:"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn streams_are_written_to_and_links_are_followed() {
    let scripts = [
        "$SOLVE /dev/stdout >> log",
        "$SOLVE /dev/stderr 2>> log",
        "$SOLVE /dev/fd/3 3>> log",
        "$SOLVE log >> log",
        "mkfifo pipe; cat pipe >> log & $SOLVE pipe; wait; test -p pipe",
        "ln -s new link; $SOLVE link; cat new >> log; test -L link",
    ];
    for script in scripts {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("log"), "yesterday's\n").unwrap();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-ec", script]).current_dir(&folder);
        shell.env("SOLVE", format!("{} solve maze --example --svg", crate::support::STATEWISE));
        assert!(shell.output().unwrap().status.success(), "{script}");
        assert!(text(folder.path().join("log")).starts_with("yesterday's\n<svg"), "{script}");
    }
}
