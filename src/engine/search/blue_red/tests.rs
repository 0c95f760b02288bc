//! Tests the blue-red search and its pruning rules against a solver that tries every cut.

use super::load_code::LoadCode;
use super::*;
use crate::game::Colour;
use crate::position::Run;
use crate::support::{BudgetLimits, Exhausted};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

/// A reference solver for blue-red graphs, which tries every cut and applies the simplicity rule.
struct NaiveBlueRed {
    /// The graph and the stalks of its loads, as runs of length 1.
    edges: Vec<Run>,
    /// The value of each bit set of standing edges that has been solved.
    known: FxHashMap<u128, Dyadic>,
}

impl NaiveBlueRed {
    fn new(graph: &Graph, loads: &[Dyadic]) -> Self {
        let mut drawn = graph.clone();
        for (load, mut from) in loads.iter().zip(0..) {
            for (owner, length) in load.stalk() {
                let to = drawn.new_vertex();
                drawn.runs.push(Run { from, to, colour: owner.colour(), length });
                from = to;
            }
        }
        let mut edges = Vec::new();
        for run in drawn.runs.clone() {
            let mut from = run.from;
            for step in 1..=run.length {
                let to = if step == run.length { run.to } else { drawn.new_vertex() };
                edges.push(Run { from, to, length: 1, ..run });
                from = to;
            }
        }
        Self { edges, known: FxHashMap::default() }
    }

    /// The value after the edge numbered `cut` is cut, or the value of the whole graph if `cut` is `None`.
    fn after(&mut self, cut: Option<u64>) -> Dyadic {
        self.value(((1 << self.edges.len()) - 1) ^ cut.map_or(0, |edge| 1 << (edge - 1)))
    }

    /// The value of the edges in the bit set `uncut`, once those with no path to the ground have fallen.
    fn value(&mut self, uncut: u128) -> Dyadic {
        let (mut standing, mut reached, mut before) = (0, 1_u128, 0);
        while reached != std::mem::replace(&mut before, reached) {
            for (index, edge) in self.edges.iter().enumerate() {
                let ends = 1 << edge.from | 1 << edge.to;
                if uncut >> index & 1 == 1 && reached & ends != 0 {
                    (standing, reached) = (standing | 1 << index, reached | ends);
                }
            }
        }
        if let Some(known) = self.known.get(&standing) {
            return known.clone();
        }
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for index in (0..self.edges.len()).filter(|index| standing >> index & 1 == 1) {
            let side = if self.edges[index].colour == Colour::Blue { &mut left } else { &mut right };
            side.push(self.value(standing ^ 1 << index));
        }
        let value = Dyadic::simplest_between(left.iter().max(), right.iter().min());
        self.known.insert(standing, value.clone());
        value
    }
}

fn run(from: u32, to: u32, blue: bool, length: u64) -> Run {
    Run { from, to, colour: if blue { Colour::Blue } else { Colour::Red }, length }
}

/// Random blue-red graphs, with a number standing on one vertex.
///
/// Few vertices give parallel edges and loops; many give bridges, trees and fallen parts.
fn positions() -> impl Strategy<Value = (Graph, Vec<Dyadic>)> {
    (2..9_u32).prop_flat_map(|vertices| {
        let length = prop_oneof![9 => Just(1), 1 => Just(2)];
        let runs = vec((0..vertices, 0..vertices, any::<bool>(), length), 0..11);
        (runs, 1..vertices, -3..4, 0..3_usize).prop_map(move |(runs, loaded, numerator, exponent)| {
            let mut loads = vec![Dyadic::ZERO; vertices as usize];
            loads[loaded as usize] = Dyadic::new(numerator, exponent);
            let runs = runs.into_iter().map(|(from, to, blue, length)| run(from, to, blue, length)).collect();
            (Graph { vertices, runs }, loads)
        })
    })
}

