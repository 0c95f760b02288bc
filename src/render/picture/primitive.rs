//! What is painted, in which order and in which style, for every format alike.

use super::Annotations;
use super::labels::Label;
use super::layout::{Figure, unit};
use crate::game::Colour;
use kurbo::{CubicBez, Line, ParamCurve, ParamCurveArclen, ParamCurveDeriv, Point, Rect, Shape, Vec2};

pub enum Primitive {
    Line(CubicBez, Pen),
    /// A vertex: a white disc with a dark rim.
    Joint(Point),
    Number(Point, u32),
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Rgb,
    pub width: f64,
    /// The length of each dash and of each gap. Dashes have square ends; all else is round.
    pub dashes: Option<[f64; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const DARK: Rgb = Rgb([0x22, 0x26, 0x2b]);
pub const WHITE: Rgb = Rgb([0xff; 3]);
pub const JOINT_RADIUS: f64 = 3.3;
pub const JOINT_RIM: Pen = solid(DARK, 1.3);

// Blue is solid, red is dashed and green is hollow, so that hue is never the only difference.
const BLUE: Pen = solid(Rgb([0x14, 0x4f, 0xb8]), 4.0);
const RED: Pen = solid(Rgb([0xd8, 0x35, 0x1e]), 3.6);
const GREEN: [Pen; 2] = [solid(Rgb([0x0b, 0x7d, 0x4b]), 4.8), solid(Rgb([0xd5, 0xf5, 0xdc]), 2.2)];
const HIGHLIGHT: Pen = solid(Rgb([0xff, 0xd9, 0x66]), 14.0);
const HATCHING: Pen = solid(Rgb([0x9a, 0x9f, 0xa6]), 1.0);

const fn solid(colour: Rgb, width: f64) -> Pen {
    Pen { colour, width, dashes: None }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// The ink of a whole picture from back to front, and the area that it covers.
pub fn paint(figure: &Figure, colours: &[Colour], labels: &[Label], marks: &Annotations) -> (Vec<Primitive>, Rect) {
    let drawn = labels.iter().fold(figure.bounds(), |area, label| area.union(label.area));
    let area = Rect::new(drawn.x0 - 20.0, drawn.y0.min(0.0) - 10.0, drawn.x1 + 20.0, drawn.y1 + 11.0);
    let mut primitives = ground(area.x0 + 3.0, area.x1 - 3.0);
    let number = |edge: u32| u64::from(edge) + 1;
    for stroke in &figure.strokes {
        if marks.cut == Some(number(stroke.edge)) || marks.highlighted.contains(&number(stroke.edge)) {
            primitives.push(Primitive::Line(stroke.curve, HIGHLIGHT));
        }
    }
    let mut joints: Vec<Point> = Vec::new();
    for stroke in &figure.strokes {
        primitives.extend(edge(stroke.curve, colours[stroke.edge as usize]));
        for end in [stroke.curve.p0, stroke.curve.p3] {
            if joints.iter().all(|joint| joint.distance(end) > 0.5) {
                joints.push(end);
            }
        }
    }
    primitives.extend(joints.into_iter().map(Primitive::Joint));
    for stroke in figure.strokes.iter().filter(|stroke| marks.cut == Some(number(stroke.edge))) {
        let along = unit(stroke.curve.deriv().eval(0.5).to_vec2());
        let across = along.turn_90() * 7.0 + along * 2.5;
        let middles = [-2.6, 2.6].map(|offset| stroke.curve.eval(0.5) + along * offset);
        primitives.extend(middles.map(|middle| line(middle - across, middle + across, solid(DARK, 1.9))));
    }
    primitives.extend(labels.iter().map(|label| Primitive::Number(label.area.center(), label.number)));
    (primitives, area)
}

/// A short level edge, for a legend.
pub fn sample(colour: Colour) -> (Vec<Primitive>, Rect) {
    let curve = straight(Point::ZERO, Point::new(36.0, 0.0));
    (edge(curve, colour), curve.bounding_box().inflate(3.0, 4.0))
}

fn edge(curve: CubicBez, colour: Colour) -> Vec<Primitive> {
    match colour {
        Colour::Blue => vec![Primitive::Line(curve, BLUE)],
        Colour::Green => GREEN.map(|pen| Primitive::Line(curve, pen)).into(),
        Colour::Red => {
            // A whole number of dashes, so that one touches each end.
            let (length, gap) = (curve.arclen(0.01), 3.2);
            let count = (length / 10.0).round().max(2.0);
            vec![Primitive::Line(curve, Pen { dashes: Some([((length + gap) / count - gap).max(1.0), gap]), ..RED })]
        }
    }
}

fn ground(left: f64, right: f64) -> Vec<Primitive> {
    let count = ((right - left - 6.0) / 8.0).floor().min(2000.0);
    let tops = (0..=count as u32).map(|n| Point::new(left + 6.0 + (right - left - 6.0) * f64::from(n) / count, 0.0));
    let hatching = tops.map(|top| line(top, top - Vec2::new(6.0, 7.0), HATCHING));
    hatching.chain([line(Point::new(left, 0.0), Point::new(right, 0.0), solid(DARK, 1.8))]).collect()
}

fn line(from: Point, to: Point, pen: Pen) -> Primitive {
    Primitive::Line(straight(from, to), pen)
}

fn straight(from: Point, to: Point) -> CubicBez {
    CubicBez::new(from, from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0), to)
}

pub fn is_straight(curve: CubicBez) -> bool {
    [curve.p1, curve.p2].iter().all(|&handle| super::layout::distance(handle, Line::new(curve.p0, curve.p3)) < 0.05)
}

/// A length to a tenth of a pixel, with no needless digits.
pub fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0 + 0.0
}
