//! Groups the words and calculations of an answer into clauses, and distinguishes claims from reasons and conditions.

use super::calculation::{Calculation, ChainLink, ClauseItem, Relation};
use super::token::{QuestionContext, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;

/// The most words before a colon that can be a label, as in `Final answer: 3`, rather than a clause of their own.
const MAX_LABEL_WORDS: usize = 5;

/// A stretch of an answer between punctuation marks or conjunctions.
#[derive(Clone, Debug)]
pub struct Clause {
    pub connective: Connective,
    pub role: ClauseRole,
    /// Whether the clause opens with a word such as `leaving`.
    pub describes_remainder: bool,
    /// The index of the sentence that contains the clause.
    pub sentence: usize,
    /// The words and calculations of the clause, without the connective that opens it. An index into them is called a
    /// `place`.
    pub items: Vec<ClauseItem>,
}

/// What joins a clause to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    /// The clause starts a sentence or a line.
    Sentence,
    Comma,
    Colon,
    /// The clause starts inside brackets.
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

/// Whether a clause asserts something, or only gives a reason or a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClauseRole {
    /// The student asserts the clause.
    Main,
    /// The student asserts the clause in brackets.
    Aside,
    /// The clause explains another, as after `because`.
    Reason,
    /// The clause is a supposition, as after `if`.
    Condition,
}

impl Clause {
    /// The words and signs that are outside any calculation.
    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = &Token> + Clone {
        self.items.iter().filter_map(ClauseItem::token)
    }

    pub fn calculations(&self) -> impl DoubleEndedIterator<Item = &[ChainLink]> + Clone {
        self.items.iter().filter_map(ClauseItem::links)
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.has_any(&[tag])
    }

    pub fn has_any(&self, tags: &[Tag]) -> bool {
        self.tokens().any(|token| token.has_any(tags))
    }

    /// Whether every token outside the calculations has one of these tags.
    pub fn has_only(&self, tags: &[Tag]) -> bool {
        self.tokens().all(|token| token.has_any(tags))
    }

    /// Whether the item at index `place` is a word with one of these tags. A `place` of `None` gives `false`.
    pub fn has_at(&self, place: Option<usize>, tags: &[Tag]) -> bool {
        self.token_at(place).is_some_and(|token| token.has_any(tags))
    }

    pub fn has_calculation(&self) -> bool {
        self.calculations().next().is_some()
    }

    /// The item at index `place`, if it is a word or a sign. The index is optional to suit `checked_sub`.
    pub fn token_at(&self, place: Option<usize>) -> Option<&Token> {
        self.items.get(place?)?.token()
    }

    /// Whether the student states the clause as a fact, and not as a reason or a condition.
    pub fn is_asserted(&self) -> bool {
        matches!(self.role, ClauseRole::Main | ClauseRole::Aside)
    }
}

impl ClauseItem {
    pub fn token(&self) -> Option<&Token> {
        if let Self::Token(token) = self { Some(token) } else { None }
    }

    /// The links of the calculation, or `None` if the item is a token.
    pub fn links(&self) -> Option<&[ChainLink]> {
        if let Self::Calculation(links) = self { Some(links) } else { None }
    }
}

/// Splits the items of an answer into clauses. A clause in brackets comes after the clause that it interrupts.
pub fn clauses(items: &[ClauseItem], context: QuestionContext) -> Vec<Clause> {
    let mut splitter = ClauseSplitter::new(Connective::Sentence, ClauseRole::Main, 0, context);
    let links = || items.iter().filter_map(ClauseItem::links).flatten();
    splitter.has_equation = links().any(|link| link.relation == Some(Relation::Equals));
    splitter.read(items);
    splitter.finish()
}

/// Builds the clauses of an answer, or of the inside of one pair of brackets, item by item.
struct ClauseSplitter {
    context: QuestionContext,
    finished: Vec<Clause>,
    current: Clause,
    /// The bracketed clauses met inside the current clause. They are output after it.
    asides: Vec<Clause>,
    /// The role that a clause has unless its connective gives it another.
    default_role: ClauseRole,
    /// Whether the current reason or condition opened its sentence, and so ends at the next comma.
    is_leading_subordinate: bool,
    /// Whether the answer has an `=`, so that a stray slash is likely to be part of a formula.
    has_equation: bool,
}

impl ClauseSplitter {
    fn new(connective: Connective, role: ClauseRole, sentence: usize, context: QuestionContext) -> Self {
        let current = Clause { connective, role, describes_remainder: false, sentence, items: Vec::new() };
        Self {
            context,
            finished: Vec::new(),
            current,
            asides: Vec::new(),
            default_role: role,
            is_leading_subordinate: false,
            has_equation: false,
        }
    }

