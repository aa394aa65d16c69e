//! Text around a board that could be taken for a part of it. Each answer is worked out by hand.

use statewise::prelude::*;
use statewise::problems::{
    maze::Maze, rush_hour::RushHour, sliding_tiles::SlidingTiles, sokoban::Sokoban,
    two_cell_robot::TwoCellRobot, vacuum::Vacuum,
};

use crate::support::{answers, input};

/// The answers, and the notes.
fn read<P: Puzzle>(text: &str) -> (String, String) {
    let input = input("f", text, "");
    (answers::<P>(&input), input.notes().join("\n"))
}

type Read = fn(&str) -> (String, String);

const BOARDS: [(Read, &str, &str); 6] = [
    (read::<Vacuum>, "2 3\n0 0 1\n0 0 0\n1 1 0", "4"),
    (read::<TwoCellRobot>, "000\n000\n110", "3"),
    (read::<Maze>, "S#G\n.#.", "-1"),
    (read::<SlidingTiles>, "1 2 3\n4 0 6\n7 5 8", "2"),
    (read::<Sokoban>, "#######\n#@ $ .#\n#######", "2"),
    (read::<RushHour>, "oooooo\noooBoo\nAAoBoo\noooooo\noooooo\noooooo", "2"),
];

#[test]
fn a_banner_is_a_title() {
    let banners = [
        "### Level 1 ###",
        "###### LEVEL 12 ######",
        "# The cellar #",
        "###Level 1###",
        "### 101 ###",
        "*** 1 ***",
        "## L1 ##",
        "#### No. 1 ####",
        "# Source: a book",
        "------ Week 3, part 2 ------",
    ];
    for (read, board, answer) in BOARDS {
        for banner in banners {
            assert_eq!(read(&format!("{banner}\n{board}")).0, answer, "{banner}\n{board}");
        }
    }
}

#[test]
fn a_board_may_be_pasted_with_its_markdown_fence() {
    for (read, board, answer) in BOARDS {
        assert_eq!(read(&format!("```text\n{board}\n```\n")).0, answer, "{board}");
    }
}

#[test]
fn indentation_changes_no_answer() {
    for (read, board, answer) in BOARDS {
        for margin in [" ", "  ", "    ", "\t"] {
            let text = format!("\n{board}\n").replace('\n', &format!("\n{margin}"));
            assert_eq!(read(&text).0, answer, "{text}");
        }
    }
}

#[test]
fn a_title_that_is_a_number_is_skipped_or_its_line_is_named() {
    for (read, board, answer) in BOARDS {
        for title in ["1", "7", "10", "120", "365", "2024"] {
            let (said, _) = read(&format!("{title}\n{board}"));
            let is_named = said.contains("line 1");
            assert!(said == answer || is_named, "{title}\n{board}\n{said}");
        }
    }
}

#[test]
fn a_maze_with_one_reading_has_no_note() {
    let mazes = [
        ("S   \n### \nG   ", "8"),
        ("S    \n###  \nG    ", "8"),
        ("3 2\n S\n #\n G", "4"),
        ("3 2\nS \n# \nG ", "4"),
        ("    #####  \n    #S G#  \n    #####  ", "2"),
        ("\nS#.G\n.#..\n    ", "-1"),
        ("S . \n . G", "4"),
        ("119\nS9G\n111", "4"),
        ("  3 2\n  S#\n  ##\n  G#", "-1"),
        ("    S#G\n    .#.\n    ...", "6"),
        ("S,#,G,\n.,.,.,", "4"),
        ("[\"2024\", \"S#.G\", \".#..\"]", "6"),
    ];
    for (text, answer) in mazes {
        assert_eq!(read::<Maze>(text), (answer.into(), String::new()), "{text}");
    }
}

#[test]
fn a_maze_with_two_readings_is_refused() {
    let mazes = [
        ("  S#\n  ##\n  G#", "line 1: the spaces that begin every row"),
        (" S \n ##\n G ", "line 1: the spaces that begin every row"),
        (" S9\n 99\n 99\n G9", "line 1: the spaces that begin every row"),
        (".S \n## \n.G ", "line 1: the spaces that end every row"),
        ("S#G\n.#.\n   ", "line 3: the spaces on this line"),
        ("2024\nS#.G\n.#..", "line 1: `2024` may be a title"),
        ("2024\nS#1G\n1#11", "line 1: `2024` may be a title"),
        ("3 5 1\nS###G\n.###.\n.###.", "line 1: `3 5 1` may be the board's size"),
        ("### 1 ###\n#S..#..G#\n#########", "line 1: `### 1 ###` may be a title"),
        (",S\n,#\n,G", "line 1: the empty fields that begin every row"),
        ("S,\n#,\nG,", "line 1: the empty fields that end every row"),
        ("2 2\nS 1\n1 G", "line 1: this may be the height and the width"),
        ("xyz.\nS#.G", "line 1: is this a title"),
    ];
    for (text, cause) in mazes {
        let (said, _) = read::<Maze>(text);
        assert!(said.contains(cause), "{text}\n{said}");
    }
}

#[test]
fn a_stray_comma_does_not_take_the_floor_away() {
    assert!(read::<Maze>("S  G,\n#  #").0.starts_with("f, line 1: this row has spaces"));
}

#[test]
fn a_size_that_passes_for_a_row_is_refused() {
    let input = Input::new("f", "2 2\n01\n10");
    let error = Reader::new(&input).grid(|cell| cell.to_digit(10)).unwrap_err();
    assert!(error.to_string().contains("may be the board's size"));
}

#[test]
fn an_empty_comment_hides_no_level() {
    let [one, two] = ["#####\n#@$.#\n#####", "######\n#@$ .#\n######"];
    for text in [
        format!("{one}\nComment:\nAuthor: Someone\n\n{two}"),
        format!("{one}\nComment:\n\n{two}\nComment:"),
        format!("{one}\nComment:\n\n{two}\nComment:\n{one}\nComment-End:"),
        format!("{one}\nCOMMENT: \n\n{two}\nComment: A long\nnote.\nComment_End:"),
    ] {
        assert_eq!(read::<Sokoban>(&text).0, "1 | 2", "{text}");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_noted_in_a_title_and_refused_in_a_board() {
    let titled = Input::from_reader("f", &b"Caf\xe9 yards\nS.G"[..]).unwrap();
    assert_eq!(answers::<Maze>(&titled), "2");
    let note = "f, line 1: some bytes are read as `\u{fffd}`; save the file as UTF-8";
    assert_eq!(titled.notes(), [note]);

    let opener = Input::new("scenario", "").with_file(titled);
    opener.open("f").unwrap();
    assert_eq!(opener.notes(), [note]);

    let board = Input::from_reader("f", &b"..\n\xe9\xe8"[..]).unwrap();
    assert_eq!(Reader::strict(&board).grid(Some).unwrap_err().line(), Some(2));
}
