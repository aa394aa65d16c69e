//! How many hard levels `portfolio` solves, beside a strategy from a first course.
//!
//! `cargo bench -- depth` runs all three sets. Each level gets one core, and the levels are shared
//! among the cores. These variables of the environment change the run:
//!
//! | Variable | Meaning |
//! |---|---|
//! | `DEPTH_SET` | Only this set: `puzzlescript`, `pushworld` or `sokoban`. |
//! | `DEPTH_STRATEGY` | Only this strategy: `bfs`, `astar` or `portfolio`. |
//! | `DEPTH_SECONDS` | The seconds a level. With `0.25,3,10`, each time is only for the levels still unsolved. |
//! | `RAYON_NUM_THREADS` | The number of cores. |

use std::collections::BTreeMap;
use std::env::var;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;
use statewise::prelude::*;
use statewise::problems::{puzzlescript::PuzzleScript, sokoban::Sokoban};
use statewise::strategies::Portfolio;

use crate::measure::data;
use crate::pushworld::PushWorld;
use crate::replay::{wins_pushworld, wins_sokoban};

const MOST_BYTES: usize = 2 << 30;

/// A set of levels, and what it is measured against.
struct Set {
    name: &'static str,
    baseline: &'static str,
    seconds: &'static str,
    levels: fn() -> Option<Vec<Level>>,
    /// The letters of the plan that a strategy finds in the time.
    solve: fn(&Level, &str, Duration) -> Option<String>,
}

const SETS: [Set; 3] = [
    Set {
        name: "puzzlescript",
        baseline: "bfs",
        seconds: "0.25",
        levels: puzzlescript_levels,
        solve: solve_puzzlescript,
    },
    Set {
        name: "pushworld",
        baseline: "astar",
        seconds: "1",
        levels: pushworld_levels,
        solve: solve_pushworld,
    },
    Set {
        name: "sokoban",
        baseline: "astar",
        seconds: "10",
        levels: sokoban_levels,
        solve: solve_sokoban,
    },
];

struct Level {
    file: PathBuf,
    /// Its number in the file, from 1.
    number: usize,
    input: Input,
}

/// The plan for each solved level, by the level's index in its set.
type Plans = BTreeMap<usize, String>;

pub fn run() {
    for set in SETS.iter().filter(|set| is_chosen("DEPTH_SET", set.name)) {
        let Some(levels) = (set.levels)() else { continue };
        let [baseline, portfolio] = [set.baseline, "portfolio"].map(|strategy| {
            is_chosen("DEPTH_STRATEGY", strategy).then(|| solve_all(set, &levels, strategy))
        });
        if let (Some(baseline), Some(portfolio)) = (baseline, portfolio) {
            compare(set, levels.len(), &baseline, &portfolio);
        }
    }
}

fn is_chosen(variable: &str, name: &str) -> bool {
    var(variable).ok().is_none_or(|chosen| chosen == name)
}

fn solve_all(set: &Set, levels: &[Level], strategy: &str) -> Plans {
    let mut plans = Plans::new();
    for seconds in var("DEPTH_SECONDS").as_deref().unwrap_or(set.seconds).split(',') {
        let time = Duration::from_secs_f64(seconds.trim().parse().expect("a number of seconds"));
        let unsolved = (0..levels.len()).filter(|index| !plans.contains_key(index)).collect_vec();
        let solve = |index: usize| Some((index, (set.solve)(&levels[index], strategy, time)?));
        plans.par_extend(unsolved.into_iter().par_bridge().filter_map(solve));

        let (solved, all) = (plans.len(), levels.len());
        let odd = plans.keys().filter(|&index| (index + 1) % 2 == 1).count();
        println!(
            "{}, {strategy}, {seconds} s a level: {solved} of {all}; odd {odd} of {}, even {} of {}",
            set.name,
            all.div_ceil(2),
            solved - odd,
            all / 2
        );
        save(&format!("{}-{strategy}-{seconds}.tsv", set.name), levels, &plans);
    }
    plans
}

/// Writes the file, the level's number and the plan, a line for each, for another engine to replay.
fn save(name: &str, levels: &[Level], plans: &Plans) {
    let mut text = String::new();
    for (&index, plan) in plans {
        let Level { file, number, .. } = &levels[index];
        writeln!(text, "{}\t{number}\t{plan}", file.display()).expect("room for the text");
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).expect("a folder that can be written");
    println!("  the plans are in {}", path.display());
}

