//! Details that are neither names nor ids, but may tell two students with the same name apart: a group, a folder, or any
//! column that we do not recognise. All of a record's details are kept in one text, as few records have any.

use crate::import::words::{self, fold_accents, is_listed};

/// The ASCII separators between details, and between the parts of one. A cell never holds them in practice.
const DETAIL_END: char = '\x1e';
const PART_END: char = '\x1f';

/// Words in the title of a column that describes a person or their group, whatever else the title says.
const PERSONAL_WORDS: &str = "surname family nom prenom apellido apellidos cognome birth birthday dob naissance \
    group groups groupe groupes gruppe gruppen grupo grupos gruppo gruppi groep groepen section class classe klasse klas \
    clase turma team tutor tutorial teacher instructor professor ta lab td tp cohort campus school house";
/// Words in the title of a column that may differ between one student's attempts.
const ATTEMPT_WORDS: &str = "time date duration seconds minutes score points mark marked comment comments notes remarks \
    feedback confidence version ip browser file response answer question item submission attempt attempts try tries row \
    entry late total temps duree";
/// Words that describe a person, unless the title has one of the [`ATTEMPT_WORDS`] too, as `Submission ID` has.
const ID_WORDS: &str = "name names nombre nome naam id number numero email mail login";
/// The titles of a column that numbers the rows.
const ROW_NUMBER_TITLES: &str = "no nr n num number numero";

/// How strongly a difference in a detail shows that two records are of different people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The detail may or may not be about the person.
    Weak,
    Strong,
}

impl Evidence {
    /// Judges a column by its title. `None` if it is about the attempt, or asks something else of the student.
    pub fn of_column(title: &str) -> Option<Self> {
        let title = fold_accents(title);
        let has = |list: &str| title.split(|c: char| !c.is_alphanumeric()).any(|word| is_listed(word, list));
        let key = words::alphanumeric_key(&title);
        if has(PERSONAL_WORDS) && !has("question comment comments feedback") {
            Some(Self::Strong)
        } else if has(ATTEMPT_WORDS)
            || is_listed(&key, ROW_NUMBER_TITLES)
            || !title.is_empty() && !title.contains(char::is_alphabetic)
        {
            None
        } else if has(ID_WORDS) {
            Some(Self::Strong)
        } else if title.contains('?') {
            None
        } else {
            Some(Self::Weak)
        }
    }
}

/// Appends one detail to a record's details.
pub fn push_detail(details: &mut String, evidence: Evidence, title: &str, value: &str) {
    details.push(if evidence == Evidence::Strong { 'S' } else { 'W' });
    details.push_str(title);
    details.push(PART_END);
    details.push_str(value);
    details.push(DETAIL_END);
}

/// The strongest detail that both records have with different values, and its value in the first.
pub fn strongest_difference<'a>(one: &'a str, other: &str) -> Option<(Evidence, &'a str)> {
    let parts = |details| str::split(details, DETAIL_END).filter_map(|detail| detail.split_once(PART_END));
    let differs = |&(title, value): &(&str, &str)| {
        other
            .split(DETAIL_END)
            .filter_map(|detail| detail.split_once(PART_END))
            .any(|pair| pair.0 == title && words::name_key(pair.1) != words::name_key(value))
    };
    let evidence = |title: &str| if title.starts_with('S') { Evidence::Strong } else { Evidence::Weak };
    parts(one).filter(differs).map(|(title, value)| (evidence(title), value)).max_by_key(|&(evidence, _)| evidence)
}
