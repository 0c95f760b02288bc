//! Tests of the verdict and feedback for single answers. The expected verdicts are model-labelled from the manual.

use super::check::check;
use super::verdict::{Judgement, Verdict};
use super::verified::VerifiedSet;
use crate::i18n::Language;
use crate::support::BudgetLimits;
use Verdict::{Blank, Correct, Partial, Review, Unreadable, Unsimplified, Wrong};

/// Builds a set whose first puzzle has these fields, separated by ` && `. The set also defines `$model`, which students
/// must not be able to use.
fn verified(fields: &str) -> VerifiedSet {
    let uses_model = "puzzle other {\nposition: $model + g77\noutcome(points = 0): L\n}";
    let source = format!("let $model = brrb\npuzzle p {{\n{}\n}}\n{uses_model}", fields.replace(" && ", "\n"));
    let checked = check(&source, &BudgetLimits::default());
    assert_eq!(checked.diagnostics, [], "{fields}");
    checked.into_verified(&source).unwrap()
}

/// Judges an answer to the first question of the set.
fn judge(verified: &VerifiedSet, answer: &str) -> Judgement {
    verified.judge(0, answer, &BudgetLimits::of(200_000))
}

/// Asserts that each listed answer to the puzzle with these fields gets the verdict beside it.
#[track_caller]
fn assert_verdicts(fields: &str, cases: &[(Verdict, &[&str])]) {
    let verified = verified(fields);
    for (verdict, answer) in
        cases.iter().flat_map(|(verdict, answers)| answers.iter().map(move |answer| (verdict, answer)))
    {
        let judgement = judge(&verified, answer);
        assert_eq!(judgement.verdict, *verdict, "{answer:?}: {}", judgement.feedback);
    }
}

#[test]
fn values() {
    let deep = "(".repeat(10_000);
    assert_verdicts(
        "position: rrb && value: -3/2",
        &[
            (
                Correct,
                &[
                    "'-3/2",
                    "G = -1.5",
                    "value=-6/4",
                    "= -3/2",
                    "’-1½",
                    r"\frac{-3}{2}",
                    r"$-\frac32$",
                    "(-3)/2",
                    "-3/2 # sure",
                ],
            ),
            (Unsimplified, &["-1 - 1/2", "-2 + 1/2", "-3/2 + 0", "-3/2 + * + *", "-1:-1:1"]),
            (Wrong, &["-4/3", "{rr|r}", "-3/2*", "rrb - 0"]),
            (Unreadable, &["-1 500", "$model", "\u{1b}[2J", "?"]),
            (Blank, &["", " \n", "'-", "–", "\u{a0}"]),
            (Review, &["=cmd()", &deep, &"1".repeat(70_000), "*999999999 + tiny(1)"]),
        ],
    );
    assert_verdicts(
        "position: gb + g && value: ^",
        &[
            (Correct, &["{0|*}", "{0|{0|0}}", "UP", "-v", "^[1]", "↑\u{fe0f}"]),
            (Unsimplified, &["{0,*|0} + *", "{0,v|*}", "{0|* + * + *}", "^^ + v", "{0,0|*}"]),
        ],
    );
    assert_verdicts(
        "position: bg && value: 1*",
        &[(Correct, &["{1|1}", "* + 1"]), (Unsimplified, &["{1,0|1}", "1:*"])],
    );
    assert_verdicts(
        "position: g (g2, g3) && nim: 2",
        &[
            (Correct, &["2.0", "*2", "nim = 2", "4/2", "(2)"]),
            (Unsimplified, &["1 + (2⊕3)", "1+1", "*1 + *3", "{0,*|0,*}"]),
            (Wrong, &["-2", "1/2", "g2"]),
            (Review, &["1 + 2⊕3"]),
        ],
    );
}

