//! Tests which claim is found in each type of short answer.

use super::{assert_verdicts, judge, verified_set};
use crate::puzzle::verdict::Verdict::{Correct, Partial, Review, Unreadable, Unsimplified, Wrong};

#[test]
fn a_number_after_a_noun_may_be_a_total() {
    assert_verdicts(
        "position: g3 + g3 + g5 + g3 && nim: 6",
        &[
            (Correct, &["6, so cut stalk 3", "The nim-sum is 6. Look at stalk 3."]),
            (Wrong, &["5, so cut stalk 3", "5, so cut edge 6"]),
            (
                Review,
                &[
                    "3 xor 3 = 0, 0 xor 5 = 5 then with the last stalk 6",
                    "5, and with the fourth heap 6.",
                    "5, puis avec la dernière tige 6",
                    "5, puis avec la tige 6",
                    "3 xor 5 = 6 then with the other stalks 5",
                ],
            ),
        ],
    );
}

#[test]
fn values() {
    assert_verdicts(
        "position: rbb && value: -1/4",
        &[
            (
                Correct,
                &[
                    "minus a quarter",
                    "1/4 for Red",
                    "Red is ahead by 1/4",
                    "-1 + 1/2 + 1/4 -> -1/4 < 0",
                    "-1/4 = -1 + 3/4",
                    "-1/4 or -0.25",
                    "not -1/2 but -1/4",
                ],
            ),
            (Unsimplified, &["It is {-1/2|0}"]),
            (
                Wrong,
                &[
                    "a quarter",
                    "1/4 for Blue",
                    "-1/4 + 1 = 3/4",
                    "-1/4 or -1/2",
                    "not -1/4",
                    "It is 0 because the top is worth 1/4",
                ],
            ),
            (
                Review,
                &[
                    "about -1/4",
                    "the top edge is -1/4",
                    "1/4, so Red wins",
                    "-1/4, so Blue wins",
                    "-1/4 = -0.3",
                    "menos un cuarto",
                ],
            ),
            (Unreadable, &["I don't know", "je ne sais pas, désolé"]),
        ],
    );
}

#[test]
fn outcomes() {
    assert_verdicts(
        "position: rb && outcome: R",
        &[
            (
                Correct,
                &[
                    "Left loses",
                    "Whoever starts, Red wins",
                    "no matter who starts Right wins",
                    "Right beats Left",
                    "D",
                    "The value is negative.",
                    "Right wins even if Left starts",
                ],
            ),
            (Wrong, &["Right loses", "whoever starts wins", "it's a draw", "Left wins because 1 > 1/2", "not R"]),
            (
                Review,
                &["Right wins going first", "Right wins if he starts", "Left can't win", "-1/2", "Right wins, so L"],
            ),
        ],
    );
}

#[test]
fn comparisons() {
    assert_verdicts(
        "position: brr && versus: br && compare: <",
        &[
            (
                Correct,
                &[
                    "H is greater",
                    "1/2 > 1/4",
                    "br > brr",
                    "G = 1/4 < 1/2 = H",
                    "G - H < 0",
                    "H - G = 1/4 > 0",
                    "la seconde est plus grande",
                    "The bigger one is H",
                ],
            ),
            (Wrong, &["H < G", "The second is smaller", "G ≤ H", "both are worth 1/2"]),
            (Review, &["1/8 < 3/4", "H is better for Red", "G is not greater"]),
        ],
    );
}

#[test]
fn cuts() {
    assert_verdicts(
        "position: g3 + g4 + g5 && move: 2",
        &[
            (
                Correct,
                &[
                    "The first player wins by cutting edge 2, which leaves `g + g4 + g5`.",
                    "3⊕4⊕5 = 2 → edge 2",
                    "cut 2 -> 0",
                    "edge 2 (leaves 1, 4, 5)",
                    "the 2nd edge",
                    "Edge 2 wins. Edge 3 loses.",
                ],
            ),
            (Wrong, &["cut 3, leaving 2", "edge 2 or edge 3", "no winning move", "not edge 2"]),
            (Review, &["cut 2 edges", "edge 2 of the third stalk", "stalk 3, edge 2", "reduce the 3 to 1"]),
        ],
    );
    assert_verdicts(
        "position: bbr + g3 && left-move(all): 2, 4-6",
        &[
            (Correct, &["edges 2 and 4 to 6", "la 2, la 4, la 5 et la 6", "2, 4, 5, 6 but not 1"]),
            (Partial, &["I found 2 and 4"]),
        ],
    );
}

