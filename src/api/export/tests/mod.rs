//! Exports sets, plays made-up classes through each site's report, and grades what comes back.
#![allow(clippy::disallowed_methods)]

mod boxes;
mod packages;
mod reports;

use crate::api::*;
use crate::diagnostics::Diagnostic;
use crate::import::QuestionCode;
use crate::puzzle::{AnswerType, VerifiedSet};
use crate::support::BudgetLimits;
use packages::SiteQuestion;
use reports::{Attempt, Report};
use serde_json::Value;

const QUIZ: &str = include_str!("../../../../puzzles/class/quiz.hb");
const REPORTS: [(QuizSite, &[Report]); 2] = [
    (QuizSite::Moodle, &[Report::Moodle, Report::MoodleHtml]),
    (QuizSite::Canvas, &[Report::CanvasClassic, Report::CanvasNew]),
];

fn file(text: &str) -> NamedBytes {
    NamedBytes { name: "set.hb".into(), bytes: text.into() }
}

fn load(text: &str) -> LoadedSet {
    load_set(SetFiles::Single(file(text)), Warnings::Count, &Settings::default()).result.unwrap()
}

fn variants(text: &str, recipients: Recipients, seed: u64) -> LoadedSet {
    let made = make_variants(file(text), &recipients, VariantFolder::default(), seed, &Settings::default());
    let made = made.result.unwrap();
    let files = SetFiles::Folder { manifest: made.manifest, original: made.original.unwrap(), variants: made.variants };
    load_set(files, Warnings::Count, &Settings::default()).result.unwrap()
}

fn imported(set: &LoadedSet, site: QuizSite) -> Vec<Vec<SiteQuestion>> {
    packages::import(site, &export_quiz(set, site, false, &Settings::default()).unwrap())
}

/// The JSON of the marks, if there are any, and every error and warning.
fn graded(set: &LoadedSet, answers: NamedBytes) -> (Value, Vec<Diagnostic>) {
    let (settings, mut json) = (Settings::default(), Vec::new());
    let answers = vec![AnswerSource::File(answers)];
    let request = GradeRequest { answers, format: MarksFormat::Json, ..GradeRequest::default() };
    let response = grade(set, request, &settings, &|_| {});
    response.result.inspect(|class| _ = Reports::on(class).write_marks(&mut json).unwrap());
    let lists = response.messages.into_iter().flat_map(|message| match message {
        Message::Diagnostics(_, list) => list,
        _ => Vec::new(),
    });
    (serde_json::from_slice(&json).unwrap_or_default(), lists.collect())
}

fn verdicts(marks: &Value, student: usize) -> Vec<&str> {
    let answers = marks["students"][student]["answers"].as_array().unwrap();
    answers.iter().map(|answer| answer["verdict"].as_str().unwrap()).collect()
}

/// Which of the choices the author's answer is, by its letter or its sign.
fn stated_choice(verified: &VerifiedSet, index: usize, choices: usize) -> usize {
    let is_right = |text: &&str| verified.judge(index, text, &BudgetLimits::default()).verdict.name() == "correct";
    let is_outcome = verified.scored_questions()[index].kind.answer == AnswerType::Outcome;
    let signs = if is_outcome { ["L", "R", "N", "P"] } else { [">", "<", "||", "="] };
    signs[4 - choices..].iter().position(is_right).unwrap()
}

