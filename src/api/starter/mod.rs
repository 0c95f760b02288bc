//! The files of a new course folder.

/// Each file's path in the folder, and its text.
pub const STARTER_FILES: [(&str, &str); 5] = [
    ("week1.hb", include_str!("week1.hb")),
    ("answers.csv", include_str!("answers.csv")),
    ("README.md", include_str!("README.md")),
    (".github/workflows/puzzles.yml", include_str!("github.yml")),
    (".gitlab-ci.yml", include_str!("gitlab.yml")),
];
