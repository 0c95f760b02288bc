//! Answer files that came together, in a folder or an archive: whose each one is.

use super::answer_file::SubmittedFile;
use super::identity::{Identity, owners};
use super::naming::Naming;
use super::sites::{self, SitePath};
use super::submissions::{Attempt, AttemptProblem, Submissions};
use super::words;
use crate::support::text::{printable, quote};
use rustc_hash::FxHashMap;

/// Adds one attempt for each student. `origin` is the folder or archive, if there is one.
pub fn gather(origin: &str, files: &[SubmittedFile], naming: &Naming, into: &mut Submissions) {
    let labels = owners::labels(files, naming);
    let mut by_folder = Vec::new();
    let mut students: Vec<(Attempt, Vec<&SubmittedFile>)> = Vec::new();
    let mut known = FxHashMap::default();
    for (file, label) in files.iter().zip(labels) {
        let submitter = naming.options.submitter.as_ref().map(|submitter| submitter.identity(&mut into.names));
        let mut intern = |text| into.names.intern(text);
        let (who, late) = match sites::read_path(&file.path) {
            _ if submitter.is_some() => (submitter.unwrap_or_default(), false),
            Some(SitePath { name, canvas_id, participant, late }) => {
                let [name, canvas_id, participant] = [name, canvas_id, participant].map(intern);
                (Identity { name, canvas_id, participant, ..Identity::default() }, late)
            }
            None => {
                by_folder.extend(label.is_folder.then_some((label.text, &file.path)));
                (Identity { student: intern(label.text), ..Identity::default() }, false)
            }
        };
        let index = *known.entry((who.label(), who.tag())).or_insert(students.len());
        if index == students.len() {
            students.push((Attempt { who, ..Attempt::default() }, Vec::new()));
        }
        students[index].0.late |= late;
        students[index].1.push(file);
    }
    if let Some((student, path)) = by_folder.first() {
        into.mappings.push(format!("Students are named by their folders: {} <- {}", quote(student), quote(path)));
    }
    for (attempt, files) in students {
        add_student(origin, attempt, &files, naming, into);
    }
}

fn add_student(origin: &str, attempt: Attempt, files: &[&SubmittedFile], naming: &Naming, into: &mut Submissions) {
    let place = |file: &SubmittedFile| {
        printable(&[origin, if origin.is_empty() { "" } else { "/" }, &file.path].concat()).into_owned()
    };
    let doubt = files.iter().all(|file| file.content.is_err()).then_some(AttemptProblem::UnreadableFile);
    let source = into.add_source(&place(files[0]));
    into.begin(Attempt { source, doubt, ..attempt });
    for file in files {
        let content = match &file.content {
            Ok(content) => content,
            Err(what) => {
                let help = match doubt {
                    Some(_) => "the student awaits review: open the file, and give the marks with `--overrides`",
                    None => "the student's other file was graded",
                };
                into.warn(format!("{} was not read: {what}", place(file)), help);
                continue;
            }
        };
        let mut repeated = Vec::new();
        for (question, text) in &content.answers {
            let (earlier, answer) = (into.answers_of(into.attempts.len() - 1)[*question], into.intern_answer(text));
            if !earlier.is_empty() && !answer.is_empty() && earlier != answer {
                repeated.push(naming.id(*question));
            }
            into.answer(*question, answer.or(earlier));
        }
        if !repeated.is_empty() {
            into.warn(format!("{} answers {} again", place(file), words::quoted(repeated)), "the later answer counts");
        }
        if !content.strays.is_empty() {
            let strays = words::some_of(content.strays.iter().map(|line| quote(line)));
            let help = "if an id is mistyped, say which question is meant with `--map \"TEXT=QUESTION\"`";
            into.warn(format!("{} has lines that answer no question: {strays}", place(file)), help);
        }
    }
}
