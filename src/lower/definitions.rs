//! Holds the drawings that `let` names, and measures how large a drawing will be without expanding it.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Colour;
use crate::support::text::{closest, quote};
use crate::support::{is_too_deep, limits};
use crate::syntax::ast::{ExprKind, Item, ItemKind, WholeExpr};
use crate::syntax::{self, Snippet, file};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::atomic::{AtomicBool, Ordering};

/// How many names on each side of an unknown name, in alphabetical order, are searched for a suggestion.
const SUGGESTION_NEIGHBOURS: usize = 40;

/// All the `let` definitions of a puzzle file.
#[derive(Debug, Default)]
pub struct Definitions {
    /// The keys are in lower case and have no `$`.
    by_name: BTreeMap<Box<str>, LetDefinition>,
}

/// One `let $name = …` definition.
#[derive(Debug)]
pub(super) struct LetDefinition {
    /// The span of the name in the `let`.
    name: Span,
    /// The offset at which the definition ends. The name may be used only after this offset.
    end: u32,
    /// Whether any drawing has referred to the name.
    used: AtomicBool,
    /// `None` if the definition has errors. They are reported once, and not again at each use.
    pub drawing: Option<NamedDrawing>,
}

/// The parsed body of a `let`.
#[derive(Debug)]
pub(super) struct NamedDrawing {
    pub items: Vec<Item>,
    /// The text of each symbol that `items` uses.
    pub symbols: Vec<Box<str>>,
    size: DrawingSize,
}

/// The size of a drawing once its repeats and names are expanded. The counts saturate instead of overflowing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DrawingSize {
    /// The number of runs, joints, brackets and other items. A run of any length counts once.
    pub items: u64,
    pub edges: u64,
    /// How deeply brackets and names are nested.
    depth: usize,
}

impl DrawingSize {
    pub fn plus(self, other: Self) -> Self {
        Self {
            items: self.items.saturating_add(other.items),
            edges: self.edges.saturating_add(other.edges),
            depth: self.depth.max(other.depth),
        }
    }
}

/// The colour and total length of `path`, if it is only edges of one colour. A repeat of such a path needs no
/// expanding.
pub(super) fn as_single_run(path: &[Item]) -> Option<(Colour, u64)> {
    let ItemKind::Edges(colour, _) = path.first()?.kind else { return None };
    let mut total: u64 = 0;
    for item in path {
        match item.kind {
            ItemKind::Edges(other, length) if other == colour => total = total.saturating_add(length),
            _ => return None,
        }
    }
    Some((colour, total))
}

