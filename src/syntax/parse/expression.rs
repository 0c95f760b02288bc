//! Builds the tree from the grammar's pairs: each piece, and what its brackets hold.

use super::sum::{Piece, Sum};
use super::{Pair, Rule};
use super::{atom, brackets};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Player;
use crate::support::limits;
use crate::syntax::ast::{Expr, ExprKind, Expression, Item, ItemKind, Name, Operator, Symbol};
use crate::syntax::normalize::Plain;
use pest::iterators::Pairs;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

pub fn build(plain: &Plain, pairs: Pairs<Rule>) -> Result<Expression, Vec<Diagnostic>> {
    let mut builder = Builder::new(plain);
    let (mut body, mut bindings) = (None, Vec::new());
    for pair in pairs {
        match pair.as_rule() {
            Rule::sum => body = Some(builder.sum(pair)),
            Rule::comma_decimal => body = Some(builder.comma_decimal(&pair)),
            Rule::binding => {
                let mut parts = pair.into_inner();
                if let (Some(name), Some(sum)) = (parts.next(), parts.next()) {
                    bindings.push((builder.name(&name), builder.sum(sum)));
                }
            }
            _ => {}
        }
    }
    builder.finish(body, bindings)
}

pub struct Builder<'a> {
    plain: &'a Plain<'a>,
    symbols: Vec<Box<str>>,
    /// Names of up to eight bytes are their own keys, so that a lookup in a huge table reads no text.
    short: FxHashMap<[u8; 8], Symbol>,
    long: FxHashMap<Box<str>, Symbol>,
    first_edge: Option<Span>,
    /// That of the deepest form so far inside the one that is open. Bars nest forms without brackets.
    pub depth: usize,
    pub errors: Vec<Diagnostic>,
}

/// What a form holds between its braces.
pub enum Slot {
    Option(Expr),
    Bars(usize, Span),
}

impl<'a> Builder<'a> {
    pub fn new(plain: &'a Plain) -> Self {
        let (symbols, short, long, errors) = Default::default();
        Self { plain, symbols, short, long, first_edge: None, depth: 0, errors }
    }

    pub fn finish(self, body: Option<Expr>, bindings: Vec<(Name, Expr)>) -> Result<Expression, Vec<Diagnostic>> {
        let body = body.filter(|_| self.errors.is_empty()).ok_or(self.errors)?;
        Ok(Expression { body, bindings, symbols: self.symbols, first_edge: self.first_edge })
    }

    fn sum(&mut self, pair: Pair) -> Expr {
        let mut sum = Sum::default();
        pair.into_inner().for_each(|part| self.add(part, &mut sum));
        sum.finish(&mut self.errors)
    }

    /// Adds a piece, or a sign of any kind.
    pub fn add(&mut self, part: Pair, sum: &mut Sum) {
        let span = self.plain.span_of(&part);
        match part.as_rule() {
            Rule::sign => sum.sign(part.as_str() == "-", span, &mut self.errors),
            Rule::nim_plus => sum.end_term(Operator::NimPlus(span), &mut self.errors),
            Rule::colon => sum.end_row(&mut self.errors),
            _ => sum.push(self.piece(part, span)),
        }
    }

    pub fn name(&mut self, pair: &Pair) -> Name {
        Name { symbol: self.symbol(pair), span: self.plain.span_of(pair) }
    }

