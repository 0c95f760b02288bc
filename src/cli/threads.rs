//! Starts the threads that solve and mark in parallel.

use crate::diagnostics::{Code, Diagnostic};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The stack of each thread. Deep recursion grows the stack when it must, and a large one makes that rare.
const STACK_BYTES: usize = 16 << 20;
/// Under a limit on address space, there is one thread for each this many bytes. A thread's stack and its part of the
/// system's allocator take 80 MiB of that space, and the solver must not go short because there are many threads.
#[cfg(unix)]
const ADDRESS_BYTES_PER_THREAD: u64 = 512 << 20;

/// Starts a pool with this many threads. If `threads` is `None`, it has `RAYON_NUM_THREADS`, or one for each core.
pub fn pool(threads: Option<usize>) -> Result<ThreadPool, Diagnostic> {
    let asked = || std::env::var("RAYON_NUM_THREADS").ok()?.parse().ok().filter(|&threads| threads > 0);
    let threads = threads.or_else(asked).unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    ThreadPoolBuilder::new().num_threads(threads.min(most_threads())).stack_size(STACK_BYTES).build().map_err(|error| {
        Diagnostic::new(Code::Limit, format!("cannot start threads: {error}"), "set RAYON_NUM_THREADS=1, and try again")
    })
}

/// The most threads for which the process has room.
fn most_threads() -> usize {
    #[cfg(unix)]
    if let Ok((bytes, _)) = rlimit::Resource::AS.get() {
        return usize::try_from(bytes / ADDRESS_BYTES_PER_THREAD).unwrap_or(usize::MAX).max(1);
    }
    usize::MAX
}
