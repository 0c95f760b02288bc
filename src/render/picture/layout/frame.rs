//! The shape of one part of a drawing, before anything is set on it.

use super::figure::{Figure, Stroke, UP, unit};
use crate::position::Vertex;
use kurbo::{Affine, CubicBez, Point, Vec2};
use std::f64::consts::{PI, TAU};

/// A part that stands at the origin, or on the line through it, and grows upward.
#[derive(Clone, Default)]
pub struct Frame {
    pub figure: Figure,
    pub sockets: Vec<Socket>,
}

/// A vertex on which other parts may stand.
#[derive(Clone, Copy)]
pub struct Socket {
    pub vertex: Vertex,
    pub at: Point,
    /// The middle of the free angle.
    pub facing: Vec2,
    /// The free angle.
    pub room: f64,
}

/// A path, as each edge with the vertex that it leads to.
pub type Walk = Vec<(u32, Vertex)>;

pub struct Cycle {
    pub walk: Walk,
    /// How many of its edges come before the highest point.
    pub rising: f64,
}

pub enum Shape {
    Stalk(Walk),
    Petal(u32),
    /// A cycle with a joint to itself.
    Ring(Cycle),
    /// A cycle that narrows toward a joint that it shares.
    Drop(Cycle),
    /// A cycle through the ground.
    Arch(Cycle),
    Web(Frame),
}

/// The free angle at the top of a stalk.
pub const OPEN: f64 = 1.75 * PI;

/// The free angle on a cycle: a half turn, less a clear gap on each side.
const BESIDE_CURVE: f64 = 0.84 * PI;

impl Shape {
    /// A `stretch` above 1 makes the part longer and, seen from its root, narrower.
    pub fn frame(&self, stretch: f64) -> Frame {
        let frame = match self {
            Self::Stalk(walk) => return stalk(walk, walk.len() as f64 + stretch - 1.0),
            Self::Petal(edge) => {
                let curve = CubicBez::new((0.0, 0.0), (-0.85, 1.3), (0.85, 1.3), (0.0, 0.0));
                Frame { figure: Figure { strokes: vec![Stroke { edge: *edge, curve }] }, sockets: Vec::new() }
            }
            Self::Ring(cycle) | Self::Drop(cycle) if cycle.walk.len() == 2 => lens(&cycle.walk),
            Self::Ring(cycle) => along(cycle, |t| Point::new(-(TAU * t).sin(), 1.0 - (TAU * t).cos()), TAU),
            Self::Drop(cycle) => {
                along(cycle, |t| Point::new(-0.9 * (TAU * t).sin() * (PI * t).sin(), 1.0 - (TAU * t).cos()), 5.3)
            }
            Self::Arch(cycle) => along(cycle, |t| Point::new(-(PI * t).cos(), 1.45 * (PI * t).sin()), 4.0),
            Self::Web(frame) => frame.clone(),
        };
        frame.moved(Affine::scale_non_uniform(stretch.powf(0.3), stretch))
    }
}

impl Frame {
    pub fn moved(&self, by: Affine) -> Self {
        let socket = |socket: &Socket| {
            let at = by * socket.at;
            Socket { at, facing: -unit(by * (socket.at + socket.facing.turn_90()) - at).turn_90(), ..*socket }
        };
        Self { figure: self.figure.moved(by), sockets: self.sockets.iter().map(socket).collect() }
    }
}

fn stalk(walk: &Walk, height: f64) -> Frame {
    let joint = |index: usize| Point::new(0.0, height * index as f64 / walk.len() as f64);
    let strokes = walk.iter().enumerate().map(|(i, &(edge, _))| Stroke::bowed(edge, joint(i), joint(i + 1), 0.0));
    let top = Socket { vertex: walk[walk.len() - 1].1, at: joint(walk.len()), facing: UP, room: OPEN };
    Frame { figure: Figure { strokes: strokes.collect() }, sockets: vec![top] }
}

fn lens(walk: &Walk) -> Frame {
    let (at, bulge) = (Point::new(0.0, 1.15), 0.33);
    let strokes = [(walk[0].0, bulge), (walk[1].0, -bulge)].map(|(edge, by)| Stroke::bowed(edge, Point::ZERO, at, by));
    let top = Socket { vertex: walk[0].1, at, facing: UP, room: PI };
    Frame { figure: Figure { strokes: strokes.into() }, sockets: vec![top] }
}

/// Spaces edges evenly on each side of a clockwise convex curve of about this `length`, from `t` = 0 to 1.
fn along(Cycle { walk, rising }: &Cycle, curve: impl Fn(f64) -> Point, length: f64) -> Frame {
    let falling = walk.len() as f64 - rising;
    let (samples, size) = (200 * walk.len(), (2.0 * rising.max(falling) + 0.8) / length);
    let point = |sample: usize| Affine::scale(size) * curve(sample.min(samples) as f64 / samples as f64);
    let mut lengths = vec![0.0];
    for sample in 0..samples {
        lengths.push(lengths[sample] + point(sample).distance(point(sample + 1)));
    }
    let reach = |index: usize| {
        let halves = (index as f64 / rising).min(1.0) + ((index as f64 - rising) / falling).max(0.0);
        halves * lengths[samples] / 2.0
    };
    let joint = |index: usize| {
        let sample = lengths.partition_point(|&length| length < reach(index) - 1e-9);
        (point(sample), unit(point(sample + 1) - point(sample.saturating_sub(1))))
    };
    let mut frame = Frame::default();
    for (index, &(edge, vertex)) in walk.iter().enumerate() {
        let ((from, leaving), (at, arriving)) = (joint(index), joint(index + 1));
        // The handles of a circular arc that turns as far.
        let turn = leaving.dot(arriving).clamp(-1.0, 1.0).acos();
        let handle = from.distance(at) / (3.0 * (turn / 4.0).cos().powi(2));
        let curve = CubicBez::new(from, from + leaving * handle, at - arriving * handle, at);
        frame.figure.strokes.push(Stroke { edge, curve });
        frame.sockets.push(Socket { vertex, at, facing: arriving.turn_90(), room: BESIDE_CURVE });
    }
    // The last vertex is the root.
    frame.sockets.pop();
    frame
}
