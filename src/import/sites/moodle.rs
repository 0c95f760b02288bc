//! Reads the student's details from the paths in a Moodle assignment download.

use super::{SitePath, is_number};

/// Parses a path in which a file or a folder is named `NAME_PARTICIPANT_assignsubmission_…`.
pub fn read_path(path: &str) -> Option<SitePath<'_>> {
    path.split('/').find_map(|part| {
        let (name, participant) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        is_number(participant).then_some(SitePath { name, participant, ..SitePath::default() })
    })
}
