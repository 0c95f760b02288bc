//! Builds the syntax tree of an expression from pest's pairs.
//!
//! A piece is one unit of a term, such as `g4`, `1/2` or a whole bracket. A form is a game in braces, such as `{0|1}`.

use super::sum::{OperandPiece, SumBuilder};
use super::symbols::SymbolInterner;
use super::{Pair, Rule};
use super::{atom, brackets};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Player;
use crate::support::limits;
use crate::syntax::ast::{BindingName, Expr, ExprKind, Item, ItemKind, Operator, Repeat, WholeExpr};
use crate::syntax::normalize::NormalizedText;
use pest::iterators::Pairs;

/// Builds the tree from the pairs of `Rule::expression`.
pub fn build(input: &NormalizedText, pairs: Pairs<Rule>) -> Result<WholeExpr, Vec<Diagnostic>> {
    let mut builder = TreeBuilder::new(input);
    let (mut body, mut bindings) = (None, Vec::new());
    for pair in pairs {
        match pair.as_rule() {
            Rule::sum => body = Some(builder.sum(pair)),
            Rule::comma_decimal => body = Some(builder.comma_decimal(&pair)),
            Rule::binding => {
                let mut parts = pair.into_inner();
                if let (Some(name), Some(sum)) = (parts.next(), parts.next()) {
                    bindings.push((builder.binding_name(&name), builder.sum(sum)));
                }
            }
            _ => {}
        }
    }
    builder.finish(body, bindings)
}

/// Converts pairs to tree nodes, while it interns names and collects errors.
pub struct TreeBuilder<'a> {
    input: &'a NormalizedText<'a>,
    symbols: SymbolInterner,
    /// The span of the first edge in the text, once an edge has been read.
    first_edge: Option<Span>,
    /// Depth of the deepest form so far that is nested in the current one. The check on brackets cannot measure this,
    /// because bars also nest forms: `{0||0|-1}` means `{0|{0|-1}}`.
    pub form_depth: usize,
    pub errors: Vec<Diagnostic>,
}

/// One element between the braces of a form.
pub enum FormElement {
    /// An option of the game.
    Option(Expr),
    /// A run of bars such as `||`, with its length.
    Bars(usize, Span),
}

impl<'a> TreeBuilder<'a> {
    pub fn new(input: &'a NormalizedText) -> Self {
        Self {
            input,
            symbols: SymbolInterner::new(input.text().len()),
            first_edge: None,
            form_depth: 0,
            errors: Vec::new(),
        }
    }

    /// Returns the finished tree, or the errors if there were any.
    pub fn finish(self, body: Option<Expr>, bindings: Vec<(BindingName, Expr)>) -> Result<WholeExpr, Vec<Diagnostic>> {
        match body {
            Some(body) if self.errors.is_empty() => {
                Ok(WholeExpr { body, bindings, symbols: self.symbols.finish(), first_edge: self.first_edge })
            }
            _ => Err(self.errors),
        }
    }

    fn sum(&mut self, pair: Pair) -> Expr {
        let mut sum = SumBuilder::default();
        pair.into_inner().for_each(|part| self.add_to_sum(part, &mut sum));
        sum.finish(&mut self.errors)
    }

    /// Adds one child of `Rule::sum` to `sum`: a sign, a `⊕`, a colon or a piece.
    pub fn add_to_sum(&mut self, part: Pair, sum: &mut SumBuilder) {
        let span = self.input.span_of(&part);
        match part.as_rule() {
            Rule::sign => sum.push_sign(part.as_str() == "-", span, &mut self.errors),
            Rule::nim_plus => sum.end_term(Operator::NimPlus(span), &mut self.errors),
            Rule::colon => sum.end_operand(&mut self.errors),
            _ => sum.push(self.piece(part, span)),
        }
    }

    /// Interns the `$name` that a `where` clause defines.
    pub fn binding_name(&mut self, pair: &Pair) -> BindingName {
        BindingName { symbol: self.symbols.intern(pair.as_str()), span: self.input.span_of(pair) }
    }

    /// Builds a step of a drawing that has no brackets, from the text that `rule` matched.
    #[inline]
    pub fn plain_item(&mut self, rule: Rule, text: &str, span: Span) -> Item {
        let kind = match rule {
            Rule::joint => ItemKind::Joint(self.symbols.intern(text)),
            Rule::name => ItemKind::Name(self.symbols.intern(text)),
            Rule::new_stroke => ItemKind::NewStroke,
            Rule::edge => {
                self.first_edge.get_or_insert(span);
                self.recover(atom::edges(text, span), ItemKind::Ground)
            }
            _ => ItemKind::Ground,
        };
        Item { kind, span }
    }

