//! DOT files have the nodes and edges that Graphviz finds in them.

use std::io::Write;
use std::process::Command;

use fastrand::Rng;
use itertools::Itertools;
use petgraph::graph::NodeIndex;
use statewise::prelude::*;
use statewise::problems::graph::EdgeList;

use crate::support::{answers, input};

/// Every move of a graph that has a node `a`, as `from>to:cost`, in order.
fn moves(text: &str, options: &str) -> Vec<String> {
    let graph = EdgeList::read(&input("f", text, &format!("from=a to=a {options}")));
    let graph = graph.unwrap_or_else(|error| panic!("{error}\n{text}"));
    let about = graph.describe_instance().unwrap();
    let nodes = about.split(' ').next().unwrap().parse().unwrap();
    let mut moves = Vec::new();
    for from in (0..nodes).map(NodeIndex::new) {
        graph.successors(&from, |edge, to| {
            let [tail, head] = [from, to].map(|node| graph.describe_state(&node));
            moves.push(format!("{tail}>{head}:{}", graph.cost(&from, &edge, &to)));
        });
    }
    moves.into_iter().sorted().collect()
}

/// The edges in each case are those that `gvpr` lists.
#[test]
fn statements_mean_what_they_do_in_graphviz() {
    let cases = [
        ("strict digraph { a -> b [weight=1]; a -> b [weight=9] }", "a>b:9"),
        ("strict digraph { a -> b [weight=2]; edge [weight=7]; a -> b -> a }", "a>b:2 b>a:7"),
        ("strict graph { a -- b [weight=1]; b -- a [weight=3] }", "a>b:3 b>a:3"),
        ("strict digraph { a -> b [key=x, weight=1]; a -> b [key=y, weight=2] }", "a>b:1"),
        ("digraph { a -> b [key=x, weight=1]; a -> b [key=x, weight=2]; a -> b }", "a>b:1 a>b:2"),
        ("digraph { edge [key=x]; a -> b; a -> b }", "a>b:1 a>b:1"),
        ("digraph { subgraph s { b; c } a -> subgraph s {} }", "a>b:1 a>c:1"),
        ("digraph { subgraph s { b } { a -> subgraph s { c } } }", "a>c:1"),
        ("digraph { subgraph s { edge [weight=2] } subgraph s { a -> b } b -> c }", "a>b:2 b>c:1"),
        ("digraph { subgraph s {} edge [weight=3] subgraph s { a -> b } }", "a>b:3"),
        ("digraph { a -> b [weight=5]; b -> c; c -> d [weight=\"\"] }", "a>b:5 b>c:1 c>d:1"),
        ("digraph { a -> b [dir=back]; b -> c [dir=none] }", "b>a:1 b>c:1 c>b:1"),
        ("graph { a -- b [dir=forward]; b -- c [dir=back] }", "a>b:1 c>b:1"),
        ("digraph { \"\" -> a -> A }", ">a:1 a>A:1"),
        ("strict digraph { a:n -> b:p:s; a:e -> b }", "a>b:1"),
    ];
    for (text, expected) in cases {
        assert_eq!(moves(text, "").join(" "), expected, "{text}");
    }
}

#[test]
fn the_cost_may_be_another_attribute() {
    let cases = [
        ("Time=2", "cost=Time", 2),
        ("Time=2", "cost=time", 2),
        ("Time=2, time=3", "cost=Time", 2),
        ("cost=4", "", 4),
        ("Weight=4", "", 4),
        ("cost=4, weight=5", "cost=weight", 5),
    ];
    for (attributes, options, cost) in cases {
        let text = format!("digraph {{ a -> b [{attributes}] }}");
        assert_eq!(moves(&text, options), [format!("a>b:{cost}")], "{text}");
    }
}

#[test]
fn an_end_may_be_named_in_another_case_if_only_one_node_fits() {
    let answer = |ends| answers::<EdgeList>(&input("f", "digraph { ab -> AB -> c }", ends));
    assert_eq!([answer("from=ab to=C"), answer("from=AB to=C")], ["2", "1"]);
    assert!(answer("from=Ab to=c").contains("no node is called `Ab`"));
}

#[test]
fn a_fault_names_its_line() {
    let cases = [
        ("digraph {\na -> b [cost=2]\nb -> c }", "line 3: this edge has no `cost`"),
        ("strict digraph {\na -> b\na -> b [weight=-1] }", "line 3: `-1` is negative"),
        ("digraph {\nNew-York -> a }", "line 2: `-` has no place in DOT"),
    ];
    for (text, expected) in cases {
        let error = answers::<EdgeList>(&input("f", text, "from=a to=a"));
        assert!(error.contains(expected), "{error}");
    }
}

