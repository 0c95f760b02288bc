//! Builds the tree of a sum from the flat sequence of operators and pieces that the grammar produces.
//!
//! A sum consists of terms joined by `+`, `-` or `⊕`. A term consists of operands joined by `:`, the ordinal sum. An
//! operand consists of leading signs and then pieces side by side, which make either one drawing or a sum of values.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::limits;
use crate::syntax::ast::{Expr, ExprKind, Item, ItemKind, Operator};

/// One piece of an operand, such as `g4`, `(b, r)` or `1/2`.
pub enum OperandPiece {
    /// A step of a drawing. A `$name` starts as an item, and becomes a value if the operand is not a drawing.
    Item(Item),
    Value(Expr),
}

/// A sum under construction. The caller must push at least one piece before it ends an operand, a term or the sum.
#[derive(Default)]
pub struct SumBuilder {
    /// The finished terms, each with the operator before it.
    terms: Vec<(Operator, Expr)>,
    /// The operator before the current term.
    operator: Operator,
    /// The finished operands of the current term. Each was followed by a colon.
    ordinal_operands: Vec<Expr>,
    /// The operand that is being read.
    operand: OperandBuilder,
}

/// An operand under construction: the signs and pieces read since the last colon or binary operator.
#[derive(Default)]
struct OperandBuilder {
    items: Vec<Item>,
    values: Vec<Expr>,
    /// Whether the operand starts with an odd number of minus signs.
    negative: bool,
    /// The span of the signs and pieces so far, or `None` if there are none.
    span: Option<Span>,
}

impl SumBuilder {
    /// Whether the current operand has a piece, so that an operator or the end of the sum may come next.
    pub fn ends_with_piece(&self) -> bool {
        !self.operand.items.is_empty() || !self.operand.values.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty() && self.ordinal_operands.is_empty() && self.operand.span.is_none()
    }

    #[inline]
    pub fn push(&mut self, piece: OperandPiece) {
        let (OperandPiece::Item(Item { span, .. }) | OperandPiece::Value(Expr { span, .. })) = piece;
        self.operand.extend_span(span);
        match piece {
            OperandPiece::Item(item) => self.operand.items.push(item),
            OperandPiece::Value(value) => self.operand.values.push(value),
        }
    }

    /// Adds a `+` or `-`. After a piece it is a binary operator; otherwise it is a leading sign of the current operand.
    pub fn push_sign(&mut self, is_minus: bool, span: Span, errors: &mut Vec<Diagnostic>) {
        if self.ends_with_piece() {
            return self.end_term(if is_minus { Operator::Minus } else { Operator::Plus }, errors);
        }
        self.operand.extend_span(span);
        self.operand.negative ^= is_minus;
    }

    /// Ends the current operand at a colon.
    pub fn end_operand(&mut self, errors: &mut Vec<Diagnostic>) {
        let operand = std::mem::take(&mut self.operand).finish(errors);
        // Ordinal sums group to the right, so each colon adds a level of nesting, as a bracket does.
        if self.ordinal_operands.len() == limits::NESTING {
            let message = format!("colons are nested past the limit of {}", limits::NESTING);
            errors.push(
                Diagnostic::new(Code::Limit, message, "draw it as a stalk, as in `brrg`").at(operand.span, "too deep"),
            );
        }
        self.ordinal_operands.push(operand);
    }

    /// Ends the current term. `next` is the operator that follows it.
    pub fn end_term(&mut self, next: Operator, errors: &mut Vec<Diagnostic>) {
        let term = self.take_term(errors);
        self.terms.push((std::mem::replace(&mut self.operator, next), term));
    }

    /// Removes and returns the current term, which is an ordinal sum if it has several operands.
    fn take_term(&mut self, errors: &mut Vec<Diagnostic>) -> Expr {
        let last = std::mem::take(&mut self.operand).finish(errors);
        let Some(span) = self.ordinal_operands.first().map(|first| first.span.to(last.span)) else { return last };
        self.ordinal_operands.push(last);
        Expr { kind: ExprKind::Ordinal(std::mem::take(&mut self.ordinal_operands)), span }
    }

    /// Returns the whole sum, or just the term if there is only one.
    pub fn finish(mut self, errors: &mut Vec<Diagnostic>) -> Expr {
        let last = self.take_term(errors);
        let Some(span) = self.terms.first().map(|(_, first)| first.span.to(last.span)) else { return last };
        self.terms.push((self.operator, last));
        Expr { kind: ExprKind::Sum(self.terms), span }
    }
}

impl OperandBuilder {
    /// Extends the operand's span to the end of `span`.
    fn extend_span(&mut self, span: Span) {
        self.span = Some(self.span.unwrap_or(span).to(span));
    }

    /// Builds the operand's node, and decides whether its pieces form a drawing or values side by side.
    fn finish(self, errors: &mut Vec<Diagnostic>) -> Expr {
        let Self { items, mut values, negative, span } = self;
        let span = span.unwrap_or_default();
        let signed = |expr: Expr| match negative {
            true => Expr { span: span.to(expr.span), kind: ExprKind::Negative(expr.into()) },
            false => expr,
        };
        // Several names with no value beside them, as in `$a $b`, are taken as a drawing. Lowering corrects this if
        // `where` defines them.
        let has_drawing_step = items.iter().any(|item| !matches!(item.kind, ItemKind::Name(_)));
        if has_drawing_step || values.is_empty() && items.len() > 1 {
            errors.extend(values.first().map(value_beside_drawing_error));
            return signed(Expr { kind: ExprKind::Drawing(items), span });
        }
        values.extend(items.into_iter().filter_map(|item| match item.kind {
            ItemKind::Name(symbol) => Some(Expr { kind: ExprKind::Name(symbol), span: item.span }),
            _ => None,
        }));
        // This puts the names back among the other values in written order.
        values.sort_by_key(|value| value.span);
        reject_two_numbers(&values, errors);
        // A leading sign applies only to the first value: `-1^` is `(-1) + ^`.
        let first = signed(values.remove(0));
        if values.is_empty() {
            return first;
        }
        values.insert(0, first);
        Expr { kind: ExprKind::Juxtaposed(values), span }
    }
}

/// Reports two numbers side by side, because the writer of `1 000` or `2(1/2)` did not mean a sum.
fn reject_two_numbers(values: &[Expr], errors: &mut Vec<Diagnostic>) {
    fn is_number(expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Group(inner) | ExprKind::Negative(inner) => is_number(inner),
            kind => matches!(kind, ExprKind::Number(_) | ExprKind::Omega(_)),
        }
    }
    // This is reported only if it is the first error in the expression.
    if errors.is_empty()
        && let Some(second) = values.iter().filter(|value| is_number(value)).nth(1)
    {
        let help = "write one number, or put `+` between the two";
        let error = Diagnostic::new(Code::Ambiguous, "two numbers stand side by side", help);
        errors.push(error.at(second.span, "the second number"));
    }
}

/// The error for a value that is written next to a drawing with no operator between them.
fn value_beside_drawing_error(value: &Expr) -> Diagnostic {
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
