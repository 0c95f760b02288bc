//! The `hackenbush` command.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

/// The system's allocator, except that running out of memory ends the run with a message, where Rust would abort.
struct ReportingAllocator;

#[global_allocator]
static ALLOCATOR: ReportingAllocator = ReportingAllocator;

// SAFETY: Each method passes its arguments to the system's allocator, and returns that allocator's result or not at
// all.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for ReportingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        or_exit(unsafe { System.realloc(old, layout, size) })
    }

    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        unsafe { System.dealloc(old, layout) }
    }
}

#[inline]
fn or_exit(allocated: *mut u8) -> *mut u8 {
    if allocated.is_null() { exit_for_lack_of_memory() } else { allocated }
}

/// Nothing here may allocate.
#[cold]
#[allow(clippy::disallowed_methods)]
fn exit_for_lack_of_memory() -> ! {
    const MESSAGE: &str = "error[limit]

  × this input needs more memory than the system gives this run
  help: split the file, write long runs with counts as in `g1000`, or allow more memory
";
    // The lock is never given back, so only one thread writes the message.
    let mut stderr = std::io::stderr().lock();
    stderr.write_all(MESSAGE.as_bytes()).ok();
    std::process::exit(2)
}

fn main() -> std::process::ExitCode {
    hackenbush::run()
}
