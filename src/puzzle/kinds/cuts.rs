//! `left-move`, `right-move` and `move`.

use super::Descriptor;
use crate::diagnostics::Span;
use crate::engine::Engine;
use crate::game::Player;
use crate::i18n::Language;
use crate::position::{EdgeSet, Graph};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{AnswerChecker, Assessment, Feedback, Judged, Proof, Proved};
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::Exhausted;
use crate::support::budget::Budgeted;
use crate::syntax::{self, Snippet};

pub const LEFT_MOVE: Descriptor = Descriptor { kind: kind("left-move", Some(Player::Left)), prove };
pub const RIGHT_MOVE: Descriptor = Descriptor { kind: kind("right-move", Some(Player::Right)), prove };
pub const MOVE: Descriptor =
    Descriptor { kind: Kind { only_green: Some("`left-move` or `right-move`"), ..kind("move", None) }, prove };

const fn kind(key: &'static str, player: Option<Player>) -> Kind {
    Kind { own_options: &["all"], ..Kind::new(key, AnswerType::Cuts(player)) }
}

struct Expected {
    player: Player,
    winning: EdgeSet,
    /// The edges that the player may cut.
    own: EdgeSet,
}

fn prove(proof: &mut Proof) -> Proved {
    let stated = proof.stated.map(syntax::parse_cuts).transpose()?;
    let position = proof.position()?;
    let is_for_right = proof.question.kind.answer == AnswerType::Cuts(Some(Player::Right));
    let player = if is_for_right { Player::Right } else { Player::Left };
    let winning = proof.solve(|engine| engine.winning_cuts(position, player))?;
    let own = EdgeSet::new(
        position.numbered().filter(|(run, _)| player.may_cut(run.colour)).map(|(_, edges)| edges).collect(),
        false,
    );
    let expected = Expected { player, winning, own };
    let named = EdgeSet::new(stated.iter().flatten().map(|(edges, _)| edges.clone()).collect(), false);
    if stated.is_some() && expected.winning.without(&named).is_empty() {
        if expected.winning.truncated {
            return proof.solve(|_| Err(Exhausted::Memory));
        }
        if named == expected.winning {
            return Ok(Box::new(expected));
        }
    }
    let what = match expected.winning.count() {
        0 => "no cut wins, so the answer is",
        1 => "the only winning cut is",
        _ => "the winning cuts are",
    };
    let mut error = proof.should_be(what, &expected.winning.list(usize::MAX));
    error.fix = error.fix.filter(|_| !expected.winning.truncated);
    let culprit = named.without(&expected.winning).edges().next().filter(|_| !expected.winning.truncated);
    let place = |edge: u64| {
        stated.iter().flatten().find(|(edges, _)| edges.contains(&edge)).map_or(Span::default(), |(_, span)| *span)
    };
    if let Some(edge) = culprit {
        let reason = expected.why_not(edge, position, &mut proof.engine).text(Language::ENGLISH);
        error = error.at(place(edge), reason);
    }
    Err(error.into())
}

impl Expected {
    /// A reply that is also a winning first cut would give the answer away.
    fn without_answer(&self, remark: Feedback) -> Feedback {
        match remark {
            Feedback::CutLoses { edge, reply } => {
                Feedback::CutLoses { edge, reply: reply.filter(|&reply| !self.winning.contains(reply)) }
            }
            other => other,
        }
    }

    fn why_not(&self, edge: u64, position: &Graph, engine: &mut Engine) -> Feedback {
        match position.colour_of(edge) {
            None => Feedback::NoSuchEdge { edge, edges: position.edges() },
            Some(colour) if !self.player.may_cut(colour) => {
                Feedback::NotTheirEdge { edge, owner: self.player.opponent() }
            }
            Some(_) => {
                let share = engine.budget().remaining() / 4;
                let reply = engine.within(share, |engine| engine.winning_reply(position, edge, self.player.opponent()));
                Feedback::CutLoses { edge, reply: reply.ok().flatten() }
            }
        }
    }
}

impl AnswerChecker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged {
        let named = EdgeSet::new(syntax::parse_cuts(answer)?.into_iter().map(|(edges, _)| edges).collect(), false);
        if named.is_empty() {
            return Ok(if self.winning.is_empty() {
                Assessment::correct()
            } else {
                Assessment::wrong([Feedback::SomeCutWins])
            });
        }
        let misses = named.without(&self.winning);
        let (hits, winning) = (named.count() - misses.count(), self.winning.count());
        if misses.is_empty() && (hits == winning || !question.all_cuts) {
            return Ok(Assessment::correct());
        }
        let slip = misses
            .edges()
            .next()
            .zip(puzzle.position.as_ref())
            .map(|(edge, position)| self.without_answer(self.why_not(edge, position, engine)));
        if !question.all_cuts {
            return Ok(Assessment::wrong(slip));
        }
        let credit = Credit::of_choices(hits, winning, misses.count(), self.own.count() - winning);
        let verdict = if credit > Credit::NONE { Verdict::Partial } else { Verdict::Wrong };
        let feedback =
            [Some(Feedback::ReadCuts { named, hits }), slip, (hits < winning).then_some(Feedback::CutsMissing)];
        Ok(Assessment { credit, ..Assessment::new(verdict, feedback.into_iter().flatten()) })
    }
}
