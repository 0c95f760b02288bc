//! `moves`: each cut, and whether it wins.

use super::Input;
use crate::api::{self, TextOrJson};
use crate::cli::context::{Context, Failure};
use crate::diagnostics::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush moves 'g4 + g5 + g3 + g3'")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The shape of the output
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    args.input.answer(args.format, context, |input, settings| api::moves(input, args.format, settings))
}
