//! `steps`: a working, in which every `=` is proved.

use super::finished::is_finished;
use super::{Judged, Marker, Proof, Proved, Shape, example};
use crate::base::{Code, Diagnostic, Language, Span, Work};
use crate::eval::Engine;
use crate::lower::{self, Expression, Scope, Term};
use crate::position::{Blocks, GROUND, Graph};
use crate::puzzle::remark::Remark;
use crate::puzzle::verdict::{Mark, Verdict};
use crate::puzzle::{Puzzle, Question};
use crate::syntax::{self, Snippet};
use crate::value::Value;
use std::collections::BTreeSet;

/// The position's value.
struct Expected(Value);

/// The side calculations, and then the main chain.
struct Working<'a> {
    chains: Vec<Vec<Link<'a>>>,
}

struct Link<'a> {
    text: Snippet<'a>,
    /// `None` if it holds a fraction such as `1/3`, and so equals no position.
    expression: Option<Expression>,
}

pub(super) fn prove(proof: &mut Proof) -> Proved {
    let model = proof.model("steps: g (g2, g3) = g g = *2").map_err(|open| open.fixed_by(suggestion(proof)))?;
    let is_green = proof.puzzle.position.as_ref().is_none_or(Graph::is_green);
    let working = Working::read(model, proof.scope.with_heights(is_green), &mut proof.warnings)?;
    let (position, question) = (proof.position()?, proof.question);
    let value = proof.solve(|engine| engine.solver.value(position))?;
    let value = proof.engine.arena().export(value);
    let (mark, place) = proof.solve(|engine| working.mark(position, &value, question.min_steps, engine))?;
    if mark.verdict == Verdict::Correct {
        return Ok(Box::new(Expected(value)));
    }
    let reasons = mark
        .remarks
        .iter()
        .filter(|remark| !matches!(remark, Remark::RightEnd))
        .map(|remark| remark.text(Language::English));
    let message = format!("the model working for `{}` would not get full marks", question.id);
    let help = format!(
        "write true steps that end on {}; `hackenbush explain` shows some",
        crate::base::text::quote(&value.to_string())
    );
    Err(Diagnostic::new(Code::WrongAnswer, message, help)
        .at(place.unwrap_or(model.span), reasons.collect::<Vec<_>>().join(" "))
        .into())
}

/// The trace as a working, if that would earn full marks.
fn suggestion(proof: &mut Proof) -> Option<String> {
    let (position, question) = (proof.position().ok()?, proof.question);
    let trace = proof.engine.solver.trace(position).ok()?;
    let text = example::working(position, &trace)?;
    let answer = Snippet::by_student(&text, Span::whole(&text));
    let mark = Expected(trace.value).judge(answer, proof.puzzle, question, &mut proof.engine).ok()?;
    (mark.verdict == Verdict::Correct).then_some(text)
}

impl Marker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged {
        let position = puzzle.position.as_ref().ok_or_else(Vec::new)?;
        let working = Working::read(answer, Scope::of_student().with_heights(position.is_green()), &mut Vec::new())?;
        Ok(working.mark(position, &self.0, question.min_steps, engine)?.0)
    }
}

impl<'a> Working<'a> {
    fn read(snippet: Snippet<'a>, mut scope: Scope, notes: &mut Vec<Diagnostic>) -> Result<Self, Vec<Diagnostic>> {
        let (mut chains, mut errors, mut failed) = (Vec::new(), Vec::new(), false);
        for spans in syntax::split_working(snippet) {
            let mut chain = Vec::new();
            for text in spans.into_iter().map(|span| Snippet { span, ..snippet }) {
                match lower::read(text, scope) {
                    Ok(lowered) => {
                        // The limit on size is for the whole working.
                        scope.most_items = scope.most_items.saturating_sub(lowered.expression.graph.runs.len() as u64);
                        notes.extend(lowered.warnings);
                        chain.push(Link { text, expression: Some(lowered.expression) });
                    }
                    Err(found) => {
                        failed |= found.is_empty() || found.iter().any(super::makes_unreadable);
                        errors.extend(found);
                        chain.push(Link { text, expression: None });
                    }
                }
            }
            chains.push(chain);
        }
        if failed {
            return Err(errors);
        }
        notes.extend(errors);
        Ok(Self { chains })
    }

