//! `export`: a set in the form that another program or a student needs.

mod gradescope;
mod page;
mod quiz;

use super::context::{Context, Failure};
use crate::api::QuizSite;
use crate::diagnostics::{Code, Diagnostic, Status};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush export moodle week3.hb -o quiz.xml
  hackenbush export canvas week3.hb -o quiz.zip
  hackenbush export page week3.hb -o week3.html
  hackenbush export gradescope week3.hb -o autograder.zip")]
pub struct Args {
    /// Where the set is going
    service: Service,
    /// A puzzle file, or a folder of variants
    set: PathBuf,
    /// The file to write [default: a name made from the set's; for Gradescope, autograder.zip]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Leave the hints out of a quiz or a page
    #[arg(long)]
    no_hints: bool,

    /// Write each student's variant to a page of its own, in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "output", help_heading = "Pages")]
    out: Option<PathBuf>,
    /// The built web page [default: hackenbush.html beside this program, or in web/dist]
    #[arg(long, value_name = "FILE", help_heading = "Pages")]
    page: Option<PathBuf>,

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
    /// Questions for the question bank, as Moodle XML
    Moodle,
    /// A quiz, as a QTI 1.2 archive
    Canvas,
    /// A web page on which a student answers, and saves a file to hand in
    Page,
    /// An autograder that needs no network
    Gradescope,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let [is_page, is_gradescope] = [Service::Page, Service::Gradescope].map(|service| service == args.service);
    let flags = [
        ("--out", args.out.is_some(), is_page),
        ("--page", args.page.is_some(), is_page),
        ("--no-hints", args.no_hints, !is_gradescope),
        ("--binary", args.binary.is_some(), is_gradescope),
        ("--reveal", args.reveal, is_gradescope),
    ];
    if let Some((flag, ..)) = flags.iter().find(|&&(_, is_given, applies)| is_given && !applies) {
        return Err(
            Diagnostic::new(Code::Usage, format!("`{flag}` is for another kind of export"), "leave it out").into()
        );
    }
    match args.service {
        Service::Moodle => quiz::run(QuizSite::Moodle, args, context),
        Service::Canvas => quiz::run(QuizSite::Canvas, args, context),
        Service::Page => page::run(args, context),
        Service::Gradescope => gradescope::run(args, context),
    }
}
