//! The lowered form of an expression: checked and with its drawings turned into graphs, but not yet evaluated.

use crate::game::Player;
use crate::position::{Drawing, Graph, Period};
use crate::syntax::ast::Number;
use crate::value::{Dyadic, OmegaPower};
use dashu_int::{IBig, UBig};

/// A sum of drawings and values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expression {
    /// All the drawings of the outermost sum, side by side in one graph.
    pub graph: Graph,
    /// The terms of the outermost sum that are not drawings.
    pub terms: Vec<Term>,
    /// The values that the `where` clause names. Each refers only to earlier entries.
    pub shared: Vec<Term>,
    /// The paths of `graph` that repeat for ever. This and `long_numbers` are empty unless the scope allows them.
    pub periods: Vec<Period>,
    /// The terms of the outermost sum that no finite position is worth, such as `2/3` and `w`.
    pub long_numbers: Vec<LongNumber>,
}

/// A fraction, not yet reduced, times a power of ω.
#[derive(Clone, Debug, PartialEq)]
pub struct LongNumber {
    pub numerator: IBig,
    pub denominator: UBig,
    pub power: OmegaPower,
}

impl Expression {
    /// Whether the expression has an infinite stalk, or a number that only such a stalk can be worth.
    pub fn is_infinite(&self) -> bool {
        !self.periods.is_empty() || !self.long_numbers.is_empty()
    }

    /// Whether anything but drawings is added.
    pub fn has_values(&self) -> bool {
        !self.terms.is_empty() || !self.long_numbers.is_empty()
    }

    /// The graph, if the expression is nothing but finite drawings.
    pub fn as_finite_drawing(&self) -> Option<&Graph> {
        (!self.has_values() && !self.is_infinite()).then_some(&self.graph)
    }

    /// A copy of the drawings of the outermost sum.
    pub fn drawing(&self) -> Drawing {
        Drawing { graph: self.graph.clone(), periods: self.periods.clone() }
    }

    pub fn into_drawing(self) -> Drawing {
        Drawing { graph: self.graph, periods: self.periods }
    }

    /// Stands another drawing beside this expression's drawings, with its blue and red swapped if `negated` is set.
    pub fn add_drawing(&mut self, graph: &Graph, periods: &[Period], negated: bool) {
        let shift = self.graph.runs.len();
        self.periods.extend(periods.iter().map(|period| period.start + shift..period.end + shift));
        self.graph.add(graph, negated);
    }
}

impl From<Drawing> for Expression {
    fn from(Drawing { graph, periods }: Drawing) -> Self {
        Self { graph, periods, ..Self::default() }
    }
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
    /// `±x` or `±{x,y}`: Left's options, whose negatives are Right's.
    Switch(Vec<Term>),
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
    /// Whether the term is written as one number, with or without a sign.
    pub fn is_number(&self) -> bool {
        match self {
            Self::Negative(inner) => inner.is_number(),
            _ => matches!(self, Self::Number(_)),
        }
    }

    /// Whether the term is plainly written as zero, such as `0`, `*0` or `{|}`. Nothing is evaluated.
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Number(number) => number.is_zero(),
            Self::Star(0) | Self::Ups(0) | Self::UpSum(_, 0) => true,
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
