//! Sokoban collections.

use itertools::Itertools;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::problems::sokoban::Sokoban;

use crate::seeded::seeded;
use crate::support::{answers, input};

fn answer(text: &str) -> String {
    answers::<Sokoban>(&input("f", text, ""))
}

#[test]
fn a_bad_level_does_not_swallow_its_neighbours() {
    let good = "#####\n#@$.#\n#####";
    let bad = [
        ("#####\n# $.#\n#####", "no player"),
        ("#####\n#@$x#\n#####", "unknown symbol `x`"),
        ("#####\n#@$. ", "do not close"),
        ("200#|#@$.196-#|200#", "size limit"),
        ("9999999999(99999999999(9999999#))|#@$.#", "size limit"),
    ];
    for (level, cause) in bad {
        let all = answer(&format!("{good}\n\n{level}\n\n{good}"));
        assert!(
            all.starts_with("1 | f, line ") && all.contains(cause) && all.ends_with(" | 1"),
            "{all}"
        );
    }
}

#[test]
fn broken_collections_name_the_line() {
    assert!(answer("Comment:\n#####\n#@$.#\n#####").starts_with("f, line 1: this comment"));
    assert!(
        answer("<?xml version='1.0'?>\n<a>\n</b>").starts_with("f, line 3: this is not valid XML")
    );
    assert!(answer(&format!("<SokobanLevels>{}", "<a>".repeat(100_000))).contains("nested"));
}

fn run_lengths(row: &str) -> String {
    let run = |(count, cell): (usize, char)| {
        if count > 1 { format!("{count}{cell}") } else { cell.into() }
    };
    row.replace(' ', "-").chars().dedup_with_count().map(run).join("")
}

proptest! {
    #![proptest_config(seeded(50))]

    /// In a corridor, the pushes are the cells from the box to its goal.
    #[test]
    fn every_form_gives_one_answer(before in 0..12_usize, pushes in 1..15_usize) {
        let middle = format!("#@{}${}.#", " ".repeat(before), " ".repeat(pushes - 1));
        let wall = "#".repeat(middle.len());
        let rows = [wall.as_str(), &middle, &wall];
        let plain = rows.join("\n");
        let forms = [
            format!("#1\n{plain}\nTitle: One\nSolution\n3rR"),
            format!(":: Made today\n# 12 Easy\n{}", plain.replace('@', "p").replace('$', "b")),
            format!("Comment:\n#####\n#@$ #\nComment-End:\n{}", rows.join("\n\n")),
            format!("*###*\n-\n{plain}\n---\n####"),
            rows.map(run_lengths).join("|"),
            format!("{}(#)|{middle}|\n{wall}", wall.len()),
            format!("<?xml version='1.0'?><SokobanLevels><Level><L>{}</L></Level></SokobanLevels>", rows.join("</L><L>")),
        ];
        for form in forms {
            prop_assert_eq!(answer(&form), pushes.to_string(), "{}", form);
        }
    }
}
