//! The cases in `tests/fixtures/downloads`, whose README explains the words that describe a student.

use crate::sandbox::{Run, Sandbox, project};
use serde_json::Value;

fn grade(arguments: &str) -> Run {
    let mut command = Sandbox::new().command(&["grade"]);
    command.args(arguments.split(' ')).current_dir(project("tests/fixtures/downloads"));
    Run::of(command, b"")
}

fn fits(word: &str, student: &Value) -> bool {
    match word {
        "any" => true,
        "late" | "on-time" => student["late"] == (word == "late"),
        "review" | "absent" => student["status"] == word,
        "unmarked" => fits("review", student) || fits("absent", student),
        _ => match word.split_once("-or-") {
            Some((one, other)) => fits(one, student) || fits(other, student),
            None => student["status"] == "graded" && student["points"].as_f64() == Some(word.parse().unwrap()),
        },
    }
}

/// Whether each word can be given a student of its own, with no student left over.
fn all_fit(words: &[&str], students: &[&Value]) -> bool {
    let Some((word, rest)) = words.split_first() else { return students.is_empty() };
    (0..students.len()).any(|index| {
        fits(word, students[index]) && all_fit(rest, &[&students[..index], &students[index + 1..]].concat())
    })
}

#[test]
fn every_download_gives_the_expected_students() {
    let rows: Vec<&str> = include_str!("../../fixtures/downloads/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 38);
    let fails = |row: &&str| {
        let [arguments, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let run = grade(&format!("{arguments} --format json"));
        !expected.split(" | ").any(|result| match (result, run.code) {
            ("refused", code) => code == 2,
            (_, 2) => false,
            ("not-refused", _) => run.document()["students"][0].is_object(),
            _ => all_fit(
                &Vec::from_iter(result.split(", ")),
                &Vec::from_iter(run.document()["students"].as_array().unwrap()),
            ),
        })
    };
    assert_eq!(rows.into_iter().filter(fails).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_refusal_names_its_cause() {
    grade("week3.hb moodle-text-only.csv").fails_with("without the responses");
    grade("week3.hb moodle-worksheet.csv").fails_with("can be the `--roster`");
    grade("short.hb joined.csv").fails_with("row 3: a second header");
    grade("pair.hb cst.csv --deadline 2026-03-02T23:59Z").fails_with("two meanings");
    // Its random questions are other versions than the set's, so none may be marked against the set.
    grade("week3.hb moodle-random-variants.csv").fails_with("another version of the question");
}

#[test]
fn what_is_skipped_or_shared_is_named() {
    grade("pair.hb hidden-sheet.xlsx").says("sheet `Old` was skipped: it is hidden");
    grade("pair.hb with-info.zip").says("info.csv was skipped");
    grade("short.hb cy.csv --roster repeated-id-roster.csv").says("`1` to `Ada L` and `Bob M`");
}

#[test]
fn a_borrowed_address_is_uploaded_only_for_its_owner() {
    let run = grade("short.hb borrowed-address.csv --roster borrowed-address-roster.csv --format moodle");
    assert_eq!(Vec::from_iter(run.stdout.lines().skip(1).map(|row| &row[..10])), ["a@x.edu,3,"]);
    run.says("await review: `a@x.edu (row 3)`").says("are absent: `b@x.edu`");
    assert_eq!(grade("short.hb borrowed-address.csv --format moodle").stdout.lines().count(), 1);
}

#[test]
fn a_real_gradebook_is_a_roster_and_its_upload_erases_nothing() {
    let run = grade("week3.hb moodle-all-enrolled.csv --roster moodle-gradebook.csv --format moodle");
    let rows: Vec<&str> =
        run.stdout.lines().skip(1).map(|row| row.split_once(",\"<p>").or(row.split_once(",<p>")).unwrap().0).collect();
    assert_eq!(rows[..2], ["s0@example.org,7", "s1@example.org,7"]);
    assert!(rows.contains(&"s5@example.org,7") && !run.stdout.contains("s2@") && !run.stdout.contains("s4@"));
    run.says("await review: `s2@example.org`").says("are absent: `s4@example.org`");
    assert!(!run.stderr.contains("not on the roster"), "{}", run.stderr);
}

#[test]
fn participant_numbers_give_namesakes_their_own_marks() {
    let run = grade("week3.hb moodle-assignment.zip --roster moodle-worksheet.csv --format moodle");
    assert!(run.stdout.contains("\ns0@example.org,7,") && run.stdout.contains("\ns5@example.org,0,"), "{}", run.stdout);
}
