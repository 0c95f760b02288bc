//! `export gradescope`: an autograder archive that needs no network.

use super::context::{Context, Failure};
use super::files::{self, Output};
use crate::api::{self, Binary};
use crate::diagnostics::Status;
use crate::support::limits;
use std::path::{Path, PathBuf};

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

/// The services that a set can be exported to.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Service {
    Gradescope,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let (set_files, mut inputs) = files::read_set(&args.set)?;
    let binary_path = match &args.binary {
        Some(path) => path.clone(),
        None => std::env::current_exe().map_err(|error| files::cannot("find", Path::new("hackenbush"), &error))?,
    };
    let binary = Binary {
        name: args.binary.map(|path| path.to_string_lossy().into()),
        bytes: files::read(&binary_path, limits::ANSWERS_FILE_BYTES)?,
    };
    inputs.push(binary_path);
    let (autograder, _) = context.show(api::export_gradescope(set_files, binary, args.reveal, &context.settings))?;
    Output::to(args.output.clone()).write(&autograder.archive, &inputs, context)?;
    if args.output != Path::new("-") {
        let (archive, points) = (files::name(&args.output), autograder.points);
        context.print(format!("Wrote {archive}. Upload it as the autograder, and set its points to {points}.\n"))?;
    }
    Ok(Status::OK)
}
