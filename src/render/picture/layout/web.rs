//! The frame of a part with several cycles, or with pinned joints.

use super::figure::{Figure, Stroke, UP, distance, lean};
use super::frame::{Frame, OPEN, Socket};
use super::relax::{Net, Node};
use crate::position::{GROUND, Graph, Vertex};
use crate::puzzle::Pin;
use kurbo::{Affine, Line, Point, Vec2};
use std::collections::BTreeMap;
use std::f64::consts::TAU;

/// The space between parallel edges, at their middles.
const PARALLEL: f64 = 0.44;
/// A joint this near to an edge would seem to lie on it.
const ON_EDGE: f64 = 0.08;
/// The farthest that a pin may lie from the origin, in edge lengths.
const REACH: f64 = 500.0;

/// With no `root`, each edge to the ground has a foot of its own. `loads` counts the other edges on each vertex.
pub fn frame(graph: &Graph, edges: &[u32], root: Option<Vertex>, pins: &[Pin], loads: &[usize]) -> Frame {
    let pins = to_scale(graph, pins);
    let mut net = Net::default();
    let mut nodes: BTreeMap<Vertex, usize> = BTreeMap::new();
    let mut bundles: BTreeMap<[usize; 2], Vec<u32>> = BTreeMap::new();
    for &edge in edges {
        let run = graph.runs[edge as usize];
        let mut ends = [run.from, run.to].map(|vertex| match pins.iter().find(|pin| pin.0 == vertex) {
            _ if Some(vertex) == root => *nodes.entry(vertex).or_insert_with(|| net.add(Node::Fixed(Point::ZERO))),
            _ if vertex == GROUND => net.add(Node::Foot),
            pin => *nodes.entry(vertex).or_insert_with(|| net.add(pin.map_or(Node::Free, |pin| Node::Fixed(pin.1)))),
        });
        ends.sort_unstable();
        bundles.entry(ends).or_default().push(edge);
    }
    net.links = bundles.keys().copied().collect();
    nodes.retain(|&vertex, _| Some(vertex) != root && loads[vertex as usize] > 0);

    // A spare twig on each vertex that bears something keeps room for it, outside if it can.
    let mut twigs = BTreeMap::new();
    let mut points = if pins.is_empty() {
        for &node in nodes.values() {
            let twig = net.add(Node::Free);
            net.links.push([node, twig]);
            twigs.insert(node, twig);
        }
        net.arrange()
    } else {
        let feet: Vec<f64> = pins.iter().filter(|pin| pin.0 == GROUND).map(|pin| pin.1.x).collect();
        net.arrange_around_pins(&feet)
    };
    if pins.is_empty() {
        let thickest = bundles.values().map(Vec::len).max().unwrap_or(1);
        let scale = (0.75 + 0.25 * thickest as f64).max(1.1);
        // Edge numbers read best from left to right.
        let middle = points.iter().map(|point| point.x).sum::<f64>() / points.len() as f64;
        let scale =
            Affine::scale_non_uniform(if points[0].x + points[1].x > 2.0 * middle { -scale } else { scale }, scale);
        points.iter_mut().for_each(|point| *point = scale * *point);
    }

    // Parallel edges bow out into their neighbours' way, the less so the longer they are.
    let sizes = [1.0, 1.25, 1.6, 2.0].map(|size| points.iter().map(|&point| Affine::scale(size) * point).collect());
    let points: Vec<Point> =
        sizes.into_iter().min_by_key(|points: &Vec<Point>| strokes(&bundles, points).crossings()).unwrap_or(points);
    let mut frame = Frame { figure: strokes(&bundles, &points), sockets: Vec::new() };
    for (&vertex, node) in &nodes {
        let twig = twigs.get(node).map(|&twig| points[twig] - points[*node]);
        frame.sockets.push(socket(&frame.figure.strokes, vertex, points[*node], twig));
    }
    frame
}

