//! Chooses how to solve a drawing in normal play.
//!
//! The reduction gives the value. If that would be long and only the winner is wanted, the mountain decides, or else
//! the atomic weight of the jungle.

use super::weight::has_large_flower;
use crate::engine::Engine;
use crate::engine::reduce::MountainSplit;
use crate::engine::trace::step::{Rule, Step, StepPicture, Working};
use crate::engine::trace::writer::{MOST_TERMS, Writer};
use crate::game::{Colour, Outcome};
use crate::i18n::{Language, message};
use crate::position::{Blocks, DrawingKey, EdgeSet, GROUND, Graph, Play};
use crate::support::{BudgetResult, limits};
use crate::value::Dyadic;

#[derive(Debug)]
enum NormalRule {
    /// Each pair of parts are each other's negatives, and cancel.
    Mirror(Vec<[EdgeSet; 2]>),
    /// These edges are the mountain.
    Mountain(EdgeSet),
    /// The mountain is worth this number.
    MountainValue(Dyadic),
}

impl Engine {
    pub(in crate::engine) fn normal_working(&mut self, play: &Play, needs_value: bool) -> BudgetResult<Working> {
        let (mirror, rest) = cancel_mirror_images(play).unzip();
        let rest = rest.as_ref().unwrap_or(play);
        let reduction = (needs_value || !has_large_flower(rest)).then(|| self.reduction_working(rest)).transpose()?;
        let mut working = match reduction {
            Some(reduction) if needs_value || reduction.steps.iter().all(|step| step.fits(false)) => reduction,
            _ => self.working_without_value(rest)?,
        };
        working.lists_cuts &= mirror.is_none();
        working.steps.splice(..0, mirror);
        Ok(working)
    }

    fn working_without_value(&mut self, play: &Play) -> BudgetResult<Working> {
        if !MountainSplit::has_mountain(play.graph()) {
            return self.weight_working(play);
        }
        let (split, runs) = (MountainSplit::of(play.graph()), 0..play.graph().runs.len() as u32);
        let (in_mountain, in_jungle): (Vec<u32>, Vec<u32>) =
            runs.partition(|&run| split.in_mountain(&play.graph().runs[run as usize]));
        let (mountain, jungle) = (play.part(&in_mountain, GROUND), play.redrawn(&in_jungle, split.jungle));
        let picture = StepPicture::highlighting(play, in_mountain);
        let mut steps = vec![Step::new(NormalRule::Mountain(mountain.standing())).with_picture(picture)];
        let reduction = self.reduction_working(&mountain)?;
        steps.extend(reduction.steps.into_iter().map(Step::aside));
        let number = self.split_value(mountain.graph(), &[])?.number;
        let mut working = match number.is_zero() {
            true => self.weight_working(&jungle)?,
            false => Working { gives_winner: true, ..Working::default() },
        };
        steps.push(Step::new(NormalRule::MountainValue(number)));
        working.steps.splice(..0, steps);
        working.truncated |= reduction.truncated;
        Ok(working)
    }
}

/// The step that cancels parts against their negatives, and what is left. Parts that are all green or all blue and red
/// have plain values, and are left to be added.
fn cancel_mirror_images(play: &Play) -> Option<(Step, Play)> {
    let graph = play.graph();
    if graph.edge_count() > limits::TRACE_RUNS as u64 {
        return None;
    }
    let blocks = Blocks::of(graph);
    let mut unpaired: Vec<(DrawingKey, &[u32])> = Vec::new();
    let mut pairs: Vec<[&[u32]; 2]> = Vec::new();
    for runs in blocks.parts() {
        let (part, mut negative) = (graph.extract(runs, GROUND).0, Graph::default());
        if part.is_green() || !part.has_colour(Colour::Green) {
            continue;
        }
        negative.add(&part, true);
        let negative = DrawingKey::of(&negative);
        match unpaired.iter().position(|(key, _)| *key == negative) {
            Some(index) => pairs.push([unpaired.remove(index).1, runs]),
            None => unpaired.push((DrawingKey::of(&part), runs)),
        }
    }
    let cancelled: Vec<u32> = pairs.iter().flatten().flat_map(|runs| runs.iter().copied()).collect();
    if cancelled.is_empty() {
        return None;
    }
    let rest = play.part(&Vec::from_iter((0..graph.runs.len() as u32).filter(|run| !cancelled.contains(run))), GROUND);
    let rule = NormalRule::Mirror(pairs.into_iter().map(|pair| pair.map(|runs| play.ids_of(runs))).collect());
    Some((Step::new(rule).with_change(StepPicture::highlighting(play, cancelled), StepPicture::of(&rest)), rest))
}

impl Rule for NormalRule {
    fn id(&self) -> &'static str {
        if matches!(self, Self::Mirror(_)) { "mirror" } else { "mountain" }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Mirror(_) => message!(language, "step-title-mirror"),
            Self::Mountain(_) => message!(language, "step-title-mountain"),
            Self::MountainValue(_) => message!(language, "step-title-mountain-value"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::Mirror(pairs) => {
                out.say(message!(language, "step-mirror"));
                let line = |[first, second]: &[EdgeSet; 2]| {
                    message!(language, "step-mirror-pair", first = out.edges(first), second = out.edges(second))
                };
                out.list(pairs.iter().take(MOST_TERMS + 1).map(line).collect());
            }
            Self::Mountain(edges) => out.say(message!(language, "step-mountain", edges = out.edges(edges))),
            Self::MountainValue(number) if number.is_zero() => out.say(message!(language, "step-mountain-level")),
            Self::MountainValue(number) => {
                let meaning = Outcome::of_sign(number.sign()).meaning(language);
                out.say(message!(language, "step-mountain-decides", number = out.number(number), meaning));
            }
        }
    }
}
