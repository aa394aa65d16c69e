use std::collections::BTreeSet;

use itertools::Itertools;
use statewise::levels::{Frozen, ReviewRequest, Undecided};
use statewise::prelude::*;
use statewise::problems::maze::Maze;
use statewise::problems::puzzlescript::PuzzleScript;
use statewise::problems::rush_hour::RushHour;
use statewise::problems::sokoban::{Sokoban, SokobanByMoves, Step};

use super::{fewest_moves, review, reviews, shuffled};

fn maze(seed: u64) -> String {
    shuffled("SG#####.............", 5, seed).join("\n")
}

fn warehouse(seed: u64) -> String {
    let rows = shuffled("@$$..#              ", 5, seed).into_iter().map(|row| format!("#{row}#"));
    format!("#######\n{}\n#######", rows.format("\n"))
}

fn solutions(review: statewise::levels::Review) -> String {
    review.solutions.unwrap().count.unwrap().to_string()
}

/// The moves of every cheapest plan, if the text can be read.
fn cheapest_walks(text: &str) -> Option<BTreeSet<Vec<String>>> {
    let maze = Maze::read(&Input::new("maze", text)).ok()?;
    let all = Search::new(&maze).cheapest_plans().unwrap();
    Some(all.iter().map(|plan| plan.actions().iter().map(ToString::to_string).collect()).collect())
}

/// The number of moves in each cheapest plan, and the state after each of its pushes.
fn cheapest_pushes(text: &str) -> Option<BTreeSet<(usize, Vec<String>)>> {
    let level = SokobanByMoves::read(&Input::new("level", text)).ok()?;
    let pushes = |plan: Plan<SokobanByMoves>| {
        let moves = plan.actions().iter().zip(&plan.states()[1..]);
        let pushes = moves.filter(|(step, _)| matches!(step, Step::Push(_)));
        (plan.len(), pushes.map(|(_, after)| level.describe_state(after)).collect())
    };
    Some(Search::new(&level).cheapest_plans().unwrap().iter().map(pushes).collect())
}

/// The cells of the walls without which `solve` gives the same answer.
fn needless_walls<T: PartialEq>(text: &str, floor: char, solve: fn(&str) -> T) -> Vec<Pos> {
    let (width, answer) = (text.find('\n').unwrap() + 1, solve(text));
    let without = |at: usize| format!("{}{floor}{}", &text[..at], &text[at + 1..]);
    let walls = text.match_indices('#').map(|(at, _)| at);
    let needless = walls.filter(|&at| solve(&without(at)) == answer);
    needless.map(|at| Pos::new((at / width) as i32, (at % width) as i32)).collect()
}

fn useless_cells(review: statewise::levels::Review) -> Vec<Pos> {
    review.pieces.unwrap().useless.into_iter().flat_map(|piece| piece.cells).collect()
}

/// A game in which a `Roof` is drawn over the player, and a `Hero` is another kind of player.
fn game(rules: &str, win: &str, level: &str) -> String {
    let names = ["Background", "Goal", "Key", "Wall", "Crate", "Door", "Walker", "Hero", "Roof"];
    let objects = names.map(|name| format!("{name}\nred\n\n")).concat();
    format!(
        "OBJECTS\n{objects}LEGEND\n. = Background\n# = Wall\nO = Goal\nC = Crate\nK = Key\n\
         D = Door\nP = Walker\nR = Roof\nPlayer = Walker or Hero\n\nSOUNDS\n\nCOLLISIONLAYERS\n\
         Background\nGoal\nKey\nPlayer, Wall, Crate, Door\nRoof\n\nRULES\n{rules}\n\n\
         WINCONDITIONS\n{win}\n\nLEVELS\n{level}"
    )
}

