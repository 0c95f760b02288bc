//! `explain`: the reduction, step by step.

use super::load::{Accept, Input};
use super::reply::Reply;
use super::{Context, Failure, Status, TextOrJson};
use crate::eval::Engine;
use crate::render::{json, text};
use crate::syntax::Snippet;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush explain 'g (g3, g2, g)'")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The shape of the output
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let reply = Reply::to(args.input.read(Accept::Drawings, context), args.format, |subject| {
        let (mut engine, graph) = (Engine::new(&context.allowance), &subject.expression.graph);
        let trace = engine.solver.trace(graph).map_err(|reason| engine.undecided(reason, Some(graph)))?;
        let written = Snippet::by_author(&subject.source.text, subject.span).plain_text();
        Ok(match args.format {
            TextOrJson::Text => text::trace(&written, &trace, subject.language, context.notation),
            TextOrJson::Json => json::trace(&trace, subject.language, context.notation)?,
        })
    });
    reply.show(context)
}
