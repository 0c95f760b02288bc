//! Parses the text of one student's file of answers, which has lines such as `bamboo.nim: 1`.

use super::decoration::{is_page_number, is_rule, table_row, without_emphasis};
use crate::import::formats::html;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::titles::role_of;
use crate::import::words;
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

/// A line that names something and gives it a value, as in `bamboo.nim: 1`.
#[derive(Clone, Copy)]
struct Field<'a> {
    key: &'a str,
    /// Whether the sign between the two is `=`.
    is_equation: bool,
    value: &'a str,
}

/// The state of parsing one file.
struct Parser<'a> {
    matcher: &'a QuestionMatcher<'a>,
    file: AnswerFile,
    /// The questions that some line names by their full id.
    named_in_full: FxHashSet<usize>,
    /// Whether further lines may still be added to the latest answer.
    answer_is_open: bool,
    /// The lines before the first answer that look like answers themselves.
    preamble: Vec<String>,
}

impl AnswerFile {
    /// Parses plain text or HTML. An answer starts at a line that names a question, and may span several lines.
    pub fn parse(text: &str, matcher: &QuestionMatcher) -> Self {
        let text = if html::is_html(text) { html::to_text(text).into() } else { std::borrow::Cow::from(text) };
        let lines = text.split(['\n', '\r', '\x0c']).map(words::trim).filter(|line| !line.is_empty());
        let full_ids = lines.clone().filter_map(split_field).filter(|field| field.key.contains('.'));
        let named_in_full = full_ids.filter_map(|field| question_of_key(matcher, field.key)).collect();
        let mut parser =
            Parser { matcher, file: Self::default(), named_in_full, answer_is_open: false, preamble: Vec::new() };
        lines.for_each(|line| parser.read_line(line));
        parser.finish()
    }
}

impl Parser<'_> {
    fn read_line(&mut self, line: &str) {
        let open_question = self.file.answers.last().filter(|_| self.answer_is_open).map(|&(question, _)| question);
        let in_working = open_question.is_some_and(|question| is_multiline(self.matcher, question));
        let field = split_field(line);
        if let Some((question, answer)) = self.start_of_answer(line, field, in_working) {
            self.file.answers.push((question, answer.to_owned()));
            self.answer_is_open = true;
        } else if line.starts_with('#')
            || line.starts_with("```")
            || is_page_number(line)
            || is_rule(line) && !in_working
        {
            // In a working, a rule may underline the columns of a nim-sum.
        } else if line == "--" {
            // This line begins the signature of an e-mail.
            self.answer_is_open = false;
        } else if let Some(field) = field.filter(|field| role_of(field.key).identifies_student()) {
            if self.file.signature.is_empty() {
                self.file.signature = without_emphasis(field.key, field.value).to_owned();
            }
            self.answer_is_open = false;
        } else if field.is_some_and(|field| looks_like_id(field.key)) {
            self.file.stray_lines.push(line.to_owned());
            self.answer_is_open = false;
        } else if let (Some((question, answer)), true) = (self.file.answers.last_mut(), self.answer_is_open) {
            if in_working || continues_answer(self.matcher, *question, answer, line) {
                answer.extend([if answer.is_empty() { "" } else { "\n" }, without_emphasis("", line)]);
            } else {
                self.file.stray_lines.push(line.to_owned());
            }
        } else if !self.file.answers.is_empty() {
            self.file.stray_lines.push(line.to_owned());
        } else if field.is_some() {
            self.preamble.push(line.to_owned());
        }
    }

    /// If the line names a question, returns the question and what the line says of its answer.
    fn start_of_answer<'l>(
        &self,
        line: &'l str,
        field: Option<Field<'l>>,
        in_working: bool,
    ) -> Option<(usize, &'l str)> {
        if let Some(Field { key, is_equation, value }) = field
            && let Some(question) = question_of_key(self.matcher, key)
        {
            // Inside a working, `tree = g` is a step even if a puzzle is called `tree`. `fork: 1⊕2 = 3` is also a step,
            // if the file answers the puzzle `fork` elsewhere under its full id.
            let is_step = in_working && !key.contains('.') && (is_equation || self.named_in_full.contains(&question));
            return (!is_step).then(|| (question, without_emphasis(key, value)));
        }
        // A full id may also be a heading, or the first cell of a table, with the answer after it.
        let (key, value) = table_row(line).or_else(|| line.split_once('\t')).unwrap_or((line, ""));
        let is_id = key.len() < 200 && looks_like_id(key.trim_matches(|c: char| !c.is_alphanumeric()));
        let question = if is_id { self.matcher.by_name(key) } else { None };
        Some((question?, without_emphasis("", value.trim())))
    }

    fn finish(mut self) -> AnswerFile {
        for (_, answer) in &mut self.file.answers {
            while let Some((rest, _)) = answer.rsplit_once('\n').filter(|(_, last)| is_rule(last)) {
                answer.truncate(rest.len());
            }
        }
        // A title or a date is no reason for a warning, unless it may be the answer that is missing.
        let is_answered = |question: &usize| self.file.answers.iter().any(|(answered, _)| answered == question);
        if !self.matcher.options.questions.iter().all(is_answered) {
            self.file.stray_lines.splice(0..0, self.preamble);
        }
        self.file
    }
}

/// Splits a line such as `key: value` or `key = value`. A row of a Markdown table is not one.
fn split_field(line: &str) -> Option<Field<'_>> {
    let (at, sign) = line.char_indices().take(200).find(|(_, c)| matches!(c, ':' | '=' | '：'))?;
    let (key, value) = (line[..at].trim(), words::trim(&line[at + sign.len_utf8()..]));
    table_row(line).is_none().then_some(Field { key, is_equation: sign == '=', value })
}

/// The index of the question that the key of a line names, if any.
fn question_of_key(matcher: &QuestionMatcher, key: &str) -> Option<usize> {
    // Editors number the lines of a list, so `1. bamboo.nim` is also tried without its number.
    let unnumbered = || {
        key.trim_start_matches(['>', '#', ' '])
            .split_once(' ')
            .filter(|(number, _)| !number.contains(char::is_alphabetic))
    };
    let question =
        matcher.by_map_flag(key).or_else(|| matcher.by_name(key)).or_else(|| matcher.by_name(unnumbered()?.1));
    // One `#` makes the line a comment, and several make it a Markdown heading.
    question.filter(|_| !key.starts_with('#') || key.starts_with("##"))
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
