//! `Reader` itself, through the vacuum and the robot.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::prelude::*;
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
fn a_gap_that_may_part_two_boards_is_refused() {
    let said = answers::<TwoCellRobot>(&input("f", "00\n00\n\n00\n00", ""));
    assert!(said.starts_with("f, line 3: this blank line may part two boards"), "{said}");
}

#[test]
fn a_title_with_numbers_is_skipped_only_where_the_board_confirms_it() {
    assert_eq!(answers::<Vacuum>(&input("f", "rows 4 and columns 5\n1 2\n0 0 0\n0 0", "")), "2");
    let jugs = |text| Reader::new(&input("f", text, "")).numbers::<u8, 2>("two sizes");
    assert_eq!(jugs("sizes 3 5\n4 0").unwrap_err().line(), Some(1));
    assert_eq!(jugs("# week 3 part 5\n4 0").unwrap(), [4, 0]);
}

#[test]
fn an_edge_of_spaces_is_kept_or_refused_and_never_dropped() {
    let legend = |cell| " .#SG".contains(cell).then_some(cell);
    for text in [" S#G\n .#.\n ...", "  S.\n  #.\n  G.", "S#G \n.#. ", "S#G\n.#.\n   "] {
        let input = input("f", text, "");
        assert_eq!(Reader::strict(&input).grid(legend).unwrap().to_string(), text);
        let error = Reader::new(&input).grid(legend).unwrap_err().to_string();
        assert!(error.contains("may be cells"), "{error}");
    }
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
