//! Holds the grammar, the editor's highlighting, the messages and the manual to the table of kinds.

use super::all_kinds;
use crate::i18n::Language;
use crate::puzzle::{AnswerType, GIVENS, SETTINGS};
use std::collections::BTreeSet;

fn keys_and(others: &[&'static str]) -> BTreeSet<&'static str> {
    all_kinds().map(|kind| kind.key).chain(others.iter().copied()).collect()
}

/// The words between the innermost brackets of the highlighting pattern that holds `word`.
fn highlighted_with(word: &str) -> BTreeSet<&'static str> {
    let groups = include_str!("../../../grammar/vscode/hackenbush.tmLanguage.json").split(['(', ')']);
    groups.map(|group| group.split('|').collect::<BTreeSet<_>>()).find(|words| words.contains(word)).unwrap()
}

#[test]
fn the_grammar_lists_every_key() {
    let rule = include_str!("../../../grammar/puzzle.pest").split("\nsure_key").nth(1).unwrap();
    let listed: BTreeSet<&str> = rule.split('}').next().unwrap().split('"').skip(1).step_by(2).collect();
    assert_eq!(
        listed,
        keys_and(&["prompt", "position", "game", "versus", "target", "rules"]),
        "mend `sure_key` in grammar/puzzle.pest"
    );
}

#[test]
fn the_editor_highlights_every_key_and_option() {
    let mend = "mend grammar/vscode/hackenbush.tmLanguage.json";
    assert_eq!(highlighted_with("position"), keys_and(&[&SETTINGS[..], &GIVENS].concat()), "{mend}");
    // Some options take no value, and `colors` has two spellings.
    assert_eq!(highlighted_with("all"), ["all", "best", "add", "fill", "any-drawing"].into(), "{mend}");
    let options =
        all_kinds().flat_map(|kind| kind.options()).filter(|&option| !highlighted_with("all").contains(option));
    let options = options.map(|option| if option == "colors" { "colou?rs" } else { option });
    assert_eq!(highlighted_with("points"), options.collect(), "{mend}");
}

#[test]
fn every_kind_is_worded_in_every_language() {
    // A question that asks for a drawing is worded from its target.
    for kind in all_kinds().filter(|kind| kind.answer != AnswerType::Drawing) {
        assert!(Language::all().all(|language| !language.text(&format!("ask-{}", kind.key)).is_empty()));
    }
}

/// The guide's example is compiled with the tests, so that it cannot fall behind the code.
#[test]
fn the_guide_shows_an_example_that_compiles() {
    let guide = include_str!("../../../docs/extending.md").replace("\n   ", "\n");
    assert!(guide.contains(include_str!("guide_example.rs")));
    assert!(guide.contains(&format!("ask-{} =", super::guide_example::NEGATIVE.kind.key)));
}