fn compare(set: &Set, all: usize, baseline: &Plans, portfolio: &Plans) {
    let Set { name, baseline: other, .. } = set;
    let solved = portfolio.len() as f64 / baseline.len() as f64;
    let unsolved = (all - portfolio.len()) as f64 / (all - baseline.len()) as f64;
    let lost = baseline.keys().filter(|index| !portfolio.contains_key(index)).count();
    println!(
        "{name}: portfolio solves {solved:.2} times as many as {other}, and leaves {unsolved:.2} times as many; {lost} are solved only by {other}"
    );

    let ratio = |(index, plan): (_, &String)| {
        Some(portfolio.get(index)?.len().max(1) as f64 / plan.len().max(1) as f64)
    };
    let ratios = baseline.iter().filter_map(ratio).collect_vec();
    if let Some(worst) = ratios.iter().copied().reduce(f64::max) {
        let (both, sum) = (ratios.len(), ratios.iter().sum::<f64>());
        let mean = sum / both as f64;
        println!(
            "{name}: on the {both} that both solve, its plans have {mean:.3} times the steps on average, and {worst:.2} at worst"
        );
    }
}

fn search<P: SearchProblem>(problem: &P, strategy: &str, time: Duration) -> Option<Plan<P>> {
    let search = Search::new(problem).max_time(time).max_memory(MOST_BYTES);
    let report = match strategy {
        "bfs" => search.run(Bfs),
        "astar" => search.run(AStar),
        _ => search.run(Portfolio),
    };
    report.into_plan()
}

/// The entries of a folder, in the order of their names.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).expect("a folder");
    entries.map(|entry| entry.expect("an entry").path().canonicalize().expect("a path")).sorted()
}

fn puzzlescript_levels() -> Option<Vec<Level>> {
    let mut levels = Vec::new();
    let games = entries(&data("puzzlescript/solver-corpus")?);
    for file in games.filter(|file| file.extension().is_some_and(|extension| extension == "txt")) {
        let input = Input::from_file(&file).expect("the game's file");
        let count = PuzzleScript::read_each(&input).expect("a valid game").len();
        let level = |number| Level { file: file.clone(), number, input: input.clone() };
        levels.extend((1..=count).map(level));
    }
    Some(levels)
}

/// These plans are not replayed here. That takes the reference engine, and the file from [`save`].
fn solve_puzzlescript(level: &Level, strategy: &str, time: Duration) -> Option<String> {
    let mut instances = PuzzleScript::read_each(&level.input).expect("a valid game");
    let built = instances.swap_remove(level.number - 1).build();
    let game = built.inspect_err(|error| println!("  counted as unsolved: {error}")).ok()?;
    game.notation(&search(&game, strategy, time)?)
}

fn pushworld_levels() -> Option<Vec<Level>> {
    let folders = entries(&data("pushworld")?).filter(|entry| entry.is_dir());
    let level = |file| Level {
        input: Input::from_file(&file).expect("the puzzle's file"),
        file,
        number: 1,
    };
    Some(folders.flat_map(|folder| entries(&folder)).map(level).collect())
}

fn solve_pushworld(level: &Level, strategy: &str, time: Duration) -> Option<String> {
    let world = PushWorld::read(&level.input).expect("a valid puzzle");
    let plan = search(&world, strategy, time)?;
    let letters = plan.actions().iter().map(|&dir| ['U', 'R', 'D', 'L'][dir as usize]).collect();
    confirmed(level, letters, wins_pushworld)
}

fn sokoban_levels() -> Option<Vec<Level>> {
    let file = data("sokoban/xsokoban.txt")?;
    let whole = Input::from_file(&file).expect("the levels' file");
    let level = |(titled, number): (&str, _)| {
        let board = titled.lines().filter(|line| line.contains('#')).join("\n");
        Level { file: file.clone(), number, input: Input::new("XSokoban", board) }
    };
    Some(whole.text().split(';').skip(1).zip(1..).map(level).collect())
}

fn solve_sokoban(level: &Level, strategy: &str, time: Duration) -> Option<String> {
    let sokoban = Sokoban::read(&level.input).expect("a valid level");
    confirmed(level, sokoban.notation(&search(&sokoban, strategy, time)?)?, wins_sokoban)
}

fn confirmed(level: &Level, plan: String, wins: fn(&str, &str) -> bool) -> Option<String> {
    let is_won = wins(level.input.text(), &plan);
    if !is_won {
        println!(
            "  WRONG, and counted as unsolved: {}, level {}",
            level.file.display(),
            level.number
        );
    }
    is_won.then_some(plan)
}
