//! Tests how `grade` handles attempts, the deadline, the roster and overrides.

use super::GradingSandbox;

const ATTEMPTS: &str = "student,status,submitted,half,star
ada,Finished,2026-03-02 12:00,1/2,N
ada,Finished,2026-03-03 12:00,1,P
ada,Finished,2026-03-01 12:00,1,N
ada,Finished,2026-03-04 12:00,-,
ada,In progress,2026-03-05 12:00,{0|1},N
bob,Finished,2026-03-09 12:00,1/2,N
";

#[test]
fn the_policy_and_the_deadline_choose_the_attempt() {
    let desk = GradingSandbox::small().with("a", ATTEMPTS);
    assert_eq!(desk.marks("a"), "ada 0, bob 2");
    assert_eq!(desk.marks("a --attempt first"), "ada 1, bob 2");
    assert_eq!(desk.marks("a --attempt best"), "ada 2, bob 2");
    assert_eq!(desk.marks("a --deadline 2026-03-02"), "ada 2, bob 2");
    assert_eq!(desk.marks("a --deadline 2026-03-02T11:59 --attempt best"), "ada 1, bob 2");
    let run = desk.grade("a --deadline 2026-03-02 --format json");
    assert_eq!([0, 1].map(|student| run.document()["students"][student]["late"].clone()), [false, true]);
    run.says("4 attempts set aside");
}

#[test]
fn times_with_two_readings_stop_the_run_only_if_it_matters() {
    let desk = GradingSandbox::small()
        .with("a", "student,time,half,star\nada,01/03/2026 9:00,1/2,N\nada,03/01/2026 9:00,1,N\n");
    desk.grade("a").fails_with("--dates");
    assert_eq!(desk.marks("a --dates day-first"), "ada 2");
    assert_eq!(desk.marks("a --dates month-first"), "ada 1");
    let harmless = "student,time,half,star\nada,02/03/2026 9:00,1/2,N\nada,01/03/2026 9:00,1,N\n";
    assert_eq!(GradingSandbox::small().with("a", harmless).marks("a"), "ada 2");
}

#[test]
fn rows_that_may_be_two_people_are_reported() {
    let desk = GradingSandbox::small().with("a", "name,half,star\nAda Sample,1/2,N\nAda Sample,1,N\n");
    desk.grade("a").says("may be different people");
    let desk = desk.with("roster", "name,email\nAda Sample,a1@example.edu\nAda Sample,a2@example.edu\n");
    assert_eq!(
        desk.marks("a --roster roster"),
        "Ada Sample (row 2) 2, Ada Sample (row 3) 1, a1@example.edu -, a2@example.edu -"
    );
    GradingSandbox::small()
        .with("a", "id,name,half,star\n1,Ada,1/2,N\n1,Bob,1,N\n")
        .grade("a")
        .says("may be different people");
}

#[test]
fn a_roster_gives_ids_to_the_imports() {
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Week 2 (7)\n    Points Possible,,,,,5\n\
        \"SampleA, Zoé\",11,0429,a@example.edu,S1,\n\"SampleB, Bob\",12,0430,b@example.edu,S1,\n\
        \"SampleC, Cy\",13,0431,c@example.edu,S2,\n\"Student, Test\",99,,x,S1,\n";
    let answers = "name,half,star\nzoe samplea,1/2,N\nBob SampleB,2-Jan,N\nDi SampleD,1,N\n";
    let desk = GradingSandbox::small().with("a", answers).with("roster", roster);
    let run = desk.grade("a --roster roster --format canvas");
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz\nPoints Possible,,,,,2\n\
        \"SampleA, Zoé\",11,0429,a@example.edu,S1,2\nDi SampleD,,,,,1\n";
    assert_eq!((run.code, run.stdout.as_str()), (3, expected));
    run.says("not on the roster: `Di SampleD`");

    let run = desk.grade("a --roster roster --format moodle");
    assert!(run.stdout.starts_with("Email address,Quiz,Feedback\na@example.edu,2,"), "{}", run.stdout);
    assert_eq!(run.stdout.lines().count(), 2, "{}", run.stdout);
    run.says("left out of the import");
    desk.grade("a --format moodle").fails_with("only names");
}

#[test]
fn a_plain_roster_joins_by_id_and_never_against_one() {
    let desk = GradingSandbox::small()
        .with("a", "id,name,half,star\n429,Ada A,1/2,N\n7,Bob B,1/2,N\n")
        .with("roster", "0429\n0430, Bob B\n");
    assert_eq!(desk.marks("a --roster roster"), "429 2, 7 2, 0430 -");
}

