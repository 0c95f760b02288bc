//! Tests folders of variants that several runs, or an earlier release, have written to.

use super::{MAKE, SET, class_of, roster, variants};
use crate::sandbox::{Run, Sandbox, project};

#[test]
fn runs_at_the_same_time_lose_no_student() {
    let sandbox = (0..6).fold(Sandbox::new().with("set.hb", SET), |sandbox, run| {
        sandbox.with(&format!("class{run}.csv"), roster(10 * run..10 * run + 10))
    });
    std::thread::scope(|scope| {
        for run in 0..6 {
            let command =
                sandbox.command(&MAKE.replace("class", &format!("class{run}")).split(' ').collect::<Vec<_>>());
            scope.spawn(|| Run::of(command, b"").clean());
        }
    });
    assert_eq!(variants(&sandbox).len(), 60);
}

#[test]
fn a_lost_variant_is_made_again_only_as_it_was() {
    let sandbox = class_of(1);
    let (before, file) =
        (variants(&sandbox), sandbox.files().into_keys().find(|name| name.starts_with("v/0000")).unwrap());
    std::fs::remove_file(sandbox.path(&file)).unwrap();
    sandbox.words(MAKE).clean();
    assert_eq!(variants(&sandbox), before);

    std::fs::remove_file(sandbox.path(&file)).unwrap();
    let manifest = sandbox.read("v/manifest.json").replace("checksum", "unknown");
    let sandbox = sandbox.with("v/manifest.json", manifest);
    assert!(sandbox.words(MAKE).stderr.contains("cannot be made again") && !sandbox.path(&file).exists());
}

#[test]
fn a_folder_of_format_1_takes_a_late_student() {
    let stored = std::fs::read_dir(project("tests/fixtures/format-1/variants")).unwrap().map(Result::unwrap);
    let sandbox = stored.fold(Sandbox::new(), |sandbox, file| {
        sandbox.with(&format!("v/{}", file.file_name().to_str().unwrap()), std::fs::read(file.path()).unwrap())
    });
    let (before, manifest) =
        (variants(&sandbox), serde_json::from_str::<serde_json::Value>(&sandbox.read("v/manifest.json")).unwrap());
    let sandbox = sandbox.with("class.csv", "id\nlate\n").with("a.csv", "id,flower.weight\nlate,7\n");
    let run =
        sandbox.words(&format!("generate --like v/original.hb --roster class.csv --seed {} --out v", manifest["seed"]));
    let after = variants(&sandbox);
    assert!(run.code == 0 && after[..before.len()] == before && after[before.len()].0 == "late", "{}", run.stderr);
    assert!(!after[before.len()].1.contains("$crown"));
    let marks = sandbox.words("grade v a.csv --only flower.weight --format json").json(0).remove(0);
    let answers = marks["students"][0]["answers"].as_array().unwrap();
    assert!(answers.iter().any(|answer| answer["verdict"] == "wrong"));
}
