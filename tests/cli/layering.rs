//! Rust allows cycles between modules, so this holds the layers of `docs/architecture.md`.

use crate::sandbox::project;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may use only those in earlier rows.
const LAYERS: [&[&str]; 9] = [
    &["base"],
    &["position", "value", "syntax"],
    &["solve", "lower"],
    &["eval"],
    &["puzzle"],
    &["intake", "author"],
    &["grade", "generate"],
    &["render"],
    &["cli"],
];

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { files(&path, ending) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|extension| extension == ending)).collect()
}

#[test]
fn modules_import_only_from_below() {
    let layer = |module: &str| {
        LAYERS.iter().position(|row| row.contains(&module)).unwrap_or_else(|| panic!("{module} has no layer"))
    };
    for folder in project("src").read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let module = folder.file_name().unwrap().to_str().unwrap();
        for file in files(&folder, "rs") {
            for rest in std::fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
                let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(
                    ["naive", module].contains(&used) || layer(used) < layer(module),
                    "{} uses {used}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn every_diagnostic_code_is_in_a_snapshot() {
    let snapshots: String =
        files(&project("tests"), "snap").iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let codes =
        include_str!("../../docs/diagnostics.md").lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let missing: Vec<&str> = codes.filter(|code| !snapshots.contains(&format!("[{code}]"))).collect();
    assert_eq!(missing, [""; 0]);
}
