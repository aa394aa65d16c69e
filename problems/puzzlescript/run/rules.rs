//! Applies the rules of one phase: loops of groups, groups of rules, and the matches of each rule.

use hashbrown::HashMap;
use statewise::prelude::*;

use super::super::compile::game::{Edit, Effect, Group, NOTHING, Rule};
use super::super::read::rules::{Commands, Motion};
use super::board::Board;
use super::effort::{Abandoned, Effort};
use super::level::{Cell, Slot};
use super::matching::{Match, Matcher, step};
use super::random::Random;

/// The language gives up on a group, or on the loops of a phase, after this many rounds.
const MOST_ROUNDS: usize = 200;

pub struct RuleRunner {
    pub board: Board,
    pub effort: Effort,
    pub random: Random,
    /// Those of the rules that have matched.
    pub commands: Commands,
    /// Each slot that a rigid rule has given a motion, with the index of that rule's group.
    pub rigid_slots: HashMap<Slot, usize>,
    /// The index of the group that is being applied.
    group: usize,
    /// For each bracket of the rule in hand, its matches, and the one that is being applied.
    matches: Vec<Vec<Match>>,
    chosen: Vec<Match>,
}

impl RuleRunner {
    pub fn new(board: Board) -> Self {
        let brackets = board.level.game.rules().map(|rule| rule.brackets.len()).max().unwrap_or(0);
        Self {
            board,
            effort: Effort::new(),
            random: Random::default(),
            commands: Commands::default(),
            rigid_slots: HashMap::new(),
            group: 0,
            matches: vec![Vec::new(); brackets],
            chosen: vec![Match::default(); brackets],
        }
    }

    /// `banned` has the indices of the groups to leave out.
    pub fn apply_phase(&mut self, groups: &[Group], banned: &[usize]) -> Result<(), Abandoned> {
        let (mut index, mut rounds, mut edits_at_last_round) = (0, 0, self.board.edits);
        while let Some(group) = groups.get(index).filter(|_| rounds <= MOST_ROUNDS) {
            if self.board.planes.none_is_empty(&group.needs) && !banned.contains(&index) {
                self.group = index;
                if group.is_random {
                    self.apply_one_match(group)?;
                } else {
                    self.apply_group(group)?;
                }
            }
            index += 1;
            if let Some(first) = group.loops_to.filter(|_| self.board.edits != edits_at_last_round)
            {
                self.effort.add(index - first);
                (index, rounds, edits_at_last_round) = (first, rounds + 1, self.board.edits);
            }
        }
        self.effort.add(groups.len());
        Ok(())
    }

