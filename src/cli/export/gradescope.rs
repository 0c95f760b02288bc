//! `export gradescope`: an autograder archive that needs no network.

use super::Args;
use crate::api::{self, Binary};
use crate::cli::context::{Context, Failure};
use crate::cli::files::{self, Output};
use crate::diagnostics::Status;
use crate::support::limits;
use std::path::Path;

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
    let output = Output::to(args.output.unwrap_or_else(|| "autograder.zip".into()));
    output.write(&autograder.archive, &inputs, context)?;
    if let Some(path) = output.file() {
        let (archive, points) = (files::name(path), autograder.points);
        context.print(format!("Wrote {archive}. Upload it as the autograder, and set its points to {points}.\n"))?;
    }
    Ok(Status::OK)
}
