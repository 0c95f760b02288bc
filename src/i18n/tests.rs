//! Holds every catalogue to the messages that the code uses.
#![allow(clippy::disallowed_methods)]

use super::{CATALOGUES, Language, message};
use std::collections::{BTreeMap, BTreeSet};

fn leading_name(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The variables that each message of a catalogue uses.
fn messages(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<&str, BTreeSet<&str>>::new(), "");
    for line in catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        id = if line.starts_with(' ') { id } else { line.split(' ').next().unwrap() };
        messages.entry(id).or_default().extend(line.split('$').skip(1).map(leading_name));
    }
    messages
}

/// All the Rust and all the templates of the product.
fn source() -> String {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().map(Result::unwrap);
    let is_code = |name: &str| [".rs", ".html", ".tex"].iter().any(|end| name.ends_with(end)) && name != "tests.rs";
    let code = files.filter(|file| is_code(file.file_name().to_str().unwrap()));
    code.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
}

/// The id and the argument names of each call that names its message outright.
fn calls(source: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let calls = source.split("message!(").skip(1).filter(|rest| !rest.starts_with('@')).map(|rest| {
        let (id, rest) = rest.split_once('"').unwrap().1.split_once('"').unwrap();
        let (mut names, mut depth) = (BTreeSet::new(), 0);
        for (at, c) in rest.char_indices() {
            match c {
                '(' => depth += 1,
                ')' if depth == 0 => break,
                ')' => depth -= 1,
                ',' if depth == 0 => drop(names.insert(leading_name(rest[at + 1..].trim_start()))),
                _ => {}
            }
        }
        (id, names)
    });
    let plain = source.split("language.text(\"").skip(1).map(|rest| (rest.split('"').next().unwrap(), BTreeSet::new()));
    calls.chain(plain).collect()
}

#[test]
fn every_catalogue_has_the_same_messages() {
    let english = messages(CATALOGUES[0].1);
    for language in Language::all() {
        let own = messages(CATALOGUES[language.0].1);
        let missing: Vec<_> = english.keys().filter(|id| !language.bundle().has_message(id)).collect();
        let extra: Vec<_> = own.keys().filter(|id| !english.contains_key(*id)).collect();
        assert!(missing.is_empty() && extra.is_empty(), "{}.ftl lacks {missing:?} and adds {extra:?}", language.code());
    }
}

#[test]
fn each_call_passes_the_variables_of_its_message() {
    let (source, catalogues) = (source(), CATALOGUES.iter().map(|(code, text)| (code, messages(text))));
    let calls = calls(&source);
    assert!(calls.len() > 200);
    for (code, messages) in catalogues {
        for (id, passed) in &calls {
            let used = messages.get(id).unwrap_or_else(|| panic!("{code}.ftl has no message `{id}`"));
            assert!(used.is_subset(passed), "`{id}` in {code}.ftl uses {used:?}, and is passed {passed:?}");
        }
    }
}

#[test]
fn no_message_is_unused() {
    let source = source();
    // The question of each kind is found by the kind's key.
    let is_used = |id: &&str| source.contains(&format!("\"{}\"", id.trim_start_matches("ask-")));
    assert_eq!(messages(CATALOGUES[0].1).into_keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn arguments_are_inserted_exactly() {
    let loses = |edge: u64| message!(Language::ENGLISH, "feedback-cut-loses", edge);
    assert_eq!(loses(u64::MAX), "Cutting edge 18446744073709551615 loses.");
    assert_eq!(loses(4_000_000_000), "Cutting edge 4000000000 loses.");
    assert_eq!(Language::ENGLISH.list(&["{ $last }".into(), "b".into()]), "{ $last } and b");
}
