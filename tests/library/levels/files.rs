//! Files of several levels, and boards in the forms that people write them.

use itertools::Itertools;
use statewise::levels::{GenerateRequest, Levels, ReviewRequest};
use statewise::prelude::*;
use statewise::problems::{maze::Maze, two_cell_robot::TwoCellRobot};
use statewise::workbench::Plugin;

use super::review;

#[test]
fn the_board_is_found_however_it_is_written() {
    let forms = [
        "S..\n.G#",
        "My yard\r\n\r\n2 3\r\nS..\r\n.G#\r\n",
        "\u{feff}S,.,.\n.,G,#\n",
        "S\t.\t.\n.\tG\t#",
        "  S . .\n  . G #",
        "s..\n\n.g#",
    ];
    for form in forms {
        let useless = review::<Maze>(form).pieces.unwrap().useless;
        assert_eq!(
            useless.into_iter().flat_map(|it| it.cells).collect_vec(),
            [Pos::new(1, 2)],
            "{form}"
        );
    }
}

#[test]
fn a_file_of_generated_levels_reads_back_in_the_templates_form() {
    let plugin = Plugin::of::<TwoCellRobot>();
    let as_json = format!("{:?}", [[0; 5]; 5]);
    for template in [&*["00000"; 5].join("\n"), &as_json] {
        let (input, mut request) = (Input::new("template", template), GenerateRequest::default());
        (request.count, request.max_tried) = (2, Some(1000));
        let levels = Levels::read(&plugin, &input).unwrap();
        let made = levels.generate(0, &request).unwrap().levels;
        assert_eq!(made[0].level.text().replace('1', "0").trim_end(), template);

        let file = levels.file_of(&made.iter().map(|it| &it.level).collect_vec());
        let read = super::reviews::<TwoCellRobot>(&file, &ReviewRequest::default());
        let costs = read.into_iter().map(|it| it.cheapest.unwrap().unwrap().moves.len());
        assert_eq!(
            costs.collect_vec(),
            [0, 1].map(|index| made[index].cheapest.moves.len()),
            "{file}"
        );
    }
}

#[test]
fn a_bad_level_among_good_ones_is_blamed_at_its_line_in_the_file() {
    let plugin = Plugin::of::<Maze>();
    for text in [
        "Three yards\n\nS.G\n\nS..\n.?G\n\nSG",
        "Three yards\n\nS.G\n\n\nS.?G\n\nSG",
        "=== Level 1 ===\nS.G\n\n=== level 2 ===\nS..\n.?G\n=== Level 3 ===\nSG",
    ] {
        let input = Input::new("yards", text);
        let levels = Levels::read(&plugin, &input).unwrap();
        let lines = (0..levels.count()).map(|index| levels.open(index, |_| ()).err()?.line());
        assert_eq!((lines.collect_vec(), input.notes()), (vec![None, Some(6), None], vec![]));
    }
}
