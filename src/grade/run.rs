//! Marks a class, from start to end.

use super::attempts::Chooser;
use super::class::{Attendance, Class, Question, Record};
use super::marking::Marking;
use super::options::GradeOptions;
use super::variants::{SetVariants, VariantId};
use super::{overrides, people};
use crate::diagnostics::Diagnostic;
use crate::import::Submissions;
use crate::puzzle::Verdict;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub fn grade(sets: &SetVariants, mut submissions: Submissions, rules: &GradeOptions) -> Result<Class, Diagnostic> {
    let verified = &sets.original;
    let owners = Some(&rules.owners[..]).filter(|owners| !owners.is_empty());
    let mut people = people::gather(&mut submissions, rules.roster.as_deref().or(owners));
    if let Some(owners) = owners {
        people::hand_out(&mut people, owners, &mut submissions);
    }
    let overrides = overrides::Overrides::resolve(verified, &people, &submissions.names, rules)?;
    let mut marking = Marking::judge(sets, &people, &submissions, rules);
    let mut unused = overrides.apply(&mut marking, &people);

    let width = rules.options.questions.len();
    let mut chooser = Chooser::new(&submissions, &marking, verified, rules);
    let (mut records, mut sheet) = (Vec::with_capacity(people.len()), Vec::with_capacity(people.len() * width));
    let mut set_aside = 0;
    for (index, person) in people.iter().enumerate() {
        let start = sheet.len();
        let choice = chooser.choose(index, person, &mut sheet);
        let marks = || sheet[start..].iter().map(|&mark| &marking.marks[mark as usize]);
        let has_total = person.attendance != Attendance::Absent || marks().any(|mark| mark.overridden);
        set_aside += choice.attempts.saturating_sub(1);
        records.push(Record {
            who: person.who,
            label: person.label,
            attendance: person.attendance,
            late: choice.late,
            attempts: choice.attempts,
            points: has_total.then(|| marks().map(|mark| mark.points).sum()),
            pending: marks().filter(|mark| mark.verdict == Verdict::Review).count(),
        });
    }

    let question = |&index: &usize| Question {
        id: verified.asked()[index].id.clone(),
        max: verified.asked()[index].points,
        varies: sets.vary(index),
    };
    let questions: Vec<Question> = rules.options.questions.iter().map(question).collect();
    let revealed: FxHashSet<VariantId> =
        people.iter().filter(|_| rules.reveal).map(|person| person.variant_id).collect();
    let solutions = |&variant_id: &VariantId| {
        let verified = sets.get(variant_id)?;
        Some((
            variant_id,
            rules.options.questions.par_iter().map(|&index| verified.reveal(index, rules.budget_limits)).collect(),
        ))
    };
    submissions.warnings.append(&mut unused);
    Ok(Class {
        title: verified.set.title.clone(),
        max: questions.iter().map(|question| question.max).sum(),
        questions,
        marks: marking.marks,
        set_aside,
        warnings: submissions.warnings,
        solutions: revealed.par_iter().filter_map(solutions).collect(),
        records,
        sheet,
        names: submissions.names,
    })
}
