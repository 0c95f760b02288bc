//! A teacher's decisions, laid over the computed marks. The most specific one wins.

use super::answer_key::answer_key;
use super::class::Mark;
use super::marking::Marking;
use super::options::GradeOptions;
use super::people::Person;
use crate::diagnostics::{Code, Diagnostic};
use crate::i18n::{Language, message};
use crate::import::{Decision, Directory, Found, Interner, words};
use crate::puzzle::{Points, Verdict, VerifiedSet};
use crate::support::text::{quote, suggest};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::LazyCell;
use std::collections::BTreeMap;

/// A person or everyone, a graded question, and an answer or any. In this order the general come first.
type Target = (Option<usize>, usize, Option<String>);

pub struct Overrides<'a> {
    decisions: BTreeMap<Target, (&'a Decision, Points)>,
    language: Language,
    warnings: Vec<Diagnostic>,
}

impl<'a> Overrides<'a> {
    pub fn resolve(
        verified: &VerifiedSet,
        people: &[Person],
        names: &Interner,
        rules: &'a GradeOptions,
    ) -> Result<Self, Diagnostic> {
        let mut overrides = Self { decisions: BTreeMap::new(), language: verified.set.language, warnings: Vec::new() };
        let ids: Vec<&str> = verified.asked().iter().map(|asked| asked.id.as_str()).collect();
        let label = |(index, person): (usize, &Person)| (words::fold(&names[person.label]), index);
        let labels = LazyCell::new(|| people.iter().enumerate().map(label).collect::<FxHashMap<_, _>>());
        let directory = LazyCell::new(|| Directory::new(people.iter().map(|person| person.who).collect(), names));
        for decision in &rules.decisions {
            let Ok(&[question]) =
                crate::import::select(verified.asked(), std::slice::from_ref(&decision.question)).as_deref()
            else {
                let what = format!("{} is no question of this set", quote(&decision.question));
                overrides.warn(decision, &what, suggest(&decision.question, &ids));
                continue;
            };
            let Some(column) = rules.options.questions.iter().position(|&graded| graded == question) else { continue };
            let max = verified.asked()[question].points;
            if let Some(points) = decision.points.filter(|&points| points > max) {
                let message =
                    format!("{}: {points} points for `{}`, which is worth {max}", decision.place, ids[question]);
                return Err(Diagnostic::new(Code::BadRow, message, format!("give from 0 to {max}")));
            }
            let find = |text: &str| {
                labels.get(&words::fold(text)).map_or_else(|| directory.find_text(text), |&at| Found::ById(at))
            };
            let person = match decision.student.as_deref().map(|student| (quote(student), find(student))) {
                None => None,
                Some((_, Found::ById(person) | Found::ByName(person))) => Some(person),
                Some((student, found)) => {
                    let what = if found == Found::Several { "more than one student" } else { "no student" };
                    overrides.warn(
                        decision,
                        &format!("{what} is {student}"),
                        "name the student as the table of marks does",
                    );
                    continue;
                }
            };
            let answer = Some(answer_key(&decision.answer)).filter(|key| !key.is_empty());
            overrides.add((person, column, answer), decision, max)?;
        }
        Ok(overrides)
    }

    fn add(&mut self, target: Target, decision: &'a Decision, max: Points) -> Result<(), Diagnostic> {
        let (earlier, _) = self.decisions.entry(target).or_insert((decision, max));
        match (earlier.points, decision.points) {
            (Some(one), Some(other)) if one != other => {
                let message =
                    format!("{} gives {one} and {} gives {other} for the same answer", earlier.place, decision.place);
                return Err(Diagnostic::new(Code::BadRow, message, "remove one of the two rows"));
            }
            (Some(_), None) => {}
            _ => *earlier = decision,
        }
        Ok(())
    }

    /// Changes the marks of every attempt, and returns the warnings.
    pub fn apply(mut self, marking: &mut Marking, people: &[Person]) -> Vec<Diagnostic> {
        let decisions = std::mem::take(&mut self.decisions);
        let mut used = FxHashSet::default();
        let general: FxHashSet<usize> =
            decisions.keys().filter(|target| target.0.is_none()).map(|target| target.1).collect();
        for mark in marking.handed_in().iter_mut().filter(|mark| general.contains(&mark.question)) {
            let same_answer = (!mark.personal).then(|| Some(answer_key(&mark.answer)));
            for answer in [Some(None), same_answer].into_iter().flatten() {
                if let Some((target, &(decision, max))) = decisions.get_key_value(&(None, mark.question, answer)) {
                    self.change(mark, decision, max);
                    used.insert(target);
                }
            }
        }
        for (target, &(decision, max)) in &decisions {
            let (Some(person), column, answer) = target else { continue };
            let mut rows: Vec<usize> = people[*person].attempts.iter().map(|&attempt| attempt as usize).collect();
            if rows.is_empty() {
                rows.push(marking.own_row(*person));
            }
            for row in rows {
                let mut mark = Mark { personal: true, ..marking.marks[marking.row(row)[*column] as usize].clone() };
                if answer.as_ref().is_none_or(|answer| *answer == answer_key(&mark.answer)) {
                    self.change(&mut mark, decision, max);
                    marking.replace(row, *column, mark);
                    used.insert(target);
                }
            }
        }
        for (_, (decision, _)) in decisions.iter().filter(|(target, _)| !used.contains(target)) {
            let who = decision
                .student
                .as_deref()
                .map_or_else(|| "nobody answered".to_owned(), |student| format!("{} did not answer", quote(student)));
            let help = "copy the answer from review.csv, apostrophe and all; a spreadsheet may have changed it";
            self.warn(decision, &format!("{who} {} to {}", quote(&decision.answer), quote(&decision.question)), help);
        }
        self.warnings
    }

    fn change(&self, mark: &mut Mark, decision: &Decision, max: Points) {
        let comment = decision.comment.strip_prefix('\'').unwrap_or(&decision.comment);
        if let Some(points) = decision.points {
            let verdict = match points {
                _ if points == max => Verdict::Correct,
                _ if points > Points::ZERO => Verdict::Partial,
                _ if mark.verdict == Verdict::Blank => Verdict::Blank,
                _ => Verdict::Wrong,
            };
            let feedback = message!(self.language, "grade-overridden");
            (mark.verdict, mark.points, mark.feedback, mark.overridden) = (verdict, points, feedback, true);
            mark.suggestion = None;
        }
        if !comment.is_empty() {
            mark.feedback = format!("{} {comment}", mark.feedback).trim_start().to_owned();
        }
    }

    fn warn(&mut self, decision: &Decision, what: &str, help: impl Into<String>) {
        let message = format!("{} matches nothing: {what}", decision.place);
        self.warnings.push(Diagnostic::new(Code::UnusedOverride, message, help));
    }
}
