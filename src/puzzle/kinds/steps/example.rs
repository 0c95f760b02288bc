//! The model working that `check --fix` offers for a `?`.

use crate::diagnostics::Span;
use crate::engine::trace::Trace;
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::limits;

/// The most links between the question and the value in the working that is tried first.
const FEW_LINKS: usize = 5;
/// A working is broken into lines of about this many characters.
const LINE_CHARS: usize = 90;
const LOOP: &str = "loop(g)";

/// The trace as chains of drawings and sums joined by `=`, from `start` to the value. The first is as short as a good
/// student's, and the later ones show more. `green` is the position, if it is all green.
pub fn workings(start: &str, trace: &Trace, green: Option<&Graph>) -> Vec<String> {
    let Some(value) = &trace.value else { return Vec::new() };
    // In a green position a whole number is the height of a stalk.
    let height = value.as_short().and_then(|value| value.as_nimber()).filter(|_| green.is_some());
    let end = height.map_or_else(|| value.to_string(), |height| height.to_string());
    let drawn: Vec<String> = trace.steps.iter().filter_map(|step| step.link()).map(|link| count_loops(&link)).collect();
    let calculated = trace.steps.iter().filter(|step| step.redraws && green.is_some()).filter_map(|step| {
        step.position.as_ref().and_then(heights).or_else(|| step.link().map(|link| count_loops(&link)))
    });
    let calculated: Vec<String> = green.and_then(heights).into_iter().chain(calculated).collect();
    let mut chains = Vec::new();
    for links in [calculated, drawn].into_iter().filter(|links| !links.is_empty() || green.is_none()) {
        let mut few: Vec<String> =
            links.iter().rev().step_by(links.len().div_ceil(FEW_LINKS).max(1)).cloned().collect();
        few.reverse();
        // Nobody copies out a drawing with named joints.
        let plain = [start.into()].into_iter().chain(few).filter(|link| !link.contains('@')).collect();
        chains.extend(
            [plain, [vec![start.into()], links].concat()].map(|links| chain([links, vec![end.clone()]].concat())),
        );
    }
    chains
}

/// A green forest as arithmetic on heights, such as `1 + (2 xor 3)`. Returns `None` if it has a cycle, or is large.
fn heights(graph: &Graph) -> Option<String> {
    (!graph.runs.is_empty() && graph.runs.len() <= limits::TRACE_RUNS)
        .then(|| branches_on(GROUND, graph, &Blocks::of(graph)))?
}

fn branches_on(vertex: Vertex, graph: &Graph, blocks: &Blocks) -> Option<String> {
    let (mut terms, count) = (Vec::new(), blocks.standing_on(vertex).len());
    for first in blocks.standing_on(vertex) {
        let (mut block, mut height) = (blocks.get(first), 0);
        let top = loop {
            let top = block.bridge_top(graph)?;
            height += graph.runs[block.runs[0] as usize].length;
            match Vec::from_iter(blocks.standing_on(top))[..] {
                [only] => block = blocks.get(only),
                _ => break top,
            }
        };
        terms.push(match branches_on(top, graph, blocks)? {
            above if above.is_empty() => height.to_string(),
            above if count > 1 => format!("({height} + ({above}))"),
            above => format!("{height} + ({above})"),
        });
    }
    Some(terms.join(" xor "))
}

/// Writes each row of green loops with a count, as in `[loop(g)]3`.
fn count_loops(link: &str) -> String {
    let mut pieces = link.split(LOOP);
    let (mut text, mut count) = (pieces.next().unwrap_or_default().to_owned(), 0);
    let mut pieces = pieces.peekable();
    while let Some(after) = pieces.next() {
        count += 1;
        if !(matches!(after, " + " | ", ") && pieces.peek().is_some()) {
            text += &if count > 1 { format!("[{LOOP}]{count}{after}") } else { format!("{LOOP}{after}") };
            count = 0;
        }
    }
    text
}

fn chain(mut links: Vec<String>) -> String {
    links.dedup();
    links.join(" = ")
}

/// Breaks a long working after some of its `=` signs, with the line ends of `source`. Each later line is indented to
/// `place`, where the working will stand, as `fmt` would have it.
pub fn in_lines(working: &str, source: &str, place: Span) -> String {
    let before = source[..place.start as usize].rsplit(['\n', '\r']).next().unwrap_or_default();
    let line_end = ["\r\n", "\r"].into_iter().find(|end| source.contains(end)).unwrap_or("\n");
    let mut lines: Vec<String> = Vec::new();
    for link in working.split(" = ") {
        match lines.last_mut() {
            Some(line) if line.len() + link.len() < LINE_CHARS => line.extend([" = ", link]),
            _ => lines.push(link.into()),
        }
    }
    lines.join(&format!(" ={line_end}{}", " ".repeat(before.chars().count())))
}
