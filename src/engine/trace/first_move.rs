//! What happens when a player starts: the cut that wins and why, or the answer to each cut.

use super::questions::NimCut;
use super::step::{Caption, StepPicture};
use super::values::misere_heaps_left;
use super::writer::{MOST_TERMS, Writer, quotable};
use crate::engine::Engine;
use crate::engine::misere_theorems::{GroundCount, MisereMethod, feet};
use crate::game::Player;
use crate::i18n::message;
use crate::position::{Blocks, EdgeSet, GROUND, Play};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{Dyadic, GameId, Options, Value};

/// The most cuts that are each given a reply.
const MOST_ANSWERED_CUTS: u64 = 12;
/// In a drawing with more runs than this, the winning cuts are not compared to find the best.
const MOST_COMPARED_RUNS: usize = 2000;

/// A winning first cut, with the reason why it wins.
#[derive(Debug)]
pub struct WinningCut {
    pub edge: u64,
    /// Every winning cut of the same player.
    pub all: EdgeSet,
    /// Whether some other winning cut is strictly worse, and none is better.
    is_best: bool,
    /// The notation for the position after the cut.
    drawing: Option<String>,
    reason: Reason,
    /// How the cut is found, in a green position.
    pub derivation: Option<NimCut>,
}

/// Why the opponent loses what a cut leaves.
#[derive(Debug)]
enum Reason {
    /// It has this value. If it has several parts, `parts` holds the cut part's old and new value, and the others' sum.
    Value {
        leaves: Value,
        parts: Option<[Value; 3]>,
    },
    /// Its mountain is worth this.
    Mountain(Dyadic),
    /// Its atomic weight is this, which is two ahead.
    Weight(Value),
    /// It is misère Nim with these heaps.
    Heaps(Vec<u64>),
    /// In misère play, the opponent has more edges on the ground.
    MoreFeet,
    Replies(Replies),
}

/// A winning reply to each cut of a player. `None` if there are too many cuts.
#[derive(Debug)]
pub struct Replies(Option<Vec<Reply>>);

#[derive(Debug)]
struct Reply {
    /// The cuts that get this reply, and leave the same drawing.
    to: Vec<u64>,
    /// `None` in misère play, if the player who replies has no cut and so has won.
    edge: Option<u64>,
    drawing: Option<String>,
    /// The value after the reply, if it is short.
    leaves: Option<Value>,
}

impl Engine {
    /// The winning cut that a solution recommends. With `derives_all`, a green position gets a derivation for each part
    /// that has a winning cut.
    pub(super) fn winning_cut(
        &mut self,
        play: &Play,
        player: Player,
        derives_all: bool,
    ) -> BudgetResult<Option<WinningCut>> {
        let all = play.ids_of_numbers(&self.winning_cuts(play.graph(), player)?);
        let is_nim = self.has_values() && play.graph().is_green();
        let derivation = if is_nim { self.nim_cut(play, &all, derives_all)? } else { None };
        let chosen = match &derivation {
            Some(derivation) => Some((derivation.edge(), false)),
            None => self.choose_cut(play, player, &all),
        };
        let Some((edge, is_best, rest)) = chosen.and_then(|(edge, is_best)| Some((edge, is_best, play.cut(edge)?)))
        else {
            return Ok(None);
        };
        let half = self.budget().remaining() / 2;
        let reason = self.with_work_limit(half, |engine| engine.why_it_wins(play, edge, &rest, player));
        let (reason, drawing) = (reason.unwrap_or(Reason::Replies(Replies(None))), quotable(rest.graph()));
        Ok(Some(WinningCut { edge, all, is_best, drawing, reason, derivation }))
    }

    /// The best of the `winning` cuts as far as can be told, and whether it is known to beat another and to be beaten
    /// by none. In misère play it is an edge on the ground if possible, as the theorems' strategies cut those.
    fn choose_cut(&mut self, play: &Play, player: Player, winning: &EdgeSet) -> Option<(u64, bool)> {
        let runs = || (0..play.graph().runs.len()).map(|run| (&play.graph().runs[run], play.ids(run)));
        let first = winning.edges().next()?;
        if !self.has_values() {
            let mut on_ground = runs().flat_map(|(run, ids)| feet(run).map(move |offset| ids.start() + offset));
            return Some((on_ground.find(|&edge| winning.contains(edge)).unwrap_or(first), false));
        }
        // Along a blue or red run that is no cycle, the cuts get better towards one end.
        let is_complete = winning.count() <= limits::TABULATED_EDGES;
        let ends = runs()
            .map(|(_, ids)| ids)
            .chain(winning.ranges().iter().cloned())
            .flat_map(|ids| [*ids.start(), *ids.end()]);
        let ends = ends.filter(|&edge| winning.contains(edge)).take(limits::TABULATED_EDGES as usize);
        let candidates: Vec<u64> = if is_complete { winning.edges().collect() } else { ends.collect() };
        let is_worth_comparing = candidates.len() > 1 && play.graph().runs.len() <= MOST_COMPARED_RUNS;
        let half = self.budget().remaining() / 2;
        let best = is_worth_comparing
            .then(|| self.with_work_limit(half, |engine| engine.best_of(play, player, &candidates)).ok());
        Some(
            best.flatten()
                .flatten()
                .map_or((first, false), |(edge, beats_another)| (edge, beats_another && is_complete)),
        )
    }

