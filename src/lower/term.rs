//! An expression as written, checked but not evaluated.

use crate::game::Player;
use crate::position::Graph;
use crate::syntax::ast::Number;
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

/// The value of a written number, or `None` if it is not dyadic.
pub(super) fn value_of(number: &Number) -> Option<Dyadic> {
    let twos = number.denominator.trailing_zeros().unwrap_or(0);
    let odd = &number.denominator >> twos;
    let fraction =
        (&number.numerator % &odd).is_zero().then(|| Dyadic::new(&number.numerator / odd, twos + number.halvings))?;
    Some(if number.whole.is_zero() { fraction } else { &fraction + &Dyadic::whole(number.whole.clone()) })
}
