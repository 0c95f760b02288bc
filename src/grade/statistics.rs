//! Computes statistics of a marked class, and lists the answers that need review. Absent students are left out.

use super::class::{Attendance, Class, Mark};
use super::normalized_answer::{abridged, normalized_answer};
use crate::puzzle::{Points, Verdict};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Every verdict, in the order in which reports list them.
pub const VERDICTS: [Verdict; 7] = [
    Verdict::Correct,
    Verdict::Unsimplified,
    Verdict::Partial,
    Verdict::Wrong,
    Verdict::Blank,
    Verdict::Unreadable,
    Verdict::Review,
];
/// How many of a question's wrong answers are listed.
const WRONG_ANSWERS_LISTED: usize = 5;

/// A summary of the class's results. The mean, median, lowest and highest are of the students' totals.
pub struct Statistics<'a> {
    /// How many students handed something in.
    pub students: usize,
    pub mean: f64,
    pub median: f64,
    pub lowest: Points,
    pub highest: Points,
    pub questions: Vec<QuestionStatistics<'a>>,
    /// The `review` answers, then the `unreadable` ones.
    pub review_groups: Vec<ReviewGroup<'a>>,
}

/// A summary of the results for one question.
#[derive(Default)]
pub struct QuestionStatistics<'a> {
    /// How many students got each verdict, in the order of [`VERDICTS`].
    pub verdicts: [usize; 7],
    /// The share of students whose answer is `correct`, from 0 to 1.
    pub success: f64,
    /// The mean points for the question.
    pub mean: f64,
    /// The commonest wrong answers, each with how many students gave it, the commonest first.
    pub wrong_answers: Vec<(&'a Mark, usize)>,
}

/// A `review` or `unreadable` answer for the teacher to look at, with the students who gave it.
pub struct ReviewGroup<'a> {
    pub mark: &'a Mark,
    /// The answer as an override should quote it, shortened if it is very long.
    pub answer: String,
    /// Whether the mark depends on who answered, as it does with variants. The group then has only one student.
    pub is_own: bool,
    /// The labels of the students who gave the answer.
    pub students: Vec<&'a str>,
}

impl<'a> ReviewGroup<'a> {
    /// A group that has only this student.
    pub fn own(mark: &'a Mark, student: &'a str) -> Self {
        Self { mark, answer: abridged(&mark.answer), is_own: true, students: vec![student] }
    }
}

impl<'a> Statistics<'a> {
    pub fn of(class: &'a Class) -> Self {
        let mut uses = vec![0; class.marks.len()];
        let mut totals = Vec::new();
        for student in class.students().filter(|student| student.attendance != Attendance::Absent) {
            student.marks.iter().for_each(|&mark| uses[mark as usize] += 1);
            totals.extend(student.points);
        }
        totals.sort_unstable();
        let students = totals.len();
        let total = |index: usize| totals.get(index).copied().unwrap_or(Points::ZERO);
        Self {
            students,
            mean: totals.iter().map(|total| total.to_f64()).sum::<f64>() / students.max(1) as f64,
            median: (total(students.saturating_sub(1) / 2).to_f64() + total(students / 2).to_f64()) / 2.0,
            lowest: total(0),
            highest: total(students.saturating_sub(1)),
            questions: question_statistics(class, &uses, students.max(1) as f64),
            review_groups: doubtful_answers(class),
        }
    }
}

/// Summarises each question. `uses` says how many students got each mark, and `students` is their total number.
fn question_statistics<'a>(class: &'a Class, uses: &[usize], students: f64) -> Vec<QuestionStatistics<'a>> {
    let mut questions: Vec<QuestionStatistics> = class.questions.iter().map(|_| <_>::default()).collect();
    let mut wrong = FxHashMap::<(usize, String), (&Mark, usize)>::default();
    for (mark, &uses) in class.marks.iter().zip(uses).filter(|&(_, &uses)| uses > 0) {
        let question = &mut questions[mark.question];
        question.verdicts[VERDICTS.iter().position(|&verdict| verdict == mark.verdict).unwrap_or_default()] += uses;
        question.mean += mark.points.to_f64() * uses as f64;
        if mark.verdict == Verdict::Wrong && !mark.answer.is_empty() {
            let (shown, count) = wrong.entry((mark.question, normalized_answer(&mark.answer))).or_insert((mark, 0));
            *count += uses;
            *shown = std::cmp::min_by_key(*shown, mark, |mark| (mark.personal, &mark.answer));
        }
    }
    wrong.into_values().for_each(|(mark, count)| questions[mark.question].wrong_answers.push((mark, count)));
    for question in &mut questions {
        question.success = question.verdicts[0] as f64 / students;
        question.mean /= students;
        question.wrong_answers.sort_unstable_by_key(|&(mark, count)| (Reverse(count), &mark.answer));
        question.wrong_answers.truncate(WRONG_ANSWERS_LISTED);
    }
    questions
}

/// Groups the `review` and `unreadable` answers by question and text. Within a question, the largest group is first.
fn doubtful_answers(class: &Class) -> Vec<ReviewGroup<'_>> {
    let mut groups: Vec<ReviewGroup> = Vec::new();
    let mut by_text = FxHashMap::default();
    let mut group_of: Vec<Option<usize>> = vec![None; class.marks.len()];
    let is_doubtful: Vec<bool> =
        class.marks.iter().map(|mark| matches!(mark.verdict, Verdict::Review | Verdict::Unreadable)).collect();
    for student in class.students() {
        for index in student.marks.iter().map(|&index| index as usize).filter(|&index| is_doubtful[index]) {
            let mark = &class.marks[index];
            let shared = || *by_text.entry((mark.question, normalized_answer(&mark.answer))).or_insert(groups.len());
            let is_own = mark.personal || class.questions[mark.question].varies;
            let group = if is_own { groups.len() } else { *group_of[index].get_or_insert_with(shared) };
            if group == groups.len() {
                groups.push(ReviewGroup { mark, is_own, answer: abridged(&mark.answer), students: Vec::new() });
            }
            groups[group].students.push(student.label);
        }
    }
    groups.sort_by_key(|group| {
        (group.mark.verdict != Verdict::Review, group.mark.question, Reverse(group.students.len()))
    });
    groups
}
