//! The columns of a table that say who each row is by.

use super::header::{Header, Role};
use crate::import::formats::Row;
use crate::import::identity::Identity;
use crate::import::interner::Interner;

/// Reads the identity in each row of one table.
pub struct IdentityColumns {
    columns: Vec<(usize, Role)>,
    full_name: String,
}

impl IdentityColumns {
    pub fn of(header: &Header) -> Self {
        let columns = header.roles.iter().copied().enumerate();
        let columns = columns.filter(|&(_, role)| role.identifies() || role == Role::Section).collect();
        Self { columns, full_name: String::new() }
    }

    pub fn read(&mut self, row: &Row, names: &mut Interner) -> Identity {
        let mut who = Identity::default();
        let (mut first, mut last) = ("", "");
        for &(column, role) in &self.columns {
            let cell = row.cell(column);
            if is_nobody(cell) {
                continue;
            }
            match role {
                Role::FirstName => first = cell,
                Role::LastName => last = cell,
                _ => {
                    let part = match role {
                        Role::Student => &mut who.student,
                        Role::Id => &mut who.id,
                        Role::Username if !cell.contains('@') => &mut who.username,
                        Role::Username if !who.email.is_empty() => &mut who.username,
                        Role::Email | Role::Username => &mut who.email,
                        Role::CanvasId => &mut who.canvas_id,
                        Role::Section => &mut who.section,
                        _ => &mut who.name,
                    };
                    // A login that looks like an address gives way to the address itself.
                    if part.is_empty() || role == Role::Email && !self.has_earlier(column, role) {
                        *part = names.intern(cell);
                    }
                }
            }
        }
        if who.name.is_empty() && (first, last) != ("", "") {
            self.full_name.clear();
            self.full_name.extend([first, " ", last]);
            who.name = names.intern(self.full_name.trim());
        }
        who
    }

    fn has_earlier(&self, column: usize, role: Role) -> bool {
        self.columns.iter().any(|&other| other.0 < column && other.1 == role)
    }
}

/// A spreadsheet rounds a long id to `1.23457E+11`, which many students would share.
fn is_nobody(cell: &str) -> bool {
    let is_rounded = || matches!(cell.as_bytes(), [b'1'..=b'9', b'.' | b',', .., b'E', b'+', _, _]);
    ["", "-", "n/a", "#n/a", "#ref!", "anonymous", "anonyme"].iter().any(|word| cell.eq_ignore_ascii_case(word))
        || is_rounded()
}
