//! The details that identify a student: ids, name and e-mail address.

use crate::import::interner::{Interned, Interner};

/// Everything that a file says about a student. Any part may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Identity {
    /// The text of a `student` column, or a file's name. It may be an id, a name or anything else.
    pub student: Interned,
    /// The school's id: Moodle's ID number, Canvas's SIS id.
    pub id: Interned,
    pub email: Interned,
    pub username: Interned,
    pub name: Interned,
    pub canvas_id: Interned,
    /// A course site's code for a student in one assignment, such as Moodle's participant number.
    pub participant: Interned,
    /// The student's group within the course.
    pub section: Interned,
    /// Whatever else might tell two students with the same name apart, as [`super::push_detail`] writes it.
    pub details: Interned,
}

impl Identity {
    /// The name for the student in every output: the first available of `student`, the ids and the name.
    pub fn label(&self) -> Interned {
        self.student.or(self.id).or(self.email).or(self.username).or(self.name).or(self.canvas_id).or(self.participant)
    }

    /// An id that tells apart two students with the same label, or the empty string.
    pub fn tag(&self) -> Interned {
        match self.label() {
            label if label == self.name => self.canvas_id.or(self.participant),
            label if label == self.student && label != self.id => self.id,
            _ => Interned::EMPTY,
        }
    }

    /// Whether the student is known only by a name, which another student may share.
    ///
    /// The text of a `student` column counts as an id if it has a digit or an `@`.
    pub fn is_known_by_name(&self, names: &Interner) -> bool {
        let is_id = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == '@');
        let label = self.label();
        self.tag().is_empty() && if label == self.student { !is_id(&names[label]) } else { label == self.name }
    }

    /// Fills the empty fields from `other`, another record of the same student.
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
            details: self.details.or(other.details),
        }
    }
}

/// The student whose single submission is being graded, as the course site describes them. Any field may be empty.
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
