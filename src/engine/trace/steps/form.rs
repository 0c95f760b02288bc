//! The worked solution of a game that is written as a value, such as `{1/4|1} + *`.

use super::Rule;
use super::wording::{join_truncated, show_briefly};
use crate::engine::Engine;
use crate::engine::trace::{Step, Trace};
use crate::game::Player;
use crate::i18n::{Language, message};
use crate::lower::{Expression, Term};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Notation, Options, Value};

/// How one game in braces is brought to its canonical form.
#[derive(Debug)]
pub struct FormStep {
    /// The values of the options as they are written.
    options: [Vec<Value>; 2],
    /// The options that are not dominated.
    best: [Vec<Value>; 2],
    /// Whether any of `best` is missing from the canonical form.
    has_reversible: bool,
    value: Value,
}

impl Engine {
    /// Simplifies each game in braces from the inside out, and then adds the terms.
    pub(in crate::engine) fn trace_terms(&mut self, expression: &Expression) -> BudgetResult<Trace> {
        let ((value, outcome), shared) = (self.exact_value(expression)?, self.binding_values(expression)?);
        let mut steps = Vec::new();
        expression.shared.iter().try_for_each(|term| self.add_form_steps(term, &shared, &mut steps))?;
        if !expression.is_infinite() {
            self.add_sum_steps(&expression.terms, &shared, &mut steps)?;
        }
        let truncated = steps.len() > limits::TRACE_STEPS;
        steps.truncate(limits::TRACE_STEPS);
        Ok(Trace { truncated, ..Trace::of_steps(steps, Some(value), outcome) })
    }

    fn add_sum_steps(&mut self, terms: &[Term], shared: &[GameId], steps: &mut Vec<Step>) -> BudgetResult<()> {
        let (mut parts, mut total) = (Vec::new(), GameId::ZERO);
        for term in terms {
            self.add_form_steps(term, shared, steps)?;
            let value = self.term_value(term, shared)?;
            total = self.arena.add(total, value)?;
            parts.push(self.arena.export(value));
        }
        steps.extend((parts.len() > 1).then(|| Rule::Terms { parts, total: self.arena.export(total) }.into()));
        Ok(())
    }

    fn add_form_steps(&mut self, term: &Term, shared: &[GameId], steps: &mut Vec<Step>) -> BudgetResult<()> {
        self.recurse(|engine| match term {
            _ if steps.len() > limits::TRACE_STEPS => Ok(()),
            Term::Negative(inner) if matches!(**inner, Term::Form(_) | Term::Sum(_)) => {
                engine.add_form_steps(inner, shared, steps)?;
                let values = [engine.term_value(inner, shared)?, engine.term_value(term, shared)?];
                let [value, negative] = values.map(|value| engine.arena.export(value));
                steps.push(Rule::Negative { value, negative }.into());
                Ok(())
            }
            Term::Negative(inner) | Term::Switch(inner) | Term::Tiny(_, inner) => {
                engine.add_form_steps(inner, shared, steps)
            }
            Term::Sum(terms) => engine.add_sum_steps(terms, shared, steps),
            Term::Juxtaposed(terms) | Term::Ordinal(terms) => {
                terms.iter().try_for_each(|term| engine.add_form_steps(term, shared, steps))
            }
            Term::Form(sides) => {
                sides.iter().flatten().try_for_each(|option| engine.add_form_steps(option, shared, steps))?;
                let options = engine.values_of_sides(sides, shared)?;
                steps.push(Rule::Form(engine.form_step(options)?).into());
                Ok(())
            }
            _ => Ok(()),
        })
    }

    fn form_step(&mut self, options: [Options; 2]) -> BudgetResult<FormStep> {
        let value = self.arena.form(options.clone())?;
        let (mut best, mut has_reversible) = (options.clone(), false);
        for player in Player::BOTH {
            let mut undominated = self.arena.undominated(player, options[player].clone())?;
            let canonical = self.arena.options(value, player)?;
            has_reversible |= undominated.iter().any(|option| !canonical.contains(option));
            // This keeps the written order, and the first of equal options.
            best[player].retain(|option| {
                undominated
                    .iter()
                    .position(|other| other == option)
                    .map(|place| undominated.swap_remove(place))
                    .is_some()
            });
        }
        let export = |side: Options| side.into_iter().map(|option| self.arena.export(option)).collect();
        Ok(FormStep {
            options: options.map(export),
            best: best.map(export),
            has_reversible,
            value: self.arena.export(value),
        })
    }
}

impl FormStep {
    pub(super) fn text(&self, language: Language, notation: Notation) -> String {
        let show = |value: &Value| show_briefly(value, language, notation);
        let braces = |sides: &[Vec<Value>; 2]| {
            let [left, right] = sides.each_ref().map(|side| join_truncated(side.iter().map(show), ", "));
            format!("{{{left}|{right}}}")
        };
        let (form, best, value) = (braces(&self.options), braces(&self.best), show(&self.value));
        let dominated = match form == best {
            true => message!(language, "step-form-undominated", form),
            false => message!(language, "step-form-dominated", form, best),
        };
        let end = match self.value.as_closed_form().is_some_and(|closed_form| closed_form.is_number()) {
            true => message!(language, "step-form-number", value),
            false if self.has_reversible => message!(language, "step-search-result", value),
            false => message!(language, "step-form-canonical", value),
        };
        format!("{dominated} {end}")
    }
}
