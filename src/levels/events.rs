//! Most moves are only walking. A move is an *event* if it changes anything but where the agent
//! stands. Events are found by comparing the pictures before and after the move.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::analysis::fingerprint;
use crate::grid::{Look, Mark, Picture, Pos, Role};
use crate::model::{Plan, moves_from};
use crate::workbench::{AnyPuzzle, AnyState, State};

/// A cell, and a fingerprint of something in it. A thing has the same one in every level.
type Thing = (Pos, u64);

/// What went from which cells, and what came.
#[derive(Hash)]
pub(super) struct Event {
    gone: Vec<Thing>,
    come: Vec<Thing>,
}

impl Event {
    /// `None` if the move is only walking, or if the puzzle has no pictures.
    pub(super) fn between(before: &Contents, after: &Contents) -> Option<Self> {
        let mut gone = before.things.difference(&after.things).copied().collect_vec();
        let mut come = after.things.difference(&before.things).copied().collect_vec();
        if before.agents_differ_from(after) {
            come.extend(&after.agents);
            gone.extend(before.agents.iter().filter(|_| after.agents.len() < before.agents.len()));
        }
        (!gone.is_empty() || !come.is_empty()).then_some(Self { gone, come })
    }

    /// Where something came, or else where something went.
    pub(super) fn cells(&self) -> Vec<Pos> {
        let changes = if self.come.is_empty() { &self.gone } else { &self.come };
        changes.iter().map(|&(at, _)| at).collect()
    }
}

pub(super) fn count_events(problem: &AnyPuzzle, route: &Plan<AnyPuzzle>) -> usize {
    let states = route.states().iter().map(|state| problem.plain(state)).collect_vec();
    let Some(picture) = problem.0.picture(&states[0]) else { return 0 };
    // Looking under the agent is slow, and is not needed if each move plainly changes something.
    let mut moves = problem.states(&states).tuple_windows();
    if may_hide_things(&picture) && !moves.all(|(from, to)| changes_a_cell_in_view(from, to)) {
        count_changes(states.iter().map(|state| Contents::of(problem, state)))
    } else {
        count_changes(
            problem.states(&states).filter_map(State::picture).map(|it| Contents::shown(&it)),
        )
    }
}

/// Whether a cell changes that the agent covers neither before the move nor after it.
fn changes_a_cell_in_view(from: State, to: State) -> bool {
    from.picture().zip(to.picture()).is_some_and(|(before, after)| {
        let covered = [agent_cells(&before), agent_cells(&after)].concat();
        things(&before).symmetric_difference(&things(&after)).any(|(at, _)| !covered.contains(at))
    })
}

fn count_changes(mut contents: impl Iterator<Item = Contents>) -> usize {
    let Some(mut before) = contents.next() else { return 0 };
    let event = |after| Event::between(&std::mem::replace(&mut before, after), &before);
    contents.filter_map(event).count()
}

pub(super) fn agent_cells(picture: &Picture) -> Vec<Pos> {
    picture.agents().flat_map(Mark::cells).collect()
}

/// All that is on the board in one state.
#[derive(Default)]
pub(super) struct Contents {
    /// By name, so an agent that only turns stays the same.
    agents: Vec<Thing>,
    things: BTreeSet<Thing>,
    /// The ground that the agents cover, if they are drawn as symbols.
    covered_ground: Vec<u64>,
}

impl Contents {
    pub(super) fn of(problem: &AnyPuzzle, state: &AnyState) -> Self {
        let state = &problem.plain(state);
        let Some(picture) = problem.0.picture(state) else { return Self::default() };
        let mut contents = Self::shown(&picture);
        if may_hide_things(&picture) {
            let cells = agent_cells(&picture);
            let hidden = things_left_behind(problem, state, &cells);
            let board = cells.iter().map(|&at| kind(&picture, picture.board(at)));
            contents.covered_ground = board.chain(hidden.iter().map(|&(_, kind)| kind)).collect();
            contents.things.extend(hidden);
        }
        contents
    }

    fn shown(picture: &Picture) -> Self {
        let agent =
            |mark: &Mark| (mark.top_left, fingerprint(&mark.look.name(picture.appearances)));
        let agents = picture.agents().map(agent).sorted().collect();
        Self { agents, things: things(picture), covered_ground: Vec::new() }
    }

    /// One agent may have a symbol for each kind of ground, as Sokoban's has `@` and `+`.
    fn agents_differ_from(&self, other: &Self) -> bool {
        let names = |contents: &Self| contents.agents.iter().map(|&(_, name)| name).counts();
        self.agents.len() != other.agents.len()
            || self.covered_ground == other.covered_ground && names(self) != names(other)
    }
}

/// What is under a sprite is in the picture, but a symbol may stand in its place.
fn may_hide_things(picture: &Picture) -> bool {
    picture.agents().any(|mark| mark.look.sprite(picture.appearances).is_none())
}

/// What shows in these `cells` whichever way the agent steps off them.
fn things_left_behind(problem: &AnyPuzzle, state: &AnyState, cells: &[Pos]) -> Vec<Thing> {
    let moves = moves_from(problem, state);
    let shown_after = |next: &AnyState| {
        let picture = problem.0.picture(next)?;
        let has_stepped_off = agent_cells(&picture).iter().all(|at| !cells.contains(at))
            && problem.0.waypoints(state, next).is_empty();
        has_stepped_off.then(|| things(&picture))
    };
    let mut shown = moves.iter().filter_map(|(_, next)| shown_after(next));
    let mut left =
        shown.next().into_iter().flatten().filter(|it| cells.contains(&it.0)).collect_vec();
    while !left.is_empty()
        && let Some(things) = shown.next()
    {
        left.retain(|thing| things.contains(thing));
    }
    left
}

/// All that is drawn on the board, but for the agents.
fn things(picture: &Picture) -> BTreeSet<Thing> {
    let name = |look: Look| look.name(picture.appearances);
    let repeats_the_board = |mark: &Mark| {
        mark.look.sprite(picture.appearances).is_some()
            && name(mark.look) == name(picture.board(mark.top_left))
    };
    // Where something goes under the scenery, such as a roof, that and its floor are drawn again.
    let redrawn = picture.marks.iter().filter(|mark| repeats_the_board(mark));
    let redrawn: BTreeSet<Pos> = redrawn.map(|mark| mark.top_left).collect();
    let is_a_thing = |mark: &&Mark| match mark.look.role {
        Role::Agent => false,
        Role::Floor => !redrawn.contains(&mark.top_left),
        _ => !repeats_the_board(mark),
    };
    let marks = picture.marks.iter().filter(is_a_thing);
    marks.flat_map(|mark| mark.cells().map(|at| (at, kind(picture, mark.look)))).collect()
}

/// The label of a sprite is left out, since it stands for all that is in the cell.
fn kind(picture: &Picture, look: Look) -> u64 {
    let label = look.sprite(picture.appearances).is_none().then(|| look.to_string());
    fingerprint(&(look.name(picture.appearances), label))
}
