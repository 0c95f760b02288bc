//! The times in one table. Whether `03/02` is in March is decided for the whole column.

use super::header::{Header, Role};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::Row;
use crate::import::interner::{Interned, Interner};
use crate::import::options::ImportOptions;
use crate::import::submissions::Submissions;
use crate::import::time::{DateOrder, Moment};
use crate::import::words;
use crate::support::text::quote;

pub struct Clock {
    submitted: Option<usize>,
    started: Option<usize>,
    texts: Interner,
}

impl Clock {
    pub fn new(header: &Header) -> Self {
        Self { submitted: header.column(Role::Submitted), started: header.column(Role::Started), texts: <_>::default() }
    }

    pub fn note(&mut self, row: &Row) -> Interned {
        let mut cells = [self.submitted, self.started].into_iter().map(|column| row.get(column));
        self.texts.intern(cells.find(|cell| !matches!(*cell, "" | "-")).unwrap_or_default())
    }

    /// For each noted text, its moment and whether that is late. `rows` gives each row's student and time.
    pub fn settle(
        self,
        name: &str,
        rows: impl Iterator<Item = (Interned, Interned)>,
        options: &ImportOptions,
        into: &mut Submissions,
    ) -> Result<Vec<(Option<Moment>, bool)>, Diagnostic> {
        let read = |order| -> Vec<(Option<Moment>, bool)> {
            let is_late = |time: Moment| options.deadline.is_some_and(|deadline| time.is_after(deadline));
            self.texts
                .iter()
                .map(|text| Moment::parse(text, order))
                .map(|time| (time, time.is_some_and(is_late)))
                .collect()
        };
        let (month_first, day_first) = (read(DateOrder::MonthFirst), read(DateOrder::DayFirst));
        let understood = |times: &[(Option<Moment>, bool)]| times.iter().filter(|(time, _)| time.is_some()).count();
        let times = match (understood(&month_first).cmp(&understood(&day_first)), options.dates) {
            (std::cmp::Ordering::Less, _) | (std::cmp::Ordering::Equal, Some(DateOrder::DayFirst)) => day_first,
            (std::cmp::Ordering::Equal, None) if month_first != day_first => {
                if let Some(text) = disagreement(rows.collect(), &month_first, &day_first) {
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
        let unread = self.texts.iter().zip(&times).filter(|(text, (time, _))| time.is_none() && !text.is_empty());
        let unread = words::quoted(unread.map(|(text, _)| text).take(3));
        if !unread.is_empty() {
            let help = "such rows count as on time, and attempts go by row order; write times as `2026-03-02 18:30`";
            into.warn(format!("{name}: some times cannot be read, such as {unread}"), help);
        }
        Ok(times)
    }
}

/// A time whose two readings differ in being late, or in their order among one student's attempts.
fn disagreement(
    mut rows: Vec<(Interned, Interned)>,
    one: &[(Option<Moment>, bool)],
    other: &[(Option<Moment>, bool)],
) -> Option<Interned> {
    let instant = |times: &[(Option<Moment>, bool)], text: Interned| times[text.index()].0.map(Moment::instant);
    if let Some(&(_, text)) = rows.iter().find(|(_, text)| one[text.index()].1 != other[text.index()].1) {
        return Some(text);
    }
    rows.sort_unstable_by_key(|&(student, text)| (student, instant(one, text)));
    let reversed = |pair: &&[(Interned, Interned)]| {
        pair[0].0 == pair[1].0 && !pair[0].0.is_empty() && instant(other, pair[0].1) > instant(other, pair[1].1)
    };
    rows.windows(2).find(reversed).map(|pair| pair[0].1)
}
