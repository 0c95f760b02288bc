//! Who handed something in.

use crate::import::interner::{Interned, Interner};
use crate::import::tables::{Header, Role, Row};

/// Everything that a file says about a student. Any part may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// A `student` column or a file's name: an id, a name or anything else.
    pub student: Interned,
    /// The school's id: Moodle's ID number, Canvas's SIS id.
    pub id: Interned,
    pub email: Interned,
    pub username: Interned,
    pub name: Interned,
    pub canvas_id: Interned,
    /// Moodle's number for a student in one assignment. It only tells namesakes apart.
    pub participant: Interned,
    pub section: Interned,
}

impl Identity {
    /// What the student is called in every output.
    pub fn label(&self) -> Interned {
        self.student.or(self.id).or(self.email).or(self.username).or(self.name).or(self.canvas_id)
    }

    /// What tells apart two students with the same label.
    pub fn tag(&self) -> Interned {
        match self.label() {
            label if label == self.name => self.canvas_id.or(self.participant),
            label if label == self.student && label != self.id => self.id,
            _ => Interned::EMPTY,
        }
    }

    /// Fills the gaps from another record of the same student.
    pub fn or(self, other: Self) -> Self {
        Self {
            student: self.student.or(other.student),
            id: self.id.or(other.id),
            email: self.email.or(other.email),
            username: self.username.or(other.username),
            name: self.name.or(other.name),
            canvas_id: self.canvas_id.or(other.canvas_id),
            participant: self.participant.or(other.participant),
            section: self.section.or(other.section),
        }
    }
}

/// The one student whose files are being graded, as far as the course site says.
#[derive(Default)]
pub struct Submitter {
    pub id: String,
    pub email: String,
    pub name: String,
}

impl Submitter {
    pub fn identity(&self, names: &mut Interner) -> Identity {
        let [id, email, name] = [&self.id, &self.email, &self.name].map(|text| names.intern(text));
        Identity { id, email, name, ..Identity::default() }
    }
}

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
