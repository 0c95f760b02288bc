//! Goes through a working in order, checks each `=`, and places each calculation.

use super::evaluate::{Convention, Evaluator, Operation, Term, drawing_term, read_drawing};
use super::parts::{PartKind, Parts};
use super::placing::Placer;
use super::progress::{Partial, Progress, SlipSet};
use super::verbal::{Mention, Methods};
use crate::base::Work;
use crate::eval::Engine;
use crate::position::Graph;
use crate::puzzle::answers::text::{Clause, Expr, Item, Link, Operator, Relation, Role};
use crate::puzzle::answers::vocabulary::Tag;
use crate::value::Id;
use rustc_hash::FxHashMap;

/// A step that is false, or that gets a part of the position wrong.
#[derive(Clone, Debug)]
pub struct Slip {
    /// What stands before a false `=`, or else the whole step.
    pub before: String,
    /// What stands after a false `=`.
    pub after: Option<String>,
    /// Whether it is false however it is read. An arrow, for one, need not mean `=`.
    pub is_certain: bool,
    /// Whether it is a step of the method, and not arithmetic about nothing.
    pub is_placed: bool,
    /// The place of its clause in the working.
    pub clause: usize,
    /// Whether it adds heights that should be nim-added.
    pub is_ordinary_sum: bool,
}

/// The value on which one calculation ends.
pub struct Ending<'a> {
    pub link: &'a Link,
    pub mention: Mention,
    /// The place of its clause in the working.
    pub clause: usize,
    /// Whether it is a count of edges, a bound, or the question copied out.
    pub is_incidental: bool,
    /// Whether some link of its chain gives the same value with nothing left to work out.
    pub is_plain: bool,
    /// Whether its chain has a step that belongs to the position.
    pub is_placed: bool,
    /// Whether its chain makes the last step, which values the whole position.
    pub completes_whole: bool,
    /// Whether its chain has any operation in it.
    pub is_calculated: bool,
    /// Whether its chain has more to it than one short sum, and so may be a method that we do not know.
    pub is_involved: bool,
}

pub struct Walk<'a> {
    pub progress: Progress,
    pub slips: Vec<Slip>,
    pub endings: Vec<Ending<'a>>,
    /// The links that have no value that we can work out.
    pub unvalued: usize,
    pub methods: Methods,
    engine: &'a mut Engine,
    conventions: Vec<Convention>,
    tallest: u64,
    variables: FxHashMap<String, Term>,
    previous: Option<Term>,
    /// The place of the current clause.
    clause: usize,
    /// Whether the current clause is in brackets.
    is_aside: bool,
    /// Whether words come before the current calculation in its clause.
    is_in_prose: bool,
    /// Whether a step with one mistake in it is placed too.
    follows_slips: bool,
}

/// A link with its readings, the likeliest first.
struct Read<'a> {
    link: &'a Link,
    terms: Vec<Term>,
    /// The part of the position that it only copies out.
    restates: Option<usize>,
    /// Whether it is a drawing that is worth as much as the whole position.
    is_whole_drawing: bool,
}

impl<'a> Walk<'a> {
    pub fn through(clauses: &'a [Clause], position: &Graph, follows_slips: bool, engine: &'a mut Engine) -> Work<Self> {
        let mut walk = Self {
            progress: Progress::new(Parts::of(position, engine)?, engine)?,
            slips: Vec::new(),
            endings: Vec::new(),
            unvalued: 0,
            methods: Methods::named_in(clauses),
            engine,
            conventions: Convention::all_for(position),
            tallest: position.edges().saturating_mul(2),
            variables: FxHashMap::default(),
            previous: None,
            is_aside: false,
            is_in_prose: false,
            clause: 0,
            follows_slips,
        };
        for (index, clause) in clauses.iter().enumerate() {
            (walk.clause, walk.is_aside) = (index, clause.role == Role::Aside);
            walk.read_clause(clause)?;
        }
        let numbers = clauses.iter().flat_map(Clause::calculations).flatten().filter_map(|link| link.text.parse().ok());
        let (counts, methods) = (numbers.collect::<Vec<u64>>(), walk.methods);
        let mentions = walk.mentions();
        walk.progress.steps += walk.placer().place_arguments(&counts, &mentions, methods)?;
        Ok(walk)
    }

