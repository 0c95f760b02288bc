//! Values a block that no rule reduces.

use super::Solver;
use super::blue_red::Search;
use super::bounds::by_counting;
use super::piece::Piece;
use super::worth::{Small, Worth};
use crate::base::budget::Budgeted;
use crate::base::{Budget, Exhausted, Player, Work};
use crate::value::{Dyadic, Options};

/// What a move leaves, and the edge of the block that it cuts. A move in a load has none.
pub type Move = (Option<u64>, Worth);

impl Solver {
    pub(super) fn search(&mut self, piece: &Piece) -> Work<Worth> {
        if let Some(known) = self.solved.get(piece) {
            return Ok(known.clone());
        }
        let worth = match self.on_masks(piece, |search, budget| search.value(None, budget)) {
            Some(number) => number?.into(),
            None => self.deeper(|solver| solver.by_options(piece))?,
        };
        self.budget().reserve(piece.bytes())?;
        self.solved.insert(piece.clone(), worth.clone());
        Ok(worth)
    }

    /// Puts questions to the bit-mask search. `None` unless the block is blue-red and fits it.
    pub(super) fn on_masks<T>(
        &mut self,
        piece: &Piece,
        ask: impl FnOnce(&mut Search, &mut Budget) -> Work<T>,
    ) -> Option<Work<T>> {
        let mut search = piece.is_blue_red().then(|| Search::new(&piece.graph, &piece.numbers()))??;
        let answer = ask(&mut search, &mut self.arena.budget);
        if answer.is_err() {
            self.proved.insert(piece.clone(), search.bounds());
        }
        search.release(&mut self.arena.budget);
        Some(answer)
    }

    /// The block is all blue-red, or else all jungle: so its options are numbers, or all-small.
    fn by_options(&mut self, piece: &Piece) -> Work<Worth> {
        // Where the two counted bounds meet, no run is too long.
        let counted = piece.is_blue_red().then(|| Player::BOTH.map(|player| by_counting(piece, player)));
        if let Some([number, _]) = counted.filter(|[low, high]| low == high) {
            return Ok(number.into());
        }
        let moves = self.moves(piece)?;
        if piece.is_blue_red() {
            let numbers = |player: Player| moves[player].iter().map(|(_, worth)| &worth.number);
            return Ok(Dyadic::simplest_between(numbers(Player::Left).max(), numbers(Player::Right).min()).into());
        }
        let [left, right] =
            moves.map(|side| side.iter().map(|(_, worth)| worth.small.id(&mut self.arena)).collect::<Work<Options>>());
        Ok(Small::of(self.arena.form([left?, right?])?, &self.arena).into())
    }

    /// Each player's moves. A cut opens the block, so what it leaves is reduced afresh.
    pub(super) fn moves(&mut self, piece: &Piece) -> Work<[Vec<Move>; 2]> {
        // Each cut costs more than this, so a run too long to try is refused at once.
        if piece.graph.edges().saturating_mul(64) > self.budget().remaining() {
            return Err(Exhausted::Work);
        }
        let mut moves = [Vec::new(), Vec::new()];
        for (index, (run, edges)) in piece.graph.numbered().enumerate() {
            for (offset, edge) in (0..).zip(edges) {
                let worth = self.worth(&piece.graph.cut(index, offset), &piece.loads)?;
                for player in Player::BOTH.into_iter().filter(|player| player.may_cut(run.colour)) {
                    moves[player].push((Some(edge), worth.clone()));
                }
            }
        }
        let mut changed = piece.clone();
        for (vertex, load) in piece.loads.iter().enumerate() {
            for player in Player::BOTH {
                for option in load.options(player, &mut self.arena)? {
                    self.budget().charge(piece.graph.runs.len() as u64 + load.number.cost())?;
                    changed.loads[vertex] = option;
                    moves[player].push((None, self.piece(&changed)?.0));
                }
            }
            changed.loads[vertex] = load.clone();
        }
        Ok(moves)
    }
}
