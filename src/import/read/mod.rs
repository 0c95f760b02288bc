//! The entry point of the import: works out what each input file is, and passes it to the right reader.

mod file;
mod folder;

use super::input::AnswerSource;
use super::ledger::InputKind;
use super::options::ImportOptions;
use super::problem::Problem;
use super::question_matcher::QuestionMatcher;
use super::submissions::{Attempt, Progress, Submissions};
use crate::diagnostics::Diagnostic;
use crate::puzzle::VerifiedSet;
use crate::support::limits;

/// Reads tables, archives, folders and answer files into one collection of attempts at the set `verified`.
pub fn read(
    inputs: Vec<AnswerSource>,
    verified: &VerifiedSet,
    options: &ImportOptions,
) -> Result<Submissions, Diagnostic> {
    let mut importer = Importer {
        matcher: QuestionMatcher::new(verified, options)?,
        submissions: Submissions::new(verified.scored_questions().len()),
        remaining_bytes: limits::ANSWERS_FILE_BYTES,
    };
    // Files named one by one are treated as one folder, so that `*/answers.txt` works.
    let loose_files =
        inputs.iter().filter_map(|input| if let AnswerSource::File(file) = input { Some(file) } else { None });
    let mut loose = importer.open_folder("", &loose_files.collect::<Vec<_>>());
    for input in inputs {
        match input {
            AnswerSource::Folder { name, files } => importer.read_folder(&name, files, true)?,
            AnswerSource::File(file) => importer.read_file_of(&mut loose, file, true)?,
        }
    }
    // An unreadable file, such as a PDF, is taken as a student's if it came with answer files. Otherwise the teacher
    // gave the wrong file, which is an error.
    if let Some(error) = loose.first_error.take().filter(|_| options.submitter.is_none() && !loose.has_answer_files()) {
        return Err(error);
    }
    importer.close_folder(loose);
    let submissions = &mut importer.submissions;
    if let Some(submitter) = options.submitter.as_ref().filter(|_| submissions.attempts.is_empty()) {
        let place = submissions.log.ledger.add_source("the submission", InputKind::Answers, false);
        let identity = submitter.identity(&mut submissions.names);
        submissions.push_attempt(Attempt { identity, place, ..Attempt::default() });
    }
    settle_progress(submissions);
    importer.warn_about_deadline();
    Ok(importer.submissions)
}

/// The state of one import.
struct Importer<'a> {
    matcher: QuestionMatcher<'a>,
    /// The attempts and warnings collected so far.
    submissions: Submissions,
    /// How many more bytes may be unpacked from archives.
    remaining_bytes: usize,
}

impl Importer<'_> {
    /// Warns if `--deadline` is given but the answers have no times, or if only one of the two names a time zone.
    fn warn_about_deadline(&mut self) {
        let Some(deadline) = self.matcher.options.deadline else { return };
        let times = || self.submissions.attempts.iter().filter_map(|attempt| attempt.time);
        let (message, help) = if times().next().is_none() {
            ("`--deadline` has no effect: the answers carry no times", "it needs a column such as `submitted`")
        } else if times().all(|time| time.has_zone() == deadline.has_zone()) {
            return;
        } else if deadline.has_zone() {
            ("the answers' times name no zone", "they are taken to be in the zone of `--deadline`")
        } else {
            (
                "`--deadline` names no zone, so it is read on the clock of the file",
                "add yours, as in `2026-03-02T18:00+01:00`",
            )
        };
        self.submissions.log.warn(message.to_owned(), help);
    }
}

/// Sends unfinished attempts to review. A row that says the student made no attempt is believed only if it is blank.
fn settle_progress(submissions: &mut Submissions) {
    for index in 0..submissions.attempts.len() {
        let is_blank = || submissions.answers_of(index).iter().all(|answer| answer.text.is_empty());
        match submissions.attempts[index].progress {
            Progress::NotStarted if !is_blank() => submissions.attempts[index].progress = Progress::Finished,
            Progress::Unfinished => _ = submissions.attempts[index].problem.get_or_insert(Problem::Unfinished),
            _ => {}
        }
    }
}
