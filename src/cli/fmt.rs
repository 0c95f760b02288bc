//! `fmt`: lays puzzle files out.

use super::context::{Context, Failure};
use super::files;
use crate::api;
use crate::diagnostics::Status;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hackenbush fmt week3.hb\n  hackenbush fmt --check")]
pub struct Args {
    /// Puzzle files, or folders to search for .hb files; - formats standard input
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Change nothing, and exit with 1 if a file would change
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let statuses = files::puzzle_files_at(&args.paths).into_iter().map(|file| {
        let done = file.map_err(|(_, error)| error.into()).and_then(|path| format_file(&path, args.check, context));
        done.unwrap_or_else(|failure| context.fail(failure))
    });
    Ok(statuses.max().unwrap_or(Status::OK))
}

/// Formats one file in place, or standard input to standard output. With `only_check`, it only reports whether the text
/// would change.
fn format_file(path: &Path, only_check: bool, context: &Context) -> Result<Status, Failure> {
    let source = files::read_source(path)?;
    if only_check {
        return Ok(context.show(api::check_format(&source))?.1);
    }
    let (text, status) = context.show(api::format(&source))?;
    if path == Path::new("-") {
        context.print(&text)?;
    } else if text != source.text {
        files::rewrite(path, &source.text, &text)?;
        context.note(&format!("Formatted {}.", files::name(path)));
    }
    Ok(status)
}
