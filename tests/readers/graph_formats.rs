//! A graph file that could be misread is refused.

use statewise::prelude::*;
use statewise::problems::graph::EdgeList;

use crate::support::{answers, input};

fn answer(text: &str, options: &str) -> String {
    answers::<EdgeList>(&input("f", text, &format!("from=1 to=3 {options}")))
}

#[test]
fn another_format_is_refused_by_name_whatever_the_file_is_called() {
    let cases = [
        ("graph [\n node [\n id 1\n ]\n]", "GML", "nx.read_gml("),
        ("Creator \"me\"\ngraph\n[\n node\n [\n id 1\n ]\n]", "GML", "nx.read_gml("),
        ("<?xml version='1.0'?>\n<graphml>\n</graphml>", "GraphML", "nx.read_graphml("),
        ("<?xml version='1.0'?><gexf version='1.2'/>", "GEXF", "nx.read_gexf("),
        ("<?xml version='1.0'?>\n<roads/>", "XML", "from to cost"),
        ("%%MatrixMarket matrix coordinate real\n3 3 1\n1 3 5", "Matrix Market", "mmread("),
        ("*Vertices\t3\n1 \"a\"\n*Arcs\n1 3", "Pajek", "nx.read_pajek("),
        ("# roads\nLEDA.GRAPH\nstring\nint\n-1", "LEDA", "nx.read_leda("),
        (
            "{\n \"nodes\": [\n {\"id\": 1}],\n \"links\": [{\"source\": 1}]}",
            "node-link JSON",
            "nx.node_link_graph(",
        ),
        ("[\n [1, 2],\n [2, 3]\n]", "JSON", "from to cost"),
        ("roads = {\n '1': ['3'],\n}", "JSON or a Python value", "from to cost"),
        (">>graph6<<DQc", "graph6", "nx.read_graph6("),
        ("DQc\nBw", "graph6", "nx.read_graph6("),
        (":Fa@x^", "sparse6", "nx.read_sparse6("),
        (
            "#a.py\n# GMT Mon Jan  1 00:00:00 2024\n# \n1 2 3\n2 3 4",
            "an adjacency list",
            "adjlist(",
        ),
        ("0 1 4\n1 0 2\n4 2 0", "an adjacency matrix", "loadtxt("),
        (",a,b,c\na,0,1,3\nb,1,0,2\nc,3,2,0", "an adjacency matrix", "read_csv("),
        ("1 One\n2 Two\n3 Three\n#\n1 2\n2 3", "TGF", "from to cost"),
        ("nodedef>name VARCHAR\n1\nedgedef>node1,node2\n1,3", "GDF", "from to cost"),
        ("graph LR\n1 --> 3", "Mermaid", "from to cost"),
        ("NAME: x\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 3 4", "TSPLIB", "from to cost"),
        ("DL n=3\nformat=edgelist1\ndata:\n1 3 1", "UCINET", "from to cost"),
    ];
    for (text, format, advice) in cases {
        for name in ["f", "f.csv", "f.dot", "f.gr"] {
            let error = answers::<EdgeList>(&input(name, text, "from=1 to=3"));
            assert!(error.starts_with(&format!("{name}, line ")), "{error}");
            assert!(error.contains(&format!("like {format}")) && error.contains(advice), "{error}");
        }
    }
}

#[test]
fn a_format_that_looks_like_edges_is_known_by_its_ending() {
    let answer = |options| answers::<EdgeList>(&input("f.adjlist", "1 2 3", options));
    assert!(answer("from=1 to=2").contains("an adjacency list"));
    assert_eq!(answer("from=1 to=2 format=edges"), "3");
}

#[test]
fn edges_that_only_resemble_another_format_are_read() {
    let texts = [
        "#\n# roads\n#\n1 2\n2 3",
        "1 2\n#\n2 3",
        "My graph [week three]\n1 2\n2 3",
        "```\n1 2\n2 3\n```",
        "1 graph\ngraph 3",
        "<a> 1\n<a> 3",
        "[a] 1\n[a] 3",
        "% sym unweighted\n% 2 3\n1 2\n2 3",
        "digraph {\ngraph [rankdir=LR]\nnode [shape=box]\n1 -> 2 -> 3 }",
    ];
    for text in texts {
        assert_eq!(answer(text, ""), "2", "{text}");
    }
}

#[test]
fn a_first_line_of_three_counts_is_not_taken_for_an_edge() {
    for counts in ["4 3 1", "9 3 0", "4 4 3"] {
        let error = answer(&format!("{counts}\n1 2 5\n2 3 5\n3 4 5"), "");
        assert!(error.starts_with("f, line 1: does this count the nodes"), "{error}");
    }
    assert_eq!(answer("from to cost\n4 3 1\n1 2 5\n2 3 5\n1 4 5", ""), "6");
    assert_eq!(answer("3 2 1\n1 2 5\n2 7 5", ""), "6");
    assert_eq!(answer("1 3 2\n1 2 5\n2 3 5", ""), "2");
}

