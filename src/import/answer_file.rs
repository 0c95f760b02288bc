//! One student's text file, with lines such as `bamboo.nim: 1`.

use super::formats::html;
use super::naming::Naming;
use super::tables::Role;
use super::words;
use crate::support::limits;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct AnswerFile {
    /// In the order written. A question may come twice.
    pub answers: Vec<(usize, String)>,
    /// From a line such as `name: Ada`.
    pub signature: String,
    /// Lines that belong to no question.
    pub strays: Vec<String>,
}

/// One file of one student.
pub struct SubmittedFile {
    pub path: String,
    /// Its answers, or what it is instead.
    pub content: Result<AnswerFile, String>,
}

impl AnswerFile {
    pub fn parse(text: &str, naming: &Naming) -> Self {
        let is_html = html::is_html(text);
        let text = if is_html { html::to_text(text).into() } else { std::borrow::Cow::from(text) };
        let mut file = Self::default();
        let mut open = false;
        let lines = text.split(['\n', '\r']).map(words::trim).filter(|line| !line.is_empty());
        let full_ids = lines.clone().filter_map(field).filter(|(key, ..)| key.contains('.'));
        let named_in_full: FxHashSet<usize> = full_ids.filter_map(|(key, ..)| question(naming, key)).collect();
        for line in lines {
            let field = field(line);
            let current = file.answers.last_mut().filter(|_| open);
            let in_working = current.as_ref().is_some_and(|(question, _)| spans_lines(naming, *question));
            // Inside a working, `tree = g` is a step even if a puzzle is called `tree`. So is `fork: 1⊕2 = 3`,
            // if the file answers that puzzle under its full id.
            let is_label = |key: &str| question(naming, key).is_some_and(|question| named_in_full.contains(&question));
            let key = field.filter(|&(key, sign, _)| !in_working || key.contains('.') || sign != '=' && !is_label(key));
            if let Some((question, answer)) = key.and_then(|(key, _, answer)| Some((question(naming, key)?, answer))) {
                file.answers.push((question, answer.to_owned()));
                open = true;
            } else if line.starts_with('#') || line.starts_with("```") {
                continue;
            } else if let Some((_, _, name)) = field.filter(|&(key, ..)| Role::of(key).identifies()) {
                if file.signature.is_empty() {
                    file.signature = name.to_owned();
                }
                open = false;
            } else if field.is_some_and(|(key, ..)| looks_like_id(key)) {
                file.strays.push(line.to_owned());
                open = false;
            } else if let Some((question, answer)) = current {
                if in_working || goes_on(naming, *question, answer, line) {
                    answer.extend([if answer.is_empty() { "" } else { "\n" }, line]);
                } else {
                    file.strays.push(line.to_owned());
                }
            } else if !file.answers.is_empty() {
                file.strays.push(line.to_owned());
            }
        }
        file
    }
}

/// The key, the sign after it, and the rest of the line.
fn field(line: &str) -> Option<(&str, char, &str)> {
    let (at, sign) = line.char_indices().take(200).find(|(_, c)| matches!(c, ':' | '=' | '：'))?;
    Some((line[..at].trim(), sign, words::trim(&line[at + sign.len_utf8()..])))
}

fn question(naming: &Naming, key: &str) -> Option<usize> {
    // Editors number the lines of a list.
    let unnumbered = || key.split_once(' ').filter(|(number, _)| !number.contains(char::is_alphabetic));
    let question = naming.by_flag(key).or_else(|| naming.exactly(key)).or_else(|| naming.exactly(unnumbered()?.1));
    question.filter(|_| !key.starts_with('#'))
}

fn looks_like_id(key: &str) -> bool {
    let in_id = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '_');
    key.chars().all(in_id) && key.split_once('.').is_some_and(|(_, question)| question.starts_with(char::is_alphabetic))
}

fn spans_lines(naming: &Naming, question: usize) -> bool {
    naming.verified.asked()[question].kind.answer.is_open_ended()
}

/// Whether a line is more of a one-line answer, and not a remark below it.
fn goes_on(naming: &Naming, question: usize, answer: &str, line: &str) -> bool {
    const TRIED_BYTES: usize = limits::ANSWER_BYTES / 64;
    answer.is_empty()
        || answer.len() > TRIED_BYTES
        || !naming.verified.reads(question, answer)
        || naming.verified.reads(question, &format!("{answer}\n{line}"))
}
