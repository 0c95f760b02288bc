//! The steps that value blue-red stalks, and that add the parts on a vertex.

use super::Replay;
use super::partial_drawing::{ReducedPart, stalk_worth};
use crate::engine::reduce::SplitValue;
use crate::engine::trace::step::{Rule, Step};
use crate::engine::trace::values::Sum;
use crate::engine::trace::writer::{MOST_TERMS, Writer, quotable};
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::position::{GROUND, Graph, Run, Vertex};
use crate::support::BudgetResult;
use crate::value::{ClosedForm, Value};

/// Blue-red stalks are valued from the colours of their edges.
#[derive(Debug)]
struct Stalks {
    /// Each different stalk with its value.
    stalks: Vec<(Graph, Value)>,
    /// Whether the one stalk is the whole position.
    is_whole: bool,
}

/// The branches at each fork are added, and a stalk takes their place if their sum has one.
#[derive(Debug)]
struct Forks(Vec<Fork>);

#[derive(Debug)]
struct Fork {
    terms: Vec<Value>,
    total: Value,
    stalk: Option<Graph>,
}

/// Whether a part is a blue-red stalk whose value must be stated before it is added. A branch of one colour is plain
/// enough without.
pub fn needs_stalk_rule(part: &ReducedPart, vertex: Vertex) -> bool {
    !part.is_explained && part.green_height().is_none() && (vertex == GROUND || !part.has_one_colour())
}

/// The stalk that has this value, as a drawing.
pub fn drawing_worth(value: &SplitValue) -> Option<Graph> {
    stalk_worth(value).map(|runs| Graph::stalk(runs.into_iter().rev()))
}

impl Replay<'_> {
    pub(super) fn value_stalks(&mut self, vertices: &[Vertex]) -> BudgetResult<()> {
        let mut found: Vec<(Graph, SplitValue)> = Vec::new();
        for &vertex in vertices {
            for part in self.drawing.parts_on(vertex).iter_mut().filter(|part| needs_stalk_rule(part, vertex)) {
                (part.is_explained, part.is_marked) = (true, true);
                if found.len() <= MOST_TERMS && found.iter().all(|(_, value)| *value != part.value) {
                    found.extend(part.as_stalk().map(|stalk| (stalk, part.value.clone())));
                }
            }
        }
        let stalks = found.into_iter().map(|(stalk, value)| Ok((stalk, self.export(&value)?)));
        let stalks = stalks.collect::<BudgetResult<_>>()?;
        let is_whole = vertices == [GROUND] && self.drawing.parts_on(GROUND).len() == 1;
        let picture = self.drawing.picture(&[]);
        self.push_unchanged(Step::new(Stalks { stalks, is_whole }).with_picture(picture));
        Ok(())
    }

    /// Adds up the parts on each vertex.
    pub(super) fn add(&mut self, vertices: &[Vertex]) -> BudgetResult<()> {
        // The ground is ready only when everything else is done, so it comes alone.
        if vertices == [GROUND] {
            let Fork { terms, total, .. } = self.fork_at(GROUND)?;
            self.push_unchanged(Step::new(Sum::of_parts(terms, total)));
            return Ok(());
        }
        let mut forks: Vec<Fork> = Vec::new();
        for &vertex in vertices {
            if forks.len() <= MOST_TERMS {
                let fork = self.fork_at(vertex)?;
                forks.extend(forks.iter().all(|other| other.terms != fork.terms).then_some(fork));
            }
        }
        self.drawing.mark(vertices);
        let (before, mut redraws) = (self.drawing.picture(&[]), false);
        for &vertex in vertices {
            let total = self.loads[&vertex].clone();
            if stalk_worth(&total).is_some() {
                let place = self.drawing.remove(&[], &[vertex])[0].place;
                self.drawing.add_stalk(vertex, place, total);
                redraws = true;
            } else {
                self.drawing.keep(vertex, &[], &[vertex], total);
            }
        }
        match (Step::new(Forks(forks)), redraws) {
            (step, true) => self.working.steps.push(step.with_change(before, self.drawing.picture(&[]))),
            (step, false) => self.push_unchanged(step.with_picture(before)),
        }
        Ok(())
    }

    fn fork_at(&mut self, vertex: Vertex) -> BudgetResult<Fork> {
        // One term more than is written shows that there are others.
        let parts = self.drawing.parts_on(vertex).iter().take(MOST_TERMS + 1);
        let (values, total) = (Vec::from_iter(parts.map(|part| part.value.clone())), self.loads[&vertex].clone());
        let terms = values.iter().map(|value| self.export(value)).collect::<BudgetResult<_>>()?;
        Ok(Fork { terms, total: self.export(&total)?, stalk: drawing_worth(&total) })
    }
}

