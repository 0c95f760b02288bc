//! Writes random games in braces, and random infinite stalks.

use super::rng::SeededRng;
use crate::value::Dyadic;

/// A game in braces. Its options are small numbers, and a few have a star or are switches themselves.
pub fn game(rng: &mut SeededRng) -> String {
    let sides = [(); 2].map(|()| (0..rng.between(1..=2)).map(|_| option(rng)).collect::<Vec<_>>().join(", "));
    format!("{{{}}}", sides.join("|"))
}

fn option(rng: &mut SeededRng) -> String {
    match rng.between(1..=8) {
        1 => {
            let (a, b) = (number(rng), number(rng));
            format!("{{{}|{}}}", a.clone().max(b.clone()), a.min(b))
        }
        2 => format!("{}*", rng.between(1..=3)),
        _ => number(rng).to_string(),
    }
}

/// A whole number, or a number of halves or quarters, from -4 to 4.
fn number(rng: &mut SeededRng) -> Dyadic {
    let exponent = *rng.pick(&[0, 0, 1, 2]);
    let most = 4u64 << exponent;
    Dyadic::new(rng.between(0..=2 * most) as i64 - most as i64, exponent)
}

/// An infinite blue-red stalk that is written with `edges` edges: a foot, a repeated path, and sometimes a top.
pub fn infinite_stalk(edges: u64, rng: &mut SeededRng) -> String {
    let period = rng.between(1..=edges.min(4));
    let top = if rng.one_in(3) { rng.between(0..=(edges - period).min(2)) } else { 0 };
    let [foot, period, top] = [edges - period - top, period, top]
        .map(|length| (0..length).map(|_| rng.pick(&["b", "r"]).to_owned()).collect::<String>());
    // A period of one colour is the same as its first edge.
    let period = if period.contains('b') && period.contains('r') { format!("[{period}]") } else { period[..1].into() };
    format!("{foot} {period}... {top}").trim().into()
}
