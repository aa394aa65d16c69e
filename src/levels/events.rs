//! Most moves are only walking. A move is an *event* if it changes the picture anywhere but at the
//! agent.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::grid::{Look, Mark, Picture, Pos, Role};
use crate::workbench::{Route, State};

/// What went from which cells, and what came.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Event {
    gone: Vec<(Pos, Look)>,
    come: Vec<(Pos, Look)>,
}

impl Event {
    /// `None` if the move is only walking. The agent passes the `waypoints` on its way.
    pub(super) fn of(from: State, waypoints: &[Pos], to: State) -> Option<Self> {
        let (before, after) = (from.picture()?, to.picture()?);
        let left = waypoints.last().map_or_else(|| agent_cells(&before), |&last| vec![last]);
        let entered = agent_cells(&after);
        let (before, after) = (things(&before), things(&after));
        let mut gone = before.difference(&after).copied().collect_vec();
        let mut come = after.difference(&before).copied().collect_vec();
        if gone.iter().chain(&come).all(|(at, _)| left.contains(at) || entered.contains(at)) {
            return None;
        }
        // What only shows again behind the agent is no part of the event, but what follows it is.
        gone.retain(|(at, _)| !left.contains(at));
        come.retain(|(at, look)| !left.contains(at) || gone.iter().any(|(_, moved)| moved == look));
        Some(Self { gone, come })
    }

    /// Where something came, or else where something went.
    pub(super) fn cells(&self) -> Vec<Pos> {
        let changes = if self.come.is_empty() { &self.gone } else { &self.come };
        changes.iter().map(|&(at, _)| at).collect()
    }
}

pub(super) fn count_events(route: &Route) -> usize {
    let moves = route.states().tuple_windows().enumerate();
    moves.filter_map(|(index, (from, to))| Event::of(from, &route.waypoints(index), to)).count()
}

pub(super) fn agent_cells(picture: &Picture) -> Vec<Pos> {
    picture.agents().flat_map(Mark::cells).collect()
}

fn things(picture: &Picture) -> BTreeSet<(Pos, Look)> {
    let marks = picture.marks.iter().filter(|mark| mark.look.role != Role::Agent);
    marks.flat_map(|mark| mark.cells().map(|at| (at, mark.look))).collect()
}
