//! The JSON of `eval`, `moves`, `explain` and a diagnostic. Fields may be added, never renamed or removed.

use super::wire::document;
use crate::diagnostics::{Diagnostic, Source};
use crate::engine::trace::Trace;
use crate::engine::{Moves, Undecided};
use crate::game::{Outcome, Player};
use crate::i18n::Language;
use crate::position::{EdgeSet, Graph};
use crate::value::{Notation, Value};
use serde::Serialize;

/// A range of cuts longer than this is written `[first, last]`.
const LONGEST_LISTED_RANGE: u64 = 100;

pub fn value(value: &Value, outcome: Outcome, notation: Notation) -> Result<String, Diagnostic> {
    #[derive(Serialize)]
    struct Solved {
        value: String,
        outcome: char,
    }
    Ok(document(Solved { value: value.print(notation)?, outcome: outcome.letter() }))
}

/// In place of the result of a command that failed.
pub fn error(error: &Diagnostic, undecided: Option<&Undecided>) -> String {
    #[derive(Serialize)]
    struct Failed<'a> {
        error: &'a str,
        code: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        bounds: Option<[String; 2]>,
    }
    let bounds = undecided
        .and_then(|undecided| undecided.bounds.as_ref())
        .map(|bounds| bounds.each_ref().map(ToString::to_string));
    document(Failed { error: &error.message, code: error.code.name(), bounds })
}

#[derive(Serialize)]
#[serde(untagged)]
enum CutOrRange {
    Cut(u64),
    Range([u64; 2]),
}

fn cuts(cuts: &EdgeSet) -> Vec<CutOrRange> {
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

pub fn moves(moves: &Moves, notation: Notation) -> Result<String, Diagnostic> {
    #[derive(Serialize)]
    struct Listed {
        value: Option<String>,
        outcome: char,
        left: Vec<CutOrRange>,
        right: Vec<CutOrRange>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        truncated: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        cuts: Option<Vec<Cut>>,
    }
    #[derive(Serialize)]
    struct Cut {
        edge: u64,
        color: String,
        value: String,
    }
    let table = moves.options.as_ref().and_then(|options| {
        let rows = options.iter().map(|cut| {
            let value = cut.leaves.print(notation).ok()?;
            Some(Cut { edge: cut.edge, color: cut.colour.name(Language::ENGLISH), value })
        });
        rows.collect()
    });
    Ok(document(Listed {
        value: moves.value.as_ref().ok().map(|value| value.print(notation)).transpose()?,
        outcome: moves.outcome.letter(),
        left: cuts(&moves.winning[Player::Left]),
        right: cuts(&moves.winning[Player::Right]),
        truncated: moves.winning.iter().any(|cuts| cuts.truncated),
        cuts: table,
    }))
}

pub fn trace(trace: &Trace, language: Language, notation: Notation) -> Result<String, Diagnostic> {
    #[derive(Serialize)]
    struct Explained {
        value: String,
        outcome: char,
        steps: Vec<Step>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        truncated: bool,
        left_cut: Option<u64>,
        right_cut: Option<u64>,
        conclusion: String,
    }
    #[derive(Serialize)]
    struct Step {
        rule: &'static str,
        text: String,
        position: Option<String>,
    }
    let steps = trace.steps.iter().map(|step| Step {
        rule: step.rule.id(),
        text: [step.rule.text(language, notation)]
            .into_iter()
            .chain(step.rule.columns())
            .collect::<Vec<_>>()
            .join("\n"),
        position: step.position.as_ref().and_then(Graph::notation),
    });
    let [left_cut, right_cut] = Player::BOTH
        .map(|player| trace.cuts.iter().find(|cut| cut.player.is_none_or(|who| who == player)).map(|cut| cut.edge));
    Ok(document(Explained {
        value: trace.value.print(notation)?,
        outcome: trace.outcome.letter(),
        steps: steps.collect(),
        truncated: trace.truncated,
        left_cut,
        right_cut,
        conclusion: trace.conclusion(language, notation).join(" "),
    }))
}

/// A diagnostic with its place as a line and a column. One that has no source has no place.
#[derive(Serialize)]
pub struct JsonDiagnostic<'a> {
    code: &'a str,
    severity: &'a str,
    message: &'a str,
    help: &'a str,
    label: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
}

impl<'a> JsonDiagnostic<'a> {
    pub fn new(source: Option<&'a Source>, diagnostic: &'a Diagnostic) -> Self {
        let place = source.map(|source| source.place(diagnostic.span().unwrap_or_default().start as usize));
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
