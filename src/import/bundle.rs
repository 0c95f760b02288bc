//! Groups the answer files of a folder or an archive by student, and records one attempt for each student.

use super::answer_file::SubmittedFile;
use super::identity::{Identity, owners};
use super::question_matcher::QuestionMatcher;
use super::sites::{self, SitePath};
use super::submissions::{Attempt, AttemptProblem, Submissions};
use super::words;
use crate::support::text::{printable, quote};
use rustc_hash::FxHashMap;

/// Adds one attempt for each student who has a file in `files`.
///
/// `origin` is the name of the folder or archive. It is empty for files that were given one by one.
pub fn add_attempts(origin: &str, files: &[SubmittedFile], matcher: &QuestionMatcher, submissions: &mut Submissions) {
    let owner_names = owners::owner_names(files, matcher);
    let mut named_by_folder = Vec::new();
    let mut students: Vec<(Attempt, Vec<&SubmittedFile>)> = Vec::new();
    let mut student_indices = FxHashMap::default();
    for (file, owner) in files.iter().zip(owner_names) {
        let submitter = matcher.options.submitter.as_ref().map(|submitter| submitter.identity(&mut submissions.names));
        let mut intern = |text| submissions.names.intern(text);
        let (identity, late) = match sites::read_path(&file.path) {
            _ if submitter.is_some() => (submitter.unwrap_or_default(), false),
            Some(SitePath { name, canvas_id, participant, late }) => {
                let [name, canvas_id, participant] = [name, canvas_id, participant].map(intern);
                (Identity { name, canvas_id, participant, ..Identity::default() }, late)
            }
            None => {
                named_by_folder.extend(owner.is_folder.then_some((owner.text, &file.path)));
                (Identity { student: intern(owner.text), ..Identity::default() }, false)
            }
        };
        let index = *student_indices.entry((identity.label(), identity.tag())).or_insert(students.len());
        if index == students.len() {
            students.push((Attempt { identity, ..Attempt::default() }, Vec::new()));
        }
        students[index].0.late |= late;
        students[index].1.push(file);
    }
    if let Some((student, path)) = named_by_folder.first() {
        submissions.mappings.push(format!(
            "Students are named by their folders: {} <- {}",
            quote(student),
            quote(path)
        ));
    }
    for (attempt, files) in students {
        add_student(origin, attempt, &files, matcher, submissions);
    }
}

/// Adds `attempt` with the answers from all of one student's files, and warns about anything that was not read.
fn add_student(
    origin: &str,
    attempt: Attempt,
    files: &[&SubmittedFile],
    matcher: &QuestionMatcher,
    submissions: &mut Submissions,
) {
    let place = |file: &SubmittedFile| {
        printable(&[origin, if origin.is_empty() { "" } else { "/" }, &file.path].concat()).into_owned()
    };
    let problem = files.iter().all(|file| file.content.is_err()).then_some(AttemptProblem::UnreadableFile);
    let source = submissions.add_source(&place(files[0]));
    submissions.push_attempt(Attempt { source, problem, ..attempt });
    for file in files {
        let content = match &file.content {
            Ok(content) => content,
            Err(reason) => {
                let help = match problem {
                    Some(_) => "the student awaits review: open the file, and give the marks with `--overrides`",
                    None => "the student's other file was graded",
                };
                submissions.warn(format!("{} was not read: {reason}", place(file)), help);
                continue;
            }
        };
        let mut repeated = Vec::new();
        for (question, text) in &content.answers {
            let (earlier, answer) =
                (submissions.answers_of(submissions.attempts.len() - 1)[*question], submissions.intern_answer(text));
            if !earlier.is_empty() && !answer.is_empty() && earlier != answer {
                repeated.push(matcher.id(*question));
            }
            submissions.set_answer(*question, answer.or(earlier));
        }
        if !repeated.is_empty() {
            submissions.warn(
                format!("{} answers {} again", place(file), words::quoted_list(repeated)),
                "the later answer counts",
            );
        }
        if !content.stray_lines.is_empty() {
            let stray_lines = words::abbreviated_list(content.stray_lines.iter().map(|line| quote(line)));
            let help = "if an id is mistyped, say which question is meant with `--map \"TEXT=QUESTION\"`";
            submissions.warn(format!("{} has lines that answer no question: {stray_lines}", place(file)), help);
        }
    }
}
