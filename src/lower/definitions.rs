//! The drawings that `let` names, and the size of a drawing before it is expanded.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Colour;
use crate::support::text::{closest, quote};
use crate::syntax::ast::{ExprKind, Expression, Item, ItemKind};
use crate::syntax::{self, Snippet, file};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::atomic::{AtomicBool, Ordering};

/// Names on each side of an unknown one, in alphabetical order, that it is compared with.
const NEIGHBOURS: usize = 40;

#[derive(Debug, Default)]
pub struct Definitions {
    by_name: BTreeMap<Box<str>, Definition>,
}

#[derive(Debug)]
pub(super) struct Definition {
    name: Span,
    /// The name is in scope from here on.
    end: u32,
    used: AtomicBool,
    /// `None` if it has errors of its own, which are not reported again at each use.
    pub drawing: Option<Named>,
}

#[derive(Debug)]
pub(super) struct Named {
    pub items: Vec<Item>,
    pub symbols: Vec<Box<str>>,
    size: Size,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    pub items: u64,
    pub edges: u64,
}

impl Size {
    pub fn plus(self, other: Self) -> Self {
        Self { items: self.items.saturating_add(other.items), edges: self.edges.saturating_add(other.edges) }
    }
}

/// The colour and length of a path that is one run, which repeats without being expanded.
pub(super) fn as_one_run(path: &[Item]) -> Option<(Colour, u64)> {
    let mut runs =
        path.iter().map(|item| if let ItemKind::Edges(colour, n) = item.kind { Some((colour, n)) } else { None });
    let first = runs.next()??;
    runs.try_fold(first, |(colour, sum), run| {
        run.filter(|run| run.0 == colour).map(|run| (colour, sum.saturating_add(run.1)))
    })
}

impl Definitions {
    pub fn none() -> &'static Self {
        static NONE: Definitions = Definitions { by_name: BTreeMap::new() };
        &NONE
    }

    pub fn compile(source: &str, lets: &[file::Definition], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut all = Self::default();
        let mut first_uses: FxHashMap<Box<str>, Span> = FxHashMap::default();
        for file::Definition { name, body, .. } in lets {
            let key: Box<str> = name.of(source)[1..].to_lowercase().into();
            let tree = syntax::parse(Snippet::by_author(source, *body));
            let drawing = tree.and_then(|tree| all.named(tree)).map_err(|errors| diagnostics.extend(errors)).ok();
            if let Some(first) = first_uses.insert(key.clone(), *name) {
                let message = format!("{} is defined twice", quote(name.of(source)));
                let error = Diagnostic::new(Code::Duplicate, message, "give one of them another name");
                diagnostics.push(error.at(*name, "again here").at(first, "first here"));
            }
            all.by_name.entry(key).or_insert(Definition {
                name: *name,
                end: body.end,
                used: AtomicBool::new(false),
                drawing,
            });
        }
        all
    }

    fn named(&self, tree: Expression) -> Result<Named, Vec<Diagnostic>> {
        let span = tree.body.span;
        let items = match tree.body.kind {
            ExprKind::Drawing(items) if tree.bindings.is_empty() => items,
            ExprKind::Name(symbol) if tree.bindings.is_empty() => vec![Item { kind: ItemKind::Name(symbol), span }],
            ExprKind::Number(zero) if zero.whole.is_zero() && zero.numerator.is_zero() => Vec::new(),
            _ => {
                let help = "name one drawing, with no `+` or `-`; strokes are joined by `;`";
                let error = Diagnostic::new(Code::MisplacedValue, "`let` names a drawing, not a sum or a value", help);
                return Err(error.at(span, "not one drawing").into());
            }
        };
        let mut errors = Vec::new();
        match self.measure(&items, &tree.symbols, false, &mut errors) {
            Some(size) => Ok(Named { items, symbols: tree.symbols, size }),
            None => Err(errors),
        }
    }

    /// The names that nothing lowered so far has used.
    pub fn unused(&self) -> impl Iterator<Item = Span> {
        self.by_name.values().filter(|found| !found.used.load(Ordering::Relaxed)).map(|found| found.name)
    }

    pub(super) fn get(&self, name: &str) -> Option<&Definition> {
        self.by_name.get(name)
    }

    /// The size by arithmetic. `None` if the drawing cannot be expanded.
    pub(super) fn measure(
        &self,
        items: &[Item],
        symbols: &[Box<str>],
        in_repeat: bool,
        errors: &mut Vec<Diagnostic>,
    ) -> Option<Size> {
        let mut total = Some(Size::default());
        for item in items {
            let one = Size { items: 1, edges: 0 };
            let size = match &item.kind {
                ItemKind::Edges(_, edges) => Some(Size { edges: *edges, ..one }),
                ItemKind::Joint(_) if in_repeat => {
                    let help =
                        "write the repeats out, or name the part with `let`, whose joints are its own at each use";
                    let error = Diagnostic::new(Code::JointInRepeat, "a joint cannot stand inside a repeat", help);
                    errors.push(error.at(item.span, "this would name many vertices"));
                    None
                }
                ItemKind::Joint(_) | ItemKind::NewStroke | ItemKind::Ground => Some(one),
                ItemKind::Loop(path) => self.measure(path, symbols, in_repeat, errors).map(|size| size.plus(one)),
                ItemKind::Branches(paths) => {
                    let sizes: Vec<_> =
                        paths.iter().map(|path| self.measure(path, symbols, in_repeat, errors)).collect();
                    sizes.into_iter().try_fold(one, |sum, size| Some(sum.plus(size?)))
                }
                ItemKind::Repeat(path, times) => self.measure(path, symbols, true, errors).map(|size| Size {
                    items: if as_one_run(path).is_some() { size.items } else { size.items.saturating_mul(*times) },
                    edges: size.edges.saturating_mul(*times),
                }),
                ItemKind::Name(symbol) => match self.get(&symbols[*symbol as usize]) {
                    Some(found) if found.end <= item.span.start => {
                        found.used.store(true, Ordering::Relaxed);
                        found.drawing.as_ref().map(|named| named.size.plus(one))
                    }
                    _ => {
                        errors.push(self.unknown(&symbols[*symbol as usize], item.span));
                        None
                    }
                },
            };
            total = total.zip(size).map(|(total, size)| total.plus(size));
        }
        total
    }

    fn unknown(&self, name: &str, span: Span) -> Diagnostic {
        let shown = quote(&format!("${name}"));
        if let Some(later) = self.get(name) {
            return Diagnostic::new(
                Code::UnknownName,
                format!("{shown} is not defined yet"),
                "move its `let` above this line",
            )
            .at(span, "used here")
            .at(later.name, "defined here");
        }
        let before = self.by_name.range::<str, _>((Bound::Unbounded, Bound::Excluded(name))).rev().take(NEIGHBOURS);
        let after = self.by_name.range::<str, _>((Bound::Included(name), Bound::Unbounded)).take(NEIGHBOURS);
        let help = match closest(name, before.chain(after).map(|(known, _)| &**known)) {
            Some(known) => format!("did you mean `${known}`?"),
            None => "write the drawing out; a puzzle file can name one earlier with `let $name = …`".into(),
        };
        Diagnostic::new(Code::UnknownName, format!("{shown} is not defined"), help).at(span, "unknown name")
    }
}
