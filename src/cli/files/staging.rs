//! Writes files atomically: each is made in full under a temporary name, and is then renamed.
//! A failure or Ctrl-C before that leaves the old files as they were, and removes the temporary ones.

use super::errors::cannot;
use super::folder_of;
use crate::diagnostics::Diagnostic;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use tempfile::TempPath;

/// The exit code of a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Files that have been written, and are waiting to take their real names.
#[derive(Default)]
pub struct Staging {
    /// The real path of each file, with the temporary file that holds its new contents.
    files: Vec<(PathBuf, TempPath)>,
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
            let (file, temporary) = create_in(folder_of(path))?;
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
        self.files.into_iter().try_for_each(|(path, temporary)| {
            temporaries.remove(&*temporary);
            temporary.persist(&path).map_err(|failure| cannot("write", &path, &failure.error))
        })
    }
}

/// Creates a temporary file in `folder`, and registers it to be removed on Ctrl-C.
fn create_in(folder: &Path) -> io::Result<(File, TempPath)> {
    static HANDLER: Once = Once::new();
    // The handler is refused if the signal is being ignored, and then Ctrl-C cannot interrupt us anyway.
    HANDLER.call_once(|| drop(ctrlc::try_set_handler(clear_up_and_exit)));
    let mut temporaries = temporaries();
    // This gives the file the usual permissions, and not the private ones of a temporary file.
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporaries.insert(file.path().into());
    Ok(file.into_parts())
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
