//! The list of everyone in the class.

use super::identity_columns::IdentityColumns;
use super::table::{Table, Tabular};
use crate::diagnostics::Diagnostic;
use crate::import::formats::{Row, describe, wrong_file};
use crate::import::identity::Identity;
use crate::import::input::NamedBytes;
use crate::import::interner::Interner;
use crate::import::words;
use crate::support::text::printable;

const NEEDED: &str = "a roster is a list with one student a line, or the gradebook export of Canvas or Moodle";
/// Rows of a Canvas gradebook that are nobody, as [`words::squash`] leaves them.
const NOT_STUDENTS: &str = "pointspossible pointspossibles studenttest teststudent";

pub fn read_roster(file: &NamedBytes, names: &mut Interner) -> Result<Vec<Identity>, Diagnostic> {
    let tabular = Tabular::open(file, NEEDED)?;
    let name = printable(&file.name);
    let tables = tabular.tables(&file.name, None);
    // Alone on its line, `Sid` is a student and not the header of their ids.
    let has_header = |Table { header, .. }: &&Table| {
        header.identifies() && (header.known_columns() > 1 || header.titled("sid").is_none())
    };
    let mut roster: Vec<Identity> = if tables.iter().any(|table| has_header(&table)) {
        tables.iter().filter(has_header).flat_map(|table| from_table(table, names)).collect()
    } else {
        match &tabular {
            Tabular::Text(text) => {
                if let Some(what) = describe(text) {
                    return Err(wrong_file(&name, what, NEEDED));
                }
                let lines = text.split(['\n', '\r']).map(words::trim).filter(|line| !line.starts_with(['#', '`']));
                lines
                    .flat_map(students_on)
                    .map(|line| from_cells(line.split([',', ';', '\t', '<', '>']), names))
                    .collect()
            }
            Tabular::Sheets(sheets) => sheets[0]
                .rows
                .iter()
                .map(|(_, cells)| from_cells(cells.iter().map(|(_, text)| text.as_str()), names))
                .collect(),
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    roster.retain(|who| {
        // Two lines with only the same name may be two people; with the same id they are one.
        let is_repeat = who.label() != who.name && !seen.insert((words::fold(&names[who.label()]), who.tag()));
        !who.label().is_empty() && !is_repeat && !words::among(&words::squash(&names[who.name]), NOT_STUDENTS)
    });
    if roster.is_empty() { Err(wrong_file(&name, "a list with no students", NEEDED)) } else { Ok(roster) }
}

fn from_table(table: &Table, names: &mut Interner) -> Vec<Identity> {
    let (mut rows, mut row, mut columns) = (table.body.clone(), Row::default(), IdentityColumns::of(&table.header));
    std::iter::from_fn(|| rows.read(&mut row).then(|| columns.read(&row, names))).collect()
}

/// A list of recipients, pasted from a mail, has all its students on one line.
fn students_on(line: &str) -> Vec<&str> {
    let split = |separator| line.split(separator).filter(|piece| !piece.trim().is_empty()).collect::<Vec<_>>();
    let is_list = |pieces: &Vec<&str>| pieces.iter().all(|piece| piece.matches('@').count() == 1);
    [';', ',', ' '].into_iter().map(split).find(is_list).unwrap_or_else(|| vec![line])
}

/// With no header, an address has an `@`, an id has a digit, and the rest is the name.
fn from_cells<'a>(cells: impl Iterator<Item = &'a str>, names: &mut Interner) -> Identity {
    let mut who = Identity::default();
    let mut name = Vec::new();
    for cell in cells.map(|cell| words::trim(cell).trim_matches('"')).filter(|cell| !cell.is_empty()) {
        if cell.contains('@') {
            who.email = who.email.or(names.intern(cell));
        } else if cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(' ') {
            who.id = who.id.or(names.intern(cell));
        } else {
            name.push(cell);
        }
    }
    match name[..] {
        [word] if !word.contains(' ') && who == Identity::default() => who.student = names.intern(word),
        _ => who.name = names.intern(&name.join(", ")),
    }
    who
}
