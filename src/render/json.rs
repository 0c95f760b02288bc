//! The JSON output of `eval`, `moves` and `explain`, and the JSON form of a diagnostic.
//!
//! Other programs read this output, so fields may be added but never renamed or removed.

use super::wire::to_json_line;
use crate::diagnostics::{Diagnostic, Source};
use crate::engine::trace::{Passage, Trace};
use crate::engine::{Evaluation, Leaves, Moves, Undecided};
use crate::game::Player;
use crate::i18n::Language;
use crate::position::{EdgeSet, Graph};
use crate::value::{Measure, Notation, Value};
use serde::Serialize;
use std::collections::BTreeMap;

/// A range of more cuts than this is written `[first, last]`.
const LONGEST_LISTED_RANGE: u64 = 100;

/// The output of `eval`.
pub fn evaluation(evaluation: &Evaluation, notation: Notation) -> Result<String, Diagnostic> {
    #[derive(Serialize)]
    struct EvalOutput {
        /// The canonical form, in the chosen notation. `None` in misère play.
        value: Option<String>,
        /// `L`, `R`, `N` or `P`.
        outcome: char,
        /// A field for each measure that was asked for, such as `left_stop`.
        #[serde(flatten)]
        measures: BTreeMap<String, String>,
    }
    let field = |(measure, number): &(Measure, Value)| Ok((measure.key().replace('-', "_"), number.print(notation)?));
    Ok(to_json_line(EvalOutput {
        value: evaluation.value.as_ref().map(|value| value.print(notation)).transpose()?,
        outcome: evaluation.outcome.letter(),
        measures: evaluation.measures.iter().map(field).collect::<Result<_, Diagnostic>>()?,
    }))
}

/// The output of a command that failed. It includes the bounds on an undecided value, if any are known.
pub fn error(error: &Diagnostic, undecided: Option<&Undecided>) -> String {
    #[derive(Serialize)]
    struct ErrorOutput<'a> {
        /// The diagnostic's message.
        error: &'a str,
        /// The diagnostic's stable name, such as `syntax`.
        code: &'a str,
        /// The least and the greatest that an undecided value can be, ignoring infinitesimals.
        #[serde(skip_serializing_if = "Option::is_none")]
        bounds: Option<[String; 2]>,
    }
    let bounds = undecided
        .and_then(|undecided| undecided.bounds.as_ref())
        .map(|bounds| bounds.each_ref().map(ToString::to_string));
    to_json_line(ErrorOutput { error: &error.message, code: error.code.name(), bounds })
}

/// An item in a list of cuts: one edge number, or an inclusive range `[first, last]`.
#[derive(Serialize)]
#[serde(untagged)]
enum CutOrRange {
    Cut(u64),
    Range([u64; 2]),
}

/// Lists the edge numbers one by one, except that a long range stays a range.
fn cut_list(cuts: &EdgeSet) -> Vec<CutOrRange> {
    let mut list = Vec::new();
    for range in cuts.ranges() {
        if range.end() - range.start() < LONGEST_LISTED_RANGE {
            list.extend(range.clone().map(CutOrRange::Cut));
        } else {
            list.push(CutOrRange::Range([*range.start(), *range.end()]));
        }
    }
    list
}

/// The output of `moves`.
pub fn moves(moves: &Moves, notation: Notation) -> Result<String, Diagnostic> {
    #[derive(Serialize)]
    struct MovesOutput {
        /// The value of the position, or `None` if it is undecided or play is misère.
        value: Option<String>,
        /// `L`, `R`, `N` or `P`.
        outcome: char,
        /// The edges that Left can cut first and win.
        left: Vec<CutOrRange>,
        /// The edges that Right can cut first and win.
        right: Vec<CutOrRange>,
        /// Whether `left` or `right`, the lists of winning cuts, is incomplete.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        truncated: bool,
        /// Every legal cut, whether or not it wins. The whole list is left out if the position is large or hard, or if
        /// any value in it is too large for the notation.
        #[serde(skip_serializing_if = "Option::is_none")]
        cuts: Option<Vec<JsonCut>>,
    }
    /// One possible cut, with the value of the position that it leaves.
    #[derive(Serialize)]
    struct JsonCut {
        /// The number of the edge, counted from 1.
        edge: u64,
        /// `blue`, `red` or `green`, in every language.
        color: String,
        /// `None` in misère play.
        value: Option<String>,
        /// The outcome of what is left. It is given only in misère play.
        #[serde(skip_serializing_if = "Option::is_none")]
        outcome: Option<char>,
    }
    let every_cut = moves.options.as_ref().and_then(|options| {
        let rows = options.iter().map(|cut| {
            let (value, outcome) = match &cut.leaves {
                Leaves::Value(value) => (Some(value.print(notation).ok()?), None),
                Leaves::Outcome(outcome) => (None, Some(outcome.letter())),
            };
            Some(JsonCut { edge: cut.edge, color: cut.colour.name(Language::ENGLISH), value, outcome })
        });
        rows.collect()
    });
    let value = match &moves.value {
        Some(Ok(value)) => Some(value.print(notation)?),
        _ => None,
    };
    Ok(to_json_line(MovesOutput {
        value,
        outcome: moves.outcome.letter(),
        left: cut_list(&moves.winning[Player::Left]),
        right: cut_list(&moves.winning[Player::Right]),
        truncated: moves.winning.iter().any(|cuts| cuts.truncated),
        cuts: every_cut,
    }))
}

