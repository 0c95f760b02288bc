//! One file for each kind of question. Each proves the author's answer, and judges a student's.

mod build;
mod cuts;
mod steps;
mod value;
mod winner;

pub use build::{BuildRules, BuildShape, read_drawing};
pub use value::read_value;

use super::marking::{Feedback, words};
use super::points::Credit;
use super::question::{Kind, Question};
use super::verdict::{Assessment, Verdict};
use super::{Puzzle, Set};
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::lower::Scope;
use crate::position::Graph;
use crate::support::text::clip;
use crate::support::{BudgetLimits, BudgetResult, Exhausted};
use crate::syntax::{self, Snippet};

/// What proving a question leaves behind for marking it.
pub trait AnswerChecker: Send + Sync {
    /// Judges a short answer that is in our notation, or a working or an essay as it was written.
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged;
}

pub enum Unjudged {
    Unread(Vec<Diagnostic>),
    Exhausted,
}

type Judged = Result<Assessment, Unjudged>;
/// No diagnostics, if the cause has been reported already.
type Proved = Result<Box<dyn AnswerChecker>, Vec<Diagnostic>>;

impl From<Exhausted> for Unjudged {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl From<Vec<Diagnostic>> for Unjudged {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self::Unread(errors)
    }
}

impl From<Diagnostic> for Unjudged {
    fn from(error: Diagnostic) -> Self {
        Self::Unread(vec![error])
    }
}

/// The proof of one stated answer.
struct Proof<'a> {
    puzzle: &'a Puzzle,
    question: &'a Question,
    scope: Scope<'a>,
    bare_result: Credit,
    /// `None` for `?`.
    stated: Option<Snippet<'a>>,
    engine: Engine,
    warnings: Vec<Diagnostic>,
}

pub fn prove(
    source: &str,
    set: &Set,
    puzzle: &Puzzle,
    question: &Question,
    budget_limits: &BudgetLimits,
) -> (Option<Box<dyn AnswerChecker>>, Vec<Diagnostic>) {
    let stated = Some(Snippet::by_author(source, question.stated)).filter(|stated| stated.text() != "?");
    if question.stated.range().is_empty() {
        let error = Diagnostic::new(
            Code::Syntax,
            "this question has no answer",
            "write the answer after the colon, or `?` for now",
        );
        return (None, error.at(question.key, "asked here").into());
    }
    let scope = Scope::of_author(&set.definitions);
    let mut proof = Proof {
        puzzle,
        question,
        scope,
        bare_result: set.bare_result,
        stated,
        engine: Engine::new(budget_limits),
        warnings: Vec::new(),
    };
    let proved = match question.kind {
        Kind::Value | Kind::Nim | Kind::Weight => value::prove(&mut proof),
        Kind::Outcome | Kind::Compare => winner::prove(&mut proof),
        Kind::LeftMove | Kind::RightMove | Kind::Move => cuts::prove(&mut proof),
        Kind::Build => build::prove(&mut proof),
        Kind::Steps => steps::prove(&mut proof),
        Kind::Essay => Essay::prove(&proof),
    };
    let checker = proved.map_err(|found| proof.warnings.extend(found)).ok();
    (checker, proof.warnings)
}

/// Whether the text parses as this kind of answer.
pub fn reads(kind: Kind, answer: Snippet) -> bool {
    match kind {
        Kind::Value | Kind::Nim | Kind::Weight => syntax::parse(answer).is_ok_and(|tree| tree.first_edge.is_none()),
        Kind::Outcome | Kind::Compare => words::read(kind, answer).is_ok(),
        Kind::LeftMove | Kind::RightMove | Kind::Move => syntax::parse_cuts(answer).is_ok(),
        Kind::Build => read_drawing(answer).is_ok(),
        Kind::Steps => answer.text().contains('='),
        Kind::Essay => true,
    }
}

impl<'a> Proof<'a> {
    fn position(&self) -> Result<&'a Graph, Vec<Diagnostic>> {
        self.puzzle.position.as_ref().ok_or_else(Vec::new)
    }

    fn green_position(&self, instead: &str) -> Result<&'a Graph, Vec<Diagnostic>> {
        let position = self.position()?;
        if position.is_green() { Ok(position) } else { Err(self.unfit("an all-green position", instead)) }
    }

    fn unfit(&self, needed: &str, instead: &str) -> Vec<Diagnostic> {
        let message = format!("`{}` needs {needed}", self.question.kind.key());
        let error = Diagnostic::new(Code::UnfitQuestion, message, format!("ask {instead} instead"));
        error.at(self.question.key, "asked here").at(self.puzzle.position_span, "of this position").into()
    }

    /// Runs the engine, and reports an exhausted budget with the bounds on the position.
    fn solve<T>(&mut self, work: impl FnOnce(&mut Engine) -> BudgetResult<T>) -> Result<T, Vec<Diagnostic>> {
        let position = self.puzzle.position.as_ref().filter(|_| self.question.kind != Kind::Build);
        work(&mut self.engine)
            .map_err(|reason| self.engine.undecided(reason, position).diagnostic(self.question.key).into())
    }

    /// The complaint for an answer that is wrong or still `?`, with the right one beside it.
    fn should_be(&self, what: &str, right: &str) -> Diagnostic {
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
    fn model(&self, example: &str) -> Result<Snippet<'a>, Diagnostic> {
        self.stated.ok_or_else(|| {
            let message = format!("`{}` has no answer yet", self.question.id);
            Diagnostic::new(Code::Unanswered, message, format!("write a model answer, as in `{example}`"))
                .at(self.question.stated, "still open")
        })
    }
}

struct Essay;

impl Essay {
    fn prove(proof: &Proof) -> Proved {
        let model = proof.model("essay: \"Copy each cut.\"")?;
        syntax::file::string(model.source, model.span)?;
        Ok(Box::new(Self))
    }
}

impl AnswerChecker for Essay {
    fn judge(&self, _: Snippet, _: &Puzzle, _: &Question, _: &mut Engine) -> Judged {
        Ok(Assessment::new(Verdict::Review, [Feedback::Essay]))
    }
}

/// The mark for an answer that could not be judged.
pub fn assess_failure(unjudged: Unjudged, answer: &str, kind: Kind) -> Assessment {
    match unjudged {
        Unjudged::Exhausted => Assessment::new(Verdict::Review, [Feedback::TooHard]),
        Unjudged::Unread(errors) if errors.iter().any(|error| error.code == Code::Limit) => {
            Assessment::new(Verdict::Review, [Feedback::TooLarge])
        }
        Unjudged::Unread(errors) => match errors.into_iter().find(makes_unreadable) {
            Some(error) => Assessment::new(Verdict::Unreadable, [Feedback::unreadable(answer, kind, error)]),
            None => Assessment::wrong([Feedback::NotDyadic]),
        },
    }
}

/// A fraction such as `1/3` is read, and is merely wrong.
pub fn makes_unreadable(error: &Diagnostic) -> bool {
    error.is_broken_input() && error.code != Code::NotDyadic
}
