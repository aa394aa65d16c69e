//! An observer sees the real search, and all of it.

use std::ops::ControlFlow;

use statewise::prelude::*;
use statewise::problems::maze::Maze;
use statewise::search::{Event, Fate};

use crate::support::{Roads, example};

#[test]
fn watching_changes_nothing_and_misses_nothing() {
    let maze: Maze = example("tiny");
    for strategy in crate::support::strategies_for(&maze) {
        let (mut expanded, mut generated) = (0, 0);
        let count = |event: &Event<_>| {
            expanded += u64::from(matches!(event, Event::Expanded(_)));
            generated += u64::from(matches!(event, Event::Generated(..)));
            ControlFlow::Continue(())
        };
        let watched = Search::new(&maze).observe(count).run(&strategy);
        let alone = Search::new(&maze).run(&strategy);
        assert_eq!(watched.plan().unwrap().states(), alone.plan().unwrap().states());
        for stats in [watched.stats(), alone.stats()] {
            assert_eq!((stats.expanded, stats.generated), (expanded, generated));
        }
    }
}

#[test]
fn events_carry_g_h_the_parent_and_the_frontier() {
    let roads = Roads::to(3, &[(0, 1, 2), (1, 2, 2), (0, 2, 5), (2, 3, 6)]).estimated(&[0, 7]);
    let mut told = Vec::new();
    let note = |event: &Event<Roads<u32>>| {
        if let Event::Generated(visit, fate) = event {
            told.push((
                *visit.parent.unwrap(),
                *visit.state,
                visit.g,
                visit.h,
                visit.frontier,
                *fate,
            ));
        }
        ControlFlow::Continue(())
    };
    Search::new(&roads).observe(note).run(AStar);
    let by_hand = [
        (0, 1, 2, 7, 1, Fate::Kept),
        (0, 2, 5, 0, 2, Fate::Kept),
        (2, 3, 11, 0, 2, Fate::Kept),
        (1, 2, 4, 0, 2, Fate::Reopened),
        (2, 3, 10, 0, 1, Fate::Improved),
    ];
    assert_eq!(told, by_hand);
}
