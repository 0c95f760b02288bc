//! Writes files atomically: each is made in full under a temporary name, and is then renamed.
//! A failure or Ctrl-C before that leaves the old files as they were, and removes the temporary ones.
//!
//! A run that is killed, or that runs out of memory, cannot remove them. So the first temporary file in a folder stays
//! locked, the names of the others start with its name, and a later run removes each such group that is not locked.

use super::errors::cannot;
use super::{folder_of, names_in};
use crate::diagnostics::Diagnostic;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, SystemTime};
use tempfile::TempPath;

/// The exit code of a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// The name of the first temporary file of a group is this and some random letters.
const PREFIX: &str = ".hackenbush-tmp-";
const RANDOM_LETTERS: usize = 8;

/// Files that have been written, and are waiting to take their real names.
#[derive(Default)]
pub struct Staging {
    /// The real path of each file, with the temporary file that holds its new contents.
    files: Vec<(PathBuf, TempPath)>,
    /// For each folder, the name of the first temporary file, and a handle that keeps it locked.
    locked: BTreeMap<PathBuf, (OsString, File)>,
}

impl Staging {
    /// Writes a temporary file with `fill`, and returns it still open. It gets the permissions of the file at `path`,
    /// which it will replace. Fails if that is a folder or is read-only.
    pub fn add(
        &mut self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<File, Diagnostic> {
        let stage = || {
            let old = path.symlink_metadata().ok().filter(|old| !old.is_symlink());
            match &old {
                Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
                Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
                _ => {}
            }
            let folder = folder_of(path);
            let first_name = self.locked.get(folder).map(|(name, _)| name.as_os_str());
            let (file, temporary) = create_in(folder, first_name.unwrap_or(PREFIX.as_ref()))?;
            if first_name.is_none() {
                // Where the file system has no locks, no run can take one, and so nothing is removed.
                _ = file.lock();
                self.locked
                    .insert(folder.into(), (temporary.file_name().unwrap_or_default().into(), file.try_clone()?));
            }
            self.files.push((path.into(), temporary));
            if let Some(old) = old {
                file.set_permissions(old.permissions())?;
            }
            let mut writer = BufWriter::new(file);
            fill(&mut writer)?;
            writer.into_inner().map_err(io::IntoInnerError::into_error)
        };
        stage().map_err(|error| cannot("write", path, &error))
    }

    /// Gives every file its real name. Ctrl-C waits until this is done.
    pub fn commit(self) -> Result<(), Diagnostic> {
        let mut temporaries = temporaries();
        // The locked files go last, so that they protect the others to the end.
        self.files.into_iter().rev().try_for_each(|(path, temporary)| {
            temporaries.remove(&*temporary);
            temporary.persist(&path).map_err(|failure| cannot("write", &path, &failure.error))
        })
    }
}

/// Creates a temporary file in `folder`, and registers it to be removed on Ctrl-C.
fn create_in(folder: &Path, prefix: &OsStr) -> io::Result<(File, TempPath)> {
    static HANDLER: Once = Once::new();
    // The handler is refused if the signal is being ignored, and then Ctrl-C cannot interrupt us anyway.
    HANDLER.call_once(|| drop(ctrlc::try_set_handler(clear_up_and_exit)));
    remove_leftovers(folder);
    let mut temporaries = temporaries();
    // This gives the file the usual permissions, and not the private ones of a temporary file.
    let file = tempfile::Builder::new()
        .prefix(prefix)
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, |path| File::create_new(path))?;
    temporaries.insert(file.path().into());
    Ok(file.into_parts())
}

/// Removes the temporary files that killed runs have left in a folder. Each folder is searched once in a run.
fn remove_leftovers(folder: &Path) {
    static SEARCHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    // Holding the list keeps this run's other threads from making files here meanwhile.
    let mut searched = SEARCHED.lock().unwrap_or_else(PoisonError::into_inner);
    if !searched.insert(folder.into()) {
        return;
    }
    let is_abandoned = |name: &String| {
        let Some(first) = name.get(..PREFIX.len() + RANDOM_LETTERS).filter(|name| name.starts_with(PREFIX)) else {
            return false;
        };
        match File::open(folder.join(first)) {
            Ok(file) => !may_be_new(&file) && file.try_lock().is_ok(),
            Err(error) => error.kind() == ErrorKind::NotFound,
        }
    };
    let abandoned: Vec<String> = names_in(folder).filter(is_abandoned).collect();
    abandoned.iter().for_each(|name| drop(std::fs::remove_file(folder.join(name))));
}

/// Whether another run may have just made this file, and not yet locked it.
fn may_be_new(file: &File) -> bool {
    let is_recent = |time: SystemTime| time.elapsed().is_ok_and(|age| age < Duration::from_secs(60));
    file.metadata().is_ok_and(|about| about.len() == 0 && about.modified().is_ok_and(is_recent))
}

/// Handles Ctrl-C. It holds the lock until the process exits, so that no more files can be made or renamed.
fn clear_up_and_exit() {
    let temporaries = temporaries();
    temporaries.iter().for_each(|path| drop(std::fs::remove_file(path)));
    std::process::exit(INTERRUPTED);
}

/// Locks the list of the temporary files that Ctrl-C must remove.
fn temporaries() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static ALL: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}
