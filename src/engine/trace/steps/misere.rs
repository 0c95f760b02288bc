//! The worked solution of a misère position: the rule, and the theorem or the search that says who wins.

use super::Rule;
use super::wording::{join_truncated, show_briefly};
use crate::engine::Engine;
use crate::engine::misere_theorems::{GroundCount, MisereMethod, MisereNim};
use crate::engine::trace::Trace;
use crate::game::{Colour, Player, Rules};
use crate::i18n::{Language, message};
use crate::position::{Blocks, Graph};
use crate::support::BudgetResult;
use crate::value::{Notation, Value};

/// The reason for a misère outcome.
#[derive(Debug)]
pub enum MisereStep {
    GroundCount(GroundCount),
    /// The sizes of the Nim heaps that the parts act as.
    Nim(Vec<u64>),
    /// The normal-play value of the sprigs plus `*`.
    Sprigs(Value),
    Search,
}

impl Engine {
    pub(in crate::engine) fn trace_misere(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        let (outcome, count) = (self.outcome(graph)?, GroundCount::of(graph));
        let reason = match self.misere_method(graph)? {
            _ if Player::BOTH.iter().all(|&player| count.wins_first(player).is_some()) => {
                MisereStep::GroundCount(count)
            }
            MisereMethod::Nim(heaps) => MisereStep::Nim(heaps),
            MisereMethod::Sprigs => {
                let (value, star) =
                    (self.under_normal_rules(|engine| engine.position_value(graph))?, self.arena.nimber(1)?);
                let with_star = self.arena.add(value, star)?;
                MisereStep::Sprigs(self.arena.export(with_star))
            }
            MisereMethod::Search => MisereStep::Search,
        };
        let steps = vec![Rule::Rules(Rules::Misere).into(), Rule::Misere(reason).into()];
        Ok(Trace {
            cuts: self.winning_cut_for_each(graph, &Blocks::of(graph), outcome),
            winners_without_cut: Player::BOTH
                .into_iter()
                .filter(|&player| self.legal_edges(graph, player).is_empty())
                .collect(),
            lists_cuts: true,
            ..Trace::of_steps(steps, None, outcome)
        })
    }
}

impl MisereStep {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::GroundCount(_) => "ground-count",
            Self::Nim(_) => "misere-nim",
            Self::Sprigs(_) => "sprigs",
            Self::Search => "misere-search",
        }
    }

    pub(super) fn title(&self, language: Language) -> String {
        match self {
            Self::GroundCount(_) => message!(language, "step-title-ground-count"),
            Self::Nim(_) => message!(language, "step-title-misere-nim"),
            Self::Sprigs(_) => message!(language, "step-title-sprigs"),
            Self::Search => message!(language, "step-title-search"),
        }
    }

    pub(super) fn text(&self, language: Language, notation: Notation) -> String {
        match self {
            Self::GroundCount(count) => {
                let [blue, red, green] = count.0;
                let counted = message!(language, "step-ground-count", blue, red, green);
                let ahead = Player::BOTH.into_iter().find(|&player| count.wins_first(player.opponent()) == Some(false));
                let reason = match ahead {
                    Some(player) => {
                        let (who, other) = (player.name(language), player.opponent().name(language));
                        message!(language, "step-ground-count-fewer", who, other)
                    }
                    None if count.of_colour(Colour::Blue) == 0 => message!(language, "step-ground-count-empty"),
                    None => message!(language, "step-ground-count-level"),
                };
                format!("{counted} {reason}")
            }
            Self::Nim(heaps) => {
                let (position, sizes) = (MisereNim::of(heaps), || heaps.iter().map(u64::to_string));
                let reason = match position.large_heaps {
                    0 => message!(language, "step-misere-nim-small", count = heaps.iter().sum::<u64>()),
                    _ => message!(
                        language,
                        "step-misere-nim-large",
                        terms = join_truncated(sizes(), " ⊕ "),
                        sum = position.nim_sum
                    ),
                };
                format!("{} {reason}", message!(language, "step-misere-nim", heaps = join_truncated(sizes(), ", ")))
            }
            Self::Sprigs(value) => message!(language, "step-sprigs", value = show_briefly(value, language, notation)),
            Self::Search => message!(language, "step-misere-search"),
        }
    }
}