    fn piece(&mut self, pair: Pair, span: Span) -> Piece {
        let item = |kind| Piece::Item(Item { kind, span });
        let value = |kind| Piece::Value(Expr { kind, span });
        match pair.as_rule() {
            Rule::joint => item(ItemKind::Joint(self.symbol(&pair))),
            Rule::name => item(ItemKind::Name(self.symbol(&pair))),
            Rule::new_stroke => item(ItemKind::NewStroke),
            Rule::ground => item(ItemKind::Ground),
            Rule::edge => {
                self.first_edge.get_or_insert(span);
                item(self.recover(atom::edges(pair.as_str(), span), ItemKind::Ground))
            }
            Rule::looped | Rule::repeat => {
                let (is_loop, mut parts) = (pair.as_rule() == Rule::looped, pair.into_inner());
                let path = parts.next().map(|sum| self.sum(sum)).map(|path| self.path(path)).unwrap_or_default();
                item(if is_loop { ItemKind::Loop(path) } else { self.repeat(path, parts.next(), span) })
            }
            Rule::group => {
                let inner = pair.into_inner().map(|sum| self.sum(sum)).collect();
                self.group(inner, span)
            }
            Rule::form => {
                let outer = std::mem::take(&mut self.depth);
                let slots = pair.into_inner().map(|part| self.slot(part)).collect();
                value(self.form(slots, outer, span))
            }
            Rule::switch | Rule::tiny => {
                let mut parts = pair.into_inner();
                let word = parts.peek().map(|first| first.as_rule());
                let Some(operand) = parts.next_back() else { return value(ExprKind::Star(0)) };
                value(match word {
                    Some(Rule::tiny_word) => ExprKind::Tiny(Player::Left, self.sum(operand).into()),
                    Some(Rule::miny_word) => ExprKind::Tiny(Player::Right, self.sum(operand).into()),
                    _ => ExprKind::Switch(self.operand(operand).into()),
                })
            }
            _ => value(self.recover(atom::value(self.plain, pair), ExprKind::Star(0))),
        }
    }

    fn operand(&mut self, pair: Pair) -> Expr {
        let span = self.plain.span_of(&pair);
        match self.piece(pair, span) {
            Piece::Value(value) => value,
            Piece::Item(Item { kind: ItemKind::Name(symbol), .. }) => Expr { kind: ExprKind::Name(symbol), span },
            Piece::Item(item) => Expr { kind: ExprKind::Drawing(vec![item]), span },
        }
    }

    pub fn repeat(&mut self, path: Box<[Item]>, count: Option<Pair>, span: Span) -> ItemKind {
        let missing = || {
            let help = "write a count after it, as in `[br]3`; branches go in round brackets";
            Err(Diagnostic::new(Code::Syntax, "this repeat has no count", help).at(span, "how many times?"))
        };
        let count = count.map_or_else(missing, |count| atom::count(count.as_str(), self.plain.span_of(&count)));
        ItemKind::Repeat(path, self.recover(count, 1))
    }

    /// Round brackets hold branches if they have a comma or just one path; else they group.
    pub fn group(&mut self, mut inner: Vec<Expr>, span: Span) -> Piece {
        let is_path = match &inner[0].kind {
            ExprKind::Drawing(items) => new_stroke(items).is_none(),
            ExprKind::Name(_) => true,
            _ => false,
        };
        if inner.len() == 1 && !is_path {
            return Piece::Value(Expr { kind: ExprKind::Group(inner.swap_remove(0).into()), span });
        }
        let paths = inner.into_iter().map(|path| self.path(path)).collect();
        Piece::Item(Item { kind: ItemKind::Branches(paths), span })
    }

    pub fn path(&mut self, expr: Expr) -> Box<[Item]> {
        let (message, help, span) = match expr.kind {
            ExprKind::Name(symbol) => return [Item { kind: ItemKind::Name(symbol), span: expr.span }].into(),
            ExprKind::Drawing(items) => match new_stroke(&items) {
                None => return items.into(),
                Some(span) => ("a new stroke cannot start inside a path", "separate branches with `,`", span),
            },
            _ => (
                "only a path can stand here",
                "draw edges, as in `g (b, r)`; branches are joined by `,`, not `+`",
                expr.span,
            ),
        };
        self.errors.push(Diagnostic::new(Code::Syntax, message, help).at(span, "not part of a path"));
        Box::default()
    }

    pub fn slot(&mut self, part: Pair) -> Slot {
        match part.as_rule() {
            Rule::bars => Slot::Bars(part.as_str().matches('|').count().max(1), self.plain.span_of(&part)),
            _ => Slot::Option(self.sum(part)),
        }
    }