    pub fn placer(&mut self) -> Placer<'_> {
        Placer { progress: &mut self.progress, engine: self.engine }
    }

    /// Whether the ending is the position's true value, or one that the student's slips lead to.
    pub fn is_value_of_whole(&self, ending: &Ending) -> bool {
        self.progress.values[self.progress.parts.root()].iter().any(|(value, _)| ending.mention.values.contains(value))
    }

    pub fn mentions(&self) -> Vec<Mention> {
        self.endings.iter().map(|ending| ending.mention.clone()).collect()
    }

    fn read_clause(&mut self, clause: &'a Clause) -> Work<()> {
        let first = self.endings.len();
        for (place, item) in clause.items.iter().enumerate() {
            let Item::Calculation(links) = item else { continue };
            self.is_in_prose = place > 0 || clause.role == Role::Reason;
            let is_count = clause.token_at(Some(place + 1)).is_some_and(|word| {
                word.has_any(&[Tag::Edge, Tag::Fusion, Tag::Stalk, Tag::Branch]) && word.has(Tag::Countable)
            });
            for chain in links.chunk_by(|_, next| {
                next.relation == Some(Relation::Equals)
                    || next.continues_chain() && next.opening.is_none() && !next.expr.has_variable()
            }) {
                let is_bound = !chain[0].continues_chain();
                self.chain(chain, is_bound || is_count && chain.len() == 1 && !clause.has(Tag::Result), first)?;
            }
        }
        Ok(())
    }

    /// `first` is the first ending in this clause.
    fn chain(&mut self, links: &'a [Link], is_incidental: bool, first: usize) -> Work<()> {
        let mut reads = Vec::new();
        for (place, link) in links.iter().enumerate() {
            let read = self.read(link, place == 0, links.len() > 1)?;
            self.unvalued += usize::from(read.terms.is_empty() && !link.expr.has_variable());
            reads.extend(Some(read).filter(|read| !read.terms.is_empty()));
        }
        choose_readings(&mut reads);
        // A formula that disagrees with its numbers may use a letter in a new sense.
        while let Some(place) = (1..reads.len()).find(|&at| {
            reads[at - 1].link.expr.has_variable()
                && reads[at - 1].terms[0].value != reads[at].terms[0].value
                && !self.follows_slips
        }) {
            reads.remove(place - 1);
        }
        let mut rest = &reads[..];
        while !rest.is_empty() {
            let length = (1..rest.len())
                .find(|&at| starts_afresh(&rest[at - 1], &rest[at], self.is_in_prose))
                .unwrap_or(rest.len());
            let is_placed = self.equalities(&rest[..length])?;
            self.end(&rest[..length], is_incidental && rest.len() == reads.len(), is_placed, first)?;
            rest = &rest[length..];
        }
        if let Some(last) = reads.last().map(|last| last.terms[0].result()) {
            for link in links {
                if let Expr::Variable(name) = &link.expr {
                    self.variables.insert(name.clone(), last.clone());
                }
            }
            self.previous = Some(last).filter(|_| !is_incidental && !self.is_aside).or(self.previous.take());
        }
        Ok(())
    }

    fn read(&mut self, link: &'a Link, is_first: bool, is_in_chain: bool) -> Work<Read<'a>> {
        let mut read = Read { link, terms: Vec::new(), restates: None, is_whole_drawing: false };
        if is_first && is_in_chain && matches!(link.expr, Expr::Variable(_)) {
            return Ok(read);
        }
        if let Some(graph) = link.expr.has_drawing().then(|| read_drawing(&link.text)).flatten() {
            let (term, parts) = (drawing_term(&graph, self.engine)?, &self.progress.parts);
            let is_same = |other: &Graph| other.edges() == graph.edges() && other.fingerprint() == graph.fingerprint();
            // Later in a chain, a stalk is what the part has become, even if some branch looks the same.
            let candidates = if is_first && link.relation.is_none() { 0 } else { parts.root() }..parts.0.len();
            read.restates = candidates
                .rev()
                .find(|&part| parts[part].value == term.value && parts[part].graph.as_ref().is_some_and(is_same));
            if read.restates == Some(parts.root()) || read.restates.is_none() && !term.operands.is_empty() {
                self.progress.allow_any_grouping(self.engine)?;
            }
            read.is_whole_drawing = term.value == self.progress.parts[self.progress.parts.root()].value;
            read.terms.push(if read.restates.is_some() { term.result() } else { term });
            return Ok(read);
        }
        let mut continued = Vec::new();
        for &convention in &self.conventions {
            let mut evaluator =
                Evaluator { engine: self.engine, variables: &self.variables, convention, tallest: self.tallest };
            let Some(term) = evaluator.term(&link.expr)? else { continue };
            // `+1 = 4` and `-1/8 = 13/8` carry on from the result before.
            let opening = link.opening.or(link.text.starts_with('-').then_some(Operator::Plus));
            if let Some((operator, previous)) = opening.zip(self.previous.clone()).filter(|_| is_in_chain && is_first) {
                continued.extend(evaluator.row(vec![(Operator::Plus, previous), (operator, term.clone())])?);
            }
            read.terms.push(term);
        }
        read.terms.extend(continued);
        Ok(read)
    }

    /// Checks and places links that are meant to be equal. Returns whether any belongs to the position.
    fn equalities(&mut self, reads: &[Read]) -> Work<bool> {
        // This is what the chain computes, so that a slip in it can be followed through.
        let (mut computed, mut is_placed) = (Vec::<Partial>::new(), false);
        for (place, read) in reads.iter().enumerate() {
            let value = read.terms[0].value;
            let before = place.checked_sub(1).map(|before| &reads[before]);
            let is_false = before.is_some_and(|before| before.terms[0].value != value);
            if let Some(before) = before.filter(|_| is_false) {
                let is_certain = read.link.relation == Some(Relation::Equals);
                let after = Some(read.link.text.clone());
                let slip = Slip {
                    before: before.link.text.clone(),
                    after,
                    is_certain,
                    is_placed: !computed.is_empty(),
                    clause: self.clause,
                    is_ordinary_sum: false,
                };
                computed = self.slip(slip, &computed, value)?;
            }
            if let Some(part) = read.restates {
                computed = vec![Partial { part, extent: self.progress.whole(part), value, slips: 0 }];
                continue;
            }
            // A working that opens with a drawing of the right value carries on from the question.
            let root = self.progress.parts.root();
            let opens = place == 0 && self.endings.is_empty() && read.is_whole_drawing;
            if let Some(part) =
                before.and_then(|before| before.restates).or(opens.then_some(root)).filter(|_| !is_false)
            {
                self.progress.settle_topmost(part);
                let is_valued = part != root || read.link.expr.has_drawing() && place + 1 < reads.len();
                self.progress.steps += usize::from(is_valued && read.terms[0].operands.is_empty());
                is_placed |= is_valued;
            }
            // A result such as `1/2 + *` is no step on its own.
            if read.link.expr.is_plain() && place + 1 == reads.len() {
                continue;
            }
            if self.follows_slips && (computed.is_empty() || is_false) {
                read.terms[0]
                    .operands
                    .iter()
                    .try_for_each(|operand| self.follow_near_miss(operand, read.link).map(drop))?;
            }
            let (found, count) = self.place(read)?;
            is_placed |= count > 0;
            if !found.is_empty() && (computed.is_empty() || !is_false) {
                computed.extend(found);
            } else if computed.is_empty() && self.follows_slips {
                computed = self.follow_near_miss(&read.terms[0], read.link)?;
            }
        }
        Ok(is_placed || !computed.is_empty() && reads.len() > 1 && reads[0].restates.is_none())
    }

    /// Places a term, or the innermost piece of it, that is a step but for one mistake.
    fn follow_near_miss(&mut self, term: &Term, link: &Link) -> Work<Vec<Partial>> {
        term.operands.iter().try_for_each(|operand| self.follow_near_miss(operand, link).map(drop))?;
        let (found, _) = self.placer().place(term)?;
        let near = if found.is_empty() { self.placer().near_matches(term)? } else { return Ok(found) };
        let adds_branches = near.iter().any(|near| self.progress.parts[near.part].kind == PartKind::Sum);
        let is_ordinary_sum = term.operation == Operation::Stack && adds_branches;
        let slip = Slip {
            before: link.text.clone(),
            after: None,
            is_certain: false,
            is_placed: true,
            clause: self.clause,
            is_ordinary_sum,
        };
        if near.is_empty() { Ok(near) } else { self.slip(slip, &near, term.value) }
    }

    /// Places the first reading of a link that has its chosen value and belongs to the position.
    fn place(&mut self, read: &Read) -> Work<(Vec<Partial>, usize)> {
        let value = read.terms[0].value;
        for term in read.terms.iter().filter(|term| term.value == value) {
            let (found, count) = self.placer().place(term)?;
            if count == 0 {
                continue;
            }
            // A drawing of a part with some of it reduced shows the way for all of that part.
            if read.link.expr.has_drawing() {
                let parts = &self.progress.parts;
                let drawn =
                    (0..parts.0.len()).rfind(|&part| parts[part].value == value && !parts[part].children.is_empty());
                drawn.into_iter().for_each(|part| self.progress.is_settled[part] = true);
            }
            return Ok((found, count));
        }
        Ok((Vec::new(), 0))
    }

    /// Records a slip, and gives the student's value to whatever the step was computing.
    fn slip(&mut self, slip: Slip, computed: &[Partial], value: Id) -> Work<Vec<Partial>> {
        let bit: SlipSet = 1 << self.slips.len().min(SlipSet::BITS as usize - 1);
        self.slips.push(slip);
        let followed: Vec<Partial> =
            computed.iter().map(|&partial| Partial { value, slips: partial.slips | bit, ..partial }).collect();
        followed.iter().try_for_each(|&partial| self.progress.record(partial, self.engine))?;
        Ok(followed)
    }

    fn end(&mut self, reads: &[Read<'a>], is_incidental: bool, mut is_placed: bool, first: usize) -> Work<()> {
        let [.., last] = reads else { return Ok(()) };
        let value = last.terms[0].value;
        let is_power_of_two = |term: &Term| {
            term.number.as_ref().and_then(|number| number.to_u64()).is_some_and(|n| n == 0 || n.is_power_of_two())
        };
        let is_expansion = |term: &Term| {
            term.operation == Operation::Binary
                || term.operation == Operation::Stack && term.operands.iter().all(is_power_of_two)
        };
        let alone = reads.len() == 1;
        let is_expanded =
            reads.iter().any(|read| read.terms.iter().filter(|term| alone || term.value == value).any(is_expansion));
        let values = if alone { last.terms.iter().map(|term| term.value).collect() } else { vec![value] };
        let mention = Mention { values, is_expanded };
        if !is_incidental && last.restates.is_none() {
            // In `the nim-sum of 2 and 5 is 7` the operands are the plain values before it in the clause.
            let opening = reads
                .first()
                .filter(|read| reads.len() > 1 && read.link.expr.is_plain())
                .map(|read| read.terms[0].value);
            let listed = self.endings[first..]
                .iter()
                .rev()
                .take_while(|ending| !ending.is_calculated)
                .map(|ending| ending.mention.values[0]);
            let operands: Vec<Id> = listed.chain(opening).collect();
            let sum = operands.iter().try_fold(Id::ZERO, |sum, &operand| self.engine.arena().add(sum, operand))?;
            if operands.len() > 1 && mention.values.contains(&sum) {
                let operands = operands.into_iter().map(Term::plain).collect();
                is_placed |=
                    self.placer().place(&Term { operation: Operation::Sum, operands, ..Term::plain(sum) })?.1 > 0;
            }
            let (earlier, methods) = (self.mentions(), self.methods);
            let opened =
                reads.first().filter(|_| !alone).map(|read| Mention { values: vec![read.terms[0].value], is_expanded });
            let steps = self.placer().place_total(opened.as_ref().unwrap_or(&mention), &earlier, methods)?;
            self.progress.steps += steps;
            is_placed |= steps > 0;
        }
        let is_stalk =
            |read: &Read| read.link.expr.has_drawing() && read.terms[0].operands.is_empty() && read.restates.is_none();
        let is_plain =
            reads.iter().any(|read| read.terms[0].value == value && (read.link.expr.is_plain() || is_stalk(read)));
        let is_calculated = reads.iter().any(|read| !read.link.expr.is_plain() && read.restates.is_none());
        let root = self.progress.parts.root();
        let is_reached = self.progress.is_shown[root] || self.progress.covers(root);
        let completes_whole = is_placed
            && is_reached
            && self.progress.values[root].iter().any(|(whole, _)| mention.values.contains(whole));
        let is_incidental = is_incidental || last.restates.is_some();
        let is_short_sum = |term: &Term| {
            term.operands.len() < 4
                && !matches!(term.operation, Operation::Form(_))
                && term.operands.iter().all(|operand| operand.operands.is_empty())
        };
        let is_involved = reads.iter().any(|read| {
            read.restates.is_none()
                && (!is_short_sum(&read.terms[0])
                    || read.link.expr.has_drawing() && reads.len() > 2 && value == reads[0].terms[0].value)
        });
        self.endings.push(Ending {
            link: last.link,
            mention,
            clause: self.clause,
            is_incidental,
            is_plain,
            is_placed,
            completes_whole,
            is_calculated,
            is_involved,
        });
        Ok(())
    }
}

/// Puts first, for each link, the reading that makes the most equalities true (the Viterbi algorithm).
fn choose_readings(reads: &mut [Read]) {
    const FALSE_EQUALITY: usize = 1000;
    // For each reading of each link, this holds the least cost up to it and the reading before it.
    let mut table: Vec<Vec<(usize, usize)>> = Vec::new();
    for (place, read) in reads.iter().enumerate() {
        let cheapest = |(rank, term): (usize, &Term)| {
            let earlier = table.last().into_iter().flatten().enumerate().map(|(choice, &(cost, _))| {
                let before = &reads[place - 1].terms[choice];
                let is_true = before.value == term.value || carries_on(before, term);
                (cost + rank + if is_true { 0 } else { FALSE_EQUALITY }, choice)
            });
            earlier.min().unwrap_or((rank, 0))
        };
        table.push(read.terms.iter().enumerate().map(cheapest).collect());
    }
    let mut choice = table.last().and_then(|last| (0..last.len()).min_by_key(|&choice| last[choice].0)).unwrap_or(0);
    for (read, costs) in reads.iter_mut().zip(&table).rev() {
        read.terms[..=choice].rotate_right(1);
        choice = costs[choice].1;
    }
}

/// In `1 ⊕ 2 = 3 + 1 = 4` the middle link starts from the result before it. Teachers let that pass.
fn carries_on(before: &Term, term: &Term) -> bool {
    term.operands.first().is_some_and(|first| first.value == before.value || carries_on(before, first))
}

/// Whether the link starts a new calculation, though a sign or a word ties it to the one before.
fn starts_afresh(before: &Read, read: &Read, is_in_prose: bool) -> bool {
    let (earlier, term) = (&before.terms[0], &read.terms[0]);
    let is_arrow = read.link.relation == Some(Relation::Arrow);
    let is_bare = before.link.expr.is_plain();
    // At the foot of a column, and in `the nim-sum of 3 and 2 = 1`, the `=` is about more than the last number.
    let is_foot = is_bare && (read.link.starts_line || is_in_prose) && before.link.relation.is_none();
    // A side calculation may be followed by what the whole position has become, as in our own solutions.
    let resumes = read.is_whole_drawing && is_bare && before.link.relation.is_some()
        || read.link.starts_line && is_in_prose && is_bare;
    earlier.value != term.value
        && (is_foot
            || resumes
            || carries_on(earlier, term) && before.restates.is_none()
            || is_arrow && (is_bare || !read.link.expr.is_plain()))
}