#[test]
fn a_move_is_an_event_if_it_changes_anything_but_where_the_agent_stands() {
    let arrive = "all Player on Goal";
    let cases = [
        ("[ > Player | Crate ] -> [ Crate | Player ]", arrive, "PCCC.O", 3, "1"),
        ("late [ Player Key ] -> [ Player ]", "no Key", "P..\n...\n..K", 1, "1"),
        ("late [ Player Key ] -> [ Player ]", "no Key", "K.P.K", 2, "2"),
        ("[ > Player no Key ] -> [ > Player Key ]", "all Player on Goal\nsome Key", "P..O", 3, "1"),
        // Here the keys are decoration.
        ("[ > Player ] -> [ > Player Key ]", arrive, "P..O", 0, "1"),
        ("late [ Walker Goal ] -> [ Hero Goal ]", "some Hero", "P..\n..O", 1, "1"),
        ("", arrive, "PKR\nRKO", 0, "3"),
        ("", "all Player on Roof", "P..\n..R", 0, "3"),
    ];
    for (rules, win, level, events, count) in cases {
        let found = review::<PuzzleScript>(&game(rules, win, level));
        assert_eq!(found.cheapest.clone().unwrap().unwrap().events, events, "{rules} {level}");
        assert_eq!(solutions(found), count, "{rules} {level}");
    }
}

#[test]
fn a_door_is_needed_although_its_key_lies_on_the_way() {
    let rule = "late [ Player Key ] [ Door ] -> [ Player ] [ ]";
    let found = review::<PuzzleScript>(&game(rule, "all Player on Goal", "PK.D.OC"));
    assert_eq!(useless_cells(found), [Pos::new(0, 6)]);
}

#[test]
fn the_wall_round_a_level_is_never_useless_whatever_its_shape() {
    let walled = [
        "#####\n#P.O#\n#####",
        "#######\n#######\n##P.O##\n#######\n#######",
        "..#####\n###P.O#\n#...###\n#####..",
        "#######\n#P.O###\n#...###\n#.....#\n#######",
        ".......\n.#####.\n.#P.O#.\n.#####.\n.......",
        "#P###\n#...#\n###O#",
    ];
    for level in walled {
        let found = review::<PuzzleScript>(&game("", "some Player on Goal", level));
        assert_eq!(useless_cells(found), [], "{level}");
        let maze = level.replace('P', "S").replace('O', "G");
        assert_eq!(useless_cells(review::<Maze>(&maze)), [], "{maze}");
    }
    let jutting = review::<Maze>("#####\n#S.G#\n#.#.#\n#####");
    assert_eq!(useless_cells(jutting), [Pos::new(2, 2)]);
}

#[test]
fn with_no_events_every_cheapest_plan_is_a_solution() {
    for text in (0..60).map(maze) {
        let maze = Maze::read(&Input::new("maze", &text)).unwrap();
        let listed = Search::new(&maze).cheapest_plans().unwrap().iter().count();
        assert_eq!(solutions(review::<Maze>(&text)), listed.to_string(), "{text}");
    }
}

#[test]
fn plans_that_differ_only_in_their_walking_are_one_solution() {
    let (mut merged, mut several) = (0, 0);
    for text in (0..400).map(warehouse) {
        let Ok(level) = SokobanByMoves::read(&Input::new("level", &text)) else { continue };
        let all = Search::new(&level).cheapest_plans().unwrap();
        if all.cost().is_none() {
            continue;
        }
        let pushes = |plan: Plan<SokobanByMoves>| {
            let moves = plan.actions().iter().zip(&plan.states()[1..]);
            let pushes = moves.filter(|(step, _)| matches!(step, Step::Push(_)));
            pushes.map(|(_, after)| level.describe_state(after)).collect_vec()
        };
        let different = all.iter().map(pushes).unique().count();
        merged += usize::from(different < all.iter().count());
        several += usize::from(different > 1);
        assert_eq!(solutions(review::<SokobanByMoves>(&text)), different.to_string(), "{text}");

        let by_pushes = Sokoban::read(&Input::new("level", &text)).unwrap();
        let listed = Search::new(&by_pushes).cheapest_plans().unwrap().iter().count();
        assert_eq!(solutions(review::<Sokoban>(&text)), listed.to_string(), "{text}");
    }
    assert!(merged > 2 && several > 0, "{merged} and {several}");
}

#[test]
fn the_useless_walls_are_those_that_brute_force_finds() {
    for text in (0..60).map(maze).filter(|text| fewest_moves::<Maze>(text).is_some()) {
        let expected = needless_walls(&text, '.', cheapest_walks);
        assert_eq!(useless_cells(review::<Maze>(&text)), expected, "{text}");
    }
}

