//! An expression of a working, once it has been worked out.

use crate::value::{Dyadic, GameId};

/// An expression with its value, and the operation that gives it.
#[derive(Clone, Debug)]
pub struct Term {
    pub value: GameId,
    /// Its value in ordinary arithmetic. This differs from `value` where whole numbers are heights.
    pub number: Option<Dyadic>,
    pub operation: Operation,
    pub operands: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// A value with no operation in it.
    None,
    /// A number in base two.
    Binary,
    /// A sum of games. For nimbers that is a nim-sum.
    Sum,
    /// Heights added in the ordinary way, as when one stalk stands on another.
    Stack,
    /// An ordinal sum of a base and what stands on it.
    Ordinal,
    Quotient,
    Remainder,
    /// A form. This many of the operands are Left's options, and the rest are Right's.
    Form(usize),
    Other,
}

impl Term {
    pub fn plain(value: GameId) -> Self {
        Self { value, number: None, operation: Operation::None, operands: Vec::new() }
    }

    /// The term as a value alone, to be used in a later calculation.
    pub fn result(&self) -> Self {
        Self { number: self.number.clone(), ..Self::plain(self.value) }
    }

    pub fn whole_number(&self) -> Option<u64> {
        self.number.as_ref()?.to_u64()
    }
}
