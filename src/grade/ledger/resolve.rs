//! Works out the fate of each entry of the import's ledger.

use super::{ClassLedger, Fate, Resolution};
use crate::grade::marks::MarkTable;
use crate::grade::overrides::OverrideUse;
use crate::grade::people::Person;
use crate::import::{Content, Ledger};
use crate::puzzle::Verdict;

/// What grading has decided, from which each entry's fate follows.
pub struct Decisions<'a> {
    pub people: &'a [Person],
    pub marks: &'a MarkTable,
    /// The graded questions, as indices into the set's.
    pub graded: &'a [usize],
    /// For each attempt and then each graded question, whether that answer is the one that counts.
    pub counts: &'a [bool],
    pub overrides: &'a [OverrideUse],
}

impl ClassLedger {
    pub fn new(mut ledger: Ledger, decisions: &Decisions) -> Self {
        let Decisions { people, marks, graded, counts, overrides } = *decisions;
        let (mut attempt_owners, mut roster_people) = (vec![None; counts.len() / graded.len()], Vec::new());
        for (student, person) in (0..).zip(people) {
            person.attempts.iter().for_each(|&attempt| attempt_owners[attempt as usize] = Some(student));
            if let Some(entry) = person.roster_entry {
                roster_people.resize(roster_people.len().max(entry + 1), 0);
                roster_people[entry] = student;
            }
        }
        let mut column_of = vec![None; graded.iter().max().map_or(0, |last| last + 1)];
        graded.iter().enumerate().for_each(|(column, &question)| column_of[question] = Some(column));
        let fate_of = |attempt: u32, columns: std::ops::Range<usize>| {
            let row = attempt as usize;
            let mut counted = columns.filter(|column| counts[row * graded.len() + column]).peekable();
            if counted.peek().is_none() {
                Fate::Earlier
            } else if counted.any(|column| marks.marks[marks.row(row)[column] as usize].verdict == Verdict::Review) {
                Fate::Review
            } else {
                Fate::Counted
            }
        };
        let outcome = |content: Content| -> Result<Resolution, &'static str> {
            let (attempt, fate) = match content {
                Content::Skipped(reason) => return Ok(Resolution::Skipped(reason)),
                Content::RosterStudent(entry) => {
                    return Ok(Resolution::OfStudent(Fate::Counted, roster_people[entry as usize]));
                }
                Content::Override(index) => {
                    return Ok(overrides[index as usize]?
                        .map_or(Resolution::Applied, |student| Resolution::OfStudent(Fate::Counted, student as u32)));
                }
                Content::Attempt(attempt) => (attempt, fate_of(attempt, 0..graded.len())),
                Content::ReplacedAnswer { attempt } => (attempt, Fate::Earlier),
                Content::Answer { attempt, question } => {
                    let column = column_of
                        .get(question as usize)
                        .copied()
                        .flatten()
                        .ok_or("`--only` leaves its question out")?;
                    (attempt, fate_of(attempt, column..column + 1))
                }
            };
            Ok(Resolution::OfStudent(
                fate,
                attempt_owners[attempt as usize].ok_or("it says that the student made no attempt")?,
            ))
        };
        let entries = std::mem::take(&mut ledger.entries).into_iter();
        let entries = entries
            .map(|(place, content)| {
                (place, outcome(content).unwrap_or_else(|reason| Resolution::Skipped(ledger.reasons.intern(reason))))
            })
            .collect();
        Self { ledger, entries }
    }
}
