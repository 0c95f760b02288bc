//! Chooses a safe file name for each student's feedback page. A student's label can never act as a path.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

/// The most characters of a label that are used. This leaves room for a number and `.html` in the 255 bytes that file
/// systems allow.
const MAX_STEM_CHARS: usize = 56;

/// Returns a file name for each student's label. The names differ even on a file system that ignores letter case.
pub fn file_names<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let name = |(row, label): (usize, &str)| {
        let mut stem = safe_stem(label);
        // Converting both ways also makes `ß` and `ss` clash, as they do on some file systems.
        while !taken.insert(stem.to_lowercase().to_uppercase()) {
            stem += &format!("-{}", row + 1);
        }
        stem + ".html"
    };
    labels.enumerate().map(name).collect()
}

/// Turns a label into a file name without its extension: `Élève 7` becomes `Élève-7`.
fn safe_stem(label: &str) -> String {
    let label: String = label.nfc().take(MAX_STEM_CHARS).collect();
    let words = label.split(|c: char| !c.is_alphanumeric() && !"@._".contains(c)).map(|word| word.trim_matches('.'));
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let base_name = stem.split('.').next().unwrap_or_default().trim_end_matches(char::is_numeric).to_lowercase();
    // Windows reserves names such as `CON` and `COM1` for devices.
    match base_name.as_str() {
        _ if stem.is_empty() => "student".into(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("student-{stem}"),
        _ => stem,
    }
}

#[test]
fn names_are_safe_and_distinct() {
    let labels = ["../../a", "A", "a-2", "..", "", "CON", "s.1@example.org", "Élève 7", "0429", r"C:\x"];
    let stems =
        ["a", "A-2", "a-2-3", "student", "student-5", "student-CON", "s.1@example.org", "Élève-7", "0429", "C-x"];
    assert_eq!(file_names(labels.into_iter()), stems.map(|stem| format!("{stem}.html")));
}
