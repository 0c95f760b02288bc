//! Lowers an expression: the drawings of its outermost sum become one graph, and everything else becomes terms.

use super::definitions::DrawingSize;
use super::definitions::too_deep_error;
use super::heights::{HeightCalculation, is_nim_sum, mixed_operators_error};
use super::infinite::{not_a_number_error, not_allowed_error, unsupported_error};
use super::pen::{self, JointTable, LoweredDrawing};
use super::term::{Expression, LongNumber, Term, to_dyadic};
use super::{Lowered, STACK_BYTES, Scope};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Colour;
use crate::position::{GROUND, Graph, Period};
use crate::support::limits;
use crate::support::text::quote;
use crate::support::{is_too_deep, with_stack};
use crate::syntax::ast::{self, Expr, ExprKind, Item, ItemKind, Number, Operator, Symbol};
use rustc_hash::FxHashMap;

/// Lowers `tree`. On failure, the list holds the warnings as well as the errors.
pub(super) fn lower(tree: &ast::WholeExpr, source: &str, scope: Scope) -> Result<Lowered, Vec<Diagnostic>> {
    let mut lowering = Lowering {
        tree,
        source,
        scope,
        binding_states: FxHashMap::default(),
        total_size: DrawingSize::default(),
        joints: JointTable::default(),
        first_infinite: None,
        failed: false,
        open_bindings: 0,
        out: Lowered { expression: Expression::default(), warnings: Vec::new(), joints: Vec::new() },
    };
    lowering.lower_bindings();
    lowering.add_summand(&tree.body, false);
    lowering.check_infinite_sum();
    if lowering.failed { Err(lowering.out.warnings) } else { Ok(lowering.out) }
}

/// The state of lowering one expression.
struct Lowering<'a> {
    tree: &'a ast::WholeExpr,
    source: &'a str,
    scope: Scope<'a>,
    /// How far each `where` name has been lowered.
    binding_states: FxHashMap<Symbol, BindingState>,
    /// The total expanded size of the drawings so far.
    total_size: DrawingSize,
    /// A table that is reused for each drawing.
    joints: JointTable,
    /// The span of the first infinite stalk, or else of the first number that is not dyadic.
    first_infinite: Option<Span>,
    /// How many `where` names are being lowered, each inside the last.
    open_bindings: usize,
    /// Whether an error has been found.
    failed: bool,
    /// The result so far. Errors are collected in its `warnings` too.
    out: Lowered,
}

/// The state of a `where` name in the depth-first search that lowers the names and detects cycles.
#[derive(Clone, Copy)]
enum BindingState {
    /// The name has not been lowered yet. This is its index in the tree's bindings.
    Pending(usize),
    /// The name is being lowered, so another use of it is circular.
    InProgress,
    /// The name has been lowered. This is its index in [`Expression::shared`].
    Done(usize),
}

