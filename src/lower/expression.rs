//! Lowers a sum: its drawings into one graph, and the rest into terms.

use super::definitions::Size;
use super::heights::{Heights, is_nim_sum, mixed_operators};
use super::pen::{self, Drawn, Joints};
use super::term::{Expression, Term, value_of};
use super::{Lowered, Scope};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::position::{GROUND, Graph};
use crate::support::limits;
use crate::support::text::quote;
use crate::support::with_stack;
use crate::syntax::ast::{self, Expr, ExprKind, Item, ItemKind, Number, Operator, Symbol};
use rustc_hash::FxHashMap;

pub(super) fn lower(tree: &ast::Expression, source: &str, scope: Scope) -> Result<Lowered, Vec<Diagnostic>> {
    let mut lowering = Lowering {
        tree,
        source,
        scope,
        shared: FxHashMap::default(),
        size: Size::default(),
        joints: Joints::default(),
        failed: false,
        out: Lowered { expression: Expression::default(), warnings: Vec::new(), joints: Vec::new() },
    };
    lowering.bindings();
    lowering.summand(&tree.body, false);
    if lowering.failed { Err(lowering.out.warnings) } else { Ok(lowering.out) }
}

struct Lowering<'a> {
    tree: &'a ast::Expression,
    source: &'a str,
    scope: Scope<'a>,
    /// The state of each `where` name.
    shared: FxHashMap<Symbol, Binding>,
    size: Size,
    joints: Joints,
    failed: bool,
    out: Lowered,
}

#[derive(Clone, Copy)]
enum Binding {
    /// Its place among the tree's bindings.
    Waiting(usize),
    Open,
    Done(usize),
}

