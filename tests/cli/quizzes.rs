//! `export moodle`, `export canvas` and `generate --count` as commands. `src/api/export/tests/` plays whole classes.

use crate::sandbox::Sandbox;

const SET: &str = "title: \"Week 3\"\npuzzle fork {\n  hint(any-drawing): \"Halve.\"\n  position: b (r, r)\n  value: 1/4\n  outcome(points = 0.5): L\n}\n";
const HEADER: &str = "Last name,First name,Email address,Status,Started,Completed,Duration,Grade/1.50";
const STUDENT: &str = "1,Sample,s1@example.edu,Finished,2 March 2026  9:00 AM,2 March 2026  9:10 AM,10 mins,-";

fn with_variants() -> Sandbox {
    let sandbox = Sandbox::new().with("week.hb", SET);
    assert!(sandbox.words("generate --like week.hb --count 3 --out variants").clean().starts_with("Wrote 3 variants"));
    sandbox
}

#[test]
fn moodle_xml() {
    let sandbox = Sandbox::new().with("week.hb", SET);
    let steps = sandbox.words("export moodle week.hb").transcript();
    let without_picture =
        |line: &str| line.split_once("\"base64\">").map_or(line.into(), |(start, _)| format!("{start}…"));
    let xml: Vec<String> = sandbox.read("week-moodle.xml").lines().map(without_picture).collect();
    insta::assert_snapshot!(steps + &xml.join("\n"));
    assert!(!sandbox.words("export moodle week.hb --no-hints -o -").clean().contains("Halve"));
    assert!(sandbox.words("export moodle week.hb --lang fr -o -").clean().contains("Le second joueur gagne"));
}

#[test]
fn the_same_set_gives_the_same_canvas_archive() {
    let sandbox = with_variants();
    assert!(sandbox.words("export canvas variants").clean().starts_with("Wrote `variants-canvas.zip`."));
    sandbox.words("export canvas variants -o again.zip").clean();
    assert_eq!(sandbox.files()["variants-canvas.zip"], sandbox.files()["again.zip"]);
}

#[test]
fn a_greater_count_adds_variants_and_keeps_the_others() {
    let sandbox = with_variants();
    let before = sandbox.files();
    let run = sandbox.words("generate --like week.hb --count 5 --out variants").clean();
    assert!(run.starts_with("Wrote 2 variants in `variants`, which now has 5."), "{run}");
    assert_eq!(sandbox.files()["variants/v3.hb"], before["variants/v3.hb"]);
    assert!(sandbox.words("sheet variants -o -").clean().contains("Week 3 (v5)"));
}

#[test]
fn a_tag_with_only_a_number_finds_the_variant_and_the_feedback_shows_it() {
    let sandbox = with_variants();
    let stated = |key| crate::sandbox::fields(&sandbox.read("variants/v2.hb"), key)[0].to_owned();
    let row = format!("value: 7   outcome: {},[fork.value v2] [fork.outcome v2]", stated("outcome"));
    let value = stated("value");
    let sandbox = sandbox.with("report.csv", format!("{HEADER},Response 1,Question 1\n{STUDENT},{row}\n"));
    let marks = sandbox.words("grade variants report.csv --reveal --out marks --format json");
    assert!(marks.stdout.contains(r#""points":0.5"#), "{}", marks.transcript());
    assert!(sandbox.read("marks/feedback/s1@example.edu.html").contains(&format!("The right answer is {value}")));
}

#[test]
fn each_refusal_says_what_to_do() {
    let sandbox = with_variants()
        .with("class.csv", "student\ns1\n")
        .with("no-text.csv", format!("{HEADER},Response 1\n{STUDENT},1/4\n"))
        .with("other.csv", format!("{HEADER},Question 1,Response 1\n{STUDENT},[fork.value] #00000000 Find it.,1/4\n"));
    sandbox.words("generate --like week.hb --roster class.csv --out class").clean();
    let refusals = [
        "grade variants no-text.csv",
        "grade week.hb other.csv",
        "export moodle class",
        "export canvas week.hb --reveal",
        "generate --like week.hb --roster class.csv --out variants",
        "generate --like week.hb --count 2 --out class",
        "generate --like week.hb --count 2 --roster class.csv --out new",
        "generate --like week.hb --out new",
    ];
    insta::assert_snapshot!(
        refusals.map(|words| format!("$ {words}\n{}", sandbox.words(words).transcript())).join("\n")
    );
}
