//! `left-move`, `right-move` and `move`.

use super::{Judged, Marker, Proof, Proved};
use crate::base::budget::Budgeted;
use crate::base::{Exhausted, Language, Player, Span};
use crate::eval::Engine;
use crate::position::Graph;
use crate::puzzle::points::Credit;
use crate::puzzle::remark::Remark;
use crate::puzzle::verdict::{Mark, Verdict};
use crate::puzzle::{Kind, Puzzle, Question};
use crate::solve::Cuts;
use crate::syntax::{self, Snippet};

struct Expected {
    player: Player,
    winning: Cuts,
    /// The edges that the player may cut.
    own: Cuts,
}

pub(super) fn prove(proof: &mut Proof) -> Proved {
    let stated = proof.stated.map(syntax::parse_cuts).transpose()?;
    let (player, position) = match proof.question.kind {
        Kind::Move => (Player::Left, proof.green_position("`left-move` or `right-move`")?),
        Kind::LeftMove => (Player::Left, proof.position()?),
        _ => (Player::Right, proof.position()?),
    };
    let winning = proof.solve(|engine| engine.solver.winning_cuts(position, player))?;
    let own = Cuts::new(
        position.numbered().filter(|(run, _)| player.may_cut(run.colour)).map(|(_, edges)| edges).collect(),
        false,
    );
    let expected = Expected { player, winning, own };
    let named = Cuts::new(stated.iter().flatten().map(|(edges, _)| edges.clone()).collect(), false);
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
        let reason = expected.why_not(edge, position, &mut proof.engine).text(Language::English);
        error = error.at(place(edge), reason);
    }
    Err(error.into())
}

impl Expected {
    /// A reply that is also a winning first cut would give the answer away.
    fn without_answer(&self, remark: Remark) -> Remark {
        match remark {
            Remark::CutLoses { edge, reply } => {
                Remark::CutLoses { edge, reply: reply.filter(|&reply| !self.winning.contains(reply)) }
            }
            other => other,
        }
    }

    fn why_not(&self, edge: u64, position: &Graph, engine: &mut Engine) -> Remark {
        match position.colour_of(edge) {
            None => Remark::NoSuchEdge { edge, edges: position.edges() },
            Some(colour) if !self.player.may_cut(colour) => {
                Remark::NotTheirEdge { edge, owner: self.player.opponent() }
            }
            Some(_) => {
                let share = engine.budget().remaining() / 4;
                let reply =
                    engine.within(share, |engine| engine.solver.winning_reply(position, edge, self.player.opponent()));
                Remark::CutLoses { edge, reply: reply.ok().flatten() }
            }
        }
    }
}

impl Marker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged {
        let named = Cuts::new(syntax::parse_cuts(answer)?.into_iter().map(|(edges, _)| edges).collect(), false);
        if named.is_empty() {
            return Ok(if self.winning.is_empty() { Mark::correct() } else { Mark::wrong([Remark::SomeCutWins]) });
        }
        let misses = named.without(&self.winning);
        let (hits, winning) = (named.count() - misses.count(), self.winning.count());
        if misses.is_empty() && (hits == winning || !question.all_cuts) {
            return Ok(Mark::correct());
        }
        let slip = misses
            .edges()
            .next()
            .zip(puzzle.position.as_ref())
            .map(|(edge, position)| self.without_answer(self.why_not(edge, position, engine)));
        if !question.all_cuts {
            return Ok(Mark::wrong(slip));
        }
        let credit = Credit::of_choices(hits, winning, misses.count(), self.own.count() - winning);
        let verdict = if credit > Credit::NONE { Verdict::Partial } else { Verdict::Wrong };
        let remarks = [Some(Remark::ReadCuts { named, hits }), slip, (hits < winning).then_some(Remark::CutsMissing)];
        Ok(Mark { credit, ..Mark::new(verdict, remarks.into_iter().flatten()) })
    }
}
