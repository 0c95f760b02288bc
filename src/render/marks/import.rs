//! The files that Canvas and Moodle import. A total that is not final is empty, never 0.

use super::cells::{cell, sanitize};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Class, Student};
use crate::import::words;
use std::io::{self, Write};

const ROSTER_HELP: &str = "export the course's gradebook and pass it as `--roster`, which joins names to ids";

/// The column by which Moodle finds a student.
#[derive(Clone, Copy)]
pub enum Key {
    Email,
    Id,
    Username,
}

#[derive(Clone, Copy)]
pub enum Import {
    Canvas,
    Moodle(Key),
}

impl Import {
    /// By the key that most students have.
    pub fn moodle(class: &Class) -> Result<Self, Diagnostic> {
        let known = |key: &Key| class.students().filter(|student| !key.of(student).is_empty()).count();
        let key = [Key::Username, Key::Id, Key::Email].into_iter().max_by_key(known).filter(|key| known(key) > 0);
        let message = "Moodle finds students by e-mail, ID number or username, and the answers have only names";
        key.map(Self::Moodle).ok_or_else(|| Diagnostic::new(Code::Usage, message, ROSTER_HELP))
    }

    /// Names the students whom the course site will not find.
    pub fn warning(self, class: &Class) -> Option<Diagnostic> {
        let is_lost = |student: &Student| match self {
            Self::Canvas => student.canvas_id.is_empty() && Key::Id.of(student).is_empty() && login(student).is_empty(),
            Self::Moodle(key) => key.of(student).is_empty(),
        };
        let lost = words::quoted(class.students().filter(is_lost).map(|student| student.label));
        let message = match self {
            Self::Canvas => format!("Canvas will ask who these students are, as they have no id: {lost}"),
            Self::Moodle(key) => format!("left out of the import, as they have no {}: {lost}", key.title()),
        };
        (!lost.is_empty()).then(|| Diagnostic::new(Code::Intake, message, ROSTER_HELP))
    }

    /// `title` heads the column of marks.
    pub fn write(self, class: &Class, title: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        match self {
            Self::Canvas => canvas(class, title, &mut writer),
            Self::Moodle(key) => moodle(class, key, title, &mut writer),
        }?;
        writer.flush()
    }
}

fn canvas(class: &Class, title: &str, writer: &mut csv::Writer<&mut dyn Write>) -> csv::Result<()> {
    writer.write_record(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", &cell(title)])?;
    writer.write_record(["Points Possible", "", "", "", "", &class.max.to_string()])?;
    for student in class.students() {
        let name = if student.name.is_empty() { student.label } else { student.name };
        let ids = [student.canvas_id, Key::Id.of(&student), login(&student)].map(key_cell);
        writer.write_record([&*cell(name), &ids[0], &ids[1], &ids[2], &key_cell(student.section), &total(&student)])?;
    }
    Ok(())
}

fn moodle(class: &Class, key: Key, title: &str, writer: &mut csv::Writer<&mut dyn Write>) -> csv::Result<()> {
    writer.write_record([key.title(), &cell(title), "Feedback"])?;
    // Moodle shows imported feedback as HTML.
    let line = |mark: &crate::grade::Mark| {
        let question = &class.questions[mark.question];
        let line = format!("{} ({}/{}): {}", question.id, mark.points, question.max, class.feedback(mark));
        sanitize(&line).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
    };
    let lines: Vec<String> = class.marks.iter().map(line).collect();
    for student in class.students().filter(|student| !key.of(student).is_empty()) {
        let marks = student.marks.iter().filter(|_| student.final_points().is_some());
        let feedback: String = marks.flat_map(|&mark| ["<p>", &lines[mark as usize], "</p>"]).collect();
        writer.write_record([&*key_cell(key.of(&student)), &total(&student), &feedback])?;
    }
    Ok(())
}

impl Key {
    fn title(self) -> &'static str {
        match self {
            Self::Email => "Email address",
            Self::Id => "ID number",
            Self::Username => "Username",
        }
    }

    /// A bare `student` is taken as an address, an id or a username if it looks like one, and nothing better is known.
    fn of<'a>(self, student: &Student<'a>) -> &'a str {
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

fn login<'a>(student: &Student<'a>) -> &'a str {
    [student.username, Key::Email.of(student), Key::Username.of(student)]
        .into_iter()
        .find(|key| !key.is_empty())
        .unwrap_or_default()
}

/// An id such as `2026-0429` must reach the course site as it is; only a formula is guarded.
fn key_cell(key: &str) -> std::borrow::Cow<'_, str> {
    if key.starts_with(char::is_alphanumeric) { sanitize(key) } else { cell(key) }
}

fn total(student: &Student) -> String {
    student.final_points().map_or_else(String::new, |points| points.to_string())
}
