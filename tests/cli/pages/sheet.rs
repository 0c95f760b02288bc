//! Tests the question sheets and answer keys that `sheet` writes.

use super::{pictures, text};
use crate::sandbox::{Sandbox, project, run};

fn sheet(source: &str, options: &[&str]) -> String {
    Sandbox::new().with("set.hb", source).run(&[&["sheet", "set.hb"], options].concat()).clean()
}

#[test]
fn the_quiz_reads_well_in_both_languages() {
    for language in ["en", "fr"] {
        let page = run(&["sheet", project("puzzles/class/quiz.hb").to_str().unwrap(), "--lang", language]).clean();
        insta::assert_snapshot!(format!("quiz_{language}"), text(&page));
        let numbered: Vec<bool> = pictures(&page).iter().map(|svg| svg.contains("<text")).collect();
        assert_eq!(numbered, [true, false, false, false]);
    }
}

#[test]
fn a_sheet_is_the_same_whatever_the_stated_answers() {
    let set = |[value, model, working, essay]: [&str; 4]| {
        format!(
            "puzzle a {{\n position: brrbb\n target: 7/16\n value: {value}\n build: {model}\n steps: {working}\n essay: '{essay}'\n}}"
        )
    };
    let first = set(["0.4375", "brrbb", "brrbb = 1/2 - 1/16 = 7/16", "Halve them."]);
    let second = set(["14/32", "br + rbbbb + g + g", "brrbb = 3/8 + 1/16 = 7/16", "Count."]);
    for format in ["html", "latex"] {
        assert_eq!(sheet(&first, &["--format", format]), sheet(&second, &["--format", format]));
        let key = sheet(&first, &["--format", format, "--key"]);
        assert!(
            ["0.4375", "1/2 - 1/16", "Halve them.", "Stalk rule"].iter().all(|answer| key.contains(answer)),
            "{key}"
        );
    }
}

#[test]
fn a_question_worth_nothing_is_not_asked() {
    let page =
        sheet("puzzle a {\n position: g\n nim: 1\n}\npuzzle hidden {\n position: g2\n nim(points = 0): 2\n}", &[]);
    assert!(page.contains("a.nim") && !page.contains("hidden"));
}

#[test]
fn both_sides_of_a_comparison_are_shown() {
    for (versus, drawings, words) in
        [("br", 2, "H"), ("{0|1}", 1, "{0|1}H"), ("br + 1/4", 2, "H is this drawing plus 1/4")]
    {
        let page = sheet(&format!("puzzle a {{\n position: b\n versus: {versus}\n compare: >\n}}"), &[]);
        assert_eq!(pictures(&page).len(), drawings);
        assert!(text(&page).lines().any(|line| line == words), "{}", text(&page));
    }
}

#[test]
fn a_key_draws_a_model_that_uses_a_name() {
    let source = "let $half = br\npuzzle a {\n target: 1\n build: $half + $half\n}";
    assert!(pictures(&sheet(source, &["--key"]))[0].contains("2 blue edges and 2 red edges"));
}

#[test]
fn a_large_position_is_written_out_or_refused() {
    let page = sheet("puzzle a {\n position: g1000 + g999\n outcome: N\n}", &[]);
    assert!(text(&page).contains("Too large to draw here (1999 edges). g1000 + g999"));
    let refused =
        Sandbox::new().with("set.hb", "puzzle a {\n position: [br]300\n outcome: L\n}").run(&["sheet", "set.hb"]);
    assert!(refused.code == 2 && refused.stdout.is_empty() && refused.stderr.contains("too large to draw"));
}

#[test]
fn a_set_with_a_wrong_answer_prints_nothing() {
    let sandbox = Sandbox::new().with("set.hb", "puzzle a {\n position: g\n nim: 2\n}");
    let refused = sandbox.run(&["sheet", "set.hb", "-o", "a.html"]);
    assert!(refused.code == 1 && refused.stderr.contains("wrong-answer") && !sandbox.path("a.html").exists());
}

#[test]
fn the_bytes_do_not_depend_on_the_number_of_threads() {
    let [one, four] = ["1", "4"].map(|threads| {
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.command(&["sheet", "--key", project("puzzles/05-blue-red-graphs.hb").to_str().unwrap()]);
        command.env("RAYON_NUM_THREADS", threads);
        crate::sandbox::Run::of(command, b"").clean()
    });
    assert!(one == four && one.contains("The simplicity rule"));
}
