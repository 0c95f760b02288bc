//! The header row of a table, with what each column is for.

mod role;

pub use role::ColumnRole;

use super::formats::TableRow;
use super::words;

/// Each vector has one entry for each column.
pub struct Header {
    pub titles: Vec<String>,
    /// The titles as [`words::alphanumeric_key`] normalises them.
    pub keys: Vec<String>,
    pub roles: Vec<ColumnRole>,
    /// The index of the question that each title names, if any.
    pub named_questions: Vec<Option<usize>>,
}

impl Header {
    /// Gives the role `to` to every column that has the role `from`.
    pub fn replace_role(&mut self, from: ColumnRole, to: ColumnRole) {
        self.roles.iter_mut().filter(|role| **role == from).for_each(|role| *role = to);
    }

    /// Gives a role to every column whose key is among the space-separated `keys`.
    pub fn set_role(&mut self, keys: &str, role: ColumnRole) {
        let columns = self.keys.iter().zip(&mut self.roles).filter(|(key, _)| words::is_listed(key, keys));
        columns.for_each(|(_, old)| *old = role);
    }

    /// The first column whose key is among the space-separated `keys`.
    pub fn find_by_key(&self, keys: &str) -> Option<usize> {
        self.keys.iter().position(|key| words::is_listed(key, keys))
    }

    /// Whether any column's key is among the space-separated `keys`.
    pub fn has_key(&self, keys: &str) -> bool {
        self.find_by_key(keys).is_some()
    }

    /// The last word of a title, which is the question's number in `Response 3` or `Question 1.2a`.
    pub fn number_of(&self, column: usize) -> &str {
        let last_word = self.titles[column].split_whitespace().next_back().unwrap_or_default();
        last_word.find(|c: char| c.is_ascii_digit()).map_or(last_word, |start| &last_word[start..])
    }

    /// The column of each question's text, with the column of the answers that has its number, as Moodle can write them.
    pub fn text_pairs(&self) -> Vec<(usize, usize)> {
        let with_text = |answer: usize| {
            let is_text = |&text: &usize| self.number_of(text) == self.number_of(answer);
            let texts = self.columns(ColumnRole::Numbered).filter(is_text);
            Some((texts.min_by_key(|&text| (text + 1).abs_diff(answer))?, answer))
        };
        self.columns(ColumnRole::Response).filter_map(with_text).collect()
    }

    /// The columns whose titles may be the texts of questions.
    pub fn answer_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len())
            .filter(|&column| matches!(self.roles[column], ColumnRole::SiteQuestion | ColumnRole::Unknown))
    }

    /// Every column with this role.
    pub fn columns(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// The first column with this title, ignoring case and spacing. Flags name columns in this way.
    pub fn find(&self, title: &str) -> Option<usize> {
        let title = words::fold(title);
        self.titles.iter().position(|other| words::fold(other) == title)
    }

    /// The first column with this role, not counting columns whose title names a question.
    pub fn column(&self, role: ColumnRole) -> Option<usize> {
        (0..self.roles.len()).find(|&column| self.roles[column] == role && self.named_questions[column].is_none())
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.column(role).is_some()
    }

    /// Whether any column identifies the student.
    pub fn identifies_student(&self) -> bool {
        self.roles.iter().any(|role| role.identifies_student())
    }

    /// How many columns have a recognised role or name a question.
    pub fn known_column_count(&self) -> usize {
        self.roles
            .iter()
            .zip(&self.named_questions)
            .filter(|&(&role, named)| role != ColumnRole::Unknown || named.is_some())
            .count()
    }

    /// Whether any column appears to hold answers.
    pub fn has_answers(&self) -> bool {
        let is_numbered =
            |role: &ColumnRole| matches!(role, ColumnRole::Response | ColumnRole::Numbered | ColumnRole::SiteQuestion);
        self.named_questions.iter().any(Option::is_some) || self.roles.iter().any(is_numbered) || self.is_long()
    }

    /// Whether the table is in long format, with a row for each answer.
    pub fn is_long(&self) -> bool {
        self.has(ColumnRole::Question) && self.has(ColumnRole::Answer)
    }

    /// Whether `row` is a copy of this header, as happens when two downloads are joined.
    pub fn is_repeated_by(&self, row: &TableRow) -> bool {
        self.titles.iter().enumerate().all(|(column, title)| row.cell(column).eq_ignore_ascii_case(title))
            && (self.titles.len()..row.cells.len()).all(|column| row.cell(column).is_empty())
    }

    /// The titles as a quoted list, for messages.
    pub fn quoted_titles(&self) -> String {
        words::quoted_list(self.titles.iter().map(String::as_str).filter(|title| !title.is_empty()))
    }
}
