//! A file that a student handed in.

use super::answer_file::AnswerFile;
use crate::import::sites::SitePath;

/// A student's file, whether or not it could be read.
pub struct SubmittedFile {
    /// The path inside its folder or archive.
    pub path: String,
    /// What a course site wrote in the path, if the file is part of a site's download.
    pub site_path: Option<SitePath>,
    /// The file's answers, or the reason why it was not read, such as `it is a PDF`.
    pub content: Result<AnswerFile, String>,
}
