//! The steps that answer a further question about a position, once its value is known.

use super::Rule;
use super::wording::{join_truncated, show_briefly};
use crate::engine::Engine;
use crate::engine::trace::Step;
use crate::game::{Outcome, Player};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::Play;
use crate::support::{BudgetResult, Exhausted, limits};
use crate::value::{ClosedForm, Dyadic, GameId, Measure, Notation, Value};

/// A longest line of play is written out if it has at most this many moves.
const MOST_LISTED_MOVES: u64 = 10;

/// Something that a worked solution explains besides the value and the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Birthday,
    Stops,
    /// The mean and the temperature.
    Temperature,
    /// What each move leaves, and which moves are best.
    Options,
    /// What is left once the edge with this number is cut.
    AfterCut(u64),
}

#[derive(Debug)]
pub enum QuestionStep {
    /// `line` is a longest line of play from the canonical form, or is empty if that is too long to write.
    Birthday {
        value: Value,
        birthday: Dyadic,
        line: Vec<Value>,
    },
    /// For each player, the stop and an option that leads to it. A number needs no option.
    Stops {
        value: Value,
        stops: [(Dyadic, Option<Value>); 2],
    },
    Temperature {
        value: Value,
        stops: [Dyadic; 2],
        mean: Dyadic,
        temperature: Dyadic,
    },
    /// For each player, every move and the undominated values. A move has an edge number if it is a cut.
    Options {
        moves: [Vec<(Option<u64>, Value)>; 2],
        best: [Vec<Value>; 2],
    },
    /// `value` is `None` in misère play.
    AfterCut {
        edge: u64,
        drawing: Option<String>,
        value: Option<Value>,
        outcome: Outcome,
    },
}

impl Topic {
    /// The topic that explains this measure.
    pub const fn of(measure: Measure) -> Self {
        match measure {
            Measure::Birthday => Self::Birthday,
            Measure::Stop(_) => Self::Stops,
            Measure::Mean | Measure::Temperature => Self::Temperature,
        }
    }
}

impl Engine {
    pub(in crate::engine) fn question_step(&mut self, subject: &Expression, topic: Topic) -> BudgetResult<Step> {
        let step = match topic {
            Topic::AfterCut(edge) => self.after_cut_step(subject, edge)?,
            Topic::Options => self.options_step(subject)?,
            Topic::Birthday => {
                let game = self.value(subject)?;
                let birthday = self.arena.measure(game, Measure::Birthday)?;
                let is_short = birthday.to_u64().is_some_and(|moves| moves <= MOST_LISTED_MOVES);
                let line = if is_short { self.longest_line(game)? } else { Vec::new() };
                QuestionStep::Birthday { value: self.arena.export(game), birthday, line }
            }
            Topic::Stops => {
                let game = self.value(subject)?;
                let stops = [self.stop_with_option(game, Player::Left)?, self.stop_with_option(game, Player::Right)?];
                QuestionStep::Stops { value: self.arena.export(game), stops }
            }
            Topic::Temperature => {
                let game = self.value(subject)?;
                let stops = [self.arena.stop(game, Player::Left)?, self.arena.stop(game, Player::Right)?];
                let foot = self.arena.mean_and_temperature(game)?;
                let (mean, temperature) = (foot.mean, foot.temperature);
                QuestionStep::Temperature { value: self.arena.export(game), stops, mean, temperature }
            }
        };
        Ok(Rule::Question(step).into())
    }

    fn after_cut_step(&mut self, subject: &Expression, edge: u64) -> BudgetResult<QuestionStep> {
        let rest = Play::new(&subject.graph).cut(edge).ok_or(Exhausted::Undefined)?;
        let value = self.has_values().then(|| self.position_value(rest.graph())).transpose()?;
        let (value, outcome) = (value.map(|value| self.arena.export(value)), self.outcome(rest.graph())?);
        Ok(QuestionStep::AfterCut { edge, drawing: rest.graph().notation(), value, outcome })
    }

