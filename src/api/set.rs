//! Loads the set that a class works on, and proves its answers. It is one puzzle file, or a folder of variants.

use super::response::{Log, Response, Stop};
use super::settings::Settings;
use super::source::source;
use crate::diagnostics::{Code, Diagnostic, Severity, Source};
use crate::generate::{Manifest, ManifestEntry};
use crate::grade::SetVariants;
use crate::import::{NamedBytes, is_hidden_or_temporary, unpack};
use crate::puzzle::{self, VerifiedSet};
use crate::support::limits;
use crate::support::text::{count, quote_path};
use rayon::prelude::*;

/// The file in a folder of variants that says which student has each variant.
pub const MANIFEST_FILE: &str = Manifest::FILE;
/// The file in a folder of variants that they were all made from.
pub const ORIGINAL_FILE: &str = Manifest::ORIGINAL;

/// The contents of the files that make up a set.
#[derive(Clone, PartialEq)]
pub enum SetFiles {
    /// One puzzle file, which every student gets.
    Single(NamedBytes),
    /// A folder of variants. `variants` are the files that [`variant_files`] names, in that order.
    Folder { manifest: NamedBytes, original: NamedBytes, variants: Vec<NamedBytes> },
}

/// A set whose answers have all been proved.
pub struct LoadedSet {
    pub(super) sets: SetVariants,
    /// The student who has each variant, in the order of the variants. Empty exactly when the set is a single file.
    pub(super) owners: Vec<ManifestEntry>,
    /// Whether the variants belong to nobody, so that `owners` has only their names.
    pub(super) is_unassigned: bool,
}

/// How to report the warnings of a set that can be used. A set that cannot be used always has them all shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Warnings {
    Show,
    /// One line says how many there are.
    Count,
}

/// The names of the variants that a manifest lists, so that the front end can fetch them.
pub fn variant_files(manifest: &NamedBytes) -> Result<Vec<String>, Diagnostic> {
    Ok(read_manifest(manifest.clone())?.students.into_iter().map(|owner| owner.file).collect())
}

/// Finds the set among files that came with no folder to read from: one puzzle file, the files of a folder of variants,
/// or a zip archive of them.
pub fn find_set(mut files: Vec<NamedBytes>) -> Result<SetFiles, Diagnostic> {
    if let [archive] = &files[..]
        && archive.name.to_lowercase().ends_with(".zip")
    {
        files = unpack(&quote_path(&archive.name), &archive.bytes, &mut limits::ANSWERS_FILE_BYTES.clone())?;
    }
    files.retain(|file| !is_hidden_or_temporary(&file.name));
    let named = |name: &str| {
        let found = files.iter().find(|file| file.name.rsplit('/').next() == Some(name)).cloned();
        found.ok_or_else(|| {
            let message = format!("these files are not a whole set of variants: they lack {}", quote_path(name));
            Diagnostic::new(Code::WrongFile, message, "give one puzzle file, or the variants as they were saved")
        })
    };
    if let [file] = &files[..]
        && named(MANIFEST_FILE).is_err()
    {
        return Ok(SetFiles::Single(file.clone()));
    }
    let manifest = named(MANIFEST_FILE)?;
    let variants = variant_files(&manifest)?.iter().map(|name| named(name)).collect::<Result<_, _>>()?;
    Ok(SetFiles::Folder { original: named(ORIGINAL_FILE)?, manifest, variants })
}

/// Compiles every file of a set and proves its answers. Fails if one cannot be proved, or if a variant's questions
/// differ from the original's.
pub fn load_set(files: SetFiles, warnings: Warnings, settings: &Settings) -> Response<LoadedSet> {
    Response::collect(|log| load(files, warnings, settings, log))
}

/// Does the work of [`load_set`] for a use case that already has a log.
pub(super) fn load(files: SetFiles, warnings: Warnings, settings: &Settings, log: &mut Log) -> Result<LoadedSet, Stop> {
    let (original, manifest, variants) = match files {
        SetFiles::Single(file) => (file, Manifest::new(0, false), Vec::new()),
        SetFiles::Folder { manifest, original, variants } => (original, read_manifest(manifest)?, variants),
    };
    let original = ProvedFile::new(original, settings)?;
    original.log_warnings(warnings, log);
    // A variant's warnings would only repeat the original's.
    let variants: Vec<_> = variants.into_par_iter().map(|file| ProvedFile::new(file, settings)).collect();
    let variants = variants.into_iter().map(|variant| variant?.into_variant_of(&original.set));
    let variants = variants.collect::<Result<_, Stop>>()?;
    Ok(LoadedSet {
        sets: SetVariants { original: original.set, variants },
        owners: manifest.students,
        is_unassigned: manifest.unassigned,
    })
}

pub(super) fn read_manifest(file: NamedBytes) -> Result<Manifest, Diagnostic> {
    let source = source(file)?;
    Manifest::parse(&source.text, &quote_path(&source.name))
}

/// One puzzle file that asks at least one question, and whose answers have been proved.
pub(super) struct ProvedFile {
    pub source: Source,
    pub set: VerifiedSet,
    /// The file's warnings.
    warnings: Vec<Diagnostic>,
}

impl ProvedFile {
    /// Decodes, compiles and proves a file. The language in `settings`, if there is one, replaces the file's own.
    pub fn new(file: NamedBytes, settings: &Settings) -> Result<Self, Stop> {
        let source = source(file)?;
        let checked = puzzle::check(&source.text, &settings.budget_limits);
        let mut diagnostics = checked.diagnostics.clone();
        // Notes are advice to the author, which only `check` gives.
        diagnostics.retain(|diagnostic| diagnostic.code.severity() > Severity::Note);
        let Some(mut set) = checked.into_verified(&source.text) else {
            return Err(Stop::within(source, diagnostics));
        };
        set.set.language = settings.language.unwrap_or(set.set.language);
        if set.scored_questions().is_empty() {
            let message = format!("{} asks no question", quote_path(&source.name));
            let help = "add a question that is worth points to a puzzle, as in `value: 1/2`";
            diagnostics.push(Diagnostic::new(Code::NoPuzzles, message, help));
            return Err(Stop::within(source, diagnostics));
        }
        Ok(Self { source, set, warnings: diagnostics })
    }

    /// Logs the file's warnings, in full or as a count.
    pub fn log_warnings(&self, warnings: Warnings, log: &mut Log) {
        match (warnings, self.warnings.len()) {
            (_, 0) => {}
            (Warnings::Show, _) => log.report(Some(&self.source), self.warnings.clone()),
            (Warnings::Count, number) => {
                let (file, them) = (quote_path(&self.source.name), if number == 1 { "it" } else { "them" });
                log.note(format!("{file} has {}: `hackenbush check` shows {them}.", count(number, "warning")));
            }
        }
    }

    /// Returns the set if it asks the original's questions for the same points. Every variant must, because a class
    /// shares one gradebook.
    fn into_variant_of(self, original: &VerifiedSet) -> Result<VerifiedSet, Stop> {
        let outline = |set: &VerifiedSet| {
            Vec::from_iter(set.scored_questions().iter().map(|asked| (asked.id.clone(), asked.points)))
        };
        if outline(&self.set) == outline(original) {
            return Ok(self.set);
        }
        let message =
            format!("{} has other question ids or points than `{ORIGINAL_FILE}`", quote_path(&self.source.name));
        Err(Diagnostic::new(Code::WrongFile, message, "make them the same, in the same order").into())
    }
}
