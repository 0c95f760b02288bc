//! The steps that show how to find a drawing that meets a target.

use crate::engine::trace::step::{Label, Rule, Step, StepPicture};
use crate::engine::trace::topic::Topic;
use crate::engine::trace::writer::{MOST_TERMS, Writer, bracketed, quotable};
use crate::engine::{Engine, draw_stalk};
use crate::game::{Colour, Outcome, Player};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::{DrawingKey, GROUND, Graph, Play, Run};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{ClosedForm, Dyadic, ExactValue, SignExpansion, Value};
use std::sync::Arc;

/// The most edges of a stalk whose running total is followed.
const MOST_FOLLOWED_EDGES: usize = 8;

/// No stalk is planned for a number with more binary places than this.
const MOST_PLANNED_EDGES: usize = 1000;

/// What a `build` question asks, with a drawing that answers it.
pub struct BuildGoal<'a> {
    pub target: Target<'a>,
    /// The position that the drawing is added to.
    pub beside: Option<&'a Expression>,
    pub model: &'a Expression,
}

pub enum Target<'a> {
    Value(&'a Expression),
    Outcome(Outcome),
}

#[derive(Debug)]
enum BuildRule {
    /// The drawing must make up the difference between the target and the position beside it.
    Needed { target: ExactValue, beside: ExactValue, needed: ExactValue },
    /// A way to draw the value that is needed, and the notation for what it gives.
    Plan { method: Method, value: ExactValue, drawing: String },
    /// Any drawing with the right sign will do. `None` in misère play, which has no signs.
    Sign(Option<Outcome>),
    /// The model answer, and whether a plan gave another drawing of the same value.
    Model { drawing: Option<String>, follows_plan: bool },
}

#[derive(Debug)]
enum Method {
    Zero,
    Integer,
    /// A blue-red stalk, with the notation and the value of some of its lower pieces, and the green edges on top.
    Stalk {
        pieces: Vec<(String, Dyadic)>,
        is_infinite: bool,
        green: u64,
    },
    Nimber,
    Ups,
    /// A cycle of a blue and a red path, which is a switch under the Childish rules.
    ChildishSwitch,
    /// An infinite stalk whose value is not a real number.
    SignExpansion,
}

impl Engine {
    /// The steps that lead to the model answer, and that check it.
    pub fn build_steps(&mut self, goal: &BuildGoal) -> BudgetResult<Vec<Step>> {
        let (zero, mut steps) = (Expression::default(), Vec::new());
        let target = match goal.target {
            Target::Value(value) => Some(value),
            Target::Outcome(Outcome::Previous) if self.has_values() => Some(&zero),
            Target::Outcome(_) => None,
        };
        if let Target::Outcome(outcome) = goal.target {
            steps.push(Step::new(BuildRule::Sign(self.has_values().then_some(outcome))));
        }
        let (mut follows_plan, drawing) = (false, Arc::new(goal.model.graph.clone()));
        let picture = || goal.model.as_finite_drawing().and_then(|graph| StepPicture::of(&Play::new(graph)));
        if let Some(target) = target {
            let needed = self.exact_difference(target, goal.beside.unwrap_or(&zero))?;
            if let Some(beside) = goal.beside {
                let (target, beside) = (self.exact_value(target)?.0, self.exact_value(beside)?.0);
                steps.push(Step::new(BuildRule::Needed { target, beside, needed: needed.clone() }));
            }
            if let Some((method, planned)) = self.plan(&needed)?
                && let Some(notation) = planned.drawing().notation()
            {
                let is_model = match planned.as_finite_drawing().zip(goal.model.as_finite_drawing()) {
                    Some((planned, model)) => DrawingKey::of(planned) == DrawingKey::of(model),
                    None => goal.model.drawing().notation().as_ref() == Some(&notation),
                };
                let step = Step::new(BuildRule::Plan { method, value: needed, drawing: notation });
                if is_model {
                    steps.push(
                        step.with_picture(picture().map(|it| StepPicture { numbers: false, ..it })).about(&drawing),
                    );
                    return Ok(steps);
                }
                steps.push(step);
                follows_plan = true;
            }
        }
        // An outcome belongs to the sum, and a value can be checked on the model alone.
        let mut checked = goal.model.clone();
        if let Some(beside) = goal.beside.filter(|_| target.is_none()) {
            checked = beside.clone();
            checked.add_drawing(&goal.model.graph, &goal.model.periods, false);
        }
        let (play, drawing) = (checked.as_finite_drawing().map(Play::new), Arc::new(checked.graph.clone()));
        let model = BuildRule::Model { drawing: goal.model.drawing().notation(), follows_plan };
        steps.push(Step::new(model).with_picture(play.as_ref().and_then(StepPicture::of)).about(&drawing));
        if !checked.has_values() {
            let topic = if target.is_some() { Topic::Value } else { Topic::Winner };
            let check = self.side_solution(&checked, play.as_ref(), &[topic])?;
            steps.extend(check.into_iter().map(|step| step.about(&drawing).labelled(Some(Label::Model))));
        }
        Ok(steps)
    }

