//! The manual cannot go stale: its commands are run, and its output, code and pictures compared.
//!
//! In a `console` block, a line that begins with `$ ` is a command, and the lines below it are its
//! output. A line of `…` stands for any lines, and times may differ.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::support::{ROOT, run_in, text};

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn pages() -> Vec<PathBuf> {
    ["", "docs", "docs/lessons"].iter().flat_map(|folder| files_in(folder, "md")).collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.into()))
        .collect()
}

/// The words of each line, without the numbers that are times.
fn steady_lines(output: &str) -> Vec<String> {
    let steady = |line: &str| {
        let words = line.split_whitespace().chain([""]).tuple_windows();
        let is_time = |&(word, next): &(&str, &str)| {
            ["ms", "s"].iter().any(|unit| [word, next].contains(unit))
        };
        words.filter(|pair| !is_time(pair)).map(|(word, _)| word).join(" ")
    };
    // This note appears only if the machine is slow.
    let lines = output.trim_end().lines().filter(|line| !line.starts_with("note: there is a plan"));
    lines.map(steady).collect()
}

fn matches(shown: &[String], real: &[String]) -> bool {
    match shown {
        [] => real.is_empty(),
        [gap, rest @ ..] if gap == "…" => {
            (0..=real.len()).any(|skip| matches(rest, &real[skip..]))
        }
        [line, rest @ ..] => real.first() == Some(line) && matches(rest, &real[1..]),
    }
}

/// Runs a command as the manual spells it, and returns all that it prints.
fn run(folder: &Path, command: &str) -> String {
    let (input, command) = match command.split_once(" | ") {
        Some((printf, command)) => (shlex::split(printf).unwrap()[1].replace("\\n", "\n"), command),
        None => (String::new(), command),
    };
    let command = command.replace("cargo run --release --", "statewise");
    // In the tutorial, the reader's own crate is what `examples/ice.rs` holds.
    let command = command.replace("cargo run -- ", "ice ");
    let command = command.replace("cargo run --example ", "").replace(" -- ", " ");
    let ran = run_in(folder, &command, &input);
    ran.out + &ran.err
}

#[test]
fn every_command_prints_what_the_manual_shows_and_draws_its_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let mut stale = Vec::new();
    for page in pages() {
        for block in blocks(&text(&page), "console") {
            for entry in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
                let real = run(folder.path(), command);
                if !matches(&steady_lines(shown), &steady_lines(&real)) {
                    stale.push(format!("{}: `{command}` prints:\n{real}", page.display()));
                }
            }
        }
    }
    for picture in files_in("docs/pictures", "svg") {
        let drawn = text(folder.path().join(picture.file_name().unwrap()));
        stale.extend((drawn != text(&picture)).then(|| format!("{} is stale", picture.display())));
    }
    assert!(stale.is_empty(), "{}", stale.join("\n"));
}

#[test]
fn the_tutorials_code_is_the_example_that_the_tests_compile() {
    let example = text(format!("{ROOT}/examples/ice.rs"));
    let code = blocks(&text(format!("{ROOT}/docs/tutorial.md")), "rust").concat();
    let lines = |code: &str| {
        let lines = code.lines().filter(|line| !line.is_empty() && !line.starts_with("//!"));
        lines.map(String::from).sorted().collect_vec()
    };
    assert_eq!(lines(&code), lines(&example));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in text(&page).split("](").skip(1).filter(|link| !link.starts_with("http")) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
