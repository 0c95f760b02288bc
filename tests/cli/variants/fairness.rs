//! Tests that variants keep their prompts true, their drawings recognisable, and their difficulty.

use super::{MAKE, roster, variants};
use crate::sandbox::{Run, Sandbox, fields};
use std::collections::BTreeSet;

fn class(set: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new().with("set.hb", set).with("class.csv", roster(0..12));
    let run = sandbox.words(MAKE);
    assert_eq!(run.code, 0, "{}", run.stderr);
    (sandbox, run)
}

fn all(sandbox: &Sandbox, key: &str) -> BTreeSet<String> {
    variants(sandbox).iter().map(|(_, text)| fields(text, key)[0].to_owned()).collect()
}

#[test]
fn a_puzzle_varies_only_if_its_words_stay_true() {
    let stalks = "position: g3 + g4 + g5\n nim: 2";
    let fork = "position: b (r, rb)\n value: 3/8";
    for (text, rest, varies) in [
        ("prompt: \"Stalks of heights 3, 4 and 5.\"", stalks, false),
        ("prompt: \"Des tiges de hauteurs trois, quatre et cinq.\"", stalks, false),
        ("prompt: \"The tallest stalk is no help.\"", stalks, false),
        ("hint: \"Twelve edges.\"", stalks, false),
        ("prompt: \"The heights are consecutive.\"", stalks, false),
        ("prompt: \"Montrez que ce jeu est nul.\"", stalks, false),
        ("prompt: \"It reads blue, red, red, blue.\"", fork, false),
        ("prompt: \"Two players take turns. Write each height in base 2.\"", stalks, true),
        ("prompt(fill): \"A tree with {blue} blue edges.\"", fork, true),
        ("title: \"A ladder\"", stalks, false),
        ("prompt: \"A blue trunk.\"", fork, false),
        ("prompt: \"Left is better off.\"", fork, false),
        ("", "position: b (r, rb)\n value(prompt = \"What are these 4 edges worth?\"): 3/8", false),
        ("prompt(fill): \"Heights {heights}, with 12 edges.\"", stalks, false),
        ("prompt: \"Three green stalks (2 marks). See p. 12 and Theorem 2.3.\"", stalks, true),
        ("prompt: \"A blue and red tree. Left starts. Can Right win?\"", fork, true),
        ("prompt(fill): \"Stalks of heights {heights}.\"", stalks, true),
        ("prompt(any-drawing): \"Blue counts 1.\"", fork, true),
        ("", "position: b (r, rb)\n value(prompt = \"Blue counts 1. What is it worth?\", any-drawing): 3/8", true),
    ] {
        let (sandbox, run) = class(&format!("puzzle p {{\n {text}\n {rest}\n}}"));
        assert_eq!(
            (all(&sandbox, "position").len() > 1, run.stderr.contains("not-varied")),
            (varies, !varies),
            "{text} {rest}"
        );
    }
}

#[test]
fn the_warning_says_how_to_let_a_puzzle_vary_and_the_spread_is_reported() {
    let set = "puzzle stalks {\n  prompt: \"Stalks of heights 3, 4 and 5.\"\n  position: g3 + g4 + g5\n  nim: 2\n}\n\
        puzzle race {\n  prompt: \"Some stalks.\"\n  position: brb + rb + brr\n  value: 1/2\n  left-move: 3, 5, 6\n}\n";
    insta::assert_snapshot!(class(set).1.transcript());
}

#[test]
fn placeholders_name_each_variants_own_drawing() {
    let (sandbox, _) = class("puzzle p {\n prompt(fill): \"Heights {heights}.\"\n position: g2 + g5 + g6\n nim: 1\n}");
    let sheets = sandbox.words("sheet v").clean();
    for ((_, variant), sheet) in variants(&sandbox).iter().zip(sheets.split("<h1").skip(1)) {
        let heights: Vec<&str> = fields(variant, "position")[0]
            .split(" + ")
            .map(|stalk| if stalk == "g" { "1" } else { &stalk[1..] })
            .collect();
        assert!(sheet.contains(&format!("Heights {}, {} and {}.", heights[0], heights[1], heights[2])), "{variant}");
    }
}

#[test]
fn a_garden_stays_a_garden() {
    let (sandbox, _) = class("puzzle p {\n position: g2 [loop(b)]3 + g loop(r) + g3\n weight: 0\n}");
    let positions = all(&sandbox, "position");
    assert!(positions.len() > 6);
    for plant in positions.iter().flat_map(|position| position.split(" + ")) {
        let (stem, petals) = plant.split_once(' ').unwrap_or((plant, ""));
        let is_one_colour =
            |colour: &str| petals.replace(&format!("loop({colour})"), "").chars().all(|c| "(), ".contains(c));
        assert!(
            stem.trim_end_matches(char::is_numeric) == "g" && (is_one_colour("b") || is_one_colour("r")),
            "{plant}"
        );
    }
}

#[test]
fn a_pinned_drawing_keeps_its_pins() {
    let set = "puzzle p {\n prompt: \"A house.\"\n position: ground @foot g @a g @top g @b g ground; @a g @b; @top g2\n \
        layout: @foot (-1, 0), @a (0, 2), @top (1, 3), @b (2, 2)\n nim: 3\n}";
    let (sandbox, _) = class(set);
    assert!(all(&sandbox, "position").len() > 3);
    for layout in all(&sandbox, "layout") {
        let points: Vec<&str> = layout.split('(').skip(1).map(|point| point.split(')').next().unwrap()).collect();
        assert_eq!(points, ["-1, 0", "0, 2", "1, 3", "2, 2"]);
    }
    sandbox.words("check v --deny-warnings").clean();
}

#[test]
fn variants_have_like_denominators_terms_and_winning_cuts() {
    let (sandbox, _) = class("puzzle p {\n position: r (b (r, r), bb)\n value: -7/32\n}");
    assert!(all(&sandbox, "value").iter().all(|value| ["/16", "/32", "/64"].iter().any(|end| value.ends_with(end))));
    let (sandbox, _) = class("puzzle p {\n target: 3/4\n build(use = green): brb + g + g\n}");
    assert!(all(&sandbox, "target").iter().all(|target| target.contains('/') && !target.contains('*')));
    let (sandbox, _) = class("puzzle p {\n position: g3 + g4 + g5\n move: 2\n}");
    assert!(all(&sandbox, "move").iter().all(|cuts| cuts.parse::<u64>().is_ok()));
}
