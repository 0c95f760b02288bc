//! Snapshots of every diagnostic about expressions and puzzle files, each with the source text that causes it.

use crate::sandbox::{Sandbox, run};

fn check(source: &str) -> String {
    format!("{source}\n{}", Sandbox::new().with("set.hb", source).run(&["check", "set.hb"]).transcript())
}

fn eval_each(expressions: &[&str]) -> String {
    expressions.iter().map(|text| format!("$ eval {text:?}\n{}\n", run(&["eval", text]).transcript())).collect()
}

#[test]
fn positions() {
    insta::assert_snapshot!(eval_each(&[
        "g (b, r",
        "g (b]",
        "g)",
        "g (b, )",
        "g +",
        "",
        "grean 4",
        "loop g",
        "[br]",
        "g0",
        "g (b + r)",
        "g (b; r)",
        "g @",
        "[g @a]2",
        "g @hip; @hop b",
        "g @a; (@a b)",
        "@1 r @2; ground b @1",
        "gree",
        "$crown",
        "g:1",
        "g\u{1b}[2J]",
    ]));
}

#[test]
fn values() {
    insta::assert_snapshot!(eval_each(&[
        "1/0",
        "{1/3|1}",
        "2^3",
        "1 000",
        "*1/2",
        "*1.5",
        "1e3",
        "42 foo",
        "{0}",
        "{0|1|2}",
        "4 ⊕ 5",
        "1 = 1",
        "$a where $a = {$a|}",
        "$a where $a = 1; $a = 2",
    ]));
}

#[test]
fn limits() {
    let far = format!("{}?", "br".repeat(40_000));
    let shown = [&"(".repeat(300), &far].map(|text| run(&["eval", text]).transcript()).concat();
    let braces = run(&["eval", "^300", "--notation", "braces"]).transcript();
    let budget = run(&["eval", "g b r g ground + br", "--budget", "30"]).transcript();
    insta::assert_snapshot!(
        shown
            + &braces
            + &budget
            + &eval_each(&["g1000000000001", "[[br]9999]9999", "b r1000000000", "g b g b1000000000"])
    );
}

#[test]
fn every_error_in_a_file_is_found_in_one_run() {
    insta::assert_snapshot!(check(
        r#"titel: "Week 3"
language: de
let $crown = (g3, g2
let $sum = g + g
let $stem = g2

puzle lost {
  position: g
}

puzzle one {
  prompt: "A \tree"
  positon: g
  value(point = 2): *
  outcome(points = lots): Lefty
}

puzzle One {
  position: g $stme $late + 1/2
  value: {0|1
}

let $late = g

puzzle two {
  prompt: no quotes
  position: b @hip r
  layout: @hop (0, 1)
  nim: 1
  weight: 0
  compare: >
  value: br
  value:
  steps: br = = 1/2
  left-move: one

puzzle three { position: g value: * }
"#
    ));
}

#[test]
fn wrong_answers_are_underlined_beside_the_right_ones() {
    insta::assert_snapshot!(check(
        "puzzle bamboo {
  position: g4 + g5 + g3 + g3
  nim: 15
  outcome: ?
  move: 9, 4
  steps: 4⊕5⊕3⊕3 = 4⊕4 = 1
}
puzzle fork {
  position: b (r, r)
  versus: 1/2
  target: 1/4
  value: 1/2
  compare: =
  left-move: 2
  right-move: 7
  build(max-edges = 2): brr
  essay: ?
}
"
    ));
}

#[test]
fn files_that_cannot_be_read() {
    let folder = Sandbox::new()
        .with("empty.hb", "")
        .with("latin.hb", b"# ok\ntitle: \"\xe9t\xe9\"")
        .with("wide.hb", b"\xff\xfep\0")
        .with("binary.hb", b"PK\x03\x04\0\0")
        .with("none/notes.txt", "")
        .with("week3.hb", "puzzle bamboo { position: g }\npuzzle door { position: g4 ground }");
    let checks =
        ["empty.hb", "latin.hb", "wide.hb", "binary.hb", "week4.hb", "none"].map(|path| folder.run(&["check", path]));
    let evals = ["week3.hb#bambo", "week3.hb"].map(|puzzle| folder.run(&["eval", puzzle]));
    assert!(checks.iter().chain(&evals).all(|run| run.code == 2));
    insta::assert_snapshot!(checks.iter().chain(&evals).map(|run| run.transcript()).collect::<String>());
}

#[test]
fn a_class_that_cannot_be_graded_as_it_is() {
    let folder = Sandbox::new()
        .with("set.hb", "puzzle fork {\nposition: br\nvalue: 1/2\noutcome: L\n}")
        .with("paper.pdf", "%PDF-1.7\n")
        .with("short.csv", "student,fork.value\ns1,1/2\n")
        .with("class.csv", "student,fork.value,fork.outcome\ns1,1/2,L\n,1,R\n")
        .with("stale.csv", "student,question,answer,points,comment\ns9,fork.value,,1,\n")
        .with("bad.csv", "student,question,answer,points,comment\ns1,fork.value,,lots,\n");
    let runs: [&[&str]; 5] = [
        &["paper.pdf"],
        &["short.csv"],
        &["class.csv", "--only", "frok"],
        &["class.csv", "--overrides", "bad.csv"],
        &["class.csv", "--overrides", "stale.csv", "--format", "csv"],
    ];
    insta::assert_snapshot!(runs.map(|args| folder.run(&[&["grade", "set.hb"], args].concat()).transcript()).concat());
}
