//! Sends each file to the reader for its kind.

use super::answer_file::{AnswerFile, SubmittedFile};
use super::bundle;
use super::formats::{Content, archive, describe, sniff, wrong_file};
use super::input::{Input, NamedBytes};
use super::naming::Naming;
use super::options::ImportOptions;
use super::sites::{self, SitePath};
use super::submissions::{Attempt, Submissions};
use super::tables::{ANSWERS_NEEDED, Table, Tabular, long, wide};
use super::words;
use crate::diagnostics::{Code, Diagnostic};
use crate::puzzle::VerifiedSet;
use crate::support::limits;
use crate::support::text::{printable, quote};

pub fn read(inputs: Vec<Input>, verified: &VerifiedSet, options: &ImportOptions) -> Result<Submissions, Diagnostic> {
    let naming = Naming::new(verified, options)?;
    let mut reader =
        Reader { naming, into: Submissions::new(verified.asked().len()), room: limits::ANSWERS_FILE_BYTES };
    // Files named one by one are treated as one folder, so that `*/answers.txt` works.
    let mut loose = Vec::new();
    let mut failures = Vec::new();
    for input in inputs {
        match input {
            Input::Folder { name, files } => reader.bundle(&name, files, true)?,
            Input::File(file) if sites::read_path(&file.name).is_none() && is_archive(&file) => {
                reader.archive(&file)?
            }
            Input::File(file) => match reader.file(&file) {
                Ok(None) => {}
                Ok(Some(answers)) => loose.push(SubmittedFile { path: file.name, content: Ok(answers) }),
                Err(error) if error.code == Code::WrongFile => failures.push((file.name, error)),
                Err(error) => return Err(error),
            },
        }
    }
    // Among answer files, a PDF is one student's; beside tables or alone, it is the teacher's mistake.
    for (path, error) in failures {
        if loose.is_empty() && options.submitter.is_none() {
            return Err(error);
        }
        loose.push(unread(path, &error));
    }
    bundle::gather("", &loose, &reader.naming, &mut reader.into);
    if let Some(submitter) = options.submitter.as_ref().filter(|_| reader.into.attempts.is_empty()) {
        let (who, source) = (submitter.identity(&mut reader.into.names), reader.into.add_source("the submission"));
        reader.into.begin(Attempt { who, source, ..Attempt::default() });
    }
    reader.check_deadline();
    Ok(reader.into)
}

struct Reader<'a> {
    naming: Naming<'a>,
    into: Submissions,
    /// Bytes that may still be unpacked.
    room: usize,
}

