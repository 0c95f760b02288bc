//! What a column of a table can hold.

use crate::import::words::{alphanumeric_key, is_listed};

/// The words before the number in a title such as `Response 3`.
const RESPONSE_WORDS: &str = "response answer reponse antwort respuesta risposta rispostadata antwoord resposta";
/// The words before the number in a title such as `Question 3`.
const QUESTION_WORDS: &str = "q question frage pregunta domanda vraag pergunta questao";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    /// Any text that identifies the student: an id, a name or something else.
    Student,
    /// The school's id for the student.
    Id,
    Email,
    Username,
    Name,
    FirstName,
    LastName,
    CanvasId,
    /// Moodle's number for a student in one assignment, as in `Participant 6`.
    Participant,
    Section,
    /// The attempt number.
    Attempt,
    /// Whether the attempt was finished.
    Status,
    /// The time at which the attempt was started.
    Started,
    /// The date or the time at which the attempt was submitted, or both.
    Submitted,
    /// The question that the row is about, in a table with a row for each answer.
    Question,
    Answer,
    Points,
    /// The maximum number of points.
    Maximum,
    Comment,
    /// The answers to a numbered question, under a title such as `Response 3`.
    Response,
    /// A title such as `Question 3`. The column holds answers, unless the table also has `Response` columns. It then
    /// holds the text of the question that each student was asked.
    Numbered,
    /// The answers to one question, under a title that the course site made from the question's text.
    SiteQuestion,
    /// A recognised column that grading does not need, such as `Time taken`.
    Ignored,
    Unknown,
}

impl ColumnRole {
    /// Whether a column with this role helps to identify the student.
    pub fn identifies_student(self) -> bool {
        use ColumnRole::*;
        matches!(self, Student | Id | Email | Username | Name | FirstName | LastName | CanvasId | Participant)
    }

    /// The role of a column whose title is these words and then a question's number.
    pub fn of_numbered_title(words: &str) -> Option<Self> {
        let key = alphanumeric_key(words);
        [(RESPONSE_WORDS, Self::Response), (QUESTION_WORDS, Self::Numbered)]
            .into_iter()
            .find(|(list, _)| is_listed(&key, list))
            .map(|(_, role)| role)
    }
}
