//! `hackenbush grade`.

mod args;
mod bar;
mod folder;
mod inputs;
mod print;
mod submitter;

use super::context::{Context, Failure, Status};
use super::files;
use super::set::Set;
use crate::diagnostics::{Code, Diagnostic, Severity};
use crate::grade::{self, Class, EarlierResults, GradeOptions, Statistics};
use crate::import::{self, ImportOptions};
use crate::render::marks::sanitize;
use crate::support::text::count;
use args::{Flags, Format};
use inputs::Inputs;
use std::cell::LazyCell;

/// Boxed, as it is far larger than any other command's.
pub type Args = Box<Flags>;

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let mut inputs = Inputs::new(&args)?;
    let set = Set::read(&args.set, context)?;
    inputs.protect(&set.files);
    let earlier = args.since.as_ref().map(|path| EarlierResults::parse(&inputs.file(path)?)).transpose()?;
    let class = mark(&args, &set, &mut inputs, context)?;
    let statistics = LazyCell::new(|| Statistics::of(&class));
    let printer = print::Printer::new(&args, &class, set.sets.original.set.language)?;

    let mut warnings = class.warnings.clone();
    warnings.extend(printer.warning());
    warnings.iter_mut().for_each(|warning| warning.message = sanitize(&warning.message).into_owned());
    context.report(None, &warnings);
    if class.set_aside > 0 {
        let kept = format!("{:?}", args.attempt).to_lowercase();
        context.note(&format!("{} set aside: each student's {kept} counts.", count(class.set_aside, "attempt")));
    }
    let review = args
        .out
        .as_ref()
        .map(|out| folder::write(out, &set.sets, &class, &statistics, &inputs, context))
        .transpose()?;
    printer.print(|| &statistics, earlier.as_ref().map(|earlier| earlier.changes(&class)), context)?;

    if let unreadable @ 1.. = class.unreadable() {
        let (answers, them) = (count(unreadable, "unreadable answer"), if unreadable == 1 { "it" } else { "them" });
        let place = review.as_deref().map_or("`--out DIR` lists".to_owned(), |review| format!("{review} lists"));
        context.note(&format!("{answers} scored nothing: {place} {them}."));
    }
    let pending: usize = class.students().map(|student| student.pending).sum();
    if pending == 0 {
        return Ok(Status::OK);
    }
    let how =
        review.map_or("write review.csv with `--out DIR`, fill it in".to_owned(), |review| format!("fill in {review}"));
    context.note(&format!("{} to review: {how} and pass it as `--overrides`.", count(pending, "answer")));
    Ok(Status(Severity::Undecided))
}

fn mark(args: &Flags, set: &Set, inputs: &mut Inputs, context: &Context) -> Result<Class, Failure> {
    let verified = &set.sets.original;
    let options = ImportOptions {
        questions: import::select(verified.asked(), &args.only)?,
        map: args.map.clone(),
        student_column: args.student_column.clone(),
        dates: args.dates,
        deadline: args.deadline,
        submitter: (args.format == Format::Gradescope).then(|| submitter::of(&args.answers[0])).transpose()?,
    };
    let mut decisions = Vec::new();
    for path in &args.overrides {
        let found = import::read_decisions(&inputs.file(path)?)?;
        if found.is_empty() {
            let message = format!("{} holds no decision", files::name(path));
            context
                .report(None, &[Diagnostic::new(Code::UnusedOverride, message, "fill in `points`, and save the file")]);
        }
        decisions.extend(found);
    }
    let roster = args.roster.as_ref().map(|path| inputs.file(path)).transpose()?;
    let answers = args.answers.iter().map(|path| inputs.answers(path)).collect::<Result<_, _>>()?;
    let mut submissions = import::read(answers, verified, &options)?;
    let roster = roster.map(|file| import::read_roster(&file, &mut submissions.names)).transpose()?;
    submissions.mappings.iter().flat_map(|mapping| mapping.lines()).for_each(|line| context.note(&sanitize(line)));

    let owners = set.owners.iter().map(|owner| owner.identity(&mut submissions.names)).collect();
    let bar = bar::Bar::new();
    let rules = GradeOptions {
        options: &options,
        policy: args.attempt,
        roster,
        owners,
        decisions,
        reveal: args.reveal,
        budget_limits: &context.budget_limits,
        on_judged: &|total| bar.advance(total),
    };
    Ok(grade::grade(&set.sets, submissions, &rules)?)
}