impl Definitions {
    /// An empty table, for text that cannot use any `let` name.
    pub fn none() -> &'static Self {
        static NONE: Definitions = Definitions { by_name: BTreeMap::new() };
        &NONE
    }

    /// Parses and measures each `let` in order, and adds any errors to `diagnostics`.
    pub fn compile(source: &str, lets: &[file::LetSyntax], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut definitions = Self::default();
        let mut name_spans: FxHashMap<Box<str>, Span> = FxHashMap::default();
        for file::LetSyntax { name, body, .. } in lets {
            let key: Box<str> = name.of(source)[1..].to_lowercase().into();
            let tree = syntax::parse(Snippet::by_author(source, *body));
            let drawing =
                tree.and_then(|tree| definitions.check_body(tree)).map_err(|errors| diagnostics.extend(errors)).ok();
            if let Some(first) = name_spans.insert(key.clone(), *name) {
                let message = format!("{} is defined twice", quote(name.of(source)));
                let error = Diagnostic::new(Code::Duplicate, message, "give one of them another name");
                diagnostics.push(error.at(*name, "again here").at(first, "first here"));
            }
            definitions.by_name.entry(key).or_insert(LetDefinition {
                name: *name,
                end: body.end,
                used: AtomicBool::new(false),
                drawing,
            });
        }
        definitions
    }

    /// Checks that the body of a `let` is a single drawing, and measures it.
    fn check_body(&self, tree: WholeExpr) -> Result<NamedDrawing, Vec<Diagnostic>> {
        let span = tree.body.span;
        let items = match tree.body.kind {
            ExprKind::Drawing(items) if tree.bindings.is_empty() => items,
            ExprKind::Name(symbol) if tree.bindings.is_empty() => vec![Item { kind: ItemKind::Name(symbol), span }],
            // `0` is the empty drawing.
            ExprKind::Number(zero) if zero.whole.is_zero() && zero.numerator.is_zero() => Vec::new(),
            _ => {
                let help = "name one drawing, with no `+` or `-`; strokes are joined by `;`";
                let error = Diagnostic::new(Code::MisplacedValue, "`let` names a drawing, not a sum or a value", help);
                return Err(error.at(span, "not one drawing").into());
            }
        };
        let mut errors = Vec::new();
        match self.measure(&items, &tree.symbols, false, &mut errors) {
            Some(size) if is_too_deep(size.depth) => Err(too_deep_error(span).into()),
            Some(size) => Ok(NamedDrawing { items, symbols: tree.symbols, size }),
            None => Err(errors),
        }
    }

    /// The spans of the names that no drawing has used so far.
    pub fn unused(&self) -> impl Iterator<Item = Span> {
        self.by_name
            .values()
            .filter(|definition| !definition.used.load(Ordering::Relaxed))
            .map(|definition| definition.name)
    }

    /// Looks up a name, which is given in lower case and without its `$`.
    pub(super) fn get(&self, name: &str) -> Option<&LetDefinition> {
        self.by_name.get(name)
    }

    /// Computes the expanded size of `items` without expanding them, and marks the names in them as used.
    ///
    /// Returns `None` if they cannot be expanded: a name is undefined or has errors, or a joint is inside a repeat.
    pub(super) fn measure(
        &self,
        items: &[Item],
        symbols: &[Box<str>],
        in_repeat: bool,
        errors: &mut Vec<Diagnostic>,
    ) -> Option<DrawingSize> {
        let mut total = Some(DrawingSize::default());
        for item in items {
            let one_item = DrawingSize { items: 1, ..DrawingSize::default() };
            let size = match &item.kind {
                ItemKind::Edges(_, edges) => Some(DrawingSize { edges: *edges, ..one_item }),
                ItemKind::Joint(_) if in_repeat => {
                    let help =
                        "write the repeats out, or name the part with `let`, whose joints are its own at each use";
                    let error = Diagnostic::new(Code::JointInRepeat, "a joint cannot stand inside a repeat", help);
                    errors.push(error.at(item.span, "this would name many vertices"));
                    None
                }
                ItemKind::Joint(_) | ItemKind::NewStroke | ItemKind::Ground => Some(one_item),
                ItemKind::Loop(path) => self.measure(path, symbols, in_repeat, errors).map(|size| size.plus(one_item)),
                ItemKind::Forever(path) => self.measure(path, symbols, true, errors).map(|size| size.plus(one_item)),
                ItemKind::Branches(paths) => {
                    // Every branch is measured before a failure is passed on, so that all their errors are reported.
                    let sizes: Vec<_> =
                        paths.iter().map(|path| self.measure(path, symbols, in_repeat, errors)).collect();
                    sizes.into_iter().try_fold(one_item, |sum, size| Some(sum.plus(size?)))
                }
                ItemKind::Repeat(repeat) => self.measure(&repeat.path, symbols, true, errors).map(|size| DrawingSize {
                    items: if as_single_run(&repeat.path).is_some() {
                        size.items
                    } else {
                        size.items.saturating_mul(repeat.times)
                    },
                    edges: size.edges.saturating_mul(repeat.times),
                    ..size
                }),
                ItemKind::Name(symbol) => match self.get(&symbols[*symbol as usize]) {
                    Some(definition) if definition.end <= item.span.start => {
                        definition.used.store(true, Ordering::Relaxed);
                        definition.drawing.as_ref().map(|named| named.size.plus(one_item))
                    }
                    _ => {
                        errors.push(self.unknown_name_error(&symbols[*symbol as usize], item.span));
                        None
                    }
                },
            };
            total = total.zip(size).map(|(total, size)| total.plus(size));
        }
        total.map(|total| DrawingSize { depth: total.depth + 1, ..total })
    }

    /// The error for a `$name` that is never defined, or is defined only further down the file.
    fn unknown_name_error(&self, name: &str, span: Span) -> Diagnostic {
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
        let before =
            self.by_name.range::<str, _>((Bound::Unbounded, Bound::Excluded(name))).rev().take(SUGGESTION_NEIGHBOURS);
        let after = self.by_name.range::<str, _>((Bound::Included(name), Bound::Unbounded)).take(SUGGESTION_NEIGHBOURS);
        let help = match closest(name, before.chain(after).map(|(known, _)| &**known)) {
            Some(known) => format!("did you mean `${known}`?"),
            None => "write the drawing out; a puzzle file can name one earlier with `let $name = …`".into(),
        };
        Diagnostic::new(Code::UnknownName, format!("{shown} is not defined"), help).at(span, "unknown name")
    }
}

/// The error for names that refer to each other more deeply than a browser's stack allows.
pub(super) fn too_deep_error(span: Span) -> Diagnostic {
    let message = format!("names are nested past a browser's limit of {} levels", limits::BROWSER_DEPTH);
    let help = "use fewer names, or the `hackenbush` command, which has no such limit";
    Diagnostic::new(Code::Limit, message, help).at(span, "too deep")
}
