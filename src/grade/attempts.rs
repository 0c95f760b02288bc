//! Which of a student's attempts counts.

use super::marking::Marking;
use super::options::{AttemptPolicy, GradeOptions};
use super::people::Person;
use crate::import::Submissions;
use crate::puzzle::{Points, Verdict, VerifiedSet};
use std::ops::Range;

pub struct Choice {
    pub attempts: usize,
    pub late: bool,
}

pub struct Chooser<'a> {
    submissions: &'a Submissions,
    marking: &'a Marking,
    policy: AttemptPolicy,
    worth: Vec<Points>,
    /// One student's attempts, oldest first.
    ordered: Vec<usize>,
}

impl<'a> Chooser<'a> {
    pub fn new(
        submissions: &'a Submissions,
        marking: &'a Marking,
        verified: &VerifiedSet,
        rules: &GradeOptions,
    ) -> Self {
        let worth = rules.options.questions.iter().map(|&question| verified.asked()[question].points).collect();
        Self { submissions, marking, policy: rules.policy, worth, ordered: Vec::new() }
    }

    /// Adds the marks that count for this person to `sheet`.
    pub fn choose(&mut self, index: usize, person: &Person, sheet: &mut Vec<u32>) -> Choice {
        let attempts = &self.submissions.attempts;
        if person.attempts.is_empty() {
            sheet.extend(self.marking.row_of_absentee(index));
            return Choice { attempts: 0, late: false };
        }
        self.order(person);
        let mut late = false;
        let mut take = |columns: Range<usize>| {
            let attempt = self.pick(columns.clone());
            late |=
                attempts[attempt].late && (columns.len() == self.worth.len() || self.answers(attempt, columns.clone()));
            sheet.extend(&self.marking.row(attempt)[columns]);
        };
        let all = 0..self.worth.len();
        if self.ordered.len() > 1 && self.ordered.iter().any(|&attempt| attempts[attempt].piecemeal) {
            all.clone().for_each(|column| take(column..column + 1));
            let tries = |at| self.ordered.iter().filter(|&&attempt| self.answers(attempt, at..at + 1)).count();
            Choice { attempts: all.map(tries).max().unwrap_or_default().max(1), late }
        } else {
            take(all);
            Choice { attempts: self.ordered.len(), late }
        }
    }

    fn order(&mut self, person: &Person) {
        let attempts = &self.submissions.attempts;
        self.ordered.clear();
        self.ordered.extend(person.attempts.iter().map(|&attempt| attempt as usize));
        let numbered = self.ordered.iter().all(|&attempt| attempts[attempt].number.is_some());
        let timed =
            self.ordered.iter().all(|&attempt| attempts[attempt].time.is_some() || attempts[attempt].unfinished);
        self.ordered.sort_unstable_by_key(|&index| {
            let attempt = &attempts[index];
            (attempt.number.filter(|_| numbered), attempt.time.filter(|_| timed).map(|time| time.instant()), index)
        });
    }

    fn pick(&self, columns: Range<usize>) -> usize {
        if let [only] = self.ordered[..] {
            return only;
        }
        let merit = |&(position, &index): &(usize, &usize)| {
            let attempt = &self.submissions.attempts[index];
            let attendance = (!attempt.unfinished, self.answers(index, columns.clone()), !attempt.late);
            let score = (self.policy == AttemptPolicy::Best).then(|| self.score(index, columns.clone()));
            (attendance, score, if self.policy == AttemptPolicy::First { usize::MAX - position } else { position })
        };
        self.ordered.iter().enumerate().max_by_key(merit).map_or(0, |(_, &index)| index)
    }

    fn answers(&self, attempt: usize, columns: Range<usize>) -> bool {
        let mut marks = self.marking.row(attempt)[columns].iter();
        self.submissions.attempts[attempt].doubt.is_some()
            || marks.any(|&mark| !self.marking.marks[mark as usize].answer.is_empty())
    }

    /// What it could come to, then what it has. An attempt that might be the best must be reviewed before it loses.
    fn score(&self, attempt: usize, columns: Range<usize>) -> (Points, Points) {
        let marks =
            || self.marking.row(attempt)[columns.clone()].iter().map(|&mark| &self.marking.marks[mark as usize]);
        let hoped =
            marks().map(|mark| if mark.verdict == Verdict::Review { self.worth[mark.question] } else { mark.points });
        (hoped.sum(), marks().map(|mark| mark.points).sum())
    }
}
