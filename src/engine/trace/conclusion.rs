//! The end of a solution: the value, who wins, and how.

use super::first_move::{Replies, WinningCut};
use super::step::{Rule, Step, StepFigure, Working};
use super::topic::Topic;
use super::writer::{MOST_TERMS, Passage, Writer};
use crate::engine::Engine;
use crate::game::{Outcome, Player};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::Play;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, ExactValue, GameId, Notation, Value};

/// The closing sentences of a solution. They say only what the questions ask.
#[derive(Debug)]
pub struct Conclusion {
    /// Whether steps are missing at the end, for lack of room or of budget.
    pub truncated: bool,
    omits_long_values: bool,
    /// The value, if it is stated.
    value: Option<ExactValue>,
    states_grundy_number: bool,
    outcome: Outcome,
    states_outcome: bool,
    /// The stops, if they show who wins a game whose value is not stated.
    stops: Option<[Dyadic; 2]>,
    first_moves: Vec<FirstMove>,
    /// Pictures of the winning cuts that are named.
    pub figures: Vec<StepFigure>,
}

/// What happens when one player starts.
#[derive(Debug)]
struct FirstMove {
    /// `None` if it is the same for both players.
    player: Option<Player>,
    result: FirstMoveResult,
    is_stated: bool,
    /// Whether a question asks for this player's cuts, so that the other winning cuts are listed too.
    is_asked: bool,
}

#[derive(Debug)]
enum FirstMoveResult {
    Cut(Box<WinningCut>),
    /// In a game, the player wins by moving to this option.
    Option(Value),
    /// In misère play, the player has no cut.
    WinsWithoutCut,
    NotFound,
    /// The player loses, as the value or a theorem has shown.
    Loses,
    /// The player loses, because every cut has a reply.
    Answered(Replies),
}

impl Engine {
    /// `play` is the subject with its edge numbers, if it is a finite drawing.
    pub(super) fn conclude(
        &mut self,
        subject: &Expression,
        play: Option<&Play>,
        (value, outcome): (Option<&ExactValue>, Outcome),
        working: &Working,
        topics: &[Topic],
    ) -> Conclusion {
        let asks = |topic: Topic| topics.contains(&topic);
        let (asks_value, states_outcome) =
            (asks(Topic::Value) || asks(Topic::GrundyNumber), topics.iter().any(|it| it.needs_winner()));
        let is_short = |value: &&ExactValue| value.as_short().is_none_or(Writer::is_short);
        let is_stated = |value: &&ExactValue| {
            let is_found = working.gives_value || working.truncated;
            asks_value && !working.omits_long_values || states_outcome && is_found && is_short(value)
        };
        let stated = value.filter(is_stated).cloned();
        // The sign of a plain value is evident. For any other, the first moves show who wins.
        let is_evident = working.gives_winner || stated.as_ref().is_some_and(ExactValue::is_simple);
        let is_green = play.is_some_and(|play| play.graph().is_green());
        let mut first_moves = Vec::new();
        for player in Player::BOTH.into_iter().take(if is_green { 1 } else { 2 }) {
            let is_asked =
                topics.iter().any(|topic| topic.asks_cuts_of(player) || is_green && topic.asks_cuts_of(Player::Right));
            let is_needed = !is_evident && (asks(Topic::Winner) || asks(Topic::Overview));
            let derives_all = topics.iter().any(|topic| matches!(topic, Topic::WinningCuts { all: true, .. }));
            let third = self.budget().remaining() / 3;
            let result = self.with_work_limit(third, |engine| match play {
                _ if !outcome.wins_first(player) && (is_evident || !is_asked && !is_needed) => {
                    Ok(FirstMoveResult::Loses)
                }
                Some(play) if !outcome.wins_first(player) => {
                    engine.replies(play, player).map(FirstMoveResult::Answered)
                }
                Some(play) => engine.winning_first_move(play, player, derives_all),
                None if is_needed && outcome.wins_first(player) => engine.winning_option(subject, player),
                None => Ok(FirstMoveResult::Loses),
            });
            let wins = outcome.wins_first(player);
            let result = result.unwrap_or(if wins { FirstMoveResult::NotFound } else { FirstMoveResult::Loses });
            let is_stated = match play {
                Some(_) => is_asked || is_needed || asks(Topic::Overview) && wins,
                None => matches!(result, FirstMoveResult::Option(_)),
            };
            first_moves.push(FirstMove { player: (!is_green).then_some(player), result, is_stated, is_asked });
        }
        // A green edge that wins for both players is named once.
        if let [left, right] = &first_moves[..]
            && let [FirstMoveResult::Cut(first), FirstMoveResult::Cut(second)] = [&left.result, &right.result]
            && first.edge == second.edge
            && !(left.is_asked || right.is_asked)
        {
            first_moves.pop();
            first_moves[0].player = None;
        }
        let figures = first_moves.iter().filter(|first| first.is_stated).filter_map(|first| match &first.result {
            FirstMoveResult::Cut(cut) => cut.picture(play?, first.player).map(StepFigure::Picture),
            _ => None,
        });
        let needs_stops = states_outcome && stated.is_none() && play.is_none();
        Conclusion {
            truncated: working.truncated,
            omits_long_values: working.omits_long_values,
            value: stated,
            states_grundy_number: asks(Topic::GrundyNumber),
            outcome,
            states_outcome,
            stops: needs_stops.then(|| self.stops_of(subject).ok()).flatten(),
            figures: figures.collect(),
            first_moves,
        }
    }

