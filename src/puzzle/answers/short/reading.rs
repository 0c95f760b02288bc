//! What a short answer says, and the checks that every kind of claim shares.

use crate::base::Player;
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::text::{Clause, Connective, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// Every string in it is an answer in our own notation, such as `3/8`, `L` or `2, 4`.
#[derive(Debug, Default)]
pub struct Reading {
    /// The claim, or each alternative of a hedge.
    pub claims: Vec<String>,
    /// What else the student asserts. A right claim is credited only if these are right too.
    pub echoes: Vec<String>,
    /// What else the student might mean. A wrong claim is settled only if these are wrong too.
    pub rivals: Vec<String>,
    pub denied: Vec<String>,
    pub doubt: Option<Doubt>,
    /// Whether the text could have a right reading that is not among the rivals.
    pub is_open: bool,
}

impl Reading {
    /// Ends a reading that found no claim. An answer that only denies things leaves no doubt.
    pub fn without_claim(mut self, clauses: &[Clause], doubt: Doubt) -> Self {
        let is_denial = |clause: &Clause| {
            let is_plain = |word: &Token| {
                word.has_any(&[
                    Tag::Filler,
                    Tag::Negation,
                    Tag::Label,
                    Tag::Edge,
                    Tag::Equal,
                    Tag::Greater,
                    Tag::Less,
                    Tag::Confused,
                ])
            };
            clause.role == Role::Reason
                || clause.has(Tag::Negation)
                    && clause.tokens().all(is_plain)
                    && clause.calculations().flatten().count() < 2
        };
        self.add_doubt((self.denied.is_empty() || !clauses.iter().all(is_denial)).then_some(doubt));
        self.is_open = true;
        self
    }

    /// Keeps the first doubt that was found.
    pub fn add_doubt(&mut self, doubt: impl Into<Option<Doubt>>) {
        self.doubt = self.doubt.take().or(doubt.into());
    }
}

/// Words that show a clause to be about the game, and not about the answer itself.
const GAME_WORDS: &[Tag] = &[
    Tag::Topic,
    Tag::Part,
    Tag::Nim,
    Tag::Win,
    Tag::Lose,
    Tag::Cut,
    Tag::Move,
    Tag::Edge,
    Tag::Stalk,
    Tag::Player,
    Tag::Left,
    Tag::Right,
    Tag::Blue,
    Tag::Red,
    Tag::Green,
    Tag::Start,
    Tag::Regardless,
    Tag::Positive,
    Tag::Fuzzy,
];

/// Looks for anything that could change or take back a claim.
///
/// `claim` is the clause that makes it. `understood` are the other clauses that the caller has read.
pub fn doubt_around(clauses: &[Clause], claim: usize, understood: &[usize]) -> Option<Doubt> {
    clauses.iter().enumerate().find_map(|(index, clause)| {
        let first = |tag: Tag| clause.tokens().find(|token| token.has(tag));
        if let Some(word) = first(Tag::Correction) {
            return Some(qualified(word));
        }
        if clause.role == Role::Reason {
            return None;
        }
        let unknown: Vec<&Token> = clause.tokens().filter(|token| token.is_unknown()).collect();
        let game_words = clause.tokens().filter(|token| token.has_any(GAME_WORDS)).count();
        let about_the_game = game_words + clause.calculations().count();
        // A remark about the game may have a word or two that we lack. The claim itself may not.
        let tolerated = if index == claim || clause.connective == Connective::But { 0 } else { about_the_game.min(2) };
        if unknown.len() > tolerated {
            return Some(Doubt::UnknownWord(unknown[0].text.clone()));
        }
        if index == claim {
            return first(Tag::Question).map(qualified);
        }
        if clause.role == Role::Condition {
            let is_harmless = clause.has(Tag::Optimal) || clause.has(Tag::Either) && !clause.items.is_empty();
            let governs = clause.sentence == clauses[claim].sentence && index <= claim + 1;
            return (governs && !is_harmless).then_some(Doubt::Condition);
        }
        let is_empty = clause.items.iter().all(|item| item.token().is_some_and(|token| token.has(Tag::Filler)));
        match clause.connective {
            _ if understood.contains(&index) => None,
            Connective::Or if index == claim + 1 => Some(Doubt::Conflict),
            Connective::But if index > claim && !is_empty && !clause.has(Tag::NoAnswer) => Some(Doubt::Conflict),
            // `It did not work` names nothing else that it could be about.
            _ if index > claim
                && clause.has(Tag::Negation)
                && clause.has(Tag::Win)
                && clause.has(Tag::Result)
                && game_words == 1 =>
            {
                Some(Doubt::Denial)
            }
            _ if game_words > 0 => None,
            _ if clause.has(Tag::Negation) && clause.calculations().next().is_none() => Some(Doubt::Denial),
            _ => first(Tag::Modifier)
                .filter(|_| {
                    clause.sentence <= clauses[claim].sentence + 1
                        && (index > claim || clauses[claim].connective != Connective::So)
                })
                .map(qualified),
        }
    })
}

pub fn qualified(word: &Token) -> Doubt {
    Doubt::Qualified(word.text.clone())
}

/// Whether the word at this place names a player. In `the red edge` and `la tige de gauche` it does not.
pub fn names_player(clause: &Clause, place: usize) -> bool {
    let is_thing = |place: Option<usize>| {
        clause.token_at(place).is_some_and(|token| token.has(Tag::Countable) && token.meaning.number.is_none())
    };
    let before = place.checked_sub(1);
    let is_linked = clause.token_at(before).is_some_and(|token| token.has(Tag::Of));
    !(is_thing(Some(place + 1)) || is_thing(before) || is_linked && is_thing(place.checked_sub(2)))
}

/// The player whom the word at this place names, by side or by colour.
pub fn named_player(clause: &Clause, place: usize) -> Option<Player> {
    let (word, names) = (clause.token_at(Some(place))?, [[Tag::Left, Tag::Blue], [Tag::Right, Tag::Red]]);
    Player::BOTH.into_iter().find(|&player| word.has_any(&names[player]) && names_player(clause, place))
}

/// Whether the clause at this place is one of several that are joined by `or`.
pub fn is_alternative(clauses: &[Clause], index: usize) -> bool {
    clauses[index..].iter().take(2).any(|clause| clause.connective == Connective::Or)
}
