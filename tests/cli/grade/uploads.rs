//! Tests that a grade file does no harm when it is uploaded.

use super::GradingSandbox;

const CLASS: &str = "username,half,star\nada,1/2,N\nbob,about 1/2,N\ncy,1,P\n";

#[test]
fn only_final_marks_are_written_and_everyone_else_is_named() {
    let sandbox = GradingSandbox::small().with("a", CLASS).with("r", "username\nada\nbob\ncy\ndi\n");
    for (site, expected) in [
        ("blackboard", "\"Username\",\"Quiz\"\n\"ada\",\"2\"\n\"cy\",\"0\"\n"),
        ("brightspace", "Username,Quiz Points Grade,End-of-Line Indicator\nada,2,#\ncy,0,#\n"),
        (
            "canvas",
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz\nPoints Possible,,,,,2\nada,,,ada,,2\ncy,,,cy,,0\n",
        ),
    ] {
        let run = sandbox.grade(&format!("a --roster r --format {site}"));
        assert_eq!((run.code, run.stdout.as_str()), (3, expected));
        run.says("await review: `bob`").says("are absent: `di`");
    }
}

#[test]
fn a_key_that_two_students_have_is_never_written() {
    let shared =
        GradingSandbox::small().with("a", "id,email,half,star\n1,a@x.edu,1/2,N\n2,A@x.edu,1,P\n3,c@x.edu,1,N\n");
    for site in ["moodle", "canvas"] {
        let run = shared.grade(&format!("a --format {site}"));
        assert!(!run.stdout.to_lowercase().contains("a@x.edu") && run.stdout.contains("c@x.edu"), "{}", run.stdout);
        run.says("with another student: `1`, `2`");
    }
    let by_roster =
        GradingSandbox::small().with("a", "name,half,star\nBob M,1/2,N\n").with("r", "name,id\nAda L,1\nBob M,1\n");
    assert_eq!(by_roster.grade("a --roster r --format moodle").stdout.lines().count(), 1);
}

#[test]
fn a_maximum_that_differs_from_the_gradebook_s_is_warned_of() {
    for (site, roster) in [
        (
            "canvas",
            "Student,ID,SIS Login ID,Section,Quiz (81)\n,,,,Manual Posting\n    Points Possible,,,,MAX\n\"A, Ada\",1,ada,S,\n",
        ),
        (
            "blackboard",
            "Last Name,First Name,Username,Last Access,Availability,Quiz [Total Pts: MAX Score] |81\nA,Ada,ada,,Yes,\n",
        ),
        ("brightspace", "Username,Quiz Points Grade <Numeric MaxPoints:MAX Weight:5>,End-of-Line Indicator\n#ada,,#\n"),
    ] {
        let run = |max: &str| {
            let sandbox = GradingSandbox::small()
                .with("a", "username,half,star\nada,1/2,N\n")
                .with("r", roster.replace("MAX", max));
            sandbox.grade(&format!("a --roster r --format {site}"))
        };
        run("10.00").says("`Quiz` is out of 10 in the gradebook, and the set is out of 2");
        let same = run("2.00");
        assert!(!same.stderr.contains("warning") && !same.stderr.contains("maximum"), "{}", same.stderr);
        assert_eq!(same.stdout.contains("Quiz [Total Pts: 2.00 Score] |81"), site == "blackboard");
    }
    GradingSandbox::small().with("a", CLASS).grade("a --format canvas").says("Canvas sets its maximum to 2");
}
