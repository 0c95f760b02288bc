//! What students do with a box that holds several answers, and with the file from a hand-in page.

use super::*;

const SET: &str = "puzzle p {\nvary: no\nposition: g2 + g3\nversus: 1\nnim: 1\noutcome: N\ncompare: <\n}";

#[test]
fn a_box_gives_no_zero_unless_its_text_is_accounted_for() {
    let set = variants(SET, Recipients::Count(2), 0);
    let cases = [
        (Report::Moodle, "p.nim: 1\np.outcome: N\np.compare: less than", "correct correct correct"),
        (Report::Moodle, "P.Outcome : first player\np.compare: G < H\np.nim:\n2 xor 3 = 1", "correct correct correct"),
        (Report::Moodle, "nim: 2\noutcome: N\ncompare: =", "wrong correct wrong"),
        (Report::Moodle, "p.nim: 1, p.outcome: N; p.compare: G is less than H", "correct correct correct"),
        (Report::Moodle, "- p.nim: 1\n- p.outcome: N\n- p.compare: >", "correct correct wrong"),
        (Report::Moodle, "p.nim: \np.outcome: \np.compare: >", "blank blank wrong"),
        (Report::Moodle, "p.nim: 1\np.outcome: N\np.compare: <", "correct correct review"),
        (Report::Moodle, "p.compare: G<H\np.nim: 1\np.outcome: N", "review review review"),
        (Report::Moodle, "1\nN\nless", "review review review"),
        (Report::Moodle, "1\nN\np.nim: \np.outcome: \np.compare: less than", "review review correct"),
        (Report::Moodle, "p.nim: 1\nN\np.outcome: \np.compare: less than", "correct review correct"),
        (Report::Moodle, "p.nim: 1\np.nim: 2\np.outcome: N\np.compare: =", "review correct review"),
        (Report::Moodle, "p.nim: 1\np.outcom: N\np.compare: =", "correct review review"),
        (Report::CanvasClassic, "p.nim: 1 p.outcome: N p.compare: <", "correct correct correct"),
        (Report::CanvasClassic, "p.nim: 1", "correct blank blank"),
        (Report::CanvasClassic, "p.nim: 1\np.compare: G", "correct review review"),
        (Report::CanvasNew, "p.nim: *\np.outcome: N\np.compare: G<H", "correct correct correct"),
        (Report::Moodle, "p.nim: 2\nxor 3 = 1\np.outcome: N\nor P\np.compare: G < H", "review wrong correct"),
        (
            Report::Moodle,
            "p.nim: 2 xor 3\n= 1\np.outcome: Who wins: N or P? (1 point)\nN\np.compare: >",
            "correct correct wrong",
        ),
        (Report::Moodle, "p.nim: \np.outcome: \np.compare: \n1\nN\nless", "review review review"),
        (Report::Moodle, "p.nim: \np.outcome: \np.compare: \nnim = 1, outcome = N", "review review review"),
        (
            Report::Moodle,
            "p.nim: \np.outcome: \np.compare: \nnim: 1\noutcome: P\ncompare: G < H",
            "correct review review",
        ),
        (Report::Moodle, "p.nim: <1>\np.outcome: <N>\np.compare: <less>", "review review review"),
        (Report::Moodle, "1. nim: *\n2. outcome: N\n3. compare: >", "correct correct wrong"),
        (Report::Moodle, "[p.nim v2] 1\n**p.outcome:** N\n- compare: G < H", "correct correct correct"),
        (Report::CanvasClassic, "nim: 1, outcome: N, compare: <", "correct correct correct"),
        (Report::CanvasClassic, "p.nim: 1\np.nim: N\np.nim: <", "review review review"),
        (Report::CanvasNew, "a) 1\nb) N", "review review review"),
    ];
    let slots = imported(&set, QuizSite::Moodle);
    let differs = |(report, typed, expected): (Report, &str, &str)| {
        let (marks, _) = graded(&set, reports::download(report, &slots, &[vec![(1, typed.into())]]));
        Some(verdicts(&marks, 0).join(" ")).filter(|found| found != expected).map(|found| format!("{typed}: {found}"))
    };
    assert_eq!(Vec::from_iter(cases.into_iter().filter_map(differs)), [""; 0]);
}

/// The file of a student who gives the right answers to this version.
fn handed_in(student: &str, verified: &VerifiedSet) -> NamedBytes {
    let answers = verified.scored_questions().iter().enumerate().map(|(index, asked)| WrittenAnswer {
        id: asked.id.clone(),
        key: asked.kind.key.into(),
        code: QuestionCode::of(verified, index).to_string(),
        text: asked.stated.clone(),
    });
    answer_file(student, &Vec::from_iter(answers))
}

