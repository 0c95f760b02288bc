//! Tests [`Play`] through sequences of cuts, against a model that keeps a plain list of edges.

use super::positions::graph;
use super::{read, seeded};
use crate::game::Colour::{self, Blue, Green, Red};
use crate::position::{Graph, Play};
use proptest::prelude::*;
use proptest::sample::Index;

/// Each edge with its id and its two ends.
pub fn single_edges(graph: &Graph) -> Vec<(u64, Colour, [u32; 2])> {
    let (mut edges, mut vertices) = (Vec::new(), graph.vertices);
    for (run, ids) in graph.numbered() {
        let mut from = run.from;
        for id in ids.clone() {
            let to = if id == *ids.end() { run.to } else { vertices };
            vertices += u32::from(id != *ids.end());
            edges.push((id, run.colour, [from, to]));
            from = to;
        }
    }
    edges
}

#[test]
fn ids_survive_cuts_in_very_long_runs() {
    let play = Play::new(&read("loop(g1000000000000) + b r2").graph).cut(500).unwrap().cut(900).unwrap();
    assert_eq!(play.standing().list(9), "1-499, 901-1000000000003");
    assert_eq!(play.id_of(500), Some(901));
    assert!([0, 500, 700, 1_000_000_000_004].iter().all(|&id| play.cut(id).is_none()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_cut_leaves_the_edges_that_still_reach_the_ground(
        graph in graph(&[Blue, Red, Green], 12, 4),
        cuts in any::<[Index; 12]>(),
    ) {
        let (mut play, mut edges) = (Play::new(&graph), single_edges(&graph));
        for cut in cuts {
            if edges.is_empty() {
                break;
            }
            play = play.cut(edges.remove(cut.index(edges.len())).0).unwrap();
            let mut grounded = vec![0];
            while let Some((_, _, ends)) =
                edges.iter().find(|(_, _, [a, b])| grounded.contains(a) != grounded.contains(b))
            {
                grounded.extend(ends);
            }
            edges.retain(|(_, _, ends)| grounded.contains(&ends[0]));
            prop_assert!(play.standing().edges().eq(edges.iter().map(|edge| edge.0)));
            for (number, &(id, colour, _)) in (1..).zip(&edges) {
                prop_assert_eq!((play.id_of(number), play.graph().colour_of(number)), (Some(id), Some(colour)));
            }
        }
    }
}
