//! Lists a player's options in a position whose value is not known.

use super::JungleSearch;
use super::reduction::{IndexedGraph, Part};
use super::small_graph::Load;
use super::table::{NodeId, Shape, Term};
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::GameId;

impl JungleSearch<'_> {
    /// The player's options, with the likeliest to be easy first.
    pub(super) fn options(&mut self, node: NodeId, player: Player) -> BudgetResult<Vec<Term>> {
        let mut options = match self.engine.jungles[node].shape {
            Shape::Block { .. } => self.block_options(node, player)?,
            Shape::Stalk { height, top } => self.recurse(|search| search.stalk_options(height, top, player))?,
        };
        self.budget().charge(2 * options.len() as u64)?;
        options.sort_by_key(|option| option.node.map(|node| self.engine.jungles[node].cost));
        Ok(options)
    }

    fn block_options(&mut self, node: NodeId, player: Player) -> BudgetResult<Vec<Term>> {
        let mut indexed = IndexedGraph::new(self.engine.jungles.graph(node));
        let mut options = Vec::with_capacity(indexed.graph.edges.len() + 8);
        let whole = indexed.whole();
        for edge in (0..indexed.graph.edges.len()).filter(|&edge| player.may_cut(indexed.graph.edges[edge].colour)) {
            let option = match self.engine.jungles.after_cut(node, edge) {
                Some(known) => known,
                None => self.reduce(&indexed, Part { edges: whole.edges ^ 1 << edge, ..whole })?,
            };
            self.engine.jungles.set_after_cut(node, edge, option, &mut self.engine.arena.budget)?;
            options.push(option);
        }
        for vertex in 1..indexed.graph.loads.len() {
            let load = indexed.graph.loads[vertex];
            // By the number translation theorem, the players move in the number only if it stands alone.
            let is_number = load.infinitesimal == GameId::ZERO;
            let moved = if is_number { load.number } else { load.infinitesimal };
            for option in self.engine.arena.options(moved, player)? {
                indexed.graph.loads[vertex] =
                    if is_number { Load { number: option, ..load } } else { Load { infinitesimal: option, ..load } };
                options.push(self.cyclic_term(&indexed.graph)?);
            }
            indexed.graph.loads[vertex] = load;
        }
        Ok(options)
    }

    /// The player may cut the stalk, or move in either infinitesimal on top of it.
    fn stalk_options(&mut self, height: u32, top: Term, player: Player) -> BudgetResult<Vec<Term>> {
        let mut options = Vec::new();
        for lower in 0..height {
            options.push(Load::from(self.engine.arena.nimber(lower.into())?).into());
        }
        for infinitesimal in self.engine.arena.options(top.known.infinitesimal, player)? {
            options.push(self.on_green_stalk(height, Term { known: Load { infinitesimal, ..top.known }, ..top })?);
        }
        for option in top.node.map(|node| self.options(node, player)).transpose()?.into_iter().flatten() {
            let moved = self.add(top.known.into(), option)?;
            options.push(self.on_green_stalk(height, moved)?);
        }
        Ok(options)
    }
}
