//! Lays out a position that was made from another drawing, so that it keeps that drawing's shape.
//!
//! The edges that are kept stay exactly where they were. Each group of new edges stands where the part that it replaces
//! stood.

use super::figure::{Figure, PlacedEdge, tilt};
use super::{MIN_EDGE_ANGLE, lay_out, lay_out_fan};
use crate::engine::trace::RunOrigin;
use crate::position::{GROUND, Graph, Vertex};
use kurbo::{Affine, ParamCurve, Point};
use std::collections::BTreeMap;
use std::f64::consts::PI;

/// Points that are nearer than this are the same.
const SAME_POINT: f64 = 1e-6;
/// The angle between the directions that are tried for a new branch, in radians, and how many are tried on each side.
const TURNS: (f64, u32) = (0.15, 10);
/// The angles within which new branches on one vertex are spread. The wider is tried first.
const FAN_ANGLES: [f64; 2] = [1.6 * PI, 0.85 * PI];
/// The gap that a new part on the ground keeps from the others. Places to stand are tried this far apart.
const GROUND_GAP: f64 = 0.6;
/// New branches stay this high above the ground.
const LEAST_HEIGHT: f64 = 0.3;

/// `graph` has runs of single edges, and `origins` has an entry for each. The edges of `original` are in numerical
/// order. Returns `None` if the kept edges no longer meet as they did, or if a new branch has no room.
pub fn lay_out_like(original: &Figure, graph: &Graph, origins: &[RunOrigin]) -> Option<Figure> {
    let curve_of = |number: u64| Some(original.edges.get(usize::try_from(number).ok()? - 1)?.curve);
    let (mut figure, mut groups) = (Figure::default(), BTreeMap::<u64, Vec<u32>>::new());
    for (edge, &origin) in (0..).zip(origins) {
        match origin {
            RunOrigin::Kept(number) => figure.edges.push(PlacedEdge { edge, curve: curve_of(number)? }),
            RunOrigin::Replaces(number) => groups.entry(number).or_default().push(edge),
        }
    }
    let points = vertex_points(graph, &figure)?;
    let mut on_ground = Vec::new();
    for (replaced, edges) in groups {
        let mut ends = edges.iter().flat_map(|&edge| [graph.runs[edge as usize].from, graph.runs[edge as usize].to]);
        let root = ends.find(|&end| end == GROUND || points[end as usize].is_some())?;
        let part = graph.extract(&edges, root).0;
        let renumbered = |mut figure: Figure| {
            figure.edges.iter_mut().for_each(|placed| placed.edge = edges[placed.edge as usize]);
            figure
        };
        let middle = curve_of(replaced)?.eval(0.5);
        match points[root as usize] {
            Some(at) => {
                let is_alone = graph.runs.iter().filter(|run| run.from == root || run.to == root).count()
                    == 1 + edges.iter().filter(|&&edge| touches(graph, edge, root)).count();
                let facing = if is_alone { onward_point(&figure, at)? } else { middle };
                let mut fans = FAN_ANGLES.into_iter().map(|angle| renumbered(lay_out_fan(&part, angle)));
                figure.add(fans.find_map(|fan| branch(&figure, &fan, at, tilt(facing - at)))?);
            }
            None => on_ground.push((renumbered(lay_out(&part, &[])), middle.x)),
        }
    }
    on_ground.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (part, x) in on_ground {
        // The part goes to the right, if that keeps it clear, so that the parts stay in order.
        let places = (0..).map(|step| x - part.bounds().center().x + GROUND_GAP * f64::from(step));
        let is_clear = |part: &Figure| {
            let room = part.bounds().inflate(GROUND_GAP, GROUND_GAP);
            figure.edges.iter().all(|placed| !placed.bounds().overlaps(room))
        };
        figure.add(places.map(|place| part.transformed(Affine::translate((place, 0.0)))).find(is_clear)?);
    }
    Some(figure)
}

fn touches(graph: &Graph, edge: u32, vertex: Vertex) -> bool {
    [graph.runs[edge as usize].from, graph.runs[edge as usize].to].contains(&vertex)
}

/// Where each vertex of the kept edges is, found by following them up from the ground. The ground has no one point.
pub fn vertex_points(graph: &Graph, kept: &Figure) -> Option<Vec<Option<Point>>> {
    let mut points: Vec<Option<Point>> = vec![None; graph.vertices as usize];
    let mut pending: Vec<&PlacedEdge> = kept.edges.iter().collect();
    while !pending.is_empty() {
        // This is `None` if the vertex has no place yet.
        let is_at = |vertex: Vertex, end: Point| match vertex {
            GROUND => Some(end.y.abs() < SAME_POINT),
            _ => points[vertex as usize].map(|at| at.distance(end) < SAME_POINT),
        };
        let fits = |index: usize| {
            let (run, curve) = (graph.runs[pending[index].edge as usize], pending[index].curve);
            [[curve.p0, curve.p3], [curve.p3, curve.p0]].into_iter().find_map(|[from, to]| {
                let known = [is_at(run.from, from), is_at(run.to, to)];
                (known.contains(&Some(true)) && !known.contains(&Some(false)))
                    .then_some((index, [(run.from, from), (run.to, to)]))
            })
        };
        let (index, ends) = (0..pending.len()).find_map(fits)?;
        pending.remove(index);
        ends.into_iter()
            .filter(|&(vertex, _)| vertex != GROUND)
            .for_each(|(vertex, at)| points[vertex as usize] = Some(at));
    }
    Some(points)
}

/// A point straight on from the edge that ends `at`.
fn onward_point(figure: &Figure, at: Point) -> Option<Point> {
    let mut ends =
        figure.edges.iter().flat_map(|placed| [(placed.curve.p0, placed.curve.p1), (placed.curve.p3, placed.curve.p2)]);
    ends.find(|(end, _)| end.distance(at) < SAME_POINT).map(|(_, handle)| at + (at - handle))
}

/// The fan moved to `at`, and turned as near to `angle` as the rest of the figure allows.
fn branch(figure: &Figure, fan: &Figure, at: Point, angle: f64) -> Option<Figure> {
    let turns =
        (0..=TURNS.1).flat_map(|step| [-1.0, 1.0].map(|side| side * angle.signum() * TURNS.0 * f64::from(step)));
    let mut placed = turns.map(|turn| fan.transformed(Affine::translate(at.to_vec2()) * Affine::rotate(angle + turn)));
    placed.find(|fan| {
        fan.points().all(|point| point.y >= LEAST_HEIGHT.min(at.y)) && !figure.is_too_close(fan, at, MIN_EDGE_ANGLE)
    })
}
