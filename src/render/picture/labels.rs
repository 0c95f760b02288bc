//! Places each edge's number beside the edge. Lengths here are in pixels.

use super::Annotations;
use super::layout::{Figure, PlacedEdge, direction, distance_to_segment};
use kurbo::{Affine, Line, ParamCurve, ParamCurveDeriv, Point, Rect};

pub const FONT_SIZE: f64 = 13.0;
pub const DIGIT_WIDTH: f64 = 7.4;
/// The distance from the centre line of an edge to its number.
const MARGIN: f64 = 5.5;
/// The most times that a crowded picture is enlarged. After that, a number may overlap an edge.
const MAX_ENLARGEMENTS: usize = 7;
/// The factor by which a crowded picture grows each time.
const ENLARGEMENT_FACTOR: f64 = 1.12;
/// The places to try for a label, as fractions of the way along its edge. The middle is best, so it comes first.
const SPOTS_ALONG_EDGE: [f64; 7] = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];
/// The distance that a label should keep from other edges, and the smaller one that will do if no spot has that.
const ENOUGH_CLEARANCE: [f64; 2] = [10.0, 8.0];

/// An edge's number, and the rectangle in which it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct EdgeLabel {
    pub number: u32,
    pub area: Rect,
}

/// Places a label for every edge, and enlarges the figure until each label is clear of the other edges. The label of
/// a cut edge stands further off, to leave room for the cut mark.
pub fn place(figure: &mut Figure, annotations: &Annotations) -> Vec<EdgeLabel> {
    for _ in 0..MAX_ENLARGEMENTS {
        if let (labels, true) = try_placing(figure, annotations) {
            return labels;
        }
        *figure = figure.transformed(Affine::scale(ENLARGEMENT_FACTOR));
    }
    try_placing(figure, annotations).0
}

/// Places the labels greedily at the figure's current size. Returns the labels, which never overlap each other, and
/// whether all of them are clear of the other edges.
fn try_placing(figure: &Figure, annotations: &Annotations) -> (Vec<EdgeLabel>, bool) {
    let outlines: Vec<_> =
        figure.edges.iter().map(|placed| (placed.edge, placed.bounds(), placed.segments())).collect();
    let (mut labels, mut all_clear) = (Vec::<EdgeLabel>::new(), true);
    for placed in &figure.edges {
        // Labels keep a gap between them, so that two numbers are not read as one.
        let is_free = |area: &Rect| !labels.iter().any(|label| label.area.inflate(9.0, 5.0).overlaps(*area));
        // Measures the distance from a label to the ground or the nearest edge. Distant edges are skipped. The label's
        // own edge and the ground count as further away than they are, since neither can make the label ambiguous.
        let clearance = |area: Rect| {
            let near = outlines.iter().filter(|(_, bounds, _)| bounds.inflate(24.0, 24.0).overlaps(area));
            let gaps = near.flat_map(|(edge, _, segments)| {
                let own_edge_bonus = if *edge == placed.edge { 5.5 } else { 0.0 };
                segments.iter().map(move |&segment| rect_distance(area, segment) + own_edge_bonus)
            });
            gaps.fold(area.y0 + 6.0, f64::min)
        };
        let spots = SPOTS_ALONG_EDGE.into_iter().flat_map(|t| [(t, 1.0), (t, -1.0)]);
        let number = annotations.label(placed.edge);
        let margin = if annotations.cut == Some(u64::from(placed.edge) + 1) { 2.0 * MARGIN } else { MARGIN };
        let areas = spots.map(|(t, side)| label_area(placed, number, t, side, margin)).filter(is_free);
        let candidates: Vec<(Rect, f64)> = areas.map(|area| (area, clearance(area))).collect();
        let clear = ENOUGH_CLEARANCE.iter().find_map(|&enough| candidates.iter().find(|(_, gap)| *gap >= enough));
        all_clear &= clear.is_some();
        // If no spot is clear, take the roomiest. If other labels cover every spot, move outward until there is room.
        let best = clear.or_else(|| candidates.iter().max_by(|a, b| a.1.total_cmp(&b.1))).map(|candidate| candidate.0);
        let mut farther = (1..).map(|step| label_area(placed, number, 0.5, 1.0, MARGIN * f64::from(step)));
        labels.extend(best.or_else(|| farther.find(is_free)).map(|area| EdgeLabel { number, area }));
    }
    (labels, all_clear)
}

/// The rectangle for a label at `margin` from the point at parameter `t` of the edge's curve. A `side` of 1 is the
/// outside of a curved edge or the right of a straight edge, and -1 is the opposite side.
fn label_area(placed: &PlacedEdge, number: u32, t: f64, side: f64, margin: f64) -> Rect {
    let curve = placed.curve;
    let size = (DIGIT_WIDTH * f64::from(number.ilog10() + 1), FONT_SIZE * 0.75);
    let normal = direction(curve.deriv().eval(t).to_vec2()).turn_90();
    let bulge = curve.eval(0.5) - curve.p0.midpoint(curve.p3);
    // This is positive if `normal` points to side 1. For a level edge, the small y term makes that the upper side.
    let outward = if bulge.length() > 0.5 { normal.dot(bulge) } else { normal.x + 0.1 * normal.y };
    let normal = normal * side * outward.signum();
    // The second term is how far the label extends from its centre towards the edge.
    let offset = margin + (normal.x.abs() * size.0 + normal.y.abs() * size.1) / 2.0;
    Rect::from_center_size(curve.eval(t) + normal * offset, size)
}

/// The approximate distance between a rectangle and a line segment. It may be negative if they overlap.
fn rect_distance(area: Rect, line: Line) -> f64 {
    let corners = [(area.x0, area.y0), (area.x0, area.y1), (area.x1, area.y0), (area.x1, area.y1)];
    let from_corners = corners.into_iter().map(|corner| distance_to_segment(corner.into(), line));
    let to_area = |p: Point| p.distance(Point::new(p.x.clamp(area.x0, area.x1), p.y.clamp(area.y0, area.y1)));
    let from_middle = distance_to_segment(area.center(), line) - area.height().min(area.width()) / 2.0;
    from_corners.chain([to_area(line.p0), to_area(line.p1)]).fold(from_middle, f64::min)
}
