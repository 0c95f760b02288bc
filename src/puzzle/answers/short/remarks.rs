//! Sets aside the clauses that answer another question than the one that was asked.

use crate::game::Rules;
use crate::puzzle::answers::text::{Clause, ClauseRole, Connective};
use crate::puzzle::answers::vocabulary::Tag;

/// The clauses without remarks such as `(1 in normal play)` under other rules, and `but it loses` about a best cut. If
/// nothing else would remain, all are kept.
pub fn without_remarks(clauses: &[Clause], rules: Rules, asks_for_best_cuts: bool) -> Vec<Clause> {
    let has_number = clauses.iter().any(|clause| clause.role == ClauseRole::Main && clause.has_calculation());
    let is_remark = |clause: &Clause| {
        rules != Rules::Normal && is_about_normal_play(clause)
            || asks_for_best_cuts && has_number && is_about_winning(clause)
    };
    let mut kept: Vec<Clause> = clauses.iter().filter(|clause| !is_remark(clause)).cloned().collect();
    match kept.first_mut() {
        // In `N in normal play, but P here` there is now nothing to object to.
        Some(first) if first.connective == Connective::But && is_remark(&clauses[0]) => {
            first.connective = Connective::Sentence
        }
        Some(_) => {}
        None => return clauses.into(),
    }
    kept
}

/// Whether the clause says what happens in normal play. The words `in normal play` alone may govern another clause.
fn is_about_normal_play(clause: &Clause) -> bool {
    let says_what = clause.has_calculation()
        || clause.has_any(&[Tag::Win, Tag::Lose, Tag::Left, Tag::Right, Tag::None])
        || clause.tokens().any(|word| matches!(word.letter(), Some('L' | 'R' | 'N' | 'P')));
    clause.has(Tag::NormalPlay) && says_what
}

/// Whether the clause says only whether cuts win.
fn is_about_winning(clause: &Clause) -> bool {
    let names_cuts = clause.has_calculation() && clause.role != ClauseRole::Aside;
    clause.has_any(&[Tag::Win, Tag::Lose]) && !names_cuts && !clause.has(Tag::Correction)
}
