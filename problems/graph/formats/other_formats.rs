//! Formats that are not read. Many would pass for a list of edges, and give a wrong answer.

use std::collections::HashSet;

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use Advice::{Convert, Networkx};
use Signature::{Ending, LineBegins, LineIs, Shape, Tag};

/// A format shows itself within this many lines, not counting comments.
const TOP: usize = 20;

/// How a format is recognised. Words are in small letters.
enum Signature {
    /// A line near the top begins with one of these.
    LineBegins(&'static [&'static str]),
    /// A line near the top is one of these.
    LineIs(&'static [&'static str]),
    /// The file is XML, and has this near the top.
    Tag(&'static str),
    /// The file passes this test.
    Shape(fn(&Top) -> bool),
    /// The file's name ends in this. It is used where the text alone may not tell.
    Ending(&'static str),
}

/// How to get the graph in.
enum Advice {
    /// A Python expression that makes a networkx graph.
    Networkx(&'static str),
    Convert,
}

#[rustfmt::skip]
const FORMATS: &[(&str, &[Signature], Advice)] = &[
    ("GraphML", &[Tag("<graphml")], Networkx("nx.read_graphml(path)")),
    ("GEXF", &[Tag("<gexf")], Networkx("nx.read_gexf(path)")),
    ("GXL", &[Tag("<gxl")], Convert),
    ("XML", &[Tag("<?xml"), Tag("<graph")], Convert),
    ("GML", &[Shape(is_gml)], Networkx("nx.read_gml(path, label=\"id\")")),
    ("Matrix Market", &[LineBegins(&["%%matrixmarket", "%matrixmarket"]), Ending("mtx")],
        Networkx("nx.convert_node_labels_to_integers(nx.DiGraph(scipy.io.mmread(path)), 1)")),
    ("Pajek", &[LineBegins(&["*vertices ", "*network "]), LineIs(&["*arcs", "*edges"])],
        Networkx("nx.read_pajek(path)")),
    ("LEDA", &[LineIs(&["leda.graph"])], Networkx("nx.read_leda(path)")),
    ("node-link JSON", &[Shape(is_node_link)], Networkx("nx.node_link_graph(json.load(open(path)))")),
    ("JSON or a Python value", &[Shape(is_json)], Convert),
    ("graph6", &[LineBegins(&[">>graph6<<"]), Shape(is_graph6)], Networkx("nx.read_graph6(path)")),
    ("sparse6", &[LineBegins(&[">>sparse6<<"]), Shape(|top| top.is_six_bit_code(":"))],
        Networkx("nx.read_sparse6(path)")),
    ("digraph6", &[LineBegins(&[">>digraph6<<"]), Shape(|top| top.is_six_bit_code("&"))], Convert),
    ("a multiline adjacency list", &[Shape(|top| is_networkx_adjacency_list(top) && top.without_spaces().contains('{'))],
        Networkx("nx.read_multiline_adjlist(path)")),
    ("an adjacency list", &[Shape(is_networkx_adjacency_list), Ending("adjlist")],
        Networkx("nx.read_adjlist(path)")),
    ("an adjacency matrix", &[Shape(is_matrix)], Networkx("nx.DiGraph(numpy.loadtxt(path))")),
    ("an adjacency matrix", &[Shape(is_matrix_with_names)],
        Networkx("nx.DiGraph(pandas.read_csv(path, index_col=0))")),
    ("TGF", &[Shape(is_tgf), Ending("tgf")], Convert),
    ("GDF", &[LineBegins(&["nodedef>", "edgedef>"])], Convert),
    ("LEMON's LGF", &[LineIs(&["@nodes", "@arcs", "@edges"])], Convert),
    ("LGL", &[Ending("lgl")], Convert),
    ("Mermaid", &[Shape(is_mermaid)], Convert),
    ("METIS", &[Ending("metis")], Convert),
    ("Netdraw's VNA", &[LineIs(&["*node data", "*tie data"])], Convert),
    ("PlantUML", &[LineBegins(&["@startuml"])], Convert),
    ("SIF", &[Ending("sif")], Convert),
    ("SteinLib's STP", &[LineBegins(&["33d32945 stp"]), LineIs(&["section graph"])], Convert),
    ("TSPLIB", &[LineBegins(&["edge_weight_type", "edge_data_format", "node_coord_section"])], Convert),
    ("Tulip's TLP", &[LineBegins(&["(tlp "])], Convert),
    ("UCINET's DL", &[LineBegins(&["dl n=", "dl n =", "dl, n="]), LineIs(&["dl"])], Convert),
];

/// Fails if the input is in one of these formats.
pub(super) fn refuse(input: &Input) -> Result<(), InputError> {
    let top = Top::new(input);
    for (name, signatures, advice) in FORMATS {
        let Some(line) = signatures.iter().find_map(|signature| top.line_with(signature)) else {
            continue;
        };
        let advice = match advice {
            Networkx(graph) => format!("in Python, use `sw.graph({graph}, start, goal)`"),
            Convert => "save its edges as lines of `from to cost`".into(),
        };
        let cause = format!("this looks like {name}, which is not read; {advice}");
        return Err(
            line.error(format!("{cause} (if it is a list of edges, pass `--format edges`)"))
        );
    }
    Ok(())
}

/// The beginning of a file.
struct Top<'a> {
    input: &'a Input,
    /// Each line that is no comment, and its first words in small letters with one space between.
    lines: Vec<(Line<'a>, String)>,
}

impl<'a> Top<'a> {
    fn new(input: &'a Input) -> Self {
        let plain = |line: Line<'a>| {
            let start: String = line.text().trim().chars().take(1000).collect();
            (line, start.to_lowercase().split_whitespace().join(" "))
        };
        let is_data = |(_, text): &(Line, String)| !text.is_empty() && !text.starts_with('#');
        Self { input, lines: input.lines().map(plain).filter(is_data).take(TOP).collect() }
    }

    fn line_with(&self, signature: &Signature) -> Option<Line<'a>> {
        let (first, start) = self.lines.first()?;
        let find = |test: &dyn Fn(&str) -> bool| {
            self.lines.iter().find(|(_, text)| test(text)).map(|&(line, _)| line)
        };
        match signature {
            LineBegins(words) => find(&|text| words.iter().any(|word| text.starts_with(word))),
            LineIs(words) => find(&|text| words.contains(&text)),
            Tag(tag) => find(&|text| start.starts_with('<') && text.contains(tag)),
            Shape(test) => test(self).then_some(*first),
            Ending(ending) => (self.input.extension()? == *ending).then_some(*first),
        }
    }

    /// The text without its spaces and line ends.
    fn without_spaces(&self) -> String {
        self.lines.iter().flat_map(|(_, text)| text.split(' ')).collect()
    }

    /// Whether each line is `prefix`, and then letters that stand for six bits each.
    fn is_six_bit_code(&self, prefix: &str) -> bool {
        let is_code = |code: &str| code.bytes().all(|byte| (b'?'..=b'~').contains(&byte));
        self.lines.iter().all(|(_, text)| text.strip_prefix(prefix).is_some_and(is_code))
    }
}

