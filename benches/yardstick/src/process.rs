//! Runs a solver as a process of its own, and measures it.

use anyhow::{Context, Result, bail};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

/// Both solvers give up with this exit code.
pub const UNDECIDED: i32 = 3;
/// The exit code of the `timeout` command when it has stopped a solver.
const TIMED_OUT: i32 = 124;
/// A quick run is repeated, for at most this many seconds in all.
const REPEAT_SECONDS: f64 = 3.0;

/// The time and memory that a process used.
#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time in seconds, including start-up.
    pub cpu: f64,
    /// Elapsed time in seconds.
    pub wall: f64,
    /// Peak resident memory.
    pub mebibytes: f64,
    /// Whether the solver finished instead of giving up.
    pub decided: bool,
}

/// Runs a command up to five times, and returns its least CPU time and least elapsed time.
pub fn measure(command: &mut Command, input: &Path, output: &Path) -> Result<Cost> {
    let mut best = run(command, input, output)?;
    for _ in 1..((REPEAT_SECONDS / best.wall) as u32).min(5) {
        let again = run(command, input, output)?;
        best = Cost { cpu: best.cpu.min(again.cpu), wall: best.wall.min(again.wall), ..again };
    }
    Ok(best)
}

/// Runs a command once, with the file `input` as its standard input and `output` as its standard output.
pub fn run(command: &mut Command, input: &Path, output: &Path) -> Result<Cost> {
    command.stdin(File::open(input)?).stdout(File::create(output)?).stderr(Stdio::null());
    let start = Instant::now();
    let used = command.spawn().with_context(|| format!("cannot start {command:?}"))?.wait4()?;
    let wall = start.elapsed().as_secs_f64();
    let Some(code @ (0 | UNDECIDED | TIMED_OUT)) = used.status.code() else {
        bail!("{command:?} ended with {}", used.status);
    };
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost { cpu, wall, mebibytes: used.rusage.maxrss as f64 / f64::from(1 << 20), decided: code == 0 })
}

impl std::fmt::Display for Cost {
    /// Writes the CPU time and the memory as two cells of a Markdown table.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let note = if self.decided { "" } else { "gave up at " };
        write!(f, "{note}{:.4} | {:.0}", self.cpu, self.mebibytes)
    }
}
