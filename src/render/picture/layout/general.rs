//! Lays out a general part: one that has several cycles or pinned joints, and so has no fixed shape.
//!
//! A *pin* is a point at which the author fixed a joint. A *bundle* is all the parallel edges between two nodes.

use super::figure::{Figure, PlacedEdge, UP, distance_to_segment, tilt};
use super::force_directed::{LayoutGraph, LayoutNode};
use super::shape::{Attachment, PartGeometry, STALK_TOP_ANGLE};
use super::symmetry::symmetrise;
use crate::position::{GROUND, Graph, Vertex};
use crate::puzzle::Pin;
use kurbo::{Affine, Line, Point, Vec2};
use std::collections::BTreeMap;
use std::f64::consts::TAU;

/// The gap between the middles of parallel edges.
const PARALLEL_GAP: f64 = 0.44;
/// A joint that is nearer than this to an edge would seem to lie on it.
const ON_EDGE_DISTANCE: f64 = 0.08;
/// The farthest that a pin may lie from the origin, in edge lengths.
const MAX_PIN_DISTANCE: f64 = 500.0;

/// Lays out the part that consists of `edges`, with `root` at the origin. If `root` is `None`, each edge to the ground
/// meets it at a point of its own. `loads` counts the edges that stand on each vertex.
pub fn geometry(graph: &Graph, edges: &[u32], root: Option<Vertex>, pins: &[Pin], loads: &[usize]) -> PartGeometry {
    let pins = normalise_pins(graph, pins);
    let mut layout_graph = LayoutGraph::default();
    let mut nodes: BTreeMap<Vertex, usize> = BTreeMap::new();
    let mut bundles: BTreeMap<[usize; 2], Vec<u32>> = BTreeMap::new();
    for &edge in edges {
        let run = graph.runs[edge as usize];
        let mut ends = [run.from, run.to].map(|vertex| {
            let node = if Some(vertex) == root {
                LayoutNode::Fixed(Point::ZERO)
            } else if vertex == GROUND {
                // Feet are not recorded in `nodes`, so each edge to the ground gets its own.
                return layout_graph.add(LayoutNode::Foot);
            } else {
                pins.iter()
                    .find(|&&(pinned, _)| pinned == vertex)
                    .map_or(LayoutNode::Free, |&(_, at)| LayoutNode::Fixed(at))
            };
            *nodes.entry(vertex).or_insert_with(|| layout_graph.add(node))
        });
        ends.sort_unstable();
        bundles.entry(ends).or_default().push(edge);
    }
    layout_graph.links = bundles.keys().copied().collect();
    // From here on, only the vertices that carry other parts matter.
    nodes.retain(|&vertex, _| Some(vertex) != root && loads[vertex as usize] > 0);

    // Each vertex that carries other parts gets a placeholder edge, which reserves room for them.
    let mut placeholders = BTreeMap::new();
    let mut points = if pins.is_empty() {
        let own_nodes = layout_graph.links.iter().flatten().max().map_or(0, |last| last + 1);
        for &node in nodes.values() {
            let placeholder = layout_graph.add(LayoutNode::Free);
            layout_graph.links.push([node, placeholder]);
            placeholders.insert(node, placeholder);
        }
        let mut points = layout_graph.arrange();
        symmetrise(&layout_graph, &mut points, own_nodes);
        points
    } else {
        let feet: Vec<f64> = pins.iter().filter(|&&(vertex, _)| vertex == GROUND).map(|(_, at)| at.x).collect();
        layout_graph.arrange_around_pins(&feet)
    };
    if pins.is_empty() {
        scale_and_mirror(&mut points, bundles.values().map(Vec::len).max().unwrap_or(1));
    }

    // Parallel edges bow outward and may cross their neighbours. Pick the scale with the fewest crossings.
    let sizes = [1.0, 1.25, 1.6, 2.0].map(|size| points.iter().map(|&point| Affine::scale(size) * point).collect());
    let points: Vec<Point> = sizes
        .into_iter()
        .min_by_key(|points: &Vec<Point>| draw_bundles(&bundles, points).crossings())
        .unwrap_or(points);
    let mut geometry = PartGeometry { figure: draw_bundles(&bundles, &points), attachments: Vec::new() };
    for (&vertex, node) in &nodes {
        let placeholder = placeholders.get(node).map(|&placeholder| points[placeholder] - points[*node]);
        geometry.attachments.push(choose_attachment(&geometry.figure.edges, vertex, points[*node], placeholder));
    }
    geometry
}

/// Enlarges a layout to make room for its largest bundle. Edge numbers read best from left to right, so this also
/// mirrors the layout if its first edge, which joins nodes 0 and 1, lies right of the middle.
fn scale_and_mirror(points: &mut [Point], largest_bundle: usize) {
    let scale = (0.75 + 0.25 * largest_bundle as f64).max(1.1);
    let middle = points.iter().map(|point| point.x).sum::<f64>() / points.len() as f64;
    let starts_on_right = points[0].x + points[1].x > 2.0 * middle;
    let transform = Affine::scale_non_uniform(if starts_on_right { -scale } else { scale }, scale);
    points.iter_mut().for_each(|point| *point = transform * *point);
}

