//! Writes a picture as SVG, which serves both as a file of its own and inline in an HTML page.

use super::Picture;
use super::labels::FONT_SIZE;
use super::primitive::{DARK, JOINT_OUTLINE, JOINT_RADIUS, Primitive, is_straight, round_to_tenth};
use crate::render::template::{Markup, markup};
use askama::Template;
use kurbo::{CubicBez, Point};

/// How far the baseline of a number lies below its centre, in pixels.
const BASELINE_OFFSET: f64 = 0.36 * FONT_SIZE;

impl Picture {
    pub fn svg(&self) -> Markup {
        markup(Svg { picture: self, width: self.area.width().ceil(), height: self.area.height().ceil() })
    }
}

/// The data for `picture.svg`.
#[derive(Template)]
#[template(path = "picture.svg", config = "src/render/askama.toml")]
struct Svg<'a> {
    picture: &'a Picture,
    width: f64,
    height: f64,
}

impl Svg<'_> {
    /// The SVG coordinates of the spot `below` pixels under `point`. In SVG, y points down from the top.
    fn coordinates(&self, point: &Point, below: f64) -> (f64, f64) {
        (round_to_tenth(point.x - self.picture.area.x0), round_to_tenth(self.picture.area.y1 - (point.y - below)))
    }

    /// The path data for a line or a curve.
    fn path(&self, curve: &CubicBez) -> String {
        let [from, first, second, to] = [curve.p0, curve.p1, curve.p2, curve.p3].map(|point| {
            let (x, y) = self.coordinates(&point, 0.0);
            format!("{x} {y}")
        });
        if is_straight(*curve) { format!("M{from}L{to}") } else { format!("M{from}C{first} {second} {to}") }
    }
}