    /// Builds one piece, including everything inside its brackets.
    fn piece(&mut self, pair: Pair, span: Span) -> OperandPiece {
        let item = |kind| OperandPiece::Item(Item { kind, span });
        let value = |kind| OperandPiece::Value(Expr { kind, span });
        match pair.as_rule() {
            rule @ (Rule::joint | Rule::name | Rule::new_stroke | Rule::ground | Rule::edge) => {
                OperandPiece::Item(self.plain_item(rule, pair.as_str(), span))
            }
            Rule::looped | Rule::repeat => {
                let (is_loop, mut parts) = (pair.as_rule() == Rule::looped, pair.into_inner());
                let path = parts.next().map(|sum| self.sum(sum)).map(|path| self.path(path)).unwrap_or_default();
                item(if is_loop { ItemKind::Loop(path.into()) } else { self.repeat(path, parts.next(), span) })
            }
            Rule::group => {
                let inner = pair.into_inner().map(|sum| self.sum(sum)).collect();
                self.group(inner, span)
            }
            Rule::form => {
                let sibling_depth = std::mem::take(&mut self.form_depth);
                let elements = pair.into_inner().map(|part| self.form_element(part)).collect();
                value(self.form(elements, sibling_depth, span))
            }
            Rule::switch | Rule::tiny => {
                let mut parts = pair.into_inner();
                let word = parts.peek().map(|first| first.as_rule());
                let Some(operand) = parts.next_back() else { return value(ExprKind::Star(0)) };
                value(match word {
                    Some(Rule::tiny_word) => ExprKind::Tiny(Player::Left, self.sum(operand).into()),
                    Some(Rule::miny_word) => ExprKind::Tiny(Player::Right, self.sum(operand).into()),
                    _ => ExprKind::Switch(self.switch_options(operand)),
                })
            }
            _ => value(self.recover(atom::value(self.input, pair), ExprKind::Star(0))),
        }
    }

    /// Builds the `x` of the switch `±x`, or the options of `±{x,y}`, whose braces have no bar.
    fn switch_options(&mut self, pair: Pair) -> Vec<Expr> {
        let (span, parts) = (self.input.span_of(&pair), pair.clone().into_inner());
        if pair.as_rule() == Rule::form && !parts.is_empty() && parts.clone().all(|part| part.as_rule() != Rule::bars) {
            return parts.map(|option| self.sum(option)).collect();
        }
        let size = match self.piece(pair, span) {
            OperandPiece::Value(value) => value,
            OperandPiece::Item(Item { kind: ItemKind::Name(symbol), .. }) => {
                Expr { kind: ExprKind::Name(symbol), span }
            }
            OperandPiece::Item(item) => Expr { kind: ExprKind::Drawing(vec![item]), span },
        };
        vec![size]
    }

    /// Builds the repeat `[path]count` or `[path]...`. It is an error if neither follows the path.
    pub fn repeat(&mut self, path: Box<[Item]>, count: Option<Pair>, span: Span) -> ItemKind {
        if count.as_ref().is_some_and(|count| atom::is_for_ever(count.as_str())) {
            return ItemKind::Forever(path.into());
        }
        let missing = || {
            let help = "write a count after it, as in `[br]3`, or `...` for ever; branches go in round brackets";
            Err(Diagnostic::new(Code::Syntax, "this repeat has no count", help).at(span, "how many times?"))
        };
        let count = count.map_or_else(missing, |count| atom::count(count.as_str(), self.input.span_of(&count)));
        ItemKind::Repeat(Repeat { path, times: self.recover(count, 1) }.into())
    }

    /// Builds a piece from the comma-separated contents of round brackets.
    ///
    /// Several expressions, or a single path, are branches of a drawing. Any other single expression is just grouped.
    pub fn group(&mut self, mut inner: Vec<Expr>, span: Span) -> OperandPiece {
        let is_path = match &inner[0].kind {
            ExprKind::Drawing(items) => find_new_stroke(items).is_none(),
            ExprKind::Name(_) => true,
            _ => false,
        };
        if inner.len() == 1 && !is_path {
            return OperandPiece::Value(Expr { kind: ExprKind::Group(inner.swap_remove(0).into()), span });
        }
        let paths = inner.into_iter().map(|path| self.path(path)).collect();
        OperandPiece::Item(Item { kind: ItemKind::Branches(Box::new(paths)), span })
    }

