//! `grade`: marks a class's answers.

mod args;
mod bar;
mod folder;
mod inputs;

use super::context::{Context, Failure};
use super::files;
use crate::api::{self, GRADESCOPE_METADATA_FILE, GradeRequest, MarksFormat, Reports, Warnings};
use crate::diagnostics::{Code, Diagnostic, Status};
use crate::support::limits;
use args::Flags;
use bar::Bar;
use inputs::Inputs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// The flags are boxed, because they are far larger than any other command's.
pub type Args = Box<Flags>;

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let mut inputs = Inputs::new(&args)?;
    let (set_files, paths) = files::read_set(&args.set)?;
    inputs.protect(&paths);
    let (set, _) = context.show(api::load_set(set_files, Warnings::Count, &context.settings))?;
    let request = read_request(&args, &mut inputs)?;
    let bar = Bar::new();
    let response = api::grade(&set, request, &context.settings, &|total| bar.advance(total));
    // The bar must leave the terminal before the messages appear.
    drop(bar);
    let (graded, _) = context.show(response)?;
    let reports = Reports::on(&graded);
    let review_file = args.out.as_ref().map(|out| folder::write(out, &reports, &inputs, context)).transpose()?;
    print_marks(&reports, context)?;
    Ok(context.show(reports.next_steps(review_file.as_deref()))?.1)
}

fn read_request(args: &Flags, inputs: &mut Inputs) -> Result<GradeRequest, Diagnostic> {
    let metadata = Some(args.answers[0].with_file_name(GRADESCOPE_METADATA_FILE))
        .filter(|path| matches!(args.format, MarksFormat::Gradescope) && path.exists());
    let mut read = |path: &Path| inputs.file(path);
    // The answers are read last, so that the other files are not taken for answers if they lie in the same folder.
    Ok(GradeRequest {
        since: args.since.as_deref().map(&mut read).transpose()?,
        gradescope_metadata: metadata.map(|path| files::read_named(&path, limits::ANSWERS_FILE_BYTES)).transpose()?,
        overrides: args.overrides.iter().map(|path| read(path)).collect::<Result<_, _>>()?,
        roster: args.roster.as_deref().map(read).transpose()?,
        answers: args.answers.iter().map(|path| inputs.answers(path)).collect::<Result<_, _>>()?,
        only: args.only.clone(),
        map: args.map.clone(),
        student_column: args.student_column.clone(),
        dates: args.dates,
        encoding: args.encoding,
        deadline: args.deadline,
        attempt: args.attempt,
        reveal: args.reveal,
        format: args.format,
        default_title: args.set.file_stem().unwrap_or_default().to_string_lossy().into(),
    })
}

fn print_marks(reports: &Reports, context: &Context) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, Stdout { context, failure: None });
    match reports.write_marks(&mut out).and_then(|changes| out.flush().map(|()| changes)) {
        Ok(changes) => {
            changes.inspect(|changes| context.note(changes));
            Ok(())
        }
        Err(error) => Err(out.into_parts().0.failure.unwrap_or_else(|| {
            Diagnostic::new(Code::File, format!("cannot write the marks: {error}"), "try another `--format`").into()
        })),
    }
}

/// A stream that writes through [`Context::print`], and keeps the reason if that fails.
struct Stdout<'a> {
    context: &'a Context,
    failure: Option<Failure>,
}

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.failure = self.context.print(bytes).err();
        if self.failure.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
