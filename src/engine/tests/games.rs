//! Property tests on random game values, including hot games, which no drawing has.

use super::{engine, read, seeded};
use crate::engine::naive::{Game, Naive};
use crate::game::Outcome;
use crate::value::{Notation, Value};
use proptest::prelude::*;

/// A random game as written, before any simplification.
#[derive(Clone, Debug)]
enum Form {
    /// A value in the notation, such as `*2`.
    Atom(&'static str),
    /// Left's and Right's options.
    Options([Vec<Form>; 2]),
}

impl Form {
    /// The game in brace notation.
    fn text(&self) -> String {
        match self {
            Self::Atom(text) => (*text).into(),
            Self::Options(sides) => {
                let [left, right] =
                    sides.each_ref().map(|side| side.iter().map(Self::text).collect::<Vec<_>>().join(","));
                format!("{{{left}|{right}}}")
            }
        }
    }

    /// The same game in the naive solver.
    fn game(&self, naive: &mut Naive) -> Game {
        match self {
            Self::Atom(text) => naive.value(&value(text)),
            Self::Options(sides) => {
                let options = sides.each_ref().map(|side| side.iter().map(|option| option.game(naive)).collect());
                naive.game(options)
            }
        }
    }
}

fn form() -> impl Strategy<Value = Form> {
    const ATOMS: [&str; 18] =
        ["0", "0", "0", "*", "*", "*2", "*5", "1", "-1", "1/2", "-2", "^", "v", "^*", "v*", "^^", "1*", "-1/2v*2"];
    let side = |inner| proptest::collection::vec(inner, 0..4);
    proptest::sample::select(&ATOMS[..])
        .prop_map(Form::Atom)
        .prop_recursive(3, 12, 3, move |inner| [side(inner.clone()), side(inner)].prop_map(Form::Options))
}

/// The value that the engine gives to an expression.
fn value(text: &str) -> Value {
    engine().solve(&read(text)).unwrap().0
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn forms_sums_and_ordinal_sums_match_the_naive_solver(a in form(), b in form()) {
        let mut naive = Naive::default();
        let (g, h) = (a.game(&mut naive), b.game(&mut naive));
        let (a, b) = (a.text(), b.text());
        let (base, top) = (naive.value(&value(&a)), naive.value(&value(&b)));
        let cases = [
            (a.clone(), g),
            (format!("{a} + ({b})"), naive.add(g, h)),
            (format!("({a}):({b})"), naive.ordinal(base, top)),
        ];
        for (text, game) in cases {
            let computed = naive.value(&value(&text));
            prop_assert_eq!(naive.compare(computed, game), Outcome::Previous, "{}", text);
        }
        prop_assert!(naive.is_canonical(base));
        prop_assert_eq!(engine().compare(&read(&a), &read(&b)), Ok(naive.compare(g, h)));
    }

    #[test]
    fn printed_values_read_back_and_do_not_depend_on_the_route(a in form(), b in form()) {
        let sum = value(&format!("{} + ({})", a.text(), b.text()));
        prop_assert_eq!(&value(&format!("{} + ({})", b.text(), a.text())), &sum);
        for notation in [Notation::Ascii, Notation::Unicode, Notation::Latex, Notation::Braces] {
            let text = sum.show(notation);
            prop_assert_eq!(&value(&text), &sum, "{}", text);
        }
    }
}
