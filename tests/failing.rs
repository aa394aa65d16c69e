//! A puzzle whose code fails, under every command. This program is both the test and the puzzle.

use std::process::ExitCode;
use std::sync::OnceLock;

use assert_cmd::Command;
use statewise::prelude::*;

const AS_THE_PUZZLE: &str = "RUN_THE_CLIFF";

/// A walk along five cells, whose rules fail on the third in the way that the input names.
struct Cliff {
    panics: bool,
    failure: OnceLock<String>,
}

impl SearchProblem for Cliff {
    type State = Pos;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Pos {
        Pos::ORIGIN
    }
    fn successors(&self, &at: &Pos, mut emit: impl FnMut(Dir, Pos)) {
        match at.col() {
            2 if self.panics => panic!("the ground gave way"),
            2 => _ = self.failure.set("the ground gave way".into()),
            _ => emit(Dir::East, at.step(Dir::East)),
        }
    }
    fn is_goal(&self, at: &Pos) -> bool {
        at.col() == 4
    }
    fn failure(&self) -> Option<String> {
        self.failure.get().cloned()
    }
}

impl Puzzle for Cliff {
    const NAME: &str = "cliff";
    const EXAMPLES: &[Example] = &[Example::new("panic", "panic"), Example::new("error", "error")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let panics = input.filled_lines().any(|line| line.text() == "panic");
        Ok(Self { panics, failure: OnceLock::new() })
    }
    fn picture(&self, &at: &Pos) -> Option<Picture<'_>> {
        Some(Picture::blank(1, 5).with(at, Look::new(Role::Agent, '@', "walker")))
    }
}

fn main() -> ExitCode {
    if std::env::var_os(AS_THE_PUZZLE).is_some() {
        return statewise::cli::run::<Cliff>();
    }
    let folder = tempfile::tempdir().unwrap();
    let run = |line: String| {
        let mut program = Command::new(std::env::current_exe().unwrap());
        program.args(line.split(' ')).env(AS_THE_PUZZLE, "").current_dir(folder.path());
        let output = program.write_stdin("1\n1\n1\n").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(4), "{line}: {text}");
        assert!(text.contains("the ground gave way"), "{line}: {text}");
        assert!(!text.contains("unsolvable"), "{line}: {text}");
        text
    };
    let commands = [
        "solve",
        "solve --quiet",
        "solve --strategy idastar --trace",
        "simulate",
        "compare",
        "check",
        "explore",
        "view --output page.html",
        "play",
    ];
    for way in ["panic", "error"] {
        for command in commands {
            let text = run(format!("{command} --example {way}"));
            let shows_the_site = text.contains(". . @ . .") && text.contains("East ×2");
            assert!(shows_the_site, "{command} on {way}: {text}");
        }
        run(format!("explore --layers-only --example {way}"));
        let json = run(format!("solve --json --example {way}"));
        let json: serde_json::Value = serde_json::from_str(json.lines().next().unwrap()).unwrap();
        assert_eq!(json["outcome"], "fault");
        assert_eq!(json["state"], ". . @ . .");
        assert_eq!(json["moves"], serde_json::json!(["East", "East"]));
    }
    ExitCode::SUCCESS
}
