//! Numbered columns may be in another order than the set. This notices when they seem to be.

use super::table::Table;
use crate::import::naming::Naming;
use crate::import::submissions::Submissions;
use crate::puzzle::{AnswerType, Points};
use crate::support::BudgetLimits;
use crate::support::text::quote;

/// Answers of a column that are tried against the other questions.
const SAMPLE: usize = 24;
/// Columns that are looked into. More would only say the same.
const SUSPECTS: usize = 12;
/// Work for one trial: enough for any plain answer.
const TRIAL_WORK: u64 = 20_000;

struct Suspect<'a> {
    question: usize,
    column: usize,
    sample: Vec<&'a str>,
}

impl Suspect<'_> {
    fn share(&self, question: usize, is: &dyn Fn(usize, &str) -> bool) -> f64 {
        self.sample.iter().filter(|text| is(question, text)).count() as f64 / self.sample.len() as f64
    }

    /// The question under which half of the sample more passes the test than under its own.
    fn far_better(
        &self,
        others: impl DoubleEndedIterator<Item = usize>,
        is: &dyn Fn(usize, &str) -> bool,
    ) -> Option<usize> {
        let needed = self.share(self.question, is) + 0.5;
        let shares = others.map(|other| (other, self.share(other, is))).filter(|&(_, share)| share >= needed);
        shares.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(other, _)| other)
    }
}

/// `columns` pairs questions with columns, and this table's attempts begin at `first`.
pub fn warn(table: &Table, naming: &Naming, columns: &[(usize, usize)], into: &mut Submissions, first: usize) {
    let (verified, budget_limits) = (naming.verified, BudgetLimits::of(TRIAL_WORK));
    let reads = |question, text: &str| verified.reads(question, text);
    let is_right = |question, text: &str| verified.judge(question, text, &budget_limits).points > Points::ZERO;
    let is_essay = |question: usize| verified.asked()[question].kind.answer == AnswerType::Essay;
    let sampled = |&(question, column): &(usize, usize)| {
        let answers = (first..into.attempts.len()).map(|attempt| &into.answers[into.answers_of(attempt)[question]]);
        Suspect {
            question,
            column,
            sample: answers.filter(|text| (1..200).contains(&text.len())).take(SAMPLE).collect(),
        }
    };
    let numbered =
        columns.iter().filter(|&&(question, column)| table.header.named[column].is_none() && !is_essay(question));
    let goes_badly = |suspect: &Suspect| suspect.sample.len() > 2 && suspect.share(suspect.question, &is_right) < 0.34;
    let suspects: Vec<Suspect> = numbered.map(sampled).filter(goes_badly).take(SUSPECTS).collect();

    let swap = |suspect: &Suspect| {
        // One hard question alone is no sign of a swap: the question that fits must have gone badly too.
        let fitting = suspect.far_better(suspects.iter().map(|other| other.question), &is_right);
        let all = (0..verified.asked().len()).filter(|&other| !is_essay(other));
        let other = naming.id(fitting.or_else(|| suspect.far_better(all, &reads))?);
        let (title, own) = (quote(&table.header.titles[suspect.column]), naming.id(suspect.question));
        let message = format!("{}: {title} is taken as `{own}`, but reads far better as `{other}`", table.name);
        Some((message, format!("if the questions were asked in another order, say so: `--map \"COLUMN={other}\"`")))
    };
    let swaps: Vec<(String, String)> = suspects.iter().filter_map(swap).collect();
    swaps.into_iter().for_each(|(message, help)| into.warn(message, help));
}