    fn read(&mut self, items: &[ClauseItem]) {
        let mut at = 0;
        while let Some(item) = items.get(at) {
            at += 1;
            match item {
                ClauseItem::Token(token) if token.is_one_of("( [") && closing_bracket(&items[at..]).is_some() => {
                    let length = closing_bracket(&items[at..]).unwrap_or_default();
                    self.add_aside(&items[at..at + length]);
                    at += length + 1;
                }
                ClauseItem::Token(token) => self.add_token(token, items.get(at)),
                ClauseItem::Calculation(links) => self.add_calculation(links),
            }
        }
    }

    /// Adds a calculation to the current clause. A lone bracketed expression, as in `edge (4)`, becomes an aside.
    fn add_calculation(&mut self, links: &[ChainLink]) {
        let follows_operand =
            self.current.items.last().is_some_and(|last| last.token().is_none_or(|t| !t.has(Tag::Equals)));
        match links {
            [link @ ChainLink { expr: Calculation::Group(inner), relation: None, .. }] if follows_operand => {
                let text = link.text.trim_start_matches('(').strip_suffix(')').unwrap_or(&link.text);
                let text = if link.text.starts_with("((") { link.text.clone() } else { text.trim().to_owned() };
                self.add_aside(&[ClauseItem::Calculation(vec![ChainLink {
                    expr: (**inner).clone(),
                    text,
                    ..link.clone()
                }])]);
            }
            _ => {
                // An arrow leads from a reason back to the claim, as in `since they cancel → 0`.
                if links[0].relation == Some(Relation::Arrow) && self.current.role != ClauseRole::Main {
                    self.start_clause(Connective::So, self.default_role);
                }
                self.current.items.push(ClauseItem::Calculation(links.to_vec()));
            }
        }
    }

    /// Splits the contents of a pair of brackets into clauses of their own.
    fn add_aside(&mut self, items: &[ClauseItem]) {
        let role = if self.current.is_asserted() { ClauseRole::Aside } else { self.current.role };
        let mut inner = Self::new(Connective::Bracket, role, self.current.sentence, self.context);
        inner.read(items);
        self.asides.extend(inner.finish());
    }

    /// Starts a new clause if the token is punctuation or a conjunction, and otherwise adds it to the current clause.
    fn add_token(&mut self, token: &Token, next: Option<&ClauseItem>) {
        let role = self.current.role;
        let is_plain = |links: &[ChainLink]| links[0].expr.is_single_value() && links[0].relation.is_none();
        let after_number =
            self.current.items.last().and_then(ClauseItem::links).is_some_and(|l| l.len() == 1 && is_plain(l));
        // The list `2, 4 and 6` stays in one clause.
        let is_in_list = after_number && next.and_then(ClauseItem::links).is_some_and(is_plain);
        // `Left wins by cutting edge 6` gives a reason, unless the question asks for the cut.
        let introduces_cut = self.context.asks_for_edges
            && [Some(token), next.and_then(ClauseItem::token)]
                .into_iter()
                .flatten()
                .any(|word| word.has_any(&[Tag::Cut, Tag::Edge, Tag::Move]));
        // In a short answer, the slash in `Left/Right` means `or`.
        let is_between_alternatives = !self.context.is_working
            && !self.has_equation
            && next.is_some_and(|next| next.token().is_none_or(|word| word.kind == TokenKind::Word));
        // A reason or a condition that opens its sentence ends at a comma, a colon or `then`, as in
        // `If she starts, she wins`.
        let role_after_pause = if self.is_leading_subordinate { self.default_role } else { role };
        match token {
            _ if (token.is_one_of(", ;") || token.has(Tag::And)) && is_in_list => {
                self.current.items.push(ClauseItem::Token(token.clone()))
            }
            _ if token.is_one_of(". ! ? \n ;") => {
                self.start_clause(Connective::Sentence, self.default_role);
                self.current.sentence += 1;
            }
            _ if token.is_one_of(",") || token.is_one_of("-") && token.kind == TokenKind::Punctuation => {
                self.start_clause(Connective::Comma, role_after_pause)
            }
            _ if token.is_one_of(":") && self.is_label_of(next) => {}
            _ if token.is_one_of(":") => self.start_clause(Connective::Colon, role_after_pause),
            _ if token.is_one_of("→") || token.has(Tag::So) => self.start_clause(Connective::So, self.default_role),
            _ if token.has(Tag::But) => self.start_clause(Connective::But, self.default_role),
            _ if token.has(Tag::Then) => self.start_clause(Connective::Then, role_after_pause),
            _ if token.has(Tag::And) => self.start_clause(Connective::And, role),
            _ if token.has(Tag::Or) || token.is_one_of("/") && is_between_alternatives => {
                // In `not 2 or 3` the negation covers both.
                let negation = self.current.tokens().find(|word| word.has(Tag::Negation)).cloned();
                self.start_clause(Connective::Or, role);
                self.current.items.extend(negation.map(ClauseItem::Token));
            }
            _ if token.has(Tag::If) => self.start_subordinate(Connective::If, ClauseRole::Condition),
            _ if token.has(Tag::Which) => self.start_clause(Connective::Which, role),
            _ if token.has(Tag::Check) && !self.context.is_working && !self.has_content() => {
                self.start_clause(Connective::Because, ClauseRole::Reason)
            }
            _ if token.has(Tag::Because) => {
                self.start_subordinate(Connective::Because, ClauseRole::Reason);
                self.current.describes_remainder = token.has(Tag::Leaves);
            }
            _ if token.has(Tag::Means)
                && self.has_content()
                && !introduces_cut
                && next.is_some_and(|next| next.token().is_some()) =>
            {
                self.start_subordinate(Connective::Because, ClauseRole::Reason)
            }
            _ => self.current.items.push(ClauseItem::Token(token.clone())),
        }
    }

