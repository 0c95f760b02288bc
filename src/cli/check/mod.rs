//! `check`: compiles puzzle files and proves their answers.

mod watch;

use super::context::{Context, Failure, Status};
use super::files::{self, Found};
use super::load;
use crate::diagnostics::{Code, Diagnostic, Severity, Source};
use crate::ide::{self, Fixes};
use crate::puzzle;
use crate::render::checked::{self, Case, Report};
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
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
    Github,
}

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
        return watch::forever(&args.paths, context, || context.print(once(&args, context).1));
    }
    let (status, output) = once(&args, context);
    // A closed pipe must not turn a failed check into a success.
    Ok(context.print(output).map_or_else(|failure| context.fail(failure).max(status), |()| status))
}

fn once(args: &Args, context: &Context) -> (Status, String) {
    let check = |file| check_file(file, args.fix, context);
    let (reports, notes): (Vec<Report>, Vec<_>) =
        files::puzzle_files_at(&args.paths).into_par_iter().with_max_len(1).map(check).unzip();
    notes.iter().flatten().for_each(|note| context.note(note));
    let output = match args.format {
        Format::Json => checked::json(&reports),
        Format::Junit => checked::junit(&reports, args.deny_warnings),
        Format::Github => checked::github(&reports),
        Format::Text => {
            for report in &reports {
                context.report(Some(&report.source), &report.diagnostics);
            }
            checked::summary(&reports)
        }
    };
    let severities = reports.iter().flat_map(|report| &report.diagnostics).map(|found| match found.code.severity() {
        Severity::Warning if args.deny_warnings => Status(Severity::Wrong),
        severity => Status(severity),
    });
    (severities.fold(Status::OK, Status::max), output)
}

/// Also returns a note on what was fixed.
fn check_file(file: Found, fix: Option<Fix>, context: &Context) -> (Report, Option<String>) {
    let read =
        file.and_then(|path| load::source(&path).map(|source| (source, path.clone())).map_err(|error| (path, error)));
    let (mut report, path) = match read {
        Ok((source, path)) => (check_source(source, context), path),
        Err((path, error)) => {
            let source = Source::new(path.to_string_lossy(), "");
            return (
                Report { source, was_read: false, puzzles: 0, questions: Vec::new(), diagnostics: vec![error] },
                None,
            );
        }
    };
    // In a broken file a field may have swallowed the next, so nothing in it is touched.
    let fixes = match fix.filter(|_| !report.diagnostics.iter().any(Diagnostic::is_broken_input)) {
        None => return (report, None),
        Some(Fix::Unanswered) => Fixes::Unanswered,
        Some(Fix::All) => Fixes::All,
    };
    let (text, changed) = ide::fix(&report.source.text, &report.diagnostics, fixes);
    if changed == 0 {
        return (report, None);
    }
    if let Err(error) = files::rewrite(&path, &report.source.text, &text) {
        report.diagnostics.insert(0, error);
        return (report, None);
    }
    let note = format!("Wrote {} in {}.", count(changed, "answer"), files::name(&path));
    (check_source(Source::new(report.source.name, text), context), Some(note))
}

fn check_source(source: Source, context: &Context) -> Report {
    let mut checked = puzzle::check(&source.text, &context.budget_limits);
    let asked = checked.set.puzzles.iter().flat_map(|puzzle| &puzzle.questions).zip(checked.proved());
    let questions = asked.map(|(question, proved)| Case {
        id: question.id.clone(),
        span: question.key.to(question.stated),
        proved,
    });
    let (questions, puzzles) = (questions.collect(), checked.set.puzzles.len());
    let mut diagnostics = std::mem::take(&mut checked.diagnostics);
    // Freeing a large set is slow, and nothing need wait for it.
    rayon::spawn(|| drop(checked));
    if puzzles == 0 && !diagnostics.iter().any(Diagnostic::is_broken_input) {
        let message = format!("there is no puzzle in {}", files::name(source.name.as_ref()));
        let help = "start one with `puzzle name {`, and give it a `position` and a question";
        diagnostics.insert(0, Diagnostic::new(Code::NoPuzzles, message, help));
    }
    Report { source, was_read: true, puzzles, questions, diagnostics }
}
