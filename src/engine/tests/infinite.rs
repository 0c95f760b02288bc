//! Tests infinite stalks against their truncations, the order of sign expansions and the laws of addition.

use super::{engine, seeded};
use crate::diagnostics::Code;
use crate::engine::draw_stalk;
use crate::game::Outcome;
use crate::lower::{self, Definitions, Expression, Scope};
use crate::support::budget::Budgeted;
use crate::syntax::Snippet;
use crate::value::{ExactValue, Notation, SignExpansion};
use proptest::prelude::*;

fn try_read(text: &str) -> Result<Expression, Code> {
    let scope = Scope::of_author(Definitions::none()).with_infinite(true);
    lower::read(Snippet::of_answer(text), scope).map(|lowered| lowered.expression).map_err(|errors| errors[0].code)
}

#[track_caller]
fn solve(text: &str) -> (ExactValue, Outcome) {
    engine().exact_value(&try_read(text).unwrap_or_else(|code| panic!("{text}: {code:?}"))).unwrap()
}

#[track_caller]
fn value(text: &str) -> ExactValue {
    solve(text).0
}

/// A finite stalk, and the path above it that repeats.
fn block() -> impl Strategy<Value = (String, String)> {
    ("[br]{0,3}", prop_oneof!["[br]", "[br]{2,4}"])
}

fn written(blocks: &[(String, String)]) -> String {
    blocks.iter().map(|(foot, period)| format!("{foot} [{period}]... ")).collect()
}

fn stalk() -> impl Strategy<Value = String> {
    (proptest::collection::vec(block(), 1..4), "[br]{0,3}").prop_map(|(blocks, top)| written(&blocks) + &top)
}

#[test]
fn stated_values_and_their_spellings() {
    let stated = [
        ("br b...", "1 - 1/w"),
        ("bb b...", "w"),
        ("b r... r", "1/(2w)"),
        ("b r... b...", "1/w^(1/2)"),
        ("b (r b..., r)", "1/2 - 1/w"),
        ("b…", "w"),
        ("3ω - 2 omega + \\omega/2", "3w/2"),
        ("\\frac{1}{2\\omega} + 2/3 + 1/6", "5/6 + 1/(2w)"),
        ("(1/3)/w + w^-1", "4/(3w)"),
        ("b... - b...", "0"),
    ];
    for (text, expected) in stated {
        assert_eq!(value(text).to_string(), expected, "{text}");
    }
}

#[test]
fn what_cannot_be_solved_is_refused() {
    let refused = [
        "g...",
        "b... g",
        "b... + g",
        "b... ground",
        "loop(b...)",
        "loop(b @a r); @a b...",
        "[b (r, r)]...",
        "[b...]...",
        "w + *",
        "{w|}",
        "{b...|}",
    ];
    for text in refused {
        assert_eq!(try_read(text).err(), Some(Code::Infinite), "{text}");
    }
    for text in ["1/2w", "w^1/2", "w^-1/2", "w^(1/3)", "w^w"] {
        assert_eq!(try_read(text).err(), Some(Code::Ambiguous), "{text}");
    }
    assert!(try_read("b0...").is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    /// A stalk is greater than what is left when a blue edge is cut, and less than what is left when a red one is.
    #[test]
    fn a_stalk_lies_on_the_right_side_of_each_truncation(blocks in proptest::collection::vec(block(), 1..4), top in "[br]{0,3}") {
        let whole = written(&blocks) + &top;
        let pieces = blocks.iter().map(|(foot, period)| foot.clone() + &period.repeat(6)).chain([top]);
        for (index, edges) in pieces.enumerate() {
            for (place, colour) in edges.char_indices() {
                let rest = written(&blocks[..index]) + &edges[..place];
                let difference = format!("{whole} - {}", if rest.is_empty() { "0" } else { &rest });
                prop_assert_eq!(solve(&difference).1, if colour == 'b' { Outcome::Left } else { Outcome::Right }, "{}", difference);
            }
        }
    }

    #[test]
    fn values_read_back_and_have_one_stalk(text in stalk(), other in stalk()) {
        let sum = value(&format!("{text} + {other}"));
        for notation in [Notation::Ascii, Notation::Unicode, Notation::Latex] {
            prop_assert_eq!(&value(&sum.show(notation)), &sum);
        }
        let stalk = SignExpansion::of(&sum.to_number().unwrap(), engine().budget()).unwrap().unwrap();
        prop_assert_eq!(value(&draw_stalk(&stalk).notation().unwrap()), sum);
    }

    #[test]
    fn addition_obeys_its_laws(a in stalk(), b in stalk(), c in stalk()) {
        let [x, y, z] = [&a, &b, &c].map(|stalk| value(stalk));
        let sum = value(&format!("{a} + {b} + {c}"));
        prop_assert_eq!(&value(&format!("({}) + ({x})", value(&format!("({z}) + ({y})")))), &sum);
        let swapped = a.replace('b', "B").replace('r', "b").replace('B', "r");
        prop_assert_eq!(solve(&format!("{a} + {swapped}")).1, Outcome::Previous);
        // Standing on a trunk keeps the order of two sums, and a branch that is worth 0 changes nothing.
        prop_assert_eq!(solve(&format!("br ({a}, {c}) - br ({b}, {c})")).1, solve(&format!("{a} - {b}")).1);
        prop_assert_eq!(value(&format!("r ({a}, {b}, {swapped})")), value(&format!("r {b}")));
    }
}
