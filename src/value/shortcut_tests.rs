//! Tests the arena's shortcuts (order bounds, cancellation, merged options, sums in a table or in another unit) against
//! the naive solver.

use super::arena::{Arena, GameId, Options};
use super::closed_form::ClosedForm;
use super::dyadic::Dyadic;
use super::flower::Flower;
use crate::engine::naive::{Game, Naive};
use crate::game::Player;
use crate::support::{Budget, BudgetLimits};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

/// The naive solver, with its copy of each arena value that has been translated so far.
#[derive(Default)]
struct NaiveCopies {
    naive: Naive,
    copies: FxHashMap<GameId, Game>,
}

impl NaiveCopies {
    /// Translates an arena value into a game of the naive solver, option by option.
    fn copy(&mut self, arena: &mut Arena, id: GameId) -> Game {
        if !self.copies.contains_key(&id) {
            let sides = Player::BOTH.map(|player| arena.options(id, player).unwrap());
            let sides = sides.map(|side| side.iter().map(|&option| self.copy(arena, option)).collect());
            self.copies.insert(id, self.naive.game(sides));
        }
        self.copies[&id]
    }
}

/// A way to make a new value. Each `Index` picks one of the values made earlier.
#[derive(Clone, Debug)]
enum BuildStep {
    ClosedForm(ClosedForm),
    Form([Vec<Index>; 2]),
    Sum(Index, Index),
    SumInTable(Index, Index),
    /// The ordinal sum `*height : top`, which is a value standing on a green stalk.
    Flower(u64, Index),
}

/// Generates a random sequence of build steps.
fn steps() -> impl Strategy<Value = Vec<BuildStep>> {
    let side = || vec(any::<Index>(), 1..4);
    let step = prop_oneof![
        12 => (-2..3_i64, 0..4_u64).prop_map(|(ups, star)| BuildStep::ClosedForm(ClosedForm::infinitesimal(ups, star))),
        // These nimbers lie on both sides of the far star that the order bounds use.
        1 => (-1..2_i64, 28..34_u64)
            .prop_map(|(ups, star)| BuildStep::ClosedForm(ClosedForm::infinitesimal(ups, star))),
        3 => (-3..4, 0..2_usize).prop_map(|(m, k)| BuildStep::ClosedForm(ClosedForm::number(Dyadic::new(m, k)))),
        16 => [side(), side()].prop_map(BuildStep::Form),
        16 => any::<(Index, Index)>().prop_map(|(g, h)| BuildStep::Sum(g, h)),
        16 => any::<(Index, Index)>().prop_map(|(g, h)| BuildStep::SumInTable(g, h)),
        12 => (1..3_u64, any::<Index>()).prop_map(|(height, top)| BuildStep::Flower(height, top)),
    ];
    vec(step, 4..14)
}

/// Makes the value twice: in the arena, and by definition in the naive solver.
fn construct(step: &BuildStep, earlier: &[GameId], arena: &mut Arena, reference: &mut NaiveCopies) -> (GameId, Game) {
    match step {
        BuildStep::ClosedForm(closed_form) => {
            let id = arena.closed_form(closed_form.clone()).unwrap();
            (id, reference.copy(arena, id))
        }
        BuildStep::Form(sides) => {
            let sides: [Options; 2] = sides.each_ref().map(|side| side.iter().map(|at| *at.get(earlier)).collect());
            let copies = sides.each_ref().map(|side| side.iter().map(|&id| reference.copy(arena, id)).collect());
            (arena.form(sides).unwrap(), reference.naive.game(copies))
        }
        BuildStep::Sum(g, h) | BuildStep::SumInTable(g, h) => {
            let [g, h] = [*g.get(earlier), *h.get(earlier)];
            let copies = [g, h].map(|id| reference.copy(arena, id));
            let sum = if let BuildStep::Sum(..) = step { arena.add(g, h).unwrap() } else { arena.add_by_table(g, h) };
            (sum, reference.naive.add(copies[0], copies[1]))
        }
        BuildStep::Flower(height, top) => {
            let [base, top] = [arena.nimber(*height).unwrap(), *top.get(earlier)];
            let copies = [base, top].map(|id| reference.copy(arena, id));
            (arena.ordinal_sum(base, top).unwrap(), reference.naive.ordinal(copies[0], copies[1]))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_sum_in_another_unit_is_the_canonical_sum(
        (numerator, exponent) in (1..6_i64, 0..3_usize),
        stops in vec((-2..3_i64, -1..2_i64, 0..3_u64), 2..5),
        forms in vec([vec(any::<Index>(), 1..3), vec(any::<Index>(), 1..3)], 2..6),
        other: Index,
    ) {
        let (mut arena, mut reference) = (Arena::new(Budget::new(&BudgetLimits::default())), NaiveCopies::default());
        let mut earlier = Vec::from_iter(stops.into_iter().map(|(units, ups, star)| {
            arena.closed_form(ClosedForm { number: Dyadic::new(units * numerator, exponent), ups, star }).unwrap()
        }));
        for sides in forms {
            earlier.push(construct(&BuildStep::Form(sides), &earlier, &mut arena, &mut reference).0);
        }
        let [g, h] = [earlier[earlier.len() - 1], *other.get(&earlier)];
        let sum = arena.add_by_scaling(g, h);
        let [g, h, sum] = [g, h, sum].map(|id| reference.copy(&mut arena, id));
        let form = reference.naive.add(g, h);
        prop_assert!(reference.naive.leq(sum, form) && reference.naive.leq(form, sum));
        prop_assert!(reference.naive.is_reduced(sum));
    }

    #[test]
    fn values_are_canonical_and_compare_as_by_definition(steps in steps()) {
        let (mut arena, mut reference) = (Arena::new(Budget::new(&BudgetLimits::default())), NaiveCopies::default());
        let mut earlier = vec![GameId::ZERO];
        for step in &steps {
            let (id, form) = construct(step, &earlier, &mut arena, &mut reference);
            let copy = reference.copy(&mut arena, id);
            prop_assert!(reference.naive.leq(copy, form) && reference.naive.leq(form, copy));
            prop_assert!(reference.naive.is_reduced(copy));
            earlier.push(id);
            if reference.naive.effort() > 5_000 {
                break;
            }
        }
        let sample = Vec::from_iter(reference.copies.clone().into_iter().take(40));
        for (g, g_copy) in &sample {
            for (h, h_copy) in &sample {
                prop_assert_eq!(arena.leq(*g, *h), Ok(reference.naive.leq(*g_copy, *h_copy)));
            }
        }
    }
}

#[test]
fn a_long_flower_has_the_order_bounds_that_its_options_give() {
    let mut arena = Arena::new(Budget::new(&BudgetLimits::default()));
    let blossoms = [Dyadic::whole(257), Dyadic::new(1, 256), Dyadic::new(511, 1)];
    for (stem, blossom) in
        [1, 2, 3, 29, 30].into_iter().flat_map(|stem| blossoms.clone().map(|blossom| (stem, blossom)))
    {
        for (favours, plus_star) in Player::BOTH.into_iter().flat_map(|player| [(player, false), (player, true)]) {
            let plus_star = plus_star && stem == 1 && blossom.is_integer();
            let flower = Flower { number: Dyadic::ZERO, stem, blossom: blossom.clone().seen_by(favours), plus_star };
            let id = arena.flower(flower).unwrap();
            let [left, right] = Player::BOTH.map(|player| arena.options(id, player).unwrap());
            assert!(arena.as_long_flower(id).is_some());
            assert_eq!(arena.order_bounds(id), arena.order_bounds_of_form([&left, &right]), "{stem} {blossom}");
        }
    }
}