    /// Also returns the place of the first fault, if it has one.
    fn mark(
        &self,
        position: &Graph,
        value: &Value,
        min_steps: usize,
        engine: &mut Engine,
    ) -> Work<(Mark, Option<Span>)> {
        let Some((last, before)) = self.chains.last().and_then(|main| main.split_last()) else {
            return Ok((Mark::wrong([Remark::Blank]), None));
        };
        let right = engine.arena().import(value)?;
        let end = match &last.expression {
            Some(end) if engine.value(end)? == right => end,
            _ => {
                // The verdict is settled, so a link that is too hard only costs a remark.
                let (remark, place) = self.first_false(engine).ok().flatten().unzip();
                let mark = Mark::wrong([Remark::WrongEnd(last.text.plain_text())].into_iter().chain(remark));
                return Ok((mark, place.or(Some(last.text.span))));
            }
        };
        let (question, result) = (Outline::of(&position.clone().into()), Outline::of(end));
        let is_one_stalk = end.graph.is_green() && Shape::of(&end.graph) == Shape::Stalk && end.terms.is_empty();
        let finished = is_one_stalk || is_finished(engine, end)?;
        if !finished && result.holds(&question) {
            return Ok((Mark::wrong([Remark::OnlyTheQuestion]), Some(last.text.span)));
        }
        let (false_equals, place) = self.first_false(engine)?.unzip();
        // `1/2 + *` on the way to `1/2*` is the value of each part, if the position has several.
        let summands = |link: &Expression| link.terms.iter().filter(|term| !term.is_zero()).count();
        let is_apart = |link: &Expression| question.0.len() > 1 && summands(link) > summands(end).max(1);
        let links = before.iter().filter_map(|link| link.expression.as_ref()).map(|link| (Outline::of(link), link));
        let middle =
            links.filter(|(outline, link)| !outline.holds(&question) && (*outline != result || is_apart(link)));
        let found = middle.map(|(outline, _)| outline).collect::<BTreeSet<_>>().len();
        let no_middle = (finished && found < min_steps).then_some(Remark::NoMiddle { found, least: min_steps });
        let unfinished = (!finished).then(|| Remark::UnfinishedEnd(last.text.plain_text()));
        let verdict = match (false_equals.is_some() || no_middle.is_some(), finished) {
            (false, true) => return Ok((Mark::correct(), None)),
            (false, false) => Verdict::Unsimplified,
            (true, _) => Verdict::Partial,
        };
        let remarks = [finished.then_some(Remark::RightEnd), false_equals, unfinished, no_middle];
        Ok((Mark::new(verdict, remarks.into_iter().flatten()), place))
    }

    fn first_false(&self, engine: &mut Engine) -> Work<Option<(Remark, Span)>> {
        for (number, pair) in (1..).zip(self.chains.iter().flat_map(|chain| chain.windows(2))) {
            let (before, after) = (&pair[0], &pair[1]);
            let both = before.expression.as_ref().zip(after.expression.as_ref());
            let Some((a, b)) = both else {
                let link = if before.expression.is_none() { before } else { after };
                return Ok(Some((Remark::NotDyadicLink(link.text.plain_text()), link.text.span)));
            };
            if !engine.are_equal(a, b)? {
                let remark =
                    Remark::FalseEquals { number, before: before.text.plain_text(), after: after.text.plain_text() };
                return Ok(Some((remark, before.text.span.to(after.text.span))));
            }
        }
        Ok(None)
    }
}

/// What a link says, once zeros, order and spelling are set aside: its parts, sorted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Outline(Vec<String>);

impl Outline {
    fn of(link: &Expression) -> Self {
        let shape = |runs| link.graph.extract(runs, GROUND).0.fingerprint().to_string();
        let mut parts: Vec<String> = Blocks::of(&link.graph).parts().map(shape).collect();
        link.terms.iter().for_each(|term| list_terms(term, false, &mut parts));
        parts.sort_unstable();
        Self(parts)
    }

    /// Whether the whole question is still there. Anything beside it, such as `g + g`, is a zero.
    fn holds(&self, question: &Self) -> bool {
        let mut parts = self.0.iter();
        self == question || !question.0.is_empty() && question.0.iter().all(|wanted| parts.any(|part| part == wanted))
    }
}

fn list_terms(term: &Term, negated: bool, out: &mut Vec<String>) {
    match term {
        _ if term.is_zero() => {}
        Term::Negative(inner) => list_terms(inner, !negated, out),
        Term::Sum(terms) | Term::Beside(terms) => terms.iter().for_each(|term| list_terms(term, negated, out)),
        Term::Heights(_, written) => written.iter().for_each(|&height| list_terms(&Term::Star(height), false, out)),
        Term::Star(star) => out.push(format!("*{star}")),
        Term::Ups(ups) => out.push(format!("^{}", if negated { -ups } else { *ups })),
        _ => out.push(format!("{negated} {term:?}")),
    }
}
