//! Packs a set as a Gradescope autograder: a zip archive that needs no network.

use super::binary::Binary;
use crate::api::archive::Archive;
use crate::api::response::Response;
use crate::api::set::{self, MANIFEST_FILE, ORIGINAL_FILE, SetFiles, Warnings};
use crate::api::settings::Settings;
use crate::import::NamedBytes;
use crate::support::BudgetLimits;
use serde::Serialize;

/// The memory that proving the set may take, out of the 768 MB that Gradescope gives.
const PROOF_MEMORY: usize = 384 << 20;

/// A finished autograder, ready to upload.
#[derive(Serialize)]
pub struct Autograder {
    /// The contents of the zip file.
    pub archive: Vec<u8>,
    /// The total that the teacher must enter in Gradescope.
    pub points: String,
}

/// Proves the set, and packs it with `binary` and the scripts that Gradescope runs. With `reveal`, the feedback has the
/// worked solutions once marks are published.
pub fn export_gradescope(files: SetFiles, binary: Binary, reveal: bool, settings: &Settings) -> Response<Autograder> {
    Response::collect(|log| {
        let budget_limits = BudgetLimits { memory: PROOF_MEMORY, ..settings.budget_limits.clone() };
        let set = set::load(files.clone(), Warnings::Show, &Settings { budget_limits, ..settings.clone() }, log)?;
        binary.check()?;
        let (set_path, set_files) = match files {
            SetFiles::Single(file) => ("set.hb", vec![("set.hb".into(), file)]),
            SetFiles::Folder { manifest, original, variants } => {
                let variants = set.owners.iter().map(|owner| owner.file.as_str()).zip(variants);
                let all = variants.chain([(ORIGINAL_FILE, original), (MANIFEST_FILE, manifest)]);
                ("set", all.map(|(name, file)| (format!("set/{name}"), file)).collect())
            }
        };
        let script =
            include_str!("run_autograder").replace("@SET@", set_path).replace("@FLAGS@", &flags(reveal, settings));
        let mut archive = Archive::default();
        archive.add_program("setup.sh", include_bytes!("setup.sh"))?;
        archive.add_program("run_autograder", script.as_bytes())?;
        archive.add_program("hackenbush", &binary.bytes)?;
        set_files.into_iter().try_for_each(|(name, file)| archive.add(&NamedBytes { name, ..file }))?;
        Ok(Autograder { archive: archive.finish()?, points: set.sets.original.total().to_string() })
    })
}

/// The flags with which the autograder runs `grade`.
fn flags(reveal: bool, settings: &Settings) -> String {
    let language = settings.language.map(|language| format!(" --lang {}", language.code()));
    let reveal = if reveal { " --reveal" } else { "" };
    format!("--budget {}{}{reveal}", settings.budget_limits.work, language.unwrap_or_default())
}
