//! `-o FILE`: a result goes to a file, whole or not at all, or else to standard output.

use super::errors::name;
use super::write_whole;
use crate::cli::context::{Context, Failure};
use crate::diagnostics::{Code, Diagnostic};
use std::path::{Path, PathBuf};

// The `-o` option, which several commands share. clap would show a doc comment here as help text.
#[derive(clap::Args)]
pub struct Output {
    /// Write to this file and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn to(path: PathBuf) -> Self {
        Self { output: Some(path) }
    }

    /// The file to write, or `None` for standard output, which `-o -` also selects.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Chooses the output format: `asked` (from `--format`), or else the one that `endings` gives for the file's
    /// ending. With no file or no ending it is the first in `endings`. An unknown ending is an error.
    pub fn format<F: Copy>(&self, asked: Option<F>, endings: &[(&str, F)]) -> Result<F, Diagnostic> {
        if let Some(format) = asked {
            return Ok(format);
        }
        let Some(ending) = self.file().and_then(Path::extension) else {
            return Ok(endings[0].1);
        };
        if let Some(&(_, format)) = endings.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)) {
            return Ok(format);
        }
        // `name` quotes a path, so the ending is put on a stand-in name, which is then removed.
        let quoted_ending = name(&Path::new("*").with_extension(ending)).replace('*', "");
        let known: Vec<String> = endings.iter().map(|(known, _)| format!("`.{known}`")).collect();
        let message = format!("this command writes no file that ends in {quoted_ending}");
        let help = format!("end the name in one of {}, or give `--format`", known.join(", "));
        Err(Diagnostic::new(Code::Usage, message, help))
    }

    /// Writes the result to the file or to standard output. Refuses to replace any of `inputs`.
    pub fn write(&self, bytes: &[u8], inputs: &[PathBuf], context: &Context) -> Result<(), Failure> {
        let Some(path) = self.file() else {
            return context.print(bytes);
        };
        let real = path.canonicalize().ok();
        if real.is_some() && inputs.iter().any(|input| real == input.canonicalize().ok()) {
            let message = format!("{} is the input, and would be written over", name(path));
            return Err(Diagnostic::new(Code::Usage, message, "give `-o` another name").into());
        }
        Ok(write_whole(path, bytes)?)
    }
}
