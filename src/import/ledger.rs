//! The ledger: one entry for each row, sheet and file of the input, which says what it held.
//!
//! A table is accounted for by its rows, and an archive by its files. Empty rows have no entry.

use super::interner::{Interned, Interner};

/// The reason for skipping a row that holds the titles of the columns.
pub const HEADER: &str = "it is a header";

/// What a file was given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    Answers,
    Roster,
    Overrides,
}

impl InputKind {
    pub const ALL: [Self; 3] = [Self::Answers, Self::Roster, Self::Overrides];

    pub fn name(self) -> &'static str {
        match self {
            Self::Answers => "answers",
            Self::Roster => "roster",
            Self::Overrides => "overrides",
        }
    }
}

/// A file, or one sheet of a workbook.
pub struct LedgerSource {
    pub name: String,
    pub kind: InputKind,
    /// Whether it is one of several sheets in its file.
    pub is_sheet: bool,
}

/// A row of a table, or a whole file or sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// An index into [`Ledger::sources`].
    pub source: u32,
    /// The row number as a spreadsheet shows it, or 0 for the whole source.
    pub row: u32,
}

/// What a row or a file held. Attempts, roster students and overrides are given by their index in their list.
#[derive(Clone, Copy, Debug)]
pub enum Content {
    /// An attempt, or one of the files of an attempt.
    Attempt(u32),
    /// An attempt's answer to one question of the set.
    Answer {
        attempt: u32,
        question: u32,
    },
    /// An answer that a later row of the same attempt replaced.
    ReplacedAnswer {
        attempt: u32,
    },
    RosterStudent(u32),
    Override(u32),
    /// Nothing that was used. The reason is in [`Ledger::reasons`].
    Skipped(Interned),
}

#[derive(Default)]
pub struct Ledger {
    pub sources: Vec<LedgerSource>,
    pub entries: Vec<(Place, Content)>,
    pub reasons: Interner,
}

impl Ledger {
    /// Registers a file or a sheet, and returns the place that stands for all of it.
    pub fn add_source(&mut self, name: &str, kind: InputKind, is_sheet: bool) -> Place {
        self.sources.push(LedgerSource { name: name.to_owned(), kind, is_sheet });
        Place { source: self.sources.len() as u32 - 1, row: 0 }
    }

    pub fn record(&mut self, place: Place, content: Content) {
        self.entries.push((place, content));
    }

    /// Records something that was not used. If it could hold answers, the caller must also warn.
    pub fn skip(&mut self, place: Place, reason: &str) {
        let reason = self.reasons.intern(reason);
        self.record(place, Content::Skipped(reason));
    }

    /// Describes a place, as in `answers.csv, row 4`.
    pub fn describe(&self, place: Place) -> String {
        let name = &self.sources[place.source as usize].name;
        if place.row == 0 { name.clone() } else { format!("{name}, row {}", place.row) }
    }
}
