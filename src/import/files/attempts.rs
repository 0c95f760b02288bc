//! Groups the answer files of a folder or an archive by student, and records an attempt for each group.

use super::owners::{self, OwnerName};
use super::submitted::SubmittedFile;
use crate::import::identity::{Evidence, Identity, push_detail};
use crate::import::interner::Interner;
use crate::import::ledger::{Content, InputKind};
use crate::import::problem::Problem;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::submissions::{Attempt, Submissions};
use crate::import::time::Timestamp;
use crate::import::words;
use crate::support::text::{printable, quote};
use rustc_hash::FxHashMap;

/// Adds an attempt for each student who has a file in `files`, or one for each of their submissions if a site dates them.
///
/// `origin` is the name of the folder or archive. It is empty for files that were given one by one.
pub fn add_attempts(origin: &str, files: &[SubmittedFile], matcher: &QuestionMatcher, submissions: &mut Submissions) {
    let owners = owners::owner_names(files, matcher);
    let mut groups: Vec<(Attempt, Vec<&SubmittedFile>)> = Vec::new();
    let mut group_indices = FxHashMap::default();
    for (file, owner) in files.iter().zip(&owners) {
        let attempt = match &matcher.options.submitter {
            Some(submitter) => Attempt { identity: submitter.identity(&mut submissions.names), ..Attempt::default() },
            None => attempt_of(file, owner, origin, matcher, &mut submissions.names),
        };
        let identity = attempt.identity;
        // Only a receipt may know the student's name, so a site's own code for the student is the key if there is one.
        let student = if identity.participant.is_empty() {
            [identity.label(), identity.tag()]
        } else {
            [identity.participant; 2]
        };
        let index = *group_indices.entry((student, attempt.time.map(Timestamp::instant))).or_insert(groups.len());
        if index == groups.len() {
            groups.push((attempt, Vec::new()));
        }
        let (group, group_files) = &mut groups[index];
        let is_receipt = file.site_path.as_ref().is_some_and(|path| path.is_receipt);
        group.identity = if is_receipt { identity.or(group.identity) } else { group.identity.or(identity) };
        group.late |= attempt.late;
        group_files.push(file);
    }
    let is_named_by_folder = |(file, owner): &(&SubmittedFile, &OwnerName)| owner.is_folder && file.site_path.is_none();
    if let Some((file, owner)) =
        files.iter().zip(&owners).find(is_named_by_folder).filter(|_| matcher.options.submitter.is_none())
    {
        submissions.log.note(format!(
            "Students are named by their folders: {} <- {}",
            quote(owner.text),
            quote(&file.path)
        ));
    }
    for (attempt, files) in groups {
        add_attempt(origin, attempt, &files, matcher, submissions);
    }
}

/// The attempt that one file belongs to, without its place or its answers.
fn attempt_of(
    file: &SubmittedFile,
    owner: &OwnerName,
    origin: &str,
    matcher: &QuestionMatcher,
    names: &mut Interner,
) -> Attempt {
    let Some(path) = &file.site_path else {
        // Two folders may each have an `alex.txt`.
        let mut details = String::new();
        push_detail(&mut details, Evidence::Strong, "folder", if origin.is_empty() { "." } else { origin });
        let identity =
            Identity { student: names.intern(owner.text), details: names.intern(&details), ..Identity::default() };
        return Attempt { identity, ..Attempt::default() };
    };
    let [name, username, canvas_id, participant] =
        [&path.name, &path.username, &path.canvas_id, &path.participant].map(|text| names.intern(text));
    let is_past_deadline =
        path.time.zip(matcher.options.deadline).is_some_and(|(time, deadline)| time.is_after(deadline) == Some(true));
    Attempt {
        identity: Identity { name, username, canvas_id, participant, ..Identity::default() },
        time: path.time,
        late: path.late || is_past_deadline,
        // A later submission may add one file and leave the others as they were.
        per_question: path.time.is_some(),
        ..Attempt::default()
    }
}

/// Adds `attempt` with the answers from all its files, and enters each file in the ledger.
fn add_attempt(
    origin: &str,
    attempt: Attempt,
    files: &[&SubmittedFile],
    matcher: &QuestionMatcher,
    submissions: &mut Submissions,
) {
    let problem = files.iter().all(|file| file.content.is_err()).then_some(Problem::UnreadableFile);
    let index = submissions.push_attempt(Attempt { problem, ..attempt });
    let mut has_unread_work = false;
    for (position, file) in files.iter().enumerate() {
        let name = printable(&[origin, if origin.is_empty() { "" } else { "/" }, &file.path].concat()).into_owned();
        let log = &mut submissions.log;
        let place = log.ledger.add_source(&name, InputKind::Answers, false);
        if position == 0 {
            submissions.attempts[index as usize].place = place;
        }
        let is_receipt = file.site_path.as_ref().is_some_and(|path| path.is_receipt);
        match &file.content {
            Ok(_) => {
                log.ledger.record(place, Content::Attempt(index));
                add_answers(&name, file, matcher, submissions);
            }
            Err(_) if is_receipt && files.len() > 1 => log.ledger.skip(place, "it is the course site's receipt"),
            Err(reason) if problem.is_some() => {
                log.ledger.record(place, Content::Attempt(index));
                log.warn(
                    format!("{name} was not read: {reason}"),
                    "the student awaits review: open the file, and give the marks with `--overrides`",
                );
            }
            Err(reason) => {
                has_unread_work = true;
                log.ledger.skip(place, reason);
                log.warn(
                    format!("{name} was not read: {reason}"),
                    "the student's other file was graded, and whatever that leaves unanswered awaits review",
                );
            }
        }
    }
    if has_unread_work {
        let blanks = submissions.latest_answers().iter_mut().filter(|answer| answer.text.is_empty());
        blanks.for_each(|answer| answer.problem = Some(Problem::UnreadableFile));
    }
}

/// Sets answers of the latest attempt from a file that could be read. `name` is the file's name for messages.
fn add_answers(name: &str, file: &SubmittedFile, matcher: &QuestionMatcher, submissions: &mut Submissions) {
    let Ok(content) = &file.content else { return };
    let mut repeated = Vec::new();
    for (question, text) in content.answers.iter().filter(|(_, text)| !text.is_empty()) {
        let answer = submissions.intern_answer(text, text.contains('\n').then_some(Problem::MayHaveFooter));
        let stored = &mut submissions.latest_answers()[*question];
        if !answer.text.is_empty() {
            let earlier = std::mem::replace(stored, answer).text;
            repeated.extend((!earlier.is_empty() && earlier != answer.text).then(|| matcher.id(*question)));
        }
    }
    for &question in &content.uncertain {
        submissions.latest_answers()[question].problem = Some(Problem::UncertainAnswer);
    }
    for &question in matcher.options.questions.iter().filter(|_| !content.codes.is_empty()) {
        submissions.set_version(question, matcher.options.versions.among(question, &content.codes));
    }
    if !repeated.is_empty() {
        submissions
            .log
            .warn(format!("{name} answers {} again", words::quoted_list(repeated)), "the later answer counts");
    }
    if !content.stray_lines.is_empty() {
        let stray_lines = words::quoted_list(content.stray_lines.iter().map(String::as_str));
        let help = "if an id is mistyped, say which question is meant with `--map \"TEXT=QUESTION\"`";
        submissions.log.warn(format!("{name} has lines that answer no question: {stray_lines}"), help);
    }
}
