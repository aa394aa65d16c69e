use std::cell::{Cell, RefCell};
use std::time::Instant;

use petgraph::graph::NodeIndex;

use super::{Check, CheckReport, Finding, Mistake};
use crate::analysis::{StateGraph, explore};
use crate::model::{Move, SearchProblem, priced_moves_from};
use crate::search::{CancelFlag, Limits, Stop};

/// The part of the memory limit that the graph, and then each search beside it, may take.
const MEMORY_SHARE: usize = 4;

/// A check in progress: the explored space, and what has been found in it.
pub(super) struct Audit<'a, P: SearchProblem> {
    pub(super) settings: &'a Check<'a, P>,
    pub(super) problem: &'a P,
    pub(super) space: StateGraph<'a, P>,
    findings: RefCell<Vec<Finding>>,
    began: Instant,
    stop: Cell<Option<Stop>>,
    /// The state that the problem was last asked about.
    current: Cell<NodeIndex>,
}

impl<'a, P: SearchProblem> Audit<'a, P> {
    pub(super) fn new(settings: &'a Check<'a, P>) -> Self {
        let (problem, limits, began) = (settings.problem, &settings.limits, Instant::now());
        // Examining a state takes several times the time, and the room, of finding it.
        let (time, memory) =
            (limits.time.map(|time| time / 16), limits.memory.map(|bytes| bytes / MEMORY_SHARE));
        let space = explore(problem, &Limits { time, memory, ..limits.clone() });
        Self {
            current: Cell::new(NodeIndex::new(
                space.expanded().min(space.graph().node_count() - 1),
            )),
            settings,
            problem,
            space,
            findings: RefCell::default(),
            began,
            stop: Cell::new(None),
        }
    }

    /// The states, the shallowest first, for as long as the limits allow.
    pub(super) fn states(&self) -> impl Iterator<Item = (NodeIndex, &P::State)> {
        let graph = self.space.graph();
        let nodes = graph.node_indices().take_while(|_| self.may_go_on());
        nodes.inspect(|&node| self.current.set(node)).map(|node| (node, &graph[node]))
    }

    pub(super) fn moves(&self, state: &P::State) -> Vec<Move<P>> {
        priced_moves_from(self.problem, state)
    }

    pub(super) fn describe(&self, state: &P::State) -> String {
        (self.settings.describe)(state)
    }

    pub(super) fn name(&self, action: &P::Action) -> String {
        format!("`{}`", (self.settings.name_move)(action))
    }

    /// Records a mistake that shows at `node`, unless a shallower state has shown it.
    pub(super) fn report(
        &self,
        mistake: Mistake,
        node: NodeIndex,
        detail: impl FnOnce() -> String,
    ) {
        if !self.has_found(mistake) {
            self.report_at(
                mistake,
                &self.space.graph()[node],
                &self.space.moves_to(node),
                detail(),
            );
        }
    }

    pub(super) fn report_at(
        &self,
        mistake: Mistake,
        state: &P::State,
        moves: &[&P::Action],
        detail: String,
    ) {
        let moves = moves.iter().map(|action| (self.settings.name_move)(action)).collect();
        let state = (self.settings.draw)(state);
        self.findings.borrow_mut().push(Finding { mistake, detail, state, moves });
    }

    pub(super) fn has_found(&self, mistake: Mistake) -> bool {
        self.findings.borrow().iter().any(|finding| finding.mistake == mistake)
    }

    pub(super) fn is_clean(&self) -> bool {
        self.findings.borrow().is_empty()
    }

    pub(super) fn limits_left(&self) -> Limits {
        let limits = self.settings.limits.clone();
        let time = limits.time.map(|time| time.saturating_sub(self.began.elapsed()));
        Limits { time, memory: limits.memory.map(|bytes| bytes / MEMORY_SHARE), ..limits }
    }

    pub(super) fn may_go_on(&self) -> bool {
        let Limits { time, cancel, .. } = &self.settings.limits;
        if self.problem.failure().is_some() {
            self.stop.set(Some(Stop::ModelFailed));
        } else if cancel.as_ref().is_some_and(CancelFlag::is_cancelled) {
            self.stop.set(Some(Stop::Cancelled));
        } else if time.is_some_and(|time| self.began.elapsed() >= time) {
            self.stop.set(Some(Stop::MaxTime));
        }
        self.stop.get().is_none()
    }

    pub(super) fn into_report(self, tightness: Option<f64>) -> CheckReport {
        if let Some(message) = self.problem.failure() {
            // Any other finding may be only an echo.
            self.findings.take();
            self.report(Mistake::ModelFailed, self.current.get(), || message);
        }
        let mut findings = self.findings.into_inner();
        findings.sort_by_key(|finding| finding.mistake.is_warning());
        let stop = self.stop.get().or(self.space.stop());
        let tightness = tightness.filter(|_| stop.is_none());
        let (states, goals) = (self.space.graph().node_count(), self.space.goals().count());
        CheckReport { findings, advice: Vec::new(), states, goals, stop, tightness }
    }
}
