//! Reads the files of a folder or an archive, and keeps the students' own files until it is known whose they are.

use super::Importer;
use super::file::FileKind;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::files::{self, SubmittedFile, recognise_download};
use crate::import::formats::{FileContent, PUZZLE_FILE, archive, describe_non_table};
use crate::import::input::{NamedBytes, is_hidden_or_temporary};
use crate::import::ledger::InputKind;
use crate::import::sites::{Downloads, SitePath};
use crate::import::tables::{ANSWERS_NEEDED, TableFile};
use crate::import::words;
use crate::support::text::printable;

/// A folder or an archive that is being read.
pub(super) struct OpenFolder {
    /// The folder's name. It is empty for the files that were given one by one.
    origin: String,
    /// The rules of the course site that named the files, if one did.
    site: Option<&'static Downloads>,
    /// What the site wrote in the path of each file that is still to be read.
    site_paths: std::vec::IntoIter<Option<SitePath>>,
    /// The students' files so far. Whose they are is decided when all have been read.
    submitted: Vec<SubmittedFile>,
    /// Why the first file that could not be read was refused.
    pub first_error: Option<Diagnostic>,
}

impl OpenFolder {
    pub fn has_answer_files(&self) -> bool {
        self.submitted.iter().any(|file| file.content.is_ok())
    }

    /// The name for messages of the file with this path.
    fn name_of(&self, path: &str) -> String {
        if self.origin.is_empty() { path.to_owned() } else { format!("{}/{path}", self.origin) }
    }
}

impl Importer<'_> {
    /// Reads the files of the folder or archive called `origin`. Zip files among them are unpacked if `opens_archives`.
    pub(super) fn read_folder(
        &mut self,
        origin: &str,
        files: Vec<NamedBytes>,
        opens_archives: bool,
    ) -> Result<(), Diagnostic> {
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

    pub(super) fn open_folder(&mut self, origin: &str, files: &[&NamedBytes]) -> OpenFolder {
        let paths: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
        let download = recognise_download(&paths, |index| self.questions_in(files[index]));
        if let Err(misfits @ [_, ..]) = download.as_ref().map_err(Vec::as_slice) {
            let misfits = words::quoted_list(misfits.iter().map(|&index| paths[index]));
            let message = format!(
                "most files are named as a course site names them, but are taken by their whole names because of {misfits}"
            );
            self.submissions.log.warn(message, "move that out of the folder, and give it in a folder of its own");
        }
        let download = download.ok();
        OpenFolder {
            origin: origin.to_owned(),
            site: download.as_ref().map(|download| download.rules),
            site_paths: download.map(|download| download.paths).unwrap_or_default().into_iter(),
            submitted: Vec::new(),
            first_error: None,
        }
    }

    pub(super) fn close_folder(&mut self, folder: OpenFolder) {
        files::add_attempts(&printable(&folder.origin), &folder.submitted, &self.matcher, &mut self.submissions);
    }

    /// Reads the next file of a folder. `file.name` is its path in the folder.
    pub(super) fn read_file_of(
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
            Ok(FileKind::OwnTable(error)) if is_loose => return Err(error),
            Ok(FileKind::OwnTable(_)) => Err("it is a table with no column for the student".into()),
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
}
