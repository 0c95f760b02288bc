//! Tests the output formats of `check` that CI services read.

use crate::sandbox::Sandbox;

fn folder() -> Sandbox {
    let set = "let $spare = g\npuzzle a {\nposition: br\nvalue: 1/2\noutcome: R\n}\npuzzle b {\nposition: g b g b1000000000\nvalue: 0\n}";
    let broken = "puzzle c {\nposition: g <&\"\u{1b}%\nvalue: *\nvalue: *\n}\n::error oops";
    Sandbox::new().with("a,b&c.hb", set).with("broken.hb", broken)
}

#[test]
fn junit_keeps_wrong_answers_apart_from_broken_input() {
    let results = |args: &[&str]| {
        let run = folder().run(&[&["check", "--format", "junit", "a,b&c.hb", "broken.hb"], args].concat());
        assert_eq!((run.code, run.stderr.as_str()), (2, ""));
        let xml = roxmltree::Document::parse(&run.stdout).unwrap();
        let count = |tag| xml.descendants().filter(|node| node.has_tag_name(tag)).count();
        let stated =
            |name| xml.descendants().filter_map(|node| node.attribute(name)?.parse::<usize>().ok()).sum::<usize>();
        assert_eq!(
            ["testcase", "failure", "error", "skipped"].map(count),
            ["tests", "failures", "errors", "skipped"].map(stated)
        );
        let cases = xml.descendants().filter(|node| node.has_tag_name("testcase")).map(|case| {
            let result = case.first_element_child().map_or("pass", |child| child.tag_name().name());
            format!("{} {} {result}", case.attribute("classname").unwrap(), case.attribute("name").unwrap())
        });
        cases.collect::<Vec<_>>()
    };
    let expected = [
        "a,b&c.hb a.value pass",
        "a,b&c.hb a.outcome failure",
        "a,b&c.hb b.value error",
        "a,b&c.hb line 1: unused-name system-out",
        "broken.hb c.value skipped",
        "broken.hb c.value (2) error",
        "broken.hb line 2: syntax error",
        "broken.hb line 6: syntax error",
    ];
    assert_eq!(results(&[]), expected);
    assert_eq!(results(&["--deny-warnings"])[3], "a,b&c.hb line 1: unused-name failure");
}

#[test]
fn github_annotations_are_one_escaped_line_each() {
    insta::assert_snapshot!(folder().run(&["check", "--format", "github"]).transcript());
}
