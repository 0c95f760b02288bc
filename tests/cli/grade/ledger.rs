//! Tests that every row, sheet and file is accounted for.

use super::{GradingSandbox, RIGHT};
use serde_json::json;

#[test]
fn the_ledger_says_what_became_of_everything() {
    let sandbox = GradingSandbox::small()
        .with("class.csv", "Week 3\nabe,,1/2,N\nstudent,status,half,star\nada,,1,N\nada,,1/2,N\n\nbob,in progress,1/2,\ncy,absent,,\nTotal,,1,2\n")
        .with("late/di.txt", RIGHT)
        .with("late/.ed.txt", RIGHT)
        .with("late/.git/config", "x")
        .with("late/set.hb", super::SMALL)
        .with("roster.csv", "abe,1\nname,id\nada,2\nbob,3\ncy,4\ndi,5\ndi,5\nTest Student,9\n")
        .with("overrides.csv", "di,half.value,,0,\nstudent,question,answer,points,comment\ndi,star,,0.5,\ndi,star,,,See me.\nzed,star,,1,\n*,half,,,\n");
    let arguments = "class.csv late --roster roster.csv --overrides overrides.csv";
    let run = sandbox.grade(&format!("{arguments} --out marks"));
    insta::assert_snapshot!(format!("{}\n{}", run.transcript(), sandbox.0.read("marks/ledger.csv")));
    let document = sandbox.grade(&format!("{arguments} --format json")).document();
    assert_eq!(
        document["ledger"]["answers"],
        json!({"total": 12, "counted": 2, "earlier": 1, "review": 1, "skipped": 8, "headers": 1})
    );
    assert_eq!(document["students"][3]["answers"][1]["feedback"], "Marked by the teacher. See me.");
}

#[test]
fn each_row_of_a_long_table_has_its_own_fate() {
    let rows = "student,attempt,question,answer\nada,1,half,1\nada,2,half,0\nada,2,half,about 1/2\nada,2,star,N\nada,2,moon,1\n";
    let sandbox = GradingSandbox::small().with("a", rows);
    let fates = |flags: &str| {
        sandbox.grade(&format!("a --out marks{flags}"));
        sandbox
            .0
            .read("marks/ledger.csv")
            .lines()
            .skip(2)
            .map(|line| line.split(',').nth(3).unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(fates(""), ["earlier attempt", "earlier attempt", "review", "counted", "skipped"]);
    assert_eq!(fates(" --only half"), ["earlier attempt", "earlier attempt", "review", "skipped", "skipped"]);
}

#[test]
fn a_list_pasted_below_another_is_read_under_its_own_header() {
    let sandbox = GradingSandbox::small()
        .with("a", "id,half,star\n1,1,P\n2,1,P\n")
        .with("r", "name,id\nAda,1\nid,name,section\n2,Bob,B\n3,Cy,B\n")
        .with("o", "student,question,points\n1,half,1\nquestion,student,points,comment\nstar,2,0.5,\n");
    assert_eq!(sandbox.results("a --roster r --overrides o"), "1 1, 2 0.5, 3 absent");
}

#[test]
fn a_column_of_other_things_stops_a_class_and_warns_a_small_one() {
    let class = |students: usize, cell: &str| {
        let rows: String = (0..students)
            .map(|student| format!("s{student},{},N\n", if student == 0 { "1/2" } else { cell }))
            .collect();
        GradingSandbox::small().with("a", format!("student,half,star\n{rows}"))
    };
    for cell in ["N", "Ann Alpha", "brrb", "2026-03-02 10:00"] {
        class(10, cell).grade("a").fails_with("9 of the 10 answers taken for `half.value`");
    }
    assert_ne!(class(10, "N").grade("a --map half=half").says("the wrong column").code, 2);
    let small = GradingSandbox::small().with("a", "student,half,star\nada,N,N\nbob,P,N\n");
    assert_eq!(small.grade("a").says("the wrong column").code, 0);
    // These are wrong answers, dates that a spreadsheet made, and answers past a limit.
    for cell in ["7", "2-Jan", &"word ".repeat(1000), &"(".repeat(70_000)] {
        let run = class(12, cell).grade("a");
        assert!(run.code != 2 && !run.stderr.contains("wrong column"), "{}", run.stderr);
    }
}

#[test]
fn a_stray_quote_is_reported_wherever_it_is() {
    let sandbox = GradingSandbox::small()
        .with("plain", "student,half,star\nada,1,N\n")
        .with("header", "student,half,star,\"Comments\nada,1,N,ok\"\nbob,1,N,\n")
        .with("short", "student,half,star,Comments\nada,1,N,\"hard\nbob,1,N\"\ncy,1,N,ok\n")
        .with("r", "student,name\nada,\"Ada\ncy,Cy\"\n")
        .with("o", "student,question,answer,points,comment\nada,half,,1,\"ok\nada,star,,1,ok\"\n");
    for arguments in ["header", "short", "plain --roster r", "plain --overrides o"] {
        sandbox.grade(arguments).says("seems to hold other rows");
    }
}

#[test]
fn what_would_invent_or_hide_a_student_is_refused() {
    let joined = "student,half,star\nada,1,N\nstudent;half;star\nbob;1;N\n";
    GradingSandbox::small().with("a", joined).grade("a").fails_with("row 3: a second header");
    let mut archive = super::zip(&[("alex.txt", RIGHT), ("aley.txt", "half: 1")]);
    while let Some(at) = archive.windows(4).position(|name| name == b"aley") {
        archive[at + 3] = b'x';
    }
    GradingSandbox::small().with("a", archive).grade("a").fails_with("two files have the same name");
}
