//! The steps that find an atomic weight, and that say who wins by the two-ahead rule or the remote star.

use crate::engine::Engine;
use crate::engine::trace::step::{Rule, Step, StepPicture, Working};
use crate::engine::trace::writer::{MOST_TERMS, Writer};
use crate::game::{Colour, Outcome, Player};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::{Blocks, EdgeSet, GROUND, Graph, Play};
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId, Value};

/// The atomic weight of each part, and their sum.
#[derive(Debug)]
struct Weights {
    /// The edges of each part, how it is weighed, and its weight. A game has one part, with no edges.
    parts: Vec<(EdgeSet, Weighing, Value)>,
    total: Value,
}

#[derive(Debug)]
enum Weighing {
    /// A green stem of this height, under a blue-red blossom that this player wins.
    Flower { stem: u64, owner: Player, has_both_colours: bool },
    /// A green part, which is worth this nimber.
    Green(u64),
    /// A value that is so many ups and a nimber.
    Ups(Value),
    /// The atomic weight calculus.
    ByOptions {
        weights: [Vec<Value>; 2],
        /// The weights less 2 for Left, and plus 2 for Right.
        shifted: [Vec<Value>; 2],
        /// The outcome of the part less a remote star, if that has to choose between whole numbers.
        against_remote_star: Option<Outcome>,
    },
}

/// What the atomic weight says about the winner.
#[derive(Debug)]
enum Verdict {
    TwoAhead(Player),
    /// The green parts are worth a nimber that no flower can match. `leader` is one ahead, if anyone is.
    RemoteStar {
        star: u64,
        leader: Option<Player>,
    },
    /// The weight settles at most the game in which `leader` starts.
    TooClose {
        leader: Option<Player>,
    },
}

/// The stem's height and the blossom, if the part is a green stem with only blue and red edges on top.
fn as_flower(part: &Graph) -> Option<(u64, Graph)> {
    let (blocks, mut top, mut stem) = (Blocks::of(part), GROUND, 0);
    while let [index] = blocks.standing_on(top).take(2).collect::<Vec<_>>()[..]
        && let Some(above) = blocks.get(index).bridge_top(part)
        && let run = part.runs[blocks.get(index).runs[0] as usize]
        && run.colour == Colour::Green
    {
        (top, stem) = (above, stem + run.length);
    }
    let coloured =
        Vec::from_iter((0..part.runs.len() as u32).filter(|&run| part.runs[run as usize].colour != Colour::Green));
    let blossom = part.extract(&coloured, top).0;
    (stem > 0 && !coloured.is_empty() && stem + blossom.edge_count() == part.edge_count()).then_some((stem, blossom))
}

fn parts_of(play: &Play) -> Vec<Play> {
    Blocks::of(play.graph()).parts().map(|runs| play.part(runs, GROUND)).collect()
}

/// Whether every part is a flower or is all green.
pub fn is_garden(play: &Play) -> bool {
    parts_of(play).iter().all(|part| part.graph().is_green() || as_flower(part.graph()).is_some())
}

/// Whether the position is a garden in which some flower has more than two edges, and so has no plain value.
pub fn has_large_flower(play: &Play) -> bool {
    let is_large = |part: &Play| !part.graph().is_green() && part.graph().edge_count() > 2;
    !play.graph().is_green()
        && play.graph().has_colour(Colour::Green)
        && is_garden(play)
        && parts_of(play).iter().any(is_large)
}

/// The greatest nim-sum that stalks of these heights can be cut down to.
fn greatest_nim_sum(heights: &[u64]) -> u64 {
    let (all, shared) = heights.iter().fold((0, 0u64), |(all, shared), height| (all | height, shared | all & height));
    // If two heights share a bit, one of them can give it up for all the lower bits.
    all | shared.checked_ilog2().map_or(0, |bit| (1 << bit) - 1)
}

impl Engine {
    /// The steps that find the atomic weight of an all-small position or game.
    pub(in crate::engine::trace) fn weight_steps(
        &mut self,
        subject: &Expression,
        play: Option<&Play>,
    ) -> BudgetResult<Vec<Step>> {
        if let Some(play) = play
            && let Some(weights) = self.weights_of_parts(play)?
        {
            return Ok(vec![Step::new(weights).with_picture(StepPicture::of(play))]);
        }
        let value = self.value(subject)?;
        let (weighing, weight) = self.weigh_value(value)?;
        let total = self.arena.export(weight);
        Ok(vec![Step::new(Weights { parts: vec![(EdgeSet::default(), weighing, total.clone())], total })])
    }

