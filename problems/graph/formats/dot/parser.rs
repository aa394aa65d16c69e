//! The grammar of DOT. The crates that parse it do not say on which line an edge stands.

use statewise::prelude::*;

use super::graph::{Attributes, Graph, Group};
use super::tokens::Token::{self, Keyword, Name, Sign};
use super::tokens::tokens;

const DEEPEST: usize = 50;

/// Reads the graph, and keeps the attribute called `cost` for each edge.
pub(super) fn parse(input: &Input, cost: &str) -> Result<Graph, InputError> {
    let mut tokens = tokens(input);
    let next = tokens.next().transpose()?;
    let graph = Graph::new(cost, input.flag("match-case"));
    let mut parser = Parser { input, graph, tokens, next, line: 1 };
    parser.graph.is_strict = parser.take(&Keyword("strict"))?;
    if !parser.take(&Keyword("digraph"))? && !parser.take(&Keyword("graph"))? {
        return Err(parser.expected("`graph` or `digraph`"));
    }
    parser.name()?;
    parser.block()?;
    match parser.next {
        Some(_) => Err(parser.expected("nothing after the graph")),
        None => Ok(parser.graph),
    }
}

struct Parser<'a, T> {
    input: &'a Input,
    graph: Graph,
    tokens: T,
    next: Option<(usize, Token)>,
    /// Of the last token taken.
    line: usize,
}

impl<T: Iterator<Item = Result<(usize, Token), InputError>>> Parser<'_, T> {
    /// Statements between braces.
    fn block(&mut self) -> Result<(), InputError> {
        if !self.take(&Sign("{"))? {
            return Err(self.expected("`{`"));
        }
        while !self.take(&Sign("}"))? {
            if self.take(&Keyword("edge"))? {
                let (line, attributes) = (self.line, self.attributes()?);
                self.graph.set_defaults(line, &attributes);
            } else if self.take(&Keyword("node"))? || self.take(&Keyword("graph"))? {
                self.attributes()?;
            } else if !self.take(&Sign(";"))? {
                self.chain()?;
            }
        }
        Ok(())
    }

    /// Groups of nodes, and any edges from each group to the next.
    fn chain(&mut self) -> Result<(), InputError> {
        let (mut groups, mut signs) = (vec![self.group()?], Vec::new());
        while let Some((line, Sign(sign @ ("->" | "--")))) = self.next {
            self.advance()?;
            signs.push((line, sign == "->"));
            groups.push(self.group()?);
        }
        let attributes = self.attributes()?;
        for (pair, (line, is_arrow)) in groups.windows(2).zip(signs) {
            let joined = self.graph.join(line, [&pair[0], &pair[1]], is_arrow, &attributes);
            joined.map_err(|cause| self.input.error_at(line, cause))?;
        }
        Ok(())
    }

    /// A subgraph, or nodes set apart by commas. A setting, `name = value`, has no nodes.
    fn group(&mut self) -> Result<Group, InputError> {
        if self.take(&Keyword("subgraph"))? || matches!(self.next, Some((_, Sign("{")))) {
            return self.subgraph();
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.take(&Sign(","))? {
            let name = self.name()?.ok_or_else(|| self.expected("a node, or `}`"))?;
            if self.take(&Sign("="))? {
                return self.name().map(|_| Group::Nodes(Vec::new()));
            }
            // A port only says where on the node an edge is drawn.
            while self.take(&Sign(":"))? {
                self.name()?;
            }
            let node = self.graph.add_node(&name);
            nodes.push(node.map_err(|cause| self.input.error_at(self.line, cause))?);
        }
        Ok(Group::Nodes(nodes))
    }

    /// A subgraph, from its name on.
    fn subgraph(&mut self) -> Result<Group, InputError> {
        if self.graph.depth() == DEEPEST {
            return Err(self.expected(&format!("subgraphs at most {DEEPEST} deep")));
        }
        let name = self.name()?;
        let subgraph = self.graph.open_subgraph(name);
        self.block()?;
        self.graph.close_subgraph();
        Ok(subgraph)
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
                attributes.insert(name, value);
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
            Some((line, _)) => self.input.error_at(line, format!("expected {what}")),
            None => self.input.missing(what),
        }
    }
}
