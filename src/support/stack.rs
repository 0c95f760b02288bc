//! The one guard against overflowing the call stack on deeply nested input.

/// The size of each piece of stack that is allocated on the heap.
const SEGMENT_BYTES: usize = 16 << 20;

/// Runs `work` with at least `bytes` of stack left, moving to a new piece of stack if necessary.
#[inline]
pub fn with_stack<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(bytes, SEGMENT_BYTES, work)
}
