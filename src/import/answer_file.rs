//! Parses one student's text file of answers, which has lines such as `bamboo.nim: 1`.

use super::formats::html;
use super::question_matcher::QuestionMatcher;
use super::tables::ColumnRole;
use super::words;
use crate::support::limits;
use rustc_hash::FxHashSet;

/// The parsed contents of one student's text file.
#[derive(Default)]
pub struct AnswerFile {
    /// Each answer as (question index, text), in the order written. A question may be answered twice.
    pub answers: Vec<(usize, String)>,
    /// The student's name or id, from a line such as `name: Ada`. Empty if the file has no such line.
    pub signature: String,
    /// Lines that belong to no question.
    pub stray_lines: Vec<String>,
}

/// A file that a student handed in, whether or not it could be read.
pub struct SubmittedFile {
    pub path: String,
    /// The file's answers, or the reason why it was not read, such as `it is a PDF`.
    pub content: Result<AnswerFile, String>,
}

impl AnswerFile {
    /// Parses plain text or HTML. An answer starts at a line that names a question, and may span several lines.
    pub fn parse(text: &str, matcher: &QuestionMatcher) -> Self {
        let is_html = html::is_html(text);
        let text = if is_html { html::to_text(text).into() } else { std::borrow::Cow::from(text) };
        let mut file = Self::default();
        // This is true while further lines may still be added to the latest answer.
        let mut answer_is_open = false;
        let lines = text.split(['\n', '\r']).map(words::trim).filter(|line| !line.is_empty());
        let full_ids = lines.clone().filter_map(split_field).filter(|(key, ..)| key.contains('.'));
        let named_in_full: FxHashSet<usize> = full_ids.filter_map(|(key, ..)| question_of_key(matcher, key)).collect();
        for line in lines {
            let field = split_field(line);
            let current = file.answers.last_mut().filter(|_| answer_is_open);
            let in_working = current.as_ref().is_some_and(|(question, _)| is_multiline(matcher, *question));
            // Inside a working, `tree = g` is a step even if a puzzle is called `tree`. `fork: 1⊕2 = 3` is also a step,
            // if the file answers the puzzle `fork` elsewhere under its full id.
            let is_step_label =
                |key: &str| question_of_key(matcher, key).is_some_and(|question| named_in_full.contains(&question));
            let key =
                field.filter(|&(key, sign, _)| !in_working || key.contains('.') || sign != '=' && !is_step_label(key));
            if let Some((question, answer)) =
                key.and_then(|(key, _, answer)| Some((question_of_key(matcher, key)?, answer)))
            {
                file.answers.push((question, answer.to_owned()));
                answer_is_open = true;
            } else if line.starts_with('#') || line.starts_with("```") {
                continue;
            } else if let Some((_, _, name)) = field.filter(|&(key, ..)| ColumnRole::of(key).identifies_student()) {
                if file.signature.is_empty() {
                    file.signature = name.to_owned();
                }
                answer_is_open = false;
            } else if field.is_some_and(|(key, ..)| looks_like_id(key)) {
                file.stray_lines.push(line.to_owned());
                answer_is_open = false;
            } else if let Some((question, answer)) = current {
                if in_working || continues_answer(matcher, *question, answer, line) {
                    answer.extend([if answer.is_empty() { "" } else { "\n" }, line]);
                } else {
                    file.stray_lines.push(line.to_owned());
                }
            } else if !file.answers.is_empty() {
                file.stray_lines.push(line.to_owned());
            }
        }
        file
    }
}

/// Splits a line such as `key: value` or `key = value` into the key, the sign and the value.
fn split_field(line: &str) -> Option<(&str, char, &str)> {
    let (at, sign) = line.char_indices().take(200).find(|(_, c)| matches!(c, ':' | '=' | '：'))?;
    Some((line[..at].trim(), sign, words::trim(&line[at + sign.len_utf8()..])))
}

/// The index of the question that the key of a line names, if any.
fn question_of_key(matcher: &QuestionMatcher, key: &str) -> Option<usize> {
    // Editors number the lines of a list, so `1. bamboo.nim` is also tried without its number.
    let unnumbered = || key.split_once(' ').filter(|(number, _)| !number.contains(char::is_alphabetic));
    let question =
        matcher.by_map_flag(key).or_else(|| matcher.by_name(key)).or_else(|| matcher.by_name(unnumbered()?.1));
    question.filter(|_| !key.starts_with('#'))
}

/// Whether a key has the form `puzzle.question`, and so may be a mistyped question id.
fn looks_like_id(key: &str) -> bool {
    let in_id = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '_');
    key.chars().all(in_id) && key.split_once('.').is_some_and(|(_, question)| question.starts_with(char::is_alphabetic))
}

/// Whether answers to the question usually take several lines, as drawings, workings and essays do.
fn is_multiline(matcher: &QuestionMatcher, question: usize) -> bool {
    matcher.verified.scored_questions()[question].kind.answer.is_open_ended()
}

/// Whether `line` continues a short answer, as opposed to being a comment below it.
///
/// The line is left out only if the answer parses without it and does not parse with it.
fn continues_answer(matcher: &QuestionMatcher, question: usize, answer: &str, line: &str) -> bool {
    // Longer answers are not parsed again for each new line.
    const MAX_REPARSED_BYTES: usize = limits::ANSWER_BYTES / 64;
    answer.is_empty()
        || answer.len() > MAX_REPARSED_BYTES
        || !matcher.verified.parses_as_answer(question, answer)
        || matcher.verified.parses_as_answer(question, &format!("{answer}\n{line}"))
}
