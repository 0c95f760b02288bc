//! Edges placed in the plane, and the geometry that layout needs. Here y points up, and an ordinary edge is one unit
//! long.

use kurbo::{Affine, CubicBez, Line, ParamCurve, Point, Rect, Vec2};

/// The space kept between edges that do not meet.
const CLEARANCE: f64 = 0.42;
/// How many straight segments approximate a curve.
const SEGMENTS: usize = 8;

/// A set of edges that have been placed in the plane.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub edges: Vec<PlacedEdge>,
}

/// One edge, and the curve along which it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct PlacedEdge {
    /// The edge's index, which is one less than the number shown to the user.
    pub edge: u32,
    pub curve: CubicBez,
}

impl Figure {
    pub fn transformed(&self, by: Affine) -> Self {
        Self { edges: self.edges.iter().map(|placed| PlacedEdge { curve: by * placed.curve, ..*placed }).collect() }
    }

    pub fn add(&mut self, other: Self) {
        self.edges.extend(other.edges);
    }

    /// Sample points along every edge.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.edges.iter().flat_map(PlacedEdge::points)
    }

    pub fn bounds(&self) -> Rect {
        self.edges.iter().map(PlacedEdge::bounds).reduce(|a, b| a.union(b)).unwrap_or_default()
    }

    /// Counts the pairs of edges that cross.
    pub fn crossings(&self) -> usize {
        let outlines: Vec<_> = self.edges.iter().map(|placed| (placed.bounds(), placed.segments())).collect();
        let pairs = outlines.iter().enumerate().flat_map(|(index, a)| outlines[..index].iter().map(move |b| (a, b)));
        pairs
            .filter(|((a_bounds, a), (b_bounds, b))| {
                a_bounds.overlaps(*b_bounds) && a.iter().any(|&p| b.iter().any(|&q| segments_cross(p, q)))
            })
            .count()
    }

    /// The largest angle from upright of any point of the figure, as seen from the origin.
    pub fn max_tilt(&self) -> f64 {
        let away = self.points().map(Point::to_vec2).filter(|point| point.length() > 1e-6);
        away.map(|point| tilt(point).abs()).fold(0.0, f64::max)
    }

    /// Whether two figures that meet at `joint` come too close anywhere else. Near the joint, the gap between two edges
    /// need only be `min_angle` times their distance from it.
    pub fn is_too_close(&self, other: &Self, joint: Point, min_angle: f64) -> bool {
        let boxes: Vec<Rect> = other.edges.iter().map(PlacedEdge::bounds).collect();
        self.edges.iter().any(|mine| {
            let near = mine.bounds().inflate(CLEARANCE, CLEARANCE);
            other
                .edges
                .iter()
                .zip(&boxes)
                .any(|(theirs, &at)| near.overlaps(at) && mine.is_too_close(theirs, joint, min_angle))
        })
    }
}

impl PlacedEdge {
    /// An edge from `from` to `to` whose middle is pushed to the left by `bulge`. A `bulge` of 0 makes it straight.
    pub fn bowed(edge: u32, from: Point, to: Point, bulge: f64) -> Self {
        // The middle of a cubic Bézier curve moves 3/4 as far as its two control points do.
        let push = direction(to - from).turn_90() * bulge * 4.0 / 3.0;
        let inset = if bulge == 0.0 { 1.0 / 3.0 } else { 0.25 };
        Self { edge, curve: CubicBez::new(from, from.lerp(to, inset) + push, to.lerp(from, inset) + push, to) }
    }

    /// Sample points along the curve, including both ends.
    pub fn points(&self) -> [Point; SEGMENTS + 1] {
        std::array::from_fn(|step| self.curve.eval(step as f64 / SEGMENTS as f64))
    }

    /// The curve approximated by straight segments.
    pub fn segments(&self) -> [Line; SEGMENTS] {
        let points = self.points();
        std::array::from_fn(|step| Line::new(points[step], points[step + 1]))
    }

    pub fn bounds(&self) -> Rect {
        let points = self.points();
        points.iter().fold(Rect::from_points(points[0], points[0]), |bounds, &point| bounds.union_pt(point))
    }

    /// The test of [`Figure::is_too_close`] for one pair of edges.
    fn is_too_close(&self, other: &Self, joint: Point, min_angle: f64) -> bool {
        let measured = |placed: &Self| placed.segments().map(|segment| (segment, distance_to_segment(joint, segment)));
        let theirs = measured(other);
        measured(self).iter().any(|&(a, from_a)| {
            theirs
                .iter()
                .any(|&(b, from_b)| segment_distance(a, b) + 1e-6 < CLEARANCE.min(min_angle * from_a.max(from_b)))
        })
    }
}

pub const UP: Vec2 = Vec2::new(0.0, 1.0);

/// The unit vector in the same direction, or [`UP`] for a vector of almost no length.
pub fn direction(vector: Vec2) -> Vec2 {
    let length = vector.length();
    if length < 1e-9 { UP } else { vector / length }
}

/// The angle of a vector from upright, in radians anticlockwise.
pub fn tilt(vector: Vec2) -> f64 {
    (-vector.x).atan2(vector.y)
}

// Layout spends most of its time in the next two functions, so they use plain coordinates for speed.

/// The distance from a point to the nearest point of a line segment.
pub fn distance_to_segment(point: Point, line: Line) -> f64 {
    let (dx, dy) = (line.p1.x - line.p0.x, line.p1.y - line.p0.y);
    let (x, y) = (point.x - line.p0.x, point.y - line.p0.y);
    // `t` is how far along the segment the nearest point lies. The tiny term avoids dividing by zero.
    let t = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-18)).clamp(0.0, 1.0);
    let (x, y) = (x - t * dx, y - t * dy);
    (x * x + y * y).sqrt()
}

/// Whether two segments cross. Segments that only touch do not count.
pub fn segments_cross(a: Line, b: Line) -> bool {
    // The sign of this cross product says which side of the line `p` is on. The segments cross if each has its ends on
    // opposite sides of the other.
    let side = |of: Line, p: Point| (of.p1.x - of.p0.x) * (p.y - of.p0.y) - (of.p1.y - of.p0.y) * (p.x - of.p0.x);
    side(a, b.p0) * side(a, b.p1) < -1e-12 && side(b, a.p0) * side(b, a.p1) < -1e-12
}

/// The shortest distance between two segments.
fn segment_distance(a: Line, b: Line) -> f64 {
    if segments_cross(a, b) {
        return 0.0;
    }
    distance_to_segment(a.p0, b)
        .min(distance_to_segment(a.p1, b))
        .min(distance_to_segment(b.p0, a))
        .min(distance_to_segment(b.p1, a))
}
