//! Reads and checks a working that is written in Hackenbush notation, as drawings and values joined by `=`. Authors
//! must write their model workings in this way, and students may.

use crate::diagnostics::{Diagnostic, Span};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope, Term};
use crate::position::{Blocks, DrawingKey, GROUND, Graph};
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::marking::{Assessment, Feedback, is_simplified, makes_unreadable};
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::{self, Snippet};
use crate::value::Value;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::{BuildHasher, Hash, Hasher};

/// A working as chains of equal expressions. Any side calculations come first, and the main chain is last.
pub struct NotationChains<'a> {
    chains: Vec<Vec<NotationLink<'a>>>,
}

/// One expression of a chain, between two `=` signs or at either end.
struct NotationLink<'a> {
    text: Snippet<'a>,
    /// The lowered expression, or `None` if the text has a fraction such as `1/3`, which equals no position.
    expression: Option<Expression>,
}

impl<'a> NotationChains<'a> {
    /// Parses a working. Fails if a link is unreadable. Warnings, and errors that leave it readable, are added to
    /// `diagnostics`.
    pub fn read(
        snippet: Snippet<'a>,
        mut scope: Scope,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (mut chains, mut errors, mut failed) = (Vec::new(), Vec::new(), false);
        for spans in syntax::split_working(snippet) {
            let mut chain = Vec::new();
            for text in spans.into_iter().map(|span| Snippet { span, ..snippet }) {
                match lower::read(text, scope) {
                    Ok(lowered) => {
                        // The limit on size is for the whole working.
                        scope.max_items = scope.max_items.saturating_sub(lowered.expression.graph.runs.len() as u64);
                        diagnostics.extend(lowered.warnings);
                        chain.push(NotationLink { text, expression: Some(lowered.expression) });
                    }
                    Err(link_errors) => {
                        // An empty list means that the link uses a `let` whose errors have been reported already.
                        failed |= link_errors.is_empty() || link_errors.iter().any(makes_unreadable);
                        errors.extend(link_errors);
                        chain.push(NotationLink { text, expression: None });
                    }
                }
            }
            chains.push(chain);
        }
        if failed {
            return Err(errors);
        }
        diagnostics.extend(errors);
        Ok(Self { chains })
    }

    /// Whether the working is one chain, with no side calculations.
    pub fn is_single(&self) -> bool {
        self.chains.len() == 1
    }

    /// The working as a student could write it, with the set's `$names` replaced by their drawings. Returns `None` if a
    /// link with such a name cannot be written as a plain drawing.
    pub fn with_names_expanded(&self) -> Option<String> {
        let written = |link: &NotationLink| match (link.text.plain_text(), &link.expression) {
            // With no `where` clause, any `$name` must come from a `let`.
            (text, Some(expression)) if text.contains('$') && expression.shared.is_empty() => {
                if expression.terms.is_empty() { expression.graph.notation() } else { None }
            }
            (text, _) => Some(text),
        };
        let chain =
            |links: &Vec<NotationLink>| Some(links.iter().map(written).collect::<Option<Vec<_>>>()?.join(" = "));
        Some(self.chains.iter().map(chain).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    /// Whether a link between the first and the last of the main chain is a drawing, or has parts named after `where`.
    pub fn has_intermediate_drawing(&self) -> bool {
        let Some([_, middle @ .., _]) = self.chains.last().map(Vec::as_slice) else { return false };
        let mut expressions = middle.iter().filter_map(|link| link.expression.as_ref());
        expressions.any(|link| !link.graph.runs.is_empty() || !link.shared.is_empty())
    }

    /// Marks the working against the position's `value`. This proves every `=` and counts the intermediate links, but
    /// does not ask whether they form a method. Also returns the span of the mistake, if there is one to point at.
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
                // The verdict is already known, so running out of budget here only loses some feedback.
                let (false_equals, span) = self.first_false_equality(engine).ok().flatten().unzip();
                let assessment =
                    Assessment::wrong([Feedback::WrongResult(last.text.plain_text())].into_iter().chain(false_equals));
                return Ok((assessment, span.or(Some(last.text.span))));
            }
        };
        let (question, result) = (Summands::of(&position.clone().into()), Summands::of(end));
        // A single green stalk counts as a finished result, because its height shows its value.
        let is_one_stalk =
            end.graph.is_green() && BuildShape::of(&end.graph) == BuildShape::Stalk && end.terms.is_empty();
        let finished = is_one_stalk || is_simplified(engine, end)?;
        if !finished && result.contains(&question) {
            return Ok((Assessment::wrong([Feedback::OnlyTheQuestion]), Some(last.text.span)));
        }
        let (false_equals, span) = self.first_false_equality(engine)?.unzip();
        let found = count_intermediate_links(before, &question, end, &result);
        let too_few_links =
            (finished && found < min_steps).then_some(Feedback::TooFewLinks { found, least: min_steps });
        let unfinished = (!finished).then(|| Feedback::UnsimplifiedResult(last.text.plain_text()));
        let verdict = match (false_equals.is_some() || too_few_links.is_some(), finished) {
            (false, true) => return Ok((Assessment::correct(), None)),
            (false, false) => Verdict::Unsimplified,
            (true, _) => Verdict::Partial,
        };
        let feedback = [finished.then_some(Feedback::RightResult), false_equals, unfinished, too_few_links];
        Ok((Assessment::new(verdict, feedback.into_iter().flatten()), span))
    }

    /// The feedback and span for the first `=` that is false or has a fraction such as `1/3` beside it.
    fn first_false_equality(&self, engine: &mut Engine) -> BudgetResult<Option<(Feedback, Span)>> {
        for pair in self.chains.iter().flat_map(|chain| chain.windows(2)) {
            let (before, after) = (&pair[0], &pair[1]);
            let both = before.expression.as_ref().zip(after.expression.as_ref());
            let Some((a, b)) = both else {
                let link = if before.expression.is_none() { before } else { after };
                return Ok(Some((Feedback::NotDyadicLink(link.text.plain_text()), link.text.span)));
            };
            if !engine.are_equal(a, b)? {
                let feedback =
                    Feedback::FalseEquals { before: before.text.plain_text(), after: after.text.plain_text() };
                return Ok(Some((feedback, before.text.span.to(after.text.span))));
            }
        }
        Ok(None)
    }
}

