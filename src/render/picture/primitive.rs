//! Turns a laid-out figure into a list of styled shapes, which SVG, PNG and TikZ all draw. Lengths are in pixels.

use super::Annotations;
use super::labels::EdgeLabel;
use super::layout::{Figure, direction};
use crate::game::Colour;
use kurbo::{CubicBez, Line, ParamCurve, ParamCurveArclen, ParamCurveDeriv, Point, Rect, Shape, Vec2};

/// One shape to draw.
pub enum Primitive {
    /// A straight or curved line.
    Line(CubicBez, LineStyle),
    /// A vertex: a white disc with a dark rim.
    Joint(Point),
    /// An edge number, centred on the point.
    Number(Point, u32),
}

#[derive(Clone, Copy)]
pub struct LineStyle {
    pub colour: Rgb,
    pub width: f64,
    /// The length of each dash and of each gap, or `None` for a solid line. Dashes have square ends, and solid lines
    /// have round ends.
    pub dashes: Option<[f64; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const DARK: Rgb = Rgb([0x22, 0x26, 0x2b]);
pub const WHITE: Rgb = Rgb([0xff; 3]);
pub const JOINT_RADIUS: f64 = 3.3;
pub const JOINT_OUTLINE: LineStyle = solid(DARK, 1.3);

// Blue is solid, red is dashed and green is hollow, so that hue is never the only difference.
const BLUE: LineStyle = solid(Rgb([0x14, 0x4f, 0xb8]), 4.0);
const RED: LineStyle = solid(Rgb([0xd8, 0x35, 0x1e]), 3.6);
/// A wide dark line with a narrow pale line on top, which looks hollow.
const GREEN: [LineStyle; 2] = [solid(Rgb([0x0b, 0x7d, 0x4b]), 4.8), solid(Rgb([0xd5, 0xf5, 0xdc]), 2.2)];
const HIGHLIGHT: LineStyle = solid(Rgb([0xff, 0xd9, 0x66]), 14.0);
const DOT: LineStyle = solid(DARK, 4.0);
/// The short diagonal lines under the ground.
const HATCHING: LineStyle = solid(Rgb([0x9a, 0x9f, 0xa6]), 1.0);

const fn solid(colour: Rgb, width: f64) -> LineStyle {
    LineStyle { colour, width, dashes: None }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// Returns the shapes of a whole picture from back to front, and the picture's bounds. `colours` holds the colour of
/// each edge.
pub fn for_figure(
    figure: &Figure,
    colours: &[Colour],
    labels: &[EdgeLabel],
    annotations: &Annotations,
) -> (Vec<Primitive>, Rect) {
    let drawn = labels.iter().fold(figure.bounds(), |area, label| area.union(label.area));
    // The margins let the ground extend past the drawing, and leave room for its hatching and for highlights.
    let area = Rect::new(drawn.x0 - 20.0, drawn.y0.min(0.0) - 10.0, drawn.x1 + 20.0, drawn.y1 + 11.0);
    let mut primitives = ground(area.x0 + 3.0, area.x1 - 3.0);
    let number = |edge: u32| u64::from(edge) + 1;
    for placed in &figure.edges {
        if annotations.cut == Some(number(placed.edge)) || annotations.highlighted.contains(&number(placed.edge)) {
            primitives.push(Primitive::Line(placed.curve, HIGHLIGHT));
        }
    }
    let mut joints: Vec<Point> = Vec::new();
    for placed in &figure.edges {
        if annotations.dotted.contains(&number(placed.edge)) {
            // A very short line with round ends is a dot.
            let dot = |at: f64| line(placed.curve.eval(at), placed.curve.eval(at + 0.005), DOT);
            primitives.extend([0.27, 0.5, 0.73].map(dot));
            continue;
        }
        primitives.extend(styled_edge(placed.curve, colours[placed.edge as usize]));
        for end in [placed.curve.p0, placed.curve.p3] {
            // Edges that share a vertex end at the same point, which is drawn only once.
            if joints.iter().all(|joint| joint.distance(end) > 0.5) {
                joints.push(end);
            }
        }
    }
    primitives.extend(joints.into_iter().map(Primitive::Joint));
    // The cut edge gets two short slanted lines across its middle.
    for placed in figure.edges.iter().filter(|placed| annotations.cut == Some(number(placed.edge))) {
        let along = direction(placed.curve.deriv().eval(0.5).to_vec2());
        let across = along.turn_90() * 7.0 + along * 2.5;
        let middles = [-2.6, 2.6].map(|offset| placed.curve.eval(0.5) + along * offset);
        primitives.extend(middles.map(|middle| line(middle - across, middle + across, solid(DARK, 1.9))));
    }
    primitives.extend(labels.iter().map(|label| Primitive::Number(label.area.center(), label.number)));
    (primitives, area)
}

/// Returns the shapes and bounds of one short horizontal edge, for a legend.
pub fn for_legend(colour: Colour) -> (Vec<Primitive>, Rect) {
    let curve = straight(Point::ZERO, Point::new(36.0, 0.0));
    (styled_edge(curve, colour), curve.bounding_box().inflate(3.0, 4.0))
}

/// The shapes that draw one edge in the style of its colour.
fn styled_edge(curve: CubicBez, colour: Colour) -> Vec<Primitive> {
    match colour {
        Colour::Blue => vec![Primitive::Line(curve, BLUE)],
        Colour::Green => GREEN.map(|style| Primitive::Line(curve, style)).into(),
        Colour::Red => {
            // The dash length is adjusted so that a dash touches each end of the edge.
            let (length, gap) = (curve.arclen(0.01), 3.2);
            let count = (length / 10.0).round().max(2.0);
            vec![Primitive::Line(
                curve,
                LineStyle { dashes: Some([((length + gap) / count - gap).max(1.0), gap]), ..RED },
            )]
        }
    }
}

/// The ground line from x = `left` to x = `right`, with hatching below it.
fn ground(left: f64, right: f64) -> Vec<Primitive> {
    // Each hatch line is 6 wide and 7 deep, and they are about 8 apart. A very wide picture gets fewer.
    let count = ((right - left - 6.0) / 8.0).floor().min(2000.0);
    let tops = (0..=count as u32).map(|n| Point::new(left + 6.0 + (right - left - 6.0) * f64::from(n) / count, 0.0));
    let hatching = tops.map(|top| line(top, top - Vec2::new(6.0, 7.0), HATCHING));
    hatching.chain([line(Point::new(left, 0.0), Point::new(right, 0.0), solid(DARK, 1.8))]).collect()
}

fn line(from: Point, to: Point, style: LineStyle) -> Primitive {
    Primitive::Line(straight(from, to), style)
}

/// A straight line as a cubic Bézier curve.
fn straight(from: Point, to: Point) -> CubicBez {
    CubicBez::new(from, from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0), to)
}

/// Whether a curve is close enough to straight to be written as a line.
pub fn is_straight(curve: CubicBez) -> bool {
    [curve.p1, curve.p2]
        .iter()
        .all(|&handle| super::layout::distance_to_segment(handle, Line::new(curve.p0, curve.p3)) < 0.05)
}

/// Rounds to one decimal place, to keep the output short. Adding 0.0 turns `-0` into `0`.
pub fn round_to_tenth(length: f64) -> f64 {
    (length * 10.0).round() / 10.0 + 0.0
}