#[test]
fn outcomes_and_comparisons() {
    assert_verdicts(
        "position: b + r && outcome: P",
        &[
            (
                Correct,
                &[
                    "p",
                    "P-position",
                    "Le deuxième joueur gagne.",
                    "Second player wins",
                    "= 0",
                    "G = 0",
                    "zéro",
                    "2nd player",
                    "P (previous)",
                    "first player loses",
                ],
            ),
            (Wrong, &["|| 0", "> 0", "G<0", "joueur suivant", "Blue wins.", "L or R"]),
            (Review, &["not N", "losing position", "wins", "2"]),
            (Unreadable, &["P N", ">= 0", "7"]),
        ],
    );
    assert_verdicts(
        "position: br && versus: 1/2 && compare: =",
        &[
            (Correct, &["=", "'=", "equal", "G = H", "G = 0", "égales", "＝"]),
            (
                Wrong,
                &[
                    "<",
                    "less than",
                    "G || H",
                    "> 0",
                    "plus grand que",
                    "fuzzy",
                    "<=",
                    "not equal",
                    "≥",
                    "less or equal",
                ],
            ),
            (Review, &["P"]),
            (Unreadable, &["L"]),
        ],
    );
}

#[test]
fn cuts() {
    assert_verdicts(
        "position: g4 + g5 + g3 + g3 && move: 9, 12, 15",
        &[
            (Correct, &["edge 9", "Cut edge 12.", "#15", "9 or 12", "{9, 15}", "９", "nine"]),
            (Wrong, &["0", "9, 10", "none", "99999999999999999999999"]),
            (Review, &["12-9"]),
            (Unreadable, &["-9", "9.5"]),
        ],
    );
    let all = verified("position: g4 + g5 + g3 + g3 && move(all, points = 12): 9, 12, 15");
    for (answer, points) in
        [("9", "4"), ("9 12", "8"), ("9,12,15,1", "11"), ("9, 1-8", "0"), ("1-15", "0"), ("9 9 9", "4")]
    {
        assert_eq!(judge(&all, answer).points.to_string(), points, "{answer}");
    }
}

#[test]
fn drawings() {
    assert_verdicts(
        "target: 1/4 && build(shape = tree, colors = blue red, max-edges = 4): brr",
        &[
            (Correct, &["b (r, r)", "ground b @1; @1 r @2; @1 r @3", "G = brr", "BRR."]),
            (Partial, &["b loop(r2)", "brr + b + r", "brr (g, g)", "-(rbb) + b - b"]),
            (Wrong, &["1/4", "rbb", "0", "brr + 0 + 1 - 1", "b r 1/2", "blu"]),
            (Unreadable, &["brr; @a b"]),
            (Review, &["[br]9999999"]),
        ],
    );
    assert_verdicts(
        "target: 0 && build(min-cycles = 1, shape = connected): g2 ground",
        &[(Correct, &["loop(br)", "g4 ground"]), (Partial, &["0", "g + g", "loop(g) + loop(g)"])],
    );
    assert_verdicts(
        "target: *3 && build(shape = stalk): g3",
        &[(Correct, &["g (g (g))"]), (Partial, &["g (g, g3)", "g + g2"])],
    );
}

