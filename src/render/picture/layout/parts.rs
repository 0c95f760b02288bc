//! Splits a drawing into parts that each have a shape of their own.

use super::frame::{Cycle, Shape, Walk};
use super::web;
use crate::position::{Block, Blocks, GROUND, Graph, Vertex};
use crate::puzzle::Pin;

/// A cycle turns a joint that bears this many edges, and most of its load, to the top, where there is most room.
const TOP_HEAVY: usize = 9;

pub struct Part {
    pub root: Vertex,
    pub first_edge: u32,
    pub shape: Shape,
}

/// Each part comes after all those that stand on it. Whatever holds up a pinned joint is one part.
pub fn split(graph: &Graph, pins: &[Pin], one_foot: bool) -> Vec<Part> {
    let blocks = Blocks::of(graph);
    let mut holds_pin = vec![false; graph.vertices as usize];
    pins.iter().for_each(|pin| holds_pin[pin.vertex as usize] = true);
    let mut tops_stalk = vec![false; graph.vertices as usize];
    blocks.iter().filter_map(|block| block.bridge_top(graph)).for_each(|top| tops_stalk[top as usize] = true);
    // The edges that stand on each vertex.
    let mut loads = vec![0; graph.vertices as usize];
    let (mut parts, mut pinned): (Vec<Part>, Vec<u32>) = Default::default();
    for block in blocks.iter() {
        let (root, first_edge, vertices) = (block.root, block.runs[0], block.vertices(graph));
        if vertices.iter().any(|&vertex| holds_pin[vertex as usize]) {
            holds_pin[root as usize] = true;
            pinned.extend(block.runs);
            continue;
        }
        loads[root as usize] += block.runs.len() + vertices.iter().map(|&vertex| loads[vertex as usize]).sum::<usize>();
        let alone = |vertex: Vertex| blocks.on(vertex).len() == 1;
        let has_feet = root == GROUND && !one_foot;
        let shape = if let Some(top) = block.bridge_top(graph) {
            let mut walk = vec![(first_edge, top)];
            let continues = |part: &mut Part| part.root == top && alone(top) && matches!(part.shape, Shape::Stalk(_));
            if let Some(Part { shape: Shape::Stalk(above), .. }) = parts.pop_if(continues) {
                walk.extend(above);
            }
            Shape::Stalk(walk)
        } else if vertices.is_empty() {
            Shape::Petal(first_edge)
        } else if block.runs.len() > vertices.len() + 1 {
            Shape::Web(web::frame(graph, block.runs, (!has_feet).then_some(root), &[], &loads))
        } else if has_feet {
            Shape::Arch(around(graph, block, &loads))
        } else if alone(root) && tops_stalk[root as usize] {
            Shape::Ring(around(graph, block, &loads))
        } else {
            Shape::Drop(around(graph, block, &loads))
        };
        parts.push(Part { root, first_edge, shape });
    }
    pinned.sort_unstable();
    if let Some(&first_edge) = pinned.first() {
        parts.push(Part {
            root: GROUND,
            first_edge,
            shape: Shape::Web(web::frame(graph, &pinned, None, pins, &loads)),
        });
    }
    parts
}

/// Once round a block that is a single cycle, from its root.
fn around(graph: &Graph, block: Block, loads: &[usize]) -> Cycle {
    let (mut unused, mut at, mut walk) = (block.runs.to_vec(), block.root, Walk::new());
    let run = |edge: u32| graph.runs[edge as usize];
    while let Some(next) = unused.iter().position(|&edge| run(edge).from == at || run(edge).to == at) {
        let edge = unused.remove(next);
        at = run(edge).other_end(at);
        walk.push((edge, at));
    }
    let load = |index: usize| loads[walk[index - 1].1 as usize];
    let others = |index: usize| (1..walk.len()).filter(|&other| other != index).map(load).sum::<usize>();
    let heaviest = (1..walk.len())
        .max_by_key(|&index| load(index))
        .filter(|&index| load(index) >= TOP_HEAVY.max(walk.len()).max(others(index) * 4));
    Cycle { rising: heaviest.map_or(walk.len() as f64 / 2.0, |index| index as f64), walk }
}
