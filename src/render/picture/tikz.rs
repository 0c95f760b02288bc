//! Writes a picture as a LaTeX `tikzpicture`, which needs only the `tikz` package.

use super::Picture;
use super::labels::FONT_SIZE;
use super::primitive::{DARK, JOINT_OUTLINE, JOINT_RADIUS, LineStyle, Primitive, Rgb, is_straight, round_to_tenth};
use kurbo::Point;

/// The scale, in points per pixel, of a picture that does not have to shrink.
pub const NATURAL_SCALE: f64 = 0.66;

impl Picture {
    /// Returns the TikZ code. The picture shrinks, if necessary, to fit `width` by `height` points.
    pub fn tikz(&self, width: f64, height: f64) -> String {
        let scale = (NATURAL_SCALE * self.scale).min(width / self.area.width()).min(height / self.area.height());
        let pt = |pixels: f64| format!("{:.2}pt", (pixels * scale).max(0.05));
        // Coordinates are scaled here and not by TikZ, because large ones would overflow TeX's arithmetic.
        let coordinates = |at: Point| {
            format!(
                "({},{})",
                round_to_tenth((at.x - self.area.x0) * scale),
                round_to_tenth((at.y - self.area.y0) * scale)
            )
        };
        let options = |style: LineStyle| {
            let dashes =
                style.dashes.map(|[on, off]| format!(", line cap=butt, dash pattern=on {} off {}", pt(on), pt(off)));
            format!("draw={}, line width={}{}", tikz_colour(style.colour), pt(style.width), dashes.unwrap_or_default())
        };
        let mut tikz = format!(
            "% {}\n\\begin{{tikzpicture}}[x=1pt, y=1pt, line cap=round]\n\\useasboundingbox (0,0) rectangle {};\n",
            self.description,
            coordinates(Point::new(self.area.x1, self.area.y1))
        );
        for primitive in &self.primitives {
            tikz += &match *primitive {
                Primitive::Line(curve, style) => {
                    let [from, first, second, to] = [curve.p0, curve.p1, curve.p2, curve.p3].map(coordinates);
                    let connector =
                        if is_straight(curve) { "--".into() } else { format!(".. controls {first} and {second} ..") };
                    format!("\\path[{}] {from} {connector} {to};\n", options(style))
                }
                Primitive::Joint(at) => {
                    format!(
                        "\\path[{}, fill=white] {} circle[radius={}];\n",
                        options(JOINT_OUTLINE),
                        coordinates(at),
                        pt(JOINT_RADIUS)
                    )
                }
                Primitive::Number(at, number) => format!(
                    "\\node[text={}, font=\\normalfont\\sffamily\\fontsize{{10}}{{10}}\\selectfont, scale={:.3}] at {} {{{number}}};\n",
                    tikz_colour(DARK),
                    (FONT_SIZE * scale / 10.0).max(0.01),
                    coordinates(at)
                ),
            };
        }
        tikz + "\\end{tikzpicture}\n"
    }
}

fn tikz_colour(Rgb([red, green, blue]): Rgb) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}