/// Random tall graphs, which are large enough to have lower parts and to carry cycles as loads.
fn tall_positions() -> impl Strategy<Value = Graph> {
    vec((0..3_u32, prop::option::weighted(0.4, 0..3_u32), any::<[bool; 2]>()), 8..12).prop_map(|vertices| {
        let mut graph = Graph::default();
        for (first, second, [blue, second_blue]) in vertices {
            let top = graph.new_vertex();
            graph.runs.push(run((top - 1).saturating_sub(first), top, blue, 1));
            graph.runs.extend(second.map(|second| run((top - 1).saturating_sub(second), top, second_blue, 1)));
        }
        graph
    })
}

/// Random redwood furniture: feet and legs under a frame of one colour, which need not be connected.
fn furniture() -> impl Strategy<Value = Graph> {
    (1..7_u32, any::<bool>()).prop_flat_map(|(frame_vertices, blue)| {
        let frame = vec((1..=frame_vertices, 1..=frame_vertices, 1..3_u64), 0..6);
        (vec(1..=frame_vertices, 2..4), frame).prop_map(move |(leg_tops, frame)| {
            let runs = frame.into_iter().map(|(from, to, length)| run(from, to, !blue, length)).collect();
            let mut graph = Graph { vertices: frame_vertices + 1, runs };
            for leg_top in leg_tops {
                let foot_top = graph.new_vertex();
                graph.runs.extend([run(0, foot_top, blue, 1), run(foot_top, leg_top, !blue, 1)]);
            }
            graph
        })
    })
}

fn budget() -> Budget {
    Budget::new(&BudgetLimits::default())
}

