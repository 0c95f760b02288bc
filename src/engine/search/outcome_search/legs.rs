//! Who wins a jungle that has few *legs*, the green edges on the ground.
//!
//! With one leg, the first player cuts it and wins. So with two, whoever cuts a leg loses: the game
//! is played above them, as if their tops were the ground.

use crate::engine::Engine;
use crate::engine::reduce::Terrain;
use crate::game::Player;
use crate::position::{GROUND, Graph, Run};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};
use std::cmp::Ordering;

/// No jungle with more legs is settled here.
pub const MOST_LEGS: usize = 3;

impl Engine {
    /// Whether each player wins the jungle by starting, if its legs tell.
    pub fn wins_by_legs(&mut self, jungle: &Graph) -> BudgetResult<[Option<bool>; 2]> {
        self.budget().charge(12 + 2 * jungle.runs.len() as u64)?;
        let legs = Vec::from_iter(legs(jungle));
        match legs.len() {
            0 | 1 => Ok([Some(!legs.is_empty()); 2]),
            2 => {
                let outcome = self.recurse(|engine| engine.outcome_of_sum(&above_legs(jungle), GameId::ZERO))?;
                Ok(Player::BOTH.map(|player| Some(!outcome.wins_second(player.opponent()))))
            }
            // The cut of a leg leaves a mountain on the other two, and wins if that favours the cutter.
            // If all three are against her, no cut of hers mends one, and the opponent's cut of a leg wins.
            MOST_LEGS => {
                let mut signs = Vec::new();
                for (run, offset) in legs {
                    let mountain = Terrain::of(&above_legs(&jungle.cut(run, offset))).mountain;
                    signs.push(self.compare_blue_red(&mountain, Dyadic::ZERO)?);
                }
                Ok([Ordering::Greater, Ordering::Less].map(|favourable| {
                    let wins = signs.contains(&favourable);
                    (wins || !signs.contains(&Ordering::Equal)).then_some(wins)
                }))
            }
            _ => Ok([None; 2]),
        }
    }
}

/// Each edge on the ground, as a run and an offset in it.
pub fn legs(graph: &Graph) -> impl Iterator<Item = (usize, u64)> {
    graph.runs.iter().enumerate().flat_map(|(index, run)| {
        let first = (run.from == GROUND).then_some(0);
        let last = (run.to == GROUND).then_some(run.length - 1).filter(|&last| Some(last) != first);
        first.into_iter().chain(last).map(move |offset| (index, offset))
    })
}

/// The graph with its legs shrunk into the ground.
fn above_legs(graph: &Graph) -> Graph {
    let mut runs = graph.runs.clone();
    legs(graph).for_each(|(run, _)| runs[run].length -= 1);
    let mut sunk = vec![false; graph.vertices as usize];
    runs.iter().filter(|run| run.length == 0).for_each(|run| sunk[run.other_end(GROUND) as usize] = true);
    let lowered = |vertex| if sunk[vertex as usize] { GROUND } else { vertex };
    let kept = runs.into_iter().filter(|run| run.length > 0);
    let runs = kept.map(|run| Run { from: lowered(run.from), to: lowered(run.to), ..run }).collect();
    Graph { vertices: graph.vertices, runs }
}
