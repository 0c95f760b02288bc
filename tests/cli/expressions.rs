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

#[test]
fn the_spellings_of_cgsuite_are_read() {
    for (written, value) in
        [("+-{1,1*}", "{1,1*|-1,-1*}"), ("±{0,*}", "*2"), ("1 + +-{2}", "{3|-1}"), ("^[0]", "0"), ("v[0]*", "*")]
    {
        assert_eq!(run(&["eval", written]).clean().trim(), value);
    }
    let sandbox = Sandbox::new()
        .with("a.hb", "puzzle p {\ngame: {1,1*,0|-1,-1*}\nvalue: +-{1,1*}\n}")
        .with("a.csv", "student,p\ns1,\"+-{1*,1}\"\ns2,\"+-{1,1*,0}\"\ns3,\"+-{1,2}\"\n");
    let marks = &sandbox.words("grade a.hb a.csv --format json").stdout;
    let marks: serde_json::Value = serde_json::from_str(marks).unwrap();
    let verdicts = [0, 1, 2].map(|row| marks["students"][row]["answers"][0]["verdict"].clone());
    assert_eq!(verdicts, ["correct", "unsimplified", "wrong"]);
}

#[test]
fn the_largest_nimbers_read_back_and_a_larger_one_is_refused() {
    assert_eq!(run(&["eval", "*18014398509481984:*18014398509481984"]).clean(), "*36028797018963968\n");
    for largest in ["*36028797018963968", "*9223372036854775807", "^*9223372036854775807"] {
        assert_eq!(run(&["eval", largest]).clean().trim(), largest);
    }
    for too_large in ["*9223372036854775807:*", "*9223372036854775808"] {
        assert_eq!(run(&["eval", too_large]).code, 2, "{too_large}");
    }
}
