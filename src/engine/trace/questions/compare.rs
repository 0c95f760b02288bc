//! The steps that compare G with H: by valuing both, or by playing their difference.

use crate::engine::Engine;
use crate::engine::trace::conclusion::write_sign_reason;
use crate::engine::trace::step::{Label, Rule, Step, StepPicture};
use crate::engine::trace::topic::Topic;
use crate::engine::trace::writer::{Writer, bracketed, quotable};
use crate::game::Outcome;
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::Play;
use crate::support::BudgetResult;
use crate::value::ExactValue;
use std::sync::Arc;

pub struct Comparison {
    /// Whether the steps use the value of G, which they leave to earlier steps to find.
    pub uses_values: bool,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
enum CompareRule {
    /// The difference is set up. This holds its notation.
    Difference(Option<String>),
    /// The outcome of the difference gives the sign. `values` holds G and H, if they have been valued.
    Sign { values: Option<[ExactValue; 2]>, difference: Option<ExactValue>, outcome: Outcome },
}

impl Engine {
    pub(in crate::engine::trace) fn comparison(&mut self, g: &Expression, h: &Expression) -> BudgetResult<Comparison> {
        let outcome = self.compare(g, h)?;
        let values = self.has_values().then(|| Ok([self.exact_value(g)?.0, self.exact_value(h)?.0])).transpose()?;
        let are_plain = values.as_ref().is_some_and(|values| {
            values[0] == values[1] && is_short(&values[0]) || values.iter().all(ExactValue::is_simple)
        });
        if let (Some(g), Some(h), false) = (g.as_finite_drawing(), h.as_finite_drawing(), are_plain) {
            let mut difference = g.clone();
            difference.add(h, true);
            let (play, drawing) = (Play::new(&difference), Arc::new(difference.clone()));
            let start = Step::new(CompareRule::Difference(quotable(&difference))).with_picture(StepPicture::of(&play));
            let solution = self.side_solution(&difference.into(), Some(&play), &[Topic::Winner])?;
            let solution = solution.into_iter().map(|step| step.labelled(Some(Label::Difference)));
            let end = Step::new(CompareRule::Sign { values: None, difference: None, outcome });
            let steps = [start].into_iter().chain(solution).map(|step| step.about(&drawing)).chain([end]).collect();
            return Ok(Comparison { uses_values: false, steps });
        }
        let (play, drawing) = (h.as_finite_drawing().map(Play::new), Arc::new(h.graph.clone()));
        let is_mixed = h.has_values() && !h.graph.runs.is_empty();
        let steps = if is_mixed { Vec::new() } else { self.working(h, play.as_ref(), true).steps };
        let mut steps: Vec<Step> = steps
            .into_iter()
            .filter(Step::is_not_rules)
            .map(|step| step.about(&drawing).labelled(Some(Label::H)))
            .collect();
        // An infinite number and a game that is no number have a sign between them, but no difference to write.
        let difference = self.exact_difference(g, h).ok().filter(is_short);
        steps.push(Step::new(CompareRule::Sign { values, difference, outcome }));
        Ok(Comparison { uses_values: true, steps })
    }
}

fn is_short(value: &ExactValue) -> bool {
    value.as_short().is_none_or(Writer::is_short)
}

impl Rule for CompareRule {
    fn id(&self) -> &'static str {
        if matches!(self, Self::Difference(_)) { "difference" } else { "comparison" }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Difference(_) => message!(language, "step-title-difference"),
            Self::Sign { .. } => message!(language, "step-title-comparison"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::Difference(drawing) => {
                out.say(message!(language, "step-difference"));
                out.list(drawing.iter().map(|drawing| format!("G - H = `{drawing}`")).collect());
            }
            Self::Sign { values, difference, outcome } => {
                if let Some([g, h]) = values {
                    let (g, h) = (out.exact(g), out.exact(h));
                    out.say(message!(language, "step-compare-values", g, h));
                    if let Some(difference) = difference {
                        let (h, value) = (bracketed(h), out.exact(difference));
                        if format!("{g} - {h}") != value {
                            out.say(message!(language, "step-compare-difference", g, h, value));
                        }
                        write_sign_reason(difference, out);
                    }
                }
                out.say(message!(language, "step-compare-sign", letter = outcome.letter()));
            }
        }
    }
}
