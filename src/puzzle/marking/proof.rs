//! The context in which an author's stated answer is proved, and the diagnostics for a failed proof.

use super::checker::AnswerChecker;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::engine::trace::Topic;
use crate::lower::{Expression, Scope};
use crate::position::Play;
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::support::BudgetResult;
use crate::support::text::clip;
use crate::syntax::Snippet;
use std::borrow::Cow;

/// The longest right answer that the help of a diagnostic spells out.
const MAX_HELP_ANSWER_LENGTH: usize = 2000;
/// The length at which the right answer is cut short in the label of a diagnostic.
const MAX_LABEL_ANSWER_LENGTH: usize = 80;

/// Everything that a kind of question needs to prove one stated answer.
pub struct Proof<'a> {
    /// The text of the puzzle file.
    pub source: &'a str,
    pub puzzle: &'a Puzzle,
    pub question: &'a Question,
    /// The scope in which the stated answer is lowered. It holds the file's `let` definitions.
    pub scope: Scope<'a>,
    /// The set's credit for a working that has the right result and no method.
    pub bare_result: Credit,
    /// The author's answer, or `None` if the author wrote `?`.
    pub stated: Option<Snippet<'a>>,
    pub engine: Engine,
    /// The warnings collected so far. They do not make the proof fail.
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Proof<'a> {
    /// The position or game that the question is about, once any edge named by `after` is cut. Fails if the question
    /// needs a green position and this is not one. Also fails if it is missing, with an empty list of errors, because
    /// that has been reported already.
    pub fn subject(&self) -> Result<Cow<'a, Expression>, Vec<Diagnostic>> {
        match self.puzzle.position().zip(self.question.kind.instead_if_not_green) {
            Some((position, instead)) if !position.is_green() => {
                Err(self.unsuitable_position_error("an all-green position", instead))
            }
            _ => subject_of(self.puzzle, self.question).ok_or_else(Vec::new),
        }
    }

    /// The error for a position that does not suit the question. `needed` describes a suitable position, and `instead`
    /// names the question to ask instead.
    pub fn unsuitable_position_error(&self, needed: &str, instead: &str) -> Vec<Diagnostic> {
        let noun = if self.puzzle.game_text.is_some() { "game" } else { "position" };
        let message = format!("`{}` needs {needed}", self.question.kind.key);
        let error = Diagnostic::new(Code::UnfitQuestion, message, format!("ask {instead} instead"));
        error.at(self.question.key, "asked here").at(self.puzzle.subject_span, format!("of this {noun}")).into()
    }

    /// Runs `work` on the engine. If the budget runs out, the error reports the known bounds on the position.
    pub fn solve<T>(&mut self, work: impl FnOnce(&mut Engine) -> BudgetResult<T>) -> Result<T, Vec<Diagnostic>> {
        // Bounds on the value are no help with a question about its options or its measures, or about what a cut
        // leaves.
        let is_about_position = self.question.kind.needs.contains(&"position")
            && matches!(
                self.question.topic(),
                Some(
                    Topic::Value
                        | Topic::GrundyNumber
                        | Topic::Winner
                        | Topic::WinningCuts { .. }
                        | Topic::Comparison
                        | Topic::Weight
                )
            );
        let position = if is_about_position { self.puzzle.position() } else { None };
        work(&mut self.engine)
            .map_err(|reason| self.engine.undecided(reason, position).diagnostic(self.question.key).into())
    }

    /// The error for an answer that is wrong or still `?`, with `right` as its automatic fix. `what` introduces the
    /// right answer in the label, as in `the value is`.
    pub fn wrong_answer_error(&self, what: &str, right: &str) -> Diagnostic {
        let id = &self.question.id;
        let help = match clip(right, MAX_HELP_ANSWER_LENGTH) {
            whole if whole == right => format!("replace it with `{right}`"),
            _ => "it is too long to show here: `hackenbush eval` and `hackenbush moves` print it".into(),
        };
        let (code, message) = match self.stated {
            Some(_) => (Code::WrongAnswer, format!("the stated answer to `{id}` is wrong")),
            None => (Code::Unanswered, format!("`{id}` has no answer yet")),
        };
        Diagnostic::new(code, message, help)
            .at(self.question.stated, format!("{what} {}", clip(right, MAX_LABEL_ANSWER_LENGTH)))
            .with_fix(Some(right.into()))
    }

    /// The author's model answer to an open-ended question. If the author wrote `?`, the error asks for an answer like
    /// `example`.
    pub fn model(&self, example: &str) -> Result<Snippet<'a>, Diagnostic> {
        self.stated.ok_or_else(|| {
            let message = format!("`{}` has no answer yet", self.question.id);
            Diagnostic::new(Code::Unanswered, message, format!("write a model answer, as in `{example}`"))
                .at(self.question.stated, "still open")
        })
    }
}

/// The position or game that a question is about, once any edge named by `after` is cut.
pub fn subject_of<'a>(puzzle: &'a Puzzle, question: &Question) -> Option<Cow<'a, Expression>> {
    match question.after {
        Some((edge, _)) => Some(Cow::Owned(Play::new(puzzle.position()?).cut(edge)?.graph().clone().into())),
        None => puzzle.subject.as_ref().map(Cow::Borrowed),
    }
}

/// The result of a proof: a checker for students' answers, or the errors. The list of errors is empty if the cause has
/// been reported already.
pub type ProofResult = Result<Box<dyn AnswerChecker>, Vec<Diagnostic>>;