/// Counts the different `links` that are real steps, because they repeat neither the `question` nor the last link.
/// `end` is the last link, and `result` holds its summands.
fn count_intermediate_links(links: &[NotationLink], question: &Summands, end: &Expression, result: &Summands) -> usize {
    // If the position has several parts, `1/2 + *` before `1/2*` gives the value of each part, and so is a step.
    let count_terms = |link: &Expression| link.terms.iter().filter(|term| !term.is_zero()).count();
    let lists_part_values = |link: &Expression| question.count() > 1 && count_terms(link) > count_terms(end).max(1);
    let mut steps = FxHashSet::default();
    for link in links.iter().filter_map(|link| link.expression.as_ref()) {
        let summands = Summands::of(link);
        if !summands.contains(question) && (summands != *result || lists_part_values(link)) {
            steps.insert(summands);
        }
    }
    steps.len()
}

/// How many times each summand occurs in a link, ignoring zeros, order and spelling. This shows whether a link only
/// repeats the question or the result.
#[derive(Default, PartialEq, Eq)]
struct Summands(FxHashMap<ChainSummand, usize>);

/// One term of a link: a connected drawing or a value.
#[derive(PartialEq, Eq, Hash)]
enum ChainSummand {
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
            summands.add(ChainSummand::Drawing(DrawingKey::of(&link.graph.extract(runs, GROUND).0)));
        }
        link.terms.iter().for_each(|term| summands.add_term(term, false));
        summands
    }

    /// The number of summands, including repeated ones.
    fn count(&self) -> usize {
        self.0.values().sum()
    }

    fn add(&mut self, summand: ChainSummand) {
        *self.0.entry(summand).or_default() += 1;
    }

    /// Adds the summands of `term`, or of its negative if `negated` is true. A nimber is its own negative.
    fn add_term(&mut self, term: &Term, negated: bool) {
        match term {
            _ if term.is_zero() => {}
            Term::Negative(inner) => self.add_term(inner, !negated),
            Term::Sum(terms) | Term::Juxtaposed(terms) => terms.iter().for_each(|term| self.add_term(term, negated)),
            Term::Heights(_, written) => written.iter().for_each(|&height| self.add_term(&Term::Star(height), false)),
            Term::Star(star) => self.add(ChainSummand::Value(format!("*{star}"))),
            Term::Ups(ups) => self.add(ChainSummand::Value(format!("^{}", if negated { -ups } else { *ups }))),
            _ => self.add(ChainSummand::Value(format!("{negated} {term:?}"))),
        }
    }

    /// Whether these summands include all those of the question. In a true chain any others, such as `g + g`, total
    /// zero. If the question is empty, only an empty link counts as containing it.
    fn contains(&self, question: &Self) -> bool {
        let has = |(summand, wanted): (&ChainSummand, &usize)| self.0.get(summand).is_some_and(|count| count >= wanted);
        self.0.is_empty() == question.0.is_empty() && question.0.iter().all(has)
    }
}
