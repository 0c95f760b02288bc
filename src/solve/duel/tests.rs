//! Play against values. Small jungles are otherwise valued before any play begins.

use super::*;
use crate::base::{Allowance, Budget};
use crate::value::Simple;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn jungles() -> impl Strategy<Value = Graph> {
    (2..8_u32).prop_flat_map(|vertices| {
        let length = || prop_oneof![4 => Just(1), 1 => 2..4_u64];
        let legs = vec((0..vertices, length(), any::<bool>()), 1..5);
        let above = vec((1..vertices, 1..vertices, select(&Colour::ALL[..]), length()), 0..7);
        (legs, above).prop_map(move |(legs, above)| {
            let legs = legs.into_iter().map(|(top, length, upward)| {
                let (from, to) = if upward { (GROUND, top) } else { (top, GROUND) };
                (from, to, Colour::Green, length)
            });
            let runs = legs.chain(above).map(|(from, to, colour, length)| Run { from, to, colour, length });
            Graph { vertices, runs: runs.collect() }
        })
    })
}

fn solver() -> Solver {
    Solver::new(Budget::new(&Allowance::default()))
}

fn outcome_by_value(jungle: &Graph, beside: Simple) -> Outcome {
    let mut solver = solver();
    let (value, opposite) = (solver.value(jungle).unwrap(), solver.arena.simple(beside.negated()).unwrap());
    solver.arena.compare(value, opposite).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn legs_name_the_true_winner(jungle in jungles()) {
        let outcome = outcome_by_value(&jungle, Simple::default());
        for player in Player::BOTH {
            match solver().wins_by_legs(&jungle).unwrap()[player] {
                Some(wins) => prop_assert_eq!(wins, !outcome.wins_second(player.opponent())),
                None => prop_assert!(legs::legs(&jungle).count() > 2),
            }
        }
    }

    #[test]
    fn play_finds_the_true_outcome(jungle in jungles(), ups in select(&[0, 0, 0, 1, -2][..]), star in 0..3_u64) {
        let (mut solver, beside) = (solver(), Simple::infinitesimal(ups, star));
        let id = solver.arena.simple(beside.clone()).unwrap();
        prop_assert_eq!(Duel::default().outcome(&mut solver, &jungle, id, 0), Ok(outcome_by_value(&jungle, beside)));
    }
}
