//! The columns by which a course site can find a student.

use crate::grade::Student;
use crate::render::marks::cells::{cell, sanitize};
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub enum StudentKey {
    Email,
    Id,
    Username,
}

impl StudentKey {
    /// The student's key, or an empty text. If nothing better is known, the `student` column is used when it looks right.
    pub fn of<'a>(self, student: &Student<'a>) -> &'a str {
        let given = student.given;
        let is_word = !given.contains([' ', '@']) && [student.id, student.username, student.canvas_id] == [""; 3];
        let has_digit = given.contains(|c: char| c.is_ascii_digit());
        match self {
            Self::Email if student.email.is_empty() && given.contains('@') => given,
            Self::Id if is_word && has_digit => given,
            Self::Username if is_word && !has_digit && !given.contains(char::is_uppercase) => given,
            Self::Email => student.email,
            Self::Id => student.id,
            Self::Username => student.username,
        }
    }
}

/// An id such as `2026-0429` must reach the course site unchanged, so only what could be a formula is escaped.
pub fn key_cell(key: &str) -> Cow<'_, str> {
    if key.starts_with(char::is_alphanumeric) { sanitize(key) } else { cell(key) }
}
