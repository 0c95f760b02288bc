//! `explain`: the reduction, step by step.

use super::TextOrJson;
use super::context::{Context, Failure, Status};
use super::load::{Accept, Input};
use super::reply::Reply;
use crate::engine::Engine;
use crate::render::{json, pages, text};
use crate::syntax::Snippet;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush explain 'g (g3, g2, g)'")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The shape of the output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let errors = if args.format == Format::Json { TextOrJson::Json } else { TextOrJson::Text };
    let reply = Reply::to(args.input.read(Accept::Drawings, context), errors, |subject| {
        let (mut engine, graph) = (Engine::new(&context.budget_limits), &subject.expression.graph);
        let trace = engine.trace(graph).map_err(|reason| engine.undecided(reason, Some(graph)))?;
        let written = Snippet::by_author(&subject.source.text, subject.span).plain_text();
        Ok(match args.format {
            Format::Text => text::trace(&written, &trace, subject.language, context.notation),
            Format::Json => json::trace(&trace, subject.language, context.notation)?,
            Format::Html => {
                let (pins, language, notation) = (&subject.pins, subject.language, context.notation);
                pages::explanation(&written, pages::Solution { graph, pins, trace: &trace, language, notation })
            }
        })
    });
    reply.show(context)
}
