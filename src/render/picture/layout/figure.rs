//! Edges placed in the plane, where y points up and an ordinary edge is one unit long.

use kurbo::{Affine, CubicBez, Line, ParamCurve, Point, Rect, Vec2};

/// The space kept between edges that do not meet.
const CLEARANCE: f64 = 0.42;
const PIECES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub strokes: Vec<Stroke>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// The edge's number, less one.
    pub edge: u32,
    pub curve: CubicBez,
}

impl Figure {
    pub fn moved(&self, by: Affine) -> Self {
        Self { strokes: self.strokes.iter().map(|stroke| Stroke { curve: by * stroke.curve, ..*stroke }).collect() }
    }

    pub fn add(&mut self, other: Self) {
        self.strokes.extend(other.strokes);
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.strokes.iter().flat_map(Stroke::points)
    }

    pub fn bounds(&self) -> Rect {
        self.strokes.iter().map(Stroke::bounds).reduce(|a, b| a.union(b)).unwrap_or_default()
    }

    /// Pairs of edges that cross.
    pub fn crossings(&self) -> usize {
        let outlines: Vec<_> = self.strokes.iter().map(|stroke| (stroke.bounds(), stroke.pieces())).collect();
        let pairs = outlines.iter().enumerate().flat_map(|(index, a)| outlines[..index].iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.0.overlaps(b.0) && a.1.iter().any(|&p| b.1.iter().any(|&q| cross(p, q)))).count()
    }

    /// The widest angle from upright at which any of it is seen from the origin.
    pub fn spread(&self) -> f64 {
        let away = self.points().map(Point::to_vec2).filter(|point| point.length() > 1e-6);
        away.map(|point| lean(point).abs()).fold(0.0, f64::max)
    }

    /// Whether two figures that meet at `joint` come too close anywhere else. Near the joint, edges
    /// may be as close as the fraction `taper` of their distance from it.
    pub fn crowds(&self, other: &Self, joint: Point, taper: f64) -> bool {
        let boxes: Vec<Rect> = other.strokes.iter().map(Stroke::bounds).collect();
        self.strokes.iter().any(|mine| {
            let near = mine.bounds().inflate(CLEARANCE, CLEARANCE);
            other.strokes.iter().zip(&boxes).any(|(theirs, &at)| near.overlaps(at) && mine.crowds(theirs, joint, taper))
        })
    }
}

impl Stroke {
    /// A line from `from` to `to` whose middle is pushed sideways by `bulge`.
    pub fn bowed(edge: u32, from: Point, to: Point, bulge: f64) -> Self {
        let push = unit(to - from).turn_90() * bulge * 4.0 / 3.0;
        let inset = if bulge == 0.0 { 1.0 / 3.0 } else { 0.25 };
        Self { edge, curve: CubicBez::new(from, from.lerp(to, inset) + push, to.lerp(from, inset) + push, to) }
    }

    pub fn points(&self) -> [Point; PIECES + 1] {
        std::array::from_fn(|step| self.curve.eval(step as f64 / PIECES as f64))
    }

    pub fn pieces(&self) -> [Line; PIECES] {
        let points = self.points();
        std::array::from_fn(|step| Line::new(points[step], points[step + 1]))
    }

    pub fn bounds(&self) -> Rect {
        let points = self.points();
        points.iter().fold(Rect::from_points(points[0], points[0]), |bounds, &point| bounds.union_pt(point))
    }

    fn crowds(&self, other: &Self, joint: Point, taper: f64) -> bool {
        let measured = |stroke: &Self| stroke.pieces().map(|piece| (piece, distance(joint, piece)));
        let theirs = measured(other);
        measured(self).iter().any(|&(a, from_a)| {
            theirs.iter().any(|&(b, from_b)| gap(a, b) + 1e-6 < CLEARANCE.min(taper * from_a.max(from_b)))
        })
    }
}

pub const UP: Vec2 = Vec2::new(0.0, 1.0);

/// The direction of a vector, or up if it has none.
pub fn unit(vector: Vec2) -> Vec2 {
    let length = vector.length();
    if length < 1e-9 { UP } else { vector / length }
}

/// The angle from upright, anticlockwise.
pub fn lean(vector: Vec2) -> f64 {
    (-vector.x).atan2(vector.y)
}

// Layout spends its time in the next two, so they work on bare coordinates.

pub fn distance(point: Point, line: Line) -> f64 {
    let (dx, dy) = (line.p1.x - line.p0.x, line.p1.y - line.p0.y);
    let (x, y) = (point.x - line.p0.x, point.y - line.p0.y);
    let t = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-18)).clamp(0.0, 1.0);
    let (x, y) = (x - t * dx, y - t * dy);
    (x * x + y * y).sqrt()
}

pub fn cross(a: Line, b: Line) -> bool {
    let side = |of: Line, p: Point| (of.p1.x - of.p0.x) * (p.y - of.p0.y) - (of.p1.y - of.p0.y) * (p.x - of.p0.x);
    side(a, b.p0) * side(a, b.p1) < -1e-12 && side(b, a.p0) * side(b, a.p1) < -1e-12
}

fn gap(a: Line, b: Line) -> f64 {
    if cross(a, b) {
        return 0.0;
    }
    distance(a.p0, b).min(distance(a.p1, b)).min(distance(b.p0, a)).min(distance(b.p1, a))
}