fn strokes(bundles: &BTreeMap<[usize; 2], Vec<u32>>, points: &[Point]) -> Figure {
    let ends: Vec<Point> = bundles.keys().flatten().map(|&node| points[node]).collect();
    let strokes = bundles.iter().flat_map(|(&[from, to], bundle)| {
        let (from, to, last) = (points[from], points[to], bundle.len() as f64 - 1.0);
        // Pins may put a joint on the straight way, and then the edges all go round it.
        let is_in_the_way =
            |&point: &Point| point != from && point != to && distance(point, Line::new(from, to)) < ON_EDGE;
        let detour = if ends.iter().any(is_in_the_way) { (from.distance(to) / 2.0).max(1.0) } else { 0.0 };
        let bowed = |widest: f64| {
            let stroke = move |(&edge, index)| Stroke::bowed(edge, from, to, PARALLEL * (widest - f64::from(index)));
            bundle.iter().zip(0..).map(stroke)
        };
        // They bow to both sides, unless that would take one down to the level of the root.
        let dips = bowed(last / 2.0).any(|stroke| stroke.curve.p1.y.min(stroke.curve.p2.y) < 0.15);
        let (aside, widest) = if from.x < to.x { (detour, last) } else { (-detour, 0.0) };
        bowed(if dips || detour > 0.0 { widest + aside } else { last / 2.0 })
    });
    Figure { strokes: strokes.collect() }
}

/// The pins, clear of the ground and in a unit that gives their edges an ordinary length.
fn to_scale(graph: &Graph, pins: &[Pin]) -> Vec<(Vertex, Point)> {
    let raised = || pins.iter().filter(|pin| pin.vertex != GROUND);
    let find = |vertex: Vertex| raised().find(|pin| pin.vertex == vertex).map(|pin| Point::new(pin.x, pin.y));
    let length = |from: Vertex, to: Vertex| match (from.min(to), find(from.max(to))?) {
        (GROUND, top) => Some(top.y),
        (other, end) => Some(find(other)?.distance(end)),
    };
    let mut lengths: Vec<f64> = graph.runs.iter().filter_map(|run| length(run.from, run.to)).collect();
    lengths.retain(|&length| length > 0.0);
    lengths.sort_by(f64::total_cmp);
    let unit = lengths.get(lengths.len() / 4).copied().unwrap_or(1.0);
    let unit = pins.iter().fold(unit, |unit, pin| unit.max(pin.x.abs().max(pin.y.abs()) / REACH));
    let lowest = raised().map(|pin| pin.y / unit).fold(1.0, f64::min);
    let lift = if lowest > 0.0 { 0.0 } else { 1.0 - lowest };
    pins.iter().map(|pin| (pin.vertex, Point::new(pin.x / unit, pin.y / unit + lift))).collect()
}

/// The angle between a vertex's edges that holds its twig, or else the widest and most upward.
fn socket(strokes: &[Stroke], vertex: Vertex, at: Point, twig: Option<Vec2>) -> Socket {
    let ends =
        strokes.iter().flat_map(|stroke| [(stroke.curve.p0, stroke.curve.p1), (stroke.curve.p3, stroke.curve.p2)]);
    let mut taken: Vec<f64> = ends.filter(|end| end.0 == at).map(|end| lean(end.1 - at)).collect();
    taken.sort_by(f64::total_cmp);
    taken.push(taken[0] + TAU);
    let merit = |gap: &&[f64]| {
        let holds_twig = twig.is_some_and(|twig| (lean(twig) - gap[0]).rem_euclid(TAU) < gap[1] - gap[0]);
        gap[1] - gap[0] + 0.5 * gap[0].midpoint(gap[1]).cos() + if holds_twig { 2.0 } else { 0.0 }
    };
    let gap = taken.windows(2).max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(&taken);
    let facing = (Affine::rotate(gap[0].midpoint(gap[1])) * UP.to_point()).to_vec2();
    Socket { vertex, at, facing, room: (gap[1] - gap[0] - 0.35).clamp(0.9, OPEN) }
}
