//! Goes through a student's working in order, checks each `=`, and matches each calculation to the position.
//!
//! A calculation is a chain of links, which are the expressions between its `=` signs. After a slip, the student's own
//! wrong value is followed through the later steps.
//!
//! A *slip* is a false step. A *near miss* is a step that would match a part of the position but for one mistake. A
//! *reading* of a link is its value under one convention of notation.

use super::calculation_result::CalculationResult;
use super::implicit_steps::{NamedMethods, StatedValue};
use super::links::{LinkReader, ValuedLink};
use super::matching::StepMatcher;
use super::parts::{PartKind, PartTree};
use super::progress::{PartialValue, SlipSet, WorkingProgress};
use super::term::{TermOperation, ValuedTerm};
use crate::engine::Engine;
use crate::position::Graph;
use crate::puzzle::answers::text::{Calculation, ChainLink, Clause, ClauseRole, Relation, Token};
use crate::puzzle::answers::vocabulary::Tag;
use crate::support::BudgetResult;
use crate::value::GameId;

/// A step that is false, or that gets a part of the position wrong.
#[derive(Clone, Debug, Default)]
pub struct Slip {
    /// The text before a false `=`, or the whole step if the slip is not a false `=`.
    pub before: String,
    /// The text after a false `=`, or `None` if the slip is not a false `=`.
    pub after: Option<String>,
    /// The index of the slip's clause in the working.
    pub clause: usize,
    /// Whether the student wrote an actual `=` between unequal values. An arrow need not mean `=`, so it is not
    /// certain.
    pub is_certain: bool,
    /// Whether the slip is in arithmetic that matches no part of the position.
    pub is_unmatched: bool,
    /// Whether the slip is in a last step that was done mentally, so that only its result is written.
    pub is_total: bool,
    /// Whether the step adds heights in the ordinary way where they should be nim-added.
    pub is_ordinary_sum: bool,
}

/// The state of one pass through a working, and what the pass has found.
pub struct WorkingAnalyser<'a> {
    pub clauses: &'a [Clause],
    /// The values and steps that the working has given for each part of the position.
    pub progress: WorkingProgress,
    pub slips: Vec<Slip>,
    /// The result of each calculation so far, in order.
    pub results: Vec<CalculationResult<'a>>,
    /// The methods that the prose names, such as fusion.
    pub methods: NamedMethods,
    pub reader: LinkReader,
    /// Whether the position is falsely said to equal a sum in which some terms are right.
    pub is_partly_right: bool,
    engine: &'a mut Engine,
    /// The index of the clause that is being read.
    clause: usize,
    /// Whether steps that are right apart from one mistake are matched too.
    matches_near_misses: bool,
}

impl<'a> WorkingAnalyser<'a> {
    /// Reads all the clauses of a working for `position`.
    pub fn analyse(
        clauses: &'a [Clause],
        position: &Graph,
        matches_near_misses: bool,
        engine: &'a mut Engine,
    ) -> BudgetResult<Self> {
        let progress = WorkingProgress::new(PartTree::of(position, engine)?, engine)?;
        let (methods, reader) = (NamedMethods::named_in(clauses), LinkReader::new(position));
        let mut analyser = Self {
            clauses,
            progress,
            slips: Vec::new(),
            results: Vec::new(),
            methods,
            reader,
            is_partly_right: false,
            engine,
            clause: 0,
            matches_near_misses,
        };
        for (clause_index, clause) in clauses.iter().enumerate() {
            analyser.clause = clause_index;
            (0..clause.items.len()).try_for_each(|item| analyser.read_item(clause, item))?;
        }
        let links = clauses.iter().flat_map(Clause::calculations).flatten();
        let (counts, stated_values): (Vec<u64>, _) =
            (links.filter_map(|link| link.text.parse().ok()).collect(), analyser.stated_values());
        analyser.matcher().match_verbal_arguments(&counts, &stated_values, methods)?;
        Ok(analyser)
    }

