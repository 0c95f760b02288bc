//! Decides where each edge of a position is drawn.
//!
//! The graph is split into a tree of parts: stalks, loops, cycles, and general parts for everything else. The parts
//! that stand on one vertex are spread out at different angles, and together with everything above them they form that
//! vertex's *fan*. Working from the top down, each part is enlarged until the fans on its vertices are clear of one
//! another. Edges therefore cross only in or around a general part.

mod figure;
mod force_directed;
mod general;
mod kept_shape;
mod parts;
mod shape;
mod symmetry;

pub use figure::{Figure, PlacedEdge, direction, distance_to_segment};
pub use kept_shape::{lay_out_like, vertex_points};

use crate::position::{GROUND, Graph};
use crate::puzzle::Pin;
use figure::{UP, tilt};
use kurbo::{Affine, Point};
use parts::LayoutPart;
use shape::{Attachment, PartShape, STALK_TOP_ANGLE};
use std::f64::consts::PI;

/// The horizontal gap between the parts that stand on the ground, in edge lengths.
const SPACING: f64 = 1.0;
/// Roughly the smallest angle at which two edges may meet, in radians.
const MIN_EDGE_ANGLE: f64 = 0.22;
/// The factor by which a crowded part is enlarged at each try.
const GROWTH_FACTOR: f64 = 1.13;
/// How many sizes are tried for a crowded part.
const MAX_TRIES: i32 = 48;
/// How many sizes are tried for a general part. It gets fewer because one of its joints may lack room at any size, and
/// because a pinned part should keep its size.
const MAX_GENERAL_TRIES: i32 = 7;

/// Lays out a graph whose runs are single edges, with the ground at y = 0.
pub fn lay_out(graph: &Graph, pins: &[Pin]) -> Figure {
    arrange(graph, pins, None)
}

/// Lays out a graph as a fan that takes up at most `free_angle`, with the ground as a single vertex at the origin.
fn lay_out_fan(graph: &Graph, free_angle: f64) -> Figure {
    arrange(graph, &[], Some(free_angle))
}

fn arrange(graph: &Graph, pins: &[Pin], fan_angle: Option<f64>) -> Figure {
    let parts = parts::split(graph, pins, fan_angle.is_some());
    let mut parts_on = vec![Vec::new(); graph.vertices as usize];
    parts.iter().for_each(|part| parts_on[part.root as usize].push(part));
    parts_on.iter_mut().for_each(|parts| parts.sort_by_key(|part| part.first_edge));
    let mut fans = Fans(vec![Figure::default(); parts_on.len()]);
    // Each part comes after the parts that stand on it, so the fans above a vertex are ready before its own is built.
    for attachment in parts.iter().flat_map(|part| part.shape.geometry(1.0).attachments) {
        fans.0[attachment.vertex as usize] =
            fans.build_fan(&parts_on[attachment.vertex as usize], attachment.free_angle);
    }
    if let Some(free_angle) = fan_angle {
        return fans.build_fan(&parts_on[GROUND as usize], free_angle);
    }
    let (mut scene, mut left) = (Figure::default(), 0.0);
    for part in &parts_on[GROUND as usize] {
        let summand = fans.lay_out_part(&part.shape, 1.0, 0.0);
        let bounds = summand.bounds();
        scene.add(summand.transformed(Affine::translate((left - bounds.x0, 0.0))));
        left += bounds.width() + SPACING;
    }
    scene
}

/// The fan of each vertex: everything that stands on the vertex, laid out upright at the origin.
struct Fans(Vec<Figure>);

impl Fans {
    /// Builds a fan by spreading parts from left to right within `free_angle`, with the heaviest nearest to upright. If
    /// no try keeps the parts clear of one another, returns the last try.
    fn build_fan(&self, parts: &[&LayoutPart], free_angle: f64) -> Figure {
        if parts.is_empty() {
            return Figure::default();
        }
        let weights: Vec<f64> = parts.iter().map(|part| self.weight(&part.shape)).collect();
        let centre_of_weight =
            weights.iter().zip(0..).map(|(w, i)| w * f64::from(i)).sum::<f64>() / weights.iter().sum::<f64>();
        let (count, last) = (parts.len() as f64, parts.len() as f64 - 1.0);
        let (usual_gap, sweep) = preferred_spread(parts);
        // Each part takes an equal share of the free angle, and the outer two need half a share beyond their axes.
        let sweep = sweep.min(free_angle * last / count);
        let widest = if parts.len() == 1 { usual_gap } else { sweep / last };
        // Wider gaps are tried before any part is stretched.
        let mut gaps = [1.0, 1.2, 1.45].map(|factor| (usual_gap * factor).min(widest)).to_vec();
        gaps.dedup();
        // The angle of each part. The centre of weight is upright, unless that would push a part outside the sweep.
        let angles = |gap: f64| {
            let first = (centre_of_weight * gap).clamp((last * gap - sweep / 2.0).min(sweep / 2.0), sweep / 2.0);
            (0..parts.len()).map(move |index| first - gap * index as f64)
        };
        // Parts that stand close together start longer, so that their tips are about half a unit apart.
        let mut stretches = vec![(0.5 / gaps[0]).max(1.0); parts.len()];
        let mut laid_out: Vec<Figure> = Vec::new();
        // A narrow sector or a general part may never come clear, so such a fan gets fewer tries.
        let is_constrained =
            free_angle < 0.8 * PI || parts.iter().any(|part| matches!(part.shape, PartShape::General(_)));
        for _ in 0..if is_constrained { 2 * MAX_GENERAL_TRIES } else { 3 * MAX_TRIES } {
            for &gap in &gaps {
                let each = parts.iter().zip(&stretches).zip(angles(gap));
                laid_out =
                    each.map(|((part, &stretch), angle)| self.lay_out_part(&part.shape, stretch, angle)).collect();
                if let Some(fan) = join_if_clear(&laid_out, free_angle, MIN_EDGE_ANGLE.min(gap / 3.0)) {
                    return fan;
                }
            }
            // The parts that reach furthest from their own axes are in the way, so stretch them to narrow them.
            let tilts = laid_out.iter().zip(angles(gaps[gaps.len() - 1]));
            let tilts: Vec<f64> =
                tilts.map(|(part, angle)| part.transformed(Affine::rotate(-angle)).max_tilt()).collect();
            let max_tilt = tilts.iter().copied().fold(0.0, f64::max);
            let in_the_way = stretches.iter_mut().zip(tilts).filter(|(_, tilt)| tilt + 1e-6 >= 0.8 * max_tilt);
            in_the_way.for_each(|(stretch, _)| *stretch *= GROWTH_FACTOR);
        }
        Figure { edges: laid_out.into_iter().flat_map(|part| part.edges).collect() }
    }

