//! `generate --like`: writes a folder of variants, or adds late students to one.

use crate::cli::context::{Context, Failure, Status};
use crate::cli::{files, load, set};
use crate::diagnostics::{Code, Diagnostic};
use crate::generate::{Manifest, ManifestEntry, Variants};
use crate::import::{self, Interner, NamedBytes};
use crate::support::limits;
use crate::support::text::{count, quote};
use rayon::prelude::*;
use std::path::Path;

pub fn run(like: &Path, roster: &Path, out: &Path, seed: u64, context: &Context) -> Result<Status, Failure> {
    let (source, verified) = set::verified(like, context)?;
    let mut manifest = resume(out, &source.text, seed)?;
    let kept = manifest.students.len();
    enrol(roster, &mut manifest, context)?;
    let (variants, warnings) = Variants::of(&source.text, &verified, seed);
    context.report(Some(&source), &warnings);

    files::create_folder(out)?;
    if !out.join(Manifest::ORIGINAL).exists() {
        files::write_new(&out.join(Manifest::ORIGINAL), source.text.as_bytes())?;
    }
    // A variant that is there may have been handed out, or edited: it stays as it is.
    let missing =
        manifest.students.iter().enumerate().filter(|(place, entry)| *place >= kept || !out.join(&entry.file).exists());
    let missing: Vec<&ManifestEntry> = missing.map(|(_, entry)| entry).collect();
    let write = |entry: &&ManifestEntry| {
        files::write_new(&out.join(&entry.file), variants.for_student(&entry.key()).as_bytes())
    };
    missing.par_iter().map(write).collect::<Vec<_>>().into_iter().collect::<Result<(), _>>()?;
    files::write_whole(&out.join(Manifest::FILE), manifest.json().as_bytes())?;

    let (written, all) = (count(missing.len(), "variant"), count(manifest.students.len(), "student"));
    context.print(format!("Wrote {written} in {}, which now serves {all}.\n", files::name(out)))?;
    let prompted = verified.set.puzzles.iter().filter(|puzzle| puzzle.prompt.is_some() && !puzzle.is_fixed);
    let prompted = import::words::some_of(prompted.map(|puzzle| quote(&puzzle.name)));
    if !prompted.is_empty() {
        context.note(&format!(
            "Prompts are copied as written. Check that these fit any drawing, or add `vary: no`: {prompted}."
        ));
    }
    Ok(Status::OK)
}

/// The folder's manifest, if it was made from the same set and seed.
fn resume(out: &Path, set: &str, seed: u64) -> Result<Manifest, Diagnostic> {
    let refuse = |what: String| {
        let message = format!("{} holds variants of {what}, which may have been handed out", files::name(out));
        Diagnostic::new(Code::Usage, message, "give `--out` a new folder, or delete that one yourself")
    };
    let original = out.join(Manifest::ORIGINAL);
    if original.exists() && !load::source(&original)?.text.lines().eq(set.lines()) {
        return Err(refuse("another set, or of another version of it".into()));
    }
    let manifest = if out.join(Manifest::FILE).exists() { set::manifest(out)? } else { Manifest::new(seed) };
    if manifest.seed == seed { Ok(manifest) } else { Err(refuse(format!("the seed {}", manifest.seed))) }
}

/// Adds the students who have no variant yet, and says who was known by name alone.
fn enrol(roster: &Path, manifest: &mut Manifest, context: &Context) -> Result<(), Diagnostic> {
    let file =
        NamedBytes { name: roster.to_string_lossy().into(), bytes: files::read(roster, limits::ANSWERS_FILE_BYTES)? };
    let mut names = Interner::default();
    let class = import::read_roster(&file, &mut names)?;
    let by_name = manifest.enrol(&class, &mut names)?;
    if !by_name.is_empty() {
        let names = import::words::some_of(by_name.iter().map(|name| quote(name)));
        context.note(&format!("Taken by name for students who have a variant, which they keep: {names}."));
    }
    Ok(())
}
