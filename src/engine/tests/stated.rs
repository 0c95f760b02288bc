//! Tests fixed examples: values that the manual or a textbook states, input that must be refused, and huge positions.

use super::{engine, read, try_read};
use crate::diagnostics::Code;
use crate::game::{Outcome, Player};
use crate::value::Notation;

/// Checks that each expression has the value printed beside it.
#[track_caller]
fn assert_values(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(engine().solve(&read(text)).unwrap().0.to_string(), *expected, "{text}");
    }
}

#[test]
fn drawings() {
    assert_values(&[
        ("g4 + g5 + g3 + g3", "*"),
        ("g (g3, g2, g)", "*"),
        ("b (r, r)", "1/4"),
        ("g4 ground", "0"),
        ("0", "0"),
        ("BLEU Rouge red l", "3/8"),
        ("green 4 - *4", "0"),
        ("br3", "1/8"),
        ("[br]3", "21/32"),
        ("g loop(b)", "^*"),
        ("-(b + br)", "-3/2"),
        ("(b) r", "0"),
        ("b; b", "2"),
        ("g @Tête; @tête g", "*2"),
        ("{b|b2}", "3/2"),
        ("b @a; @b r; @a r @b", "1/4"),
        ("[g]1000000000000", "*1000000000000"),
        ("b1000000000 r", "1999999999/2"),
        ("loop(b1000000000000)", "1000000000000"),
        ("brb g6", "3/4*6"),
        ("g b3", "^[3]*"),
        ("b g r2", "1 + v[2]*"),
    ]);
}

#[test]
fn spellings() {
    assert_values(&[
        ("+1", "1"),
        ("6/8", "3/4"),
        (".5", "1/2"),
        ("-1 1/2", "-3/2"),
        ("1½", "3/2"),
        ("¾", "3/4"),
        ("-(1/2)", "-1/2"),
        ("5/2^6", "5/64"),
        (r"-1\frac{3}{4}", "-7/4"),
        ("0,75", "3/4"),
        ("3/6", "1/2"),
        ("$*0$", "0"),
        ("∗5", "*5"),
        ("star 5", "*5"),
        (r"\ast 5", "*5"),
        ("v4*", "v4*"),
        ("⇓", "vv"),
        ("up star", "^*"),
        ("3·↑", "^3"),
        (r"\uparrow^2", "^<2>"),
        ("↓^2", "v<2>"),
        ("3↑", "3^"),
        ("1/2 + ^3", "1/2 + ^3"),
        ("1/2^*", "1/2^*"),
        ("^[1]", "^"),
        ("*:3 - *", "^[3]"),
        ("^[3] - ^[2]", "^<3>"),
        ("v<2> + v", "v[2]"),
        ("1±1", "{2|0}"),
        ("1 +- 1", "{2|0}"),
        ("1 + -1", "0"),
        ("+-(1*)", "+-(1*)"),
        ("{0||0|-1}", "tiny(1)"),
        ("-tiny(1/2)", "miny(1/2)"),
        ("{0,*|0}", "^*"),
        ("{|}", "0"),
        ("{0|}", "1"),
        ("-1^", "-1^"),
        ("2 - 1^", "1v"),
        ("1:-1:1", "3/4"),
        ("----1", "1"),
        ("* 5", "5*"),
        ("{$a|-($a)} where $a = $b + 1; $b = 1", "+-2"),
        ("－３／４", "-3/4"),
        ("−1\u{a0}1/2", "-3/2"),
        ("{0‖0|-1}", "tiny(1)"),
        ("*4 ⊕ *5", "*"),
        ("{1/4|7/8}", "1/2"),
        ("{-7|-9/4}", "-3"),
    ]);
}

#[test]
fn refusals() {
    let cases = [
        ("1/0", Code::BadNumber),
        ("*1/2", Code::Syntax),
        ("*1.5", Code::BadNumber),
        ("1e3", Code::MisplacedValue),
        ("42 foo", Code::UnknownWord),
        ("2^3", Code::Ambiguous),
        (r"\uparrow^*", Code::Ambiguous),
        (r"\ast^2", Code::Ambiguous),
        ("2^-3", Code::Ambiguous),
        ("1 000", Code::Ambiguous),
        ("1/3", Code::NotDyadic),
        ("{0|1|2}", Code::Ambiguous),
        ("1 + 0,75", Code::Syntax),
        ("g:1", Code::MisplacedDrawing),
        ("* g", Code::MisplacedValue),
        ("g0", Code::BadNumber),
        ("g; @a g", Code::FloatingEdge),
        ("4⊕5", Code::Syntax),
        ("[g @a]2", Code::JointInRepeat),
        ("$a where $a = {$a|}", Code::CircularName),
        ("[[br]9999]9999", Code::Limit),
    ];
    for (text, code) in cases {
        let errors = try_read(text).expect_err(text);
        assert!(errors.iter().any(|error| error.code == code), "{text}: {errors:?}");
    }
}

#[test]
fn huge_runs_are_never_listed() {
    let cuts = |text: &str, player| engine().winning_cuts(&read(text).graph, player).unwrap();
    assert_eq!(cuts("g1000000000 + g999999999", Player::Left).list(9), "1000000000");
    assert_eq!(cuts("b1000000000 + r999999990", Player::Left).list(9), "999999991-1000000000");
    assert_eq!(cuts("loop(g999999999999)", Player::Left).list(9), "500000000000");
    assert_eq!(cuts("b r1000000000", Player::Left).list(9), "1");
    let outcome = |text: &str| engine().outcome(&read(text).graph).unwrap();
    assert_eq!(outcome("b r1000000000"), Outcome::Left);
    assert_eq!(outcome("g b1000000000"), Outcome::Next);
    assert_eq!(engine().compare(&read("g b2"), &read("*1000000000")), Ok(Outcome::Left));
}

#[test]
fn deep_and_shared_values_print_with_where_and_read_back() {
    for text in ["g2 b600", "g5 r40 + g"] {
        let value = engine().solve(&read(text)).unwrap().0;
        for notation in [Notation::Ascii, Notation::Unicode, Notation::Latex] {
            let printed = value.show(notation);
            assert!(printed.contains("where") || printed.chars().count() <= 4096, "{text}");
            assert_eq!(engine().solve(&read(&printed)).unwrap().0, value, "{text}");
        }
    }
    assert_eq!(engine().solve(&read("g2 b600")).unwrap().0.print(Notation::Braces).unwrap_err().code, Code::Limit);
}