    /// The first of these cuts that no other of them beats, and whether it beats any. One that leaves a short value is
    /// preferred.
    fn best_of(&mut self, play: &Play, player: Player, edges: &[u64]) -> BudgetResult<Option<(u64, bool)>> {
        let rests = edges.iter().filter_map(|&edge| play.cut(edge));
        let values: Options = rests.map(|rest| self.position_value(rest.graph())).collect::<BudgetResult<_>>()?;
        let undominated = self.arena.undominated(player, values.clone())?;
        let best = edges.iter().zip(&values).filter(|(_, value)| undominated.contains(value));
        let Some((&edge, &value)) = best.min_by_key(|&(_, &value)| !Writer::is_short(&self.arena.export(value))) else {
            return Ok(None);
        };
        let mut beats_another = false;
        for &other in values.iter().filter(|&&other| other != value) {
            beats_another |= self.arena.at_least_as_good(player, value, other)?;
        }
        Ok(Some((edge, beats_another)))
    }

    /// `rest` is what is left of `play` when `player` has cut `edge`.
    fn why_it_wins(&mut self, play: &Play, edge: u64, rest: &Play, player: Player) -> BudgetResult<Reason> {
        if !self.has_values() {
            if GroundCount::of(rest.graph()).wins_first(player.opponent()) == Some(false) {
                return Ok(Reason::MoreFeet);
            }
            return Ok(match self.misere_method(rest.graph())? {
                MisereMethod::Nim(heaps) if !heaps.is_empty() => Reason::Heaps(heaps),
                _ => Reason::Replies(self.replies(rest, player.opponent())?),
            });
        }
        let value = self.position_value(rest.graph())?;
        let leaves = self.arena.export(value);
        if leaves.as_closed_form().is_some() {
            return Ok(Reason::Value { leaves, parts: self.part_values(play, edge, value)? });
        }
        if let Some((number, infinitesimal)) = self.arena.split(value)?.filter(|_| self.rules.name().is_none()) {
            if !number.is_zero() {
                return Ok(Reason::Mountain(number));
            }
            let weight = self.arena.atomic_weight(infinitesimal)?;
            if self.ahead_by(weight, 2)? == Some(player) && Writer::is_short(&self.arena.export(weight)) {
                return Ok(Reason::Weight(self.arena.export(weight)));
            }
        }
        Ok(match Writer::is_short(&leaves) {
            true => Reason::Value { leaves, parts: None },
            false => Reason::Replies(self.replies(rest, player.opponent())?),
        })
    }

    /// The value of the part that has `edge`, before and after it is cut, and the sum of the other parts. Returns
    /// `None` if there is only one part, or if any of these values is not plain. `leaves` is what the cut leaves in
    /// all.
    fn part_values(&mut self, play: &Play, edge: u64, leaves: GameId) -> BudgetResult<Option<[Value; 3]>> {
        let blocks = Blocks::of(play.graph());
        let mut parts = blocks.parts().filter(|runs| runs.len() < play.graph().runs.len());
        let part = parts.find(|runs| runs.iter().any(|&run| play.ids(run as usize).contains(&edge)));
        let Some(part) = part.map(|runs| play.part(runs, GROUND)) else { return Ok(None) };
        let Some(rest) = part.cut(edge) else { return Ok(None) };
        let (before, after) = (self.position_value(part.graph())?, self.position_value(rest.graph())?);
        let values = [before, after, self.arena.subtract(leaves, after)?].map(|id| self.arena.export(id));
        Ok(Some(values).filter(|values| values.iter().all(|value| value.as_closed_form().is_some())))
    }

    /// The opponent's winning reply to each cut of `loser`, who must lose by starting.
    pub(super) fn replies(&mut self, play: &Play, loser: Player) -> BudgetResult<Replies> {
        let cuts = play.ids_of_numbers(&self.legal_edges(play.graph(), loser));
        if cuts.count() > MOST_ANSWERED_CUTS {
            return Ok(Replies(None));
        }
        let mut replies: Vec<Reply> = Vec::new();
        for (cut, rest) in cuts.edges().filter_map(|cut| Some((cut, play.cut(cut)?))) {
            let winning = rest.ids_of_numbers(&self.winning_cuts(rest.graph(), loser.opponent())?);
            let mut candidates = Vec::new();
            for (edge, after) in winning.edges().take(MOST_TERMS).filter_map(|edge| Some((edge, rest.cut(edge)?))) {
                let value = self.has_values().then(|| self.position_value(after.graph())).transpose()?;
                let leaves = value.map(|value| self.arena.export(value)).filter(Writer::is_short);
                candidates.push(Reply { to: vec![cut], edge: Some(edge), drawing: quotable(after.graph()), leaves });
            }
            // The reply that is easiest to check is the one that leaves the shortest value or drawing.
            let length = |reply: &Reply| {
                let value = reply.leaves.as_ref().map_or(usize::MAX, |value| value.to_string().len());
                (value, reply.drawing.as_ref().map_or(usize::MAX, String::len))
            };
            let reply = candidates.into_iter().min_by_key(length);
            let reply = reply.unwrap_or(Reply { to: vec![cut], edge: None, drawing: None, leaves: None });
            let is_same = |other: &&mut Reply| {
                (other.edge, &other.drawing, &other.leaves) == (reply.edge, &reply.drawing, &reply.leaves)
            };
            match replies.iter_mut().find(is_same) {
                Some(same) => same.to.push(cut),
                None => replies.push(reply),
            }
        }
        Ok(Replies(Some(replies)))
    }
}

