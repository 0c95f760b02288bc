//! Makes new puzzles from a description.

mod variants;

pub use variants::{Recipients, VariantFolder, make_variants};

use super::position::{Accept, PositionInput, Subject};
use super::response::{Response, Stop};
use super::settings::Settings;
use crate::diagnostics::Source;
use crate::game::{Colour, Outcome, Rules};
use crate::generate::{self, DrawingShape, GenerateRequest, WantedQuestion};
use crate::puzzle::BuildRules;
use crate::value::ExactValue;
use std::ops::RangeInclusive;

/// The puzzles that the teacher wants.
pub struct PuzzleDescription {
    pub family: DrawingShape,
    /// The default depends on the shape and the rules.
    pub colours: Option<Vec<Colour>>,
    pub edges: RangeInclusive<u64>,
    /// If this is empty, the usual questions for the colours are asked.
    pub questions: Vec<WantedQuestion>,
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
    let rules = settings.rules.unwrap_or_default();
    let colours = colours.unwrap_or_else(|| match family {
        DrawingShape::Flowers => Colour::ALL.into(),
        // Green edges keep the normal rule in Childish Hackenbush, so they would show nothing new.
        _ if rules == Rules::Childish => vec![Colour::Blue, Colour::Red],
        DrawingShape::Infinite | DrawingShape::Game => vec![Colour::Blue, Colour::Red],
        _ => vec![Colour::Green],
    });
    Response::collect(|_| {
        let request = GenerateRequest {
            shape: family,
            questions: questions_to_ask(description.questions, colours == [Colour::Green], rules),
            value: description.value.map(|text| value_of(text, settings)).transpose()?,
            language: settings.language.unwrap_or_default(),
            rules,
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

/// Reads a question that can be generated, such as `value` or `left-move(best)`. The error says what to write.
pub fn parse_question(text: &str) -> Result<WantedQuestion, String> {
    WantedQuestion::parse(text)
}

/// Each wanted question once, or the usual ones if none is wanted.
fn questions_to_ask(wanted: Vec<WantedQuestion>, is_green: bool, rules: Rules) -> Vec<WantedQuestion> {
    if wanted.is_empty() {
        let usual: &[&str] = match (is_green, rules.has_values()) {
            (true, true) => &["nim", "outcome", "move"],
            (true, false) => &["outcome", "move"],
            (false, true) => &["value", "outcome"],
            (false, false) => &["outcome", "left-move", "right-move"],
        };
        return usual.iter().filter_map(|key| WantedQuestion::parse(key).ok()).collect();
    }
    let is_new = |(index, question): &(usize, &WantedQuestion)| !wanted[..*index].contains(question);
    wanted.iter().enumerate().filter(is_new).map(|(_, question)| question.clone()).collect()
}

fn value_of(text: String, settings: &Settings) -> Result<ExactValue, Stop> {
    // The request is refused later if its rules have no values.
    let settings = Settings { rules: settings.rules.filter(|rules| rules.has_values()), ..settings.clone() };
    let subject =
        Subject::read(PositionInput::Expression(Source::new("--value", text)), Accept::DrawingsAndValues, &settings)?;
    let solved = subject.engine(&settings).solve_exactly(&subject.expression);
    Ok(solved.map_err(|undecided| undecided.diagnostic(subject.span))?.0)
}
