//! Alternative text: enough to rebuild the position without seeing it, and nothing about its value.

use super::Annotations;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::position::{GROUND, Graph, Vertex};

/// Runs of edges that are described one by one.
const DETAILED_RUNS: usize = 60;

pub fn describe(graph: &Graph, marks: &Annotations, language: Language) -> String {
    if graph.runs.is_empty() {
        return message!(language, "picture-empty");
    }
    let counts: Vec<String> = Colour::ALL.iter().filter_map(|&colour| count(graph, colour, language)).collect();
    let counts = language.list(&counts);
    let mut sentences = vec![message!(language, "picture-summary", counts)];
    if graph.runs.len() <= DETAILED_RUNS {
        sentences.extend(runs(graph, language));
    }
    if !marks.highlighted.is_empty() {
        let edges = language.list(&marks.highlighted.iter().map(u64::to_string).collect::<Vec<_>>());
        sentences.push(message!(language, "picture-highlighted", edges));
    }
    sentences.extend(marks.cut.map(|edge| message!(language, "picture-cut", edge)));
    sentences.join(" ")
}

fn count(graph: &Graph, colour: Colour, language: Language) -> Option<String> {
    let count: u64 = graph.runs.iter().filter(|run| run.colour == colour).map(|run| run.length).sum();
    (count > 0).then(|| message!(language, "picture-edge-count", count, colour = adjective(colour, count, language)))
}

/// The colour as it describes this many edges.
pub fn adjective(colour: Colour, count: u64, language: Language) -> String {
    match colour {
        Colour::Blue => message!(language, "picture-blue", count),
        Colour::Red => message!(language, "picture-red", count),
        Colour::Green => message!(language, "picture-green", count),
    }
}

fn runs(graph: &Graph, language: Language) -> Vec<String> {
    let mut met: Vec<Vertex> = Vec::new();
    let mut letters = |vertex: Vertex| {
        if vertex != GROUND && !met.contains(&vertex) {
            met.push(vertex);
        }
        let index = met.iter().position(|&other| other == vertex)?;
        Some(char::from(b'A' + (index % 26) as u8).to_string().repeat(index / 26 + 1))
    };
    let sentences = graph.numbered().map(|(run, edges)| {
        let (colour, first, last) = (adjective(run.colour, run.length, language), edges.start(), edges.end());
        let from = letters(run.from)
            .map_or(message!(language, "picture-from-ground"), |at| message!(language, "picture-from", at));
        let to =
            letters(run.to).map_or(message!(language, "picture-to-ground"), |at| message!(language, "picture-to", at));
        match run.length {
            1 => message!(language, "picture-edge", first, colour, from, to),
            _ => message!(language, "picture-path", first, last, colour, from, to),
        }
    });
    sentences.collect()
}
