//! statewise beside its peers, in one run: `cargo bench`, or `cargo bench -- robot maze`.
//!
//! `docs/performance.md` gives the method and the current figures.

mod depth;
mod hand_tuned;
mod levels;
mod maze;
mod measure;
mod memory;
mod models;
mod plain;
mod plans;
#[allow(dead_code, reason = "the example's `main` is not called")]
#[path = "../../examples/pushworld.rs"]
mod pushworld;
mod puzzlescript;
mod replay;
mod robot;
mod stopping;
mod threads;
mod tiles;
mod vacuum;

const GROUPS: [(&str, fn()); 15] = [
    ("plain", plain::large),
    ("small", plain::small),
    ("plans", plans::run),
    ("robot", robot::run),
    ("growth", robot::growth),
    ("vacuum", vacuum::run),
    ("maze", maze::run),
    ("jumps", maze::jumps),
    ("tiles", tiles::run),
    ("patterns", tiles::patterns),
    ("puzzlescript", puzzlescript::run),
    ("levels", levels::run),
    ("threads", threads::run),
    ("stopping", stopping::run),
    ("depth", depth::run),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, work] = &words[..]
        && flag == memory::FLAG
    {
        return memory::work_and_print(work);
    }
    println!("Each figure is a median, and in brackets is the range over the rounds.");
    for (name, run) in GROUPS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n## {name}");
            run();
        }
    }
}
