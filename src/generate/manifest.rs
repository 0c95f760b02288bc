//! `manifest.json`, which records the student that each variant file in a folder belongs to.
//!
//! Later releases must read old manifests, so fields may be added but never renamed or removed.

use super::rng::SeededRng;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::{Directory, Identity, Interner, StudentMatch, words};
use crate::support::text::quote;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

/// The version of the manifest's format.
const FORMAT: u32 = 1;

/// The contents of `manifest.json`.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    /// The seed from which the variants were generated.
    pub seed: u64,
    /// Whether the variants belong to nobody. Each entry then has a name such as `v1` in place of a student.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unassigned: bool,
    pub students: Vec<ManifestEntry>,
}

/// One student's variant file, with the roster details that identify the student. Unknown details are empty.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ManifestEntry {
    /// The student's identifier, which seeds the random choice of their variant.
    pub student: String,
    /// The name of the variant's file, in the same folder as the manifest.
    pub file: String,
    /// A checksum of the variant as it was made, which tells whether a lost file can be made again. It may be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub checksum: String,
    name: String,
    id: String,
    email: String,
    username: String,
    canvas_id: String,
    section: String,
}

impl Manifest {
    pub const FILE: &str = "manifest.json";
    /// The file name for the copy of the set that the variants were made from.
    pub const ORIGINAL: &str = "original.hb";

    pub fn new(seed: u64, unassigned: bool) -> Self {
        Self { format: FORMAT, seed, unassigned, students: Vec::new() }
    }

    /// Parses and validates a manifest. `name` is the file's name, for error messages.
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

    /// Adds each student of the roster `class` who is not listed yet under any id or name, and fills in missing details
    /// of the others. Returns the headings of the students who were matched by name alone.
    pub fn enrol(&mut self, class: &[Identity], names: &mut Interner) -> Result<Vec<String>, Diagnostic> {
        let known: Vec<Identity> = self.students.iter().map(|entry| entry.identity(names)).collect();
        let index_by_key: FxHashMap<String, usize> = self.students.iter().map(ManifestEntry::key).zip(0..).collect();
        let everyone = Directory::new(known.clone(), names);
        let (mut keys, mut unclaimed, mut others) = (FxHashSet::default(), known, Vec::new());
        for (who, entry) in class.iter().map(|who| (who, ManifestEntry::of(who, names))) {
            if !keys.insert(entry.key()) {
                let message = format!("the roster has two students called {}", quote(&entry.student));
                return Err(Diagnostic::new(Code::BadRow, message, "give each an id or an e-mail address"));
            }
            let by_id = if let StudentMatch::ById(index) = everyone.find(who) { Some(index) } else { None };
            match index_by_key.get(&entry.key()).copied().or(by_id) {
                Some(index) => {
                    self.students[index].fill_missing_from(entry);
                    unclaimed[index] = Identity::default();
                }
                None => others.push((who, entry)),
            }
        }
        let (unclaimed_directory, mut by_name) = (Directory::new(unclaimed, names), FxHashMap::default());
        for (who, entry) in others {
            match unclaimed_directory.find(who) {
                StudentMatch::Nobody => self.students.push(entry),
                StudentMatch::ByName(index) if by_name.insert(index, entry.heading()).is_none() => {
                    self.students[index].fill_missing_from(entry)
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

    /// Adds variants that belong to nobody, until there are `count`.
    pub fn extend_to(&mut self, count: usize) {
        let mut taken: FxHashSet<String> = self.students.iter().map(ManifestEntry::key).collect();
        let numbers = (1..).filter(|number| taken.insert(format!("v{number}")));
        let entry = |number: usize| ManifestEntry {
            student: format!("v{number}"),
            file: format!("v{number}.hb"),
            ..ManifestEntry::default()
        };
        let added: Vec<ManifestEntry> = numbers.take(count.saturating_sub(self.students.len())).map(entry).collect();
        self.students.extend(added);
    }

    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

impl ManifestEntry {
    /// Creates the entry for a student, with a file name derived from their identifier.
    fn of(who: &Identity, names: &Interner) -> Self {
        let [student, name, id, email, username, canvas_id, section] =
            [who.label(), who.name, who.id, who.email, who.username, who.canvas_id, who.section]
                .map(|text| names[text].to_owned());
        let mut entry = Self {
            student,
            file: String::new(),
            checksum: String::new(),
            name,
            id,
            email,
            username,
            canvas_id,
            section,
        };
        // The hash suffix keeps similar names distinct, and avoids file names that an operating system reserves.
        let key = entry.key();
        let plain = words::fold_accents(&key);
        let words: Vec<&str> =
            plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(40).collect();
        entry.file = format!(
            "{}-{:08x}.hb",
            if stem.is_empty() { "student" } else { &stem },
            SeededRng::new(0, &[&key]).next_u64() >> 32
        );
        entry
    }

    /// Fills this entry's empty fields from a later roster's row for the same student.
    fn fill_missing_from(&mut self, row: Self) {
        let own =
            [&mut self.name, &mut self.id, &mut self.email, &mut self.username, &mut self.canvas_id, &mut self.section];
        let newer = [row.name, row.id, row.email, row.username, row.canvas_id, row.section];
        own.into_iter().zip(newer).filter(|(own, _)| own.is_empty()).for_each(|(own, newer)| *own = newer);
    }

    /// The student's name and identifier as printed on their sheet, such as `Ada Lovelace (1815)`.
    pub fn heading(&self) -> String {
        let has_name = !self.name.is_empty() && self.name != self.student;
        if has_name { format!("{} ({})", self.name, self.student) } else { self.student.clone() }
    }

    /// The checksum of a variant's text.
    pub fn checksum_of(variant: &str) -> String {
        format!("{:016x}", SeededRng::new(0, &[variant]).next_u64())
    }

    /// The identifier with its letter case and spacing normalised, for comparing entries.
    pub fn key(&self) -> String {
        words::fold(&self.student)
    }

    /// Converts the entry to the form in which students are matched with submissions and rosters.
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
