//! What a short answer says, and the checks that every answer_type of claim shares.

use crate::game::Player;
use crate::puzzle::answers::doubt::Doubt;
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
    /// Whether the student says that nobody wins.
    pub is_draw: bool,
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

    pub fn doubt_if(&mut self, condition: bool, doubt: Doubt) {
        self.add_doubt(condition.then_some(doubt));
    }

    /// Doubts the reading if the clause has a word with one of these tags.
    pub fn doubt_word(&mut self, clause: &Clause, tags: &[Tag]) {
        // `Up` and `minus` change a value, but not a cut or a drawing.
        let is_doubtful = |word: &&Token| word.has_any(tags) && (word.has(Tag::Negative) || !word.spells_a_sign());
        self.add_doubt(clause.tokens().find(is_doubtful).map(Doubt::qualified));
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
        let qualifier = |tag: Tag| clause.tokens().find(|word| word.has(tag)).map(Doubt::qualified);
        let by_role = || match clause.role {
            _ if index == claim => qualifier(Tag::Question),
            Role::Condition => {
                let governs_claim = clause.sentence == clauses[claim].sentence && index <= claim + 1;
                (governs_claim && !clause.has_any(&[Tag::Optimal, Tag::Either])).then_some(Doubt::Condition)
            }
            _ if understood.contains(&index) => None,
            _ => doubt_from_remark(clauses, claim, index),
        };
        // A reason cannot change a claim, whatever its words, unless it takes something back.
        let unless_reason =
            || (clause.role != Role::Reason).then(|| unknown_word(clause, index == claim).or_else(by_role))?;
        qualifier(Tag::Correction).or_else(unless_reason)
    })
}

fn game_words(clause: &Clause) -> usize {
    clause.tokens().filter(|word| word.has_any(GAME_WORDS)).count()
}

/// A remark about the game may have a word or two that we lack. The claim, or an objection to it, may not.
fn unknown_word(clause: &Clause, is_claim: bool) -> Option<Doubt> {
    let about_the_game = game_words(clause) + clause.calculations().count();
    let tolerated = if is_claim || clause.connective == Connective::But { 0 } else { about_the_game.min(2) };
    let unknown: Vec<&Token> = clause.tokens().filter(|word| word.is_unknown()).collect();
    (unknown.len() > tolerated).then(|| Doubt::unknown(unknown[0]))
}

/// Looks at a clause beside the claim that makes no claim of its own.
fn doubt_from_remark(clauses: &[Clause], claim: usize, index: usize) -> Option<Doubt> {
    let clause = &clauses[index];
    let says_something = clause.has_calculation() || !clause.has_only(&[Tag::Filler, Tag::NoAnswer]);
    // `It did not work` names nothing else that it could be about.
    let is_failure =
        game_words(clause) == 1 && [Tag::Negation, Tag::Win, Tag::Result].iter().all(|&tag| clause.has(tag));
    let leads_up = index < claim && clauses[claim].connective == Connective::So;
    match clause.connective {
        Connective::Or if index == claim + 1 => Some(Doubt::Conflict),
        Connective::But if index > claim && says_something => Some(Doubt::Conflict),
        _ if index > claim && is_failure => Some(Doubt::Denial),
        _ if game_words(clause) > 0 => None,
        _ if clause.has(Tag::Negation) && !clause.has_calculation() => Some(Doubt::Denial),
        _ if leads_up || clause.sentence > clauses[claim].sentence + 1 => None,
        _ => clause.tokens().find(|word| word.has(Tag::Modifier)).map(Doubt::qualified),
    }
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