    /// The drawing that a solution would find for this value, if there is one.
    pub fn standard_drawing(&mut self, value: &ExactValue) -> Option<Expression> {
        self.plan(value).ok()?.map(|(_, drawing)| drawing)
    }

    /// A standard drawing of this value, if there is one that has it under the engine's rules.
    fn plan(&mut self, value: &ExactValue) -> BudgetResult<Option<(Method, Expression)>> {
        let plan = match value {
            ExactValue::Long(number) => SignExpansion::of(number, self.budget())?.map(|expansion| {
                let is_real = number.infinite_part().sign().is_eq() && number.without_infinitesimals() == *number;
                let method = match expansion.blocks.first().filter(|_| is_real) {
                    Some(block) => {
                        let runs = block.prefix.iter().chain(block.period.iter().cycle()).copied();
                        Method::Stalk { pieces: running_totals(runs), is_infinite: true, green: 0 }
                    }
                    None => Method::SignExpansion,
                };
                (method, draw_stalk(&expansion).into())
            }),
            ExactValue::Short(value) => match value.as_closed_form() {
                Some(form) => plan_closed_form(form),
                None => self.plan_switch(value)?,
            }
            .map(|(method, graph)| (method, Expression::from(graph))),
        };
        let Some((method, drawing)) = plan else { return Ok(None) };
        Ok(self.exact_value(&drawing).is_ok_and(|(drawn, _)| drawn == *value).then_some((method, drawing)))
    }

    /// The cycle that is worth `{a|-b}` under the Childish rules.
    fn plan_switch(&mut self, value: &Value) -> BudgetResult<Option<(Method, Graph)>> {
        let (game, mut runs) = (self.arena.import(value)?, Vec::new());
        for (player, (from, to)) in Player::BOTH.into_iter().zip([(GROUND, 1), (1, GROUND)]) {
            let length = self.arena.stop(game, player)?.seen_by(player).to_u64().and_then(|stop| stop.checked_add(2));
            runs.extend(length.map(|length| Run { from, to, colour: player.colour(), length }));
        }
        Ok((runs.len() == 2 && self.rules.name().is_some())
            .then_some((Method::ChildishSwitch, Graph { vertices: 2, runs })))
    }
}

