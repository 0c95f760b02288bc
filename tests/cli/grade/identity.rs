//! Tests that two records are one person only on positive evidence.

use super::{GradingSandbox, RIGHT, zip};

fn results(table: &str) -> String {
    GradingSandbox::small().with("a", table).results("a")
}

#[test]
fn a_column_that_describes_people_tells_namesakes_apart() {
    for title in ["Email", "Section", "Group", "Which class are you in?", "Last name (family)", "Groupe de TD"] {
        let found = results(&format!("student,{title},half,star\nWei,x,1/2,N\nWei,y,1,P\nwei,x,1/2,P\n"));
        assert_eq!(found, "Wei (x) 1, Wei (y) 0", "{title}");
        let long =
            format!("student,{title},question,answer\nWei,x,half,1/2\nWei,y,half,1\nWei,x,star,N\nWei,y,star,P\n");
        assert_eq!(results(&long), "Wei (x) 2, Wei (y) 0", "{title}");
    }
}

#[test]
fn a_column_that_describes_attempts_does_not() {
    for title in ["Time spent", "IP address", "Submission ID", "How hard was it?", "Comments"] {
        assert_eq!(results(&format!("student,{title},half,star\nWei,1,1,P\nWei,2,1/2,N\n")), "Wei 2", "{title}");
    }
    assert_eq!(results("student,Level,question,answer\nWei,easy,half,1/2\nWei,hard,star,N\n"), "Wei 2");
    assert_eq!(results("id,Group,half,star\n7,x,1,P\n7,y,1/2,N\n"), "7 2");
}

#[test]
fn any_other_difference_goes_to_review_until_the_teacher_settles_it() {
    let sandbox = GradingSandbox::small().with("a", "name,Colour,half,star\nWei Chen,red,1,P\nWei Chen,blue,1/2,N\n");
    assert_eq!(sandbox.results("a"), "Wei Chen (row 2) review, Wei Chen (row 3) review");
    assert_eq!(sandbox.results("a --student-column name"), "Wei Chen 2");
    assert_eq!(sandbox.with("r", "Wei Chen\n").results("a --roster r"), "Wei Chen 2");
}

#[test]
fn a_row_that_fits_two_namesakes_joins_neither() {
    let found = results("student,email,half,star\nWei,,1,N\nWei,a@x.edu,1/2,N\nWei,b@x.edu,1,P\n");
    assert_eq!(found, "Wei (row 2) review, Wei (a@x.edu) 2, Wei (b@x.edu) 0");
}

#[test]
fn one_id_with_two_names_goes_to_review_and_with_two_spellings_does_not() {
    assert_eq!(results("id,name,half,star\n1,Ada Li,1/2,N\n1,Bob Xu,1,N\n"), "1 (row 2) review, 1 (row 3) review");
    assert_eq!(results("id,name,half,star\n1,Ada L.,1,N\n1,\"LI, Ada\",1/2,N\n"), "1 2");
}

#[test]
fn one_name_in_two_tables_is_in_doubt_unless_they_overlap_or_complete_each_other() {
    let sandbox = GradingSandbox::small()
        .with("a", "name,half,star\nWei Chen,1/2,N\n")
        .with("b", "name,half,star\nWei Chen,1,P\n")
        .with("again", "name,half,star\nWei Chen,1/2,N\nWei Chen,1/2,P\n")
        .with("q1", "name,question,answer\nWei Chen,half,1/2\n")
        .with("q2", "name,question,answer\nWei Chen,star,N\n");
    assert_eq!(sandbox.results("a b"), "Wei Chen (a, row 2) review, Wei Chen (b, row 2) review");
    assert_eq!(sandbox.results("a again"), "Wei Chen 1");
    assert_eq!(sandbox.results("q1 q2"), "Wei Chen 2");
}

