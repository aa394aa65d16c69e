use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use statewise::prelude::*;
use statewise::puzzle::{self, Chance, Instance, Letter, PageRules};

use super::compile::game::Game;
use super::pictures::Pictures;
use super::read::{Mistakes, Source, SourceLine, levels};
use super::run::effort::Abandoned;
use super::run::level::Level;
use super::run::turn::Engine;
use super::{Key, Position, PuzzleScript, compile, description, editing, page, read};

/// In the order of the keys.
const LETTERS: [(char, Key); 6] = [
    ('U', Key::Up),
    ('L', Key::Left),
    ('D', Key::Down),
    ('R', Key::Right),
    ('X', Key::Action),
    ('.', Key::Wait),
];

/// The error tells of every mistake in the rules, and then of those in the levels too.
fn read_game(input: &Input) -> Result<(Source<'_>, Game), InputError> {
    let mut mistakes = Mistakes::default();
    let mut source = read::source(input, &mut mistakes)?;
    if mistakes.is_empty() {
        editing::skip_rules(input, &mut source.rules)?;
    }
    let game = compile::game(&source, &mut mistakes);
    // In a game that can be run, a bad level is an error for that level alone.
    if !mistakes.is_empty() {
        for rows in &source.levels {
            mistakes.keep(levels::read(rows, &source.legend));
        }
    }
    mistakes.into_result().map(|()| (source, game))
}

impl PuzzleScript {
    fn pictures(&self) -> &Pictures {
        self.pictures.get_or_init(|| Pictures::new(&self.level))
    }
}

impl Puzzle for PuzzleScript {
    const NAME: &str = "puzzlescript";
    const ABOUT: &str = "Any game written in PuzzleScript, in the fewest moves";
    const OPTIONS: &[Setting] = &[
        Setting::value("seed", "N", "The seed of every random choice [default: 0]"),
        Setting::list(
            puzzle::Level::SKIP_RULE,
            "LINE",
            "Leave out the rule on this line; give it once for each",
        ),
    ];
    const HEURISTICS: &[&str] = &["none", "distance"];
    const KEYS: &[(char, &str)] = &[
        ('w', "up"),
        ('a', "left"),
        ('s', "down"),
        ('d', "right"),
        ('x', "action"),
        ('.', "wait"),
    ];
    const EXAMPLES: &[Example] = &[
        Example::new("magnet", include_str!("examples/magnet.txt")),
        Example::new("ice", include_str!("examples/ice.txt")),
        Example::new("lanterns", include_str!("examples/lanterns.txt")),
        Example::new("squeeze", include_str!("examples/squeeze.txt")),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        let estimates_distance = input.choice("heuristic", Self::HEURISTICS)? == "distance";
        let seed = input.option("seed").map(str::parse).transpose();
        let seed =
            seed.map_err(|_| input.error("the option `seed` must be a whole number, from 0"))?;
        let (source, game) = read_game(input)?;
        let game = Arc::new(game);
        let instance = |rows: Vec<_>| {
            let game = game.clone();
            Instance::new(move || Ok(Self { estimates_distance, ..Self::new(&game, &rows, seed)? }))
        };
        Ok(source.levels.into_iter().map(instance).collect())
    }

    fn read_levels(input: &Input) -> Vec<Result<puzzle::Level, InputError>> {
        read_game(input)
            .map(|(source, game)| editing::levels(input, &source, &game))
            .unwrap_or_default()
    }

    fn describe_instance(&self) -> Option<String> {
        Some(format!("{}×{} cells", self.level.height, self.level.width))
    }

    fn describe_goal(&self) -> Option<String> {
        Some(match &*self.level.game.goal_in_words {
            "" if self.level.game.has_a_goal() => "Find out how to win".into(),
            "" => "There is nothing to win, so just play".into(),
            goal => format!("To win, {goal}"),
        })
    }

    fn picture(&self, position: &Position) -> Option<Picture<'_>> {
        Some(self.pictures().draw(&self.level, position))
    }

    fn undecorated(&self, position: &Position) -> Option<Position> {
        self.level.game.decoration.exists().then(|| position.undecorated())
    }

    fn describe_state(&self, position: &Position) -> String {
        description::of(&self.level, position)
    }

    fn describe_action(&self, key: &Key) -> String {
        format!("{key:?}").to_lowercase()
    }

    fn notation(&self, plan: &Plan<Self>) -> Option<String> {
        Some(plan.actions().iter().map(|&key| LETTERS[key as usize].0).collect())
    }

    fn read_letter(&self, _: &Position, letter: char) -> Option<Letter<Position, Key>> {
        let (_, key) =
            LETTERS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter))?;
        Some(Letter::Move(key))
    }

    fn page_rules(&self) -> Option<PageRules> {
        Some(page::rules(&self.level, &self.keys, self.pictures()))
    }

    fn unsolvable_hint(&self) -> Option<String> {
        let hint = "the game has no win condition, and no rule with `win`";
        (!self.level.game.has_a_goal()).then(|| hint.into())
    }

    fn chance(&self) -> Option<Chance> {
        let chance = Chance { seed: self.level.seed, is_seed_given: self.has_a_given_seed };
        self.is_random.load(Relaxed).then_some(chance)
    }

    fn recommended_strategy(&self) -> &'static str {
        "bfs"
    }
}

impl PuzzleScript {
    /// Reads a level, and runs any rules that come before its first key.
    fn new(game: &Arc<Game>, rows: &[SourceLine], seed: Option<u64>) -> Result<Self, InputError> {
        let drawing = levels::read(rows, &game.legend)?;
        let drawn = Arc::new(Level::new(game.clone(), &drawing, seed.unwrap_or(0)));
        let mut engine = Engine::new(drawn.clone());
        let begun = engine.begin(game);
        let (begun, is_won) =
            begun.map_err(|Abandoned(reason)| rows[0].place.error(reason))?.ok_or_else(|| {
                rows[0]
                    .place
                    .error("this level never takes a key, because its first `again` never ends")
            })?;

        // What those rules have changed is not stored again with every state.
        let mut level = Level::clone(&drawn);
        level.start = drawn.after(begun.changes);
        level.first_checkpoint =
            level.changes_to(&drawn.after(begun.checkpoint.unwrap_or_default()));

        let mut keys = vec![Key::Up, Key::Left, Key::Down, Key::Right];
        keys.extend((!game.prelude.has_no_action).then_some(Key::Action));
        keys.extend(game.prelude.is_real_time.then_some(Key::Wait));
        Ok(Self {
            start: Position::pack(&level, (&[], None), is_won, &mut Vec::new()),
            level: Arc::new(level),
            has_chance: game.has_chance(),
            keys,
            estimates_distance: false,
            is_random: AtomicBool::new(engine.rules.random.has_chosen),
            has_a_given_seed: seed.is_some(),
            guide: OnceLock::new(),
            pictures: OnceLock::new(),
        })
    }
}
