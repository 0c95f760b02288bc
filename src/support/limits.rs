//! Every hard limit, by name. `docs/commands.md` lists them for users.

/// Bytes in a puzzle file or an expression.
pub const SOURCE_BYTES: usize = 64 << 20;
/// Brackets inside brackets, or colons in a row, in what we read and in what we print.
pub const NESTING: usize = 256;
/// A count such as the 4 of `g4`.
pub const COUNT: u64 = 1_000_000_000_000;
/// Ups in one value.
pub const UPS: u64 = 1 << 60;
/// Items in one position once repeats and names are expanded.
pub const ITEMS: u64 = 10_000_000;
/// Edges in one position, so that every edge number survives a JSON reader.
pub const EDGES: u64 = 1 << 53;
/// Bits in one number.
pub const NUMBER_BITS: usize = 1 << 24;
/// Characters in a printed value before it is printed with `where`.
pub const PLAIN_VALUE_CHARS: usize = 4096;
/// Bytes in a value printed in the `braces` notation.
pub const BRACES_BYTES: usize = 16 << 20;
/// Ranges in a list of winning cuts.
pub const CUT_RANGES: usize = 1 << 20;
/// Edges in a position whose cuts `moves` values one by one.
pub const TABULATED_EDGES: u64 = 64;
/// Steps in a trace.
pub const TRACE_STEPS: usize = 400;
/// Runs of edges in a position that a trace still writes out after each step.
pub const TRACE_RUNS: usize = 200;
/// Diagnostics printed in full for one file.
pub const SHOWN_DIAGNOSTICS: usize = 100;
/// Bytes in one student's answer.
pub const ANSWER_BYTES: usize = 64 << 10;
/// Bytes in an answer that is read as prose and not as notation alone.
pub const PROSE_BYTES: usize = 4 << 10;
/// Brackets inside brackets in such an answer.
pub const PROSE_NESTING: usize = 24;
/// Items in a drawing by a student, once repeats are expanded.
pub const ANSWER_ITEMS: u64 = 100_000;
/// Bytes in an answers file, or in an archive once unpacked.
pub const ANSWERS_FILE_BYTES: usize = 512 << 20;
/// Work for one job: about a minute.
pub const DEFAULT_WORK: u64 = 1_000_000_000;
/// A student's answer gets the budget divided by this: about a second.
pub const ANSWER_WORK_DIVISOR: u64 = 40;
/// Bytes of tables that one job may hold.
pub const JOB_MEMORY: usize = 768 << 20;
/// The same for one student's answer, of which many are judged at once.
pub const ANSWER_MEMORY: usize = 192 << 20;
/// Edges in a picture.
pub const PICTURE_EDGES: u64 = 400;
/// Edges in a generated drawing, and runs of edges in one that is varied.
pub const GENERATED_EDGES: u64 = 200;
