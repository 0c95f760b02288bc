//! The ledger of a marked class, which says what became of each row, sheet and file of the input.

mod resolve;

pub use resolve::Decisions;

use crate::import::{HEADER, InputKind, Interned, Ledger, Place};

/// What became of a row, a sheet or a file. Each has exactly one fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It was used: its answers count, its student is in the class, or its override applies.
    Counted,
    /// Another attempt by the same student counts instead.
    Earlier,
    /// It counts, but a person must look at some answer in it.
    Review,
    Skipped,
}

impl Fate {
    pub fn name(self) -> &'static str {
        match self {
            Self::Counted => "counted",
            Self::Earlier => "earlier attempt",
            Self::Review => "review",
            Self::Skipped => "skipped",
        }
    }
}

/// How many entries of one kind of input had each fate.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct LedgerCounts {
    pub total: usize,
    pub counted: usize,
    pub earlier: usize,
    pub review: usize,
    pub skipped: usize,
    /// How many of the skipped entries are headers.
    pub headers: usize,
}

/// One entry, as reports show it.
pub struct LedgerLine<'a> {
    pub kind: InputKind,
    pub source: &'a str,
    /// `None` for a whole file or sheet.
    pub row: Option<u32>,
    pub fate: Fate,
    /// The index of the student in the class, if the entry is about one.
    pub student: Option<usize>,
    /// Why the entry was skipped, or an empty text.
    pub reason: &'a str,
}

/// The ledger of a marked class.
pub struct ClassLedger {
    /// The sources and the reasons. Its entries have moved to `entries`.
    ledger: Ledger,
    entries: Vec<(Place, Resolution)>,
}

/// An entry's fate, with the student that it is about or the reason why it was skipped.
#[derive(Clone, Copy)]
enum Resolution {
    OfStudent(Fate, u32),
    /// An override for the whole class.
    Applied,
    Skipped(Interned),
}

impl ClassLedger {
    /// The counts for each kind of input that the run had.
    pub fn counts(&self) -> Vec<(InputKind, LedgerCounts)> {
        let mut all = InputKind::ALL.map(|kind| (kind, LedgerCounts::default()));
        for &entry in &self.entries {
            let line = self.line(entry);
            let counts = &mut all[line.kind as usize].1;
            counts.total += 1;
            counts.headers += usize::from(line.reason == HEADER);
            *match line.fate {
                Fate::Counted => &mut counts.counted,
                Fate::Earlier => &mut counts.earlier,
                Fate::Review => &mut counts.review,
                Fate::Skipped => &mut counts.skipped,
            } += 1;
        }
        all.into_iter().filter(|(_, counts)| counts.total > 0).collect()
    }

    /// Every entry, by source and then by row.
    pub fn lines(&self) -> impl Iterator<Item = LedgerLine<'_>> {
        let mut entries = self.entries.clone();
        entries.sort_by_key(|&(place, _)| place);
        entries.into_iter().map(|entry| self.line(entry))
    }

    #[inline]
    fn line(&self, (place, outcome): (Place, Resolution)) -> LedgerLine<'_> {
        let (fate, student, reason) = match outcome {
            Resolution::OfStudent(fate, student) => (fate, Some(student as usize), ""),
            Resolution::Applied => (Fate::Counted, None, ""),
            Resolution::Skipped(reason) => (Fate::Skipped, None, &self.ledger.reasons[reason]),
        };
        let source = &self.ledger.sources[place.source as usize];
        LedgerLine {
            kind: source.kind,
            source: &source.name,
            row: Some(place.row).filter(|&row| row > 0),
            fate,
            student,
            reason,
        }
    }
}
