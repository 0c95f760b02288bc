//! Tests that `grade` reads the same class from every supported file format and layout.

use super::{GradingSandbox, TOTALS, fixture, totals};

#[test]
fn every_export_gives_the_expected_totals() {
    let expected = String::from_utf8(fixture("expected.tsv")).unwrap();
    let expected: Vec<Vec<&str>> = expected.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let (id, email, name) = (Some(0), Some(1), Some(2));
    for (file, label) in [
        ("wide.csv", id),
        ("wide.xlsx", id),
        ("long.csv", id),
        ("excel-french.csv", name),
        ("excel-unicode.txt", id),
        ("really-a-workbook.csv", id),
        ("google-forms.csv", email),
        ("microsoft-forms.xlsx", email),
        ("moodle-responses.csv", email),
        ("moodle-responses.xlsx", email),
        ("moodle-responses.xls", email),
        ("moodle-responses.ods", email),
        ("moodle-submissions.zip", name),
        ("canvas-analysis.csv", id),
        ("canvas-submissions.zip", None),
    ] {
        let run = GradingSandbox::week3().with("answers", fixture(file)).grade("answers --format json");
        assert_eq!(run.code, 0, "{file}: {}", run.stderr);
        assert!(!run.stderr.contains("intake"), "{file}: {}", run.stderr);
        let totals = totals(&run);
        assert_eq!(totals.len(), expected.len(), "{file}");
        for ((student, points), row) in totals.iter().zip(&expected) {
            assert_eq!(*points, row[3].parse().ok(), "{file}: {student}");
            assert!(label.is_none_or(|column| student == row[column]), "{file}: {student}");
        }
    }
}

fn marks(answers: impl AsRef<[u8]>) -> Vec<f64> {
    let run = GradingSandbox::week3().with("answers", answers).grade("answers --format json");
    assert_eq!(run.code, 0, "{}", run.stderr);
    totals(&run).into_iter().filter_map(|(_, points)| points).collect()
}

#[test]
fn ordinary_ways_of_saving_change_no_mark() {
    let wide = String::from_utf8(fixture("wide.csv")).unwrap();
    let quoted: String = wide.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\"| \""))).collect();
    let (header, body) = wide.split_once('\n').unwrap();
    for text in [
        wide.replace(',', ";").replace('\n', "\r\n"),
        wide.replace(',', "\t").replace('\n', "\r"),
        wide.replace(',', " , ").to_uppercase(),
        format!("sep=,\nName,Week 3\n,,,\n{}", wide.replace('\n', ",\n\n")),
        format!("{header}\n{}", body.replace('\n', ",\n")),
        format!("{}\n{body}{header}\nTotal,,,,,,\n", header.to_uppercase()),
        format!("{}\n{body}", header.replace(['.', '-'], " ")),
        format!("student,Q1,Q2,Q3,Q4,Q5,Q6\n{body}"),
        quoted,
    ] {
        assert_eq!(marks(&text), TOTALS, "{text}");
    }
    assert_eq!(marks(wide.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>()), TOTALS);
}

#[test]
fn row_order_and_thread_count_change_nothing() {
    for file in ["google-forms.csv", "moodle-responses.csv", "long.csv"] {
        let text = String::from_utf8(fixture(file)).unwrap();
        let mut lines: Vec<&str> = text.lines().collect();
        lines[1..].sort_by_key(|line| line.bytes().fold(0_u8, |hash, byte| hash.wrapping_mul(31) ^ byte));
        let desk = GradingSandbox::week3().with("plain", &text).with("shuffled", lines.join("\n"));
        let [mut plain, mut shuffled] =
            ["plain", "shuffled"].map(|name| totals(&desk.grade(&format!("{name} --format json"))));
        assert_ne!(plain, shuffled);
        [&mut plain, &mut shuffled].into_iter().for_each(|totals| totals.sort_by(|a, b| a.0.cmp(&b.0)));
        assert_eq!(plain, shuffled, "{file}");
        assert_eq!(desk.on_threads(1, "plain --format json").stdout, desk.on_threads(5, "plain --format json").stdout);
    }
}

#[test]
fn the_wrong_file_is_named_and_nothing_is_written() {
    let zip = fixture("moodle-submissions.zip");
    let gradebook = GradingSandbox::week3().with("answers", fixture("wide.csv")).grade("answers --format csv").stdout;
    for (bytes, what) in [
        (&b"%PDF-1.7\n"[..], "is a PDF"),
        (&zip[..zip.len() / 2], "is a damaged zip"),
        (&fixture("moodle-responses.xls")[..3000], "is a workbook that cannot be read"),
        (b"", "is empty"),
        (&fixture("week3.hb"), "is a puzzle file"),
        (b"<!DOCTYPE html><html><body>Log in</body></html>", "is a web page"),
        (gradebook.as_bytes(), "is a gradebook"),
        (b"student,Q1,Q2,Q3,Q4,Q5,Q6\nada,1,1,2,0,1,0.5\nbob,0,1,0,1,1,1\n", "is a gradebook"),
        (b"Last name,First name,Grade/7.00,Q. 1 /1.00\nA,B,1,1\n", "Moodle's Grades report"),
        (b"Student,ID,SIS User ID,SIS Login ID,Section,Week 2 (81)\nA,1,2,3,4,5\n", "is a Canvas gradebook"),
        (b"student,question,answer,points,comment\n*,fork.value,1,1,\n", "is a file of overrides"),
        (b"student,Q1,Q2,Q3,Q4,Q5,Q6\n", "no rows of answers"),
    ] {
        let desk = GradingSandbox::week3().with("answers", bytes);
        desk.grade("answers --out marks").fails_with(what);
        assert!(!desk.path("marks").exists(), "{what}");
    }
}

#[test]
fn a_workbook_of_any_kind_keeps_its_dates_numbers_and_errors() {
    let set = "puzzle half {\nposition: br\nvalue: 1/2\n}\npuzzle tiny {\nposition: br5\nvalue: 1/32\n}\n";
    for file in ["typed.xlsx", "typed.xls", "typed.ods"] {
        let desk = GradingSandbox::of(set).with("answers", fixture(file));
        let expected = ["review review", "wrong wrong", "correct correct", "review correct", "review blank"];
        assert_eq!(desk.grade("answers --format json").verdicts(), expected, "{file}");
        assert_eq!(desk.grade("answers --format json --dates month-first").verdicts()[0], "correct correct", "{file}");
        assert_eq!(desk.grade("answers --format json --dates day-first").verdicts()[0], "wrong correct", "{file}");
    }
}
