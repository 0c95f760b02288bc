//! What a use case returns: its result, and the messages that the user should see with it.

use crate::diagnostics::{Diagnostic, Source, Status};
use crate::render::json::JsonDiagnostic;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Response<T> {
    /// `None` if the work could not be done. The messages then say why.
    pub result: Option<T>,
    /// In the order in which they should be shown.
    pub messages: Vec<Message>,
    pub status: Status,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// One line of information.
    Note(String),
    /// Errors and warnings, with the source that their labels point into.
    #[serde(serialize_with = "serialize_diagnostics")]
    Diagnostics(Option<Source>, Vec<Diagnostic>),
}

impl<T> Response<T> {
    /// Runs `work`, and gathers its result together with the messages that it logs.
    pub(super) fn collect(work: impl FnOnce(&mut Log) -> Result<T, Stop>) -> Self {
        let mut log = Log { messages: Vec::new(), status: Status::OK };
        let result = match work(&mut log) {
            Ok(result) => Some(result),
            Err(Stop(source, errors)) => {
                log.report(source.as_deref(), errors);
                None
            }
        };
        Self { result, messages: log.messages, status: log.status }
    }
}

/// The messages of a use case that is still running.
pub(super) struct Log {
    messages: Vec<Message>,
    pub status: Status,
}

impl Log {
    pub fn note(&mut self, line: impl Into<String>) {
        self.messages.push(Message::Note(line.into()));
    }

    pub fn report(&mut self, source: Option<&Source>, diagnostics: Vec<Diagnostic>) {
        if !diagnostics.is_empty() {
            self.status = self.status.max(Status::of(&diagnostics));
            self.messages.push(Message::Diagnostics(source.cloned(), diagnostics));
        }
    }
}

/// The diagnostics that end a use case early, with the source that they point into.
pub(super) struct Stop(pub Option<Box<Source>>, pub Vec<Diagnostic>);

impl Stop {
    pub fn within(source: Source, diagnostics: Vec<Diagnostic>) -> Self {
        Self(Some(source.into()), diagnostics)
    }
}

impl From<Diagnostic> for Stop {
    fn from(error: Diagnostic) -> Self {
        Self(None, vec![error])
    }
}

fn serialize_diagnostics<S: Serializer>(
    source: &Option<Source>,
    diagnostics: &[Diagnostic],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(diagnostics.iter().map(|diagnostic| JsonDiagnostic::new(source.as_ref(), diagnostic)))
}
