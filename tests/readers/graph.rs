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
fn costs_are_exact_in_every_format() {
    let forms = [
        "a b X\nb c Y",
        "from,to,km\na,b,X\nb,c,Y",
        "a b {'weight': X}\nb c {'weight': Y}",
        "graph { a -- b [weight=\"X\"]; b -- c [weight=\"Y\"] }",
    ];
    let sums = [
        ("100000000000000001", "1", "100000000000000002"),
        ("9007199254740993.0", "2e0", "9007199254740995"),
        ("1.5e18", "1", "1500000000000000001"),
        ("18446744073709551615", "1", "18446744073709551616"),
        ("0.1", "0.2", "0.3"),
        ("12345678.125", "0.001", "12345678.126"),
        ("1e30", "1", "past the limit"),
        ("100000000000000001", "0.5", "`--round-costs`"),
        ("0.1000000000000000001", "1", "`--round-costs`"),
        ("1e-400", "1", "`--round-costs`"),
        ("9000000000.5", "9000000000.5", "`--round-costs`"),
    ];
    for (form, (x, y, sum)) in forms.into_iter().cartesian_product(sums) {
        let said = answer(&form.replace('X', x).replace('Y', y), "");
        assert!(said == sum || said.starts_with("f, line") && said.contains(sum), "{form}: {said}");
    }
    assert_eq!(answer("a c 1.4142135623730951", "round-costs"), "1.414213562373");
    assert_eq!(answer("a c 2.5\nx y 9000000000\ny z 9000000000", ""), "2.5");
}

#[test]
fn a_large_estimate_is_exact() {
    let text = "a c 100000000000000013\na b 1\nb c 100000000000000011";
    let roads = input("f", text, "from=a to=c estimates=h");
    let roads = roads.with_file(Input::new("h", "b 100000000000000011"));
    assert_eq!(answers::<EdgeList>(&roads), "100000000000000012");
}

#[test]
fn a_title_is_never_an_edge() {
    let size = |text: &str| {
        EdgeList::read(&input("f", text, "from=a to=c")).unwrap().describe_instance().unwrap()
    };
    for title in ["My roads\n", "My roads\n\n", "My roads\nSecond draft\n\n"] {
        assert_eq!(size(&format!("{title}a b\nb c\nc d")), size("a b\nb c\nc d"), "{title}");
    }
    for text in [
        "Paris Metro\n\nParis a\na c\nc Metro",
        "Paris Metro 2024\n\nParis a 1\na c 1\nc Metro 1",
        "Paris Metro\nParis -> a\na -> c",
        "Graph a\na b\nb c",
    ] {
        assert!(answer(text, "").starts_with("f, line 1: is this a title"), "{text}");
    }
    assert_eq!(answer("from to\nParis Metro\n\nParis a\nc Metro\nx y", ""), "3");
    assert_eq!(answer("Paris Metro\n\nParis a\n\nc Metro", ""), "3");
}

#[test]
fn a_sign_that_may_begin_a_comment_or_be_part_of_a_name_is_refused() {
    for (text, line) in
        [("# my roads\na,#tea,1\n#tea,c,1\na,c,9", 3), ("a,Gate # 5\nGate # 5,c", 1)]
    {
        assert!(answer(text, "").starts_with(&format!("f, line {line}: ")), "{text}");
    }
    assert_eq!(answer("a,\"Gate # 5\"\n\"Gate # 5\",c", ""), "2");
    assert_eq!(answer("#my roads\n#a c 1\na c 9", ""), "9");
}

#[test]
fn a_column_may_say_which_edges_are_one_way() {
    assert_eq!(answer("from,to,km,one_way\nc,a,1,yes\nc,a,7,no", ""), "7");
    assert_eq!(answer("from,to,directed\nc,a,0", ""), "1");
    assert_eq!(answer("c -> a", "undirected"), "1");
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