fn plan_closed_form(form: &ClosedForm) -> Option<(Method, Graph)> {
    let ClosedForm { number, ups, star } = form;
    if number.exponent() > MOST_PLANNED_EDGES
        || number.stalk_length() == u64::MAX
        || ups.unsigned_abs() > MOST_TERMS as u64
    {
        return None;
    }
    let runs = number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length));
    let green = |height: u64| (height > 0).then_some((Colour::Green, height));
    if *ups != 0 {
        // Each bud is worth an up or a down, and a star.
        let mut graph = Graph::default();
        let bud = Graph::stalk([(Colour::Green, 1), (Colour::Blue, 1)]);
        (0..ups.abs()).for_each(|_| graph.add(&bud, *ups < 0));
        graph.add(&Graph::stalk(green(star ^ (ups.unsigned_abs() % 2))), false);
        graph.add(&Graph::stalk(runs), false);
        return Some((Method::Ups, graph));
    }
    Some(match (number.is_zero(), *star) {
        (true, 0) => {
            let mut graph = Graph::stalk([(Colour::Blue, 1)]);
            graph.add(&graph.clone(), true);
            (Method::Zero, graph)
        }
        (true, _) => (Method::Nimber, Graph::stalk(green(*star))),
        (false, 0) if number.is_integer() => (Method::Integer, Graph::stalk(runs)),
        _ => {
            let method =
                Method::Stalk { pieces: running_totals(number.stalk().into_iter()), is_infinite: false, green: *star };
            (method, Graph::stalk(runs.chain(green(*star))))
        }
    })
}

/// The notation and the value of a stalk's first run, and then of the stalk up to each later edge.
fn running_totals(mut runs: impl Iterator<Item = (Player, u64)>) -> Vec<(String, Dyadic)> {
    let mut so_far = Vec::from_iter(runs.next());
    let mut edges = runs.flat_map(|(owner, length)| (0..length).map(move |_| (owner, 1)));
    let mut totals = Vec::new();
    while totals.len() < MOST_FOLLOWED_EDGES {
        let stalk = Graph::stalk(so_far.iter().map(|&(owner, length)| (owner.colour(), length)));
        let Some(total) = quotable(&stalk).zip(Dyadic::of_stalk(&so_far).ok()) else { break };
        totals.push(total);
        let Some(edge) = edges.next() else { break };
        so_far.push(edge);
    }
    totals
}

impl Rule for BuildRule {
    fn id(&self) -> &'static str {
        "build"
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Needed { .. } => message!(language, "step-title-needed"),
            Self::Sign(_) => message!(language, "step-title-goal"),
            Self::Plan { .. } => message!(language, "step-title-plan"),
            Self::Model { .. } => message!(language, "step-title-model"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::Needed { target, beside, needed } => {
                let (target, beside, needed) = (out.exact(target), out.exact(beside), out.exact(needed));
                let difference = format!("{target} - {} = {needed}", bracketed(beside.clone()));
                out.say(message!(language, "step-needed", beside, difference));
            }
            Self::Sign(Some(outcome)) => out.say(message!(language, "step-needed-sign", letter = outcome.letter())),
            Self::Sign(None) => out.say(message!(language, "step-needed-misere")),
            Self::Plan { method, value, drawing } => {
                let value = out.exact(value);
                method.write(&value, out);
                out.say(message!(language, "step-plan-result", drawing, value));
            }
            Self::Model { drawing, follows_plan } => {
                if *follows_plan {
                    out.say(message!(language, "step-model-varies"));
                }
                let drawing = drawing.as_deref().unwrap_or("…");
                out.say(message!(language, "step-model", drawing));
            }
        }
    }
}

impl Method {
    fn write(&self, value: &str, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::Zero => out.say(message!(language, "step-plan-zero")),
            Self::Integer => out.say(message!(language, "step-plan-integer")),
            Self::Nimber => out.say(message!(language, "step-plan-nimber")),
            Self::Ups => out.say(message!(language, "step-plan-ups")),
            Self::ChildishSwitch => out.say(message!(language, "step-plan-switch")),
            Self::SignExpansion => out.say(message!(language, "step-plan-infinite", value)),
            Self::Stalk { pieces, is_infinite, green } => {
                out.say(message!(language, "step-plan-stalk"));
                out.list(pieces.iter().map(|(stalk, total)| format!("`{stalk}` = {}", out.number(total))).collect());
                if *is_infinite {
                    out.say(message!(language, "step-plan-for-ever", value));
                }
                if *green > 0 {
                    out.say(message!(language, "step-plan-green-top", green, star = out.nimber(*green)));
                }
            }
        }
    }
}
