//! Reads the student's details from the file names in a Canvas assignment download.

use super::{SitePath, is_number};

/// Parses a file name of the form `NAME_USER_ATTACHMENT_…`, which has `LATE` after the name if the work was late.
pub fn read_path(path: &str) -> Option<SitePath<'_>> {
    let parts: Vec<&str> = path.rsplit('/').next()?.split('_').collect();
    let (name, late, rest) = match parts[..] {
        [name, "LATE" | "late", ref rest @ ..] => (name, true, rest),
        [name, ref rest @ ..] => (name, false, rest),
        [] => return None,
    };
    let canvas_id = match *rest {
        // An attachment id has more than two digits, which rules out a date such as `answers_2026_03_02.csv`.
        [user, attachment, _, ..] if is_number(attachment) && attachment.len() > 2 => user,
        [user, "text.html" | "link.html"] => user,
        _ => return None,
    };
    is_number(canvas_id).then_some(SitePath { name, canvas_id, late, ..SitePath::default() })
}
