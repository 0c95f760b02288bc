//! Sorts a flat row of signs and pieces into terms, and those into drawings and values.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::limits;
use crate::syntax::ast::{Expr, ExprKind, Item, ItemKind, Operator};

/// A piece of a term, before its neighbours have settled what it is.
pub enum Piece {
    Item(Item),
    Value(Expr),
}

/// A sum that is being read. Each row must get a piece before it is ended.
#[derive(Default)]
pub struct Sum {
    terms: Vec<(Operator, Expr)>,
    /// Before the open term.
    operator: Operator,
    /// Those of the open term that a colon has ended.
    rows: Vec<Expr>,
    row: Row,
}

/// The signs and pieces up to the next colon or operator.
#[derive(Default)]
struct Row {
    items: Vec<Item>,
    values: Vec<Expr>,
    negative: bool,
    span: Option<Span>,
}

impl Sum {
    pub fn ends_with_piece(&self) -> bool {
        !self.row.items.is_empty() || !self.row.values.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty() && self.rows.is_empty() && self.row.span.is_none()
    }

    pub fn push(&mut self, piece: Piece) {
        let (Piece::Item(Item { span, .. }) | Piece::Value(Expr { span, .. })) = piece;
        self.row.reach(span);
        match piece {
            Piece::Item(item) => self.row.items.push(item),
            Piece::Value(value) => self.row.values.push(value),
        }
    }

    pub fn sign(&mut self, is_minus: bool, span: Span, errors: &mut Vec<Diagnostic>) {
        if self.ends_with_piece() {
            return self.end_term(if is_minus { Operator::Minus } else { Operator::Plus }, errors);
        }
        self.row.reach(span);
        self.row.negative ^= is_minus;
    }

    pub fn end_row(&mut self, errors: &mut Vec<Diagnostic>) {
        let row = std::mem::take(&mut self.row).finish(errors);
        // Colons group to the right, so each is as deep as a bracket.
        if self.rows.len() == limits::NESTING {
            let message = format!("colons are nested past the limit of {}", limits::NESTING);
            errors.push(
                Diagnostic::new(Code::Limit, message, "draw it as a stalk, as in `brrg`").at(row.span, "too deep"),
            );
        }
        self.rows.push(row);
    }

    pub fn end_term(&mut self, next: Operator, errors: &mut Vec<Diagnostic>) {
        let term = self.term(errors);
        self.terms.push((std::mem::replace(&mut self.operator, next), term));
    }

    fn term(&mut self, errors: &mut Vec<Diagnostic>) -> Expr {
        let last = std::mem::take(&mut self.row).finish(errors);
        let Some(span) = self.rows.first().map(|first| first.span.to(last.span)) else { return last };
        self.rows.push(last);
        Expr { kind: ExprKind::Ordinal(std::mem::take(&mut self.rows)), span }
    }

    pub fn finish(mut self, errors: &mut Vec<Diagnostic>) -> Expr {
        let last = self.term(errors);
        let Some(span) = self.terms.first().map(|(_, first)| first.span.to(last.span)) else { return last };
        self.terms.push((self.operator, last));
        Expr { kind: ExprKind::Sum(self.terms), span }
    }
}

impl Row {
    fn reach(&mut self, span: Span) {
        self.span = Some(self.span.unwrap_or(span).to(span));
    }

    fn finish(self, errors: &mut Vec<Diagnostic>) -> Expr {
        let Self { items, mut values, negative, span } = self;
        let span = span.unwrap_or_default();
        let signed = |expr: Expr| match negative {
            true => Expr { span: span.to(expr.span), kind: ExprKind::Negative(expr.into()) },
            false => expr,
        };
        let has_pen = items.iter().any(|item| !matches!(item.kind, ItemKind::Name(_)));
        if has_pen || values.is_empty() && items.len() > 1 {
            errors.extend(values.first().map(beside_drawing));
            return signed(Expr { kind: ExprKind::Drawing(items), span });
        }
        values.extend(items.into_iter().filter_map(|item| match item.kind {
            ItemKind::Name(symbol) => Some(Expr { kind: ExprKind::Name(symbol), span: item.span }),
            _ => None,
        }));
        values.sort_by_key(|value| value.span);
        refuse_two_numbers(&values, errors);
        let first = signed(values.remove(0));
        if values.is_empty() {
            return first;
        }
        values.insert(0, first);
        Expr { kind: ExprKind::Beside(values), span }
    }
}

/// `1 000` and `2(1/2)` are not meant as sums.
fn refuse_two_numbers(values: &[Expr], errors: &mut Vec<Diagnostic>) {
    fn is_number(expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Group(inner) | ExprKind::Negative(inner) => is_number(inner),
            kind => matches!(kind, ExprKind::Number(_)),
        }
    }
    if let Some(second) = values.iter().filter(|value| is_number(value)).nth(1).filter(|_| errors.is_empty()) {
        let help = "write one number, or put `+` between the two";
        let error = Diagnostic::new(Code::Ambiguous, "two numbers stand side by side", help);
        errors.push(error.at(second.span, "the second number"));
    }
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
