//! A working in our own notation: drawings and values joined by `=`. Authors write these, and students may.

use crate::diagnostics::{Diagnostic, Span};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope, Term};
use crate::position::{Blocks, GROUND, Graph};
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::marking::{Assessment, Feedback, is_finished, makes_unreadable};
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::{self, Snippet};
use crate::value::Value;
use std::collections::BTreeSet;

/// The side calculations, and then the main chain.
pub struct Chains<'a> {
    chains: Vec<Vec<Link<'a>>>,
}

struct Link<'a> {
    text: Snippet<'a>,
    /// `None` if it holds a fraction such as `1/3`, and so equals no position.
    expression: Option<Expression>,
}

impl<'a> Chains<'a> {
    pub fn read(snippet: Snippet<'a>, mut scope: Scope, notes: &mut Vec<Diagnostic>) -> Result<Self, Vec<Diagnostic>> {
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
                        failed |= found.is_empty() || found.iter().any(makes_unreadable);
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

    pub fn is_single(&self) -> bool {
        self.chains.len() == 1
    }

    /// The working as a student could write it, with the set's `$names` drawn out. `None` if it cannot be.
    pub fn without_names(&self) -> Option<String> {
        let written = |link: &Link| match (link.text.plain_text(), &link.expression) {
            (text, Some(expression)) if text.contains('$') && expression.shared.is_empty() => {
                expression.graph.notation().filter(|_| expression.terms.is_empty())
            }
            (text, _) => Some(text),
        };
        let chain = |links: &Vec<Link>| Some(links.iter().map(written).collect::<Option<Vec<_>>>()?.join(" = "));
        Some(self.chains.iter().map(chain).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    /// Whether a link between the first and the last of the main chain is a drawing, or has shared parts.
    pub fn has_drawn_middle(&self) -> bool {
        let Some([_, middle @ .., _]) = self.chains.last().map(Vec::as_slice) else { return false };
        let mut expressions = middle.iter().filter_map(|link| link.expression.as_ref());
        expressions.any(|link| !link.graph.runs.is_empty() || !link.shared.is_empty())
    }

    /// Proves every `=` and counts the links, without asking whether they are a method.
    /// Also returns the place of the first fault, if it has one.
    pub fn assess(
        &self,
        position: &Graph,
        value: &Value,
        min_steps: usize,
        engine: &mut Engine,
    ) -> BudgetResult<(Assessment, Option<Span>)> {
        let Some((last, before)) = self.chains.last().and_then(|main| main.split_last()) else {
            return Ok((Assessment::wrong([Feedback::Blank]), None));
        };
        let right = engine.arena().import(value)?;
        let end = match &last.expression {
            Some(end) if engine.value(end)? == right => end,
            _ => {
                // The verdict is settled, so a link that is too hard only costs a remark.
                let (remark, place) = self.first_false(engine).ok().flatten().unzip();
                let assessment =
                    Assessment::wrong([Feedback::WrongEnd(last.text.plain_text())].into_iter().chain(remark));
                return Ok((assessment, place.or(Some(last.text.span))));
            }
        };
        let (question, result) = (Outline::of(&position.clone().into()), Outline::of(end));
        let is_one_stalk =
            end.graph.is_green() && BuildShape::of(&end.graph) == BuildShape::Stalk && end.terms.is_empty();
        let finished = is_one_stalk || is_finished(engine, end)?;
        if !finished && result.holds(&question) {
            return Ok((Assessment::wrong([Feedback::OnlyTheQuestion]), Some(last.text.span)));
        }
        let (false_equals, place) = self.first_false(engine)?.unzip();
        // `1/2 + *` on the way to `1/2*` is the value of each part, if the position has several.
        let summands = |link: &Expression| link.terms.iter().filter(|term| !term.is_zero()).count();
        let is_apart = |link: &Expression| question.0.len() > 1 && summands(link) > summands(end).max(1);
        let links = before.iter().filter_map(|link| link.expression.as_ref()).map(|link| (Outline::of(link), link));
        let middle =
            links.filter(|(outline, link)| !outline.holds(&question) && (*outline != result || is_apart(link)));
        let found = middle.map(|(outline, _)| outline).collect::<BTreeSet<_>>().len();
        let no_middle = (finished && found < min_steps).then_some(Feedback::NoMiddle { found, least: min_steps });
        let unfinished = (!finished).then(|| Feedback::UnfinishedEnd(last.text.plain_text()));
        let verdict = match (false_equals.is_some() || no_middle.is_some(), finished) {
            (false, true) => return Ok((Assessment::correct(), None)),
            (false, false) => Verdict::Unsimplified,
            (true, _) => Verdict::Partial,
        };
        let feedback = [finished.then_some(Feedback::RightEnd), false_equals, unfinished, no_middle];
        Ok((Assessment::new(verdict, feedback.into_iter().flatten()), place))
    }

    fn first_false(&self, engine: &mut Engine) -> BudgetResult<Option<(Feedback, Span)>> {
        for pair in self.chains.iter().flat_map(|chain| chain.windows(2)) {
            let (before, after) = (&pair[0], &pair[1]);
            let both = before.expression.as_ref().zip(after.expression.as_ref());
            let Some((a, b)) = both else {
                let link = if before.expression.is_none() { before } else { after };
                return Ok(Some((Feedback::NotDyadicLink(link.text.plain_text()), link.text.span)));
            };
            if !engine.are_equal(a, b)? {
                let remark = Feedback::FalseEquals { before: before.text.plain_text(), after: after.text.plain_text() };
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
