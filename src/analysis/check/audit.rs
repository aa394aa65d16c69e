use std::cell::{Cell, RefCell};

use petgraph::graph::NodeIndex;

use super::budget::Budget;
use super::survey::survey;
use super::{Check, CheckReport, Finding, Mistake};
use crate::analysis::StateGraph;
use crate::model::{Move, SearchProblem, moves_past_goals};
use crate::search::Stop;

/// A check in progress: the explored space, and what has been found in it.
pub(super) struct Audit<'a, P: SearchProblem> {
    pub(super) settings: &'a Check<'a, P>,
    pub(super) problem: &'a P,
    pub(super) space: StateGraph<'a, P>,
    pub(super) order: Vec<NodeIndex>,
    pub(super) budget: Budget,
    pub(super) findings: RefCell<Vec<Finding>>,
    /// Why some part of the check was left unfinished.
    stop: Cell<Option<Stop>>,
    /// The state that the problem was last asked about.
    current: Cell<NodeIndex>,
}

impl<'a, P: SearchProblem> Audit<'a, P> {
    pub(super) fn new(settings: &'a Check<'a, P>) -> Self {
        let (problem, mut budget) = (settings.problem, Budget::new(&settings.limits));
        let (space, order) = survey(problem, &budget);
        budget.states = order.len();
        let current = Cell::new(NodeIndex::new(space.expanded().min(order.len() - 1)));
        let (findings, stop) = (RefCell::default(), Cell::new(None));
        Self { settings, problem, space, order, budget, findings, stop, current }
    }

    /// The states, the shallowest first, for as long as this part of the check may go on.
    pub(super) fn states(&self) -> impl Iterator<Item = (NodeIndex, &P::State)> {
        let nodes = self.order.iter().take_while(|_| self.may_go_on());
        nodes
            .inspect(|&&node| self.current.set(node))
            .map(|&node| (node, &self.space.graph()[node]))
    }

    pub(super) fn moves(&self, state: &P::State) -> Vec<Move<P>> {
        moves_past_goals(self.problem, state)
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
        let state = (self.settings.draw)(&[state]);
        self.findings.borrow_mut().push(Finding {
            mistake,
            detail,
            state,
            moves,
            plan: Vec::new(),
            language: self.settings.language,
        });
    }

    pub(super) fn has_found(&self, mistake: Mistake) -> bool {
        self.findings.borrow().iter().any(|finding| finding.mistake == mistake)
    }

    pub(super) fn is_clean(&self) -> bool {
        self.findings.borrow().is_empty()
    }

    pub(super) fn may_go_on(&self) -> bool {
        let stop = self.problem.failure().map(|_| Stop::ModelFailed).or_else(|| self.budget.stop());
        self.stop.set(stop.or(self.stop.get()));
        stop.is_none()
    }

    /// Why only a part of the space was examined, if that is so.
    pub(super) fn stop(&self) -> Option<Stop> {
        self.stop.get().or(self.space.stop())
    }

    pub(super) fn report_all(&self, stop: Option<Stop>) -> CheckReport {
        let stop = self
            .stop()
            .filter(|&stop| matches!(stop, Stop::Cancelled | Stop::ModelFailed))
            .or(stop);
        if let Some(message) = self.problem.failure() {
            // Any other finding may be only an echo.
            self.findings.take();
            self.report(Mistake::ModelFailed, self.current.get(), || message);
        }
        let mut findings = self.findings.take();
        findings.sort_by_key(|finding| finding.mistake.is_warning());
        let (states, goals) = (self.space.graph().node_count(), self.space.goals().count());
        CheckReport { findings, advice: Vec::new(), states, goals, stop, tightness: None }
    }
}
