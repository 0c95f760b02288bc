//! The bodies of the fuzz targets in `tests/fuzz/`. No input may cause a panic, and the results for valid input must
//! agree with each other.

use crate::diagnostics::{Diagnostic, Source, Span};
use crate::engine::Engine;
use crate::grade::{self, AttemptPolicy, GradeOptions, SetVariants, Statistics};
use crate::i18n::Language;
use crate::ide::{self, Fixes};
use crate::import::{self, AnswerSource, ImportOptions, NamedBytes};
use crate::lower::{self, Definitions, Expression, Scope};
use crate::puzzle;
use crate::render::picture::{Annotations, Picture};
use crate::render::{self, marks, pages};
use crate::support::BudgetLimits;
use crate::syntax::Snippet;
use crate::value::{Notation, Value};
use std::sync::LazyLock;

/// A small budget, so that each input runs quickly.
fn budget_limits() -> BudgetLimits {
    BudgetLimits { memory: 64 << 20, ..BudgetLimits::of(20_000) }
}

/// Renders the first few diagnostics, and asserts that no terminal escape character reaches the output.
fn assert_renders_safely(text: &str, diagnostics: &[Diagnostic]) {
    let source = Source::new("input", text);
    for diagnostic in diagnostics.iter().take(5) {
        assert!(!render::diagnostic::draw(diagnostic, Some(&source), false).contains('\u{1b}'));
    }
}

/// Parses and lowers an expression. If that fails, exercises the rendering of the errors and returns `None`.
fn read(text: &str) -> Option<Expression> {
    let scope = Scope { max_items: 300, ..Scope::of_author(Definitions::none()) };
    let lowered = lower::read(Snippet::by_author(text, Span::whole(text)), scope);
    lowered.map_err(|errors| assert_renders_safely(text, &errors)).ok().map(|lowered| lowered.expression)
}

/// The value of the expression, or `None` if the budget runs out.
fn solve(expression: &Expression) -> Option<Value> {
    Engine::new(&budget_limits()).solve(expression).ok().map(|(value, _)| value)
}

/// Checks that a drawing keeps its value when it is written out or traced, and that its winning cuts give its outcome.
pub fn position(text: &str) {
    let Some(expression) = read(text).filter(|expression| expression.terms.is_empty()) else { return };
    let graph = &expression.graph;
    if graph.edge_count() <= 10 {
        drop(Picture::new(graph, &[], &Annotations::default(), Language::ENGLISH).map(|picture| picture.svg()));
    }
    let Ok((value, outcome)) = Engine::new(&budget_limits()).solve(&expression) else { return };
    if let Some(again) = graph.notation().and_then(|written| solve(&read(&written)?)) {
        assert_eq!(again, value);
    }
    if let Ok(moves) = Engine::new(&budget_limits()).moves(&expression) {
        assert_eq!(moves.outcome, outcome);
    }
    if let Ok(trace) = Engine::new(&budget_limits()).trace(graph) {
        assert_eq!(trace.value, Some(value.into()));
        render::text::trace(text, false, &trace, Language::from_code("fr").unwrap(), Notation::Unicode);
    }
}

/// Checks that a value, printed in each notation, parses back to the same value.
pub fn value(text: &str) {
    let Some(value) = read(text).and_then(|expression| solve(&expression)) else { return };
    for notation in [Notation::Ascii, Notation::Unicode, Notation::Latex, Notation::Braces] {
        let Some(printed) = value.print(notation).ok().filter(|printed| printed.len() < 20_000) else { return };
        let again = read(&printed).unwrap_or_else(|| panic!("{printed} cannot be read"));
        assert!(solve(&again).is_none_or(|again| again == value), "{printed}");
    }
}

/// Runs the editor features on a file, and checks that formatting is idempotent and changes no diagnostic code.
pub fn puzzle_file(text: &str) {
    let diagnostics = puzzle::check(text, &budget_limits()).diagnostics;
    assert_renders_safely(text, &diagnostics);
    ide::fix(text, &diagnostics, Fixes::All);
    let middle = (0..=text.len() / 2).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or_default();
    ide::complete(text, middle);
    ide::hover(text, middle, &budget_limits(), Notation::Ascii);
    if let Ok(formatted) = ide::format(text) {
        assert_eq!(ide::format(&formatted).as_ref(), Ok(&formatted));
        let codes =
            |diagnostics: &[Diagnostic]| diagnostics.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>();
        assert_eq!(codes(&puzzle::check(&formatted, &budget_limits()).diagnostics), codes(&diagnostics));
    }
}

/// Checks that any file of answers is either refused or marked, that no mark exceeds its question's points, and that
/// the reports are well formed.
pub fn answers(bytes: &[u8]) {
    static SETS: LazyLock<SetVariants> = LazyLock::new(|| {
        let set = include_str!("../tests/fuzz/set.hb");
        let original = puzzle::check(set, &BudgetLimits::default()).into_verified(set).expect("the set is right");
        SetVariants { original, variants: Vec::new() }
    });
    let file = NamedBytes { name: "input".into(), bytes: bytes.into() };
    drop(import::read_overrides(&file, None, &mut Vec::new(), &mut import::ImportLog::default()));
    let roster = |names| import::read_roster(&file, None, names, &mut import::ImportLog::default()).ok();
    let questions = (0..SETS.original.scored_questions().len()).collect();
    let options = ImportOptions { questions, ..ImportOptions::default() };
    let copy = NamedBytes { name: "input".into(), bytes: bytes.into() };
    let Ok(mut submissions) = import::read(vec![AnswerSource::File(copy)], &SETS.original, &options) else { return };
    let rules = GradeOptions {
        options: &options,
        policy: AttemptPolicy::Best,
        roster: roster(&mut submissions.names),
        owners: Vec::new(),
        decisions: Vec::new(),
        reveal: false,
        budget_limits: &BudgetLimits::of(400_000),
        on_judged: &|_| {},
    };
    let Ok(class) = grade::grade(&SETS, submissions, &rules) else { return };
    assert!(class.marks.iter().all(|mark| mark.points <= class.questions[mark.question].max));
    let (statistics, mut out) = (Statistics::of(&class), Vec::new());
    marks::json::write(&class, &statistics, None, &mut out).expect("a vector takes any bytes");
    serde_json::from_slice::<serde_json::Value>(&out).expect("the JSON is valid");
    marks::table::write(&class, &statistics, &mut out).expect("a vector takes any bytes");
    marks::review::write(&class, &statistics, &mut out).expect("a vector takes any bytes");
    assert!(!out.contains(&0x1b) && !pages::report(&class, &statistics, Language::ENGLISH).contains("<script"));
}

#[test]
#[allow(clippy::disallowed_methods)]
fn seeds_and_past_findings_pass() {
    let inputs = |target: &str| {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/seeds").join(target);
        folder.read_dir().unwrap().map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
    };
    inputs("answers").for_each(|bytes| answers(&bytes));
    for (target, run) in [("position", position as fn(&str)), ("value", value), ("puzzle_file", puzzle_file)] {
        inputs(target).for_each(|bytes| run(str::from_utf8(&bytes).unwrap()));
    }
}
