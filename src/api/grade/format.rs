//! The formats in which a class's marks can be written.

use crate::render::marks::sites::{GRADE_FILE_WRITERS, GradeFileWriter};

#[derive(Clone, Copy, Default)]
pub enum MarksFormat {
    #[default]
    Table,
    Json,
    Csv,
    /// A course site's grade file.
    Import(&'static GradeFileWriter),
    Gradescope,
}

impl MarksFormat {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Table, Self::Json, Self::Csv]
            .into_iter()
            .chain(GRADE_FILE_WRITERS.iter().map(Self::Import))
            .chain([Self::Gradescope])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Import(writer) => writer.name,
            Self::Gradescope => "gradescope",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Table => "Students, questions and a summary",
            Self::Json => "Every answer with its verdict and feedback",
            Self::Csv => "The gradebook",
            Self::Import(writer) => writer.description,
            Self::Gradescope => "One student's results, for a Gradescope autograder",
        }
    }
}
