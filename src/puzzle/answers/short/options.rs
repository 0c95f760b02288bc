//! Finds the claim in an answer to an `options` question: a game in braces, or each player's values in words.

use super::reading::{Reading, doubt_about_claim, is_alternative, named_player};
use crate::game::Player;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{
    Calculation, ChainLink, Clause, ClauseItem, ClauseRole, Connective, Token, TokenKind,
};
use crate::puzzle::answers::vocabulary::Tag;

/// The words that can stand in a list of options without changing it.
const PLAIN_WORDS: &[Tag] = &[
    Tag::Filler,
    Tag::Options,
    Tag::Left,
    Tag::Right,
    Tag::Blue,
    Tag::Red,
    Tag::Label,
    Tag::Equals,
    Tag::And,
    Tag::None,
    Tag::Negation,
];

/// The values that an answer gives for each player, as it is read from start to end.
#[derive(Default)]
struct OptionLists {
    /// The values in the notation. A player who has not been named has `None`.
    sides: [Option<Vec<String>>; 2],
    /// The players who are being spoken of.
    current: Vec<Player>,
    /// The games in braces that belong to neither player, each with the index of its clause.
    whole_forms: Vec<(usize, String)>,
    /// Whether a value was passed over, because it may be an edge or part of a reason.
    has_skipped_value: bool,
    /// Whether the previous clause was nothing but a player's name.
    follows_name: bool,
}

/// Reads which options the answer claims, and any reason for doubt.
pub fn read(clauses: &[Clause]) -> Reading {
    let mut lists = OptionLists::default();
    clauses.iter().enumerate().for_each(|(index, clause)| lists.read_clause(clause, index));
    let [left, right] = lists.sides.each_ref().map(|side| side.as_deref().unwrap_or_default().join(", "));
    let is_complete = lists.sides.iter().all(Option::is_some);
    let says_none = clauses.iter().any(|clause| clause.has_any(&[Tag::None, Tag::Negation]));
    let in_words =
        (!left.is_empty() || !right.is_empty() || is_complete && says_none).then(|| format!("{{{left}|{right}}}"));
    let links = || clauses.iter().flat_map(Clause::calculations).flatten();
    let forms = links().filter(|link| is_form(link)).map(|link| link.text.clone());
    let mut reading = Reading { alternatives: forms.chain(in_words.clone()).collect(), ..Reading::default() };
    let hedged = lists.whole_forms.iter().filter(|(index, _)| is_alternative(clauses, *index));
    reading.claims = hedged.map(|(_, form)| form.clone()).collect();
    if reading.claims.len() < 2 {
        let mut stated = lists
            .whole_forms
            .iter()
            .map(|(_, form)| form.clone())
            .chain(in_words.filter(|_| is_complete || lists.whole_forms.is_empty()));
        (reading.claims, reading.also_asserted) = (Vec::from_iter(stated.next()), stated.collect());
    }
    if reading.claims.is_empty() {
        return reading.without_claim(clauses, Doubt::NoClaim);
    }
    for (index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.has_calculation()) {
        reading.add_doubt(doubt_about_claim(clauses, index, &Vec::from_iter(0..clauses.len())));
        reading.doubt_if(clause.is_asserted() && clause.has(Tag::Negation), Doubt::Denial);
        reading.doubt_if_tagged(clause, &[Tag::Modifier]);
    }
    let is_plain = |token: &Token| token.kind != TokenKind::Word || token.has_any(PLAIN_WORDS);
    // `0,5` may be two options, and not a decimal.
    reading.may_have_other_reading = reading.doubt.is_some()
        || lists.whole_forms.is_empty() && (!is_complete || lists.has_skipped_value)
        || !clauses.iter().flat_map(Clause::tokens).all(is_plain)
        || links().any(|link| link.text.contains('.'));
    reading
}

impl OptionLists {
    fn read_clause(&mut self, clause: &Clause, index: usize) {
        let named: Vec<(usize, Player)> =
            (0..clause.items.len()).filter_map(|place| Some((place, player_at(clause, place)?))).collect();
        let is_taken = clause.role == ClauseRole::Main || clause.describes_remainder;
        if is_taken && (matches!(clause.connective, Connective::So) || clause.has(Tag::Answer) || is_whole_game(clause))
        {
            self.current.clear();
        }
        match named[..] {
            _ if !is_taken => {}
            // In `Left and Right can move to 0` the first name is a clause of its own.
            [(_, player)]
                if clause.connective == Connective::And && self.follows_name && self.current == [player.opponent()] =>
            {
                self.speak_of(&Player::BOTH)
            }
            // A clause with one name is all about that player, as in `0 for Left`.
            [(_, player)] => self.speak_of(&[player]),
            [] if clause.has(Tag::Both) || clause.has(Tag::Every) && clause.has(Tag::Player) => {
                self.speak_of(&Player::BOTH)
            }
            _ => {}
        }
        self.follows_name = named.len() == 1 && clause.items.len() == 1 && !clause.has_calculation();
        for (place, item) in clause.items.iter().enumerate() {
            if let Some(&(_, player)) =
                named.iter().find(|(at, _)| *at == place).filter(|_| is_taken && named.len() > 1)
            {
                self.speak_of(&[player]);
            }
            let ClauseItem::Calculation(links) = item else { continue };
            let Some(value) = links.iter().rfind(|link| !link.expr.has_variable()) else { continue };
            let form = links.iter().find(|link| is_form(link));
            if !is_taken
                || clause.has_at(place.checked_sub(1), &[Tag::Cut])
                || clause.has_at(Some(place + 1), &[Tag::Countable, Tag::Move, Tag::Options])
            {
                self.has_skipped_value = true;
            } else if self.current.is_empty() {
                self.whole_forms.extend(form.map(|form| (index, form.text.clone())));
                self.has_skipped_value |= form.is_none();
            } else {
                self.current
                    .iter()
                    .for_each(|&player| self.sides[player].get_or_insert_default().push(value.text.clone()));
            }
        }
    }

    fn speak_of(&mut self, players: &[Player]) {
        self.current = players.into();
        for &player in players {
            self.sides[player].get_or_insert_default();
        }
    }
}

fn is_form(link: &ChainLink) -> bool {
    matches!(link.expr, Calculation::Form(_))
}

/// Whether the clause turns from the options to the game itself, as in `G = {0|1}` and `the game is 1/2`.
fn is_whole_game(clause: &Clause) -> bool {
    let starts_sentence = clause.connective == Connective::Sentence;
    clause.calculations().any(|links| links[0].text == "G" || starts_sentence && is_form(&links[0]))
        || starts_sentence && clause.has(Tag::Game)
        || clause.has(Tag::Label)
}

/// The player whom the item at `place` names, by a word or as in `L`, `R = …` and `G^L = …`.
fn player_at(clause: &Clause, place: usize) -> Option<Player> {
    let text = match &clause.items[place] {
        ClauseItem::Token(token) => &token.text,
        ClauseItem::Calculation(links) => &links[0].text,
    };
    match text.trim_start_matches(['G', '^', '_']) {
        "L" => Some(Player::Left),
        "R" => Some(Player::Right),
        _ => named_player(clause, place),
    }
}
