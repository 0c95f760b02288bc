//! Lists what each cut of a drawing leaves, and values the drawing from the best of them.

use super::simplest_form::SimplestForm;
use crate::engine::Engine;
use crate::engine::trace::step::{Caption, StepFigure, StepPicture};
use crate::engine::trace::writer::{Writer, quotable};
use crate::game::Player;
use crate::i18n::message;
use crate::position::{DrawingKey, EdgeSet, Play};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Options, Value};

/// If a player's cuts leave more values than this, only the best are listed.
const MOST_LISTED_VALUES: usize = 6;
/// The most options that are pictured.
const MOST_PICTURED_OPTIONS: usize = 6;
/// The longest notation for what a cut leaves that stands in a list.
const MOST_DRAWING_BYTES: usize = 32;

/// The cuts of each player, grouped by the value that they leave.
#[derive(Debug)]
pub struct CutList(pub [Vec<CutGroup>; 2]);

#[derive(Debug)]
pub struct CutGroup {
    pub edges: EdgeSet,
    id: GameId,
    pub value: Value,
    /// The notation for what the cuts leave, if they all leave the same drawing.
    drawing: Option<String>,
    /// Whether no other cut of this player is strictly better.
    pub is_best: bool,
}

/// The cuts of a drawing, and how they give its value.
#[derive(Debug)]
pub struct PartOptions {
    cuts: CutList,
    form: SimplestForm,
}

impl Engine {
    /// Returns `None` if the drawing has too many edges, or if valuing its cuts takes too much work.
    pub(in crate::engine::trace) fn cut_list(&mut self, play: &Play) -> Option<CutList> {
        let share = self.budget().remaining() / 4;
        let is_small = play.graph().edge_count() <= limits::TABULATED_EDGES;
        is_small.then(|| self.with_work_limit(share, |engine| engine.group_cuts(play)).ok())?
    }

    fn group_cuts(&mut self, play: &Play) -> BudgetResult<CutList> {
        let (cuts, mut sides) = (self.legal_cuts(play.graph())?, [Vec::new(), Vec::new()]);
        for player in Player::BOTH {
            let own = || cuts.iter().filter(|cut| player.may_cut(cut.colour));
            let best = self.arena.undominated(player, own().map(|cut| cut.leaves).collect())?;
            for cut in own() {
                if sides[player].iter().any(|group: &CutGroup| group.id == cut.leaves) {
                    continue;
                }
                let same = own().filter(|other| other.leaves == cut.leaves).filter_map(|other| play.id_of(other.edge));
                let edges = EdgeSet::new(same.map(|edge| edge..=edge).collect(), false);
                let rests = Vec::from_iter(edges.edges().filter_map(|edge| play.cut(edge)));
                let key = DrawingKey::of(rests[0].graph());
                let are_alike = rests[1..].iter().all(|rest| DrawingKey::of(rest.graph()) == key);
                let drawing = quotable(rests[0].graph()).filter(|text| are_alike && text.len() <= MOST_DRAWING_BYTES);
                let (value, is_best) = (self.arena.export(cut.leaves), best.contains(&cut.leaves));
                sides[player].push(CutGroup { edges, id: cut.leaves, value, drawing, is_best });
            }
        }
        Ok(CutList(sides))
    }

    /// Returns `None` if the cuts cannot be listed.
    pub(in crate::engine::trace) fn part_options(&mut self, play: &Play) -> Option<PartOptions> {
        let cuts = self.cut_list(play)?;
        let best: [Options; 2] = Player::BOTH.map(|player| cuts.best(player).map(|group| group.id).collect());
        Some(PartOptions { form: self.simplest_form(best).ok()?, cuts })
    }
}

impl CutList {
    pub fn best(&self, player: Player) -> impl Iterator<Item = &CutGroup> {
        self.0[player].iter().filter(|group| group.is_best)
    }

    /// Lists the cuts of each of `players`. `None` stands for whoever starts in a green position.
    pub fn write(&self, players: &[Option<Player>], out: &mut Writer) {
        let (language, mut items) = (out.language, Vec::new());
        for &player in players {
            let (groups, who) = (&self.0[player.unwrap_or(Player::Left)], out.player(player));
            if groups.is_empty() {
                items.push(message!(language, "step-no-cut", who));
            }
            let shown = groups.iter().filter(|group| group.is_best || groups.len() <= MOST_LISTED_VALUES);
            for group in shown {
                let edges = group.edges.edges().map(|edge| edge.to_string()).collect::<Vec<_>>();
                let (list, value) = (language.alternatives(&edges), out.value(&group.value));
                let leaves = match &group.drawing {
                    Some(drawing) if drawing != "0" => format!("`{drawing}` = {value}"),
                    _ => value,
                };
                items.push(message!(language, "step-cut-leaves", who, list, leaves));
            }
            if groups.len() > MOST_LISTED_VALUES && groups.iter().any(|group| !group.is_best) {
                items.push(message!(language, "step-other-cuts-worse", who));
            }
        }
        out.list(items);
    }

    /// The row of figures `drawing = { best for Left | best for Right }`, or just the drawing if they are too many.
    pub fn figures(&self, play: &Play) -> Vec<StepFigure> {
        let mut figures = Vec::from_iter(StepPicture::of(play).map(StepFigure::Picture));
        if Player::BOTH.map(|player| self.best(player).count()).iter().sum::<usize>() > MOST_PICTURED_OPTIONS {
            return figures;
        }
        figures.push(StepFigure::Sign('='));
        for (player, sign) in Player::BOTH.into_iter().zip(['{', '|']) {
            figures.push(StepFigure::Sign(sign));
            figures.extend(self.best(player).filter_map(|group| {
                let picture = StepPicture::of(&play.cut(group.edges.edges().next()?)?)?;
                let caption = Writer::is_short(&group.value).then(|| Caption::Option(group.value.clone()));
                Some(StepFigure::Picture(StepPicture { numbers: false, caption, ..picture }))
            }));
        }
        figures.push(StepFigure::Sign('}'));
        figures
    }
}

impl PartOptions {
    pub fn write(&self, out: &mut Writer) {
        self.cuts.write(&Player::BOTH.map(Some), out);
        if self.cuts.0.iter().flatten().any(|group| !group.is_best) {
            out.say(message!(out.language, "step-keep-best"));
        }
        self.form.write(out);
    }

    pub fn figures(&self, play: &Play) -> Vec<StepFigure> {
        self.cuts.figures(play)
    }

    /// The best options in the notation, as in `{0|1/2}`.
    pub fn in_braces(&self) -> String {
        let side = |options: &Vec<Value>| options.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
        format!("{{{}}}", self.form.best.each_ref().map(side).join("|"))
    }
}
