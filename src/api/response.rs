//! What a use case (one operation of the API, such as `eval`) returns: its result, and the messages for the user.

use crate::diagnostics::{Diagnostic, Source, Status};
use crate::render::json::JsonDiagnostic;
use serde::{Serialize, Serializer};

/// The result of a use case, with its messages and its exit status.
#[derive(Serialize)]
pub struct Response<T> {
    /// `None` if the work could not be done. The messages then say why. A failure in JSON format does have a result,
    /// which describes the error.
    pub result: Option<T>,
    /// The messages, in the order in which they should be shown.
    pub messages: Vec<Message>,
    /// How the work ended, which decides the exit code.
    pub status: Status,
}

/// Something to tell the user, apart from the result.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// One line of information.
    Note(String),
    /// Errors and warnings, with the source that their labels point into.
    #[serde(serialize_with = "serialize_diagnostics")]
    Diagnostics(Option<Source>, Vec<Diagnostic>),
}

impl<T> From<Result<T, Diagnostic>> for Response<T> {
    fn from(result: Result<T, Diagnostic>) -> Self {
        Self::collect(|_| Ok(result?))
    }
}

impl<T> Response<T> {
    /// Passes the result, if there is one, to a second use case, and keeps the messages of both.
    pub fn and_then<U>(self, next: impl FnOnce(T) -> Response<U>) -> Response<U> {
        let Self { result, mut messages, status } = self;
        let Some(second) = result.map(next) else { return Response { result: None, messages, status } };
        messages.extend(second.messages);
        Response { result: second.result, messages, status: status.max(second.status) }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Response<U> {
        Response { result: self.result.map(convert), messages: self.messages, status: self.status }
    }

    /// Runs `work`, and gathers its result together with the messages that it logs.
    pub(super) fn collect(work: impl FnOnce(&mut Log) -> Result<T, Stop>) -> Self {
        let mut log = Log { messages: Vec::new(), status: Status::OK };
        let result = match work(&mut log) {
            Ok(result) => Some(result),
            Err(Stop { source, diagnostics }) => {
                log.report(source.as_deref(), diagnostics);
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
    /// Adds one line of information.
    pub fn note(&mut self, line: impl Into<String>) {
        self.messages.push(Message::Note(line.into()));
    }

    /// Adds diagnostics, and raises the status to that of the most severe.
    pub fn report(&mut self, source: Option<&Source>, diagnostics: Vec<Diagnostic>) {
        if !diagnostics.is_empty() {
            self.status = self.status.max(Status::of(&diagnostics));
            self.messages.push(Message::Diagnostics(source.cloned(), diagnostics));
        }
    }
}

/// The diagnostics that end a use case early, with the source that they point into.
pub(super) struct Stop {
    /// `None` if the diagnostics point into no source.
    source: Option<Box<Source>>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Stop {
    /// Stops with diagnostics that point into `source`.
    pub fn within(source: Source, diagnostics: Vec<Diagnostic>) -> Self {
        Self { source: Some(source.into()), diagnostics }
    }
}

impl From<Diagnostic> for Stop {
    fn from(error: Diagnostic) -> Self {
        Self { source: None, diagnostics: vec![error] }
    }
}

/// Serialises the diagnostics as a list. The source is used only for their file names, lines and columns.
fn serialize_diagnostics<S: Serializer>(
    source: &Option<Source>,
    diagnostics: &[Diagnostic],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(diagnostics.iter().map(|diagnostic| JsonDiagnostic::new(source.as_ref(), diagnostic)))
}
