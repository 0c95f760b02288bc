//! Tests the shortcuts for inputs that are short to write but long to play: flowers, tall trees and loaded cycles.

use super::positions::{cuts, cuts_by_value, graph};
use super::{engine, read, seeded};
use crate::engine::Engine;
use crate::engine::naive::Naive;
use crate::engine::reduce::{OBSERVED_BLOCKS, Reduction};
use crate::game::{Colour, Outcome, Player};
use crate::position::{Blocks, GROUND, Graph, Run};
use crate::support::BudgetLimits;
use crate::value::{Dyadic, Flower, GameId, Measure, Notation, Options};
use Colour::{Blue, Green, Red};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// The printed value, found with the work that a student's answer gets.
fn value_of(text: &str) -> String {
    Engine::new(&BudgetLimits::default().for_one_answer()).solve(&read(text)).unwrap().0.to_string()
}

#[test]
fn long_flowers_have_the_stated_values_and_read_back() {
    for (text, value) in [
        ("g b1000000", "^[1000000]*"),
        ("g r1000000000000", "v[1000000000000]*"),
        ("b g b1000000 + g", "1 + ^[1000000]"),
        ("g b1000000 + g r1000000", "0"),
        ("^[1000000] + v[1000000]*", "*"),
        ("g2 b1000000", "*2:1000000"),
        ("g @a g r1000000; @a", "*2:-1000000"),
        ("r g b1000000 r", "-1 + *:1999999/2"),
        ("{0, ^[999]* | 0}", "^[1000]*"),
        ("{^[256] | *}", "^[257]"),
        ("{^[1000000000000] | *}", "*:1000000000001 + *"),
        ("{0 | v[999999]*}", "^<1000000>"),
        ("^[400] - ^[399]", "^<400>"),
        ("g300 b + g300 r", "0"),
    ] {
        assert_eq!(value_of(text), value, "{text}");
        let solved = engine().solve(&read(value)).unwrap().0;
        for notation in [Notation::Ascii, Notation::Unicode, Notation::Latex] {
            assert_eq!(value_of(&solved.show(notation)), value);
        }
    }
}

#[test]
fn a_tiny_beside_a_large_nimber_has_the_stated_form() {
    let nimbers = Vec::from_iter((2..=300).map(|star| format!("*{star}"))).join(",");
    for size in ["1", "1000000", "3/1024"] {
        assert_eq!(value_of(&format!("*300 + tiny({size})")), format!("{{0,*,{nimbers}|{{*300|-{size}*300}}}}"));
    }
    assert_eq!(value_of("1/1024 + tiny(6) + *300 - 1/1024"), value_of("*300 + tiny(6)"));
}

#[test]
fn the_cuts_in_a_long_blossom_are_the_stated_ones() {
    // The two flowers cancel, and Left wins exactly if her blossom is at least as large as Right's.
    let position = read("g b1000000 + g r300").graph;
    assert_eq!(engine().winning_cuts(&position, Player::Left).unwrap().list(9), "302-1000001");
}

fn drawn_flower(stem: u64, blossom: &[Player]) -> Graph {
    Graph::stalk([(Green, stem)].into_iter().chain(blossom.iter().map(|owner| (owner.colour(), 1))))
}

/// The flower that is built from the definition of an ordinal sum, one edge of the blossom at a time.
fn flower_by_definition(engine: &mut Engine, stem: u64, blossom: &[Player]) -> GameId {
    let stars = Options::from_iter((0..stem).map(|star| engine.arena.nimber(star).unwrap()));
    let (mut flower, mut shorter) = (engine.arena.nimber(stem).unwrap(), [None, None]);
    for &owner in blossom {
        shorter[owner] = Some(flower);
        flower = engine.arena.form(shorter.map(|option| stars.iter().copied().chain(option).collect())).unwrap();
    }
    flower
}

