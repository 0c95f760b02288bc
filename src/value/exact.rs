//! [`ExactValue`], the value of any position that can be written, finite or infinite.

use super::closed_form::ClosedForm;
use super::infinite::Surreal;
use super::owned::Value;
use super::print::Notation;
use crate::diagnostics::Diagnostic;

/// A value of either kind. Equal games have equal representations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExactValue {
    /// A *short* game, which is one that a finite game tree can have.
    Short(Value),
    /// A number that is not a dyadic rational, such as `2/3` or `w`.
    Long(Surreal),
}

impl From<Value> for ExactValue {
    fn from(value: Value) -> Self {
        Self::Short(value)
    }
}

impl From<Surreal> for ExactValue {
    fn from(number: Surreal) -> Self {
        match number.to_dyadic() {
            Some(dyadic) => Self::Short(ClosedForm::number(dyadic).into()),
            None => Self::Long(number),
        }
    }
}

impl ExactValue {
    pub fn as_short(&self) -> Option<&Value> {
        if let Self::Short(value) = self { Some(value) } else { None }
    }

    /// The value as a number, if it is one.
    pub fn to_number(&self) -> Option<Surreal> {
        match self {
            Self::Short(value) => {
                value.as_closed_form().filter(|form| form.is_number()).map(|form| (&form.number).into())
            }
            Self::Long(number) => Some(number.clone()),
        }
    }

    /// Whether the value is a sum of a number, ups and a nimber, and so needs no braces.
    pub fn is_simple(&self) -> bool {
        self.as_short().is_none_or(|value| value.as_closed_form().is_some())
    }

    /// Whether the value contains a number with more digits than a person would read.
    pub fn has_huge_number(&self) -> bool {
        match self {
            Self::Short(value) => value.has_huge_number(),
            Self::Long(number) => number.bits() > Value::READABLE_NUMBER_BITS,
        }
    }

    /// Prints the value as [`Value::print`] does.
    pub fn print(&self, notation: Notation) -> Result<String, Diagnostic> {
        self.as_short().map_or_else(|| Ok(self.show(notation)), |value| value.print(notation))
    }

    /// Prints the value as [`Value::show`] does.
    pub fn show(&self, notation: Notation) -> String {
        match self {
            Self::Short(value) => value.show(notation),
            Self::Long(number) => number.show(notation),
        }
    }
}

impl std::fmt::Display for ExactValue {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.show(Notation::Ascii))
    }
}