#[test]
fn a_wall_that_only_changes_the_walking_between_pushes_is_useless() {
    let is_in_a_corner = |text: &str| [9, 13, 33, 37].iter().any(|&at| &text[at..=at] == "#");
    let mut useless = 0;
    for text in (0..400).map(warehouse).filter(|text| !is_in_a_corner(text)) {
        if fewest_moves::<SokobanByMoves>(&text).is_some() {
            let mut expected = needless_walls(&text, ' ', cheapest_pushes);
            expected.retain(|at| (1..=4).contains(&at.row()) && (1..=5).contains(&at.col()));
            useless += expected.len();
            assert_eq!(useless_cells(review::<SokobanByMoves>(&text)), expected, "{text}");
        }
    }
    assert!(useless > 0);
}

#[test]
fn a_vehicle_is_one_piece() {
    let text = "....B.\n....B.\nAA..B.\n......\nCCC...\n.....x";
    let useless = review::<RushHour>(text).pieces.unwrap().useless;
    let found = useless.iter().map(|piece| (piece.symbol, piece.cells.len())).collect_vec();
    assert_eq!(found, [('C', 3), ('x', 1)]);
}

#[test]
fn a_tidied_level_has_the_same_solutions_and_no_useless_piece() {
    let mut request = ReviewRequest::default();
    request.tidies = true;
    for text in (0..40).map(maze) {
        let (level, doubt) = reviews::<Maze>(&text, &request).remove(0).tidied.unwrap();
        assert_eq!((cheapest_walks(&level.text()), doubt), (cheapest_walks(&text), None));
        assert_eq!(review::<Maze>(&level.text()).pieces.unwrap().useless, []);
    }
}

#[test]
fn a_frozen_border_holds_no_piece() {
    let mut request = ReviewRequest::default();
    request.frozen = vec![Frozen::Border];
    let found = reviews::<Maze>("S..G\n.#..\n..##", &request).remove(0);
    assert_eq!(useless_cells(found), [Pos::new(1, 1)]);
}

#[test]
fn a_solution_without_the_twist_avoids_it_in_any_letter_case() {
    let mut request = ReviewRequest::default();
    request.without = Some("NORTH".into());
    let without = |text| reviews::<Maze>(text, &request).remove(0).without.unwrap().1.unwrap();
    assert!(without("...\nS#G").is_none());
    assert_eq!(without("S#.\n..G").unwrap().moves, ["south", "east", "east"]);
}

#[test]
fn each_rule_is_left_out_in_turn() {
    let game = PuzzleScript::EXAMPLES[0]
        .input()
        .text()
        .replace("RULES", "RULES\n[ Wall Plate ] -> cancel");
    let rules = review::<PuzzleScript>(&game).rules;
    let costs = rules.iter().map(|rule| rule.cost.clone().unwrap().map(|cost| cost.to_string()));
    assert_eq!(costs.collect_vec(), [Some("6".into()), None]);
    assert_eq!(game.lines().nth(rules[0].line - 1), Some("[ Wall Plate ] -> cancel"));
}

#[test]
fn what_a_limit_leaves_open_is_neither_needed_nor_useless() {
    // Once a wall is gone, the car beside it multiplies the states.
    let text = "....B.\n....B.\nAA..B.\n......\n......\nxCCx..";
    let mut undecided = 0;
    for most in 1..30 {
        let mut request = ReviewRequest::default();
        (request.limits, request.without) = (Limits::new().max_states(most), Some("left".into()));
        let cut = reviews::<RushHour>(text, &request).remove(0);
        assert!(!matches!(cut.without, Some((_, Ok(None)))));
        match cut.pieces {
            Ok(pieces) => {
                assert_eq!(pieces.useless.len() + pieces.undecided.len(), 3);
                undecided += pieces.undecided.len();
            }
            Err(reason) => assert_eq!(reason, Undecided::Stopped(Stop::MaxStates)),
        }
    }
    assert!(undecided > 0);
}
