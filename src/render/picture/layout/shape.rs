//! The shapes that a part of a drawing can have, and the geometry of each before other parts are placed on it.

use super::figure::{Figure, PlacedEdge, UP, direction};
use crate::position::Vertex;
use kurbo::{Affine, CubicBez, Point, Vec2};
use std::f64::consts::{PI, TAU};

/// The laid-out edges of one part. The part stands on the origin, or on the line y = 0, and extends upward.
#[derive(Clone, Default)]
pub struct PartGeometry {
    pub figure: Figure,
    pub attachments: Vec<Attachment>,
}

/// A vertex of a part on which other parts may stand, and the sector that is free for them.
#[derive(Clone, Copy)]
pub struct Attachment {
    pub vertex: Vertex,
    pub at: Point,
    /// The unit vector along the middle of the free sector.
    pub facing: Vec2,
    /// The angle of the free sector, in radians.
    pub free_angle: f64,
}

/// A path, as the index of each edge with the vertex that it leads to.
pub type EdgePath = Vec<(u32, Vertex)>;

/// A path that starts and ends at a part's root.
pub struct CyclePath {
    pub path: EdgePath,
    /// How many edges come before the highest point. It ends in .5 if that point is the middle of an edge.
    pub rising_edges: f64,
}

/// How a part is drawn.
pub enum PartShape {
    /// A path, drawn as a straight line.
    Stalk(EdgePath),
    /// The index of an edge that joins a vertex to itself.
    Loop(u32),
    /// A cycle that stands alone on top of a stalk.
    Circle(CyclePath),
    /// Any other cycle on a single vertex. It narrows towards its root, to leave room for other edges there.
    Teardrop(CyclePath),
    /// A cycle through the ground, which it meets at two points.
    Arch(CyclePath),
    /// A part with several cycles or with pinned joints, which is already laid out.
    General(PartGeometry),
}

/// The free angle at the top of a stalk.
pub const STALK_TOP_ANGLE: f64 = 1.75 * PI;

/// The free angle on a cycle: a half turn, less a clear gap on each side.
const CYCLE_SIDE_ANGLE: f64 = 0.84 * PI;

impl PartShape {
    /// Lays out the part. A `stretch` above 1 makes it longer and, as seen from its root, narrower.
    pub fn geometry(&self, stretch: f64) -> PartGeometry {
        // The last argument of `cycle_along_curve` is the rough length of the curve before it.
        let geometry = match self {
            Self::Stalk(path) => return stalk(path, path.len() as f64 + stretch - 1.0),
            Self::Loop(edge) => {
                let curve = CubicBez::new((0.0, 0.0), (-0.85, 1.3), (0.85, 1.3), (0.0, 0.0));
                PartGeometry {
                    figure: Figure { edges: vec![PlacedEdge { edge: *edge, curve }] },
                    attachments: Vec::new(),
                }
            }
            Self::Circle(cycle) | Self::Teardrop(cycle) if cycle.path.len() == 2 => two_edge_cycle(&cycle.path),
            Self::Circle(cycle) => {
                cycle_along_curve(cycle, |t| Point::new(-(TAU * t).sin(), 1.0 - (TAU * t).cos()), TAU)
            }
            Self::Teardrop(cycle) => cycle_along_curve(
                cycle,
                |t| Point::new(-0.9 * (TAU * t).sin() * (PI * t).sin(), 1.0 - (TAU * t).cos()),
                5.3,
            ),
            Self::Arch(cycle) => cycle_along_curve(cycle, |t| Point::new(-(PI * t).cos(), 1.45 * (PI * t).sin()), 4.0),
            Self::General(geometry) => geometry.clone(),
        };
        // The width grows much more slowly than the height.
        geometry.transformed(Affine::scale_non_uniform(stretch.powf(0.3), stretch))
    }
}