    /// The steps that weigh a drawing with only green edges on the ground, and say what that shows about the winner.
    pub(super) fn weight_working(&mut self, play: &Play) -> BudgetResult<Working> {
        let Some(weights) = self.weights_of_parts(play)? else { return Ok(Working::default()) };
        let verdict = self.verdict(&weights)?;
        let gives_winner = !matches!(verdict, Verdict::TooClose { .. });
        let steps = vec![Step::new(weights).with_picture(StepPicture::of(play)), Step::new(verdict)];
        Ok(Working { steps, gives_winner, gives_weight: true, ..Working::default() })
    }

    /// Returns `None` if some part has no atomic weight, because it is not all-small.
    fn weights_of_parts(&mut self, play: &Play) -> BudgetResult<Option<Weights>> {
        let (mut parts, mut total) = (Vec::new(), GameId::ZERO);
        for part in parts_of(play) {
            let Some((weighing, weight)) = self.weigh_part(part.graph())? else { return Ok(None) };
            total = self.arena.add(total, weight)?;
            parts.push((part.standing(), weighing, self.arena.export(weight)));
        }
        Ok(Some(Weights { parts, total: self.arena.export(total) }))
    }

    fn weigh_part(&mut self, part: &Graph) -> BudgetResult<Option<(Weighing, GameId)>> {
        // Flowers are as the theory has them only under the normal rules.
        if let Some((stem, blossom)) = as_flower(part).filter(|_| self.rules.name().is_none()) {
            let winner = self.outcome(&blossom)?;
            if let Some(owner) = Player::BOTH.into_iter().find(|&player| winner.wins_first(player)) {
                let has_both_colours = blossom.has_colour(owner.opponent().colour());
                let weight = self.arena.number(Dyadic::ONE.seen_by(owner))?;
                return Ok(Some((Weighing::Flower { stem, owner, has_both_colours }, weight)));
            }
        }
        let value = self.position_value(part)?;
        match self.arena.as_nimber(value).filter(|_| part.is_green()) {
            Some(nimber) => Ok(Some((Weighing::Green(nimber), GameId::ZERO))),
            None => self.arena.is_all_small(value).then(|| self.weigh_value(value)).transpose(),
        }
    }

    fn weigh_value(&mut self, value: GameId) -> BudgetResult<(Weighing, GameId)> {
        let weight = self.arena.atomic_weight(value)?;
        if self.arena.as_closed_form(value).is_some() {
            return Ok((Weighing::Ups(self.arena.export(value)), weight));
        }
        let (mut weights, mut shifted) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for player in Player::BOTH {
            let options = self.arena.options(value, player)?.into_iter();
            let own = options.map(|option| self.arena.atomic_weight(option)).collect::<BudgetResult<_>>()?;
            let shift = self.arena.number(Dyadic::whole(-2).seen_by(player))?;
            for best in self.arena.undominated(player, own)? {
                let moved = self.arena.add(best, shift)?;
                weights[player].push(self.arena.export(best));
                shifted[player].push(self.arena.export(moved));
            }
        }
        let star = self.arena.nimber(self.arena.remote_star(value))?;
        let is_integer = self.arena.as_number(weight).is_some_and(Dyadic::is_integer);
        let against_remote_star = is_integer.then(|| self.arena.compare(value, star)).transpose()?;
        Ok((Weighing::ByOptions { weights, shifted, against_remote_star }, weight))
    }

    /// The player whose lead in atomic weight is at least `lead`, if there is one.
    pub(in crate::engine::trace) fn ahead_by(&mut self, weight: GameId, lead: u64) -> BudgetResult<Option<Player>> {
        for player in Player::BOTH {
            let least = self.arena.number(Dyadic::whole(lead).seen_by(player))?;
            if self.arena.at_least_as_good(player, weight, least)? {
                return Ok(Some(player));
            }
        }
        Ok(None)
    }

