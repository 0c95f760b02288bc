//! The model working that `check --fix` offers for a `?`.

use crate::engine::trace::{Rule, Trace, stalk_sum};
use crate::position::Graph;

/// Writes the engine's trace as a chain of drawings and sums joined by `=`, from `start` to the value.
pub fn working(start: String, trace: &Trace) -> Option<String> {
    let mut links = vec![start];
    for step in &trace.steps {
        match &step.rule {
            Rule::NimSum { heights, .. } => {
                links.push(heights.iter().map(|height| format!("*{height}")).collect::<Vec<_>>().join(" + "))
            }
            Rule::Sum { on_ground: true, parts, .. } | Rule::Terms { parts, .. } => {
                links.push(parts.iter().map(|part| format!("({part})")).collect::<Vec<_>>().join(" + "))
            }
            Rule::Stalk { stalk: Some(stalk), .. } if trace.steps.len() == 1 => links.extend(stalk_sum(stalk)),
            _ => links.extend(step.position.as_ref().and_then(Graph::notation)),
        }
    }
    links.push(trace.value.as_ref()?.to_string());
    links.dedup();
    Some(links.join(" = "))
}
