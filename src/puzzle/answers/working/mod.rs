//! Finds what a working shows: its result, the steps that belong to the position, and its slips.
//!
//! [`parts`] takes the position apart. [`walk`] goes through the calculations, which [`evaluate`] works
//! out and [`placing`] and [`verbal`] match to those parts. [`progress`] keeps what has been shown.

mod evaluate;
mod parts;
mod placing;
mod progress;
mod verbal;
mod walk;

pub use walk::Slip;

use super::Doubt;
use super::text::{self, Clause, Connective, Context, Item, Role, Token, TokenKind};
use super::vocabulary::Tag;
use crate::base::{Colour, Work, limits};
use crate::eval::Engine;
use crate::position::Graph;
use crate::value::{Id, Value};
use evaluate::{Convention, Evaluator};
use rustc_hash::FxHashMap;
use walk::{Ending, Walk};

/// Words about who wins and how.
const PLAY: &[Tag] = &[Tag::Win, Tag::Lose, Tag::Cut];

/// A working, split into clauses.
pub struct Working<'a> {
    position: &'a Graph,
    clauses: Vec<Clause>,
}

/// What a working shows.
#[derive(Debug, Default)]
pub struct Method {
    /// The value that it ends on, as the student wrote it.
    pub result: Option<String>,
    pub is_right: bool,
    /// Whether the result has nothing left to work out.
    pub is_finished: bool,
    /// How many separate calculations it has.
    pub calculations: usize,
    /// The true steps that belong to the position.
    pub steps: usize,
    /// Whether those steps, and any slips among them, cover every part.
    pub is_complete: bool,
    /// The false steps, in order. For a wrong result, they include those that lead to it.
    pub slips: Vec<Slip>,
    /// Whether a wrong result is what the student's own numbers come to.
    pub follows_through: bool,
    /// Whether there is work in it that we could not place, and that is not plainly padding.
    pub has_unplaced_work: bool,
    pub doubt: Option<Doubt>,
}

impl<'a> Working<'a> {
    /// `None` if the text is too long to read as prose, or the position too large to take apart.
    pub fn parse(written: &str, position: &'a Graph) -> Option<Self> {
        let context = Context {
            has_fractions: !position.is_green(),
            has_green: position.has(Colour::Green),
            is_working: true,
            ..Context::default()
        };
        let plain = text::plain(written).filter(|_| position.runs.len() <= limits::TRACE_RUNS)?;
        Some(Self { position, clauses: text::read(&plain, context) })
    }

    pub fn has_words(&self) -> bool {
        text::has_words(&self.clauses)
    }

    pub fn declines(&self) -> bool {
        text::declines(&self.clauses)
    }

    pub fn is_well_formed(&self) -> bool {
        text::is_well_formed(&self.clauses)
    }

    /// What the text comes to under each convention, if it is one expression and nothing else.
    pub fn values(&self, engine: &mut Engine) -> Work<Vec<Value>> {
        let items: Vec<&Item> = self.clauses.iter().flat_map(|clause| &clause.items).collect();
        let [Item::Calculation(links)] = items[..] else { return Ok(Vec::new()) };
        let (variables, mut values) = (FxHashMap::default(), Vec::new());
        for convention in Convention::all_for(self.position).into_iter().filter(|_| links.len() == 1) {
            let term =
                Evaluator { engine, variables: &variables, convention, tallest: u64::MAX }.term(&links[0].expr)?;
            values.extend(term.map(|term| engine.arena().export(term.value)));
        }
        Ok(values)
    }

    pub fn method(&self, right: Id, engine: &mut Engine) -> Work<Method> {
        // Near misses are placed only under a wrong result, so that they cannot add to a right one's method.
        let method = self.summarise(Walk::through(&self.clauses, self.position, false, engine)?, right)?;
        if method.is_right
            || method.follows_through && method.slips.iter().all(|slip| slip.after.is_some()) && method.steps > 0
        {
            return Ok(method);
        }
        self.summarise(Walk::through(&self.clauses, self.position, true, engine)?, right)
    }

