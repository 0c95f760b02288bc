//! What a key or a feedback page says about a question: the right answer, and the worked solution.

use crate::diagnostics::Span;
use crate::engine::trace::{Passage, Trace};
use crate::i18n::message;
use crate::lower::{self, Expression, Scope};
use crate::puzzle::kind::AnswerType;
use crate::puzzle::marking::words;
use crate::puzzle::verified::VerifiedSet;
use crate::support::{BudgetLimits, BudgetResult};
use crate::syntax::Snippet;
use crate::value::Notation;

impl VerifiedSet {
    /// The worked solution of these questions, which belong to one puzzle. Returns `None` if there is nothing to solve.
    pub fn solution(&self, questions: &[usize], budget_limits: &BudgetLimits) -> BudgetResult<Option<Trace>> {
        let (puzzle, scored) = (self.question(questions[0]).0, self.scored_questions());
        let asked =
            Vec::from_iter(questions.iter().map(|&index| (self.question(index).1, scored[index].model.as_ref())));
        puzzle.solution(&asked, &[], &mut puzzle.engine(budget_limits))
    }

    /// A sentence that tells a student the right answer, or a model one.
    pub fn reveal_answer(&self, question: usize) -> String {
        let (language, scored) = (self.set.language, &self.scored_questions()[question]);
        let stated = scored.stated.split_whitespace().collect::<Vec<_>>().join(" ");
        match scored.kind.answer {
            AnswerType::Essay => message!(language, "reveal-model", stated),
            AnswerType::Drawing | AnswerType::Working => {
                message!(language, "reveal-model", stated = format!("`{stated}`."))
            }
            _ => message!(language, "reveal-answer", stated = self.answer_in_words(question).unwrap_or(stated)),
        }
    }

    /// Text that tells a student the right answer, and how to find it.
    pub fn reveal(&self, question: usize, budget_limits: &BudgetLimits) -> String {
        let (language, mut parts) = (self.set.language, vec![self.reveal_answer(question)]);
        let is_solved = self.question(question).1.topic().is_some();
        if let Some(Ok(Some(trace))) = is_solved.then(|| self.solution(&[question], budget_limits)) {
            let steps = trace.steps.iter().map(|step| step.passages(language, Notation::Ascii));
            let passages: Vec<Passage> =
                steps.chain([trace.conclusion.passages(language, Notation::Ascii)]).flatten().collect();
            parts.push(Passage::in_one_line(&passages, language));
        }
        parts.join(" ")
    }

    /// The right answer as a person would say it, if it is an outcome, a comparison or a choice of cuts.
    pub fn answer_in_words(&self, question: usize) -> Option<String> {
        let (language, scored) = (self.set.language, &self.scored_questions()[question]);
        let read = || words::read(scored.kind.answer, Snippet::of_answer(&scored.stated)).ok();
        match scored.kind.answer {
            AnswerType::Cuts(_) if !scored.stated.contains(|c: char| c.is_ascii_digit()) => {
                Some(message!(language, "answer-no-cut"))
            }
            AnswerType::Cuts(_) => {
                let count: u64 = if scored.stated.contains([',', '-', ' ']) { 2 } else { 1 };
                Some(match count > 1 && !self.question(question).1.all_cuts {
                    true => message!(language, "answer-any-cut", list = scored.stated),
                    false => message!(language, "step-edges", count, list = scored.stated),
                })
            }
            AnswerType::Outcome => read().map(|outcome| outcome.in_words(language)),
            AnswerType::Comparison => read().map(|outcome| format!("G {} H", outcome.sign())),
            _ => None,
        }
    }

    /// The author's answer with its values in this notation. Returns `None` if it should be shown as it was typed.
    pub fn answer_in(&self, notation: Notation, question: usize, budget_limits: &BudgetLimits) -> Option<String> {
        let scored = self.scored_questions().get(question).filter(|_| notation != Notation::Ascii)?;
        let mut engine = self.question(question).0.engine(budget_limits);
        match scored.kind.answer {
            answer if answer.is_value() => {
                Some(engine.exact_value(&self.read_values(&scored.stated)?).ok()?.0.show(notation))
            }
            AnswerType::Options => {
                let sides = engine.options_of(&self.read_values(&scored.stated)?).ok()?;
                let [left, right] = sides.map(|side| {
                    Vec::from_iter(side.into_iter().map(|option| engine.arena().export(option).show(notation)))
                        .join(", ")
                });
                Some(if notation == Notation::Latex {
                    format!(r"\{{{left} \mid {right}\}}")
                } else {
                    format!("{{{left}|{right}}}")
                })
            }
            // A working is mostly drawings, which have one notation. Only its simplified values are written afresh.
            AnswerType::Working if notation != Notation::Latex => {
                let mut restate = |term: &str| {
                    let (value, _) = engine.exact_value(&self.read_values(term)?).ok()?;
                    (value.to_string() == term).then(|| value.show(notation))
                };
                let links = scored.stated.split('=').map(|link| {
                    let terms = link.trim().split(" + ").map(|term| restate(term).unwrap_or_else(|| term.into()));
                    terms.collect::<Vec<_>>().join(" + ")
                });
                Some(links.collect::<Vec<_>>().join(" = "))
            }
            _ => None,
        }
    }

    /// Reads text that has values and no drawing.
    fn read_values(&self, text: &str) -> Option<Expression> {
        let scope = Scope::of_author(&self.set.definitions).with_infinite(true);
        let expression = lower::read(Snippet::by_author(text, Span::whole(text)), scope).ok()?.expression;
        expression.graph.runs.is_empty().then_some(expression)
    }
}
