//! Reads what each course site (Canvas, Gradescope, Moodle) records about the student who submitted a file.

mod canvas;
pub mod gradescope;
mod moodle;

/// For each site that names the files in its downloads, the function that reads such a name. The first match wins.
const PATH_READERS: &[fn(&str) -> Option<SitePath>] = &[moodle::read_path, canvas::read_path];

/// The details of a student that a course site put in the path of their file. Missing details are empty.
#[derive(Default)]
pub struct SitePath<'a> {
    pub name: &'a str,
    pub canvas_id: &'a str,
    /// Moodle's number for the student within one assignment.
    pub participant: &'a str,
    pub late: bool,
}

/// Reads the student's details from a path. `None` if the path follows no site's naming scheme.
pub fn read_path(path: &str) -> Option<SitePath<'_>> {
    PATH_READERS.iter().find_map(|read| read(path))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
