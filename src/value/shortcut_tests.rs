//! The arena's shortcuts (bearings, cancellation, merged options) against games played by definition.

use super::arena::{Arena, GameId, Options};
use super::dyadic::Dyadic;
use super::simple::Simple;
use crate::engine::naive::{Game, Naive};
use crate::game::Player;
use crate::support::{Budget, BudgetLimits};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

/// Values of the arena, as the naive solver's games.
#[derive(Default)]
struct Mirror {
    naive: Naive,
    copies: FxHashMap<GameId, Game>,
}

impl Mirror {
    fn copy(&mut self, arena: &mut Arena, id: GameId) -> Game {
        if !self.copies.contains_key(&id) {
            let sides = Player::BOTH.map(|player| arena.options(id, player).unwrap());
            let sides = sides.map(|side| side.iter().map(|&option| self.copy(arena, option)).collect());
            self.copies.insert(id, self.naive.game(sides));
        }
        self.copies[&id]
    }
}

/// Makes a value out of earlier ones.
#[derive(Clone, Debug)]
enum Step {
    Simple(Simple),
    Form([Vec<Index>; 2]),
    Sum(Index, Index),
    Flower(u64, Index),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let side = || vec(any::<Index>(), 1..4);
    let step = prop_oneof![
        12 => (-2..3_i64, 0..4_u64).prop_map(|(ups, star)| Step::Simple(Simple::infinitesimal(ups, star))),
        // Around the far star of the bearings.
        1 => (-1..2_i64, 28..34_u64).prop_map(|(ups, star)| Step::Simple(Simple::infinitesimal(ups, star))),
        3 => (-3..4, 0..2_usize).prop_map(|(top, halvings)| Step::Simple(Simple::number(Dyadic::new(top, halvings)))),
        16 => [side(), side()].prop_map(Step::Form),
        16 => any::<(Index, Index)>().prop_map(|(g, h)| Step::Sum(g, h)),
        12 => (1..3_u64, any::<Index>()).prop_map(|(height, top)| Step::Flower(height, top)),
    ];
    vec(step, 4..14)
}

/// The step's value in the arena, and its form by definition.
fn take(step: &Step, made: &[GameId], arena: &mut Arena, mirror: &mut Mirror) -> (GameId, Game) {
    match step {
        Step::Simple(simple) => {
            let id = arena.simple(simple.clone()).unwrap();
            (id, mirror.copy(arena, id))
        }
        Step::Form(sides) => {
            let sides: [Options; 2] = sides.each_ref().map(|side| side.iter().map(|at| *at.get(made)).collect());
            let copies = sides.each_ref().map(|side| side.iter().map(|&id| mirror.copy(arena, id)).collect());
            (arena.form(sides).unwrap(), mirror.naive.game(copies))
        }
        Step::Sum(g, h) => {
            let [g, h] = [*g.get(made), *h.get(made)];
            let copies = [g, h].map(|id| mirror.copy(arena, id));
            (arena.add(g, h).unwrap(), mirror.naive.add(copies[0], copies[1]))
        }
        Step::Flower(height, top) => {
            let [base, top] = [arena.nimber(*height).unwrap(), *top.get(made)];
            let copies = [base, top].map(|id| mirror.copy(arena, id));
            (arena.ordinal(base, top).unwrap(), mirror.naive.ordinal(copies[0], copies[1]))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn values_are_canonical_and_compare_as_by_definition(steps in steps()) {
        let (mut arena, mut mirror) = (Arena::new(Budget::new(&BudgetLimits::default())), Mirror::default());
        let mut made = vec![GameId::ZERO];
        for step in &steps {
            let (id, form) = take(step, &made, &mut arena, &mut mirror);
            let copy = mirror.copy(&mut arena, id);
            prop_assert!(mirror.naive.leq(copy, form) && mirror.naive.leq(form, copy));
            prop_assert!(mirror.naive.is_reduced(copy));
            made.push(id);
            if mirror.naive.effort() > 5_000 {
                break;
            }
        }
        let within = Vec::from_iter(mirror.copies.clone().into_iter().take(40));
        for (g, g_copy) in &within {
            for (h, h_copy) in &within {
                prop_assert_eq!(arena.leq(*g, *h), Ok(mirror.naive.leq(*g_copy, *h_copy)));
            }
        }
    }
}
