//! The `left-move`, `right-move` and `move` questions: which cuts win for the player who moves first.

use super::KindDescriptor;
use crate::diagnostics::{Diagnostic, Span};
use crate::engine::Engine;
use crate::game::Player;
use crate::i18n::Language;
use crate::position::{EdgeSet, Graph};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult};
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::Exhausted;
use crate::support::budget::Budgeted;
use crate::syntax::{self, Snippet};
use std::ops::RangeInclusive;

pub const LEFT_MOVE: KindDescriptor = KindDescriptor { kind: kind("left-move", Some(Player::Left)), prove };
pub const RIGHT_MOVE: KindDescriptor = KindDescriptor { kind: kind("right-move", Some(Player::Right)), prove };
pub const MOVE: KindDescriptor = KindDescriptor {
    kind: Kind { instead_if_not_green: Some("`left-move` or `right-move`"), ..kind("move", None) },
    prove,
};

/// Describes a move question. `player` is `None` for `move`, where the position is green and the players are alike.
const fn kind(key: &'static str, player: Option<Player>) -> Kind {
    Kind { own_options: &["all"], ..Kind::new(key, AnswerType::Cuts(player)) }
}

/// Marks a student's cuts against the winning cuts.
struct CutsChecker {
    /// The player who moves first.
    player: Player,
    /// The edges whose cut wins for the player.
    winning: EdgeSet,
    /// The edges that the player may cut.
    legal: EdgeSet,
}

/// Checks that the author lists exactly the winning cuts, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let stated = proof.stated.map(syntax::parse_cuts).transpose()?;
    let position = proof.position()?;
    let is_for_right = proof.question.kind.answer == AnswerType::Cuts(Some(Player::Right));
    let player = if is_for_right { Player::Right } else { Player::Left };
    let winning = proof.solve(|engine| engine.winning_cuts(position, player))?;
    let legal = EdgeSet::new(
        position.numbered().filter(|(run, _)| player.may_cut(run.colour)).map(|(_, edges)| edges).collect(),
        false,
    );
    let checker = CutsChecker { player, winning, legal };
    let named = EdgeSet::new(stated.iter().flatten().map(|(edges, _)| edges.clone()).collect(), false);
    if stated.is_some() && checker.winning.without(&named).is_empty() {
        // There were too many winning cuts to list, so the answer can be neither proved nor refuted.
        if checker.winning.truncated {
            return proof.solve(|_| Err(Exhausted::Memory));
        }
        if named == checker.winning {
            return Ok(Box::new(checker));
        }
    }
    Err(wrong_cuts_error(proof, &checker, position, &stated.unwrap_or_default(), &named).into())
}

/// The error for a stated answer that is wrong or still `?`. It also points at the first stated cut that does not win.
/// `stated` holds the ranges as written, and `named` holds the same edges as a set.
fn wrong_cuts_error(
    proof: &mut Proof,
    checker: &CutsChecker,
    position: &Graph,
    stated: &[(RangeInclusive<u64>, Span)],
    named: &EdgeSet,
) -> Diagnostic {
    let label = match checker.winning.count() {
        0 => "no cut wins, so the answer is",
        1 => "the only winning cut is",
        _ => "the winning cuts are",
    };
    let error = proof.wrong_answer_error(label, &checker.winning.list(usize::MAX));
    // An incomplete list of winning cuts is no fix, and an edge that is missing from it may still win.
    if checker.winning.truncated {
        return error.with_fix(None);
    }
    let Some(edge) = named.without(&checker.winning).edges().next() else { return error };
    let span = stated.iter().find(|(edges, _)| edges.contains(&edge)).map_or(Span::default(), |(_, span)| *span);
    error.at(span, checker.explain_wrong_cut(edge, position, &mut proof.engine).text(Language::ENGLISH))
}

impl CutsChecker {
    /// Removes the opponent's reply from the feedback if it is also a winning first cut, which would give the answer
    /// away.
    fn hide_winning_reply(&self, feedback: Feedback) -> Feedback {
        match feedback {
            Feedback::CutLoses { edge, reply } => {
                Feedback::CutLoses { edge, reply: reply.filter(|&reply| !self.winning.contains(reply)) }
            }
            other => other,
        }
    }

    /// Explains why an edge is not a winning cut: it does not exist, it is the opponent's, or cutting it loses.
    fn explain_wrong_cut(&self, edge: u64, position: &Graph, engine: &mut Engine) -> Feedback {
        match position.colour_of(edge) {
            None => Feedback::NoSuchEdge { edge, edges: position.edge_count() },
            Some(colour) if !self.player.may_cut(colour) => {
                Feedback::NotTheirEdge { edge, owner: self.player.opponent() }
            }
            Some(_) => {
                // The opponent's reply only improves the feedback, so it gets just a quarter of the budget.
                let budget_share = engine.budget().remaining() / 4;
                let reply = engine.with_work_limit(budget_share, |engine| {
                    engine.winning_reply(position, edge, self.player.opponent())
                });
                Feedback::CutLoses { edge, reply: reply.ok().flatten() }
            }
        }
    }
}

impl AnswerChecker for CutsChecker {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        let named = EdgeSet::new(syntax::parse_cuts(answer)?.into_iter().map(|(edges, _)| edges).collect(), false);
        if named.is_empty() {
            return Ok(if self.winning.is_empty() {
                Assessment::correct()
            } else {
                Assessment::wrong([Feedback::SomeCutWins])
            });
        }
        // A hit is a named cut that wins, and a miss is any other named edge.
        let misses = named.without(&self.winning);
        let (hits, winning) = (named.count() - misses.count(), self.winning.count());
        if misses.is_empty() && (hits == winning || !question.all_cuts) {
            return Ok(Assessment::correct());
        }
        let explanation = match (misses.edges().next(), &puzzle.position) {
            (Some(edge), Some(position)) => {
                Some(self.hide_winning_reply(self.explain_wrong_cut(edge, position, engine)))
            }
            _ => None,
        };
        if !question.all_cuts {
            return Ok(Assessment::wrong(explanation));
        }
        let credit = Credit::of_choices(hits, winning, misses.count(), self.legal.count() - winning);
        let verdict = if credit > Credit::NONE { Verdict::Partial } else { Verdict::Wrong };
        let feedback =
            [Some(Feedback::ReadCuts { named, hits }), explanation, (hits < winning).then_some(Feedback::CutsMissing)];
        Ok(Assessment { credit, ..Assessment::new(verdict, feedback.into_iter().flatten()) })
    }
}