    fn winning_first_move(&mut self, play: &Play, player: Player, derives_all: bool) -> BudgetResult<FirstMoveResult> {
        if self.legal_edges(play.graph(), player).is_empty() {
            return Ok(FirstMoveResult::WinsWithoutCut);
        }
        Ok(self
            .winning_cut(play, player, derives_all)?
            .map_or(FirstMoveResult::NotFound, |cut| FirstMoveResult::Cut(cut.into())))
    }

    /// A short option of the canonical form with which `player` wins.
    fn winning_option(&mut self, subject: &Expression, player: Player) -> BudgetResult<FirstMoveResult> {
        let game = self.value(subject)?;
        for option in self.arena.options(game, player)? {
            let wins = self.arena.at_least_as_good(player, option, GameId::ZERO)?;
            if let Some(option) = wins.then(|| self.arena.export(option)).filter(Writer::is_short) {
                return Ok(FirstMoveResult::Option(option));
            }
        }
        Ok(FirstMoveResult::NotFound)
    }

    fn stops_of(&mut self, subject: &Expression) -> BudgetResult<[Dyadic; 2]> {
        let game = self.value(subject)?;
        Ok([self.arena.stop(game, Player::Left)?, self.arena.stop(game, Player::Right)?])
    }

    /// The steps that find the winning cuts which the conclusion names. `are_listed` says whether a step has listed
    /// what each cut leaves.
    pub(super) fn cut_steps(&mut self, play: &Play, conclusion: &mut Conclusion, are_listed: bool) -> Vec<Step> {
        let (mut steps, mut players) = (Vec::new(), Vec::new());
        for first in conclusion.first_moves.iter_mut().filter(|first| first.is_stated) {
            let FirstMoveResult::Cut(cut) = &mut first.result else { continue };
            match cut.derivation.take() {
                Some(derivation) => steps.push(Step::new(derivation)),
                None if first.is_asked && !are_listed && self.has_values() => players.push(first.player),
                None => {}
            }
        }
        steps.extend((!players.is_empty()).then(|| self.cuts_step(play, players)).flatten());
        steps
    }
}

impl Conclusion {
    pub(super) fn winning_cut(&self, player: Player) -> Option<u64> {
        let first = self.first_moves.iter().find(|first| first.player.is_none_or(|own| own == player))?;
        if let FirstMoveResult::Cut(cut) = &first.result { Some(cut.edge) } else { None }
    }

