//! The ledger for a teacher: in full as `ledger.csv`, and as a line of counts for each kind of input.

use super::cells::cell;
use crate::grade::{Class, LedgerCounts, LedgerLine};
use crate::import::InputKind;
use crate::support::text::count;
use std::io::{self, Write};

/// Writes a row for each row, sheet and file of the input.
pub fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(["input", "source", "row", "fate", "student", "reason"])?;
    for LedgerLine { kind, source, row, fate, student, reason } in class.ledger.lines() {
        let (row, student) =
            (row.map(|row| row.to_string()).unwrap_or_default(), student.map_or("", |student| class.label(student)));
        writer.write_record([kind.name(), &cell(source), &row, fate.name(), &cell(student), &cell(reason)])?;
    }
    writer.flush()
}

/// A line such as `Ledger of the answers: 9 rows or files (7 counted, 1 earlier attempt, 1 header)`.
pub fn summary(kind: InputKind, counts: LedgerCounts) -> String {
    let LedgerCounts { total, counted, earlier, review, skipped, headers } = counts;
    let parts = [
        (counted, format!("{counted} counted")),
        (earlier, count(earlier, "earlier attempt")),
        (review, format!("{review} awaiting review")),
        (skipped - headers, format!("{} skipped", skipped - headers)),
        (headers, count(headers, "header")),
    ];
    let parts: Vec<String> = parts.into_iter().filter(|&(number, _)| number > 0).map(|(_, text)| text).collect();
    let entries = if total == 1 { "row or file" } else { "rows or files" };
    format!("Ledger of the {}: {total} {entries} ({})", kind.name(), parts.join(", "))
}
