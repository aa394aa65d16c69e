//! With no strategy named, the answer is right whatever the heuristic says.

use itertools::Itertools;
use petgraph::graph::DiGraph;
use statewise::model::Amount;
use statewise::prelude::*;
use statewise::search::Guarantee;
use statewise::view::{self, Replays};
use statewise::workbench::{Advice, Question, Request, Workbench};

use crate::support::Roads;

fn asking(question: Question) -> Request {
    let mut request = Request::default();
    request.question = question;
    request
}

fn misleading() -> Roads<u32> {
    Roads::to(2, &[(0, 2, 5), (0, 1, 1), (1, 2, 1)]).estimated(&[0, 10])
}

#[test]
fn the_default_agrees_with_petgraph_under_any_heuristic() {
    let mut random = fastrand::Rng::with_seed(26);
    for _ in 0..300 {
        let mut edges = vec![(7, 7, 1)];
        edges.extend((0..20).map(|_| (random.usize(..8), random.usize(..8), random.u32(1..9))));
        let estimates = (0..8).map(|_| random.u32(..25)).collect_vec();
        let graph = DiGraph::<(), u32, usize>::from_edges(&edges);
        let costs = petgraph::algo::dijkstra(&graph, 0.into(), None, |edge| *edge.weight());
        let cheapest = costs.get(&petgraph::graph::NodeIndex::new(7)).copied();

        let (blind, roads) = (Roads::to(7, &edges), Roads::to(7, &edges).estimated(&estimates));
        let bench = Workbench::new(roads.clone());
        let mut bounded = Request::default();
        bounded.max_cost = cheapest.map(Amount::from);
        for request in [Request::default(), bounded, asking(Question::Best(2))] {
            let solution = bench.solve(&request).unwrap();
            assert_eq!(
                solution.report.plan().map(statewise::model::Plan::cost),
                cheapest.map(Amount::from),
                "{roads:?}"
            );
            assert!(cheapest.is_none() || solution.report.guarantee() == Guarantee::Cheapest);
        }
        let all = bench.solve(&asking(Question::All)).unwrap().all.unwrap();
        assert_eq!(all.count(), Search::new(&blind).cheapest_plans().unwrap().count(), "{roads:?}");
    }
}

#[test]
fn the_advice_names_a_state_where_the_heuristic_is_too_high() {
    let roads = misleading();
    let bench = Workbench::new(roads.clone());
    let solution = bench.solve(&Request::default()).unwrap();
    assert_eq!(
        view::advice(&bench.manifest, &solution),
        ["lowering the heuristic: at 1 it says 10, but a plan from there costs 1"]
    );
}

#[test]
fn a_strategy_that_is_named_runs_alone() {
    let roads = misleading();
    let solution = Workbench::new(roads.clone()).solve(&Request::by("astar")).unwrap();
    assert_eq!(solution.report.plan().unwrap().cost(), 5.into());
}

#[test]
fn a_page_and_a_trace_replay_the_search_whose_answer_stands() {
    let roads = misleading();
    let (bench, request) = (Workbench::new(roads.clone()), Request::default());
    let replays = Replays::record(&bench, &[], None, &request, None).unwrap();
    let (table, traced) = view::trace(&bench, &request).unwrap();
    for solution in [&replays.solutions[0], &traced] {
        assert_eq!(
            (&*solution.strategy, solution.report.plan().unwrap().cost()),
            ("dijkstra", 2.into())
        );
    }
    assert!(table.contains("1 [1]"), "{table}");
}

/// A plan of cost 100,000 in one move, and one of cost 30,000 along a line.
#[derive(Clone)]
struct Line {
    at_the_start: u32,
    is_only_a_guide: bool,
}

impl SearchProblem for Line {
    type State = u32;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> u32 {
        0
    }
    fn successors(&self, &n: &u32, mut emit: impl FnMut((), u32)) {
        emit((), n + 1);
        emit((), 30_000);
    }
    fn is_goal(&self, &n: &u32) -> bool {
        n == 30_000
    }
    fn cost(&self, &from: &u32, (): &(), &to: &u32) -> u32 {
        if to == from + 1 { 1 } else { 100_000 }
    }
    fn heuristic(&self, &n: &u32) -> u32 {
        match n {
            0 => self.at_the_start,
            1 => 200_000,
            _ => 0,
        }
    }
    fn may_overestimate(&self) -> bool {
        self.is_only_a_guide
    }
}

impl Puzzle for Line {
    const NAME: &str = "line";

    fn read(input: &Input) -> Result<Self, InputError> {
        Err(input.error("lines are made by the tests"))
    }
}

#[test]
fn the_test_has_a_budget_until_the_heuristic_is_known_to_be_too_high() {
    let answer = |at_the_start| {
        let line = Line { at_the_start, is_only_a_guide: false };
        let solution = Workbench::new(line).solve(&Request::default()).unwrap();
        let is_advised = matches!(solution.advice[..], [Advice::LowerTheHeuristic { .. }]);
        (solution.report.plan().unwrap().cost(), solution.report.guarantee(), is_advised)
    };
    assert_eq!(answer(0), (100_000.into(), Guarantee::CheapestIfAdmissible, false));
    assert_eq!(answer(100_001), (30_000.into(), Guarantee::Cheapest, true));
}

#[test]
fn a_heuristic_that_may_overestimate_is_used_only_by_name() {
    let line = Line { at_the_start: 0, is_only_a_guide: true };
    let solution = Workbench::new(line.clone()).solve(&Request::default()).unwrap();
    assert_eq!((&*solution.strategy, solution.report.plan().unwrap().len()), ("dijkstra", 30_000));
    assert_eq!(Search::new(&line).cheapest_plans().unwrap().cost(), Some(30_000));
    assert_eq!(Search::new(&line).best_plans(1).unwrap()[0].cost(), 30_000);
}
