//! The `options` question: the values that each player can move to.

use super::KindDescriptor;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::game::Player;
use crate::i18n::Language;
use crate::lower::{Expression, Scope, Term};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::Misconception;
use crate::puzzle::marking::{
    AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult, is_simplified, read_options,
};
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::Snippet;
use crate::value::{GameId, Notation, Options, Value};
use rustc_hash::FxHashSet;

pub const OPTIONS: KindDescriptor =
    KindDescriptor { kind: Kind { own_options: &["form"], ..Kind::new("options", AnswerType::Options) }, prove };

/// The options of a position or a game, for Left and for Right.
pub struct RealOptions {
    all: [Vec<Value>; 2],
    /// The options that no other of the same player strictly beats.
    best: [Vec<Value>; 2],
}

/// Checks the author's options, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let stated = proof.stated.map(|stated| read_options(stated, proof.scope)).transpose()?;
    let (subject, question) = (proof.subject()?, proof.question);
    let real = proof.solve(|engine| RealOptions::of(&subject, engine))?;
    let error = proof.wrong_answer_error("the best options are", &real.best_in_braces());
    let Some(stated) = stated else { return Err(error.into()) };
    let assessment = proof.solve(|engine| real.assess(&stated, question.any_form, engine))?;
    match assessment.verdict {
        Verdict::Correct => {}
        Verdict::Unsimplified => {
            let message = format!("the stated answer to `{}` is right, but not simplified", question.id);
            proof.warnings.push(Diagnostic { code: Code::Unsimplified, message, ..error });
        }
        _ => {
            return Err(error.at(question.key, assessment.feedback[0].text(Language::ENGLISH)).into());
        }
    }
    Ok(Box::new(real))
}

impl RealOptions {
    pub fn of(subject: &Expression, engine: &mut Engine) -> BudgetResult<Self> {
        let [left, right] = engine.options_of(subject)?;
        let arena = engine.arena();
        let best = [arena.undominated(Player::Left, left.clone())?, arena.undominated(Player::Right, right.clone())?];
        let mut export = |side: Options| side.into_iter().map(|option| arena.export(option)).collect();
        Ok(Self { all: [left, right].map(&mut export), best: best.map(export) })
    }

    /// The best options in the notation, as in `{0|1/2}`.
    pub fn best_in_braces(&self) -> String {
        let side = |options: &Vec<Value>| {
            // A value that names its parts after `where` cannot stand inside another, so it is written out in full.
            let in_full = |option: &Value| {
                Some(option.to_string()).filter(|text| !text.contains('$')).or(option.print(Notation::Braces).ok())
            };
            let mut texts: Vec<String> =
                options.iter().map(|option| in_full(option).unwrap_or_else(|| "?".into())).collect();
            texts.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            texts.join(", ")
        };
        format!("{{{}|{}}}", side(&self.best[Player::Left]), side(&self.best[Player::Right]))
    }

    /// Marks a list of options. With `any_form`, they need not be simplified.
    pub fn assess(&self, answer: &Expression, any_form: bool, engine: &mut Engine) -> BudgetResult<Assessment> {
        let written: Vec<&Term> = match (&answer.terms[..], answer.graph.runs.is_empty()) {
            ([Term::Form(sides)], true) => sides.iter().flatten().collect(),
            ([Term::Switch(options)], true) => options.iter().collect(),
            _ => return Ok(Assessment::wrong([Feedback::ValueForOptions])),
        };
        let [left, right] = engine.options_of(answer)?;
        if let Some(fault) = self.first_fault([&left, &right], engine)? {
            let is_swapped = self.first_fault([&right, &left], engine)?.is_none();
            let swapped = is_swapped.then_some(Feedback::Misconception(Misconception::OptionsSwapped));
            return Ok(Assessment::wrong([fault].into_iter().chain(swapped)));
        }
        for option in written.into_iter().filter(|_| !any_form) {
            let alone =
                Expression { terms: vec![option.clone()], shared: answer.shared.clone(), ..Expression::default() };
            if !is_simplified(engine, &alone)? {
                return Ok(Assessment::new(Verdict::Unsimplified, [Feedback::UnsimplifiedOptions]));
            }
        }
        Ok(Assessment::correct())
    }

    /// The first listed value that is no option, or else the first player who lacks a best option.
    fn first_fault(&self, listed: [&Options; 2], engine: &mut Engine) -> BudgetResult<Option<Feedback>> {
        let arena = engine.arena();
        let mut missing = None;
        for player in Player::BOTH {
            let [all, best] = [&self.all, &self.best].map(|sides| {
                sides[player].iter().map(|option| arena.import(option)).collect::<BudgetResult<FxHashSet<GameId>>>()
            });
            let (all, best) = (all?, best?);
            if let Some(&unreal) = listed[player].iter().find(|option| !all.contains(option)) {
                return Ok(Some(Feedback::NotAnOption { player, value: arena.export(unreal) }));
            }
            let is_complete = best.iter().all(|option| listed[player].contains(option));
            missing = missing.or((!is_complete).then_some(Feedback::BestOptionMissing(player)));
        }
        Ok(missing)
    }
}

impl AnswerChecker for RealOptions {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        let answer = read_options(answer, Scope::of_student())?;
        let mut assessment = self.assess(&answer, question.any_form, engine)?;
        if let (Verdict::Wrong, Some(subject), Some(ignored_rules)) =
            (assessment.verdict, &puzzle.subject, Misconception::of_ignoring(puzzle.rules))
        {
            let normally = engine.under_normal_rules(|engine| Self::of(subject, engine)?.assess(&answer, true, engine));
            let is_right_normally = normally.is_ok_and(|normally| normally.earns());
            assessment.feedback.extend(is_right_normally.then_some(Feedback::Misconception(ignored_rules)));
        }
        Ok(assessment)
    }
}
