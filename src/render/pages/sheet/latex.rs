//! A worksheet as a LaTeX document, for pdfLaTeX.

use super::{AnswerSpace, Sheet, SheetPuzzle, SheetQuestion};
use crate::render::pages::figure::{FigureContent, PageFigure};
use crate::render::pages::solution::Panel;
use crate::render::picture::NATURAL_SCALE;
use crate::render::template::{Markup, markup};
use askama::Template;
use askama::filters::Safe;

/// The width of the text on a page, in points.
const TEXT_WIDTH: f64 = 490.0;
/// The height of the tallest picture that fits on a page below a heading and a prompt, in points.
const MAX_PICTURE_HEIGHT: f64 = 600.0;
/// The smallest scale, in points per pixel, at which edge numbers are easy to read.
const LEGIBLE_SCALE: f64 = 0.52;
/// Pictures wider than this, in pixels, stand above their text and not beside it.
const MAX_SIDE_PICTURE_WIDTH: f64 = 330.0;
/// The least width of a figure that has a caption, in pixels.
const MIN_CAPTION_WIDTH: f64 = 130.0;
/// The most LaTeX that goes into a column beside the figures. A column cannot continue on the next page.
const MAX_COLUMN_BYTES: usize = 1500;
/// The most questions that go into such a column.
const MAX_COLUMN_QUESTIONS: usize = 4;
/// The width of the figures in their column, in points. `sheet.tex` gives the column 0.45 of the text width.
const COLUMN_WIDTH: f64 = 0.44 * TEXT_WIDTH;
/// The space left beside each figure in a row, in points.
const FIGURE_GAP: f64 = 12.0;
/// The greatest height of the pictures of one step of a solution, in points.
const PANEL_HEIGHT: f64 = 130.0;

impl Sheet {
    /// Renders the sheets as one LaTeX document, in which each begins a page. `sheets` must not be empty.
    pub fn latex(sheets: &[Self]) -> String {
        #[derive(Template)]
        #[template(path = "sheet.tex", config = "src/render/askama.toml", syntax = "latex")]
        struct SheetLatex<'a> {
            /// The name by which LaTeX's `babel` package knows the language. `None` if the package is not needed, which
            /// the message catalogue writes as `none`.
            babel: Option<String>,
            sheets: &'a [Sheet],
        }
        let babel = Some(sheets[0].language.text("latex-babel")).filter(|name| name != "none");
        markup(SheetLatex { babel, sheets }).0
    }
}

/// Some figures and the text that goes with them.
struct FiguresWithText {
    figures: Markup,
    text: Markup,
    /// Whether they stand in two columns. Otherwise the figures come above the text.
    is_side_by_side: bool,
}

/// Renders a puzzle's figures and questions, side by side if both are small enough. `sheet.tex` calls this.
fn lay_out_puzzle(puzzle: &SheetPuzzle) -> FiguresWithText {
    #[derive(Template)]
    #[template(path = "questions.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct QuestionsLatex<'a> {
        questions: &'a [SheetQuestion],
    }
    let text = markup(QuestionsLatex { questions: &puzzle.questions });
    // This is in pixels, and allows for a gap beside each figure.
    let width: f64 = puzzle.figures.iter().map(|figure| figure.width() + 20.0).sum();
    let fits_column = text.0.len() <= MAX_COLUMN_BYTES && puzzle.questions.len() <= MAX_COLUMN_QUESTIONS;
    let is_side_by_side = !puzzle.figures.is_empty() && width <= MAX_SIDE_PICTURE_WIDTH && fits_column;
    let (available_width, usual_height) = if is_side_by_side { (COLUMN_WIDTH, 260.0) } else { (TEXT_WIDTH, 420.0) };
    let tallest = puzzle.figures.iter().map(PageFigure::height).fold(0.0, f64::max);
    // A picture may exceed the usual height if shrinking it further would make its numbers hard to read.
    let height = (tallest * LEGIBLE_SCALE).clamp(usual_height, MAX_PICTURE_HEIGHT);
    FiguresWithText { figures: figures(&puzzle.figures, available_width, height), text, is_side_by_side }
}

/// Renders one panel of a worked solution. `sheet.tex` calls this.
fn lay_out_panel(panel: &Panel) -> FiguresWithText {
    #[derive(Template)]
    #[template(path = "panel_text.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct PanelTextLatex<'a> {
        panel: &'a Panel,
    }
    let text = markup(PanelTextLatex { panel });
    let is_side_by_side = !panel.figures.is_empty() && text.0.len() <= MAX_COLUMN_BYTES;
    FiguresWithText { figures: figures(&panel.figures, COLUMN_WIDTH, PANEL_HEIGHT), text, is_side_by_side }
}

/// Renders a row of figures, scaled to fit `width` by `height` points.
fn figures(figures: &[PageFigure], width: f64, height: f64) -> Markup {
    #[derive(Template)]
    #[template(path = "figures.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct FiguresLatex<'a> {
        /// Each figure with its width.
        cells: Vec<(&'a PageFigure, f64)>,
        height: f64,
    }
    let natural_width = |figure: &PageFigure| {
        if figure.caption.is_some() { figure.width().max(MIN_CAPTION_WIDTH) } else { figure.width() }
    };
    let available_width = width - FIGURE_GAP * figures.len() as f64;
    let scale = NATURAL_SCALE.min(available_width / figures.iter().map(natural_width).sum::<f64>());
    markup(FiguresLatex {
        cells: figures.iter().map(|figure| (figure, scale * natural_width(figure))).collect(),
        height,
    })
}
