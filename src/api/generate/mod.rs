//! Makes new puzzles from a description.

mod variants;

pub use variants::{VariantFolder, make_variants};

use super::position::{Accept, PositionInput, Subject};
use super::response::{Response, Stop};
use super::settings::Settings;
use crate::diagnostics::Source;
use crate::engine::Engine;
use crate::game::{Colour, Outcome};
use crate::generate::{self, DrawingShape, GenerateRequest};
use crate::puzzle::{AnswerType, BuildRules, Kind, all_kinds, kind_of_key};
use crate::support::text::suggest;
use crate::value::Value;
use std::ops::RangeInclusive;

/// The puzzles that the teacher wants.
pub struct PuzzleDescription {
    pub family: DrawingShape,
    /// The default is green, or all three colours for flowers.
    pub colours: Option<Vec<Colour>>,
    pub edges: RangeInclusive<u64>,
    /// If this is empty, the usual questions for the colours are asked.
    pub questions: Vec<Kind>,
    pub count: usize,
    pub seed: u64,
    pub outcome: Option<Outcome>,
    /// An expression for the value that every drawing must have.
    pub value: Option<String>,
    pub one_winning_cut: bool,
    pub needs_fusion: bool,
}

/// The text of a new puzzle file, with its answers proved.
pub fn generate(description: PuzzleDescription, settings: &Settings) -> Response<String> {
    let PuzzleDescription { family, colours, edges, count, seed, outcome, one_winning_cut, needs_fusion, .. } =
        description;
    let colours = colours
        .unwrap_or_else(|| if family == DrawingShape::Flowers { Colour::ALL.into() } else { vec![Colour::Green] });
    Response::collect(|_| {
        let request = GenerateRequest {
            shape: family,
            questions: questions_to_ask(description.questions, &colours),
            value: description.value.map(|text| value_of(text, settings)).transpose()?,
            language: settings.language.unwrap_or_default(),
            count,
            seed,
            colours,
            edges,
            outcome,
            one_winning_cut,
            needs_fusion,
        };
        Ok(generate::generate_puzzles(&request)?)
    })
}

/// Reads a list such as `blue,red`. The error says what to write.
pub fn parse_colours(text: &str) -> Result<Vec<Colour>, String> {
    BuildRules::parse_colours(&text.to_lowercase().replace([',', '-'], " "))
        .ok_or_else(|| "write colours, as in blue,red".into())
}

/// Reads the key of a question that can be generated. The error says what to write.
pub fn parse_kind(text: &str) -> Result<Kind, String> {
    let can_be_generated = |kind: &Kind| kind.answer != AnswerType::Essay;
    let keys: Vec<&str> = all_kinds().filter(can_be_generated).map(|kind| kind.key).collect();
    kind_of_key(text.trim()).filter(can_be_generated).ok_or_else(|| suggest(text, &keys))
}

/// Each wanted question once, or the usual ones if none is wanted.
fn questions_to_ask(wanted: Vec<Kind>, colours: &[Colour]) -> Vec<Kind> {
    if wanted.is_empty() {
        let usual: &[&str] =
            if colours == [Colour::Green] { &["nim", "outcome", "move"] } else { &["value", "outcome"] };
        return usual.iter().copied().filter_map(kind_of_key).collect();
    }
    wanted.iter().enumerate().filter(|(index, kind)| !wanted[..*index].contains(kind)).map(|(_, &kind)| kind).collect()
}

fn value_of(text: String, settings: &Settings) -> Result<Value, Stop> {
    let subject =
        Subject::read(PositionInput::Expression(Source::new("--value", text)), Accept::DrawingsAndValues, None)?;
    let solved = Engine::new(&settings.budget_limits).solve(&subject.expression);
    Ok(solved.map_err(|undecided| undecided.diagnostic(subject.span))?.0)
}
