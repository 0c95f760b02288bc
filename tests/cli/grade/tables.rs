//! Tests how `grade` reads tables of answers: matching columns, malformed rows, and answers turned into dates.

use super::{GradingSandbox, totals};

#[test]
fn a_missing_column_lists_the_headers_and_the_flags_settle_it() {
    let desk = GradingSandbox::small().with("a", "Who,half.value,Winner\nada,1/2,N\n");
    desk.grade("a").fails_with("no column for `star.outcome`").says("`Winner`");
    desk.grade("a --map winner=star.outcome").fails_with("no column for the student");
    assert_eq!(desk.marks("a --map winner=star.outcome --student-column who"), "ada 2");
    assert_eq!(desk.marks("a --only half --student-column who"), "ada 1");
    desk.grade("a --only haf.value").fails_with("did you mean `half.value`");
    desk.grade("a --student-column Whom").fails_with("no column `Whom`");
}

#[test]
fn ids_match_whole_and_score_columns_are_set_aside() {
    let header =
        "student,half.value points,big-half.value,Worth? (half.value),Points - star,star,Feedback Worth? (half.value)";
    assert_eq!(GradingSandbox::small().with("a", format!("{header}\nada,0,7,1/2,0,N,Good\n")).marks("a"), "ada 2");
    GradingSandbox::small()
        .with("a", "student,half,half.value,star\nada,1,1,N\n")
        .grade("a")
        .fails_with("two columns for `half.value`");
}

#[test]
fn numbered_columns_need_the_right_count_and_warn_when_swapped() {
    GradingSandbox::small().with("a", "student,Q1,Q2,Q3\nada,1/2,N,x\n").grade("a").fails_with("3 numbered columns");
    let desk = GradingSandbox::small().with("a", "student,Response 1,Response 2\nada,N,1/2\nbob,P,1/2\ncy,N,0.5\n");
    desk.grade("a").says("reads far better as `star.outcome`");
    let flags = ["--map", "Response 1=star.outcome", "--map", "Response 2=half.value"];
    assert_eq!(desk.run(&[&["a", "--format", "json"], &flags[..]].concat()).verdicts()[0], "correct correct");
}

#[test]
fn a_french_moodle_report_with_question_texts_is_read() {
    let report = "Nom,Prénom,Adresse de courriel,État,Commencé le,Terminé,\"Note/2,00\",Question 1,Réponse 1,Question 2,Réponse 2\n\
        A,Zoé,z@example.edu,Terminée,\"2 mars 2026, 09:05\",\"2 mars 2026, 09:25\",0,Valeur ?,\"0,5\",Qui gagne ?,N\n\
        A,Zoé,z@example.edu,En cours,\"3 mars 2026, 09:05\",-,-,Valeur ?,1,Qui gagne ?,-\n";
    assert_eq!(GradingSandbox::small().with("a", report).marks("a"), "z@example.edu 2");
}

#[test]
fn an_odd_row_is_reported_and_harms_no_other() {
    let desk = GradingSandbox::small()
        .with("a", "student,half,star\nada,{0,1|1},N\nbob,\"1/2,N\ncy,1/2\n,1/2,N\nanonymous,1,N\ndi,1/2,N\n");
    let run = desk.grade("a --format json");
    let expected =
        ["review review", "correct correct", "correct blank", "correct correct", "wrong correct", "correct correct"];
    assert_eq!((run.code, run.verdicts()), (3, expected.map(String::from).to_vec()));
    assert_eq!([&totals(&run)[3].0, &totals(&run)[4].0], ["row 5", "row 6"]);
    run.says("row 2: more cells").says("row 4: fewer cells").says("rows 5, 6: no student is named");
    GradingSandbox::small()
        .with("a", "student,half,star\nada,\"1,N\nbob,2\",N\n")
        .grade("a")
        .says("seems to hold other rows");
}

#[test]
fn one_stray_byte_does_not_garble_the_rest() {
    let bytes = ["student,half,star\nZoé,½,N\nbob,".as_bytes(), b"\xbd,N\n"].concat();
    assert_eq!(GradingSandbox::small().with("a", bytes).marks("a"), "Zoé 2, bob 2");
}

#[test]
fn a_long_table_chooses_for_each_question_and_reports_strays() {
    let rows =
        "student,question,answer\nada,half,1\nbob,star,N\nADA,star,N\nada,half.value,{0,-1|1}\nada,star,\ncy,moon,1\n";
    let desk = GradingSandbox::small().with("a", rows);
    assert_eq!(desk.marks("a"), "ada 1.5, bob 1, cy 0");
    assert_eq!(desk.marks("a --attempt first"), "ada 1, bob 1, cy 0");
    desk.grade("a").says("row 7: not graded").says("`moon`");
    let numbered = "student,attempt,question,answer\nada,2,1,1/2\nada,1,1,1\nada,1,2,N\n";
    assert_eq!(GradingSandbox::small().with("a", numbered).grade("a --format json").verdicts(), ["correct blank"]);
}

