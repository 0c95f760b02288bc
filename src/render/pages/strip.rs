//! A reduction as a strip of pictures.

use super::figure::{Content, PageFigure};
use super::prose::Prose;
use crate::engine::trace::{Rule, Step, Trace, View};
use crate::i18n::{Language, message};
use crate::position::{GROUND, Graph};
use crate::puzzle::Pin;
use crate::render::picture::Annotations;
use crate::value::Notation;
use rayon::prelude::*;

/// Edges in the pictures of a step. Past this, it gives only the notation.
const STEP_EDGES: u64 = 80;

pub struct Panel {
    pub heading: String,
    pub figures: Vec<PageFigure>,
    pub text: Prose,
    /// Lines for a fixed-width font.
    pub columns: Vec<String>,
}

impl Panel {
    /// The width of its figures, in pixels.
    pub fn width(&self) -> f64 {
        self.figures.iter().map(PageFigure::width).sum()
    }
}

/// A position with its reduction.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub graph: &'a Graph,
    pub pins: &'a [Pin],
    pub trace: &'a Trace,
    pub language: Language,
    pub notation: Notation,
}

impl Solution<'_> {
    pub fn panels(&self) -> Vec<Panel> {
        let steps = self.trace.steps.par_iter().enumerate();
        steps.map(|(index, step)| self.step(index + 1, step)).chain([self.ending()]).collect()
    }

    /// These values stand in running text, where LaTeX source would be shown and not typeset.
    fn notation(&self) -> Notation {
        if self.notation == Notation::Latex { Notation::Unicode } else { self.notation }
    }

    fn step(&self, number: usize, step: &Step) -> Panel {
        let language = self.language;
        let [before, mut after] = step.views.each_ref().map(|view| self.view(view.as_ref()?));
        let before = match step.rule {
            Rule::GroundMerge if after.is_some() => {
                let legs = self.graph.numbered().flat_map(|(run, edges)| {
                    [(run.from, *edges.start()), (run.to, *edges.end())].into_iter().filter(|end| end.0 == GROUND)
                });
                let mut marks = Annotations { highlighted: legs.map(|end| end.1).collect(), ..Annotations::default() };
                marks.highlighted.dedup();
                after =
                    Some(PageFigure::of(self.graph, &[], &Annotations { one_foot: true, ..marks.clone() }, language));
                Some(PageFigure::of(self.graph, self.pins, &marks, language))
            }
            _ => before.filter(|_| !matches!(&step.views, [Some(old), Some(new)] if old.graph == new.graph)),
        };
        let arrow = (before.is_some() && after.is_some()).then(|| Content::Sign('→').into());
        let mut text = Prose::ours(&step.rule.text(language, self.notation()));
        if let Some(position) = step.position.as_ref().filter(|_| after.is_none()).and_then(Graph::notation) {
            text = text.and(Prose::code(&format!("= {position}")));
        }
        Panel {
            heading: format!("{number}. {}", step.rule.title(language)),
            figures: [before, arrow, after].into_iter().flatten().collect(),
            text,
            columns: step.rule.columns(),
        }
    }

    fn view(&self, view: &View) -> Option<PageFigure> {
        if view.graph.edges() > STEP_EDGES {
            return None;
        }
        let marked = view.graph.numbered().enumerate().filter(|(run, _)| view.marked.contains(run));
        let marks =
            Annotations { highlighted: marked.flat_map(|(_, (_, edges))| edges).collect(), ..Annotations::default() };
        let moved = |pin: &Pin| {
            if pin.vertex == GROUND {
                Some(*pin)
            } else {
                Some(Pin { vertex: view.origins.iter().position(|&origin| origin == pin.vertex)? as u32 + 1, ..*pin })
            }
        };
        Some(PageFigure::of(
            &view.graph,
            &self.pins.iter().filter_map(moved).collect::<Vec<_>>(),
            &marks,
            self.language,
        ))
    }

    fn ending(&self) -> Panel {
        let language = self.language;
        let pictures = self.trace.cuts.iter().filter_map(|cut| {
            let marks = Annotations { numbers: true, cut: Some(cut.edge), ..Annotations::default() };
            let figure = PageFigure::of(self.graph, self.pins, &marks, language);
            let who = cut.player.map_or(message!(language, "first-player"), |player| player.name(language));
            let edge = cut.edge;
            let caption = message!(language, "explain-cut-caption", who, edge);
            matches!(figure.content, Content::Picture(_)).then(|| figure.captioned(&caption))
        });
        Panel {
            heading: message!(language, "explain-who-wins"),
            figures: pictures.collect(),
            text: Prose::ours(&self.trace.conclusion(language, self.notation()).join(" ")),
            columns: Vec::new(),
        }
    }
}
