//! Reads a roster, the list of everyone in the class, from a table or a plain list.

use super::identity_columns::IdentityColumns;
use super::table::{InputTable, TableFile};
use crate::diagnostics::Diagnostic;
use crate::import::formats::{TableRow, describe_non_table, wrong_file};
use crate::import::identity::Identity;
use crate::import::input::NamedBytes;
use crate::import::interner::Interner;
use crate::import::words;
use crate::support::text::printable;

/// The help text for a file that is not a roster.
const ROSTER_NEEDED: &str = "a roster is a list with one student a line, or the gradebook export of Canvas or Moodle";
/// The names of Canvas gradebook rows that are not real students, as [`words::alphanumeric_key`] normalises them.
const NOT_STUDENTS: &str = "pointspossible pointspossibles studenttest teststudent";

/// Reads the students in a roster, without duplicates. Fails if there are none.
pub fn read_roster(file: &NamedBytes, names: &mut Interner) -> Result<Vec<Identity>, Diagnostic> {
    let table_file = TableFile::open(file, ROSTER_NEEDED)?;
    let name = printable(&file.name);
    let tables = table_file.tables(&file.name, None);
    // `Sid` alone on a line is taken as a student's name, not as the title of a column of ids.
    let has_header = |InputTable { header, .. }: &&InputTable| {
        header.identifies_student() && (header.known_column_count() > 1 || header.find_by_key("sid").is_none())
    };
    let mut roster: Vec<Identity> = if tables.iter().any(|table| has_header(&table)) {
        tables.iter().filter(has_header).flat_map(|table| from_table(table, names)).collect()
    } else {
        match &table_file {
            TableFile::Text(text) => {
                if let Some(what) = describe_non_table(text) {
                    return Err(wrong_file(&name, what, ROSTER_NEEDED));
                }
                let lines = text.split(['\n', '\r']).map(words::trim).filter(|line| !line.starts_with(['#', '`']));
                lines
                    .flat_map(split_students)
                    .map(|line| from_cells(line.split([',', ';', '\t', '<', '>']), names))
                    .collect()
            }
            TableFile::Sheets(sheets) => sheets[0]
                .rows
                .iter()
                .map(|(_, cells)| from_cells(cells.iter().map(|(_, text)| text.as_str()), names))
                .collect(),
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    roster.retain(|identity| {
        // Two lines with the same id are one student, but two lines with only the same name may be different students.
        let is_repeat =
            identity.label() != identity.name && !seen.insert((words::fold(&names[identity.label()]), identity.tag()));
        !identity.label().is_empty()
            && !is_repeat
            && !words::is_listed(&words::alphanumeric_key(&names[identity.name]), NOT_STUDENTS)
    });
    if roster.is_empty() { Err(wrong_file(&name, "a list with no students", ROSTER_NEEDED)) } else { Ok(roster) }
}

/// Reads one identity from each row of a table that has a header.
fn from_table(table: &InputTable, names: &mut Interner) -> Vec<Identity> {
    let (mut rows, mut row, mut columns) =
        (table.body.clone(), TableRow::default(), IdentityColumns::of(&table.header));
    std::iter::from_fn(|| rows.read(&mut row).then(|| columns.read(&row, names))).collect()
}

/// Splits a line into students. A line is one student, unless it is a list of recipients pasted from an e-mail.
fn split_students(line: &str) -> Vec<&str> {
    let split = |separator| line.split(separator).filter(|piece| !piece.trim().is_empty()).collect::<Vec<_>>();
    let is_list = |pieces: &Vec<&str>| pieces.iter().all(|piece| piece.matches('@').count() == 1);
    [';', ',', ' '].into_iter().map(split).find(is_list).unwrap_or_else(|| vec![line])
}

/// Reads an identity from a row without a header: an address has an `@`, an id has a digit, and the rest is the name.
fn from_cells<'a>(cells: impl Iterator<Item = &'a str>, names: &mut Interner) -> Identity {
    let mut identity = Identity::default();
    let mut name = Vec::new();
    for cell in cells.map(|cell| words::trim(cell).trim_matches('"')).filter(|cell| !cell.is_empty()) {
        if cell.contains('@') {
            identity.email = identity.email.or(names.intern(cell));
        } else if cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(' ') {
            identity.id = identity.id.or(names.intern(cell));
        } else {
            name.push(cell);
        }
    }
    match name[..] {
        [word] if !word.contains(' ') && identity == Identity::default() => identity.student = names.intern(word),
        _ => identity.name = names.intern(&name.join(", ")),
    }
    identity
}
