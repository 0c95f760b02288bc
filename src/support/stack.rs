//! Guards against overflowing the call stack on deeply nested input.

/// The size of each stack segment that is allocated on the heap.
const SEGMENT_BYTES: usize = 16 << 20;

/// Runs `work` with at least `bytes` of stack left, switching to a new stack segment if necessary.
#[inline]
pub fn with_stack<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(bytes, SEGMENT_BYTES, work)
}
