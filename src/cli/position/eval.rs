//! `eval`: the value of one expression, or of each line of standard input.

use super::{Input, Shown};
use crate::api::{self, PositionInput, Response, TextOrJson};
use crate::cli::context::{Context, Failure};
use crate::cli::files;
use crate::diagnostics::{Code, Diagnostic, Source, Status};
use crate::support::limits;
use rayon::prelude::*;
use std::io::{BufRead, BufReader, Read};

/// How much of standard input is read at once. The lines that arrive together are solved in parallel.
const INPUT_BUFFER_BYTES: usize = 256 << 10;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush eval 'b (r, r) + g4 - *4'
  hackenbush eval '[br]...'
  hackenbush eval 'loop(b6 r4)' --rules childish --show mean,temperature")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    shown: Shown,
    /// With json, one object a line
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    if args.input.is_stdin() {
        return each_line(&args, context);
    }
    args.input
        .answer(args.format, context, |input, settings| api::eval(input, &args.shown.measures, args.format, settings))
}

/// Evaluates each line of standard input. It answers the lines that have arrived before it waits for more, so that
/// another program can hold a conversation with it over a pipe.
fn each_line(args: &Args, context: &Context) -> Result<Status, Failure> {
    let mut stdin = BufReader::with_capacity(INPUT_BUFFER_BYTES, std::io::stdin());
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
        // No whole line is waiting, so the next read may block.
        if !stdin.buffer().contains(&b'\n') {
            // Blank lines at the end of the batch are held back, because those at the end of the input are ignored.
            let ready = batch.iter().rposition(|(_, line)| !line.trim_ascii().is_empty()).map_or(0, |last| last + 1);
            status = status.max(answer_lines(batch.drain(..ready).collect(), args, context)?);
        }
        if length == 0 {
            break;
        }
    }
    Ok(status)
}

/// Solves the numbered lines in parallel, and prints one line for each, in order.
fn answer_lines(lines: Vec<(usize, Vec<u8>)>, args: &Args, context: &Context) -> Result<Status, Failure> {
    let (format, settings) = (args.format, args.input.settings(context));
    let solve = |(number, line): (usize, Vec<u8>)| match api::decode(line, &format!("line {number}")) {
        Ok(text) => {
            let source = Source::new("<stdin>", text).starting_on_line(number);
            api::eval(PositionInput::Expression(source), &args.shown.measures, format, &settings)
        }
        Err(error) => api::unreadable_input(error, format),
    };
    let responses: Vec<Response<String>> = lines.into_par_iter().with_max_len(8).map(solve).collect();
    let (mut status, mut output) = (Status::OK, String::new());
    for response in responses {
        if !response.messages.is_empty() {
            // Print the earlier results first, so that the messages appear beside the line that caused them.
            context.print(std::mem::take(&mut output))?;
            context.show_messages(&response.messages);
        }
        status = status.max(response.status);
        output += response.result.as_deref().unwrap_or("error\n");
    }
    context.print(output).map(|()| status)
}