    /// Converts `expr` to a path, which is a drawing with only one stroke. Anything else is reported as an error.
    pub fn path(&mut self, expr: Expr) -> Box<[Item]> {
        let (message, help, span) = match expr.kind {
            ExprKind::Name(symbol) => return [Item { kind: ItemKind::Name(symbol), span: expr.span }].into(),
            ExprKind::Drawing(items) => match find_new_stroke(&items) {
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

    /// Builds one child of `Rule::form`.
    pub fn form_element(&mut self, part: Pair) -> FormElement {
        match part.as_rule() {
            Rule::bars => FormElement::Bars(part.as_str().matches('|').count().max(1), self.input.span_of(&part)),
            _ => FormElement::Option(self.sum(part)),
        }
    }

    /// Builds a form and checks how deeply it nests.
    ///
    /// The caller resets `form_depth` to zero before reading the elements, and passes its old value as `sibling_depth`.
    pub fn form(&mut self, elements: Vec<FormElement>, sibling_depth: usize, span: Span) -> ExprKind {
        let bar_lengths = elements
            .iter()
            .filter_map(|element| if let FormElement::Bars(length, _) = element { Some(length) } else { None });
        // Each different length of bar adds a level: `{0||0|-1}` has two.
        let depth = self.form_depth + bar_lengths.collect::<std::collections::BTreeSet<_>>().len();
        let is_too_deep = depth > limits::NESTING;
        self.form_depth = if is_too_deep { sibling_depth } else { sibling_depth.max(depth) };
        self.recover(
            if is_too_deep { Err(brackets::too_deep(span)) } else { split_at_bars(elements, span) },
            ExprKind::Star(0),
        )
    }

    /// Builds a number that has a decimal comma, such as `-0,75`.
    fn comma_decimal(&mut self, pair: &Pair) -> Expr {
        let (text, span) = (pair.as_str(), self.input.span_of(pair));
        let number = atom::decimal(text.trim_start_matches(['+', '-']), span).map(|n| ExprKind::Number(n.into()));
        let magnitude = Expr { kind: self.recover(number, ExprKind::Star(0)), span };
        if text.starts_with('-') { Expr { kind: ExprKind::Negative(magnitude.into()), span } } else { magnitude }
    }

    /// Unwraps `result`, or records its error and returns `placeholder`, so that later errors are found too.
    fn recover<T>(&mut self, result: Result<T, Diagnostic>, placeholder: T) -> T {
        result.map_err(|error| self.errors.push(error)).unwrap_or(placeholder)
    }
}

/// The span of the first `;` among `items`, if there is one.
fn find_new_stroke(items: &[Item]) -> Option<Span> {
    items.iter().find(|item| matches!(item.kind, ItemKind::NewStroke)).map(|item| item.span)
}

/// Splits a form into Left's and Right's options at its longest run of bars. A side that still has bars becomes a
/// single nested form, so `{0||0|-1}` is `{0|{0|-1}}`.
fn split_at_bars(mut elements: Vec<FormElement>, span: Span) -> Result<ExprKind, Diagnostic> {
    let bar_runs = || {
        elements.iter().enumerate().filter_map(|(index, element)| match element {
            FormElement::Bars(length, span) => Some((*length, index, *span)),
            FormElement::Option(_) => None,
        })
    };
    let Some((longest, index, last)) = bar_runs().max() else {
        let help = "put a bar between Left's options and Right's, as in `{0|1}`";
        return Err(Diagnostic::new(Code::Syntax, "this form has no bar", help).at(span, "whose options are these?"));
    };
    if let Some((.., first)) = bar_runs().find(|&(length, other, _)| length == longest && other != index) {
        let help = "make the dividing run the longest, as in `{0||0|-1}`, or use inner braces";
        return Err(Diagnostic::new(Code::Ambiguous, "either run of bars could divide this form", help)
            .at(last, "or this one")
            .at(first, "this one"));
    }
    let side = |elements: Vec<FormElement>| {
        if elements.iter().any(|element| matches!(element, FormElement::Bars(..))) {
            return Ok(vec![Expr { kind: split_at_bars(elements, span)?, span }]);
        }
        Ok(elements
            .into_iter()
            .filter_map(|element| if let FormElement::Option(option) = element { Some(option) } else { None })
            .collect())
    };
    let right = elements.split_off(index + 1);
    elements.pop(); // This drops the dividing bars.
    Ok(ExprKind::Form([side(elements)?, side(right)?]))
}
