//! The step that lists what each move leaves, and says which moves are best.

use crate::engine::Engine;
use crate::engine::trace::step::{Rule, Step, StepPicture};
use crate::engine::trace::topic::Topic;
use crate::engine::trace::values::CutList;
use crate::engine::trace::writer::{MOST_TERMS, Writer, join};
use crate::game::Player;
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::{EdgeSet, Play};
use crate::support::BudgetResult;
use crate::value::Value;

#[derive(Debug)]
struct OptionsRule {
    moves: Moves,
    /// The players whose moves are listed. `None` stands for whoever starts in a green position.
    players: Vec<Option<Player>>,
    /// Each player's undominated options, if they are asked for.
    best: Option<[Vec<Value>; 2]>,
    /// The best cuts of each player whose best cuts are asked for, and whether they leave different values.
    best_cuts: Vec<(Option<Player>, EdgeSet, bool)>,
}

#[derive(Debug)]
enum Moves {
    Cuts(CutList),
    /// The values that each player can move to, in a game or in a drawing with too many cuts to list.
    Values([Vec<Value>; 2]),
    /// The step that valued the position has listed the cuts.
    ListedAbove,
}

impl Engine {
    /// The step for any of `topics` that ask for options or best cuts. With `is_listed`, the cuts are not listed again.
    pub(in crate::engine::trace) fn options_step(
        &mut self,
        subject: &Expression,
        play: Option<&Play>,
        topics: &[Topic],
        is_listed: bool,
    ) -> BudgetResult<Option<Step>> {
        let mut cutters = Vec::new();
        for topic in topics {
            if let Topic::BestCuts(player) = *topic
                && !cutters.contains(&player)
            {
                cutters.push(player);
            }
        }
        let asks_options = topics.contains(&Topic::Options);
        if !asks_options && cutters.is_empty() {
            return Ok(None);
        }
        let (options, mut best) = (self.options_of(subject)?, [Vec::new(), Vec::new()]);
        for player in Player::BOTH {
            let undominated = self.arena.undominated(player, options[player].clone())?;
            best[player] = undominated.into_iter().rev().map(|option| self.arena.export(option)).collect();
        }
        let mut best_cuts = Vec::new();
        for &cutter in &cutters {
            let player = cutter.unwrap_or(Player::Left);
            best_cuts.push((cutter, self.best_cuts(&subject.graph, player)?, best[player].len() > 1));
        }
        let cuts = play.filter(|_| !is_listed).and_then(|play| self.cut_list(play));
        let figures = cuts.as_ref().zip(play).filter(|_| asks_options).map(|(cuts, play)| cuts.figures(play));
        let moves = match cuts {
            _ if is_listed => Moves::ListedAbove,
            Some(cuts) => Moves::Cuts(cuts),
            None => Moves::Values(
                options.map(|side| side.into_iter().take(MOST_TERMS + 1).map(|id| self.arena.export(id)).collect()),
            ),
        };
        let players = if asks_options { Player::BOTH.map(Some).into() } else { cutters };
        let mut step = Step::new(OptionsRule { moves, players, best: asks_options.then_some(best), best_cuts });
        step = step.with_picture(play.filter(|_| !is_listed).and_then(StepPicture::of));
        step.figures = figures.unwrap_or(step.figures);
        Ok(Some(step))
    }

    /// The step that lists the cuts of one player, so that the winning ones can be picked out. Returns `None` if the
    /// list would be too long, or would have a long value in it.
    pub(in crate::engine::trace) fn cuts_step(&mut self, play: &Play, players: Vec<Option<Player>>) -> Option<Step> {
        let rule = OptionsRule { moves: Moves::Cuts(self.cut_list(play)?), players, best: None, best_cuts: Vec::new() };
        Some(Step::new(rule)).filter(|step| step.fits(false))
    }
}

impl Rule for OptionsRule {
    fn id(&self) -> &'static str {
        "options"
    }

    fn title(&self, language: Language) -> String {
        match (&self.best, &self.best_cuts[..]) {
            (Some(_), _) => message!(language, "step-title-options"),
            (None, []) => message!(language, "step-title-cuts"),
            (None, _) => message!(language, "step-title-best-cuts"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match &self.moves {
            Moves::ListedAbove => {}
            Moves::Cuts(cuts) => {
                out.say(match self.best.is_some() || !self.best_cuts.is_empty() {
                    true => message!(language, "step-try-cuts"),
                    false => message!(language, "step-try-cuts-to-win"),
                });
                cuts.write(&self.players, out);
            }
            Moves::Values(sides) => {
                let line = |&player: &Option<Player>| {
                    let options = &sides[player.unwrap_or(Player::Left)];
                    let list = join(options.iter().map(|option| out.value(option)), ", ");
                    message!(language, "step-options", who = out.player(player), count = options.len(), list)
                };
                out.list(self.players.iter().map(line).collect());
            }
        }
        if let Some(best) = &self.best {
            out.say(message!(language, "step-best-options", form = out.braces(best)));
        }
        for (player, edges, _) in &self.best_cuts {
            // These words are not shown. They select a form of the message.
            let side = player.map_or("either", |player| ["left", "right"][player]);
            out.say(match edges.is_empty() {
                true => message!(language, "step-no-best-cut", who = out.player(*player)),
                false => {
                    message!(language, "step-best-cuts", side, count = edges.count(), list = edges.list(MOST_TERMS))
                }
            });
        }
        let has_confused = self.best.iter().flatten().any(|side| side.len() > 1);
        if has_confused || self.best_cuts.iter().any(|&(.., are_confused)| are_confused) {
            out.say(message!(language, "step-confused-options"));
        }
    }
}
