//! The terminal output of `eval`, `moves` and `explain`.

use crate::diagnostics::Diagnostic;
use crate::engine::trace::{Passage, Trace};
use crate::engine::{Cut, Evaluation, Leaves, Moves};
use crate::game::{Outcome, Player};
use crate::i18n::{Language, message};
use crate::position::EdgeSet;
use crate::support::text::{clip, printable};
use crate::value::Notation;
use unicode_width::UnicodeWidthStr;

/// The column at which text is wrapped.
const LINE_WIDTH: usize = 96;
/// The most ranges of edge numbers that a list of cuts shows.
const MAX_SHOWN_RANGES: usize = 200;
/// A longer value is clipped in the table of cuts.
const MAX_VALUE_CHARS: usize = 200;
/// A longer position is clipped in the heading of a trace.
const MAX_POSITION_CHARS: usize = 400;

/// The output of `eval`, on one line: the value and any measures, or the outcome if there is no value.
pub fn evaluation(evaluation: &Evaluation, notation: Notation) -> Result<String, Diagnostic> {
    let mut line = match &evaluation.value {
        Some(value) => value.print(notation)?,
        None => outcome_line(evaluation.outcome),
    };
    for (measure, number) in &evaluation.measures {
        line += &format!("; {} {}", measure.key(), number.print(notation)?);
    }
    Ok(line + "\n")
}

fn outcome_line(outcome: Outcome) -> String {
    format!("Outcome: {} ({})", outcome.letter(), outcome.meaning(Language::ENGLISH))
}

/// The output of `moves`: the value, the outcome, a table of cuts if there is one, and each player's winning cuts.
pub fn moves(moves: &Moves, notation: Notation) -> Result<String, Diagnostic> {
    let english = Language::ENGLISH;
    let mut lines = Vec::new();
    if let Some(value) = &moves.value {
        lines.push(format!("Value: {}", value.as_ref().map_or(Ok("undecided".into()), |value| value.print(notation))?));
    }
    lines.push(outcome_line(moves.outcome));
    if let Some(options) = moves.options.as_ref().filter(|options| !options.is_empty()) {
        lines.extend([String::new(), "Edge  Colour  Wins for     Leaves".into()]);
        for &Cut { edge, colour, ref leaves } in options {
            let winners = Player::BOTH.into_iter().filter(|&player| moves.winning[player].contains(edge));
            let winners = winners.map(|player| player.name(english)).collect::<Vec<_>>().join(", ");
            let winners = if winners.is_empty() { "-" } else { &winners };
            let leaves = match leaves {
                Leaves::Value(value) => clip(&value.show(notation), MAX_VALUE_CHARS).into_owned(),
                Leaves::Outcome(outcome) => format!("outcome {}", outcome.letter()),
            };
            lines.push(format!("{edge:>4}  {:<6}  {winners:<11}  {leaves}", colour.name(english)));
        }
    }
    lines.push(String::new());
    for player in Player::BOTH {
        let (who, cuts) = (player.name(english), &moves.winning[player]);
        // Only in misère play can a player win with no winning cut.
        let note =
            (cuts.is_empty() && moves.outcome.wins_first(player)).then(|| format!(" ({who} has no cut, and so wins)"));
        lines.push(format!("Winning cuts for {who}: {}{}", cut_list(cuts), note.unwrap_or_default()));
    }
    Ok(lines.join("\n") + "\n")
}

/// Lists the edge numbers, with a note if the list is incomplete.
fn cut_list(cuts: &EdgeSet) -> String {
    let list = cuts.list(MAX_SHOWN_RANGES);
    match cuts.ranges().len() {
        _ if cuts.truncated => format!("{list} (cut short: there are more than {})", cuts.count()),
        ..=MAX_SHOWN_RANGES => list,
        _ => format!("{list} (cut short: `--format json` lists all {})", cuts.count()),
    }
}

/// The output of `explain`: numbered steps and a conclusion. `written` is the position as the user wrote it, or else
/// the target of a puzzle that has no position.
pub fn trace(written: &str, is_target: bool, trace: &Trace, language: Language, notation: Notation) -> String {
    let written = clip(written, MAX_POSITION_CHARS).split_whitespace().collect::<Vec<_>>().join(" ");
    let written = printable(&written);
    let mut out = match is_target {
        true => message!(language, "trace-target", written),
        false => message!(language, "trace-position", written),
    } + "\n";
    for (number, step) in (1..).zip(&trace.steps) {
        out += &format!("\n{number}. {}\n", step.title(language));
        out += &passages(&step.passages(language, notation), "   ");
        out.extend(step.redrawn().map(|position| format!("   = {position}\n")));
    }
    match passages(&trace.conclusion.passages(language, notation), "") {
        conclusion if conclusion.is_empty() => out,
        conclusion => format!("{out}\n{conclusion}"),
    }
}

fn passages(passages: &[Passage], indent: &str) -> String {
    let inner = format!("{indent}    ");
    let texts = passages.iter().map(|passage| match passage {
        Passage::Sentences(text) => wrap(text, indent, indent),
        Passage::List(items) => items.iter().map(|item| wrap(item, &inner, &format!("{inner}  "))).collect(),
        Passage::Columns(rows) => rows.iter().map(|row| format!("{inner}{row}\n")).collect(),
    });
    texts.collect()
}

/// Wraps text at spaces. It never breaks inside backticks, beside an operator or a colon, or before a French spaced
/// semicolon.
fn wrap(text: &str, first_indent: &str, indent: &str) -> String {
    let mut is_in_code = false;
    let is_break = |c: char| {
        is_in_code ^= c == '`';
        c == ' ' && !is_in_code
    };
    let words: Vec<&str> = text.split(is_break).collect();
    let joins_neighbours = |word: &str| matches!(word, "+" | "-" | "=" | "⊕" | ":" | "|" | "<" | ">" | "||");
    let mut lines: Vec<String> = Vec::new();
    for phrase in
        words.chunk_by(|a, b| joins_neighbours(a) || joins_neighbours(b) || *b == ";").map(|phrase| phrase.join(" "))
    {
        match lines.last_mut() {
            Some(line) if line.width() + phrase.width() < LINE_WIDTH => line.extend([" ", &phrase]),
            Some(_) => lines.push(format!("{indent}{phrase}")),
            None => lines.push(format!("{first_indent}{phrase}")),
        }
    }
    lines.join("\n") + "\n"
}
