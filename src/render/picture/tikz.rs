//! A picture as a `tikzpicture`, which needs the `tikz` package and nothing else.

use super::Picture;
use super::labels::FONT_SIZE;
use super::primitive::{DARK, JOINT_RADIUS, JOINT_RIM, Pen, Primitive, Rgb, is_straight, short};
use kurbo::Point;

/// Points to a pixel, for a picture that has all the room it needs.
pub const NATURAL_SCALE: f64 = 0.66;

impl Picture {
    /// Shrinks the picture, if need be, to fit a box whose sides are given in points.
    pub fn tikz(&self, width: f64, height: f64) -> String {
        let scale = NATURAL_SCALE.min(width / self.area.width()).min(height / self.area.height());
        let pt = |pixels: f64| format!("{:.2}pt", (pixels * scale).max(0.05));
        // Coordinates are scaled here, since TeX cannot hold a large one even on the way to a small one.
        let pair =
            |at: Point| format!("({},{})", short((at.x - self.area.x0) * scale), short((at.y - self.area.y0) * scale));
        let style = |pen: Pen| {
            let dashes =
                pen.dashes.map(|[on, off]| format!(", line cap=butt, dash pattern=on {} off {}", pt(on), pt(off)));
            format!("draw={}, line width={}{}", colour(pen.colour), pt(pen.width), dashes.unwrap_or_default())
        };
        let mut tikz = format!(
            "% {}\n\\begin{{tikzpicture}}[x=1pt, y=1pt, line cap=round]\n\\useasboundingbox (0,0) rectangle {};\n",
            self.description,
            pair(Point::new(self.area.x1, self.area.y1))
        );
        for primitive in &self.primitives {
            tikz += &match *primitive {
                Primitive::Line(curve, pen) => {
                    let [from, first, second, to] = [curve.p0, curve.p1, curve.p2, curve.p3].map(pair);
                    let way =
                        if is_straight(curve) { "--".into() } else { format!(".. controls {first} and {second} ..") };
                    format!("\\path[{}] {from} {way} {to};\n", style(pen))
                }
                Primitive::Joint(at) => {
                    format!(
                        "\\path[{}, fill=white] {} circle[radius={}];\n",
                        style(JOINT_RIM),
                        pair(at),
                        pt(JOINT_RADIUS)
                    )
                }
                Primitive::Number(at, number) => format!(
                    "\\node[text={}, font=\\normalfont\\sffamily\\fontsize{{10}}{{10}}\\selectfont, scale={:.3}] at {} {{{number}}};\n",
                    colour(DARK),
                    (FONT_SIZE * scale / 10.0).max(0.01),
                    pair(at)
                ),
            };
        }
        tikz + "\\end{tikzpicture}\n"
    }
}

fn colour(Rgb([red, green, blue]): Rgb) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}
