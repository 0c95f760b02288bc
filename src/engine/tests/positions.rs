//! Property tests on random positions: values, outcomes, winning cuts, traces and bounds.

use super::{engine, read, seeded};
use crate::engine::Engine;
use crate::engine::naive::Naive;
use crate::game::{Colour, Outcome, Player};
use crate::position::{DrawingKey, Graph, Run};
use crate::support::BudgetLimits;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};
use Colour::{Blue, Green, Red};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Random graphs with at most `runs` runs, each at most `longest` edges long.
///
/// Each run starts on a vertex already drawn, and ends on a new vertex or closes a cycle.
pub fn graph(colours: &'static [Colour], runs: usize, longest: u64) -> impl Strategy<Value = Graph> {
    let run = (
        any::<Index>(),
        any::<Index>(),
        0..6u8,
        select(colours),
        prop_oneof![3 => Just(1), 1 => 1..=longest],
        any::<bool>(),
    );
    proptest::collection::vec(run, 0..=runs).prop_map(|runs| {
        let mut graph = Graph::default();
        for (start, end, shape, colour, length, reversed) in runs {
            let size = graph.vertices as usize;
            let from = if shape % 2 == 0 { size - 1 } else { start.index(size) } as u32;
            let to = if shape < 2 { end.index(size) as u32 } else { graph.new_vertex() };
            let (from, to) = if reversed { (to, from) } else { (from, to) };
            graph.runs.push(Run { from, to, colour, length });
        }
        graph
    })
}

/// Random green, blue-red or three-colour graphs that are small enough for the naive solver.
pub fn small_graph() -> impl Strategy<Value = Graph> {
    let any_game = prop_oneof![
        graph(&[Green], 9, 3),
        graph(&[Blue, Red], 9, 3),
        graph(&[Blue, Red, Green], 9, 2),
        graph(&[Blue, Red, Green, Green, Green], 9, 2),
    ];
    any_game.prop_filter("too large for the naive solver", |graph| graph.edge_count() <= 10)
}

/// A green cycle with a stalk on many of its vertices.
fn loaded_cycle() -> impl Strategy<Value = Graph> {
    proptest::collection::vec((1..4u64, 0..12u64), 1..40).prop_map(|arcs| {
        let (mut graph, mut from) = (Graph::default(), 0);
        for (length, load) in arcs {
            let (to, top) = (graph.new_vertex(), graph.new_vertex());
            graph.runs.push(Run { from, to, colour: Green, length });
            graph.runs.extend((load > 0).then_some(Run { from: to, to: top, colour: Green, length: load }));
            from = to;
        }
        graph.runs.push(Run { from, to: 0, colour: Green, length: 1 });
        graph
    })
}

/// The winning cuts, found by valuing what each cut leaves.
pub fn cuts_by_value(graph: &Graph, player: Player) -> Vec<u64> {
    let mut engine = engine();
    let options = engine.legal_cuts(graph).unwrap();
    let mut wins =
        |colour, value| player.may_cut(colour) && engine.arena().at_least_as_good(player, value, GameId::ZERO).unwrap();
    options.iter().filter(|cut| wins(cut.colour, cut.leaves)).map(|cut| cut.edge).collect()
}

