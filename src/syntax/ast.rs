//! The syntax tree of an expression. Sums and paths are flat, so only brackets add depth.

use crate::diagnostics::Span;
use crate::game::{Colour, Player};
use dashu_int::UBig;

#[derive(Debug)]
pub struct Expression {
    pub body: Expr,
    /// The names given after `where`.
    pub bindings: Vec<(Name, Expr)>,
    /// The text of each [`Symbol`], in lower case.
    pub symbols: Vec<Box<str>>,
    /// Where an edge is first drawn, if one is.
    pub first_edge: Option<Span>,
}

/// A joint's or a `$name`'s text, as an index into [`Expression::symbols`].
pub type Symbol = u32;

#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    Drawing(Vec<Item>),
    /// A `$name` alone: a drawing from `let`, or a value from `where`.
    Name(Symbol),
    Number(Box<Number>),
    Star(u64),
    Ups(i64),
    UpSum(Player, u64),
    UpPower(Player, u64),
    Switch(Box<Expr>),
    Tiny(Player, Box<Expr>),
    Form([Vec<Expr>; 2]),
    Negative(Box<Expr>),
    Group(Box<Expr>),
    /// Atoms side by side.
    Beside(Vec<Expr>),
    Ordinal(Vec<Expr>),
    Sum(Vec<(Operator, Expr)>),
}

/// What stands before a term of a sum. The first term has `Plus`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operator {
    #[default]
    Plus,
    Minus,
    NimPlus(Span),
}

/// `whole + numerator / (denominator * 2^halvings)`, as written.
#[derive(Debug)]
pub struct Number {
    pub whole: UBig,
    pub numerator: UBig,
    pub denominator: UBig,
    pub halvings: usize,
}

#[derive(Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ItemKind {
    Edges(Colour, u64),
    Joint(Symbol),
    Ground,
    NewStroke,
    Name(Symbol),
    Repeat(Box<[Item]>, u64),
    Branches(Box<[Box<[Item]>]>),
    Loop(Box<[Item]>),
}
