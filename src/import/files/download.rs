//! Decides whether a folder of files is a course site's download, from all their names together.

use crate::import::sites::{Downloads, SITES, SitePath};
use rustc_hash::FxHashMap;

/// A folder whose files were named by a course site.
pub struct SiteDownload {
    pub rules: &'static Downloads,
    /// What the site wrote in each path, in order. `None` for a file that is not a student's.
    pub paths: Vec<Option<SitePath>>,
}

/// `questions_in` lists the questions that the file with an index answers. A file that answers none, such as a
/// teacher's table or a PDF, may have been put in the folder later, and does not count against a site.
///
/// If most of the files have a site's names and a few answer files do not, the error lists those few.
pub fn recognise_download(
    paths: &[&str],
    questions_in: impl Fn(usize) -> Vec<usize>,
) -> Result<SiteDownload, Vec<usize>> {
    let mut few_misfits = Vec::new();
    for rules in SITES.iter().filter_map(|site| site.downloads.as_ref()) {
        let mut paths: Vec<Option<SitePath>> = paths.iter().map(|path| (rules.read_path)(path)).collect();
        let mut named: Vec<&mut SitePath> = paths.iter_mut().flatten().collect();
        if named.is_empty() || !(rules.check)(&mut named) {
            continue;
        }
        if rules.is_unmistakable {
            return Ok(SiteDownload { rules, paths });
        }
        let named_count = named.len();
        let has_one_student =
            named.iter().all(|path| path.name == named[0].name && path.canvas_id == named[0].canvas_id);
        let misfits: Vec<usize> =
            (0..paths.len()).filter(|&index| paths[index].is_none() && !questions_in(index).is_empty()).collect();
        // `hw_3_101_ada.txt` and `hw_3_102_bob.txt` would be one student, who answers everything twice.
        let answers_twice = || {
            let mut first_file = FxHashMap::default();
            (0..paths.len()).any(|index| {
                questions_in(index).into_iter().any(|question| *first_file.entry(question).or_insert(index) != index)
            })
        };
        if misfits.is_empty() && !(has_one_student && answers_twice()) {
            return Ok(SiteDownload { rules, paths });
        }
        if misfits.len() <= named_count {
            few_misfits = misfits;
        }
    }
    Err(few_misfits)
}