#[test]
fn a_dimacs_edge_listed_from_both_ends_is_one_edge() {
    let about = |count: u8, options| {
        let text = format!("p edge 3 {count}\ne 1 2\ne 2 1\ne 2 3\ne 3 2");
        EdgeList::read(&input("f", &text, options)).unwrap().describe_instance().unwrap()
    };
    for count in [2, 4] {
        assert_eq!(about(count, "from=1 to=3"), "3 nodes, 2 edges, undirected, each of cost 1");
    }
    assert_eq!(about(4, "from=1 to=3 directed"), "3 nodes, 4 edges, directed, each of cost 1");
}

#[test]
fn half_of_a_dimacs_file_is_refused() {
    for text in ["p sp 3 4\na 1 2 1\na 2 3 1", "p edge 3 4\ne 1 2\ne 2 1"] {
        assert_eq!(answer(text, ""), "f, line 1: this promises 4 edges, but 2 follow");
    }
}

#[test]
fn what_the_file_says_and_the_reader_would_not_use_is_refused() {
    let cases = [
        ("# roads\n# Directed graph: x.txt\n1\t2\n2\t3", 2, "`--directed`"),
        ("A directed graph\n1 2 5", 1, "`--directed`"),
        ("% asym unweighted\n1 2", 1, "`--directed`"),
        ("c directed\np edge 2 1\ne 1 2", 1, "`--directed`"),
        ("p edge 3 4\ne 1 2\ne 2 3", 1, "from both ends"),
        ("1 2 {'time': 5}\n2 3 {'time': 6}", 1, "`--cost time`"),
        ("1 2 {'weight': 1, 'length': 6}", 1, "`--cost length`"),
        ("1;2;350\n2;3;1.200", 2, "or thousands"),
        ("1\t2\t1.200\n2\t3\t2,5", 1, "or thousands"),
        ("from,to,label\n1,2,5", 1, "`--cost label`"),
        ("from,to,weight,km\n1,2,1,5", 1, "`--cost km`"),
        ("graph {\n1 -- 2\n2 -- 3 [label=\"5 km\"]\n3 -- 4 [label=6] }", 3, "`--cost label`"),
        ("graph {\nedge [len=2]\n1 -- 2 }", 2, "`--cost len`"),
        ("1 2\n2 3\n# all edges are one way", 3, "`--directed`"),
        ("1 2 # directed\n2 3", 1, "`--directed`"),
        ("# directed, no loops\n1 2", 1, "`--directed`"),
        ("# weighted: no directed: yes\n1 2", 1, "`--directed`"),
        ("1 2 {'oneway': True}", 1, "`--directed`"),
    ];
    for (text, line, advice) in cases {
        let said = answer(text, "");
        assert!(
            said.starts_with(&format!("f, line {line}: ")) && said.contains(advice),
            "{text}: {said}"
        );
    }
}

#[test]
fn a_file_that_leaves_no_doubt_is_read() {
    let cases = [
        ("# Directed graph\n1 2", "directed"),
        ("# Directed graph\n1 -> 2", ""),
        ("# Directed graph\n1 2", "undirected"),
        ("1,2,1.200", ""),
        ("1;2;1.200\n2;3;1.25", ""),
        ("graph { 1 -- 2 [label=5] }", "unweighted"),
        ("# Undirected graph\n# not directed\n# directed: false\n1 2", ""),
        ("1 2 {'time': 5, 'length': 2}", "cost=time"),
        ("graph { 1 -- 2 [weight=5, label=5] }", ""),
        ("graph { 1 -- 2 [penwidth=2, label=A1] }", ""),
    ];
    for (text, options) in cases {
        assert_eq!(answer(text, &format!("to=1 {options}")), "0", "{text}");
    }
}

#[test]
fn a_table_may_have_the_wrong_ending_or_no_rows() {
    assert_eq!(answers::<EdgeList>(&input("f.tsv", "1,2,5\n2,3,1", "from=1 to=3")), "6");
    assert!(answer("from,to,km", "").contains("expected an edge"));
}

#[test]
fn a_header_says_which_column_of_a_position_is_which() {
    let tables = [
        "1 7 8\n3 0 0",
        "y,x,node\n8,7,1\n0,0,3",
        "Name\tCountry\tLat\tLon\n1\t\t8\t7\n3\tPeru\t0\t0",
    ];
    for table in tables {
        let roads = input("f", "1 3", "from=1 to=3 positions=p").with_file(Input::new("p", table));
        let roads = EdgeList::read(&roads).unwrap();
        assert_eq!(roads.position(&roads.start()), Some((7.0, 8.0)), "{table}");
    }
}