    /// Goes round the rules until every one of them, in a row, has changed nothing.
    fn apply_group(&mut self, group: &Group) -> Result<(), Abandoned> {
        let (rules, mut left_to_try) = (&group.rules, group.rules.len());
        for _ in 0..if group.needs_one_round { 1 } else { MOST_ROUNDS } {
            self.effort.add(rules.len());
            for rule in rules {
                let edits = self.board.edits;
                if self.find_matches(rule)? {
                    self.commands.queue(rule.commands);
                    self.apply_combinations(rule, rule.brackets.len() - 1, edits)?;
                }
                left_to_try = if self.board.edits == edits { left_to_try - 1 } else { rules.len() };
                if left_to_try == 0 {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Every combination of matches, of every rule in the group, is as likely as any other.
    fn apply_one_match(&mut self, group: &Group) -> Result<(), Abandoned> {
        let game = &self.board.level.game;
        let affects_play = game.decoration.depends_on_group(group, &game.legend);
        let (mut total, mut picked) = (0_u128, None);
        for rule in &group.rules {
            if self.find_matches(rule)? {
                let counts =
                    self.matches[..rule.brackets.len()].iter().map(|list| list.len() as u128);
                let count = counts.fold(1, u128::saturating_mul);
                total = total.saturating_add(count);
                if picked.is_none() || self.random.below(total, &self.board, affects_play) < count {
                    picked = Some(rule);
                    for (chosen, list) in
                        self.chosen.iter_mut().zip(&self.matches[..rule.brackets.len()])
                    {
                        *chosen = self.random.pick(list, &self.board, affects_play);
                    }
                }
            }
        }
        if let Some(rule) = picked {
            self.commands.queue(rule.commands);
            self.apply_chosen(rule);
        }
        Ok(())
    }

    /// Whether every bracket has a match.
    #[inline]
    fn find_matches(&mut self, rule: &Rule) -> Result<bool, Abandoned> {
        if !self.board.planes.none_is_empty(&rule.needs) {
            return Ok(false);
        }
        let matcher = Matcher::new(&self.board, rule);
        for (bracket, matches) in rule.brackets.iter().zip(&mut self.matches) {
            matcher.find(bracket, matches, &mut self.effort)?;
            if matches.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Applies every combination of the matches of the brackets up to `last`, with those chosen for
    /// the rest. The first bracket varies fastest. `found_at` is the count of edits at matching.
    fn apply_combinations(
        &mut self,
        rule: &Rule,
        last: usize,
        found_at: u64,
    ) -> Result<(), Abandoned> {
        self.effort.spend(self.matches[last].len(), rule.line)?;
        // The counts of edits at which the later brackets were known to match, and at which the
        // earlier ones were known to change nothing.
        let (mut tested_at, mut idle_at) = (self.board.edits, None);
        for index in 0..self.matches[last].len() {
            let (found, edits) = (self.matches[last][index], self.board.edits);
            let matcher = || Matcher::new(&self.board, rule);
            if rule.can_spoil && edits != found_at {
                let mut later = rule.brackets.iter().zip(&self.chosen).skip(last + 1);
                if edits != tested_at
                    && !later.all(|(bracket, &found)| matcher().holds(bracket, found))
                {
                    break;
                }
                tested_at = edits;
                if !matcher().holds(&rule.brackets[last], found) {
                    continue;
                }
            }
            if last > 0
                && idle_at == Some(edits)
                && matcher().is_applied(&rule.brackets[last], found)
            {
                continue;
            }
            self.chosen[last] = found;
            if last == 0 {
                self.apply_chosen(rule);
                if rule.begins_with_a_condition {
                    break;
                }
            } else {
                self.apply_combinations(rule, last - 1, found_at)?;
                idle_at = Some(edits);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn apply_chosen(&mut self, rule: &Rule) {
        let step = step(rule, &self.board.level);
        for (index, bracket) in rule.brackets.iter().enumerate() {
            for (segment, cell) in bracket.iter().zip(self.chosen[index]) {
                for edit in &segment.edits {
                    self.edit(cell as Cell + edit.offset * step, edit);
                }
            }
        }
    }

    #[inline(always)]
    fn edit(&mut self, cell: Cell, edit: &Edit) {
        let board = &mut self.board;
        let slot = board.level.slot(cell, edit.layer);
        match edit.effect {
            Effect::Put(object) => board.put(slot, object),
            Effect::SetMotion(motion) => board.set_motion(slot, motion),
            Effect::Remove(plane) if board.planes.contains(plane, cell) => board.put(slot, NOTHING),
            Effect::Stop(motion) if board.motion(slot) == motion => {
                board.set_motion(slot, Motion::Stationary);
            }
            Effect::Remove(_) | Effect::Stop(_) => {}
            Effect::PutAtRandom(ref objects) => {
                let object = self.random.pick(objects, board, affects_play(edit, board));
                let slot = board.level.slot(cell, board.level.game.legend.layer(object));
                board.put(slot, object);
                board.set_motion(slot, Motion::Stationary);
            }
            Effect::MoveAtRandom => {
                let dir = self.random.pick(&Dir::ALL, board, affects_play(edit, board));
                board.set_motion(slot, Motion::Towards(dir));
            }
            Effect::MakeRigid => {
                board.edits += u64::from(self.rigid_slots.try_insert(slot, self.group).is_ok());
            }
        }
    }
}

#[cold]
fn affects_play(edit: &Edit, board: &Board) -> bool {
    let game = &board.level.game;
    game.decoration.depends_on_edit(edit, &game.legend)
}
