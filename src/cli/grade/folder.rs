//! `--out`: every file is made in full before any takes its place.

use super::inputs::Inputs;
use crate::cli::context::Context;
use crate::cli::files;
use crate::cli::staging::Staging;
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Class, SetVariants, Statistics};
use crate::import::{NamedBytes, read_decisions};
use crate::render::marks::{gradebook, review, workbook};
use crate::render::pages;
use crate::support::limits;
use crate::support::text::count;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Without it, Excel reads UTF-8 as Windows-1252.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// Returns the name of the review file.
pub fn write(
    out: &Path,
    sets: &SetVariants,
    class: &Class,
    statistics: &Statistics,
    inputs: &Inputs,
    context: &Context,
) -> Result<String, Diagnostic> {
    let workbook = workbook::bytes(class, statistics)?;
    files::create_folder(out)?;
    let review = review_path(out, inputs);
    let mut staging = Staging::default();
    let mut add = |path: PathBuf, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        if inputs.holds(&path) {
            let message = format!("{} is one of the inputs, and would be written over", files::name(&path));
            return Err(Diagnostic::new(Code::Usage, message, "give `--out` another folder"));
        }
        staging.add(&path, fill).map(drop)
    };
    let marked = |file: &mut dyn Write| file.write_all(BYTE_ORDER_MARK);
    add(out.join("gradebook.csv"), &|file| marked(file).and_then(|()| gradebook::write(class, file)))?;
    add(out.join("gradebook.xlsx"), &|file| file.write_all(&workbook))?;
    add(review.clone(), &|file| marked(file).and_then(|()| review::write(class, statistics, file)))?;
    let report = pages::report(class, statistics, sets.original.set.language);
    add(out.join("report.html"), &|file| file.write_all(report.as_bytes()))?;

    let (folder, feedback) = (out.join("feedback"), pages::FeedbackPages::new(sets, class, &context.budget_limits));
    files::create_folder(&folder)?;
    let pages = pages::file_names(class.students().map(|student| student.label));
    for (student, name) in class.students().zip(&pages) {
        add(folder.join(name), &|file| file.write_all(feedback.page(&student).as_bytes()))?;
    }
    staging.commit()?;
    let (review_name, out) = (review.file_name().unwrap_or_default().display(), files::name(out));
    let note = format!("Wrote gradebook.csv, gradebook.xlsx, {review_name}, report.html and feedback/ in {out}.");
    context.note(&note);
    context.report(None, stale_pages(&folder, &pages).as_slice());
    Ok(files::name(&review))
}

/// A page from an earlier run could be handed out with marks that no longer stand.
fn stale_pages(folder: &Path, written: &[String]) -> Option<Diagnostic> {
    let written: rustc_hash::FxHashSet<&str> = written.iter().map(String::as_str).collect();
    let names = folder.read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let stale: Vec<String> = names.filter(|name| name.ends_with(".html") && !written.contains(name.as_str())).collect();
    let first = files::name(&folder.join(stale.iter().min()?));
    let message = format!("this run did not write {} in the folder, such as {first}", count(stale.len(), "page"));
    Some(Diagnostic::new(Code::Intake, message, "delete what an earlier run left before you hand the pages out"))
}

/// The first of `review.csv`, `review-2.csv`… that holds none of the teacher's work.
fn review_path(out: &Path, inputs: &Inputs) -> PathBuf {
    let is_untouched = |path: &Path| {
        let file = files::read(path, limits::ANSWERS_FILE_BYTES).map(|bytes| NamedBytes { name: String::new(), bytes });
        !inputs.holds(path) && file.and_then(|file| read_decisions(&file)).is_ok_and(|decisions| decisions.is_empty())
    };
    let (mut path, mut number) = (out.join("review.csv"), 1);
    while path.exists() && !is_untouched(&path) {
        number += 1;
        path = out.join(format!("review-{number}.csv"));
    }
    path
}
