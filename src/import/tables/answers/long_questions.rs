//! Works out which question of the set each row of a long table is about.

use super::columns::shuffled_questions;
use crate::diagnostics::Diagnostic;
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::interner::{Interned, Interner};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::tables::table::InputTable;
use crate::import::words::{self, alphanumeric_key};
use std::collections::BTreeMap;

/// Separates the cells that describe one question. It is ASCII's unit separator.
const CELL_END: &str = "\x1f";

/// The distinct descriptions of questions in a table. A site may give a question a number, a title and a text.
pub struct QuestionTexts {
    pub columns: Vec<usize>,
    texts: Interner,
}

impl QuestionTexts {
    pub fn new(header: &Header) -> Self {
        Self { columns: header.columns(ColumnRole::Question).collect(), texts: Interner::default() }
    }

    /// Records the description in a row. The handle's index is its position in the result of [`Self::match_all`].
    #[inline]
    pub fn record(&mut self, row: &TableRow) -> Interned {
        match self.columns[..] {
            [column] => self.texts.intern(row.cell(column)),
            _ => self
                .texts
                .intern(&self.columns.iter().map(|&column| row.cell(column)).collect::<Vec<_>>().join(CELL_END)),
        }
    }

    /// The question, if any, for each description. If none names a question, their numbers are matched by position.
    pub fn match_all(&self, table: &InputTable, matcher: &QuestionMatcher) -> Result<Vec<Option<usize>>, Diagnostic> {
        let by_title =
            |text: &str| text.split(CELL_END).filter(|cell| !cell.is_empty()).find_map(|cell| matcher.by_title(cell));
        let questions: Vec<Option<usize>> = self.texts.iter().map(by_title).collect();
        if questions.iter().any(Option::is_some) {
            return Ok(questions);
        }
        let mut texts_by_number = BTreeMap::<u32, Vec<&str>>::new();
        for (number, text) in self.texts.iter().filter_map(|text| Some((number_in(text)?, text))) {
            texts_by_number.entry(number).or_default().push(text);
        }
        if let Some(texts) =
            texts_by_number.values().find(|texts| table.head.site.shuffles_questions && texts.len() > 1)
        {
            return Err(shuffled_questions(&table.name, texts[0].split(CELL_END).next().unwrap_or_default()));
        }
        let Some(order) = matcher.by_position(texts_by_number.len()) else { return Ok(questions) };
        let by_number: BTreeMap<u32, usize> = texts_by_number.into_keys().zip(order).collect();
        Ok(self.texts.iter().map(|text| by_number.get(&number_in(text)?).copied()).collect())
    }

    /// The descriptions that match no question, as a quoted list. Each is shown by its longest cell.
    pub fn unmatched(&self, questions: &[Option<usize>]) -> String {
        let unmatched = self.texts.iter().zip(questions).filter(|(_, question)| question.is_none());
        let shown = unmatched.filter_map(|(text, _)| text.split(CELL_END).max_by_key(|cell| cell.len()));
        words::quoted_list(shown.filter(|text| !text.is_empty()))
    }
}

/// The number in a cell such as `3`, `Q3` or Blackboard's `Question ID 3`.
fn number_in(text: &str) -> Option<u32> {
    text.split(CELL_END).find_map(|cell| {
        let (words, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
        let is_numbered = words.is_empty()
            || ColumnRole::of_numbered_title(words).is_some()
            || alphanumeric_key(words) == "questionid";
        number.trim_end_matches(['.', ')', ':']).parse().ok().filter(|_| is_numbered)
    })
}
