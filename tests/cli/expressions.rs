//! Tests the ways of passing an expression to `eval`, `moves` and `explain`.

use crate::sandbox::{Sandbox, run};
use serde_json::json;

#[test]
fn a_leading_minus_is_an_expression() {
    for (args, value) in
        [(&["-1/2 + br"][..], "0"), (&["-g"], "*"), (&["-v"], "^"), (&["--1"], "1"), (&["b2", "-", "b", "-b"], "0")]
    {
        assert_eq!(run(&[&["eval"], args].concat()).clean(), format!("{value}\n"));
    }
    let typo = run(&["eval", "g", "--formt"]);
    assert!(typo.code == 2 && typo.stdout.is_empty() && typo.stderr.contains("--format"), "{}", typo.stderr);
}

#[test]
fn each_line_gets_one_line() {
    let input = b"\xef\xbb\xbfg2\r\ng (\r\n\r\n\xff\r\nbr\r\n\r\n";
    let text = Sandbox::new().pipe(&["eval", "-"], input);
    assert_eq!((text.code, text.stdout.as_str()), (2, "*2\nerror\nerror\nerror\n1/2\n"));
    assert!(text.stderr.contains("<stdin>:2:3") && text.stderr.contains("line 4"), "{}", text.stderr);
    let lines = Sandbox::new().pipe(&["eval", "-", "--format", "json"], input).json(2);
    assert_eq!(lines[0], json!({"format": 1, "value": "*2", "outcome": "N"}));
    assert_eq!((lines.len(), &lines[1]["code"]), (5, &json!("unbalanced-bracket")));
}

#[test]
fn a_puzzle_can_be_named() {
    let folder = Sandbox::new()
        .with("a.hb", "let $top = (r, r)\npuzzle Fork { position: b $top }\npuzzle other {\nposition: g\nvalue: 7\n}");
    assert_eq!(folder.run(&["eval", "a.hb#fork"]).clean(), "1/4\n");
    assert_eq!(folder.run(&["moves", "a.hb#other", "--format", "json"]).json(0)[0]["left"], json!([1]));
}

#[test]
fn an_exhausted_budget_is_undecided_with_bounds() {
    let run = run(&["eval", "b @a r b r @b b r ground; @a b r @b; @b r b @a", "--budget", "40", "--format", "json"]);
    let line = run.json(3).remove(0);
    assert_eq!(
        (&line["code"], line.get("value"), line["bounds"].as_array().map(Vec::len)),
        (&json!("undecided"), None, Some(2))
    );
    assert!(run.stderr.contains("--budget"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Sandbox::new();
    let mut child = folder.command(&["explain", "[g (g, g2)]999"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}