    /// `beside` is what `depth` was before the slots were read.
    pub fn form(&mut self, slots: Vec<Slot>, beside: usize, span: Span) -> ExprKind {
        let lengths =
            slots.iter().filter_map(|slot| if let Slot::Bars(length, _) = slot { Some(length) } else { None });
        let depth = self.depth + lengths.collect::<std::collections::BTreeSet<_>>().len();
        let is_too_deep = depth > limits::NESTING;
        self.depth = if is_too_deep { beside } else { beside.max(depth) };
        self.recover(if is_too_deep { Err(brackets::too_deep(span)) } else { divide(slots, span) }, ExprKind::Star(0))
    }

    fn comma_decimal(&mut self, pair: &Pair) -> Expr {
        let (text, span) = (pair.as_str(), self.plain.span_of(pair));
        let number = atom::decimal(text.trim_start_matches(['+', '-']), span).map(|n| ExprKind::Number(n.into()));
        let size = Expr { kind: self.recover(number, ExprKind::Star(0)), span };
        if text.starts_with('-') { Expr { kind: ExprKind::Negative(size.into()), span } } else { size }
    }

    fn symbol(&mut self, pair: &Pair) -> Symbol {
        let text = pair.as_str().trim_start_matches(['\\', '$', '@']);
        let is_lower = text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let text = if is_lower { Cow::Borrowed(text) } else { text.to_lowercase().into() };
        let next = self.symbols.len() as Symbol;
        let mut key = [0; 8];
        let symbol = match key.get_mut(..text.len()) {
            Some(start) => {
                start.copy_from_slice(text.as_bytes());
                *self.short.entry(key).or_insert(next)
            }
            None => *self.long.entry((*text).into()).or_insert(next),
        };
        self.symbols.extend((symbol == next).then(|| text.into()));
        symbol
    }

    /// Notes an error and goes on with a stand-in, so that later errors are found too.
    fn recover<T>(&mut self, result: Result<T, Diagnostic>, stand_in: T) -> T {
        result.map_err(|error| self.errors.push(error)).unwrap_or(stand_in)
    }
}

fn new_stroke(items: &[Item]) -> Option<Span> {
    items.iter().find(|item| matches!(item.kind, ItemKind::NewStroke)).map(|item| item.span)
}

/// Splits a form at its longest run of bars. A side with bars of its own is one inner form.
fn divide(mut slots: Vec<Slot>, span: Span) -> Result<ExprKind, Diagnostic> {
    let runs = || {
        slots.iter().enumerate().filter_map(|(place, slot)| match slot {
            Slot::Bars(length, span) => Some((*length, place, *span)),
            Slot::Option(_) => None,
        })
    };
    let Some((longest, place, last)) = runs().max() else {
        let help = "put a bar between Left's options and Right's, as in `{0|1}`";
        return Err(Diagnostic::new(Code::Syntax, "this form has no bar", help).at(span, "whose options are these?"));
    };
    if let Some((.., first)) = runs().find(|&(length, other, _)| length == longest && other != place) {
        let help = "make the dividing run the longest, as in `{0||0|-1}`, or use inner braces";
        return Err(Diagnostic::new(Code::Ambiguous, "either run of bars could divide this form", help)
            .at(last, "or this one")
            .at(first, "this one"));
    }
    let side = |slots: Vec<Slot>| {
        if slots.iter().any(|slot| matches!(slot, Slot::Bars(..))) {
            return Ok(vec![Expr { kind: divide(slots, span)?, span }]);
        }
        Ok(slots
            .into_iter()
            .filter_map(|slot| if let Slot::Option(option) = slot { Some(option) } else { None })
            .collect())
    };
    let right = slots.split_off(place + 1);
    slots.pop();
    Ok(ExprKind::Form([side(slots)?, side(right)?]))
}
