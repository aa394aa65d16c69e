//! A move: the turn that a key begins, and the turns that `again` sets off.

use std::sync::Arc;

use super::super::compile::game::Game;
use super::super::position::{Position, Unpacked};
use super::super::read::rules::{Commands, Motion};
use super::super::read::win_conditions::{Quantifier, WinCondition};
use super::board::Board;
use super::effort::{Abandoned, Effort};
use super::level::{Cell, Change, Level};
use super::movement;
use super::rules::RuleRunner;

/// The language gives up after this many tries at a turn with rigid bodies.
const MOST_RIGID_TRIES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Key(Motion),
    /// Time has passed, or the turn before asked for `again`.
    Tick,
    /// `run_rules_on_level_start`. This turn cannot restart, and wins only by way of a message.
    LevelStart,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    AtRest,
    Again,
    Won,
}

pub struct Engine {
    pub rules: RuleRunner,
    /// The board that `restart` goes back to, unless that is the level's first.
    checkpoint: Option<Vec<Change>>,
    /// The position whose keys are being tried.
    from: Unpacked,
    /// Saves an allocation.
    spare: Vec<u8>,
    /// Where the players were when the key was pressed.
    players: Vec<Cell>,
}

impl Engine {
    pub fn new(level: Arc<Level>) -> Self {
        let (rules, from) = (RuleRunner::new(Board::new(level)), Unpacked::default());
        Self { rules, checkpoint: None, from, spare: Vec::new(), players: Vec::new() }
    }

    /// Runs a new engine's level until it takes its first key, if it ever comes to rest. It gives
    /// the position then, and whether that is won.
    pub fn begin(&mut self, game: &Game) -> Result<Option<(Unpacked, bool)>, Abandoned> {
        let ending = self.start_level(game)?;
        Ok(self.repeat_turns(game, ending)?.map(|ending| (self.unpacked(), ending == Ending::Won)))
    }

    /// Makes this the position from which each key is pressed.
    pub fn go_to(&mut self, position: &Position) {
        position.unpack(&self.rules.board.level, &mut self.from);
        self.rules.board.load(&self.from.changes);
        self.checkpoint.clone_from(&self.from.checkpoint);
    }

    /// The position after a key, or a tick. `None` if it changes nothing, or never comes to rest.
    pub fn press(
        &mut self,
        game: &Game,
        key: Option<Motion>,
    ) -> Result<Option<Position>, Abandoned> {
        self.rules.effort = Effort::new();
        let ending = self.turn(game, key.map_or(Cause::Tick, Cause::Key))?;
        let ending = self.repeat_turns(game, ending)?;
        if ending != Some(Ending::Won) && self.is_at(&self.from) {
            return Ok(None);
        }
        let board = &mut self.rules.board;
        let parts = (board.committed(), self.checkpoint.as_deref());
        let pack =
            |ending| Position::pack(&board.level, parts, ending == Ending::Won, &mut self.spare);
        let next = ending.map(pack);
        board.load(&self.from.changes);
        self.checkpoint.clone_from(&self.from.checkpoint);
        Ok(next)
    }

    /// Takes turns for as long as each asks for another. `None` if that is for ever.
    fn repeat_turns(
        &mut self,
        game: &Game,
        mut ending: Ending,
    ) -> Result<Option<Ending>, Abandoned> {
        // Brent's method: in a cycle, a position kept at turn 1, 2, 4, 8, … will come again.
        let (mut turns, mut kept) = (0_u64, None);
        while ending == Ending::Again {
            if kept.as_ref().is_some_and(|kept| self.is_at(kept)) {
                return Ok(None);
            }
            turns += 1;
            if turns.is_power_of_two() {
                kept = Some(self.unpacked());
            }
            self.rules.effort.add(self.rules.board.committed().len());
            ending = self.turn(game, Cause::Tick)?;
        }
        Ok(Some(ending))
    }

