//! `check`: compiles puzzle files and proves their answers.

use super::{Context, Failure, Status, TextOrJson, files, load};
use crate::base::{Code, Diagnostic, Fault};
use crate::puzzle;
use crate::render::json::{self, Tally};
use crate::render::{Source, text};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush check puzzles")]
pub struct Args {
    /// Puzzle files, or folders to search for .hb files
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// The shape of the output
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

/// What was found in one file, or about a path that gave none.
struct Report {
    source: Source,
    diagnostics: Vec<Diagnostic>,
    tally: Tally,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let mut seen = std::collections::HashSet::new();
    let mut files: Vec<_> = args.paths.iter().flat_map(|path| files_at(path)).collect();
    files.retain(|file| {
        file.as_ref().map_or(true, |path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())))
    });
    let check = |file: Result<PathBuf, (PathBuf, Diagnostic)>| {
        let source = file.and_then(|path| load::source(&path).map_err(|error| (path, error)));
        source.map_or_else(|(path, error)| Report::of_error(&path, error), |source| Report::of(source, context))
    };
    let reports: Vec<Report> = files.into_par_iter().with_max_len(1).map(check).collect();
    let found = || reports.iter().flat_map(|report| report.diagnostics.iter().map(|found| (&report.source, found)));
    let count = |fault: Fault| found().filter(|(_, found)| found.code.fault() == fault).count();
    let total = |part: fn(&Tally) -> usize| reports.iter().map(|report| part(&report.tally)).sum();
    let tally = Tally {
        files: total(|tally| tally.files),
        puzzles: total(|tally| tally.puzzles),
        questions: total(|tally| tally.questions),
        proved: total(|tally| tally.proved),
        failed: count(Fault::Wrong),
        undecided: count(Fault::Undecided),
        errors: count(Fault::Broken),
        warnings: count(Fault::Warning),
    };
    let printed = context.print(match args.format {
        TextOrJson::Json => json::check(tally, found()),
        TextOrJson::Text => {
            for report in &reports {
                context.report(Some(&report.source), &report.diagnostics);
            }
            text::check(tally)
        }
    });
    // A closed pipe must not turn a failed check into a success.
    let unwritten = printed.err().map_or(Status::OK, |failure| context.fail(failure));
    Ok(Status::of(found().map(|(_, found)| found)).max(unwritten))
}

fn files_at(path: &Path) -> Vec<Result<PathBuf, (PathBuf, Diagnostic)>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let found = files::puzzle_files(path);
    if !found.is_empty() {
        return found;
    }
    let message = format!("there is no puzzle file in {}", files::name(path));
    vec![Err((
        path.into(),
        Diagnostic::new(Code::NoPuzzles, message, "name a file, or a folder that holds files ending in `.hb`"),
    ))]
}

impl Report {
    fn of(source: Source, context: &Context) -> Self {
        let checked = puzzle::check(&source.text, &context.allowance);
        let (puzzles, questions, proved) = (checked.set.puzzles.len(), checked.questions(), checked.proved());
        let mut diagnostics = checked.diagnostics;
        if puzzles == 0 && diagnostics.is_empty() {
            let message = format!("there is no puzzle in {}", files::name(source.name.as_ref()));
            diagnostics.push(Diagnostic::new(
                Code::NoPuzzles,
                message,
                "start one with `puzzle name {`, and give it a `position` and a question",
            ));
        }
        Self { source, diagnostics, tally: Tally { files: 1, puzzles, questions, proved, ..Tally::default() } }
    }

    fn of_error(path: &Path, error: Diagnostic) -> Self {
        Self { source: Source::new(path.to_string_lossy(), ""), diagnostics: vec![error], tally: Tally::default() }
    }
}