/// The first student is right, the second leaves everything blank, and the others give the answers of another variant or
/// choose wrongly. Each must get the verdict that their answer gets when it is marked directly.
fn play(name: &str, set: &LoadedSet) {
    let versions: Vec<&VerifiedSet> =
        if set.sets.variants.is_empty() { vec![&set.sets.original] } else { set.sets.variants.iter().collect() };
    let asked = versions[0].scored_questions();
    let indices: Vec<usize> = (0..asked.len()).collect();
    let is_together = |a: &usize, b: &usize| versions.len() > 1 && asked[*a].puzzle_name == asked[*b].puzzle_name;
    let groups: Vec<&[usize]> = indices.chunk_by(is_together).collect();
    for (site, reports) in REPORTS {
        let slots = imported(set, site);
        assert_eq!(slots.len(), groups.len(), "{name}");
        let (mut attempts, mut expected) = (vec![Attempt::new(); 5], vec![Vec::new(); 5]);
        for (place, (slot, group)) in slots.iter().zip(&groups).enumerate() {
            assert_eq!(slot.len(), versions.len());
            for student in 0..attempts.len() {
                let drawn = (student + place) % slot.len();
                let (question, own) = (&slot[drawn], versions[drawn]);
                assert_eq!(question.points, group.iter().map(|&index| asked[index].points.to_f64()).sum::<f64>());
                let mut lines = Vec::new();
                for &index in *group {
                    let slip = student.saturating_sub(1);
                    let answer = match question.choices.len() {
                        _ if student == 1 => String::new(),
                        0 => versions[(drawn + slip) % slot.len()].scored_questions()[index].stated.clone(),
                        count => {
                            let (text, is_right) = &question.choices[(stated_choice(own, index, count) + slip) % count];
                            assert_eq!(*is_right, slip % count == 0, "{name}: {text}");
                            text.clone()
                        }
                    };
                    let answer = if answer == "<" { "G is less than H".into() } else { answer };
                    let verdict = own.judge(index, &answer, &BudgetLimits::default()).verdict.name();
                    assert!(
                        question.choices.is_empty() || ["correct", "wrong", "blank"].contains(&verdict),
                        "{answer}"
                    );
                    assert!(student > 0 || verdict == "correct" || asked[index].kind.answer == AnswerType::Essay);
                    expected[student].push((verdict, answer.contains('<')));
                    let label = format!("{}: ", asked[index].id);
                    assert!(group.len() == 1 || site == QuizSite::Canvas || question.template.contains(&label));
                    lines.extend((student != 1).then(|| if group.len() > 1 { label + &answer } else { answer }));
                }
                attempts[student].push((drawn, lines.join("\n")));
            }
        }
        for &report in reports {
            let (marks, problems) = graded(set, reports::download(report, &slots, &attempts));
            assert_eq!(Vec::from_iter(problems.iter().map(|it| &it.message)), [""; 0], "{name}, {report:?}");
            for (student, expected) in expected.iter().enumerate() {
                assert_eq!(verdicts(&marks, student).len(), expected.len());
                for (index, (found, &(verdict, has_sign))) in
                    verdicts(&marks, student).into_iter().zip(expected).enumerate()
                {
                    let may_be_cut = report == Report::Moodle && has_sign && found == "review";
                    let mark = &marks["students"][student]["answers"][index];
                    assert!(found == verdict || may_be_cut, "{name}, {report:?}: not {verdict}: {mark}");
                }
            }
        }
    }
}

fn course() -> Vec<(String, String)> {
    let paths =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")).unwrap().map(|it| it.unwrap().path());
    let sets = paths.filter(|path| path.extension().is_some_and(|ending| ending == "hb"));
    let sets: Vec<_> = sets.map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap())).collect();
    assert_eq!(sets.len(), 13);
    sets
}

#[test]
fn every_set_of_the_course_comes_back_with_the_expected_marks() {
    course().iter().for_each(|(name, text)| play(name, &load(text)));
}

#[test]
fn variants_come_back_with_the_expected_marks() {
    play("quiz", &variants(QUIZ, Recipients::Count(4), 1));
    for (name, text) in course().iter().filter(|(name, _)| name.contains("06-") || name.contains("francais")) {
        play(name, &variants(text, Recipients::Count(2), 1));
    }
}

