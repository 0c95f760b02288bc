//! Writes a picture as a PNG. Digits are drawn as paths, so no font is needed.

use super::Picture;
use super::labels::DIGIT_WIDTH;
use super::primitive::{DARK, JOINT_OUTLINE, JOINT_RADIUS, LineStyle, Primitive, Rgb, WHITE};
use kurbo::{Affine, BezPath, Circle, PathEl, Shape};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

/// Image pixels per picture pixel, along each axis. Oversampling keeps the image sharp on screen and in print.
const OVERSAMPLING: f64 = 3.0;
/// The limit on the image's width and height, in image pixels. A larger picture is scaled down.
const MAX_IMAGE_SIDE: f64 = 16_000.0;
/// The limit on the image's area, in image pixels.
const MAX_IMAGE_AREA: f64 = 24e6;

/// The digits 0 to 9 as SVG paths, each in a box 6 wide and 10 high, with y pointing down.
const DIGIT_PATHS: [&str; 10] = [
    "M3 0C-1 0-1 10 3 10C7 10 7 0 3 0",
    "M1 2L3.6 0V10",
    "M.3 2.4C.6-.9 5.7-.8 5.7 2.7C5.7 5.4 1 7 .2 10H5.9",
    "M.4 1.8C1.4-.9 5.5-.4 5.5 2.3C5.5 4 4 4.7 2.5 4.7C4.4 4.7 5.8 5.5 5.8 7.3C5.8 10.6.9 10.9.1 8",
    "M4.6 10V0L0 7.2H6.2",
    "M5.4 0H1.2L.6 4.7C2.4 2.9 5.8 3.6 5.8 6.7C5.8 10.6 1 10.9.2 8.2",
    "M5.4 1.5C4-1 .2-.5.2 5.5C.2 11.6 5.8 10.9 5.8 6.8C5.8 3 1 2.8.3 6.2",
    "M.2 0H5.9C4 3 2.7 6 2.3 10",
    "M3 4.6C-.3 4.6-.3 0 3 0C6.3 0 6.3 4.6 3 4.6C-.8 4.6-.8 10 3 10C6.8 10 6.8 4.6 3 4.6",
    "M.6 8.5C2 11 5.8 10.5 5.8 4.5C5.8-1.6.2-.9.2 3.2C.2 7 5 7.2 5.7 3.8",
];

impl Picture {
    /// Returns the contents of the PNG file.
    pub fn png(&self) -> Vec<u8> {
        let size = self.area.size();
        let scale = OVERSAMPLING.min(MAX_IMAGE_SIDE / size.max_side()).min((MAX_IMAGE_AREA / size.area()).sqrt());
        let image_size = (size * scale).ceil();
        let mut canvas =
            Pixmap::new(image_size.width as u32, image_size.height as u32).expect("the size is bounded above");
        canvas.fill(Color::WHITE);
        let view = Transform::from_scale(scale as f32, -scale as f32)
            .pre_translate(-self.area.x0 as f32, -self.area.y1 as f32);
        for primitive in &self.primitives {
            let (outline, style) = match *primitive {
                Primitive::Line(curve, style) => (curve.to_path(0.01), style),
                Primitive::Joint(at) => (Circle::new(at, JOINT_RADIUS).to_path(0.01), JOINT_OUTLINE),
                Primitive::Number(at, number) => (
                    Affine::translate(at.to_vec2()) * number_path(number),
                    LineStyle { colour: DARK, width: 1.25, dashes: None },
                ),
            };
            let Some(path) = skia_path(&outline) else { continue };
            if matches!(primitive, Primitive::Joint(_)) {
                canvas.fill_path(&path, &skia_paint(WHITE), FillRule::Winding, view, None);
            }
            canvas.stroke_path(&path, &skia_paint(style.colour), &skia_stroke(style), view, None);
        }
        encode(&canvas, &self.description).expect("writing to memory cannot fail")
    }
}

/// The path that draws a number, centred on the origin.
fn number_path(number: u32) -> BezPath {
    let text = number.to_string();
    let glyphs = text.bytes().enumerate().flat_map(|(place, digit)| {
        let glyph = BezPath::from_svg(DIGIT_PATHS[usize::from(digit - b'0')]).expect("each digit is a valid path");
        let x = (place as f64 - (text.len() - 1) as f64 / 2.0) * DIGIT_WIDTH;
        // From right to left: centre the digit's box, shrink it and flip it so that y points up, and move it into
        // place.
        Affine::translate((x, 0.0)) * Affine::scale_non_uniform(0.85, -0.88) * Affine::translate((-3.0, -5.0)) * glyph
    });
    glyphs.collect()
}

/// Converts a kurbo path to a tiny-skia path. Returns `None` if the path is empty or invalid.
fn skia_path(outline: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn skia_paint(Rgb([red, green, blue]): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn skia_stroke(style: LineStyle) -> Stroke {
    let dash = style.dashes.and_then(|dashes| StrokeDash::new(dashes.map(|length| length as f32).into(), 0.0));
    let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Round };
    Stroke { width: style.width as f32, line_cap, line_join: LineJoin::Round, dash, ..Stroke::default() }
}

/// Encodes the image as a PNG, with the alternative text as its `Description` metadata.
fn encode(canvas: &Pixmap, description: &str) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_itxt_chunk("Description".into(), description.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.data())?;
    writer.finish()?;
    Ok(bytes)
}