    /// A measure of the number of edges in and above a part, used to balance a fan.
    fn weight(&self, shape: &PartShape) -> f64 {
        let geometry = shape.geometry(1.0);
        let above: usize =
            geometry.attachments.iter().map(|attachment| self.0[attachment.vertex as usize].edges.len()).sum();
        // Small parts all weigh about the same, so that a small fork is symmetric.
        ((geometry.figure.edges.len() + above) as f64 - 3.0).max(1.0)
    }

    /// Lays out a part with the fans on its vertices, rotated by `angle`, at the smallest size at which they fit. If
    /// they fit at no size, they overlap at a middling one.
    fn lay_out_part(&self, shape: &PartShape, stretch: f64, angle: f64) -> Figure {
        let geometry = shape.geometry(stretch);
        let axis = (Affine::rotate(angle) * UP.to_point()).to_vec2();
        let tries = if matches!(shape, PartShape::General(_)) { MAX_GENERAL_TRIES } else { MAX_TRIES };
        // Tries the part after `growth` enlargements. With `force`, a fan that does not fit is placed anyway.
        let build = |growth: i32, force: bool| {
            let geometry = geometry.transformed(Affine::rotate(angle) * Affine::scale(GROWTH_FACTOR.powi(growth)));
            let mut whole = geometry.figure;
            for attachment in &geometry.attachments {
                let fan = &self.0[attachment.vertex as usize];
                let placed =
                    |turn: f64| fan.transformed(Affine::translate(attachment.at.to_vec2()) * Affine::rotate(turn));
                // The fan must stay this far along the part's axis, so that it does not hang down to the part's root.
                let floor = (attachment.at.to_vec2().dot(axis) / 2.0).min(0.3);
                let clear = |fan: &Figure| {
                    fan.points().all(|point| point.to_vec2().dot(axis) >= floor)
                        && !whole.is_too_close(fan, attachment.at, MIN_EDGE_ANGLE)
                };
                match fan_angles(attachment).map(placed).find(clear) {
                    Some(fan) => whole.add(fan),
                    None if force => whole.add(placed(tilt(attachment.facing))),
                    None => return None,
                }
            }
            Some(whole)
        };
        (0..tries).find_map(|growth| build(growth, false)).or_else(|| build(tries / 2, true)).unwrap_or_default()
    }
}

/// The preferred angle between neighbouring parts of a fan, and the largest angle from its first part to its last. Both
/// are in radians. Stalks are thin, so they stand closer together than cycles do.
fn preferred_spread(parts: &[&LayoutPart]) -> (f64, f64) {
    let stalks = parts.iter().filter(|part| matches!(part.shape, PartShape::Stalk(_))).count();
    if stalks == parts.len() {
        (if stalks == 2 { 0.95 } else { 0.75 }, if stalks > 7 { 3.6 } else { 2.7 })
    } else if stalks == 0 {
        (1.4, STALK_TOP_ANGLE)
    } else {
        (1.15, 3.6)
    }
}

/// Joins laid-out parts into one fan. Returns `None` if they come too close or do not fit within `free_angle`.
fn join_if_clear(parts: &[Figure], free_angle: f64, min_angle: f64) -> Option<Figure> {
    let mut fan = Figure::default();
    for part in parts {
        if part.max_tilt() > free_angle / 2.0 || fan.is_too_close(part, Point::ZERO, min_angle) {
            return None;
        }
        fan.add(part.clone());
    }
    Some(fan)
}

/// The angles at which to try a fan, best first. The first leans from the outward direction towards upright.
fn fan_angles(attachment: &Attachment) -> impl Iterator<Item = f64> {
    let outward = tilt(attachment.facing);
    let upward = (outward * 0.45).clamp(-attachment.free_angle / 5.0, attachment.free_angle / 5.0);
    [-upward, 0.0, -2.0 * upward, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9].into_iter().map(move |turn| outward + turn)
}
