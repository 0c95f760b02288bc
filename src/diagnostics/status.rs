//! The overall result of a command, which decides its exit code.

use super::code::Severity;
use super::diagnostic::Diagnostic;
use serde::{Serialize, Serializer};

/// The highest severity that a command has found. It is serialised as its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status(pub Severity);

impl Status {
    /// The status of a command that succeeded. It has the severity `Warning`, because warnings are not failures.
    pub const OK: Self = Self(Severity::Warning);

    /// The highest severity among `diagnostics`, but at least [`Self::OK`].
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
