//! Canvas.

use super::{SitePath, is_number};

/// An assignment's download names each file `NAME_USER_ATTACHMENT_…`, with `LATE` after the name if it was late.
pub fn read_path(path: &str) -> Option<SitePath<'_>> {
    let parts: Vec<&str> = path.rsplit('/').next()?.split('_').collect();
    let (name, late, rest) = match parts[..] {
        [name, "LATE" | "late", ref rest @ ..] => (name, true, rest),
        [name, ref rest @ ..] => (name, false, rest),
        [] => return None,
    };
    let canvas_id = match *rest {
        // `answers_2026_03_02.csv` is a date, and Canvas's attachment ids are larger than any month or day.
        [user, attachment, _, ..] if is_number(attachment) && attachment.len() > 2 => user,
        [user, "text.html" | "link.html"] => user,
        _ => return None,
    };
    is_number(canvas_id).then_some(SitePath { name, canvas_id, late, ..SitePath::default() })
}
