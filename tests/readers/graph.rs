//! Graphs, in every format.

use itertools::Itertools;
use petgraph::graph::UnGraph;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::prelude::*;
use statewise::problems::graph::EdgeList;

use crate::seeded::seeded;
use crate::support::{answers, input};

fn answer(text: &str, options: &str) -> String {
    answers::<EdgeList>(&input("f", text, &format!("from=a to=c {options}")))
}

#[test]
fn each_spelling_is_read_as_meant() {
    let cases = [
        ("a,'s-Aa,1\n's-Aa,'t Bos,1\n't Bos,c,1\na,c,9", "", "3"),
        ("a 's-Aa 1\n's-Aa 't-Bos 1\n't-Bos c 1", "", "3"),
        ("a 'New York' 1\n“New York” c 1,5", "", "2.5"),
        ("a \"Paris, Texas\" 1\n\"Paris, Texas\" c 1", "", "2"),
        ("a, \"b\", 1\nb, c, 1", "", "2"),
        ("a b 5 # the road, north\nb c 1 #x", "", "6"),
        ("a,b,5 # the road, north\nb,c,1", "", "6"),
        ("a\t\tb\t5\nb\tc\t\t1", "", "6"),
        ("Roads from here to there\na b 1\nb c 1", "", "2"),
        ("c -> b\nb -> a", "", "-1"),
        ("c - b\nb <-> a", "", "2"),
        ("a->b: 2\nb → c, 3", "", "5"),
        ("Source,Target,Type,Id,Weight\nc,a,Directed,0,1\nc,a,Undirected,1,7", "", "7"),
        ("from,to,fare,year\na,c,4,1990", "cost=fare", "4"),
        ("from,to,road\na,c,A1", "", "1"),
        ("a b {}\nb c {'colour': 'red'}", "", "2"),
        ("a c {'name': 'x', 'weight': np.float64(2.5)}", "", "2.5"),
        ("a,#tea,1\n#tea,c,1\na,c,9", "no-comments", "2"),
        (
            "/* x */ strict digraph \"G\" { rankdir=LR; edge [weight=2]\na:n -> {b d} -> c }",
            "",
            "4",
        ),
        ("graph { a -- c [label=7] }", "cost=label", "7"),
    ];
    for (text, options, expected) in cases {
        assert_eq!(answer(text, options), expected, "{text}");
    }
}

#[test]
fn what_could_be_an_edge_is_never_dropped() {
    let deep = format!("graph {}", "{".repeat(100_000));
    let cases = [
        ("a,b,5\n,a,3\nb,c,30", 2, "a name is empty"),
        ("a b\nb c 3", 1, "the cost is empty"),
        ("a b 1\nb c", 2, "the cost is empty"),
        ("from,to,km\na,b,\nb,c,1", 2, "the cost is empty"),
        ("New York a\na c", 1, "quote a name"),
        ("a b 5x\nb c 1", 1, "not a finite number"),
        ("5 9\na b 1\nb c 1", 1, "a count"),
        ("a,b 5\nb,c 1", 1, "a cost, or part of a name"),
        ("a c\n1 <- 2", 2, "expected one edge"),
        ("a c\n1 -> 2, 3", 2, "expected one edge"),
        ("from,to,fare,year\na,c,4,1990", 1, "--cost"),
        ("from,to\na,c,4", 2, "the header names"),
        ("p sp 2 1\na 1 3 1", 2, "from 1 to 2"),
        ("p sp 2 3\na 1 2 1", 1, "promises 3"),
        ("graph {\na -- \"b }", 2, "never closed"),
        (&deep, 1, "deep"),
    ];
    for (text, line, cause) in cases {
        let error = answer(text, "");
        assert!(
            error.starts_with(&format!("f, line {line}: ")) && error.contains(cause),
            "{text:.50}: {error}"
        );
    }
}

#[test]
fn a_comment_that_could_be_an_edge_gets_a_note() {
    let roads = input("f", "# my roads\na,#tea,1\n#tea,c,1\na,c,9", "from=a to=c");
    assert_eq!(
        EdgeList::read(&roads).unwrap().describe_instance().unwrap(),
        "3 nodes, 2 edges, undirected"
    );
    assert!(
        matches!(&roads.notes()[..], [note] if note.contains("line 3") && note.contains("--no-comments"))
    );
}

/// A header, a row in which `A`, `B`, `W` and `I` are the ends, the cost and the index, and an end.
const FORMS: [(&str, &str, &str); 12] = [
    ("", "A B W.5", ""),
    ("My roads\n# in km\n", "A\tB\tW.5 # surveyed", ""),
    (",source,target,weight\n", "I,A,B,W.5", ""),
    ("\tu\tv\tw\n", "I\tA\tB\tW.5", ""),
    ("\"\",\"to\",\"from\",\"minutes\"\n", "\"I\",\"B\",\"A\",W.5", ""),
    ("\"from\" \"to\" \"weight\"\n", "\"I\" \"A\" \"B\" W.5", ""),
    ("Source,Target,Type,Id,Label,Weight\n", "A,B,Undirected,I,,W.5", ""),
    ("km;colour;From;To\n", "W,5;#ff0000;A;B", ""),
    ("", "A B {'weight': W.5}", ""),
    ("", "A -- B W.5", ""),
    ("c roads\np edge 6 M\n", "e A B W.5", ""),
    ("graph {\n", "  A -- B [weight=W.5];", "\n}"),
];

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_form_gives_one_answer(mut edges in vec((1..=6_u32, 1..=6_u32, 0..30_u32), 0..15)) {
        edges.push((1, 6, 99));
        let graph = UnGraph::<(), u32>::from_edges(&edges);
        let costs = petgraph::algo::dijkstra(&graph, 1.into(), None, |edge| f64::from(*edge.weight()) + 0.5);
        for (header, row, end) in FORMS {
            let row = |(index, &(from, to, cost)): (u32, &(u32, u32, u32))| {
                let parts = [("A", from), ("B", to), ("W", cost), ("I", index)];
                parts.iter().fold(row.to_owned(), |row, (key, value)| row.replace(key, &value.to_string()))
            };
            let header = header.replace(" M\n", &format!(" {}\n", edges.len()));
            let text = format!("{header}{}{end}", (1..).zip(&edges).map(row).join("\r\n"));
            let roads = input("f", &text, "from=1 to=6");
            prop_assert_eq!(answers::<EdgeList>(&roads), costs[&petgraph::graph::NodeIndex::new(6)].to_string(), "{}", text);
            prop_assert_eq!(roads.notes(), [""; 0]);
        }
    }
}
