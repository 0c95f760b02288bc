//! Packs a set as a Gradescope autograder: a zip archive that needs no network.

mod binary;

pub use binary::Binary;

use super::response::Response;
use super::set::{self, MANIFEST_FILE, ORIGINAL_FILE, SetFiles, Warnings};
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::support::BudgetLimits;
use serde::Serialize;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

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

/// A file in the archive.
struct ArchiveFile {
    name: String,
    bytes: Vec<u8>,
    /// Whether the file is marked as executable.
    is_program: bool,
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
        let program = |name: &str, bytes: Vec<u8>| ArchiveFile { name: name.into(), bytes, is_program: true };
        let mut members = vec![
            program("setup.sh", include_bytes!("setup.sh").into()),
            program("run_autograder", script.into()),
            program("hackenbush", binary.bytes),
        ];
        members.extend(set_files.into_iter().map(|(name, file)| ArchiveFile {
            name,
            bytes: file.bytes,
            is_program: false,
        }));
        let archive = zipped(&members).map_err(|error| {
            Diagnostic::new(Code::File, format!("cannot make the archive: {error}"), "check the set's manifest")
        })?;
        Ok(Autograder { archive, points: set.sets.original.total().to_string() })
    })
}

/// The flags with which the autograder runs `grade`.
fn flags(reveal: bool, settings: &Settings) -> String {
    let language = settings.language.map(|language| format!(" --lang {}", language.code()));
    let reveal = if reveal { " --reveal" } else { "" };
    format!("--budget {}{}{reveal}", settings.budget_limits.work, language.unwrap_or_default())
}

/// Makes the zip file. Every entry has the same fixed date, so the same input gives the same bytes.
fn zipped(members: &[ArchiveFile]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for ArchiveFile { name, bytes, is_program } in members {
        let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
        archive.start_file(name, options.unix_permissions(if *is_program { 0o755 } else { 0o644 }))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
