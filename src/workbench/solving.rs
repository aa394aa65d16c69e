//! The `solve` command: from a request to a solution.

use std::time::Instant;

use super::erased::{AnyState, Erased};
use super::solution::Found;
use super::{
    AllPlans, ErasedObserver, Question, Request, Route, SearchFunction, Solution, StrategyCard,
    Workbench,
};
use crate::analysis::{SearchResult, Verdict, cross_check_result};
use crate::input::did_you_mean;
use crate::model::{Fault, SearchProblem, starts_of};
use crate::search::{CheapestPlans, DeadlineGuard, Limits, Outcome, Search};

#[derive(Clone, Copy)]
enum Chosen<'r> {
    /// By its index among the puzzle's strategies.
    Own(usize),
    Function(&'r SearchFunction),
}

impl<'a> Workbench<'a> {
    /// Every strategy, whether or not it can run on this puzzle.
    pub fn strategies(&self) -> Vec<StrategyCard> {
        let cards = self.typed.strategies(&Request::default()).into_iter().enumerate();
        cards
            .map(|(index, card)| StrategyCard { obstacle: self.typed.obstacle(index), ..card })
            .collect()
    }

    /// The strategy that `request` names. The error says why it cannot run, if it cannot.
    pub fn strategy(&self, request: &Request) -> Result<StrategyCard, Fault> {
        Ok(self.look_up(request)?.1)
    }