    fn turn(&mut self, game: &Game, cause: Cause) -> Result<Ending, Abandoned> {
        self.rules.random.begin_turn();
        self.apply_rules_and_move(game, cause)?;

        let (mut commands, can_win) = (self.rules.commands, cause != Cause::LevelStart);
        let lacks_movement = self.lacks_required_movement(game);
        // A message puts off the test for a win until the player closes it. The win conditions
        // are tested then, whatever the turn did, and a `win` command is forgotten.
        let shows_message = commands.has(Commands::MESSAGE) && !lacks_movement;
        if commands.has(Commands::CANCEL) || lacks_movement {
            self.rules.board.undo();
            let is_won = shows_message && self.meets_win_conditions(game);
            return Ok(if is_won { Ending::Won } else { Ending::AtRest });
        }
        if commands.has(Commands::RESTART) {
            if can_win {
                return self.restart(game);
            }
            commands = Commands::default();
        }
        let has_changed = self.rules.board.commit();
        let is_won = if shows_message {
            self.meets_win_conditions(game)
        } else {
            can_win && (commands.has(Commands::WIN) || self.meets_win_conditions(game))
        };
        if is_won {
            return Ok(Ending::Won);
        }
        // Only `restart` reads the checkpoint. With none, it would just make more states.
        if commands.has(Commands::CHECKPOINT) && game.commands.has(Commands::RESTART) {
            let board = &self.rules.board;
            let is_the_first = board.committed() == board.level.first_checkpoint;
            self.checkpoint = (!is_the_first).then(|| board.committed().into());
        }
        Ok(if commands.has(Commands::AGAIN) && has_changed {
            Ending::Again
        } else {
            Ending::AtRest
        })
    }

    /// If part of a rigid body is blocked, all is tried again without the group that moved it.
    fn apply_rules_and_move(&mut self, game: &Game, cause: Cause) -> Result<(), Abandoned> {
        let mut banned = Vec::new();
        for _ in 0..MOST_RIGID_TRIES {
            self.rules.commands = Commands::default();
            self.give_players_a_motion(game, cause);
            self.rules.apply_phase(&game.early, &banned)?;

            let RuleRunner { board, effort, rigid_slots, .. } = &mut self.rules;
            let banned_before = banned.len();
            movement::resolve(board, effort, |blocked| {
                banned.extend(rigid_slots.get(&blocked).filter(|group| !banned.contains(*group)));
            });
            rigid_slots.clear();
            if banned.len() == banned_before {
                return self.rules.apply_phase(&game.late, &[]);
            }
            board.undo();
        }
        self.rules.commands = Commands::default();
        Ok(())
    }

    fn give_players_a_motion(&mut self, game: &Game, cause: Cause) {
        self.players.clear();
        let (Cause::Key(motion), board) = (cause, &mut self.rules.board) else { return };
        board
            .planes
            .cells(|word| board.planes.word(&game.player, word))
            .for_each(|cell| self.players.push(cell));
        for &cell in &self.players {
            for &(layer, plane) in &game.player.planes {
                if board.planes.contains(plane, cell) {
                    board.set_motion(board.level.slot(cell, layer), motion);
                }
            }
        }
    }

    fn lacks_required_movement(&self, game: &Game) -> bool {
        let has_a_player = |&cell: &Cell| {
            game.player
                .planes
                .iter()
                .any(|&(_, plane)| self.rules.board.planes.contains(plane, cell))
        };
        game.prelude.requires_player_movement
            && !self.players.is_empty()
            && self.players.iter().all(has_a_player)
    }

    fn restart(&mut self, game: &Game) -> Result<Ending, Abandoned> {
        self.rules.board.undo();
        let level = self.rules.board.level.clone();
        self.rules.board.load(self.checkpoint.as_ref().unwrap_or(&level.first_checkpoint));
        let ending = self.start_level(game)?;
        Ok(if self.meets_win_conditions(game) { Ending::Won } else { ending })
    }

    fn start_level(&mut self, game: &Game) -> Result<Ending, Abandoned> {
        if game.prelude.runs_rules_on_level_start {
            self.turn(game, Cause::LevelStart)
        } else {
            Ok(Ending::AtRest)
        }
    }

    fn meets_win_conditions(&self, game: &Game) -> bool {
        let planes = &self.rules.board.planes;
        let is_met = |WinCondition { quantifier, subject, on }: &WinCondition<_>| {
            let mut words =
                (0..planes.words).map(|word| (planes.word(subject, word), planes.word(on, word)));
            match quantifier {
                Quantifier::All => words.all(|(subject, on)| subject & !on == 0),
                Quantifier::Some => words.any(|(subject, on)| subject & on != 0),
                Quantifier::No => words.all(|(subject, on)| subject & on == 0),
            }
        };
        !game.win_conditions.is_empty() && game.win_conditions.iter().all(is_met)
    }

    fn is_at(&self, position: &Unpacked) -> bool {
        position.changes == self.rules.board.committed() && position.checkpoint == self.checkpoint
    }

    fn unpacked(&self) -> Unpacked {
        Unpacked {
            changes: self.rules.board.committed().into(),
            checkpoint: self.checkpoint.clone(),
        }
    }
}
