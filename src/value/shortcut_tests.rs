//! The arena's shortcuts (bearings, cancellation, merged options) against games played by definition.

use super::{Arena, Dyadic, Id, Options, Simple};
use crate::base::{Allowance, Budget, Player};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

/// Forms that are never simplified, each a place in a list.
#[derive(Default)]
struct Naive {
    forms: Vec<[Vec<usize>; 2]>,
    copies: FxHashMap<Id, usize>,
    sums: FxHashMap<(usize, usize), usize>,
    ordinals: FxHashMap<(usize, usize), usize>,
    order: FxHashMap<(usize, usize), bool>,
}

impl Naive {
    fn form(&mut self, sides: [Vec<usize>; 2]) -> usize {
        self.forms.push(sides);
        self.forms.len() - 1
    }

    fn copy(&mut self, arena: &mut Arena, id: Id) -> usize {
        if !self.copies.contains_key(&id) {
            let sides = Player::BOTH.map(|player| arena.options(id, player).unwrap());
            let sides = sides.map(|side| side.iter().map(|&option| self.copy(arena, option)).collect());
            let form = self.form(sides);
            self.copies.insert(id, form);
        }
        self.copies[&id]
    }

    fn leq(&mut self, g: usize, h: usize) -> bool {
        if !self.order.contains_key(&(g, h)) {
            let answer = self.forms[g][0].clone().into_iter().all(|left| !self.leq(h, left))
                && self.forms[h][1].clone().into_iter().all(|right| !self.leq(right, g));
            self.order.insert((g, h), answer);
        }
        self.order[&(g, h)]
    }

    fn add(&mut self, g: usize, h: usize) -> usize {
        if !self.sums.contains_key(&(g, h)) {
            let sides = [0, 1].map(|side| {
                let in_g = self.forms[g][side].iter().map(|&option| (option, h));
                let moves = Vec::from_iter(in_g.chain(self.forms[h][side].iter().map(|&option| (g, option))));
                moves.into_iter().map(|(g, h)| self.add(g, h)).collect()
            });
            let form = self.form(sides);
            self.sums.insert((g, h), form);
        }
        self.sums[&(g, h)]
    }

    fn ordinal(&mut self, base: usize, top: usize) -> usize {
        if !self.ordinals.contains_key(&(base, top)) {
            let sides = [0, 1].map(|side| {
                let in_base = self.forms[base][side].clone();
                self.forms[top][side].clone().into_iter().map(|top| self.ordinal(base, top)).chain(in_base).collect()
            });
            let form = self.form(sides);
            self.ordinals.insert((base, top), form);
        }
        self.ordinals[&(base, top)]
    }

    /// Whether no option of the form is dominated or reversible.
    fn is_reduced(&mut self, g: usize) -> bool {
        (0..2).all(|side| {
            let options = self.forms[g][side].clone();
            options.iter().all(|&option| {
                let rivals = options.iter().filter(|&&rival| rival != option).map(|&rival| (option, rival));
                let replies = self.forms[option][1 - side].clone().into_iter().map(|reply| (reply, g));
                rivals.chain(replies).all(|(a, b)| !if side == 0 { self.leq(a, b) } else { self.leq(b, a) })
            })
        })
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
fn take(step: &Step, made: &[Id], arena: &mut Arena, naive: &mut Naive) -> (Id, usize) {
    match step {
        Step::Simple(simple) => {
            let id = arena.simple(simple.clone()).unwrap();
            (id, naive.copy(arena, id))
        }
        Step::Form(sides) => {
            let sides: [Options; 2] = sides.each_ref().map(|side| side.iter().map(|at| *at.get(made)).collect());
            let copies = sides.each_ref().map(|side| side.iter().map(|&id| naive.copy(arena, id)).collect());
            (arena.form(sides).unwrap(), naive.form(copies))
        }
        Step::Sum(g, h) => {
            let [g, h] = [*g.get(made), *h.get(made)];
            let copies = [g, h].map(|id| naive.copy(arena, id));
            (arena.add(g, h).unwrap(), naive.add(copies[0], copies[1]))
        }
        Step::Flower(height, top) => {
            let [base, top] = [arena.nimber(*height).unwrap(), *top.get(made)];
            let copies = [base, top].map(|id| naive.copy(arena, id));
            (arena.ordinal(base, top).unwrap(), naive.ordinal(copies[0], copies[1]))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn values_are_canonical_and_compare_as_by_definition(steps in steps()) {
        let (mut arena, mut naive) = (Arena::new(Budget::new(&Allowance::default())), Naive::default());
        let mut made = vec![Id::ZERO];
        for step in &steps {
            let (id, form) = take(step, &made, &mut arena, &mut naive);
            let copy = naive.copy(&mut arena, id);
            prop_assert!(naive.leq(copy, form) && naive.leq(form, copy));
            prop_assert!(naive.is_reduced(copy));
            made.push(id);
            if naive.order.len() > 5_000 {
                break;
            }
        }
        let within = Vec::from_iter(naive.copies.clone().into_iter().take(40));
        for (g, g_copy) in &within {
            for (h, h_copy) in &within {
                prop_assert_eq!(arena.leq(*g, *h), Ok(naive.leq(*g_copy, *h_copy)));
            }
        }
    }
}
