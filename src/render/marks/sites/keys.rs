//! The columns by which a course site can find a student.

use crate::grade::{Class, Student};
use crate::render::marks::cells::{cell, sanitize};
use std::borrow::Cow;

/// A kind of identifier that a course site can match to its own records.
#[derive(Clone, Copy)]
pub enum StudentKey {
    Email,
    Id,
    Username,
}

impl StudentKey {
    /// The one of `keys` that most students have, the last if there is a tie. `None` if nobody has any of them.
    pub fn commonest(class: &Class, keys: &[Self]) -> Option<Self> {
        let holders = |key: &Self| class.students().filter(|student| !key.of(student).is_empty()).count();
        keys.iter().copied().max_by_key(holders).filter(|key| holders(key) > 0)
    }

    /// Returns this identifier for a student, or `""` if it is unknown.
    ///
    /// The text from the `student` column or the file's name is the fallback, if it looks like this kind of identifier.
    pub fn of<'a>(self, student: &Student<'a>) -> &'a str {
        let given = student.raw_label;
        let may_be_id_or_username =
            !given.contains([' ', '@']) && [student.id, student.username, student.canvas_id] == [""; 3];
        let has_digit = given.contains(|c: char| c.is_ascii_digit());
        match self {
            Self::Email if student.email.is_empty() && given.contains('@') => given,
            Self::Id if may_be_id_or_username && has_digit => given,
            Self::Username if may_be_id_or_username && !has_digit && !given.contains(char::is_uppercase) => given,
            Self::Email => student.email,
            Self::Id => student.id,
            Self::Username => student.username,
        }
    }
}

/// Makes an identifier safe as a CSV cell. An id such as `2026-0429` must reach the course site unchanged, so only text
/// that could be a formula gets an apostrophe.
pub fn key_cell(key: &str) -> Cow<'_, str> {
    if key.starts_with(char::is_alphanumeric) { sanitize(key) } else { cell(key) }
}