const CLASS: &str = "student,half,star\nada,2-Jan,P\nbob,2-jan,P\ncy,1/2,P\n";

fn overridden(rows: &str) -> GradingSandbox {
    GradingSandbox::small().with("a", CLASS).with("o", format!("student,question,answer,points,comment\n{rows}"))
}

#[test]
fn the_most_specific_override_wins() {
    let desk = overridden(
        "bob,half.value,,\"0,25\",See me.\n*,half.value,2-Jan,1,\n*,half.value,,5.0E-01,\n*,star.outcome,,,\n",
    );
    assert_eq!(desk.marks("a --overrides o"), "ada 1, bob 0.25, cy 0.5");
    let run = desk.grade("a --overrides o --format json");
    assert_eq!(
        (run.code, &run.document()["students"][1]["answers"][0]["feedback"]),
        (0, &"Marked by the teacher. See me.".into())
    );
    let desk = overridden("di,half.value,,1,\n*,star.outcome,,1,\n").with("roster", "ada\nbob\ncy\ndi\ned\n");
    assert_eq!(desk.marks("a --overrides o --roster roster"), "ada 1, bob 1, cy 2, di 1, ed -");
}

#[test]
fn a_bad_override_is_never_silent() {
    for row in ["zed,half.value,,1,", "*,half.valu,,1,", "*,half.value,3/4,1,", "cy,half.value,2-Jan,0,"] {
        overridden(row).grade("a --overrides o").says("row 2 matches nothing");
    }
    overridden("*,half.value,2-Jan,,").grade("a --overrides o").says("holds no decision");
    for (rows, error) in [
        ("ada,half.value,,10,", "which is worth 1"),
        ("ada,half.value,,yes,", "not a number of points"),
        (",half.value,,1,", "no student is named"),
        ("ada,half.value,,1,\nADA,half.value,,0,", "for the same answer"),
    ] {
        overridden(rows).grade("a --overrides o").fails_with(error);
    }
}

#[test]
fn since_lists_the_marks_that_changed() {
    let desk = overridden("cy,star.outcome,,1,\n");
    let before = desk.grade("a --format json").stdout;
    let desk = desk.with("old.json", before);
    let run = desk.grade("a --overrides o --since old.json");
    assert!(run.stdout.ends_with("1 mark changed\n  cy  star.outcome: 0 (wrong) -> 1 (correct)\n"), "{}", run.stdout);
    assert_eq!(desk.grade("a --since old.json --format json").document()["changes"], serde_json::json!([]));
    desk.grade("a --since a").fails_with("not the JSON of an earlier");
}

#[test]
fn an_address_with_and_without_its_id_is_one_student() {
    let table = "id number,email,half,star\n,A@example.org,1,N\n7,a@example.org,1/2,N\n,b@example.org,1,N\n";
    assert_eq!(GradingSandbox::small().with("a", table).marks("a"), "7 2, b@example.org 1");
}

#[test]
fn a_number_that_is_two_students_ids_is_not_guessed() {
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section\nSample A,429,0111,a,1\nSample B,5,0429,b,1\n";
    let desk = GradingSandbox::small().with("a", "student,half,star\n429,1/2,N\n").with("r", roster);
    assert_eq!(desk.marks("a --roster r"), "429 2, 0111 -, 0429 -");
}

#[test]
fn namesakes_with_different_ids_are_not_merged_by_a_roster_of_names() {
    let desk = GradingSandbox::small()
        .with("a", "name,id,half,star\nSample A,1,1/2,N\nSample A,2,5,P\n")
        .with("r", "Sample A\n");
    assert_eq!(desk.marks("a --roster r"), "1 2, 2 0, Sample A -");
}

#[test]
fn a_mistyped_id_does_not_take_a_classmates_place() {
    let desk = GradingSandbox::small().with("a", "name,id,half,star\nSample B,2,1/2,N\nSample A,2,5,P\n");
    let desk = desk.with("r", "name,id\nSample A,1\nSample B,2\n");
    let students =
        desk.grade("a --roster r --format json").says("more than one student").document()["students"].clone();
    assert_eq!([0, 1, 2].map(|at| &students[at]["status"]), ["graded", "unknown", "absent"]);
    assert_eq!(students[0]["points"], 2);
}

#[test]
fn addresses_pasted_on_one_line_are_a_student_each() {
    for roster in ["a@example.org, b@example.org", "Sample, A <a@example.org>; Sample, B <b@example.org>"] {
        let desk = GradingSandbox::small().with("a", "email,half,star\nb@example.org,1/2,N\n").with("r", roster);
        assert_eq!(desk.marks("a --roster r"), "b@example.org 2, a@example.org -");
    }
}
