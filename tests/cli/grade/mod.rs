//! Tests of `hackenbush grade`, and the helpers that they share. Every class here is made up.

mod class;
mod documents;
mod downloads;
mod exports;
mod files;
mod identity;
mod ledger;
mod outputs;
mod review;
mod sites;
mod tables;
mod uploads;
mod written;

use crate::sandbox::{Run, Sandbox, project};
use serde_json::Value;
use std::io::{Cursor, Write};
use std::path::PathBuf;

/// The totals of the class in `tests/fixtures/exports`.
const TOTALS: [f64; 8] = [7.0, 3.0, 4.0, 5.0, 1.0, 6.0, 3.5, 1.0];
const SMALL: &str =
    "title: \"Quiz\"\npuzzle half {\nposition: br\nvalue: 1/2\n}\npuzzle star {\nposition: g\noutcome: N\n}\n";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/fixtures/exports").join(name)).unwrap()
}

/// A sandbox that holds a set as `set.hb`, with shorthands for grading answers against it.
struct GradingSandbox(Sandbox);

impl GradingSandbox {
    fn of(set: impl AsRef<[u8]>) -> Self {
        Self(Sandbox::new().with("set.hb", set))
    }

    fn week3() -> Self {
        Self::of(fixture("week3.hb"))
    }

    fn small() -> Self {
        Self::of(SMALL)
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self(self.0.with(name, bytes))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn run(&self, args: &[&str]) -> Run {
        self.0.run(&[&["grade", "set.hb"], args].concat())
    }

    fn grade(&self, words: &str) -> Run {
        self.run(&words.split(' ').collect::<Vec<_>>())
    }

    fn on_threads(&self, threads: usize, words: &str) -> Run {
        let mut command = self.0.command(&["grade", "set.hb"]);
        command.args(words.split(' ')).env("RAYON_NUM_THREADS", threads.to_string());
        Run::of(command, b"")
    }

    /// Like [`Self::marks`], but a student with no final total has their status instead, as in `ada 2, bob review`.
    #[track_caller]
    fn results(&self, words: &str) -> String {
        let shown = |student: &Value| {
            let result = if student["status"] == "graded" { &student["points"] } else { &student["status"] };
            format!("{} {}", student["student"].as_str().unwrap(), result.to_string().trim_matches('"'))
        };
        let document = self.grade(&format!("{words} --format json")).document();
        document["students"].as_array().unwrap().iter().map(shown).collect::<Vec<_>>().join(", ")
    }

    /// Runs `grade`, and lists each student with their total, as in `ada 2, bob -`.
    #[track_caller]
    fn marks(&self, words: &str) -> String {
        let shown =
            |(student, points): (_, Option<f64>)| format!("{student} {}", points.map_or("-".into(), |p| p.to_string()));
        totals(&self.grade(&format!("{words} --format json"))).into_iter().map(shown).collect::<Vec<_>>().join(", ")
    }
}

/// An answer file with full marks for [`SMALL`].
const RIGHT: &str = "half.value: 1/2\nstar.outcome: N\n";

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[track_caller]
fn totals(run: &Run) -> Vec<(String, Option<f64>)> {
    let total = |student: &Value| (student["student"].as_str().unwrap().to_owned(), student["points"].as_f64());
    run.document()["students"].as_array().unwrap().iter().map(total).collect()
}

impl Run {
    /// The JSON output of `grade`. Asserts that the exit code is 3 if any answer awaits review, and otherwise 0.
    #[track_caller]
    pub fn document(&self) -> Value {
        self.json(if self.stdout.contains(r#""verdict":"review""#) { 3 } else { 0 }).remove(0)
    }

    /// For each student, their verdicts separated by spaces.
    #[track_caller]
    fn verdicts(&self) -> Vec<String> {
        let verdicts = |student: &Value| {
            let answers = student["answers"].as_array().unwrap().iter();
            answers.map(|answer| answer["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
        };
        self.document()["students"].as_array().unwrap().iter().map(verdicts).collect()
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in {}", self.stderr);
        self
    }

    #[track_caller]
    fn fails_with(&self, text: &str) -> &Self {
        assert_eq!((self.code, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        self.says(text)
    }
}
