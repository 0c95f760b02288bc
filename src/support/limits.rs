//! The fixed limits on input, output and work. `docs/commands.md` lists them for users.
//!
//! Unless its comment says otherwise, each constant is the largest amount that is allowed.

/// Bytes in a puzzle file or an expression.
pub const SOURCE_BYTES: usize = 64 << 20;
/// Levels of nested brackets, or colons in one ordinal sum, in both parsed and printed expressions.
pub const NESTING: usize = 256;
/// The value of a count, such as the 4 in `g4`.
pub const COUNT: u64 = 1_000_000_000_000;
/// The size of a nimber. All its bits are ones, so that no nim-sum can pass it.
pub const NIMBER: u64 = (1 << 63) - 1;
/// Ups or downs in one value.
pub const UPS: u64 = 1 << 60;
/// Items (runs, joints, brackets and so on) in one position, once repeats and names are expanded.
pub const ITEMS: u64 = 10_000_000;
/// Edges in one position. Up to this limit, every edge number is exact in a JSON reader's floating point.
pub const EDGES: u64 = 1 << 53;
/// Bits in one number.
pub const NUMBER_BITS: usize = 1 << 24;
/// Characters in a value that is printed in full. A longer value is printed with `where`.
pub const PLAIN_VALUE_CHARS: usize = 4096;
/// Bytes in a value printed in the `braces` notation.
pub const BRACES_BYTES: usize = 16 << 20;
/// Ranges in a list of winning cuts.
pub const CUT_RANGES: usize = 1 << 20;
/// Edges in a position for which the `moves` command lists the value after every cut.
pub const TABULATED_EDGES: u64 = 64;
/// Steps in a trace, which is the step-by-step solution of a position.
pub const TRACE_STEPS: usize = 400;
/// Runs of edges in a position that a trace writes out after each step.
pub const TRACE_RUNS: usize = 200;
/// Diagnostics printed in full for one file.
pub const SHOWN_DIAGNOSTICS: usize = 100;
/// Bytes in one student's answer.
pub const ANSWER_BYTES: usize = 64 << 10;
/// Bytes in an answer that is read as prose and not as notation alone.
pub const PROSE_BYTES: usize = 4 << 10;
/// Levels of nested brackets in an answer that is read as prose.
pub const PROSE_NESTING: usize = 24;
/// Items in a drawing by a student, once repeats are expanded.
pub const ANSWER_ITEMS: u64 = 100_000;
/// Bytes in an answers file, or in an archive once unpacked.
pub const ANSWERS_FILE_BYTES: usize = 512 << 20;
/// The default units of work for one job, which take about a minute.
pub const DEFAULT_WORK: u64 = 1_000_000_000;
/// A student's answer gets the work budget divided by this number, which by default is about a second.
pub const ANSWER_WORK_DIVISOR: u64 = 40;
/// Bytes of tables that one job may hold.
pub const JOB_MEMORY: usize = 768 << 20;
/// Bytes of tables for checking one student's answer.
pub const ANSWER_MEMORY: usize = 192 << 20;
/// Bytes of tables that jobs may hold between them, apart from the one job whose turn it is to hold more.
pub const SHARED_MEMORY: usize = 96 << 20;
/// Edges in a picture.
pub const PICTURE_EDGES: u64 = 400;
/// Edges in a generated drawing, and runs of edges in a drawing from which variants are made.
pub const GENERATED_EDGES: u64 = 200;
/// Levels of recursion in one job, in a browser.
pub const BROWSER_DEPTH: usize = 600;
/// Bytes in an archive of hand-in pages that is made in a browser.
pub const BROWSER_ARCHIVE_BYTES: usize = 400 << 20;