/// The output of `explain`.
pub fn trace(trace: &Trace, language: Language, notation: Notation) -> Result<String, Diagnostic> {
    #[derive(Serialize)]
    struct ExplainOutput {
        /// The value of the position, or `None` in misère play.
        value: Option<String>,
        /// `L`, `R`, `N` or `P`.
        outcome: char,
        steps: Vec<JsonStep>,
        /// Whether steps were left out at the end.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        truncated: bool,
        /// A winning first cut for Left, if one was found. `right_cut` is the same for Right.
        left_cut: Option<u64>,
        right_cut: Option<u64>,
        /// The sentences that say who wins, and how.
        conclusion: String,
    }
    /// One application of a rule in the trace.
    #[derive(Serialize)]
    struct JsonStep {
        /// The rule's stable name, which is the same in every language.
        rule: &'static str,
        /// The explanation of the step. For a nim-sum, further lines may show the sum in binary columns.
        text: String,
        /// The notation for the whole position after the step. `None` if it is too large, or if the step does not work
        /// on the position's drawing.
        position: Option<String>,
    }
    let steps = trace.steps.iter().map(|step| {
        let passages = step.passages(language, notation);
        let columns =
            passages.iter().flat_map(|passage| if let Passage::Columns(rows) = passage { &rows[..] } else { &[] });
        let lines = [Passage::in_one_line(&passages, language)].into_iter().chain(columns.cloned());
        JsonStep {
            rule: step.id(),
            text: lines.collect::<Vec<_>>().join("\n"),
            position: step.position.as_ref().filter(|_| !step.is_aside).and_then(Graph::notation),
        }
    });
    let [left_cut, right_cut] = Player::BOTH.map(|player| trace.winning_cut(player));
    let conclusion = Passage::in_one_line(&trace.conclusion.passages(language, notation), language);
    Ok(to_json_line(ExplainOutput {
        value: trace.value.as_ref().map(|value| value.print(notation)).transpose()?,
        outcome: trace.outcome.letter(),
        steps: steps.collect(),
        truncated: trace.conclusion.truncated,
        left_cut,
        right_cut,
        conclusion: if conclusion.is_empty() { trace.conclusion.outcome_sentence(language) } else { conclusion },
    }))
}

/// A diagnostic as JSON. Its `file`, `line` and `column` are `None` if it has no source.
#[derive(Serialize)]
pub struct JsonDiagnostic<'a> {
    /// The diagnostic's stable name, such as `syntax`.
    code: &'a str,
    /// The word that a terminal shows before the message, such as `warning`.
    severity: &'a str,
    message: &'a str,
    /// Advice on what to do about the problem.
    help: &'a str,
    /// The caption of the primary span, if there is one.
    label: Option<&'a str>,
    file: Option<&'a str>,
    /// The line on which the primary span starts, counted from 1 as `column` is. A diagnostic with no span is placed at
    /// the start of its source.
    line: Option<usize>,
    column: Option<usize>,
}

impl<'a> JsonDiagnostic<'a> {
    pub fn new(source: Option<&'a Source>, diagnostic: &'a Diagnostic) -> Self {
        let place = source.map(|source| source.line_column(diagnostic.span().unwrap_or_default().start as usize));
        Self {
            code: diagnostic.code.name(),
            severity: diagnostic.code.severity().label(),
            message: &diagnostic.message,
            help: &diagnostic.help,
            label: diagnostic.labels.first().map(|label| label.text.as_str()),
            file: source.map(|source| source.name.as_str()),
            line: place.map(|place| place.line),
            column: place.map(|place| place.column),
        }
    }
}
