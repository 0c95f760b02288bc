//! Tests rule sets that say only which cuts are legal, and leave the rest to the exhaustive search.

use super::positions::small_graph;
use super::{engine, read, seeded};
use crate::engine::Engine;
use crate::engine::rules::{DEFAULT, RuleSet};
use crate::game::{Colour, Player};
use crate::position::{Graph, Play};
use crate::support::BudgetLimits;
use proptest::prelude::*;

/// The normal rules, solved only by the exhaustive search.
struct NormalWithoutShortcuts;

impl RuleSet for NormalWithoutShortcuts {
    fn is_legal(&self, graph: &Graph, edge: u64, player: Player) -> bool {
        DEFAULT.is_legal(graph, edge, player)
    }
}

/// Childish Hackenbush, in which a blue or red edge may be cut only if no other edge falls.
struct Childish;

impl RuleSet for Childish {
    fn is_legal(&self, graph: &Graph, edge: u64, player: Player) -> bool {
        let drops_nothing = || Play::new(graph).cut(edge).unwrap().graph().edge_count() == graph.edge_count() - 1;
        DEFAULT.is_legal(graph, edge, player) && (graph.colour_of(edge) == Some(Colour::Green) || drops_nothing())
    }
}

#[test]
fn a_rule_set_of_one_method_gets_values_cuts_and_traces() {
    let childish = || Engine::with_rules(&Childish, &BudgetLimits::default());
    let stated = [
        ("br", "0"),
        ("bbr", "0"),
        ("b (b, rb)", "2"),
        ("loop(b2 r2)", "*"),
        ("loop(b3 r2)", "{1|0}"),
        ("loop(b6 r4)", "{4|-2}"),
        ("gg", "*2"),
    ];
    for (position, value) in stated {
        let expected = engine().solve(&read(value)).unwrap();
        assert_eq!(childish().solve(&read(position)).unwrap(), expected, "{position}");
        let trace = childish().trace(&read(position).graph).unwrap();
        assert_eq!(((trace.value, trace.outcome), trace.steps.len()), (expected, 0), "{position}");
    }
    let moves = childish().moves(&read("b (b, rb)")).unwrap();
    assert_eq!(moves.winning.map(|cuts| cuts.list(9)), ["2, 4", "none"]);
    assert_eq!(moves.options.unwrap().iter().map(|cut| cut.edge).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn the_exhaustive_search_stops_at_the_budget_and_claims_no_bounds() {
    for position in ["b1000000000000", "[loop(b r)]40"] {
        let mut engine = Engine::with_rules(&Childish, &BudgetLimits::of(100_000));
        assert!(engine.solve(&read(position)).unwrap_err().bounds.is_none());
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
