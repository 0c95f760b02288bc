//! A working in our own notation: drawings and values joined by `=`. Authors write these, and students may.

use crate::diagnostics::{Diagnostic, Span};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope, Term};
use crate::position::{Blocks, DrawingKey, GROUND, Graph};
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::marking::{Assessment, Feedback, is_finished, makes_unreadable};
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::{self, Snippet};
use crate::value::Value;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::{BuildHasher, Hash, Hasher};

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
        let (question, result) = (Summands::of(&position.clone().into()), Summands::of(end));
        let is_one_stalk =
            end.graph.is_green() && BuildShape::of(&end.graph) == BuildShape::Stalk && end.terms.is_empty();
        let finished = is_one_stalk || is_finished(engine, end)?;
        if !finished && result.contains(&question) {
            return Ok((Assessment::wrong([Feedback::OnlyTheQuestion]), Some(last.text.span)));
        }
        let (false_equals, place) = self.first_false(engine)?.unzip();
        // `1/2 + *` on the way to `1/2*` is the value of each part, if the position has several.
        let terms = |link: &Expression| link.terms.iter().filter(|term| !term.is_zero()).count();
        let is_apart = |link: &Expression| question.0.values().sum::<usize>() > 1 && terms(link) > terms(end).max(1);
        let links = before.iter().filter_map(|link| link.expression.as_ref()).map(|link| (Summands::of(link), link));
        let middle =
            links.filter(|(summands, link)| !summands.contains(&question) && (*summands != result || is_apart(link)));
        let found = middle.map(|(summands, _)| summands).collect::<FxHashSet<_>>().len();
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

/// What a link adds up, once zeros, order and spelling are set aside, with how often each summand appears.
#[derive(Default, PartialEq, Eq)]
struct Summands(FxHashMap<Summand, usize>);

#[derive(PartialEq, Eq, Hash)]
enum Summand {
    Drawing(DrawingKey),
    /// A value, in a spelling that is only used for comparing.
    Value(String),
}

impl Hash for Summands {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding the hashes makes the order of the entries irrelevant.
        self.0.iter().map(|entry| FxBuildHasher.hash_one(entry)).fold(0, u64::wrapping_add).hash(state);
    }
}

impl Summands {
    fn of(link: &Expression) -> Self {
        let mut summands = Self::default();
        for runs in Blocks::of(&link.graph).parts() {
            summands.add(Summand::Drawing(DrawingKey::of(&link.graph.extract(runs, GROUND).0)));
        }
        link.terms.iter().for_each(|term| summands.add_term(term, false));
        summands
    }

    fn add(&mut self, summand: Summand) {
        *self.0.entry(summand).or_default() += 1;
    }

    fn add_term(&mut self, term: &Term, negated: bool) {
        match term {
            _ if term.is_zero() => {}
            Term::Negative(inner) => self.add_term(inner, !negated),
            Term::Sum(terms) | Term::Beside(terms) => terms.iter().for_each(|term| self.add_term(term, negated)),
            Term::Heights(_, written) => written.iter().for_each(|&height| self.add_term(&Term::Star(height), false)),
            Term::Star(star) => self.add(Summand::Value(format!("*{star}"))),
            Term::Ups(ups) => self.add(Summand::Value(format!("^{}", if negated { -ups } else { *ups }))),
            _ => self.add(Summand::Value(format!("{negated} {term:?}"))),
        }
    }

    /// Whether the whole question is still there. Anything beside it, such as `g + g`, is a zero.
    fn contains(&self, question: &Self) -> bool {
        let has = |(summand, wanted): (&Summand, &usize)| self.0.get(summand).is_some_and(|count| count >= wanted);
        self.0.is_empty() == question.0.is_empty() && question.0.iter().all(has)
    }
}