    fn summarise(&self, mut walk: Walk, right: Id) -> Work<Method> {
        let Some(result) = self.result(&walk) else {
            return Ok(Method { doubt: Some(Doubt::NoClaim), ..Method::default() });
        };
        let (root, values) = (walk.progress.parts.root(), walk.endings[result].mention.values.clone());
        let (is_right, remarks) = (values.contains(&right), self.start_of_remarks(&walk));
        let reached = walk.progress.values[root].iter().filter(|(value, _)| values.contains(value));
        let mut followed = reached.map(|&(_, slips)| slips).min_by_key(|slips| slips.count_ones());
        let gives_right = |ending: &Ending| !ending.is_incidental && ending.mention.values.contains(&right);
        let mut last_slip = None;
        if is_right {
            // An answer that comes first is also the total of what follows it.
            let (mut others, methods) = (walk.mentions(), walk.methods);
            let total = others.remove(result);
            let is_first = result == 0 && others.len() > 1;
            walk.progress.steps += if is_first { walk.placer().place_total(&total, &others, methods)? } else { 0 };
        }
        if followed.is_none()
            && !walk.endings.iter().any(|ending| ending.mention.values.contains(&right))
            && !walk.endings[result].is_calculated
            && self.is_last_word(&walk.endings[result])
        {
            // Everything is in place but the total, which the student has worked out in their head.
            let (earlier, methods) = (walk.mentions(), walk.methods);
            let listed = walk.placer().listed_sum(root, &earlier[..result], methods)?;
            walk.progress.is_shown[root] |= listed.is_some();
            walk.progress.steps += usize::from(listed.is_some());
            followed = Some(listed.map_or(0, |sum| sum.slips)).filter(|_| walk.progress.steps > 0);
            let before = walk.endings[result].link.text.clone();
            last_slip = followed.map(|_| Slip {
                before,
                after: None,
                is_certain: false,
                is_placed: true,
                clause: walk.endings[result].clause,
                is_ordinary_sum: false,
            });
        }
        let counts = |&(place, slip): &(usize, &Slip)| {
            (slip.is_certain && (slip.is_placed || slip.clause < remarks))
                || slip.is_ordinary_sum
                || followed.is_some_and(|set| set >> place.min(63) & 1 == 1)
        };
        let ending = &walk.endings[result];
        let method = Method {
            result: Some(ending.link.text.clone()),
            is_right,
            is_finished: walk.endings.iter().any(|other| other.is_plain && gives_right(other)),
            calculations: walk.endings.iter().filter(|ending| ending.is_calculated).count(),
            steps: walk.progress.steps,
            is_complete: walk.progress.covers(root),
            slips: walk
                .slips
                .iter()
                .enumerate()
                .filter(counts)
                .map(|(_, slip)| slip.clone())
                .chain(last_slip)
                .collect(),
            follows_through: !is_right && followed.is_some(),
            has_unplaced_work: self.has_unplaced_work(&walk, result),
            doubt: self.doubt_on_result(ending, &walk.endings, is_right),
        };
        // Among words, the right value beside a wrong result needs a certain slip to explain it.
        let is_explained = method.follows_through && method.slips.iter().any(|slip| slip.is_certain);
        let is_concluded =
            |ending: &Ending| gives_right(ending) && (!method.follows_through || self.is_conclusion(ending, &walk));
        let is_contradicted = !is_right && !is_explained && self.has_words() && walk.endings.iter().any(is_concluded);
        Ok(Method { doubt: method.doubt.or(is_contradicted.then_some(Doubt::Conflict)), ..method })
    }

    /// The value that is called the answer, or else the last one before any remarks on play.
    fn result(&self, walk: &Walk) -> Option<usize> {
        let (endings, remarks) = (&walk.endings, self.start_of_remarks(walk));
        let clause = |&place: &usize| &self.clauses[endings[place].clause];
        let given =
            || (0..endings.len()).filter(|place| !endings[*place].is_incidental && !clause(place).has(Tag::Negation));
        let is_remark = |place: &usize| {
            let is_about_play = clause(place).has_any(PLAY) && !clause(place).has(Tag::Label);
            let is_aside = matches!(clause(place).role, Role::Aside | Role::Condition);
            endings[*place].clause >= remarks || !endings[*place].is_placed && (is_about_play || is_aside)
        };
        let last = given().rfind(|place| !is_remark(place)).or_else(|| given().next_back())?;
        // `Result: 3` under a branch is not the answer if the work goes on after it.
        let is_final = |&called: &usize| given().all(|place| place <= called || !endings[place].is_placed);
        let called = given().rfind(|place| clause(place).has(Tag::Answer)).filter(is_final);
        // The answer may come first. It stands unless the work after it comes to a conclusion of its own.
        let first = given().next().filter(|&first| {
            endings[first].clause == 0 && !endings[first].is_calculated && self.is_conclusion(&endings[first], walk)
        });
        let concludes = clause(&last).connective == Connective::So
            || clause(&last).has(Tag::Total)
            || walk.is_value_of_whole(&endings[last]);
        called.or(first.filter(|_| !concludes && self.has_words())).or(Some(last))
    }