impl WinningCut {
    /// Names the cut, says what it leaves, and explains why that wins. `player` is `None` if either player may make it.
    pub fn write(&self, player: Option<Player>, out: &mut Writer) {
        let (language, who, edge) = (out.language, out.player(player), self.edge);
        // These words are not shown. They select a form of the message.
        let rank = if self.is_best { "best" } else { "any" };
        out.paragraph(match &self.drawing {
            Some(drawing) if drawing != "0" => message!(language, "trace-cut-leaving", who, edge, drawing, rank),
            _ => message!(language, "trace-cut", who, edge, rank),
        });
        match &self.reason {
            Reason::Value { leaves, parts } => {
                let is_zero = leaves.as_nimber() == Some(0);
                out.say(match parts {
                    Some([before, after, others]) => {
                        let sum = format!("{} = {}", out.sum(&[after.clone(), others.clone()]), out.value(leaves));
                        let [before, after, others] = [before, after, others].map(|value| out.value(value));
                        message!(language, "trace-cut-changes-part", before, after, others, sum)
                    }
                    None => message!(language, "trace-cut-leaves-value", leaves = out.value(leaves)),
                });
                out.say(match player {
                    Some(Player::Left) if !is_zero => message!(language, "trace-positive"),
                    Some(Player::Right) if !is_zero => message!(language, "trace-negative"),
                    _ => message!(language, "trace-zero"),
                });
            }
            Reason::Mountain(number) => {
                out.say(message!(language, "trace-cut-mountain", who, number = out.number(number)))
            }
            Reason::Weight(weight) => out.say(message!(language, "trace-cut-weight", who, weight = out.value(weight))),
            Reason::Heaps(heaps) => out.say(misere_heaps_left(heaps, language)),
            Reason::MoreFeet => out.say(message!(language, "trace-misere-fewer-feet")),
            Reason::Replies(replies) => replies.write(None, out),
        }
    }

    /// A picture of the cut.
    pub fn picture(&self, play: &Play, player: Option<Player>) -> Option<StepPicture> {
        StepPicture::of(play).map(|it| StepPicture { cut: Some(self.edge), caption: Some(Caption::Cut(player)), ..it })
    }
}

impl Replies {
    /// `starter` names the loser, if they start the game. Otherwise they are the opponent of a player who has just cut.
    pub fn write(&self, starter: Option<&str>, out: &mut Writer) {
        let language = out.language;
        match (starter, self.0.as_ref().map(Vec::len)) {
            (Some(who), Some(count)) => out.paragraph(message!(language, "trace-loses-by-starting", who, count)),
            (Some(who), None) => out.paragraph(message!(language, "trace-loses-by-search", who)),
            (None, Some(count)) => out.say(message!(language, "trace-replies", count)),
            (None, None) => out.say(message!(language, "trace-replies-searched")),
        }
        let line = |Reply { to, edge, drawing, leaves }: &Reply| {
            let list = language.alternatives(&Vec::from_iter(to.iter().map(u64::to_string)));
            let Some(edge) = edge else { return message!(language, "trace-reply-none", list) };
            let drawing = drawing.as_ref().filter(|drawing| *drawing != "0" || leaves.is_none());
            let left = drawing
                .map(|drawing| format!("`{drawing}`"))
                .into_iter()
                .chain(leaves.as_ref().map(|it| out.value(it)));
            match left.collect::<Vec<_>>().join(" = ") {
                leaves if leaves.is_empty() => message!(language, "trace-reply", list, edge),
                leaves => message!(language, "trace-reply-leaving", list, edge, leaves),
            }
        };
        out.list(self.0.iter().flatten().map(line).collect());
        // The sign of a number, a nimber or ups is evident. That of any other value is not.
        let is_evident = |reply: &Reply| reply.leaves.as_ref().is_some_and(|it| it.as_closed_form().is_some());
        if self.0.iter().flatten().any(|reply| reply.edge.is_some() && !is_evident(reply)) {
            out.say(message!(language, "trace-replies-go-on"));
        }
    }
}
