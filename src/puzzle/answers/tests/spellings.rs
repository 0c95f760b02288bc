//! Tests answers as editors, chat tools and keyboards produce them: with LaTeX, Markdown, unusual characters and typos.

use super::assert_verdicts;
use crate::puzzle::verdict::Verdict::{Correct, Review, Unreadable, Unsimplified, Wrong};

#[test]
fn latex_from_maths_editors() {
    assert_verdicts(
        "position: rrb && value: -3/2",
        &[
            (
                Correct,
                &[
                    r"-1\frac{1}{2}",
                    r"-\dfrac{3}{2^{1}}",
                    r"\boxed{-1{,}5}",
                    r"$$G=-\frac{3}{2}$$",
                    r"\text{value is }-\frac32",
                    r"\left(-\frac{3}{2}\right)",
                    r"\displaystyle -\frac{\placeholder{}3}{2}",
                ],
            ),
            (Unsimplified, &[r"\left\{-2\middle|-1\right\}", r"\lbrace-2\vert-1\rbrace"]),
            (Wrong, &[r"1\frac{1}{2}", r"-\frac{2}{3}"]),
        ],
    );
    assert_verdicts(
        "position: g5 && value: *5",
        &[(Correct, &[r"\ast5", r"\star{5}", r"{\ast}5", "★5", "star five", "nimber 5"])],
    );
    assert_verdicts("position: bg && value: 1*", &[(Correct, &[r"1^{\ast}", r"1+\ast", "**1***", "one plus star"])]);
    assert_verdicts(
        "position: br && versus: g && compare: >",
        &[(Correct, &[r"G\gt H", r"$H<G$", "G &gt; H", "G ˃ H"]), (Wrong, &[r"G\parallel H"])],
    );
    assert_verdicts("position: g && outcome: N", &[(Correct, &[r"\mathcal{N}", r"G\in\mathscr{N}", "𝒩", "*N*"])]);
}

#[test]
fn keyboards_and_chat_tools() {
    assert_verdicts(
        "position: brrb && value: 3/8",
        &[
            (
                Correct,
                &[
                    "³⁄₈",
                    "3/2³",
                    "\u{202a}3/8\u{202c}",
                    "\u{2067}٣/٨\u{2069}",
                    "`3/8`",
                    "*3/8*",
                    "__3/8__",
                    "“3/8”",
                    "3/8ths",
                    "3 sur 8",
                    "zero point three seven five",
                    "3/8 🙂",
                ],
            ),
            (Review, &["3:8", "3\\8", "0.011", "3/8 ❌", "value - 3/8"]),
            (Unreadable, &["3/", "{1/4|1/2", "???"]),
        ],
    );
    assert_verdicts(
        "position: g2 && nim: 2",
        &[(Correct, &["**2**", "*2*", "10₂", "0b10"]), (Review, &["10", "1^3"]), (Wrong, &["**3**"])],
    );
    assert_verdicts("position: g3 && nim: 3", &[(Wrong, &["**2**"]), (Review, &["*2*"])]);
    assert_verdicts(
        "position: bbr && value: 3/2",
        &[(Correct, &["one and a half", "un et demi", "1 and 1/2"]), (Review, &["1-1/2"])],
    );
}

#[test]
fn one_typo_is_forgiven_if_the_correction_is_unambiguous() {
    assert_verdicts(
        "position: br && outcome: L",
        &[
            (Correct, &["Lfet wins", "blue wnis", "Gauhce gagne", "left alwys wins"]),
            (Review, &["Lift wins", "Left wines", "Lxxt wins"]),
        ],
    );
}

#[test]
fn large_answers_go_to_review_or_are_settled() {
    let (long, deep, power) = ("it is 3/8 and ".repeat(4000), format!("so {}3/8", "(".repeat(2000)), "1/2^16000000");
    assert_verdicts(
        "position: brrb && value: 3/8",
        &[(Review, &[&long, &deep, &"\\frac".repeat(800)]), (Wrong, &[power, &format!("it is {power}")])],
    );
    let steps = "1 - 1/2 = 1/2, so\n".repeat(3000);
    assert_verdicts("position: br && steps: 1 - 1/2 = 1/2", &[(Review, &[&steps, "9^9^9^9^9 = 1/2"])]);
}