    fn options_step(&mut self, subject: &Expression) -> BudgetResult<QuestionStep> {
        let (options, mut moves, mut best) =
            (self.options_of(subject)?, [Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        let lists_cuts = !subject.has_values() && subject.graph.edge_count() <= limits::TABULATED_EDGES;
        let cuts = if lists_cuts { self.legal_cuts(&subject.graph)? } else { Vec::new() };
        for player in Player::BOTH {
            let own = cuts.iter().filter(|cut| player.may_cut(cut.colour));
            moves[player] = match lists_cuts {
                true => own.map(|cut| (Some(cut.edge), self.arena.export(cut.leaves))).collect(),
                false => options[player].iter().map(|&option| (None, self.arena.export(option))).collect(),
            };
            let undominated = self.arena.undominated(player, options[player].clone())?;
            best[player] = undominated.into_iter().rev().map(|option| self.arena.export(option)).collect();
        }
        Ok(QuestionStep::Options { moves, best })
    }

    /// The subpositions along a longest line of play from `game`, which is the first of them.
    fn longest_line(&mut self, mut game: GameId) -> BudgetResult<Vec<Value>> {
        let mut line = vec![self.arena.export(game)];
        while game != GameId::ZERO {
            let mut latest = (Dyadic::ZERO, GameId::ZERO);
            for player in Player::BOTH {
                for option in self.arena.options(game, player)? {
                    latest = latest.max((self.arena.measure(option, Measure::Birthday)?, option));
                }
            }
            game = latest.1;
            line.push(self.arena.export(game));
        }
        Ok(line)
    }

    fn stop_with_option(&mut self, game: GameId, player: Player) -> BudgetResult<(Dyadic, Option<Value>)> {
        let stop = self.arena.stop(game, player)?;
        if !self.arena.is_number(game) {
            // Every option of a nimber leads to its stop, and a large nimber has too many to list.
            let large_nimber = self.arena.as_closed_form(game).filter(|form| form.ups == 0);
            if let Some(number) = large_nimber.map(|form| ClosedForm::number(form.number.clone())) {
                return Ok((stop, Some(number.into())));
            }
            for option in self.arena.options(game, player)? {
                if self.arena.stop(option, player.opponent())? == stop {
                    return Ok((stop, Some(self.arena.export(option))));
                }
            }
        }
        Ok((stop, None))
    }
}

impl QuestionStep {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Birthday { .. } => "birthday",
            Self::Stops { .. } => "stops",
            Self::Temperature { .. } => "temperature",
            Self::Options { .. } => "options",
            Self::AfterCut { .. } => "after-cut",
        }
    }

    pub(super) fn title(&self, language: Language) -> String {
        match self {
            Self::Birthday { .. } => message!(language, "step-title-birthday"),
            Self::Stops { .. } => message!(language, "step-title-stops"),
            Self::Temperature { .. } => message!(language, "step-title-temperature"),
            Self::Options { .. } => message!(language, "step-title-options"),
            Self::AfterCut { edge, .. } => message!(language, "step-title-after-cut", edge),
        }
    }

    pub(super) fn text(&self, language: Language, notation: Notation) -> String {
        let show = |value: &Value| show_briefly(value, language, notation);
        let number = |number: &Dyadic| show(&ClosedForm::number(number.clone()).into());
        match self {
            Self::Birthday { value, birthday, line } => {
                let (value, birthday) = (show(value), number(birthday));
                let text = message!(language, "step-birthday", value, birthday);
                let line = (line.len() > 1).then(|| join_truncated(line.iter().map(show), " → "));
                line.map_or(text.clone(), |line| format!("{text} {}", message!(language, "step-birthday-line", line)))
            }
            Self::Stops { value, stops: [(left, Some(left_option)), (right, Some(right_option))] } => {
                let (value, left_option, right_option) = (show(value), show(left_option), show(right_option));
                message!(
                    language,
                    "step-stops",
                    value,
                    left_option,
                    right_option,
                    left = number(left),
                    right = number(right)
                )
            }
            Self::Stops { value, .. } => message!(language, "step-stops-number", value = show(value)),
            Self::Temperature { value, stops: [left, right], mean, temperature } => {
                // Each move leads this far from the mean, and the tax takes it back.
                let (gain, loss) = (number(&(mean + temperature)), number(&(mean - temperature)));
                let (heat, value, mean) = (temperature.sign(), show(value), number(mean));
                let (left, right, temperature) = (number(left), number(right), number(temperature));
                match heat {
                    std::cmp::Ordering::Less => message!(language, "step-temperature-number", value, temperature),
                    std::cmp::Ordering::Equal => message!(language, "step-temperature-tepid", value, mean),
                    std::cmp::Ordering::Greater => {
                        message!(language, "step-temperature-hot", value, left, right, gain, loss, mean, temperature)
                    }
                }
            }
            Self::Options { moves, best } => {
                let describe = |(edge, value): &(Option<u64>, Value)| match edge {
                    Some(edge) => message!(language, "step-option-by-edge", value = show(value), edge),
                    None => show(value),
                };
                let sides = Player::BOTH.map(|player| {
                    let (who, list) = (player.name(language), join_truncated(moves[player].iter().map(describe), ", "));
                    let (count, best) = (best[player].len(), join_truncated(best[player].iter().map(show), ", "));
                    match count {
                        0 => message!(language, "step-options-none", who),
                        _ => message!(language, "step-options", who, list, count, best),
                    }
                });
                sides.join(" ")
            }
            Self::AfterCut { edge, drawing, value, outcome } => {
                let (letter, meaning) = (outcome.letter(), outcome.meaning(language));
                let left = drawing.as_ref().map(|drawing| message!(language, "step-after-cut", edge, drawing));
                let result = match value {
                    Some(value) => message!(language, "step-after-cut-value", value = show(value), letter, meaning),
                    None => message!(language, "step-after-cut-outcome", letter, meaning),
                };
                left.into_iter().chain([result]).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