#[test]
fn a_download_from_another_version_is_never_marked_against_this_one() {
    for (site, reports) in REPORTS {
        let slots = imported(&load(QUIZ), site);
        let attempt: Attempt =
            ["1", "The first player wins", "9", "", "-1/4", "^*", "brrb"].map(|it| (0, it.into())).into();
        let download = || reports::download(reports[0], &slots, std::slice::from_ref(&attempt));
        let refusal = |set: &str| {
            let (marks, problems) = graded(&load(set), download());
            assert!(marks.is_null());
            problems[0].message.clone()
        };
        let redrawn = QUIZ.replace("r (b, b)", "r (b, b, b)").replace("-1/4", "-1/8");
        assert_eq!(refusal(&redrawn), "report.csv is from another version of the set, in `fork.value`");
        assert!(refusal(&QUIZ.replace("puzzle fork", "puzzle other")).ends_with("does not ask `other.value`"));
        // Wording, points and another way to write the same drawing make no other version.
        let mended =
            QUIZ.replace("A flower.", "A daisy.").replace("points = 2", "points = 3").replace("g4 +", "gg g2 +");
        assert_eq!(graded(&load(&mended), download()).0["students"][0]["points"], 10.0);
    }
}

#[test]
fn only_the_students_who_had_an_older_version_await_review() {
    let set = |position: &str, value: &str| load(&format!("puzzle p {{\nposition: {position}\nvalue: {value}\n}}"));
    let (old, new) = (set("br", "1/2"), set("brr", "1/4"));
    let slot = [&old, &new].map(|set| imported(set, QuizSite::Moodle).concat()).concat();
    let attempts = [vec![(0, "1/2".into())], vec![(1, "1/4".into())]];
    let (marks, problems) = graded(&new, reports::download(Report::Moodle, &[slot], &attempts));
    assert_eq!([verdicts(&marks, 0), verdicts(&marks, 1)], [["review"], ["correct"]]);
    assert!(problems[0].message.starts_with("`s0@example.edu` had another version of `p.value`"));
}

#[test]
fn an_authors_text_stays_text_and_its_maths_is_left_for_mathjax() {
    let text = r#"title: "a/b ]]> &"
        puzzle p { prompt: "<script>x</script> ]]> \\(no\\) costs $5, and $\\frac12 < \\text{a & b}$"
        position: br
        value: 1/2 }"#;
    for (site, _) in REPORTS {
        let html = &imported(&load(text), site)[0][0].html;
        let prompt = concat!(
            r"&lt;script&gt;x&lt;/script&gt; ]]&gt; <span>\</span>(no<span>\</span>) costs <span>$</span>5, ",
            r"and \({\frac{1}{2}&lt;\text{a &amp; b}}\)"
        );
        assert!(html.contains(prompt), "{html}");
    }
}

#[test]
fn what_students_see_is_the_same_however_the_answers_are_written() {
    let rewritten =
        QUIZ.replace("value: -1/4", "value: -0.25").replace("brrb", "b r2 b").replace("9, 12, 15", "15, 9, 12");
    for (site, _) in REPORTS {
        let seen = |text: &str| Vec::from_iter(imported(&load(text), site).concat().into_iter().map(|it| it.html));
        assert_eq!(seen(QUIZ), seen(&rewritten));
        assert!(!seen(QUIZ).concat().contains("1/4"));
    }
}

/// Quizzes and hand-in pages that are in use hold these codes.
#[test]
fn codes_never_change() {
    let more = "puzzle a { position: g1000 + b\nversus: 1/2 + r\ncompare: > }\npuzzle b { game: {1|0}\nvalue: {1|0} }
        puzzle c { position: [br]...\nvalue: 2/3 }\npuzzle d { rules: misere\nposition: g2\nmove(all): 2\noutcome(after = 1): N }";
    let set = load(&format!("{QUIZ}{more}")).sets.original;
    let codes = (0..set.scored_questions().len()).map(|index| QuestionCode::of(&set, index).to_string());
    assert_eq!(
        codes.collect::<Vec<_>>().join(" "),
        "fddf0215 d32044d7 05184048 8a338d13 d860f328 ddba1093 075876d5 89be0dfb 6f897ca9 35dd46b4 5b6d46de 0c464eeb"
    );
}
