//! `generate --like`: writes a folder of variants, or adds late students to one.

use crate::base::text::{count, quote};
use crate::base::{Code, Diagnostic, limits};
use crate::cli::{Context, Failure, Status, files, load, set};
use crate::generate::{Entry, Manifest, Variants};
use crate::grade::{Directory, Found};
use crate::intake::{self, File, Texts};
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::Path;

pub fn run(like: &Path, roster: &Path, out: &Path, seed: u64, context: &Context) -> Result<Status, Failure> {
    let (source, paper) = (load::source(like)?, set::paper(like, context)?);
    let mut manifest = resume(out, &source.text, seed)?;
    let newcomers = newcomers(roster, &manifest)?;
    let (variants, warnings) = Variants::of(&source.text, &paper, seed);
    context.report(Some(&source), &warnings);
    let kept = manifest.students.len();
    manifest.students.extend(newcomers);

    files::create_folder(out)?;
    if !out.join(Manifest::ORIGINAL).exists() {
        files::write_new(&out.join(Manifest::ORIGINAL), source.text.as_bytes())?;
    }
    // A variant that is there may have been handed out, or edited: it stays as it is.
    let missing =
        manifest.students.iter().enumerate().filter(|(place, entry)| *place >= kept || !out.join(&entry.file).exists());
    let missing: Vec<&Entry> = missing.map(|(_, entry)| entry).collect();
    let write =
        |entry: &&Entry| files::write_new(&out.join(&entry.file), variants.for_student(&entry.key()).as_bytes());
    missing.par_iter().map(write).collect::<Vec<_>>().into_iter().collect::<Result<(), _>>()?;
    files::write_whole(&out.join(Manifest::FILE), manifest.json().as_bytes())?;

    let (written, all) = (count(missing.len(), "variant"), count(manifest.students.len(), "student"));
    context.print(format!("Wrote {written} in {}, which now serves {all}.\n", files::name(out)))?;
    let prompted = paper.set.puzzles.iter().filter(|puzzle| puzzle.prompt.is_some() && !puzzle.is_fixed);
    let prompted = intake::words::some_of(prompted.map(|puzzle| quote(&puzzle.name)));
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

/// The students on the roster who have no variant yet, under any of their ids.
fn newcomers(roster: &Path, manifest: &Manifest) -> Result<Vec<Entry>, Diagnostic> {
    let file = File { name: roster.to_string_lossy().into(), bytes: files::read(roster, limits::ANSWERS_FILE_BYTES)? };
    let mut names = Texts::default();
    let class = intake::read_roster(&file, &mut names)?;
    let known = manifest.students.iter().map(|entry| entry.identity(&mut names)).collect();
    let directory = Directory::new(known, &names);
    let mut keys: HashSet<String> = manifest.students.iter().map(Entry::key).collect();
    let (mut on_roster, mut new) = (HashSet::new(), Vec::new());
    for who in &class {
        let entry = Entry::of(who, &names);
        if !on_roster.insert(entry.key()) {
            let message = format!("{} has two students called {}", files::name(roster), quote(&entry.student));
            return Err(Diagnostic::new(Code::BadRow, message, "give each an id or an e-mail address"));
        }
        if !matches!(directory.find(who), Found::ById(_)) && keys.insert(entry.key()) {
            new.push(entry);
        }
    }
    Ok(new)
}
