//! Reads the `SET` of a command: a puzzle file, or a folder of variants.

use super::errors::name;
use super::read_named;
use crate::api::{self, MANIFEST_FILE, ORIGINAL_FILE, SetFiles};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use std::path::{Path, PathBuf};

/// Reads the files of the set at `path`. Also returns their paths, so that no output replaces one of them.
pub fn read_set(path: &Path) -> Result<(SetFiles, Vec<PathBuf>), Diagnostic> {
    if !path.is_dir() {
        return Ok((SetFiles::Single(read_named(path, limits::SOURCE_BYTES)?), vec![path.into()]));
    }
    if !path.join(MANIFEST_FILE).exists() {
        let message = format!("{} is a folder with no `{MANIFEST_FILE}`", name(path));
        let help = "name one puzzle file, or a folder that `hackenbush generate --like` wrote";
        return Err(Diagnostic::new(Code::WrongFile, message, help));
    }
    let mut paths = Vec::new();
    let mut read = |file: &str| {
        paths.push(path.join(file));
        read_named(&path.join(file), limits::SOURCE_BYTES)
    };
    let manifest = read(MANIFEST_FILE)?;
    let (names, original) = (api::variant_files(&manifest)?, read(ORIGINAL_FILE)?);
    let variants = names.iter().map(|file| read(file)).collect::<Result<_, _>>()?;
    Ok((SetFiles::Folder { manifest, original, variants }, paths))
}
