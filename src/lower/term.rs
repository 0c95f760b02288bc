//! The lowered form of an expression: checked and with its drawings turned into graphs, but not yet evaluated.

use crate::game::Player;
use crate::position::Graph;
use crate::syntax::ast::Number;
use crate::value::Dyadic;

/// A sum of drawings and values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expression {
    /// All the drawings of the outermost sum, side by side in one graph.
    pub graph: Graph,
    /// The terms of the outermost sum that are not drawings.
    pub terms: Vec<Term>,
    /// The values that the `where` clause names. Each refers only to earlier entries.
    pub shared: Vec<Term>,
}

impl From<Graph> for Expression {
    fn from(graph: Graph) -> Self {
        Self { graph, ..Self::default() }
    }
}

/// An unevaluated value. A `Player` field is the player whom the value favours: Left for ups and tinies, Right for
/// downs and minies.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// A drawing inside a value, such as an option in `{g2|0}` or the body of a `where` name.
    Drawing(Graph),
    Number(Dyadic),
    /// The nimber `*n`.
    Star(u64),
    /// A multiple of up, such as `^3`. A negative count means downs.
    Ups(i64),
    /// `^[n]`, which equals `*:n - *`, or its negative `v[n]`.
    UpSum(Player, u64),
    /// `^<n>`, which equals `^[n] - ^[n-1]`, or its negative `v<n>`.
    UpPower(Player, u64),
    /// `±x`, which equals `{x|-x}`.
    Switch(Box<Term>),
    /// `tiny(x)` or `miny(x)`.
    Tiny(Player, Box<Term>),
    /// A game in braces, such as `{0,*|0}`: Left's options, then Right's.
    Form([Vec<Term>; 2]),
    Negative(Box<Term>),
    /// Values written side by side, which are added, as in `1/2*`.
    Juxtaposed(Vec<Term>),
    /// Values joined by operators, which are added. A subtracted value is wrapped in `Negative`.
    Sum(Vec<Term>),
    /// The ordinal sum `a : b : c`, which groups to the right.
    Ordinal(Vec<Term>),
    /// A use of a `where` name, as an index into [`Expression::shared`].
    Shared(usize),
    /// Arithmetic on heights of green stalks, such as `1 + (2⊕3)`: the resulting height, and the written heights in
    /// increasing order. Its value is the nimber of the resulting height.
    Heights(u64, Vec<u64>),
}

impl Term {
    /// Whether the term is plainly written as zero, such as `0`, `*0` or `{|}`. Nothing is evaluated.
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

/// The value of a written number, or `None` if its reduced denominator is not a power of two.
pub(super) fn to_dyadic(number: &Number) -> Option<Dyadic> {
    // The denominator is `odd * 2^twos`, and `odd` must cancel: `3/6` is `1/2`, but `1/6` is not dyadic.
    let twos = number.denominator.trailing_zeros().unwrap_or(0);
    let odd = &number.denominator >> twos;
    if !(&number.numerator % &odd).is_zero() {
        return None;
    }
    let fraction = Dyadic::new(&number.numerator / odd, twos + number.exponent);
    Some(if number.whole.is_zero() { fraction } else { &fraction + &Dyadic::whole(number.whole.clone()) })
}
