//! Judges each distinct answer once.

use super::{Mark, Rules, mangled};
use crate::base::say;
use crate::intake::{Doubt, Submissions, Text};
use crate::puzzle::{Judgement, Paper, Points, Verdict};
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

impl Marking {
    pub fn judge(paper: &Paper, submissions: &Submissions, rules: &Rules) -> Self {
        let graded = &rules.options.questions;
        let mut distinct: Vec<(usize, Text, Option<Doubt>)> = Vec::new();
        let mut known = FxHashMap::default();
        let mut cells = Vec::with_capacity((submissions.attempts.len() + 1) * graded.len());
        for (index, attempt) in submissions.attempts.iter().enumerate() {
            let answers = submissions.answers_of(index);
            for (column, &question) in graded.iter().enumerate() {
                let answer = answers[question];
                cells.push(*known.entry((column as u32, answer, attempt.doubt)).or_insert_with(|| {
                    distinct.push((column, answer, attempt.doubt));
                    distinct.len() as u32 - 1
                }));
            }
        }
        drop(known);

        let allowance = rules.allowance.for_one_answer();
        let mark = |&(column, answer, doubt): &(usize, Text, Option<Doubt>)| {
            let answer = &submissions.answers[answer];
            let judgement = match doubt {
                Some(doubt) => doubted(doubt, paper),
                None => mangled::judge(paper, graded[column], answer, rules.options.dates, &allowance),
            };
            (rules.on_judged)(distinct.len());
            Mark::of(column, answer, judgement, doubt.is_some())
        };
        // Small batches, because one answer may take a thousand times as long as its neighbours.
        let mut marks: Vec<Mark> = distinct.par_iter().with_max_len(16).map(mark).collect();

        for column in 0..graded.len() {
            let feedback = say!(paper.set.language, "Nothing was handed in.", "Rien n'a été rendu.");
            cells.push(marks.len() as u32);
            marks.push(Mark::of(
                column,
                "",
                Judgement { verdict: Verdict::Blank, points: Points::ZERO, feedback },
                true,
            ));
        }
        Self { marks, cells, width: graded.len(), absentees: <_>::default(), absent_row: submissions.attempts.len() }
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
    fn of(question: usize, answer: &str, judgement: Judgement, personal: bool) -> Self {
        let Judgement { verdict, points, feedback } = judgement;
        Self { question, answer: answer.to_owned(), verdict, points, feedback, overridden: false, personal }
    }
}

fn doubted(doubt: Doubt, paper: &Paper) -> Judgement {
    let feedback = match doubt {
        Doubt::ShiftedCells => say!(
            paper.set.language,
            "This row has too many cells, so its answers may be in the wrong columns. A teacher will look at it.",
            "Cette ligne a trop de cellules : ses réponses sont peut-être décalées. Elle sera relue.",
        ),
        Doubt::UnreadableFile => say!(
            paper.set.language,
            "No answers could be read from the file that was handed in. A teacher will look at it.",
            "Aucune réponse n'a pu être lue dans le fichier rendu. Il sera relu.",
        ),
    };
    Judgement { verdict: Verdict::Review, points: Points::ZERO, feedback }
}
