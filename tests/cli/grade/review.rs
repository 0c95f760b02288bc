//! Tests what `grade` tells a teacher about answers that are unreadable or need review.

use super::GradingSandbox;
use crate::sandbox::{Run, Sandbox, project};

const CLASS: &str =
    "id,half.value,star.outcome\nada,1/2 zorp,winning position\nbob,{0|1,first player\ncy,{0|1,no idea\ndi,46024,N\n";

#[test]
fn the_review_file_gives_the_doubt_the_best_reading_and_its_points() {
    let desk = GradingSandbox::small().with("a.csv", CLASS);
    assert_eq!(desk.grade("a.csv --out marks").code, 3);
    let review = String::from_utf8(desk.read("marks/review.csv")).unwrap();
    insta::assert_snapshot!(review.trim_start_matches('\u{feff}'));

    // The suggested points decide nothing until the teacher copies them.
    let desk = desk.with("untouched.csv", &review);
    assert_eq!(desk.marks("a.csv --overrides untouched.csv"), "ada 0, bob 1, cy 0, di 1");
    let filled = desk.with("filled.csv", review.replace("1/2 zorp,,", "1/2 zorp,1,"));
    assert_eq!(filled.marks("a.csv --overrides filled.csv"), "ada 1, bob 1, cy 0, di 1");
}

#[test]
fn a_review_file_without_the_reading_columns_still_works() {
    let old = "student,question,answer,points,comment,max,verdict,count,given by,reason\n\
               *,half.value,1/2 zorp,0.5,,1,unreadable,1,ada,Cannot be read.\n";
    let desk = GradingSandbox::small().with("a.csv", CLASS).with("review.csv", old);
    assert_eq!(desk.marks("a.csv --overrides review.csv"), "ada 0.5, bob 1, cy 0, di 1");
}

#[test]
fn every_format_counts_the_unreadable_answers_and_exits_with_0() {
    let desk = GradingSandbox::small().with("a.csv", "id,half.value,star.outcome\nbob,{0|1,no idea\n");
    for format in ["table", "json", "csv", "canvas", "moodle"] {
        let run = desk.grade(&format!("a.csv --format {format}"));
        assert_eq!(run.says("2 unreadable answers scored nothing").code, 0);
    }
    let desk = desk.with("submission/answers.txt", "half.value: {0|1\nstar.outcome: N\n");
    assert_eq!(desk.grade("submission --format gradescope").says("1 unreadable answer scored nothing").code, 0);
}

#[test]
fn a_gradescope_receipt_does_not_show_that_a_second_reading_is_right() {
    let receipt = |position: &str, nim: u32| {
        let desk = GradingSandbox::of(format!("puzzle p {{\nposition: {position}\nnim: {nim}\n}}"));
        let run = desk.with("submission/answers.txt", "p.nim: 1^2\n").grade("submission --format gradescope");
        serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["output"].take()
    };
    assert_eq!(receipt("g3", 3), receipt("g5", 5));
}

#[test]
fn a_label_in_a_working_stays_in_it_even_if_a_puzzle_has_that_name() {
    let set = "puzzle tree {\nposition: g (g2, g3)\nsteps: 1 + (2⊕3) = 2\n}\npuzzle fork {\nposition: b (r, r)\nvalue: 1/4\n}";
    let desk =
        GradingSandbox::of(set).with("ada.txt", "fork.value: a quarter\ntree.steps:\nfork: 2⊕3 = 1\ntree: 1+1 = 2\n");
    assert_eq!(desk.marks("ada.txt"), "ada 2");
}

#[test]
fn the_class_that_writes_in_words_goes_from_its_download_to_an_import_file() {
    let readme = include_str!("../../../README.md");
    let line = readme.lines().find(|line| line.contains("moodle.csv")).unwrap();
    let words: Vec<&str> = line.split(" > ").next().unwrap().split_whitespace().skip(1).collect();
    let mut command = Sandbox::new().command(&words);
    command.current_dir(project(""));
    let run = Run::of(command, b"");
    assert_eq!(run.code, 0, "{}", run.transcript());
    insta::assert_snapshot!(run.stdout);
}
