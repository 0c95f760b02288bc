//! The answer to one expression, held until it is its turn to be shown.

use super::TextOrJson;
use super::context::{Context, Failure, Status};
use super::load::{Subject, Unread};
use crate::diagnostics::{Diagnostic, Source};
use crate::engine::Undecided;
use crate::render::json;

pub struct Reply {
    /// `None` if there is no result, and the format has no way to say so.
    pub output: Option<String>,
    source: Option<Source>,
    diagnostics: Vec<Diagnostic>,
}

/// Why an expression that was read has no result.
pub enum Unsolved {
    Undecided(Box<Undecided>),
    Unprintable(Diagnostic),
}

impl From<Undecided> for Unsolved {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided.into())
    }
}

impl From<Diagnostic> for Unsolved {
    fn from(error: Diagnostic) -> Self {
        Self::Unprintable(error)
    }
}

impl Reply {
    /// `solve` may add to the subject's warnings.
    pub fn to(
        read: Result<Subject, Box<Unread>>,
        format: TextOrJson,
        solve: impl FnOnce(&mut Subject) -> Result<String, Unsolved>,
    ) -> Self {
        let (source, diagnostics, undecided) = match read {
            Err(unread) => (unread.source, unread.errors, None),
            Ok(mut subject) => {
                let (error, undecided) = match solve(&mut subject) {
                    Ok(output) => {
                        return Self {
                            output: Some(output),
                            source: Some(subject.source),
                            diagnostics: subject.warnings,
                        };
                    }
                    Err(Unsolved::Undecided(undecided)) => (undecided.diagnostic(subject.span), Some(undecided)),
                    Err(Unsolved::Unprintable(error)) => (error, None),
                };
                subject.warnings.push(error);
                (Some(subject.source), subject.warnings, undecided)
            }
        };
        let gravest = diagnostics.iter().rev().max_by_key(|found| found.code.severity());
        let output =
            gravest.filter(|_| format == TextOrJson::Json).map(|error| json::error(error, undecided.as_deref()));
        Self { output, source, diagnostics }
    }

    pub fn is_quiet(&self) -> bool {
        self.diagnostics.is_empty()
    }

    pub fn show(self, context: &Context) -> Result<Status, Failure> {
        let status = context.report(self.source.as_ref(), &self.diagnostics);
        context.print(self.output.unwrap_or_default())?;
        Ok(status)
    }
}
