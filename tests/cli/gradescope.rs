//! Runs the exported autograder in a temporary copy of Gradescope's folders, under Gradescope's memory limit.

use crate::sandbox::{Sandbox, fields};
use crate::variants::{class_of, variants};
use serde_json::{Value, json};

const SET: &str = "puzzle half {\n  position: br\n  value: 1/2\n}\n\npuzzle star {\n  position: g\n  outcome: N\n}\n";

struct Autograder(Sandbox);

impl Autograder {
    fn of(sandbox: Sandbox, set: &str) -> Self {
        sandbox.words(&format!("export gradescope {set}")).clean();
        let archive = std::fs::File::open(sandbox.path("autograder.zip")).unwrap();
        zip::ZipArchive::new(archive).unwrap().extract(sandbox.path("autograder/source")).unwrap();
        let autograder = Self(sandbox);
        autograder.shell("bash source/setup.sh && cp source/run_autograder .");
        autograder
    }

    fn shell(&self, script: &str) {
        let run = self.0.shell(&format!("cd autograder && {script}"));
        assert_eq!(run.code, 0, "{}", run.stderr);
    }

    /// Submits these files. Returns the scores, and the text that the student sees before the scores are published.
    fn submit(&self, files: &[(&str, &str)]) -> (Vec<f64>, String) {
        self.shell("rm -rf submission results && mkdir submission");
        for (name, text) in files {
            std::fs::write(self.0.path("autograder/submission").join(name), text).unwrap();
        }
        self.shell("ulimit -v 750000 && ./run_autograder");
        let results: Value = serde_json::from_str(&self.0.read("autograder/results/results.json")).unwrap();
        let tests = results["tests"].as_array().unwrap();
        assert!(tests.iter().all(|test| test["visibility"] == "after_published") && results["score"].is_null());
        (tests.iter().map(|test| test["score"].as_f64().unwrap()).collect(), results["output"].as_str().unwrap().into())
    }
}

#[test]
fn right_wrong_unreadable_and_missing_submissions_get_results() {
    let autograder = Autograder::of(Sandbox::new().with("set.hb", SET), "set.hb");
    let right = autograder.submit(&[("a.txt", "half.value: 0.5"), ("b.txt", "star: N"), ("scan.pdf", "%PDF-1.7")]);
    let wrong = autograder.submit(&[("answers.txt", "half.value: 1\nstar.outcome: P\n")]);
    assert_eq!((right.0, wrong.0), (vec![1.0, 1.0], vec![0.0, 0.0]));
    assert_eq!(right.1, wrong.1, "what shows at once gives the answer away");
    let others = [&[("answers.txt", "half.value: 1/(2")][..], &[("scan.pdf", "%PDF-1.7")], &[]];
    let others = others.map(|files| autograder.submit(files));
    assert!(others.iter().all(|(scores, _)| *scores == [0.0, 0.0]));
    insta::assert_snapshot!(
        [right.1].into_iter().chain(others.map(|(_, shown)| shown)).collect::<Vec<_>>().join("\n\n")
    );
}

#[test]
fn the_metadata_says_whose_variant_to_mark() {
    let autograder = Autograder::of(class_of(3), "v");
    let answers = format!("fork: {}", fields(&variants(&autograder.0)[1].1, "value")[0]);
    let submit = |email: &str| {
        let metadata = json!({"users": [{"email": email, "name": "", "sid": null}]}).to_string();
        std::fs::write(autograder.0.path("autograder/submission_metadata.json"), metadata).unwrap();
        autograder.submit(&[("a.txt", &answers)])
    };
    assert_eq!(submit("S1@example.org").0, [0.0, 0.0, 1.0, 0.0]);
    assert!(submit("other@example.org").1.contains("No sheet is on record"));
}

#[test]
fn a_program_that_would_not_run_there_is_refused() {
    let sandbox = Sandbox::new().with("set.hb", SET).with("mac", b"\xcf\xfa\xed\xfe");
    insta::assert_snapshot!(sandbox.words("export gradescope set.hb --binary mac").transcript());
    assert!(!sandbox.path("autograder.zip").exists());
}

#[test]
fn a_whole_class_is_not_one_submission() {
    let sandbox = Sandbox::new().with("set.hb", SET).with("a.csv", "student,half,star\nada,1,N\nbob,1,P\n");
    let run = sandbox.words("grade set.hb a.csv --format gradescope");
    assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains("is for one student"));
}
