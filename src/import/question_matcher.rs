//! Finds the question that a column title, a line of an answer file or a command-line flag refers to.

use super::options::ImportOptions;
use super::versions::{Tag, Version};
use super::words::{self, MARK_COLUMN_WORDS, alphanumeric_key, fold_accents, is_listed};
use crate::diagnostics::{Code, Diagnostic};
use crate::puzzle::{ScoredQuestion, VerifiedSet};
use crate::support::text::{clip, quote, suggest};
use rustc_hash::FxHashMap;

/// Looks up questions by name. A question is given as its index in [`VerifiedSet::scored_questions`].
pub struct QuestionMatcher<'a> {
    pub verified: &'a VerifiedSet,
    pub options: &'a ImportOptions,
    /// The question for each id, in lower case and without accents.
    ids: FxHashMap<String, usize>,
    /// The question for each puzzle name and id, without punctuation. `None` if the alias is ambiguous.
    aliases: FxHashMap<String, Option<usize>>,
    /// Each `--map` flag as (case-folded title, question index).
    pub map_flags: Vec<(String, usize)>,
}

impl<'a> QuestionMatcher<'a> {
    /// Indexes the questions of the set. Fails if a `--map` flag names an unknown question.
    pub fn new(verified: &'a VerifiedSet, options: &'a ImportOptions) -> Result<Self, Diagnostic> {
        let mut matcher =
            Self { verified, options, ids: <_>::default(), aliases: <_>::default(), map_flags: Vec::new() };
        for (question, asked) in verified.scored_questions().iter().enumerate() {
            matcher.ids.insert(fold_accents(&asked.id), question);
            for alias in [&asked.puzzle_name, &asked.id] {
                matcher
                    .aliases
                    .entry(alphanumeric_key(alias))
                    .and_modify(|shared| *shared = None)
                    .or_insert(Some(question));
            }
        }
        for (title, id) in &options.map {
            let question =
                matcher.by_name(id).ok_or_else(|| no_such_question("--map", id, verified.scored_questions()))?;
            matcher.map_flags.push((words::fold(title), question));
        }
        Ok(matcher)
    }

    /// The id of a question, such as `bamboo.nim`.
    pub fn id(&self, question: usize) -> &'a str {
        &self.verified.scored_questions()[question].id
    }

    /// The question whose id is `text`, or the only question of the puzzle called `text`.
    pub fn by_name(&self, text: &str) -> Option<usize> {
        let text = fold_accents(&clip(text, 2000));
        self.ids.get(text.trim()).copied().or_else(|| *self.aliases.get(&alphanumeric_key(&text))?)
    }

    /// The question that a `--map` flag assigns to this title. The last such flag wins.
    pub fn by_map_flag(&self, title: &str) -> Option<usize> {
        self.map_flags.iter().rfind(|(mapped, _)| *mapped == words::fold(title)).map(|&(_, question)| question)
    }

    /// Whether a `--map` flag names this question.
    pub fn is_mapped(&self, question: usize) -> bool {
        self.map_flags.iter().any(|&(_, mapped)| mapped == question)
    }

    /// The question that a column title names, either entirely or by containing its id as a whole word.
    ///
    /// If the title contains several ids, the id in square brackets is chosen.
    pub fn by_title(&self, title: &str) -> Option<usize> {
        if let Some(question) = self.by_map_flag(title).or_else(|| self.by_name(title)) {
            return Some(question);
        }
        let title = fold_accents(&clip(title, 20_000));
        let words = title.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '-' | '_'));
        let words = words.map(|word| word.trim_matches('.')).filter(|word| word.contains(char::is_alphanumeric));
        let (mut ids, others): (Vec<&str>, Vec<&str>) = words.partition(|word| self.ids.contains_key(*word));
        // A title such as `bamboo.nim score` heads a column of marks, not of answers.
        if matches!(others[..], [word] if is_listed(word, MARK_COLUMN_WORDS)) {
            return None;
        }
        ids.dedup();
        if ids.len() > 1 {
            ids.retain(|id| title.contains(&format!("[{id}]")));
        }
        match ids[..] {
            [id] if has_version_tag(&title, id) || self.has_other_code(&title, self.ids[id]) => None,
            [id] => Some(self.ids[id]),
            [] => title.strip_suffix(']')?.rsplit_once('[').and_then(|(_, name)| self.by_name(name)),
            _ => None,
        }
    }

    /// Whether the text has a tag with a code, and that is not the code which the set gives to the question.
    fn has_other_code(&self, text: &str, question: usize) -> bool {
        Tag::all_in(text).iter().any(|tag| self.options.versions.of_tag(question, tag) == Some(Version::Other))
    }

    /// The question that a text names or, if it has several ids in square brackets, all of them in order.
    pub fn all_by_text(&self, text: &str) -> Vec<usize> {
        if let Some(question) = self.by_title(text) {
            return vec![question];
        }
        let text = fold_accents(&clip(text, 20_000));
        text.split('[').skip(1).filter_map(|rest| self.ids.get(rest.split_once(']')?.0).copied()).collect()
    }

    /// The questions whose ids stand as words in the text.
    pub fn mentioned_in(&self, text: &str) -> Vec<usize> {
        let text = fold_accents(&clip(text, 2000));
        let words = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '-' | '_'));
        words.filter_map(|word| self.ids.get(word.trim_matches(['.', '-', '_'])).copied()).collect()
    }

    /// Whether the text names another version of a graded question.
    pub fn names_other_version(&self, text: &str) -> bool {
        let text = fold_accents(text);
        self.options.questions.iter().any(|&question| has_version_tag(&text, &fold_accents(self.id(question))))
    }

    /// The questions that `count` numbered columns stand for, in order.
    ///
    /// `None` unless `count` is the number of questions in the set or the number being graded.
    pub fn by_position(&self, count: usize) -> Option<Vec<usize>> {
        if count == self.verified.scored_questions().len() {
            Some((0..count).collect())
        } else {
            (count == self.options.questions.len()).then(|| self.options.questions.clone())
        }
    }
}

/// Whether the text has a tag such as `[fork.value v2]`. That version of the question has another answer.
fn has_version_tag(text: &str, id: &str) -> bool {
    text.split_once(&format!("[{id} v")).is_some_and(|(_, rest)| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The indices of the questions that `only` names by id or by puzzle name, or of all questions if `only` is empty.
pub fn select_questions(asked: &[ScoredQuestion], only: &[String]) -> Result<Vec<usize>, Diagnostic> {
    let is_named = |asked: &ScoredQuestion, name: &str| {
        [&asked.id, &asked.puzzle_name].iter().any(|own| words::fold(own) == words::fold(name))
    };
    if let Some(unknown) = only.iter().find(|name| !asked.iter().any(|asked| is_named(asked, name))) {
        return Err(no_such_question("--only", unknown, asked));
    }
    Ok((0..asked.len())
        .filter(|&index| only.is_empty() || only.iter().any(|name| is_named(&asked[index], name)))
        .collect())
}

/// The error for a flag that names an unknown question, with a suggested spelling.
fn no_such_question(flag: &str, name: &str, asked: &[ScoredQuestion]) -> Diagnostic {
    let ids: Vec<&str> = asked.iter().map(|asked| asked.id.as_str()).collect();
    let message = format!("`{flag}` names {}, which is no question of this set", quote(name));
    Diagnostic::new(Code::Usage, message, suggest(name, &ids))
}
