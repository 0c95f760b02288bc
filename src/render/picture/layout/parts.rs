//! Splits a graph into the parts that are laid out separately, and chooses a shape for each.

use super::general;
use super::shape::{CyclePath, EdgePath, PartShape};
use crate::position::{Block, Blocks, GROUND, Graph, Vertex};
use crate::puzzle::Pin;

/// If a joint of a cycle carries at least this many edges, and most of the cycle's load, it is drawn at the top, where
/// there is most room.
const MIN_TOP_LOAD: usize = 9;

/// A block, a stalk of several bridges (edges on no cycle), or all the blocks that contain or support a joint whose
/// position the author has pinned.
pub struct LayoutPart {
    /// The vertex on which the part stands.
    pub root: Vertex,
    /// The index of the part's first edge, which orders the parts on a vertex from left to right.
    pub first_edge: u32,
    pub shape: PartShape,
}

/// Splits a graph whose runs are single edges. Each part comes after all the parts that stand on it. With
/// `merge_ground`, the ground is treated as an ordinary vertex.
pub fn split(graph: &Graph, pins: &[Pin], merge_ground: bool) -> Vec<LayoutPart> {
    let blocks = Blocks::of(graph);
    let mut supports_pin = vec![false; graph.vertices as usize];
    pins.iter().for_each(|pin| supports_pin[pin.vertex as usize] = true);
    let mut is_stalk_top = vec![false; graph.vertices as usize];
    blocks.iter().filter_map(|block| block.bridge_top(graph)).for_each(|top| is_stalk_top[top as usize] = true);
    // The load of a vertex is the number of edges that stand on it, directly or indirectly.
    let mut loads = vec![0; graph.vertices as usize];
    let (mut parts, mut pinned): (Vec<LayoutPart>, Vec<u32>) = Default::default();
    for block in blocks.iter() {
        let (root, first_edge, vertices) = (block.root, block.runs[0], block.vertices(graph));
        if vertices.iter().any(|&vertex| supports_pin[vertex as usize]) {
            supports_pin[root as usize] = true;
            pinned.extend(block.runs);
            continue;
        }
        loads[root as usize] += block.runs.len() + vertices.iter().map(|&vertex| loads[vertex as usize]).sum::<usize>();
        let carries_one_block = |vertex: Vertex| blocks.standing_on(vertex).len() == 1;
        let stands_on_ground_line = root == GROUND && !merge_ground;
        let shape = if let Some(top) = block.bridge_top(graph) {
            let mut path = vec![(first_edge, top)];
            // If only a stalk stands on this bridge, the two become one longer stalk.
            let continues = |part: &mut LayoutPart| {
                part.root == top && carries_one_block(top) && matches!(part.shape, PartShape::Stalk(_))
            };
            if let Some(LayoutPart { shape: PartShape::Stalk(above), .. }) = parts.pop_if(continues) {
                path.extend(above);
            }
            PartShape::Stalk(path)
        } else if vertices.is_empty() {
            PartShape::Loop(first_edge)
        } else if block.runs.len() > vertices.len() + 1 {
            // `vertices` leaves out the root, so a single cycle has exactly one more edge. This block has several.
            PartShape::General(general::geometry(
                graph,
                block.runs,
                (!stands_on_ground_line).then_some(root),
                &[],
                &loads,
            ))
        } else if stands_on_ground_line {
            PartShape::Arch(trace_cycle(graph, block, &loads))
        } else if carries_one_block(root) && is_stalk_top[root as usize] {
            PartShape::Circle(trace_cycle(graph, block, &loads))
        } else {
            PartShape::Teardrop(trace_cycle(graph, block, &loads))
        };
        parts.push(LayoutPart { root, first_edge, shape });
    }
    pinned.sort_unstable();
    if let Some(&first_edge) = pinned.first() {
        parts.push(LayoutPart {
            root: GROUND,
            first_edge,
            shape: PartShape::General(general::geometry(graph, &pinned, None, pins, &loads)),
        });
    }
    parts
}

/// Follows a block that is a single cycle once round from its root, and chooses where its highest point is.
fn trace_cycle(graph: &Graph, block: Block, loads: &[usize]) -> CyclePath {
    let (mut unused, mut at, mut path) = (block.runs.to_vec(), block.root, EdgePath::new());
    let run = |edge: u32| graph.runs[edge as usize];
    while let Some(next) = unused.iter().position(|&edge| run(edge).from == at || run(edge).to == at) {
        let edge = unused.remove(next);
        at = run(edge).other_end(at);
        path.push((edge, at));
    }
    // Joint `index` is the one that is reached after that many edges.
    let load = |index: usize| loads[path[index - 1].1 as usize];
    let others = |index: usize| (1..path.len()).filter(|&other| other != index).map(load).sum::<usize>();
    let heaviest = (1..path.len())
        .max_by_key(|&index| load(index))
        .filter(|&index| load(index) >= MIN_TOP_LOAD.max(path.len()).max(others(index) * 4));
    CyclePath { rising_edges: heaviest.map_or(path.len() as f64 / 2.0, |index| index as f64), path }
}
