//! Reads the files of a run, and remembers them so that none is written over.

use super::args::Flags;
use crate::api::{self, AnswerSource, MANIFEST_FILE, NamedBytes};
use crate::cli::files;
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Inputs {
    /// The real paths of the files read so far.
    read: HashSet<PathBuf>,
    /// `--out`, which may lie inside a folder of answers.
    out: Option<PathBuf>,
}

impl Inputs {
    pub fn new(args: &Flags) -> Result<Self, Diagnostic> {
        let is_set = |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("hb"));
        if !is_set(&args.set) && !args.set.join(MANIFEST_FILE).exists() && args.answers.iter().any(|path| is_set(path))
        {
            let message = format!("{} stands where the puzzle file should", files::name(&args.set));
            return Err(Diagnostic::new(Code::Usage, message, "write `hackenbush grade SET.hb ANSWERS`"));
        }
        let out = args.out.as_ref().and_then(|out| out.canonicalize().ok());
        Ok(Self { read: HashSet::new(), out })
    }

    /// Remembers files that were read elsewhere.
    pub fn protect(&mut self, paths: &[PathBuf]) {
        self.read.extend(paths.iter().flat_map(|path| path.canonicalize()));
    }

    /// Whether the path is one of the run's inputs.
    pub fn holds(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.read.contains(&path))
    }

    pub fn file(&mut self, path: &Path) -> Result<NamedBytes, Diagnostic> {
        let bytes = files::read(path, limits::ANSWERS_FILE_BYTES)?;
        self.read.extend(path.canonicalize());
        let name = if path == Path::new("-") { "stdin".into() } else { slashed(path) };
        Ok(NamedBytes { name, bytes })
    }

    /// Reads a file of answers, or every file in a folder of them.
    pub fn answers(&mut self, path: &Path) -> Result<AnswerSource, Diagnostic> {
        if !path.is_dir() {
            return self.file(path).map(AnswerSource::File);
        }
        let (mut files, mut room) = (Vec::new(), limits::ANSWERS_FILE_BYTES);
        for found in self.walk(path)? {
            let name = slashed(found.strip_prefix(path).unwrap_or(&found));
            if found.is_dir() {
                files.push(NamedBytes { name: name + "/", bytes: Vec::new() });
                continue;
            }
            let bytes = self.file(&found)?.bytes;
            room = room.checked_sub(bytes.len()).ok_or_else(|| {
                let message = format!("{} holds more than {} MiB", files::name(path), limits::ANSWERS_FILE_BYTES >> 20);
                Diagnostic::new(Code::Limit, message, "give a folder that holds only the answers")
            })?;
            files.push(NamedBytes { name, bytes });
        }
        Ok(AnswerSource::Folder { name: slashed(path).trim_end_matches('/').to_owned(), files })
    }

    /// The files in a folder and below it, in order, except the run's other inputs and its `--out` folder.
    ///
    /// Hidden folders and links to folders are not opened, but are listed so that the ledger can account for them.
    fn walk(&self, folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
        let (mut entries, mut found) = (WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter(), Vec::new());
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| files::walk_error(error, folder).1)?;
            let (path, is_hidden) = (entry.path(), api::is_hidden_or_temporary(&entry.file_name().to_string_lossy()));
            let is_listed = if entry.file_type().is_dir() {
                if is_hidden || path.canonicalize().ok() == self.out {
                    entries.skip_current_dir();
                }
                is_hidden
            } else {
                // A broken link may stand for a student's file, so it is kept, and reading it fails.
                (path.is_file() || path.is_dir() || !path.exists() && !is_hidden) && !self.holds(path)
            };
            if is_listed {
                found.push(entry.into_path());
            }
        }
        Ok(found)
    }
}

/// The path with `/` between its parts, on every system.
fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
