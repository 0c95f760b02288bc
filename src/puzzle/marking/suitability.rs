//! Checks that a question can be asked of its puzzle's position or game, under the puzzle's rules.

use super::proof::Proof;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Player;
use crate::lower::NO_MISERE_VALUES;
use crate::position::Graph;
use crate::puzzle::kind::AnswerType;
use crate::support::text::count;

impl Proof<'_> {
    /// Fails with the reason why the question makes no sense in its puzzle.
    pub fn check_suitable(&self) -> Result<(), Vec<Diagnostic>> {
        self.check_rules()?;
        let (puzzle, question, kind) = (self.puzzle, self.question, self.question.kind);
        let Some(subject) = puzzle.subject.as_ref().filter(|_| question.needs().any(|key| key == "position")) else {
            return Ok(());
        };
        let key = if question.after.is_some() { "after" } else { kind.key };
        if subject.is_infinite() && (!kind.takes_infinite || question.uses_edge_numbers()) {
            let help = "infinite ones take `value`, `outcome`, `compare` and `build`, and their edges have no numbers";
            let error = Diagnostic::new(Code::Infinite, format!("`{key}` needs a finite position or game"), help);
            return Err(error.at(question.key, "asked here").at(puzzle.subject_span, "infinite").into());
        }
        if puzzle.game_text.is_some() && question.uses_edge_numbers() {
            let help = "give a `position`, or ask `options` instead";
            let error =
                Diagnostic::new(Code::UnfitQuestion, format!("`{key}` needs edges, and a `game` has none"), help);
            return Err(error.at(question.key, "asked here").at(puzzle.subject_span, "of this game").into());
        }
        match puzzle.position().zip(question.after) {
            Some((position, (edge, span))) => Ok(self.check_cut(position, edge, span)?),
            None => Ok(()),
        }
    }

    /// Fails if the question needs values, and the rules have none.
    fn check_rules(&self) -> Result<(), Diagnostic> {
        let (key, help) = match self.question.kind.answer {
            _ if self.puzzle.rules.has_values() => return Ok(()),
            _ if self.question.best_cuts => ("best", "leave it out, to ask for the winning cuts"),
            AnswerType::Outcome | AnswerType::Cuts(_) | AnswerType::Drawing | AnswerType::Essay => return Ok(()),
            _ => {
                (self.question.kind.key, "ask `outcome` or for the winning cuts, or add `rules: normal` to the puzzle")
            }
        };
        let message = format!("`{key}` cannot be asked: {NO_MISERE_VALUES}");
        Err(Diagnostic::new(Code::UnfitQuestion, message, help).at(self.question.key, "asked here"))
    }

    /// Fails unless one of the players may cut this edge, whose number is written at `span`.
    fn check_cut(&self, position: &Graph, edge: u64, span: Span) -> Result<(), Diagnostic> {
        if Player::BOTH.iter().any(|&player| self.engine.legal_edges(position, player).contains(edge)) {
            return Ok(());
        }
        let message = match position.colour_of(edge) {
            Some(_) => format!("edge {edge} holds others up, so it cannot be cut under the Childish rules"),
            None => {
                format!("there is no edge {edge}: the position has {}", count(position.edge_count() as usize, "edge"))
            }
        };
        let help = "name an edge that can be cut; `hackenbush moves` lists them";
        Err(Diagnostic::new(Code::BadOption, message, help).at(span, "not a legal cut"))
    }
}
