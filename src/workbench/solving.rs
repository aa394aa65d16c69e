//! The `solve` command: from a request to a solution.

use std::time::Instant;

use itertools::Itertools;

use super::{
    AnyPuzzle, AnyState, Crash, Question, Request, SearchFunction, SolveResult, StrategyCard,
    Workbench,
};
use crate::analysis::{Verdict, cross_check};
use crate::input::did_you_mean;
use crate::model::{Fault, SearchProblem, starts_of};
use crate::search::{CheapestPlans, DeadlineGuard, Guarantee, Limits, Observer, Outcome, Report};
use crate::strategies::by_novelty;

#[derive(Clone, Copy)]
enum Chosen<'r> {
    /// By its index among the puzzle's strategies.
    Own(usize),
    /// By its index among those that are compiled only once. They spend their time on facts, so
    /// the puzzle's own type would gain them little.
    Shared(usize),
    Function(&'r SearchFunction),
}

impl Workbench {
    /// Every strategy, whether or not it can run on this puzzle.
    pub fn strategies(&self) -> Vec<StrategyCard> {
        let with_obstacle =
            |(chosen, card)| StrategyCard { obstacle: self.obstacle(chosen), ..card };
        self.choices(&Request::default()).into_iter().map(with_obstacle).collect()
    }

    fn choices(&self, request: &Request) -> Vec<(Chosen<'static>, StrategyCard)> {
        let own = (0..).map(Chosen::Own).zip(self.problem.0.strategies(request));
        let shared = by_novelty::<AnyPuzzle>().map(|strategy| StrategyCard::new(&strategy));
        own.chain((0..).map(Chosen::Shared).zip(shared))
            .unique_by(|(_, card)| card.name.clone())
            .collect()
    }

    fn obstacle(&self, chosen: Chosen) -> Option<Fault> {
        if let Chosen::Own(index) = chosen { self.problem.0.obstacle(index) } else { None }
    }

    /// The strategy that `request` names. The error says why it cannot run, if it cannot.
    pub fn strategy(&self, request: &Request) -> Result<StrategyCard, Fault> {
        Ok(self.look_up(request)?.1)
    }

    /// Searches. The error is that of [`strategy`](Self::strategy); any other fault is an outcome.
    pub fn solve(&self, request: &Request) -> Result<SolveResult, Fault> {
        self.solve_from(None, request, None)
    }

