//! The worked solution of a misère position: the rule, and the theorem or the search that says who wins.

use super::rules_step;
use crate::engine::Engine;
use crate::engine::misere_theorems::{GroundCount, MisereMethod, MisereNim};
use crate::engine::trace::step::{Label, Rule, Step, Working};
use crate::engine::trace::writer::{Writer, join, nim_sum};
use crate::game::{Colour, Player, Rules};
use crate::i18n::{Language, message};
use crate::position::{Blocks, GROUND, Play};
use crate::support::BudgetResult;
use crate::value::Value;

/// With more parts than this, the sizes of the Nim heaps are given without working.
const MOST_REDUCED_PARTS: usize = 8;

/// The reason for a misère outcome.
#[derive(Debug)]
enum MisereStep {
    GroundCount(GroundCount),
    /// The sizes of the Nim heaps that the parts act as.
    Nim(Vec<u64>),
    /// The normal-play value of the sprigs plus `*`.
    Sprigs(Value),
    Search,
}

impl Engine {
    pub(in crate::engine) fn misere_working(&mut self, play: &Play) -> BudgetResult<Working> {
        let (graph, mut steps) = (play.graph(), vec![rules_step(Rules::Misere)]);
        let count = GroundCount::of(graph);
        let reason = match self.misere_method(graph)? {
            _ if Player::BOTH.iter().all(|&player| count.wins_first(player).is_some()) => {
                MisereStep::GroundCount(count)
            }
            MisereMethod::Nim(heaps) => {
                // Each part is reduced on its own, because equal parts on the ground do not cancel in misère play.
                for runs in Blocks::of(graph).parts().filter(|_| heaps.len() <= MOST_REDUCED_PARTS) {
                    let reduction =
                        self.under_normal_rules(|engine| engine.reduction_working(&play.part(runs, GROUND)))?;
                    let redrawn = reduction.steps.into_iter().filter(|step| step.redraws);
                    steps.extend(redrawn.map(|step| step.aside().labelled(Some(Label::NormalPlay))));
                }
                MisereStep::Nim(heaps)
            }
            MisereMethod::Sprigs => {
                let (value, star) =
                    (self.under_normal_rules(|engine| engine.position_value(graph))?, self.arena.nimber(1)?);
                let with_star = self.arena.add(value, star)?;
                MisereStep::Sprigs(self.arena.export(with_star))
            }
            MisereMethod::Search => MisereStep::Search,
        };
        let gives_winner = !matches!(reason, MisereStep::Search);
        steps.push(Step::new(reason));
        Ok(Working { steps, gives_winner, ..Working::default() })
    }
}

/// Says why the player to move loses a position of misère Nim that has these heaps.
pub fn misere_heaps_left(heaps: &[u64], language: Language) -> String {
    match MisereNim::of(heaps).large_heaps {
        0 => message!(language, "trace-misere-odd-heaps", count = heaps.len()),
        _ => message!(language, "trace-misere-zero-heaps", terms = nim_sum(heaps)),
    }
}

impl Rule for MisereStep {
    fn id(&self) -> &'static str {
        match self {
            Self::GroundCount(_) => "ground-count",
            Self::Nim(_) => "misere-nim",
            Self::Sprigs(_) => "sprigs",
            Self::Search => "misere-search",
        }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::GroundCount(_) => message!(language, "step-title-ground-count"),
            Self::Nim(_) => message!(language, "step-title-misere-nim"),
            Self::Sprigs(_) => message!(language, "step-title-sprigs"),
            Self::Search => message!(language, "step-title-misere-search"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        out.say(match self {
            Self::GroundCount(count) => {
                let [blue, red, green] = count.0;
                let counted = message!(language, "step-ground-count", blue, red, green);
                let ahead = Player::BOTH.into_iter().find(|&player| count.wins_first(player.opponent()) == Some(false));
                let reason = match ahead {
                    Some(player) => {
                        let (who, other) = (player.name(language), player.opponent().name(language));
                        message!(language, "step-ground-count-fewer", who, other, green)
                    }
                    None if count.of_colour(Colour::Blue) == 0 => message!(language, "step-ground-count-empty"),
                    None => message!(language, "step-ground-count-level"),
                };
                format!("{counted} {reason}")
            }
            Self::Nim(heaps) => {
                let position = MisereNim::of(heaps);
                let reason = match position.large_heaps {
                    0 => message!(language, "step-misere-nim-small", count = heaps.iter().sum::<u64>()),
                    _ if heaps.len() == 1 => message!(language, "step-misere-nim-single"),
                    _ => message!(language, "step-misere-nim-large", terms = nim_sum(heaps), sum = position.nim_sum),
                };
                format!(
                    "{} {reason}",
                    message!(language, "step-misere-nim", heaps = join(heaps.iter().map(u64::to_string), ", "))
                )
            }
            Self::Sprigs(value) => message!(language, "step-sprigs", value = out.value(value)),
            Self::Search => message!(language, "step-misere-search"),
        });
    }
}
