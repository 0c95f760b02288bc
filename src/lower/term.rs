//! An expression as written, checked but not evaluated.

use crate::game::Player;
use crate::position::Graph;
use crate::value::Dyadic;

/// A sum of drawings and values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expression {
    /// All the drawings of the sum, side by side.
    pub graph: Graph,
    /// Its other terms.
    pub terms: Vec<Term>,
    /// The parts named after `where`. Each uses only those before it.
    pub shared: Vec<Term>,
}

impl From<Graph> for Expression {
    fn from(graph: Graph) -> Self {
        Self { graph, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// A drawing among the options of a form.
    Drawing(Graph),
    Number(Dyadic),
    Star(u64),
    Ups(i64),
    UpSum(Player, u64),
    UpPower(Player, u64),
    Switch(Box<Term>),
    Tiny(Player, Box<Term>),
    Form([Vec<Term>; 2]),
    Negative(Box<Term>),
    /// Atoms side by side.
    Beside(Vec<Term>),
    Sum(Vec<Term>),
    Ordinal(Vec<Term>),
    Shared(usize),
    /// Arithmetic on heights of stalks: its result, and the heights that were written.
    Heights(u64, Vec<u64>),
}

impl Term {
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Number(number) => number.is_zero(),
            Self::Star(0) | Self::Ups(0) => true,
            Self::Negative(inner) => inner.is_zero(),
            Self::Form(sides) => sides.iter().all(Vec::is_empty),
            _ => false,
        }
    }
}
