//! Reads the student's identity from the columns of a table that hold names and ids.

use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::identity::{Evidence, Identity, push_detail};
use crate::import::interner::Interner;

/// What course sites and spreadsheets write where no student is known.
const PLACEHOLDERS: [&str; 12] =
    ["", "-", "n/a", "#n/a", "#ref!", "anonymous", "anonyme", "anonym", "anónimo", "anonimo", "anoniem", "anônimo"];

/// Reads the identity in each row of one table.
pub struct IdentityColumns {
    /// The index and role of each column that describes the student.
    columns: Vec<(usize, ColumnRole)>,
    /// The other columns that may tell two students with the same name apart.
    detail_columns: Vec<DetailColumn>,
    /// A reused buffer for joining cells.
    buffer: String,
}

/// An unrecognised column that may describe the student.
pub struct DetailColumn {
    pub column: usize,
    pub key: String,
    /// `None` if the column counts only where it holds an address.
    pub evidence: Option<Evidence>,
}

impl IdentityColumns {
    pub fn new(header: &Header, detail_columns: Vec<DetailColumn>) -> Self {
        let describes_student = |role: ColumnRole| role.identifies_student() || matches!(role, ColumnRole::Section);
        let columns = header.roles.iter().copied().enumerate().filter(|&(_, role)| describes_student(role)).collect();
        Self { columns, detail_columns, buffer: String::new() }
    }

    /// Reads the identity in one row. If several columns fill the same field, the first non-empty cell wins.
    pub fn read(&mut self, row: &TableRow, names: &mut Interner) -> Identity {
        let mut identity = Identity::default();
        let (mut first, mut last) = ("", "");
        for &(column, role) in &self.columns {
            let cell = row.cell(column);
            if is_placeholder(cell) || is_rounded(cell) {
                continue;
            }
            let cell = match role {
                // Brightspace puts `#` before each id, so that a spreadsheet keeps it as text.
                ColumnRole::Id | ColumnRole::Username => cell.strip_prefix('#').unwrap_or(cell),
                ColumnRole::Participant => cell.trim_start_matches(|c: char| !c.is_ascii_digit()),
                _ => cell,
            };
            let field = match role {
                ColumnRole::FirstName | ColumnRole::LastName => {
                    *(if role == ColumnRole::FirstName { &mut first } else { &mut last }) = cell;
                    continue;
                }
                ColumnRole::Student => &mut identity.student,
                ColumnRole::Id => &mut identity.id,
                ColumnRole::Username if !cell.contains('@') || !identity.email.is_empty() => &mut identity.username,
                ColumnRole::Email | ColumnRole::Username => &mut identity.email,
                ColumnRole::CanvasId => &mut identity.canvas_id,
                ColumnRole::Participant => &mut identity.participant,
                ColumnRole::Section => &mut identity.section,
                _ => &mut identity.name,
            };
            // The first e-mail column replaces a username that was taken for an address.
            if field.is_empty() || role == ColumnRole::Email && !self.has_earlier(column, role) {
                *field = names.intern(cell);
            }
        }
        if identity.name.is_empty() && (first, last) != ("", "") {
            self.buffer.clear();
            self.buffer.extend([first, " ", last]);
            identity.name = names.intern(self.buffer.trim());
        }
        if !self.detail_columns.is_empty() && identity.is_known_by_name(names) {
            self.buffer.clear();
            for detail in self.detail_columns.iter().filter(|detail| !is_placeholder(row.cell(detail.column))) {
                let cell = row.cell(detail.column);
                let is_address =
                    cell.split_once('@').is_some_and(|(_, host)| host.contains('.')) && !cell.contains(' ');
                if let Some(evidence) = if is_address { Some(Evidence::Strong) } else { detail.evidence } {
                    push_detail(&mut self.buffer, evidence, &detail.key, cell);
                }
            }
            identity.details = names.intern(&self.buffer);
        }
        identity
    }

    /// Whether a column to the left of `column` has this role.
    fn has_earlier(&self, column: usize, role: ColumnRole) -> bool {
        self.columns.iter().any(|&other| other.0 < column && other.1 == role)
    }
}

fn is_placeholder(cell: &str) -> bool {
    PLACEHOLDERS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a spreadsheet has rounded a long id to a form such as `1.23457E+11`, which many students would share.
fn is_rounded(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'1'..=b'9', b'.' | b',', .., b'E', b'+', _, _])
}
