//! Levels are edited in place, and every other byte of their file stays as it was.

use itertools::Itertools;
use statewise::levels::{GenerateRequest, Levels, ReviewRequest};
use statewise::prelude::*;
use statewise::problems::{
    maze::Maze, puzzlescript::PuzzleScript, rush_hour::RushHour, sliding_tiles::SlidingTiles,
    sokoban::Sokoban,
};
use statewise::puzzle::Level;
use statewise::workbench::Plugin;

const GAME: &str = "OBJECTS\nBackground\nblack\n\nPlayer\nblue\n\nExit\nred\n\nWall\ngrey\n\n\
                    LEGEND\n. = Background\nP = Player\nE = Exit\n# = Wall\n\nSOUNDS\n\n\
                    COLLISIONLAYERS\nBackground\nExit\nPlayer, Wall\n\nRULES\n\n\
                    WINCONDITIONS\nall Player on Exit\n\nLEVELS";

/// The ways in which a text is saved: its line ends, its byte-order mark and its encoding.
const SAVINGS: [fn(&str) -> Vec<u8>; 7] = [
    |text| text.into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.replacen('\n', "\r\n", 2).into(),
    |text| text.chars().map(|symbol| symbol as u8).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    },
];

/// However `old` is saved, tidying makes `new` of it.
fn assert_tidied(plugin: &Plugin, old: &str, new: &str) {
    let mut request = ReviewRequest::default();
    request.tidies = true;
    request.frozen.extend("border".parse().ok().filter(|_| plugin.manifest.name == "sokoban"));
    let input = Input::new("levels", old);
    let levels = Levels::read(plugin, &input).unwrap();
    let tidy = |index| levels.review(index, &request).unwrap().tidied.unwrap().0;
    let tidied = (0..levels.count()).map(tidy).collect_vec();
    for save in SAVINGS {
        let input = Input::from_reader("levels", &save(old)[..]).unwrap();
        let levels = Levels::read(plugin, &input).unwrap();
        let file = levels.edited(&tidied.iter().enumerate().collect_vec()).unwrap();
        assert_eq!(file, save(new), "{}", String::from_utf8_lossy(&file));
    }
}

/// `?` marks each useless `piece`, which becomes `floor`.
fn assert_loses(plugin: &Plugin, text: &str, piece: &str, floor: &str) {
    assert_tidied(plugin, &text.replace('?', piece), &text.replace('?', floor));
}

#[test]
fn a_maze_loses_only_its_useless_walls() {
    for text in [
        "Café yards\n\nS.G\n..?\n\n\nThe second\n2 3\nS.G\n?..",
        "S, ., G\n., ., ?\n",
        "=== Level 1 ===\n\nS.G\n..?\n=== Level 2 ===\nS.G\n?..\n\n",
    ] {
        assert_loses(&Plugin::of::<Maze>(), text, "#", ".");
    }
}

#[test]
fn a_game_keeps_its_messages_and_comments() {
    let levels = " (the easy\nones) PE. (café)\n(a row)\n  ..?\nmessage Good :)\n\n\
                  (again\n)pe.\n?..\n\nmessage The end";
    assert_loses(&Plugin::of::<PuzzleScript>(), &format!("{GAME}{levels}"), "#", ".");
}

#[test]
fn a_collection_keeps_its_titles_ids_and_run_lengths() {
    let plugin = Plugin::of::<Sokoban>();
    let rows = ["#######", "#@$.--#", "#-----#", "#---?-#", "#-----#", "#######"];
    let sok = format!("; Café\n\n{}\nTitle: One\nAuthor: Somebody", rows.join("\n"));
    assert_loses(&plugin, &sok, "#", "-");
    let rows = rows.map(|row| format!("\t<L>{}</L>\n", row.replace('@', "&#64;"))).concat();
    let slc = format!(
        "\n<SokobanLevels><Title>Café</Title>\n<Level Id='a'>\n{rows}</Level></SokobanLevels>"
    );
    assert_loses(&plugin, &slc, "#", "-");
    let runs = |row| format!("; Runs\n\n7#|#@$.--#|#5-#|{row}|#5(-)#|7#\n");
    assert_tidied(&plugin, &runs("#3-#-#"), &runs("#5-#"));
    assert_tidied(
        &plugin,
        "7#|#@$.--#|2(#5-#|)#3-#-#|#5-#|7#",
        "7#|#@$.2-#|#5-#|#5-#|#5-#|#5-#|7#",
    );
}

