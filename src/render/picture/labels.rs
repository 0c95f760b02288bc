//! Finds each edge number a place beside its edge. Lengths here are in pixels.

use super::layout::{Figure, Stroke, distance, unit};
use kurbo::{Affine, Line, ParamCurve, ParamCurveDeriv, Point, Rect};

pub const FONT_SIZE: f64 = 13.0;
pub const DIGIT_WIDTH: f64 = 7.4;
/// From the middle of an edge to the nearest digit.
const MARGIN: f64 = 5.5;
/// How often a crowded picture is enlarged before a number may lie on an edge.
const ENLARGEMENTS: usize = 7;

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub number: u32,
    pub area: Rect,
}

/// Numbers every edge, enlarging the figure until each number is plainly its own edge's.
/// The `cut` edge's number leaves room for its mark.
pub fn place(figure: &mut Figure, cut: Option<u64>) -> Vec<Label> {
    for _ in 0..ENLARGEMENTS {
        if let (labels, true) = attempt(figure, cut) {
            return labels;
        }
        *figure = figure.moved(Affine::scale(1.12));
    }
    attempt(figure, cut).0
}

/// The labels, which never overlap, and whether all of them are clear of other edges.
fn attempt(figure: &Figure, cut: Option<u64>) -> (Vec<Label>, bool) {
    let outlines: Vec<_> =
        figure.strokes.iter().map(|stroke| (stroke.edge, stroke.bounds(), stroke.pieces())).collect();
    let (mut labels, mut all_clear) = (Vec::<Label>::new(), true);
    for stroke in &figure.strokes {
        let is_free = |area: &Rect| !labels.iter().any(|label| label.area.inflate(9.0, 5.0).overlaps(*area));
        // The room between a label and the ground or the nearest other edge.
        let room = |area: Rect| {
            let near = outlines.iter().filter(|outline| outline.1.inflate(24.0, 24.0).overlaps(area));
            let gaps = near.flat_map(|(edge, _, pieces)| {
                let budget_limits = if *edge == stroke.edge { 5.5 } else { 0.0 };
                pieces.iter().map(move |&piece| gap(area, piece) + budget_limits)
            });
            gaps.fold(area.y0 + 6.0, f64::min)
        };
        let spots = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2].into_iter().flat_map(|t| [(t, 1.0), (t, -1.0)]);
        let margin = if cut == Some(u64::from(stroke.edge) + 1) { 2.0 * MARGIN } else { MARGIN };
        let areas = spots.map(|(t, side)| beside(stroke, t, side, margin)).filter(is_free);
        let rooms: Vec<(Rect, f64)> = areas.map(|area| (area, room(area))).collect();
        let clear = [10.0, 8.0].iter().find_map(|&enough| rooms.iter().find(|spot| spot.1 >= enough));
        all_clear &= clear.is_some();
        let best = clear.or_else(|| rooms.iter().max_by(|a, b| a.1.total_cmp(&b.1))).map(|spot| spot.0);
        let mut farther = (1..).map(|step| beside(stroke, 0.5, 1.0, MARGIN * f64::from(step)));
        labels.extend(best.or_else(|| farther.find(is_free)).map(|area| Label { number: stroke.edge + 1, area }));
    }
    (labels, all_clear)
}

/// `side` 1 is outside a curved edge, and to the right of a straight one.
fn beside(stroke: &Stroke, t: f64, side: f64, margin: f64) -> Rect {
    let curve = stroke.curve;
    let size = (DIGIT_WIDTH * f64::from((stroke.edge + 1).ilog10() + 1), FONT_SIZE * 0.75);
    let normal = unit(curve.deriv().eval(t).to_vec2()).turn_90();
    let bulge = curve.eval(0.5) - curve.p0.midpoint(curve.p3);
    let outward = if bulge.length() > 0.5 { normal.dot(bulge) } else { normal.x + 0.1 * normal.y };
    let normal = normal * side * outward.signum();
    let reach = margin + (normal.x.abs() * size.0 + normal.y.abs() * size.1) / 2.0;
    Rect::from_center_size(curve.eval(t) + normal * reach, size)
}

fn gap(area: Rect, line: Line) -> f64 {
    let corners = [(area.x0, area.y0), (area.x0, area.y1), (area.x1, area.y0), (area.x1, area.y1)];
    let from_corners = corners.into_iter().map(|corner| distance(corner.into(), line));
    let to_area = |p: Point| p.distance(Point::new(p.x.clamp(area.x0, area.x1), p.y.clamp(area.y0, area.y1)));
    let from_middle = distance(area.center(), line) - area.height().min(area.width()) / 2.0;
    from_corners.chain([to_area(line.p0), to_area(line.p1)]).fold(from_middle, f64::min)
}
