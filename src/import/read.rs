//! The entry point of the import: works out what each input file is, and passes it to the right reader.

use super::answer_file::{AnswerFile, SubmittedFile};
use super::bundle;
use super::formats::{FileContent, archive, describe_non_table, sniff, wrong_file};
use super::input::{AnswerSource, NamedBytes};
use super::options::ImportOptions;
use super::question_matcher::QuestionMatcher;
use super::sites::{self, SitePath};
use super::submissions::{Attempt, Submissions};
use super::tables::{ANSWERS_NEEDED, InputTable, TableFile, long, wide};
use super::words;
use crate::diagnostics::{Code, Diagnostic};
use crate::puzzle::VerifiedSet;
use crate::support::limits;
use crate::support::text::{printable, quote};

/// Reads tables, archives, folders and answer files into one collection of attempts at the set `verified`.
pub fn read(
    inputs: Vec<AnswerSource>,
    verified: &VerifiedSet,
    options: &ImportOptions,
) -> Result<Submissions, Diagnostic> {
    let matcher = QuestionMatcher::new(verified, options)?;
    let mut importer = Importer {
        matcher,
        submissions: Submissions::new(verified.scored_questions().len()),
        remaining_bytes: limits::ANSWERS_FILE_BYTES,
    };
    // Files named one by one are treated as one folder, so that `*/answers.txt` works.
    let mut loose_files = Vec::new();
    let mut failures = Vec::new();
    for input in inputs {
        match input {
            AnswerSource::Folder { name, files } => importer.read_folder(&name, files, true)?,
            AnswerSource::File(file) if sites::read_path(&file.name).is_none() && is_archive(&file) => {
                importer.read_archive(&file)?
            }
            AnswerSource::File(file) => match importer.read_file(&file) {
                Ok(None) => {}
                Ok(Some(answers)) => loose_files.push(SubmittedFile { path: file.name, content: Ok(answers) }),
                Err(error) if error.code == Code::WrongFile => failures.push((file.name, error)),
                Err(error) => return Err(error),
            },
        }
    }
    // An unreadable file, such as a PDF, is taken as a student's if it came with answer files. Otherwise the teacher
    // gave the wrong file, which is an error.
    for (path, error) in failures {
        if loose_files.is_empty() && options.submitter.is_none() {
            return Err(error);
        }
        loose_files.push(unreadable_file(path, &error));
    }
    bundle::add_attempts("", &loose_files, &importer.matcher, &mut importer.submissions);
    if let Some(submitter) = options.submitter.as_ref().filter(|_| importer.submissions.attempts.is_empty()) {
        let (identity, source) =
            (submitter.identity(&mut importer.submissions.names), importer.submissions.add_source("the submission"));
        importer.submissions.push_attempt(Attempt { identity, source, ..Attempt::default() });
    }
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
    /// Unpacks a zip archive and reads its files as a folder. Archives nested in it are not opened.
    fn read_archive(&mut self, file: &NamedBytes) -> Result<(), Diagnostic> {
        let files = archive::unpack(&printable(&file.name), &file.bytes, &mut self.remaining_bytes)?;
        self.read_folder(&file.name, files, false)
    }

    /// Reads the files of the folder or archive called `origin`. Zip files among them are unpacked if `opens_archives`.
    fn read_folder(
        &mut self,
        origin: &str,
        mut files: Vec<NamedBytes>,
        opens_archives: bool,
    ) -> Result<(), Diagnostic> {
        let hidden = hidden_only_submissions(&files);
        files.retain(|file| !is_hidden_or_temporary(&file.name));
        let has_single_submitter = self.matcher.options.submitter.is_some();
        let attempts_before = self.submissions.attempts.len();
        let (mut submitted, mut first_error, mut puzzle_files) = (Vec::new(), None, Vec::new());
        for NamedBytes { name: path, bytes } in files {
            let file = NamedBytes { name: format!("{origin}/{path}"), bytes };
            let is_from_site = has_single_submitter || sites::read_path(&path).is_some();
            let result = match sniff(&file.bytes) {
                FileContent::Archive if opens_archives && !is_from_site => self.read_archive(&file).map(|()| None),
                FileContent::Text(text) if !is_from_site && describe_non_table(&text) == Some("a puzzle file") => {
                    puzzle_files.push(path);
                    continue;
                }
                // A student's own table must not add other students to the class.
                _ if is_from_site => self.read_answer_file(&file).map(Some),
                _ => self.read_file(&file),
            };
            match result {
                Ok(None) => {}
                Ok(Some(answers)) => submitted.push(SubmittedFile { path, content: Ok(answers) }),
                Err(error) if error.code != Code::WrongFile => return Err(error),
                Err(error) => {
                    submitted.push(SubmittedFile { path, ..unreadable_file(file.name, &error) });
                    first_error.get_or_insert(error);
                }
            }
        }
        let origin = printable(origin);
        submitted.extend(hidden);
        if !has_single_submitter
            && self.submissions.attempts.len() == attempts_before
            && submitted.iter().all(|file| file.content.is_err())
        {
            let example = first_error.map_or_else(String::new, |error| format!(": {}", error.message));
            return Err(Diagnostic::new(
                Code::WrongFile,
                format!("{origin} holds no answers{example}"),
                self.format_help(),
            ));
        }
        if !puzzle_files.is_empty() {
            let names = words::quoted_list(puzzle_files.iter().map(String::as_str));
            self.submissions.warn(format!("{origin}: puzzle files are not graded: {names}"), self.format_help());
        }
        bundle::add_attempts(&origin, &submitted, &self.matcher, &mut self.submissions);
        Ok(())
    }

    /// Reads a file that may be a table or an answer file.
    ///
    /// A table is added to the submissions and gives `None`. An answer file is returned, as its owner is not yet known.
    fn read_file(&mut self, file: &NamedBytes) -> Result<Option<AnswerFile>, Diagnostic> {
        let table_file = TableFile::open(file, ANSWERS_NEEDED)?;
        let tables = table_file.tables(&file.name, Some(&self.matcher));
        let is_plain_table = |table: &InputTable| table.header.identifies_student() && table.header.has_answers();
        if let TableFile::Text(text) = &table_file
            && !tables.iter().any(is_plain_table)
        {
            let answers = self.read_answer_file(file);
            let has_columns =
                |table: &InputTable| table.header.known_column_count() > 0 && table.header.titles.len() > 1;
            if answers.is_ok() || describe_non_table(text).is_some() || !tables.iter().any(has_columns) {
                return answers.map(Some);
            }
        }
        self.read_tables(&file.name, &tables).map(|()| None)
    }

    /// Parses a file as one student's answers. Fails if the file is not text or answers no question.
    fn read_answer_file(&self, file: &NamedBytes) -> Result<AnswerFile, Diagnostic> {
        let name = printable(&file.name);
        let text = match sniff(&file.bytes) {
            FileContent::Text(text) => text,
            FileContent::Workbook => return Err(wrong_file(&name, "an office document", ANSWERS_NEEDED)),
            FileContent::Archive => return Err(wrong_file(&name, "a zip archive", ANSWERS_NEEDED)),
            FileContent::Other(what) => return Err(wrong_file(&name, what, ANSWERS_NEEDED)),
        };
        let what = describe_non_table(&text);
        let answers = AnswerFile::parse(&text, &self.matcher);
        if answers.answers.is_empty() || what == Some("a puzzle file") {
            let first_line = quote(text.trim_start().lines().next().unwrap_or_default());
            let unknown = format!("text that names no question of this set; it begins {first_line}");
            return Err(wrong_file(&name, what.unwrap_or(&unknown), &self.format_help()));
        }
        Ok(answers)
    }

    /// Help text that shows the accepted formats, using a question id from this set.
    fn format_help(&self) -> String {
        let id = self.matcher.id(self.matcher.options.questions[0]);
        format!("give a table with the headers `student`, `{id}`…, or text files with lines such as `{id}: ANSWER`")
    }

    /// Reads every table of one file, since each sheet of a workbook may hold one group of the class.
    ///
    /// A sheet without usable answers is skipped, unless no sheet has any. A bad row is always an error.
    fn read_tables(&mut self, name: &str, tables: &[InputTable]) -> Result<(), Diagnostic> {
        let attempts_before = self.submissions.attempts.len();
        let mut failures = Vec::new();
        for table in tables {
            let kept = self.submissions.attempts.len();
            if let Err(error) = self.read_table(table) {
                if error.code == Code::BadRow {
                    return Err(error);
                }
                self.submissions.truncate(kept);
                failures.push((table, error));
            }
        }
        if self.submissions.attempts.len() == attempts_before {
            let likeliest = failures.into_iter().rev().max_by_key(|(table, _)| table.header.known_column_count());
            return Err(
                likeliest.map_or_else(|| wrong_file(&printable(name), "empty", ANSWERS_NEEDED), |(_, error)| error)
            );
        }
        for (table, error) in failures {
            if table.header.has_answers() {
                self.submissions.warn(format!("a sheet was not graded: {}", error.message), error.help);
            } else {
                self.submissions.mappings.push(format!("Skipped {}: it has no column of answers", table.name));
            }
        }
        Ok(())
    }

    /// Reads one table, which is either long (a row for each answer) or wide (a row for each attempt).
    fn read_table(&mut self, table: &InputTable) -> Result<(), Diagnostic> {
        let header = &table.header;
        if let Some(title) = self.matcher.options.student_column.as_ref().filter(|title| header.find(title).is_none()) {
            let message = format!("{} has no column {}", table.name, quote(title));
            return Err(Diagnostic::new(Code::Columns, message, format!("its headers are {}", header.quoted_titles())));
        }
        if header.is_long() {
            return long::read(table, &self.matcher, &mut self.submissions);
        }
        wide::read(table, &self.matcher, &mut self.submissions)?;
        for (title, _) in self.matcher.options.map.iter().filter(|(title, _)| header.find(title).is_none()) {
            let message = format!("`--map` names {}, which is no column of {}", quote(title), table.name);
            self.submissions.warn(message, format!("its headers are {}", header.quoted_titles()));
        }
        Ok(())
    }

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
        self.submissions.warn(message.to_owned(), help);
    }
}

