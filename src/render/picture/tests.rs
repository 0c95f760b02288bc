//! Tests that a picture shows the right graph, avoids crossings and respects pins, and tests its alternative text.

use super::*;
use crate::position::{GROUND, Vertex};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Builds an all-green graph from runs given as `(from, to, length)`.
fn green_graph(ends: impl IntoIterator<Item = (Vertex, Vertex, u64)>) -> Graph {
    let runs: Vec<Run> =
        ends.into_iter().map(|(from, to, length)| Run { from, to, colour: Colour::Green, length }).collect();
    Graph { vertices: runs.iter().map(|run| run.from.max(run.to)).max().unwrap_or(0) + 1, runs }
}

fn laid_out(graph: &Graph, pins: &[Pin]) -> Figure {
    in_pixels(layout::lay_out(graph, pins))
}

/// Generates cactus graphs: stalks and cycles, each standing on some earlier vertex.
fn cactus() -> impl Strategy<Value = Graph> {
    prop::collection::vec((any::<u32>(), 0..6u32), 1..14).prop_map(|parts| {
        let (mut ends, mut last) = (Vec::new(), 0);
        // `choice` picks one of the last seven vertices as the root. `cycle` is the length of a cycle, or 0 for one
        // edge.
        for (choice, cycle) in parts {
            let root = last - choice % (last + 1).min(7);
            let mut at = root;
            for _ in 0..cycle.saturating_sub(1).max(u32::from(cycle == 0)) {
                last += 1;
                ends.push((std::mem::replace(&mut at, last), last, 1));
            }
            ends.extend((cycle > 0).then_some((at, root, 1)));
        }
        green_graph(ends)
    })
}

/// Generates connected graphs on seven vertices: a random tree with up to six more edges.
fn any_graph() -> impl Strategy<Value = Graph> {
    (prop::collection::vec(any::<u32>(), 6), prop::collection::vec((0..7u32, 0..7u32), 0..7)).prop_map(
        |(parents, more)| {
            let tree = parents.into_iter().zip(1..).map(|(parent, vertex)| (parent % vertex, vertex));
            green_graph(tree.chain(more).map(|(from, to)| (from, to, 1)))
        },
    )
}

