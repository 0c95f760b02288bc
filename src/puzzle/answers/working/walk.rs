//! Goes through a working in order, checks each `=`, and places each calculation.

use super::ending::Ending;
use super::links::{LinkReader, ValuedLink};
use super::parts::{PartKind, Parts};
use super::placing::Placer;
use super::progress::{Partial, Progress, SlipSet};
use super::term::{Operation, Term};
use super::verbal::{Mention, Methods};
use crate::engine::Engine;
use crate::position::Graph;
use crate::puzzle::answers::text::{Clause, Expr, Link, Relation, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;
use crate::support::BudgetResult;
use crate::value::GameId;

/// A step that is false, or that gets a part of the position wrong.
#[derive(Clone, Debug, Default)]
pub struct Slip {
    /// What stands before a false `=`, or else the whole step.
    pub before: String,
    /// What stands after a false `=`.
    pub after: Option<String>,
    /// The place of its clause in the working.
    pub clause: usize,
    /// Whether it is false however it is read. An arrow, for one, need not mean `=`.
    pub is_certain: bool,
    /// Whether it is arithmetic that belongs to no part of the position.
    pub is_unplaced: bool,
    /// Whether it is a last step that was done in the head, so that only its result is written.
    pub is_total: bool,
    /// Whether it adds heights that should be nim-added.
    pub is_ordinary_sum: bool,
}

pub struct Walk<'a> {
    pub clauses: &'a [Clause],
    pub progress: Progress,
    pub slips: Vec<Slip>,
    pub endings: Vec<Ending<'a>>,
    pub methods: Methods,
    pub reader: LinkReader,
    /// Whether the position is said to equal a sum that is right for some of its pieces.
    pub is_partly_right: bool,
    engine: &'a mut Engine,
    /// The place of the clause that is being read.
    clause: usize,
    /// Whether a step that is right but for one mistake is placed too.
    places_near_misses: bool,
}

impl<'a> Walk<'a> {
    pub fn through(
        clauses: &'a [Clause],
        position: &Graph,
        places_near_misses: bool,
        engine: &'a mut Engine,
    ) -> BudgetResult<Self> {
        let progress = Progress::new(Parts::of(position, engine)?, engine)?;
        let (methods, reader) = (Methods::named_in(clauses), LinkReader::new(position));
        let mut walk = Self {
            clauses,
            progress,
            slips: Vec::new(),
            endings: Vec::new(),
            methods,
            reader,
            is_partly_right: false,
            engine,
            clause: 0,
            places_near_misses,
        };
        for (index, clause) in clauses.iter().enumerate() {
            walk.clause = index;
            (0..clause.items.len()).try_for_each(|place| walk.calculation(clause, place))?;
        }
        let links = clauses.iter().flat_map(Clause::calculations).flatten();
        let (counts, mentions): (Vec<u64>, _) =
            (links.filter_map(|link| link.text.parse().ok()).collect(), walk.mentions());
        walk.placer().place_arguments(&counts, &mentions, methods)?;
        Ok(walk)
    }

