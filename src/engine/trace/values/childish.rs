//! The worked solution of a position of Childish Hackenbush: each part's cuts, and the sum of the parts.

use super::cut_list::PartOptions;
use super::rules_step;
use super::sum::Sum;
use crate::engine::Engine;
use crate::engine::trace::step::{Rule, Step, StepPicture, Working};
use crate::engine::trace::writer::{MOST_TERMS, Writer, quotable};
use crate::game::{Colour, Player, Rules};
use crate::i18n::{Language, message};
use crate::position::{Blocks, EdgeSet, GROUND, Graph, Play};
use crate::support::{BudgetResult, limits};
use crate::value::Value;

/// The tallest stalk whose value is built up edge by edge.
const MOST_STALK_EDGES: u64 = 10;

#[derive(Debug)]
enum ChildishRule {
    /// Only the top edge of a blue-red stalk can be cut. This holds the stalks from the shortest up, with their values.
    Stalks(Vec<(String, Player, Value, Value)>),
    Part {
        edges: EdgeSet,
        /// The edges that neither player may cut yet, because they hold others up.
        held: EdgeSet,
        options: Option<Box<PartOptions>>,
        value: Value,
        is_whole: bool,
    },
}

impl Engine {
    pub(in crate::engine) fn childish_working(&mut self, play: &Play, needs_value: bool) -> BudgetResult<Working> {
        // Green edges keep the normal rule, so the normal solution holds.
        let mut working = match play.graph().is_green() {
            true => self.under_normal_rules(|engine| engine.normal_working(play, needs_value))?,
            false => self.childish_parts_working(play)?,
        };
        working.steps.insert(0, rules_step(Rules::Childish));
        Ok(working)
    }

    fn childish_parts_working(&mut self, play: &Play) -> BudgetResult<Working> {
        let (blocks, mut working) = (Blocks::of(play.graph()), Working::of_value(Vec::new()));
        let (mut values, mut stalks, is_whole) = (Vec::new(), Vec::new(), blocks.parts().count() == 1);
        for runs in blocks.parts().take(limits::TRACE_STEPS) {
            let part = play.part(runs, GROUND);
            let value = self.position_value(part.graph())?;
            values.push(self.arena.export(value));
            if self.add_stalk_values(part.graph(), &mut stalks)? {
                continue;
            }
            let [left, right] = Player::BOTH.map(|player| self.legal_edges(part.graph(), player));
            let all = EdgeSet::new(vec![1..=part.graph().edge_count()], false);
            let (held, options) = (part.ids_of_numbers(&all.without(&left).without(&right)), self.part_options(&part));
            working.lists_cuts = is_whole && options.is_some();
            let figures = options.as_ref().map(|options| options.figures(&part));
            let options = options.map(Box::new);
            let rule =
                ChildishRule::Part { edges: part.standing(), held, options, value: self.arena.export(value), is_whole };
            let mut step = Step::new(rule).with_picture(StepPicture::highlighting(play, runs.iter().copied()));
            step.figures = figures.unwrap_or(step.figures);
            working.steps.push(step);
        }
        if !stalks.is_empty() {
            working.steps.insert(0, Step::new(ChildishRule::Stalks(stalks)));
        }
        working.truncated = values.len() < blocks.parts().count();
        if values.len() > 1 && !working.truncated {
            let total = self.position_value(play.graph())?;
            working.steps.push(Step::new(Sum::of_parts(values, self.arena.export(total))));
        }
        Ok(working)
    }

    /// If the part is a short blue-red stalk, adds each of its lower pieces to `stalks`, and returns true. An entry
    /// holds the piece, who owns its top edge, its value without that edge, and its value.
    fn add_stalk_values(
        &mut self,
        part: &Graph,
        stalks: &mut Vec<(String, Player, Value, Value)>,
    ) -> BudgetResult<bool> {
        let is_short = part.edge_count() <= MOST_STALK_EDGES && !part.has_colour(Colour::Green);
        let runs = Blocks::of(part)
            .as_stalk(part)
            .filter(|_| is_short && stalks.len() as u64 + part.edge_count() <= MOST_TERMS as u64);
        let Some(runs) = runs else { return Ok(false) };
        let edges = Vec::from_iter(runs.into_iter().flat_map(|(colour, length)| (0..length).map(move |_| (colour, 1))));
        let mut below = self.position_value(&Graph::default())?;
        for height in 1..=edges.len() {
            let stalk = Graph::stalk(edges[..height].iter().copied());
            let (value, owner) = (self.position_value(&stalk)?, edges[height - 1].0.owner().unwrap_or(Player::Left));
            let name = quotable(&stalk).filter(|name| stalks.iter().all(|(other, ..)| other != name));
            stalks.extend(name.map(|name| (name, owner, self.arena.export(below), self.arena.export(value))));
            below = value;
        }
        Ok(true)
    }
}

impl Rule for ChildishRule {
    fn id(&self) -> &'static str {
        "childish-part"
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Stalks(_) => message!(language, "step-title-childish-stalks"),
            Self::Part { .. } => message!(language, "step-title-search"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::Stalks(stalks) => {
                out.say(message!(language, "step-childish-stalks"));
                let line = |(name, owner, below, value): &(String, Player, Value, Value)| {
                    let sides = Player::BOTH.map(|player| Vec::from_iter((player == *owner).then(|| below.clone())));
                    format!("`{name}` = {} = {}", out.braces(&sides), out.value(value))
                };
                out.list(stalks.iter().map(line).collect());
            }
            Self::Part { edges, options: None, value, .. } => {
                out.say(message!(language, "step-searched", edges = out.edges(edges), value = out.value(value)));
            }
            Self::Part { edges, held, options: Some(options), is_whole, .. } => {
                if !held.is_empty() {
                    out.say(message!(
                        language,
                        "step-childish-held",
                        count = held.count(),
                        list = held.list(MOST_TERMS)
                    ));
                }
                out.say(match is_whole {
                    true => message!(language, "step-try-cuts"),
                    false => message!(language, "step-try-cuts-of-part", edges = out.edges(edges)),
                });
                options.write(out);
            }
        }
    }

    fn link(&self) -> Option<String> {
        let Self::Part { options, is_whole: true, .. } = self else { return None };
        options.as_deref().map(PartOptions::in_braces)
    }
}
