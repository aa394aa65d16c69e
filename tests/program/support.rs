//! Running a program, and finding the published data.

use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const STATEWISE: &str = env!("CARGO_BIN_EXE_statewise");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The exit code and the output, on one line.
    pub fn brief(&self) -> (i32, String) {
        (self.code, self.out.trim_end().replace('\n', " "))
    }
}

/// Runs a command line, in `folder`. Its first word is `statewise` or the name of an example.
pub fn run_in(folder: &Path, line: &str, input: &str) -> Ran {
    let words = shlex::split(line).unwrap();
    let mut command = Command::new(if words[0] == "statewise" { STATEWISE } else { env!("CARGO") });
    if words[0] != "statewise" {
        let manifest = format!("{ROOT}/Cargo.toml");
        command.args(["run", "-q", "--manifest-path", &manifest, "--example", &words[0], "--"]);
    }
    command.args(&words[1..]).current_dir(folder).env_remove("CLICOLOR_FORCE");
    let output = command.write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

pub fn statewise(arguments: &str, input: &str) -> Ran {
    run_in(Path::new(ROOT), &format!("statewise {arguments}"), input)
}

/// A folder of the published data. If it is absent, says so where a passing test can be seen.
#[allow(clippy::explicit_write, reason = "the test harness hides what `eprintln!` prints")]
pub fn data(folder: &str) -> Option<PathBuf> {
    let path = Path::new(ROOT).join("../shared/data").join(folder);
    if !path.exists() {
        writeln!(std::io::stderr(), "skipped: ../shared/data/{folder} is absent").unwrap();
    }
    path.exists().then_some(path)
}

pub fn text(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The rows of a table with tabs, below its first line.
pub fn rows(path: PathBuf) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    text(path).lines().skip(1).filter(|line| !line.is_empty()).map(fields).collect()
}

/// Holds `command` to each answer in a folder, from a file and from standard input.
pub fn assert_answers(folder: &str, command: &str) {
    let Some(folder) = data(folder) else { return };
    let answers = rows(folder.join("answers.tsv"));
    assert!(!answers.is_empty());
    for row in answers {
        let (file, expected) =
            (format!("{}.txt", row[0]), (i32::from(row[1] == "-1"), row[1].clone()));
        let from_file = run_in(&folder, &format!("{command} --quiet {file}"), "");
        let piped = run_in(&folder, &format!("{command} --quiet"), &text(folder.join(&file)));
        assert_eq!(from_file.brief(), expected, "{file}: {}", from_file.err);
        assert_eq!(piped.brief(), expected, "{file}");
    }
}
