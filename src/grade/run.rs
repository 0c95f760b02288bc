//! Runs the stages of grading in order.

use super::attempts::AttemptChooser;
use super::class::{Attendance, Class, GradedQuestion, StudentRecord};
use super::ledger::{ClassLedger, Decisions};
use super::marks::{AskedVariants, MarkTable, check_columns};
use super::options::GradeOptions;
use super::variants::{SetVariants, VariantId};
use super::{overrides, people};
use crate::diagnostics::Diagnostic;
use crate::import::Submissions;
use crate::puzzle::Verdict;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

/// Marks a class: groups attempts by student, judges them, applies overrides and chooses the attempts that count.
///
/// Fails if an override is invalid, or if a column plainly holds something other than its question's answers.
pub fn grade(
    sets: &SetVariants,
    mut submissions: Submissions,
    grade_options: &GradeOptions,
) -> Result<Class, Diagnostic> {
    let verified = &sets.original;
    let owners = Some(&grade_options.owners[..]).filter(|owners| !owners.is_empty());
    let roster = grade_options.roster.as_ref().map(|roster| &roster.students[..]).or(owners);
    let trusts_labels = grade_options.options.student_column.is_some();
    let mut people = people::identify_students(&mut submissions, roster, trusts_labels);
    if let Some(owners) = owners {
        people::assign_variants(&mut people, owners, &mut submissions);
    }
    let overrides = overrides::Overrides::resolve(verified, &people, &submissions.names, grade_options)?;
    let asked = AskedVariants::new(sets, &people, &mut submissions, grade_options);
    let mut mark_table = MarkTable::judge(sets, &people, &asked, &submissions, grade_options);
    let graded = &grade_options.options.questions;
    check_columns(verified, graded, &mark_table, &mut submissions)?;
    let (override_uses, override_warnings) = overrides.apply(&mut mark_table, &people);

    let width = grade_options.options.questions.len();
    let mut chooser = AttemptChooser::new(&submissions, &mark_table, verified, grade_options);
    let (mut records, mut mark_indices) = (Vec::with_capacity(people.len()), Vec::with_capacity(people.len() * width));
    let mut set_aside = 0;
    for (index, person) in people.iter().enumerate() {
        let start = mark_indices.len();
        let choice = chooser.choose(index, person, &mut mark_indices);
        let marks = || mark_indices[start..].iter().map(|&mark| &mark_table.marks[mark as usize]);
        let has_total = person.attendance != Attendance::Absent || marks().any(|mark| mark.overridden);
        set_aside += choice.attempts.saturating_sub(1);
        records.push(StudentRecord {
            identity: person.identity,
            label: person.label,
            attendance: person.attendance,
            late: choice.late,
            attempts: choice.attempts,
            points: has_total.then(|| marks().map(|mark| mark.points).sum()),
            pending: marks().filter(|mark| mark.verdict == Verdict::Review).count(),
        });
    }

    let question = |&index: &usize| GradedQuestion {
        id: verified.scored_questions()[index].id.clone(),
        max: verified.scored_questions()[index].points,
        varies: sets.question_varies(index),
    };
    let questions: Vec<GradedQuestion> = grade_options.options.questions.iter().map(question).collect();
    let revealed: FxHashSet<VariantId> =
        mark_table.marks.iter().filter(|_| grade_options.reveal).map(|mark| mark.variant_id).collect();
    let solutions = |&variant_id: &VariantId| {
        let verified = sets.get(variant_id)?;
        Some((
            variant_id,
            grade_options
                .options
                .questions
                .par_iter()
                .map(|&index| verified.reveal(index, grade_options.budget_limits))
                .collect(),
        ))
    };
    let counts = chooser.counts;
    let decisions =
        Decisions { people: &people, marks: &mark_table, graded, counts: &counts, overrides: &override_uses };
    let (notes, log) = (submissions.log.take_notes(), submissions.log);
    let ledger = ClassLedger::new(log.ledger, &decisions);
    Ok(Class {
        title: verified.set.title.clone(),
        max: questions.iter().map(|question| question.max).sum(),
        questions,
        marks: mark_table.marks,
        set_aside,
        notes,
        warnings: [log.warnings, override_warnings].concat(),
        grade_columns: grade_options.roster.as_ref().map_or_else(Vec::new, |roster| roster.grade_columns.clone()),
        ledger,
        solutions: revealed.par_iter().filter_map(solutions).collect(),
        records,
        mark_indices,
        names: submissions.names,
    })
}
