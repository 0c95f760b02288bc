//! `draw`: a picture of a position.

use super::Input;
use crate::api::{self, PictureFormat, PositionInput};
use crate::cli::context::{Context, Failure};
use crate::cli::files::Output;
use crate::diagnostics::{Code, Diagnostic, Status};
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
    format: Option<PictureFormat>,
    /// Write each edge's number beside it
    #[arg(long)]
    numbers: bool,
    #[command(flatten)]
    output: Output,
}

/// The format that each file ending selects. The first is the default.
const ENDINGS: [(&str, PictureFormat); 4] = [
    ("svg", PictureFormat::Svg),
    ("png", PictureFormat::Png),
    ("tikz", PictureFormat::Tikz),
    ("tex", PictureFormat::Tikz),
];

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let format = args.output.format(args.format, &ENDINGS)?;
    if format == PictureFormat::Png && args.output.file().is_none() && std::io::stdout().is_terminal() {
        return Err(Diagnostic::new(
            Code::Usage,
            "a terminal cannot show a PNG",
            "write it to a file with `-o picture.png`",
        )
        .into());
    }
    let input = args.input.read()?;
    let (PositionInput::Expression(source) | PositionInput::Puzzle { file: source, .. }) = &input;
    let inputs = [source.name.clone().into()];
    let (picture, status) = context.show(api::draw(input, format, args.numbers, &args.input.settings(context)))?;
    args.output.write(&picture, &inputs, context).map(|()| status)
}