    /// Whether the current clause, which has reached a colon, only labels the `next` item. The two then stay in one
    /// clause, as in `Answer: 3/8` and `Loser: Red`.
    fn is_label_of(&self, next: Option<&ClauseItem>) -> bool {
        let label = &self.current;
        let labels_calculation = next.is_some_and(|next| next.links().is_some())
            && label.items.len() <= MAX_LABEL_WORDS
            && label.connective != Connective::And
            && !label.has_calculation()
            && !label.has_any(&[Tag::Lose, Tag::None])
            && !self.is_leading_subordinate;
        let labels_player = self.context.asks_for_outcome
            && label.has_only(&[Tag::Win, Tag::Lose, Tag::Filler])
            && !label.has(Tag::Game)
            && label.tokens().all(|word| word.letter().is_none())
            && label.items.len() < 3;
        labels_calculation || labels_player
    }

    /// Whether the current clause has anything other than filler words so far. A single letter counts as content, since
    /// it may be an outcome or a name, unless it is the word `I` or `a`.
    fn has_content(&self) -> bool {
        self.current.items.iter().any(|item| {
            item.token().is_none_or(|word| {
                !word.has(Tag::Filler) || word.letter().is_some_and(|letter| letter != 'I' && letter != 'A')
            })
        })
    }

    /// Starts a reason or a condition, and notes whether it opens its sentence.
    fn start_subordinate(&mut self, connective: Connective, role: ClauseRole) {
        let opens_sentence = !self.has_content() && self.current.connective == Connective::Sentence;
        self.start_clause(connective, role);
        self.is_leading_subordinate |= opens_sentence;
    }

    /// Ends the current clause and starts a new one.
    fn start_clause(&mut self, connective: Connective, role: ClauseRole) {
        let is_empty = self.current.items.is_empty();
        // In `or, maybe` and `so: 3` the conjunction remains the connective, despite the punctuation after it.
        let is_weak =
            matches!(connective, Connective::Comma | Connective::Colon | Connective::And | Connective::Sentence);
        let keeps_connective =
            is_empty && is_weak && matches!(self.current.connective, Connective::Or | Connective::So | Connective::But);
        let connective = if keeps_connective { self.current.connective } else { connective };
        let next =
            Clause { connective, role, describes_remainder: false, sentence: self.current.sentence, items: Vec::new() };
        let clause = std::mem::replace(&mut self.current, next);
        // Empty clauses are dropped, except after `if`, which still makes the claim conditional.
        if !is_empty || clause.connective == Connective::If {
            self.finished.push(clause);
        }
        self.finished.append(&mut self.asides);
        // A leading reason or condition ends when the default role resumes.
        self.is_leading_subordinate &= role != self.default_role;
    }

    fn finish(mut self) -> Vec<Clause> {
        self.start_clause(Connective::Sentence, self.default_role);
        self.finished
    }
}

/// Given the items after an opening bracket, returns the index of the matching closing bracket.
fn closing_bracket(items: &[ClauseItem]) -> Option<usize> {
    let mut depth = 1;
    items.iter().position(|item| {
        depth += item.token().map_or(0, |token| i32::from(token.is_one_of("( [")) - i32::from(token.is_one_of(") ]")));
        depth == 0
    })
}
