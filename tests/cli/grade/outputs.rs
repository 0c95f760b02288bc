//! Tests what `grade` prints and the files that it writes.

use super::{GradingSandbox, fixture};
use calamine::Reader;

#[test]
fn the_table_and_the_gradebook() {
    let answers = String::from_utf8(fixture("moodle-responses.csv")).unwrap().replace("'-2/8", "#NAME?");
    let desk = GradingSandbox::week3().with("a", answers);
    let run = desk.grade("a");
    assert_eq!(run.code, 3);
    insta::assert_snapshot!(format!("{}\n{}", run.transcript(), desk.grade("a --format csv").stdout));
}

#[test]
fn statistics_count_each_student_once() {
    let json = GradingSandbox::week3().with("a", fixture("canvas-analysis.csv")).grade("a --format json").document();
    let summary =
        r#"{"graded":8,"absent":0,"set_aside":1,"review":0,"mean":3.8125,"median":3.75,"lowest":1,"highest":7}"#;
    assert_eq!(json["summary"], summary.parse::<serde_json::Value>().unwrap());
    assert_eq!(json["questions"][0]["success"], 0.5);
    assert_eq!(json["questions"][0]["wrong_answers"], serde_json::json!([{"answer": "15", "count": 2}]));
}

#[test]
fn only_reveal_states_the_answer() {
    let desk = GradingSandbox::small().with("a", "student,half,star\nada,7,N\n");
    let feedback = |flags: &str| {
        desk.grade(&format!("a --format json{flags}")).document()["students"][0]["answers"][0]["feedback"].to_string()
    };
    assert!(!feedback("").contains("1/2"));
    assert!(feedback(" --reveal").contains("1/2"));
}

fn absurd_class() -> GradingSandbox {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["student", "half", "star"]).unwrap();
    let (brackets, huge) = ("(".repeat(10_000), "1+".repeat(50_000));
    for text in
        ["=cmd()", "\x1b[31m\u{9b}2J", "::error::x\n::error::y", "##[error]x", "<script>", "'2-Jan", &brackets, &huge]
    {
        writer.write_record([&text[..text.len().min(30)], text, "N"]).unwrap();
    }
    writer.write_record(["ada", "1/2", "N"]).unwrap();
    GradingSandbox::small().with("a", writer.into_inner().unwrap())
}

#[test]
fn an_absurd_answer_affects_only_itself_and_stays_text() {
    let desk = absurd_class();
    let verdicts = desk.grade("a --format json").verdicts();
    assert!(
        verdicts[..8].iter().all(|pair| ["unreadable correct", "review correct"].contains(&pair.as_str())),
        "{verdicts:?}"
    );
    assert_eq!(verdicts[8], "correct correct");
    for format in ["table", "json", "csv", "canvas", "moodle"] {
        let run = desk.grade(&format!("a --format {format} --out marks"));
        for text in [&run.stdout, &run.stderr] {
            assert!(!text.contains(|c: char| c.is_control() && c != '\n') && !text.contains("##["), "{format}: {text}");
            assert!(!text.lines().any(|line| line.trim_start().starts_with("::")), "{format}: {text}");
        }
        assert!(
            format != "moodle" || !run.stdout.lines().any(|line| line.split_once(',').unwrap().1.contains("<script>"))
        );
    }
    for file in ["marks/gradebook.csv", "marks/review.csv"] {
        let mut cells = csv::Reader::from_path(desk.path(file)).unwrap().into_records().map(Result::unwrap);
        assert!(
            cells.all(|row| row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@']) && !cell.contains('\x1b')))
        );
    }
    let mut workbook = calamine::open_workbook_auto(desk.path("marks/gradebook.xlsx")).unwrap();
    assert_eq!(workbook.worksheet_range("Marks").unwrap()[(1, 0)], "=cmd()");
    assert!(workbook.worksheet_formula("Marks").unwrap().is_empty());
}

#[test]
fn review_goes_back_in_as_overrides_and_is_never_written_over() {
    let desk = absurd_class().with("b", "student,half,star\nbob,1/2,N,P\n");
    assert_eq!(desk.grade("a b --out marks").code, 3);
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut reader = csv::Reader::from_path(desk.path("marks/review.csv")).unwrap();
    writer.write_record(reader.headers().unwrap()).unwrap();
    for row in reader.records() {
        writer
            .write_record(row.unwrap().iter().enumerate().map(|(at, cell)| if at == 3 { "1" } else { cell }))
            .unwrap();
    }
    let filled = writer.into_inner().unwrap();
    let desk = desk.with("marks/review.csv", &filled);
    let run = desk.grade("a b --overrides marks/review.csv --out marks --format json");
    assert_eq!((run.code, run.verdicts()), (0, vec!["correct correct".to_owned(); 10]), "{}", run.stderr);
    desk.grade("a b --out marks").says("review-2.csv");
    assert_eq!(desk.read("marks/review.csv"), filled);
}

#[test]
fn out_writes_the_same_bytes_and_never_over_an_input() {
    let desk = GradingSandbox::week3().with("gradebook.csv", fixture("wide.csv"));
    desk.grade("gradebook.csv --out .").fails_with("is one of the inputs");
    assert!(desk.read("gradebook.csv") == fixture("wide.csv") && !desk.path("review.csv").exists());
    assert_eq!(["one", "two"].map(|folder| desk.grade(&format!("gradebook.csv --out {folder}")).code), [0, 0]);
    assert!(desk.read("one/gradebook.xlsx") == desk.read("two/gradebook.xlsx"));
    desk.grade("one/gradebook.xlsx").fails_with("is a gradebook");
}
