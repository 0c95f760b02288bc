//! Tests stops, means, temperatures and birthdays against their definitions.

use super::{engine, read, seeded};
use crate::engine::naive::{Game, Naive};
use crate::game::Player;
use crate::value::{Arena, Dyadic, GameId, Measure};
use proptest::prelude::*;

/// Games in braces, up to three deep, over small numbers and infinitesimals.
fn game() -> impl Strategy<Value = String> {
    let leaf =
        (-12..=12, 0..3usize, prop::sample::select(&["", "", "", " + *", " + ^", " + v*", " + *2", " + ^2"][..]));
    let leaf = leaf.prop_map(|(numerator, exponent, rest)| format!("{}{rest}", Dyadic::new(numerator, exponent)));
    leaf.prop_recursive(3, 12, 2, |inner| {
        let side = || proptest::collection::vec(inner.clone(), 1..3).prop_map(|options| options.join(", "));
        (side(), side()).prop_map(|(left, right)| format!("{{{left}|{right}}}"))
    })
}

fn stop(arena: &mut Arena, game: GameId, player: Player) -> Dyadic {
    if let Some(number) = arena.as_number(game) {
        return number.clone();
    }
    let options = arena.options(game, player).unwrap().into_iter();
    options.map(|option| stop(arena, option, player.opponent()).seen_by(player)).max().unwrap().seen_by(player)
}

/// The game cooled by `tax`, and the tax at which it froze if it did. Every temperature here is a multiple of `step`.
fn cooled(arena: &mut Arena, game: GameId, tax: &Dyadic, step: &Dyadic) -> (GameId, Option<Dyadic>) {
    if arena.is_number(game) {
        return (game, None);
    }
    let mut t = Dyadic::ZERO;
    loop {
        let sides = Player::BOTH.map(|player| {
            let charge = arena.number(t.clone().seen_by(player)).unwrap();
            let options = arena.options(game, player).unwrap().into_iter();
            options
                .map(|option| {
                    let option = cooled(arena, option, &t, step).0;
                    arena.subtract(option, charge).unwrap()
                })
                .collect()
        });
        let taxed = arena.form(sides).unwrap();
        let [left, right] = Player::BOTH.map(|player| stop(arena, taxed, player));
        if t == *tax {
            return (taxed, None);
        }
        if left == right {
            return (arena.number(left).unwrap(), Some(t));
        }
        t = &t + step;
    }
}

fn height(naive: &Naive, game: Game) -> u64 {
    let options = Player::BOTH.map(|player| naive.options(game, player)).concat();
    options.into_iter().map(|option| 1 + height(naive, option)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn measures_agree_with_naive_definitions(text in game()) {
        let (mut engine, mut naive) = (engine(), Naive::default());
        let game = engine.value(&read(&text)).unwrap();
        let arena = engine.arena();
        let [birthday, left, right, mean, temperature] = Measure::ALL.map(|measure| arena.measure(game, measure).unwrap());
        prop_assert_eq!([left, right], Player::BOTH.map(|player| stop(arena, game, player)));
        let tree = naive.value(&arena.export(game));
        prop_assert_eq!(birthday, Dyadic::whole(height(&naive, tree)));
        match cooled(arena, game, &Dyadic::whole(100), &Dyadic::new(1, 5)) {
            (frozen, Some(tax)) => prop_assert_eq!((Some(&mean), temperature), (arena.as_number(frozen), tax)),
            (_, None) => prop_assert_eq!((Some(&mean), temperature), (arena.as_number(game), Dyadic::new(-1, mean.exponent()))),
        }
    }
}
