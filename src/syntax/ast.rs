//! The syntax tree of an expression, which is a sum of drawings and values.
//!
//! Sums and paths are stored as flat lists, so a long expression does not make a deep tree.

use crate::diagnostics::Span;
use crate::game::{Colour, Player};
use dashu_int::UBig;

/// A whole parsed expression, with its `where` clause and its symbol table.
#[derive(Debug)]
pub struct WholeExpr {
    /// Everything before `where`.
    pub body: Expr,
    /// Each `$name = …` of the `where` clause, in written order.
    pub bindings: Vec<(BindingName, Expr)>,
    /// The text of each [`Symbol`], in lower case.
    pub symbols: Vec<Box<str>>,
    /// The span of the first edge in the text, or `None` if no edge is written.
    pub first_edge: Option<Span>,
}

/// The interned name of a joint or a `$name`: an index into [`WholeExpr::symbols`].
pub type Symbol = u32;

/// The name that a `where` clause defines, such as `$a` in `where $a = {1|0}`. A use of a name is an
/// [`ExprKind::Name`] or an [`ItemKind::Name`] instead.
#[derive(Clone, Copy, Debug)]
pub struct BindingName {
    pub symbol: Symbol,
    pub span: Span,
}

/// A node of the tree: a drawing, a value, or an operation on other nodes.
#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

/// The kinds of [`Expr`]. A `Player` field is the player whom the value favours: Left for ups and tinies, Right for
/// downs and minies.
#[derive(Debug)]
pub enum ExprKind {
    /// One drawing, such as `g (b, r)`.
    Drawing(Vec<Item>),
    /// A `$name` by itself. It refers to a drawing from `let` or to a value from `where`.
    Name(Symbol),
    /// A number without its sign.
    Number(Box<Number>),
    /// A term with ω in it, such as `3w/4`.
    Omega(Box<OmegaTerm>),
    /// The nimber `*n`.
    Star(u64),
    /// A multiple of up, such as `^3`. A negative count means downs.
    Ups(i64),
    /// `^[n]`, which equals `*:n - *`, or its negative `v[n]`.
    UpSum(Player, u64),
    /// `^<n>`, which equals `^[n] - ^[n-1]`, or its negative `v<n>`.
    UpPower(Player, u64),
    /// `±x`, which equals `{x|-x}`, or `±{x,y}`, which equals `{x,y|-x,-y}`.
    Switch(Vec<Expr>),
    /// `tiny(x)` or `miny(x)`.
    Tiny(Player, Box<Expr>),
    /// A game in braces, such as `{0,*|0}`: Left's options, then Right's.
    Form([Vec<Expr>; 2]),
    Negative(Box<Expr>),
    /// An expression in round brackets.
    Group(Box<Expr>),
    /// Values written side by side, which are added, as in `1/2*`.
    Juxtaposed(Vec<Expr>),
    /// The ordinal sum `a : b : c`, which groups to the right.
    Ordinal(Vec<Expr>),
    /// Two or more terms, each with the operator before it.
    Sum(Vec<(Operator, Expr)>),
}

/// The operator before a term of a sum. The first term always has `Plus`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operator {
    #[default]
    Plus,
    Minus,
    /// Nim-addition, written `⊕` or `xor`, with the span of the operator.
    NimPlus(Span),
}

/// A number as written, not yet reduced: `whole + numerator / (denominator * 2^exponent)`.
///
/// `1 3/4` is `1 + 3 / (4 * 2^0)`, `5/2^6` is `0 + 5 / (1 * 2^6)`, and `0.75` is `0 + 75 / (25 * 2^2)`.
#[derive(Debug)]
pub struct Number {
    pub whole: UBig,
    pub numerator: UBig,
    pub denominator: UBig,
    pub exponent: usize,
}

/// A product of numbers and a power of ω, divided by other numbers.
#[derive(Debug, Default)]
pub struct OmegaTerm {
    pub factors: Vec<Number>,
    /// None of these is zero.
    pub divisors: Vec<Number>,
    /// Twice the exponent of ω.
    pub half_exponents: i64,
}

/// One step of a drawing. A drawing is written as instructions to a pen that starts on the ground.
#[derive(Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub span: Span,
}

/// A path and the number of times to draw it.
#[derive(Debug)]
pub struct Repeat {
    pub path: Box<[Item]>,
    pub times: u64,
}

/// The kinds of [`Item`]. A slice of items is a path.
///
/// A long drawing has millions of items, so the kinds that hold paths are boxed again to keep every item small.
#[derive(Debug)]
pub enum ItemKind {
    /// A run of edges of one colour, with its length, such as `g4`.
    Edges(Colour, u64),
    /// `@name`, which names the vertex under the pen.
    Joint(Symbol),
    /// `ground`, which puts the vertex under the pen on the ground.
    Ground,
    /// `;`, which lifts the pen and starts a new stroke.
    NewStroke,
    /// `$name`, which draws the drawing that `let` gave this name. Lowering may find that `where` defines the name
    /// instead, as it can in `($a)`, and then treats it as a value.
    Name(Symbol),
    /// A path with a count, such as `[br]3`.
    Repeat(Box<Repeat>),
    /// A path that is drawn for ever, such as `[br]...`.
    Forever(Box<Box<[Item]>>),
    /// Paths that all start at the vertex under the pen, such as `(b, r)`.
    Branches(Box<Box<[Box<[Item]>]>>),
    /// A path that ends where it began, such as `loop(g3)`.
    Loop(Box<Box<[Item]>>),
}
