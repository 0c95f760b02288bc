//! Tests giving each student a variant of a set, from the roster to the marks. Every class here is made up.

mod fairness;
mod folder;

use crate::sandbox::{Sandbox, fields};
use serde_json::Value;
use std::collections::BTreeSet;

const SET: &str = "title: \"Quiz\"

let $short = g3

puzzle bamboo {
  position: g4 + g5 + $short + $short
  nim: 1
  move(points = 2): 9, 12, 15
}

puzzle fork {
  position: r (b, rb)
  value: -3/4
}

puzzle fixed {
  vary: no
  position: g loop(b)
  outcome: N
}
";
const MAKE: &str = "generate --like set.hb --roster class.csv --seed 5 --out v";
const HEADER: &str = "id,bamboo.nim,bamboo.move,fork,fixed\n";

fn roster(ids: impl Iterator<Item = u32>) -> String {
    ["id,name,email\n".into()]
        .into_iter()
        .chain(ids.map(|id| format!("{id:04},Sample {id},s{id}@example.org\n")))
        .collect()
}

pub fn class_of(size: u32) -> Sandbox {
    let sandbox = Sandbox::new().with("set.hb", SET).with("class.csv", roster(0..size));
    sandbox.words(MAKE).clean();
    sandbox
}

/// Each student's id and puzzle file.
pub fn variants(sandbox: &Sandbox) -> Vec<(String, String)> {
    let manifest: Value = serde_json::from_str(&sandbox.read("v/manifest.json")).unwrap();
    let text = |entry: &Value, key: &str| entry[key].as_str().unwrap().to_owned();
    let variant = |entry: &Value| (text(entry, "student"), sandbox.read(&format!("v/{}", text(entry, "file"))));
    manifest["students"].as_array().unwrap().iter().map(variant).collect()
}

fn row(id: &str, variant: &str) -> String {
    let answers = ["nim", "move", "value", "outcome"].map(|key| fields(variant, key)[0]);
    format!("{id},\"{}\"\n", answers.join("\",\""))
}

#[test]
fn a_class_of_200_goes_from_roster_to_sheets_to_marks() {
    let sandbox = class_of(200);
    let variants = variants(&sandbox);
    let distinct = |key| variants.iter().map(|(_, text)| fields(text, key)).collect::<BTreeSet<_>>().len();
    assert!(distinct("position") > 180 && distinct("nim") > 4 && distinct("value") > 8);
    assert!(variants.iter().all(|(_, text)| fields(text, "position")[2] == "g loop(b)"));
    assert_eq!(sandbox.words("check v --format json").json(0)[0]["proved"], 4 * 201);

    let sheets = sandbox.words("sheet v").clean();
    assert_eq!(sheets.matches("<h1").count(), 200);
    assert!((0..200).all(|id| sheets.contains(&format!("Sample {id} ({id:04})"))));

    // Even-numbered students answer their own sheet, odd-numbered ones copy a neighbour, and the last is absent.
    let copied = |place: usize| &variants[place & !1].1;
    let rows: String = (0..199).map(|place| row(&variants[place].0, copied(place))).collect();
    let sandbox = sandbox.with("answers.csv", format!("{HEADER}{rows}{}", row("9999", &variants[0].1)));
    let run = sandbox.words("grade v answers.csv --format json --out marks");
    let students = run.json(3)[0]["students"].as_array().unwrap().clone();
    for (place, (id, own)) in variants[..199].iter().enumerate() {
        let verdict = |key| if fields(own, key) == fields(copied(place), key) { "correct" } else { "wrong" };
        let answers = &students[place]["answers"];
        assert_eq!(students[place]["student"], **id);
        assert_eq!([0, 2, 3].map(|at| &answers[at]["verdict"]), ["nim", "value", "outcome"].map(verdict));
        assert!(place % 2 == 1 || students[place]["points"] == 5);
    }
    assert!(students[199]["answers"].as_array().unwrap().iter().all(|answer| answer["verdict"] == "review"));
    assert_eq!((students[200]["student"].as_str(), students[200]["points"].is_null()), (Some("0199"), true));
    assert!(run.stderr.contains("no variant is known for `9999`"), "{}", run.stderr);
    assert!(!sandbox.read("marks/feedback/9999.html").contains("<svg"));
}

#[test]
fn a_variant_depends_only_on_the_set_the_seed_and_the_id() {
    let alone = Sandbox::new().with("set.hb", SET).with("class.csv", "0002\n");
    alone.words(MAKE).clean();
    let sandbox = class_of(3);
    assert_eq!(variants(&alone)[0], variants(&sandbox)[2]);
    insta::assert_snapshot!(sandbox.read("v/manifest.json") + &variants(&alone)[0].1);
}

