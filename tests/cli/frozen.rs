//! Tests that files stored in format 1 can still be read. The fixtures stand for users' files, so never edit them.

use crate::sandbox::{Run, Sandbox, project};
use serde_json::{Value, json};

fn run(words: &str) -> Run {
    let mut command = Sandbox::new().command(&words.split(' ').collect::<Vec<_>>());
    command.current_dir(project("tests/fixtures/format-1"));
    Run::of(command, b"")
}

/// Asserts that `new` contains everything in `old`. It may have extra fields, and its feedback may be reworded.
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

/// Changes the stored verdict on the answer `one half` from unreadable to wrong, as the grader can now read it.
/// Returns the change that `--since` must list.
fn correct_one_half(stored: &mut Value) -> Value {
    let answer = &mut stored["students"][1]["answers"][4];
    assert_eq!((&answer["answer"], &answer["verdict"]), (&json!("one half"), &json!("unreadable")));
    answer["verdict"] = json!("wrong");
    let question = &mut stored["questions"][4];
    question["verdicts"]["unreadable"] = json!(0);
    question["verdicts"]["wrong"] = json!(2);
    question["wrong_answers"].as_array_mut().unwrap().insert(0, json!({"answer": "one half", "count": 1}));
    let score = |verdict| json!({"verdict": verdict, "points": 0.0});
    json!({"student": "17", "question": "door.value", "before": score("unreadable"), "after": score("wrong")})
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
        let (mut old, mut changes) = (serde_json::from_str(&old).unwrap(), Vec::new());
        if stored == "variant-marks.json" {
            changes.push(correct_one_half(&mut old));
        }
        assert_eq!(new["changes"], Value::Array(changes));
        assert_holds(&new, &old, stored);
    }
}

#[test]
fn stored_variants_still_print() {
    assert_eq!(run("sheet variants --key").clean().matches("<h1").count(), 3);
}
