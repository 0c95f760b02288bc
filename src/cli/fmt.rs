//! `fmt`: lays puzzle files out.

use super::context::{Context, Failure, Status};
use super::{files, load};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::ide;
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

fn format_file(path: &Path, only_check: bool, context: &Context) -> Result<Status, Failure> {
    let source = load::source(path)?;
    let text = ide::format(&source.text).map_err(|errors| Failure::Reported(context.report(Some(&source), &errors)))?;
    if path == Path::new("-") && !only_check {
        context.print(&text)?;
    } else if text != source.text && only_check {
        let same: usize =
            source.text.chars().zip(text.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum();
        let found = Diagnostic::new(
            Code::Unformatted,
            format!("{} is not formatted", files::name(path)),
            "run `hackenbush fmt`",
        );
        return Ok(context.report(Some(&source), &[found.at(Span::new(same, same), "the first change is here")]));
    } else if text != source.text {
        files::rewrite(path, &source.text, &text)?;
        context.note(&format!("Formatted {}.", files::name(path)));
    }
    Ok(Status::OK)
}
