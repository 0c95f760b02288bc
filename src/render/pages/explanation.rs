//! The page that `explain --format html` writes.

use super::figure::{LegendEntry, PageFigure};
use super::html;
use super::solution::{IllustratedSolution, Panel};
use crate::i18n::{Language, message};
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
    /// The picture of the position, as a row of one figure.
    position: [PageFigure; 1],
    legend: Vec<LegendEntry>,
    panels: Vec<Panel>,
}

/// The illustrated solution of one position. `written` is the position as the user wrote it.
pub fn explanation(written: &str, solution: IllustratedSolution) -> String {
    let IllustratedSolution { graph, pins, language, .. } = solution;
    let page = ExplanationPage {
        title: message!(language, "explain-title"),
        language,
        written: clip(written, MAX_POSITION_CHARS).split_whitespace().collect::<Vec<_>>().join(" "),
        position: [PageFigure::of(graph, pins, &Annotations { numbers: true, ..Annotations::default() }, language)],
        legend: LegendEntry::list(|colour| graph.has_colour(colour), language),
        panels: solution.panels(),
    };
    markup(page).0
}
