//! `canonical`, `resources` and `at_most`, against brute force on random problems.

use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;
use statewise::analysis::{Mistake, check};
use statewise::prelude::*;
use statewise::search::Guarantee;

use crate::support::{Plain, strategies_for};

/// Two trucks that are alike drive on one map, and share a tank. Both must reach the last town.
#[derive(Clone, Debug)]
struct Trucks {
    /// From, to, the toll, and what the road does to the fuel.
    roads: Vec<(u8, u8, u32, i8)>,
    claims: [bool; 2],
    /// Whether the claims are made of rules that break them.
    is_lying: bool,
}

type Fleet = ([u8; 2], i8);
const LAST: u8 = 3;
const TANK: i8 = 4;

impl Trucks {
    fn random(rng: &mut Rng) -> Self {
        let road = |rng: &mut Rng| (rng.u8(..LAST), rng.u8(..=LAST), rng.u32(..6), rng.i8(-2..=1));
        let roads = (0..rng.u8(4..9)).map(|_| road(rng)).collect();
        Self {
            roads,
            claims: [[true, false], [false, true], [true; 2]][rng.usize(..3)],
            is_lying: false,
        }
    }
}

impl SearchProblem for Trucks {
    type State = Fleet;
    type Action = (usize, usize);
    type Cost = u32;

    fn start(&self) -> Fleet {
        ([0, 0], TANK)
    }
    fn successors(&self, &(towns, fuel): &Fleet, mut emit: impl FnMut((usize, usize), Fleet)) {
        for (truck, (road, &(from, to, _, gain))) in
            (0..2).cartesian_product(self.roads.iter().enumerate())
        {
            let mut next = towns;
            next[truck] = to;
            if towns[truck] == from && fuel + gain >= 0 {
                emit((truck, road), (next, TANK.min(fuel + gain)));
            }
        }
    }
    fn is_goal(&self, &(towns, fuel): &Fleet) -> bool {
        if self.is_lying { towns[0] == LAST && fuel < TANK } else { towns == [LAST; 2] }
    }
    fn cost(&self, _: &Fleet, &(_, road): &(usize, usize), _: &Fleet) -> u32 {
        self.roads[road].2
    }
    fn canonical(&self, &([a, b], fuel): &Fleet) -> Option<Fleet> {
        self.claims[0].then_some(([a.min(b), a.max(b)], fuel))
    }
    fn resources(&self, &(towns, fuel): &Fleet) -> Option<(Fleet, Vec<f64>)> {
        self.claims[1].then(|| ((towns, 0), vec![fuel.into()]))
    }
}

/// For each number of moves, the cheapest plan that has just so many.
fn cheapest_by_moves(trucks: &Trucks) -> Vec<(usize, u32)> {
    let (mut layer, mut plans) = (HashMap::from([(trucks.start(), 0)]), Vec::new());
    for moves in 0..80 {
        let mut next = HashMap::new();
        for (state, g) in layer {
            if trucks.is_goal(&state) {
                plans.push((moves, g));
                continue;
            }
            trucks.successors(&state, |action, to| {
                let known = next.entry(to).or_insert(u32::MAX);
                *known = (g + trucks.cost(&state, &action, &to)).min(*known);
            });
        }
        layer = next;
    }
    plans
}

#[test]
fn every_strategy_keeps_its_promise_with_true_claims_and_any_bounds() {
    let (mut with_claims, mut without) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let trucks = Trucks::random(rng);
        let (max_cost, max_depth) =
            (rng.bool().then(|| rng.u32(..20)), rng.bool().then(|| rng.usize(2..8)));
        let mut plans = cheapest_by_moves(&trucks);
        plans.retain(|&(moves, cost)| {
            max_cost.is_none_or(|most| cost <= most) && max_depth.is_none_or(|most| moves <= most)
        });
        let search =
            max_cost.into_iter().fold(Search::new(&trucks).max_expanded(2000), Search::max_cost);
        let search = max_depth.into_iter().fold(search, Search::max_depth);

        for strategy in strategies_for(&trucks) {
            let (report, case) =
                (search.run(&strategy), format!("{} on seed {seed}", strategy.name()));
            // These keep one path, ignore the claims, and can take very long.
            if report.stop().is_some() && strategy.profile().memory == "one path" {
                continue;
            }
            let Some(cheapest) = plans.iter().map(|&(_, cost)| cost).min() else {
                assert_eq!(report.outcome(), &Outcome::Unsolvable, "{case}");
                continue;
            };
            let plan = report.plan().expect(&case);
            assert_eq!(plan.validate(&trucks), Ok(()), "{case}");
            assert!(
                plans.iter().any(|&(moves, cost)| moves == plan.len() && cost <= plan.cost()),
                "{case}"
            );
            match report.guarantee() {
                Guarantee::FewestSteps => assert_eq!(plan.len(), plans[0].0, "{case}"),
                Guarantee::WithinFactor(_) => assert!(plan.cost() <= 2 * cheapest, "{case}"),
                Guarantee::Nothing => {}
                _ => assert_eq!(plan.cost(), cheapest, "{case}"),
            }
        }
        with_claims += Search::new(&trucks).run(Dijkstra).stats().expanded;
        without += Search::new(&Plain(&trucks)).run(Dijkstra).stats().expanded;
    }
    assert!(4 * with_claims < 3 * without, "{with_claims} and {without}");
}