    /// Whether the ending gives the whole position a value, at the start of the working or at the end of a step.
    fn is_conclusion(&self, ending: &Ending, walk: &Walk) -> bool {
        let clause = &self.clauses[ending.clause];
        let is_announced = ending.clause == 0
            && !ending.is_calculated
            && !clause.has_any(&[Tag::Part, Tag::Stalk])
            && clause.calculations().count() == 1;
        let is_reached =
            ending.completes_whole || clause.connective == Connective::So || clause.has_any(&[Tag::Answer, Tag::Total]);
        !ending.is_incidental && walk.is_value_of_whole(ending) && (is_announced || is_reached)
    }

    /// The first clause of the remarks on play, or the check, that may follow a finished working.
    fn start_of_remarks(&self, walk: &Walk) -> usize {
        let finished = walk
            .endings
            .iter()
            .filter(|ending| self.is_conclusion(ending, walk) && (ending.clause > 0 || ending.is_calculated));
        let is_done = |clause: usize| walk.endings.iter().all(|later| later.clause <= clause || !later.completes_whole);
        let after = finished
            .map(|ending| ending.clause)
            .find(|&clause| is_done(clause))
            .map_or(self.clauses.len(), |clause| clause + 1);
        let starts = |clause: &Clause| clause.has_any(PLAY) || clause.has_any(&[Tag::Move, Tag::Check, Tag::Modifier]);
        (after..self.clauses.len()).find(|&index| starts(&self.clauses[index])).unwrap_or(self.clauses.len())
    }

    /// Whether nothing that could be another value comes after this ending.
    fn is_last_word(&self, ending: &Ending) -> bool {
        let could_be_value =
            |word: &Token| word.is_unknown() || word.meaning.sign.is_some() && word.kind == TokenKind::Word;
        !self.clauses[ending.clause..].iter().flat_map(Clause::tokens).any(could_be_value)
    }

    /// Looks for a hedge, a denial or a change of mind from the result onwards.
    fn doubt_on_result(&self, result: &Ending, endings: &[Ending], is_right: bool) -> Option<Doubt> {
        let is_other_value = |index: usize| {
            endings.iter().any(|other| {
                other.clause == index && !other.mention.values.iter().any(|value| result.mention.values.contains(value))
            })
        };
        let own = &self.clauses[result.clause];
        if own.connective == Connective::Or && is_other_value(result.clause.saturating_sub(1)) {
            return Some(Doubt::Conflict);
        }
        self.clauses.iter().enumerate().skip(result.clause).find_map(|(index, clause)| {
            let is_empty = |word: &Token| word.has_any(&[Tag::Filler, Tag::Negation, Tag::Label]);
            let is_denial = clause.has(Tag::Negation) && !is_other_value(index) && clause.tokens().all(is_empty);
            let correction = clause.tokens().find(|word| word.has(Tag::Correction)).filter(|_| is_right);
            match clause.connective {
                Connective::Or if index > result.clause && is_other_value(index) => Some(Doubt::Conflict),
                _ if is_denial => Some(Doubt::Denial),
                _ => correction.map(|word| Doubt::Qualified(word.text.clone())),
            }
        })
    }

    /// Padding is one calculation about nothing, or talk that names no particular method.
    fn has_unplaced_work(&self, walk: &Walk, result: usize) -> bool {
        const PARTICULAR: &[Tag] = &[Tag::Fusion, Tag::Cancel, Tag::Cut, Tag::Binary, Tag::Simplest];
        let final_values = &walk.endings[result].mention.values;
        let is_other_work = |ending: &&Ending| {
            !ending.is_placed
                && !ending.is_incidental
                && !ending.mention.values.iter().any(|value| final_values.contains(value))
        };
        let is_involved = |ending: &Ending| !ending.is_placed && ending.is_calculated && ending.is_involved;
        let words = self.clauses.iter().flat_map(Clause::tokens);
        walk.unvalued > 0
            || walk.endings.iter().any(|ending| is_other_work(&ending) || is_involved(ending))
            || words.clone().any(|word| word.has_any(PARTICULAR))
            || words.filter(|word| word.is_unknown()).count() > 2
    }
}
