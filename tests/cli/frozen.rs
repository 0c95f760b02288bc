//! Files as users stored them with format 1. Every later release must read them, so they are never edited.

use crate::sandbox::{Run, Sandbox, project};
use serde_json::Value;

fn run(words: &str) -> Run {
    let mut command = Sandbox::new().command(&words.split(' ').collect::<Vec<_>>());
    command.current_dir(project("tests/fixtures/format-1"));
    Run::of(command, b"")
}

/// Fields may have been added, and feedback reworded.
#[track_caller]
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (key, old) in old {
                assert_holds(new.get(key).unwrap_or(&"missing".into()), old, &format!("{path}.{key}"));
            }
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_holds(new, old, path));
        }
        (Value::String(new), Value::String(_)) if path.ends_with(".feedback") => assert_ne!(new, "missing"),
        _ => assert_eq!(new, old, "{path}"),
    }
}

#[test]
fn stored_sets_overrides_variants_and_results_give_the_same_marks() {
    for (flags, stored) in
        [("set.hb answers.csv --overrides overrides.csv", "marks.json"), ("variants answers.csv", "variant-marks.json")]
    {
        let old = std::fs::read_to_string(project("tests/fixtures/format-1").join(stored)).unwrap();
        let run = run(&format!("grade {flags} --format json --since {stored}"));
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
        let new = run.json(if old.contains(r#""verdict":"review""#) { 3 } else { 0 }).remove(0);
        assert_eq!(new["changes"], Value::Array(Vec::new()));
        assert_holds(&new, &serde_json::from_str(&old).unwrap(), stored);
    }
}

#[test]
fn stored_variants_still_print() {
    assert_eq!(run("sheet variants --key").clean().matches("<h1").count(), 3);
}