#[test]
fn counting_plans_ignores_the_claims() {
    for seed in 0..100 {
        let trucks = Trucks::random(&mut Rng::with_seed(seed));
        let count = Search::new(&trucks).cheapest_plans().unwrap().count();
        assert_eq!(count, Search::new(&Plain(&trucks)).cheapest_plans().unwrap().count());
    }
}

#[test]
fn check_passes_true_claims_and_disproves_any_that_changed_an_answer() {
    let mut found = Vec::new();
    for seed in 0..150 {
        let trucks = Trucks::random(&mut Rng::with_seed(seed));
        assert!(check(&trucks).passed(), "seed {seed}");
        let liar = Trucks { is_lying: true, ..trucks };
        let mistakes = check(&liar).findings.into_iter().map(|finding| finding.mistake);
        let mistakes = mistakes.filter(|&it| it != Mistake::RefereeDisagrees).collect_vec();
        let cheapest = cheapest_by_moves(&liar).into_iter().map(|(_, cost)| cost).min();
        let is_right = Search::new(&liar).run(Dijkstra).plan().map(Plan::cost) == cheapest;
        assert!(is_right || !mistakes.is_empty(), "seed {seed}");
        found.extend(mistakes);
    }
    assert!(found.contains(&Mistake::FalseCanonical) && found.contains(&Mistake::FalseResources));
}

/// From town 0 to the last, with a bound for each town.
struct Tour {
    roads: Vec<(usize, usize, u32)>,
    bounds: Vec<u32>,
}

impl Tour {
    fn longest_from(&self, town: usize, way: &mut Vec<usize>) -> Option<u32> {
        if self.is_goal(&town) {
            return Some(0);
        }
        way.push(town);
        let onward =
            self.roads.iter().filter(|road| road.0 == town).filter_map(|&(_, to, toll)| {
                (!way.contains(&to)).then(|| Some(toll + self.longest_from(to, way)?))?
            });
        let longest = onward.max();
        way.pop();
        longest
    }
}

impl SearchProblem for Tour {
    type State = usize;
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }
    fn successors(&self, &town: &usize, mut emit: impl FnMut(usize, usize)) {
        for road in self.roads.iter().positions(|road| road.0 == town) {
            emit(road, self.roads[road].1);
        }
    }
    fn is_goal(&self, &town: &usize) -> bool {
        town == 8
    }
    fn cost(&self, _: &usize, &road: &usize, _: &usize) -> u32 {
        self.roads[road].2
    }
    fn at_most(&self, &town: &usize) -> Option<u32> {
        self.bounds.get(town).copied()
    }
}

#[test]
fn a_true_bound_keeps_the_longest_plan_and_check_finds_a_false_one() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let (has_cycles, slack) = (rng.bool(), rng.choice([1, 5, 1000]).unwrap());
        let roads = (0..rng.u8(8..50)).map(|_| (rng.usize(..8), rng.usize(..9), rng.u32(..10)));
        let roads = roads.filter(|road| has_cycles || road.0 < road.1).collect();
        let mut tour = Tour { roads, bounds: Vec::new() };
        let longest = (0..9).map(|town| tour.longest_from(town, &mut Vec::new())).collect_vec();
        tour.bounds = longest.iter().map(|cost| cost.unwrap_or(0) + rng.u32(..slack)).collect();

        let report = Search::new(&tour).longest();
        assert_eq!(report.plan().map(Plan::cost), longest[0], "seed {seed}");
        assert!(report.plan().is_none_or(|plan| plan.states().iter().all_unique()));
        if let Some(cost @ 1..) = longest[0].filter(|_| seed < 100) {
            assert!(check(&tour).passed(), "seed {seed}");
            tour.bounds[0] = cost - 1;
            let is_found =
                check(&tour).findings.iter().any(|it| it.mistake == Mistake::FalseAtMost);
            assert!(is_found || has_cycles, "seed {seed}");
        }
    }
}