    /// Searches. The error is that of [`strategy`](Self::strategy); any other fault is an outcome.
    pub fn solve(&self, request: &Request) -> Result<Solution<'a>, Fault> {
        self.solve_from(None, request, None)
    }

    pub(crate) fn solve_observed(
        &self,
        observer: &mut ErasedObserver,
        request: &Request,
    ) -> Result<Solution<'a>, Fault> {
        self.solve_from(None, request, Some(observer))
    }

    /// The strategy, and its card.
    fn look_up<'r>(&self, request: &'r Request) -> Result<(Chosen<'r>, StrategyCard), Fault> {
        request.validate(self.problem.0.spells_out_moves())?;
        if let Some(function) = request.function() {
            return Ok((Chosen::Function(function), StrategyCard::new(function)));
        }
        let mut all = self.typed.strategies(request);
        let name = request.strategy.as_deref().unwrap_or_else(|| self.default_strategy(&all));
        let Some(index) = all.iter().position(|card| card.name.eq_ignore_ascii_case(name)) else {
            let guess =
                did_you_mean(name, all.iter().map(|card| card.name.as_str()).collect::<Vec<_>>());
            return Err(Fault::BadSetting(format!("there is no strategy `{name}`{guess}")));
        };
        self.typed.obstacle(index).map_or(Ok((Chosen::Own(index), all.swap_remove(index))), Err)
    }

    /// The one that the puzzle recommends, unless that needs a heuristic which it cannot trust.
    fn default_strategy(&self, all: &[StrategyCard]) -> &'static str {
        let name = self.problem.0.recommended_strategy();
        let is_informed = all.iter().any(|card| card.name == name && card.profile.uses_heuristic);
        if is_informed && self.problem.may_overestimate() {
            self.uninformed_strategy()
        } else {
            name
        }
    }

    pub(super) fn solve_from(
        &self,
        from: Option<&AnyState<'a>>,
        request: &Request,
        observer: Option<&mut ErasedObserver>,
    ) -> Result<Solution<'a>, Fault> {
        let from = from.map(std::slice::from_ref);
        let starts = || from.map_or_else(|| starts_of(&self.problem), <[_]>::to_vec);
        let mut solution = self.search(from, request, observer)?;
        if self.needs_a_test(request) {
            solution = self.test(solution, &starts(), request)?;
        }
        if request.cross_check {
            solution.verdict = Some(self.ask_the_referee(&solution, &starts(), request));
        }
        if solution.outcome == Outcome::Unsolvable {
            let is_bounded = request.bounds().is_set();
            let bounded = is_bounded.then(|| "no plan is within the bounds".into());
            solution.hint = bounded.or_else(|| self.problem.0.unsolvable_hint());
        }
        self.chance().inspect(|&chance| solution.allow_for(chance));
        solution.spell_out();
        if request.question == Question::Plan && request.function().is_none() {
            let profile = self.strategy(request)?.profile;
            solution.advice.extend(self.advise(&solution, profile));
        }
        Ok(solution)
    }

    /// `request`, with the name of the strategy that a replay of it must show. That takes a search,
    /// if the default's answer may not stand. What is left of the time goes to the replay.
    pub(crate) fn settle(&self, request: &Request) -> Result<Request, Fault> {
        let mut request = request.clone();
        if self.needs_a_test(&request) {
            let began = Instant::now();
            let time = request.limits.time.map(|time| time / 2);
            let limits = Limits { time, ..request.limits.clone() };
            let trial = self.solve(&Request { limits, cross_check: false, ..request.clone() })?;
            request.limits = request.limits.after(began.elapsed());
            // Otherwise the replay is tested in its turn, and stands.
            if trial.strategy != self.strategy(&request)?.name {
                request.strategy = Some(trial.strategy);
            }
        }
        Ok(request)
    }

    /// One search, from the puzzle's own starts unless `from` has others.
    pub(super) fn search(
        &self,
        from: Option<&[AnyState<'a>]>,
        request: &Request,
        observer: Option<&mut ErasedObserver>,
    ) -> Result<Solution<'a>, Fault> {
        let (chosen, card) = self.look_up(request)?;
        let starts = || from.map_or_else(|| starts_of(&self.problem), <[_]>::to_vec);
        let mut solution = if request.question == Question::Plan {
            let found = match chosen {
                Chosen::Own(index) => self.typed.search(index, request, from, observer),
                Chosen::Function(function) => {
                    function.search(&self.problem, starts(), request, observer)
                }
            };
            Solution::new(&card.name, found)
        } else {
            let is_informed = card.profile.uses_heuristic && !self.problem.may_overestimate();
            self.find_many(starts(), request, is_informed)
        };
        if let Outcome::Fault(fault) = &mut solution.outcome {
            *fault = self.problem.own_fault(fault.clone());
        }
        Ok(solution)
    }

    /// Answers a question about more than one plan.
    fn find_many(
        &self,
        starts: Vec<AnyState<'a>>,
        request: &Request,
        is_informed: bool,
    ) -> Solution<'a> {
        let problem = &self.problem;
        let mut search = request.configure(Search::new(problem));
        search.starts = Some(starts);
        let (mut all, mut best) = (None, None);
        let (name, mut report) = match request.question {
            Question::Best(count) => {
                let (report, plans) = search.report_best_plans(count, is_informed);
                best = Some(plans.into_iter().map(|plan| Route::of(problem, plan)).collect());
                ("yen", report)
            }
            Question::All => {
                let mut plans = CheapestPlans::<Erased>::none(problem);
                let report = search.fill_in(&mut plans, is_informed);
                let (states, graph) = plans.into_parts();
                all = Some(AllPlans::new(problem.clone(), states, graph));
                (if is_informed { "astar" } else { "dijkstra" }, report)
            }
            _ => ("exhaustion", search.longest()),
        };
        let route = report.plan.take().map(|plan| Route::of(problem, plan));
        let mut solution = Solution::new(name, Found::new(&report, route));
        if matches!(solution.outcome, Outcome::Solved | Outcome::Unsolvable) {
            (solution.all, solution.best) = (all, best);
        }
        solution
    }

    fn ask_the_referee(
        &self,
        solution: &Solution<'a>,
        starts: &[AnyState<'a>],
        request: &Request,
    ) -> Verdict {
        let plan = solution.plan().map(Route::to_plan);
        let result = SearchResult {
            outcome: &solution.outcome,
            plan: plan.as_ref(),
            guarantee: solution.guarantee,
            starts,
            bounds: request.bounds(),
        };
        let limits = request.limits.after(solution.stats.time);
        let deadline = DeadlineGuard::new(&limits);
        let verdict = cross_check_result(&self.problem, &result, &limits);
        match deadline.end(&self.problem).map_or(verdict, |stop| Verdict::Inconclusive(stop.into()))
        {
            Verdict::Inconclusive(reason) => Verdict::Inconclusive(self.problem.own_reason(reason)),
            verdict => verdict,
        }
    }
}
