//! Tables with a row for each attempt.

use super::clock::Clock;
use super::columns::{ANSWERS_NEEDED, match_columns};
use super::header::Role;
use super::naming::Naming;
use super::scan::Scan;
use super::sniff::wrong_file;
use super::table::{Row, Table};
use super::{Submissions, Text};
use crate::base::Diagnostic;
use crate::base::text::quote;
use crate::puzzle::{Kind, Points};

/// Answers of a column that are tried against the other questions.
const SAMPLE: usize = 24;

pub fn read(table: &Table, naming: &Naming, into: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.header;
    if header.has(Role::Points) && header.has(Role::Maximum) {
        return Err(wrong_file(&table.name, "a gradebook, which holds marks and no answers", ANSWERS_NEEDED));
    }
    let columns = match_columns(table, naming)?;
    let last_column = columns.iter().map(|&(_, column)| column).max().unwrap_or_default();
    let answer_columns: Vec<usize> = columns.iter().map(|&(_, column)| column).collect();
    let mut scan = Scan::new(table, &answer_columns, last_column, into)?;
    let first = into.attempts.len();
    let (mut row, mut clock, mut times) = (Row::default(), Clock::new(header), Vec::new());
    while let Some(attempt) = scan.next(&mut row, &mut into.names) {
        times.push((attempt.who.label(), clock.note(&row)));
        into.begin(attempt);
        for &(question, column) in &columns {
            let answer = into.intern_answer(row.cell(column));
            into.answer(question, answer);
        }
    }
    if holds_marks(naming, into, first) {
        return Err(wrong_file(&table.name, "a gradebook: its cells are marks, not answers", ANSWERS_NEEDED));
    }
    let clock = clock.settle(&table.name, times.iter().copied(), naming.options, into)?;
    for (attempt, &(_, time)) in into.attempts[first..].iter_mut().zip(&times) {
        (attempt.time, attempt.late) = clock[time.index()];
    }
    let sources = columns.iter().map(|&(question, column)| (naming.id(question), header.titles[column].as_str()));
    scan.finish(sources, into)?;
    warn_of_swaps(table, naming, &columns, into, first);
    Ok(())
}

/// Whether every cell is a possible mark, even under questions that no number answers.
fn holds_marks(naming: &Naming, submissions: &Submissions, first: usize) -> bool {
    let attempts = first..submissions.attempts.len();
    let mut numbers_for_words = 0;
    for attempt in attempts {
        for (asked, &answer) in naming.paper.asked().iter().zip(submissions.answers_of(attempt)) {
            let text = &submissions.answers[answer];
            if text.is_empty() {
                continue;
            }
            if !Points::parse(text).is_some_and(|mark| mark <= asked.points && !text.contains('/')) {
                return false;
            }
            let takes_words = matches!(asked.kind, Kind::Outcome | Kind::Compare | Kind::Build | Kind::Essay);
            numbers_for_words += usize::from(takes_words && text != "0");
        }
    }
    numbers_for_words > 1
}

/// Columns that go by order may be in another order than the set.
fn warn_of_swaps(table: &Table, naming: &Naming, columns: &[(usize, usize)], into: &mut Submissions, first: usize) {
    let asked = naming.paper.asked();
    for &(question, column) in columns.iter().filter(|&&(_, column)| table.header.named[column].is_none()) {
        let answers = (first..into.attempts.len()).map(|attempt| into.answers_of(attempt)[question]);
        let sample: Vec<Text> =
            answers.filter(|&text| (1..200).contains(&into.answers[text].len())).take(SAMPLE).collect();
        let share = |question: usize, is: &dyn Fn(usize, &str) -> bool| {
            sample.iter().filter(|&&text| is(question, &into.answers[text])).count() as f64 / sample.len() as f64
        };
        let reads = |question, text: &str| naming.paper.reads(question, text);
        let allowance = crate::base::Allowance::of(20_000);
        let right = |question, text: &str| naming.paper.judge(question, text, &allowance).points > Points::ZERO;
        let others = || (0..asked.len()).filter(|&other| other != question && asked[other].kind != Kind::Essay);
        let far_better = |is: &dyn Fn(usize, &str) -> bool, at_most: f64| {
            let own = share(question, is);
            let shares = (own <= at_most).then(|| others().map(|other| (other, share(other, is))))?;
            shares.filter(|&(_, share)| share >= own + 0.5).rev().max_by(|a, b| a.1.total_cmp(&b.1))
        };
        if sample.len() < 3 || asked[question].kind == Kind::Essay {
            continue;
        }
        if let Some((other, _)) = far_better(&right, 0.1).or_else(|| far_better(&reads, 0.4)) {
            let (title, own, other) = (quote(&table.header.titles[column]), naming.id(question), naming.id(other));
            let message = format!("{}: {title} is taken as `{own}`, but reads far better as `{other}`", table.name);
            into.warn(
                message,
                format!("if the questions were asked in another order, say so: `--map \"COLUMN={other}\"`"),
            );
        }
    }
}