    /// The closing sentences. There are none if the steps have answered every question.
    pub fn passages(&self, language: Language, notation: Notation) -> Vec<Passage> {
        Writer::collect(language, notation, |out| self.write(out))
    }

    pub fn heading(&self, language: Language) -> String {
        self.title(language)
    }

    /// The sentence that says who wins.
    pub fn outcome_sentence(&self, language: Language) -> String {
        message!(language, "trace-outcome", letter = self.outcome.letter(), meaning = self.outcome.meaning(language))
    }

    fn write_result(&self, out: &mut Writer) {
        let language = out.language;
        if let Some(value) = &self.value {
            let nimber = value.as_short().and_then(Value::as_nimber).filter(|_| self.states_grundy_number);
            out.say(match nimber {
                Some(number) => message!(language, "trace-grundy-number", value = out.exact(value), number),
                None => message!(language, "trace-value", value = out.exact(value)),
            });
        }
        if let Some([left, right]) = &self.stops {
            out.say(message!(language, "trace-stops", left = out.number(left), right = out.number(right)));
        }
        match self.value.as_ref().filter(|value| value.is_simple()) {
            _ if !self.states_outcome => {}
            Some(value) => {
                write_sign_reason(value, out);
                let (letter, meaning) = (self.outcome.letter(), self.outcome.meaning(language));
                out.say(match value.as_short().and_then(Value::as_nimber).filter(|&nimber| nimber > 0) {
                    Some(_) => message!(language, "trace-sign-nimber", meaning),
                    None => message!(language, "trace-sign", letter, meaning),
                });
            }
            None => out.say(self.outcome_sentence(language)),
        }
    }
}

impl Rule for Conclusion {
    fn id(&self) -> &'static str {
        "result"
    }

    fn title(&self, language: Language) -> String {
        match self.states_outcome {
            true => message!(language, "explain-who-wins"),
            false => message!(language, "step-title-result"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        if self.truncated {
            out.say(message!(language, "trace-truncated"));
        }
        if self.omits_long_values {
            out.say(message!(language, "trace-long-values"));
        }
        self.write_result(out);
        for FirstMove { player, result, is_asked, .. } in self.first_moves.iter().filter(|first| first.is_stated) {
            let who = out.player(*player);
            match result {
                FirstMoveResult::Cut(cut) => {
                    cut.write(*player, out);
                    if *is_asked {
                        out.say(message!(
                            language,
                            "trace-all-cuts",
                            count = cut.all.count(),
                            list = cut.all.list(MOST_TERMS)
                        ));
                    }
                }
                FirstMoveResult::Option(option) => {
                    out.say(message!(language, "trace-option", who, option = out.value(option)))
                }
                FirstMoveResult::WinsWithoutCut => out.paragraph(message!(language, "trace-wins-without-cut", who)),
                FirstMoveResult::NotFound => out.paragraph(message!(language, "trace-cut-not-found", who)),
                FirstMoveResult::Loses if player.is_none() && self.value.is_some() => {
                    out.paragraph(message!(language, "trace-no-winning-green-cut"));
                }
                FirstMoveResult::Loses => out.paragraph(message!(language, "trace-no-winning-cut", who)),
                FirstMoveResult::Answered(replies) => replies.write(Some(&who), out),
            }
        }
    }
}

/// Says what decides the sign of a value that has several kinds of term, or ups.
pub fn write_sign_reason(value: &ExactValue, out: &mut Writer) {
    let language = out.language;
    let Some(form) = value.as_short().and_then(Value::as_closed_form) else { return };
    if form.is_number() || form.is_nimber() {
        return;
    }
    out.say(match form.number.is_zero() {
        false => message!(language, "trace-number-decides"),
        true if form.ups.abs() == 1 && form.star == 1 => message!(language, "trace-up-star"),
        true => message!(language, "trace-ups-decide"),
    });
}
