//! Judges an answer that has an import problem. Where the problem could cost the student points, the verdict is review.

use crate::game::Outcome;
use crate::i18n::{Language, message};
use crate::import::Problem;
use crate::import::words::is_listed;
use crate::puzzle::{AnswerType, Judgement, ScoredQuestion, Suggestion, Verdict};

/// The most lines that a signature or a footer is taken to have.
const MAX_FOOTER_LINES: usize = 8;

/// `judge` marks a text as an answer to `question`, as if it had no problem.
pub fn judge_with_problem(
    problem: Problem,
    answer: &str,
    question: &ScoredQuestion,
    language: Language,
    judge: impl Fn(&str) -> Judgement,
) -> Judgement {
    let review = |reading: Option<(&str, Judgement)>| {
        let suggestion = reading.and_then(|(text, judgement)| match judgement.verdict {
            Verdict::Review => judgement.suggestion,
            Verdict::Blank => None,
            _ => Some(Suggestion { reading: text.to_owned(), points: judgement.points, notation_error: None }.into()),
        });
        Judgement { suggestion, ..Judgement::unmarked(Verdict::Review, explanation(problem, language)) }
    };
    if problem.always_needs_review() {
        // These problems leave the answer itself whole, so the teacher is told what it would earn.
        let is_whole = matches!(problem, Problem::Unfinished | Problem::UncertainStudent | Problem::UncertainAnswer);
        return review(is_whole.then(|| (answer, judge(answer))));
    }
    let as_given = judge(answer);
    if problem == Problem::MayBeMisplaced {
        return if as_given.verdict == Verdict::Correct { as_given } else { review(None) };
    }
    if problem == Problem::MayBeAltered && is_left_side_only(answer, question.kind.answer) {
        return review(None);
    }
    if matches!(as_given.verdict, Verdict::Correct | Verdict::Blank | Verdict::Review) || is_choice(answer, question) {
        return as_given;
    }
    let originals =
        if problem == Problem::MayHaveFooter { without_footers(answer) } else { before_moodle(answer, question) };
    let could_earn_more = |judgement: &Judgement| {
        judgement.points > as_given.points
            || judgement.suggestion.as_ref().is_some_and(|best| best.points > as_given.points)
    };
    let better =
        originals.iter().map(|text| (text.as_str(), judge(text))).filter(|(_, judgement)| could_earn_more(judgement));
    match better.max_by_key(|(_, judgement)| judgement.points) {
        Some(reading) => review(Some(reading)),
        None if problem == Problem::MayBeAltered
            && question.kind.answer == AnswerType::Working
            && ends_in_mid_step(answer) =>
        {
            review(None)
        }
        None => as_given,
    }
}

/// Whether the answer is the whole text of a choice in an exported quiz.
fn is_choice(answer: &str, question: &ScoredQuestion) -> bool {
    let is_comparison = question.kind.answer == AnswerType::Comparison;
    let is_in = |language| Outcome::ALL.iter().any(|outcome| outcome.as_choice(is_comparison, language) == answer);
    (is_comparison || question.kind.answer == AnswerType::Outcome) && Language::all().any(is_in)
}

/// The answer without its last line, without its last two, and so on. A line with `=` is a step, and never a footer.
fn without_footers(answer: &str) -> Vec<String> {
    let shorter =
        |text: &&str| text.rsplit_once('\n').filter(|(_, last)| !last.contains('=')).map(|(rest, _)| rest.len());
    let lengths = std::iter::successors(shorter(&answer), |&length| shorter(&&answer[..length]));
    lengths.take(MAX_FOOTER_LINES).map(|length| answer[..length].to_owned()).collect()
}

/// What the student may have typed, if Moodle's report has cut it at a `<` or flattened the editor's formatting.
fn before_moodle(answer: &str, question: &ScoredQuestion) -> Vec<String> {
    let mut originals = Vec::new();
    if matches!(question.kind.answer, AnswerType::Outcome | AnswerType::Comparison)
        && !answer.ends_with(['=', '>', '|'])
    {
        originals.extend(["<0", "<G", "<H"].map(|rest| format!("{answer}{rest}")));
    }
    // A value such as `^<2>` loses its angle brackets.
    if let Some(start) = question.stated.find('<').filter(|_| question.kind.answer.is_value()) {
        originals.push(format!("{answer}{}", &question.stated[start..]));
    }
    // A raised exponent joins its base, so `1/2²` becomes `1/22`.
    if let Some((numerator, exponent)) =
        answer.rsplit_once("/2").filter(|(_, rest)| rest.starts_with(|c: char| c.is_ascii_digit()))
    {
        originals.push(format!("{numerator}/2^{exponent}"));
    }
    // Each item of a list gets a `*` in front.
    if answer.starts_with("* ") {
        originals
            .push(answer.lines().map(|line| line.trim_start().trim_start_matches("* ")).collect::<Vec<_>>().join("\n"));
    }
    originals
}

/// Whether the answer is all that is left of a comparison such as `G<0` or `<`.
fn is_left_side_only(answer: &str, answer_type: AnswerType) -> bool {
    matches!(answer_type, AnswerType::Outcome | AnswerType::Comparison) && matches!(answer, "" | "G" | "H")
}

/// Whether a working stops on a number that leads to nothing, as `… = {0|1}, and 0<x<1` does once it is cut at the `<`.
fn ends_in_mid_step(working: &str) -> bool {
    let last_clause = working.rsplit([',', ';', ':', '\n']).next().unwrap_or_default();
    let mut words = last_clause.split_whitespace().rev();
    let is_number = words.next().is_some_and(|word| word.chars().all(|c| c.is_ascii_digit() || "-/.".contains(c)));
    let starts_a_reason =
        words.next().is_none_or(|word| is_listed(word, "and as since because with et car comme avec"));
    working.contains('=') && is_number && starts_a_reason
}

/// The feedback for an answer that goes to review because of the problem.
pub fn explanation(problem: Problem, language: Language) -> String {
    match problem {
        Problem::ShiftedCells => message!(language, "grade-shifted-cells"),
        Problem::SwallowedRows => message!(language, "grade-swallowed-rows"),
        Problem::UnreadableFile => message!(language, "grade-unreadable-file"),
        Problem::Unfinished => message!(language, "grade-unfinished"),
        Problem::UncertainStudent => message!(language, "grade-uncertain-student"),
        Problem::Deleted => message!(language, "grade-deleted"),
        Problem::UncertainAnswer | Problem::Unplaced | Problem::MayBeMisplaced => {
            message!(language, "grade-uncertain-answer")
        }
        Problem::Attachment => message!(language, "grade-attachment"),
        Problem::MayBeAltered => message!(language, "grade-altered"),
        Problem::MayHaveFooter => message!(language, "grade-footer"),
    }
}
