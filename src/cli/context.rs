//! What every command shares: the common options, the two streams, and how a run ends.

use super::Cli;
use super::progress::Meter;
use crate::diagnostics::{Code, Diagnostic, Severity, Source};
use crate::i18n::Language;
use crate::render::diagnostic;
use crate::support::{BudgetLimits, limits};
use crate::value::Notation;
use std::io::{ErrorKind, IsTerminal, Write};

pub struct Context {
    pub budget_limits: BudgetLimits,
    pub notation: Notation,
    /// `--lang`, which outranks a file's own setting.
    pub language: Option<Language>,
    meter: Meter,
    colour: bool,
}

/// The gravest thing that a run has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status(pub Severity);

impl Status {
    pub const OK: Self = Self(Severity::Warning);

    pub fn of<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Self {
        diagnostics.into_iter().map(|found| Self(found.code.severity())).fold(Self::OK, Self::max)
    }

    pub fn exit_code(self) -> u8 {
        self.0.exit_code()
    }
}

/// Why a command stopped early.
pub enum Failure {
    /// Not yet shown, and about no place in a source.
    Error(Diagnostic),
    /// Everything has been said.
    Reported(Status),
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

impl Context {
    pub fn new(cli: &Cli) -> Self {
        let meter = Meter::start(cli.budget);
        Self {
            budget_limits: BudgetLimits { meter: meter.counter(), ..BudgetLimits::of(cli.budget) },
            notation: match cli.notation {
                super::Notation::Ascii => Notation::Ascii,
                super::Notation::Unicode => Notation::Unicode,
                super::Notation::Latex => Notation::Latex,
                super::Notation::Braces => Notation::Braces,
            },
            language: cli.lang,
            meter,
            colour: std::io::stderr().is_terminal()
                && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        }
    }

    /// Writes a result to standard output. A closed pipe ends the run quietly.
    pub fn print(&self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.meter.clear();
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
        self.meter.clear();
        // With standard error gone, there is nowhere left to complain.
        let _ = writeln!(std::io::stderr(), "{line}");
    }

    /// Shows diagnostics on standard error: if there are very many, the gravest.
    pub fn report(&self, source: Option<&Source>, diagnostics: &[Diagnostic]) -> Status {
        let mut shown: Vec<(usize, &Diagnostic)> = diagnostics.iter().enumerate().collect();
        shown.sort_by_key(|(_, found)| std::cmp::Reverse(found.code.severity()));
        shown.truncate(limits::SHOWN_DIAGNOSTICS);
        shown.sort_by_key(|(place, _)| *place);
        shown.iter().for_each(|(_, found)| self.note(&diagnostic::draw(found, source, self.colour)));
        if diagnostics.len() > shown.len() {
            self.note(&format!("{} more are not shown.", diagnostics.len() - shown.len()));
        }
        Status::of(diagnostics)
    }

    pub fn fail(&self, failure: Failure) -> Status {
        match failure {
            Failure::Error(error) => self.report(None, &[error]),
            Failure::Reported(status) => status,
        }
    }
}