/// Whether the file is a zip archive other than an office document.
fn is_archive(file: &NamedBytes) -> bool {
    file.bytes.starts_with(b"PK") && matches!(sniff(&file.bytes), FileContent::Archive)
}

/// Records a file that could not be read. The error `PATH is a PDF` becomes the reason `it is a PDF`.
fn unreadable_file(path: String, error: &Diagnostic) -> SubmittedFile {
    let reason = error
        .message
        .strip_prefix(&*printable(&path))
        .map_or_else(|| error.message.clone(), |rest| format!("it{rest}"));
    SubmittedFile { path, content: Err(reason) }
}

/// Returns one unreadable file for each Moodle student who handed in only hidden files, so that they are still listed.
fn hidden_only_submissions(files: &[NamedBytes]) -> Vec<SubmittedFile> {
    let mut students = std::collections::BTreeMap::<&str, Option<&str>>::new();
    for path in files.iter().map(|file| file.name.as_str()).filter(|path| !path.contains("__MACOSX")) {
        if let Some(SitePath { participant, .. }) = sites::read_path(path).filter(|site| !site.participant.is_empty()) {
            let hidden = students.entry(participant).or_insert(Some(path));
            *hidden = hidden.filter(|_| is_hidden_or_temporary(path));
        }
    }
    let unreadable_file = |path: &str| SubmittedFile { path: path.into(), content: Err("it is a hidden file".into()) };
    students.into_values().flatten().map(unreadable_file).collect()
}

/// Whether a path is a hidden or temporary file left by an operating system or an office program, such as `.DS_Store`.
pub fn is_hidden_or_temporary(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..") || part.starts_with("~$");
    path.split('/').any(|part| is_hidden(part) || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
}
