//! Varies a drawing that has a `layout`. Its pinned joints and their connections stay, so it is still recognisable.

use super::rng::SeededRng;
use crate::position::{GROUND, Graph, Run, Vertex};
use crate::puzzle::Pin;

/// The most changes that are made to one drawing.
const MOST_CHANGES: u64 = 3;

/// The original with a few runs recoloured, lengthened or shortened, or with new twigs. Its vertices keep their
/// numbers.
pub fn mutate(original: &Graph, pins: &[Pin], rng: &mut SeededRng) -> Graph {
    let mut graph = original.clone();
    let is_pinned = |vertex: Vertex| vertex == GROUND || pins.iter().any(|pin| pin.vertex == vertex);
    let mut joints_with_twigs = Vec::new();
    for _ in 0..rng.between(1..=MOST_CHANGES) {
        let index = rng.index(original.runs.len());
        let (run, colour) = (original.runs[index], rng.pick(&original.runs).colour);
        match rng.between(1..=5) {
            // A single edge between two joints has no room to become two.
            1 | 2 if run.length == 1 && run.from != GROUND && is_pinned(run.from) && is_pinned(run.to) => {}
            1 | 2 => graph.runs[index].length = rng.between(run.length.max(2) - 1..=run.length + 1),
            3 => graph.runs[index].colour = colour,
            4 if run.to != GROUND && is_pinned(run.to) && !joints_with_twigs.contains(&run.to) => {
                joints_with_twigs.push(run.to);
                let to = graph.new_vertex();
                graph.runs.push(Run { from: run.to, to, colour, length: 1 });
            }
            _ => graph.runs.iter_mut().for_each(|run| run.colour = run.colour.swapped()),
        }
    }
    graph
}

/// The name of each pin: a joint is named after its vertex, and a foot after its place in the list.
fn pin_names(pins: &[Pin]) -> impl Iterator<Item = (&Pin, String)> {
    let name = |(pin, place): (&Pin, u32)| {
        if pin.vertex == GROUND { format!("@foot{place}") } else { format!("@j{}", pin.vertex) }
    };
    pins.iter().zip(pins.iter().zip(1..).map(name))
}

/// The drawing in the notation, with its runs in order and a name for each joint that needs one.
pub fn position_text(graph: &Graph, pins: &[Pin]) -> String {
    let goes_on = |index: usize| {
        graph.runs.get(index + 1).is_some_and(|next| next.from == graph.runs[index].to && next.from != GROUND)
    };
    // A picture gives each pin on the ground to the nearest foot, so it does not matter which foot has which name.
    let mut feet = pin_names(pins).filter(|(pin, _)| pin.vertex == GROUND).map(|(_, name)| format!("ground {name}"));
    let mut text = String::new();
    for (index, run) in graph.runs.iter().enumerate() {
        if index == 0 || !goes_on(index - 1) {
            text += if index == 0 { "" } else { ";" };
            let start = if run.from == GROUND { feet.next() } else { Some(format!("@j{}", run.from)) };
            text.extend(start.map(|start| format!(" {start}")));
        }
        text += &format!(" {}", run.colour.letter());
        text.extend((run.length > 1).then(|| run.length.to_string()));
        let ends = graph.runs.iter().flat_map(|other| [other.from, other.to]).filter(|&end| end == run.to).count();
        if run.to == GROUND {
            text += &format!(" {}", feet.next().unwrap_or("ground".into()));
        } else if ends > 1 + usize::from(goes_on(index)) || pins.iter().any(|pin| pin.vertex == run.to) {
            text += &format!(" @j{}", run.to);
        }
    }
    text.trim_start().into()
}

/// The `layout` that goes with [`position_text`].
pub fn layout_text(pins: &[Pin]) -> String {
    pin_names(pins).map(|(pin, name)| format!("{name} ({}, {})", pin.x, pin.y)).collect::<Vec<_>>().join(", ")
}
