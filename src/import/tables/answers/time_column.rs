//! Parses the submission times of one table. Whether `03/02` is in March is decided once for the whole column.

use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::interner::{Interned, Interner};
use crate::import::log::ImportLog;
use crate::import::options::ImportOptions;
use crate::import::time::{DateOrder, Timestamp, is_time_of_day};
use crate::import::words;
use crate::support::text::quote;

/// Collects the time of each row as text, so that all the times can be parsed together.
pub struct TimeColumn {
    /// The columns of submission times. A second one may hold the time of day, where the first holds the date.
    submitted: Vec<usize>,
    /// The column of start times, which is used for a row without a submission time.
    started: Option<usize>,
    /// The distinct times seen so far, as written.
    texts: Interner,
}

impl TimeColumn {
    pub fn new(header: &Header) -> Self {
        Self {
            submitted: header
                .columns(ColumnRole::Submitted)
                .filter(|&column| header.named_questions[column].is_none())
                .collect(),
            started: header.column(ColumnRole::Started),
            texts: <_>::default(),
        }
    }

    /// Records the time of a row. The handle's index is its position in the result of [`Self::parse_all`].
    pub fn record(&mut self, row: &TableRow) -> Interned {
        if let [first, second, ..] = self.submitted[..] {
            let (first, second) = (row.cell(first), row.cell(second));
            let (date, time) = if is_time_of_day(first) { (second, first) } else { (first, second) };
            // A spreadsheet may give a date the time 00:00.
            let date = date.trim_end_matches(" 00:00:00");
            if is_time_of_day(time) && !date.is_empty() && !date.contains(':') {
                return self.texts.intern(&format!("{date} {time}"));
            }
        }
        let mut cells = [self.submitted.first().copied(), self.started].into_iter().map(|column| row.get(column));
        self.texts.intern(cells.find(|cell| !matches!(*cell, "" | "-")).unwrap_or_default())
    }

    /// Parses every recorded time, giving for each the moment (`None` if unreadable) and whether it is late.
    ///
    /// The date order that parses more times wins, and `--dates` breaks a tie. A remaining tie is an error if it
    /// affects the grading. `name` is the table's name, and `rows` gives each row's student label and time.
    pub fn parse_all(
        self,
        name: &str,
        rows: impl Iterator<Item = (Interned, Interned)>,
        options: &ImportOptions,
        log: &mut ImportLog,
    ) -> Result<Vec<(Option<Timestamp>, bool)>, Diagnostic> {
        let parse_with = |order| -> Vec<(Option<Timestamp>, bool)> {
            let is_late =
                |time: Timestamp| options.deadline.is_some_and(|deadline| time.is_after(deadline) == Some(true));
            self.texts
                .iter()
                .map(|text| Timestamp::parse(text, order))
                .map(|time| (time, time.is_some_and(is_late)))
                .collect()
        };
        let (month_first, day_first) = (parse_with(DateOrder::MonthFirst), parse_with(DateOrder::DayFirst));
        let parsed_count =
            |times: &[(Option<Timestamp>, bool)]| times.iter().filter(|(time, _)| time.is_some()).count();
        let times = match (parsed_count(&month_first).cmp(&parsed_count(&day_first)), options.dates) {
            (std::cmp::Ordering::Less, _) | (std::cmp::Ordering::Equal, Some(DateOrder::DayFirst)) => day_first,
            (std::cmp::Ordering::Equal, None) if month_first != day_first => {
                if let Some(text) = find_ambiguous_time(rows.collect(), &month_first, &day_first) {
                    let time = quote(&self.texts[text]);
                    let message =
                        format!("{name}: the time {time} may have its month or its day first, and it matters");
                    let help = "say which with `--dates month-first` or `--dates day-first`";
                    return Err(Diagnostic::new(Code::BadRow, message, help));
                }
                month_first
            }
            _ => month_first,
        };
        for (text, (time, _)) in self.texts.iter().zip(&times) {
            if time.zip(options.deadline).is_some_and(|(time, deadline)| time.is_after(deadline).is_none()) {
                let message = format!(
                    "{name}: whether {} is late depends on a time zone's abbreviation that has two meanings",
                    quote(text)
                );
                let help = "give `--deadline` in the same zone as the file, either with its offset, as in `+08:00`, or with no zone";
                return Err(Diagnostic::new(Code::BadRow, message, help));
            }
        }
        let unread = self.texts.iter().zip(&times).filter(|(text, (time, _))| time.is_none() && !text.is_empty());
        let unread = words::quoted_list(unread.map(|(text, _)| text).take(3));
        if !unread.is_empty() {
            let help = "such rows count as on time, and attempts go by row order; write times as `2026-03-02 18:30`";
            log.warn(format!("{name}: some times cannot be read, such as {unread}"), help);
        }
        Ok(times)
    }
}

/// Finds a time for which the date order matters: it changes whether an attempt is late, or the order of one student's
/// attempts. `one` and `other` are the times as parsed in the two orders.
fn find_ambiguous_time(
    mut rows: Vec<(Interned, Interned)>,
    one: &[(Option<Timestamp>, bool)],
    other: &[(Option<Timestamp>, bool)],
) -> Option<Interned> {
    let instant = |times: &[(Option<Timestamp>, bool)], text: Interned| times[text.index()].0.map(Timestamp::instant);
    if let Some(&(_, text)) = rows.iter().find(|(_, text)| one[text.index()].1 != other[text.index()].1) {
        return Some(text);
    }
    rows.sort_unstable_by_key(|&(student, text)| (student, instant(one, text)));
    let reversed = |pair: &&[(Interned, Interned)]| {
        pair[0].0 == pair[1].0 && !pair[0].0.is_empty() && instant(other, pair[0].1) > instant(other, pair[1].1)
    };
    rows.windows(2).find(reversed).map(|pair| pair[0].1)
}
