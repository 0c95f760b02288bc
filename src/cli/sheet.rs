//! `sheet`: a worksheet, or its key.

use super::output::Output;
use super::{Context, Failure, Status, load};
use crate::render::page::Sheet;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush sheet puzzles/03-fusion.hb -o fusion.html
  hackenbush sheet puzzles/03-fusion.hb --key -o key.tex")]
pub struct Args {
    /// A puzzle file
    set: PathBuf,
    /// Add the answers and the illustrated solutions
    #[arg(long)]
    key: bool,
    /// The kind of document [default: from the ending of FILE, or html]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Html,
    Latex,
}

const ENDINGS: [(&str, Format); 3] = [("html", Format::Html), ("htm", Format::Html), ("tex", Format::Latex)];

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let format = args.output.format(args.format, &ENDINGS)?;
    let paper = load::paper(&args.set, context)?;
    let sheet = Sheet::new(&paper, args.key, context.notation, &context.allowance)?;
    let text = match format {
        Format::Html => sheet.html(),
        Format::Latex => sheet.latex(),
    };
    args.output.write(text.as_bytes(), &args.set, context)?;
    Ok(Status::OK)
}