#[test]
fn drawings() {
    assert_verdicts(
        "target: 1/4 && build(max-edges = 3): brr",
        &[
            (
                Correct,
                &[
                    "I drew b (r, r)",
                    "one blue then two reds",
                    "blue-red-red",
                    "B → R → R",
                    "from the ground up: blue, red, red",
                    "brr since br is 1/2",
                ],
            ),
            (Partial, &["My drawing is brr + g + g"]),
            (Wrong, &["red red blue", "B-R-B", "brr or brb"]),
            (
                Review,
                &["two reds on top of a blue", "a blue trunk with two red branches", "top to bottom: blue red red"],
            ),
        ],
    );
    assert_verdicts("target: 2 && build: bb", &[(Correct, &["b - r"]), (Review, &["B-R-R-B"])]);
}

#[test]
fn feedback_says_what_was_taken_as_the_claim() {
    let cases = [
        ("position: brb && value: 3/4", "I make it six eighths"),
        ("position: brb && value: 3/4", "1 - 1/2 = 1/2, so Left wins"),
        ("position: brb && value: 3/4", "3/4 or 1/4"),
        ("position: brb && value: 3/4", "not 3/4"),
        ("position: brb && value: 3/4", "3/4 zorp"),
        ("position: brb && value: 3/4", "no idea"),
        ("position: brb && outcome: L", "Blue loses"),
        ("position: brb && outcome: L", "nobody wins"),
        ("position: g3 && move: 1", "cut the top one, edge 3"),
        ("target: 3/4 && build: brb", "blue, then red, then red"),
    ];
    let shown = cases.map(|(fields, answer)| {
        let [english, french] =
            ["language: en", "language: fr"].map(|language| judge(&verified_set(language, fields), answer));
        format!("{answer:?} is {}\n  {}\n  {}\n", english.verdict.name(), english.feedback, french.feedback)
    });
    insta::assert_snapshot!(shown.concat());
}

#[test]
fn a_prominent_number_or_name_is_not_always_the_claim() {
    assert_verdicts(
        "position: g3 + g5 + g7 && move: 3, 8, 15",
        &[(
            Review,
            &[
                "there are 3 winning moves",
                "reduce to 3",
                "3 from the top",
                "any edge but 8",
                "8 because it leaves 0, or 4",
                "make the 7 a 6",
            ],
        )],
    );
    assert_verdicts(
        "position: g3 + g5 + g7 && move(all): 3, 8, 15",
        &[(Review, &["3 leaving 2, 8 leaving 4, 15 leaving 6", "- 3\n- 8\n- 15"])],
    );
    assert_verdicts("position: bbr + rb && left-move: 2, 5", &[(Correct, &["Left cuts 2, Right cuts 4, Left cuts 1"])]);
    assert_verdicts(
        "position: brb && outcome: L",
        &[(Correct, &["Loser: Right", "Gauche ne peut que gagner"]), (Wrong, &["Perdant : Gauche"])],
    );
    assert_verdicts(
        "position: brb && versus: br && compare: >",
        &[
            (Correct, &["B is smaller"]),
            (Wrong, &["B is greater than A"]),
            (Review, &["Q is greater than P", "versus is bigger", "more red"]),
        ],
    );
    assert_verdicts("position: g && versus: 0 && compare: ||", &[(Unreadable, &["I'm confused"])]);
    assert_verdicts(
        "position: g (g2, g3) && value: *2",
        &[(Review, &["a heap of 2", "2 (nimber)", "*2 star two", "*²"])],
    );
    assert_verdicts("position: gr + g && value: v", &[(Correct, &["v (down)"])]);
    assert_verdicts("position: rb && value: -1/2", &[(Review, &["1/2 (red)"]), (Correct, &["its minus a half"])]);
    assert_verdicts("target: 3/4 && build: brb", &[(Review, &["br and brr", "3 copies of brr", "br then b"])]);
    assert_verdicts(
        "target: 1/2 && build: br",
        &[(Review, &["2 copies of br", "br plus a red", "blue over red", "one blue and one red, both on the ground"])],
    );
}
