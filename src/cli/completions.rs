//! `completions`: a script for the user's shell.

use super::Cli;
use super::context::{Context, Failure};
use crate::diagnostics::Status;
use clap::CommandFactory;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(hackenbush completions bash)")]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "hackenbush", &mut script);
    context.print(script).map(|()| Status::OK)
}
