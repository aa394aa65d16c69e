//! The files that the program writes.

use std::fs;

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
        texts_of(&text(folder.path().join("g.svg"))).pop().unwrap()
    };
    assert!(says("three").starts_with("The whole space: 12 states."));
    assert!(says("eight").starts_with("Only the first"));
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
