//! Splits one text box that holds the answers to several questions, each on a line that starts with its label.

use crate::import::files::{AnswerFile, CODES_LABEL};
use crate::import::problem::Problem;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::versions::QuestionCode;

/// What a box holds.
pub struct AnswerBox {
    /// The text and the problem of each question that was asked, in the same order.
    pub answers: Vec<(String, Option<Problem>)>,
    /// The codes of the questions, if the text was copied from a hand-in page.
    pub codes: Vec<QuestionCode>,
    /// Whether some line was left out.
    pub has_stray_lines: bool,
}

impl AnswerBox {
    /// `problem` is that of the whole box. A question with no answer is blank only if all the text is accounted for.
    /// Otherwise it gets the whole text, and goes to review.
    pub fn read(text: &str, problem: Option<Problem>, asked: &[usize], matcher: &QuestionMatcher) -> Self {
        let text = text.trim();
        let labelled = with_full_labels(text, asked, matcher);
        let file = AnswerFile::parse_plain(&labelled, matcher);
        let is_label = |line: &str| asked.iter().any(|&question| after_label(line, matcher.id(question)).is_some());
        let starts_well = is_label(&labelled) || !file.codes.is_empty();
        if matches!(text, "" | "-") || asked.len() == 1 && !starts_well {
            return Self {
                answers: vec![(text.into(), problem); asked.len()],
                codes: Vec::new(),
                has_stray_lines: false,
            };
        }
        let is_foreign = |(question, answer): &(usize, String)| !asked.contains(question) && !answer.is_empty();
        let has_stray_lines = !starts_well
            || !file.stray_lines.is_empty()
            || file.codes.is_empty() && file.answers.iter().any(is_foreign);
        let is_short = |question: usize| !matcher.verified.scored_questions()[question].kind.answer.is_open_ended();
        let has_extra_lines =
            file.answers.iter().any(|(question, answer)| is_short(*question) && answer.contains('\n'));
        let answer_to = |&question: &usize| {
            let labels = || file.answers.iter().filter(move |(other, _)| *other == question).map(|(_, text)| text);
            let mut given: Vec<&String> = labels().filter(|answer| !answer.is_empty()).collect();
            given.dedup();
            // A site that cuts a text short also removes the labels after the cut.
            let is_in_doubt = given.is_empty()
                && (has_stray_lines || has_extra_lines || labels().next().is_none() && problem.is_some());
            let is_last = file.answers.last().is_some_and(|(last, _)| *last == question);
            match given[..] {
                _ if is_in_doubt || given.len() > 1 => (text.into(), Some(Problem::UncertainAnswer)),
                _ if file.uncertain.contains(&question) => (text.into(), Some(Problem::UncertainAnswer)),
                [answer] => (answer.clone(), problem.or(answer.contains('\n').then_some(Problem::MayHaveFooter))),
                _ => (String::new(), problem.filter(|problem| is_last || problem.always_needs_review())),
            }
        };
        Self { answers: asked.iter().map(answer_to).collect(), has_stray_lines, codes: file.codes }
    }
}

/// What follows the label and its colon, if the text starts with them.
fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let start = text.get(..label.len()).filter(|start| start.to_lowercase() == label.to_lowercase())?;
    text[start.len()..].trim_start_matches([' ', '\u{a0}', '\u{202f}']).strip_prefix(':')
}

/// Makes each label start a line, as a site may have joined the lines. A short label such as `nim:` is written in full.
/// A label that already starts a line is looked for nowhere else.
fn with_full_labels(text: &str, asked: &[usize], matcher: &QuestionMatcher) -> String {
    let mut lines: Vec<String> = text.lines().map(|line| line.trim().to_owned()).collect();
    for label in asked.iter().map(|&question| matcher.id(question)).chain([CODES_LABEL.trim_end_matches(':')]) {
        if lines.iter().any(|line| after_label(line, label).is_some()) {
            continue;
        }
        let inside = |(index, line): (usize, &String)| {
            let mut starts = line.match_indices([' ', ',', ';']).map(|(at, _)| at + 1);
            Some((index, starts.find(|&at| after_label(&line[at..], label).is_some())?))
        };
        if let Some((index, at)) = lines.iter().enumerate().find_map(inside) {
            let (before, after) = lines[index].split_at(at);
            // What stands before the first label of a line may be its bullet or its number.
            let pieces = [before.trim_end_matches([' ', ',', ';']), after].map(String::from);
            let is_bullet =
                !before.contains(':') && before.len() <= 4 && before.trim_end().ends_with(['-', '*', '.', ')', '•']);
            lines.splice(index..=index, pieces.into_iter().skip(usize::from(is_bullet)));
        } else if let Some((_, short)) = label.split_once('.').filter(|_| asked.len() > 1) {
            for line in &mut lines {
                *line = after_label(line, short).map_or_else(|| line.clone(), |answer| format!("{label}:{answer}"));
            }
        }
    }
    lines.join("\n")
}
