//! How a whole run ended.

use super::code::Severity;
use super::diagnostic::Diagnostic;
use serde::{Serialize, Serializer};

/// The most severe thing that a run has found. It is serialised as its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status(pub Severity);

impl Status {
    /// Warnings do not make a run fail.
    pub const OK: Self = Self(Severity::Warning);

    pub fn of<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Self {
        diagnostics.into_iter().map(|diagnostic| Self(diagnostic.code.severity())).fold(Self::OK, Self::max)
    }

    pub fn exit_code(self) -> u8 {
        self.0.exit_code()
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.exit_code())
    }
}
