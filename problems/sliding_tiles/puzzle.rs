use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{ModelVisitor, Preparation};
use statewise::search::Unfinished;

use super::patterns::Patterns;
use super::reader::{Layout, read_layouts};
use super::{Board, Frame, Heuristic, SlidingTiles, Word};

const GOALS: [&str; 2] = ["blank-last", "blank-first"];

impl<W: Word> Puzzle for SlidingTiles<W> {
    const NAME: &str = "sliding-tiles";
    const ABOUT: &str = "The 8-puzzle, the 15-puzzle and any rectangle up to 5×5";
    const OPTIONS: &[Setting] = &[Setting::choice("goal", &GOALS, "Where the blank ends up")];
    const HEURISTICS: &[&str] = &["auto", "misplaced", "manhattan", "linear-conflict", "patterns"];
    const EXAMPLES: &[Example] = &[
        Example::new("eight", include_str!("examples/eight.txt")),
        Example::new("three", include_str!("examples/three.txt")),
        Example::new("fifteen", include_str!("examples/fifteen.txt")),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        let is_blank_first = input.choice("goal", &GOALS)? == "blank-first";
        let heuristic = match input.choice("heuristic", Self::HEURISTICS)? {
            "misplaced" => Heuristic::Misplaced,
            "manhattan" => Heuristic::Manhattan,
            "linear-conflict" => Heuristic::LinearConflict,
            name => Heuristic::AwaitingPatterns { is_optional: name == "auto" },
        };
        let mut frames = HashMap::new();
        let instance = |Layout { width, tiles }| {
            if tiles.len() > W::MOST_CELLS {
                return Err(input.error("a board of over 16 cells needs `SlidingTiles<u128>`"));
            }
            let height = tiles.len() / width;
            let new_frame = || Arc::new(Frame::new(height, width, is_blank_first));
            let frame = frames.entry((height, width)).or_insert_with(new_frame).clone();
            let (start, goal) = (Board::new(&tiles, &frame), Board::new(&frame.goal, &frame));
            let is_solvable = frame.can_solve(&tiles);
            Ok(Self { frame, start, goal, is_solvable, heuristic: heuristic.clone() })
        };
        read_layouts(input)?.into_iter().map(instance).collect()
    }

    fn choose_model<V: ModelVisitor>(input: &Input, visitor: V) -> V::Output {
        let layouts = read_layouts(input).unwrap_or_default();
        if layouts.iter().all(|layout| layout.tiles.len() <= 16) {
            visitor.visit::<SlidingTiles<u64>>()
        } else {
            visitor.visit::<SlidingTiles<u128>>()
        }
    }

    fn prepare(instances: &mut [Self], preparation: &Preparation) -> Result<(), Unfinished> {
        let waiting = instances.iter_mut().filter(|instance| {
            instance.is_solvable && matches!(instance.heuristic, Heuristic::AwaitingPatterns { .. })
        });
        for alike in
            waiting.into_group_map_by(|instance| Arc::as_ptr(&instance.frame)).into_values()
        {
            let is_optional =
                matches!(alike[0].heuristic, Heuristic::AwaitingPatterns { is_optional: true });
            let wait = Duration::from_secs(if is_optional { 4 } else { 0 });
            if !preparation.is_worth(wait, alike.len()) || is_optional && are_easy(&alike) {
                continue;
            }
            let patterns = match Patterns::build(&alike[0].frame, preparation) {
                Err(Unfinished::Stopped(Stop::MaxMemory)) if is_optional => continue,
                built => Arc::new(built?),
            };
            for instance in alike {
                instance.heuristic = Heuristic::Patterns(patterns.clone());
            }
        }
        Ok(())
    }

    fn picture(&self, board: &Board<W>) -> Option<Picture<'_>> {
        let mut picture = Picture::blank(self.frame.height, self.frame.width);
        for (cell, tile) in self.tiles(board).enumerate().filter(|&(_, tile)| tile != 0) {
            let is_home = self.frame.goal[cell] == tile;
            let (role, name) =
                if is_home { (Role::Done, "tile at home") } else { (Role::Block, "tile") };
            picture = picture.with(self.frame.place(cell), Look::numbered(role, tile.into(), name));
        }
        Some(picture)
    }

    fn describe_state(&self, board: &Board<W>) -> String {
        self.tiles(board)
            .chunks(self.frame.width)
            .into_iter()
            .map(|mut row| row.join(" "))
            .join(" / ")
    }

    fn describe_action(&self, dir: &Dir) -> String {
        format!("blank {}", dir.on_screen())
    }

    fn unsolvable_hint(&self) -> Option<String> {
        let is_blank_first = self.frame.goal[0] == 0;
        let other = Frame::new(self.frame.height, self.frame.width, !is_blank_first);
        Some(if other.can_solve(&self.tiles(&self.start).collect_vec()) {
            format!(
                "the parity is wrong for this goal; try `--goal {}`",
                GOALS[usize::from(!is_blank_first)]
            )
        } else {
            "the parity is wrong: no slides can put these tiles in order".into()
        })
    }

    fn recommended_strategy(&self) -> &'static str {
        // A small or narrow board has many ways to each state, which IDA* would try one by one.
        let is_roomy = self.frame.cells() > 10;
        if is_roomy { "idastar" } else { "astar" }
    }
}

impl<W: Word> SlidingTiles<W> {
    fn tiles(&self, board: &Board<W>) -> impl Iterator<Item = u8> {
        (0..self.frame.cells()).map(|cell| board.tile(cell))
    }
}

/// Whether all of these boards can be solved in far less time than patterns take to build.
fn are_easy<W: Word>(boards: &[&mut SlidingTiles<W>]) -> bool {
    let mut expansions_left: u64 = 4_000_000;
    boards[0].frame.cells() <= 10
        || boards.iter().all(|board| {
            let report = Search::new(&**board).max_expanded(expansions_left).run(IdaStar);
            expansions_left -= report.stats().expanded;
            report.plan().is_some()
        })
}
