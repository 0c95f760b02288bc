//! What a student sees and saves on a screen must agree with how the answer is marked.

use super::*;
use crate::import::QuestionCode;

const LABELLED: [&str; 3] = [
    include_str!("../../../tests/fixtures/written/reference.tsv"),
    include_str!("../../../tests/fixtures/written/subjects.tsv"),
    include_str!("../../../tests/fixtures/written/unseen.tsv"),
];

fn load(text: &str) -> LoadedSet {
    load_set(SetFiles::Single(file("a.hb", text)), Warnings::Count, &Settings::default()).result.unwrap()
}

/// Calls `check` with each labelled answer, the set that it answers, and its question's id and form.
fn for_each_answer(mut check: impl FnMut(&LoadedSet, &str, &AnswerForm, &str)) {
    let mut rows: Vec<Vec<&str>> =
        LABELLED.iter().flat_map(|table| table.lines().skip(1)).map(|row| row.split('\t').collect()).collect();
    rows.sort();
    for class in rows.chunk_by(|a, b| a[..3] == b[..3]) {
        let [language, givens, question, ..] = class[0][..] else { panic!("{:?}", class[0]) };
        let set = load(&format!("language: {language}\npuzzle p {{\n{givens}\n{question}\n}}").replace(" && ", "\n"));
        let (id, form) = (&set.sets.original.scored_questions()[0].id, set.sets.original.answer_form(0));
        class.iter().for_each(|cells| check(&set, id, &form, &cells[3].replace('⏎', "\n")));
    }
}

fn verdict(set: &LoadedSet, id: &str, answer: &str) -> &'static str {
    mark_answer(set, id, answer, &Settings::default()).unwrap().verdict
}

/// The one student that `grade` finds in the file.
fn graded(set: &LoadedSet, file: NamedBytes) -> serde_json::Value {
    let request =
        GradeRequest { answers: vec![AnswerSource::File(file)], format: MarksFormat::Json, ..Default::default() };
    let settings = Settings::default();
    let (graded, mut json) = (grade(set, request, &settings, &|_| {}).result.unwrap(), Vec::new());
    Reports::on(&graded).write_marks(&mut json).unwrap();
    let mut students = serde_json::from_slice::<serde_json::Value>(&json).unwrap()["students"].take();
    assert_eq!(students.as_array().unwrap().len(), 1);
    students[0].take()
}

fn written(set: &LoadedSet, index: usize, text: &str) -> WrittenAnswer {
    let (asked, code) = (&set.sets.original.scored_questions()[index], QuestionCode::of(&set.sets.original, index));
    WrittenAnswer { id: asked.id.clone(), key: asked.kind.key.into(), code: code.to_string(), text: text.into() }
}

#[test]
fn an_answer_is_right_or_wrong_as_its_preview_is() {
    let (mut count, mut differences) = (0, Vec::new());
    for_each_answer(|set, id, form, answer| {
        let Some(claim) = preview_answer(form, answer, &Settings::default()).and_then(|it| it.claim) else { return };
        count += 1;
        if let ["correct", "wrong" | "unreadable"] | ["wrong" | "unreadable", "correct"] =
            [answer, &claim].map(|text| verdict(set, id, text))
        {
            differences.push(format!("{answer} reads as {claim}"));
        }
    });
    assert_eq!(differences, [""; 0]);
    assert!(count > 400, "{count}");
}

#[test]
fn a_preview_says_the_same_of_right_and_wrong_answers() {
    let form = load(SET).sets.original.answer_form(0);
    let note = |answer: &str| preview_answer(&form, answer, &Settings::default()).unwrap().note_html;
    for answer in ["1/4", "1/2", "1/3", "2/8"] {
        assert_eq!(note(answer), format!("Reads as: <code>{answer}</code>."));
    }
    assert!(preview_answer(&form, " ", &Settings::default()).is_none());
}

#[test]
fn a_saved_answer_gets_the_verdict_of_the_typed_one() {
    let mut differences = Vec::new();
    for_each_answer(|set, id, form, answer| {
        // Only a working or an essay is typed in a field of several lines.
        let answer = &if ["steps", "essay"].contains(&&*form.key) { answer.into() } else { answer.replace('\n', " ") };
        let student = graded(set, answer_file("Sample 1", &[written(set, 0, answer)]));
        if student["answers"][0]["verdict"] != verdict(set, id, answer) {
            differences.push(format!("{answer}: {}", student["answers"][0]["verdict"]));
        }
    });
    // `grade` takes this number for a date that a spreadsheet made of `3/4`, whatever file it is in.
    assert_eq!(differences, ["46085: \"review\""]);
}

#[test]
fn no_text_in_one_answer_changes_another_or_the_name() {
    let set = load("puzzle a {\nposition: br\nessay: \"Why?\"\nsteps: br = 1 - 1/2 = 1/2\nvalue: 1/2\n}");
    let lines = [
        "a.value: 7",
        "a.value = 7",
        "a.value",
        "name: Other",
        "# note",
        "```",
        "| a | b |",
        "<!-- x",
        "<br>",
        "<b>x</b>",
        "codes: 00000000",
        "2",
    ];
    for (line, name) in lines.iter().zip(["Sample 1", "s1@example.edu", "../up", "Zoé <b>", "0042"].iter().cycle()) {
        let text = format!("first\n{line}\n\nlast");
        let saved = answer_file(name, &[written(&set, 0, &text), written(&set, 1, &text), written(&set, 2, "1/2")]);
        assert!(!saved.name.contains(['/', '<']), "{}", saved.name);
        let student = graded(&set, saved);
        assert_eq!([&student["student"], &student["answers"][2]["answer"]], [name, "1/2"], "{line}");
        for kept in [0, 1].map(|index| student["answers"][index]["answer"].as_str().unwrap()) {
            assert!(kept.starts_with("first") && kept.contains(line) && kept.ends_with("last"), "{kept}");
        }
    }
}

#[test]
fn a_preview_finds_a_result_that_is_a_short_stalk() {
    for (position, working) in
        [("b (r, r, b)", "b (r, r, b) = br"), ("g (g, g)", "g (g, g) = g"), ("g b r", "gbr = brg")]
    {
        let mut form =
            load(&format!("puzzle p {{\nposition: {position}\nessay: \"x\"\n}}")).sets.original.answer_form(0);
        form.key = "steps".into();
        let note = preview_answer(&form, working, &Settings::default()).unwrap().note_html;
        assert_eq!(note, format!("Reads as steps that end on <code>{}</code>.", working.rsplit(' ').next().unwrap()));
    }
}
