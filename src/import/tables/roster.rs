//! Reads a roster, the list of everyone in the class, from a table or a plain list.

use super::find_header::is_complete;
use super::identity_columns::IdentityColumns;
use super::table::{InputTable, TableFile};
use crate::diagnostics::Diagnostic;
use crate::import::formats::{TableRow, TextEncoding, describe_non_table, wrong_file};
use crate::import::identity::{Identity, Relation};
use crate::import::input::NamedBytes;
use crate::import::interner::{Interned, Interner};
use crate::import::ledger::{Content, HEADER, InputKind, Place};
use crate::import::log::ImportLog;
use crate::import::sites::GradeColumn;
use crate::import::titles::{read_header, titles_in};
use crate::import::words;
use crate::support::text::quote;
use rustc_hash::FxHashMap;

/// The help text for a file that is not a roster.
const ROSTER_NEEDED: &str = "a roster is a list with one student a line, or a course site's gradebook export";
/// The names of Canvas gradebook rows that are not real students, as [`words::alphanumeric_key`] normalises them.
const NOT_STUDENTS: &str = "pointspossible pointspossibles studenttest teststudent";

/// Everyone in the class.
#[derive(Default)]
pub struct Roster {
    pub students: Vec<Identity>,
    /// The columns of marks that exist already, if the roster is a course site's gradebook.
    pub grade_columns: Vec<GradeColumn>,
}

/// Reads the students in a roster, without repeats. Fails if there are none.
pub fn read_roster(
    file: &NamedBytes,
    encoding: Option<TextEncoding>,
    names: &mut Interner,
    log: &mut ImportLog,
) -> Result<Roster, Diagnostic> {
    let mut table_file = TableFile::sniff(file, encoding, log);
    table_file.load(&file.bytes, ROSTER_NEEDED)?;
    table_file.skip_other_sheets(InputKind::Roster, log);
    let tables = table_file.tables(None);
    let mut reader = RosterReader { roster: Roster::default(), first_by_label: FxHashMap::default(), names, log };
    // `Sid` alone on a line is taken as a student's name, not as the title of a column of ids.
    let has_header = |table: &InputTable| {
        let header = &table.head.header;
        is_complete(header) || header.identifies_student() && !header.has_key("sid")
    };
    if tables.iter().any(has_header) {
        for table in &tables {
            if has_header(table) {
                reader.read_table(table);
            } else {
                reader.skip_sheet(&table.name, "it has no column for the student");
            }
        }
    } else if let Some(text) = table_file.text() {
        if let Some(what) = describe_non_table(text) {
            return Err(wrong_file(&table_file.name, what, ROSTER_NEEDED));
        }
        reader.read_lines(&table_file.name, text);
    } else {
        reader.read_first_sheet(&table_file);
    }
    if reader.roster.students.is_empty() {
        return Err(wrong_file(&table_file.name, "a list with no students", ROSTER_NEEDED));
    }
    reader.warn_of_shared_ids(&table_file.name);
    Ok(reader.roster)
}

struct RosterReader<'a> {
    roster: Roster,
    /// The first student with each case-folded label and tag.
    first_by_label: FxHashMap<(String, Interned), Identity>,
    names: &'a mut Interner,
    log: &'a mut ImportLog,
}

