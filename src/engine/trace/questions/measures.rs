//! The steps that find the birthday, the stops, the mean and the temperature, once the value is known.

use crate::engine::Engine;
use crate::engine::trace::step::{Rule, Step};
use crate::engine::trace::topic::Topic;
use crate::engine::trace::writer::{Writer, bracketed, join};
use crate::game::Player;
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId, Measure, Value};
use std::cmp::Ordering;

/// A line of play is written out if it has at most this many moves.
const MOST_LISTED_MOVES: usize = 10;

#[derive(Debug)]
enum MeasureRule {
    /// `line` is a longest line of play from the canonical form, or is empty if that is too long to write.
    Birthday {
        value: Value,
        birthday: Dyadic,
        line: Vec<Value>,
    },
    /// For each player who starts, the stop and the line of play that reaches it, unless that is too long to write.
    Stops {
        value: Value,
        stops: [(Dyadic, Vec<Value>); 2],
    },
    Temperature {
        value: Value,
        stops: [Dyadic; 2],
        mean: Dyadic,
        temperature: Dyadic,
        hot_options: Vec<HotOption>,
    },
}

/// An option that has to be cooled before the game can be.
#[derive(Debug)]
struct HotOption {
    player: Player,
    value: Value,
    mean: Dyadic,
    temperature: Dyadic,
}