impl PartGeometry {
    pub fn transformed(&self, by: Affine) -> Self {
        let attachment = |attachment: &Attachment| {
            let at = by * attachment.at;
            Attachment {
                at,
                // An uneven scaling does not keep right angles, so transform the tangent and take its normal again.
                facing: -direction(by * (attachment.at + attachment.facing.turn_90()) - at).turn_90(),
                ..*attachment
            }
        };
        Self { figure: self.figure.transformed(by), attachments: self.attachments.iter().map(attachment).collect() }
    }
}

/// Lays out a path as a vertical line of this `height`.
fn stalk(path: &EdgePath, height: f64) -> PartGeometry {
    let joint = |index: usize| Point::new(0.0, height * index as f64 / path.len() as f64);
    let edges = path.iter().enumerate().map(|(i, &(edge, _))| PlacedEdge::bowed(edge, joint(i), joint(i + 1), 0.0));
    let top =
        Attachment { vertex: path[path.len() - 1].1, at: joint(path.len()), facing: UP, free_angle: STALK_TOP_ANGLE };
    PartGeometry { figure: Figure { edges: edges.collect() }, attachments: vec![top] }
}

/// Lays out a cycle of two edges as two arcs that bow in opposite directions.
fn two_edge_cycle(path: &EdgePath) -> PartGeometry {
    let (at, bulge) = (Point::new(0.0, 1.15), 0.33);
    let edges =
        [(path[0].0, bulge), (path[1].0, -bulge)].map(|(edge, by)| PlacedEdge::bowed(edge, Point::ZERO, at, by));
    let top = Attachment { vertex: path[0].1, at, facing: UP, free_angle: PI };
    PartGeometry { figure: Figure { edges: edges.into() }, attachments: vec![top] }
}

/// Lays out a cycle along `curve`, with the edges evenly spaced on each side of the highest point. The curve is convex,
/// runs clockwise as its parameter goes from 0 to 1, and has roughly this `length`.
fn cycle_along_curve(
    CyclePath { path, rising_edges }: &CyclePath,
    curve: impl Fn(f64) -> Point,
    length: f64,
) -> PartGeometry {
    let falling_edges = path.len() as f64 - rising_edges;
    // The curve is scaled so that the edges on its more crowded side are a little over one unit long.
    let (samples, size) = (200 * path.len(), (2.0 * rising_edges.max(falling_edges) + 0.8) / length);
    let point = |sample: usize| Affine::scale(size) * curve(sample.min(samples) as f64 / samples as f64);
    // The arc length from the root to each sample.
    let mut lengths = vec![0.0];
    for sample in 0..samples {
        lengths.push(lengths[sample] + point(sample).distance(point(sample + 1)));
    }
    // Returns the arc length from the root to a joint.
    let arc_length_to = |index: usize| {
        let halves = (index as f64 / rising_edges).min(1.0) + ((index as f64 - rising_edges) / falling_edges).max(0.0);
        halves * lengths[samples] / 2.0
    };
    // Returns the position of a joint and the direction of the curve there.
    let joint = |index: usize| {
        let sample = lengths.partition_point(|&length| length < arc_length_to(index) - 1e-9);
        (point(sample), direction(point(sample + 1) - point(sample.saturating_sub(1))))
    };
    let mut geometry = PartGeometry::default();
    for (index, &(edge, vertex)) in path.iter().enumerate() {
        let ((from, leaving), (at, arriving)) = (joint(index), joint(index + 1));
        // The Bézier control points approximate a circular arc that turns through the same angle.
        let turn = leaving.dot(arriving).clamp(-1.0, 1.0).acos();
        let handle = from.distance(at) / (3.0 * (turn / 4.0).cos().powi(2));
        let curve = CubicBez::new(from, from + leaving * handle, at - arriving * handle, at);
        geometry.figure.edges.push(PlacedEdge { edge, curve });
        geometry.attachments.push(Attachment { vertex, at, facing: arriving.turn_90(), free_angle: CYCLE_SIDE_ANGLE });
    }
    // The last vertex is the root, which belongs to the part below.
    geometry.attachments.pop();
    geometry
}