/// `graph [`, and lists in it. DOT has these words too, but within braces.
fn is_gml(top: &Top) -> bool {
    top.without_spaces().split_once("graph[").is_some_and(|(before, after)| {
        let has_a_list = top.lines.iter().any(|(_, text)| text.ends_with('['));
        !before.contains('{') && (has_a_list || after.contains("node["))
    })
}

fn is_json(top: &Top) -> bool {
    let text = top.without_spaces();
    let is_in_a_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let value = text.trim_start_matches(is_in_a_name).strip_prefix('=').unwrap_or(&text);
    ["{\"", "{'", "[{", "[[", "[(", "[\""].iter().any(|start| value.starts_with(start))
}

/// Cytoscape's JSON has the same keys, within `elements`.
fn is_node_link(top: &Top) -> bool {
    let has = |key: &str| top.input.text().contains(&format!("\"{key}\""));
    is_json(top) && has("nodes") && has("source") && !has("elements")
}

/// The first letter is the number of nodes, and a bit follows for each pair of them.
fn is_graph6(top: &Top) -> bool {
    let has_its_length = |(line, _): &(Line, String)| match line.text().trim().as_bytes() {
        [b'~', ..] => true,
        [size, pairs @ ..] => {
            let nodes = usize::from(size.saturating_sub(b'?'));
            pairs.len() == (nodes * nodes.saturating_sub(1) / 2).div_ceil(6)
        }
        [] => false,
    };
    top.is_six_bit_code("") && top.lines.iter().all(has_its_length)
}

/// networkx writes the time on the second line of these, and not of its lists of edges.
fn is_networkx_adjacency_list(top: &Top) -> bool {
    top.input.lines().nth(1).is_some_and(|line| line.text().starts_with("# GMT "))
}

/// A square of numbers, with zeros on its diagonal.
fn is_matrix(top: &Top) -> bool {
    let Some((first, _)) = top.lines.first() else { return false };
    let size = first.fields().count();
    let is_a_row = |(index, (line, _)): (usize, &(Line, String))| {
        let numbers: Vec<f64> = line.fields().map_while(|field| field.parse().ok()).collect();
        numbers.len() == size && numbers[index] == 0.0
    };
    size >= 3 && top.lines.len() == size.min(TOP) && top.lines.iter().enumerate().all(is_a_row)
}

/// A square of numbers, with the same names above its columns and before its rows.
fn is_matrix_with_names(top: &Top) -> bool {
    let Some(((header, _), rows)) = top.lines.split_first() else { return false };
    let names = header.fields().collect_vec();
    let is_a_row = |((line, _), name): (&(Line, String), &&str)| {
        let numbers = line.fields().skip(1).filter(|field| field.parse::<f64>().is_ok());
        line.fields().next() == Some(name) && numbers.count() == names.len()
    };
    names.len() >= 3
        && rows.len() == names.len().min(TOP - 1)
        && rows.iter().zip(&names).all(is_a_row)
}

/// A line for each node, a lone `#`, and then edges between those nodes.
fn is_tgf(top: &Top) -> bool {
    let mut lines = top.input.filled_lines().map(|line| line.text().trim());
    let mut nodes = HashSet::new();
    let is_a_new_node =
        |line| str::split_whitespace(line).next().is_some_and(|id| nodes.insert(id));
    if !lines.by_ref().take_while(|&line| line != "#").all(is_a_new_node) {
        return false;
    }
    let joins_nodes =
        |line: &str| line.split_whitespace().take(2).filter(|id| nodes.contains(id)).count() == 2;
    lines.next().is_some_and(joins_nodes) && lines.all(joins_nodes)
}

fn is_mermaid(top: &Top) -> bool {
    top.lines.iter().any(|(_, text)| {
        matches!(
            text.split([' ', ';']).next_tuple(),
            Some(("graph" | "flowchart", "td" | "tb" | "bt" | "lr" | "rl"))
        )
    })
}
