//! The `left-move`, `right-move` and `move` questions: which cuts win for the player who moves first, or with `best`,
//! which are best.

use super::KindDescriptor;
use crate::diagnostics::{Diagnostic, Span};
use crate::engine::Engine;
use crate::game::Player;
use crate::i18n::Language;
use crate::position::{EdgeSet, Graph};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::Misconception;
use crate::puzzle::marking::{AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult};
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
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
    Kind { own_options: &["all", "best"], ..Kind::new(key, AnswerType::Cuts(player)) }
}

/// Marks a student's cuts against the right ones.
struct CutsChecker {
    /// The player who moves first.
    player: Player,
    /// Whether the best cuts are asked for, and not the winning ones.
    best: bool,
    /// The edges whose cut is a right answer.
    right: EdgeSet,
    /// The edges that the player may cut.
    legal: EdgeSet,
}

/// Checks that the author lists exactly the right cuts, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let stated = proof.stated.map(syntax::parse_cuts).transpose()?;
    let position = &proof.subject()?.graph;
    let is_for_right = proof.question.kind.answer == AnswerType::Cuts(Some(Player::Right));
    let player = if is_for_right { Player::Right } else { Player::Left };
    let best = proof.question.best_cuts;
    let right = proof.solve(|engine| right_cuts(position, player, best, engine))?;
    let checker = CutsChecker { player, best, right, legal: proof.engine.legal_edges(position, player) };
    let named = EdgeSet::new(stated.iter().flatten().map(|(edges, _)| edges.clone()).collect(), false);
    if stated.is_some() && checker.right.without(&named).is_empty() {
        // There were too many winning cuts to list, so the answer can be neither proved nor refuted.
        if checker.right.truncated {
            return proof.solve(|_| Err(Exhausted::Memory));
        }
        if named == checker.right {
            return Ok(Box::new(checker));
        }
    }
    Err(wrong_cuts_error(proof, &checker, position, &stated.unwrap_or_default(), &named).into())
}

fn right_cuts(position: &Graph, player: Player, best: bool, engine: &mut Engine) -> BudgetResult<EdgeSet> {
    if best { engine.best_cuts(position, player) } else { engine.winning_cuts(position, player) }
}

/// The error for a stated answer that is wrong or still `?`. It also points at the first stated cut that is wrong.
/// `stated` holds the ranges as written, and `named` holds the same edges as a set.
fn wrong_cuts_error(
    proof: &mut Proof,
    checker: &CutsChecker,
    position: &Graph,
    stated: &[(RangeInclusive<u64>, Span)],
    named: &EdgeSet,
) -> Diagnostic {
    let label = match checker.right.count() {
        0 if checker.best => "there is no cut, so the answer is",
        1 if checker.best => "the only best cut is",
        _ if checker.best => "the best cuts are",
        0 => "no cut wins, so the answer is",
        1 => "the only winning cut is",
        _ => "the winning cuts are",
    };
    let error = proof.wrong_answer_error(label, &checker.right.list(usize::MAX));
    // An incomplete list of winning cuts is no fix, and an edge that is missing from it may still win.
    if checker.right.truncated {
        return error.with_fix(None);
    }
    let Some(edge) = named.without(&checker.right).edges().next() else { return error };
    let span = stated.iter().find(|(edges, _)| edges.contains(&edge)).map_or(Span::default(), |(_, span)| *span);
    error.at(span, checker.explain_wrong_cut(edge, position, &mut proof.engine).text(Language::ENGLISH))
}

impl CutsChecker {
    /// Removes the opponent's reply from the feedback if it is also a winning first cut, which would give the answer
    /// away.
    fn hide_winning_reply(&self, feedback: Feedback) -> Feedback {
        match feedback {
            Feedback::CutLoses { edge, reply } => {
                Feedback::CutLoses { edge, reply: reply.filter(|&reply| !self.right.contains(reply)) }
            }
            other => other,
        }
    }

    /// Explains why an edge is not a right cut: it does not exist, it cannot be cut, it is beaten, or cutting it loses.
    fn explain_wrong_cut(&self, edge: u64, position: &Graph, engine: &mut Engine) -> Feedback {
        match position.colour_of(edge) {
            None => Feedback::NoSuchEdge { edge, edges: position.edge_count() },
            Some(colour) if !self.player.may_cut(colour) => {
                Feedback::NotTheirEdge { edge, owner: self.player.opponent() }
            }
            Some(_) if !self.legal.contains(edge) => Feedback::HoldsOthersUp(edge),
            Some(_) if self.best => {
                Feedback::CutIsBeaten { edge, wins: engine.cut_wins(position, edge, self.player) == Ok(true) }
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

    fn assess(&self, named: EdgeSet, position: &Graph, question: &Question, engine: &mut Engine) -> Assessment {
        let best = self.best;
        if named.is_empty() {
            return match self.right.is_empty() {
                true => Assessment::correct(),
                false => Assessment::wrong([if best { Feedback::SomeCutIsBest } else { Feedback::SomeCutWins }]),
            };
        }
        // A hit is a named cut that is right, and a miss is any other named edge.
        let misses = named.without(&self.right);
        let (hits, wanted) = (named.count() - misses.count(), self.right.count());
        if misses.is_empty() && (hits == wanted || !question.all_cuts) {
            return Assessment::correct();
        }
        let explanation =
            misses.edges().next().map(|edge| self.hide_winning_reply(self.explain_wrong_cut(edge, position, engine)));
        if !question.all_cuts {
            return Assessment::wrong(explanation);
        }
        let credit = Credit::of_choices(hits, wanted, misses.count(), self.legal.count() - wanted);
        let verdict = if credit > Credit::NONE { Verdict::Partial } else { Verdict::Wrong };
        let missing = (hits < wanted).then_some(Feedback::CutsMissing { best });
        let feedback = [Some(Feedback::ReadCuts { named, hits, best }), explanation, missing];
        Assessment { credit, ..Assessment::new(verdict, feedback.into_iter().flatten()) }
    }
}

impl AnswerChecker for CutsChecker {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        let named = EdgeSet::new(syntax::parse_cuts(answer)?.into_iter().map(|(edges, _)| edges).collect(), false);
        let position = puzzle.position().ok_or_else(Vec::new)?;
        let mut assessment = self.assess(named.clone(), position, question, engine);
        if let (Verdict::Wrong, Some(ignored_rules)) = (assessment.verdict, Misconception::of_ignoring(puzzle.rules)) {
            let normal = engine.under_normal_rules(|engine| right_cuts(position, self.player, self.best, engine));
            let is_right_normally =
                normal.is_ok_and(|normal| named.without(&normal).is_empty() && named.is_empty() == normal.is_empty());
            assessment.feedback.extend(is_right_normally.then_some(Feedback::Misconception(ignored_rules)));
        }
        Ok(assessment)
    }
}
