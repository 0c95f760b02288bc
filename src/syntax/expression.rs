//! Sorts the grammar's flat rows of pieces into drawings and values.

use super::plain::Plain;
use super::tree::{Expr, ExprKind, Expression, Item, ItemKind, Name, Operator, Symbol};
use super::{Pair, Rule, atom, brackets};
use crate::base::{Code, Diagnostic, Player, Span, limits};
use hashbrown::HashTable;
use pest::iterators::Pairs;
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::hash::BuildHasher;

pub(super) fn build(plain: &Plain, pairs: Pairs<Rule>) -> Result<Expression, Vec<Diagnostic>> {
    let mut builder =
        Builder { plain, symbols: Vec::new(), table: HashTable::new(), first_edge: None, depth: 0, errors: Vec::new() };
    let (mut body, mut bindings) = (None, Vec::new());
    for pair in pairs {
        match pair.as_rule() {
            Rule::sum => body = Some(builder.sum(pair)),
            Rule::comma_decimal => body = Some(builder.comma_decimal(&pair)),
            Rule::binding => {
                let mut parts = pair.into_inner();
                if let (Some(name), Some(sum)) = (parts.next(), parts.next()) {
                    let name = Name { symbol: builder.symbol(&name), span: plain.span_of(&name) };
                    bindings.push((name, builder.sum(sum)));
                }
            }
            _ => {}
        }
    }
    match body {
        Some(body) if builder.errors.is_empty() => {
            Ok(Expression { body, bindings, symbols: builder.symbols, first_edge: builder.first_edge })
        }
        _ => Err(builder.errors),
    }
}

struct Builder<'a> {
    plain: &'a Plain<'a>,
    symbols: Vec<Box<str>>,
    /// Each symbol with a part of its hash, so that growing the table reads no text.
    table: HashTable<(Symbol, u32)>,
    first_edge: Option<Span>,
    /// Forms inside forms, which bars can nest without brackets.
    depth: usize,
    errors: Vec<Diagnostic>,
}

/// A piece of a term, before its neighbours have settled what it is.
enum Piece {
    Item(Item),
    Value(Expr),
}

/// What a form holds between its braces.
enum Slot {
    Option(Expr),
    Bars(usize, Span),
}

