//! Applies a teacher's overrides to the computed marks. Where several apply, the most specific override wins.

use super::class::Mark;
use super::marks::MarkTable;
use super::normalized_answer::normalized_answer;
use super::options::GradeOptions;
use super::people::Person;
use crate::diagnostics::{Code, Diagnostic};
use crate::i18n::{Language, message};
use crate::import::{Directory, Interner, Override, StudentMatch, words};
use crate::puzzle::{Points, Verdict, VerifiedSet};
use crate::support::text::{quote, suggest};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::LazyCell;
use std::collections::BTreeMap;

/// What an override applies to: (student index, index among the graded questions, normalised answer).
///
/// `None` means every student or any answer. It sorts first, so general overrides are applied before specific ones.
type OverrideScope = (Option<usize>, usize, Option<String>);

/// For one override: the student that it applied to, if it was for one student, or the reason why it did not apply.
pub type OverrideUse = Result<Option<usize>, &'static str>;

/// The teacher's overrides, matched to students and questions.
pub struct Overrides<'a> {
    all: &'a [Override],
    /// For each scope, the maximum points for its question and the indices of its overrides. Several may have the same
    /// scope, as when one gives the points and another a comment.
    scopes: BTreeMap<OverrideScope, (Points, Vec<usize>)>,
    uses: Vec<OverrideUse>,
    language: Language,
    warnings: Vec<Diagnostic>,
}

impl<'a> Overrides<'a> {
    /// Finds the student and the question of each override. An unknown student or question gives a warning.
    ///
    /// Fails if an override gives more than the maximum points, or if two overrides conflict.
    pub fn resolve(
        verified: &VerifiedSet,
        people: &[Person],
        names: &Interner,
        grade_options: &'a GradeOptions,
    ) -> Result<Self, Diagnostic> {
        let (all, language) = (&grade_options.decisions[..], verified.set.language);
        let uses = vec![Err("it matches nothing"); all.len()];
        let mut overrides = Self { all, scopes: BTreeMap::new(), uses, language, warnings: Vec::new() };
        let ids: Vec<&str> = verified.scored_questions().iter().map(|asked| asked.id.as_str()).collect();
        let label = |(index, person): (usize, &Person)| (words::fold(&names[person.label]), index);
        let labels = LazyCell::new(|| people.iter().enumerate().map(label).collect::<FxHashMap<_, _>>());
        let directory = LazyCell::new(|| Directory::new(people.iter().map(|person| person.identity).collect(), names));
        for (index, decision) in all.iter().enumerate() {
            let Ok(&[question]) =
                crate::import::select_questions(verified.scored_questions(), std::slice::from_ref(&decision.question))
                    .as_deref()
            else {
                let what = format!("{} is no question of this set", quote(&decision.question));
                overrides.warn(decision, &what, suggest(&decision.question, &ids));
                continue;
            };
            let Some(column) = grade_options.options.questions.iter().position(|&graded| graded == question) else {
                overrides.uses[index] = Err("`--only` leaves its question out");
                continue;
            };
            let max = verified.scored_questions()[question].points;
            if let Some(points) = decision.points.filter(|&points| points > max) {
                let message =
                    format!("{}: {points} points for `{}`, which is worth {max}", decision.place, ids[question]);
                return Err(Diagnostic::new(Code::BadRow, message, format!("give from 0 to {max}")));
            }
            let find = |text: &str| {
                labels.get(&words::fold(text)).map_or_else(|| directory.find_text(text), |&at| StudentMatch::ById(at))
            };
            let person = match decision.student.as_deref().map(|student| (quote(student), find(student))) {
                None => None,
                Some((_, StudentMatch::ById(person) | StudentMatch::ByName(person))) => Some(person),
                Some((student, found)) => {
                    let what = if found == StudentMatch::Several { "more than one student" } else { "no student" };
                    overrides.warn(
                        decision,
                        &format!("{what} is {student}"),
                        "name the student as the table of marks does",
                    );
                    continue;
                }
            };
            let answer = Some(normalized_answer(&decision.answer)).filter(|key| !key.is_empty());
            overrides.add((person, column, answer), index, max)?;
        }
        Ok(overrides)
    }

