//! Pictures of positions, as SVG, PNG or TikZ.
//!
//! `layout` places the edges, `labels` places their numbers, and `primitive` turns both into a list of shapes that each
//! output format draws.

mod describe;
mod labels;
mod layout;
mod primitive;
mod raster;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;

pub use tikz::NATURAL_SCALE;

use crate::diagnostics::{Code, Diagnostic};
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::position::{Drawing, Graph, Run};
use crate::puzzle::Pin;
use crate::support::limits;
use kurbo::{Affine, Rect};
use layout::Figure;
use primitive::Primitive;

/// The length of an ordinary edge, in pixels.
const EDGE_LENGTH: f64 = 42.0;

/// A position that has been laid out, and can be written in any of the formats.
pub struct Picture {
    /// The shapes to draw, from back to front.
    primitives: Vec<Primitive>,
    /// The bounds of the picture in pixels. The ground is at y = 0, and y points up.
    area: Rect,
    /// The alternative text.
    description: String,
}

/// What a picture shows besides the position. Edges are identified by their numbers, which start at 1.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// Whether each edge is labelled with its number.
    pub numbers: bool,
    pub highlighted: Vec<u64>,
    /// An edge to mark as cut, with two short lines across it.
    pub cut: Option<u64>,
    /// Whether the ground is drawn as a single vertex. Otherwise each edge meets it at a point of its own.
    pub merge_ground: bool,
    /// The edges that stand for "and so on", and are drawn as three dots.
    pub dotted: Vec<u64>,
}

impl Picture {
    /// Lays out a position. `pins` fixes the coordinates of some vertices. Fails if there are too many edges to draw.
    pub fn new(graph: &Graph, pins: &[Pin], annotations: &Annotations, language: Language) -> Result<Self, Diagnostic> {
        let (edges, max_edges) = (graph.edge_count(), limits::PICTURE_EDGES);
        if edges > max_edges {
            return Err(Diagnostic::new(
                Code::Limit,
                format!("this position is too large to draw: it has {edges} edges, and a picture holds {max_edges}"),
                "draw a part of it; `eval`, `moves` and `explain` take the whole",
            ));
        }
        let expanded = expand_runs(graph);
        let mut figure = lay_out_in_pixels(&expanded, pins, annotations.merge_ground);
        let labels = if annotations.numbers { labels::place(&mut figure, annotations.cut) } else { Vec::new() };
        let colours: Vec<Colour> = expanded.runs.iter().map(|run| run.colour).collect();
        let (primitives, area) = primitive::for_figure(&figure, &colours, &labels, annotations);
        Ok(Self { primitives, area, description: describe::describe(graph, annotations, language) })
    }

    /// Does what [`Picture::new`] does, for a drawing that may be infinite. That trails off in dots, and has no pins or
    /// annotations.
    pub fn of_drawing(
        drawing: &Drawing,
        pins: &[Pin],
        annotations: &Annotations,
        language: Language,
    ) -> Result<Self, Diagnostic> {
        if !drawing.is_infinite() {
            return Self::new(&drawing.graph, pins, annotations, language);
        }
        let (sketch, dotted) = drawing.sketch();
        let picture = Self::new(&sketch, &[], &Annotations { dotted, ..Annotations::default() }, language)?;
        let drawing = drawing.notation().unwrap_or_else(|| "…".into());
        Ok(Self { description: message!(language, "picture-infinite", drawing), ..picture })
    }

    /// The width in pixels.
    pub fn width(&self) -> f64 {
        self.area.width()
    }

    /// The height in pixels.
    pub fn height(&self) -> f64 {
        self.area.height()
    }

    /// A picture of a single edge of this colour, for a legend.
    pub fn sample(colour: Colour, language: Language) -> Self {
        let (primitives, area) = primitive::for_legend(colour);
        let description = match colour {
            Colour::Blue => message!(language, "legend-solid"),
            Colour::Red => message!(language, "legend-dashed"),
            Colour::Green => message!(language, "legend-hollow"),
        };
        Self { primitives, area, description }
    }
}

/// Lays out a graph whose runs are single edges. The result is in pixels, with its edges in numerical order.
fn lay_out_in_pixels(expanded: &Graph, pins: &[Pin], merge_ground: bool) -> Figure {
    let mut figure = layout::lay_out(expanded, pins, merge_ground).transformed(Affine::scale(EDGE_LENGTH));
    figure.edges.sort_by_key(|placed| placed.edge);
    figure
}

/// Splits every run into runs of one edge each. The existing vertices keep their numbers.
fn expand_runs(graph: &Graph) -> Graph {
    let mut expanded = Graph { vertices: graph.vertices, runs: Vec::new() };
    for run in &graph.runs {
        let mut from = run.from;
        for edge in 1..=run.length {
            let to = if edge == run.length { run.to } else { expanded.new_vertex() };
            expanded.runs.push(Run { from, to, colour: run.colour, length: 1 });
            from = to;
        }
    }
    expanded
}
