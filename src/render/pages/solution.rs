//! A worked solution as a series of panels: one for each step of the reduction, and one for the conclusion.

use super::figure::{FigureContent, PageFigure};
use super::prose::Prose;
use crate::engine::trace::{Rule, Step, StepPicture, Trace};
use crate::i18n::{Language, message};
use crate::position::{GROUND, Graph};
use crate::puzzle::Pin;
use crate::render::picture::Annotations;
use crate::value::Notation;
use rayon::prelude::*;

/// The most edges in the picture of a step. A larger position is not drawn.
const MAX_STEP_EDGES: u64 = 80;

/// One step of a worked solution, or its conclusion, with its pictures and its explanation.
pub struct Panel {
    pub heading: String,
    pub figures: Vec<PageFigure>,
    pub text: Prose,
    /// Lines whose columns must stay aligned, so they are shown in a fixed-width font.
    pub monospace_lines: Vec<String>,
}

impl Panel {
    /// The width of its figures, in pixels.
    pub fn width(&self) -> f64 {
        self.figures.iter().map(PageFigure::width).sum()
    }
}

/// A position and the trace of its reduction, with the settings for presenting them.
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
    /// Returns a panel for each step, and a last panel that says who wins.
    pub fn panels(&self) -> Vec<Panel> {
        let steps = self.trace.steps.par_iter().enumerate();
        steps.map(|(index, step)| self.step_panel(index + 1, step)).chain([self.conclusion_panel()]).collect()
    }

    /// The notation for values in running text. LaTeX source would not be typeset there, so Unicode replaces it.
    fn notation(&self) -> Notation {
        if self.notation == Notation::Latex { Notation::Unicode } else { self.notation }
    }

    /// The panel for one step, with pictures of the position before and after it. `number` counts from 1.
    fn step_panel(&self, number: usize, step: &Step) -> Panel {
        let language = self.language;
        let [before, after] = match step.views.each_ref().map(|view| self.draw_view(view.as_ref()?)) {
            [_, Some(_)] if matches!(step.rule, Rule::GroundMerge) => self.draw_ground_merge().map(Some),
            // A step that changes no edge needs only one picture.
            [_, after] if matches!(&step.views, [Some(old), Some(new)] if old.graph == new.graph) => [None, after],
            both => both,
        };
        let arrow = (before.is_some() && after.is_some()).then(|| FigureContent::Sign('→').into());
        let mut text = Prose::with_backticks(&step.rule.text(language, self.notation()));
        // If the result is not drawn, it is written in notation.
        if after.is_none()
            && let Some(position) = step.position.as_ref().and_then(Graph::notation)
        {
            text = text.followed_by(Prose::code(&format!("= {position}")));
        }
        Panel {
            heading: format!("{number}. {}", step.rule.title(language)),
            figures: [before, arrow, after].into_iter().flatten().collect(),
            text,
            monospace_lines: step.rule.binary_columns(),
        }
    }

    /// Draws the position with its feet highlighted: first as it stands, and then with the ground as a single vertex.
    fn draw_ground_merge(&self) -> [PageFigure; 2] {
        let run_ends =
            self.graph.numbered().flat_map(|(run, edges)| [(run.from, *edges.start()), (run.to, *edges.end())]);
        let mut feet: Vec<u64> = run_ends.filter(|&(vertex, _)| vertex == GROUND).map(|(_, edge)| edge).collect();
        feet.dedup();
        let apart = Annotations { highlighted: feet, ..Annotations::default() };
        let merged = Annotations { merge_ground: true, ..apart.clone() };
        [
            PageFigure::of(self.graph, self.pins, &apart, self.language),
            PageFigure::of(self.graph, &[], &merged, self.language),
        ]
    }

    /// Draws the position on one side of a step, with the affected edges highlighted. `None` if it is too large.
    fn draw_view(&self, view: &StepPicture) -> Option<PageFigure> {
        if view.graph.edge_count() > MAX_STEP_EDGES {
            return None;
        }
        let marked = view.graph.numbered().enumerate().filter(|(run, _)| view.highlighted_runs.contains(run));
        let annotations =
            Annotations { highlighted: marked.flat_map(|(_, (_, edges))| edges).collect(), ..Annotations::default() };
        // The view numbers its vertices afresh. A pin is dropped if its vertex is not in the view.
        let renumbered = |pin: &Pin| {
            if pin.vertex == GROUND {
                Some(*pin)
            } else {
                Some(Pin {
                    vertex: view.original_vertices.iter().position(|&origin| origin == pin.vertex)? as u32 + 1,
                    ..*pin
                })
            }
        };
        Some(PageFigure::of(
            &view.graph,
            &self.pins.iter().filter_map(renumbered).collect::<Vec<_>>(),
            &annotations,
            self.language,
        ))
    }

    /// The last panel, which says who wins and shows the winning cuts.
    fn conclusion_panel(&self) -> Panel {
        let language = self.language;
        let pictures = self.trace.cuts.iter().filter_map(|cut| {
            let annotations = Annotations { numbers: true, cut: Some(cut.edge), ..Annotations::default() };
            let figure = PageFigure::of(self.graph, self.pins, &annotations, language);
            let who = cut.player.map_or(message!(language, "first-player"), |player| player.name(language));
            let edge = cut.edge;
            let caption = message!(language, "explain-cut-caption", who, edge);
            matches!(figure.content, FigureContent::Picture(_)).then(|| figure.captioned(&caption))
        });
        Panel {
            heading: message!(language, "explain-who-wins"),
            figures: pictures.collect(),
            text: Prose::with_backticks(&self.trace.conclusion(language, self.notation()).join(" ")),
            monospace_lines: Vec::new(),
        }
    }
}
