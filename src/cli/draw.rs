//! `draw`: a picture of a position.

use super::context::{Context, Failure, Status};
use super::load::{Accept, Input};
use super::output::Output;
use crate::diagnostics::{Code, Diagnostic};
use crate::render::picture::{Annotations, Picture};
use std::io::IsTerminal;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush draw 'g (g3, g2, g)' -o tree.svg
  hackenbush draw puzzles/03-fusion.hb#dog --numbers -o dog.png")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The kind of picture [default: from the ending of FILE, or svg]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write each edge's number beside it
    #[arg(long)]
    numbers: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
    Tikz,
}

const ENDINGS: [(&str, Format); 4] =
    [("svg", Format::Svg), ("png", Format::Png), ("tikz", Format::Tikz), ("tex", Format::Tikz)];
/// The text block of LaTeX's `article`, in points.
const TEXT_BLOCK: (f64, f64) = (325.0, 540.0);

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let format = args.output.format(args.format, &ENDINGS)?;
    if format == Format::Png && args.output.file().is_none() && std::io::stdout().is_terminal() {
        return Err(Diagnostic::new(
            Code::Usage,
            "a terminal cannot show a PNG",
            "write it to a file with `-o picture.png`",
        )
        .into());
    }
    let subject = args.input.read(Accept::Drawings, context);
    let subject =
        subject.map_err(|unread| Failure::Reported(context.report(unread.source.as_ref(), &unread.errors)))?;
    let status = context.report(Some(&subject.source), &subject.warnings);
    let marks = Annotations { numbers: args.numbers, ..Annotations::default() };
    let picture = Picture::new(&subject.expression.graph, &subject.pins, &marks, subject.language)?;
    let bytes = match format {
        Format::Svg => picture.svg().into_bytes(),
        Format::Png => picture.png(),
        Format::Tikz => picture.tikz(TEXT_BLOCK.0, TEXT_BLOCK.1).into_bytes(),
    };
    args.output.write(&bytes, &[subject.source.name.into()], context)?;
    Ok(status)
}