/// Makes a curve for every edge, given the position of each node. Parallel edges bow apart.
fn draw_bundles(bundles: &BTreeMap<[usize; 2], Vec<u32>>, points: &[Point]) -> Figure {
    let ends: Vec<Point> = bundles.keys().flatten().map(|&node| points[node]).collect();
    let edges = bundles.iter().flat_map(|(&[from, to], bundle)| {
        let (from, to, last) = (points[from], points[to], bundle.len() as f64 - 1.0);
        // Pins may put a joint on the straight line between the ends. The whole bundle then goes round it.
        let is_in_the_way = |&point: &Point| {
            point != from && point != to && distance_to_segment(point, Line::new(from, to)) < ON_EDGE_DISTANCE
        };
        let detour = if ends.iter().any(is_in_the_way) { (from.distance(to) / 2.0).max(1.0) } else { 0.0 };
        // Draws the bundle with its first edge `widest` gaps to the left of the straight line, and each later edge one
        // gap further to the right.
        let bowed = |widest: f64| {
            let placed =
                move |(&edge, index)| PlacedEdge::bowed(edge, from, to, PARALLEL_GAP * (widest - f64::from(index)));
            bundle.iter().zip(0..).map(placed)
        };
        // The edges bow to both sides, unless that would take one of them down to the level of the root.
        let dips = bowed(last / 2.0).any(|placed| placed.curve.p1.y.min(placed.curve.p2.y) < 0.15);
        // If the whole bundle must bow to one side, it bows upward.
        let (aside, widest) = if from.x < to.x { (detour, last) } else { (-detour, 0.0) };
        bowed(if dips || detour > 0.0 { widest + aside } else { last / 2.0 })
    });
    Figure { edges: edges.collect() }
}

/// Rescales the pins so that the shorter edges between them are about one unit long, and lifts them above the ground if
/// necessary.
fn normalise_pins(graph: &Graph, pins: &[Pin]) -> Vec<(Vertex, Point)> {
    let raised = || pins.iter().filter(|pin| pin.vertex != GROUND);
    let find = |vertex: Vertex| raised().find(|pin| pin.vertex == vertex).map(|pin| Point::new(pin.x, pin.y));
    // The length of an edge between two pins, or from a pin straight down to the ground. Otherwise `None`.
    let length = |from: Vertex, to: Vertex| match (from.min(to), find(from.max(to))?) {
        (GROUND, top) => Some(top.y),
        (other, end) => Some(find(other)?.distance(end)),
    };
    let mut lengths: Vec<f64> = graph.runs.iter().filter_map(|run| length(run.from, run.to)).collect();
    lengths.retain(|&length| length > 0.0);
    lengths.sort_by(f64::total_cmp);
    // The lower quartile is used, so that one very short edge does not make the picture huge.
    let unit = lengths.get(lengths.len() / 4).copied().unwrap_or(1.0);
    let unit = pins.iter().fold(unit, |unit, pin| unit.max(pin.x.abs().max(pin.y.abs()) / MAX_PIN_DISTANCE));
    let lowest = raised().map(|pin| pin.y / unit).fold(1.0, f64::min);
    let lift = if lowest > 0.0 { 0.0 } else { 1.0 - lowest };
    pins.iter().map(|pin| (pin.vertex, Point::new(pin.x / unit, pin.y / unit + lift))).collect()
}

/// Chooses the sector between a vertex's edges in which other parts will stand. It prefers the sector that contains the
/// direction of the placeholder edge, and sectors that are wide and point upward.
fn choose_attachment(edges: &[PlacedEdge], vertex: Vertex, at: Point, placeholder: Option<Vec2>) -> Attachment {
    let ends = edges.iter().flat_map(|placed| [(placed.curve.p0, placed.curve.p1), (placed.curve.p3, placed.curve.p2)]);
    let mut edge_angles: Vec<f64> = ends.filter(|end| end.0 == at).map(|end| tilt(end.1 - at)).collect();
    edge_angles.sort_by(f64::total_cmp);
    // Repeating the first angle a full turn later closes the last sector.
    edge_angles.push(edge_angles[0] + TAU);
    let score = |gap: &&[f64]| {
        let holds_placeholder =
            placeholder.is_some_and(|placeholder| (tilt(placeholder) - gap[0]).rem_euclid(TAU) < gap[1] - gap[0]);
        gap[1] - gap[0] + 0.5 * gap[0].midpoint(gap[1]).cos() + if holds_placeholder { 2.0 } else { 0.0 }
    };
    let gap = edge_angles.windows(2).max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(&edge_angles);
    let facing = (Affine::rotate(gap[0].midpoint(gap[1])) * UP.to_point()).to_vec2();
    // The free angle keeps a margin from the edges on each side, but is never too narrow to hold a part.
    Attachment { vertex, at, facing, free_angle: (gap[1] - gap[0] - 0.35).clamp(0.9, STALK_TOP_ANGLE) }
}
