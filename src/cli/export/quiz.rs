//! `export moodle` and `export canvas`: a quiz to import.

use super::Args;
use crate::api::{self, QuizSite, SetFiles, Warnings};
use crate::cli::context::{Context, Failure};
use crate::cli::files::{self, Output};
use crate::diagnostics::Status;
use std::path::Path;

pub fn run(site: QuizSite, args: Args, context: &Context) -> Result<Status, Failure> {
    let (set_files, inputs) = files::read_set(&args.set)?;
    let has_variants = matches!(set_files, SetFiles::Folder { .. });
    let (set, _) = context.show(api::load_set(set_files, Warnings::Show, &context.settings))?;
    let quiz = api::export_quiz(&set, site, args.no_hints, &context.settings)?;
    let stem = args.set.file_stem().filter(|_| args.set != Path::new("-")).unwrap_or("quiz".as_ref());
    let output = Output::to(args.output.unwrap_or_else(|| format!("{}-{}", stem.display(), quiz.name).into()));
    output.write(&quiz.bytes, &inputs, context)?;
    let steps = match site {
        QuizSite::Moodle => {
            let adding = if has_variants { "one random question from each numbered category" } else { "its questions" };
            format!(
                "Import it into the question bank as Moodle XML, and add {adding} to a quiz.\n\
                 In the quiz's Review options, untick everything but The attempt, or students will see right answers.\n\
                 Afterwards, tick Question text in the Responses report, and download it as an HTML table."
            )
        }
        QuizSite::Canvas => "In the course's Settings, choose Import Course Content, and then QTI .zip file.\n\
            Once students have answered, download the quiz's Student Analysis."
            .into(),
    };
    if let Some(path) = output.file() {
        context.print(format!("Wrote {}.\n{steps}\n", files::name(path)))?;
    }
    Ok(Status::OK)
}
