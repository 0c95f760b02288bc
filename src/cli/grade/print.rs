//! The marks on standard output, in the chosen format.

use super::args::{Flags, Format};
use crate::cli::context::{Context, Failure};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Change, Class, Statistics};
use crate::i18n::Language;
use crate::render::marks::import::Import;
use crate::render::marks::{gradebook, gradescope, json, table};
use std::io::{self, BufWriter, Write};

pub struct Printer<'a> {
    class: &'a Class,
    format: Format,
    import: Option<Import>,
    title: String,
    language: Language,
}

impl<'a> Printer<'a> {
    /// Fails, before anything is written, if the class cannot be put in that format.
    pub fn new(args: &Flags, class: &'a Class, language: Language) -> Result<Self, Diagnostic> {
        let import = match args.format {
            Format::Canvas => Some(Import::Canvas),
            Format::Moodle => Some(Import::moodle(class)?),
            Format::Gradescope => gradescope::student(class).map(|_| None)?,
            Format::Table | Format::Json | Format::Csv => None,
        };
        let file_name = || args.set.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { class, format: args.format, import, title: class.title.clone().unwrap_or_else(file_name), language })
    }

    pub fn warning(&self) -> Option<Diagnostic> {
        self.import?.warning(self.class)
    }

    pub fn print<'s>(
        &self,
        statistics: impl Fn() -> &'s Statistics<'s>,
        changes: Option<Vec<Change>>,
        context: &Context,
    ) -> Result<(), Failure> {
        let (class, changes) = (self.class, changes.as_deref());
        let mut out = BufWriter::with_capacity(1 << 16, Stdout { context, failure: None });
        let written = match (self.import, self.format) {
            (Some(import), _) => import.write(class, &self.title, &mut out),
            (None, Format::Json) => json::write(class, statistics(), changes, &mut out),
            (None, Format::Csv) => gradebook::write(class, &mut out),
            (None, Format::Gradescope) => gradescope::write(class, self.language, &mut out),
            (None, _) => table::write(class, statistics(), &mut out),
        };
        let written = written.and_then(|()| match (changes.map(table::changes), self.format) {
            (None, _) | (_, Format::Json) => out.flush(),
            (Some(changes), Format::Table) => writeln!(out, "\n{changes}").and_then(|()| out.flush()),
            (Some(changes), _) => out.flush().map(|()| context.note(&changes)),
        });
        let unexplained =
            |error| Diagnostic::new(Code::File, format!("cannot write the marks: {error}"), "try another `--format`");
        written.map_err(|error| out.into_parts().0.failure.unwrap_or_else(|| unexplained(error).into()))
    }
}

/// Lets a renderer stream into [`Context::print`].
struct Stdout<'a> {
    context: &'a Context,
    failure: Option<Failure>,
}

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.failure = self.context.print(bytes).err();
        if self.failure.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