    pub fn placer(&mut self) -> Placer<'_> {
        Placer { progress: &mut self.progress, engine: self.engine }
    }

    pub fn mentions(&self) -> Vec<Mention> {
        self.endings.iter().map(|ending| ending.mention.clone()).collect()
    }

    /// The fewest slips that make this ending the value of the whole position. A right value needs none.
    pub fn slips_behind(&self, ending: &Ending) -> Option<SlipSet> {
        let values = self.progress.values[self.progress.parts.root()].iter();
        values
            .filter(|&&(value, _)| ending.could_be(value))
            .map(|&(_, slips)| slips)
            .min_by_key(|slips| slips.count_ones())
    }

    /// Reads the item at this place, if it is a calculation.
    fn calculation(&mut self, clause: &'a Clause, place: usize) -> BudgetResult<()> {
        let Some(links) = clause.items[place].links() else { return Ok(()) };
        let is_thing =
            |word: &Token| word.has(Tag::Countable) && word.has_any(&[Tag::Edge, Tag::Fusion, Tag::Stalk, Tag::Branch]);
        let is_count = clause.token_at(Some(place + 1)).is_some_and(is_thing) && !clause.has(Tag::Result);
        // An inequality ends a chain, and so does an arrow to `+1` or to a formula.
        let goes_on = |next: &Link| {
            next.relation == Some(Relation::Equals)
                || next.continues_chain() && next.opening.is_none() && !next.expr.has_variable()
        };
        for chain in links.chunk_by(|_, next| goes_on(next)) {
            let is_incidental = !chain[0].continues_chain() || is_count && chain.len() == 1;
            self.chain(chain, is_incidental, place > 0 || clause.role == Role::Reason)?;
        }
        Ok(())
    }

    fn chain(&mut self, links: &'a [Link], is_incidental: bool, is_in_prose: bool) -> BudgetResult<()> {
        let mut valued = self.reader.chain(links, &mut self.progress, self.engine)?;
        // A formula that disagrees with its numbers may use a letter in a new sense.
        let is_stale = |pair: &[ValuedLink]| pair[0].link.expr.has_variable() && pair[0].value() != pair[1].value();
        while let Some(place) = valued.windows(2).position(is_stale).filter(|_| !self.places_near_misses) {
            valued.remove(place);
        }
        // In `brb = 1 - 1/2 = 1/2 + 1/4 = 3/4` the drawing only names a running total.
        if let [first, second, third, ..] = &valued[..]
            && first.restates.is_some()
            && first.value() != second.value()
            && third.starts_afresh(second, false)
        {
            valued.remove(0);
        }
        for (index, calculation) in valued.chunk_by(|before, link| !link.starts_afresh(before, is_in_prose)).enumerate()
        {
            let mut ending = Ending::of(calculation, self.clause, is_incidental && index == 0);
            ending.mention.is_of_another_part =
                self.clauses[self.clause].has(Tag::Part) && !self.clauses[self.clause].has(Tag::Fusion);
            ending.is_placed = self.equalities(calculation)?;
            ending.is_placed |= !ending.is_incidental && self.verbal_steps(calculation, &ending)?;
            let root = self.progress.parts.root();
            let is_reached = self.progress.is_shown[root] || self.progress.covers(root);
            ending.completes_whole = ending.is_placed && is_reached && self.slips_behind(&ending).is_some();
            self.endings.push(ending);
        }
        if let Some(last) = valued.last() {
            self.reader.remember(links, last.term(), !is_incidental && self.clauses[self.clause].role != Role::Aside);
        }
        Ok(())
    }

    /// Checks and places links that are meant to be equal. Returns whether any belongs to the position.
    fn equalities(&mut self, links: &[ValuedLink]) -> BudgetResult<bool> {
        // This is what the chain computes, so that a slip in it can be followed through.
        let (mut computed, mut is_placed) = (Vec::<Partial>::new(), false);
        for (place, link) in links.iter().enumerate() {
            let (before, is_last) = (links[..place].last(), place + 1 == links.len());
            let falsified = before.filter(|before| before.value() != link.value());
            if let Some(before) = falsified {
                let restates_whole = before.restates == Some(self.progress.parts.root());
                self.is_partly_right |= restates_whole && self.shares_a_term(link);
                // In `bbr + rb = 5/2 - 1/2` the slip is the one wrong term, and nothing else could be followed.
                let near = if restates_whole && self.places_near_misses {
                    self.near_miss(link.term(), link.link)?
                } else {
                    Vec::new()
                };
                if near.iter().any(|partial| partial.slips != 0) {
                    (computed, is_placed) = (near, true);
                    continue;
                }
                computed =
                    self.false_equality(before, link, if restates_whole { &[] } else { &computed }, restates_whole)?;
            }
            if let Some(part) = link.restates {
                computed = vec![Partial { part, extent: self.progress.whole(part), value: link.value(), slips: 0 }];
                continue;
            }
            is_placed |= falsified.is_none() && self.reduces_a_drawing(before, link, is_last);
            // A result such as `1/2 + *` is no step on its own.
            if is_last && link.link.expr.is_plain() {
                continue;
            }
            if self.places_near_misses && (computed.is_empty() || falsified.is_some()) {
                link.term().operands.iter().try_for_each(|operand| self.near_miss(operand, link.link).map(drop))?;
            }
            let placed = self.place(link)?;
            is_placed |= placed.is_some();
            match placed.filter(|found| !found.is_empty() && (computed.is_empty() || falsified.is_none())) {
                Some(found) => computed.extend(found),
                None if computed.is_empty() && self.places_near_misses => {
                    computed = self.near_miss(link.term(), link.link)?
                }
                None => {}
            }
        }
        Ok(is_placed || !computed.is_empty() && links.len() > 1 && links[0].restates.is_none())
    }

    /// Whether a sum has a term for each piece of the position, and at least one of them is right.
    fn shares_a_term(&self, link: &ValuedLink) -> bool {
        let (parts, term) = (&self.progress.parts, link.term());
        let pieces = &parts[parts.root()].children;
        let is_right = |operand: &Term| pieces.iter().any(|&piece| parts[piece].value == operand.value);
        let has_each_piece = matches!(&link.link.expr, Expr::Operation(written) if written.len() == pieces.len());
        has_each_piece && (is_right(term) || term.operands.iter().any(is_right))
    }

    /// Handles the link after a drawing of a part, as in `g (g2, g3) = g2`. Returns whether it is a step.
    fn reduces_a_drawing(&mut self, before: Option<&ValuedLink>, link: &ValuedLink, is_last: bool) -> bool {
        let root = self.progress.parts.root();
        // A working that opens with a drawing of the right value carries on from the question.
        let opens = before.is_none() && self.endings.is_empty() && link.is_whole_drawing;
        let Some(part) = before.and_then(|before| before.restates).or(opens.then_some(root)) else { return false };
        self.progress.settle_topmost(part);
        let is_step = part != root || link.link.expr.has_drawing() && !is_last;
        self.progress.steps += usize::from(is_step && link.term().operands.is_empty());
        is_step
    }

    /// Places the first reading of a link that has its chosen value and belongs to the position.
    fn place(&mut self, link: &ValuedLink) -> BudgetResult<Option<Vec<Partial>>> {
        for term in link.terms.iter().filter(|term| term.value == link.value()) {
            let Some(found) = self.placer().place(term)? else { continue };
            // A drawing of a part with some of it reduced shows the way for all of that part.
            let parts = &self.progress.parts;
            let is_like = |part: usize| {
                !parts[part].children.is_empty()
                    && (parts[part].kind == PartKind::Sum) == (term.operation == Operation::Sum)
            };
            let drawn = (0..parts.len()).rfind(|&part| parts[part].value == term.value && is_like(part));
            if let Some(part) = drawn.filter(|_| link.link.expr.has_drawing()) {
                self.progress.is_settled[part] = true;
            }
            return Ok(Some(found));
        }
        Ok(None)
    }

    /// Places the steps that end on this calculation and have no operator. Returns whether there are any.
    fn verbal_steps(&mut self, links: &[ValuedLink], ending: &Ending) -> BudgetResult<bool> {
        // In `the nim-sum of 2 and 5 is 7` the operands are the plain values before it in the clause.
        let opening = Some(&links[0]).filter(|_| links.len() > 1);
        let listed =
            self.endings.iter().rev().take_while(|earlier| earlier.clause == self.clause && !earlier.is_calculated);
        let last_operand = opening.filter(|first| first.link.expr.is_plain()).map(ValuedLink::value);
        let operands: Vec<GameId> = listed.map(|earlier| earlier.mention.values[0]).chain(last_operand).collect();
        let sum = operands.iter().try_fold(GameId::ZERO, |sum, &operand| self.engine.arena().add(sum, operand))?;
        let term = Term {
            operation: Operation::Sum,
            operands: operands.into_iter().map(Term::plain).collect(),
            ..Term::plain(sum)
        };
        let is_listed = term.operands.len() > 1 && ending.could_be(sum) && self.placer().place(&term)?.is_some();

        let total =
            opening.map_or(ending.mention.clone(), |first| Mention { values: vec![first.value()], ..ending.mention });
        let (earlier, methods) = (self.mentions(), self.methods);
        Ok(self.placer().place_total(&total, &earlier, methods)? || is_listed)
    }

    fn false_equality(
        &mut self,
        before: &ValuedLink,
        link: &ValuedLink,
        computed: &[Partial],
        restates_whole: bool,
    ) -> BudgetResult<Vec<Partial>> {
        let slip = Slip {
            before: before.link.text.clone(),
            after: Some(link.link.text.clone()),
            is_certain: link.link.relation == Some(Relation::Equals),
            is_unplaced: computed.is_empty() && !restates_whole,
            ..Slip::default()
        };
        self.follow_through(slip, computed, link.value())
    }

    /// Places a term, or the innermost piece of it, that is a step but for one mistake.
    fn near_miss(&mut self, term: &Term, link: &Link) -> BudgetResult<Vec<Partial>> {
        term.operands.iter().try_for_each(|operand| self.near_miss(operand, link).map(drop))?;
        if let Some(found) = self.placer().place(term)?.filter(|found| !found.is_empty()) {
            return Ok(found);
        }
        let near = self.placer().near_matches(term)?;
        let adds_branches = near.iter().any(|near| self.progress.parts[near.part].kind == PartKind::Sum);
        let is_ordinary_sum = term.operation == Operation::Stack && adds_branches;
        let slip = Slip { before: link.text.clone(), is_ordinary_sum, ..Slip::default() };
        if near.is_empty() { Ok(near) } else { self.follow_through(slip, &near, term.value) }
    }

    /// Records a slip, and gives the student's value to whatever the step was computing.
    fn follow_through(&mut self, slip: Slip, computed: &[Partial], value: GameId) -> BudgetResult<Vec<Partial>> {
        let slips = bit_of_slip(self.slips.len());
        self.slips.push(Slip { clause: self.clause, ..slip });
        let followed: Vec<Partial> =
            computed.iter().map(|&partial| Partial { value, slips: partial.slips | slips, ..partial }).collect();
        followed.iter().try_for_each(|&partial| self.progress.record(partial, self.engine))?;
        Ok(followed)
    }
}

/// The set that holds only this slip. Those past the last bit share it.
pub fn bit_of_slip(place: usize) -> SlipSet {
    1 << place.min(SlipSet::BITS as usize - 1)
}
