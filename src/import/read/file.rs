//! Reads one file, which may be a table of a class's answers or one student's answer file.

use super::Importer;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::files::AnswerFile;
use crate::import::formats::{FileContent, PUZZLE_FILE, describe_non_table, sniff, wrong_file};
use crate::import::input::NamedBytes;
use crate::import::tables::{ANSWERS_NEEDED, InputTable, TableFile, holds_copied_texts, read_answers};
use crate::support::text::quote;

/// What a file turned out to be.
pub(super) enum FileKind {
    /// Its tables have been added to the submissions.
    Tables,
    Answers(AnswerFile),
    /// A table that has no column of answers, with the error that says so.
    OtherTable(Diagnostic),
    /// A table that cannot be read and names no student, and so may be one student's own.
    OwnTable(Diagnostic),
}

impl Importer<'_> {
    /// Reads a file that may be a table or an answer file.
    pub(super) fn read_any_file(&mut self, file: &TableFile) -> Result<FileKind, Diagnostic> {
        let tables = file.tables(Some(&self.matcher));
        let is_of_class = |table: &InputTable| {
            is_plain_table(table) || table.head.header.titles.len() > 1 && holds_copied_texts(table, &self.matcher)
        };
        if !matches!(file.content, FileContent::Workbook) && !tables.iter().any(is_of_class) {
            let answers = self.read_answer_file(file);
            let has_columns =
                |table: &InputTable| table.head.header.known_column_count() > 0 && table.head.header.titles.len() > 1;
            let is_no_table = file.text().is_some_and(|text| describe_non_table(text).is_some())
                && !tables.iter().any(|table| table.is_web_page);
            if answers.is_ok() || is_no_table || !tables.iter().any(has_columns) {
                return answers.map(FileKind::Answers);
            }
        }
        match read_answers(file, &tables, &self.matcher, &mut self.submissions) {
            Ok(()) => Ok(FileKind::Tables),
            Err(error)
                if !tables.iter().any(|table| table.head.header.has_answers()) && is_about_a_class(&tables, &error) =>
            {
                Ok(FileKind::OtherTable(error))
            }
            Err(error)
                if error.code == Code::Columns
                    && tables.iter().all(|table| {
                        table.head.header.titles.len() <= 2 && !table.head.header.identifies_student()
                    }) =>
            {
                Ok(FileKind::OwnTable(error))
            }
            Err(error) => Err(error),
        }
    }

    /// Parses a file as one student's answers. Fails if the file has no text or answers no question.
    pub(super) fn read_answer_file(&self, file: &TableFile) -> Result<AnswerFile, Diagnostic> {
        let what = match &file.content {
            FileContent::Text(decoded) => return self.parse_answers(&file.name, &decoded.text),
            FileContent::Document(text) => return self.parse_answers(&file.name, text),
            FileContent::Workbook => "an office document",
            FileContent::Archive => "a zip archive",
            FileContent::Other(what) => what,
        };
        Err(wrong_file(&file.name, what, ANSWERS_NEEDED))
    }

    pub(super) fn parse_answers(&self, name: &str, text: &str) -> Result<AnswerFile, Diagnostic> {
        let (what, answers) = (describe_non_table(text), AnswerFile::parse(text, &self.matcher));
        if answers.answers.iter().all(|(_, answer)| answer.is_empty()) && !text.contains(':')
            || answers.answers.is_empty()
            || what == Some(PUZZLE_FILE)
        {
            let first_line = quote(text.trim_start().lines().next().unwrap_or_default());
            let unknown = format!("text that names no question of this set; it begins {first_line}");
            return Err(wrong_file(name, what.unwrap_or(&unknown), &self.format_help()));
        }
        Ok(answers)
    }

    /// The questions that the file answers, if it is an answer file. Nothing is logged.
    pub(super) fn questions_in(&self, file: &NamedBytes) -> Vec<usize> {
        let answers = match sniff(&file.bytes, self.matcher.options.encoding) {
            FileContent::Text(decoded) => self.parse_answers("", &decoded.text),
            FileContent::Document(text) => self.parse_answers("", &text),
            _ => return Vec::new(),
        };
        answers.into_iter().flat_map(|file| file.answers).map(|(question, _)| question).collect()
    }

    /// Help text that shows the accepted formats, using a question id from this set.
    pub(super) fn format_help(&self) -> String {
        let id = self.matcher.id(self.matcher.options.questions[0]);
        format!("give a table with the headers `student`, `{id}`…, or text files with lines such as `{id}: ANSWER`")
    }
}

/// Whether a table is surely a class's answers. One student's Markdown table can look like one with an empty corner.
fn is_plain_table(table: &InputTable) -> bool {
    let header = &table.head.header;
    let has_titled_student =
        header.roles.iter().zip(&header.titles).any(|(role, title)| role.identifies_student() && !title.is_empty());
    let has_several_questions = header.named_questions.iter().flatten().count() > 1;
    header.has_answers() && (has_titled_student || header.identifies_student() && has_several_questions)
}

/// Whether tables that could not be read are the teacher's, and not one student's own spreadsheet.
fn is_about_a_class(tables: &[InputTable], error: &Diagnostic) -> bool {
    let has_known_columns = |table: &InputTable| table.head.header.known_column_count() > 0;
    matches!(error.code, Code::Columns | Code::WrongFile) && tables.iter().any(has_known_columns)
}
