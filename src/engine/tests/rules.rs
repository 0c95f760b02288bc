//! Tests the Childish and misère rules against the naive solver, and the search that any rule set falls back on.

use super::positions::{graph, small_graph};
use super::{engine, read, seeded};
use crate::engine::Engine;
use crate::engine::naive::Naive;
use crate::engine::rules::RuleSet;
use crate::game::Colour::{Blue, Green, Red};
use crate::game::{Outcome, Player, Rules};
use crate::position::Graph;
use crate::support::BudgetLimits;
use proptest::prelude::*;

/// The normal rules, solved only by the exhaustive search.
struct NormalWithoutShortcuts;

impl RuleSet for NormalWithoutShortcuts {}

fn playing(rules: Rules) -> Engine {
    Engine::playing(rules, &BudgetLimits::default())
}

/// Sums of stalks that each start with a green edge. Most are sprigs, and the rest nearly are.
fn green_footed_stalks() -> impl Strategy<Value = Graph> {
    let colour = prop_oneof![5 => Just(Blue), 5 => Just(Red), 1 => Just(Green)];
    let stalks = proptest::collection::vec(proptest::collection::vec(colour, 0..4), 1..5);
    stalks.prop_map(|stalks| {
        let mut sum = Graph::default();
        for top in stalks {
            sum.add(&Graph::stalk([Green].into_iter().chain(top).map(|colour| (colour, 1))), false);
        }
        sum
    })
}

/// Sums of green graphs that each stand on one edge, and so act as Nim heaps.
fn green_heaps() -> impl Strategy<Value = Graph> {
    proptest::collection::vec(graph(&[Green], 3, 2), 1..4).prop_map(|crowns| {
        let text = crowns.iter().map(|crown| match crown.notation().unwrap() {
            empty if empty == "0" => "g".into(),
            written if written.contains(['@', ';', 'd']) => "g2".into(),
            written => format!("g ({})", written.replace(" + ", ", ")),
        });
        read(&text.collect::<Vec<String>>().join(" + ")).graph
    })
}

#[test]
fn a_long_childish_stalk_or_green_trunk_needs_no_search() {
    let stated =
        [("b1000000000000 r", "0"), ("r b1000000000000", "999999999999"), ("g30 (b, r)", "*30"), ("g25 br", "*25")];
    for (position, value) in stated {
        let mut childish = Engine::playing(Rules::Childish, &BudgetLimits::of(10_000));
        assert_eq!(childish.solve(&read(position)).unwrap().0.to_string(), value, "{position}");
    }
}

#[test]
fn a_childish_part_too_large_for_a_bit_mask_is_still_searched() {
    assert_eq!(playing(Rules::Childish).solve(&read("g b130")).unwrap().0, engine().solve(&read("g b130")).unwrap().0);
    // Left can leave `b130 r`, which is 0, and Right can leave `b131`.
    assert_eq!(playing(Rules::Childish).solve(&read("b130 (b, r)")).unwrap().0.to_string(), "1");
}

#[test]
fn misere_theorems_settle_huge_positions_within_a_linear_budget() {
    let stated = [
        ("[g2 (g, g) g]10000 + [g2 (g, g) g]10000", Outcome::Previous),
        ("g (g, g) + g", Outcome::Next),
        ("[b r]50000 ground + r + r", Outcome::Left),
        ("[br]50000 + [rb]50000", Outcome::Next),
    ];
    for (position, outcome) in stated {
        let mut misere = Engine::playing(Rules::Misere, &BudgetLimits::of(100 * 200_000));
        assert_eq!(misere.moves(&read(position)).map(|moves| moves.outcome).ok(), Some(outcome), "{position}");
    }
}

#[test]
fn a_search_stops_at_the_budget_and_claims_no_bounds() {
    for rules in [Rules::Childish, Rules::Misere] {
        for position in ["loop(g b1000000000000 r1000000000000 g) + loop(g4)", "loop(g [loop(b r g) g]20) + loop(g4)"] {
            let mut engine = Engine::playing(rules, &BudgetLimits::of(100_000));
            assert!(engine.evaluate(&read(position), &[]).err().unwrap().bounds.is_none(), "{position}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn childish_values_and_cuts_agree_with_the_naive_solver(graph in small_graph()) {
        let (mut naive, mut engine) = (Naive::default(), playing(Rules::Childish));
        let (game, cuts) = naive.position_by_rules(&graph, true);
        let (value, outcome) = engine.solve(&graph.clone().into()).unwrap();
        let value = naive.value(&value);
        prop_assert_eq!((naive.compare(game, value), naive.outcome(game)), (Outcome::Previous, outcome));
        prop_assert_eq!(playing(Rules::Childish).trace(&graph).unwrap().outcome, outcome);
        for player in Player::BOTH {
            let legal = (1..).zip(&cuts).filter_map(|(edge, cut)| Some((edge, cut.filter(|cut| player.may_cut(cut.0))?.1)));
            let legal: Vec<(u64, _)> = legal.collect();
            prop_assert!(engine.legal_edges(&graph, player).edges().eq(legal.iter().map(|cut| cut.0)));
            let winning = legal.iter().filter(|cut| naive.outcome(cut.1).wins_second(player));
            prop_assert!(engine.winning_cuts(&graph, player).unwrap().edges().eq(winning.map(|cut| cut.0)));
            let beats = [Outcome::Left, Outcome::Right][player];
            let best = legal.iter().filter(|cut| legal.iter().all(|other| naive.compare(other.1, cut.1) != beats));
            prop_assert!(engine.best_cuts(&graph, player).unwrap().edges().eq(best.map(|cut| cut.0)));
        }
    }

    #[test]
    fn misere_outcomes_and_cuts_agree_with_the_naive_solver(
        graph in prop_oneof![3 => small_graph(), 1 => green_footed_stalks(), 1 => green_heaps()],
    ) {
        let mut naive = Naive::default();
        let (game, cuts) = naive.position(&graph);
        let [left, right] = Player::BOTH.map(|player| naive.wins_misere(game, player));
        let moves = playing(Rules::Misere).moves(&graph.clone().into()).ok().unwrap();
        let outcomes = [moves.outcome, playing(Rules::Misere).trace(&graph).unwrap().outcome];
        prop_assert_eq!(outcomes, [Outcome::from_first_moves(left, right); 2]);
        for player in Player::BOTH {
            let wins = |&(_, &(colour, rest)): &(u64, _)| player.may_cut(colour) && !naive.wins_misere(rest, player.opponent());
            prop_assert!(moves.winning[player].edges().eq((1..).zip(&cuts).filter(wins).map(|cut| cut.0)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_exhaustive_search_agrees_with_the_shortcuts(graph in small_graph()) {
        let mut slow = Engine::with_rules(&NormalWithoutShortcuts, &BudgetLimits::default());
        prop_assert_eq!(slow.solve(&graph.clone().into()).unwrap(), engine().solve(&graph.clone().into()).unwrap());
        for player in Player::BOTH {
            prop_assert_eq!(slow.winning_cuts(&graph, player), engine().winning_cuts(&graph, player));
        }
    }
}
