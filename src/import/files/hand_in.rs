//! Writes the file that a hand-in page saves, so that [`super::AnswerFile::parse`] reads each answer back whole.

use super::answer_file::{CODES_LABEL, could_be_misread};
use crate::import::words;
use crate::puzzle::kind_of_key;
use serde::Deserialize;

/// What a student has written for one question.
#[derive(Deserialize)]
pub struct WrittenAnswer {
    pub id: String,
    /// The key of the question's kind.
    pub key: String,
    /// The question's code, which shows what the student was asked.
    pub code: String,
    pub text: String,
}

pub fn write_answer_file(student: &str, answers: &[WrittenAnswer]) -> String {
    let name = student.split_whitespace().collect::<Vec<_>>().join(" ");
    let codes = answers.iter().map(|answer| answer.code.as_str()).collect::<Vec<_>>().join(" ");
    let mut text = format!("name: {name}\n{CODES_LABEL} {codes}\n");
    for answer in answers {
        let keeps_lines = kind_of_key(&answer.key).is_some_and(|kind| kind.answer.is_open_ended());
        text += &format!("{}:", answer.id);
        let lines = answer.text.split(['\n', '\r', '\x0c']).map(words::trim).filter(|line| !line.is_empty());
        for (index, line) in lines.enumerate() {
            let separator = match index > 0 && keeps_lines {
                true if could_be_misread(line) => "; ",
                true => "\n  ",
                false => " ",
            };
            text.extend([separator, line]);
        }
        text.push('\n');
    }
    text
}
