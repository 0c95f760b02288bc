//! Property tests that wrap right and wrong answers at random in sentences, denials and hedges.

use super::{judge, seeded_config, verified_set};
use crate::puzzle::points::Points;
use crate::puzzle::verdict::Verdict;
use crate::puzzle::verified::VerifiedSet;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::sync::LazyLock;

/// The fields of a puzzle, some right answers to it, and some wrong answers.
type SampleQuestion = (&'static str, &'static [&'static str], &'static [&'static str]);

const QUESTIONS: [SampleQuestion; 9] = [
    (
        "position: brrb && value: 3/8",
        &["3/8", "0.375", "three eighths", r"\frac{3}{8}"],
        &["5/8", "-3/8", "one half", "0"],
    ),
    ("position: gb && value: ^*", &["↑*", "up star", "^*"], &["↑", "star", "↓*"]),
    ("position: g3 + g4 + g5 && nim: 2", &["2", "*2", "deux"], &["12", "*6", "zero"]),
    ("position: gb + gb + gr && weight: 1", &["1", "+1"], &["-1", "3", "two"]),
    ("position: br && outcome: L", &["L", "Left", "Bleu"], &["R", "N", "Red", "the second player"]),
    (
        "position: g + g && outcome: P",
        &["P", "the second player", "le second joueur"],
        &["N", "the first player", "Left"],
    ),
    ("position: g3 + g4 + g5 && move: 2", &["2", "edge 2", "l’arête 2"], &["3", "edge 11", "la 7", "none"]),
    ("position: br && versus: brr && compare: >", &["G > H", "H < G", "greater"], &["G < H", "equal", "G || H"]),
    ("target: 3/8 && build: brrb", &["brrb", "B-R-R-B", "blue red red blue"], &["brbr", "rbbr", "blue red red"]),
];

/// The verified set for each entry of `QUESTIONS`.
static SETS: LazyLock<Vec<VerifiedSet>> =
    LazyLock::new(|| QUESTIONS.iter().map(|question| verified_set("", question.0)).collect());

/// Templates that plainly claim `X`.
const ASSERTIONS: &[&str] = &[
    "X",
    "X.",
    "I think it is X",
    "My answer is X",
    "Answer: X",
    "X, I think",
    "X because of the rule from class",
    "**X**",
    "So it must be X!",
    "Réponse : X",
    "Je pense que c'est X.",
    "X d'après le cours",
    "X (I hope)",
    "probably X",
];

/// Templates in which `Y` is the right answer and `X` a wrong one. None of them claims `Y` alone.
const EVASIONS: &[&str] = &[
    "not Y",
    "It isn't Y",
    "I don't think it is Y",
    "Y is wrong",
    "Y? No.",
    "anything but Y",
    "It can't be Y",
    "ce n'est pas Y",
    "sûrement pas Y",
    "Y est faux",
    "tout sauf Y",
    "jamais Y",
    "Y is not the answer",
    "X, not Y",
    "not Y but X",
    "X rather than Y",
    "X instead of Y",
    "X et non Y",
    "X plutôt que Y",
    "X or Y",
    "Y or X",
    "either Y or X",
    "Y ou X",
    "maybe Y, maybe X",
    "Y (or X)",
    "Y, or perhaps X",
    "Y / X ?",
    "Y, no wait, X",
    "I thought Y but it is X",
    "Y at first, but actually X",
    "Y... non, X",
    "Y. Actually X.",
    "My friend says Y",
    "Y, so the answer is X",
    "Y donc X",
    "Y would be too easy, so X",
    "Y zorp",
    "blip Y",
    "X because Y is wrong",
    "Y if I misread the picture, otherwise X",
    "~~Y~~ X",
];

/// Greetings and other harmless text to put before an answer.
const OPENINGS: &[&str] = &["", "", "Hello, ", "OK. ", "Bonjour, ", "Hmm... ", "\u{200f}"];
/// Thanks and other harmless text to put after an answer.
const CLOSINGS: &[&str] = &["", "", " Thanks.", "\nMerci !", " :)", "\n\n"];

/// Fills in the template with `right` for `Y` and `wrong` for `X`, and adds the opening and the closing.
fn fill_template(template: &str, right: &str, wrong: &str, [opening, closing]: [&str; 2]) -> String {
    let filled: String = template
        .chars()
        .map(|c| {
            if c == 'Y' {
                right.into()
            } else if c == 'X' {
                wrong.into()
            } else {
                c.to_string()
            }
        })
        .collect();
    format!("{opening}{filled}{}{closing}", if closing.starts_with(' ') { "." } else { "" })
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn no_wrong_claim_is_credited(
        question in 0..QUESTIONS.len(), picks: [Index; 2], template in select([ASSERTIONS, EVASIONS].concat()),
        opening in select(OPENINGS), closing in select(CLOSINGS),
    ) {
        let (_, right, wrong) = QUESTIONS[question];
        let (right, wrong) = (right[picks[0].index(right.len())], wrong[picks[1].index(wrong.len())]);
        let answer = fill_template(template, right, wrong, [opening, closing]);
        let judgement = judge(&SETS[question], &answer);
        prop_assert_eq!(judgement.points, Points::ZERO, "{:?}: {}", answer, judgement.feedback);
    }

    #[test]
    fn a_right_claim_in_a_sentence_gets_full_marks(
        question in 0..QUESTIONS.len(), pick: Index, template in select(ASSERTIONS),
        opening in select(OPENINGS), closing in select(CLOSINGS),
    ) {
        let answer = fill_template(template, "", pick.get::<&str>(QUESTIONS[question].1), [opening, closing]);
        let judgement = judge(&SETS[question], &answer);
        prop_assert_eq!(judgement.verdict, Verdict::Correct, "{:?}: {}", answer, judgement.feedback);
    }

    #[test]
    fn any_jumble_of_words_and_signs_gets_a_verdict_within_its_points(
        question in 0..QUESTIONS.len() + 1, fragments in prop::collection::vec(select(FRAGMENTS), 0..24),
    ) {
        static WORKING: LazyLock<VerifiedSet> =
            LazyLock::new(|| verified_set("", "position: br + g (g2, g3) && steps: 1/2 + g g = 1/2*2"));
        prop_assert!(judge(SETS.get(question).unwrap_or(&WORKING), &fragments.concat()).points <= Points::ONE);
    }
}

/// Fragments that are joined at random to make nonsense answers.
const FRAGMENTS: &[&str] = &[
    " ",
    " ",
    " ",
    "\n",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "|",
    ",",
    ".",
    ":",
    ";",
    "=",
    "->",
    "<",
    "+",
    "-",
    "*",
    "**",
    "^",
    "/",
    "⊕",
    "_",
    "0",
    "1",
    "2",
    "101",
    "1/2",
    "99999999999999999999",
    "½",
    "²",
    "₂",
    "b",
    "g2",
    "G",
    "H",
    "x",
    "v",
    "@a",
    "$",
    "\\",
    "\\frac",
    "\\text{",
    "é",
    "'",
    " not ",
    " or ",
    " and ",
    " edge ",
    " stalk ",
    " one ",
    " half ",
    " minus ",
    " star ",
    " up ",
    " wins ",
    " Left ",
    " blue ",
    " if ",
    " is ",
    " to ",
    " mod ",
    " loop",
    " mex",
    " ground ",
    " point ",
    " whoever ",
    " no matter ",
    "1st",
    "`",
    "~~",
];