#[test]
fn dates_are_reviewed_only_if_a_reading_is_right() {
    let desk = GradingSandbox::small()
        .with("a", "student,half\na,2-Jan\nb,1-Feb\nc,4-Mar\nd,01/02/2026\ne,#NAME?\nf,02-janv\n");
    let verdicts = |flags: &str| desk.grade(&format!("a --only half --format json{flags}")).verdicts().join(" ");
    assert_eq!(verdicts(""), "review review wrong review review review");
    assert_eq!(verdicts(" --dates month-first"), "correct wrong wrong correct review correct");
    assert_eq!(verdicts(" --dates day-first"), "wrong correct wrong correct review wrong");
}

#[test]
fn every_sheet_of_answers_is_graded() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap().write(1_000_000, 16_000, "stray").unwrap();
    for student in ["ada", "bob"] {
        workbook.add_worksheet().write_row_matrix(2, 1, [["student", "half", "star"], [student, "1/2", "N"]]).unwrap();
    }
    assert_eq!(GradingSandbox::small().with("a", workbook.save_to_buffer().unwrap()).marks("a"), "ada 2, bob 2");
}

#[test]
fn a_set_with_a_wrong_answer_grades_nobody() {
    let run =
        GradingSandbox::of("puzzle half {\nposition: br\nvalue: 1\n}\n").with("a", "student,half\nada,1\n").grade("a");
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
}

#[test]
fn students_are_never_merged_by_a_shared_or_rounded_label() {
    let namesakes = GradingSandbox::small().with("a", "student,id,half,star\nAda,1,1/2,N\nAda,2,1,N\nAda,1,1/2,P\n");
    assert_eq!(namesakes.marks("a"), "Ada (1) 1, Ada (2) 1");
    let rounded = GradingSandbox::small().with("a", "id,name,half,star\n1.23457E+11,Ada,1/2,N\n1.23457E+11,Bob,1,N\n");
    assert_eq!(rounded.marks("a"), "Ada 2, Bob 1");
}

#[test]
fn an_empty_corner_heads_the_students_and_an_empty_column_is_reported() {
    let desk = GradingSandbox::small().with("a", ",half,star\nada,1/2,\nbob,1,\ncy,1,\n");
    assert_eq!(desk.marks("a"), "ada 1, bob 0, cy 0");
    desk.grade("a").says("nobody answered `star`");
}

#[test]
fn two_questions_of_one_kind_are_seen_to_be_swapped() {
    let set = "puzzle a {\nposition: br\nvalue: 1/2\n}\npuzzle b {\nposition: bb\nvalue: 2\n}\n";
    let desk = GradingSandbox::of(set).with("swapped", "student,Q1,Q2\nx,2,1/2\ny,2,0.5\nz,0,1/2\n");
    desk.grade("swapped").says("`Q1` is taken as `a.value`, but reads far better as `b.value`");
    let run = desk.with("hard", "student,Q1,Q2\nx,2,2\ny,2,2\nz,2,2\n").grade("hard");
    assert!(!run.stderr.contains("far better"), "{}", run.stderr);
}

#[test]
fn a_repeat_in_a_long_table_loses_no_other_answer() {
    let desk = GradingSandbox::small()
        .with("a", "student,attempt,question,answer\nada,1,half,1\nada,1,star,N\nada,1,half,1/2\n");
    assert_eq!(desk.marks("a"), "ada 2");
    desk.grade("a").says("row 4: a question is answered again");
    let shared_id = "id,name,question,answer\n1,Ada,half,1\n1,Ada,star,N\n1,Bob,half,1/2\n";
    GradingSandbox::small().with("a", shared_id).grade("a").says("may be different people");
}

#[test]
fn a_second_header_in_another_order_is_refused() {
    let table = "student,half,star\nada,1/2,N\nstudent,star,half\nbob,N,1/2\n";
    GradingSandbox::small().with("a", table).grade("a").fails_with("row 3: a second header");
}

#[test]
fn a_number_keeps_the_zeros_that_its_cell_shows() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["student", "half", "star"]).unwrap().write_row(1, 1, ["1/2", "N"]).unwrap();
    sheet.write_number_with_format(1, 0, 429, &rust_xlsxwriter::Format::new().set_num_format("0000")).unwrap();
    assert_eq!(GradingSandbox::small().with("a", workbook.save_to_buffer().unwrap()).marks("a"), "0429 2");
}
