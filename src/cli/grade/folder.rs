//! `--out`: writes the reports into a folder. No old file is replaced until all the new ones are complete.

use super::inputs::Inputs;
use crate::api::{self, FEEDBACK_FOLDER, Fill, REVIEW_FILE, Reports};
use crate::cli::context::Context;
use crate::cli::files::{self, Staging};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::support::text::count;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Returns the quoted name of the review file.
pub fn write(out: &Path, reports: &Reports, inputs: &Inputs, context: &Context) -> Result<String, Diagnostic> {
    let (review, folder) = (review_path(out, inputs), out.join(FEEDBACK_FOLDER));
    let (mut staging, mut written) = (Staging::default(), HashSet::new());
    reports.write_folder(&mut |name: &str, fill: Fill| {
        let path = if name == REVIEW_FILE { review.clone() } else { out.join(name) };
        if inputs.holds(&path) {
            let message = format!("{} is one of the inputs, and would be written over", files::name(&path));
            return Err(Diagnostic::new(Code::Usage, message, "give `--out` another folder"));
        }
        if written.is_empty() {
            files::create_folder(out)?;
            files::create_folder(&folder)?;
        }
        written.insert(name.to_owned());
        staging.add(&path, fill).map(drop)
    })?;
    staging.commit()?;
    let (review_name, out) = (review.file_name().unwrap_or_default().display(), files::name(out));
    context.note(&format!(
        "Wrote gradebook.csv, gradebook.xlsx, {review_name}, ledger.csv, report.html and feedback/ in {out}."
    ));
    context.report(None, stale_pages(&folder, &written).as_slice());
    Ok(files::name(&review))
}

/// Warns of pages that an earlier run left, because they could be handed out with marks that have since changed.
fn stale_pages(folder: &Path, written: &HashSet<String>) -> Option<Diagnostic> {
    let is_stale = |name: &String| name.ends_with(".html") && !written.contains(&format!("{FEEDBACK_FOLDER}/{name}"));
    let stale: Vec<String> = files::names_in(folder).filter(is_stale).collect();
    let first = files::name(&folder.join(stale.iter().min()?));
    let message = format!("this run did not write {} in the folder, such as {first}", count(stale.len(), "page"));
    Some(Diagnostic::new(Code::Import, message, "delete what an earlier run left before you hand the pages out"))
}

/// The first of `review.csv`, `review-2.csv`… that holds none of the teacher's work.
fn review_path(out: &Path, inputs: &Inputs) -> PathBuf {
    let is_untouched = |path: &Path| {
        !inputs.holds(path)
            && files::read_named(path, limits::ANSWERS_FILE_BYTES).is_ok_and(|file| api::is_untouched_review(&file))
    };
    let (mut path, mut number) = (out.join(REVIEW_FILE), 1);
    while path.exists() && !is_untouched(&path) {
        number += 1;
        path = out.join(format!("review-{number}.csv"));
    }
    path
}
