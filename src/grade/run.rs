//! Marks a class, from start to end.

use super::attempts::{Chooser, Policy};
use super::class::{Class, Question, Record, Standing};
use super::marking::Marking;
use super::{overrides, people};
use crate::base::{Allowance, Diagnostic};
use crate::intake::{Decision, Identity, Options, Submissions};
use crate::puzzle::{Paper, Verdict};
use rayon::prelude::*;

pub struct Rules<'a> {
    pub options: &'a Options,
    pub policy: Policy,
    pub roster: Option<Vec<Identity>>,
    pub decisions: Vec<Decision>,
    pub reveal: bool,
    pub allowance: &'a Allowance,
    /// Called after each distinct answer is judged, with how many there are in all.
    pub on_judged: &'a (dyn Fn(usize) + Sync),
}

pub fn grade(paper: &Paper, mut submissions: Submissions, rules: &Rules) -> Result<Class, Diagnostic> {
    let people = people::gather(&mut submissions, rules.roster.as_deref());
    let overrides = overrides::Overrides::resolve(paper, &people, &submissions.names, rules)?;
    let mut marking = Marking::judge(paper, &submissions, rules);
    let mut unused = overrides.apply(&mut marking, &people);

    let width = rules.options.questions.len();
    let mut chooser = Chooser::new(&submissions, &marking, paper, rules);
    let (mut records, mut sheet) = (Vec::with_capacity(people.len()), Vec::with_capacity(people.len() * width));
    let mut set_aside = 0;
    for (index, person) in people.iter().enumerate() {
        let start = sheet.len();
        let choice = chooser.choose(index, person, &mut sheet);
        let marks = || sheet[start..].iter().map(|&mark| &marking.marks[mark as usize]);
        let has_total = person.standing != Standing::Absent || marks().any(|mark| mark.overridden);
        set_aside += choice.attempts.saturating_sub(1);
        records.push(Record {
            who: person.who,
            label: person.label,
            standing: person.standing,
            late: choice.late,
            attempts: choice.attempts,
            points: has_total.then(|| marks().map(|mark| mark.points).sum()),
            pending: marks().filter(|mark| mark.verdict == Verdict::Review).count(),
        });
    }

    let question = |&index: &usize| Question {
        id: paper.asked()[index].id.clone(),
        max: paper.asked()[index].points,
        solution: rules.reveal.then(|| paper.reveal(index, rules.allowance)),
    };
    let questions: Vec<Question> = rules.options.questions.par_iter().map(question).collect();
    submissions.warnings.append(&mut unused);
    Ok(Class {
        title: paper.set.title.clone(),
        max: questions.iter().map(|question| question.max).sum(),
        questions,
        marks: marking.marks,
        set_aside,
        warnings: submissions.warnings,
        records,
        sheet,
        names: submissions.names,
    })
}
