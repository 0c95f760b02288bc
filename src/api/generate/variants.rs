//! Makes a variant of a set for each student, or a number of variants for nobody in particular, or adds to either.

use crate::api::response::{Log, Response};
use crate::api::set::{MANIFEST_FILE, ORIGINAL_FILE, ProvedFile, SetFiles, Warnings, read_manifest};
use crate::api::settings::Settings;
use crate::api::source::source;
use crate::diagnostics::{Code, Diagnostic};
use crate::generate::{Manifest, ManifestEntry, Spread, Variants};
use crate::import::{self, ImportLog, Interner, NamedBytes, TextEncoding, words};
use crate::puzzle::{Description, VerifiedSet};
use crate::render::spread;
use crate::support::text::{quote, quote_path};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::HashSet;

/// Whom the variants are for.
pub enum Recipients {
    /// The students on a roster, which has this encoding if the teacher has said so.
    Roster(NamedBytes, Option<TextEncoding>),
    /// This many variants belong to nobody, for a course site to deal at random.
    Count(usize),
}

/// What the folder for the variants holds already.
#[derive(Clone, Default, PartialEq)]
pub struct VariantFolder {
    pub name: String,
    pub original: Option<NamedBytes>,
    pub manifest: Option<NamedBytes>,
    /// The names of all its files.
    pub files: HashSet<String>,
}

/// The files to write in the folder. The manifest goes last, so that it never lists a file that is missing.
#[derive(Serialize)]
pub struct NewVariants {
    /// A copy of the set, if the folder has none yet.
    pub original: Option<NamedBytes>,
    pub variants: Vec<NamedBytes>,
    pub manifest: NamedBytes,
    /// How many variants the folder now has.
    pub students: usize,
    /// A table of how much the variants of each puzzle differ.
    pub spread: String,
    /// A reminder to show once the files are written.
    pub reminder: Option<String>,
}

impl VariantFolder {
    /// The folder that holds these files. A single puzzle file has none yet.
    pub fn holding(set: &SetFiles) -> Self {
        let SetFiles::Folder { manifest, original, variants } = set else { return Self::default() };
        let files = variants.iter().map(|file| file.name.rsplit('/').next().unwrap_or_default().to_owned()).collect();
        Self { name: "the folder".into(), original: Some(original.clone()), manifest: Some(manifest.clone()), files }
    }

    /// The seed of the variants in the folder, if it has any.
    pub fn seed(&self) -> Option<u64> {
        Some(read_manifest(self.manifest.clone()?).ok()?.seed)
    }
}

/// Makes each variant that the folder lacks. The same seed gives the same variants.
pub fn make_variants(
    set: NamedBytes,
    recipients: &Recipients,
    folder: VariantFolder,
    seed: u64,
    settings: &Settings,
) -> Response<NewVariants> {
    Response::collect(|log| {
        let file = ProvedFile::new(set, settings)?;
        file.log_warnings(Warnings::Show, log);
        let mut manifest =
            existing_manifest(&folder, &file.source.text, seed, matches!(recipients, Recipients::Count(_)))?;
        let enrolled_before = manifest.students.len();
        match recipients {
            Recipients::Roster(roster, encoding) => enrol(roster, *encoding, &mut manifest, log)?,
            Recipients::Count(count) => manifest.extend_to(*count),
        }
        let (variants, warnings) = Variants::of(&file.source.text, &file.set, seed);
        log.report(Some(&file.source), warnings);

        // A variant that exists may have been handed out or edited, so it stays as it is.
        let is_missing = |(index, entry): &(usize, &mut ManifestEntry)| {
            *index >= enrolled_before || !folder.files.contains(&entry.file)
        };
        let named = |name: &str, text: String| NamedBytes { name: name.into(), bytes: text.into() };
        let make = |(index, entry): (usize, &mut ManifestEntry)| {
            let text = variants.for_student(&entry.key());
            let checksum = ManifestEntry::checksum_of(&text);
            if index < enrolled_before && checksum != entry.checksum {
                return Err(lost_variant_warning(entry));
            }
            entry.checksum = checksum;
            Ok(named(&entry.file, text))
        };
        let made: Vec<Result<NamedBytes, Diagnostic>> =
            manifest.students.par_iter_mut().enumerate().filter(is_missing).map(make).collect();
        log.report(None, made.iter().filter_map(|made| made.as_ref().err().cloned()).collect());
        let spreads = variants.spreads();
        Ok(NewVariants {
            original: folder.original.is_none().then(|| named(ORIGINAL_FILE, file.source.text.clone())),
            variants: made.into_iter().flatten().collect(),
            manifest: named(MANIFEST_FILE, manifest.json()),
            students: manifest.students.len(),
            spread: spread::table(&spreads),
            reminder: reminder_about_prompts(&file.set, &spreads),
        })
    })
}

