//! Tests how a working is marked: for its method, its mistakes and any irrelevant arithmetic.

use super::{assert_verdicts, judge, seeded_config, verified_set};
use crate::puzzle::check::check;
use crate::puzzle::verdict::Verdict::{Correct, Partial, Review, Unsimplified, Wrong};
use crate::support::BudgetLimits;
use proptest::prelude::*;

/// The fields of a `steps` puzzle on a green tree with two forks.
const TREE: &str = "position: g2 (g (g, g2), g3, g5) && steps: g2 (g (g, g2), g3, g5) = g2 (g4, g3, g5) = *4";

/// The points that `answer` earns for the puzzle with these settings and fields.
fn points(settings: &str, fields: &str, answer: &str) -> String {
    judge(&verified_set(settings, fields), answer).points.to_string()
}

#[test]
fn full_marks_need_a_step_for_every_fork() {
    assert_verdicts(
        TREE,
        &[
            (
                Correct,
                &[
                    "1⊕2 = 3\n4⊕3⊕5 = 2\nso *4",
                    "3⊕5 = 6; 1⊕2 = 3 + 1 = 4; 6⊕4 = 2 + 2 = 4",
                    "4 ^ 3 ^ 5 = 2, as 1 ^ 2 = 3. Answer: 4",
                ],
            ),
            (Unsimplified, &["1⊕2 = 3\n4⊕3⊕5 = 2\n2 + 2"]),
            (Partial, &["4⊕3⊕5 = 2\n2+2 = 4", "2+2 = 4", "g2 (g (g, g2), g3, g5) = 1+3 = 4"]),
            (Wrong, &["*7", "9 + 2 = 11", "I got 7"]),
            (Review, &["1⊕2 = 3\n4⊕3⊕5 = 2\nso 4 or 5", "g2 (g (g, g2), g3, g5) = g4 = *4"]),
        ],
    );
}

#[test]
fn a_step_with_no_figures_goes_to_review() {
    assert_verdicts(
        "position: g7 + g4 + g6 && steps: g7 + g4 + g6 = *3 + g6 = *5",
        &[
            (
                Review,
                &[
                    "the 7-stalk and the 6-stalk together act like a single edge, and that next to the 4-stalk is *5",
                    "Les deux grandes tiges se comportent comme une arête. Donc *5",
                ],
            ),
            (Partial, &["There are three stalks. So *5"]),
        ],
    );
}

#[test]
fn a_bare_result_earns_what_the_set_says() {
    for (setting, earned) in
        [("", "0.5"), ("bare-result: 1/4", "0.25"), ("bare-result: 0", "0"), ("bare-result: 1", "1")]
    {
        for answer in ["*4", "The answer is 4.", "1+3 = 4", "10 - 6 = 4"] {
            assert_eq!(points(setting, TREE, answer), earned, "{setting} {answer}");
        }
    }
    // A working with a false step never earns more than the result alone, and never earns full marks.
    assert_eq!(points("bare-result: 1/4", TREE, "1+1 = 4"), "0.25");
    assert_eq!(points("bare-result: 1", TREE, "1+1 = 4"), "0.5");
}

#[test]
fn one_slip_costs_its_step_and_the_result() {
    // The marks are for four steps and a result, and three of the steps are sound.
    let slipped = judge(&verified_set("", TREE), "1⊕2 = 3\n3+1 = 4\n4⊕3⊕5 = 6\n6+2 = 8");
    assert_eq!((slipped.verdict, slipped.points.to_string().as_str()), (Partial, "0.6"));
    assert!(
        slipped.feedback.contains("The first mistake is here: `4⊕3⊕5` is not equal to `6`."),
        "{}",
        slipped.feedback
    );
    assert_eq!(points("", TREE, "1⊕2 = 0\n0+1 = 1\n1⊕3⊕5 = 7\n7+2 = 9"), "0.6");
    assert_verdicts(
        TREE,
        &[(Partial, &["1⊕2 = 3\n3+1 = 4\n4⊕3⊕5 = 6\n2+2 = 4"]), (Review, &["1⊕2 = 0\n1⊕3⊕5 = 6\n6+2 = 8"])],
    );
}

#[test]
fn min_steps_counts_links_in_a_chain_and_steps_elsewhere() {
    assert_verdicts(
        "position: g (g2, g3) && steps(min-steps = 2): g (g2, g3) = 1 + (2⊕3) = 1 + 1 = 2",
        &[
            (Correct, &["2⊕3 = 1\n1+1 = 2", "1 + (2⊕3) = 1 + 1 = 2"]),
            (Partial, &["1 + (2⊕3) = 2", "2⊕3 = 1, so 2", "2⊕3 = 1\n3⊕2 = 1\n*2"]),
        ],
    );
}

#[test]
fn other_standard_methods() {
    assert_verdicts("position: g2 && steps: g2 = {0,*|0,*} = *2", &[(Correct, &["mex{0, 1} = 2"])]);
    assert_verdicts(
        "position: g4 ground && steps: g + g + g + g = 0",
        &[(Correct, &["It fuses into 4 loops, an even number, so 0"])],
    );
    assert_verdicts(
        "position: g3 + g3 + g5 && steps: 3⊕3⊕5 = 5",
        &[(Correct, &["The two stalks of 3 cancel, which leaves *5"])],
    );
    assert_verdicts(
        "position: brrb && steps: 1 - 1/2 - 1/4 + 1/8 = 3/8",
        &[
            (Correct, &["1 - 1/2 = 1/2\n-1/4 = 1/4\n+1/8 = 3/8", "{0, 1/4 | 1/2, 1} = 3/8"]),
            (Review, &["{5/16 | 7/16} = 3/8"]),
        ],
    );
}

