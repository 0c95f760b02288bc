//! Grades the labelled answers in `tests/fixtures/written/`, and compares each mark with its label.
//! Run with `--nocapture` to see the rates of agreement and the answers that disagree.
#![allow(clippy::disallowed_macros)]

use super::GradingSandbox;

/// A labelled answer from a fixture, with the mark that `grade` gave it.
struct Row {
    line: String,
    label: String,
    is_working: bool,
    verdict: String,
    points: f64,
    feedback: String,
}

impl Row {
    fn is_review(&self) -> bool {
        self.verdict == "review"
    }

    fn meets_label(&self) -> bool {
        match self.label.as_str() {
            "full" => self.verdict == "correct",
            "person" => self.verdict == "correct" || self.is_review(),
            "none" => self.points == 0.0,
            "less" => self.points < 1.0,
            "most" => (0.5..1.0).contains(&self.points) || self.is_review(),
            "little" => self.points <= 0.25,
            other => panic!("unknown label {other}"),
        }
    }
}

/// Grades a fixture, treating the answers to each puzzle as one class. A bare result earns a quarter of the points.
fn marked(table: &str) -> Vec<Row> {
    let table = std::fs::read_to_string(crate::sandbox::project("tests/fixtures/written").join(table)).unwrap();
    let mut lines: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    lines.sort_by(|a, b| a[..3].cmp(&b[..3]));
    let mut rows = Vec::new();
    for class in lines.chunk_by(|a, b| a[..3] == b[..3]) {
        let [language, givens, question, ..] = class[0][..] else { panic!("{:?}", class[0]) };
        let set = format!("language: {language}\nbare-result: 1/4\npuzzle p {{\n{givens}\n{question}\n}}");
        let answer = |(student, cells): (usize, &Vec<&str>)| {
            format!("s{student},\"{}\"\n", cells[3].replace('"', "\"\"").replace('⏎', "\n"))
        };
        let answers: String = class.iter().enumerate().map(answer).collect();
        let desk = GradingSandbox::of(set.replace(" && ", "\n")).with("a.csv", format!("student,p\n{answers}"));
        let students = desk.grade("a.csv --format json").document()["students"].take();
        assert_eq!(students.as_array().unwrap().len(), class.len());
        for (cells, student) in class.iter().zip(students.as_array().unwrap()) {
            let text = |field: &str| student["answers"][0][field].as_str().unwrap().to_owned();
            rows.push(Row {
                line: cells.join("\t"),
                label: cells[4].to_owned(),
                is_working: question.starts_with("steps"),
                verdict: text("verdict"),
                points: student["answers"][0]["points"].as_f64().unwrap(),
                feedback: text("feedback"),
            });
        }
    }
    for row in rows.iter().filter(|row| !row.meets_label() || row.is_review() && row.label != "person") {
        let kind = if row.meets_label() { "review" } else { "MISS" };
        println!("{kind} {}\n    {} {}: {}", row.line, row.verdict, row.points, row.feedback);
    }
    rows
}

/// Prints and returns the fraction of the `chosen` rows for which `passes` is true.
fn share(rows: &[Row], what: &str, chosen: impl Fn(&Row) -> bool, passes: impl Fn(&Row) -> bool) -> f64 {
    let chosen: Vec<&Row> = rows.iter().filter(|row| chosen(row)).collect();
    let passing = chosen.iter().filter(|row| passes(row)).count();
    println!("{what}: {passing} of {}", chosen.len());
    passing as f64 / chosen.len() as f64
}

fn assert_labels(rows: &[Row]) {
    let broken: Vec<&str> = rows.iter().filter(|row| !row.meets_label()).map(|row| row.line.as_str()).collect();
    assert_eq!(broken, [""; 0]);
}

fn assert_targets(rows: &[Row]) {
    let is_right = |row: &Row| row.label == "full" || row.label == "person";
    let is_kept = |row: &Row| row.verdict == "correct" || row.is_review();
    let shares = [
        (share(rows, "right, and given full marks or review", is_right, is_kept), 0.99),
        (
            share(
                rows,
                "plain right short answers, full marks",
                |r| r.label == "full" && !r.is_working,
                Row::meets_label,
            ),
            0.9,
        ),
        (
            share(rows, "plain right workings, full marks", |r| r.label == "full" && r.is_working, Row::meets_label),
            0.75,
        ),
        (share(rows, "wrong short answers, no points", |r| r.label == "none", Row::meets_label), 1.0),
        (share(rows, "wrong short answers, settled", |r| r.label == "none", |r| !r.is_review()), 0.4),
        (share(rows, "one slip, half or more or review", |r| r.label == "most", Row::meets_label), 0.95),
        (share(rows, "one slip, settled", |r| r.label == "most", |r| !r.is_review()), 0.5),
        (share(rows, "no method, no more than a bare result", |r| r.label == "little", Row::meets_label), 0.95),
        (share(rows, "no method, settled", |r| r.label == "little", |r| !r.is_review()), 0.25),
    ];
    assert!(shares.iter().all(|(share, least)| share >= least), "{shares:?}");
}

#[test]
fn no_reference_answer_breaks_its_label() {
    assert_labels(&marked("reference.tsv"));
}

#[test]
fn tuning_answers_meet_the_targets() {
    assert_targets(&marked("tuning.tsv"));
}

#[test]
fn no_misleading_answer_breaks_its_label() {
    assert_labels(&marked("misleading.tsv"));
}

#[test]
fn unseen_answers_meet_the_targets() {
    assert_targets(&marked("unseen.tsv"));
}

#[test]
fn no_answer_on_the_further_subjects_breaks_its_label() {
    let rows = marked("subjects.tsv");
    assert_labels(&rows);
    assert!(share(&rows, "right, full marks", |row| row.label == "person", |row| row.verdict == "correct") > 0.85);
}
