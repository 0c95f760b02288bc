//! Marks a class, from start to end.

use super::attempts::{Chooser, Policy};
use super::class::{Class, Question, Record, Standing};
use super::marking::Marking;
use super::{Edition, Papers, overrides, papers, people};
use crate::base::{Allowance, Diagnostic};
use crate::intake::{Decision, Identity, Options, Submissions};
use crate::puzzle::Verdict;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub struct Rules<'a> {
    pub options: &'a Options,
    pub policy: Policy,
    pub roster: Option<Vec<Identity>>,
    /// Whose each variant is. They are the roster, if there is no other.
    pub owners: Vec<Identity>,
    pub decisions: Vec<Decision>,
    pub reveal: bool,
    pub allowance: &'a Allowance,
    /// Called after each distinct answer is judged, with how many there are in all.
    pub on_judged: &'a (dyn Fn(usize) + Sync),
}

pub fn grade(papers: &Papers, mut submissions: Submissions, rules: &Rules) -> Result<Class, Diagnostic> {
    let paper = &papers.original;
    let owners = Some(&rules.owners[..]).filter(|owners| !owners.is_empty());
    let mut people = people::gather(&mut submissions, rules.roster.as_deref().or(owners));
    if let Some(owners) = owners {
        papers::hand_out(&mut people, owners, &mut submissions);
    }
    let overrides = overrides::Overrides::resolve(paper, &people, &submissions.names, rules)?;
    let mut marking = Marking::judge(papers, &people, &submissions, rules);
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
        varies: papers.vary(index),
    };
    let questions: Vec<Question> = rules.options.questions.iter().map(question).collect();
    let revealed: FxHashSet<Edition> = people.iter().filter(|_| rules.reveal).map(|person| person.edition).collect();
    let solutions = |&edition: &Edition| {
        let paper = papers.get(edition)?;
        Some((edition, rules.options.questions.par_iter().map(|&index| paper.reveal(index, rules.allowance)).collect()))
    };
    submissions.warnings.append(&mut unused);
    Ok(Class {
        title: paper.set.title.clone(),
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
