//! `eval`: the value of one expression, or of each line of standard input.

use super::context::{Context, Failure, Status};
use super::load::{self, Accept, Input, Subject, Unread};
use super::reply::Reply;
use super::{TextOrJson, files};
use crate::diagnostics::{Code, Diagnostic, Source};
use crate::engine::Engine;
use crate::render::json;
use crate::support::limits;
use rayon::prelude::*;
use std::io::{BufRead, BufReader, Read};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush eval 'b (r, r) + g4 - *4'")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// With json, one object a line
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    if args.input.is_stdin() {
        return each_line(args.format, context);
    }
    reply(args.input.read(Accept::DrawingsAndValues, context), args.format, context).show(context)
}

fn reply(read: Result<Subject, Box<Unread>>, format: TextOrJson, context: &Context) -> Reply {
    Reply::to(read, format, |subject| {
        let (value, outcome) = Engine::new(&context.budget_limits).solve(&subject.expression)?;
        Ok(match format {
            TextOrJson::Text => value.print(context.notation)? + "\n",
            TextOrJson::Json => json::value(&value, outcome, context.notation)?,
        })
    })
}

/// Lines that have arrived together are solved together, so a dialogue over a pipe works too.
fn each_line(format: TextOrJson, context: &Context) -> Result<Status, Failure> {
    let mut stdin = BufReader::with_capacity(1 << 18, std::io::stdin());
    let (mut status, mut batch) = (Status::OK, Vec::new());
    for number in 1.. {
        let mut line = Vec::new();
        let read = stdin.by_ref().take(limits::SOURCE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        let length = read.map_err(|error| files::cannot("read", "-".as_ref(), &error))?;
        if length > limits::SOURCE_BYTES {
            let message = format!("line {number} is past the limit of {} MiB", limits::SOURCE_BYTES >> 20);
            return Err(Diagnostic::new(Code::Limit, message, "write long runs with counts, as in `g1000`").into());
        }
        batch.push((number, line));
        if !stdin.buffer().contains(&b'\n') {
            // Blank lines wait: at the very end they are not expressions.
            let ready = batch.iter().rposition(|(_, line)| !line.trim_ascii().is_empty()).map_or(0, |last| last + 1);
            status = status.max(answer(batch.drain(..ready).collect(), format, context)?);
        }
        if length == 0 {
            break;
        }
    }
    Ok(status)
}

fn answer(lines: Vec<(usize, Vec<u8>)>, format: TextOrJson, context: &Context) -> Result<Status, Failure> {
    let solve = |(number, line): (usize, Vec<u8>)| {
        let text = load::decode(line, &format!("line {number}")).map_err(Into::into);
        let read = text.and_then(|text| {
            load::of_text(Source::new("<stdin>", text).starting_on_line(number), Accept::DrawingsAndValues)
        });
        reply(read, format, context)
    };
    let (mut status, mut output) = (Status::OK, String::new());
    for mut reply in lines.into_par_iter().with_max_len(8).map(solve).collect::<Vec<_>>() {
        let line = reply.output.take().unwrap_or_else(|| "error\n".into());
        if !reply.is_quiet() {
            context.print(std::mem::take(&mut output))?;
            status = status.max(reply.show(context)?);
        }
        output += &line;
    }
    context.print(output)?;
    Ok(status)
}
