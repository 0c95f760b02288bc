//! Grades a class: reads the answers, marks them, and hands back the reports.

mod format;
mod reports;
#[cfg(test)]
mod tests;

pub use format::MarksFormat;
pub use reports::{FEEDBACK_FOLDER, Fill, GradedClass, REVIEW_FILE, Reports, overrides_file};

use super::response::Response;
use super::set::LoadedSet;
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{self, AttemptPolicy, Class, EarlierResults, GradeOptions};
use crate::import::{
    self, AnswerSource, DateOrder, ImportLog, ImportOptions, NamedBytes, Override, TextEncoding, Timestamp, Versions,
    sites,
};
use crate::render::marks::{gradescope, sanitize};
use crate::support::text::{count, quote_path};

/// The class's files, and the teacher's choices. Each choice is a flag of `grade` in the manual.
#[derive(Default)]
pub struct GradeRequest {
    pub answers: Vec<AnswerSource>,
    pub roster: Option<NamedBytes>,
    pub overrides: Vec<NamedBytes>,
    /// The JSON of an earlier run, to compare the marks with.
    pub since: Option<NamedBytes>,
    /// For [`MarksFormat::Gradescope`], the file that says who handed the answers in.
    pub gradescope_metadata: Option<NamedBytes>,
    /// The questions or puzzles to grade. If this is empty, all are graded.
    pub only: Vec<String>,
    /// Pairs of a column's title and the id of the question that it holds.
    pub map: Vec<(String, String)>,
    pub student_column: Option<String>,
    pub dates: Option<DateOrder>,
    pub encoding: Option<TextEncoding>,
    pub deadline: Option<Timestamp>,
    pub attempt: AttemptPolicy,
    pub reveal: bool,
    pub format: MarksFormat,
    /// The title of the column of marks in a course site's grade file, if the set has no title.
    pub default_title: String,
}

/// `on_judged` is called after each distinct answer is judged, with how many there are in all.
pub fn grade<'a>(
    set: &'a LoadedSet,
    mut request: GradeRequest,
    settings: &'a Settings,
    on_judged: &(dyn Fn(usize) + Sync),
) -> Response<GradedClass<'a>> {
    Response::collect(|log| {
        let earlier = request.since.take().map(|file| EarlierResults::parse(&file)).transpose()?;
        let (format, attempt, default_title) = (request.format, request.attempt, request.default_title.clone());
        let class = mark(set, request, settings, on_judged)?;
        class.notes.iter().flat_map(|note| note.lines()).for_each(|line| log.note(sanitize(line)));
        let title = class.title.clone().unwrap_or(default_title);
        let (mut warnings, mut upload) = (class.warnings.clone(), None);
        match format {
            MarksFormat::Import(writer) => {
                warnings.extend(upload.insert((writer.plan)(&class, &title)?).warnings.clone())
            }
            MarksFormat::Gradescope => _ = gradescope::only_student(&class)?,
            MarksFormat::Table | MarksFormat::Json | MarksFormat::Csv => {}
        }
        // Warnings quote what students typed.
        warnings.iter_mut().for_each(|warning| warning.message = sanitize(&warning.message).into_owned());
        log.report(None, warnings);
        if class.set_aside > 0 {
            log.note(format!(
                "{} set aside: each student's {} counts.",
                count(class.set_aside, "attempt"),
                attempt.name()
            ));
        }
        upload.iter().flat_map(|upload| &upload.notes).for_each(|note| log.note(sanitize(note)));
        Ok(GradedClass { class, earlier, format, upload, title, sets: &set.sets, settings })
    })
}

/// Whether a review file holds none of the teacher's work, so that it may be replaced.
pub fn is_untouched_review(file: &NamedBytes) -> bool {
    let mut overrides = Vec::new();
    import::read_overrides(file, None, &mut overrides, &mut ImportLog::default()).is_ok() && overrides.is_empty()
}

fn mark(
    set: &LoadedSet,
    request: GradeRequest,
    settings: &Settings,
    on_judged: &(dyn Fn(usize) + Sync),
) -> Result<Class, Diagnostic> {
    let is_for_gradescope = matches!(request.format, MarksFormat::Gradescope);
    let import_options = ImportOptions {
        questions: import::select_questions(set.sets.original.scored_questions(), &request.only)?,
        versions: Versions::new(&set.sets.original, &set.sets.variants, set.is_unassigned),
        map: request.map,
        student_column: request.student_column,
        dates: request.dates,
        encoding: request.encoding,
        deadline: request.deadline,
        submitter: is_for_gradescope
            .then(|| sites::gradescope::submitter(request.gradescope_metadata.as_ref()))
            .transpose()?,
    };
    let mut submissions = import::read(request.answers, &set.sets.original, &import_options)?;
    let decisions = read_override_files(&request.overrides, request.encoding, &mut submissions.log)?;
    let read_roster = |file| import::read_roster(&file, request.encoding, &mut submissions.names, &mut submissions.log);
    let roster = request.roster.map(read_roster).transpose()?;
    let options = GradeOptions {
        options: &import_options,
        policy: request.attempt,
        roster,
        owners: set
            .owners
            .iter()
            .filter(|_| !set.is_unassigned)
            .map(|owner| owner.identity(&mut submissions.names))
            .collect(),
        decisions,
        reveal: request.reveal,
        budget_limits: &settings.budget_limits,
        on_judged,
    };
    grade::grade(&set.sets, submissions, &options)
}

fn read_override_files(
    files: &[NamedBytes],
    encoding: Option<TextEncoding>,
    log: &mut ImportLog,
) -> Result<Vec<Override>, Diagnostic> {
    let mut overrides = Vec::new();
    for file in files {
        let count_before = overrides.len();
        import::read_overrides(file, encoding, &mut overrides, log)?;
        if overrides.len() == count_before {
            let message = format!("{} holds no decision", quote_path(&file.name));
            log.warnings.push(Diagnostic::new(Code::UnusedOverride, message, "fill in `points`, and save the file"));
        }
    }
    Ok(overrides)
}

/// Reads one pair of `--map`. It splits at the last `=`, because a column's title may hold one and an id cannot.
pub fn parse_column_pair(text: &str) -> Result<(String, String), &'static str> {
    let (column, question) =
        text.rsplit_once('=').ok_or("write it as COLUMN=QUESTION, such as \"Response 1=bamboo.nim\"")?;
    Ok((column.trim().to_owned(), question.trim().to_owned()))
}
