//! An expression from a student's working, with the value of each of its subexpressions.

use crate::value::{Dyadic, GameId};

/// An expression with its value, and the operation that gives it.
#[derive(Clone, Debug)]
pub struct ValuedTerm {
    pub value: GameId,
    /// The value in ordinary arithmetic, if it is a number. Where whole numbers are heights of green stalks, `3` has
    /// the `number` 3 and the `value` `*3`.
    pub number: Option<Dyadic>,
    pub operation: TermOperation,
    pub operands: Vec<ValuedTerm>,
}

/// The outermost operation of a term.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TermOperation {
    /// A value with no operands, such as `3/4` or `*2`.
    Literal,
    /// A number in base two.
    Binary,
    /// A sum of games. For nimbers that is a nim-sum.
    Sum,
    /// Heights added in the ordinary way, as when one stalk stands on another.
    HeightSum,
    /// An ordinal sum `a:b`. The operands are the base and then what stands on it.
    Ordinal,
    /// A division or a multiplication, as in the formula `(x + 2)/2` for an edge that carries a value `x`.
    Quotient,
    /// A remainder, as in `5 mod 2`.
    Remainder,
    /// A game form `{a, b | c}`. The field counts Left's options, which come first among the operands.
    Form(usize),
    /// Any other operation, such as a difference of heights.
    Other,
}

impl ValuedTerm {
    /// A term with no operands and no value in ordinary arithmetic.
    pub fn plain(value: GameId) -> Self {
        Self { value, number: None, operation: TermOperation::Literal, operands: Vec::new() }
    }

    /// A copy of the term without its operation and operands, for use in a later calculation.
    pub fn value_only(&self) -> Self {
        Self { number: self.number.clone(), ..Self::plain(self.value) }
    }

    /// The value in ordinary arithmetic, if it is a whole number that is not negative.
    pub fn whole_number(&self) -> Option<u64> {
        self.number.as_ref()?.to_u64()
    }
}