impl Rule for Stalks {
    fn id(&self) -> &'static str {
        "stalk"
    }

    fn title(&self, language: Language) -> String {
        message!(language, "step-title-stalk")
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        let has_two_colours = |stalk: &Graph| stalk.has_colour(Colour::Blue) && stalk.has_colour(Colour::Red);
        out.say(match self.stalks.iter().any(|(stalk, _)| has_two_colours(stalk)) {
            false => message!(language, "step-one-colour-stalks"),
            true if out.is_repeat => message!(language, "step-stalks-again"),
            true => message!(language, "step-stalks"),
        });
        let has_green_top = |stalk: &Graph| stalk.has_colour(Colour::Green);
        let line = |(stalk, value): &(Graph, Value)| {
            let name = quotable(stalk).map(|text| format!("`{text}`"));
            let name = name.unwrap_or_else(|| message!(language, "step-long-stalk", count = stalk.edge_count()));
            let sum = stalk_sum(stalk).filter(|_| has_two_colours(stalk) || has_green_top(stalk));
            [Some(name), sum, Some(out.value(value))].into_iter().flatten().collect::<Vec<_>>().join(" = ")
        };
        out.list(self.stalks.iter().map(line).collect());
        if self.stalks.iter().any(|(stalk, _)| has_green_top(stalk)) {
            out.say(message!(language, "step-green-top"));
        }
    }

    fn link(&self) -> Option<String> {
        self.stalks.first().filter(|_| self.is_whole).and_then(|(stalk, _)| stalk_sum(stalk))
    }
}

impl Rule for Forks {
    fn id(&self) -> &'static str {
        "sum"
    }

    fn title(&self, language: Language) -> String {
        message!(language, "step-title-sum-of-branches")
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        out.say(match out.is_repeat {
            true => message!(language, "step-sum-of-branches-again", count = self.0.len()),
            false => message!(language, "step-sum-of-branches"),
        });
        let line = |Fork { terms, total, stalk }: &Fork| {
            let sum = format!("{} = {}", out.sum(terms), out.value(total));
            match stalk.as_ref().map(|stalk| (stalk.runs.is_empty(), quotable(stalk))) {
                Some((true, _)) => message!(language, "step-fork-removed", sum),
                Some((false, Some(stalk))) => message!(language, "step-fork-replaced", sum, stalk),
                _ => sum,
            }
        };
        out.list(self.0.iter().map(line).collect());
    }
}

/// The value of a blue-red stalk as a sum over its edges, such as `2 - 1/2 + 1/4` for `bbrb`. Each edge before the
/// first change of colour counts 1, and each later edge counts half as much as the edge below it. Green
/// edges on top add a nimber.
///
/// Returns `None` if the stalk is empty or the sum is too long to write.
fn stalk_sum(stalk: &Graph) -> Option<String> {
    let first = stalk.runs.first()?.colour;
    let height = |runs: &[Run]| runs.iter().map(|run| run.length).sum::<u64>();
    let (coloured, top) = stalk.runs.split_at(stalk.runs.iter().take_while(|run| run.colour != Colour::Green).count());
    let (trunk, rest) = coloured.split_at(coloured.iter().take_while(|run| run.colour == first).count());
    let whole = height(trunk);
    if height(rest) > MOST_TERMS as u64 {
        return None;
    }
    let edges = rest.iter().flat_map(|run| (0..run.length).map(|_| if run.colour == Colour::Red { '-' } else { '+' }));
    let halves = (1..).zip(edges).map(|(k, sign)| format!(" {sign} 1/{}", 1u64 << k));
    let start = format!("{}{whole}", if first == Colour::Red { "-" } else { "" });
    let star = (!top.is_empty()).then(|| format!(" + {}", Value::from(ClosedForm::infinitesimal(0, height(top)))));
    Some(start + &halves.chain(star).collect::<String>())
}
