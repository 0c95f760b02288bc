//! `-o FILE`: a result goes to a file, whole or not at all, or else to standard output.

use super::errors::name;
use super::write_whole;
use crate::cli::context::{Context, Failure};
use crate::diagnostics::{Code, Diagnostic};
use std::path::{Path, PathBuf};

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

    /// `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The format that was asked for, or else the one that the file's ending names, or else the first.
    pub fn format<F: Copy>(&self, asked: Option<F>, endings: &[(&str, F)]) -> Result<F, Diagnostic> {
        let Some(ending) = self.file().and_then(Path::extension).filter(|_| asked.is_none()) else {
            return Ok(asked.unwrap_or(endings[0].1));
        };
        endings.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)).map(|&(_, format)| format).ok_or_else(
            || {
                let known: Vec<String> = endings.iter().map(|(known, _)| format!("`.{known}`")).collect();
                let message = format!(
                    "this command writes no file that ends in {}",
                    name(&Path::new("*").with_extension(ending)).replace('*', "")
                );
                Diagnostic::new(
                    Code::Usage,
                    message,
                    format!("end the name in one of {}, or give `--format`", known.join(", ")),
                )
            },
        )
    }

    /// Refuses to replace any of `inputs`.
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