impl RosterReader<'_> {
    /// Reads one student from each row. Where another list was pasted below, its header takes over.
    fn read_table(&mut self, table: &InputTable) {
        let (head, place) = (&table.head, table.register(InputKind::Roster, self.log));
        let (mut rows, mut row) = (head.body.clone(), TableRow::default());
        let (mut columns, mut nameless_rows) = (IdentityColumns::new(&head.header, Vec::new()), Vec::new());
        self.roster.grade_columns.extend((head.site.grade_columns)(&head.header, &row));
        while rows.read(&mut row) {
            if row.may_hold_rows(rows.separator(), head.header.titles.len()) {
                self.log.warn_of_stray_quotes(place, &[row.number]);
            }
            let place = Place { row: row.number, ..place };
            let identity = columns.read(&row, self.names);
            // A header has no digit in its first cell and no address, which spares most rows the closer look.
            let may_be_header = !row.cell(0).contains(|c: char| c.is_ascii_digit())
                && !row.non_empty_cells().any(|cell| cell.contains('@'));
            let header = may_be_header.then(|| read_header(titles_in(&row), None).0);
            if let Some(header) = header.filter(|header| is_complete(header) || head.header.is_repeated_by(&row)) {
                columns = IdentityColumns::new(&header, Vec::new());
                self.log.ledger.skip(place, HEADER);
            } else if let Some(reason) = (head.site.skip_row)(&head.header, &row) {
                self.log.ledger.skip(place, reason);
            } else if identity.label().is_empty() {
                nameless_rows.push(row.number);
            } else if !self.add(identity, place) && self.roster.grade_columns.is_empty() {
                // Canvas gives the maximums in a row that is no student's.
                self.roster.grade_columns = (head.site.grade_columns)(&head.header, &row);
            }
        }
        // Canvas has a row with no name below its header, which says how each column's marks are posted.
        nameless_rows.retain(|&row| {
            let is_canvas_row = head.header.has_key("sisuserid sisloginid") && head.header_rows.contains(&(row - 1));
            if is_canvas_row {
                self.log.ledger.skip(Place { row, ..place }, HEADER);
            }
            !is_canvas_row
        });
        self.log.skip_rows(
            place,
            &nameless_rows,
            "it names no student",
            "if that is a student, fill in their name or id",
        );
    }

    /// Reads a plain list. A line that starts with `#` is a comment.
    fn read_lines(&mut self, name: &str, text: &str) {
        let source = self.log.ledger.add_source(name, InputKind::Roster, false);
        let mut possible_ids = Vec::new();
        let text = text.replace("\r\n", "\n");
        for (row, line) in (1..).zip(text.split(['\n', '\r']).map(words::trim)).filter(|(_, line)| !line.is_empty()) {
            let place = Place { row, ..source };
            if line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric)) {
                possible_ids.push(row);
            } else if line.starts_with(['#', '`']) {
                self.log.ledger.skip(place, "it is a comment");
            } else {
                for student in split_students(line) {
                    let identity = from_cells(student.split([',', ';', '\t', '<', '>']), self.names);
                    self.add(identity, place);
                }
            }
        }
        self.log.skip_rows(source, &possible_ids, "it is a comment", "if that is a student's id, remove the `#`");
    }

    /// Reads a workbook with no header. Nothing then shows that its other sheets are lists of students.
    fn read_first_sheet(&mut self, table_file: &TableFile) {
        let mut sheets = table_file.visible_sheets();
        let Some((name, sheet)) = sheets.next() else { return };
        let source = self.log.ledger.add_source(&name, InputKind::Roster, true);
        for (row, cells) in &sheet.rows {
            let identity = from_cells(cells.iter().map(|(_, text)| text.as_str()), self.names);
            self.add(identity, Place { row: *row, ..source });
        }
        sheets.for_each(|(name, _)| self.skip_sheet(&name, "it has no header, and is not the first sheet"));
    }

    fn skip_sheet(&mut self, name: &str, reason: &str) {
        self.log.skip_source(
            name,
            InputKind::Roster,
            reason,
            Some("if it lists students, give it a header such as `name`"),
        );
    }

    /// Enters a row in the ledger. Returns whether it added a student to the roster.
    fn add(&mut self, identity: Identity, place: Place) -> bool {
        let names = &*self.names;
        // Two lines with the same id are one student, but two lines with only the same name may be different students.
        let key = (words::fold(&names[identity.label()]), identity.tag());
        let is_repeat = self.first_by_label.get(&key).is_some_and(|first| {
            let has_other_address = !first.email.is_empty()
                && !identity.email.is_empty()
                && words::fold(&names[first.email]) != words::fold(&names[identity.email]);
            identity.label() != identity.name
                && !has_other_address
                && Relation::between(first, &identity, names) == Relation::SamePerson
        });
        let reason = if identity.label().is_empty() {
            "it names no student"
        } else if words::is_listed(&words::alphanumeric_key(&names[identity.name]), NOT_STUDENTS) {
            "it is not a real student"
        } else if is_repeat {
            "it repeats an earlier row"
        } else {
            self.first_by_label.entry(key).or_insert(identity);
            self.log.ledger.record(place, Content::RosterStudent(self.roster.students.len() as u32));
            self.roster.students.push(identity);
            return true;
        };
        self.log.ledger.skip(place, reason);
        false
    }

    fn warn_of_shared_ids(&mut self, file_name: &str) {
        let (names, mut shared) = (&*self.names, Vec::new());
        let mut owners = FxHashMap::<(usize, String), &Identity>::default();
        for student in &self.roster.students {
            let label_if_id = if student.is_known_by_name(names) || !student.tag().is_empty() {
                Interned::EMPTY
            } else {
                student.student
            };
            let ids = [student.id, student.email, student.username, student.canvas_id, label_if_id];
            for (kind, id) in ids.into_iter().enumerate().filter(|(_, id)| !id.is_empty()) {
                if let Some(first) = owners.insert((kind, words::fold(&names[id])), student) {
                    let [first, second] =
                        [first, student].map(|student| quote(&names[student.name.or(student.label())]));
                    shared.push(format!("{} to {first} and {second}", quote(&names[id])));
                }
            }
        }
        if !shared.is_empty() {
            let message = format!("{file_name} gives one id to two students: {}", words::abbreviated_list(shared));
            self.log.warn(message, "correct the roster; until then, no mark is uploaded under that id");
        }
    }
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
