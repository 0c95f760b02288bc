//! A question that makes no sense in its puzzle gets an error that says why.

use crate::sandbox::{Sandbox, run};

#[test]
fn unsuitable_questions_and_givens() {
    let puzzles = [
        "rules: misere; position: br; value: 1/2",
        "rules: misere; position: br; left-move(best): 1",
        "rules: misere; game: 1/2; outcome: L",
        "rules: misere; target: 0; build: g",
        "rules: miser; position: b; outcome: L",
        "rules: childish; position: b...; value: w",
        "rules: childish; position: br; value(after = 1): 0",
        "position: br; value(after = 3): 0",
        "position: b...; left-move: 1",
        "position: b...; birthday: 1",
        "position: brbr...; outcome: L",
        "position: {0|1}; value: 1/2",
        "game: br; value: 1/2",
        "game: 1/2; position: br; value: 1/2",
        "game: {0|1}; left-move: 1",
        "game: {0|1}; nim: 1",
        "target: 0; build(add): b",
        "target: 1; build(shape = stalk, not-shape = tree): b",
        "position: brr; options: {0,1|1/2}",
    ];
    let checked = puzzles.map(|fields| {
        let file = format!("puzzle p {{\n  {}\n}}\n", fields.replace("; ", "\n  "));
        Sandbox::new().with("set.hb", file).words("check set.hb").transcript()
    });
    insta::assert_snapshot!(checked.join("\n"));
}

#[test]
fn expressions_beyond_the_rules() {
    let commands: [&[&str]; 8] = [
        &["eval", "g..."],
        &["eval", "b... ground"],
        &["eval", "w + *"],
        &["moves", "b..."],
        &["draw", "b...", "--numbers"],
        &["eval", "b...", "--show", "mean"],
        &["eval", "b + 1/2", "--rules", "misere"],
        &["generate", "--rules", "misere", "--ask", "value"],
    ];
    let runs = commands.map(run);
    assert_eq!(runs.each_ref().map(|run| run.code), [2; 8]);
    insta::assert_snapshot!(runs.map(|run| run.stderr).join("\n"));
}

#[test]
fn fix_offers_no_drawing_where_none_is_possible() {
    for fields in ["target: 1/3\n  build(use = green)", "target: 1/w^1000000000\n  build"] {
        let file = format!("puzzle p {{\n  {fields}: ?\n}}\n");
        let sandbox = Sandbox::new().with("set.hb", &file);
        assert_eq!((sandbox.words("check --fix set.hb --budget 1000000").code, sandbox.read("set.hb")), (1, file));
    }
}
