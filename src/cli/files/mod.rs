//! Reading and writing files, with errors that say what to do.

mod errors;
mod find;
mod output;
mod set;
mod staging;

pub use errors::{cannot, name};
pub use find::{FoundPath, puzzle_files_at, walk_error};
pub use output::Output;
pub use set::read_set;
pub use staging::Staging;

use crate::api::{self, NamedBytes};
use crate::diagnostics::{Code, Diagnostic, Source};
use crate::support::limits;
use std::io::Read;
use std::path::Path;

/// Reads a whole file of at most `most` bytes. The path `-` is standard input.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, Diagnostic> {
    let too_large = || {
        let message = format!("{} is past the limit of {} MiB", name(path), most >> 20);
        Diagnostic::new(Code::Limit, message, "split it into smaller files")
    };
    // Reading one byte past the limit shows whether there is more.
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

/// Reads a file, and keeps its path as its name.
pub fn read_named(path: &Path, most: usize) -> Result<NamedBytes, Diagnostic> {
    Ok(NamedBytes { name: path.to_string_lossy().into(), bytes: read(path, most)? })
}

/// Reads the text of a puzzle file.
pub fn read_source(path: &Path) -> Result<Source, Diagnostic> {
    api::source(read_named(path, limits::SOURCE_BYTES)?)
}

/// The folder that holds the path, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a file whole or not at all. An existing file keeps its permissions, and a link keeps its target.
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

/// Writes a file, and refuses to replace one that has other contents. An empty file may be replaced.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    if path.is_file() {
        let old = read(path, limits::SOURCE_BYTES)?;
        if old == bytes {
            return Ok(());
        }
        if !old.is_empty() {
            let message = format!("{} already exists, with other contents", name(path));
            return Err(Diagnostic::new(Code::Usage, message, "choose another name, or delete that file yourself"));
        }
    }
    write_whole(path, bytes)
}

/// Waits until no other process holds the lock on this file, and takes it. It is held until the file is dropped.
pub fn lock(path: &Path) -> Result<std::fs::File, Diagnostic> {
    let file = std::fs::File::options().create(true).append(true).open(path);
    file.and_then(|file| file.lock().map(|()| file)).map_err(|error| cannot("lock", path, &error))
}

pub fn create_folder(path: &Path) -> Result<(), Diagnostic> {
    std::fs::create_dir_all(path).map_err(|error| cannot("create", path, &error))
}

/// Replaces a puzzle file's text `old` with `new`, and keeps any byte-order mark. Fails if the file no longer holds
/// `old`.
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

/// The names of the entries in a folder. A folder that cannot be read gives no names.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok())
}
