//! `export`: a set in the form that another program or a student needs.

mod gradescope;
mod page;

use super::context::{Context, Failure};
use crate::diagnostics::{Code, Diagnostic, Status};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush export page week3.hb -o week3.html
  hackenbush export gradescope week3.hb -o autograder.zip")]
pub struct Args {
    /// Where the set is going
    service: Service,
    /// A puzzle file, or a folder of variants
    set: PathBuf,
    /// The file to write [default: autograder.zip, or the set's name with .html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write each student's variant to a page of its own, in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "output", help_heading = "Pages")]
    out: Option<PathBuf>,
    /// The built web page [default: hackenbush.html beside this program, or in web/dist]
    #[arg(long, value_name = "FILE", help_heading = "Pages")]
    page: Option<PathBuf>,
    /// Leave out the hints
    #[arg(long, help_heading = "Pages")]
    no_hints: bool,

    /// A build of hackenbush for x86-64 Linux [default: this program, if it is one]
    #[arg(long, value_name = "FILE", help_heading = "Gradescope")]
    binary: Option<PathBuf>,
    /// Add the answer and its worked solution to the feedback, once marks are published
    #[arg(long, help_heading = "Gradescope")]
    reveal: bool,
}

/// The services that a set can be exported to.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Service {
    /// A web page on which a student answers, and saves a file to hand in
    Page,
    /// An autograder that needs no network
    Gradescope,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let flags = [
        ("--out", args.out.is_some(), Service::Page),
        ("--page", args.page.is_some(), Service::Page),
        ("--no-hints", args.no_hints, Service::Page),
        ("--binary", args.binary.is_some(), Service::Gradescope),
        ("--reveal", args.reveal, Service::Gradescope),
    ];
    if let Some((flag, ..)) = flags.iter().find(|&&(_, is_given, service)| is_given && service != args.service) {
        return Err(
            Diagnostic::new(Code::Usage, format!("`{flag}` is for another kind of export"), "leave it out").into()
        );
    }
    match args.service {
        Service::Page => page::run(args, context),
        Service::Gradescope => gradescope::run(args, context),
    }
}