/// A random blue-red tree on each of some vertices of a small cycle.
fn trees_on_a_cycle() -> impl Strategy<Value = Graph> {
    let colour = || select(&[Blue, Red][..]);
    let branches = vec((any::<Index>(), colour(), 1..3_u64, 0..40_u8), 40..70);
    (vec(colour(), 2..5), branches).prop_map(|(cycle, branches)| {
        let mut graph = Graph::stalk(cycle.into_iter().map(|colour| (colour, 1)));
        graph.runs.last_mut().unwrap().to = GROUND;
        graph.vertices -= 1;
        for (foot, colour, length, shape) in branches {
            let from =
                graph.vertices - 1 - foot.index((graph.vertices as usize - 1).min(1 + usize::from(shape))) as u32;
            let to = if shape == 39 { from } else { graph.new_vertex() };
            graph.runs.push(Run { from, to, colour, length });
        }
        graph
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_short_flower_has_the_naive_value(
        stem in 1..4_u64,
        blossom in vec(select(&Player::BOTH), 0..6),
        plus_star: bool,
    ) {
        let runs = Vec::from_iter(blossom.iter().map(|&owner| (owner, 1)));
        let top = Dyadic::of_stalk(&runs).unwrap();
        let plus_star = plus_star && stem == 1 && top.is_integer() && !top.is_zero();
        let mut drawn = drawn_flower(stem, &blossom);
        drawn.add(&Graph::stalk(plus_star.then_some((Green, 1))), false);
        let (mut engine, mut naive) = (engine(), Naive::default());
        let flower = engine.arena.flower(Flower { number: Dyadic::ZERO, stem, blossom: top, plus_star }).unwrap();
        let (computed, game) = (naive.value(&engine.arena.export(flower)), naive.position(&drawn).0);
        prop_assert!(naive.compare(computed, game) == Outcome::Previous && naive.is_canonical(computed));
    }

    #[test]
    fn a_long_flower_is_the_one_that_its_definition_gives(
        stem in 1..4_u64,
        runs in vec((select(&Player::BOTH), 130..200_usize), 2..4),
    ) {
        let blossom = Vec::from_iter(runs.into_iter().flat_map(|(owner, length)| vec![owner; length]));
        let drawn = drawn_flower(stem, &blossom);
        let mut engine = engine();
        let flower = engine.position_value(&drawn).unwrap();
        prop_assert!(engine.arena.as_long_flower(flower).is_some());
        prop_assert_eq!(flower_by_definition(&mut engine, stem, &blossom), flower);
        let birthday = Dyadic::whole(stem + blossom.len() as u64);
        prop_assert_eq!(engine.arena.measure(flower, Measure::Birthday), Ok(birthday));
        prop_assert_eq!(engine.arena.atomic_weight(flower), engine.arena.number(Dyadic::ONE.seen_by(blossom[0])));
    }

    #[test]
    fn trees_on_a_cycle_have_the_cuts_that_their_values_say(graph in trees_on_a_cycle()) {
        for player in Player::BOTH {
            prop_assert_eq!(cuts(&graph, player), cuts_by_value(&graph, player));
        }
    }

    #[test]
    fn jungles_with_long_runs_have_the_cuts_that_their_values_say(
        above in graph(&[Blue, Red, Green], 4, 6),
        beside in 0..3_u64,
    ) {
        let mut graph = Graph { vertices: above.vertices + 1, runs: above.runs };
        graph.runs.iter_mut().for_each(|run| (run.from, run.to) = (run.from + 1, run.to + 1));
        graph.runs.push(Run { from: GROUND, to: 1, colour: Green, length: 1 });
        graph.add(&Graph::stalk([(Green, 1), (Red, beside + 1)]), false);
        for player in Player::BOTH {
            prop_assert_eq!(cuts(&graph, player), cuts_by_value(&graph, player));
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_tall_tree_is_worth_the_same_without_its_low_digits(
        levels in vec(
            (select(&[Blue, Red][..]), select(&Colour::ALL[..]), select(&[0, 0, 1, 2, 3, 90, 300][..])),
            2..30,
        ),
    ) {
        let mut graph = Graph::default();
        let mut spine = GROUND;
        for &(trunk, side, length) in levels.iter().cycle().take(OBSERVED_BLOCKS / 3 + 600) {
            let [top, knee, tip] = [(); 3].map(|()| graph.new_vertex());
            let side = if side == Green { trunk.swapped() } else { side };
            graph.runs.push(Run { from: std::mem::replace(&mut spine, top), to: top, colour: trunk, length: 1 });
            graph.runs.push(Run { from: top, to: knee, colour: side, length: 1 });
            graph.runs.push(Run { from: knee, to: tip, colour: side.swapped(), length: length + 1 });
        }
        let blocks = Blocks::of(&graph);
        let in_full = Reduction::new(&graph, &blocks, &[], |_| {}).observing_every_block().finish(&mut engine());
        prop_assert_eq!(engine().split_value(&graph, &[]), in_full);
    }
}

#[test]
fn a_trunk_with_a_red_leaf_at_each_joint_is_just_under_one() {
    assert_eq!(value_of("[b (r)]50000 - 1 + 1/2^50000"), "0");
}

#[test]
fn many_nimbers_as_options_give_their_mex() {
    let nimbers = Vec::from_iter((0..9000).map(|star| format!("*{star}"))).join(",");
    assert_eq!(value_of(&format!("{{{nimbers},v|{nimbers},^}}")), "*9000");
}

#[test]
fn a_sum_of_switches_is_as_easy_with_large_integers() {
    let sum = Vec::from_iter((0..10).map(|power| format!("+-{}", (1_000_000 << power) + 1))).join(" + ");
    let mut engine = Engine::new(&BudgetLimits::default().for_one_answer());
    let value = engine.solve(&read(&sum)).unwrap().0;
    let id = engine.arena.import(&value).unwrap();
    // The players take the switches in turn, from the largest down: 512 - 256 + ... - 1 = 341, and the ones cancel.
    assert_eq!(engine.arena.measure(id, Measure::Stop(Player::Left)), Ok(Dyadic::whole(341_000_000)));
}

#[test]
fn a_long_run_on_a_small_cycle_has_the_stated_cuts() {
    // The cycle is worth as much as the blue run on it, so Left must leave at least 1000 edges of that run.
    let position = read("b @a r ground; @a b3000 + r1000").graph;
    assert_eq!(engine().winning_cuts(&position, Player::Left).unwrap().list(9), "1003-3002");
}
