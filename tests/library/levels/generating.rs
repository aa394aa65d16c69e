use itertools::Itertools;
use statewise::levels::{Candidate, GenerateRequest, Levels, ReviewRequest, Score};
use statewise::prelude::*;
use statewise::problems::maze::Maze;
use statewise::problems::puzzlescript::PuzzleScript;
use statewise::problems::rush_hour::RushHour;
use statewise::problems::sliding_tiles::SlidingTiles;
use statewise::puzzle::SharedPuzzle;
use statewise::workbench::Plugin;

use super::{fewest_moves, review, reviews};

const YARD: &str = "S....\n.....\n.....\n.....\n....G";

fn generate<P: SharedPuzzle>(
    template: &str,
    tries: u64,
    adjust: impl FnOnce(&mut GenerateRequest),
) -> Vec<Candidate> {
    let (plugin, input) = (Plugin::of::<P>(), Input::new("template", template));
    let mut request = GenerateRequest::default();
    request.max_tried = Some(tries);
    adjust(&mut request);
    let made = Levels::read(&plugin, &input).unwrap().generate(0, &request).unwrap();
    assert_eq!((made.tally.tried, made.levels.len()), (tries, request.count));
    for Candidate { level, cheapest, .. } in &made.levels {
        assert_eq!(fewest_moves::<P>(&level.text()), Some(cheapest.moves.len()));
    }
    made.levels
}

fn texts(levels: &[Candidate]) -> Vec<String> {
    levels.iter().map(|candidate| candidate.level.text()).collect()
}

/// OEIS A331968 has 11 cells for the longest such path in a square of 4.
#[test]
fn it_finds_the_longest_way_that_a_small_maze_can_have() {
    let hardest = generate::<Maze>("S...\n....\n....\n...G", 4000, |_| {});
    assert_eq!(hardest[0].cheapest.moves.len(), 10);
}

#[test]
fn a_seed_gives_the_same_levels_on_any_number_of_threads() {
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| texts(&generate::<Maze>(YARD, 2000, |it| (it.count, it.seed) = (3, seed))))
    };
    assert_eq!(on(1, 7), on(3, 7));
    assert_ne!(on(1, 7), on(1, 8));
}

#[test]
fn costs_rise_over_the_range_and_no_two_levels_are_alike() {
    let levels = generate::<Maze>(YARD, 4000, |it| (it.count, it.cost) = (5, Some(4.0..=12.0)));
    assert_eq!(levels.iter().map(|it| it.cheapest.moves.len()).collect_vec(), [4, 6, 8, 10, 12]);
    for [a, b] in texts(&levels).iter().array_combinations() {
        assert!(a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() > 2);
    }
}

#[test]
fn frozen_cells_held_symbols_and_an_outer_wall_stay() {
    let template = "#######\n#S.2..#\n#.2...#\n#....G#\n#######";
    let levels = generate::<Maze>(&template.replace('2', "1"), 1500, |request| {
        (request.count, request.symbols, request.held) = (2, Some("#".into()), "1".into());
        request.frozen = vec!["1,1..2".parse().unwrap()];
    });
    for text in texts(&levels) {
        assert!(text.starts_with("#######\n#S.") && text.ends_with("#\n#######\n"), "{text}");
        assert!(text.lines().all(|row| row.starts_with('#') && row.ends_with('#')));
        assert_eq!(text.matches('1').count(), 2);
    }
}

#[test]
fn levels_meet_what_is_demanded_of_them() {
    let levels = generate::<Maze>(YARD, 3000, |request| {
        (request.count, request.cost, request.needs) = (2, Some(6.0..=10.0), vec!["west".into()]);
        (request.has_no_useless_piece, request.has_one_solution) = (true, true);
    });
    let mut request = ReviewRequest::default();
    request.without = Some("west".into());
    for text in texts(&levels) {
        let found = reviews::<Maze>(&text, &request).remove(0);
        assert_eq!(found.pieces.unwrap().useless, []);
        assert_eq!(found.solutions.unwrap().count, Some(1_u8.into()));
        assert!(found.without.unwrap().1.unwrap().is_none());
    }
}

#[test]
fn any_function_can_be_the_score() {
    let walls = |it: &Candidate| it.level.text().matches('#').count() as f64;
    let levels =
        generate::<Maze>(YARD, 3000, |it| it.score = Score::Custom(std::sync::Arc::new(walls)));
    assert!(walls(&levels[0]) > 20.0);
}

#[test]
fn rush_hour_gains_whole_vehicles_and_keeps_its_spelling() {
    let template = "ooooooooooooAAoooooooooooooooooooooo";
    let levels =
        generate::<RushHour>(template, 100, |it| it.limits = Limits::new().max_states(500));
    assert!(levels[0].cheapest.moves.len() > 2);
    assert_eq!(levels[0].level.text().trim_matches(char::is_alphabetic), "\n");
}

#[test]
fn a_puzzlescript_level_comes_with_its_whole_game() {
    let game = PuzzleScript::EXAMPLES[0].input();
    let text = texts(&generate::<PuzzleScript>(game.text(), 60, |it| {
        it.limits = Limits::new().max_states(300);
    }))
    .remove(0);
    assert_eq!(text.split_once("LEVELS").unwrap().0, game.text().split_once("LEVELS").unwrap().0);
    assert!(review::<PuzzleScript>(&text).cheapest.unwrap().is_some());
}

#[test]
fn a_fifteen_puzzle_is_shuffled_by_sliding_and_a_hard_candidate_is_dropped() {
    let solved = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0";
    let levels =
        generate::<SlidingTiles>(solved, 300, |it| it.limits = Limits::new().max_expanded(8));
    assert!((4..=9).contains(&levels[0].cheapest.moves.len()));

    let (plugin, input) = (Plugin::of::<SlidingTiles>(), Input::new("solved", solved));
    let mut request = GenerateRequest::default();
    (request.max_tried, request.limits) = (Some(2000), Limits::new().max_states(50));
    let made = Levels::read(&plugin, &input).unwrap().generate(0, &request).unwrap();
    assert!(made.tally.too_large > 0 && made.levels[0].expanded <= 200);
}
