//! The fields of a puzzle that are not questions.

use super::fields::refuse_options;
use super::marking::read_value;
use super::set::{Pin, Puzzle, Target};
use crate::diagnostics::{Code, Diagnostic};
use crate::game::Outcome;
use crate::lower::{self, Definitions, Scope};
use crate::position::Vertex;
use crate::support::limits;
use crate::support::text::{closest, quote};
use crate::syntax::file::{self, Field};
use crate::syntax::{self, PinSyntax, Snippet};
use rustc_hash::FxHashMap;

pub const GIVENS: [&str; 6] = ["prompt", "position", "versus", "target", "vary", "layout"];

pub fn compile(
    source: &str,
    fields: &[&Field],
    definitions: &Definitions,
    diagnostics: &mut Vec<Diagnostic>,
) -> Puzzle {
    let mut givens = Givens { puzzle: Puzzle::default(), pins: Vec::new(), scope: Scope::of_author(definitions) };
    // The position comes last, because it needs the pins.
    let (positions, others): (Vec<&Field>, Vec<&Field>) =
        fields.iter().partition(|field| field.key.of(source).eq_ignore_ascii_case("position"));
    for field in others.into_iter().chain(positions) {
        diagnostics.extend(refuse_options(field).err());
        let key = field.key.of(source).to_lowercase();
        let (Ok(found) | Err(found)) = givens.add(&key, Snippet::by_author(source, field.body));
        diagnostics.extend(found);
    }
    givens.puzzle
}

struct Givens<'a> {
    puzzle: Puzzle,
    pins: Vec<PinSyntax>,
    scope: Scope<'a>,
}

impl Givens<'_> {
    /// Returns whatever there is to report even so.
    fn add(&mut self, key: &str, body: Snippet) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        match key {
            "prompt" => self.puzzle.prompt = Some(file::string(body.source, body.span)?),
            "layout" => self.pins = syntax::parse_pins(body)?,
            "position" => return self.position(body),
            "versus" => {
                self.puzzle.versus_text = body.plain_text();
                let lowered = lower::read(body, self.scope)?;
                self.puzzle.versus = Some(lowered.expression);
                return Ok(lowered.warnings);
            }
            "target" => {
                self.puzzle.target_text = body.plain_text();
                self.puzzle.target = Some(match Outcome::of_letter(body.text()) {
                    Some(outcome) => Target::Outcome(outcome),
                    None => Target::Value(read_value(body, self.scope)?),
                });
            }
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

    fn position(&mut self, body: Snippet) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        self.puzzle.position_span = body.span;
        let tree = syntax::parse(body)?;
        let lowered = lower::lower(&tree, body.source, self.scope.only_drawings())?;
        let mut found = lowered.warnings;
        let joints: Vec<(&str, Vertex)> =
            lowered.joints.iter().map(|&(symbol, vertex)| (&*tree.symbols[symbol as usize], vertex)).collect();
        let vertices: FxHashMap<&str, Vertex> = joints.iter().rev().copied().collect();
        let mut places = FxHashMap::default();
        for pin in &self.pins {
            let vertex = vertices.get(&*pin.joint);
            // Adding zero makes `-0` the same as `0`.
            let (first, first_span) =
                *places.entry([pin.x, pin.y].map(|at| (at + 0.0).to_bits())).or_insert((vertex, pin.span));
            if first != vertex {
                let error = Diagnostic::new(Code::Duplicate, "two joints are pinned to one point", "move one of them");
                found.push(error.at(pin.span, "here").at(first_span, "and here"));
            }
            match vertex {
                Some(&vertex) => self.puzzle.pins.push(Pin { vertex, x: pin.x, y: pin.y }),
                // Only the first are shown, and worth a guess.
                None if found.len() > limits::SHOWN_DIAGNOSTICS => found.push(unknown_joint(pin, &[])),
                None => found.push(unknown_joint(pin, &joints)),
            }
        }
        // A joint may be named just to be pinned.
        let is_pinned = |name: &str| {
            self.pins.iter().any(|pin| name.chars().skip(1).flat_map(char::to_lowercase).eq(pin.joint.chars()))
        };
        found.retain(|found| {
            found.code != Code::LonelyJoint || !found.span().is_some_and(|span| is_pinned(span.of(body.source)))
        });
        self.puzzle.position = Some(lowered.expression.graph);
        Ok(found)
    }
}

fn unknown_joint(pin: &PinSyntax, joints: &[(&str, Vertex)]) -> Diagnostic {
    let help = match closest(&pin.joint, joints.iter().map(|(name, _)| *name)) {
        Some(known) => format!("did you mean `@{known}`?"),
        None => "name that vertex in the position, as in `g @hip g`".into(),
    };
    let message = format!("the position has no joint {}", quote(&format!("@{}", pin.joint)));
    Diagnostic::new(Code::UnknownJoint, message, help).at(pin.span, "pinned here")
}