    /// Records the override with this index. Fails if another with the same scope gives different points.
    fn add(&mut self, scope: OverrideScope, index: usize, max: Points) -> Result<(), Diagnostic> {
        let (decision, (_, indices)) = (&self.all[index], self.scopes.entry(scope).or_insert((max, Vec::new())));
        let earlier =
            indices.iter().map(|&earlier| &self.all[earlier]).find_map(|earlier| Some((earlier, earlier.points?)));
        if let Some(((earlier, one), other)) = earlier.zip(decision.points).filter(|&((_, one), other)| one != other) {
            let message =
                format!("{} gives {one} and {} gives {other} for the same answer", earlier.place, decision.place);
            return Err(Diagnostic::new(Code::BadRow, message, "remove one of the two rows"));
        }
        indices.push(index);
        Ok(())
    }

    /// Applies the overrides to every attempt. Returns what became of each, and warnings about those that matched nothing.
    pub fn apply(mut self, mark_table: &mut MarkTable, people: &[Person]) -> (Vec<OverrideUse>, Vec<Diagnostic>) {
        let scopes = std::mem::take(&mut self.scopes);
        let mut used = FxHashSet::default();
        let class_wide_columns: FxHashSet<usize> =
            scopes.keys().filter(|scope| scope.0.is_none()).map(|scope| scope.1).collect();
        // An override for every student changes the shared marks in place.
        for mark in mark_table.submitted_marks().iter_mut().filter(|mark| class_wide_columns.contains(&mark.question)) {
            let same_answer = (!mark.personal).then(|| Some(normalized_answer(&mark.answer)));
            for answer in [Some(None), same_answer].into_iter().flatten() {
                if let Some((scope, (max, indices))) = scopes.get_key_value(&(None, mark.question, answer)) {
                    self.override_mark(mark, indices, *max);
                    used.insert(scope);
                }
            }
        }
        // An override for one student changes a copy of the mark, because other students may share the original.
        for (scope, (max, indices)) in &scopes {
            let (Some(person), column, answer) = scope else { continue };
            let mut rows: Vec<usize> = people[*person].attempts.iter().map(|&attempt| attempt as usize).collect();
            if rows.is_empty() {
                rows.push(mark_table.unshare_absentee_row(*person));
            }
            for row in rows {
                let mut mark =
                    Mark { personal: true, ..mark_table.marks[mark_table.row(row)[*column] as usize].clone() };
                if answer.as_ref().is_none_or(|answer| *answer == normalized_answer(&mark.answer)) {
                    self.override_mark(&mut mark, indices, *max);
                    mark_table.replace(row, *column, mark);
                    used.insert(scope);
                }
            }
        }
        for (scope, (_, indices)) in &scopes {
            for &index in indices {
                if used.contains(scope) {
                    self.uses[index] = Ok(scope.0);
                } else {
                    self.warn_of_unmatched_answer(&self.all[index]);
                }
            }
        }
        (self.uses, self.warnings)
    }

    /// Gives a mark the points of these overrides, with a matching verdict, and appends their comments to the feedback.
    fn override_mark(&self, mark: &mut Mark, indices: &[usize], max: Points) {
        let decisions = || indices.iter().map(|&index| &self.all[index]);
        if let Some(points) = decisions().find_map(|decision| decision.points) {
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
        for decision in decisions() {
            let comment = decision.comment.strip_prefix('\'').unwrap_or(&decision.comment);
            // The same file may have been given twice.
            if !comment.is_empty() && !mark.feedback.ends_with(comment) {
                mark.feedback = format!("{} {comment}", mark.feedback).trim_start().to_owned();
            }
        }
    }

    fn warn_of_unmatched_answer(&mut self, decision: &Override) {
        let subject = decision
            .student
            .as_deref()
            .map_or_else(|| "nobody answered".to_owned(), |student| format!("{} did not answer", quote(student)));
        let help = "copy the answer from review.csv, apostrophe and all; a spreadsheet may have changed it";
        self.warn(decision, &format!("{subject} {} to {}", quote(&decision.answer), quote(&decision.question)), help);
    }

    /// Records a warning that an override matches nothing. `what` says why.
    fn warn(&mut self, decision: &Override, what: &str, help: impl Into<String>) {
        let message = format!("{} matches nothing: {what}", decision.place);
        self.warnings.push(Diagnostic::new(Code::UnusedOverride, message, help));
    }
}
