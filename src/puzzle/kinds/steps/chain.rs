//! Reads and checks a working that is written in Hackenbush notation, as drawings and values joined by `=`. Authors
//! must write their model workings in this way, and students may.

use crate::diagnostics::{Diagnostic, Span};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope};
use crate::position::{Blocks, GROUND};
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::kinds::options::RealOptions;
use crate::puzzle::marking::{Assessment, Feedback, Summands, is_simplified, makes_unreadable};
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::{self, Snippet};
use crate::value::{GameId, Value};
use rustc_hash::FxHashSet;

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

    /// Whether a link before the last of the main chain lists the subject's options, or the values of its parts.
    pub fn shows_options_or_parts(&self, subject: &Expression, engine: &mut Engine) -> BudgetResult<bool> {
        let Some([links @ .., _]) = self.chains.last().map(Vec::as_slice) else { return Ok(false) };
        let (options, parts) = (RealOptions::of(subject, engine)?, part_values(subject, engine)?);
        let is_step = |link: &&Expression| !Summands::of(link).contains(&Summands::of(subject));
        for link in links.iter().filter_map(|link| link.expression.as_ref()).filter(is_step) {
            if options.assess(link, true, engine)?.earns() || !parts.is_empty() && part_values(link, engine)? == parts {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Marks the working against the position's `value`. This proves every `=` and counts the intermediate links, but
    /// does not ask whether they form a method. Also returns the span of the mistake, if there is one to point at.
    pub fn assess(
        &self,
        subject: &Expression,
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
        let (question, result) = (Summands::of(subject), Summands::of(end));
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

/// The sorted values of the parts and terms of a sum, apart from zeros. It is empty if there is only one.
fn part_values(sum: &Expression, engine: &mut Engine) -> BudgetResult<Vec<GameId>> {
    let (shared, mut values) = (engine.binding_values(sum)?, Vec::new());
    for runs in Blocks::of(&sum.graph).parts() {
        values.push(engine.position_value(&sum.graph.extract(runs, GROUND).0)?);
    }
    for term in &sum.terms {
        values.push(engine.term_value(term, &shared)?);
    }
    let is_sum = values.len() > 1;
    values.retain(|&value| is_sum && value != GameId::ZERO);
    values.sort_unstable();
    Ok(values)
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
