//! The entry point of the import: works out what each input file is, and passes it to the right reader.

use super::files::{self, AnswerFile, SubmittedFile, recognise_download};
use super::formats::{FileContent, PUZZLE_FILE, archive, describe_non_table, sniff, wrong_file};
use super::input::{AnswerSource, NamedBytes, is_hidden_or_temporary};
use super::ledger::InputKind;
use super::options::ImportOptions;
use super::problem::Problem;
use super::question_matcher::QuestionMatcher;
use super::sites::{Downloads, SitePath};
use super::submissions::{Attempt, Progress, Submissions};
use super::tables::{ANSWERS_NEEDED, InputTable, TableFile, read_answers};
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

/// A folder or an archive that is being read.
struct OpenFolder {
    /// The folder's name. It is empty for the files that were given one by one.
    origin: String,
    /// The rules of the course site that named the files, if one did.
    site: Option<&'static Downloads>,
    /// What the site wrote in the path of each file that is still to be read.
    site_paths: std::vec::IntoIter<Option<SitePath>>,
    /// The students' files so far. Whose they are is decided when all have been read.
    submitted: Vec<SubmittedFile>,
    /// Why the first file that could not be read was refused.
    first_error: Option<Diagnostic>,
}

impl OpenFolder {
    fn has_answer_files(&self) -> bool {
        self.submitted.iter().any(|file| file.content.is_ok())
    }

    /// The name for messages of the file with this path.
    fn name_of(&self, path: &str) -> String {
        if self.origin.is_empty() { path.to_owned() } else { format!("{}/{path}", self.origin) }
    }
}

/// What a file turned out to be.
enum FileKind {
    /// Its tables have been added to the submissions.
    Tables,
    Answers(AnswerFile),
    /// A table that has no column of answers, with the error that says so.
    OtherTable(Diagnostic),
}

