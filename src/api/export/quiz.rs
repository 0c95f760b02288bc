//! Packs a set as a quiz that a course site can import.

use crate::api::archive::Archive;
use crate::api::set::LoadedSet;
use crate::api::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::NamedBytes;
use crate::render::pages::{Quiz, QuizSite};

/// The file to import, named after the site. Fails for variants that belong to students.
pub fn export_quiz(
    set: &LoadedSet,
    site: QuizSite,
    omits_hints: bool,
    settings: &Settings,
) -> Result<NamedBytes, Diagnostic> {
    if !set.owners.is_empty() && !set.is_unassigned {
        let message = "each of these variants belongs to a student, and a course site deals variants at random";
        let help = "make some for the site with `hackenbush generate --like SET --count 10 --out DIR`";
        return Err(Diagnostic::new(Code::Usage, message, help));
    }
    let mut files =
        Quiz::new(site, &set.sets.original, &set.sets.variants, omits_hints, &settings.budget_limits)?.files();
    Ok(match site {
        QuizSite::Moodle => NamedBytes { name: "moodle.xml".into(), bytes: files.remove(0).bytes },
        QuizSite::Canvas => {
            let mut archive = Archive::default();
            files.iter().try_for_each(|file| archive.add(file))?;
            NamedBytes { name: "canvas.zip".into(), bytes: archive.finish()? }
        }
    })
}