/// Two searches of the same graph: one on the narrowest word that fits, and one on 128-bit words.
fn both_widths(graph: &Graph, loads: &[Dyadic]) -> [BlueRedSearch; 2] {
    [
        BlueRedSearch::new(graph, loads).unwrap(),
        BlueRedSearch(SizedSearch::Wide(NullWindowSearch::new(Bitboard::new(graph, loads).unwrap()))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_cut_has_the_naive_value((graph, loads) in positions()) {
        let mut naive = NaiveBlueRed::new(&graph, &loads);
        for mut search in both_widths(&graph, &loads) {
            let budget = &mut budget();
            for cut in [None].into_iter().chain((1..=graph.edge_count()).map(Some)) {
                prop_assert_eq!(search.value(cut, budget), Ok(naive.after(cut)));
            }
            search.release(budget);
        }
    }

    #[test]
    fn tall_graphs_have_the_naive_value(graph in tall_positions()) {
        let mut naive = NaiveBlueRed::new(&graph, &[]);
        let mut search = BlueRedSearch::new(&graph, &[]).unwrap();
        for cut in [None].into_iter().chain((1..=graph.edge_count()).map(Some)) {
            prop_assert_eq!(search.value(cut, &mut budget()), Ok(naive.after(cut)));
        }
    }

    #[test]
    fn counting_bounds_hold_for_the_naive_value((graph, loads) in positions()) {
        let board = Bitboard::<i64>::new(&graph, &loads).unwrap();
        let value = NaiveBlueRed::new(&graph, &loads).after(None);
        let [left, right] = board.counting_bounds(board.after(None)).map(MachineWord::to_dyadic);
        prop_assert!(left <= value && value <= -right);
    }

    #[test]
    fn a_lower_part_never_reaches_the_naive_value(graph in tall_positions()) {
        let value: i64 = rounded_down(&NaiveBlueRed::new(&graph, &[]).after(None)).unwrap();
        let mut search = NullWindowSearch::new(Bitboard::new(&graph, &[]).unwrap());
        for (player, x) in [(Player::Left, value), (Player::Right, -value)] {
            prop_assert_eq!(search.lower_part_reaches(player, search.board.after(None), x, &mut budget()), Ok(false));
        }
    }

    #[test]
    fn furniture_has_the_naive_value(graph in furniture()) {
        let value = BlueRedSearch::new(&graph, &[]).unwrap().value(None, &mut budget());
        prop_assert_eq!(value, Ok(NaiveBlueRed::new(&graph, &[]).after(None)));
    }

    #[test]
    fn comparisons_hold_however_close((graph, loads) in positions(), step in -3..4, exponent in 0..6_usize) {
        let value = NaiveBlueRed::new(&graph, &loads).after(None);
        for exponent in [exponent, 52 + exponent, 116 + exponent] {
            let x = &value + &Dyadic::new(step, exponent);
            for mut search in both_widths(&graph, &loads) {
                prop_assert_eq!(search.compare(None, &x, &mut budget()), Ok(value.cmp(&x)));
            }
        }
    }

    #[test]
    fn an_interruption_leaves_true_bounds((graph, loads) in positions(), work in 0..300_u64) {
        let value = NaiveBlueRed::new(&graph, &loads).after(None);
        let (mut search, budget) = (BlueRedSearch::new(&graph, &loads).unwrap(), &mut budget());
        let limit = budget.set_remaining(work);
        let first = search.value(None, budget);
        prop_assert!(first == Err(Exhausted::Work) || first == Ok(value.clone()));
        let [low, high] = search.bounds();
        prop_assert!(low <= value && value <= high);
        budget.restore(limit);
        prop_assert_eq!(search.value(None, budget), Ok(value));
    }
}

#[test]
fn different_lists_of_loads_have_different_codes() {
    let loads = Vec::from_iter((-20..=20_i64).map(|eighths| eighths * (i64::whole(1) >> 3)));
    let mut lists = vec![Vec::new()];
    for length in 0..3 {
        let shorter = Vec::from_iter(lists.iter().filter(|list| list.len() == length).cloned());
        lists.extend(shorter.iter().flat_map(|list| loads.iter().map(|&load| [&list[..], &[load]].concat())));
    }
    let code =
        |list: &[i64]| list.iter().fold(LoadCode::EMPTY, |code, &load| code.followed_by(LoadCode::of(load))).bits();
    let codes = rustc_hash::FxHashSet::from_iter(lists.iter().map(|list| code(list).unwrap()));
    assert_eq!(codes.len(), 1 + 41 + 41 * 41 + 41 * 41 * 41);
    assert_eq!(code(&[0; 63]), Some(u64::MAX));
    assert_eq!([code(&[0; 64]), code(&[1, 1]), code(&[i64::whole(3) + 1])], [None; 3]);
}

#[test]
fn the_widest_boards_keep_every_binary_place() {
    for (edges, blue) in [(56, true), (56, false), (57, true), (120, true), (120, false)] {
        let carried = Graph { vertices: 3, runs: vec![run(0, 1, blue, 1), run(1, 2, !blue, edges - 1)] };
        let cycle = Graph { vertices: 2, runs: vec![run(0, 1, blue, 1), run(1, 0, !blue, 1), run(1, 1, blue, 1)] };
        let loads = [Dyadic::ZERO, Dyadic::new(if blue { -1 } else { 1 }, edges as usize - 4)];
        for (graph, loads) in [(carried, &[][..]), (cycle, &loads[..])] {
            let value = BlueRedSearch::new(&graph, loads).unwrap().value(None, &mut budget());
            assert_eq!(value, Ok(NaiveBlueRed::new(&graph, loads).after(None)));
        }
    }
}

#[test]
fn refuses_what_no_mask_holds() {
    let graph = |length| Graph { vertices: 2, runs: vec![run(0, 1, true, length), run(1, 0, false, 1)] };
    assert!(BlueRedSearch::new(&graph(120), &[]).is_none());
    assert!(BlueRedSearch::new(&graph(1), &[Dyadic::ZERO, Dyadic::whole(u128::MAX)]).is_none());
}

#[test]
fn compares_with_numbers_beyond_any_word() {
    let graph = Graph { vertices: 2, runs: vec![run(0, 1, true, 2), run(1, 0, false, 1)] };
    let (mut search, huge) = (BlueRedSearch::new(&graph, &[]).unwrap(), Dyadic::whole(u128::MAX));
    assert_eq!(search.compare(None, &huge, &mut budget()), Ok(Ordering::Less));
    assert_eq!(search.compare(None, &-huge, &mut budget()), Ok(Ordering::Greater));
}