impl Engine {
    /// A step for each of `topics` that is a measure.
    pub(in crate::engine::trace) fn measure_steps(
        &mut self,
        subject: &Expression,
        topics: &[Topic],
    ) -> BudgetResult<Vec<Step>> {
        let mut steps = Vec::new();
        for topic in [Topic::Stops, Topic::Temperature, Topic::Birthday].into_iter().filter(|it| topics.contains(it)) {
            let game = self.value(subject)?;
            let value = self.arena.export(game);
            steps.push(Step::new(match topic {
                Topic::Stops => MeasureRule::Stops {
                    value,
                    stops: [self.line_to_stop(game, Player::Left)?, self.line_to_stop(game, Player::Right)?],
                },
                Topic::Temperature => {
                    let stops = [self.arena.stop(game, Player::Left)?, self.arena.stop(game, Player::Right)?];
                    let foot = self.arena.mean_and_temperature(game)?;
                    let hot_options = if stops[0] > stops[1] { self.hot_options(game)? } else { Vec::new() };
                    MeasureRule::Temperature {
                        value,
                        stops,
                        mean: foot.mean,
                        temperature: foot.temperature,
                        hot_options,
                    }
                }
                _ => {
                    let birthday = self.arena.measure(game, Measure::Birthday)?;
                    let is_short = birthday.to_u64().is_some_and(|moves| moves <= MOST_LISTED_MOVES as u64);
                    let line = if is_short { self.longest_line(game)? } else { Vec::new() };
                    MeasureRule::Birthday { value, birthday, line }
                }
            }));
        }
        Ok(steps)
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

    /// The stop when `player` starts, and the subpositions on the way to it from `game`, which is the first of them.
    fn line_to_stop(&mut self, mut game: GameId, mut player: Player) -> BudgetResult<(Dyadic, Vec<Value>)> {
        let (stop, mut line) = (self.arena.stop(game, player)?, vec![self.arena.export(game)]);
        while !self.arena.is_number(game) {
            if line.len() > MOST_LISTED_MOVES {
                return Ok((stop, Vec::new()));
            }
            // A number plus a nimber has that number as an option, and may have too many others to list.
            let options = match self.arena.as_closed_form(game).filter(|form| form.ups == 0) {
                Some(_) => vec![self.arena.number(stop.clone())?],
                None => self.arena.options(game, player)?.to_vec(),
            };
            player = player.opponent();
            for option in options {
                if self.arena.stop(option, player)? == stop {
                    game = option;
                    break;
                }
            }
            line.push(self.arena.export(game));
        }
        Ok((stop, line))
    }

    fn hot_options(&mut self, game: GameId) -> BudgetResult<Vec<HotOption>> {
        let mut hot = Vec::new();
        for player in Player::BOTH {
            for option in self.arena.options(game, player)? {
                let foot = self.arena.mean_and_temperature(option)?;
                if foot.temperature > Dyadic::ZERO {
                    hot.push(HotOption {
                        player,
                        value: self.arena.export(option),
                        mean: foot.mean,
                        temperature: foot.temperature,
                    });
                }
            }
        }
        Ok(hot)
    }
}

impl Rule for MeasureRule {
    fn id(&self) -> &'static str {
        match self {
            Self::Birthday { .. } => "birthday",
            Self::Stops { .. } => "stops",
            Self::Temperature { .. } => "temperature",
        }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Birthday { .. } => message!(language, "step-title-birthday"),
            Self::Stops { .. } => message!(language, "step-title-stops"),
            Self::Temperature { .. } => message!(language, "step-title-temperature"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        let arrows = |line: &[Value], out: &Writer| join(line.iter().map(|value| out.value(value)), " → ");
        match self {
            Self::Birthday { value, birthday, line } => {
                out.say(message!(language, "step-birthday", value = out.value(value)));
                if line.len() > 1 {
                    out.say(message!(language, "step-birthday-line", line = arrows(line, out)));
                }
                out.say(message!(language, "step-birthday-result", birthday = out.number(birthday)));
            }
            Self::Stops { value, stops } if stops[0].1.len() == 1 => {
                out.say(message!(language, "step-stops-number", value = out.value(value)));
            }
            Self::Stops { stops, .. } => {
                out.say(message!(language, "step-stops"));
                let line = |player: Player| {
                    let (stop, line) = &stops[player];
                    let line =
                        if line.is_empty() { format!("… → {}", out.number(stop)) } else { arrows(line, out) };
                    // These words are not shown. They select a form of the message.
                    message!(language, "step-stop", side = ["left", "right"][player], line, stop = out.number(stop))
                };
                out.list(Player::BOTH.map(line).into());
            }
            Self::Temperature { value, stops, mean, temperature, hot_options } => {
                write_temperature(&out.value(value), stops, [mean, temperature], hot_options, out);
            }
        }
    }
}

fn write_temperature(
    value: &str,
    stops: &[Dyadic; 2],
    [mean, temperature]: [&Dyadic; 2],
    hot_options: &[HotOption],
    out: &mut Writer,
) {
    let (language, heat) = (out.language, temperature.sign());
    // With the later moves taxed, each player's best move leads this far from the mean.
    let (gain, loss) = (out.number(&(mean + temperature)), out.number(&(mean - temperature)));
    let [left, right] = stops.each_ref().map(|stop| out.number(stop));
    let sum_and_gap =
        |left: &str, right: &str| ["+", "-"].map(|sign| format!("{left} {sign} {}", bracketed(right.into())));
    let option = |option: &HotOption| {
        // These words are not shown. They select a form of the message.
        let state = if option.temperature > *temperature { "hotter" } else { "cooled" };
        let (who, value) = (option.player.name(language), out.value(&option.value));
        let (mean, temperature) = (out.number(&option.mean), out.number(&option.temperature));
        message!(language, "step-hot-option", who, value, mean, temperature, state)
    };
    let (options, mean, temperature) =
        (hot_options.iter().map(option).collect(), out.number(mean), out.number(temperature));
    match heat {
        Ordering::Less => out.say(message!(language, "step-temperature-number", value, temperature)),
        Ordering::Equal => out.say(message!(language, "step-temperature-tepid", value, mean)),
        Ordering::Greater => {
            out.say(message!(language, "step-temperature-hot", value, left, right));
            if !hot_options.is_empty() {
                out.say(message!(language, "step-cool-options"));
                out.list(options);
                out.say(message!(language, "step-cooled-options", temperature, gain, loss));
            }
            let [sum, gap] = sum_and_gap(&gain, &loss);
            out.say(message!(language, "step-temperature-meet", gain, loss, sum, gap, mean, temperature));
        }
    }
}
