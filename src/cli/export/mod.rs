//! `export gradescope`: an autograder archive that needs no network.

mod binary;

use super::context::{Context, Failure, Status};
use super::files;
use super::output::Output;
use super::set::Set;
use crate::diagnostics::{Code, Diagnostic};
use crate::support::{BudgetLimits, limits};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;

/// What proving the set may take of the 768 MB that Gradescope gives.
const PROOF_MEMORY: usize = 384 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush export gradescope week3.hb -o autograder.zip")]
pub struct Args {
    /// Where the set is going
    service: Service,
    /// A puzzle file, or a folder of variants
    set: PathBuf,
    /// The archive to write
    #[arg(short, long, value_name = "FILE", default_value = "autograder.zip")]
    output: PathBuf,
    /// A build of hackenbush for x86-64 Linux [default: this program, if it is one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    /// Add the answer and its worked solution to the feedback, once marks are published
    #[arg(long)]
    reveal: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Service {
    Gradescope,
}

struct Member {
    name: String,
    bytes: Vec<u8>,
    is_program: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let set =
        Set::read_within(&args.set, &BudgetLimits { memory: PROOF_MEMORY, ..context.budget_limits.clone() }, context)?;
    let (binary_path, binary) = binary::read(args.binary.as_deref())?;
    let program = |name: &str, bytes: Vec<u8>| Member { name: name.into(), bytes, is_program: true };
    let place = if set.owners.is_empty() { "set.hb" } else { "set" };
    let script = include_str!("run_autograder").replace("@SET@", place).replace("@FLAGS@", &flags(&args, context));
    let mut members = vec![
        program("setup.sh", include_bytes!("setup.sh").into()),
        program("run_autograder", script.into()),
        program("hackenbush", binary),
    ];
    for file in &set.files {
        let inside = file.file_name().filter(|_| !set.owners.is_empty()).map(|name| name.to_string_lossy());
        let name = inside.map_or(place.into(), |name| format!("{place}/{name}"));
        members.push(Member { name, bytes: files::read(file, limits::SOURCE_BYTES)?, is_program: false });
    }
    let archive = zipped(&members).map_err(|error| {
        Diagnostic::new(Code::File, format!("cannot make the archive: {error}"), "check the set's manifest")
    })?;
    Output::to(args.output.clone()).write(&archive, &[set.files, vec![binary_path]].concat(), context)?;
    if args.output != Path::new("-") {
        let total = set.sets.original.total();
        let archive = files::name(&args.output);
        context.print(format!("Wrote {archive}. Upload it as the autograder, and set its points to {total}.\n"))?;
    }
    Ok(Status::OK)
}

fn flags(args: &Args, context: &Context) -> String {
    let language = context.language.map(|language| format!(" --lang {}", language.code()));
    let reveal = if args.reveal { " --reveal" } else { "" };
    format!("--budget {}{}{reveal}", context.budget_limits.work, language.unwrap_or_default())
}

fn zipped(members: &[Member]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for Member { name, bytes, is_program } in members {
        let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
        archive.start_file(name, options.unix_permissions(if *is_program { 0o755 } else { 0o644 }))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