/// The winning cuts, as the engine's shortcuts find them.
pub fn cuts(graph: &Graph, player: Player) -> Vec<u64> {
    engine().winning_cuts(graph, player).unwrap().edges().collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn values_outcomes_and_cuts_match_the_naive_solver(graph in small_graph()) {
        let mut naive = Naive::default();
        let (game, options) = naive.position(&graph);
        let (value, outcome) = engine().solve(&graph.clone().into()).unwrap();
        let computed = naive.value(&value);
        prop_assert_eq!(naive.compare(computed, game), Outcome::Previous);
        prop_assert!(naive.is_canonical(computed));
        prop_assert_eq!(outcome, naive.outcome(game));
        prop_assert_eq!(engine().outcome(&graph), Ok(outcome));
        for player in Player::BOTH {
            let wins = (1..).zip(&options).filter(|(_, (colour, after))| {
                player.may_cut(*colour) && naive.outcome(*after).wins_second(player)
            });
            prop_assert_eq!(cuts(&graph, player), wins.map(|(edge, _)| edge).collect::<Vec<u64>>());
        }
    }

    #[test]
    fn comparisons_match_the_naive_solver(a in small_graph(), b in small_graph()) {
        let mut naive = Naive::default();
        let (g, h) = (naive.position(&a).0, naive.position(&b).0);
        prop_assert_eq!(engine().compare(&a.into(), &b.into()), Ok(naive.compare(g, h)));
    }

    #[test]
    fn a_position_minus_itself_is_zero(graph in small_graph()) {
        let mut difference = graph.clone();
        difference.add(&graph, true);
        prop_assert_eq!(engine().position_value(&difference), Ok(GameId::ZERO));
        prop_assert_eq!(engine().outcome(&difference), Ok(Outcome::Previous));
    }

    #[test]
    fn every_step_of_a_trace_keeps_the_value(graph in small_graph()) {
        let trace = engine().trace(&graph).unwrap();
        prop_assert!(!trace.conclusion.truncated && trace.steps.is_empty() == graph.runs.is_empty());
        let positions = trace.steps.iter().filter(|step| !step.is_aside).filter_map(|step| step.position.as_ref());
        for text in positions.map(|position| position.notation().unwrap()) {
            prop_assert_eq!(&Some(engine().solve(&read(&text)).unwrap().0.into()), &trace.value, "{}", text);
        }
        for player in Player::BOTH {
            let winning = cuts_by_value(&graph, player);
            prop_assert!(trace.winning_cut(player).map_or(winning.is_empty(), |edge| winning.contains(&edge)));
        }
    }

    #[test]
    fn a_written_graph_reads_back_with_its_shape(graph in graph(&[Blue, Red, Green], 14, 5)) {
        let text = graph.notation().unwrap();
        let back = read(&text).graph;
        let shape = |graph: &Graph| (graph.edge_count(), DrawingKey::of(graph));
        prop_assert_eq!(shape(&back), shape(&graph), "{}", text);
    }

    #[test]
    fn larger_green_graphs_have_the_cuts_that_their_values_say(
        graph in prop_oneof![graph(&[Green], 30, 4), graph(&[Green], 6, 200), loaded_cycle()],
    ) {
        prop_assert_eq!(cuts(&graph, Player::Left), cuts_by_value(&graph, Player::Left));
    }

    #[test]
    fn larger_blue_red_graphs_have_the_cuts_that_their_values_say(graph in graph(&[Blue, Red], 13, 4)) {
        for player in Player::BOTH {
            prop_assert_eq!(cuts(&graph, player), cuts_by_value(&graph, player));
        }
    }

    #[test]
    fn a_stalk_read_at_one_go_is_worth_what_its_runs_are(
        runs in proptest::collection::vec((select(&Player::BOTH), 1..12u64), 0..30),
    ) {
        let by_runs = runs.iter().rev().try_fold(Dyadic::ZERO, |top, &(owner, length)| top.on_run(owner, length));
        prop_assert_eq!(Dyadic::of_stalk(&runs), by_runs);
    }

    #[test]
    fn a_reply_wins_and_is_numbered_as_drawn(graph in small_graph(), edge in any::<Index>()) {
        prop_assume!(graph.edge_count() > 0);
        let edge = edge.index(graph.edge_count() as usize) as u64 + 1;
        let after = graph.locate(edge).map(|(run, offset)| graph.cut(run, offset)).unwrap();
        let reply = engine().winning_reply(&graph, edge, Player::Right).unwrap();
        prop_assert_eq!(reply.is_some(), engine().outcome(&after).unwrap().wins_first(Player::Right));
        if let Some(reply) = reply {
            let renumbered = reply - u64::from(reply > edge);
            prop_assert!(reply != edge && cuts_by_value(&after, Player::Right).contains(&renumbered));
            prop_assert!(after.reachable(|_| true)[after.runs[after.locate(renumbered).unwrap().0].from as usize]);
        }
    }

    #[test]
    fn a_small_budget_gives_true_bounds_and_never_a_wrong_value(graph in small_graph(), work in 0..600u64) {
        let expression = graph.into();
        let mut unlimited = engine();
        let (value, _) = unlimited.solve(&expression).unwrap();
        let mut limited = Engine::new(&BudgetLimits::of(work));
        match limited.solve(&expression) {
            Ok((computed, _)) => prop_assert_eq!(&computed, &value),
            Err(undecided) => {
                let id = unlimited.arena().import(&value).unwrap();
                let number: Dyadic = unlimited.arena().split(id).unwrap().unwrap().0;
                let [low, high] = undecided.bounds.unwrap();
                prop_assert!(low <= number && number <= high);
            }
        }
        // An interrupted computation must not have cached a wrong result, so resuming gives the true value.
        let resumed = limited.with_extra_work(u64::MAX, |engine| engine.value(&expression)).unwrap();
        prop_assert_eq!(limited.arena().export(resumed), value);
    }
}
