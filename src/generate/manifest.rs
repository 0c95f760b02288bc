//! `manifest.json`: whose variant each file in a folder is. Fields may be added, never renamed or removed.

use super::rng::SeededRng;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::{Directory, Found, Identity, Interner, words};
use crate::support::text::quote;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    pub seed: u64,
    pub students: Vec<ManifestEntry>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ManifestEntry {
    /// The id from which the variant was drawn.
    pub student: String,
    /// A name in the manifest's folder.
    pub file: String,
    name: String,
    id: String,
    email: String,
    username: String,
    canvas_id: String,
    section: String,
}

impl Manifest {
    pub const FILE: &str = "manifest.json";
    /// The copy of the set that the variants were made from.
    pub const ORIGINAL: &str = "original.hb";

    pub fn new(seed: u64) -> Self {
        Self { format: FORMAT, seed, students: Vec::new() }
    }

    pub fn parse(text: &str, name: &str) -> Result<Self, Diagnostic> {
        let refuse = |why: String| {
            let help = "restore it, or give a folder that `hackenbush generate --like` wrote";
            Diagnostic::new(Code::WrongFile, format!("{name} is not a manifest of variants: {why}"), help)
        };
        let manifest: Self = serde_json::from_str(text).map_err(|error| refuse(error.to_string()))?;
        if manifest.format != FORMAT {
            return Err(refuse(format!("its format, {}, is from a later release", manifest.format)));
        }
        if manifest.students.is_empty() {
            return Err(refuse("it lists no student".into()));
        }
        match manifest
            .students
            .iter()
            .find(|entry| entry.student.is_empty() || entry.file.is_empty() || entry.file.contains(['/', '\\', ':']))
        {
            Some(entry) => {
                Err(refuse(format!("the entry for `{}` needs a student and a plain file name", entry.student)))
            }
            None => Ok(manifest),
        }
    }

    /// Adds the students who are not here under any id or name. Returns those who were known by name alone.
    pub fn enrol(&mut self, class: &[Identity], names: &mut Interner) -> Result<Vec<String>, Diagnostic> {
        let known: Vec<Identity> = self.students.iter().map(|entry| entry.identity(names)).collect();
        let places: FxHashMap<String, usize> = self.students.iter().map(ManifestEntry::key).zip(0..).collect();
        let everyone = Directory::new(known.clone(), names);
        let (mut keys, mut unclaimed, mut others) = (FxHashSet::default(), known, Vec::new());
        for (who, entry) in class.iter().map(|who| (who, ManifestEntry::of(who, names))) {
            if !keys.insert(entry.key()) {
                let message = format!("the roster has two students called {}", quote(&entry.student));
                return Err(Diagnostic::new(Code::BadRow, message, "give each an id or an e-mail address"));
            }
            let by_id = if let Found::ById(place) = everyone.find(who) { Some(place) } else { None };
            match places.get(&entry.key()).copied().or(by_id) {
                Some(place) => {
                    self.students[place].learn(entry);
                    unclaimed[place] = Identity::default();
                }
                None => others.push((who, entry)),
            }
        }
        let (rest, mut by_name) = (Directory::new(unclaimed, names), FxHashMap::default());
        for (who, entry) in others {
            match rest.find(who) {
                Found::Nobody => self.students.push(entry),
                Found::ByName(place) if by_name.insert(place, entry.heading()).is_none() => {
                    self.students[place].learn(entry)
                }
                _ => {
                    let message = format!("{} may or may not be a student who has a variant", quote(&entry.heading()));
                    let help = "in `manifest.json`, write the id of each student of that name who is there already";
                    return Err(Diagnostic::new(Code::BadRow, message, help));
                }
            }
        }
        let mut by_name: Vec<String> = by_name.into_values().collect();
        by_name.sort_unstable();
        Ok(by_name)
    }

    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

impl ManifestEntry {
    fn of(who: &Identity, names: &Interner) -> Self {
        let [student, name, id, email, username, canvas_id, section] =
            [who.label(), who.name, who.id, who.email, who.username, who.canvas_id, who.section]
                .map(|text| names[text].to_owned());
        let mut entry = Self { student, file: String::new(), name, id, email, username, canvas_id, section };
        // The checksum keeps names apart, and away from those that a system reserves.
        let key = entry.key();
        let plain = words::plain(&key);
        let words: Vec<&str> =
            plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(40).collect();
        entry.file = format!(
            "{}-{:08x}.hb",
            if stem.is_empty() { "student" } else { &stem },
            SeededRng::new(0, &[&key]).bits() >> 32
        );
        entry
    }

    /// Fills the gaps from a later roster's row for the same student.
    fn learn(&mut self, row: Self) {
        let own =
            [&mut self.name, &mut self.id, &mut self.email, &mut self.username, &mut self.canvas_id, &mut self.section];
        let told = [row.name, row.id, row.email, row.username, row.canvas_id, row.section];
        own.into_iter().zip(told).filter(|(own, _)| own.is_empty()).for_each(|(own, told)| *own = told);
    }

    /// What a sheet calls the student.
    pub fn heading(&self) -> String {
        let has_name = !self.name.is_empty() && self.name != self.student;
        if has_name { format!("{} ({})", self.name, self.student) } else { self.student.clone() }
    }

    /// The id, whatever its letter case or spacing.
    pub fn key(&self) -> String {
        words::fold(&self.student)
    }

    pub fn identity(&self, names: &mut Interner) -> Identity {
        let others = [&self.name, &self.id, &self.email, &self.username, &self.canvas_id];
        let student = if others.contains(&&self.student) { "" } else { &self.student };
        let [name, id, email, username, canvas_id] = others.map(|text| names.intern(text));
        Identity {
            student: names.intern(student),
            name,
            id,
            email,
            username,
            canvas_id,
            section: names.intern(&self.section),
            ..Identity::default()
        }
    }
}
