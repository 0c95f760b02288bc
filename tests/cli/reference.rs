//! Checks values, outcomes, winning cuts and atomic weights against an exhaustive search by another program.

use crate::sandbox::Sandbox;

struct Row<'a> {
    position: &'a str,
    value: &'a str,
    outcome: &'a str,
    left: &'a str,
    right: &'a str,
    weight: &'a str,
}

fn rows() -> Vec<Row<'static>> {
    let rows = include_str!("../fixtures/values.tsv").lines().skip(1).map(|line| {
        let [_, position, value, outcome, left, right, weight] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("malformed row: {line}");
        };
        Row { position, value, outcome, left, right, weight }
    });
    rows.collect()
}

fn eval(lines: impl Iterator<Item = impl AsRef<str>>, notation: &str) -> Vec<String> {
    let input: String = lines.map(|line| format!("{}\n", line.as_ref())).collect();
    let run = Sandbox::new().pipe(&["eval", "-", "--notation", notation], input);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout.lines().map(String::from).collect()
}

/// Reads a value in braces, and returns it with the options of each form sorted. It does not use the product's parser.
fn sorted(text: &mut std::iter::Peekable<std::str::Chars>) -> String {
    if text.next_if_eq(&'{').is_none() {
        return std::iter::from_fn(|| text.next_if(|c| !",|}".contains(*c))).collect();
    }
    let [left, right] = ['|', '}'].map(|end| {
        let mut options = Vec::new();
        while text.next_if_eq(&end).is_none() {
            options.push(sorted(text));
            text.next_if_eq(&',');
        }
        options.sort();
        options.join(",")
    });
    format!("{{{left}|{right}}}")
}

#[test]
fn canonical_forms_are_the_stated_ones() {
    let rows = rows();
    let values = eval(rows.iter().map(|row| row.position), "braces");
    assert_eq!(values.len(), 872);
    for (row, value) in rows.iter().zip(values) {
        assert_eq!(
            sorted(&mut value.chars().peekable()),
            sorted(&mut row.value.chars().peekable()),
            "{}",
            row.position
        );
    }
}

#[test]
fn values_read_back_from_every_notation() {
    let rows = rows();
    let expected = eval(rows.iter().map(|row| row.value), "braces");
    for notation in ["ascii", "unicode", "latex", "braces"] {
        let printed = eval(rows.iter().map(|row| row.position), notation);
        assert_eq!(eval(printed.iter(), "braces"), expected, "{notation}");
    }
}

#[test]
fn outcomes_cuts_and_weights_are_the_stated_ones() {
    let (mut file, mut questions) = (String::new(), 0);
    for (number, Row { position, value, outcome, left, right, weight }) in rows().into_iter().enumerate() {
        let weight = if weight == "-" { String::new() } else { format!("weight: {weight}\n") };
        questions += if weight.is_empty() { 4 } else { 5 };
        file += &format!("puzzle p{number} {{\nposition: {position}\nvalue: {value}\noutcome: {outcome}\n");
        file += &format!("left-move: {left}\nright-move: {right}\n{weight}}}\n");
    }
    let run = Sandbox::new().with("all.hb", file).run(&["check", "--format", "json"]);
    let report = &run.json(run.code)[0];
    let errors: Vec<_> =
        report["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] == "error").collect();
    assert!(errors.is_empty(), "{errors:#?}");
    assert_eq!((run.code, report["proved"].as_u64()), (0, Some(questions)));
}
