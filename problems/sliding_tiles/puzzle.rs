use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{Instance, Level, ModelVisitor, Preparation};
use statewise::search::Unfinished;

use super::goal::Goal;
use super::patterns::Patterns;
use super::reader::{Layout, read_layouts};
use super::{Board, Frame, Heuristic, SlidingTiles, Word, editing};

/// About what the tables take to build.
const TIME_FOR_PATTERNS: Duration = Duration::from_secs(12);

impl<W: Word> Puzzle for SlidingTiles<W> {
    const NAME: &str = "sliding-tiles";
    const IS_HEURISTIC_PROVED: bool = true;
    const ABOUT: &str = "Slide the tiles into order, as in the 8-puzzle or the 15-puzzle";
    const OPTIONS: &[Setting] = &[Setting::value(
        "goal",
        "TILES",
        "blank-last (the default), blank-first, or tiles such as 1,2,3,8,0,4,7,6,5",
    )];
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
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        let goal = Goal::parse(input.option("goal")).map_err(|cause| input.error(cause))?;
        let heuristic = match input.choice("heuristic", Self::HEURISTICS)? {
            "misplaced" => Heuristic::Misplaced,
            "manhattan" => Heuristic::Manhattan,
            "linear-conflict" => Heuristic::LinearConflict,
            name => Heuristic::AwaitingPatterns { is_optional: name == "auto" },
        };
        // Boards of one shape share a frame, and so their patterns.
        let frames = RefCell::new(HashMap::new());
        let make = Rc::new(
            move |Layout { line, width, tiles, .. }| -> Result<(Arc<Frame>, Vec<u8>), InputError> {
                if tiles.len() > W::MOST_CELLS {
                    return Err(
                        input.error_at(line, "a board of over 16 cells needs `SlidingTiles<u128>`")
                    );
                }
                let goal = goal.tiles(tiles.len()).map_err(|cause| input.error_at(line, cause))?;
                let height = tiles.len() / width;
                let new_frame = || Arc::new(Frame::new(height, width, goal));
                Ok((
                    frames.borrow_mut().entry((height, width)).or_insert_with(new_frame).clone(),
                    tiles,
                ))
            },
        );
        let instance = |layout: Result<Layout, InputError>| {
            let (make, heuristic) = (make.clone(), heuristic.clone());
            Instance::new(move || {
                let (frame, tiles) = make(layout?)?;
                let (start, goal) = (Board::new(&tiles, &frame), Board::new(&frame.goal, &frame));
                Ok(Self { frame, start, goal, heuristic })
            })
        };
        let instances = read_layouts(input).into_iter().map(instance).collect_vec();
        if instances.is_empty() { Err(input.missing("a board")) } else { Ok(instances) }
    }

    fn read_levels(input: &Input) -> Vec<Result<Level, InputError>> {
        read_layouts(input).into_iter().map(|layout| Ok(editing::level(&layout?))).collect()
    }

    fn describe_instance(&self) -> Option<String> {
        let Frame { height, width, .. } = *self.frame;
        Some(format!("{height}×{width} cells, to {}", self.describe_state(&self.goal)))
    }

    fn choose_model<V: ModelVisitor>(input: &Input, visitor: V) -> V::Output {
        if read_layouts(input).iter().flatten().all(|layout| layout.tiles.len() <= 16) {
            visitor.visit::<SlidingTiles<u64>>()
        } else {
            visitor.visit::<SlidingTiles<u128>>()
        }
    }

    fn prepare(instances: &mut [Self], preparation: &Preparation) -> Result<(), Unfinished> {
        let waiting = instances.iter_mut().filter(|instance| {
            !instance.is_dead_end(&instance.start)
                && matches!(instance.heuristic, Heuristic::AwaitingPatterns { .. })
        });
        for alike in
            waiting.into_group_map_by(|instance| Arc::as_ptr(&instance.frame)).into_values()
        {
            let is_optional =
                matches!(alike[0].heuristic, Heuristic::AwaitingPatterns { is_optional: true });
            let wait = Duration::from_secs(if is_optional { 4 } else { 0 });
            let is_needless =
                || !preparation.has_time_for(TIME_FOR_PATTERNS) || are_easy(&alike, preparation);
            if !preparation.is_worth(wait, alike.len()) || is_optional && is_needless() {
                continue;
            }
            let patterns = match Patterns::of(&alike[0].frame, preparation) {
                Err(Unfinished::Stopped(Stop::MaxMemory | Stop::MaxTime)) if is_optional => {
                    continue;
                }
                built => built?,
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
        let suits = |name: &&str| {
            let tiles = Goal::parse(Some(name)).and_then(|goal| goal.tiles(self.frame.cells()));
            tiles.is_ok_and(|tiles| self.frame.parity(&tiles) == self.start.parity)
        };
        self.is_dead_end(&self.start).then(|| {
            match ["blank-last", "blank-first"].into_iter().find(suits) {
                Some(name) => format!("the parity is wrong for this goal; try `--goal {name}`"),
                None => "the parity is wrong: no slides can put these tiles in order".into(),
            }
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
fn are_easy<W: Word>(boards: &[&mut SlidingTiles<W>], preparation: &Preparation) -> bool {
    let mut expansions_left: u64 = 4_000_000;
    let limits = preparation.task("a trial with no patterns", expansions_left);
    boards[0].frame.cells() <= 10
        || boards.iter().all(|board| {
            let report = Search::new(&**board)
                .limits(limits.clone())
                .max_expanded(expansions_left)
                .run(IdaStar);
            expansions_left -= report.stats().expanded;
            report.plan().is_some()
        })
}