#[test]
fn a_rerun_adds_students_and_replaces_nothing() {
    let sandbox = class_of(2);
    let manifest: Value = serde_json::from_str(&sandbox.read("v/manifest.json")).unwrap();
    let edited = format!("# edited\n{}", variants(&sandbox)[0].1);
    let sandbox = sandbox.with(&format!("v/{}", manifest["students"][0]["file"].as_str().unwrap()), edited);
    let before = variants(&sandbox);
    let sandbox = sandbox.with("class.csv", roster([7, 0].into_iter()));
    assert!(sandbox.words(MAKE).clean().contains("1 variant in `v`, which now serves 3 students"));
    assert_eq!(sandbox.words(&MAKE.replace('5', "6")).code, 2);
    let sandbox = sandbox.with("set.hb", SET.replace("Quiz", "Test"));
    assert_eq!(sandbox.words(MAKE).code, 2);
    assert_eq!(variants(&sandbox)[..2], before);
}

#[test]
fn reveal_and_review_go_by_each_students_own_sheet() {
    let sandbox = class_of(3).with("a.csv", format!("{HEADER}0000,99,,??,??\n0001,99,,??,??\n"));
    let students = sandbox.words("grade v a.csv --reveal --format json --out marks").json(0)[0]["students"].clone();
    for (place, (_, own)) in variants(&sandbox).iter().enumerate() {
        let feedback = students[place]["answers"][0]["feedback"].as_str().unwrap();
        assert!(feedback.contains(&format!("The right answer is {}.", fields(own, "nim")[0])), "{feedback}");
    }
    let review = sandbox.read("marks/review.csv");
    let rows: Vec<&str> = review.lines().skip(1).map(|row| row.split("??").next().unwrap()).collect();
    assert_eq!(rows, ["0000,fork.value,", "0001,fork.value,", "*,fixed.outcome,"]);
}

#[test]
fn a_name_that_two_could_claim_gets_no_variant() {
    let class = "id,name\n1,Sample Twin\n2,Sample Twin\n3,Sample Only\n";
    let answers = HEADER.replace("id", "name") + "Sample Twin,,,,N\nOnly Sample,,,,N\n";
    let sandbox = Sandbox::new().with("set.hb", SET).with("class.csv", class).with("a.csv", answers);
    sandbox.words(MAKE).clean();
    let students = sandbox.words("grade v a.csv --format json").json(3)[0]["students"].clone();
    assert_eq!([0, 1].map(|at| &students[at]["answers"][3]["verdict"]), ["review", "correct"]);
}

#[test]
fn a_puzzle_that_cannot_vary_is_named() {
    let set = "puzzle why {\n  position: g2\n  essay: \"Take both.\"\n}\n";
    let sandbox = Sandbox::new().with("set.hb", set).with("class.csv", "ada\n");
    insta::assert_snapshot!(sandbox.words(MAKE).transcript());
}

#[test]
fn a_roster_that_gains_ids_gives_nobody_a_second_variant() {
    let sandbox = Sandbox::new().with("set.hb", SET).with("class.csv", "Sample A\nSample B\n");
    sandbox.words(MAKE).clean();
    let before = variants(&sandbox);
    let sandbox = sandbox.with("class.csv", "name,id\nSample A,1\nSample A,9\n");
    assert_eq!(sandbox.words(MAKE).code, 2);
    let sandbox = sandbox.with("class.csv", "name,id\nSample A,1\nSample B,2\nSample C,3\n");
    assert!(sandbox.words(MAKE).stdout.contains("1 variant in `v`, which now serves 3"));
    assert_eq!(variants(&sandbox)[..2], before);
    let sandbox = sandbox.with("a.csv", HEADER.to_owned() + &row("2", &before[1].1));
    assert_eq!(sandbox.words("grade v a.csv --format json").json(0)[0]["students"][0]["points"], 5);
}

#[test]
fn variants_keep_their_kind_and_differ_from_each_other_and_the_original() {
    let set = "puzzle a {\n  position: g (g2, g3)\n  steps: g (g2, g3) = 1 + (2 xor 3) = 2\n}\n\
        puzzle b {\n  position: g (g, g4)\n  nim: 6\n}\npuzzle c {\n  position: gb + gr + g2\n  value: *2\n}\n";
    let sandbox = Sandbox::new().with("set.hb", set).with("class.csv", roster(0..60));
    sandbox.words(MAKE).clean();
    sandbox.words("check v --deny-warnings").clean();
    for (_, variant) in variants(&sandbox) {
        assert!(!variant.contains("= *2\n") && !fields(&variant, "value")[0].contains('{'), "{variant}");
    }
}