impl Lowering<'_> {
    /// Records `error` and returns a placeholder term, so that lowering can go on and find more errors.
    fn fail(&mut self, error: Diagnostic) -> Term {
        self.failed = true;
        self.out.warnings.push(error);
        Term::Star(0)
    }

    /// Lowers every definition of the `where` clause, and reports names that are defined twice.
    fn lower_bindings(&mut self) {
        for (index, (name, _)) in self.tree.bindings.iter().enumerate() {
            if self.binding_states.insert(name.symbol, BindingState::Pending(index)).is_some() {
                let message = format!("{} is defined twice", quote(name.span.of(self.source)));
                self.fail(
                    Diagnostic::new(Code::Duplicate, message, "give it another name").at(name.span, "again here"),
                );
            }
        }
        // A printed value defines its innermost part last, so going in reverse order seldom needs recursion.
        for (name, _) in self.tree.bindings.iter().rev() {
            self.resolve_binding(name.symbol, name.span);
        }
    }

    /// Returns the term that refers to a `where` name, lowering the name's definition first if necessary. Returns
    /// `None` if `symbol` is not a `where` name.
    fn resolve_binding(&mut self, symbol: Symbol, span: Span) -> Option<Term> {
        Some(match *self.binding_states.get(&symbol)? {
            BindingState::Done(index) => Term::Shared(index),
            BindingState::InProgress => {
                let message = format!("{} is defined in terms of itself", quote(span.of(self.source)));
                let help = "a finite game cannot contain itself: define it from simpler parts";
                self.fail(Diagnostic::new(Code::CircularName, message, help).at(span, "used in its own definition"))
            }
            BindingState::Pending(_) if is_too_deep(self.open_bindings) => self.fail(too_deep_error(span)),
            BindingState::Pending(index) => {
                self.open_bindings += 1;
                self.binding_states.insert(symbol, BindingState::InProgress);
                // Names can refer to each other to any depth, so the stack may have to grow.
                let term = with_stack(STACK_BYTES, || self.lower_term(&self.tree.bindings[index].1, true));
                self.open_bindings -= 1;
                let shared = &mut self.out.expression.shared;
                shared.push(term);
                self.binding_states.insert(symbol, BindingState::Done(shared.len() - 1));
                Term::Shared(shared.len() - 1)
            }
        })
    }

    /// Adds `expr`, or its negative if `negated` is true, to the outermost sum. Nested sums are flattened.
    fn add_summand(&mut self, expr: &Expr, negated: bool) {
        let signed = |term: Term| if negated { Term::Negative(term.into()) } else { term };
        // Heights are worth a nimber, which is its own negative, so `negated` does not matter.
        if let Some(heights) = self.evaluate_heights(expr) {
            return self.out.expression.terms.push(heights.into_term());
        }
        let allows_long_numbers = self.scope.infinite && !self.scope.drawings_only;
        match &expr.kind {
            ExprKind::Omega(_) if self.scope.drawings_only => drop(self.fail(value_for_drawing_error(expr.span))),
            ExprKind::Number(number)
                if self.scope.drawings_only && self.scope.infinite && to_dyadic(number).is_none() =>
            {
                self.fail(value_for_drawing_error(expr.span));
            }
            ExprKind::Group(inner) => self.add_summand(inner, negated),
            // A height cannot be negative, so `-3` is left to the last arm, which reads it as a number.
            ExprKind::Negative(inner) if self.evaluate_heights(inner).is_none() => self.add_summand(inner, !negated),
            ExprKind::Sum(terms) => {
                let (heights, others) = self.split_off_heights(terms);
                self.out.expression.terms.extend(heights);
                for (operator, term) in others {
                    self.add_summand(term, negated ^ (*operator == Operator::Minus));
                }
            }
            _ if self.is_drawing(expr) => self.add_drawing(expr, negated),
            ExprKind::Omega(term) if allows_long_numbers => self.add_long_number((&**term).into(), negated, expr.span),
            ExprKind::Number(number) if allows_long_numbers && to_dyadic(number).is_none() => {
                self.add_long_number((&**number).into(), negated, expr.span)
            }
            _ => {
                let term = self.lower_term(expr, true);
                if !self.scope.drawings_only {
                    self.out.expression.terms.push(signed(term));
                } else if !term.is_zero() {
                    self.fail(value_for_drawing_error(expr.span));
                }
            }
        }
    }

    fn add_long_number(&mut self, mut number: LongNumber, negated: bool, span: Span) {
        if negated {
            number.numerator = -number.numerator;
        }
        self.first_infinite.get_or_insert(span);
        self.out.expression.long_numbers.push(number);
    }

    /// Reports an infinite sum whose value cannot be worked out, or is not a number.
    fn check_infinite_sum(&mut self) {
        let (Some(span), expression, false) = (self.first_infinite, &self.out.expression, self.failed) else { return };
        let is_number = !expression.graph.has_colour(Colour::Green) && expression.terms.iter().all(Term::is_number);
        let has_omega = expression.long_numbers.iter().any(|number| number.power != 0);
        let error = match expression.drawing().check_supported() {
            Err(reason) => unsupported_error(reason, span),
            Ok(()) if is_number => return,
            Ok(()) if has_omega || !expression.periods.is_empty() => not_a_number_error(span),
            Ok(()) => self.not_dyadic_error(span),
        };
        self.fail(error);
    }

    /// Puts the drawing `expr`, or its negative if `negated` is true, beside the earlier drawings.
    fn add_drawing(&mut self, expr: &Expr, negated: bool) {
        let Some(LoweredDrawing { graph, periods, joints, .. }) = self.lower_drawing(expr, self.scope.infinite) else {
            return;
        };
        if self.out.expression.periods.is_empty() && !periods.is_empty() {
            self.first_infinite = Some(periods[0].1);
        }
        let periods: Vec<Period> = periods.into_iter().map(|(period, _)| period).collect();
        let combined = &self.out.expression.graph;
        // The drawings share the ground, which is vertex 0. The other vertices are numbered after the existing ones.
        let renumbered = |vertex| if vertex == GROUND { GROUND } else { vertex + combined.vertices - 1 };
        self.out.joints.extend(joints.into_iter().map(|(symbol, vertex)| (symbol, renumbered(vertex))));
        // The first drawing is moved into place, which saves copying it.
        if combined.vertices == 1 && combined.runs.is_empty() && !negated {
            (self.out.expression.graph, self.out.expression.periods) = (graph, periods);
        } else {
            self.out.expression.add_drawing(&graph, &periods, negated);
        }
    }

    /// Evaluates `expr` as arithmetic on heights of stalks, if the scope allows that and `expr` is such a calculation.
    fn evaluate_heights(&self, expr: &Expr) -> Option<HeightCalculation> {
        if self.scope.heights { HeightCalculation::of(expr) } else { None }
    }

    /// Checks the operators of a sum, and combines the terms that are heights of stalks into one term. Returns that
    /// term, if there is one, and the remaining terms.
    fn split_off_heights<'e>(&mut self, terms: &'e [(Operator, Expr)]) -> (Option<Term>, Vec<&'e (Operator, Expr)>) {
        if let Some(error) = mixed_operators_error(terms) {
            self.fail(error);
        }
        let (mut heights, mut others) = (Vec::new(), Vec::new());
        for term in terms {
            let (operator, expr) = term;
            match self.evaluate_heights(expr) {
                Some(part) => heights.push((*operator, part)),
                None => others.push(term),
            }
        }
        let is_nimber = |expr: &Expr| matches!(expr.kind, ExprKind::Star(_));
        if let Some(&(Operator::NimPlus(span), _)) = terms.get(1)
            && !self.scope.heights
            && !terms.iter().all(|(_, term)| is_nimber(term))
        {
            let help = "add nimbers or stalks with `+`, as in `*4 + *5` or `g4 + g5`";
            self.fail(Diagnostic::new(Code::Syntax, "only nimbers can be nim-added here", help).at(span, "a nim-sum"));
        }
        if heights.is_empty() {
            return (None, others);
        }
        let term = HeightCalculation::combine(heights, is_nim_sum(terms))
            .map(HeightCalculation::into_term)
            .unwrap_or_else(|| {
                let help = "whole numbers are heights of stalks here, so they must come to 0 or more";
                let error = Diagnostic::new(Code::BadNumber, "these numbers come to no height", help);
                let ((_, first), (_, last)) = (&terms[0], &terms[terms.len() - 1]);
                self.fail(error.at(first.span.to(last.span), "not a height"))
            });
        (Some(term), others)
    }

    /// Returns the `where` names in `items`, or `None` if `items` holds anything else.
    ///
    /// The parser takes `($a)` and `$a $b` for drawings, but they are values if the names come from `where`.
    fn as_where_names(&self, items: &[Item]) -> Option<Vec<(Symbol, Span)>> {
        let names = items.iter().map(|item| match &item.kind {
            ItemKind::Name(symbol) if self.binding_states.contains_key(symbol) => Some(vec![(*symbol, item.span)]),
            ItemKind::Branches(paths) if paths.len() == 1 => self.as_where_names(&paths[0]),
            _ => None,
        });
        names.collect::<Option<Vec<_>>>().map(|names| names.concat())
    }

    /// Whether `expr` is a drawing, now that `let` names can be told apart from `where` names.
    fn is_drawing(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Drawing(items) => self.as_where_names(items).is_none(),
            ExprKind::Name(symbol) => !self.binding_states.contains_key(symbol),
            _ => false,
        }
    }

    /// Builds the graph of a drawing. Returns `None` if the drawing cannot be expanded or would pass the size limit.
    fn lower_drawing(&mut self, expr: &Expr, may_be_infinite: bool) -> Option<LoweredDrawing> {
        let name;
        let items: &[Item] = match &expr.kind {
            ExprKind::Drawing(items) => items,
            &ExprKind::Name(symbol) => {
                name = [Item { kind: ItemKind::Name(symbol), span: expr.span }];
                &name
            }
            _ => &[],
        };
        let (definitions, symbols) = (self.scope.definitions, &self.tree.symbols);
        let size = definitions.measure(items, symbols, false, &mut self.out.warnings);
        self.failed |= size.is_none();
        let fits = |size: DrawingSize| size.items <= self.scope.max_items && size.edges <= limits::EDGES;
        let (before, after) = (self.total_size, self.total_size.plus(size?));
        self.total_size = after;
        if !fits(after) {
            // Only the drawing that first passes the limit is reported.
            if fits(before) {
                let (items, edges) = (self.scope.max_items, limits::EDGES.ilog2());
                let message =
                    format!("written out, this position is past the limit of {items} items or 2^{edges} edges");
                let help = "repeat less; a run of one colour, such as `g1000000`, is a single item";
                self.fail(Diagnostic::new(Code::Limit, message, help).at(expr.span, "too large"));
            }
            return None;
        }
        let mut drawn = pen::draw(items, symbols, &mut self.joints, self.source, definitions);
        self.failed |= drawn.diagnostics.iter().any(Diagnostic::is_bad_input);
        self.out.warnings.append(&mut drawn.diagnostics);
        if let Some(&(_, span)) = drawn.periods.first().filter(|_| !may_be_infinite) {
            self.fail(not_allowed_error(span));
        }
        Some(drawn)
    }

    /// Lowers `expr` to a term. `drawing_allowed` is false where only a value may stand, such as next to `:` or after
    /// `±`.
    fn lower_term(&mut self, expr: &Expr, drawing_allowed: bool) -> Term {
        if self.is_drawing(expr) {
            let graph = self.lower_drawing(expr, false).map_or_else(Graph::default, |drawn| drawn.graph);
            if drawing_allowed || graph.runs.is_empty() {
                return Term::Drawing(graph);
            }
            let help = "join it with `+` or `-`; to stand one drawing on another, go on drawing, as in `g (b, r)`";
            let error = Diagnostic::new(Code::MisplacedDrawing, "a value is needed here, not a drawing", help);
            return self.fail(error.at(expr.span, "a drawing"));
        }
        let may_be_infinite = self.scope.infinite;
        let mut lower_all =
            |exprs: &[Expr], allowed: bool| exprs.iter().map(|expr| self.lower_term(expr, allowed)).collect();
        match &expr.kind {
            ExprKind::Number(number) => self.lower_number(number, expr.span),
            ExprKind::Omega(_) if may_be_infinite && !drawing_allowed => self.fail(not_a_number_error(expr.span)),
            ExprKind::Omega(_) => self.fail(not_allowed_error(expr.span)),
            ExprKind::Star(n) => Term::Star(*n),
            ExprKind::Ups(n) => Term::Ups(*n),
            ExprKind::UpSum(favours, n) => Term::UpSum(*favours, *n),
            ExprKind::UpPower(favours, n) => Term::UpPower(*favours, *n),
            ExprKind::Switch(options) => Term::Switch(lower_all(options, false)),
            ExprKind::Tiny(favours, inner) => Term::Tiny(*favours, self.lower_term(inner, false).into()),
            ExprKind::Negative(inner) => Term::Negative(self.lower_term(inner, drawing_allowed).into()),
            ExprKind::Group(inner) => self.lower_term(inner, drawing_allowed),
            ExprKind::Juxtaposed(atoms) => Term::Juxtaposed(lower_all(atoms, false)),
            ExprKind::Ordinal(parts) => Term::Ordinal(lower_all(parts, false)),
            ExprKind::Form(sides) => Term::Form(sides.each_ref().map(|side| {
                let option = |expr| {
                    self.evaluate_heights(expr)
                        .map(HeightCalculation::into_term)
                        .unwrap_or_else(|| self.lower_term(expr, true))
                };
                side.iter().map(option).collect()
            })),
            ExprKind::Sum(terms) => {
                let (heights, others) = self.split_off_heights(terms);
                let others = others.into_iter().map(|(operator, term)| {
                    match (operator, self.lower_term(term, drawing_allowed)) {
                        (Operator::Minus, term) => Term::Negative(term.into()),
                        (_, term) => term,
                    }
                });
                Term::Sum(heights.into_iter().chain(others).collect())
            }
            ExprKind::Name(symbol) => self.resolve_binding(*symbol, expr.span).unwrap_or(Term::Star(0)),
            ExprKind::Drawing(items) => {
                // `is_drawing` was false, so the items are all `where` names.
                let names = self.as_where_names(items).unwrap_or_default();
                Term::Juxtaposed(
                    names.into_iter().filter_map(|(symbol, span)| self.resolve_binding(symbol, span)).collect(),
                )
            }
        }
    }

    /// Lowers a number, and reports an error if it is not a dyadic rational.
    fn lower_number(&mut self, number: &Number, span: Span) -> Term {
        to_dyadic(number).map(Term::Number).unwrap_or_else(|| self.fail(self.not_dyadic_error(span)))
    }

    fn not_dyadic_error(&self, span: Span) -> Diagnostic {
        let message = format!("no finite position is worth {}", quote(span.of(self.source)));
        let help = "write a fraction whose denominator is a power of two, as in `3/8`";
        Diagnostic::new(Code::NotDyadic, message, help).at(span, "not a whole number of halves, quarters…")
    }
}

fn value_for_drawing_error(span: Span) -> Diagnostic {
    let help = "draw it with edges, as in `b (r, r)`; `0` is the empty drawing";
    Diagnostic::new(Code::MisplacedValue, "a drawing is needed here, not a value", help).at(span, "a value")
}
