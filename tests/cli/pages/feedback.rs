//! Tests the pages that `grade --out` writes: each student's feedback, and the report on the class.

use super::{pictures, text};
use crate::sandbox::{Sandbox, project};

fn grade_quiz(sandbox: &Sandbox, answers: &str, options: &[&str]) -> i32 {
    let quiz = project("puzzles/class/quiz.hb");
    sandbox.run(&[&["grade", quiz.to_str().unwrap(), answers, "--out", "out"], options].concat()).code
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    std::fs::read_to_string(sandbox.path("out").join(name)).unwrap()
}

fn class() -> String {
    std::fs::read_to_string(project("puzzles/class/answers.csv")).unwrap()
}

#[test]
fn a_page_is_the_same_with_or_without_the_rest_of_the_class() {
    let alone: Vec<String> = class()
        .lines()
        .filter(|line| line.starts_with("student,") || line.starts_with("student-04"))
        .map(String::from)
        .collect();
    let [whole, alone] = [class(), alone.join("\n")].map(|answers| {
        let sandbox = Sandbox::new().with("answers.csv", answers);
        assert_eq!(grade_quiz(&sandbox, "answers.csv", &[]), 0);
        read(&sandbox, "feedback/student-04.html")
    });
    assert_eq!(whole, alone);
    let words = text(&whole);
    assert!(
        words.contains("Your answer: rbbr") && words.contains("Your drawing") && words.contains("3/8The target"),
        "{words}"
    );
    assert!(pictures(&whole)[4].contains("Edge 1, red, goes from the ground"));
}

#[test]
fn only_reveal_shows_the_answers() {
    let sandbox = Sandbox::new().with("answers.csv", class());
    for (options, shown) in [(&[][..], false), (&["--reveal"], true)] {
        assert_eq!(grade_quiz(&sandbox, "answers.csv", options), 0);
        let page = read(&sandbox, "feedback/student-08.html");
        assert_eq!(["brrb", "-1/4", "^*"].map(|answer| page.contains(answer)), [shown; 3]);
        // The worked solutions have pictures of their own.
        let outside_solutions = page.split("<ol").map(|part| pictures(part.rsplit("</ol>").next().unwrap()).len());
        assert_eq!(outside_solutions.sum::<usize>(), 5 + usize::from(shown));
        assert_eq!(page.contains("<ol"), shown);
    }
}

#[test]
fn the_report_charts_scores_questions_and_wrong_answers() {
    let answers = "student,fork.value,bamboo.nim\ns1,-1/4,1\ns2,1/4,1\ns3,1/4,15\ns4,-1/4,1\n";
    let sandbox = Sandbox::new().with("answers.csv", answers);
    assert_eq!(grade_quiz(&sandbox, "answers.csv", &["--only", "fork.value", "--only", "bamboo.nim"]), 0);
    let report = read(&sandbox, "report.html");
    let bars: Vec<&str> = report.split("style=\"width:").skip(1).map(|rest| rest.split_once('%').unwrap().0).collect();
    assert_eq!(bars, ["100.0", "50.0", "50.0", "75.0", "50.0", "25.0", "50.0"]);
    assert!(text(&report).contains("Out of 2: mean 1.25, median 1.50, lowest 0, highest 2."));
}

#[test]
fn what_a_student_typed_is_neither_markup_nor_a_path() {
    let sandbox = Sandbox::new().with("answers.csv", "student,fork.value\n../<i>x,<script>`<b>`&\n");
    assert_eq!(grade_quiz(&sandbox, "answers.csv", &["--only", "fork.value", "--lang", "fr"]), 3);
    let page = read(&sandbox, "feedback/i-x.html");
    assert!(page.contains("&lt;script&gt;`&lt;b&gt;`&amp;") && page.contains("Votre réponse"));
    assert!(["<script", "<b>", "<i>"].iter().all(|tag| !page.contains(tag)));
}

#[test]
fn a_page_left_from_an_earlier_run_is_pointed_out() {
    let sandbox = Sandbox::new().with("answers.csv", class()).with("out/feedback/student-13.html", "old");
    let quiz = project("puzzles/class/quiz.hb");
    let run = sandbox.run(&["grade", quiz.to_str().unwrap(), "answers.csv", "--out", "out"]);
    assert!(run.code == 0 && run.stderr.contains("student-13.html"), "{}", run.stderr);
    assert_eq!(read(&sandbox, "feedback/student-13.html"), "old");
}
