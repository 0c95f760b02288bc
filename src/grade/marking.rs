//! Judges each distinct answer once.

use super::class::Mark;
use super::options::GradeOptions;
use super::people::Person;
use super::spreadsheet;
use super::variants::{SetVariants, VariantId};
use crate::i18n::{Language, message};
use crate::import::{AttemptProblem, Interned, Submissions};
use crate::puzzle::{Judgement, Verdict};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub struct Marking {
    pub marks: Vec<Mark>,
    /// For each attempt in turn, the mark for each graded question.
    cells: Vec<u32>,
    width: usize,
    /// The row of marks of each absentee who has one of their own.
    absentees: FxHashMap<usize, usize>,
    /// The row of marks that the other absentees share.
    absent_row: usize,
}

/// All that a mark depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Case {
    column: u32,
    answer: Interned,
    doubt: Option<AttemptProblem>,
    variant_id: VariantId,
}

impl Marking {
    pub fn judge(sets: &SetVariants, people: &[Person], submissions: &Submissions, rules: &GradeOptions) -> Self {
        let graded = &rules.options.questions;
        let mut variant_ids = vec![VariantId::Original; submissions.attempts.len()];
        for person in people {
            person.attempts.iter().for_each(|&attempt| variant_ids[attempt as usize] = person.variant_id);
        }
        let mut distinct: Vec<Case> = Vec::new();
        let mut known = FxHashMap::default();
        let mut cells = Vec::with_capacity((submissions.attempts.len() + 1) * graded.len());
        for (index, (attempt, variant_id)) in submissions.attempts.iter().zip(variant_ids).enumerate() {
            let answers = submissions.answers_of(index);
            for (column, &question) in (0..).zip(graded) {
                let case = Case { column, answer: answers[question], doubt: attempt.doubt, variant_id };
                cells.push(*known.entry(case).or_insert_with(|| {
                    distinct.push(case);
                    distinct.len() as u32 - 1
                }));
            }
        }
        drop(known);

        let (budget_limits, language) = (rules.budget_limits.for_one_answer(), sets.original.set.language);
        let mark = |case: &Case| {
            let (answer, question) = (&submissions.answers[case.answer], graded[case.column as usize]);
            let verified = sets.get(case.variant_id).filter(|_| case.doubt.is_none());
            let judgement = match verified {
                Some(verified) => spreadsheet::judge(verified, question, answer, rules.options.dates, &budget_limits),
                None => doubted(case.doubt, language),
            };
            (rules.on_judged)(distinct.len());
            Mark::of(case.column as usize, answer, judgement, case.variant_id, verified.is_none())
        };
        // Small batches, because one answer may take a thousand times as long as its neighbours.
        let marks: Vec<Mark> = distinct.par_iter().with_max_len(16).map(mark).collect();

        let absent_row = submissions.attempts.len();
        let mut marking = Self { marks, cells, width: graded.len(), absentees: <_>::default(), absent_row };
        marking.add_absence(VariantId::Original, language);
        for (index, person) in people.iter().enumerate() {
            if person.attempts.is_empty() && person.variant_id != VariantId::Original {
                let row = marking.add_absence(person.variant_id, language);
                marking.absentees.insert(index, row);
            }
        }
        marking
    }

    /// A new row of blank marks.
    fn add_absence(&mut self, variant_id: VariantId, language: Language) -> usize {
        for column in 0..self.width {
            let feedback = message!(language, "grade-absent");
            let judgement = Judgement::unmarked(Verdict::Blank, feedback);
            self.cells.push(self.marks.len() as u32);
            self.marks.push(Mark::of(column, "", judgement, variant_id, true));
        }
        self.cells.len() / self.width - 1
    }

    /// The marks of an attempt.
    pub fn row(&self, row: usize) -> &[u32] {
        &self.cells[row * self.width..][..self.width]
    }

    pub fn row_of_absentee(&self, person: usize) -> &[u32] {
        self.row(self.absentees.get(&person).copied().unwrap_or(self.absent_row))
    }

    /// A row that can be changed for this absentee alone.
    pub fn own_row(&mut self, person: usize) -> usize {
        *self.absentees.entry(person).or_insert_with(|| {
            self.cells.extend_from_within(self.absent_row * self.width..(self.absent_row + 1) * self.width);
            self.cells.len() / self.width - 1
        })
    }

    /// The marks of all that was handed in, without the absentees' that follow them.
    pub fn handed_in(&mut self) -> &mut [Mark] {
        let end = self.cells[self.absent_row * self.width] as usize;
        &mut self.marks[..end]
    }

    /// Gives one cell a mark of its own.
    pub fn replace(&mut self, row: usize, column: usize, mark: Mark) {
        self.cells[row * self.width + column] = self.marks.len() as u32;
        self.marks.push(mark);
    }
}

impl Mark {
    fn of(question: usize, answer: &str, judgement: Judgement, variant_id: VariantId, personal: bool) -> Self {
        let Judgement { verdict, points, feedback, suggestion } = judgement;
        Self {
            question,
            answer: answer.to_owned(),
            verdict,
            points,
            feedback,
            suggestion,
            overridden: false,
            variant_id,
            personal,
        }
    }
}

/// For an attempt that is in doubt, or else for a student with no variant.
fn doubted(doubt: Option<AttemptProblem>, language: Language) -> Judgement {
    let feedback = match doubt {
        None => message!(language, "grade-no-variant"),
        Some(AttemptProblem::ShiftedCells) => message!(language, "grade-shifted-cells"),
        Some(AttemptProblem::UnreadableFile) => message!(language, "grade-unreadable-file"),
    };
    Judgement::unmarked(Verdict::Review, feedback)
}
