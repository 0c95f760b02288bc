//! Evaluates arithmetic on whole numbers that stand for heights of green stalks, as in `1 + (2⊕3)`.
//!
//! `+` and `-` are ordinary arithmetic, and `⊕` is nim-addition (bitwise exclusive or).

use super::term::{Term, to_dyadic};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::syntax::ast::{Expr, ExprKind, Operator};

/// The largest height that may be written. It is the same as the largest `n` in the nimber `*n`.
const MAX_WRITTEN_HEIGHT: u64 = 2 * limits::EDGES;
/// The result of a calculation must be below this, so that it fits in 64 bits with room to spare.
const TOTAL_LIMIT: i128 = 1 << 62;

/// An evaluated calculation on heights.
pub(super) struct HeightCalculation {
    /// The resulting height.
    total: i128,
    /// Every number that is written in the calculation.
    written: Vec<u64>,
}

impl HeightCalculation {
    /// Evaluates `expr`. Returns `None` unless it is a valid calculation on whole numbers alone.
    pub fn of(expr: &Expr) -> Option<Self> {
        match &expr.kind {
            ExprKind::Number(number) => {
                let height = to_dyadic(number)?.to_u64().filter(|&height| height <= MAX_WRITTEN_HEIGHT)?;
                Some(Self { total: height.into(), written: vec![height] })
            }
            ExprKind::Group(inner) => Self::of(inner),
            ExprKind::Sum(terms) if mixed_operators_error(terms).is_none() => {
                let parts = terms.iter().map(|(operator, term)| Some((*operator, Self::of(term)?)));
                Self::combine(parts.collect::<Option<Vec<_>>>()?, is_nim_sum(terms))
            }
            _ => None,
        }
    }

    /// Adds and subtracts `parts`, or nim-adds them if `nim_add` is true. Returns `None` if the result is negative
    /// or too large to be a height.
    pub fn combine(parts: Vec<(Operator, Self)>, nim_add: bool) -> Option<Self> {
        let mut result = Self { total: 0, written: Vec::new() };
        for (operator, part) in parts {
            result.total = match operator {
                _ if nim_add => result.total ^ part.total,
                Operator::Minus => result.total - part.total,
                _ => result.total + part.total,
            };
            result.written.extend(part.written);
        }
        (0..TOTAL_LIMIT).contains(&result.total).then_some(result)
    }

    /// Converts the calculation to a term. A single number `n` becomes the nimber `*n`.
    pub fn into_term(mut self) -> Term {
        if self.written.len() == 1 {
            return Term::Star(self.total as u64);
        }
        self.written.sort_unstable();
        Term::Heights(self.total as u64, self.written)
    }
}

/// Whether any operator of the sum is `⊕`.
pub(super) fn is_nim_sum(terms: &[(Operator, Expr)]) -> bool {
    terms.iter().any(|(operator, _)| matches!(operator, Operator::NimPlus(_)))
}

/// Returns an error if the sum mixes `⊕` with `+` or `-` without brackets.
pub(super) fn mixed_operators_error(terms: &[(Operator, Expr)]) -> Option<Diagnostic> {
    let nim_plus_span =
        |(operator, _): &(Operator, Expr)| if let Operator::NimPlus(span) = operator { Some(*span) } else { None };
    let span = terms.iter().find_map(nim_plus_span)?;
    // The first term is skipped because no operator is written before it.
    if terms[1..].iter().all(|term| nim_plus_span(term).is_some()) {
        return None;
    }
    let help = "use brackets to say which comes first, as in `1 + (2⊕3)`";
    Some(Diagnostic::new(Code::Ambiguous, "this sum mixes `⊕` with `+` or `-`", help).at(span, "which is done first?"))
}
