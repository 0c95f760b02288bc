//! Explains how a game's best options give its value: by the simplicity rule, or by bypassing reversible options.

use crate::engine::Engine;
use crate::engine::trace::writer::{Writer, join};
use crate::game::Player;
use crate::i18n::message;
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId, Options, Value};

/// The most reversible options that are explained for one game.
const MOST_REVERSALS: usize = 3;

#[derive(Debug)]
pub struct SimplestForm {
    /// Each player's undominated options.
    pub best: [Vec<Value>; 2],
    reversals: Vec<Reversal>,
    /// Whether `best` differs from the options of the canonical form.
    has_reversible: bool,
    value: Value,
}

/// An option that the opponent answers at once, so that the player's options from there take its place.
#[derive(Debug)]
struct Reversal {
    player: Player,
    option: Value,
    reply: Value,
    replacements: Vec<Value>,
}

impl Engine {
    /// `best` holds each player's undominated options.
    pub(super) fn simplest_form(&mut self, best: [Options; 2]) -> BudgetResult<SimplestForm> {
        let value = self.arena.form(best.clone())?;
        let (mut reversals, mut has_reversible) = (Vec::new(), false);
        for player in Player::BOTH.into_iter().filter(|_| !self.arena.is_number(value)).collect::<Vec<_>>() {
            let canonical = self.arena.options(value, player)?;
            for &option in best[player].iter().filter(|option| !canonical.contains(option)) {
                has_reversible = true;
                if reversals.len() < MOST_REVERSALS {
                    reversals.extend(self.reversal(value, player, option)?);
                }
            }
        }
        let best = best.map(|side| side.into_iter().map(|option| self.arena.export(option)).collect());
        Ok(SimplestForm { best, reversals, has_reversible, value: self.arena.export(value) })
    }

    fn reversal(&mut self, game: GameId, player: Player, option: GameId) -> BudgetResult<Option<Reversal>> {
        for reply in self.arena.options(option, player.opponent())? {
            if self.arena.at_least_as_good(player.opponent(), reply, game)? {
                let replacements =
                    self.arena.options(reply, player)?.into_iter().map(|id| self.arena.export(id)).collect();
                let [option, reply] = [option, reply].map(|id| self.arena.export(id));
                return Ok(Some(Reversal { player, option, reply, replacements }));
            }
        }
        Ok(None)
    }
}

fn as_number(value: &Value) -> Option<&Dyadic> {
    value.as_closed_form().filter(|form| form.is_number()).map(|form| &form.number)
}

impl SimplestForm {
    /// Whether the value is written in braces with just these options.
    pub fn is_written_as(&self, options: &[Vec<Value>; 2]) -> bool {
        *options == self.best && !self.has_reversible && self.value.as_closed_form().is_none()
    }

    pub fn write(&self, out: &mut Writer) {
        let (language, form, value) = (out.language, out.braces(&self.best), out.value(&self.value));
        let options = || self.best.iter().flatten();
        if let Some(number) = as_number(&self.value) {
            return out.say(match number {
                _ if options().next().is_none() => message!(language, "step-form-no-moves", form),
                _ if options().any(|option| as_number(option).is_none()) => {
                    message!(language, "step-form-number-among-games", form, value)
                }
                _ if self.best.iter().any(Vec::is_empty) => message!(language, "step-form-one-sided", form, value),
                _ if number.is_integer() => message!(language, "step-form-integer", form, value),
                _ => message!(language, "step-form-fraction", form, value),
            });
        }
        for Reversal { player, option, reply, replacements } in &self.reversals {
            let (who, other) = (player.name(language), player.opponent().name(language));
            let (option, reply) = (out.value(option), out.value(reply));
            let list = join(replacements.iter().map(|replacement| out.value(replacement)), ", ");
            out.say(message!(language, "step-reversible", who, other, option, reply, count = replacements.len(), list));
        }
        out.say(match self.has_reversible {
            true => message!(language, "step-form-reversed", form, value),
            false if value.starts_with('{') => message!(language, "step-form-canonical", form),
            false => message!(language, "step-form-named", form, value),
        });
    }
}
