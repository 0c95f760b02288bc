//! Reading and writing files, with errors that say what to do.

use crate::base::text::quote;
use crate::base::{Code, Diagnostic};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// A whole file of at most `most` bytes. `-` is standard input.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, Diagnostic> {
    let too_large = || {
        let message = format!("{} is past the limit of {} MiB", name(path), most >> 20);
        Diagnostic::new(Code::Limit, message, "split it into smaller files")
    };
    let (mut bytes, cap) = (Vec::new(), most as u64 + 1);
    let read = if path == Path::new("-") {
        std::io::stdin().take(cap).read_to_end(&mut bytes)
    } else {
        let size = std::fs::metadata(path).map_or(0, |about| about.len());
        if size >= cap {
            return Err(too_large());
        }
        bytes.reserve(size as usize + 1);
        std::fs::File::open(path).and_then(|file| file.take(cap).read_to_end(&mut bytes))
    };
    if read.map_err(|error| cannot("read", path, &error))? > most { Err(too_large()) } else { Ok(bytes) }
}

/// The path for a message: whole, and printable.
pub fn name(path: &Path) -> String {
    format!("`{}`", crate::base::text::printable(&path.to_string_lossy()))
}

pub fn cannot(verb: &str, path: &Path, error: &std::io::Error) -> Diagnostic {
    let (reason, help) = match error.kind() {
        ErrorKind::NotFound => {
            ("it does not exist".into(), similar(path).unwrap_or_else(|| "check the spelling of the path".into()))
        }
        ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside it".into()),
        ErrorKind::PermissionDenied => {
            ("permission is denied".into(), "check its permissions, or use another place".into())
        }
        _ => (error.to_string(), "check the path and the disk, then try again".into()),
    };
    Diagnostic::new(Code::File, format!("cannot {verb} {}: {reason}", name(path)), help)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn similar(path: &Path) -> Option<String> {
    let mut names: Vec<String> =
        folder_of(path).read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_unstable();
    let near = crate::base::text::closest(path.file_name()?.to_str()?, names.iter().map(String::as_str))?;
    Some(format!("did you mean {}?", quote(near)))
}

/// The `.hb` files in a folder and below it, in order. Hidden entries and links to folders are skipped.
pub fn puzzle_files(folder: &Path) -> Vec<Result<PathBuf, (PathBuf, Diagnostic)>> {
    let entries = folder.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = match entries {
        Ok(entries) => entries,
        Err(error) => return vec![Err((folder.into(), cannot("read", folder, &error)))],
    };
    entries.sort_by_key(std::fs::DirEntry::file_name);
    let visible = entries.into_iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let found = visible.flat_map(|entry| match entry.path() {
        path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => puzzle_files(&path),
        path => {
            Vec::from_iter(path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("hb")).then_some(Ok(path)))
        }
    });
    found.collect()
}
