//! Tests that [`DrawingKey`]s are equal exactly for isomorphic drawings, partly by trying every renaming of the
//! vertices.

use super::play::single_edges;
use super::positions::graph;
use super::{read, seeded};
use crate::game::Colour::{Blue, Green, Red};
use crate::position::{DrawingKey, Graph, Run};
use proptest::prelude::*;

/// Whether the drawings written as `a` and `b` have equal keys.
fn is_same(a: &str, b: &str) -> bool {
    DrawingKey::of(&read(a).graph) == DrawingKey::of(&read(b).graph)
}

/// The lexicographically least list of `(colour, end, end)` over all renamings of the vertices above the ground.
fn naive_canonical_form(graph: &Graph) -> Vec<(u8, u32, u32)> {
    let edges = single_edges(graph);
    let mut renamings = vec![vec![0]];
    for vertex in 1..=edges.iter().flat_map(|edge| edge.2).max().unwrap_or(0) {
        let insert = |names: &Vec<u32>, at: usize| [&names[..at], &[vertex], &names[at..]].concat();
        renamings = renamings.iter().flat_map(|names| (1..=names.len()).map(|at| insert(names, at))).collect();
    }
    let renamed = |names: &Vec<u32>| {
        let ends = edges.iter().map(|&(_, colour, ends)| (colour as u8, ends.map(|end| names[end as usize])));
        let mut list: Vec<_> = ends.map(|(colour, [a, b])| (colour, a.min(b), a.max(b))).collect();
        list.sort_unstable();
        list
    };
    renamings.iter().map(renamed).min().unwrap()
}

#[test]
fn drawings_that_differ_far_from_both_ends_are_different() {
    assert!(!is_same("[br]26 b2 r [br]30", "[br]30 b2 r [br]26"));
    assert!(!is_same("loop([br]60 b2 r [br]90 g)", "loop([br]90 b2 r [br]60 g)"));
    assert!(is_same("loop([br]60 g)", "loop(g [rb]60)"));
}

#[test]
fn drawings_that_colour_refinement_cannot_tell_apart_are_different() {
    let spokes = "b @1; ground b @2; ground b @3; ground b @4; ground b @5; ground b @6";
    let hexagon = format!("{spokes}; @1 r @2 r @3 r @4 r @5 r @6 r @1");
    assert!(!is_same(&hexagon, &format!("{spokes}; @1 r @2 r @3 r @1; @4 r @5 r @6 r @4")));
    assert!(is_same(&hexagon, &format!("{spokes}; @1 r @4 r @2 r @6 r @3 r @5 r @1")));
}

#[test]
fn many_equal_branches_are_matched_without_giving_up() {
    assert!(is_same("g [(b, r)]1 [loop(b r g r b)]20000", "g [loop(b r g r b)]20000 (r, b)"));
    assert!(is_same(&format!("g ({}r)", "b, ".repeat(20_000)), &format!("g (r{})", ", b".repeat(20_000))));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn keys_are_equal_exactly_for_isomorphic_drawings(
        graphs in proptest::collection::vec(prop_oneof![graph(&[Green], 4, 2), graph(&[Blue, Red], 4, 1)], 30),
    ) {
        let small = graphs.iter().filter(|graph| graph.edge_count() <= 5);
        let keyed: Vec<_> = small.map(|graph| (DrawingKey::of(graph), naive_canonical_form(graph))).collect();
        for (a, b) in keyed.iter().flat_map(|a| keyed.iter().map(move |b| (a, b))) {
            prop_assert_eq!(a.0 == b.0, a.1 == b.1);
            prop_assert_eq!(a.0.clone().without_labels() == b.0.clone().without_labels(), a.1 == b.1);
        }
    }

    #[test]
    fn drawing_in_reverse_order_changes_nothing(graph in graph(&[Green], 60, 1)) {
        let renamed = |vertex: u32| (graph.vertices - vertex) % graph.vertices;
        let runs = graph.runs.iter().rev().map(|run| Run { from: renamed(run.to), to: renamed(run.from), ..*run });
        let reversed = Graph { vertices: graph.vertices, runs: runs.collect() };
        prop_assert_eq!(DrawingKey::of(&reversed), DrawingKey::of(&graph));
    }
}
