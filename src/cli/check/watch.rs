//! `check --watch`: checks again whenever a puzzle file changes.

use crate::cli::context::{Context, Failure};
use crate::cli::files;
use crate::diagnostics::{Code, Diagnostic, Status};
use notify::{Event, RecursiveMode, Watcher};
use std::path::PathBuf;
use std::sync::mpsc::channel;
use std::time::{Duration, SystemTime};

/// How long an editor is given to finish writing a file.
const PAUSE: Duration = Duration::from_millis(150);

/// Runs `check` now and after each change, until Ctrl-C or until `check` fails.
pub fn watch(paths: &[PathBuf], context: &Context, check: impl Fn() -> Result<(), Failure>) -> Result<Status, Failure> {
    let cannot_watch = |error: notify::Error| {
        Diagnostic::new(
            Code::File,
            format!("cannot watch for changes: {error}"),
            "check the path, or name a smaller folder",
        )
    };
    let (sender, events) = channel();
    let on_event = move |event: notify::Result<Event>| {
        // Reads are ignored, or else each check would trigger another.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event).map_err(cannot_watch)?;
    for path in paths {
        // Many editors save by replacing the file, so a file is watched through its folder.
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        let watching = match real.is_dir() {
            true => watcher.watch(&real, RecursiveMode::Recursive),
            false => watcher.watch(files::folder_of(&real), RecursiveMode::NonRecursive),
        };
        watching.map_err(cannot_watch)?;
    }
    loop {
        let checked = versions(paths);
        check()?;
        context.note("Watching for changes; Ctrl-C stops.\n");
        // Most events are about other files, such as an editor's backups.
        while events.recv().is_ok() {
            std::thread::sleep(PAUSE);
            events.try_iter().for_each(drop);
            if versions(paths) != checked {
                break;
            }
        }
    }
}

/// Each puzzle file, with the time of its last change and its size, or `None` if those cannot be read.
fn versions(paths: &[PathBuf]) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
    let version = |path: PathBuf| {
        let version = path.metadata().ok().and_then(|metadata| Some((metadata.modified().ok()?, metadata.len())));
        (path, version)
    };
    files::puzzle_files_at(paths).into_iter().flatten().map(version).collect()
}
