//! Compiles a puzzle's givens: the fields that are not questions, such as `position` and `target`.

use super::fields::refuse_options;
use super::marking::read_value;
use super::set::{BuildTarget, Pin, Puzzle};
use crate::diagnostics::{Code, Diagnostic};
use crate::game::Outcome;
use crate::lower::{self, Definitions, Scope};
use crate::position::Vertex;
use crate::support::limits;
use crate::support::text::{closest, quote};
use crate::syntax::file::{self, Field};
use crate::syntax::{self, PinSyntax, Snippet};
use rustc_hash::FxHashMap;

/// The keys of the givens.
pub const GIVENS: [&str; 6] = ["prompt", "position", "versus", "target", "vary", "layout"];

/// Builds a puzzle from its givens. The caller adds the name and the questions.
pub fn compile(
    source: &str,
    fields: &[&Field],
    definitions: &Definitions,
    diagnostics: &mut Vec<Diagnostic>,
) -> Puzzle {
    let mut builder =
        PuzzleBuilder { puzzle: Puzzle::default(), pins: Vec::new(), scope: Scope::of_author(definitions) };
    // The position is compiled last, because it resolves the joint names that `layout` pins.
    let (positions, others): (Vec<&Field>, Vec<&Field>) =
        fields.iter().partition(|field| field.key.of(source).eq_ignore_ascii_case("position"));
    for field in others.into_iter().chain(positions) {
        diagnostics.extend(refuse_options(field).err());
        let key = field.key.of(source).to_lowercase();
        let (Ok(reported) | Err(reported)) = builder.add(&key, Snippet::by_author(source, field.body));
        diagnostics.extend(reported);
    }
    builder.puzzle
}

/// Collects the givens into a puzzle, one field at a time.
struct PuzzleBuilder<'a> {
    puzzle: Puzzle,
    /// The pins of `layout`, with their joint names not yet resolved to vertices.
    pins: Vec<PinSyntax>,
    scope: Scope<'a>,
}

impl PuzzleBuilder<'_> {
    /// Compiles one given. `Ok` holds the diagnostics that did not stop it from being stored, and `Err` those that did.
    fn add(&mut self, key: &str, body: Snippet) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        match key {
            "prompt" => self.puzzle.prompt = Some(file::string(body.source, body.span)?),
            "layout" => self.pins = syntax::parse_pins(body)?,
            "position" => return self.add_position(body),
            "versus" => {
                self.puzzle.versus_text = body.plain_text();
                let lowered = lower::read(body, self.scope)?;
                self.puzzle.versus = Some(lowered.expression);
                return Ok(lowered.warnings);
            }
            "target" => {
                self.puzzle.target_text = body.plain_text();
                self.puzzle.target = Some(match Outcome::of_letter(body.text()) {
                    Some(outcome) => BuildTarget::Outcome(outcome),
                    None => BuildTarget::Value(read_value(body, self.scope)?),
                });
            }
            // The only remaining key is `vary`.
            _ if body.text().eq_ignore_ascii_case("yes") => {}
            _ if body.text().eq_ignore_ascii_case("no") => self.puzzle.is_fixed = true,
            _ => {
                let error = Diagnostic::new(
                    Code::BadOption,
                    format!("`vary` cannot be {}", quote(body.text())),
                    "write `yes` or `no`",
                );
                return Err(error.at(body.span, "not allowed").into());
            }
        }
        Ok(Vec::new())
    }

    /// Compiles the position, and resolves each pin to one of its vertices. The result is as for [`Self::add`].
    fn add_position(&mut self, body: Snippet) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        self.puzzle.position_span = body.span;
        let tree = syntax::parse(body)?;
        let lowered = lower::lower(&tree, body.source, self.scope.only_drawings())?;
        let mut diagnostics = lowered.warnings;
        let joints: Vec<(&str, Vertex)> =
            lowered.joints.iter().map(|&(symbol, vertex)| (&*tree.symbols[symbol as usize], vertex)).collect();
        let vertices: FxHashMap<&str, Vertex> = joints.iter().rev().copied().collect();
        let mut pinned_points = FxHashMap::default();
        for pin in &self.pins {
            let vertex = vertices.get(&*pin.joint);
            // Adding zero makes `-0` the same as `0`.
            let (first, first_span) =
                *pinned_points.entry([pin.x, pin.y].map(|at| (at + 0.0).to_bits())).or_insert((vertex, pin.span));
            if first != vertex {
                let error = Diagnostic::new(Code::Duplicate, "two joints are pinned to one point", "move one of them");
                diagnostics.push(error.at(pin.span, "here").at(first_span, "and here"));
            }
            match vertex {
                Some(&vertex) => self.puzzle.pins.push(Pin { vertex, x: pin.x, y: pin.y }),
                // Errors past the limit are not shown, so skip the costly search for a spelling suggestion.
                None if diagnostics.len() > limits::SHOWN_DIAGNOSTICS => diagnostics.push(unknown_joint(pin, &[])),
                None => diagnostics.push(unknown_joint(pin, &joints)),
            }
        }
        // A joint that is named only once gets no warning if `layout` pins it.
        let is_pinned = |name: &str| {
            self.pins.iter().any(|pin| name.chars().skip(1).flat_map(char::to_lowercase).eq(pin.joint.chars()))
        };
        diagnostics.retain(|diagnostic| {
            diagnostic.code != Code::LonelyJoint
                || !diagnostic.span().is_some_and(|span| is_pinned(span.of(body.source)))
        });
        self.puzzle.position = Some(lowered.expression.graph);
        Ok(diagnostics)
    }
}

/// The error for a pin on a joint that the position lacks. Suggests the closest name among `joints`.
fn unknown_joint(pin: &PinSyntax, joints: &[(&str, Vertex)]) -> Diagnostic {
    let help = match closest(&pin.joint, joints.iter().map(|(name, _)| *name)) {
        Some(known) => format!("did you mean `@{known}`?"),
        None => "name that vertex in the position, as in `g @hip g`".into(),
    };
    let message = format!("the position has no joint {}", quote(&format!("@{}", pin.joint)));
    Diagnostic::new(Code::UnknownJoint, message, help).at(pin.span, "pinned here")
}
