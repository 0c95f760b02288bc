//! Makes the worksheets of a set, or their keys, which are copies with the answers.

use super::set::LoadedSet;
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::generate::ManifestEntry;
use crate::import::NamedBytes;
use crate::puzzle::VerifiedSet;
use crate::render::pages::Sheet;
use rayon::prelude::*;
use std::path::Path;

/// The output format of `sheet`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum SheetFormat {
    Html,
    Latex,
}

/// One document with the set's worksheet, or with every student's if the set has variants.
/// With `key`, it has the answers and the worked solutions too.
pub fn sheet(set: &LoadedSet, key: bool, format: SheetFormat, settings: &Settings) -> Result<String, Diagnostic> {
    Ok(document(&sheets(set, key, settings)?, format))
}

/// A document for each student who has a variant, named after the variant's file. Fails if the set has no variants.
pub fn sheet_for_each_student(
    set: &LoadedSet,
    key: bool,
    format: SheetFormat,
    settings: &Settings,
) -> Result<Vec<NamedBytes>, Diagnostic> {
    if set.owners.is_empty() {
        let message = "`--out` is for a folder of variants, and this set is one file";
        return Err(Diagnostic::new(Code::Usage, message, "write `-o FILE`"));
    }
    let ending = if format == SheetFormat::Html { "html" } else { "tex" };
    // A key has a name of its own, so that it cannot replace a sheet that is about to be handed out.
    let ending = if key { format!("key.{ending}") } else { ending.into() };
    let file = |(sheet, owner): (&[Sheet], &ManifestEntry)| NamedBytes {
        name: Path::new(&owner.file).with_extension(&ending).to_string_lossy().into(),
        bytes: document(sheet, format).into(),
    };
    Ok(sheets(set, key, settings)?.chunks(1).zip(&set.owners).map(file).collect())
}

/// Builds the one sheet of a single file, or a sheet with the student's name for each variant.
fn sheets(set: &LoadedSet, key: bool, settings: &Settings) -> Result<Vec<Sheet>, Diagnostic> {
    let sheet = |verified: &VerifiedSet| Sheet::new(verified, key, settings.notation, &settings.budget_limits);
    if set.owners.is_empty() {
        return Ok(vec![sheet(&set.sets.original)?]);
    }
    let with_name = |(variant, owner): (&VerifiedSet, &ManifestEntry)| {
        let mut sheet = sheet(variant)?;
        sheet.student = Some(owner.heading());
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
