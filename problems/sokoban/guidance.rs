//! What a quick search is told: how far a state has come, and which long moves are worth trying.

use statewise::model::Progress;

use super::bitboard::Bitboard;
use super::packing::{Loose, PackingOrder};
use super::pushes::{Sokoban, Warehouse};
use super::routes::{Stop, Way, stops};

/// The boxes of a state share this many stops, so that a huge level still has quick expansions.
const MOST_STOPS: usize = 6000;

// What each thing adds to the distance, found by trial.
const LOOSE_BOX: u32 = 100;
const EXTRA_ROOM: u32 = 30;
/// A loose box adds 1 less for each push that it is *away* from the goals, up to this many. So the
/// nearest boxes are packed first, and the others stay out of their way.
const FAR_AWAY: u16 = 60;

impl Sokoban {
    /// The stage counts the loose boxes, and after that the rooms of free floor.
    pub(super) fn packing_progress(&self, boxes: &Bitboard) -> Progress {
        let order = self.order.get_or_init(|| PackingOrder::new(&self.level));
        let (mut loose, mut away) = (0, 0);
        order.for_each_loose(boxes, |it| match it {
            Loose::Away(pushes) => {
                loose += 1;
                away += u32::from(pushes.min(FAR_AWAY));
            }
            Loose::CutOff => loose += 2,
        });
        let extra_rooms = self.level.floor.minus(boxes).rooms().skip(1).count() as u32;
        let distance = LOOSE_BOX * loose - away + EXTRA_ROOM * extra_rooms;
        Progress { stage: loose << 16 | extra_rooms, distance: distance.into() }
    }

    /// Takes each box to every goal that it can reach, and to the best other place that leaves the
    /// player no less room.
    pub(super) fn moves_of_one_box(&self, warehouse: &Warehouse) -> Vec<(Warehouse, u32)> {
        let (level, &Warehouse { ref boxes, player, .. }) = (&self.level, warehouse);
        let (free, mut moves) = (level.free(boxes), Vec::new());
        let reach = free.flood(player);
        for from in boxes.iter() {
            let free = free.with(from);
            let (others, allowed) = (level.floor.minus(&free), free.and(&level.live));
            let start = Stop { at: from, player, reach: reach.clone(), length: 0 };
            let stops = stops(start, Way::Push, free, allowed).take(MOST_STOPS / boxes.len());
            let (on_goals, elsewhere): (Vec<_>, Vec<_>) =
                stops.filter(|stop| stop.length > 1).partition(|it| level.goals.contains(it.at));
            let best = elsewhere
                .into_iter()
                .filter(|stop| stop.reach.len() >= reach.len())
                .filter(|stop| !level.is_deadlocked(&others.with(stop.at)))
                .min_by_key(|stop| self.packing_progress(&others.with(stop.at)).distance as u32);
            for Stop { at, player, reach, length } in on_goals.into_iter().chain(best) {
                moves.push((Warehouse::new(boxes.without(from).with(at), player, &reach), length));
            }
        }
        moves
    }
}