/// Writes random DOT. It has few names, so that nodes, keys and subgraphs often come again.
struct Generator {
    random: Rng,
    is_strict: bool,
    sign: &'static str,
}

impl Generator {
    fn graph(seed: u64) -> String {
        let mut random = Rng::with_seed(seed);
        let is_strict = random.bool();
        let (kind, sign) = if random.bool() { ("digraph", "->") } else { ("Graph", "--") };
        let mut generator = Self { random, is_strict, sign };
        let body = (0..8).map(|_| generator.statement(0)).join("\n");
        format!("{}{kind} g {{ a\n{body}\n}}\n", if is_strict { "strict " } else { "" })
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.random.usize(..choices.len())]
    }

    fn statement(&mut self, depth: usize) -> String {
        let text = match self.random.u8(..10) {
            0 | 1 => format!("edge {}", self.attributes(true)),
            2 => self.pick(&["node [weight=8]", "graph [dir=back]", "weight=7"]).into(),
            3 | 4 => self.group(depth),
            _ => {
                let (sign, length) = (self.sign, self.random.usize(2..4));
                let chain = (0..length).map(|_| self.group(depth)).join(sign);
                // Against its own manual, Graphviz lets a new key add a second edge to a strict
                // graph, if the edge is in a subgraph or is undirected and written backwards.
                let may_have_a_key = !self.is_strict || depth == 0 && sign == "->";
                format!("{chain} {}", self.attributes(may_have_a_key))
            }
        };
        format!("{text}{}", self.pick(&[";", " ", " /* a -> b */ ", " // c\n"]))
    }

    fn group(&mut self, depth: usize) -> String {
        match self.random.u8(..8) {
            0 | 1 if depth < 3 => {
                let head = self.pick(&["", "subgraph", "subgraph s", "subgraph s", "SubGraph S"]);
                let body = (0..self.random.u8(..3)).map(|_| self.statement(depth + 1)).join(" ");
                format!("{head} {{ {body} }}")
            }
            2 => format!("{}, {}", self.node(), self.node()),
            _ => self.node(),
        }
    }

    fn node(&mut self) -> String {
        let plain = ["a", "A", "b", "\"a\"", "\"\"", "1", "1.0", "-1", "é"];
        let quoted = ["\" \"", "\"no\" + \"de\"", r#""q\"\\""#, "\"\\\nb\"", "<<i>h</i>>"];
        let name = if self.random.u8(..5) == 0 { self.pick(&quoted) } else { self.pick(&plain) };
        format!("{name}{}", self.pick(&["", "", "", ":n", ":p:se"]))
    }

    fn attributes(&mut self, may_have_a_key: bool) -> String {
        let weight =
            self.pick(&["", "", "weight=0", "weight=2,", "weight=\"3.5\";", "weight=\"\""]);
        let dir = self.pick(&["dir=forward", "dir=back", "dir=both", "dir=none", "dir=\"\""]);
        let dir = if self.random.u8(..3) == 0 { dir } else { "" };
        let key = if may_have_a_key { self.pick(&["", "", "key=x", "key=X"]) } else { "" };
        format!("[{weight} {key}] [{dir} {}]", self.pick(&["", "", "label=6", "weight=4"]))
    }
}

/// Prints a line for each move, as `moves` does, and a line of `=` after each graph.
const LIST_MOVES: &str = r#"
    BEGIN { string cost, way; }
    E {
        cost = hasAttr($, "weight") ? aget($, "weight") : "";
        way = hasAttr($, "dir") ? aget($, "dir") : "";
        if (cost == "") cost = "1";
        if (way == "") way = isDirect($G) ? "forward" : "none";
        if (way != "back" || tail == head) printf("%s>%s:%s\n", tail.name, head.name, cost);
        if (way != "forward" && tail != head) printf("%s>%s:%s\n", head.name, tail.name, cost);
    }
    END_G { printf("=\n"); }
"#;

#[test]
fn generated_graphs_have_the_edges_that_gvpr_finds() {
    let graphs = (0..1000).map(Generator::graph).collect_vec();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, graphs.concat()).unwrap();
    let ran = match Command::new("gvpr").arg(LIST_MOVES).arg(file.path()).output() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            return writeln!(std::io::stderr(), "skipped: Graphviz's gvpr is absent").unwrap();
        }
        ran => ran.unwrap(),
    };
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let listed = String::from_utf8(ran.stdout).unwrap().replace('\r', "");
    for (text, expected) in graphs.iter().zip_eq(listed.split_terminator("=\n")) {
        assert_eq!(moves(text, "cost=weight"), expected.lines().sorted().collect_vec(), "{text}");
    }
}
