//! Tells which version of a question a student was asked, from the code that came back with the answer.
//!
//! An exported quiz starts each question with a tag, such as `[fork.value v2] #3fa9c1aa`. A file from a hand-in page
//! lists the codes on one line. Both may be graded by a later release, so the code of a question must never change.

use super::words;
use crate::lower::Expression;
use crate::position::GROUND;
use crate::puzzle::VerifiedSet;
use crate::support::limits;
use rustc_hash::FxHashMap;
use std::fmt;

const CODE_DIGITS: usize = 8;

/// A checksum of what a question gives and asks. It does not depend on the answer, the wording, the points or the
/// limits on a drawing, so a teacher may mend those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuestionCode(u32);

/// The version of a question that a student was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The set itself is 0, and its variants are numbered from 1.
    Known(u32),
    /// Neither the set nor any of its variants has this version.
    Other,
}

/// The code of every question in a set and in its variants.
#[derive(Default)]
pub struct Versions {
    /// A row for each version, with a column for each question.
    codes: Vec<Vec<QuestionCode>>,
    /// A version that has this code for this question.
    by_code: FxHashMap<(usize, QuestionCode), u32>,
    /// Whether the set has variants that belong to nobody, so that only a tag or a code shows who had which.
    pub are_unassigned: bool,
}

/// The name of a question in the text of a quiz.
#[derive(Debug, PartialEq, Eq)]
pub struct Tag {
    pub id: String,
    pub variant: Option<u32>,
    pub code: Option<QuestionCode>,
}

impl QuestionCode {
    pub fn of(verified: &VerifiedSet, index: usize) -> Self {
        let (puzzle, question) = verified.question(index);
        let versus_values = puzzle.versus.as_ref().filter(|versus| versus.has_values()).map(|_| &*puzzle.versus_text);
        let parts = [
            question.id.as_str(),
            question.kind.key,
            puzzle.rules.name(),
            &puzzle.subject.as_ref().map(edge_list).unwrap_or_default(),
            puzzle.game_text.as_deref().unwrap_or_default(),
            &puzzle.versus.as_ref().map(edge_list).unwrap_or_default(),
            versus_values.unwrap_or_default(),
            &puzzle.target_text,
            &question.after.map(|(edge, _)| edge.to_string()).unwrap_or_default(),
            if question.all_cuts { "all" } else { "" },
            if question.best_cuts { "best" } else { "" },
            if question.build.is_added { "add" } else { "" },
        ];
        let text: String = parts.join("/").split_whitespace().collect();
        Self(crc32fast::hash(text.to_lowercase().as_bytes()))
    }

    /// Reads the code at the start of the text.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.get(..CODE_DIGITS).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        u32::from_str_radix(digits, 16).ok().map(Self)
    }
}

impl fmt::Display for QuestionCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:0CODE_DIGITS$x}", self.0)
    }
}

/// The edges in order, with their joints numbered as they are met. So `gg` and `g2` give the same text.
fn edge_list(given: &Expression) -> String {
    if !given.periods.is_empty() {
        return given.drawing().notation().unwrap_or_default();
    }
    let is_small = given.graph.edge_count() <= limits::PICTURE_EDGES;
    let (mut numbers, mut newest, mut list) = (FxHashMap::from_iter([(GROUND, 0)]), 0_u64, String::new());
    // A joint inside a run has no vertex.
    let mut number = |vertex| match vertex {
        Some(vertex) if numbers.contains_key(&vertex) => numbers[&vertex],
        _ => {
            newest += 1;
            numbers.extend(vertex.map(|vertex| (vertex, newest)));
            newest
        }
    };
    for run in &given.graph.runs {
        let (pieces, length) = if is_small { (run.length, 1) } else { (1, run.length) };
        let mut from = number(Some(run.from));
        for piece in 1..=pieces {
            let to = number((piece == pieces).then_some(run.to));
            list += &format!("{from}{}{length}-{to};", run.colour.letter());
            from = to;
        }
    }
    list
}

impl Versions {
    pub fn new(original: &VerifiedSet, variants: &[VerifiedSet], are_unassigned: bool) -> Self {
        let row = |set: &VerifiedSet| (0..set.scored_questions().len()).map(|at| QuestionCode::of(set, at)).collect();
        let codes: Vec<Vec<QuestionCode>> = [original].into_iter().chain(variants).map(row).collect();
        let mut by_code = FxHashMap::default();
        for (version, row) in (0..).zip(&codes) {
            row.iter().enumerate().for_each(|(question, &code)| _ = by_code.entry((question, code)).or_insert(version));
        }
        Self { codes, by_code, are_unassigned }
    }

    /// The version that a tag names, if it names one. Its code counts for more than its number.
    pub fn of_tag(&self, question: usize, tag: &Tag) -> Option<Version> {
        let is_ours = |&number: &u32| self.are_unassigned && (1..self.codes.len()).contains(&(number as usize));
        match (tag.variant.filter(is_ours), tag.code) {
            (Some(number), code) if code.is_none_or(|code| code == self.codes[number as usize][question]) => {
                Some(Version::Known(number))
            }
            (_, Some(code)) => Some(self.among(question, &[code])),
            (_, None) => tag.variant.map(|_| Version::Other),
        }
    }

    /// The version of the question that has one of these codes.
    pub fn among(&self, question: usize, codes: &[QuestionCode]) -> Version {
        let found = codes.iter().find_map(|&code| self.by_code.get(&(question, code)));
        found.map_or(Version::Other, |&version| Version::Known(version))
    }

    /// Whether two versions ask this question alike.
    pub fn agree(&self, question: usize, one: u32, other: u32) -> bool {
        self.codes[one as usize][question] == self.codes[other as usize][question]
    }
}

impl Tag {
    /// The tags in a text that have a code. If there are none, those that have a variant's number.
    pub fn all_in(text: &str) -> Vec<Self> {
        let read = |rest: &str| {
            let (inside, after) = rest.split_once(']')?;
            let (id, variant) = match inside.split_whitespace().collect::<Vec<_>>()[..] {
                [id] => (id, None),
                [id, number] => (id, Some(number.strip_prefix('v')?.parse().ok()?)),
                _ => return None,
            };
            let code = after.trim_start().strip_prefix('#').and_then(QuestionCode::parse);
            (id.contains('.') && (code.is_some() || variant.is_some())).then(|| Self { id: id.into(), variant, code })
        };
        let mut tags: Vec<Self> = words::fold_accents(text).split('[').skip(1).filter_map(read).collect();
        if tags.iter().any(|tag| tag.code.is_some()) {
            tags.retain(|tag| tag.code.is_some());
        }
        tags
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let variant = self.variant.map(|number| format!(" v{number}")).unwrap_or_default();
        let code = self.code.map(|code| format!(" #{code}")).unwrap_or_default();
        write!(out, "[{}{variant}]{code}", self.id)
    }
}
