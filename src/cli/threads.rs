//! Starts the threads that solve and mark in parallel.

use crate::diagnostics::{Code, Diagnostic};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The stack of each thread. Deep recursion grows the stack when it must, and a large one makes that rare.
const STACK_BYTES: usize = 16 << 20;

/// Starts a pool with this many threads, or with one for each core if `threads` is `None`.
pub fn pool(threads: Option<usize>) -> Result<ThreadPool, Diagnostic> {
    ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_BYTES).build().map_err(|error| {
        Diagnostic::new(Code::Limit, format!("cannot start threads: {error}"), "set RAYON_NUM_THREADS=1, and try again")
    })
}
