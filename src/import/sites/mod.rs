//! What is particular to each course site. Each site has one file here.

mod canvas;
pub mod gradescope;
mod moodle;

/// For each site that names the files in its downloads, the function that reads such a name. The first match wins.
const PATH_READERS: &[fn(&str) -> Option<SitePath>] = &[moodle::read_path, canvas::read_path];

/// What a course site wrote about a student in the path of their file. What it did not write is empty.
#[derive(Default)]
pub struct SitePath<'a> {
    pub name: &'a str,
    pub canvas_id: &'a str,
    /// A number that tells students apart within one assignment.
    pub participant: &'a str,
    pub late: bool,
}

/// `None` if no site names its files like this.
pub fn read_path(path: &str) -> Option<SitePath<'_>> {
    PATH_READERS.iter().find_map(|read| read(path))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