impl Builder<'_> {
    fn sum(&mut self, pair: Pair) -> Expr {
        let mut terms = Vec::new();
        let mut operator = Operator::Plus;
        let span = self.plain.span_of(&pair);
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::term => terms.push((operator, self.term(part))),
                Rule::nim_plus => operator = Operator::NimPlus(self.plain.span_of(&part)),
                _ => operator = if part.as_str() == "-" { Operator::Minus } else { Operator::Plus },
            }
        }
        if terms.len() == 1 { terms.swap_remove(0).1 } else { Expr { kind: ExprKind::Sum(terms), span } }
    }

    fn term(&mut self, pair: Pair) -> Expr {
        let span = self.plain.span_of(&pair);
        let mut parts = pair.into_inner();
        let mut rows = vec![self.row(&mut parts)];
        while parts.peek().is_some() {
            rows.push(self.row(&mut parts));
        }
        if rows.len() == 1 { rows.swap_remove(0) } else { Expr { kind: ExprKind::Ordinal(rows), span } }
    }

    /// The signs and pieces up to the next colon.
    fn row(&mut self, parts: &mut Pairs<Rule>) -> Expr {
        let (mut items, mut values) = (Vec::new(), Vec::new());
        let (mut negative, mut span) = (false, None::<Span>);
        let mut has_pen = false;
        for part in parts.take_while(|part| part.as_rule() != Rule::colon) {
            let here = self.plain.span_of(&part);
            span = Some(span.unwrap_or(here).to(here));
            if part.as_rule() == Rule::sign {
                negative ^= part.as_str() == "-";
                continue;
            }
            match self.piece(part, here) {
                Piece::Value(value) => values.push(value),
                Piece::Item(item) => {
                    has_pen |= !matches!(item.kind, ItemKind::Name(_));
                    items.push(item);
                }
            }
        }
        let span = span.unwrap_or_default();
        let signed = |expr: Expr| match negative {
            true => Expr { span: span.to(expr.span), kind: ExprKind::Negative(expr.into()) },
            false => expr,
        };
        if has_pen || values.is_empty() && items.len() > 1 {
            if let Some(value) = values.first() {
                self.errors.push(beside_drawing(value));
            }
            return signed(Expr { kind: ExprKind::Drawing(items), span });
        }
        values.extend(items.into_iter().filter_map(|item| match item.kind {
            ItemKind::Name(symbol) => Some(Expr { kind: ExprKind::Name(symbol), span: item.span }),
            _ => None,
        }));
        values.sort_by_key(|value| value.span);
        self.refuse_two_numbers(&values);
        let first = signed(values.remove(0));
        if values.is_empty() {
            return first;
        }
        values.insert(0, first);
        Expr { kind: ExprKind::Beside(values), span }
    }

    /// `1 000` and `2(1/2)` are not meant as sums.
    fn refuse_two_numbers(&mut self, values: &[Expr]) {
        fn is_number(expr: &Expr) -> bool {
            match &expr.kind {
                ExprKind::Group(inner) | ExprKind::Negative(inner) => is_number(inner),
                kind => matches!(kind, ExprKind::Number(_)),
            }
        }
        if let Some(second) = values.iter().filter(|value| is_number(value)).nth(1).filter(|_| self.errors.is_empty()) {
            let help = "write one number, or put `+` between the two";
            let error = Diagnostic::new(Code::Ambiguous, "two numbers stand side by side", help);
            self.errors.push(error.at(second.span, "the second number"));
        }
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
            Rule::looped | Rule::repeat => item(self.bracketed_path(pair, span)),
            Rule::group => self.group(pair, span),
            Rule::form => value(self.form(pair, span)),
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

    fn bracketed_path(&mut self, pair: Pair, span: Span) -> ItemKind {
        let is_loop = pair.as_rule() == Rule::looped;
        let mut parts = pair.into_inner();
        let path = parts.next().map(|sum| self.sum(sum)).map(|path| self.path(path)).unwrap_or_default();
        if is_loop {
            return ItemKind::Loop(path);
        }
        let missing = || {
            let help = "write a count after it, as in `[br]3`; branches go in round brackets";
            Err(Diagnostic::new(Code::Syntax, "this repeat has no count", help).at(span, "how many times?"))
        };
        let count = parts.next().map_or_else(missing, |count| atom::count(count.as_str(), self.plain.span_of(&count)));
        ItemKind::Repeat(path, self.recover(count, 1))
    }

    /// Round brackets hold branches if they have a comma or just one path; else they group.
    fn group(&mut self, pair: Pair, span: Span) -> Piece {
        let mut inner: Vec<Expr> = pair.into_inner().map(|sum| self.sum(sum)).collect();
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

    fn path(&mut self, expr: Expr) -> Box<[Item]> {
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

    fn form(&mut self, pair: Pair, span: Span) -> ExprKind {
        let lengths =
            pair.clone().into_inner().filter(|part| part.as_rule() == Rule::bars).map(|bars| bar_count(&bars));
        let levels = lengths.collect::<std::collections::BTreeSet<_>>().len();
        if self.depth + levels > limits::NESTING {
            return self.recover(Err(brackets::too_deep(span)), ExprKind::Star(0));
        }
        self.depth += levels;
        let slot = |part: Pair| match part.as_rule() {
            Rule::bars => Slot::Bars(bar_count(&part), self.plain.span_of(&part)),
            _ => Slot::Option(self.sum(part)),
        };
        let slots = pair.into_inner().map(slot).collect();
        self.depth -= levels;
        self.recover(divide(slots, span), ExprKind::Star(0))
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
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let hash = FxBuildHasher.hash_one(&*text) as u32;
        let symbols = &mut self.symbols;
        let same = |&(symbol, other): &(Symbol, u32)| other == hash && *symbols[symbol as usize] == *text;
        let entry = self.table.entry(spread(hash), same, |&(_, hash)| spread(hash));
        let known = entry.or_insert_with(|| {
            symbols.push(text.into());
            (symbols.len() as Symbol - 1, hash)
        });
        known.get().0
    }

    /// Notes an error and goes on with a stand-in, so that later errors are found too.
    fn recover<T>(&mut self, result: Result<T, Diagnostic>, stand_in: T) -> T {
        result.map_err(|error| self.errors.push(error)).unwrap_or(stand_in)
    }
}

fn new_stroke(items: &[Item]) -> Option<Span> {
    items.iter().find(|item| matches!(item.kind, ItemKind::NewStroke)).map(|item| item.span)
}

fn bar_count(bars: &Pair) -> usize {
    bars.as_str().matches('|').count().max(1)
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

fn beside_drawing(value: &Expr) -> Diagnostic {
    let help = match value.kind {
        ExprKind::Number(_) => {
            "a count follows its edge, as in `g3`; write numbers in full, as in `1000`; add with `+`"
        }
        ExprKind::Group(_) => "separate branches with commas, as in `g (b, r)`; add whole drawings with `+`",
        ExprKind::Switch(_) => "`+-` is a switch: write `+ -` with a space, or just `-`",
        _ => "join a drawing and a value with `+` or `-`",
    };
    Diagnostic::new(Code::MisplacedValue, "this cannot stand side by side with a drawing", help)
        .at(value.span, "not part of the drawing")
}
