//! A worksheet as a LaTeX document, for pdfLaTeX.

use super::{AnswerSpace, Sheet, SheetPuzzle, SheetQuestion};
use crate::render::pages::figure::{Content, PageFigure};
use crate::render::pages::strip::Panel;
use crate::render::picture::NATURAL_SCALE;
use crate::render::template::{Markup, markup};
use askama::Template;
use askama::filters::Safe;

/// In points.
const TEXT_WIDTH: f64 = 490.0;
/// In points: the most that fits on a page below a heading and a prompt.
const PICTURE_HEIGHT: f64 = 600.0;
/// Points to a pixel at which edge numbers are still easy to read.
const LEGIBLE_SCALE: f64 = 0.52;
/// Pictures wider than this, in pixels, stand above their text and not beside it.
const NARROW: f64 = 330.0;
/// The least room for a caption, in pixels.
const CAPTION: f64 = 130.0;
/// A column cannot run on to the next page, so only this much LaTeX goes into one.
const COLUMN_BYTES: usize = 1500;
const COLUMN_QUESTIONS: usize = 4;

impl Sheet {
    /// One document, in which each of the sheets begins a page. There must be at least one.
    pub fn latex(sheets: &[Self]) -> String {
        #[derive(Template)]
        #[template(path = "sheet.tex", config = "src/render/askama.toml", syntax = "latex")]
        struct Document<'a> {
            /// The name by which LaTeX's `babel` package knows the language.
            babel: Option<String>,
            sheets: &'a [Sheet],
        }
        let babel = Some(sheets[0].language.text("latex-babel")).filter(|name| name != "none");
        markup(Document { babel, sheets }).0
    }
}

/// Some figures and the text that goes with them.
struct Layout {
    figures: Markup,
    text: Markup,
    /// Whether they stand in two columns. Otherwise the figures come above the text.
    is_side_by_side: bool,
}

fn lay_out_puzzle(puzzle: &SheetPuzzle) -> Layout {
    #[derive(Template)]
    #[template(path = "questions.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct Questions<'a> {
        questions: &'a [SheetQuestion],
    }
    let text = markup(Questions { questions: &puzzle.questions });
    let width: f64 = puzzle.figures.iter().map(|figure| figure.width() + 20.0).sum();
    let fits_column = text.0.len() <= COLUMN_BYTES && puzzle.questions.len() <= COLUMN_QUESTIONS;
    let is_side_by_side = !puzzle.figures.is_empty() && width <= NARROW && fits_column;
    let (room, usual_height) = if is_side_by_side { (0.44 * TEXT_WIDTH, 260.0) } else { (TEXT_WIDTH, 420.0) };
    let tallest = puzzle.figures.iter().map(PageFigure::height).fold(0.0, f64::max);
    let height = (tallest * LEGIBLE_SCALE).clamp(usual_height, PICTURE_HEIGHT);
    Layout { figures: figures(&puzzle.figures, room, height), text, is_side_by_side }
}

fn lay_out_panel(panel: &Panel) -> Layout {
    #[derive(Template)]
    #[template(path = "panel_text.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct PanelText<'a> {
        panel: &'a Panel,
    }
    let text = markup(PanelText { panel });
    let is_side_by_side = !panel.figures.is_empty() && text.0.len() <= COLUMN_BYTES;
    Layout { figures: figures(&panel.figures, 0.44 * TEXT_WIDTH, 130.0), text, is_side_by_side }
}

/// A row of figures, scaled to fit a box whose sides are in points.
fn figures(figures: &[PageFigure], width: f64, height: f64) -> Markup {
    #[derive(Template)]
    #[template(path = "figures.tex", config = "src/render/askama.toml", syntax = "latex")]
    struct Figures<'a> {
        /// Each figure with its width.
        cells: Vec<(&'a PageFigure, f64)>,
        height: f64,
    }
    let wanted =
        |figure: &PageFigure| if figure.caption.is_some() { figure.width().max(CAPTION) } else { figure.width() };
    let room = width - 12.0 * figures.len() as f64;
    let scale = NATURAL_SCALE.min(room / figures.iter().map(wanted).sum::<f64>());
    markup(Figures { cells: figures.iter().map(|figure| (figure, scale * wanted(figure))).collect(), height })
}
