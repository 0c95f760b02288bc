//! The result of reading a short answer, and the checks for doubt that all types of answer share.

use crate::game::Player;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, ClauseRole, Connective, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// What a short answer was understood to say. Every string is an answer in standard notation, such as `3/8`, `L` or
/// `2, 4`.
#[derive(Debug, Default)]
pub struct Reading {
    /// The claim, or every alternative of a hedge such as `1/2 or 1/4`. It is empty if no claim was found.
    pub claims: Vec<String>,
    /// Other answers that the student also asserts. A right claim is credited only if these are right too.
    pub also_asserted: Vec<String>,
    /// Other answers that the student might mean. A wrong claim goes to review if one of these is right.
    pub alternatives: Vec<String>,
    /// Answers that the student rules out, as in `not 3/8`.
    pub denied: Vec<String>,
    /// Whether the student says that nobody wins.
    pub is_draw: bool,
    /// The first reason found for sending the answer to review.
    pub doubt: Option<Doubt>,
    /// Whether the text could have a right interpretation that is not among the `alternatives`.
    pub may_have_other_reading: bool,
}

impl Reading {
    /// Finishes a reading that found no claim. Adds `doubt`, unless the answer does nothing but deny.
    pub fn without_claim(mut self, clauses: &[Clause], doubt: Doubt) -> Self {
        // A clause such as `it is not 3/8` only denies. A reason may accompany it.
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
            clause.role == ClauseRole::Reason
                || clause.has(Tag::Negation)
                    && clause.tokens().all(is_plain)
                    && clause.calculations().flatten().count() < 2
        };
        let only_denies = !self.denied.is_empty() && clauses.iter().all(is_denial);
        self.doubt_if(!only_denies, doubt);
        self.may_have_other_reading = true;
        self
    }

    pub fn doubt_if(&mut self, condition: bool, doubt: Doubt) {
        self.add_doubt(condition.then_some(doubt));
    }

    /// Adds a doubt if the clause has a word with one of these tags. Words that spell a sign are ignored, except for
    /// `negative`.
    pub fn doubt_if_tagged(&mut self, clause: &Clause, tags: &[Tag]) {
        // Words for signs, such as `up` and `minus`, change a value but not a cut or a drawing.
        let is_doubtful = |word: &&Token| word.has_any(tags) && (word.has(Tag::Negative) || !word.spells_a_sign());
        self.add_doubt(clause.tokens().find(is_doubtful).map(Doubt::qualified));
    }

    /// Records a doubt, unless an earlier one is already recorded.
    pub fn add_doubt(&mut self, doubt: impl Into<Option<Doubt>>) {
        self.doubt = self.doubt.take().or(doubt.into());
    }
}

/// The tags of words which show that a clause is about the game, and not about the answer itself.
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

/// Searches the whole answer for anything that could change or retract the claim.
///
/// `claim_index` is the index of the clause that makes the claim. `understood` holds the indices of the clauses that
/// the caller has already interpreted.
pub fn doubt_about_claim(clauses: &[Clause], claim_index: usize, understood: &[usize]) -> Option<Doubt> {
    clauses.iter().enumerate().find_map(|(clause_index, clause)| {
        let qualifier = |tag: Tag| clause.tokens().find(|word| word.has(tag)).map(Doubt::qualified);
        if let Some(doubt) = qualifier(Tag::Correction) {
            return Some(doubt);
        }
        // A reason can affect the claim only through a correction such as `wait`.
        if clause.role == ClauseRole::Reason {
            return None;
        }
        let is_claim = clause_index == claim_index;
        doubt_from_unknown_words(clause, is_claim).or_else(|| match clause.role {
            _ if is_claim => qualifier(Tag::Question),
            ClauseRole::Condition => {
                // `If both play perfectly` and `if she goes first or second` restrict nothing.
                let governs_claim = clause.sentence == clauses[claim_index].sentence && clause_index <= claim_index + 1;
                (governs_claim && !clause.has_any(&[Tag::Optimal, Tag::Either])).then_some(Doubt::Condition)
            }
            _ if understood.contains(&clause_index) => None,
            _ => doubt_from_other_clause(clauses, claim_index, clause_index),
        })
    })
}

