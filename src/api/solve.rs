//! The library's public interface. It must stay compatible in later releases, so it is kept small.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::engine::Engine;
use crate::game::Outcome;
use crate::lower::{self, Definitions, Scope};
use crate::support::{BudgetLimits, limits};
use crate::syntax::Snippet;
use crate::value::{ExactValue, Notation};

/// Solves a position, a value, or a sum of both, within the default work budget.
pub fn solve(expression: &str) -> Result<Solution, Error> {
    if expression.len() > limits::SOURCE_BYTES {
        let message = format!("the expression is past the limit of {} MiB", limits::SOURCE_BYTES >> 20);
        return Err(Error(Diagnostic::new(Code::Limit, message, "write long runs with counts, as in `g1000`")));
    }
    let span = Span::whole(expression);
    // Warnings may come before the error that stopped the reading.
    let first_error = |mut diagnostics: Vec<Diagnostic>| {
        Error(diagnostics.swap_remove(diagnostics.iter().position(Diagnostic::is_bad_input).unwrap_or(0)))
    };
    let lowered =
        lower::read(Snippet::by_author(expression, span), Scope::of_author(Definitions::none()).with_infinite(true))
            .map_err(first_error)?;
    let solved = Engine::new(&BudgetLimits::default()).solve_exactly(&lowered.expression);
    solved.map(|(value, outcome)| Solution { value, outcome }).map_err(|undecided| Error(undecided.diagnostic(span)))
}

/// An exact value. Two solutions are equal when their games are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    value: ExactValue,
    outcome: Outcome,
}

impl Solution {
    /// The canonical form. Only [`Notation::Braces`] can fail, on a value too large for it.
    pub fn value(&self, notation: Notation) -> Result<String, Error> {
        self.value.print(notation).map_err(Error)
    }

    /// Who wins with best play.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

/// An expression that cannot be read, is past a limit, or is undecided.
#[derive(Clone, Debug)]
pub struct Error(Diagnostic);

impl Error {
    /// The stable code of the diagnostic, such as `syntax` or `undecided`.
    pub fn code(&self) -> &'static str {
        self.0.code.name()
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} ({})", self.0.message, self.0.help)
    }
}

impl std::error::Error for Error {}
