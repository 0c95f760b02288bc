//! Tests the jungle search and its shortcuts against the naive solver, and against valuing every option.

use super::*;
use crate::engine::naive::Naive;
use crate::game::{Colour, Outcome};
use crate::position::{GROUND, Graph, Run};
use crate::support::BudgetLimits;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::ops::Range;

/// Random connected graphs without loops, on one to three green legs, with this many other edges.
fn jungles(edges: Range<usize>) -> impl Strategy<Value = Graph> {
    let colour = select(&[Colour::Blue, Colour::Red, Colour::Green, Colour::Green][..]);
    let edges = vec((any::<Index>(), prop::option::weighted(0.35, any::<Index>()), colour), edges);
    (edges, vec(any::<Index>(), 1..4)).prop_map(|(edges, legs)| {
        let mut graph = Graph { vertices: 2, runs: Vec::new() };
        let upper = |graph: &Graph, index: Index| 1 + index.index(graph.vertices as usize - 1) as u32;
        for (from, to, colour) in edges {
            let (from, to) = (upper(&graph, from), to.map(|to| upper(&graph, to)));
            let to = to.filter(|&to| to != from).unwrap_or_else(|| graph.new_vertex());
            graph.runs.push(Run { from, to, colour, length: 1 });
        }
        for top in legs {
            graph.runs.push(Run { from: GROUND, to: upper(&graph, top), colour: Colour::Green, length: 1 });
        }
        graph
    })
}

fn engine() -> Engine {
    Engine::new(&BudgetLimits::default())
}

/// What each cut leaves, with the colour of its edge.
fn after_each_cut(graph: &Graph) -> impl Iterator<Item = (Colour, Graph)> {
    graph.runs.iter().enumerate().map(|(index, run)| (run.colour, graph.cut(index, 0)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_jungle_has_the_naive_value(graph in jungles(4..9)) {
        let (mut engine, mut naive) = (engine(), Naive::default());
        let value = engine.position_value(&graph).unwrap();
        let (game, computed) = (naive.position(&graph).0, naive.value(&engine.arena.export(value)));
        prop_assert_eq!(naive.compare(computed, game), Outcome::Previous);
    }

    #[test]
    fn the_options_that_were_left_out_do_not_change_the_value(graph in jungles(9..14)) {
        let mut engine = engine();
        let value = engine.position_value(&graph).unwrap();
        let mut sides = [Options::new(), Options::new()];
        for (colour, rest) in after_each_cut(&graph) {
            let option = engine.position_value(&rest).unwrap();
            for player in Player::BOTH.into_iter().filter(|player| player.may_cut(colour)) {
                sides[player].push(option);
            }
        }
        prop_assert_eq!(engine.arena.form(sides), Ok(value));
    }

    #[test]
    fn comparisons_agree_with_the_value(graph in jungles(6..12)) {
        // The games come from another engine, so that this one has not valued the position or its options.
        let (mut valuer, mut engine) = (engine(), engine());
        let value = valuer.position_value(&graph).unwrap();
        let block = LoadedBlock { loads: vec![SplitValue::default(); graph.vertices as usize], graph: graph.clone() };
        let indexed = IndexedGraph::new(SmallGraph::of(&block, &mut engine.arena).unwrap());
        let mut search = JungleSearch { engine: &mut engine };
        let term = search.reduce(&indexed, indexed.whole()).unwrap();
        for rest in after_each_cut(&graph).map(|(_, rest)| rest).chain([graph.clone()]) {
            let game = valuer.position_value(&rest).unwrap();
            let copy = search.engine.arena.import(&valuer.arena.export(game)).unwrap();
            for player in Player::BOTH {
                let expected = valuer.arena.at_least_as_good(player, value, game);
                prop_assert_eq!(search.term_is_as_good(term, player, copy), expected);
            }
        }
    }
}
