//! What the statements of DOT mean: which nodes a subgraph holds, and which edges are the same.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use itertools::Itertools;

use super::super::super::names::Names;

/// `{a b} -> {c d}` makes many edges from little text.
const MOST_EDGES: usize = 50_000_000;

pub(super) type Attributes = HashMap<String, String>;

/// One end of an edge statement. A subgraph may still gain nodes later in the same statement.
pub(super) enum Group {
    Nodes(Vec<u32>),
    Subgraph(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Back,
    Both,
}

pub(super) struct Edge {
    pub(super) line: usize,
    pub(super) ends: [u32; 2],
    is_arrow: bool,
    key: Option<Rc<str>>,
    settings: Settings,
}

impl Edge {
    /// In DOT, an empty value is the same as none.
    pub(super) fn cost(&self) -> Option<&str> {
        self.settings.cost.as_deref().map(str::trim).filter(|cost| !cost.is_empty())
    }

    /// The way that Graphviz draws the arrowheads.
    pub(super) fn direction(&self) -> Direction {
        match self.settings.dir.as_deref() {
            Some("forward") => Direction::Forward,
            Some("back") => Direction::Back,
            Some("both" | "none") => Direction::Both,
            _ if self.is_arrow => Direction::Forward,
            _ => Direction::Both,
        }
    }
}

/// The attributes of an edge that matter to a search.
#[derive(Clone, Default)]
struct Settings {
    cost: Option<Rc<str>>,
    dir: Option<Rc<str>>,
}

impl Settings {
    fn or(&self, other: &Self) -> Self {
        let Self { cost, dir } = self.clone();
        Self { cost: cost.or_else(|| other.cost.clone()), dir: dir.or_else(|| other.dir.clone()) }
    }
}

#[derive(Default)]
struct Subgraph {
    nodes: BTreeSet<u32>,
    /// Only those that it sets itself. The rest come from the graphs round it.
    defaults: Settings,
}

/// Two edges with the same ends, sign and key are one. In a strict graph, the key is left out.
type Identity = ([u32; 2], bool, Option<Rc<str>>);

#[derive(Default)]
pub(super) struct Graph {
    pub(super) is_strict: bool,
    pub(super) names: Names,
    pub(super) edges: Vec<Edge>,
    /// The attribute that is kept as each edge's cost.
    pub(super) cost_name: String,
    /// Each attribute of edges that holds a number, and the first line where it does.
    pub(super) numeric: BTreeMap<String, usize>,
    /// The first is the whole graph.
    subgraphs: Vec<Subgraph>,
    /// The subgraphs round the current statement, from the whole graph inwards.
    open: Vec<usize>,
    /// A name means the same subgraph only within the same parent.
    subgraph_by_name: HashMap<(usize, String), usize>,
    edge_by_identity: HashMap<Identity, usize>,
    /// Counts an edge again each time that it is repeated.
    edges_written: usize,
}

impl Graph {
    pub(super) fn new(cost_name: &str, matches_case: bool) -> Self {
        Self {
            names: Names::new(matches_case),
            cost_name: cost_name.into(),
            subgraphs: vec![Subgraph::default()],
            open: vec![0],
            ..Self::default()
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len() - 1
    }

    pub(super) fn open_subgraph(&mut self, name: Option<String>) -> Group {
        let (parent, fresh) = (self.open[self.depth()], self.subgraphs.len());
        let by_name = |name| *self.subgraph_by_name.entry((parent, name)).or_insert(fresh);
        let subgraph = name.map_or(fresh, by_name);
        if subgraph == fresh {
            self.subgraphs.push(Subgraph::default());
        }
        self.open.push(subgraph);
        Group::Subgraph(subgraph)
    }

    pub(super) fn close_subgraph(&mut self) {
        self.open.pop();
    }

    pub(super) fn add_node(&mut self, name: &str) -> Result<u32, String> {
        let node = self.names.add_exactly(name)?;
        for &subgraph in &self.open[1..] {
            self.subgraphs[subgraph].nodes.insert(node);
        }
        Ok(node)
    }

    /// Sets attributes for the edges that the current subgraph makes from now on.
    pub(super) fn set_defaults(&mut self, line: usize, attributes: &Attributes) {
        let (settings, current) = (self.read_settings(line, attributes), self.open[self.depth()]);
        let defaults = &mut self.subgraphs[current].defaults;
        *defaults = settings.or(defaults);
    }

    /// Joins each node of one group to each node of the other.
    pub(super) fn join(
        &mut self,
        line: usize,
        groups: [&Group; 2],
        is_arrow: bool,
        attributes: &Attributes,
    ) -> Result<(), String> {
        let [tails, heads] = groups.map(|group| match group {
            Group::Nodes(nodes) => nodes.clone(),
            Group::Subgraph(subgraph) => self.subgraphs[*subgraph].nodes.iter().copied().collect(),
        });
        let count = tails.len().saturating_mul(heads.len());
        self.edges_written = self.edges_written.saturating_add(count);
        if self.edges_written > MOST_EDGES {
            return Err(format!("expected at most {MOST_EDGES} edges"));
        }
        let settings = self.read_settings(line, attributes);
        let key = attributes.get("key").map(|key| Rc::from(key.as_str()));
        for (&tail, &head) in tails.iter().cartesian_product(&heads) {
            let (key, settings) = (key.clone(), settings.clone());
            self.add_edge(Edge { line, ends: [tail, head], is_arrow, key, settings });
        }
        Ok(())
    }

    /// A new edge takes the defaults. An edge that is written again takes only its new attributes.
    fn add_edge(&mut self, mut edge: Edge) {
        let fresh = self.edges.len();
        let by_identity = |identity| *self.edge_by_identity.entry(identity).or_insert(fresh);
        let index = identity(&edge, self.is_strict).map_or(fresh, by_identity);
        match self.edges.get_mut(index) {
            None => {
                for &subgraph in self.open.iter().rev() {
                    edge.settings = edge.settings.or(&self.subgraphs[subgraph].defaults);
                }
                self.edges.push(edge);
            }
            // Another key asks for a second edge, which a strict graph cannot have.
            Some(known) if edge.key.is_some() && edge.key != known.key => {}
            Some(known) => {
                known.line = if edge.settings.cost.is_some() { edge.line } else { known.line };
                known.settings = edge.settings.or(&known.settings);
            }
        }
    }

    /// Picks out the attributes that matter, and remembers which ones hold numbers.
    fn read_settings(&mut self, line: usize, attributes: &Attributes) -> Settings {
        for (name, value) in attributes {
            // A label may have a unit after its number.
            let number = value.trim().trim_end_matches(char::is_alphabetic).trim_end();
            if number.parse::<f64>().is_ok() && !self.numeric.contains_key(name) {
                self.numeric.insert(name.clone(), line);
            }
        }
        let value = |name: &str| attributes.get(name).map(|value| Rc::from(value.as_str()));
        Settings { cost: value(&self.cost_name), dir: value("dir") }
    }
}

/// `None` for an edge that is new however often it is written.
fn identity(edge: &Edge, is_strict: bool) -> Option<Identity> {
    let [a, b] = edge.ends;
    let ends = if edge.is_arrow { [a, b] } else { [a.min(b), a.max(b)] };
    let key = if is_strict { None } else { Some(edge.key.clone()?) };
    Some((ends, edge.is_arrow, key))
}
