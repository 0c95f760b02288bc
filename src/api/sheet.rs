//! Makes the worksheets of a set, or their keys, which are copies with the answers.

use super::set::LoadedSet;
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::generate::ManifestEntry;
use crate::import::NamedBytes;
use crate::puzzle::VerifiedSet;
use crate::render::pages::{AnswerTables, Sheet, SheetContents};
use rayon::prelude::*;
use std::path::Path;

/// The output format of `sheet`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum SheetFormat {
    Html,
    Latex,
}

/// Which document to make.
#[derive(Clone, Copy)]
pub enum SheetKind {
    /// The worksheet, or its key.
    Sheet(SheetContents),
    /// The answers alone, in tables.
    Answers,
}

/// One document for the set, or for every student if the set has variants.
pub fn sheet(set: &LoadedSet, kind: SheetKind, format: SheetFormat, settings: &Settings) -> Result<String, Diagnostic> {
    Ok(match kind {
        SheetKind::Sheet(contents) => document(&sheets(set, contents, settings)?, format),
        SheetKind::Answers if set.owners.is_empty() => answers(&[&set.sets.original], &[], format, settings),
        SheetKind::Answers => answers(&Vec::from_iter(&set.sets.variants), &set.owners, format, settings),
    })
}

/// A document for each student who has a variant, named after the variant's file. Fails if the set has no variants.
pub fn sheet_for_each_student(
    set: &LoadedSet,
    contents: SheetContents,
    format: SheetFormat,
    settings: &Settings,
) -> Result<Vec<NamedBytes>, Diagnostic> {
    if set.owners.is_empty() {
        let message = "`--out` is for a folder of variants, and this set is one file";
        return Err(Diagnostic::new(Code::Usage, message, "write `-o FILE`"));
    }
    let ending = if format == SheetFormat::Html { "html" } else { "tex" };
    // A key has a name of its own, so that it cannot replace a sheet that is about to be handed out.
    let ending = if contents.is_key { format!("key.{ending}") } else { ending.into() };
    let file = |(sheet, owner): (&[Sheet], &ManifestEntry)| NamedBytes {
        name: Path::new(&owner.file).with_extension(&ending).to_string_lossy().into(),
        bytes: document(sheet, format).into(),
    };
    Ok(sheets(set, contents, settings)?.chunks(1).zip(&set.owners).map(file).collect())
}

fn answers(sets: &[&VerifiedSet], owners: &[ManifestEntry], format: SheetFormat, settings: &Settings) -> String {
    let students = owners.iter().map(ManifestEntry::heading).collect();
    let tables = AnswerTables::new(sets, students, settings.notation, &settings.budget_limits);
    match format {
        SheetFormat::Html => tables.html(),
        SheetFormat::Latex => tables.latex(),
    }
}

/// Builds the one sheet of a single file, or a sheet with the student's name for each variant.
fn sheets(set: &LoadedSet, contents: SheetContents, settings: &Settings) -> Result<Vec<Sheet>, Diagnostic> {
    let sheet = |verified: &VerifiedSet| Sheet::new(verified, contents, settings.notation, &settings.budget_limits);
    if set.owners.is_empty() {
        return Ok(vec![sheet(&set.sets.original)?]);
    }
    let with_name = |(variant, owner): (&VerifiedSet, &ManifestEntry)| {
        let mut sheet = sheet(variant)?;
        match set.is_unassigned {
            true => sheet.title += &format!(" ({})", owner.heading()),
            false => sheet.student = Some(owner.heading()),
        }
        Ok(sheet)
    };
    // Collecting twice makes the error the first in order, and not the first that a thread meets.
    set.sets.variants.par_iter().zip(&set.owners).map(with_name).collect::<Vec<_>>().into_iter().collect()
}

/// Renders the sheets as one document.
fn document(sheets: &[Sheet], format: SheetFormat) -> String {
    match format {
        SheetFormat::Html => Sheet::html(sheets),
        SheetFormat::Latex => Sheet::latex(sheets),
    }
}