#[test]
fn a_file_from_a_hand_in_page_is_marked_only_against_its_own_drawings() {
    let roster = Recipients::Roster(file("student\ns1\ns2\n"), None);
    let (assigned, unassigned) = (variants(QUIZ, roster, 1), variants(QUIZ, Recipients::Count(3), 2));
    let outcome = |set: &LoadedSet, answered: &VerifiedSet| {
        let (marks, problems) = graded(set, handed_in("s1", answered));
        (verdicts(&marks, 0).iter().map(|verdict| &verdict[..1]).collect::<String>(), problems.len())
    };
    assert_eq!(outcome(&assigned, &assigned.sets.variants[0]), ("ccccccc".into(), 0));
    assert_eq!(outcome(&unassigned, &unassigned.sets.variants[2]), ("ccccccc".into(), 0));
    // The flower does not vary, and so can be marked.
    for (set, other) in [(&load(QUIZ), 0), (&assigned, 1)] {
        let (verdicts, warnings) = outcome(set, &assigned.sets.variants[other]);
        assert!(verdicts.starts_with("rrr") && &verdicts[5..6] == "c" && !verdicts.contains('w'), "{verdicts}");
        assert_eq!(warnings, 1);
    }
    let typed = NamedBytes { name: "s1.txt".into(), bytes: "bamboo.nim: 1\nflower.value: ^*".into() };
    assert_eq!(
        verdicts(&graded(&unassigned, typed).0, 0),
        ["review", "blank", "blank", "blank", "blank", "correct", "blank"]
    );
}

#[test]
fn a_text_that_is_copied_from_a_hand_in_page_is_read_in_any_box() {
    let set = load(QUIZ);
    let text = String::from_utf8(handed_in("Sample 0", &set.sets.original).bytes).unwrap();
    let question =
        SiteQuestion { html: "Paste here.".into(), points: 10.0, choices: Vec::new(), template: String::new() };
    let attempts = [vec![(0, text.clone())], vec![(0, "I lost the page".into())]];
    let mut downloads = Vec::from(
        [Report::Moodle, Report::CanvasClassic, Report::CanvasNew]
            .map(|report| reports::download(report, &[vec![question.clone()]], &attempts)),
    );
    let form =
        format!("Timestamp,Email Address,Your work\n,s0@example.edu,\"{text}\"\n,s1@example.edu,I lost the page\n");
    downloads.push(NamedBytes { name: "form.csv".into(), bytes: form.into() });
    for download in downloads {
        let (marks, problems) = graded(&set, download);
        assert_eq!([verdicts(&marks, 0), verdicts(&marks, 1)], [["correct"; 7], ["review"; 7]], "{problems:?}");
    }
    let online_text = format!("<html><body><p>{}</p></body></html>", text.replace('\n', "<br>"));
    let (marks, problems) = graded(&set, NamedBytes { name: "s0.html".into(), bytes: online_text.into() });
    assert_eq!((verdicts(&marks, 0), problems.len()), (vec!["correct"; 7], 0));
}

#[test]
fn a_working_outside_its_label_goes_to_review() {
    let set =
        variants("puzzle p {\nvary: no\nposition: g2 + g3\nsteps: 2 xor 3 = 1\nnim: 1\n}", Recipients::Count(2), 0);
    for typed in ["2 xor 3 = 1\np.steps: 1\np.nim: 1", "p.steps: 1\np.nim: 1\nWorking:\n2 xor 3 = 1"] {
        let download = reports::download(Report::Moodle, &imported(&set, QuizSite::Moodle), &[vec![(0, typed.into())]]);
        assert_eq!(verdicts(&graded(&set, download).0, 0)[0], "review", "{typed}");
    }
}

#[test]
fn an_answer_to_a_variant_that_has_lost_its_tag_goes_to_review() {
    let set = variants("puzzle p {\nposition: brrb\nvalue: 3/8\n}", Recipients::Count(2), 0);
    let mut slots = imported(&set, QuizSite::Canvas);
    slots[0][1].html = "What is this worth?".into();
    for report in [Report::Moodle, Report::CanvasClassic, Report::CanvasNew] {
        let attempts = [vec![(0, "7".into())], vec![(1, "5/8".into())]];
        let (marks, problems) = graded(&set, reports::download(report, &slots, &attempts));
        assert_eq!([verdicts(&marks, 0), verdicts(&marks, 1)], [["wrong"], ["review"]]);
        assert!(marks["students"][1]["answers"][0]["answer"].as_str().unwrap().contains("5/8"));
        assert!(problems[0].message.contains("has lost its tag"));
    }
}

#[test]
fn a_line_that_carries_on_an_answer_in_a_file_is_read_with_it() {
    let file = NamedBytes { name: "s1.txt".into(), bytes: "p.nim: 2 xor 3\n= 1\np.outcome: N\nor P".into() };
    assert_eq!(verdicts(&graded(&load(SET), file).0, 0), ["correct", "review", "blank"]);
}
