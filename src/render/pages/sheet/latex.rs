//! A worksheet as a LaTeX document, for pdfLaTeX.

use super::Sheet;
use super::puzzle::{AnswerSpace, SheetPuzzle, SheetQuestion};
use crate::i18n::Language;
use crate::render::pages::figure::{FigureContent, PageFigure};
use crate::render::pages::solution::{Panel, PanelText};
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
/// The width of a puzzle that shares its row. `sheet.tex` gives it 0.48 of the text width.
const HALF_WIDTH: f64 = 0.48 * TEXT_WIDTH;
/// The greatest share of the width that a column of figures takes.
const MAX_FIGURE_SHARE: f64 = 0.45;
/// Figures that would have to shrink to less than this to fit their column get the whole width instead.
const LEAST_SHRINK: f64 = 0.8;
/// The width of a character of a caption, and the width from which a caption takes several lines, in pixels.
const CAPTION_CHAR_WIDTH: f64 = 8.0;
const MAX_CAPTION_WIDTH: f64 = 130.0;
/// The most LaTeX that goes into a column beside the figures. A column cannot continue on the next page.
const MAX_COLUMN_BYTES: usize = 1500;
/// The most questions that go into such a column.
const MAX_COLUMN_QUESTIONS: usize = 4;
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
            babel: Option<String>,
            sheets: &'a [Sheet],
        }
        markup(SheetLatex { babel: babel(sheets[0].language), sheets }).0
    }
}

/// The name by which LaTeX's `babel` package knows the language. `None` if the package is not needed, which the message
/// catalogue writes as `none`.
pub fn babel(language: Language) -> Option<String> {
    Some(language.text("latex-babel")).filter(|name| name != "none")
}

/// Some figures and the text that goes with them.
struct FiguresWithText {
    figures: Markup,
    text: Markup,
    /// The share of the width that the figures take, if they stand in a column beside the text.
    figure_share: Option<f64>,
}

/// The share of the width that is left for the text beside a column of figures.
fn text_share(figure_share: f64) -> f64 {
    (100.0 * (0.98 - figure_share)).round() / 100.0
}

/// The share of `width` points that a column needs for these figures, if that leaves enough room for text.
fn figure_share(figures: &[PageFigure], width: f64) -> Option<f64> {
    let natural: f64 = figures.iter().map(|figure| NATURAL_SCALE * natural_width(figure) + FIGURE_GAP).sum();
    let share = (100.0 * natural / width).ceil() / 100.0;
    (!figures.is_empty() && share <= MAX_FIGURE_SHARE / LEAST_SHRINK).then(|| share.min(MAX_FIGURE_SHARE))
}

/// The width of a figure with its caption, in pixels.
fn natural_width(figure: &PageFigure) -> f64 {
    let caption = figure.caption.as_ref().map_or(0.0, |caption| CAPTION_CHAR_WIDTH * caption.chars().count() as f64);
    figure.width().max(caption.min(MAX_CAPTION_WIDTH))
}

/// Renders a puzzle's figures and questions, side by side if both are small enough. `sheet.tex` calls this.
fn lay_out_puzzle(puzzle: &SheetPuzzle, shares_row: bool) -> FiguresWithText {
    #[derive(Template)]
    #[template(path = "questions.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct QuestionsLatex<'a> {
        questions: &'a [SheetQuestion],
    }
    let (text, width) =
        (markup(QuestionsLatex { questions: &puzzle.questions }), if shares_row { HALF_WIDTH } else { TEXT_WIDTH });
    let fits_column = text.0.len() <= MAX_COLUMN_BYTES && puzzle.questions.len() <= MAX_COLUMN_QUESTIONS;
    let figure_share = figure_share(&puzzle.figures, width).filter(|_| fits_column);
    let usual_height = if figure_share.is_some() { 260.0 } else { 420.0 };
    let tallest = puzzle.figures.iter().map(PageFigure::height).fold(0.0, f64::max);
    // A picture may exceed the usual height if shrinking it further would make its numbers hard to read.
    let height = (tallest * LEGIBLE_SCALE).clamp(usual_height, MAX_PICTURE_HEIGHT);
    FiguresWithText {
        figures: figures(&puzzle.figures, width * figure_share.unwrap_or(1.0), height),
        text,
        figure_share,
    }
}

/// Renders one panel of a worked solution. `sheet.tex` calls this.
fn lay_out_panel(panel: &Panel) -> FiguresWithText {
    #[derive(Template)]
    #[template(path = "panel_text.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct PanelTextLatex<'a> {
        panel: &'a Panel,
    }
    let text = markup(PanelTextLatex { panel });
    let figure_share = figure_share(&panel.figures, TEXT_WIDTH).filter(|_| text.0.len() <= MAX_COLUMN_BYTES);
    FiguresWithText {
        figures: figures(&panel.figures, TEXT_WIDTH * figure_share.unwrap_or(1.0), PANEL_HEIGHT),
        text,
        figure_share,
    }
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
    let available_width = width - FIGURE_GAP * figures.len() as f64;
    let scale = NATURAL_SCALE.min(available_width / figures.iter().map(natural_width).sum::<f64>());
    markup(FiguresLatex {
        cells: figures.iter().map(|figure| (figure, scale * natural_width(figure))).collect(),
        height,
    })
}
