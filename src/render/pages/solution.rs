//! A worked solution as a series of panels: one for each step, and one for the conclusion.

use super::figure::{FigureContent, PageFigure};
use super::prose::Prose;
use crate::engine::trace::{Caption, Passage, Step, StepFigure, StepPicture, Trace};
use crate::i18n::{Language, message};
use crate::position::Graph;
use crate::puzzle::{AnswerType, Pin, VerifiedSet};
use crate::render::picture::{OriginalLayout, Picture};
use crate::support::BudgetLimits;
use crate::value::Notation;
use rayon::prelude::*;

/// The most edges in the picture of a step. A larger position is not drawn.
const MAX_STEP_EDGES: u64 = 80;
/// The sizes of pictures in a solution, as fractions of the usual size. Edge numbers need the most room.
const NUMBERED_SCALE: f64 = 0.85;
const PLAIN_SCALE: f64 = 0.65;

/// One step of a worked solution, or its conclusion, with its pictures and its explanation.
pub struct Panel {
    pub heading: String,
    pub figures: Vec<PageFigure>,
    pub text: Vec<PanelText>,
}

pub enum PanelText {
    Paragraph(Prose),
    List(Vec<Prose>),
    /// Lines whose columns must stay aligned, so they are shown in a fixed-width font.
    Columns(Vec<String>),
}

impl Panel {
    /// The solution of these questions of one puzzle, or one panel that says that it could not be found.
    pub fn of_questions(
        verified: &VerifiedSet,
        questions: &[usize],
        notation: Notation,
        budget_limits: &BudgetLimits,
    ) -> Vec<Self> {
        let (puzzle, language, empty) = (verified.question(questions[0]).0, verified.set.language, Graph::default());
        // An essay has its model answer, and no other solution.
        if questions.iter().all(|&index| verified.question(index).1.kind.answer == AnswerType::Essay) {
            return Vec::new();
        }
        let graph = puzzle.subject.as_ref().map_or(&empty, |subject| &subject.graph);
        match verified.solution(questions, budget_limits) {
            Ok(Some(mut trace)) => {
                // The page has stated the rules already.
                trace.steps.retain(Step::is_not_rules);
                IllustratedSolution { graph, pins: &puzzle.pins, trace: &trace, language, notation }.panels()
            }
            Ok(None) => Vec::new(),
            // An answer such as an outcome can be proved where the value is out of reach.
            Err(_) => vec![Self {
                heading: message!(language, "sheet-undecided-title"),
                figures: Vec::new(),
                text: vec![PanelText::Paragraph(Prose::with_backticks(&message!(language, "sheet-undecided")))],
            }],
        }
    }
}

impl From<Passage> for PanelText {
    fn from(passage: Passage) -> Self {
        match passage {
            Passage::Sentences(text) => Self::Paragraph(with_unbroken_sums(&text)),
            Passage::List(items) => Self::List(items.iter().map(|item| with_unbroken_sums(item)).collect()),
            Passage::Columns(lines) => Self::Columns(lines),
        }
    }
}

/// Keeps each operator on the line of the term before it, and short calculations on one line.
fn with_unbroken_sums(text: &str) -> Prose {
    let unbroken = |part: &str| {
        let joined = ['⊕', '|', '<', '>']
            .iter()
            .fold(part.to_owned(), |part, sign| part.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}")));
        ['=', '+', '-', ':', ';']
            .iter()
            .fold(joined, |part, sign| part.replace(&format!(" {sign} "), &format!("\u{a0}{sign} ")))
    };
    // Notation, which stands between backticks, is left as it is so that it can be copied.
    let parts =
        text.split('`').enumerate().map(|(index, part)| if index % 2 == 0 { unbroken(part) } else { part.into() });
    Prose::with_backticks(&parts.collect::<Vec<_>>().join("`"))
}

/// A position and its worked solution, with the settings for presenting them.
#[derive(Clone, Copy)]
pub struct IllustratedSolution<'a> {
    pub graph: &'a Graph,
    /// The coordinates that the author fixed for some vertices.
    pub pins: &'a [Pin],
    pub trace: &'a Trace,
    pub language: Language,
    pub notation: Notation,
}

impl IllustratedSolution<'_> {
    /// Returns a panel for each step, and a last panel if the conclusion has anything to say.
    pub fn panels(&self) -> Vec<Panel> {
        self.panels_in_shape(OriginalLayout::of(self.graph, self.pins))
    }

    pub(super) fn panels_in_shape(&self, subject: Option<OriginalLayout>) -> Vec<Panel> {
        let (language, conclusion, mut panels) = (self.language, &self.trace.conclusion, Vec::new());
        for steps in self.trace.steps.chunk_by(|a, b| a.drawing == b.drawing) {
            let other = steps[0].drawing.as_ref().map(|graph| OriginalLayout::of(graph, &[]));
            let (layout, first) = (other.as_ref().unwrap_or(&subject).as_ref(), panels.len() + 1);
            panels.par_extend(
                steps.par_iter().enumerate().map(|(index, step)| self.step_panel(first + index, step, layout)),
            );
        }
        let text: Vec<PanelText> =
            conclusion.passages(language, self.notation()).into_iter().map(PanelText::from).collect();
        let figures = self.figures(&conclusion.figures, subject.as_ref());
        panels.extend((!text.is_empty()).then(|| Panel { heading: conclusion.heading(language), figures, text }));
        panels
    }

    /// The notation for values in running text. LaTeX source would not be typeset there, so Unicode replaces it.
    fn notation(&self) -> Notation {
        if self.notation == Notation::Latex { Notation::Unicode } else { self.notation }
    }

    /// `number` counts from 1.
    fn step_panel(&self, number: usize, step: &Step, layout: Option<&OriginalLayout>) -> Panel {
        let (language, figures) = (self.language, self.figures(&step.figures, layout));
        let mut text: Vec<PanelText> =
            step.passages(language, self.notation()).into_iter().map(PanelText::from).collect();
        // If the result is not drawn, it is written in notation.
        let written = step.redrawn().filter(|_| figures.is_empty());
        text.extend(written.map(|position| PanelText::Paragraph(Prose::code(&format!("= {position}")))));
        Panel { heading: format!("{number}. {}", step.title(language)), figures, text }
    }

    /// The row of figures, or none if any picture in it is too large.
    fn figures(&self, figures: &[StepFigure], layout: Option<&OriginalLayout>) -> Vec<PageFigure> {
        let drawn = figures.iter().map(|figure| match figure {
            StepFigure::Sign(sign) => Some(FigureContent::Sign(*sign).into()),
            StepFigure::Picture(view) => {
                (view.graph.edge_count() <= MAX_STEP_EDGES).then(|| self.picture(view, layout))
            }
        });
        drawn.collect::<Option<_>>().unwrap_or_default()
    }

    fn picture(&self, view: &StepPicture, layout: Option<&OriginalLayout>) -> PageFigure {
        let language = self.language;
        let picture =
            Picture::of_step(view, layout, language).scaled(if view.numbers { NUMBERED_SCALE } else { PLAIN_SCALE });
        let caption = view.caption.as_ref().map(|caption| match caption {
            Caption::Option(value) => value.show(self.notation()),
            Caption::Cut(player) => {
                let who = player.map_or(message!(language, "first-player"), |player| player.name(language));
                message!(language, "explain-cut-caption", who, edge = view.cut.unwrap_or_default())
            }
        });
        PageFigure { content: FigureContent::Picture(picture), caption }
    }
}