/// Asserts that every edge is drawn above the ground, and that edges meet exactly where the graph says they do.
fn assert_faithful(graph: &Graph, figure: &Figure) {
    assert!(figure.edges.iter().map(|placed| placed.edge).eq(0..graph.runs.len() as u32));
    assert!(figure.points().all(|point| point.y > -1e-6));
    let ends: Vec<_> = figure.edges.iter().flat_map(|placed| [placed.curve.p0, placed.curve.p3]).collect();
    let edges_at = |at: kurbo::Point| {
        let here = |end: kurbo::Point| if at.y < 1e-6 { end.y < 1e-6 } else { end.distance(at) < 8.0 };
        (0..ends.len()).filter(|&end| here(ends[end])).map(|end| end / 2).collect::<Vec<_>>()
    };
    for (edge, run) in graph.runs.iter().enumerate() {
        let mut expected = [run.from, run.to].map(|vertex| {
            let all = graph.runs.iter().flat_map(|run| [run.from, run.to]).enumerate();
            all.filter(|end| end.1 == vertex).map(|end| end.0 / 2).collect::<Vec<_>>()
        });
        let mut drawn = [edges_at(ends[2 * edge]), edges_at(ends[2 * edge + 1])];
        expected.sort();
        drawn.sort();
        assert_eq!(drawn, expected, "edge {}", edge + 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn trees_and_stacks_of_cycles_never_cross(graph in cactus()) {
        let figure = laid_out(&graph, &[]);
        assert_faithful(&graph, &figure);
        prop_assert_eq!(figure.crossings(), 0);
        let size = figure.bounds().size().max_side() / EDGE_LENGTH;
        prop_assert!(size < 2.0 * graph.runs.len() as f64, "{size}");
    }

    #[test]
    fn any_graph_is_drawn_as_it_is_with_its_numbers_apart(graph in any_graph()) {
        let mut figure = laid_out(&graph, &[]);
        assert_faithful(&graph, &figure);
        prop_assert!(figure.bounds().size().max_side() < 25.0 * EDGE_LENGTH);
        let labels = labels::place(&mut figure, &Annotations { cut: Some(1), ..Annotations::default() });
        prop_assert_eq!(labels.len(), graph.runs.len());
        for (index, label) in labels.iter().enumerate() {
            prop_assert!(labels[..index].iter().all(|other| !other.area.overlaps(label.area)));
            prop_assert!(figure.points().all(|point| !label.area.contains(point)));
        }
    }
}

#[test]
fn complete_graphs_cross_only_as_they_must() {
    for (size, least) in [(4, 0), (5, 1)] {
        let graph = green_graph((1..=size).flat_map(|a| (1..a).map(move |b| (a, b, 1))).chain([(GROUND, 1, 1)]));
        assert_eq!(laid_out(&graph, &[]).crossings(), least);
    }
}

#[test]
fn parallel_edges_do_not_bow_into_their_neighbours() {
    let ends = [(0, 1), (1, 2), (1, 3), (3, 4), (4, 1), (3, 0), (1, 3), (1, 4)];
    assert_eq!(laid_out(&green_graph(ends.map(|(from, to)| (from, to, 1))), &[]).crossings(), 0);
}

#[test]
fn parallel_edges_stay_above_their_root() {
    let ends = [(0, 1), (1, 2), (1, 3), (3, 4), (2, 5), (3, 1), (0, 1), (4, 2), (1, 3)];
    let graph = green_graph(ends.map(|(from, to)| (from, to, 1)));
    assert_faithful(&graph, &laid_out(&graph, &[]));
}

#[test]
fn crowded_joints_and_full_trees_do_not_cross() {
    let petals = green_graph([(GROUND, 1, 1)].into_iter().chain([(1, 1, 1); 30]));
    let twigs = green_graph((1..40).map(|vertex| (u32::from(vertex > 1), vertex, 1)));
    for graph in [petals, twigs, green_graph((1..64).map(|vertex| (vertex / 2, vertex, 1)))] {
        assert_eq!(laid_out(&graph, &[]).crossings(), 0);
    }
}

#[test]
fn parts_with_room_keep_their_natural_size() {
    for top in [(1, 1, 1), (1, 1, 2), (1, 1, 4), (1, 2, 1)] {
        let size = laid_out(&green_graph([(GROUND, 1, 1), top]), &[]).bounds().size() / EDGE_LENGTH;
        assert!(size.width < 2.0 && size.height < 3.0, "{top:?} takes {size}");
    }
}

#[test]
fn pins_keep_their_shape_in_any_unit() {
    let door = green_graph([(GROUND, 1, 1), (1, 2, 1), (2, GROUND, 1)]);
    for unit in [1e-6, 1.0, 1e9] {
        let pins = [(1, 0.0, 2.0), (2, 1.0, 3.0)].map(|(vertex, x, y)| Pin { vertex, x: x * unit, y: y * unit });
        let figure = laid_out(&door, &pins);
        assert_faithful(&door, &figure);
        let [left, lintel, right] = [0, 1, 2].map(|edge| figure.edges[edge].bounds());
        assert!(left.width() < 1e-6 && right.width() < 1e-6 && left.x0 < right.x0);
        assert!((left.height() / lintel.width() - 2.0).abs() + (right.height() / lintel.width() - 3.0).abs() < 1e-6);
    }
}

#[test]
fn senseless_pins_still_give_a_picture() {
    let graph = green_graph([(GROUND, 1, 1), (1, 2, 3), (2, GROUND, 1), (2, 2, 1)]);
    for places in [[(0.0, 0.0), (0.0, 0.0)], [(1e300, -1e300), (1e-300, 1.0)], [(1.0, 1.0), (1.0, 1.0)]] {
        let pins =
            [1, 2].map(|vertex| Pin { vertex, x: places[vertex as usize - 1].0, y: places[vertex as usize - 1].1 });
        let svg = Picture::new(&graph, &pins, &Annotations::default(), Language::ENGLISH).unwrap().svg().0;
        assert!(!svg.contains("NaN") && !svg.contains("inf") && svg.matches("#0b7d4b").count() == 6, "{svg}");
    }
}

#[test]
fn a_position_past_the_limit_is_refused_before_it_is_expanded() {
    let draw =
        |length| Picture::new(&green_graph([(GROUND, 1, length)]), &[], &Annotations::default(), Language::ENGLISH);
    assert!(draw(limits::PICTURE_EDGES).is_ok());
    assert_eq!(draw(limits::COUNT).err().map(|error| error.code), Some(Code::Limit));
}

#[test]
fn alternative_text_rebuilds_the_position() {
    let mut graph = green_graph([(GROUND, 1, 2), (1, GROUND, 1)]);
    graph.runs[1].colour = Colour::Blue;
    let text = |language| describe::describe(&graph, &Annotations { cut: Some(3), ..Annotations::default() }, language);
    assert_eq!(
        text(Language::ENGLISH),
        "A Hackenbush drawing with 1 blue edge and 2 green edges. Edges 1 to 2, green, form a path from the ground \
         to A. Edge 3, blue, goes from A to the ground. Edge 3 is cut."
    );
    assert!(
        text(Language::from_code("fr").unwrap())
            .starts_with("Un dessin de Hackenbush avec 1 arête bleue et 2 arêtes vertes.")
    );
}

#[test]
fn an_edge_goes_round_a_pinned_joint_in_its_way() {
    let pins = [1, 2, 3].map(|vertex| Pin { vertex, x: 0.0, y: vertex.into() });
    let figure = layout::lay_out(&green_graph([(0, 1, 1), (1, 2, 1), (2, 3, 1), (1, 3, 1)]), &pins);
    let edge_at = |edge| figure.edges.iter().find(|placed| placed.edge == edge).unwrap();
    let middle = edge_at(1).curve.p3;
    assert!(edge_at(3).points().iter().all(|point| point.distance(middle) > 0.3));
}

#[test]
fn an_unpinned_house_is_symmetric_whatever_stands_on_it() {
    let house = [(0, 1, 1), (1, 2, 1), (2, 3, 1), (3, 4, 1), (4, 0, 1), (1, 4, 1), (3, 5, 1)];
    let figure = laid_out(&green_graph(house), &[]);
    let joints: Vec<kurbo::Point> =
        figure.edges[..6].iter().flat_map(|placed| [placed.curve.p0, placed.curve.p3]).collect();
    let axis = joints.iter().map(|joint| joint.x).sum::<f64>() / joints.len() as f64;
    let has_image =
        |joint: &kurbo::Point| joints.iter().any(|other| other.distance((2.0 * axis - joint.x, joint.y).into()) < 0.01);
    assert!(joints.iter().all(has_image));
}

#[test]
fn the_pictures_of_a_solution_keep_the_edges_that_stay_where_they_were() {
    // This is a house with a tree on its roof, and a tree beside it.
    let runs =
        [(0, 1), (1, 2), (2, 3), (3, 0), (1, 3), (2, 4), (4, 5), (4, 6), (6, 7), (0, 8), (8, 9), (8, 10), (8, 11)];
    let graph = green_graph(runs.map(|(from, to)| (from, to, 1)));
    let (original, mut kept) = (OriginalLayout::of(&graph, &[]).unwrap(), 0);
    for step in crate::engine::Engine::new(&Default::default()).trace(&graph).unwrap().steps {
        for figure in &step.figures {
            let crate::engine::trace::StepFigure::Picture(view) = figure else { continue };
            let laid =
                in_order(layout::lay_out_like(&original.0, &expand_runs(&view.graph), &edge_origins(view)).unwrap());
            assert_eq!(laid.crossings(), 0);
            for (placed, origin) in laid.edges.iter().zip(edge_origins(view)) {
                if let RunOrigin::Kept(edge) = origin {
                    assert_eq!(placed.curve, original.0.edges[edge as usize - 1].curve);
                    kept += 1;
                }
            }
        }
    }
    assert!(kept > 40);
}
