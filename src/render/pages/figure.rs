//! The figures on a page (pictures, or text in place of a picture), and the legend of edge colours.

use super::prose::Prose;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::{Drawing, Graph};
use crate::puzzle::{Pin, Puzzle};
use crate::render::picture::{Annotations, Picture};
use crate::support::BudgetLimits;
use crate::value::Notation;

/// The width of a figure that is text, in pixels.
const WORDS_WIDTH: f64 = 170.0;
/// The width of a sign between two figures, in pixels.
const SIGN_WIDTH: f64 = 24.0;

/// One item in a row of figures.
pub struct PageFigure {
    pub content: FigureContent,
    pub caption: Option<String>,
}

/// What a figure shows.
pub enum FigureContent {
    Picture(Picture),
    /// Text in place of a picture, such as a value, or the notation of a position that is too large to draw.
    Words(Prose),
    /// A symbol between two other figures, such as `→`.
    Sign(char),
}

impl PageFigure {
    /// Draws a position. If it is too large to draw, falls back to [`Self::too_large`].
    pub fn of(graph: &Graph, pins: &[Pin], annotations: &Annotations, language: Language) -> Self {
        Picture::new(graph, pins, annotations, language)
            .map_or_else(|_| Self::too_large(graph, language), |picture| FigureContent::Picture(picture).into())
    }

    /// Does what [`Self::of`] does, for a drawing that may be infinite. A picture cannot show for certain what repeats,
    /// so that of an infinite drawing has the notation as its caption.
    pub fn of_drawing(drawing: &Drawing, pins: &[Pin], annotations: &Annotations, language: Language) -> Self {
        if !drawing.is_infinite() {
            return Self::of(&drawing.graph, pins, annotations, language);
        }
        let written = drawing.notation().unwrap_or_default();
        match Picture::of_drawing(drawing, pins, annotations, language) {
            Ok(picture) => Self::from(FigureContent::Picture(picture)).captioned(&written),
            Err(_) => FigureContent::Words(Prose::code(&written)).into(),
        }
    }

    /// Shows a position as notation, with a note that it is too large to draw.
    pub fn too_large(graph: &Graph, language: Language) -> Self {
        let edges = graph.edge_count();
        let note = message!(language, "figure-too-large", edges);
        FigureContent::Words(
            Prose::with_backticks(&note).followed_by(Prose::code(&graph.notation().unwrap_or_default())),
        )
        .into()
    }

    /// Draws a puzzle's position, or writes its game. If the puzzle has a `versus`, shows both, captioned G and H.
    /// `numbers` turns on the position's edge numbers.
    pub fn givens(puzzle: &Puzzle, numbers: bool, language: Language, budget_limits: &BudgetLimits) -> Vec<Self> {
        let annotations = Annotations { numbers, ..Annotations::default() };
        let position = puzzle.subject.iter().map(|subject| match &puzzle.game_text {
            Some(game) => FigureContent::Words(Prose::code(game)).into(),
            None => Self::of_drawing(&subject.drawing(), &puzzle.pins, &annotations, language),
        });
        let Some(versus) = &puzzle.versus else {
            return position.collect();
        };
        let draw_versus = || Self::of_drawing(&versus.drawing(), &[], &Annotations::default(), language);
        let (has_drawing, has_values) = (!versus.graph.runs.is_empty(), versus.has_values());
        let versus_figures = match (has_drawing, has_values) {
            (true, false) => vec![draw_versus().captioned("H")],
            // Values alone are shown as written, unless they use a `$name`, which students cannot look up.
            (false, _) if !puzzle.versus_text.contains('$') => {
                vec![Self::from(FigureContent::Words(Prose::code(&puzzle.versus_text))).captioned("H")]
            }
            // Otherwise the drawing is shown, and its caption gives the sum of the values that are added to it.
            _ => {
                let terms = Expression { graph: Graph::default(), periods: Vec::new(), ..versus.clone() };
                let value =
                    puzzle.engine(budget_limits).solve_exactly(&terms).map(|(value, _)| value.show(Notation::Ascii));
                let value = value.unwrap_or_else(|_| puzzle.versus_text.clone());
                vec![draw_versus().captioned(&message!(language, "figure-versus-plus", value))]
            }
        };
        position.map(|figure| figure.captioned("G")).chain(versus_figures).collect()
    }

    /// Adds a caption, in front of any that the figure has.
    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: Some(self.caption.map_or(caption.into(), |own| format!("{caption} = {own}"))), ..self }
    }

    /// The height in pixels. Text and signs count as 0.
    pub fn height(&self) -> f64 {
        if let FigureContent::Picture(picture) = &self.content { picture.height() } else { 0.0 }
    }

    /// The width in pixels.
    pub fn width(&self) -> f64 {
        match &self.content {
            FigureContent::Picture(picture) => picture.width(),
            FigureContent::Words(_) => WORDS_WIDTH,
            FigureContent::Sign(_) => SIGN_WIDTH,
        }
    }
}

impl From<FigureContent> for PageFigure {
    fn from(content: FigureContent) -> Self {
        Self { content, caption: None }
    }
}

/// One colour in a legend: how its edges look, and who may cut them.
pub struct LegendEntry {
    /// A picture of one edge of this colour.
    pub sample: Picture,
    pub meaning: String,
}

impl LegendEntry {
    /// An entry for each colour that `is_used` accepts.
    pub fn list(is_used: impl Fn(Colour) -> bool, language: Language) -> Vec<Self> {
        let entry = |colour| Self {
            sample: Picture::sample(colour, language),
            meaning: match colour {
                Colour::Blue => message!(language, "legend-blue"),
                Colour::Red => message!(language, "legend-red"),
                Colour::Green => message!(language, "legend-green"),
            },
        };
        Colour::ALL.into_iter().filter(|&colour| is_used(colour)).map(entry).collect()
    }
}
