//! Chooses which of a student's attempts counts.

use super::marks::MarkTable;
use super::options::{AttemptPolicy, GradeOptions};
use super::people::Person;
use crate::import::{Problem, Progress, Submissions};
use crate::puzzle::{Points, Verdict, VerifiedSet};
use std::ops::Range;

/// A summary of the choice that was made for one student.
pub struct AttemptChoice {
    /// How many attempts the student made. For answers submitted one by one, the most at any one question.
    pub attempts: usize,
    /// Whether any of the work that counts was late.
    pub late: bool,
}

/// Applies the [`AttemptPolicy`] to one student after another. A "column" here is an index into the graded questions.
pub struct AttemptChooser<'a> {
    submissions: &'a Submissions,
    mark_table: &'a MarkTable,
    policy: AttemptPolicy,
    /// The maximum points for each graded question.
    max_points: Vec<Points>,
    /// The indices of the current student's attempts, oldest first.
    ordered: Vec<usize>,
    /// For each attempt and then each graded question, whether that answer has been chosen to count.
    pub counts: Vec<bool>,
}

impl<'a> AttemptChooser<'a> {
    pub fn new(
        submissions: &'a Submissions,
        mark_table: &'a MarkTable,
        verified: &VerifiedSet,
        grade_options: &GradeOptions,
    ) -> Self {
        let max_points = grade_options
            .options
            .questions
            .iter()
            .map(|&question| verified.scored_questions()[question].points)
            .collect();
        let counts = vec![false; submissions.attempts.len() * grade_options.options.questions.len()];
        Self { submissions, mark_table, policy: grade_options.policy, max_points, ordered: Vec::new(), counts }
    }

    /// Appends to `mark_indices` the mark that counts for each question. `index` is the person's position in the class.
    pub fn choose(&mut self, index: usize, person: &Person, mark_indices: &mut Vec<u32>) -> AttemptChoice {
        let attempts = &self.submissions.attempts;
        if person.attempts.is_empty() {
            mark_indices.extend(self.mark_table.row_of_absentee(index));
            return AttemptChoice { attempts: 0, late: false };
        }
        self.sort_attempts(person);
        let (mut late, mut counts, width) = (false, std::mem::take(&mut self.counts), self.max_points.len());
        let mut take = |columns: Range<usize>| {
            let attempt = self.pick(columns.clone());
            late |= attempts[attempt].late
                && (columns.len() == self.max_points.len() || self.has_answer(attempt, columns.clone()));
            counts[attempt * width..][columns.clone()].fill(true);
            mark_indices.extend(&self.mark_table.row(attempt)[columns]);
        };
        let all = 0..self.max_points.len();
        let choice = if self.ordered.len() > 1 && self.ordered.iter().any(|&attempt| attempts[attempt].per_question) {
            all.clone().for_each(|column| take(column..column + 1));
            let tries = |at| self.ordered.iter().filter(|&&attempt| self.has_answer(attempt, at..at + 1)).count();
            AttemptChoice { attempts: all.map(tries).max().unwrap_or_default().max(1), late }
        } else {
            take(all);
            AttemptChoice { attempts: self.ordered.len(), late }
        };
        self.counts = counts;
        choice
    }

    /// Fills `self.ordered`, sorting by attempt number, then time, then input order.
    ///
    /// Numbers are used only if every attempt has one, and times only if every finished attempt has one.
    fn sort_attempts(&mut self, person: &Person) {
        let attempts = &self.submissions.attempts;
        self.ordered.clear();
        self.ordered.extend(person.attempts.iter().map(|&attempt| attempt as usize));
        let numbered = self.ordered.iter().all(|&attempt| attempts[attempt].number.is_some());
        let timed = self
            .ordered
            .iter()
            .all(|&attempt| attempts[attempt].time.is_some() || attempts[attempt].progress != Progress::Finished);
        self.ordered.sort_unstable_by_key(|&index| {
            let attempt = &attempts[index];
            (attempt.number.filter(|_| numbered), attempt.time.filter(|_| timed).map(|time| time.instant()), index)
        });
    }

    /// The attempt that counts for these columns.
    ///
    /// Finished attempts are preferred, then non-blank attempts, then those on time. The policy decides among the rest.
    fn pick(&self, columns: Range<usize>) -> usize {
        if let [only] = self.ordered[..] {
            return only;
        }
        let rank = |&(position, &index): &(usize, &usize)| {
            let attempt = &self.submissions.attempts[index];
            let completeness =
                (attempt.progress == Progress::Finished, self.has_answer(index, columns.clone()), !attempt.late);
            let score = (self.policy == AttemptPolicy::Best).then(|| self.score(index, columns.clone()));
            (completeness, score, if self.policy == AttemptPolicy::First { usize::MAX - position } else { position })
        };
        self.ordered.iter().enumerate().max_by_key(rank).map_or(0, |(_, &index)| index)
    }

    /// Whether an attempt answers any of these columns. An answer that could not be read is assumed to be there.
    fn has_answer(&self, attempt: usize, columns: Range<usize>) -> bool {
        let is_unread = matches!(
            self.submissions.attempts[attempt].problem,
            Some(Problem::ShiftedCells | Problem::SwallowedRows | Problem::UnreadableFile)
        );
        let mut marks = self.mark_table.row(attempt)[columns].iter();
        is_unread || marks.any(|&mark| !self.mark_table.marks[mark as usize].answer.is_empty())
    }

    /// The points for these columns, as (the most possible after review, the points so far).
    ///
    /// Ranking by the first number means that an attempt that might be the best is reviewed before it can lose.
    fn score(&self, attempt: usize, columns: Range<usize>) -> (Points, Points) {
        let marks =
            || self.mark_table.row(attempt)[columns.clone()].iter().map(|&mark| &self.mark_table.marks[mark as usize]);
        let possible = marks()
            .map(|mark| if mark.verdict == Verdict::Review { self.max_points[mark.question] } else { mark.points });
        (possible.sum(), marks().map(|mark| mark.points).sum())
    }
}
