//! Writes the alternative text for a picture. The text lets a reader rebuild the position without seeing it, and says
//! nothing about its value.

use super::Annotations;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::position::{GROUND, Graph, Vertex};

/// A position with more runs than this is only summarised, and not described run by run.
const MAX_DETAILED_RUNS: usize = 60;

/// Describes a position: how many edges it has of each colour, where each run goes, and which edges are marked.
pub fn describe(graph: &Graph, annotations: &Annotations, language: Language) -> String {
    if graph.runs.is_empty() {
        return message!(language, "picture-empty");
    }
    let counts: Vec<String> =
        Colour::ALL.iter().filter_map(|&colour| edge_count_phrase(graph, colour, language)).collect();
    let counts = language.list(&counts);
    let mut sentences = vec![message!(language, "picture-summary", counts)];
    if graph.runs.len() <= MAX_DETAILED_RUNS {
        sentences.extend(describe_runs(graph, annotations, language));
    }
    if !annotations.highlighted.is_empty() {
        let edges = language
            .list(&Vec::from_iter(annotations.highlighted.iter().map(|&edge| shown(edge, annotations).to_string())));
        sentences.push(message!(language, "picture-highlighted", edges));
    }
    sentences.extend(annotations.cut.map(|edge| message!(language, "picture-cut", edge = shown(edge, annotations))));
    sentences.join(" ")
}

/// The number that an edge shows in the picture.
fn shown(edge: u64, annotations: &Annotations) -> u64 {
    annotations.label(edge as u32 - 1).into()
}

/// A phrase such as `2 green edges`, or `None` if no edge has this colour.
fn edge_count_phrase(graph: &Graph, colour: Colour, language: Language) -> Option<String> {
    let count: u64 = graph.runs.iter().filter(|run| run.colour == colour).map(|run| run.length).sum();
    (count > 0).then(|| message!(language, "picture-edge-count", count, colour = adjective(colour, count, language)))
}

/// The colour's adjective, inflected to agree with `count` edges.
pub fn adjective(colour: Colour, count: u64, language: Language) -> String {
    match colour {
        Colour::Blue => message!(language, "picture-blue", count),
        Colour::Red => message!(language, "picture-red", count),
        Colour::Green => message!(language, "picture-green", count),
    }
}

/// A sentence for each run. Vertices are named A to Z, then AA, BB and so on, in order of appearance.
pub fn describe_runs(graph: &Graph, annotations: &Annotations, language: Language) -> Vec<String> {
    let mut seen: Vec<Vertex> = Vec::new();
    // Returns `None` for the ground, which has no letter.
    let mut vertex_name = |vertex: Vertex| {
        if vertex != GROUND && !seen.contains(&vertex) {
            seen.push(vertex);
        }
        let index = seen.iter().position(|&other| other == vertex)?;
        Some(char::from(b'A' + (index % 26) as u8).to_string().repeat(index / 26 + 1))
    };
    let sentences = graph.numbered().map(|(run, edges)| {
        let colour = adjective(run.colour, run.length, language);
        let [first, last] = [edges.start(), edges.end()].map(|&edge| shown(edge, annotations));
        let from = vertex_name(run.from)
            .map_or(message!(language, "picture-from-ground"), |at| message!(language, "picture-from", at));
        let to = vertex_name(run.to)
            .map_or(message!(language, "picture-to-ground"), |at| message!(language, "picture-to", at));
        match run.length {
            1 => message!(language, "picture-edge", first, colour, from, to),
            _ => message!(language, "picture-path", first, last, colour, from, to),
        }
    });
    sentences.collect()
}