fn count_game_words(clause: &Clause) -> usize {
    clause.tokens().filter(|word| word.has_any(GAME_WORDS)).count()
}

/// Returns a doubt if the clause has too many unknown words.
///
/// A side comment may have one for each of its game words and calculations, up to two. The claim, or an objection that
/// starts with `but`, may have none.
fn doubt_from_unknown_words(clause: &Clause, is_claim: bool) -> Option<Doubt> {
    let about_the_game = count_game_words(clause) + clause.calculations().count();
    let tolerated = if is_claim || clause.connective == Connective::But { 0 } else { about_the_game.min(2) };
    let unknown: Vec<&Token> = clause.tokens().filter(|word| word.is_unknown()).collect();
    (unknown.len() > tolerated).then(|| Doubt::unknown(unknown[0]))
}

/// Returns a doubt if a clause that makes no claim of its own may contradict or qualify the claim.
fn doubt_from_other_clause(clauses: &[Clause], claim_index: usize, clause_index: usize) -> Option<Doubt> {
    let clause = &clauses[clause_index];
    let says_something = clause.has_calculation() || !clause.has_only(&[Tag::Filler, Tag::NoAnswer]);
    // A clause such as `it did not work` names no other subject, so it must be about the claim.
    let is_failure =
        count_game_words(clause) == 1 && [Tag::Negation, Tag::Win, Tag::Result].iter().all(|&tag| clause.has(tag));
    let leads_to_claim = clause_index < claim_index && clauses[claim_index].connective == Connective::So;
    match clause.connective {
        Connective::Or if clause_index == claim_index + 1 => Some(Doubt::Conflict),
        Connective::But if clause_index > claim_index && says_something => Some(Doubt::Conflict),
        _ if clause_index > claim_index && is_failure => Some(Doubt::Denial),
        // A comment on the game, such as `Red has no good move`, leaves the claim alone.
        _ if count_game_words(clause) > 0 => None,
        _ if clause.has(Tag::Negation) && !clause.has_calculation() => Some(Doubt::Denial),
        // A word such as `roughly` is harmless on the way to the claim, or two or more sentences after it.
        _ if leads_to_claim || clause.sentence > clauses[claim_index].sentence + 1 => None,
        _ => clause.tokens().find(|word| word.has(Tag::Modifier)).map(Doubt::qualified),
    }
}

/// Whether the side or colour at item `place` can name a player. In `the red edge` and `la tige de gauche` it describes
/// a thing instead.
pub fn names_player(clause: &Clause, place: usize) -> bool {
    let is_thing = |place: Option<usize>| {
        clause.token_at(place).is_some_and(|token| token.has(Tag::Countable) && token.meaning.number.is_none())
    };
    let before = place.checked_sub(1);
    let is_linked = clause.token_at(before).is_some_and(|token| token.has(Tag::Of));
    !(is_thing(Some(place + 1)) || is_thing(before) || is_linked && is_thing(place.checked_sub(2)))
}

/// The player whom the word at item `place` names, by side or by colour.
pub fn named_player(clause: &Clause, place: usize) -> Option<Player> {
    let (word, names) = (clause.token_at(Some(place))?, [[Tag::Left, Tag::Blue], [Tag::Right, Tag::Red]]);
    Player::BOTH.into_iter().find(|&player| word.has_any(&names[player]) && names_player(clause, place))
}

/// Whether this clause is joined by `or` to the previous or the next clause.
pub fn is_alternative(clauses: &[Clause], clause_index: usize) -> bool {
    clauses[clause_index..].iter().take(2).any(|clause| clause.connective == Connective::Or)
}
