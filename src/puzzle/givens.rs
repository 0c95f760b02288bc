//! Compiles a puzzle's givens: the fields that are not questions, such as `position` and `target`.

use super::fields::{read_rules, refuse_options};
use super::marking::read_value;
use super::set::{BuildTarget, Pin, Puzzle, Set};
use super::text::{TEXT_KEYS, TextOptions};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Outcome;
use crate::lower::{self, Expression, Scope};
use crate::position::Vertex;
use crate::support::limits;
use crate::support::text::{closest, quote};
use crate::syntax::file::Field;
use crate::syntax::{self, PinSyntax, Snippet};
use rustc_hash::FxHashMap;

/// The keys of the givens.
pub const GIVENS: [&str; 10] =
    ["title", "prompt", "hint", "position", "game", "versus", "target", "rules", "vary", "layout"];

/// Builds a puzzle from its givens. The caller adds the name and the questions.
pub fn compile(source: &str, fields: &[&Field], set: &Set, diagnostics: &mut Vec<Diagnostic>) -> Puzzle {
    let (puzzle, scope) = (Puzzle { rules: set.rules, ..Puzzle::default() }, Scope::of_author(&set.definitions));
    let mut builder = PuzzleBuilder { puzzle, pins: Vec::new(), scope: scope.with_infinite(true) };
    let mut fields: Vec<(String, &Field)> =
        fields.iter().map(|&field| (field.key.of(source).to_lowercase(), field)).collect();
    // The rules come first, because they limit the others. The position is last, because it resolves the joint names
    // that `layout` pins.
    fields.sort_by_key(|(key, _)| (key != "rules", key == "position"));
    for (key, field) in fields.iter().filter(|(key, _)| !TEXT_KEYS.contains(&key.as_str())) {
        diagnostics.extend(refuse_options(field).err());
        let (Ok(reported) | Err(reported)) = builder.add(key, source, field);
        diagnostics.extend(reported);
    }
    // A text may name facts of the other givens, so it is read after them.
    let is_broken = diagnostics.iter().any(Diagnostic::is_bad_input);
    for (key, field) in
        fields.iter().filter_map(|(key, field)| Some((TEXT_KEYS.into_iter().find(|it| it == key)?, field)))
    {
        let options =
            TextOptions::of(source, field).map(|options| if is_broken { TextOptions::default() } else { options });
        let puzzle = &mut builder.puzzle;
        match options.and_then(|options| puzzle.read_text(key, (source, field.body), options, set.language)) {
            Ok(text) if key == "title" => puzzle.title = Some(text),
            Ok(text) if key == "hint" => puzzle.hint = Some(text),
            Ok(text) => puzzle.prompt = Some(text),
            Err(error) => diagnostics.push(error),
        }
    }
    let span_of = |wanted: &str| fields.iter().find(|(key, _)| key == wanted).map(|(_, field)| field.key);
    if let Some((game, position)) = span_of("game").zip(span_of("position")) {
        let error =
            Diagnostic::new(Code::Duplicate, "a puzzle has a `position` or a `game`, not both", "keep one of them");
        diagnostics.push(error.at(game, "a game").at(position, "and a position"));
        builder.puzzle.subject = None;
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
    fn add(&mut self, key: &str, source: &str, field: &Field) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        let body = Snippet::by_author(source, field.body);
        match key {
            "layout" => self.pins = syntax::parse_pins(body)?,
            "rules" => self.puzzle.rules = read_rules(source, field)?,
            "position" => return self.add_position(body),
            "game" => self.add_game(body)?,
            "versus" => {
                self.puzzle.versus_text = body.plain_text();
                let lowered = lower::read(body, self.scope)?;
                self.puzzle.versus = Some(self.fitted(lowered.expression, body.span)?);
                return Ok(lowered.warnings);
            }
            "target" => {
                self.puzzle.target_text = body.plain_text();
                self.puzzle.target = Some(match Outcome::of_letter(body.text()) {
                    Some(outcome) => BuildTarget::Outcome(outcome),
                    None => BuildTarget::Value(self.value(body, "write an outcome: L, R, N or P")?),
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

    fn fitted(&self, mut expression: Expression, span: Span) -> Result<Expression, Diagnostic> {
        lower::fit_to_rules(&mut expression, self.puzzle.rules, span).map(|()| expression)
    }

    /// Reads a given that must be a value. `misere_help` says what to write if the rules have no values.
    fn value(&self, body: Snippet, misere_help: &str) -> Result<Expression, Vec<Diagnostic>> {
        let value = read_value(body, self.scope)?;
        if !self.puzzle.rules.has_values() {
            let error = Diagnostic::new(Code::UnfitQuestion, lower::NO_MISERE_VALUES, misere_help);
            return Err(error.at(body.span, "a value").into());
        }
        Ok(self.fitted(value, body.span)?)
    }

    fn add_game(&mut self, body: Snippet) -> Result<(), Vec<Diagnostic>> {
        (self.puzzle.subject_span, self.puzzle.game_text) = (body.span, Some(body.plain_text()));
        let mut read = self.value(body, "give a `position`, or add `rules: normal` to the puzzle");
        for error in read.as_mut().err().into_iter().flatten().filter(|error| error.code == Code::MisplacedDrawing) {
            error.help = "write `position:` in place of `game:` to give a drawing".into();
        }
        self.puzzle.subject = Some(read?);
        Ok(())
    }

    /// Compiles the position, and resolves each pin to one of its vertices. The result is as for [`Self::add`].
    fn add_position(&mut self, body: Snippet) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        self.puzzle.subject_span = body.span;
        let tree = syntax::parse(body)?;
        let mut lowered = lower::lower(&tree, body.source, self.scope.only_drawings());
        if let (Err(errors), None) = (&mut lowered, tree.first_edge) {
            for error in errors.iter_mut().filter(|error| error.code == Code::MisplacedValue) {
                error.help += "; to ask about a value, write `game:` in place of `position:`";
            }
        }
        let lowered = lowered?;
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
        self.puzzle.subject = Some(self.fitted(lowered.expression, body.span)?);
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