    fn verdict(&mut self, weights: &Weights) -> BudgetResult<Verdict> {
        let total = self.arena.import(&weights.total)?;
        if let Some(player) = self.ahead_by(total, 2)? {
            return Ok(Verdict::TwoAhead(player));
        }
        let (leader, mut stems, mut star) = (self.ahead_by(total, 1)?, Vec::new(), 0);
        for (_, weighing, _) in &weights.parts {
            match weighing {
                Weighing::Flower { stem, .. } => stems.push(*stem),
                Weighing::Green(nimber) => star ^= nimber,
                _ => return Ok(Verdict::TooClose { leader }),
            }
        }
        Ok(if star > greatest_nim_sum(&stems) {
            Verdict::RemoteStar { star, leader }
        } else {
            Verdict::TooClose { leader }
        })
    }
}

impl Weights {
    fn flowers_of(&self, player: Player) -> usize {
        self.parts.iter().filter(|part| matches!(part.1, Weighing::Flower { owner, .. } if owner == player)).count()
    }
}

impl Rule for Weights {
    fn id(&self) -> &'static str {
        "atomic-weight"
    }

    fn title(&self, language: Language) -> String {
        match Player::BOTH.map(|player| self.flowers_of(player)) {
            [0, 0] => message!(language, "step-title-weight"),
            _ => message!(language, "step-title-flowers"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let (language, [blue, red]) = (out.language, Player::BOTH.map(|player| self.flowers_of(player)));
        let any = |is_wanted: fn(&Weighing) -> bool| self.parts.iter().any(|part| is_wanted(&part.1));
        if blue + red > 0 {
            out.say(message!(language, "step-flowers", blue, red));
        }
        if any(|weighing| matches!(weighing, Weighing::Flower { has_both_colours: true, .. })) {
            out.say(message!(language, "step-mixed-flowers"));
        }
        if any(|weighing| matches!(weighing, Weighing::Green(_) | Weighing::Ups(_))) && blue + red == 0 {
            out.say(message!(language, "step-weight-of-ups"));
        }
        if any(|weighing| matches!(weighing, Weighing::ByOptions { .. })) {
            out.say(message!(language, "step-weight-calculus"));
        }
        let line = |(edges, weighing, weight): &(EdgeSet, Weighing, Value)| {
            let text = weighing.text(&out.value(weight), out);
            if edges.is_empty() { text } else { message!(language, "step-item", edges = out.edges(edges), text) }
        };
        out.list(self.parts.iter().take(MOST_TERMS + 1).map(line).collect());
        let (weights, total) = (Vec::from_iter(self.parts.iter().map(|part| part.2.clone())), out.value(&self.total));
        if weights.len() > 1 {
            out.say(message!(language, "step-weights-add", terms = out.sum(&weights), total));
        }
    }
}

impl Weighing {
    fn text(&self, weight: &str, out: &Writer) -> String {
        let language = out.language;
        match self {
            Self::Flower { owner: Player::Left, .. } => message!(language, "step-weight-blue-flower", weight),
            Self::Flower { .. } => message!(language, "step-weight-red-flower", weight),
            Self::Green(nimber) => message!(language, "step-weight-green", value = out.nimber(*nimber)),
            Self::Ups(value) => message!(language, "step-weight-ups", value = out.value(value), weight),
            Self::ByOptions { weights, shifted, against_remote_star } => {
                let (weights, shifted) = (out.braces(weights), out.braces(shifted));
                // These letters are not shown. They select a form of the message.
                let star = against_remote_star.map_or("none".into(), |outcome| outcome.letter().to_string());
                message!(language, "step-weight-options", weights, shifted, star, weight)
            }
        }
    }
}

impl Rule for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::TwoAhead(_) => "two-ahead",
            Self::RemoteStar { .. } => "remote-star",
            Self::TooClose { .. } => "too-close",
        }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::TwoAhead(_) => message!(language, "step-title-two-ahead"),
            Self::RemoteStar { .. } => message!(language, "step-title-remote-star"),
            Self::TooClose { .. } => message!(language, "step-title-too-close"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match *self {
            Self::TwoAhead(player) => out.say(message!(language, "step-two-ahead", who = player.name(language))),
            Self::RemoteStar { star, leader } => {
                out.say(message!(language, "step-remote-star", star = out.nimber(star)));
                out.say(match leader {
                    Some(player) => message!(language, "step-remote-star-ahead", who = player.name(language)),
                    None => message!(language, "step-remote-star-level"),
                });
            }
            Self::TooClose { leader: Some(player) } => {
                let (who, other) = (player.name(language), player.opponent().name(language));
                out.say(message!(language, "step-one-ahead", who, other));
            }
            Self::TooClose { leader: None } => out.say(message!(language, "step-nobody-ahead")),
        }
    }
}