impl Importer<'_> {
    /// Reads the files of the folder or archive called `origin`. Zip files among them are unpacked if `opens_archives`.
    fn read_folder(&mut self, origin: &str, files: Vec<NamedBytes>, opens_archives: bool) -> Result<(), Diagnostic> {
        let (hidden, files): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_hidden_or_temporary(&file.name) || file.name.ends_with('/'));
        let mut folder = self.open_folder(origin, &files.iter().collect::<Vec<_>>());
        let attempts_before = self.submissions.attempts.len();
        files.into_iter().try_for_each(|file| self.read_file_of(&mut folder, file, opens_archives))?;
        hidden.into_iter().for_each(|file| self.skip_hidden_file(&mut folder, file));
        if self.matcher.options.submitter.is_none()
            && self.submissions.attempts.len() == attempts_before
            && !folder.has_answer_files()
        {
            let example = folder.first_error.map_or_else(String::new, |error| format!(": {}", error.message));
            let message = format!("{} holds no answers{example}", printable(origin));
            return Err(Diagnostic::new(Code::WrongFile, message, self.format_help()));
        }
        self.close_folder(folder);
        Ok(())
    }

    fn open_folder(&self, origin: &str, files: &[&NamedBytes]) -> OpenFolder {
        let paths: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
        let download = recognise_download(&paths, |index| self.questions_in(files[index]));
        OpenFolder {
            origin: origin.to_owned(),
            site: download.as_ref().map(|download| download.rules),
            site_paths: download.map(|download| download.paths).unwrap_or_default().into_iter(),
            submitted: Vec::new(),
            first_error: None,
        }
    }

    fn close_folder(&mut self, folder: OpenFolder) {
        files::add_attempts(&printable(&folder.origin), &folder.submitted, &self.matcher, &mut self.submissions);
    }

    /// Reads the next file of a folder. `file.name` is its path in the folder.
    fn read_file_of(
        &mut self,
        folder: &mut OpenFolder,
        file: NamedBytes,
        opens_archives: bool,
    ) -> Result<(), Diagnostic> {
        let (path, mut site_path) = (file.name, folder.site_paths.next().flatten());
        let file = NamedBytes { name: folder.name_of(&path), bytes: file.bytes };
        let (is_loose, options) = (folder.origin.is_empty(), self.matcher.options);
        let mut opened = TableFile::sniff(&file, options.encoding, &mut self.submissions.log);
        // A student's own table or archive must not add other students to the class.
        let is_students = site_path.is_some() || options.submitter.is_some() && !is_loose;
        let typed =
            folder.site.zip(site_path.as_mut()).and_then(|(site, path)| (site.read_receipt)(path, opened.text()?));
        let result = if let Some(typed) = typed {
            self.parse_answers(&opened.name, &typed).map(FileKind::Answers)
        } else if is_students || matches!(opened.content, FileContent::Document(_)) {
            self.read_answer_file(&opened).map(FileKind::Answers)
        } else if folder.site.is_some_and(|site| (site.is_own_file)(&path)) {
            self.submissions.log.skip_source(&opened.name, InputKind::Answers, "it is the course site's index", None);
            return Ok(());
        } else if !is_loose && opened.text().and_then(describe_non_table) == Some(PUZZLE_FILE) {
            let help = self.format_help();
            self.submissions.log.skip_source(
                &opened.name,
                InputKind::Answers,
                "puzzle files are not graded",
                Some(&help),
            );
            return Ok(());
        } else if opens_archives && matches!(opened.content, FileContent::Archive) {
            // Archives inside this one are not opened.
            let unpacked = archive::unpack(&opened.name, &file.bytes, &mut self.remaining_bytes);
            match unpacked.and_then(|files| self.read_folder(&file.name, files, false)) {
                Err(error) if is_loose => return Err(error),
                result => result.map(|()| FileKind::Tables),
            }
        } else {
            opened.load(&file.bytes, ANSWERS_NEEDED).and_then(|()| self.read_any_file(&opened))
        };
        let content = match result {
            Ok(FileKind::Tables) => return Ok(()),
            Ok(FileKind::Answers(answers)) => Ok(answers),
            Ok(FileKind::OtherTable(error)) if !is_loose => {
                self.submissions.log.skip_source(
                    &opened.name,
                    InputKind::Answers,
                    "it is a table with no column of answers",
                    Some(&error.help),
                );
                folder.first_error.get_or_insert(error);
                return Ok(());
            }
            Ok(FileKind::OtherTable(error)) => return Err(error),
            Err(error) if error.code != Code::WrongFile => return Err(error),
            Err(error) => {
                // The error `PATH is a PDF` becomes the reason `it is a PDF`.
                let reason = error
                    .message
                    .strip_prefix(&opened.name)
                    .map_or_else(|| error.message.clone(), |rest| format!("it{rest}"));
                folder.first_error.get_or_insert(error);
                Err(reason)
            }
        };
        folder.submitted.push(SubmittedFile { path, site_path, content });
        Ok(())
    }

    /// Skips a hidden file or a folder that was not opened. If it is all that a student handed in, they await review.
    fn skip_hidden_file(&mut self, folder: &mut OpenFolder, file: NamedBytes) {
        let name = printable(&folder.name_of(&file.name)).into_owned();
        let is_copy = file.name.contains("__MACOSX") || file.name.contains("~$");
        let site_path =
            folder.site.filter(|site| site.is_unmistakable && !is_copy).and_then(|site| (site.read_path)(&file.name));
        let has_other_file = |path: &SitePath| {
            folder.submitted.iter().flat_map(|file| &file.site_path).any(|other| other.participant == path.participant)
        };
        if let Some(site_path) = site_path.filter(|path| !has_other_file(path)) {
            let content = Err("it is a hidden file".into());
            folder.submitted.push(SubmittedFile { path: file.name, site_path: Some(site_path), content });
        } else if !is_hidden_or_temporary(&file.name) {
            self.submissions.log.skip_source(
                &name,
                InputKind::Answers,
                "it is a link to a folder",
                Some("if it holds answers, name it too"),
            );
        } else {
            let help = (!is_copy && !self.questions_in(&file).is_empty())
                .then_some("it holds answers; to grade it, give it a name that does not start with a dot");
            self.submissions.log.skip_source(&name, InputKind::Answers, "it is a hidden or temporary file", help);
        }
    }

    /// Reads a file that may be a table or an answer file.
    fn read_any_file(&mut self, file: &TableFile) -> Result<FileKind, Diagnostic> {
        let tables = file.tables(Some(&self.matcher));
        if !matches!(file.content, FileContent::Workbook) && !tables.iter().any(is_plain_table) {
            let answers = self.read_answer_file(file);
            let has_columns =
                |table: &InputTable| table.head.header.known_column_count() > 0 && table.head.header.titles.len() > 1;
            let is_no_table = file.text().is_some_and(|text| describe_non_table(text).is_some())
                && !tables.iter().any(|table| table.is_web_page);
            if answers.is_ok() || is_no_table || !tables.iter().any(has_columns) {
                return answers.map(FileKind::Answers);
            }
        }
        match read_answers(file, &tables, &self.matcher, &mut self.submissions) {
            Ok(()) => Ok(FileKind::Tables),
            Err(error)
                if !tables.iter().any(|table| table.head.header.has_answers()) && is_about_a_class(&tables, &error) =>
            {
                Ok(FileKind::OtherTable(error))
            }
            Err(error) => Err(error),
        }
    }

    /// Parses a file as one student's answers. Fails if the file has no text or answers no question.
    fn read_answer_file(&self, file: &TableFile) -> Result<AnswerFile, Diagnostic> {
        let what = match &file.content {
            FileContent::Text(decoded) => return self.parse_answers(&file.name, &decoded.text),
            FileContent::Document(text) => return self.parse_answers(&file.name, text),
            FileContent::Workbook => "an office document",
            FileContent::Archive => "a zip archive",
            FileContent::Other(what) => what,
        };
        Err(wrong_file(&file.name, what, ANSWERS_NEEDED))
    }

    fn parse_answers(&self, name: &str, text: &str) -> Result<AnswerFile, Diagnostic> {
        let (what, answers) = (describe_non_table(text), AnswerFile::parse(text, &self.matcher));
        if answers.answers.iter().all(|(_, answer)| answer.is_empty()) && !text.contains(':')
            || answers.answers.is_empty()
            || what == Some(PUZZLE_FILE)
        {
            let first_line = quote(text.trim_start().lines().next().unwrap_or_default());
            let unknown = format!("text that names no question of this set; it begins {first_line}");
            return Err(wrong_file(name, what.unwrap_or(&unknown), &self.format_help()));
        }
        Ok(answers)
    }

    /// The questions that the file answers, if it is an answer file. Nothing is logged.
    fn questions_in(&self, file: &NamedBytes) -> Vec<usize> {
        let answers = match sniff(&file.bytes, self.matcher.options.encoding) {
            FileContent::Text(decoded) => self.parse_answers("", &decoded.text),
            FileContent::Document(text) => self.parse_answers("", &text),
            _ => return Vec::new(),
        };
        answers.into_iter().flat_map(|file| file.answers).map(|(question, _)| question).collect()
    }

    /// Help text that shows the accepted formats, using a question id from this set.
    fn format_help(&self) -> String {
        let id = self.matcher.id(self.matcher.options.questions[0]);
        format!("give a table with the headers `student`, `{id}`…, or text files with lines such as `{id}: ANSWER`")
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
        self.submissions.log.warn(message.to_owned(), help);
    }
}

/// Whether a table is surely a class's answers. One student's Markdown table can look like one with an empty corner.
fn is_plain_table(table: &InputTable) -> bool {
    let header = &table.head.header;
    let has_titled_student =
        header.roles.iter().zip(&header.titles).any(|(role, title)| role.identifies_student() && !title.is_empty());
    let has_several_questions = header.named_questions.iter().flatten().count() > 1;
    header.has_answers() && (has_titled_student || header.identifies_student() && has_several_questions)
}

/// Whether tables that could not be read are the teacher's, and not one student's own spreadsheet.
fn is_about_a_class(tables: &[InputTable], error: &Diagnostic) -> bool {
    let has_known_columns = |table: &InputTable| table.head.header.known_column_count() > 0;
    matches!(error.code, Code::Columns | Code::WrongFile) && tables.iter().any(has_known_columns)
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
