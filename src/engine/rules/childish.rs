//! Childish Hackenbush: a blue or red edge may be cut only if no other edge falls. Green edges keep the normal rule.
//!
//! Parts still add at the ground, but the colon principle fails: `br` is 0, yet `bbr` is 0 and `b` is 1.

use super::{RuleSet, exhaustive};
use crate::engine::search::ChildishSearch;
use crate::engine::trace::Working;
use crate::engine::{Cut, Engine, cost_of_pass};
use crate::game::{Colour, Player, Rules};
use crate::position::{Blocks, EdgeSet, GROUND, Graph, Play};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};
use std::rc::Rc;

/// A part with a green trunk is searched whole up to this many edges, since that also values its first cuts.
const MOST_EDGES_SEARCHED_WITH_TRUNK: u64 = 22;
/// The memory that is charged for each edge of a part whose search is remembered.
const REMEMBERED_EDGE_BYTES: usize = 64;

pub struct Childish;

/// What the search of one part found.
pub struct SearchedPart {
    value: GameId,
    /// For each edge in order, the value that its cut leaves, or `None` if neither player may cut it.
    after_cut: Vec<Option<GameId>>,
}

impl RuleSet for Childish {
    fn legal_edges(&self, graph: &Graph, player: Player) -> EdgeSet {
        let numbers: Vec<_> = graph.numbered().map(|(_, edges)| edges).collect();
        let (blocks, mut legal) = (Blocks::of(graph), Vec::new());
        for block in blocks.iter() {
            for &index in block.runs {
                let (run, edges) = (graph.runs[index as usize], numbers[index as usize].clone());
                match block.bridge_top(graph) {
                    _ if !player.may_cut(run.colour) => {}
                    // Of a blue or red run on no cycle, only the top edge can go, and only if it holds nothing up.
                    Some(top) if run.colour != Colour::Green => {
                        let edge = if top == run.to { *edges.end() } else { *edges.start() };
                        legal.extend((blocks.standing_on(top).len() == 0).then_some(edge..=edge));
                    }
                    _ => legal.push(edges),
                }
            }
        }
        EdgeSet::new(legal, false)
    }

    fn value(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<GameId> {
        engine.budget().charge(cost_of_pass(graph))?;
        Blocks::of(graph).parts().try_fold(GameId::ZERO, |sum, runs| {
            let value = part_value(engine, &graph.extract(runs, GROUND).0)?;
            engine.arena.add(sum, value)
        })
    }

    /// A cut changes only its own part, so the other parts are valued once.
    fn cut_values(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<Vec<Cut<GameId>>> {
        let first_edges = graph.first_edges();
        let (whole, mut cuts) = (self.value(engine, graph)?, Vec::new());
        for runs in Blocks::of(graph).parts() {
            let part = graph.extract(runs, GROUND).0;
            let own = part_value(engine, &part)?;
            let others = engine.arena.subtract(whole, own)?;
            let searched = engine.childish_parts.get(&part).cloned();
            for edge in engine.edges_to_try(&part)?.edges() {
                let Some((run, offset)) = part.locate(edge) else { continue };
                let after = match searched.as_ref().and_then(|searched| searched.after_cut[edge as usize - 1]) {
                    Some(after) => after,
                    None => self.value(engine, &part.cut(run, offset))?,
                };
                let (edge, colour) = (first_edges[runs[run] as usize] + offset, part.runs[run].colour);
                cuts.push(Cut { edge, colour, leaves: engine.arena.add(others, after)? });
            }
        }
        cuts.sort_unstable_by_key(|cut| cut.edge);
        Ok(cuts)
    }

    fn winning_cuts(&self, engine: &mut Engine, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        if graph.is_green() {
            return engine.under_normal_rules(|engine| engine.winning_cuts(graph, player));
        }
        let mut winning = Vec::new();
        for Cut { edge, colour, leaves } in self.cut_values(engine, graph)? {
            if player.may_cut(colour) && engine.arena.at_least_as_good(player, leaves, GameId::ZERO)? {
                winning.push(edge..=edge);
            }
        }
        Ok(EdgeSet::new(winning, false))
    }

    fn name(&self) -> Option<Rules> {
        Some(Rules::Childish)
    }

    fn working(&self, engine: &mut Engine, play: &Play, needs_value: bool) -> BudgetResult<Working> {
        engine.childish_working(play, needs_value)
    }
}

/// The value of a graph that meets the ground in one part, by the cheapest method that holds under these rules.
fn part_value(engine: &mut Engine, part: &Graph) -> BudgetResult<GameId> {
    engine.budget().charge(2 * cost_of_pass(part))?;
    if part.is_green() {
        return engine.under_normal_rules(|engine| engine.position_value(part));
    }
    if let Some(owner) = Player::BOTH.into_iter().find(|owner| part.runs.iter().all(|run| run.colour == owner.colour()))
    {
        return engine.arena.number(Dyadic::whole(part.edge_count()).seen_by(owner));
    }
    let blocks = Blocks::of(part);
    if let Some(value) = blocks.as_stalk(part).as_deref().and_then(stalk_value) {
        return engine.arena.number(value);
    }
    // Any cut in a green trunk drops all that it carries, which makes an ordinal sum as in normal play.
    let trunk = blocks.get(blocks.len() - 1);
    let run = part.runs[trunk.runs[0] as usize];
    if let Some(top) = trunk.bridge_top(part)
        && run.colour == Colour::Green
        && part.edge_count() > MOST_EDGES_SEARCHED_WITH_TRUNK
    {
        let crown = part.extract(blocks.runs_of(0..=blocks.len() - 2), top).0;
        let crown = engine.recurse(|engine| Childish.value(engine, &crown))?;
        return engine.arena.on_green_stalk(run.length, Dyadic::ZERO, crown);
    }
    search(engine, part)
}

/// The value of a stalk, or `None` if it has a green edge.
///
/// Only the top edge can be cut. So a blue edge on a stalk worth `n` makes `{n|}`, which is `n + 1`, or 0 if `n < 0`.
fn stalk_value(runs: &[(Colour, u64)]) -> Option<Dyadic> {
    runs.iter().try_fold(Dyadic::ZERO, |below, &(colour, length)| {
        let owner = colour.owner()?;
        Some((&below.seen_by(owner).max(-Dyadic::ONE) + &Dyadic::whole(length)).seen_by(owner))
    })
}

/// Values a part by search, and remembers what each first cut leaves.
fn search(engine: &mut Engine, part: &Graph) -> BudgetResult<GameId> {
    if let Some(searched) = engine.childish_parts.get(part) {
        return Ok(searched.value);
    }
    let Some(mut search) = ChildishSearch::new(part, &mut engine.arena)? else {
        return exhaustive::value(engine, part);
    };
    let [left, right] = Player::BOTH.map(|player| Childish.legal_edges(part, player));
    let arena = &mut engine.arena;
    let searched = search.value_after(None, arena).and_then(|value| {
        let after_cut = (1..=part.edge_count())
            .map(|edge| (left.contains(edge) || right.contains(edge)).then(|| search.value_after(Some(edge), arena)));
        Ok(SearchedPart { value, after_cut: after_cut.map(Option::transpose).collect::<BudgetResult<_>>()? })
    });
    search.finish(arena);
    let searched = searched?;
    arena.budget.reserve(REMEMBERED_EDGE_BYTES * searched.after_cut.len())?;
    Ok(engine.childish_parts.entry(part.clone()).or_insert(Rc::new(searched)).value)
}
