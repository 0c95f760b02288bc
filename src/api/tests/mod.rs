//! The use cases work from bytes alone, as they must in a browser.

mod answering;
mod play;

use super::*;
use crate::diagnostics::Source;
use serde_json::json;

const SET: &str = "puzzle fork {\n  position: b (r, r)\n  value: 1/4\n}\n";

fn file(name: &str, text: &str) -> NamedBytes {
    NamedBytes { name: name.into(), bytes: text.into() }
}

fn expression(text: &str) -> PositionInput {
    PositionInput::Expression(Source::new("typed", text))
}

#[test]
fn a_response_serialises_with_its_result_messages_and_status() {
    let respond =
        |text| serde_json::to_value(eval(expression(text), &[], TextOrJson::Text, &Settings::default())).unwrap();
    assert_eq!(respond("b r"), json!({"result": "1/2\n", "messages": [], "status": 0}));
    let failed = respond("g\n(b");
    assert_eq!((&failed["result"], &failed["status"]), (&json!(null), &json!(2)));
    let error = &failed["messages"][0]["diagnostics"][0];
    assert_eq!(
        [&error["code"], &error["file"], &error["line"]],
        [&json!("unbalanced-bracket"), &json!("typed"), &json!(2)]
    );
}

#[test]
fn a_file_is_fixed_and_then_passes() {
    let settings = Settings::default();
    let report = check(source(file("a.hb", &SET.replace("1/4", "?"))).unwrap(), &settings);
    assert_eq!(fix(&report, Fixes::Unanswered), Some((SET.into(), 1)));
    assert_eq!(check_status(&[report], false).exit_code(), 1);
    assert_eq!(check_status(&[check(Source::new("a.hb", SET), &settings)], true).exit_code(), 0);
}

#[test]
fn a_class_is_graded_from_bytes() {
    let settings = Settings::default();
    let set = load_set(SetFiles::Single(file("a.hb", SET)), Warnings::Count, &settings).result.unwrap();
    let answers = vec![AnswerSource::File(file("class.csv", "student,fork.value\ns1,0.25\ns2,1/2\n"))];
    let request = GradeRequest { answers, format: MarksFormat::Json, ..GradeRequest::default() };
    let graded = grade(&set, request, &settings, &|_| {}).result.unwrap();
    let (reports, mut marks) = (Reports::on(&graded), Vec::new());
    reports.write_marks(&mut marks).unwrap();
    let marks: serde_json::Value = serde_json::from_slice(&marks).unwrap();
    assert_eq!([0, 1].map(|row| marks["students"][row]["points"].as_f64()), [Some(1.0), Some(0.0)]);
    let mut names = Vec::new();
    let mut list = |name: &str, _: Fill| {
        names.push(name.to_owned());
        Ok(())
    };
    reports.write_folder(&mut list).unwrap();
    assert_eq!(names[5..], ["feedback/s1.html", "feedback/s2.html"]);
}

#[test]
fn variants_made_in_memory_load_as_a_set() {
    let (settings, roster) = (Settings::default(), file("class.csv", "student\ns1\ns2\n"));
    let made =
        make_variants(file("a.hb", SET), &Recipients::Roster(roster, None), VariantFolder::default(), 1, &settings)
            .result
            .unwrap();
    let names: Vec<_> = made.variants.iter().map(|variant| variant.name.clone()).collect();
    assert_eq!(variant_files(&made.manifest).unwrap(), names);
    let files = SetFiles::Folder { manifest: made.manifest, original: made.original.unwrap(), variants: made.variants };
    let set = load_set(files, Warnings::Show, &settings).result.unwrap();
    assert_eq!(
        sheet_for_each_student(
            &set,
            SheetContents { is_key: false, ..SheetContents::default() },
            SheetFormat::Html,
            &settings
        )
        .unwrap()
        .len(),
        2
    );
}
