//! What the targets in `fuzz/` run. No input may panic, and whatever is read must stay consistent.

use crate::author::{self, Fixes};
use crate::base::{Allowance, Diagnostic, Language, Span};
use crate::eval::Engine;
use crate::grade::{self, Papers, Policy, Rules, Statistics};
use crate::intake::{self, File, Input, Options};
use crate::lower::{self, Definitions, Expression, Scope};
use crate::puzzle;
use crate::render::picture::{Marks, Picture};
use crate::render::{self, Source, marks, page};
use crate::syntax::Snippet;
use crate::value::{Notation, Value};
use std::sync::LazyLock;

fn allowance() -> Allowance {
    Allowance { memory: 64 << 20, ..Allowance::of(20_000) }
}

fn show(text: &str, diagnostics: &[Diagnostic]) {
    let source = Source::new("input", text);
    for found in diagnostics.iter().take(5) {
        assert!(!render::diagnostic::draw(found, Some(&source), false).contains('\u{1b}'));
    }
}

fn read(text: &str) -> Option<Expression> {
    let scope = Scope { most_items: 300, ..Scope::of_author(Definitions::none()) };
    let lowered = lower::read(Snippet::by_author(text, Span::whole(text)), scope);
    lowered.map_err(|errors| show(text, &errors)).ok().map(|lowered| lowered.expression)
}

fn solve(expression: &Expression) -> Option<Value> {
    Engine::new(&allowance()).solve(expression).ok().map(|(value, _)| value)
}

/// A drawing keeps its value when it is written out or traced, and its winning cuts give its outcome.
pub fn position(text: &str) {
    let Some(expression) = read(text).filter(|expression| expression.terms.is_empty()) else { return };
    let graph = &expression.graph;
    if graph.edges() <= 10 {
        drop(Picture::new(graph, &[], &Marks::default(), Language::English).map(|picture| picture.svg()));
    }
    let Ok((value, outcome)) = Engine::new(&allowance()).solve(&expression) else { return };
    if let Some(again) = graph.notation().and_then(|written| solve(&read(&written)?)) {
        assert_eq!(again, value);
    }
    if let Ok(moves) = Engine::new(&allowance()).moves(&expression) {
        assert_eq!(moves.outcome, outcome);
    }
    if let Ok(trace) = Engine::new(&allowance()).solver.trace(graph) {
        assert_eq!(trace.value, value);
        render::text::trace(text, &trace, Language::French, Notation::Unicode);
    }
}

/// A value reads back from every notation.
pub fn value(text: &str) {
    let Some(value) = read(text).and_then(|expression| solve(&expression)) else { return };
    for notation in [Notation::Ascii, Notation::Unicode, Notation::Latex, Notation::Braces] {
        let Some(printed) = value.print(notation).ok().filter(|printed| printed.len() < 20_000) else { return };
        let again = read(&printed).unwrap_or_else(|| panic!("{printed} cannot be read"));
        assert!(solve(&again).is_none_or(|again| again == value), "{printed}");
    }
}

/// Laying a file out is stable, and changes no finding.
pub fn puzzle_file(text: &str) {
    let found = puzzle::check(text, &allowance()).diagnostics;
    show(text, &found);
    author::fix(text, &found, Fixes::All);
    let middle = (0..=text.len() / 2).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or_default();
    author::complete(text, middle);
    author::hover(text, middle, &allowance(), Notation::Ascii);
    if let Ok(formatted) = author::format(text) {
        assert_eq!(author::format(&formatted).as_ref(), Ok(&formatted));
        let codes = |found: &[Diagnostic]| found.iter().map(|found| found.code).collect::<Vec<_>>();
        assert_eq!(codes(&puzzle::check(&formatted, &allowance()).diagnostics), codes(&found));
    }
}

/// Any file is either refused or marked, and no mark is above its question's points.
pub fn answers(bytes: &[u8]) {
    static PAPERS: LazyLock<Papers> = LazyLock::new(|| {
        let set = include_str!("../fuzz/set.hb");
        let original = puzzle::check(set, &Allowance::default()).into_paper(set).expect("the set is right");
        Papers { original, variants: Vec::new() }
    });
    let file = File { name: "input".into(), bytes: bytes.into() };
    drop(intake::read_decisions(&file));
    let roster = |names| intake::read_roster(&file, names).ok();
    let questions = (0..PAPERS.original.asked().len()).collect();
    let options = Options { questions, ..Options::default() };
    let copy = File { name: "input".into(), bytes: bytes.into() };
    let Ok(mut submissions) = intake::read(vec![Input::File(copy)], &PAPERS.original, &options) else { return };
    let rules = Rules {
        options: &options,
        policy: Policy::Best,
        roster: roster(&mut submissions.names),
        owners: Vec::new(),
        decisions: Vec::new(),
        reveal: false,
        allowance: &Allowance::of(400_000),
        on_judged: &|_| {},
    };
    let class = grade::grade(&PAPERS, submissions, &rules).expect("only an override can be refused");
    assert!(class.marks.iter().all(|mark| mark.points <= class.questions[mark.question].max));
    let (statistics, mut out) = (Statistics::of(&class), Vec::new());
    marks::json::write(&class, &statistics, None, &mut out).expect("a vector takes any bytes");
    serde_json::from_slice::<serde_json::Value>(&out).expect("the JSON is valid");
    marks::table::write(&class, &statistics, &mut out).expect("a vector takes any bytes");
    marks::review::write(&class, &statistics, &mut out).expect("a vector takes any bytes");
    assert!(!out.contains(&0x1b) && !page::report(&class, &statistics, Language::English).contains("<script"));
}

#[test]
#[allow(clippy::disallowed_methods)]
fn seeds_and_past_findings_pass() {
    let inputs = |target: &str| {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(target);
        folder.read_dir().unwrap().map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
    };
    inputs("answers").for_each(|bytes| answers(&bytes));
    for (target, run) in [("position", position as fn(&str)), ("value", value), ("puzzle_file", puzzle_file)] {
        inputs(target).for_each(|bytes| run(str::from_utf8(&bytes).unwrap()));
    }
}
