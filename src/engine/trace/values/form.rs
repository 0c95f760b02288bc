//! The worked solution of a game that is written as a value, such as `{1/4|1} + *`.

use super::simplest_form::SimplestForm;
use super::sum::Sum;
use crate::engine::Engine;
use crate::engine::trace::step::{Rule, Step, Working};
use crate::engine::trace::writer::Writer;
use crate::game::Player;
use crate::i18n::{Language, message};
use crate::lower::{Expression, Term};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Options, Value};

#[derive(Debug)]
enum FormRule {
    /// One game in braces is brought to its canonical form. `options` holds the values of its options as written.
    Simplify {
        options: [Vec<Value>; 2],
        form: SimplestForm,
    },
    Negative {
        value: Value,
        negative: Value,
    },
}

impl Engine {
    /// Simplifies each game in braces from the inside out, and then adds the terms.
    pub(in crate::engine::trace) fn terms_working(&mut self, expression: &Expression) -> BudgetResult<Working> {
        let (shared, mut steps) = (self.binding_values(expression)?, Vec::new());
        expression.shared.iter().try_for_each(|term| self.add_form_steps(term, &shared, &mut steps))?;
        if !expression.is_infinite() {
            self.add_sum_steps(&expression.terms, &shared, &mut steps)?;
        }
        if let ([], [Term::Form(sides)]) = (&steps[..], &expression.terms[..]) {
            let options = self.values_of_sides(sides, &shared)?;
            steps.push(Step::new(self.simplify(options)?));
        }
        Ok(Working::of_value(steps))
    }

    fn add_sum_steps(&mut self, terms: &[Term], shared: &[GameId], steps: &mut Vec<Step>) -> BudgetResult<()> {
        let (mut parts, mut total) = (Vec::new(), GameId::ZERO);
        for term in terms {
            self.add_form_steps(term, shared, steps)?;
            let value = self.term_value(term, shared)?;
            total = self.arena.add(total, value)?;
            parts.push(self.arena.export(value));
        }
        steps.extend((parts.len() > 1).then(|| Step::new(Sum::of_terms(parts, self.arena.export(total)))));
        Ok(())
    }

    fn add_form_steps(&mut self, term: &Term, shared: &[GameId], steps: &mut Vec<Step>) -> BudgetResult<()> {
        self.recurse(|engine| match term {
            _ if steps.len() > limits::TRACE_STEPS => Ok(()),
            Term::Negative(inner) if matches!(**inner, Term::Form(_) | Term::Sum(_)) => {
                engine.add_form_steps(inner, shared, steps)?;
                let values = [engine.term_value(inner, shared)?, engine.term_value(term, shared)?];
                let [value, negative] = values.map(|value| engine.arena.export(value));
                steps.push(Step::new(FormRule::Negative { value, negative }));
                Ok(())
            }
            Term::Negative(inner) | Term::Tiny(_, inner) => engine.add_form_steps(inner, shared, steps),
            Term::Sum(terms) => engine.add_sum_steps(terms, shared, steps),
            Term::Switch(terms) | Term::Juxtaposed(terms) | Term::Ordinal(terms) => {
                terms.iter().try_for_each(|term| engine.add_form_steps(term, shared, steps))
            }
            Term::Form(sides) => {
                sides.iter().flatten().try_for_each(|option| engine.add_form_steps(option, shared, steps))?;
                let options = engine.values_of_sides(sides, shared)?;
                let rule = engine.simplify(options)?;
                // A game that is already in its simplest form gets a step only if it is the whole question.
                let is_simplest = matches!(&rule, FormRule::Simplify { options, form } if form.is_written_as(options));
                steps.extend((!is_simplest).then(|| Step::new(rule)));
                Ok(())
            }
            _ => Ok(()),
        })
    }

    fn simplify(&mut self, options: [Options; 2]) -> BudgetResult<FormRule> {
        let mut best = options.clone();
        for player in Player::BOTH {
            let mut undominated = self.arena.undominated(player, options[player].clone())?;
            // This keeps the written order, and the first of equal options.
            best[player].retain(|option| {
                let place = undominated.iter().position(|other| other == option);
                place.map(|place| undominated.swap_remove(place)).is_some()
            });
        }
        let form = self.simplest_form(best)?;
        let options = options.map(|side| side.into_iter().map(|option| self.arena.export(option)).collect());
        Ok(FormRule::Simplify { options, form })
    }
}

impl Rule for FormRule {
    fn id(&self) -> &'static str {
        if matches!(self, Self::Negative { .. }) { "negative" } else { "form" }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Simplify { .. } => message!(language, "step-title-form"),
            Self::Negative { .. } => message!(language, "step-title-negative"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::Simplify { options, form } => {
                if *options != form.best {
                    let (written, best) = (out.braces(options), out.braces(&form.best));
                    out.say(message!(language, "step-form-dominated", written, best));
                }
                form.write(out);
            }
            Self::Negative { value, negative } => {
                out.say(message!(language, "step-negative", value = out.value(value), negative = out.value(negative)));
            }
        }
    }
}
