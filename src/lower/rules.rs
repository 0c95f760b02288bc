//! Checks that an expression means something under the rules that it is played by.

use super::term::{Expression, Term};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Rules;

pub const NO_MISERE_VALUES: &str =
    "misère play has no values, because positions that are equal in normal play can have different winners";

/// Fails if the expression, which is written at `span`, has a part that these rules do not cover. In misère play a
/// written `0` is the empty drawing, so it is dropped.
pub fn fit_to_rules(expression: &mut Expression, rules: Rules, span: Span) -> Result<(), Diagnostic> {
    if rules != Rules::Normal && expression.is_infinite() {
        let message = format!("infinite stalks and values need the normal rules, not `{}`", rules.name());
        let error = Diagnostic::new(Code::Infinite, message, "use a finite position, or the `normal` rules");
        return Err(error.at(span, "infinite"));
    }
    if !rules.has_values() {
        if !expression.terms.iter().all(Term::is_zero) {
            let error =
                Diagnostic::new(Code::MisplacedValue, NO_MISERE_VALUES, "write a drawing, or use the `normal` rules");
            return Err(error.at(span, "a value"));
        }
        expression.terms.clear();
    }
    Ok(())
}
