//! Rush Hour boards.

use itertools::Itertools;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::problems::rush_hour::RushHour;

use crate::seeded::seeded;
use crate::support::{answers, input};

#[test]
fn a_doubtful_reading_is_refused_with_a_message_that_names_its_flag() {
    let cases = [
        ("AA....\n...B..\nRR.B..\n......\n......\n......", "--red R", "red=R"),
        ("aa....\n...b..\nxx.b..\n......\n......\n......", "--red x", "red=x"),
        ("...o..\n...o..\naa.o..\n......\n......\n......", "--all-letters", "all-letters"),
    ];
    for (text, flag, option) in cases {
        let (doubtful, settled) = (input("f", text, ""), input("f", text, option));
        assert!(answers::<RushHour>(&doubtful).contains(flag), "{text}");
        assert_eq!(answers::<RushHour>(&settled), "2", "{text}");
    }
}

#[test]
fn a_bad_board_is_reported_by_itself() {
    let good = "oooooooooBooAAoBoooooooooooooooooooo";
    for bad in [&good[1..], "BBCoD\noooooo\nAAoooo\noooooo\noooooo\noooooo", "oooooo\nAAoooo"] {
        let all = answers::<RushHour>(&input("f", &format!("{good}\n{bad}\n{good}"), ""));
        assert!(all.starts_with("2 | f, line 2: ") && all.ends_with(" | 2"), "{all}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Each car across the red one's way must move once, and then the red one.
    #[test]
    fn every_form_gives_one_answer(blockers in 0..16_usize) {
        let across = (0..4).map(|col| if blockers >> col & 1 == 1 { &"BCDE"[col..=col] } else { "o" }).join("");
        let rows = ["oooooo".into(), format!("oo{across}"), format!("AA{across}"), "oooooo".into(), "oooooo".into(), "xooooo".to_owned()];
        let forms = [
            format!("# tough\n{}\n# medium", rows.concat()),
            format!("Puzzle\n{}", rows.join("\n").replace('o', ".").replace('A', "X")),
            format!("Level 1: a gentle start\n{}", rows.join(" # a note\n")),
            format!("07 {} 120 easy", rows.concat().to_uppercase()),
            rows.iter().map(|row| row.replace('x', "#").chars().join(" ")).join("\n\n"),
            rows.join(",").to_lowercase(),
        ];
        for form in forms {
            let board = input("f", &form, "");
            prop_assert_eq!(answers::<RushHour>(&board), (blockers.count_ones() + 1).to_string(), "{}", form);
            prop_assert_eq!(board.notes(), [""; 0]);
        }
    }
}
