//! Reads the student's identity from the columns of a table that hold names and ids.

use super::header::{ColumnRole, Header};
use crate::import::formats::TableRow;
use crate::import::identity::Identity;
use crate::import::interner::Interner;

/// Reads the identity in each row of one table.
pub struct IdentityColumns {
    /// The index and role of each column that describes the student.
    columns: Vec<(usize, ColumnRole)>,
    /// A reused buffer for joining a first name and a last name.
    full_name: String,
}

impl IdentityColumns {
    pub fn of(header: &Header) -> Self {
        let columns = header.roles.iter().copied().enumerate();
        let columns = columns.filter(|&(_, role)| role.identifies_student() || role == ColumnRole::Section).collect();
        Self { columns, full_name: String::new() }
    }

    /// Reads the identity in one row. If several columns fill the same field, the first non-empty cell wins.
    pub fn read(&mut self, row: &TableRow, names: &mut Interner) -> Identity {
        let mut identity = Identity::default();
        let (mut first, mut last) = ("", "");
        for &(column, role) in &self.columns {
            let cell = row.cell(column);
            if is_placeholder(cell) {
                continue;
            }
            match role {
                ColumnRole::FirstName => first = cell,
                ColumnRole::LastName => last = cell,
                _ => {
                    let field = match role {
                        ColumnRole::Student => &mut identity.student,
                        ColumnRole::Id => &mut identity.id,
                        ColumnRole::Username if !cell.contains('@') => &mut identity.username,
                        ColumnRole::Username if !identity.email.is_empty() => &mut identity.username,
                        ColumnRole::Email | ColumnRole::Username => &mut identity.email,
                        ColumnRole::CanvasId => &mut identity.canvas_id,
                        ColumnRole::Section => &mut identity.section,
                        _ => &mut identity.name,
                    };
                    // The first e-mail column replaces a username that was taken for an address.
                    if field.is_empty() || role == ColumnRole::Email && !self.has_earlier(column, role) {
                        *field = names.intern(cell);
                    }
                }
            }
        }
        if identity.name.is_empty() && (first, last) != ("", "") {
            self.full_name.clear();
            self.full_name.extend([first, " ", last]);
            identity.name = names.intern(self.full_name.trim());
        }
        identity
    }

    /// Whether a column to the left of `column` has this role.
    fn has_earlier(&self, column: usize, role: ColumnRole) -> bool {
        self.columns.iter().any(|&other| other.0 < column && other.1 == role)
    }
}

/// Whether a cell identifies no student: it is a placeholder such as `n/a`, or a long id that a spreadsheet has rounded
/// to `1.23457E+11`, which many students would share.
fn is_placeholder(cell: &str) -> bool {
    let is_rounded = || matches!(cell.as_bytes(), [b'1'..=b'9', b'.' | b',', .., b'E', b'+', _, _]);
    ["", "-", "n/a", "#n/a", "#ref!", "anonymous", "anonyme"].iter().any(|word| cell.eq_ignore_ascii_case(word))
        || is_rounded()
}
