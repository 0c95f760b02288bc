//! `explain`: the reduction, step by step.

use super::{Input, Shown};
use crate::api::{self, ExplainFormat};
use crate::cli::context::{Context, Failure};
use crate::diagnostics::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush explain 'g (g3, g2, g)'")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    shown: Shown,
    /// The shape of the output
    #[arg(long, value_enum, default_value_t = ExplainFormat::Text)]
    format: ExplainFormat,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    args.input.answer(args.format.for_errors(), context, |input, settings| {
        api::explain(input, &args.shown.measures, args.format, settings)
    })
}
