//! Warns when numbered columns, such as `Response 3`, seem to be in a different order from the questions of the set.

use crate::import::question_matcher::QuestionMatcher;
use crate::import::submissions::Submissions;
use crate::import::tables::table::InputTable;
use crate::puzzle::{AnswerType, Points};
use crate::support::BudgetLimits;
use crate::support::text::quote;

/// How many answers from each column are tried against other questions.
const SAMPLE_SIZE: usize = 24;
/// The most columns that are investigated. Further warnings would tell the teacher nothing new.
const MAX_SUSPECTS: usize = 12;
/// The work budget for judging one sampled answer, which is enough for any simple answer.
const TRIAL_WORK: u64 = 20_000;

/// A numbered column that may have been matched to the wrong question.
struct SuspectColumn<'a> {
    /// The question that the column was matched to.
    question: usize,
    column: usize,
    /// The first few short, non-blank answers in the column.
    sample: Vec<&'a str>,
}

impl SuspectColumn<'_> {
    /// The fraction of the sample that `passes` accepts as answers to `question`.
    fn pass_rate(&self, question: usize, passes: &dyn Fn(usize, &str) -> bool) -> f64 {
        self.sample.iter().filter(|text| passes(question, text)).count() as f64 / self.sample.len() as f64
    }

    /// The question in `others` with the best pass rate, if that rate is at least 0.5 above the matched question's.
    fn much_better_question(
        &self,
        others: impl DoubleEndedIterator<Item = usize>,
        passes: &dyn Fn(usize, &str) -> bool,
    ) -> Option<usize> {
        let needed = self.pass_rate(self.question, passes) + 0.5;
        let rates = others.map(|other| (other, self.pass_rate(other, passes))).filter(|&(_, rate)| rate >= needed);
        rates.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(other, _)| other)
    }
}

/// Warns about each numbered column whose answers are mostly wrong but fit another question much better.
///
/// `columns` holds (question index, column index) pairs. This table's attempts begin at index `first_attempt`.
pub fn warn_of_swapped_columns(
    table: &InputTable,
    matcher: &QuestionMatcher,
    columns: &[(usize, usize)],
    submissions: &mut Submissions,
    first_attempt: usize,
) {
    let (verified, budget_limits) = (matcher.verified, BudgetLimits::of(TRIAL_WORK));
    let reads = |question, text: &str| verified.parses_as_answer(question, text);
    let is_right = |question, text: &str| verified.judge(question, text, &budget_limits).points > Points::ZERO;
    let is_essay = |question: usize| verified.scored_questions()[question].kind.answer == AnswerType::Essay;
    let sampled = |&(question, column): &(usize, usize)| {
        let answers = (first_attempt..submissions.attempts.len())
            .map(|attempt| &submissions.answers[submissions.answers_of(attempt)[question].text]);
        SuspectColumn {
            question,
            column,
            sample: answers.filter(|text| (1..200).contains(&text.len())).take(SAMPLE_SIZE).collect(),
        }
    };
    let numbered = columns
        .iter()
        .filter(|&&(question, column)| table.head.header.named_questions[column].is_none() && !is_essay(question));
    let is_mostly_wrong =
        |suspect: &SuspectColumn| suspect.sample.len() > 2 && suspect.pass_rate(suspect.question, &is_right) < 0.34;
    let suspects: Vec<SuspectColumn> = numbered.map(sampled).filter(is_mostly_wrong).take(MAX_SUSPECTS).collect();

    let swap = |suspect: &SuspectColumn| {
        // Low marks alone may just mean a hard question, so the better question's own column must have low marks too.
        let fitting = suspect.much_better_question(suspects.iter().map(|other| other.question), &is_right);
        let all = (0..verified.scored_questions().len()).filter(|&other| !is_essay(other));
        let other = matcher.id(fitting.or_else(|| suspect.much_better_question(all, &reads))?);
        let (title, own) = (quote(&table.head.header.titles[suspect.column]), matcher.id(suspect.question));
        let message = format!("{}: {title} is taken as `{own}`, but reads far better as `{other}`", table.name);
        Some((message, format!("if the questions were asked in another order, say so: `--map \"COLUMN={other}\"`")))
    };
    let swaps: Vec<(String, String)> = suspects.iter().filter_map(swap).collect();
    swaps.into_iter().for_each(|(message, help)| submissions.log.warn(message, help));
}
