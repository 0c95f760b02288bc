//! `check --watch`. It polls, which works with every editor's way of saving and on shared drives.

use crate::cli::context::{Context, Failure, Status};
use crate::cli::files;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

const PAUSE: Duration = Duration::from_millis(150);

/// Ends only if the output cannot be written.
pub fn forever(
    paths: &[PathBuf],
    context: &Context,
    check: impl Fn() -> Result<(), Failure>,
) -> Result<Status, Failure> {
    loop {
        let checked = stamps(paths);
        check()?;
        context.note("Watching for changes; Ctrl-C stops.\n");
        // Wait for a change, and then for the editor to finish writing.
        let mut last = checked.clone();
        loop {
            std::thread::sleep(PAUSE);
            let now = stamps(paths);
            if now != checked && now == last {
                break;
            }
            last = now;
        }
    }
}

fn stamps(paths: &[PathBuf]) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
    let stamp = |path: PathBuf| {
        let stamp = path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
        (path, stamp)
    };
    files::puzzle_files_at(paths).into_iter().flatten().map(stamp).collect()
}