#[test]
fn a_jam_keeps_the_notes_beside_it() {
    let text = "Café\n01 ??ooooooooooAAoooooooooooooooooooooo 25\n\n\
                oooooo\noooooo\nAAoooo  the exit\noooooo\noooooo\no o o o ? ?\n";
    assert_loses(&Plugin::of::<RushHour>(), text, "B", "o");
}

/// Its `read_levels` does not say where the cells are.
struct Hall(Maze);

impl SearchProblem for Hall {
    type State = Pos;
    type Action = <Maze as SearchProblem>::Action;
    type Cost = <Maze as SearchProblem>::Cost;

    fn start(&self) -> Pos {
        self.0.start()
    }

    fn successors(&self, at: &Pos, emit: impl FnMut(Self::Action, Pos)) {
        self.0.successors(at, emit);
    }

    fn is_goal(&self, at: &Pos) -> bool {
        self.0.is_goal(at)
    }
}

fn rows_of_hall(input: &Input) -> String {
    input.lines().last().unwrap().text().replace('/', "\n")
}

impl Puzzle for Hall {
    const NAME: &str = "hall";

    fn read(input: &Input) -> Result<Self, InputError> {
        Maze::read(&Input::new("hall", rows_of_hall(input))).map(Self)
    }

    fn read_levels(input: &Input) -> Vec<Result<Level, InputError>> {
        let write = |board: &Grid<char>| board.to_string().replace('\n', "/") + "\n";
        vec![rows_of_hall(input).parse().map(|board| Level::new(board).written_by(write))]
    }
}

#[test]
fn a_format_of_ones_own_is_edited_in_place() {
    assert_loses(&Plugin::of::<Hall>(), "Café\nSG../..?.\n", "#", ".");
}

#[test]
fn new_levels_replace_the_chosen_ones_or_follow_the_last() {
    let room = "######\n#@$ .#\n#    #\n#    #\n######";
    let element = format!("<Level Id='a'><L>{}</L></Level>", room.replace('\n', "</L><L>"));
    let jam = "ooooooooooooAAoBoooooBoooooooooooooo";
    let files = [
        (
            Plugin::of::<PuzzleScript>(),
            format!("{GAME}\nmessage kept\nP..\n..E\nmessage kept\nP.E\n\nPE\n\nmessage kept"),
        ),
        (Plugin::of::<Sokoban>(), format!("; kept\n{room}\nTitle: kept\n\n").repeat(3)),
        (
            Plugin::of::<Sokoban>(),
            format!("<SokobanLevels><Title>kept</Title>\n{}</SokobanLevels>", element.repeat(3)),
        ),
        (Plugin::of::<RushHour>(), format!("; kept here\n{jam}\n{jam}\n{jam}")),
        (
            Plugin::of::<SlidingTiles>(),
            format!("All kept\n{}", "[[1, 2, 3], [4, 5, 0]]\n\n".repeat(3)),
        ),
        (Plugin::of::<Maze>(), "All kept\n\nS...\n....\n...G\n\nS.G\n\nSG".into()),
    ];
    for (plugin, text) in files {
        let (input, mut request) =
            (Input::new("old", text.replace('\n', "\r\n")), GenerateRequest::default());
        (request.count, request.max_tried) = (2, Some(100));
        let levels = Levels::read(&plugin, &input).unwrap();
        let made = levels.generate(0, &request).unwrap().levels;
        let new = made.iter().map(|it| &it.level).collect_vec();
        assert!(!new.is_empty(), "{text}");

        let before = solutions(&plugin, &text);
        let added = new.iter().flat_map(|level| solutions(&plugin, &level.text())).collect_vec();
        for old in [0..3, 0..1, 1..2, 3..3] {
            let file = String::from_utf8(levels.replaced(old.clone(), &new).unwrap()).unwrap();
            let mut wanted = before.clone();
            wanted.splice(old, added.clone());
            assert_eq!(solutions(&plugin, &file), wanted, "{file}");
            assert_eq!(file.matches("kept").count(), text.matches("kept").count(), "{file}");
            assert!(!file.replace("\r\n", "").contains('\n'), "{file}");
        }
    }
}

/// A cheapest solution of each level, by which to tell them apart.
fn solutions(plugin: &Plugin, text: &str) -> Vec<Vec<String>> {
    let input = Input::new("levels", text);
    let levels = Levels::read(plugin, &input).unwrap();
    let review = |index| levels.review(index, &ReviewRequest::default()).unwrap();
    (0..levels.count()).map(|index| review(index).cheapest.unwrap().unwrap().moves).collect()
}