impl Reader<'_> {
    fn archive(&mut self, file: &NamedBytes) -> Result<(), Diagnostic> {
        let files = archive::unpack(&printable(&file.name), &file.bytes, &mut self.room)?;
        self.bundle(&file.name, files, false)
    }

    fn bundle(&mut self, origin: &str, mut files: Vec<NamedBytes>, opens_archives: bool) -> Result<(), Diagnostic> {
        let hidden = only_hidden(&files);
        files.retain(|file| !is_clutter(&file.name));
        let is_one_students = self.naming.options.submitter.is_some();
        let before = self.into.attempts.len();
        let (mut submitted, mut first_error, mut puzzle_files) = (Vec::new(), None, Vec::new());
        for NamedBytes { name: path, bytes } in files {
            let file = NamedBytes { name: format!("{origin}/{path}"), bytes };
            let is_from_site = is_one_students || sites::read_path(&path).is_some();
            let result = match sniff(&file.bytes) {
                Content::Archive if opens_archives && !is_from_site => self.archive(&file).map(|()| None),
                Content::Text(text) if !is_from_site && describe(&text) == Some("a puzzle file") => {
                    puzzle_files.push(path);
                    continue;
                }
                // A student's own table must not add other students to the class.
                _ if is_from_site => self.answer_file(&file).map(Some),
                _ => self.file(&file),
            };
            match result {
                Ok(None) => {}
                Ok(Some(answers)) => submitted.push(SubmittedFile { path, content: Ok(answers) }),
                Err(error) if error.code != Code::WrongFile => return Err(error),
                Err(error) => {
                    submitted.push(SubmittedFile { path, ..unread(file.name, &error) });
                    first_error.get_or_insert(error);
                }
            }
        }
        let origin = printable(origin);
        submitted.extend(hidden);
        if !is_one_students && self.into.attempts.len() == before && submitted.iter().all(|file| file.content.is_err())
        {
            let example = first_error.map_or_else(String::new, |error| format!(": {}", error.message));
            return Err(Diagnostic::new(
                Code::WrongFile,
                format!("{origin} holds no answers{example}"),
                self.example(),
            ));
        }
        if !puzzle_files.is_empty() {
            let names = words::quoted(puzzle_files.iter().map(String::as_str));
            self.into.warn(format!("{origin}: puzzle files are not graded: {names}"), self.example());
        }
        bundle::gather(&origin, &submitted, &self.naming, &mut self.into);
        Ok(())
    }

    /// Reads a table into the submissions, or returns one student's answers.
    fn file(&mut self, file: &NamedBytes) -> Result<Option<AnswerFile>, Diagnostic> {
        let tabular = Tabular::open(file, ANSWERS_NEEDED)?;
        let tables = tabular.tables(&file.name, Some(&self.naming));
        let is_plain_table = |table: &Table| table.header.identifies() && table.header.has_answers();
        if let Tabular::Text(text) = &tabular
            && !tables.iter().any(is_plain_table)
        {
            let answers = self.answer_file(file);
            let has_columns = |table: &Table| table.header.known_columns() > 0 && table.header.titles.len() > 1;
            if answers.is_ok() || describe(text).is_some() || !tables.iter().any(has_columns) {
                return answers.map(Some);
            }
        }
        self.tables(&file.name, &tables).map(|()| None)
    }

    fn answer_file(&self, file: &NamedBytes) -> Result<AnswerFile, Diagnostic> {
        let name = printable(&file.name);
        let text = match sniff(&file.bytes) {
            Content::Text(text) => text,
            Content::Workbook => return Err(wrong_file(&name, "an office document", ANSWERS_NEEDED)),
            Content::Archive => return Err(wrong_file(&name, "a zip archive", ANSWERS_NEEDED)),
            Content::Other(what) => return Err(wrong_file(&name, what, ANSWERS_NEEDED)),
        };
        let what = describe(&text);
        let answers = AnswerFile::parse(&text, &self.naming);
        if answers.answers.is_empty() || what == Some("a puzzle file") {
            let first_line = quote(text.trim_start().lines().next().unwrap_or_default());
            let unknown = format!("text that names no question of this set; it begins {first_line}");
            return Err(wrong_file(&name, what.unwrap_or(&unknown), &self.example()));
        }
        Ok(answers)
    }

    fn example(&self) -> String {
        let id = self.naming.id(self.naming.options.questions[0]);
        format!("give a table with the headers `student`, `{id}`…, or text files with lines such as `{id}: ANSWER`")
    }

    /// Every sheet of answers is read, as each may be one group of the class.
    fn tables(&mut self, name: &str, tables: &[Table]) -> Result<(), Diagnostic> {
        let before = self.into.attempts.len();
        let mut failures = Vec::new();
        for table in tables {
            let kept = self.into.attempts.len();
            if let Err(error) = self.table(table) {
                if error.code == Code::BadRow {
                    return Err(error);
                }
                self.into.truncate(kept);
                failures.push((table, error));
            }
        }
        if self.into.attempts.len() == before {
            let likeliest = failures.into_iter().rev().max_by_key(|(table, _)| table.header.known_columns());
            return Err(
                likeliest.map_or_else(|| wrong_file(&printable(name), "empty", ANSWERS_NEEDED), |(_, error)| error)
            );
        }
        for (table, error) in failures {
            if table.header.has_answers() {
                self.into.warn(format!("a sheet was not graded: {}", error.message), error.help);
            } else {
                self.into.mappings.push(format!("Skipped {}: it has no column of answers", table.name));
            }
        }
        Ok(())
    }

    fn table(&mut self, table: &Table) -> Result<(), Diagnostic> {
        let header = &table.header;
        if let Some(title) = self.naming.options.student_column.as_ref().filter(|title| header.find(title).is_none()) {
            let message = format!("{} has no column {}", table.name, quote(title));
            return Err(Diagnostic::new(Code::Columns, message, format!("its headers are {}", header.listed())));
        }
        if header.is_long() {
            return long::read(table, &self.naming, &mut self.into);
        }
        wide::read(table, &self.naming, &mut self.into)?;
        for (title, _) in self.naming.options.map.iter().filter(|(title, _)| header.find(title).is_none()) {
            let message = format!("`--map` names {}, which is no column of {}", quote(title), table.name);
            self.into.warn(message, format!("its headers are {}", header.listed()));
        }
        Ok(())
    }

    fn check_deadline(&mut self) {
        let Some(deadline) = self.naming.options.deadline else { return };
        let times = || self.into.attempts.iter().filter_map(|attempt| attempt.time);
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
        self.into.warn(message.to_owned(), help);
    }
}

fn is_archive(file: &NamedBytes) -> bool {
    file.bytes.starts_with(b"PK") && matches!(sniff(&file.bytes), Content::Archive)
}

fn unread(path: String, error: &Diagnostic) -> SubmittedFile {
    let what = error
        .message
        .strip_prefix(&*printable(&path))
        .map_or_else(|| error.message.clone(), |rest| format!("it{rest}"));
    SubmittedFile { path, content: Err(what) }
}

/// A file for each Moodle student who handed in nothing but dot files, so that their row is not lost.
fn only_hidden(files: &[NamedBytes]) -> Vec<SubmittedFile> {
    let mut students = std::collections::BTreeMap::<&str, Option<&str>>::new();
    for path in files.iter().map(|file| file.name.as_str()).filter(|path| !path.contains("__MACOSX")) {
        if let Some(SitePath { participant, .. }) = sites::read_path(path).filter(|site| !site.participant.is_empty()) {
            let hidden = students.entry(participant).or_insert(Some(path));
            *hidden = hidden.filter(|_| is_clutter(path));
        }
    }
    let unread = |path: &str| SubmittedFile { path: path.into(), content: Err("it is a hidden file".into()) };
    students.into_values().flatten().map(unread).collect()
}

/// What operating systems and office programs leave in folders.
pub fn is_clutter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..") || part.starts_with("~$");
    path.split('/').any(|part| is_hidden(part) || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
}
