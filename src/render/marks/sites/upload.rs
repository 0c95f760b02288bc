//! Decides which students get a row in a grade file, and tells the teacher about the others.

use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Attendance, Class, Student};
use crate::import::{GradeColumn, words};
use crate::support::text::quote;
use rustc_hash::FxHashMap;

/// The help line for students who lack the ids that a site needs.
pub const ROSTER_HELP: &str = "export the course's gradebook and pass it as `--roster`, which joins names to ids";

/// The plan for one grade file.
pub struct Upload {
    /// For each student of the class, whether they get a row.
    has_row: Vec<bool>,
    pub warnings: Vec<Diagnostic>,
    /// What the upload will change on the site, besides the marks.
    pub notes: Vec<String>,
}

impl Upload {
    /// Gives a row to each student who has a final mark and keys that are their own.
    ///
    /// `keys` returns the texts by which the site finds a student, of which any may be empty. If a student has none,
    /// `missing_key` says what they lack.
    pub fn plan<'a, const N: usize>(
        class: &'a Class,
        keys: impl Fn(&Student<'a>) -> [&'a str; N],
        missing_key: &str,
    ) -> Self {
        // For each key: how many students have it, and how many of those the roster confirms.
        let mut holders = FxHashMap::<(usize, String), (usize, usize)>::default();
        let folded_keys = |student: &Student<'a>| {
            keys(student).into_iter().map(comparable).enumerate().filter(|(_, key)| !key.is_empty())
        };
        let is_confirmed = |student: &Student| student.attendance != Attendance::Unknown;
        for student in class.students() {
            for key in folded_keys(&student) {
                let (all, confirmed) = holders.entry(key).or_default();
                (*all, *confirmed) = (*all + 1, *confirmed + usize::from(is_confirmed(&student)));
            }
        }
        let (mut absent, mut pending, mut keyless, mut sharing) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut has_row = Vec::new();
        for student in class.students() {
            let is_own = |key| matches!(holders[&key], (1, _)) || holders[&key].1 == 1 && is_confirmed(&student);
            let left_out = if student.points.is_none() {
                Some(&mut absent)
            } else if student.pending > 0 {
                Some(&mut pending)
            } else if folded_keys(&student).next().is_none() {
                Some(&mut keyless)
            } else if !folded_keys(&student).all(is_own) {
                Some(&mut sharing)
            } else {
                None
            };
            has_row.push(left_out.is_none());
            left_out.into_iter().for_each(|list| list.push(student.label));
        }
        let mut upload = Self { has_row, warnings: Vec::new(), notes: Vec::new() };
        upload.warn_of(
            &pending,
            "await review",
            "their grades on the site stay as they are; settle the review, and upload again",
        );
        upload.warn_of(
            &absent,
            "are absent",
            "their grades on the site stay as they are; to give them 0, use `--overrides`",
        );
        upload.warn_of(&keyless, &format!("have no {missing_key}"), ROSTER_HELP);
        upload.warn_of(
            &sharing,
            "share an id or an address with another student",
            "correct it in the answers or in the roster",
        );
        upload
    }

    /// Names every one of the students, however many, as the teacher must deal with each.
    fn warn_of(&mut self, labels: &[&str], reason: &str, help: &str) {
        if !labels.is_empty() {
            let labels: Vec<String> = labels.iter().map(|label| quote(label)).collect();
            self.warn(format!("left out of the import, as they {reason}: {}", labels.join(", ")), help);
        }
    }

    pub fn warn(&mut self, message: String, help: &str) {
        self.warnings.push(Diagnostic::new(Code::Import, message, help));
    }

    /// The students who get a row, each with their total.
    pub fn rows<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = (Student<'a>, String)> {
        let students = class.students().zip(&self.has_row).filter(|&(_, &has_row)| has_row);
        students.filter_map(|(student, _)| student.final_points().map(|points| (student, points.to_string())))
    }

    /// Warns if the site's column is out of another maximum than the set. `effect` says what the upload then does.
    pub fn warn_of_other_maximum(&mut self, class: &Class, column: &GradeColumn, effect: &str) {
        if let Some(max) = column.max.filter(|&max| max != class.max) {
            let message = format!(
                "{} is out of {max} in the gradebook, and the set is out of {}: {effect}",
                quote(&column.name),
                class.max
            );
            self.warn(message, "make the two maximums the same before you upload, or give the set another `title`");
        }
    }
}

/// A key without its letter case, and without leading zeros, which a spreadsheet may have dropped from one copy of it.
fn comparable(key: &str) -> String {
    let without_zeros = key.trim_start_matches('0');
    words::fold(if without_zeros.is_empty() { key } else { without_zeros })
}

/// The column of the course's gradebook that has this title, if the roster shows one.
pub fn existing_column<'a>(class: &'a Class, title: &str) -> Option<&'a GradeColumn> {
    class.grade_columns.iter().find(|column| words::fold(&column.name) == words::fold(title))
}
