//! Arithmetic on whole numbers that are heights of stalks: `+` adds and `⊕` nim-adds.

use super::term::{Term, value_of};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::syntax::ast::{Expr, ExprKind, Operator};

/// The height that an expression comes to, and the heights written in it.
pub(super) struct Heights {
    total: i128,
    written: Vec<u64>,
}

impl Heights {
    /// `None` unless the expression is made of whole numbers alone.
    pub fn of(expr: &Expr) -> Option<Self> {
        match &expr.kind {
            ExprKind::Number(number) => {
                let height = value_of(number)?.to_u64().filter(|&height| height <= 2 * limits::EDGES)?;
                Some(Self { total: height.into(), written: vec![height] })
            }
            ExprKind::Group(inner) => Self::of(inner),
            ExprKind::Sum(terms) if mixed_operators(terms).is_none() => {
                let parts = terms.iter().map(|(operator, term)| Some((*operator, Self::of(term)?)));
                Self::combine(parts.collect::<Option<Vec<_>>>()?, is_nim_sum(terms))
            }
            _ => None,
        }
    }

    /// `None` if the result is no height: below zero, or past any position.
    pub fn combine(parts: Vec<(Operator, Self)>, nim: bool) -> Option<Self> {
        let mut all = Self { total: 0, written: Vec::new() };
        for (operator, part) in parts {
            all.total = match operator {
                _ if nim => all.total ^ part.total,
                Operator::Minus => all.total - part.total,
                _ => all.total + part.total,
            };
            all.written.extend(part.written);
        }
        (0..1 << 62).contains(&all.total).then_some(all)
    }

    pub fn into_term(mut self) -> Term {
        if self.written.len() == 1 {
            return Term::Star(self.total as u64);
        }
        self.written.sort_unstable();
        Term::Heights(self.total as u64, self.written)
    }
}

pub(super) fn is_nim_sum(terms: &[(Operator, Expr)]) -> bool {
    terms.iter().any(|(operator, _)| matches!(operator, Operator::NimPlus(_)))
}

/// The error for a sum that has both `⊕` and `+` at one level.
pub(super) fn mixed_operators(terms: &[(Operator, Expr)]) -> Option<Diagnostic> {
    let nim_plus =
        |(operator, _): &(Operator, Expr)| if let Operator::NimPlus(span) = operator { Some(*span) } else { None };
    let span = terms.iter().find_map(nim_plus).filter(|_| terms[1..].iter().any(|term| nim_plus(term).is_none()))?;
    let help = "use brackets to say which comes first, as in `1 + (2⊕3)`";
    Some(Diagnostic::new(Code::Ambiguous, "this sum mixes `⊕` with `+` or `-`", help).at(span, "which is done first?"))
}
