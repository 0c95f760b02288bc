//! Makes every student's label unique in the class.

use super::Person;
use crate::grade::class::Attendance;
use crate::import::{Submissions, words};
use rustc_hash::{FxHashMap, FxHashSet};

/// A shared or empty label gets the student's tag or, failing that, their row or file, as in `Ada (7429)`.
pub fn make_unique(people: &mut [Person], submissions: &mut Submissions) {
    let may_share = |person: &Person| {
        person.attendance != Attendance::Present
            || !person.tag.is_empty()
            || person.doubt.is_some()
            || person.roster_entry.is_some()
            || person.label.is_empty()
    };
    if !people.iter().any(may_share) {
        return;
    }
    let mut uses = FxHashMap::<String, usize>::default();
    people.iter().for_each(|person| *uses.entry(words::fold(&submissions.names[person.label])).or_default() += 1);
    let mut taken: FxHashSet<String> = uses.keys().cloned().collect();
    let has_one_source = submissions.attempts.windows(2).all(|pair| pair[0].place.source == pair[1].place.source);
    for (index, person) in people.iter_mut().enumerate() {
        let names = &submissions.names;
        let label = &names[person.label];
        if !label.is_empty() && uses[&words::fold(label)] == 1 {
            continue;
        }
        let place = match person.attempts.first().map(|&attempt| &submissions.attempts[attempt as usize]) {
            Some(attempt) if has_one_source && attempt.place.row > 0 => format!("row {}", attempt.place.row),
            Some(attempt) => submissions.place(attempt),
            None if !person.has_only_a_name() && !person.identity.name.is_empty() => {
                format!("absent, {}", &names[person.identity.name])
            }
            None => format!("absent, {}", index + 1),
        };
        let with = |detail: &str| if label.is_empty() { detail.to_owned() } else { format!("{label} ({detail})") };
        let tagged = (!person.tag.is_empty()).then(|| with(&names[person.tag]));
        let mut choices = tagged
            .into_iter()
            .chain([with(&place)])
            .chain((index + 1..).map(|number| with(&format!("{place}, {number}"))));
        let label = choices.find(|choice| taken.insert(words::fold(choice))).unwrap_or_default();
        person.label = submissions.names.intern(&label);
    }
}
