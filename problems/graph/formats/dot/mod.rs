//! Graphviz's DOT language. The crates that parse it do not say on which line an edge stands.

mod tokens;

use std::collections::HashMap;

use itertools::Itertools;
use statewise::prelude::*;

use super::Atlas;
use tokens::Token::{self, Keyword, Name, Sign};
use tokens::tokens;

const DEEPEST: usize = 50;
/// `{a b} -> {c d}` makes many edges from little text.
const MOST_EDGES: usize = 50_000_000;

type Attributes = HashMap<String, String>;

pub(super) fn has_header(input: &Input) -> bool {
    let start = tokens(input).map_while(Result::ok).map(|(_, token)| token).take(4).collect_vec();
    matches!(start[..], [Keyword("strict" | "graph" | "digraph"), ..]) && start.contains(&Sign("{"))
}

pub(super) fn read(atlas: &mut Atlas) -> Result<(), InputError> {
    let mut tokens = tokens(atlas.input);
    let next = tokens.next().transpose()?;
    let mut parser = Parser { atlas, tokens, next, line: 1 };
    parser.take(&Keyword("strict"))?;
    if !parser.take(&Keyword("digraph"))? && !parser.take(&Keyword("graph"))? {
        return Err(parser.expected("`graph` or `digraph`"));
    }
    parser.block(Attributes::new(), 0)?;
    if parser.next.is_some() { Err(parser.expected("nothing after the graph")) } else { Ok(()) }
}

struct Parser<'a, 'b, T> {
    atlas: &'b mut Atlas<'a>,
    tokens: T,
    next: Option<(usize, Token)>,
    /// Of the last token taken.
    line: usize,
}

impl<T: Iterator<Item = Result<(usize, Token), InputError>>> Parser<'_, '_, T> {
    /// A graph or a subgraph, from its name on. Returns the nodes in it.
    fn block(&mut self, mut defaults: Attributes, depth: usize) -> Result<Vec<String>, InputError> {
        if depth > DEEPEST {
            return Err(self.expected(&format!("subgraphs at most {DEEPEST} deep")));
        }
        self.name()?;
        if !self.take(&Sign("{"))? {
            return Err(self.expected("`{`"));
        }
        let mut nodes = Vec::new();
        while !self.take(&Sign("}"))? {
            if self.take(&Keyword("edge"))? {
                defaults.extend(self.attributes()?);
            } else if self.take(&Keyword("node"))? || self.take(&Keyword("graph"))? {
                self.attributes()?;
            } else if !self.take(&Sign(";"))? {
                let named = self.chain(&defaults, depth)?;
                nodes.extend(named.into_iter().filter(|_| depth > 0));
            }
        }
        Ok(nodes.into_iter().unique().collect())
    }

    /// Nodes, and any edges from each to the next. Returns the nodes.
    fn chain(&mut self, defaults: &Attributes, depth: usize) -> Result<Vec<String>, InputError> {
        let (mut groups, mut arrows) = (vec![self.group(defaults, depth)?], Vec::new());
        while let Some((line, Sign(arrow @ ("->" | "--")))) = self.next {
            self.advance()?;
            arrows.push((line, arrow == "->"));
            groups.push(self.group(defaults, depth)?);
        }
        let own = self.attributes()?;
        let attribute = |name| own.get(name).or(defaults.get(name)).map(String::as_str);
        let chosen = self.atlas.input.option("cost");
        let cost = attribute(chosen.unwrap_or("weight"));
        for (pair, (line, is_arrow)) in groups.windows(2).zip(arrows) {
            if let (Some(name), None) = (chosen, cost) {
                return Err(self.atlas.input.error_at(line, format!("this edge has no `{name}`")));
            }
            if self.atlas.edges.len() + pair[0].len() * pair[1].len() > MOST_EDGES {
                return Err(self.expected(&format!("at most {MOST_EDGES} edges")));
            }
            let label = attribute("label").filter(|label| label.parse::<f64>().is_ok());
            if cost.is_none() && label.is_some() && self.atlas.edges.is_empty() {
                let remark = "with no `weight`, each edge costs 1; `--cost label` uses the labels";
                self.atlas.input.note_at(line, remark);
            }
            let is_one_way = is_arrow && !matches!(attribute("dir"), Some("both" | "none"));
            for (from, to) in pair[0].iter().cartesian_product(&pair[1]) {
                self.atlas.add_edge(line, [from, to], cost, is_one_way)?;
            }
        }
        Ok(groups.concat())
    }

    /// A subgraph, or nodes set apart by commas. A setting, `name = value`, has no nodes.
    fn group(&mut self, defaults: &Attributes, depth: usize) -> Result<Vec<String>, InputError> {
        if self.take(&Keyword("subgraph"))? || matches!(self.next, Some((_, Sign("{")))) {
            return self.block(defaults.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.take(&Sign(","))? {
            let name = self.name()?.ok_or_else(|| self.expected("a node, or `}`"))?;
            if self.take(&Sign("="))? {
                return self.name().map(|_| Vec::new());
            }
            // A port only says where on the node an edge is drawn.
            while self.take(&Sign(":"))? {
                self.name()?;
            }
            self.atlas.add_node(self.line, &name)?;
            nodes.push(name);
        }
        Ok(nodes)
    }

    fn attributes(&mut self) -> Result<Attributes, InputError> {
        let mut attributes = Attributes::new();
        while self.take(&Sign("["))? {
            while !self.take(&Sign("]"))? {
                let (Some(name), true, Some(value)) =
                    (self.name()?, self.take(&Sign("="))?, self.name()?)
                else {
                    return Err(self.expected("`name=value`, or `]`"));
                };
                attributes.insert(name.to_lowercase(), value);
                let _ = self.take(&Sign(","))? || self.take(&Sign(";"))?;
            }
        }
        Ok(attributes)
    }

    /// A name, whose parts may be joined by `+`.
    fn name(&mut self) -> Result<Option<String>, InputError> {
        let mut whole = None::<String>;
        while whole.is_none() || self.take(&Sign("+"))? {
            let Some((_, Name(part))) = &self.next else { break };
            whole.get_or_insert_default().push_str(part);
            self.advance()?;
        }
        Ok(whole)
    }

    /// Takes the next token, if it is this one.
    fn take(&mut self, token: &Token) -> Result<bool, InputError> {
        let is_next = self.next.as_ref().is_some_and(|(_, next)| next == token);
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    fn advance(&mut self) -> Result<(), InputError> {
        self.line = self.next.as_ref().map_or(self.line, |&(line, _)| line);
        self.next = self.tokens.next().transpose()?;
        Ok(())
    }

    fn expected(&self, what: &str) -> InputError {
        match self.next {
            Some((line, _)) => self.atlas.input.error_at(line, format!("expected {what}")),
            None => self.atlas.input.missing(what),
        }
    }
}