#[test]
fn loose_layouts_are_read_as_they_are_meant() {
    assert_verdicts(
        "position: bbr + rb && steps: bbr + rb = 3/2 - 1/2 = 1",
        &[
            (
                Correct,
                &[
                    "G1 = 3/2, G2 = -1/2, G1 + G2 = 1",
                    "(1) = 3/2, (2) = -1/2, (1)+(2) = 1",
                    "bbr = 2-1/2 = 3/2\nrb = -1/2\n= 1",
                    "3/2 - 1/2 = 1. Left wins by cutting edge 5, leaving 1/2.",
                ],
            ),
            (Partial, &["bbr + rb = 5/2 - 1/2 = 2", "3/2 - 1/2 = 2/3"]),
            (Wrong, &["bbr + rb = 7 + 7 = 14"]),
        ],
    );
    assert_verdicts(
        "position: br + br + r && steps: 1/2 + 1/2 - 1 = 0",
        &[(Correct, &["2(1/2) - 1 = 0", "br = 1/2, 2br = 1, 1 - 1 = 0"])],
    );
    assert_verdicts("position: g3 + g3 + g2 && steps: 3⊕3⊕2 = 2", &[(Correct, &["3⊕3 = 0, leaving 2"])]);
    assert_verdicts(
        "position: brb && steps: 1 - 1/2 + 1/4 = 3/4",
        &[
            (Correct, &["brb = 1-1/2 = 1/2+1/4 = 3/4 = 75%"]),
            (Partial, &["brb = {1/2|1} = 2/3"]),
            (Review, &["brb = (1/2|1) = 3/4", "brb = 1, -1/2, 1/4 = 3/4"]),
        ],
    );
    assert_verdicts("position: loop(g5) + g2 && steps: g + g2 = *3", &[(Review, &["loop(g5) + g2 = 0 + g2 = *2"])]);
    assert_verdicts(
        "position: g loop(g3) && steps: g (g, g, g) = g2 = *2",
        &[(Review, &["triangle = 3, trunk = 1, 3 xor 1 = 2"])],
    );
}

/// Generates a green tree in Hackenbush notation, the lines of a sound working for it, and its Grundy number by the
/// colon principle.
fn green_tree() -> impl Strategy<Value = (String, Vec<String>, u64)> {
    let stalk = (2..7_u64).prop_map(|height| (format!("g{height}"), Vec::new(), height));
    stalk.prop_recursive(3, 8, 3, |branch| {
        (1..4_u64, prop::collection::vec(branch, 2..4)).prop_map(|(trunk, branches)| {
            let join = |show: fn(&(String, Vec<String>, u64)) -> String, between| {
                branches.iter().map(show).collect::<Vec<_>>().join(between)
            };
            let sum = branches.iter().fold(0, |sum, branch| sum ^ branch.2);
            let own_lines = [
                format!("fork: {} = {sum}", join(|b| b.2.to_string(), " xor ")),
                format!("{sum} + {trunk} = {}", sum + trunk),
            ];
            let lines = branches.iter().flat_map(|branch| branch.1.clone()).chain(own_lines).collect();
            (format!("g{trunk} ({})", join(|b| b.0.clone(), ", ")), lines, sum + trunk)
        })
    })
}

/// Generates a small position of stalks, trees and loops in any colours.
fn any_position() -> impl Strategy<Value = String> {
    let run = prop::sample::select(&["b", "r", "g", "g2", "br", "rbb", "loop(g3)", "loop(b r2)", "loop(b)"][..])
        .prop_map(String::from);
    let piece = run.prop_recursive(2, 6, 3, |top| {
        ("[brg]", prop::collection::vec(top, 1..3)).prop_map(|(trunk, tops)| format!("{trunk} ({})", tops.join(", ")))
    });
    prop::collection::vec(piece, 1..3).prop_map(|pieces| pieces.join(" + "))
}

proptest! {
    #![proptest_config(seeded_config(120))]

    #[test]
    fn a_sound_working_of_any_tree_gets_full_marks_and_one_slip_keeps_half((tree, lines, value) in green_tree()) {
        prop_assume!(!lines.is_empty());
        let verified = verified_set(
            "bare-result: 1/4",
            &format!("position: {tree} && steps: 99 - {} = *{value}", 99 - value),
        );
        prop_assert_eq!(judge(&verified, &lines.join("\n")).verdict, Correct);
        let slipped = judge(&verified, &format!("{}0", lines.join("\n")));
        prop_assert!(slipped.verdict == Partial && slipped.points.to_f64() >= 0.5, "{:?}", slipped);
        prop_assert_eq!(judge(&verified, &format!("{} - 40 = {value}", value + 40)).points.to_f64(), 0.25);
    }

    #[test]
    fn the_chain_that_fix_writes_gets_full_marks_from_a_student(position in any_position()) {
        let source = format!("puzzle p {{\nposition: {position}\nsteps: ?\n}}");
        let diagnostics = check(&source, &BudgetLimits::default()).diagnostics;
        if let Some(model) = diagnostics.into_iter().find_map(|diagnostic| diagnostic.fix) {
            let judgement = judge(&verified_set("", &format!("position: {position} && steps: {model}")), &model);
            prop_assert_eq!(judgement.verdict, Correct, "{}: {}", model, judgement.feedback);
        }
    }
}
