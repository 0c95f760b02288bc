//! What every command shares: the common options, standard output and error, and how a run ends.

use super::progress::Spinner;
use crate::api::{self, Message, Response, Settings};
use crate::diagnostics::{Code, Diagnostic, Source, Status};
use crate::support::limits;
use std::io::{ErrorKind, IsTerminal, Write};

/// The settings and the terminal output of one run of the program.
pub struct Context {
    pub settings: Settings,
    spinner: Spinner,
    /// Whether diagnostics are drawn in colour.
    colour: bool,
}

/// Why a command stopped early.
pub enum Failure {
    /// An error that has not been shown yet, and that points into no source.
    Error(Diagnostic),
    /// The user has already been told why.
    Reported(Status),
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

impl Context {
    /// Starts the progress spinner, and decides whether to use colour.
    pub fn new(mut settings: Settings) -> Self {
        let spinner = Spinner::start(settings.budget_limits.work);
        settings.budget_limits.progress_counter = spinner.counter();
        let colour =
            std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self { settings, spinner, colour }
    }

    /// Shows a response's messages, and returns its result with its status. A response with no result is a failure.
    pub fn show<T>(&self, response: Response<T>) -> Result<(T, Status), Failure> {
        self.show_messages(&response.messages);
        Ok((response.result.ok_or(Failure::Reported(response.status))?, response.status))
    }

    /// Shows notes and diagnostics on standard error.
    pub fn show_messages(&self, messages: &[Message]) {
        for message in messages {
            match message {
                Message::Note(line) => self.note(line),
                Message::Diagnostics(source, diagnostics) => self.report(source.as_ref(), diagnostics),
            }
        }
    }

    /// Writes a result to standard output. A closed pipe ends the run quietly.
    pub fn print(&self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.spinner.clear();
        let mut stdout = std::io::stdout().lock();
        stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::Reported(Status::OK),
            _ => Diagnostic::new(
                Code::File,
                format!("cannot write the output: {error}"),
                "check that there is room for it",
            )
            .into(),
        })
    }

    /// Writes a line to standard error.
    pub fn note(&self, line: &str) {
        self.spinner.clear();
        // If standard error is closed, there is nowhere to report that.
        let _ = writeln!(std::io::stderr(), "{line}");
    }

    /// Shows diagnostics on standard error. If there are very many, only the most severe are shown.
    pub fn report(&self, source: Option<&Source>, diagnostics: &[Diagnostic]) {
        let mut shown: Vec<(usize, &Diagnostic)> = diagnostics.iter().enumerate().collect();
        shown.sort_by_key(|(_, diagnostic)| std::cmp::Reverse(diagnostic.code.severity()));
        shown.truncate(limits::SHOWN_DIAGNOSTICS);
        shown.sort_by_key(|(index, _)| *index);
        shown.iter().for_each(|(_, diagnostic)| self.note(&api::draw_diagnostic(diagnostic, source, self.colour)));
        if diagnostics.len() > shown.len() {
            self.note(&format!("{} more are not shown.", diagnostics.len() - shown.len()));
        }
    }

    /// Shows the failure if it has not been shown yet, and returns its status.
    pub fn fail(&self, failure: Failure) -> Status {
        match failure {
            Failure::Error(error) => {
                self.report(None, std::slice::from_ref(&error));
                Status::of([&error])
            }
            Failure::Reported(status) => status,
        }
    }
}
