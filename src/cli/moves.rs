//! `moves`: each cut, and whether it wins.

use super::TextOrJson;
use super::context::{Context, Failure, Status};
use super::load::{Accept, Input};
use super::reply::Reply;
use crate::engine::Engine;
use crate::render::{json, text};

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
    let reply = Reply::to(args.input.read(Accept::Drawings, context), args.format, |subject| {
        let moves = Engine::new(&context.budget_limits).moves(&subject.expression)?;
        subject.warnings.extend(moves.value.as_ref().err().map(|undecided| undecided.diagnostic(subject.span)));
        Ok(match args.format {
            TextOrJson::Text => text::moves(&moves, context.notation)?,
            TextOrJson::Json => json::moves(&moves, context.notation)?,
        })
    });
    reply.show(context)
}
