//! Holds the source to the layout in `docs/architecture.md`, which the compiler does not enforce.

use super::imports::{Module, imports};
use crate::sandbox::project;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom up. A folder may use only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["support", "i18n"],
    &["diagnostics", "game"],
    &["syntax", "position", "value"],
    &["lower"],
    &["engine"],
    &["puzzle"],
    &["import", "ide"],
    &["grade", "generate"],
    &["render"],
    &["api"],
    &["cli", "wasm", "fuzz"],
];
/// All that a front end may name besides itself.
const FRONT_END_USES: [&str; 4] = ["api", "diagnostics", "i18n", "support"];
const MOST_FILES_IN_A_FOLDER: usize = 15;

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == ending)).collect()
}

#[test]
fn folders_import_only_from_below() {
    let layer = |folder: &str| {
        LAYERS.iter().position(|row| row.contains(&folder)).unwrap_or_else(|| panic!("{folder} has no layer"))
    };
    let mut upward = Vec::new();
    for import in imports().iter().filter(|import| !import.by.is_empty() && !import.is_test) {
        let (user, used) = (import.by[0].as_str(), import.named[0].as_str());
        let is_front_end = matches!(user, "cli" | "wasm");
        if user != used && (layer(used) >= layer(user) || is_front_end && !FRONT_END_USES.contains(&used)) {
            upward.push(format!("{} uses {}", import.by.join("/"), import.named.join("::")));
        }
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let is_related = |a: &Module, b: &Module| a.starts_with(b) || b.starts_with(a);
    let mut uses = BTreeMap::<Module, BTreeSet<Module>>::new();
    for import in imports().into_iter().filter(|import| !import.is_test && !is_related(&import.by, &import.defined_in))
    {
        uses.entry(import.by).or_default().insert(import.defined_in);
    }
    assert!(uses.len() > 200);
    let leads_to = |start: &Module, goal: &Module| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(file) = pending.pop() {
            pending.extend(uses.get(file).into_iter().flatten().filter(|&used| seen.insert(used)));
        }
        seen.contains(goal)
    };
    let pairs = uses.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    let on_circles = pairs.filter(|(user, used)| leads_to(used, user));
    let listed: Vec<_> = on_circles.map(|(user, used)| format!("{} -> {}", user.join("/"), used.join("/"))).collect();
    assert!(listed.is_empty(), "{listed:#?}");
}

#[test]
fn no_folder_has_too_many_source_files() {
    let mut counts = BTreeMap::<PathBuf, usize>::new();
    for file in ["src", "tests/cli"].iter().flat_map(|folder| files(&project(folder), "rs")) {
        *counts.entry(file.parent().unwrap().into()).or_default() += 1;
    }
    counts.retain(|_, count| *count > MOST_FILES_IN_A_FOLDER);
    assert!(counts.is_empty(), "{counts:?}");
}

#[test]
fn no_template_turns_escaping_off() {
    let templates = ["html", "tex", "svg"].map(|ending| files(&project("src/render/templates"), ending)).concat();
    assert!(templates.len() > 10);
    for template in templates {
        let text = std::fs::read_to_string(&template).unwrap().replace(' ', "");
        assert!(!text.contains("|safe"), "{}", template.display());
    }
}

#[test]
fn every_diagnostic_code_is_in_a_snapshot() {
    let snapshots: String =
        files(&project("tests"), "snap").iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let codes = include_str!("../../../docs/diagnostics.md")
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let missing: Vec<&str> = codes.filter(|code| !snapshots.contains(&format!("[{code}]"))).collect();
    assert_eq!(missing, [""; 0]);
}
