//! Tests the outcome search against the naive solver, or against computed values where a jungle is too large for that
//! solver. The tests call the search directly, because the engine would value such small jungles without it.

use super::*;
use crate::engine::naive::Naive;
use crate::support::BudgetLimits;
use crate::value::{ClosedForm, Dyadic};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Random graphs in which every edge on the ground is green.
fn jungles() -> impl Strategy<Value = Graph> {
    (2..8_u32).prop_flat_map(|vertices| {
        let length = || prop_oneof![4 => Just(1), 1 => 2..4_u64];
        let ground_edges = vec((0..vertices, length(), any::<bool>()), 1..5);
        let above = vec((1..vertices, 1..vertices, select(&Colour::ALL[..]), length()), 0..7);
        (ground_edges, above).prop_map(move |(ground_edges, above)| {
            let ground_edges = ground_edges.into_iter().map(|(top, length, upward)| {
                let (from, to) = if upward { (GROUND, top) } else { (top, GROUND) };
                (from, to, Colour::Green, length)
            });
            let runs = ground_edges.chain(above).map(|(from, to, colour, length)| Run { from, to, colour, length });
            Graph { vertices, runs: runs.collect() }
        })
    })
}

fn engine() -> Engine {
    Engine::new(&BudgetLimits::default())
}

/// The outcome of `jungle + beside`, found without the outcome search.
fn true_outcome(jungle: &Graph, beside: ClosedForm) -> Outcome {
    if jungle.edge_count() <= 10 {
        let mut naive = Naive::default();
        let (game, opposite) = (naive.position(jungle).0, naive.closed_form(&beside.negated()));
        return naive.compare(game, opposite);
    }
    let mut engine = engine();
    let (value, opposite) =
        (engine.position_value(jungle).unwrap(), engine.arena.closed_form(beside.negated()).unwrap());
    engine.arena.compare(value, opposite).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn ground_edges_name_the_true_winner(jungle in jungles()) {
        let outcome = true_outcome(&jungle, ClosedForm::default());
        for player in Player::BOTH {
            match engine().wins_by_ground_edges(&jungle).unwrap()[player] {
                Some(wins) => prop_assert_eq!(wins, !outcome.wins_second(player.opponent())),
                None => prop_assert!(ground_edges::ground_edges(&jungle).count() > 2),
            }
        }
    }

    #[test]
    fn search_finds_the_true_outcome(jungle in jungles(), ups in select(&[0, 0, 0, 1, -2][..]), star in 0..3_u64) {
        let (mut engine, beside) = (engine(), ClosedForm::infinitesimal(ups, star));
        let id = engine.arena.closed_form(beside.clone()).unwrap();
        let outcome = OutcomeSearch::default().outcome(&mut engine, &jungle, id, 0);
        prop_assert_eq!(outcome, Ok(true_outcome(&jungle, beside)));
    }
}

#[test]
fn atomic_weights_name_the_true_winner_of_three_flowers() {
    let (mut engine, mut naive, mut settled) = (engine(), Naive::default(), [0; 2]);
    let flowers = [(1, 1), (1, -1), (1, 2), (1, -2), (2, 1), (2, -1), (2, 0), (3, -1)].map(|(stem, petals)| {
        let value = engine.arena.on_green_stalk(stem, Dyadic::whole(petals), GameId::ZERO).unwrap();
        (Summand::Valued(value), naive.value(&engine.arena.export(value)))
    });
    for three in (0..512).map(|n: usize| [n % 8, n / 8 % 8, n / 64]).filter(|three| three.is_sorted()) {
        let sum = three.iter().fold(naive.zero(), |sum, &flower| naive.add(sum, flowers[flower].1));
        for player in Player::BOTH {
            if let Some(wins) = wins_by_values(&mut engine, player, &three.map(|flower| flowers[flower].0)).unwrap() {
                assert_eq!(wins, naive.outcome(sum).wins_first(player), "{three:?}");
                settled[usize::from(wins)] += 1;
            }
        }
    }
    assert!(settled.iter().all(|&count| count > 20), "{settled:?}");
}
