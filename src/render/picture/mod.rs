//! Pictures of positions, as SVG, PNG or TikZ.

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
use crate::position::{Graph, Run};
use crate::puzzle::Pin;
use crate::support::limits;
use kurbo::{Affine, Rect};
use layout::Figure;
use primitive::Primitive;

/// Pixels in an edge of ordinary length.
const EDGE_LENGTH: f64 = 42.0;

pub struct Picture {
    primitives: Vec<Primitive>,
    /// In pixels, with y pointing up from the ground.
    area: Rect,
    /// The alternative text.
    description: String,
}

/// What a picture shows besides the position. Edges go by their numbers.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    pub numbers: bool,
    pub highlighted: Vec<u64>,
    pub cut: Option<u64>,
    /// Draws the ground as the one vertex that it is.
    pub one_foot: bool,
}

impl Picture {
    pub fn new(graph: &Graph, pins: &[Pin], marks: &Annotations, language: Language) -> Result<Self, Diagnostic> {
        let (edges, most) = (graph.edges(), limits::PICTURE_EDGES);
        if edges > most {
            return Err(Diagnostic::new(
                Code::Limit,
                format!("this position is too large to draw: it has {edges} edges, and a picture holds {most}"),
                "draw a part of it; `eval`, `moves` and `explain` take the whole",
            ));
        }
        let single = single_edges(graph);
        let mut figure = figure(&single, pins, marks.one_foot);
        let labels = if marks.numbers { labels::place(&mut figure, marks.cut) } else { Vec::new() };
        let colours: Vec<Colour> = single.runs.iter().map(|run| run.colour).collect();
        let (primitives, area) = primitive::paint(&figure, &colours, &labels, marks);
        Ok(Self { primitives, area, description: describe::describe(graph, marks, language) })
    }

    /// In pixels.
    pub fn width(&self) -> f64 {
        self.area.width()
    }

    pub fn height(&self) -> f64 {
        self.area.height()
    }

    /// One edge, for a legend.
    pub fn sample(colour: Colour, language: Language) -> Self {
        let (primitives, area) = primitive::sample(colour);
        let description = match colour {
            Colour::Blue => message!(language, "legend-solid"),
            Colour::Red => message!(language, "legend-dashed"),
            Colour::Green => message!(language, "legend-hollow"),
        };
        Self { primitives, area, description }
    }
}

fn figure(single: &Graph, pins: &[Pin], one_foot: bool) -> Figure {
    let mut figure = layout::lay_out(single, pins, one_foot).moved(Affine::scale(EDGE_LENGTH));
    figure.strokes.sort_by_key(|stroke| stroke.edge);
    figure
}

/// The same graph with a run for each edge. Its vertices keep their numbers.
fn single_edges(graph: &Graph) -> Graph {
    let mut single = Graph { vertices: graph.vertices, runs: Vec::new() };
    for run in &graph.runs {
        let mut from = run.from;
        for edge in 1..=run.length {
            let to = if edge == run.length { run.to } else { single.new_vertex() };
            single.runs.push(Run { from, to, colour: run.colour, length: 1 });
            from = to;
        }
    }
    single
}
