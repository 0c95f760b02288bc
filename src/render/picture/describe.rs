//! Alternative text: enough to rebuild the position without seeing it, and nothing about its value.

use super::Annotations;
use crate::game::Colour;
use crate::i18n::{Language, say};
use crate::position::{GROUND, Graph, Vertex};

/// Runs of edges that are described one by one.
const DETAILED_RUNS: usize = 60;

pub fn describe(graph: &Graph, marks: &Annotations, language: Language) -> String {
    if graph.runs.is_empty() {
        return say!(language, "Bare ground, with no edges.", "Le sol nu, sans arête.");
    }
    let counts: Vec<String> = Colour::ALL.iter().filter_map(|&colour| count(graph, colour, language)).collect();
    let counts = language.list(&counts);
    let mut sentences =
        vec![say!(language, "A Hackenbush drawing with {counts}.", "Un dessin de Hackenbush avec {counts}.")];
    if graph.runs.len() <= DETAILED_RUNS {
        sentences.extend(runs(graph, language));
    }
    if !marks.highlighted.is_empty() {
        let edges = language.list(&marks.highlighted.iter().map(u64::to_string).collect::<Vec<_>>());
        sentences.push(say!(language, "Highlighted: {edges}.", "En surbrillance\u{a0}: {edges}."));
    }
    sentences.extend(marks.cut.map(|edge| say!(language, "Edge {edge} is cut.", "L’arête {edge} est coupée.")));
    sentences.join(" ")
}

fn count(graph: &Graph, colour: Colour, language: Language) -> Option<String> {
    let count: u64 = graph.runs.iter().filter(|run| run.colour == colour).map(|run| run.length).sum();
    let (colour, s) = (adjective(colour, language), if count == 1 { "" } else { "s" });
    (count > 0).then(|| say!(language, "{count} {colour} edge{s}", "{count} arête{s} {colour}{s}"))
}

/// In French, as it agrees with "arête".
pub fn adjective(colour: Colour, language: Language) -> String {
    let name = colour.name(language);
    if language == Language::French && colour != Colour::Red { name + "e" } else { name }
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
        let (colour, first, last) = (adjective(run.colour, language), edges.start(), edges.end());
        let from = letters(run.from)
            .map_or(say!(language, "from the ground", "du sol"), |at| say!(language, "from {at}", "de {at}"));
        let to =
            letters(run.to).map_or(say!(language, "to the ground", "au sol"), |at| say!(language, "to {at}", "à {at}"));
        match run.length {
            1 => say!(
                language,
                "Edge {first}, {colour}, goes {from} {to}.",
                "L’arête {first}, {colour}, va {from} {to}."
            ),
            _ => say!(
                language,
                "Edges {first} to {last}, {colour}, form a path {from} {to}.",
                "Les arêtes {first} à {last}, {colour}s, forment un chemin {from} {to}."
            ),
        }
    });
    sentences.collect()
}
