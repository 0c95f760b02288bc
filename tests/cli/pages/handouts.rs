//! Tests titles, hints, the rules in full, the layout of a sheet, and the key that has only answers.

use super::{pictures, text};
use crate::sandbox::{Sandbox, fields};
use crate::variants::{class_of, variants};

const SET: &str = r#"title: "Week 1"
introduction: 'Show $x$ <b>working</b>.'
puzzle a {
  title: "The first"
  prompt(fill): 'Heights {heights}, {parts} parts, {edges} edges: {position}, $\frac{green}{2}$, $\text{if}$, {0|1}.'
  hint: "Think."
  position: g3 + g4 + g5
  nim: 2
}
puzzle b {
  prompt: "Heights {heights}, {{edges}} and {0|1}."
  position: gb + gb
  value: ^^
  options: {^*, ^|^*}
}
puzzle c {
  position: gb + g
  steps: gb + g = ^* + * = ^
}
"#;

fn sheet(options: &str) -> String {
    Sandbox::new().with("set.hb", SET).words(&format!("sheet set.hb {options}")).clean()
}

#[test]
fn titles_hints_placeholders_and_the_full_rules_are_printed() {
    insta::assert_snapshot!(
        [text(&sheet("--full-rules")), text(&sheet("--full-rules --lang fr"))].join("\n----------\n")
    );
    assert_eq!(pictures(&sheet("--full-rules")).len(), pictures(&sheet("--no-hints")).len() + 3);
    for format in ["html", "latex"] {
        let has_hint = |option: &str| sheet(&format!("--format {format} {option}")).contains("Think.");
        assert_eq!(["--full-rules", "--no-hints", "--key"].map(has_hint), [true, false, false]);
    }
}

#[test]
fn small_puzzles_share_a_row_and_a_working_has_its_own() {
    let page = sheet("--no-hints");
    let pair = page.split("<div class=\"pair\">").nth(1).unwrap().split("<div>").next().unwrap();
    assert!(pair.contains("a.nim") && pair.contains("b.value") && !pair.contains("c.steps"));
}

#[test]
fn the_answers_of_a_key_follow_the_notation() {
    for key in ["--key", "--answers"] {
        let page = text(&sheet(&format!("{key} --notation unicode")));
        assert!(["⇑", "gb + g = ↑* + * = ↑", "|↑*}"].iter().all(|answer| page.contains(answer)), "{page}");
        assert!(sheet(&format!("{key} --notation latex --format latex")).contains(r"${\Uparrow }$"));
    }
}

#[test]
fn the_table_of_answers_has_each_students_own() {
    let sandbox = class_of(25);
    let page = sandbox.words("sheet v --answers").clean();
    for (id, variant) in variants(&sandbox) {
        let row = page.lines().find(|line| line.contains(&format!("({id})"))).unwrap();
        let cells: Vec<&str> = row.split("<code>").skip(1).map(|cell| cell.split('<').next().unwrap()).collect();
        assert_eq!(cells, ["nim", "move", "value"].map(|key| fields(&variant, key)[0]));
    }
    // The answer that is the same for everyone is given once.
    assert_eq!(page.matches("fixed.outcome").count(), 1);
    assert!(pictures(&page).is_empty());
}

#[test]
fn a_feedback_page_has_the_hint_or_the_solution_only_where_it_is_needed() {
    let sandbox = Sandbox::new().with("set.hb", SET).with("a.csv", "id,a.nim\nright,2\nwrong,12\n");
    let shown = |options: &str| {
        sandbox.words(&format!("grade set.hb a.csv --only a.nim --out m {options}"));
        ["right", "wrong"].map(|student| {
            let page = sandbox.read(&format!("m/feedback/{student}.html"));
            let puzzle = page.split("<section>").nth(1).unwrap().to_owned();
            ["The first", "Think.", "Nim-add the stalks"].map(|words| puzzle.contains(words))
        })
    };
    assert_eq!(shown("--format table"), [[true, false, false], [true, true, false]]);
    assert_eq!(shown("--reveal"), [[true, false, false], [true, false, true]]);
}

#[test]
fn bad_placeholders_are_errors() {
    let set = "puzzle a {\n  prompt(fill): \"Of {hieghts}.\"\n  hint(fill): \"Of {heights}.\"\n  title(points = 2): \"A\"\n  \
        position: g (g, g)\n  nim(prompt = \"Is it {target}?\", fill): 1\n}\n";
    insta::assert_snapshot!(Sandbox::new().with("set.hb", set).words("check set.hb").transcript());
}