    /// The strategy, and its card.
    fn look_up<'r>(&self, request: &'r Request) -> Result<(Chosen<'r>, StrategyCard), Fault> {
        request.validate(self.problem.0.spells_out_moves())?;
        if let Some(function) = request.function() {
            return Ok((Chosen::Function(function), StrategyCard::new(function)));
        }
        let mut all = self.choices(request);
        let name = request.strategy.as_deref().unwrap_or_else(|| self.default_strategy(&all));
        let Some(index) = all.iter().position(|(_, card)| card.name.eq_ignore_ascii_case(name))
        else {
            let guess = did_you_mean(
                name,
                all.iter().map(|(_, card)| card.name.as_str()).collect::<Vec<_>>(),
            );
            return Err(Fault::BadSetting(format!("there is no strategy `{name}`{guess}")));
        };
        self.obstacle(all[index].0).map_or(Ok(all.swap_remove(index)), Err)
    }

    /// The one that the puzzle recommends, unless that needs a heuristic which it cannot trust.
    fn default_strategy(&self, all: &[(Chosen, StrategyCard)]) -> &'static str {
        let name = self.problem.0.recommended_strategy();
        let is_informed =
            all.iter().any(|(_, card)| card.name == name && card.profile.uses_heuristic);
        if is_informed && self.problem.may_overestimate() {
            self.uninformed_strategy()
        } else {
            name
        }
    }

    pub(crate) fn solve_from(
        &self,
        from: Option<&AnyState>,
        request: &Request,
        observer: Option<&mut Observer<AnyPuzzle>>,
    ) -> Result<SolveResult, Fault> {
        let from = from.map(std::slice::from_ref);
        let mut solution = match self.listener_for(request).filter(|_| observer.is_none()) {
            Some(listener) => self.search_with_the_portfolio(from, request, listener)?,
            None => self.search(from, request, observer)?,
        };
        if self.needs_a_test(request) {
            solution = self.test(solution, request)?;
        }
        if request.cross_check {
            solution.verdict = Some(self.ask_the_referee(&solution.report, request));
        }
        if solution.report.outcome == Outcome::Unsolvable {
            let is_bounded = request.bounds().is_set();
            let bounded = is_bounded.then(|| "no plan is within the bounds".into());
            solution.hint = bounded.or_else(|| self.problem.0.unsolvable_hint());
        }
        self.chance().inspect(|&chance| solution.allow_for(chance));
        self.spell_out(&mut solution.report);
        if let Outcome::Fault(fault) = solution.report.outcome.clone() {
            solution.crash = Some(match solution.report.fault_site() {
                Some(way) => Crash::at(fault, self.problem.state(way.end()), way.actions()),
                None => fault.into(),
            });
        }
        if request.function().is_none() {
            let profile = self.strategy(request)?.profile;
            solution.advice.extend(self.advise(request, &solution, profile));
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
        from: Option<&[AnyState]>,
        request: &Request,
        observer: Option<&mut Observer<AnyPuzzle>>,
    ) -> Result<SolveResult, Fault> {
        let (chosen, card) = self.look_up(request)?;
        let starts = || from.map_or_else(|| starts_of(&self.problem), <[_]>::to_vec);
        let mut solution = if request.question == Question::Plan {
            let report = match chosen {
                Chosen::Own(index) => self.problem.0.search(index, request, from, observer),
                Chosen::Shared(index) => {
                    let mut search = request.configure(&self.problem).starts(starts());
                    if let Some(observer) = observer {
                        search = search.observe(observer);
                    }
                    search.run(&by_novelty()[index])
                }
                Chosen::Function(function) => {
                    function.search(&self.problem, starts(), request, observer)
                }
            };
            SolveResult::new(&card.name, report)
        } else {
            let is_informed = card.profile.uses_heuristic && !self.problem.may_overestimate();
            self.find_many(starts(), request, is_informed)
        };
        if let Outcome::Fault(fault) = &mut solution.report.outcome {
            *fault = self.problem.own_fault(fault.clone());
        }
        Ok(solution)
    }

    /// Answers a question about more than one plan.
    fn find_many(
        &self,
        starts: Vec<AnyState>,
        request: &Request,
        is_informed: bool,
    ) -> SolveResult {
        let problem = &self.problem;
        let mut search = request.configure(problem);
        search.starts = Some(starts);
        let (mut all, mut best) = (None, None);
        let (name, report) = match request.question {
            Question::Best(count) => {
                let (report, plans) = search.report_best_plans(count, is_informed);
                best = Some(plans);
                ("yen", report)
            }
            Question::All => {
                let plans = all.insert(CheapestPlans::none(problem.clone()));
                (if is_informed { "astar" } else { "dijkstra" }, search.fill_in(plans, is_informed))
            }
            _ => ("exhaustion", search.longest()),
        };
        let mut solution = SolveResult::new(name, report);
        if solution.report.finished().is_ok() {
            (solution.all, solution.best) = (all, best);
        }
        solution
    }

    fn ask_the_referee(&self, report: &Report<AnyPuzzle>, request: &Request) -> Verdict {
        let limits = request.limits.after(report.stats.time);
        let deadline = DeadlineGuard::new(&limits);
        let verdict = cross_check(&self.problem, report, &limits);
        match (deadline.end(&self.problem), verdict) {
            (Some(stop), _) => Verdict::Inconclusive(stop.into()),
            (_, Verdict::Inconclusive(why)) => Verdict::Inconclusive(self.problem.own_reason(why)),
            (_, verdict) => verdict,
        }
    }

    /// Shows the plan by [small moves](crate::puzzle::Puzzle::spell_out) from now on.
    fn spell_out(&self, report: &mut Report<AnyPuzzle>) {
        let Some(spelled) = report.route().and_then(|it| self.problem.spelled_out(it)) else {
            return;
        };
        report.plan = Some(spelled);
        // The plan that is shown has other steps than those that the search counted.
        if report.guarantee == Guarantee::FewestSteps {
            report.guarantee = Guarantee::Nothing;
        }
    }
}
