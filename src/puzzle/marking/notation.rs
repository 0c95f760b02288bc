//! Parses answers in Hackenbush notation where only a value, or only a drawing, is allowed.

use super::words;
use crate::diagnostics::{Code, Diagnostic};
use crate::lower::{self, Expression, Scope};
use crate::puzzle::kind::AnswerType;
use crate::syntax::{self, Snippet};

/// Parses and lowers a value. A drawing anywhere in the text is an error.
pub fn read_value(snippet: Snippet, scope: Scope) -> Result<Expression, Vec<Diagnostic>> {
    let tree = syntax::parse(snippet)?;
    let refuse = |span| {
        let error = Diagnostic::new(
            Code::MisplacedDrawing,
            "a value is needed here, not a drawing",
            "write what it is worth, as in `3/4` or `*2`",
        );
        Err(error.at(span, "a drawing").into())
    };
    if let Some(span) = tree.first_edge {
        return refuse(span);
    }
    let expression = lower::lower(&tree, snippet.source, scope)?.expression;
    if expression.graph.runs.is_empty() { Ok(expression) } else { refuse(snippet.span) }
}

/// Parses and lowers a student's drawing. A value in the text is an error.
pub fn read_drawing(answer: Snippet, may_be_infinite: bool) -> Result<Expression, Vec<Diagnostic>> {
    Ok(lower::read(answer, Scope::of_student().only_drawings().with_infinite(may_be_infinite))?.expression)
}

/// Parses and lowers a list of options such as `{0|1/2}`, which may lack its braces or mark an empty side. Other values
/// are read too.
pub fn read_options(snippet: Snippet, scope: Scope) -> Result<Expression, Vec<Diagnostic>> {
    let read_loosely = || {
        let text = ["∅", "none", "aucun"].iter().fold(snippet.plain_text(), |text, empty| text.replace(empty, ""));
        let read = |text: &str| lower::read(Snippet::of_answer(text), scope);
        read(&format!("{{{text}}}")).or_else(|_| read(&text)).ok().filter(|_| text.contains('|'))
    };
    Ok(lower::read(snippet, scope).or_else(|errors| read_loosely().ok_or(errors))?.expression)
}

/// Whether the text parses as this type of answer. Any text with an `=` passes as a working.
pub fn reads(answer_type: AnswerType, answer: Snippet) -> bool {
    match answer_type {
        AnswerType::Value | AnswerType::GrundyNumber | AnswerType::Measure => {
            syntax::parse(answer).is_ok_and(|tree| tree.first_edge.is_none())
        }
        AnswerType::Outcome | AnswerType::Comparison => words::read(answer_type, answer).is_ok(),
        AnswerType::Cuts(_) => syntax::parse_cuts(answer).is_ok(),
        AnswerType::Drawing => read_drawing(answer, true).is_ok(),
        AnswerType::Options => answer.text().contains('|') && read_options(answer, Scope::of_student()).is_ok(),
        AnswerType::Working => answer.text().contains('='),
        AnswerType::Essay => true,
    }
}
