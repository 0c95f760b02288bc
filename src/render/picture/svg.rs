//! A picture as SVG, fit both for a file and for the inside of a page.

use super::Picture;
use super::labels::FONT_SIZE;
use super::primitive::{DARK, JOINT_RADIUS, JOINT_RIM, Primitive, is_straight, short};
use crate::render::pages::escape;
use kurbo::Point;

impl Picture {
    pub fn svg(&self) -> String {
        let (width, height) = (self.area.width().ceil(), self.area.height().ceil());
        let flip = |point: Point| (short(point.x - self.area.x0), short(self.area.y1 - point.y));
        let pair = |point: Point| format!("{} {}", flip(point).0, flip(point).1);
        let description = escape::html(&self.description);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" fill=\"none\" stroke-linecap=\"round\" \
             font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{FONT_SIZE}\" text-anchor=\"middle\">\n\
             <title>{description}</title>\n<rect width=\"{width}\" height=\"{height}\" rx=\"4\" fill=\"#fff\"/>\n"
        );
        for primitive in &self.primitives {
            svg += &match *primitive {
                Primitive::Line(curve, pen) => {
                    let [from, first, second, to] = [curve.p0, curve.p1, curve.p2, curve.p3].map(pair);
                    let way = if is_straight(curve) { "L".into() } else { format!("C{first} {second} ") };
                    let dashes = pen.dashes.map_or(String::new(), |[on, off]| {
                        format!(" stroke-dasharray=\"{} {off}\" stroke-linecap=\"butt\"", short(on))
                    });
                    format!(
                        "<path d=\"M{from}{way}{to}\" stroke=\"{}\" stroke-width=\"{}\"{dashes}/>\n",
                        pen.colour, pen.width
                    )
                }
                Primitive::Joint(at) => {
                    let ((x, y), rim) = (flip(at), JOINT_RIM.width);
                    format!(
                        "<circle cx=\"{x}\" cy=\"{y}\" r=\"{JOINT_RADIUS}\" fill=\"#fff\" stroke=\"{DARK}\" stroke-width=\"{rim}\"/>\n"
                    )
                }
                Primitive::Number(at, number) => {
                    let (x, y) = flip(Point::new(at.x, at.y - 0.36 * FONT_SIZE));
                    format!("<text x=\"{x}\" y=\"{y}\" fill=\"{DARK}\">{number}</text>\n")
                }
            };
        }
        svg + "</svg>\n"
    }
}
