//! Gradescope's `results.json`. Until marks are published, it shows only whether each answer could be read.

use super::json::JsonNumber;
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Attendance, Class, Mark, Student};
use crate::i18n::{Language, message};
use crate::puzzle::Verdict;
use crate::render::wire::serialise;
use crate::support::text::{clip, printable};
use serde::Serialize;
use std::io::{self, Write};

/// The most characters of an answer that are shown back to the student.
const MAX_ANSWER_CHARS: usize = 500;

/// The top-level object of `results.json`.
#[derive(Serialize)]
struct GradescopeResults<'a> {
    /// The text that the student sees as soon as they submit.
    output: String,
    output_format: &'a str,
    test_output_format: &'a str,
    test_name_format: &'a str,
    stdout_visibility: &'a str,
    tests: Vec<GradescopeTest<'a>>,
}

/// The result for one question, which Gradescope calls a test.
#[derive(Serialize)]
struct GradescopeTest<'a> {
    name: &'a str,
    score: JsonNumber,
    max_score: JsonNumber,
    status: &'a str,
    output: String,
    visibility: &'a str,
}

/// Returns the only student who handed something in. Fails unless there is exactly one.
pub fn only_student(class: &Class) -> Result<Student<'_>, Diagnostic> {
    let mut present = class.students().filter(|student| student.attendance != Attendance::Absent);
    present.next().filter(|_| present.next().is_none()).ok_or_else(|| {
        let message = "`--format gradescope` is for one student, and these answers are by several";
        Diagnostic::new(Code::Usage, message, "give one student's file or folder, or choose another `--format`")
    })
}

/// Writes `results.json` for the only student in `class`.
pub fn write(class: &Class, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let marks: Vec<&Mark> = only_student(class).iter().flat_map(|student| class.marks_of(student)).collect();
    let test = |&mark: &&Mark| {
        let (question, answer) = (&class.questions[mark.question], clip(&mark.answer, MAX_ANSWER_CHARS));
        let answer = printable(&answer);
        let answer = (!answer.is_empty()).then(|| message!(language, "gradescope-your-answer", answer) + "\n");
        GradescopeTest {
            name: &question.id,
            score: mark.points.into(),
            max_score: question.max.into(),
            status: if mark.points == question.max { "passed" } else { "failed" },
            output: answer.unwrap_or_default() + &class.feedback(mark),
            visibility: "after_published",
        }
    };
    let results = GradescopeResults {
        output: receipt(class, &marks, language),
        output_format: "text",
        test_output_format: "text",
        test_name_format: "text",
        stdout_visibility: "hidden",
        tests: marks.iter().map(test).collect(),
    };
    let mut line = Vec::new();
    serialise(&results, &mut line)?;
    out.write_all(&line).and_then(|()| writeln!(out))
}

/// The text that the student sees as soon as they submit. It is the same for a right answer and a wrong one.
fn receipt(class: &Class, marks: &[&Mark], language: Language) -> String {
    let id = &class.questions[0].id;
    if marks.iter().all(|mark| mark.answer.is_empty()) {
        return message!(language, "gradescope-nothing-found", id);
    }
    let line = |mark: &&Mark| {
        let state = match mark.verdict {
            _ if mark.variant_id.is_unknown() => mark.feedback.clone(),
            Verdict::Blank => message!(language, "gradescope-blank"),
            Verdict::Unreadable => mark.feedback.clone(),
            // An answer with a notation error goes to review only if it could be right. It must show the same error
            // as an unreadable answer, or the student would learn that it could be right.
            _ => mark
                .suggestion
                .as_ref()
                .and_then(|best| best.notation_error.clone())
                .unwrap_or_else(|| message!(language, "gradescope-read")),
        };
        format!("{}: {state}\n", class.questions[mark.question].id)
    };
    marks.iter().map(line).collect::<String>() + &message!(language, "gradescope-marks-later")
}
