use itertools::Itertools;
use statewise::input::counted;
use statewise::prelude::*;
use statewise::puzzle::{self, Instance, Letter, ModelVisitor};

use super::level::{Level, Tile};
use super::reader::{FORMATS, read_boards, read_instances};
use super::{Position, Push, Sokoban, SokobanByMoves, Step, Warehouse};

impl Puzzle for Sokoban {
    const NAME: &str = "sokoban";
    const IS_HEURISTIC_PROVED: bool = true;
    const ABOUT: &str = "Push every box onto a goal, in the fewest pushes or moves";
    const OPTIONS: &[Setting] = &[
        Setting::choice("count", &["pushes", "moves"], "What to minimise"),
        Setting::choice(
            "format",
            &FORMATS,
            "The kind of file; by default, its name or header tells",
        ),
    ];
    const MOVE_WORDS: [&str; 2] = ["push", "pushes"];
    const EXAMPLES: &[Example] = &[
        Example::new("depot", include_str!("examples/depot.txt")),
        Example::new("starters", include_str!("examples/starters.txt")),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        read_instances(input, Self::new)
    }

    fn describe_instance(&self) -> Option<String> {
        Some(describe_level(&self.level))
    }

    fn read_levels(input: &Input) -> Vec<Result<puzzle::Level, InputError>> {
        read_boards(input)
    }

    fn choose_model<V: ModelVisitor>(input: &Input, visitor: V) -> V::Output {
        match input.option("count") {
            Some("moves") => visitor.visit::<SokobanByMoves>(),
            _ => visitor.visit::<Self>(),
        }
    }

    fn picture(&self, warehouse: &Warehouse) -> Option<Picture<'_>> {
        Some(picture(&self.level, &warehouse.boxes, warehouse.player))
    }

    fn describe_state(&self, warehouse: &Warehouse) -> String {
        describe(&warehouse.boxes, warehouse.player)
    }

    fn describe_action(&self, Push { from, dir }: &Push) -> String {
        format!("push {from} {}", dir.on_screen())
    }

    fn waypoints(&self, from: &Warehouse, to: &Warehouse) -> Vec<Pos> {
        let pushed = Dir::ALL.into_iter().find(|&dir| {
            to.boxes.contains(to.player + dir) && !from.boxes.contains(to.player + dir)
        });
        let walk = pushed.and_then(|dir| self.walk_to(from, to.player + dir.opposite()));
        let step = |at: &mut Pos, dir| {
            *at = at.step(dir);
            Some(*at)
        };
        walk.into_iter().flatten().scan(from.player, step).collect()
    }

    /// Fills in the shortest walk to each push.
    fn notation(&self, plan: &Plan<Self>) -> Option<String> {
        let mut steps = Vec::new();
        for (warehouse, push) in plan.states().iter().zip(plan.actions()) {
            let walk = self.walk_to(warehouse, push.from.step(push.dir.opposite()))?;
            steps.extend(walk.into_iter().map(Step::Walk));
            steps.push(Step::Push(push.dir));
        }
        Some(lurd(&steps))
    }

    fn read_letter(&self, warehouse: &Warehouse, letter: char) -> Option<Letter<Warehouse, Push>> {
        let dir = direction(letter)?;
        let to = warehouse.player + dir;
        Some(if self.level.is_free(to, &warehouse.boxes) {
            let mut walked = warehouse.clone();
            walked.player = to;
            Letter::Free(walked)
        } else {
            Letter::Move(Push { from: to, dir })
        })
    }

    fn recommended_strategy(&self) -> &'static str {
        "astar"
    }
}

impl Sokoban {
    /// The player's shortest way to a cell, round the boxes.
    fn walk_to(&self, Warehouse { boxes, player, .. }: &Warehouse, cell: Pos) -> Option<Vec<Dir>> {
        let free_steps = |&at: &Pos| {
            Dir::ALL
                .map(|dir| (dir, at + dir))
                .into_iter()
                .filter(|&(_, to)| self.level.is_free(to, boxes))
        };
        let walk = FnProblem::new(*player, free_steps, |&at| at == cell);
        Some(Search::new(&walk).run(Bfs).plan()?.actions().into())
    }
}

impl Puzzle for SokobanByMoves {
    const NAME: &str = Sokoban::NAME;
    const IS_HEURISTIC_PROVED: bool = true;

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        read_instances(input, Self)
    }

    fn describe_instance(&self) -> Option<String> {
        Some(describe_level(&self.0))
    }

    fn picture(&self, position: &Position) -> Option<Picture<'_>> {
        Some(picture(&self.0, &position.boxes, position.player))
    }

    fn describe_state(&self, position: &Position) -> String {
        describe(&position.boxes, position.player)
    }

    fn describe_action(&self, step: &Step) -> String {
        match step {
            Step::Walk(dir) => dir.on_screen().into(),
            Step::Push(dir) => format!("push {}", dir.on_screen()),
        }
    }

    fn notation(&self, plan: &Plan<Self>) -> Option<String> {
        Some(lurd(plan.actions()))
    }

    fn read_letter(&self, position: &Position, letter: char) -> Option<Letter<Position, Step>> {
        let dir = direction(letter)?;
        let is_a_push = position.boxes.contains(position.player + dir);
        Some(Letter::Move(if is_a_push { Step::Push(dir) } else { Step::Walk(dir) }))
    }

    fn recommended_strategy(&self) -> &'static str {
        "astar"
    }
}

/// The notation that Sokoban programs replay: a letter for each step, in capitals for a push.
fn lurd(steps: &[Step]) -> String {
    let letter = |step: &Step| match *step {
        Step::Walk(dir) => ['u', 'r', 'd', 'l'][dir as usize],
        Step::Push(dir) => ['U', 'R', 'D', 'L'][dir as usize],
    };
    steps.iter().map(letter).collect()
}

/// The board says whether a step is a push, so the letter's case need not.
fn direction(letter: char) -> Option<Dir> {
    Some(Dir::ALL["urdl".find(letter.to_ascii_lowercase())?])
}

fn picture<'a>(level: &'a Level, boxes: &CellSet, player: Pos) -> Picture<'a> {
    let board = Picture::of(&level.tiles, |tile| match tile {
        Tile::Wall => Look::WALL,
        Tile::Floor => Look::FLOOR,
        Tile::Goal => Look::GOAL,
    });
    let (placed, loose): (Vec<_>, Vec<_>) =
        boxes.iter().partition(|&at| level.tiles.is(at, Tile::Goal));
    board
        .with_each(loose, Look::new(Role::Block, '$', "box"))
        .with_each(placed, Look::new(Role::Done, '*', "box on a goal"))
        .with(player, Look::new(Role::Agent, '@', "player"))
}

fn describe(boxes: &CellSet, player: Pos) -> String {
    format!("player {player}, boxes {}", boxes.iter().join(" "))
}

fn describe_level(Level { tiles, boxes, .. }: &Level) -> String {
    format!(
        "{}×{} cells, {}",
        tiles.height(),
        tiles.width(),
        counted(boxes.len(), ["box", "boxes"])
    )
}
