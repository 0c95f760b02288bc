//! A picture on a page, or the words that stand in for one.

use super::prose::Prose;
use crate::engine::Engine;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::Graph;
use crate::puzzle::{Pin, Puzzle};
use crate::render::picture::{Annotations, Picture};
use crate::support::BudgetLimits;
use crate::value::Notation;

/// The room that words get in place of a picture, in pixels.
const WORDS_WIDTH: f64 = 170.0;

pub struct PageFigure {
    pub content: Content,
    pub caption: Option<String>,
}

pub enum Content {
    Picture(Picture),
    Words(Prose),
    /// Between two other exhibits.
    Sign(char),
}

impl PageFigure {
    /// A position that is too large to draw is written out, with a note that says why.
    pub fn of(graph: &Graph, pins: &[Pin], marks: &Annotations, language: Language) -> Self {
        Picture::new(graph, pins, marks, language)
            .map_or_else(|_| Self::too_large(graph, language), |picture| Content::Picture(picture).into())
    }

    pub fn too_large(graph: &Graph, language: Language) -> Self {
        let edges = graph.edges();
        let note = message!(language, "figure-too-large", edges);
        Content::Words(Prose::ours(&note).and(Prose::code(&graph.notation().unwrap_or_default()))).into()
    }

    /// A puzzle's position, and what it is compared with.
    pub fn givens(puzzle: &Puzzle, numbers: bool, language: Language, budget_limits: &BudgetLimits) -> Vec<Self> {
        let marks = Annotations { numbers, ..Annotations::default() };
        let position = puzzle.position.iter().map(|graph| Self::of(graph, &puzzle.pins, &marks, language));
        let Some(versus) = &puzzle.versus else {
            return position.collect();
        };
        let drawn = || Self::of(&versus.graph, &[], &Annotations::default(), language);
        let other = match (versus.graph.runs.is_empty(), versus.terms.is_empty()) {
            (false, true) => vec![drawn().captioned("H")],
            (true, _) if !puzzle.versus_text.contains('$') => {
                vec![Self::from(Content::Words(Prose::code(&puzzle.versus_text))).captioned("H")]
            }
            _ => {
                let terms = Expression { graph: Graph::default(), ..versus.clone() };
                let value = Engine::new(budget_limits).solve(&terms).map(|(value, _)| value.show(Notation::Ascii));
                let value = value.unwrap_or_else(|_| puzzle.versus_text.clone());
                vec![drawn().captioned(&message!(language, "figure-versus-plus", value))]
            }
        };
        position.map(|figure| figure.captioned("G")).chain(other).collect()
    }

    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// In pixels.
    pub fn height(&self) -> f64 {
        if let Content::Picture(picture) = &self.content { picture.height() } else { 0.0 }
    }

    pub fn width(&self) -> f64 {
        match &self.content {
            Content::Picture(picture) => picture.width(),
            Content::Words(_) => WORDS_WIDTH,
            Content::Sign(_) => 24.0,
        }
    }
}

impl From<Content> for PageFigure {
    fn from(content: Content) -> Self {
        Self { content, caption: None }
    }
}

/// One colour in a legend: how its edges look, and who may cut them.
pub struct LegendEntry {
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
