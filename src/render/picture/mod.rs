//! Pictures of positions, as SVG, PNG or TikZ.
//!
//! `layout` places the edges, `labels` places their numbers, and `primitive` turns both into a list of shapes that each
//! output format draws.

mod describe;
mod diagram;
mod labels;
mod layout;
mod primitive;
mod raster;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;

pub use diagram::Diagram;
pub use tikz::NATURAL_SCALE;

use crate::diagnostics::{Code, Diagnostic};
use crate::engine::trace::{RunOrigin, StepPicture};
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
    pub description: String,
    /// The size at which the picture is shown on a page, as a fraction of `area`.
    scale: f64,
}

/// The layout of a drawing, which the pictures of its solution keep.
pub struct OriginalLayout(Figure);

impl OriginalLayout {
    /// Returns `None` if the drawing is too large to draw.
    pub fn of(graph: &Graph, pins: &[Pin]) -> Option<Self> {
        (graph.edge_count() <= limits::PICTURE_EDGES)
            .then(|| Self(in_order(layout::lay_out(&expand_runs(graph), pins))))
    }
}

/// What a picture shows besides the position. Edges are identified by their numbers, which start at 1.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// Whether each edge is labelled with its number.
    pub numbers: bool,
    pub highlighted: Vec<u64>,
    /// An edge to mark as cut, with two short lines across it.
    pub cut: Option<u64>,
    /// The number that each edge shows, if the edges are not numbered in order from 1.
    pub labels: Vec<u32>,
    /// The edges that stand for "and so on", and are drawn as three dots.
    pub dotted: Vec<u64>,
}

impl Annotations {
    /// The number that the edge with this index shows.
    fn label(&self, index: u32) -> u32 {
        self.labels.get(index as usize).copied().unwrap_or(index + 1)
    }
}

impl Picture {
    /// Lays out a position. `pins` fixes the coordinates of some vertices. Fails if there are too many edges to draw.
    pub fn new(graph: &Graph, pins: &[Pin], annotations: &Annotations, language: Language) -> Result<Self, Diagnostic> {
        check_size(graph.edge_count())?;
        let expanded = expand_runs(graph);
        Ok(Self::of_figure(layout::lay_out(&expanded, pins), graph, annotations, language))
    }

    /// Draws a position that was made from another drawing, in the shape of that `original` where possible.
    pub fn of_step(view: &StepPicture, original: Option<&OriginalLayout>, language: Language) -> Self {
        let (origins, expanded) = (edge_origins(view), expand_runs(&view.graph));
        let label =
            |origin: &RunOrigin| if let RunOrigin::Kept(number) = *origin { u32::try_from(number).ok() } else { None };
        let labels: Option<Vec<u32>> = origins.iter().map(label).collect();
        let marked = view.graph.numbered().enumerate().filter(|(run, _)| view.highlighted_runs.contains(run));
        let annotations = Annotations {
            numbers: view.numbers && labels.is_some(),
            highlighted: marked.flat_map(|(_, (_, edges))| edges).collect(),
            cut: (1..)
                .zip(&origins)
                .find(|(_, origin)| Some(**origin) == view.cut.map(RunOrigin::Kept))
                .map(|(edge, _)| edge),
            labels: labels.unwrap_or_default(),
            dotted: Vec::new(),
        };
        let figure = original.and_then(|original| layout::lay_out_like(&original.0, &expanded, &origins));
        Self::of_figure(figure.unwrap_or_else(|| layout::lay_out(&expanded, &[])), &view.graph, &annotations, language)
    }

    /// `figure` is the layout of the single edges of `graph`, in edge lengths.
    fn of_figure(figure: Figure, graph: &Graph, annotations: &Annotations, language: Language) -> Self {
        let mut figure = in_pixels(figure);
        let labels = if annotations.numbers { labels::place(&mut figure, annotations) } else { Vec::new() };
        let colours: Vec<Colour> = expand_runs(graph).runs.iter().map(|run| run.colour).collect();
        let (primitives, area) = primitive::for_figure(&figure, &colours, &labels, annotations);
        Self { primitives, area, description: describe::describe(graph, annotations, language), scale: 1.0 }
    }

    /// The same picture, shown at this fraction of its size.
    pub fn scaled(self, scale: f64) -> Self {
        Self { scale, ..self }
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
        self.scale * self.area.width()
    }

    /// The height in pixels.
    pub fn height(&self) -> f64 {
        self.scale * self.area.height()
    }

    /// A picture of a single edge of this colour, for a legend.
    pub fn sample(colour: Colour, language: Language) -> Self {
        let (primitives, area) = primitive::for_legend(colour);
        let description = match colour {
            Colour::Blue => message!(language, "legend-solid"),
            Colour::Red => message!(language, "legend-dashed"),
            Colour::Green => message!(language, "legend-hollow"),
        };
        Self { primitives, area, description, scale: 1.0 }
    }
}

/// Fails if there are too many edges to draw.
fn check_size(edges: u64) -> Result<(), Diagnostic> {
    let max_edges = limits::PICTURE_EDGES;
    if edges <= max_edges {
        return Ok(());
    }
    Err(Diagnostic::new(
        Code::Limit,
        format!("this position is too large to draw: it has {edges} edges, and a picture holds {max_edges}"),
        "draw a part of it; `eval`, `moves` and `explain` take the whole",
    ))
}

/// Where each single edge of the picture comes from.
fn edge_origins(view: &StepPicture) -> Vec<RunOrigin> {
    let each_edge = view.graph.runs.iter().zip(&view.origins).flat_map(|(run, &origin)| {
        (0..run.length).map(move |offset| match origin {
            RunOrigin::Kept(first) => RunOrigin::Kept(first + offset),
            replaces => replaces,
        })
    });
    each_edge.collect()
}

/// The figure with its edges in numerical order.
fn in_order(mut figure: Figure) -> Figure {
    figure.edges.sort_by_key(|placed| placed.edge);
    figure
}

/// Converts a figure from edge lengths to pixels, and puts its edges in numerical order.
fn in_pixels(figure: Figure) -> Figure {
    in_order(figure.transformed(Affine::scale(EDGE_LENGTH)))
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
