//! `check`: compiles puzzle files and proves their answers.

mod watch;

use super::context::{Context, Failure};
use super::files::{self, FoundPath};
use crate::api::{self, CheckFormat, CheckReport, Fixes};
use crate::diagnostics::{Code, Diagnostic, Source, Status};
use crate::support::text::count;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hackenbush check puzzles\n  hackenbush check --fix week3.hb")]
pub struct Args {
    /// Puzzle files, or folders to search for .hb files
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// The shape of the output
    #[arg(long, value_enum, default_value_t = CheckFormat::Text)]
    format: CheckFormat,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
    /// Fill in each `?`; with --fix=all, rewrite wrong and unsimplified answers too
    #[arg(long, value_enum, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "unanswered")]
    fix: Option<Fix>,
    /// Check again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

/// Which answers `--fix` rewrites. It mirrors [`Fixes`] for clap.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Fix {
    Unanswered,
    All,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    if (args.watch || args.fix.is_some()) && args.paths.iter().any(|path| path == Path::new("-")) {
        return Err(
            Diagnostic::new(Code::Usage, "standard input can be neither fixed nor watched", "name a file").into()
        );
    }
    if args.watch {
        return watch::watch(&args.paths, context, || context.print(check_all(&args, context).1));
    }
    let (status, output) = check_all(&args, context);
    // A closed pipe must not turn a failed check into a success.
    Ok(match context.print(output) {
        Ok(()) => status,
        Err(failure) => context.fail(failure).max(status),
    })
}

/// Checks every file once, and in text format shows the diagnostics. Returns the status, and the text for standard
/// output.
fn check_all(args: &Args, context: &Context) -> (Status, String) {
    let check = |file: FoundPath| match file {
        Ok(path) => check_file(&path, args.fix, context),
        Err((path, error)) => (api::unreadable_file(&path.to_string_lossy(), error), None),
    };
    let (reports, notes): (Vec<CheckReport>, Vec<_>) =
        files::puzzle_files_at(&args.paths).into_par_iter().with_max_len(1).map(check).unzip();
    notes.iter().flatten().for_each(|note| context.note(note));
    if args.format == CheckFormat::Text {
        reports.iter().for_each(|report| context.report(Some(&report.source), &report.diagnostics));
    }
    (
        api::check_status(&reports, args.deny_warnings),
        api::write_check_reports(&reports, args.format, args.deny_warnings),
    )
}

/// Checks one file. If `fix` changes any answers, it rewrites the file, checks it again, and also returns a note that
/// says so.
fn check_file(path: &Path, fix: Option<Fix>, context: &Context) -> (CheckReport, Option<String>) {
    let mut report = match files::read_source(path) {
        Ok(source) => api::check(source, &context.settings),
        Err(error) => return (api::unreadable_file(&path.to_string_lossy(), error), None),
    };
    let fixes = fix.map(|fix| match fix {
        Fix::Unanswered => Fixes::Unanswered,
        Fix::All => Fixes::All,
    });
    let Some((text, changed)) = fixes.and_then(|fixes| api::fix(&report, fixes)) else { return (report, None) };
    if let Err(error) = files::rewrite(path, &report.source.text, &text) {
        report.diagnostics.insert(0, error);
        return (report, None);
    }
    let note = format!("Wrote {} in {}.", count(changed, "answer"), files::name(path));
    (api::check(Source::new(report.source.name, text), &context.settings), Some(note))
}