#[test]
fn a_roster_tells_namesakes_apart_by_section_and_never_joins_two() {
    let sandbox = GradingSandbox::small()
        .with("a", "name,section,half,star\nWei Chen,A,1/2,N\nWei Chen,B,1,P\n")
        .with("both", "name,id,section\nWei Chen,2,B\nWei Chen,1,A\n")
        .with("one", "Wei Chen\n");
    assert_eq!(
        sandbox.grade("a --roster both --format brightspace").stdout.split_once('\n').unwrap().1,
        "1,2,#\n2,0,#\n"
    );
    assert_eq!(
        sandbox.results("a --roster one"),
        "Wei Chen (A) unknown, Wei Chen (B) unknown, Wei Chen (absent, 3) absent"
    );
    let folders = sandbox.with("x/alex.txt", RIGHT).with("y/alex.txt", "half: 1").with("r", "alex\n");
    assert_eq!(folders.results("x y --roster r"), "alex (x) unknown, alex (y) unknown, alex (absent, 3) absent");
}

#[test]
fn names_in_other_scripts_are_not_joined_by_their_sound() {
    let sandbox = GradingSandbox::small().with("a", "name,half,star\n张伟,1/2,N\n").with("r", "name\n章伟\n");
    assert_eq!(sandbox.results("a --roster r"), "张伟 unknown, 章伟 absent");
}

#[test]
fn file_names_are_canvas_s_only_if_the_whole_download_fits() {
    let students = |names: &[&str]| {
        let files: Vec<(&str, &str)> = names.iter().map(|&name| (name, RIGHT)).collect();
        GradingSandbox::small().with("a", zip(&files)).results("a").replace(" 2", "")
    };
    assert_eq!(students(&["ada_2026_1015_hw.txt", "bob_2026_1016_hw.txt"]), "ada_2026_1015_hw, bob_2026_1016_hw");
    assert_eq!(students(&["hw_3_101_ada.txt", "hw_3_101_bob.txt"]), "hw_3_101_ada, hw_3_101_bob");
    assert_eq!(students(&["hw_3_101_ada.txt", "hw_3_102_bob.txt"]), "hw_3_101_ada, hw_3_102_bob");
    assert_eq!(students(&["ada_11_901_a.txt", "bob.txt"]), "ada_11_901_a, bob");
    assert_eq!(students(&["de_la_cruz_LATE_11_901_a.txt", "bob_12_text.html"]), "de_la_cruz, bob");
}

#[test]
fn a_roster_never_joins_people_whom_the_answers_tell_apart() {
    let results =
        |rows: &str, roster: &str| GradingSandbox::small().with("a", rows).with("r", roster).results("a --roster r");
    assert_eq!(results("name,half,star\nSøren Li,1/2,N\nSoren Li,1,P\n", "Søren Li\n"), "Søren Li 2, Soren Li unknown");
    assert_eq!(results("name,half,star\nWei Li,1/2,N\nLi Wei,1,P\n", "Wei Li\n"), "Wei Li 2, Li Wei unknown");
    assert_eq!(
        results("name,id,half,star\nAda Lo,007,1/2,N\nBob Ma,7,1,P\n", "name,id\nAda Lo,007\n"),
        "007 2, 7 unknown"
    );
    assert!(
        results("name,section,half,star\nWei Li,B,1,P\n", "name,section,id\nWei Li,A,1\nAda Lo,B,2\n")
            .starts_with("Wei Li unknown")
    );
    assert_eq!(results("name,half,star\nJo Mueller,1/2,N\n", "Jo Müller\n"), "Jo Mueller 2");
}

#[test]
fn an_address_a_rounded_id_or_a_repeated_attempt_number_is_evidence_too() {
    let students = |title: &str, one: &str, other: &str| {
        results(&format!("name,{title},half,star\nWei Li,{one},1/2,N\nWei Li,{other},1,P\n")).split(", ").count()
    };
    assert_eq!(students("How do we reach you?", "a@x.org", "b@x.org"), 2);
    assert_eq!(students("ID number", "1.23457E+11", "1.23458E+11"), 2);
    assert_eq!(students("Date of birth", "2001-01-01", "2002-02-02"), 2);
    assert_eq!(students("", "A", "B"), 2);
    assert_eq!(students("attempt", "1", "1"), 2);
    assert_eq!(students("No.", "1", "2"), 1);
}

#[test]
fn the_file_that_spoils_a_canvas_download_is_named() {
    let archive = zip(&[("ada_11_901_a.txt", RIGHT), ("team_2_12_902_a.txt", RIGHT), ("key.txt", RIGHT)]);
    GradingSandbox::small().with("a", archive).grade("a").says("because of `key.txt`");
}
