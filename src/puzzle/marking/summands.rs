//! Compares expressions by how they are written, to tell a step or an answer from a copy of the question.

use crate::lower::{Expression, Term};
use crate::position::{Blocks, DrawingKey, GROUND};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash, Hasher};

/// How many times each summand occurs in an expression, ignoring zeros, order and spelling.
#[derive(Default, PartialEq, Eq)]
pub struct Summands(FxHashMap<Summand, usize>);

/// One term of a sum: a connected drawing or a value.
#[derive(PartialEq, Eq, Hash)]
enum Summand {
    Drawing(DrawingKey),
    /// A value, in a spelling that is only used for comparing.
    Value(String),
}

impl Hash for Summands {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding the hashes makes the order of the entries irrelevant.
        self.0.iter().map(|entry| FxBuildHasher.hash_one(entry)).fold(0, u64::wrapping_add).hash(state);
    }
}

impl Summands {
    pub fn of(expression: &Expression) -> Self {
        let mut summands = Self::default();
        for runs in Blocks::of(&expression.graph).parts() {
            summands.add(Summand::Drawing(DrawingKey::of(&expression.graph.extract(runs, GROUND).0)));
        }
        expression.terms.iter().for_each(|term| summands.add_term(term, false));
        expression.long_numbers.iter().for_each(|number| summands.add(Summand::Value(format!("{number:?}"))));
        summands
    }

    /// The number of summands, including repeated ones.
    pub fn count(&self) -> usize {
        self.0.values().sum()
    }

    fn add(&mut self, summand: Summand) {
        *self.0.entry(summand).or_default() += 1;
    }

    /// Adds the summands of `term`, or of its negative if `negated` is true. A nimber is its own negative.
    fn add_term(&mut self, term: &Term, negated: bool) {
        match term {
            _ if term.is_zero() => {}
            Term::Negative(inner) => self.add_term(inner, !negated),
            Term::Sum(terms) | Term::Juxtaposed(terms) => terms.iter().for_each(|term| self.add_term(term, negated)),
            Term::Heights(_, written) => written.iter().for_each(|&height| self.add_term(&Term::Star(height), false)),
            Term::Star(star) => self.add(Summand::Value(format!("*{star}"))),
            Term::Ups(ups) => self.add(Summand::Value(format!("^{}", if negated { -ups } else { *ups }))),
            _ => self.add(Summand::Value(format!("{negated} {}", spelling(term)))),
        }
    }

    /// Whether these summands include all those of the question. If the two are equal in value, any others, such as
    /// `g + g`, total zero. If the question is empty, only an empty sum counts as containing it.
    pub fn contains(&self, question: &Self) -> bool {
        let has = |(summand, wanted): (&Summand, &usize)| self.0.get(summand).is_some_and(|count| count >= wanted);
        self.0.is_empty() == question.0.is_empty() && question.0.iter().all(has)
    }
}

/// A spelling of the term in which the order of the options in braces makes no difference.
fn spelling(term: &Term) -> String {
    match term {
        Term::Form(sides) => {
            let [left, right] =
                sides.each_ref().map(|side| Vec::from_iter(BTreeSet::from_iter(side.iter().map(spelling))).join(","));
            format!("{{{left}|{right}}}")
        }
        _ => format!("{term:?}"),
    }
}
