//! Finds the puzzle files in the folders that the user names.

use super::errors::{cannot, name};
use crate::diagnostics::{Code, Diagnostic};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// A puzzle file's path. The error holds a path that could not be read or has no puzzle files, with the diagnostic.
pub type FoundPath = Result<PathBuf, (PathBuf, Diagnostic)>;

/// The files among `paths`, and the puzzle files in the folders among them. Each is listed once.
pub fn puzzle_files_at(paths: &[PathBuf]) -> Vec<FoundPath> {
    let files_at = |path: &PathBuf| {
        if !path.is_dir() {
            return vec![Ok(path.clone())];
        }
        let found = puzzle_files(path);
        if found.is_empty() {
            let message = format!("there is no puzzle file in {}", name(path));
            let help = "name a file, or a folder that holds files ending in `.hb`";
            return vec![Err((path.clone(), Diagnostic::new(Code::NoPuzzles, message, help)))];
        }
        found
    };
    let mut seen = std::collections::HashSet::new();
    let is_new = |found: &FoundPath| {
        found.as_ref().map_or(true, |path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())))
    };
    paths.iter().flat_map(files_at).filter(is_new).collect()
}

/// The `.hb` files in a folder and below it, in order. Hidden entries and links to folders are skipped.
fn puzzle_files(folder: &Path) -> Vec<FoundPath> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_puzzle_file = |entry: &DirEntry| {
        !entry.file_type().is_dir() && entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("hb"))
    };
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_visible);
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => is_puzzle_file(&entry).then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(walk_error(error, folder))),
    });
    found.collect()
}

/// The path inside `folder` that could not be read, and the error for it.
pub fn walk_error(error: walkdir::Error, folder: &Path) -> (PathBuf, Diagnostic) {
    let path = error.path().unwrap_or(folder).to_owned();
    let diagnostic = cannot("read", &path, &error.into());
    (path, diagnostic)
}