#[test]
fn workings() {
    assert_verdicts(
        "position: g (g2, g3) && steps: g (g2, g3) = g2 = *2",
        &[
            (
                Correct,
                &[
                    "2⊕3 = 1\n\n1 + 1 = 2",
                    "G = g (g2, g3)\n= gg\n= *2",
                    "g (g2,\ng3) =\n1 + (2 xor\n3) = g2",
                    "= g (g) = 2",
                    "g (g2, g3) = g2 == *2",
                ],
            ),
            (
                Partial,
                &[
                    "*2",
                    "g (g3, gg) = *2",
                    "g (g2, g3) + g + g = *2",
                    "g (g2, g3) = *2 + {|} = *2",
                    "g (g2, g3) = *2 + 0 = 2",
                    "2⊕3 = 5\n1 + 1 = 2",
                    "g (g2, g3) = 1/3 = *2",
                    "g (g2, g3) = so = *2",
                ],
            ),
            (Unsimplified, &["g (g2, g3) = g g = *3 + *", "g (g2, g3) = 1 + (2⊕3)"]),
            (Wrong, &["g (g2, g3)", "g (g2, g3) = g (g3, g2) + 0", "g (g2, g3) = 1/3"]),
            (Review, &["g (g2, g3) = *3 + * = g2", "g (g2, g3) = g2 = *2\n1 = 1", "1 = 1\ng (g2, g3) = 2"]),
            (Unreadable, &["g (g2, g3) = ", "g (g2, g3 = ((", "no idea"]),
        ],
    );
    assert_verdicts(
        "position: b (r, r) && steps(min-steps = 2): b (r, r) = brr = 1 - 1/2 - 1/4 = 1/4",
        &[
            (Correct, &["b (r, r) = {0|br} = {0|1/2} = 0.25", "b(r,r) = 1:-2 = {$a|1/2} where $a = 0 = 1/4"]),
            (Partial, &["b (r, r) = brr = 1/4", "b (r, r) = brr = b r2 = 1/4"]),
        ],
    );
    assert_verdicts(
        "position: br + g && steps: br + g = 1/2 + * = 1/2*",
        &[(Correct, &["br + g = * + 0.5 = 1/2*"]), (Partial, &["1/2* + 0 = 1/2*", "* + 1/2 = 1/2 + *"])],
    );
    assert_verdicts("position: gb + gb && steps: ^* + ^* = ^^", &[(Partial, &["gb + gb = ^^ = ^2"])]);
    assert_verdicts("position: gr + gr && value: vv", &[(Correct, &["-^^", "-↑↑", "- up up", "-⇑"])]);
}

#[test]
fn feedback_omits_the_opponents_reply_if_it_would_reveal_the_answer() {
    assert_eq!(judge(&verified("position: g3 && move: 1"), "2").feedback, "Cutting edge 2 loses.");
}

#[test]
fn feedback_names_the_slip_in_both_languages() {
    let bamboo = "position: g4 + g5 + g3 + g3";
    let cases: [(&str, &[&str]); 14] = [
        ("position: brb && value: 3/4", &["6/8", "-3/4", "1", "{1/2|1}", "brb", "2/3", "{1/2|1", "3/4 foo", ""]),
        ("position: b loop(b r3) && value: 1/4", &["5/16"]),
        ("position: gb && value: ^*", &["^", "*999999999 + tiny(1)"]),
        ("position: gb + g && value: ^", &["^*"]),
        ("position: g5 && value: *5", &["5"]),
        (&format!("{bamboo} && nim: 1"), &["15"]),
        (&format!("{bamboo} && outcome: N"), &["P", "winning position"]),
        ("position: br + rb2 && left-move: 5", &["2", "1", "9", "none"]),
        (&format!("{bamboo} && move(all): 9, 12, 15"), &["9, 4"]),
        ("position: gb && versus: gr && compare: >", &["<"]),
        ("position: gb && weight: 1", &["^*"]),
        (
            "target: 3/8 && build(max-edges = 4, colors = blue red, shape = stalk): brrb",
            &["rbbr", "brrb + g + g", "3/8"],
        ),
        (
            "position: g (g2, g3) && steps: g (g2, g3) = g2 = *2",
            &["g (g2, g3) = g6 = *6", "g (g2, g3) = g3 = *2", "*2"],
        ),
        ("essay: 'Copy each cut.'", &["Because."]),
    ];
    let mut shown = String::new();
    for (fields, answers) in cases {
        let mut verified = verified(fields);
        shown += &format!("{fields}\n");
        for answer in answers {
            let judgement = judge(&verified, answer);
            verified.set.language = Language::from_code("fr").unwrap();
            let french = judge(&verified, answer).feedback;
            verified.set.language = Language::ENGLISH;
            shown += &format!(
                "  {answer:?} is {} for {}\n    {}\n    {french}\n",
                judgement.verdict.name(),
                judgement.points,
                judgement.feedback
            );
        }
    }
    insta::assert_snapshot!(shown);
}