impl Lowering<'_> {
    fn fail(&mut self, error: Diagnostic) -> Term {
        self.failed = true;
        self.out.warnings.push(error);
        Term::Star(0)
    }

    fn bindings(&mut self) {
        for (place, (name, _)) in self.tree.bindings.iter().enumerate() {
            if self.shared.insert(name.symbol, Binding::Waiting(place)).is_some() {
                let message = format!("{} is defined twice", quote(name.span.of(self.source)));
                self.fail(
                    Diagnostic::new(Code::Duplicate, message, "give it another name").at(name.span, "again here"),
                );
            }
        }
        // Printed values define the deepest part last, so this order seldom recurses.
        for (name, _) in self.tree.bindings.iter().rev() {
            self.shared_part(name.symbol, name.span);
        }
    }

    fn shared_part(&mut self, symbol: Symbol, span: Span) -> Option<Term> {
        Some(match *self.shared.get(&symbol)? {
            Binding::Done(place) => Term::Shared(place),
            Binding::Open => {
                let message = format!("{} is defined in terms of itself", quote(span.of(self.source)));
                let help = "a finite game cannot contain itself: define it from simpler parts";
                self.fail(Diagnostic::new(Code::CircularName, message, help).at(span, "used in its own definition"))
            }
            Binding::Waiting(place) => {
                self.shared.insert(symbol, Binding::Open);
                let term = with_stack(2 << 20, || self.term(&self.tree.bindings[place].1, true));
                let shared = &mut self.out.expression.shared;
                shared.push(term);
                self.shared.insert(symbol, Binding::Done(shared.len() - 1));
                Term::Shared(shared.len() - 1)
            }
        })
    }

    /// A term of the outermost sum.
    fn summand(&mut self, expr: &Expr, negated: bool) {
        let signed = |term: Term| if negated { Term::Negative(term.into()) } else { term };
        if let Some(heights) = self.heights(expr) {
            return self.out.expression.terms.push(heights.into_term());
        }
        match &expr.kind {
            ExprKind::Group(inner) => self.summand(inner, negated),
            ExprKind::Negative(inner) if self.heights(inner).is_none() => self.summand(inner, !negated),
            ExprKind::Sum(terms) => {
                let (heights, others) = self.split_sum(terms);
                self.out.expression.terms.extend(heights);
                for (operator, term) in others {
                    self.summand(term, negated ^ (*operator == Operator::Minus));
                }
            }
            _ if self.is_drawing(expr) => {
                let Some(Drawn { graph, joints, .. }) = self.drawing(expr) else { return };
                let all = &mut self.out.expression.graph;
                let moved = |vertex| if vertex == GROUND { GROUND } else { vertex + all.vertices - 1 };
                self.out.joints.extend(joints.into_iter().map(|(symbol, vertex)| (symbol, moved(vertex))));
                if all.vertices == 1 && all.runs.is_empty() && !negated {
                    *all = graph
                } else {
                    all.add(&graph, negated)
                }
            }
            _ => {
                let term = self.term(expr, true);
                if !self.scope.drawings_only {
                    self.out.expression.terms.push(signed(term));
                } else if !term.is_zero() {
                    let help = "draw it with edges, as in `b (r, r)`; `0` is the empty drawing";
                    let error = Diagnostic::new(Code::MisplacedValue, "a drawing is needed here, not a value", help);
                    self.fail(error.at(expr.span, "a value"));
                }
            }
        }
    }

    fn heights(&self, expr: &Expr) -> Option<Heights> {
        self.scope.heights.then(|| Heights::of(expr)).flatten()
    }

    /// Works the heights of a sum into one term, and returns the other terms beside it.
    fn split_sum<'e>(&mut self, terms: &'e [(Operator, Expr)]) -> (Option<Term>, Vec<&'e (Operator, Expr)>) {
        if let Some(error) = mixed_operators(terms) {
            self.fail(error);
        }
        let (mut heights, mut others) = (Vec::new(), Vec::new());
        for term in terms {
            match self.heights(&term.1) {
                Some(part) => heights.push((term.0, part)),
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
        let term = Heights::combine(heights, is_nim_sum(terms)).map(Heights::into_term).unwrap_or_else(|| {
            let help = "whole numbers are heights of stalks here, so they must come to 0 or more";
            let error = Diagnostic::new(Code::BadNumber, "these numbers come to no height", help);
            self.fail(error.at(terms[0].1.span.to(terms[terms.len() - 1].1.span), "not a height"))
        });
        (Some(term), others)
    }

    /// `(…)` around a `where` name groups it, though the parser took it for a branch.
    fn shared_name(&self, items: &[Item]) -> Option<Vec<(Symbol, Span)>> {
        let names = items.iter().map(|item| match &item.kind {
            ItemKind::Name(symbol) if self.shared.contains_key(symbol) => Some(vec![(*symbol, item.span)]),
            ItemKind::Branches(paths) if paths.len() == 1 => self.shared_name(&paths[0]),
            _ => None,
        });
        names.collect::<Option<Vec<_>>>().map(|names| names.concat())
    }

    fn is_drawing(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Drawing(items) => self.shared_name(items).is_none(),
            ExprKind::Name(symbol) => !self.shared.contains_key(symbol),
            _ => false,
        }
    }

    fn drawing(&mut self, expr: &Expr) -> Option<Drawn> {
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
        let fits = |size: Size| size.items <= self.scope.most_items && size.edges <= limits::EDGES;
        let (before, after) = (self.size, self.size.plus(size?));
        self.size = after;
        if !fits(after) {
            if fits(before) {
                let (items, edges) = (self.scope.most_items, limits::EDGES.ilog2());
                let message =
                    format!("written out, this position is past the limit of {items} items or 2^{edges} edges");
                let help = "repeat less; a run of one colour, such as `g1000000`, is a single item";
                self.fail(Diagnostic::new(Code::Limit, message, help).at(expr.span, "too large"));
            }
            return None;
        }
        let mut drawn = pen::draw(items, symbols, &mut self.joints, self.source, definitions);
        self.failed |= drawn.diagnostics.iter().any(Diagnostic::is_broken_input);
        self.out.warnings.append(&mut drawn.diagnostics);
        Some(drawn)
    }

    /// A value. A drawing may stand in a sum or as an option, and nowhere else.
    fn term(&mut self, expr: &Expr, drawing_allowed: bool) -> Term {
        if self.is_drawing(expr) {
            let graph = self.drawing(expr).map_or_else(Graph::default, |drawn| drawn.graph);
            if drawing_allowed || graph.runs.is_empty() {
                return Term::Drawing(graph);
            }
            let help = "join it with `+` or `-`; to stand one drawing on another, go on drawing, as in `g (b, r)`";
            let error = Diagnostic::new(Code::MisplacedDrawing, "a value is needed here, not a drawing", help);
            return self.fail(error.at(expr.span, "a drawing"));
        }
        let mut all = |exprs: &[Expr], allowed: bool| exprs.iter().map(|expr| self.term(expr, allowed)).collect();
        match &expr.kind {
            ExprKind::Number(number) => self.number(number, expr.span),
            ExprKind::Star(n) => Term::Star(*n),
            ExprKind::Ups(n) => Term::Ups(*n),
            ExprKind::UpSum(favours, n) => Term::UpSum(*favours, *n),
            ExprKind::UpPower(favours, n) => Term::UpPower(*favours, *n),
            ExprKind::Switch(inner) => Term::Switch(self.term(inner, false).into()),
            ExprKind::Tiny(favours, inner) => Term::Tiny(*favours, self.term(inner, false).into()),
            ExprKind::Negative(inner) => Term::Negative(self.term(inner, drawing_allowed).into()),
            ExprKind::Group(inner) => self.term(inner, drawing_allowed),
            ExprKind::Beside(atoms) => Term::Beside(all(atoms, false)),
            ExprKind::Ordinal(parts) => Term::Ordinal(all(parts, false)),
            ExprKind::Form(sides) => Term::Form(sides.each_ref().map(|side| {
                let option = |expr| self.heights(expr).map(Heights::into_term).unwrap_or_else(|| self.term(expr, true));
                side.iter().map(option).collect()
            })),
            ExprKind::Sum(terms) => {
                let (heights, others) = self.split_sum(terms);
                let others =
                    others.into_iter().map(|(operator, term)| match (operator, self.term(term, drawing_allowed)) {
                        (Operator::Minus, term) => Term::Negative(term.into()),
                        (_, term) => term,
                    });
                Term::Sum(heights.into_iter().chain(others).collect())
            }
            ExprKind::Name(symbol) => self.shared_part(*symbol, expr.span).unwrap_or(Term::Star(0)),
            ExprKind::Drawing(items) => {
                let names = self.shared_name(items).unwrap_or_default();
                Term::Beside(names.into_iter().filter_map(|(symbol, span)| self.shared_part(symbol, span)).collect())
            }
        }
    }

    fn number(&mut self, number: &Number, span: Span) -> Term {
        value_of(number).map(Term::Number).unwrap_or_else(|| {
            let message = format!("no finite position is worth {}", quote(span.of(self.source)));
            let help = "write a fraction whose denominator is a power of two, as in `3/8`";
            self.fail(
                Diagnostic::new(Code::NotDyadic, message, help).at(span, "not a whole number of halves, quarters…"),
            )
        })
    }
}