/// Another release may have made the lost file, and the student must not be marked against other drawings.
fn lost_variant_warning(entry: &ManifestEntry) -> Diagnostic {
    let message = format!(
        "{}, the variant of {}, is missing and cannot be made again as it was",
        quote_path(&entry.file),
        quote(&entry.heading())
    );
    let help = "restore it from a copy. If it was never handed out, delete the student from `manifest.json` and run this again";
    Diagnostic::new(Code::NotVaried, message, help)
}

/// The folder's manifest, or an empty one for a new folder. A folder made from another set or seed is refused.
fn existing_manifest(folder: &VariantFolder, set: &str, seed: u64, unassigned: bool) -> Result<Manifest, Diagnostic> {
    let refuse = |what: String| {
        let message = format!("{} holds variants {what}, which may have been handed out", quote_path(&folder.name));
        Diagnostic::new(Code::Usage, message, "give `--out` a new folder, or delete that one yourself")
    };
    let original = folder.original.clone().map(source).transpose()?;
    if original.is_some_and(|original| !original.text.lines().eq(set.lines())) {
        return Err(refuse("of another set, or of another version of it".into()));
    }
    let manifest = folder.manifest.clone().map_or(Ok(Manifest::new(seed, unassigned)), read_manifest)?;
    if manifest.unassigned != unassigned {
        return Err(refuse(
            if unassigned { "that were made from a roster" } else { "that were made with `--count`" }.into(),
        ));
    }
    if manifest.seed == seed { Ok(manifest) } else { Err(refuse(format!("of the seed {}", manifest.seed))) }
}

/// Adds the students who have no variant yet, and says who was recognised by name alone.
fn enrol(
    roster: &NamedBytes,
    encoding: Option<TextEncoding>,
    manifest: &mut Manifest,
    log: &mut Log,
) -> Result<(), Diagnostic> {
    let mut names = Interner::default();
    let mut import_log = ImportLog::default();
    let class = import::read_roster(roster, encoding, &mut names, &mut import_log)?.students;
    import_log.take_notes().into_iter().for_each(|note| log.note(note));
    log.report(None, import_log.warnings);
    let by_name = manifest.enrol(&class, &mut names)?;
    if !by_name.is_empty() {
        let names = words::abbreviated_list(by_name.iter().map(|name| quote(name)));
        log.note(format!("Taken by name for students who have a variant, which they keep: {names}."));
    }
    Ok(())
}

/// A prompt may describe the original drawing in words that are not known to do so.
fn reminder_about_prompts(verified: &VerifiedSet, varied: &[Spread]) -> Option<String> {
    let is_plain_prompt = |text: &Description| !text.text.contains(Description::PLACEHOLDER);
    let is_varied = |name: &str| varied.iter().any(|spread| spread.puzzle == name);
    let described = verified
        .set
        .puzzles
        .iter()
        .filter(|puzzle| puzzle.descriptions.iter().any(is_plain_prompt) && is_varied(&puzzle.name));
    let names = words::abbreviated_list(described.map(|puzzle| quote(&puzzle.name)));
    (!names.is_empty()).then(|| {
        format!("The texts of these puzzles seem to suit any drawing, and are copied as written: {names}. To confirm that, give each the option `any-drawing`.")
    })
}
