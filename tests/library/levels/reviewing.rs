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
        let without = |at: usize| format!("{}.{}", &text[..at], &text[at + 1..]);
        let useless = text.match_indices('#').map(|(at, _)| at);
        let useless =
            useless.filter(|&at| fewest_moves::<Maze>(&without(at)) == fewest_moves::<Maze>(&text));
        let expected = useless.map(|at| vec![Pos::new(at as i32 / 6, at as i32 % 6)]).collect_vec();
        let found = review::<Maze>(&text).pieces.unwrap().useless;
        assert_eq!(found.into_iter().map(|piece| piece.cells).collect_vec(), expected, "{text}");
    }
}

#[test]
fn a_vehicle_is_one_piece() {
    let text = "....B.\n....B.\nAA..B.\n......\nCCC...\n.....x";
    let useless = review::<RushHour>(text).pieces.unwrap().useless;
    let found = useless.iter().map(|piece| (piece.symbol, piece.cells.len())).collect_vec();
    assert_eq!(found, [('C', 3), ('x', 1)]);
}

#[test]
fn a_tidied_level_has_the_same_cost_and_no_useless_piece() {
    let mut request = ReviewRequest::default();
    request.tidies = true;
    for text in (0..40).map(maze) {
        let (level, doubt) = reviews::<Maze>(&text, &request).remove(0).tidied.unwrap();
        assert_eq!(
            (fewest_moves::<Maze>(&level.text()), doubt),
            (fewest_moves::<Maze>(&text), None)
        );
        assert_eq!(review::<Maze>(&level.text()).pieces.unwrap().useless, []);
    }
}

#[test]
fn a_frozen_border_holds_no_piece() {
    let mut request = ReviewRequest::default();
    request.frozen = vec![Frozen::Border];
    let found = reviews::<Maze>("#####\n#S.G#\n#.#.#\n#####", &request).remove(0).pieces.unwrap();
    assert_eq!(
        found.useless.into_iter().flat_map(|piece| piece.cells).collect_vec(),
        [Pos::new(2, 2)]
    );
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
    let game =
        PuzzleScript::EXAMPLES[0].input().text().replace("RULES", "RULES\n[ Wall Iron ] -> cancel");
    let rules = review::<PuzzleScript>(&game).rules;
    let costs = rules.iter().map(|rule| rule.cost.clone().unwrap().map(|cost| cost.to_string()));
    assert_eq!(costs.collect_vec(), [Some("6".into()), None]);
    assert_eq!(game.lines().nth(rules[0].line - 1), Some("[ Wall Iron ] -> cancel"));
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
