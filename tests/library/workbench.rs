//! The commands that every front end shares.

use statewise::analysis::{Check, Mistake};
use statewise::model::Cost;
use statewise::prelude::*;
use statewise::problems::maze::{Maze, MazeByJumps};
use statewise::view;
use statewise::workbench::{Advice, Question, Request, StrategyCard, Workbench};

use crate::support::{Roads, read};

impl<C: Cost> Puzzle for Roads<C> {
    const NAME: &str = "roads";

    fn read(input: &Input) -> Result<Self, InputError> {
        Err(input.error("roads are made by the tests"))
    }
}

fn asking(question: Question) -> Request {
    let mut request = Request::default();
    request.question = question;
    request
}

/// The workbench erases the cost's type, and the library does not.
fn assert_erasing_changes_nothing<C: Cost>(roads: &Roads<C>) {
    let (bench, search) = (Workbench::new(roads.clone()), Search::new(roads));
    let typed = search.best_plans(4).map_err(Outcome::from);
    let typed = typed.map(|plans| plans.iter().map(|plan| plan.cost().into()).collect::<Vec<_>>());
    let erased = bench.solve(&asking(Question::Best(4))).unwrap();
    let costs = erased.best.as_ref().map(|plans| plans.iter().map(Plan::cost).collect());
    assert_eq!(costs.ok_or(erased.report.outcome().clone()), typed, "{roads:?}");

    let mistakes = |report: statewise::analysis::CheckReport| -> Vec<(Mistake, String)> {
        report.findings.into_iter().map(|finding| (finding.mistake, finding.detail)).collect()
    };
    assert_eq!(
        mistakes(bench.check(&Limits::new(), &|| None)),
        mistakes(Check::puzzle(roads).run())
    );
}

#[test]
fn costs_overflow_and_round_on_the_workbench_as_in_their_own_type() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let edges: Vec<_> =
            (0..12).map(|_| (random.usize(..6), random.usize(..6), random.u8(..150))).collect();
        assert_erasing_changes_nothing(&Roads::to(5, &edges).estimated(&[random.u8(..99)]));
        let tenths: Vec<_> =
            edges.iter().map(|&(from, to, cost)| (from, to, f32::from(cost) / 10.0)).collect();
        assert_erasing_changes_nothing(&Roads::to(5, &tenths));
    }
}

#[test]
fn the_built_in_cards_are_those_of_the_strategies() {
    let names = statewise::strategies::all::<Maze>().into_iter().map(|one| one.name().to_owned());
    assert!(names.eq(StrategyCard::built_in().into_iter().map(|card| card.name)));
}

#[test]
fn compare_finds_a_broken_promise() {
    let roads = Roads::to(2, &[(0, 1, 1_u8), (1, 2, 1), (0, 2, 10)]).estimated(&[0, 50]);
    let (bench, names) = (Workbench::new(roads.clone()), ["dijkstra".into(), "astar".into()]);
    let compared = bench.compare(&names, &Request::default(), &mut |_| Limits::new()).unwrap();
    let [broken] = &compared.broken_promises[..] else { panic!("{:?}", compared.broken_promises) };
    assert_eq!((&*broken.made_by, &*broken.beaten_by), ("astar", "dijkstra"));
}

#[test]
fn a_stopped_search_is_advised_from_what_the_model_has() {
    let advice = |roads: &Roads<u8>, strategy| {
        let mut request = Request::by(strategy);
        request.limits = Limits::new().max_expanded(1);
        Workbench::new(roads.clone()).solve(&request).unwrap().advice
    };
    let roads = Roads::to(3, &[(0, 1, 1), (1, 2, 1), (2, 3, 1)]);
    let (both_ends, any_plan) = (|| Advice::SearchFromBothEnds, || Advice::SettleForAnyPlan);
    assert_eq!(advice(&roads, "bfs"), [both_ends(), Advice::WriteAHeuristic, any_plan()]);
    let guided = roads.estimated(&[3, 2, 1]);
    assert_eq!(advice(&guided, "bfs"), [Advice::UseTheHeuristic, both_ends(), any_plan()]);
    assert_eq!(advice(&guided, "astar"), [Advice::SettleForLess, any_plan()]);
}

#[test]
fn a_result_outlives_its_workbench() {
    let jumps = || {
        let input = Input::new("field", "S....\n..#.G").with_option("diagonal", "");
        Workbench::new(MazeByJumps::read(&input).unwrap())
    };
    let maze = || Workbench::new(read::<Maze>("S...\n.#..\n...G"));
    let cases: [(&dyn Fn() -> Workbench, _); 3] =
        [(&maze, Question::All), (&maze, Question::Longest), (&jumps, Question::Plan)];
    for (open, question) in cases {
        let (first, earlier) = (open(), open().solve(&asking(question)).unwrap());
        let drawn = view::route_svg(&first, &first.solve(&asking(question)).unwrap());
        assert_eq!(view::route_svg(&open(), &earlier), drawn);
    }
}
