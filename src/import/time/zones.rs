//! Time zones, as offsets from UTC or as abbreviations. Some abbreviations stand for several zones.

use crate::import::words;
use smallvec::{SmallVec, smallvec};

/// Each abbreviation with its possible offsets from UTC in minutes, the commonest first.
const ABBREVIATIONS: &[(&str, &[i16])] = &[
    ("z utc gmt wet wez", &[0]),
    ("cet west mez wesz", &[60]),
    ("cest eet mesz oez sast", &[120]),
    ("eest oesz msk", &[180]),
    ("sgt hkt awst", &[480]),
    ("jst kst", &[540]),
    ("aest", &[600]),
    ("aedt", &[660]),
    ("nzst", &[720]),
    ("nzdt", &[780]),
    ("brt", &[-180]),
    ("edt", &[-240]),
    ("est cdt", &[-300]),
    ("mdt", &[-360]),
    ("mst pdt", &[-420]),
    // Britain and Bangladesh.
    ("bst", &[60, 360]),
    // Central North America and China.
    ("cst", &[-360, 480]),
    // Pacific North America and the Philippines.
    ("pst", &[-480, 480]),
    // The Atlantic and Arabia.
    ("ast", &[-240, 180]),
    // India, Ireland and Israel.
    ("ist", &[330, 60, 120]),
];

/// A teacher and their course site are taken to be at most this many minutes apart, if any reading allows it.
const NEARBY: i16 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Minutes ahead of UTC.
    Offset(i16),
    /// An index into [`ABBREVIATIONS`].
    Abbreviation(u8),
}

impl Zone {
    /// The word must be in lower case.
    pub fn of_abbreviation(word: &str) -> Option<Self> {
        ABBREVIATIONS
            .iter()
            .position(|(names, _)| words::is_listed(word, names))
            .map(|index| Self::Abbreviation(index as u8))
    }

    /// How many seconds the zone is ahead of UTC, in its commonest meaning.
    pub fn usual_offset(self) -> i64 {
        i64::from(self.offsets()[0]) * 60
    }

    /// How many seconds this zone may be ahead of `other`.
    ///
    /// If the two can be the same zone, they are taken to be. Failing that, meanings that are near each other are
    /// preferred, so `CST` beside `-05:00` is in America.
    pub fn possible_leads(self, other: Self) -> SmallVec<[i64; 4]> {
        let mut leads: SmallVec<[i16; 4]> = SmallVec::new();
        self.offsets().iter().for_each(|own| leads.extend(other.offsets().iter().map(|other| own - other)));
        if let Some(limit) = [0, NEARBY].into_iter().find(|&limit| leads.iter().any(|lead| lead.abs() <= limit)) {
            leads.retain(|lead| lead.abs() <= limit);
        }
        leads.into_iter().map(|minutes| i64::from(minutes) * 60).collect()
    }

    fn offsets(self) -> SmallVec<[i16; 4]> {
        match self {
            Self::Offset(minutes) => smallvec![minutes],
            Self::Abbreviation(index) => ABBREVIATIONS[usize::from(index)].1.into(),
        }
    }
}
