//! The page that `explain --format html` writes.

use super::figure::{LegendEntry, PageFigure};
use super::html;
use super::solution::{IllustratedSolution, Panel};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::render::picture::Annotations;
use crate::render::template::markup;
use crate::support::text::clip;
use askama::Template;

/// A longer position is clipped at the top of the page.
const MAX_POSITION_CHARS: usize = 400;

/// The data for `explanation.html`.
#[derive(Template)]
#[template(path = "explanation.html", config = "src/render/askama.toml")]
struct ExplanationPage {
    title: String,
    language: Language,
    /// The position as the user wrote it, clipped and on one line.
    written: String,
    /// The picture of the position, as a row of one figure. A game has none.
    position: Vec<PageFigure>,
    has_numbered_edges: bool,
    legend: Vec<LegendEntry>,
    panels: Vec<Panel>,
}

/// The illustrated solution of one position. `written` is the position as the user wrote it.
pub fn explanation(written: &str, subject: &Expression, solution: IllustratedSolution) -> String {
    let IllustratedSolution { graph, pins, language, .. } = solution;
    let annotations = Annotations { numbers: true, ..Annotations::default() };
    let picture = || PageFigure::of_drawing(&subject.drawing(), pins, &annotations, language);
    let page = ExplanationPage {
        title: message!(language, "explain-title"),
        language,
        written: clip(written, MAX_POSITION_CHARS).split_whitespace().collect::<Vec<_>>().join(" "),
        position: Vec::from_iter((!subject.has_values() && !graph.runs.is_empty()).then(picture)),
        has_numbered_edges: subject.as_finite_drawing().is_some_and(|graph| !graph.runs.is_empty()),
        legend: LegendEntry::list(|colour| graph.has_colour(colour), language),
        panels: solution.panels(),
    };
    markup(page).0
}
