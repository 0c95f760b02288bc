//! Proves every row of the reference files with `check`, and refutes a wrong answer of each kind.

use crate::sandbox::{Sandbox, project};

/// A puzzle for each row of a file. `keys` names the field for each column.
fn puzzles(file: &str, keys: &[&str]) -> (String, usize) {
    let table = std::fs::read_to_string(project(&format!("tests/fixtures/course/{file}"))).unwrap();
    let puzzle = |(number, row): (usize, &str)| {
        let fields: String = keys.iter().zip(row.split('\t')).map(|(key, cell)| format!("  {key}: {cell}\n")).collect();
        format!("puzzle p{number} {{\n{fields}}}\n")
    };
    (table.lines().skip(1).enumerate().map(puzzle).collect(), table.lines().count() - 1)
}

#[test]
fn check_proves_every_reference_row() {
    let files: [(&str, &str, &[&str]); 4] = [
        ("childish.tsv", "childish", &["position", "value", "outcome", "left-move", "right-move"]),
        ("misere.tsv", "misère", &["position", "outcome", "left-move", "right-move"]),
        ("thermal.tsv", "normal", &["game", "left-stop", "right-stop", "mean", "temperature", "birthday"]),
        ("infinite.tsv", "normal", &["position", "value"]),
    ];
    for (file, rules, keys) in files {
        let (puzzles, rows) = puzzles(file, keys);
        let run = Sandbox::new().with("set.hb", format!("rules: {rules}\n{puzzles}")).words("check set.hb");
        assert_eq!(run.code, 0, "{file}: {}", run.stderr);
        assert!(run.stdout.contains(&format!("{} answers", rows * (keys.len() - 1))), "{file}: {}", run.stdout);
    }
}

/// The givens and the question of a puzzle, with the answer that `--fix` writes and a wrong one.
const QUESTIONS: &[[&str; 3]] = &[
    ["game: {1/4|1}; value", "1/2", "5/8"],
    ["game: {*,0|0,*}; nim", "2", "1"],
    ["game: {2|1}; outcome", "L", "N"],
    ["game: {1|-1}; versus: 0; compare", "||", "="],
    ["game: {0|^}; weight", "2", "1"],
    ["game: {0,1/4|1,2}; steps", "{0,1/4|1,2} = {1/4|1} = 1/2", "{0,1/4|1,2} = {1/4|1} = 5/8"],
    ["position: brrb; left-move(best)", "4", "1, 4"],
    ["position: br + r; left-move(best)", "1", "none"],
    ["position: brr + b; right-move(best)", "3", "2"],
    ["position: g2 + g; move(best)", "1-3", "2"],
    ["position: brr; options", "{0|1/2}", "{0|1}"],
    ["position: brr; options", "{0|1/2}", "{0,-1|1/2}"],
    ["position: b (r, r); value(after = 2)", "1/2", "1/4"],
    ["position: g (g, g2); nim(after = 2)", "3", "4"],
    ["position: br + r; outcome(after = 2)", "P", "R"],
    ["position: br; target: 0; build(add)", "rb", "br"],
    ["target: 1; build(use = red)", "b (b, r)", "b"],
    ["target: 1/2; build(not-shape = stalk)", "br + b + r", "br"],
    ["game: {0|2}; birthday", "1", "3"],
    ["game: {2|{1|0}}; left-stop", "2", "1"],
    ["game: {2|{1|0}}; right-stop", "1", "0"],
    ["game: {2|{1|0}}; mean", "5/4", "3/2"],
    ["game: {2|{1|0}}; temperature", "3/4", "1/2"],
    ["rules: childish; position: br; value", "0", "1/2"],
    ["rules: childish; position: loop(b3 r2); temperature", "1/2", "0"],
    ["rules: childish; position: bbr + b; steps", "bbr + b = {|2} + {0|} = 1", "bbr + b = 3/2 + 1 = 5/2"],
    ["rules: misere; position: b; outcome", "R", "L"],
    ["rules: misere; position: g2; move", "2", "1"],
    ["rules: misere; target: P; build", "g", "g + g"],
    ["position: [br]...; value", "2/3", "5/8"],
    ["position: br b...; value", "1 - 1/w", "1"],
    ["position: b r...; outcome", "L", "P"],
    ["position: b...; versus: b1000; compare", ">", "<"],
    ["position: [br]...; versus: 2/3 + 1/w; compare", "<", "="],
    ["target: w - 1; build", "b... r", "b..."],
    ["position: b...; target: 1; build(add)", "r... b", "r..."],
];

#[test]
fn fix_writes_each_kind_of_answer_and_a_wrong_one_exits_with_1() {
    for [fields, right, wrong] in QUESTIONS {
        let file = |answer: &str| format!("puzzle p {{\n  {}: {answer}\n}}\n", fields.replace("; ", "\n  "));
        let sandbox = Sandbox::new().with("open.hb", file("?")).with("wrong.hb", file(wrong));
        assert_eq!(sandbox.words("check --fix open.hb").code, 0, "{fields}");
        assert_eq!(sandbox.read("open.hb"), file(right));
        assert_eq!(sandbox.words("fmt --check open.hb").code, 0, "{fields}");
        let run = sandbox.words("check wrong.hb");
        assert_eq!((run.code, run.stderr.contains("error[wrong-answer]")), (1, true), "{fields}: {}", run.stderr);
    }
}
