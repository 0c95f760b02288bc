//! Marks every attempt. Each distinct answer is judged only once, and the answers are judged in parallel.

use super::asked::AskedVariants;
use super::problems::judge_with_problem;
use super::spreadsheet;
use crate::grade::class::Mark;
use crate::grade::options::GradeOptions;
use crate::grade::people::Person;
use crate::grade::variants::{SetVariants, VariantId};
use crate::i18n::{Language, message};
use crate::import::{DateOrder, Interned, Problem, Submissions, Timestamp};
use crate::puzzle::{Judgement, Verdict};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// The mark of every attempt for every graded question.
///
/// Row `n` belongs to attempt `n`, and the rows for absent students come after those. Each column is a graded question.
pub struct MarkTable {
    /// The distinct marks, which the cells share.
    pub marks: Vec<Mark>,
    /// The table in row-major order. Each cell is an index into `marks`.
    cells: Vec<u32>,
    /// The number of graded questions.
    width: usize,
    /// The row of each absent student who has a separate row, keyed by the student's index.
    absentee_rows: FxHashMap<usize, usize>,
    /// The row that all other absent students share.
    shared_absentee_row: usize,
}

/// Everything that a mark depends on. Answers with equal keys share one mark.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct MarkKey {
    column: u32,
    answer: Interned,
    problem: Option<Problem>,
    variant_id: VariantId,
}

impl MarkTable {
    /// Judges the answers of every attempt, and adds blank marks for the absent students.
    pub fn judge(
        sets: &SetVariants,
        people: &[Person],
        asked: &AskedVariants,
        submissions: &Submissions,
        grade_options: &GradeOptions,
    ) -> Self {
        let graded = &grade_options.options.questions;
        let mut distinct: Vec<MarkKey> = Vec::new();
        let mut mark_indices = FxHashMap::default();
        let mut cells = Vec::with_capacity((submissions.attempts.len() + 1) * graded.len());
        for (index, attempt) in submissions.attempts.iter().enumerate() {
            let answers = submissions.answers_of(index);
            for (column, &question) in (0..).zip(graded) {
                let (answer, problem) = (answers[question].text, attempt.problem.or(answers[question].problem));
                let key = MarkKey { column, answer, problem, variant_id: asked.get(index, question) };
                cells.push(*mark_indices.entry(key).or_insert_with(|| {
                    distinct.push(key);
                    distinct.len() as u32 - 1
                }));
            }
        }
        drop(mark_indices);

        let (budget_limits, language) = (grade_options.budget_limits.for_one_answer(), sets.original.set.language);
        let mark = |key: &MarkKey| {
            let (answer, question) = (&submissions.answers[key.answer], graded[key.column as usize]);
            let verified = sets.get(key.variant_id);
            let mut judgement = match verified {
                None if key.variant_id == VariantId::Other => {
                    Judgement::unmarked(Verdict::Review, message!(language, "grade-other-version"))
                }
                None => Judgement::unmarked(Verdict::Review, message!(language, "grade-no-variant")),
                Some(verified) => {
                    let judge = |text: &str| {
                        spreadsheet::judge(verified, question, text, grade_options.options.dates, &budget_limits)
                    };
                    match key.problem {
                        Some(problem) => {
                            judge_with_problem(problem, answer, &verified.scored_questions()[question], language, judge)
                        }
                        None => judge(answer),
                    }
                }
            };
            // A date with a time can be read as arithmetic, but it is no answer to any question.
            if answer.contains(':')
                && judgement.is_of_kind.is_some()
                && Timestamp::parse(answer, DateOrder::DayFirst)
                    .or(Timestamp::parse(answer, DateOrder::MonthFirst))
                    .is_some()
            {
                judgement.is_of_kind = Some(false);
            }
            (grade_options.on_judged)(distinct.len());
            let is_personal = verified.is_none() || key.problem.is_some_and(Problem::always_needs_review);
            Mark::of(key.column as usize, answer, judgement, key.variant_id, is_personal)
        };
        // The batches are small, because one answer may take a thousand times as long as its neighbours.
        let marks: Vec<Mark> = distinct.par_iter().with_max_len(16).map(mark).collect();

        let shared_absentee_row = submissions.attempts.len();
        let mut mark_table =
            Self { marks, cells, width: graded.len(), absentee_rows: <_>::default(), shared_absentee_row };
        mark_table.add_absentee_row(VariantId::Original, language);
        for (index, person) in people.iter().enumerate() {
            if person.attempts.is_empty() && person.variant_id != VariantId::Original {
                let row = mark_table.add_absentee_row(person.variant_id, language);
                mark_table.absentee_rows.insert(index, row);
            }
        }
        mark_table
    }

    /// Adds a row of blank marks for an absent student, and returns the row's index.
    fn add_absentee_row(&mut self, variant_id: VariantId, language: Language) -> usize {
        for column in 0..self.width {
            let feedback = message!(language, "grade-absent");
            let judgement = Judgement::unmarked(Verdict::Blank, feedback);
            self.cells.push(self.marks.len() as u32);
            self.marks.push(Mark::of(column, "", judgement, variant_id, true));
        }
        self.cells.len() / self.width - 1
    }

    /// The indices into `marks` for one row.
    pub fn row(&self, row: usize) -> &[u32] {
        &self.cells[row * self.width..][..self.width]
    }

    /// The indices into `marks` for the absent student with this index.
    pub fn row_of_absentee(&self, person: usize) -> &[u32] {
        self.row(self.absentee_rows.get(&person).copied().unwrap_or(self.shared_absentee_row))
    }

    /// Returns the index of a row that only this absent student uses, copying the shared row if needed.
    pub fn unshare_absentee_row(&mut self, person: usize) -> usize {
        *self.absentee_rows.entry(person).or_insert_with(|| {
            self.cells
                .extend_from_within(self.shared_absentee_row * self.width..(self.shared_absentee_row + 1) * self.width);
            self.cells.len() / self.width - 1
        })
    }

    /// The marks of the submitted answers, without the marks of absent students.
    pub fn submitted_marks(&mut self) -> &mut [Mark] {
        let end = self.cells[self.shared_absentee_row * self.width] as usize;
        &mut self.marks[..end]
    }

    /// Gives one cell a new mark, without affecting the cells that shared its old mark.
    pub fn replace(&mut self, row: usize, column: usize, mark: Mark) {
        self.cells[row * self.width + column] = self.marks.len() as u32;
        self.marks.push(mark);
    }
}

impl Mark {
    fn of(question: usize, answer: &str, judgement: Judgement, variant_id: VariantId, personal: bool) -> Self {
        let Judgement { verdict, points, feedback, suggestion, is_of_kind } = judgement;
        Self {
            question,
            answer: answer.to_owned(),
            verdict,
            points,
            feedback,
            suggestion,
            is_of_kind,
            overridden: false,
            variant_id,
            personal,
        }
    }
}
