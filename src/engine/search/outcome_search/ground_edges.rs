//! Decides who wins a jungle that has few edges on the ground. In a jungle, all such edges are green.
//!
//! With one ground edge, the first player cuts it and wins. So with two, whoever cuts a ground edge loses, and the game
//! is played above them as if their upper ends were the ground.

use crate::engine::reduce::MountainSplit;
use crate::engine::{Engine, cost_of_pass};
use crate::game::Player;
use crate::position::{GROUND, Graph, Run};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};
use std::cmp::Ordering;

/// The most ground edges that a jungle may have for this module to decide it.
pub const MOST_GROUND_EDGES: usize = 3;

impl Engine {
    /// For each player, whether that player wins the jungle by starting. `None` if the ground edges do not decide it.
    pub fn wins_by_ground_edges(&mut self, jungle: &Graph) -> BudgetResult<[Option<bool>; 2]> {
        self.budget().charge(cost_of_pass(jungle))?;
        let ground_edges = Vec::from_iter(ground_edges(jungle));
        match ground_edges.len() {
            0 => Ok([Some(false); 2]),
            1 => Ok([Some(true); 2]),
            2 => {
                let outcome =
                    self.recurse(|engine| engine.outcome_of_sum(&contract_ground_edges(jungle), GameId::ZERO))?;
                Ok(Player::BOTH.map(|player| Some(outcome.wins_first(player))))
            }
            // Cutting one ground edge leaves a mountain on the other two, and wins if that mountain favours the cutter.
            // If all three mountains favour the opponent, no cut by the player improves one, so the opponent wins by
            // cutting a ground edge next.
            MOST_GROUND_EDGES => {
                let mut signs = Vec::new();
                for (run, offset) in ground_edges {
                    let mountain = MountainSplit::of(&contract_ground_edges(&jungle.cut(run, offset))).mountain;
                    signs.push(self.compare_blue_red(&mountain, Dyadic::ZERO)?);
                }
                Ok([Ordering::Greater, Ordering::Less].map(|favourable| {
                    if signs.contains(&favourable) {
                        Some(true)
                    } else if signs.contains(&Ordering::Equal) {
                        // A mountain of zero leaves the result to the jungle on it, which is not examined here.
                        None
                    } else {
                        Some(false)
                    }
                }))
            }
            _ => Ok([None; 2]),
        }
    }
}

/// Each edge that touches the ground, as a run index and an offset in that run.
pub fn ground_edges(graph: &Graph) -> impl Iterator<Item = (usize, u64)> {
    graph.runs.iter().enumerate().flat_map(|(index, run)| {
        let first = (run.from == GROUND).then_some(0);
        // A loop of one edge on the ground is both first and last, and is listed once.
        let last = (run.to == GROUND).then_some(run.length - 1).filter(|&last| Some(last) != first);
        first.into_iter().chain(last).map(move |offset| (index, offset))
    })
}

/// The graph with its ground edges contracted, so that their upper ends become the ground.
fn contract_ground_edges(graph: &Graph) -> Graph {
    let mut runs = graph.runs.clone();
    ground_edges(graph).for_each(|(run, _)| runs[run].length -= 1);
    // A run that has lost all its edges merges its upper end into the ground.
    let mut is_contracted = vec![false; graph.vertices as usize];
    runs.iter().filter(|run| run.length == 0).for_each(|run| is_contracted[run.other_end(GROUND) as usize] = true);
    let lowered = |vertex| if is_contracted[vertex as usize] { GROUND } else { vertex };
    let kept = runs.into_iter().filter(|run| run.length > 0);
    let runs = kept.map(|run| Run { from: lowered(run.from), to: lowered(run.to), ..run }).collect();
    Graph { vertices: graph.vertices, runs }
}
