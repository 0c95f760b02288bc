//! The theorems that say who wins in misère play, where a player with no cut wins.

use super::{Engine, cost_of_pass};
use crate::game::{Colour, Player};
use crate::position::{Blocks, GROUND, Graph, Run};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;

/// How to settle a position that [`GroundCount`] does not.
pub enum MisereMethod {
    /// Every part is green and has one edge on the ground, so it acts as a Nim heap. These are the sizes.
    Nim(Vec<u64>),
    /// Every part is a *sprig*, which is a blue-red stalk on one green edge. By the theorem of McKay, Milley and
    /// Nowakowski, the outcome is that of the position plus `*` in normal play.
    Sprigs,
    Search,
}

impl Engine {
    /// Chooses the method for a graph whose edges are all standing.
    pub(super) fn misere_method(&mut self, graph: &Graph) -> BudgetResult<MisereMethod> {
        self.budget().charge(2 * cost_of_pass(graph))?;
        let blocks = Blocks::of(graph);
        if blocks.standing_on(GROUND).any(|index| blocks.get(index).bridge_top(graph).is_none()) {
            return Ok(MisereMethod::Search);
        }
        if graph.is_green() {
            let nimbers = self.green_nimbers(graph, &blocks)?.of_blocks;
            return Ok(MisereMethod::Nim(blocks.standing_on(GROUND).map(|index| nimbers[index]).collect()));
        }
        let is_sprig = |runs: &[u32]| {
            let part = graph.extract(runs, GROUND).0;
            Blocks::of(&part).as_stalk(&part).is_some_and(|stalk| {
                stalk[0] == (Colour::Green, 1) && stalk[1..].iter().all(|&(colour, _)| colour != Colour::Green)
            })
        };
        Ok(if blocks.parts().all(is_sprig) { MisereMethod::Sprigs } else { MisereMethod::Search })
    }
}

/// The number of edges of each colour that touch the ground, in the order of [`Colour::ALL`]. A loop counts once.
///
/// A player who starts wins if the edges on the ground that they may cut are no more than those that only the opponent
/// may cut. They cut one of theirs at each turn, which the opponent can at best match. Once theirs are gone, the
/// opponent holds up all that stands, so always has a cut, and must make the last. With no green on the ground this
/// settles every position, and is Stewart's theorem.
#[derive(Clone, Copy, Debug)]
pub struct GroundCount(pub [u64; 3]);

impl GroundCount {
    pub fn of(graph: &Graph) -> Self {
        let mut counts = [0; 3];
        graph.runs.iter().for_each(|run| counts[run.colour as usize] += feet(run).count() as u64);
        Self(counts)
    }

    pub fn of_colour(self, colour: Colour) -> u64 {
        self.0[colour as usize]
    }

    /// Whether `player` wins by starting, or `None` if the counts do not decide that.
    #[inline]
    pub fn wins_first(self, player: Player) -> Option<bool> {
        let [own, other] = [player, player.opponent()].map(|owner| self.of_colour(owner.colour()));
        let green = self.of_colour(Colour::Green);
        // In the second case the player has a cut, and after any cut the first case holds for the opponent.
        if own + green <= other { Some(true) } else { (other + green < own).then_some(false) }
    }
}

/// The offsets in a run of its edges that touch the ground.
pub fn feet(run: &Run) -> impl Iterator<Item = u64> + use<> {
    let last = (run.to == GROUND && (run.length > 1 || run.from != GROUND)).then_some(run.length - 1);
    (run.from == GROUND).then_some(0).into_iter().chain(last)
}

/// A position of Nim, reduced to what decides it in misère play.
///
/// By Bouton's theorem the first player loses if the nim-sum is 0, except that when no heap is larger than 1, they lose
/// if it is 1. By Lo's theorem, a green part with one edge on the ground acts as a heap whose size is its normal-play
/// nimber.
#[derive(Clone, Copy, Default)]
pub struct MisereNim {
    pub nim_sum: u64,
    /// The number of heaps that are larger than 1.
    pub large_heaps: u64,
}

impl MisereNim {
    pub fn of(heaps: &[u64]) -> Self {
        let mut position = Self::default();
        heaps.iter().for_each(|&heap| position.add(heap));
        position
    }

    pub fn add(&mut self, heap: u64) {
        self.nim_sum ^= heap;
        self.large_heaps += u64::from(heap > 1);
    }

    pub fn first_player_wins(self) -> bool {
        self.nim_sum != u64::from(self.large_heaps == 0)
    }

    /// The one size to which a move must change this heap of the position, so that the opponent loses.
    pub fn winning_size(self, heap: u64) -> u64 {
        let others_are_small = self.large_heaps == u64::from(heap > 1);
        self.nim_sum ^ heap ^ u64::from(others_are_small)
    }
}