    pub fn matcher(&mut self) -> StepMatcher<'_> {
        StepMatcher { progress: &mut self.progress, engine: self.engine }
    }

    /// The value stated by each calculation so far.
    pub fn stated_values(&self) -> Vec<StatedValue> {
        self.results.iter().map(|result| result.stated.clone()).collect()
    }

    /// The smallest set of slips under which this result is the value of the whole position. The set is empty for a
    /// right value. Returns `None` if no slips explain the result.
    pub fn slips_leading_to(&self, result: &CalculationResult) -> Option<SlipSet> {
        let values = self.progress.values[self.progress.parts.root()].iter();
        values
            .filter(|&&(value, _)| result.could_be(value))
            .map(|&(_, slips)| slips)
            .min_by_key(|slips| slips.count_ones())
    }

    /// Reads the clause's item at this index, if it is a calculation.
    fn read_item(&mut self, clause: &'a Clause, index: usize) -> BudgetResult<()> {
        let Some(links) = clause.items[index].links() else { return Ok(()) };
        // In `3 edges` the number is a count and not a value.
        let is_countable =
            |word: &Token| word.has(Tag::Countable) && word.has_any(&[Tag::Edge, Tag::Fusion, Tag::Stalk, Tag::Branch]);
        let is_count = clause.token_at(Some(index + 1)).is_some_and(is_countable) && !clause.has(Tag::Result);
        // An inequality ends a chain, and so does an arrow to `+1` or to a formula.
        let continues = |next: &ChainLink| {
            next.relation == Some(Relation::Equals)
                || next.continues_chain() && next.leading_operator.is_none() && !next.expr.has_variable()
        };
        for chain in links.chunk_by(|_, next| continues(next)) {
            let is_incidental = !chain[0].continues_chain() || is_count && chain.len() == 1;
            self.read_chain(chain, is_incidental, index > 0 || clause.role == ClauseRole::Reason)?;
        }
        Ok(())
    }

    /// Reads a chain of links, which may hold several calculations, and records the result of each. `is_incidental`
    /// says that the chain opens with a count or a bound. `is_in_prose` says that it does not start its clause, or is a
    /// reason.
    fn read_chain(&mut self, links: &'a [ChainLink], is_incidental: bool, is_in_prose: bool) -> BudgetResult<()> {
        let mut valued = self.reader.evaluate_chain(links, &mut self.progress, self.engine)?;
        // A formula that disagrees with its numbers may use a letter in a new sense.
        let is_stale = |pair: &[ValuedLink]| pair[0].link.expr.has_variable() && pair[0].value() != pair[1].value();
        while !self.matches_near_misses
            && let Some(stale) = valued.windows(2).position(is_stale)
        {
            valued.remove(stale);
        }
        // In `brb = 1 - 1/2 = 1/2 + 1/4 = 3/4` the drawing only names a running total.
        if let [first, second, third, ..] = &valued[..]
            && first.restates.is_some()
            && first.value() != second.value()
            && third.starts_new_calculation(second, false)
        {
            valued.remove(0);
        }
        for (index, calculation) in
            valued.chunk_by(|before, link| !link.starts_new_calculation(before, is_in_prose)).enumerate()
        {
            let mut result = CalculationResult::of(calculation, self.clause, is_incidental && index == 0);
            result.stated.is_about_non_cycle =
                self.clauses[self.clause].has(Tag::Part) && !self.clauses[self.clause].has(Tag::Fusion);
            result.is_matched = self.check_equalities(calculation)?;
            result.is_matched |= !result.is_incidental && self.match_implicit_steps(calculation, &result)?;
            let root = self.progress.parts.root();
            let is_reached = self.progress.is_operation_shown[root] || self.progress.covers(root);
            result.completes_whole = result.is_matched && is_reached && self.slips_leading_to(&result).is_some();
            self.results.push(result);
        }
        if let Some(last) = valued.last() {
            self.reader.remember(
                links,
                last.term(),
                !is_incidental && self.clauses[self.clause].role != ClauseRole::Aside,
            );
        }
        Ok(())
    }

    /// Checks each `=` of one calculation, records the false ones as slips, and matches the links to the position.
    /// Returns whether any link matches.
    fn check_equalities(&mut self, links: &[ValuedLink]) -> BudgetResult<bool> {
        // `computed` holds the partial values that the calculation works out, so that a slip can be followed through.
        let (mut computed, mut is_matched) = (Vec::<PartialValue>::new(), false);
        for (index, link) in links.iter().enumerate() {
            let (before, is_last) = (links[..index].last(), index + 1 == links.len());
            let unequal_before = before.filter(|before| before.value() != link.value());
            if let Some(before) = unequal_before {
                let restates_whole = before.restates == Some(self.progress.parts.root());
                self.is_partly_right |= restates_whole && self.is_partly_right_sum(link);
                // In `bbr + rb = 5/2 - 1/2` the slip is the one wrong term, so the sum is matched as a near miss.
                let near_misses = if restates_whole && self.matches_near_misses {
                    self.match_near_miss(link.term(), link.link)?
                } else {
                    Vec::new()
                };
                if near_misses.iter().any(|partial| partial.slips != 0) {
                    (computed, is_matched) = (near_misses, true);
                    continue;
                }
                computed = self.record_false_equality(
                    before,
                    link,
                    if restates_whole { &[] } else { &computed },
                    restates_whole,
                )?;
            }
            if let Some(part) = link.restates {
                computed =
                    vec![PartialValue { part, extent: self.progress.full_extent(part), value: link.value(), slips: 0 }];
                continue;
            }
            is_matched |= unequal_before.is_none() && self.match_drawing_reduction(before, link, is_last);
            // A result such as `1/2 + *` is no step on its own.
            if is_last && link.link.expr.is_single_value() {
                continue;
            }
            if self.matches_near_misses && (computed.is_empty() || unequal_before.is_some()) {
                link.term()
                    .operands
                    .iter()
                    .try_for_each(|operand| self.match_near_miss(operand, link.link).map(drop))?;
            }
            let matched = self.match_link(link)?;
            is_matched |= matched.is_some();
            // After a false `=`, the values that follow the slip take precedence over the link's own matches.
            let follows_slip = !computed.is_empty() && unequal_before.is_some();
            match matched {
                Some(matches) if !matches.is_empty() && !follows_slip => computed.extend(matches),
                _ if computed.is_empty() && self.matches_near_misses => {
                    computed = self.match_near_miss(link.term(), link.link)?
                }
                _ => {}
            }
        }
        Ok(is_matched || !computed.is_empty() && links.len() > 1 && links[0].restates.is_none())
    }

    /// Whether a sum has a term for each piece of the position, and at least one of them is right.
    fn is_partly_right_sum(&self, link: &ValuedLink) -> bool {
        let (parts, term) = (&self.progress.parts, link.term());
        let pieces = &parts[parts.root()].children;
        let is_right = |operand: &ValuedTerm| pieces.iter().any(|&piece| parts[piece].value == operand.value);
        let has_each_piece =
            matches!(&link.link.expr, Calculation::Operation(written) if written.len() == pieces.len());
        has_each_piece && (is_right(term) || term.operands.iter().any(is_right))
    }

    /// Handles a link that simplifies a drawing of a part, like `g2` in `g (g2, g3) = g2`. Returns whether it is a
    /// step.
    fn match_drawing_reduction(&mut self, before: Option<&ValuedLink>, link: &ValuedLink, is_last: bool) -> bool {
        let root = self.progress.parts.root();
        // A working that opens with a drawing of the right value carries on from the question.
        let opens = before.is_none() && self.results.is_empty() && link.is_equivalent_drawing;
        let Some(part) = before.and_then(|before| before.restates).or(opens.then_some(root)) else { return false };
        self.progress.accept_topmost_parts(part);
        let is_step = part != root || link.link.expr.has_drawing() && !is_last;
        self.progress.steps += usize::from(is_step && link.term().operands.is_empty());
        is_step
    }

    /// Matches the first reading of a link that has the link's chosen value and belongs to the position. Returns the
    /// partial values that it computes, or `None` if no reading matches.
    fn match_link(&mut self, link: &ValuedLink) -> BudgetResult<Option<Vec<PartialValue>>> {
        for term in link.terms.iter().filter(|term| term.value == link.value()) {
            let Some(matches) = self.matcher().match_term(term)? else { continue };
            // A partly simplified drawing of a part counts as showing the method for that whole part.
            let parts = &self.progress.parts;
            let has_same_structure = |part: usize| {
                !parts[part].children.is_empty()
                    && (parts[part].kind == PartKind::Sum) == (term.operation == TermOperation::Sum)
            };
            let drawn = (0..parts.len()).rfind(|&part| parts[part].value == term.value && has_same_structure(part));
            if link.link.expr.has_drawing()
                && let Some(part) = drawn
            {
                self.progress.is_fully_shown[part] = true;
            }
            return Ok(Some(matches));
        }
        Ok(None)
    }

    /// Matches the steps that end on this calculation but are written with no operator. Returns whether there are any.
    fn match_implicit_steps(&mut self, links: &[ValuedLink], result: &CalculationResult) -> BudgetResult<bool> {
        // In `the nim-sum of 2 and 5 is 7` the operands are the plain values before it in the clause.
        let opening = (links.len() > 1).then(|| &links[0]);
        let listed =
            self.results.iter().rev().take_while(|earlier| earlier.clause == self.clause && !earlier.has_operation);
        let last_operand = opening.filter(|first| first.link.expr.is_single_value()).map(ValuedLink::value);
        let operands: Vec<GameId> = listed.map(|earlier| earlier.stated.values[0]).chain(last_operand).collect();
        let sum = operands.iter().try_fold(GameId::ZERO, |sum, &operand| self.engine.arena().add(sum, operand))?;
        let term = ValuedTerm {
            operation: TermOperation::Sum,
            operands: operands.into_iter().map(ValuedTerm::plain).collect(),
            ..ValuedTerm::plain(sum)
        };
        let is_listed = term.operands.len() > 1 && result.could_be(sum) && self.matcher().match_term(&term)?.is_some();

        let total =
            opening.map_or(result.stated.clone(), |first| StatedValue { values: vec![first.value()], ..result.stated });
        let (earlier, methods) = (self.stated_values(), self.methods);
        Ok(self.matcher().match_total(&total, &earlier, methods)? || is_listed)
    }

    /// Records a false `=` between two links as a slip, and follows it through. `computed` holds the partial values
    /// that `before` works out, and they are returned with the wrong value of `link`. `restates_whole` says that
    /// `before` is a copy of the whole position.
    fn record_false_equality(
        &mut self,
        before: &ValuedLink,
        link: &ValuedLink,
        computed: &[PartialValue],
        restates_whole: bool,
    ) -> BudgetResult<Vec<PartialValue>> {
        let slip = Slip {
            before: before.link.text.clone(),
            after: Some(link.link.text.clone()),
            is_certain: link.link.relation == Some(Relation::Equals),
            is_unmatched: computed.is_empty() && !restates_whole,
            ..Slip::default()
        };
        self.follow_through(slip, computed, link.value())
    }

    /// Matches a term and its operands, innermost first, allowing each to have one mistake, which is recorded as a
    /// slip. Returns the partial values that the term computes.
    fn match_near_miss(&mut self, term: &ValuedTerm, link: &ChainLink) -> BudgetResult<Vec<PartialValue>> {
        term.operands.iter().try_for_each(|operand| self.match_near_miss(operand, link).map(drop))?;
        if let Some(matches) = self.matcher().match_term(term)?.filter(|matches| !matches.is_empty()) {
            return Ok(matches);
        }
        let near_miss_values = self.matcher().near_matches(term)?;
        let adds_branches =
            near_miss_values.iter().any(|partial| self.progress.parts[partial.part].kind == PartKind::Sum);
        let is_ordinary_sum = term.operation == TermOperation::HeightSum && adds_branches;
        let slip = Slip { before: link.text.clone(), is_ordinary_sum, ..Slip::default() };
        if near_miss_values.is_empty() {
            Ok(near_miss_values)
        } else {
            self.follow_through(slip, &near_miss_values, term.value)
        }
    }

    /// Records a slip, and gives the student's wrong `value` to the partial values that the step was computing. Returns
    /// the changed partial values.
    fn follow_through(
        &mut self,
        slip: Slip,
        computed: &[PartialValue],
        value: GameId,
    ) -> BudgetResult<Vec<PartialValue>> {
        let slips = bit_of_slip(self.slips.len());
        self.slips.push(Slip { clause: self.clause, ..slip });
        let followed: Vec<PartialValue> =
            computed.iter().map(|&partial| PartialValue { value, slips: partial.slips | slips, ..partial }).collect();
        followed.iter().try_for_each(|&partial| self.progress.record(partial, self.engine))?;
        Ok(followed)
    }
}

/// The set that holds only the slip with this index. Slips beyond the width of the set all share its last bit.
pub fn bit_of_slip(index: usize) -> SlipSet {
    1 << index.min(SlipSet::BITS as usize - 1)
}
