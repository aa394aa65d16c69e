//! `Reader` itself, through the vacuum and the robot.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::problems::{two_cell_robot::TwoCellRobot, vacuum::Vacuum};

use crate::seeded::seeded;
use crate::support::{answers, input};

#[test]
fn data_with_a_word_after_it_is_no_title() {
    let robot = answers::<TwoCellRobot>(&input("f", "0 0 1 first row\n0 0 0\n0 0 0", ""));
    let vacuum = answers::<Vacuum>(&input("f", "9 9 is the size\n1 2\n0 0 0\n0 0", ""));
    assert!(
        robot.starts_with("f, line 1: ") && vacuum.starts_with("f, line 1: "),
        "{robot} {vacuum}"
    );
}

#[test]
fn a_doubtful_reading_leaves_a_note() {
    let (two_boards, titled) = (
        input("f", "00\n00\n\n00\n00", ""),
        input("f", "rows 4 and columns 5\n1 2\n0 0 0\n0 0", ""),
    );
    assert_eq!(
        (answers::<TwoCellRobot>(&two_boards), answers::<Vacuum>(&titled)),
        ("3".into(), "2".into())
    );
    assert!(
        two_boards.notes()[0].starts_with("f, line 3: ")
            && titled.notes()[0].starts_with("f, line 1: ")
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_form_gives_one_answer(mut rows in vec(vec(proptest::bool::weighted(0.15), 5), 4)) {
        rows[0][..2].fill(false);
        let board = |gap, end| rows.iter().map(|row| row.iter().map(|&wall| u8::from(wall)).join(gap)).join(end);
        let forms = [
            board("", "\n"), board(" ", "\r\n"), board("\t", "\n\n"), board(";", ";\n"),
            format!("[[{}]]", board(", ", "],\n [")), format!("[\"{}\"]", board("", "\", \"")),
        ];
        let both = |form: &String| {
            let robot = input("f", &format!("My warehouse\n{form}"), "");
            let vacuum = input("f", &format!("\u{feff}4, 5\n0 0 1\n{form}"), "");
            (answers::<TwoCellRobot>(&robot), answers::<Vacuum>(&vacuum), robot.notes(), vacuum.notes())
        };
        let clean = both(&forms[0]);
        prop_assert_eq!(format!("{}{}", clean.0, clean.1).contains("line"), false);
        for form in &forms {
            prop_assert_eq!(&both(form), &clean, "{}", form);
        }
    }
}
