//! The outline that an editor shows beside a puzzle file.

use crate::diagnostics::Span;
use crate::syntax::file;

/// One entry of the outline: a `let`, a puzzle, or a field of a puzzle.
pub struct OutlineSymbol {
    pub kind: SymbolKind,
    pub name: Span,
    /// The span of the whole item, including its name and its body.
    pub whole: Span,
    pub children: Vec<OutlineSymbol>,
}

#[derive(Clone, Copy)]
pub enum SymbolKind {
    Definition,
    Puzzle,
    Field,
}

/// Lists the definitions, then the puzzles with their fields. A puzzle that has no name yet is left out.
pub fn symbols(text: &str) -> Vec<OutlineSymbol> {
    let leaf = |kind: SymbolKind, name: Span, whole: Span| OutlineSymbol { kind, name, whole, children: Vec::new() };
    let outline = file::outline(text);
    let definitions = (outline.definitions.iter())
        .map(|definition| leaf(SymbolKind::Definition, definition.name, definition.name.to(definition.body)));
    let puzzles = outline.puzzles.iter().filter(|puzzle| !puzzle.name.range().is_empty()).map(|puzzle| {
        let fields = puzzle.fields.iter().map(|field| leaf(SymbolKind::Field, field.key, field.span()));
        OutlineSymbol { kind: SymbolKind::Puzzle, name: puzzle.name, whole: puzzle.span, children: fields.collect() }
    });
    definitions.chain(puzzles).collect()
}
