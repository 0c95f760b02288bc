//! The step that adds the parts on the ground, or the terms of a game.

use crate::engine::trace::step::Rule;
use crate::engine::trace::writer::{MOST_TERMS, Writer, sum_of};
use crate::i18n::{Language, message};
use crate::value::Value;

#[derive(Debug)]
pub struct Sum {
    terms: Vec<Value>,
    total: Value,
    /// Whether the terms are the parts of a drawing.
    is_drawn: bool,
}

impl Sum {
    pub fn of_parts(terms: Vec<Value>, total: Value) -> Self {
        Self { terms, total, is_drawn: true }
    }

    pub fn of_terms(terms: Vec<Value>, total: Value) -> Self {
        Self { terms, total, is_drawn: false }
    }
}

impl Rule for Sum {
    fn id(&self) -> &'static str {
        "sum"
    }

    fn title(&self, language: Language) -> String {
        match self.is_drawn {
            true => message!(language, "step-title-sum-on-ground"),
            false => message!(language, "step-title-terms"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let (language, terms, total) = (out.language, out.sum(&self.terms), out.value(&self.total));
        out.say(match self.is_drawn {
            true => message!(language, "step-sum-on-ground", terms, total),
            false => message!(language, "step-terms", terms, total),
        });
        let closed_forms = || self.terms.iter().filter_map(Value::as_closed_form);
        let non_numbers = self.terms.len() - closed_forms().filter(|form| form.is_number()).count();
        if closed_forms().count() < self.terms.len() && non_numbers > 1 {
            out.say(message!(language, "step-sum-of-games"));
        } else if closed_forms().filter(|form| form.star > 0).count() > 1 {
            out.say(message!(language, "step-sum-of-stars"));
        }
    }

    fn link(&self) -> Option<String> {
        (self.terms.len() <= MOST_TERMS).then(|| sum_of(self.terms.iter().map(Value::to_string)))
    }
}
