//! Groups the words and calculations of an answer into clauses, and tells claims from reasons.

use super::calculation::{Expr, Item, Link, Relation};
use super::token::{Context, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;

/// The most words before a colon that are a label for what follows, and not a clause of their own.
const LONGEST_LABEL: usize = 5;

#[derive(Clone, Debug)]
pub struct Clause {
    pub connective: Connective,
    pub role: Role,
    /// Whether it opens with a word such as `leaving`.
    pub is_remainder: bool,
    /// Which sentence it is in, counted from zero.
    pub sentence: usize,
    pub items: Vec<Item>,
}

/// What joins a clause to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    /// It starts a sentence or a line.
    Sentence,
    Comma,
    Colon,
    Bracket,
    And,
    Or,
    So,
    Then,
    But,
    Because,
    Which,
    If,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The student asserts it.
    Main,
    /// It stands in brackets.
    Aside,
    Reason,
    Condition,
}

impl Clause {
    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = &Token> + Clone {
        self.items.iter().filter_map(Item::token)
    }

    pub fn calculations(&self) -> impl DoubleEndedIterator<Item = &[Link]> + Clone {
        self.items.iter().filter_map(Item::links)
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.has_any(&[tag])
    }

    pub fn has_any(&self, tags: &[Tag]) -> bool {
        self.tokens().any(|token| token.has_any(tags))
    }

    /// Whether each of its words has one of these tags.
    pub fn has_only(&self, tags: &[Tag]) -> bool {
        self.tokens().all(|token| token.has_any(tags))
    }

    /// Whether a word with one of these tags stands at this place.
    pub fn has_at(&self, place: Option<usize>, tags: &[Tag]) -> bool {
        self.token_at(place).is_some_and(|token| token.has_any(tags))
    }

    pub fn has_calculation(&self) -> bool {
        self.calculations().next().is_some()
    }

    /// The word or sign at this place, unless a calculation is there.
    pub fn token_at(&self, place: Option<usize>) -> Option<&Token> {
        self.items.get(place?)?.token()
    }

    pub fn is_asserted(&self) -> bool {
        matches!(self.role, Role::Main | Role::Aside)
    }
}

impl Item {
    pub fn token(&self) -> Option<&Token> {
        if let Self::Token(token) = self { Some(token) } else { None }
    }

    pub fn links(&self) -> Option<&[Link]> {
        if let Self::Calculation(links) = self { Some(links) } else { None }
    }
}

/// A clause in brackets comes after the clause that it interrupts.
pub fn clauses(items: &[Item], context: Context) -> Vec<Clause> {
    let mut splitter = Splitter::new(Connective::Sentence, Role::Main, 0, context);
    splitter.read(items);
    splitter.finish()
}

struct Splitter {
    context: Context,
    done: Vec<Clause>,
    current: Clause,
    asides: Vec<Clause>,
    /// The role that a clause has unless its connective gives it another.
    usual: Role,
    /// Whether the reason or condition opened its sentence, and so ends at the next comma.
    is_fronted: bool,
}

impl Splitter {
    fn new(connective: Connective, role: Role, sentence: usize, context: Context) -> Self {
        let current = Clause { connective, role, is_remainder: false, sentence, items: Vec::new() };
        Self { context, done: Vec::new(), current, asides: Vec::new(), usual: role, is_fronted: false }
    }

    fn read(&mut self, items: &[Item]) {
        let mut at = 0;
        while let Some(item) = items.get(at) {
            at += 1;
            match item {
                Item::Token(token) if token.is("( [") && closing(&items[at..]).is_some() => {
                    let length = closing(&items[at..]).unwrap_or_default();
                    self.aside(&items[at..at + length]);
                    at += length + 1;
                }
                Item::Token(token) => self.token(token, items.get(at)),
                Item::Calculation(links) => self.calculation(links),
            }
        }
    }

    fn calculation(&mut self, links: &[Link]) {
        let follows_operand =
            self.current.items.last().is_some_and(|last| last.token().is_none_or(|t| !t.has(Tag::Equals)));
        match links {
            [link @ Link { expr: Expr::Group(inner), relation: None, .. }] if follows_operand => {
                let text = link.text.trim_start_matches('(').strip_suffix(')').unwrap_or(&link.text);
                let text = if link.text.starts_with("((") { link.text.clone() } else { text.trim().to_owned() };
                self.aside(&[Item::Calculation(vec![Link { expr: (**inner).clone(), text, ..link.clone() }])]);
            }
            _ => {
                if links[0].relation == Some(Relation::Arrow) && self.current.role != Role::Main {
                    self.start(Connective::So, self.usual);
                }
                self.current.items.push(Item::Calculation(links.to_vec()));
            }
        }
    }

    fn aside(&mut self, items: &[Item]) {
        let role = if self.current.is_asserted() { Role::Aside } else { self.current.role };
        let mut inner = Self::new(Connective::Bracket, role, self.current.sentence, self.context);
        inner.read(items);
        self.asides.extend(inner.finish());
    }

