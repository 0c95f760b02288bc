//! Guards against overflowing the call stack on deeply nested input.

/// Whether recursion must stop at this depth. A browser's stack cannot grow, and elsewhere only memory limits it.
#[inline]
pub fn is_too_deep(depth: usize) -> bool {
    cfg!(target_family = "wasm") && depth >= super::limits::BROWSER_DEPTH
}

/// Runs `work` with at least `bytes` of stack left, switching to a new stack segment if necessary.
#[cfg(not(target_family = "wasm"))]
#[inline]
pub fn with_stack<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    /// The size of each stack segment that is allocated on the heap.
    const SEGMENT_BYTES: usize = 16 << 20;
    stacker::maybe_grow(bytes, SEGMENT_BYTES, work)
}

/// Runs `work` on the fixed stack that `web/build` sets aside.
#[cfg(target_family = "wasm")]
#[inline]
pub fn with_stack<T>(_bytes: usize, work: impl FnOnce() -> T) -> T {
    work()
}
