//! Work that was cut short, or that cannot be done, is never reported as an answer.

use std::cell::Cell;
use std::time::Duration;

use statewise::model::Fault;
use statewise::prelude::*;
use statewise::problems::maze::{Maze, MazeByJumps};
use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run};
use statewise::workbench::{Attempt, Marking, Question, Request, Workbench, mark};

/// Depth first to 16 moves, twice, so that the second time is long enough to be shared.
struct Shallow;

impl StrategyInfo for Shallow {
    fn name(&self) -> &'static str {
        "shallow"
    }
    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Nothing, Order::NewestFirst).incomplete()
    }
}

impl<P: SearchProblem> Strategy<P> for Shallow {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let dive = |run: &mut Run<'_, P>| {
            let mut path = run.path()?;
            while let Some(node) = path.pop(run)? {
                let is_deep = path.depth() == 15;
                path.expand(run, node, |child| is_deep.then(|| child.g()))?;
            }
            Ok(Ending::GaveUp)
        };
        run.on_every_thread(&dive)?;
        run.on_every_thread(&dive)
    }
}

struct Tree;

impl SearchProblem for Tree {
    type State = u64;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> u64 {
        1
    }
    fn successors(&self, &n: &u64, mut emit: impl FnMut((), u64)) {
        emit((), 2 * n);
        emit((), 2 * n + 1);
    }
    fn is_goal(&self, &n: &u64) -> bool {
        n == 1 << 30
    }
}

#[test]
fn a_strategy_that_gives_up_on_several_threads_proves_nothing() {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let report = threads.install(|| Search::new(&Tree).in_parallel().run(Shallow));
    assert_eq!(report.outcome(), &Outcome::Stopped(Stop::GaveUp));
    assert_eq!(report.stats().expanded, 2 * ((1 << 16) - 1));
}

#[test]
fn rules_that_turn_slow_are_stopped_within_two_batches() {
    let calls = Cell::new(0);
    for strategy in [&Bfs as &dyn Strategy<_>, &Dijkstra, &Iddfs] {
        calls.set(0);
        let rules = |&n: &u64| {
            calls.set(calls.get() + 1);
            // The first slow call uses up all the time.
            if calls.get() == 3000 {
                std::thread::sleep(Duration::from_millis(300));
            }
            [((), 2 * n), ((), 2 * n + 1)]
        };
        let problem = FnProblem::new(1, rules, |_| false);
        let report = Search::new(&problem).max_time(Duration::from_millis(300)).run(strategy);
        assert_eq!(report.stop(), Some(Stop::MaxTime));
        let for_the_partial_plan = report.partial_plan().map_or(0, Plan::len);
        assert!(calls.get() <= 3000 + 64 + for_the_partial_plan, "{}", calls.get());
    }
}

#[test]
fn jumps_refuse_questions_about_steps() {
    let input = Input::new("field", "S...\n....\n...G").with_option("diagonal", "");
    let jumps = MazeByJumps::read(&input).unwrap();
    let bench = Workbench::new(jumps.clone());
    let changes: [fn(&mut Request); 4] = [
        |request| request.question = Question::All,
        |request| request.question = Question::Best(2),
        |request| request.question = Question::Longest,
        |request| request.max_depth = Some(1),
    ];
    for change in changes {
        let mut request = Request::default();
        change(&mut request);
        assert!(matches!(bench.solve(&request), Err(Fault::BadSetting(_))), "{request:?}");
    }
    assert_eq!(bench.solve(&Request::by("bfs")).unwrap().report.guarantee(), Guarantee::Nothing);
}

#[test]
fn jumps_go_round_water_and_say_why_they_cannot_start_on_it() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n.W..\n.W..\n....\n";
    let query = |x: u8| {
        Input::new("lake.scen", format!("version 1\n0 lake.map 4 3 {x} 0 3 0 0"))
            .with_file(Input::new("lake.map", map))
    };
    let cost =
        Search::new(&MazeByJumps::read(&query(0)).unwrap()).run(AStar).plan().map(Plan::cost);
    assert!((cost.unwrap() - (5.0 + 2_f64.sqrt())).abs() < 1e-9);
    assert!(MazeByJumps::read(&query(1)).unwrap_err().to_string().contains("water"));
}

#[test]
fn asking_for_no_plans_is_refused() {
    let mut request = Request::default();
    request.question = Question::Best(0);
    assert!(Workbench::new(crate::support::read::<Maze>("SG")).solve(&request).is_err());
}

#[test]
fn a_board_on_which_a_search_stops_is_undecided() {
    let stops_from = |size: usize| {
        move |board: &str| {
            let answer = Attempt { answer: "1".into(), states: 1 };
            Some(if board.len() < size { answer } else { Attempt::stopped(9) })
        }
    };
    let marked =
        |model, reference| mark([".", ".."], &mut stops_from(model), &mut stops_from(reference));
    assert!(matches!(marked(0, 0), Marking::Undecided { is_the_references_limit: true, .. }));
    assert!(matches!(marked(9, 0), Marking::Undecided { is_the_references_limit: true, .. }));
    assert!(matches!(marked(2, 9), Marking::Undecided { board, .. } if board == ".."));
    assert!(matches!(marked(9, 2), Marking::Right { agreed: 1, undecided: 1, .. }));
}
