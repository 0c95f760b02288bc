//! Splits one text box that holds the answers to several questions, each after its label.
//!
//! An answer is all the text from its label to the next one, so no line is ever dropped. Where text may stand under the
//! wrong label or under none, only a right answer is marked, and the others go to review.

use crate::import::files::{AnswerFile, CODES_LABEL, codes_on, is_multiline, without_emphasis};
use crate::import::problem::Problem;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::versions::QuestionCode;
use std::ops::Range;

/// What a box holds.
pub struct AnswerBox {
    /// The text and the problem of each question that was asked, in the same order.
    pub answers: Vec<(String, Option<Problem>)>,
    /// The codes of the questions, if the text was copied from a hand-in page.
    pub codes: Vec<QuestionCode>,
}

/// A label in the text, with its colon and any bullet.
struct Label {
    question: usize,
    range: Range<usize>,
}

impl AnswerBox {
    /// `problem` is that of the whole box.
    pub fn read(text: &str, problem: Option<Problem>, asked: &[usize], matcher: &QuestionMatcher) -> Self {
        let text = text.trim();
        let full_labels = asked.iter().flat_map(|&question| labels_in(text, matcher.id(question), question));
        let mut labels: Vec<Label> = full_labels.collect();
        let has_full_labels = !labels.is_empty();
        if matches!(text, "" | "-") || asked.len() == 1 && !has_full_labels {
            return Self { answers: vec![(text.into(), problem); asked.len()], codes: Vec::new() };
        }
        if let Some(copied) = Self::copied(text, problem, asked, matcher) {
            return copied;
        }
        // A short label such as `nim:` may be part of a working, so it counts only for a question that has no answer yet.
        let (answered, full_count) = (answers_after(text, &mut labels), labels.len());
        for &question in asked.iter().filter(|&&question| answered.iter().all(|it| it.0 != question)) {
            labels.extend(labels_in(text, matcher.id(question).rsplit('.').next().unwrap_or_default(), question));
        }
        let given = answers_after(text, &mut labels);
        let answers_to = |question: usize| {
            let mut answers: Vec<&str> = given.iter().filter(|it| it.0 == question).map(|it| it.1).collect();
            answers.dedup();
            answers
        };
        let is_long = |question: usize| is_multiline(matcher, question);
        let is_plain = |&(question, answer): &(usize, &str)| {
            !answer.contains('\n') && !is_long(question) && matcher.verified.parses_as_answer(question, answer)
        };
        let counts = || asked.iter().map(|&question| answers_to(question).len());
        let is_in_doubt = labels.first().is_none_or(|first| first.range.start > 0)
            || has_full_labels && labels.len() > full_count
            || counts().any(|count| count > 1)
            || counts().any(|count| count == 0) && !given.iter().all(is_plain);
        let may_hold_working = given.iter().any(|&(question, answer)| !is_long(question) && answer.contains('\n'));
        let answer_to = |&question: &usize| {
            let place = labels.iter().rposition(|label| label.question == question);
            match answers_to(question)[..] {
                [answer] if problem.is_some_and(Problem::always_needs_review) => (answer.into(), problem),
                [answer] if is_in_doubt || may_hold_working && is_long(question) => {
                    (answer.into(), Some(Problem::MayBeMisplaced))
                }
                [answer] => (answer.into(), problem.or(answer.contains('\n').then_some(Problem::MayHaveFooter))),
                // A site that cuts a text short removes the labels after the cut, and may leave only labels.
                [] if !is_in_doubt && (problem.is_none() || place.is_some() && !given.is_empty()) => {
                    let is_last = place == Some(labels.len() - 1);
                    (String::new(), problem.filter(|problem| is_last || problem.always_needs_review()))
                }
                _ => (text.into(), Some(Problem::Unplaced)),
            }
        };
        Self { answers: asked.iter().map(answer_to).collect(), codes: Vec::new() }
    }

    /// Reads a text that was copied from a hand-in page. `None` for any other text.
    fn copied(text: &str, problem: Option<Problem>, asked: &[usize], matcher: &QuestionMatcher) -> Option<Self> {
        let from_codes = &text[text.find(CODES_LABEL)?..];
        let codes = Some(codes_on(from_codes)).filter(|codes| !codes.is_empty())?;
        // A site may have joined the lines.
        let with_break = |text: String, &question: &usize| {
            let label = format!("{}:", matcher.id(question));
            text.replacen(&format!(" {label}"), &format!("\n{label}"), usize::from(!from_codes.contains('\n')))
        };
        let file = AnswerFile::parse_plain(&asked.iter().fold(from_codes.into(), with_break), matcher);
        let answer_to = |question: &usize| match file.answers.iter().rfind(|(other, _)| other == question) {
            Some((_, answer)) if !file.uncertain.contains(question) && file.stray_lines.is_empty() => {
                (answer.clone(), problem)
            }
            Some((_, answer)) => (answer.clone(), Some(Problem::MayBeMisplaced)),
            None => (text.into(), Some(Problem::Unplaced)),
        };
        Some(Self { answers: asked.iter().map(answer_to).collect(), codes })
    }
}

/// Each place where `name` stands as a word with a colon after it, or in a tag that was copied from the question.
fn labels_in(text: &str, name: &str, question: usize) -> Vec<Label> {
    let lower_name = name.to_lowercase();
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '_');
    let label_at = |(at, _): (usize, char)| {
        let (before, (word, after)) = (&text[..at], text[at..].split_at_checked(name.len())?);
        if before.ends_with(in_word) || word.to_lowercase() != lower_name {
            return None;
        }
        let rest = match before.ends_with('[') {
            true => after.split_once(']').filter(|(inside, _)| inside.len() <= 7)?.1.trim_start_matches(':'),
            false => after.trim_start_matches([' ', '\u{a0}', '\u{202f}', '*']).strip_prefix(':')?,
        };
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let start = if is_bullet(&before[line_start..]) { line_start } else { before.trim_end_matches('[').len() };
        Some(Label { question, range: start..text.len() - rest.len() })
    };
    text.char_indices().filter_map(label_at).collect()
}

/// Whether the text could start an item of a list, as `- `, `2. ` and `b) ` do.
fn is_bullet(text: &str) -> bool {
    match text.trim_matches([' ', '\t', '-', '*', '•', '#', '>', '[']).as_bytes() {
        [] => true,
        [first, b'.' | b')'] => first.is_ascii_alphanumeric(),
        _ => false,
    }
}

/// Each answer that is not empty, with its question, in order. This sorts the labels.
fn answers_after<'a>(text: &'a str, labels: &mut [Label]) -> Vec<(usize, &'a str)> {
    labels.sort_by_key(|label| label.range.start);
    let ends = labels.iter().skip(1).map(|next| next.range.start).chain([text.len()]);
    let piece = |(label, end): (&Label, usize)| {
        let answer = text.get(label.range.end..end).unwrap_or_default().trim().trim_end_matches([',', ';']);
        // A student may copy the whole question with its label, and that ends with its points.
        let answer = [" point)", " points)"].iter().find_map(|end| answer.split_once(end)).map_or(answer, |it| it.1);
        let key = text[label.range.clone()].trim_end_matches(':');
        (label.question, without_emphasis(key, answer.trim()))
    };
    labels.iter().zip(ends).map(piece).filter(|(_, answer)| !answer.is_empty()).collect()
}
