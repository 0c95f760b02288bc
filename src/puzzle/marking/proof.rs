//! The state while one of the author's stated answers is proved.

use super::checker::AnswerChecker;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::lower::Scope;
use crate::position::Graph;
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::support::BudgetResult;
use crate::support::text::clip;
use crate::syntax::Snippet;

/// The proof of one stated answer.
pub struct Proof<'a> {
    pub puzzle: &'a Puzzle,
    pub question: &'a Question,
    pub scope: Scope<'a>,
    pub bare_result: Credit,
    /// `None` for `?`.
    pub stated: Option<Snippet<'a>>,
    pub engine: Engine,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Proof<'a> {
    /// The puzzle's position, if it suits the kind of question.
    pub fn position(&self) -> Result<&'a Graph, Vec<Diagnostic>> {
        let position = self.puzzle.position.as_ref().ok_or_else(Vec::new)?;
        match self.question.kind.only_green {
            Some(instead) if !position.is_green() => Err(self.unfit("an all-green position", instead)),
            _ => Ok(position),
        }
    }

    pub fn unfit(&self, needed: &str, instead: &str) -> Vec<Diagnostic> {
        let message = format!("`{}` needs {needed}", self.question.kind.key);
        let error = Diagnostic::new(Code::UnfitQuestion, message, format!("ask {instead} instead"));
        error.at(self.question.key, "asked here").at(self.puzzle.position_span, "of this position").into()
    }

    /// Runs the engine, and reports an exhausted budget with the bounds on the position.
    pub fn solve<T>(&mut self, work: impl FnOnce(&mut Engine) -> BudgetResult<T>) -> Result<T, Vec<Diagnostic>> {
        let position = self.puzzle.position.as_ref().filter(|_| self.question.kind.needs.contains(&"position"));
        work(&mut self.engine)
            .map_err(|reason| self.engine.undecided(reason, position).diagnostic(self.question.key).into())
    }

    /// The complaint for an answer that is wrong or still `?`, with the right one beside it.
    pub fn should_be(&self, what: &str, right: &str) -> Diagnostic {
        let id = &self.question.id;
        let help = match clip(right, 2000) {
            whole if whole == right => format!("replace it with `{right}`"),
            _ => "it is too long to show here: `hackenbush eval` and `hackenbush moves` print it".into(),
        };
        let (code, message) = match self.stated {
            Some(_) => (Code::WrongAnswer, format!("the stated answer to `{id}` is wrong")),
            None => (Code::Unanswered, format!("`{id}` has no answer yet")),
        };
        Diagnostic::new(code, message, help)
            .at(self.question.stated, format!("{what} {}", clip(right, 80)))
            .fixed_by(Some(right.into()))
    }

    /// The model answer of a question whose answer only its author can supply.
    pub fn model(&self, example: &str) -> Result<Snippet<'a>, Diagnostic> {
        self.stated.ok_or_else(|| {
            let message = format!("`{}` has no answer yet", self.question.id);
            Diagnostic::new(Code::Unanswered, message, format!("write a model answer, as in `{example}`"))
                .at(self.question.stated, "still open")
        })
    }
}

/// No diagnostics, if the cause has been reported already.
pub type Proved = Result<Box<dyn AnswerChecker>, Vec<Diagnostic>>;
