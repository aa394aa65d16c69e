//! The cheapest solutions that really differ.
//!
//! Two solutions differ if their [events](super::events) differ. Where a solution has no events,
//! its moves count instead.

mod sequences;

use itertools::Itertools;
use num_bigint::BigUint;

use super::Undecided;
use super::events::{Contents, Event, agent_cells};
use super::solving::plan_of;
use crate::analysis::fingerprint;
use crate::grid::{Grid, Look, Pos};
use crate::model::{Cost, priced_moves_from};
use crate::search::{CheapestPlans, Limits, Meter};
use crate::workbench::{AnyAction, AnyPuzzle, Question, Request, Workbench};
use sequences::{Edge, Fork, LabelledGraph, SequenceSet};

/// A larger board is not drawn.
const LONGEST_SIDE: usize = 40;

/// The cheapest solutions that really differ. The [module](super) has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solutions {
    /// How many there are; `None` if a loop of free moves makes them endless.
    pub count: Option<BigUint>,
    /// Where two of them part, if there are two.
    pub parting: Option<Parting>,
}

/// The first place at which two solutions differ.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::maze::Maze, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("hall", "S..\n#.G"));
/// let review = Levels::read(&plugin, &input)?.review(0, &ReviewRequest::default())?;
/// let parting = review.solutions?.parting.unwrap();
/// assert_eq!((parting.shared, &*parting.ways[0].0, &*parting.ways[1].0), (1, "east", "south"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parting {
    /// How many events the two share; or how many moves, if they have no events.
    pub shared: usize,
    /// Whether it is events that they share.
    pub is_by_events: bool,
    /// The next move of each, with the cells that it reaches. One that ends here is left out.
    pub ways: Vec<(String, Vec<Pos>)>,
    /// The state before the first of those moves, as its picture or else as its description.
    pub(crate) state: Result<Grid<Look>, String>,
}

/// The solutions themselves, so that those of two levels can be compared.
#[derive(Default, PartialEq)]
pub(super) struct SolutionSet {
    events: SequenceSet,
    /// The moves of those that have no events.
    walks: SequenceSet,
}

/// A move that lies on a cheapest plan.
struct Step {
    from: usize,
    to: usize,
    action: AnyAction,
    event: Option<Event>,
    /// A fingerprint of its name, which tells it from the other steps that a plan could take here.
    name: u64,
}

pub(super) fn find_solutions(
    bench: &Workbench,
    limits: Limits,
) -> Result<(Solutions, SolutionSet), Undecided> {
    let mut meter = Meter::new(&Limits { expanded: None, ..limits.clone() });
    let request = Request { limits, question: Question::All, ..Request::default() };
    let solution =
        bench.solve(&request).map_err(|fault| Undecided::CannotBeAsked(fault.to_string()))?;
    let (Some(_), Some(all)) = (plan_of(&solution)?, &solution.all) else {
        return Ok((
            Solutions { count: Some(BigUint::ZERO), parting: None },
            SolutionSet::default(),
        ));
    };
    let steps = steps_of(&bench.problem, all, &mut meter)?;
    let graph = |edge: &dyn Fn(&Step) -> Option<Option<u64>>| {
        let edges = steps.iter().enumerate().filter_map(|(id, step)| {
            Some((step.from, Edge { id, to: step.to, label: edge(step)? }))
        });
        LabelledGraph::new(all.graph.len(), all.graph.starts().collect(), all.graph.goals(), edges)
    };
    let parting = |Fork { shared, edges }, is_by_events| {
        let way = |&id: &usize| {
            let Step { to, action, event, .. } = &steps[id];
            let walked_to =
                || bench.problem.0.picture(&all.states()[*to]).map(|after| agent_cells(&after));
            let cells = event.as_ref().map(Event::cells).or_else(walked_to);
            (bench.problem.name(action), cells.unwrap_or_default())
        };
        let state = bench.problem.state(&all.states()[steps[edges[0]].from]);
        let picture = state.picture().filter(|it| it.height.max(it.width) <= LONGEST_SIDE);
        let looks = picture.map(|it| it.flatten(Pos::ORIGIN, it.height, it.width));
        let state = looks.ok_or_else(|| state.to_string());
        Parting { shared, is_by_events, ways: edges.iter().map(way).collect(), state }
    };

    let by_events =
        graph(&|step| Some(step.event.as_ref().map(fingerprint))).sequences(&mut meter)?;
    let mut found = Solutions {
        count: by_events.count,
        parting: by_events.fork.map(|fork| parting(fork, true)),
    };
    let mut set = SolutionSet { events: by_events.set, walks: SequenceSet::default() };
    if by_events.has_the_empty_one {
        let walks = graph(&|step| step.event.is_none().then_some(Some(step.name)));
        let walks = walks.sequences(&mut meter)?;
        found.count = found.count.zip(walks.count).map(|(events, walks)| events + walks - 1_u8);
        found.parting = found.parting.or(walks.fork.map(|fork| parting(fork, false)));
        set.walks = walks.set;
    }
    Ok((found, set))
}

/// The moves of all the cheapest plans.
fn steps_of(
    problem: &AnyPuzzle,
    all: &CheapestPlans<AnyPuzzle, AnyPuzzle>,
    meter: &mut Meter,
) -> Result<Vec<Step>, Undecided> {
    let mut targets = vec![Vec::new(); all.graph.len()];
    for to in 0..all.graph.len() {
        all.graph.sources_of(to).iter().unique().for_each(|&from| targets[from as usize].push(to));
    }
    let (mut steps, starts) = (Vec::new(), all.graph.starts().collect_vec());
    for (from, targets) in targets.iter().enumerate().filter(|(_, to)| !to.is_empty()) {
        meter.expand(0, 0)?;
        let state = &all.states()[from];
        let moves = priced_moves_from(problem, state);
        let before = Contents::of(problem, state);
        let (start, mut names) = (starts.iter().position(|&start| start == from), Vec::new());
        for (action, next, cost) in &moves {
            let is_beaten = moves.iter().any(|(_, to, other)| other.is_below(*cost) && to == next);
            let to = targets.iter().find(|&&to| all.states()[to] == *next).filter(|_| !is_beaten);
            let Some(&to) = to else { continue };
            meter.expand(0, 0)?;
            let event = Event::between(&before, &Contents::of(problem, next));
            let words = problem.name(action);
            let name =
                fingerprint(&(start, &words, names.iter().filter(|it| **it == words).count()));
            names.push(words);
            steps.push(Step { from, to, action: action.clone(), event, name });
        }
    }
    Ok(steps)
}
