//! Moodle.

use super::{SitePath, is_number};

/// An assignment's download has a file or a folder named `NAME_PARTICIPANT_assignsubmission_…` for each student.
pub fn read_path(path: &str) -> Option<SitePath<'_>> {
    path.split('/').find_map(|part| {
        let (name, participant) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        is_number(participant).then_some(SitePath { name, participant, ..SitePath::default() })
    })
}
