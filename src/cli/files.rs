//! Reading and writing files, with errors that say what to do.

use super::staging::Staging;
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::support::text::quote;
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
    format!("`{}`", crate::support::text::printable(&path.to_string_lossy()))
}

pub fn cannot(verb: &str, path: &Path, error: &std::io::Error) -> Diagnostic {
    let (reason, help) = match error.kind() {
        ErrorKind::NotFound => {
            ("it does not exist".into(), similar(path).unwrap_or_else(|| "check the spelling of the path".into()))
        }
        ErrorKind::StorageFull => ("the disk is full".into(), "make room, or use another place".into()),
        ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside it".into()),
        ErrorKind::PermissionDenied => {
            ("permission is denied".into(), "check its permissions, or use another place".into())
        }
        _ => (error.to_string(), "check the path and the disk, then try again".into()),
    };
    Diagnostic::new(Code::File, format!("cannot {verb} {}: {reason}", name(path)), help)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn similar(path: &Path) -> Option<String> {
    let mut names: Vec<String> =
        folder_of(path).read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_unstable();
    let near = crate::support::text::closest(path.file_name()?.to_str()?, names.iter().map(String::as_str))?;
    Some(format!("did you mean {}?", quote(near)))
}

/// A path, or why there is none where one was asked for.
pub type Found = Result<PathBuf, (PathBuf, Diagnostic)>;

/// The files named and the puzzle files in the folders named, each once.
pub fn puzzle_files_at(paths: &[PathBuf]) -> Vec<Found> {
    let at = |path: &PathBuf| match path.is_dir().then(|| puzzle_files(path)) {
        None => vec![Ok(path.clone())],
        Some(found) if found.is_empty() => {
            let (message, help) = (
                format!("there is no puzzle file in {}", name(path)),
                "name a file, or a folder that holds files ending in `.hb`",
            );
            vec![Err((path.clone(), Diagnostic::new(Code::NoPuzzles, message, help)))]
        }
        Some(found) => found,
    };
    let mut seen = std::collections::HashSet::new();
    let is_new = |found: &Found| {
        found.as_ref().map_or(true, |path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())))
    };
    paths.iter().flat_map(at).filter(is_new).collect()
}

/// Writes a file whole or not at all. One that exists keeps its permissions, and a link its target.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    // A device or a pipe is written to, never replaced.
    if path.metadata().is_ok_and(|old| !old.is_file()) {
        return std::fs::write(path, bytes).map_err(|error| cannot("write", path, &error));
    }
    let real = if path.is_symlink() {
        path.canonicalize().map_err(|error| cannot("write", path, &error))?
    } else {
        path.into()
    };
    let mut staging = Staging::default();
    staging.add(&real, |file| file.write_all(bytes))?.sync_all().map_err(|error| cannot("write", path, &error))?;
    staging.commit()
}

/// Writes a file that must not take the place of a different one.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    match path.is_file().then(|| read(path, limits::SOURCE_BYTES)).transpose()? {
        Some(old) if old == bytes => Ok(()),
        Some(old) if !old.is_empty() => {
            let message = format!("{} already exists, with other contents", name(path));
            Err(Diagnostic::new(Code::Usage, message, "choose another name, or delete that file yourself"))
        }
        _ => write_whole(path, bytes),
    }
}

pub fn create_folder(path: &Path) -> Result<(), Diagnostic> {
    std::fs::create_dir_all(path).map_err(|error| cannot("create", path, &error))
}

/// Changes a puzzle file's text, unless someone else has since it was read. A byte-order mark stays.
pub fn rewrite(path: &Path, old: &str, new: &str) -> Result<(), Diagnostic> {
    match read(path, limits::SOURCE_BYTES)?.strip_suffix(old.as_bytes()) {
        Some(mark @ (b"" | b"\xef\xbb\xbf")) => write_whole(path, &[mark, new.as_bytes()].concat()),
        _ => Err(Diagnostic::new(
            Code::File,
            format!("{} changed while it was being read", name(path)),
            "run the command again",
        )),
    }
}

/// The `.hb` files in a folder and below it, in order. Hidden entries and links to folders are skipped.
fn puzzle_files(folder: &Path) -> Vec<Found> {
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
