//! Decides whether two records with the same label are of one person.

use super::details::{Evidence, strongest_difference};
use super::record::Identity;
use crate::import::interner::{Interned, Interner};
use crate::import::words;

/// How two records with the same label are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation<'a> {
    SamePerson,
    /// They have the same name, and this detail of the first tells them apart.
    Namesakes(&'a str),
    /// They have the same name, and differ in a detail that may or may not be about the person.
    MaybeNamesakes,
    /// They have the same id, but different names or addresses. One of them may have mistyped or borrowed the id.
    SharedId,
}

impl<'a> Relation<'a> {
    pub fn between(one: &Identity, other: &Identity, names: &'a Interner) -> Self {
        let is_known_to_both = |field: fn(&Identity) -> Interned| !field(one).is_empty() && !field(other).is_empty();
        let differs = |field: fn(&Identity) -> Interned| {
            is_known_to_both(field)
                && field(one) != field(other)
                && words::fold(&names[field(one)]) != words::fold(&names[field(other)])
        };
        let names_differ = differs(|identity| identity.name) && !names_agree(&names[one.name], &names[other.name]);
        if !one.is_known_by_name(names) || !other.is_known_by_name(names) {
            // A student who gives their id and name twice may well use another address.
            let only_addresses_differ =
                differs(|identity| identity.email) && !is_known_to_both(|identity| identity.name);
            return if names_differ || only_addresses_differ { Self::SharedId } else { Self::SamePerson };
        }
        let ids: [fn(&Identity) -> Interned; 4] = [
            |identity| identity.email,
            |identity| identity.username,
            |identity| identity.canvas_id,
            |identity| identity.participant,
        ];
        if let Some(field) = ids.into_iter().find(|&field| differs(field)) {
            return Self::Namesakes(&names[field(one)]);
        }
        if ids.into_iter().any(is_known_to_both) {
            return Self::SamePerson;
        }
        if differs(|identity| identity.name) && words::name_key(&names[one.name]) != words::name_key(&names[other.name])
        {
            return Self::Namesakes(&names[one.name]);
        }
        if differs(|identity| identity.section) {
            return Self::Namesakes(&names[one.section]);
        }
        match strongest_difference(&names[one.details], &names[other.details]) {
            Some((Evidence::Strong, value)) => Self::Namesakes(value),
            Some((Evidence::Weak, _)) => Self::MaybeNamesakes,
            None => Self::SamePerson,
        }
    }
}

/// Whether two spellings can be one person's name, as `Ada L.` and `Lovelace, Ada King` can.
///
/// Each word of the shorter must be a word of the longer, or the start of one, as `Ann` is of `Annie`. Typos are not
/// forgiven, because Maria and Mario are different people. This is too loose to join records, and only checks an id.
pub fn names_agree(one: &str, other: &str) -> bool {
    // A name has few words, and this bounds the work for a cell that is no name.
    const MAX_WORDS: usize = 12;
    let words_of = |name: &str| -> Vec<String> {
        let words = name.split([' ', ',', '.', '_', '-']).map(words::name_key).filter(|word| !word.is_empty());
        words.take(MAX_WORDS).collect()
    };
    let (mut shorter, mut longer) = (words_of(one), words_of(other));
    // Canvas runs the words together, with the last name first.
    let is_run_together = |words: &[String], whole: &[String]| {
        (0..words.len()).any(|start| [&words[start..], &words[..start]].concat().concat() == whole.concat())
    };
    if is_run_together(&shorter, &longer) || is_run_together(&longer, &shorter) {
        return true;
    }
    if shorter.len() > longer.len() {
        std::mem::swap(&mut shorter, &mut longer);
    }

    // Whole words are matched first, so that an initial cannot use up the word that another needs.
    shorter.retain(|word| longer.iter().position(|other| other == word).map(|index| longer.remove(index)).is_none());
    shorter.iter().all(|word| {
        let index =
            longer.iter().position(|other| other.starts_with(word.as_str()) || word.starts_with(other.as_str()));
        index.map(|index| longer.remove(index)).is_some()
    })
}

#[test]
fn names_agree_only_when_one_person_could_write_both() {
    for (one, other) in [
        ("Ada L.", "Lovelace, Ada King"),
        ("Cy OGamma", "Cy O'Gamma"),
        ("doejane", "Jane Doe"),
        ("Søren", "SOREN"),
        ("Ann Lee", "Annie Lee"),
    ] {
        assert!(names_agree(one, other) && names_agree(other, one), "{one}");
    }
    for (one, other) in [("Ada Li", "Ada Xu"), ("Maria", "Mario"), ("Ann A", "Ann B"), ("张伟", "章伟")] {
        assert!(!names_agree(one, other) && !names_agree(other, one), "{one}");
    }
}