    fn token(&mut self, token: &Token, next: Option<&Item>) {
        let role = self.current.role;
        let is_plain = |links: &[Link]| links[0].expr.is_plain() && links[0].relation.is_none();
        let after_number = self.current.items.last().and_then(Item::links).is_some_and(|l| l.len() == 1 && is_plain(l));
        let is_in_list = after_number && next.and_then(Item::links).is_some_and(is_plain);
        // `Left wins by cutting edge 6` gives a reason, unless the question asks for the cut.
        let is_the_cut = self.context.asks_for_edges
            && [Some(token), next.and_then(Item::token)]
                .into_iter()
                .flatten()
                .any(|word| word.has_any(&[Tag::Cut, Tag::Edge, Tag::Move]));
        let is_between_alternatives = !self.context.is_working
            && next.is_some_and(|next| next.token().is_none_or(|word| word.kind == TokenKind::Word));
        let is_label = self.current.items.len() <= LONGEST_LABEL
            && self.current.connective != Connective::And
            && self.current.calculations().next().is_none()
            && !self.current.has_any(&[Tag::Lose, Tag::None]);
        match token {
            _ if (token.is(", ;") || token.has(Tag::And)) && is_in_list => {
                self.current.items.push(Item::Token(token.clone()))
            }
            _ if token.is(". ! ? \n ;") => {
                self.start(Connective::Sentence, self.usual);
                self.current.sentence += 1;
            }
            _ if token.is(",") || token.is("-") && token.kind == TokenKind::Punctuation => {
                self.start(Connective::Comma, if self.is_fronted { self.usual } else { role })
            }
            // A label stays with what it labels.
            _ if token.is(":") && is_label && !self.is_fronted && next.is_some_and(|next| next.links().is_some()) => {}
            _ if token.is(":")
                && self.context.asks_for_outcome
                && self.current.has_only(&[Tag::Win, Tag::Lose, Tag::Filler])
                && !self.current.has_any(&[Tag::Game])
                && self.current.tokens().all(|word| word.letter().is_none())
                && self.current.items.len() < 3 => {}
            _ if token.is(":") => self.start(Connective::Colon, if self.is_fronted { self.usual } else { role }),
            _ if token.is("→") || token.has(Tag::So) => self.start(Connective::So, self.usual),
            _ if token.has(Tag::But) => self.start(Connective::But, self.usual),
            _ if token.has(Tag::Then) => self.start(Connective::Then, if self.is_fronted { self.usual } else { role }),
            _ if token.has(Tag::And) => self.start(Connective::And, role),
            _ if token.has(Tag::Or) || token.is("/") && is_between_alternatives => {
                // In `not 2 or 3` the negation covers both.
                let negation = self.current.tokens().find(|word| word.has(Tag::Negation)).cloned();
                self.start(Connective::Or, role);
                self.current.items.extend(negation.map(Item::Token));
            }
            _ if token.has(Tag::If) => self.subordinate(Connective::If, Role::Condition),
            _ if token.has(Tag::Which) => self.start(Connective::Which, role),
            _ if token.has(Tag::Check) && !self.context.is_working && !self.has_begun() => {
                self.start(Connective::Because, Role::Reason)
            }
            _ if token.has(Tag::Because) => {
                self.subordinate(Connective::Because, Role::Reason);
                self.current.is_remainder = token.has(Tag::Leaves);
            }
            _ if token.has(Tag::Means)
                && self.has_begun()
                && !is_the_cut
                && next.is_some_and(|next| next.token().is_some()) =>
            {
                self.subordinate(Connective::Because, Role::Reason)
            }
            _ => self.current.items.push(Item::Token(token.clone())),
        }
    }

    fn has_begun(&self) -> bool {
        self.current.items.iter().any(|item| {
            item.token().is_none_or(|word| {
                !word.has(Tag::Filler) || word.letter().is_some_and(|letter| letter != 'I' && letter != 'A')
            })
        })
    }

    fn subordinate(&mut self, connective: Connective, role: Role) {
        let opens_sentence = !self.has_begun() && self.current.connective == Connective::Sentence;
        self.start(connective, role);
        self.is_fronted |= opens_sentence;
    }

    fn start(&mut self, connective: Connective, role: Role) {
        let is_empty = self.current.items.is_empty();
        // In `, so` and `or, maybe` the word says more than the comma.
        let is_weak =
            matches!(connective, Connective::Comma | Connective::Colon | Connective::And | Connective::Sentence);
        let keeps =
            is_empty && is_weak && matches!(self.current.connective, Connective::Or | Connective::So | Connective::But);
        let connective = if keeps { self.current.connective } else { connective };
        let next = Clause { connective, role, is_remainder: false, sentence: self.current.sentence, items: Vec::new() };
        let clause = std::mem::replace(&mut self.current, next);
        // A trailing `or` or `if` has no words of its own, and still casts doubt.
        if !is_empty || clause.connective == Connective::If {
            self.done.push(clause);
        }
        self.done.append(&mut self.asides);
        self.is_fronted &= role != self.usual;
    }

    fn finish(mut self) -> Vec<Clause> {
        self.start(Connective::Sentence, self.usual);
        self.done
    }
}

/// How many items come before the bracket that closes the one just opened.
fn closing(items: &[Item]) -> Option<usize> {
    let mut depth = 1;
    items.iter().position(|item| {
        depth += item.token().map_or(0, |token| i32::from(token.is("( [")) - i32::from(token.is(") ]")));
        depth == 0
    })
}
