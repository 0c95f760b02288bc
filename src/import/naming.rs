//! Which question a piece of text names.

use super::options::ImportOptions;
use super::words::{self, MARKING, among, plain, squash};
use crate::diagnostics::{Code, Diagnostic};
use crate::puzzle::{ScoredQuestion, VerifiedSet};
use crate::support::text::{clip, quote, suggest};
use rustc_hash::FxHashMap;

pub struct Naming<'a> {
    pub verified: &'a VerifiedSet,
    pub options: &'a ImportOptions,
    ids: FxHashMap<String, usize>,
    /// Puzzle names and ids without their punctuation; `None` where two questions share one.
    nicknames: FxHashMap<String, Option<usize>>,
    /// The `--map` flags: a folded title and its question.
    pub mapped: Vec<(String, usize)>,
}

impl<'a> Naming<'a> {
    pub fn new(verified: &'a VerifiedSet, options: &'a ImportOptions) -> Result<Self, Diagnostic> {
        let mut naming = Self { verified, options, ids: <_>::default(), nicknames: <_>::default(), mapped: Vec::new() };
        for (question, asked) in verified.asked().iter().enumerate() {
            naming.ids.insert(plain(&asked.id), question);
            for nickname in [&asked.puzzle_name, &asked.id] {
                naming.nicknames.entry(squash(nickname)).and_modify(|shared| *shared = None).or_insert(Some(question));
            }
        }
        for (title, id) in &options.map {
            let question = naming.exactly(id).ok_or_else(|| no_such_question("--map", id, verified.asked()))?;
            naming.mapped.push((words::fold(title), question));
        }
        Ok(naming)
    }

    pub fn id(&self, question: usize) -> &'a str {
        &self.verified.asked()[question].id
    }

    /// The question with this id, or the only one of the puzzle with this name.
    pub fn exactly(&self, text: &str) -> Option<usize> {
        let text = plain(&clip(text, 2000));
        self.ids.get(text.trim()).copied().or_else(|| *self.nicknames.get(&squash(&text))?)
    }

    pub fn by_flag(&self, title: &str) -> Option<usize> {
        self.mapped.iter().rfind(|(mapped, _)| *mapped == words::fold(title)).map(|&(_, question)| question)
    }

    /// The question that a title is, or holds as a whole word. Of several, the one in square brackets.
    pub fn question(&self, title: &str) -> Option<usize> {
        if let Some(question) = self.by_flag(title).or_else(|| self.exactly(title)) {
            return Some(question);
        }
        let title = plain(&clip(title, 20_000));
        let words = title.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '-' | '_'));
        let words = words.map(|word| word.trim_matches('.')).filter(|word| word.contains(char::is_alphanumeric));
        let (mut ids, others): (Vec<&str>, Vec<&str>) = words.partition(|word| self.ids.contains_key(*word));
        if matches!(others[..], [word] if among(word, MARKING)) {
            return None;
        }
        ids.dedup();
        if ids.len() > 1 {
            ids.retain(|id| title.contains(&format!("[{id}]")));
        }
        match ids[..] {
            [id] => Some(self.ids[id]),
            [] => title.strip_suffix(']')?.rsplit_once('[').and_then(|(_, name)| self.exactly(name)),
            _ => None,
        }
    }

    /// The questions that `count` numbered columns stand for, if that is all of them or all that are graded.
    pub fn in_order(&self, count: usize) -> Option<Vec<usize>> {
        if count == self.verified.asked().len() {
            Some((0..count).collect())
        } else {
            (count == self.options.questions.len()).then(|| self.options.questions.clone())
        }
    }
}

/// The questions that `--only` names, by id or by puzzle; all of them if it names none.
pub fn select(asked: &[ScoredQuestion], only: &[String]) -> Result<Vec<usize>, Diagnostic> {
    let names = |asked: &ScoredQuestion, name: &str| {
        [&asked.id, &asked.puzzle_name].iter().any(|own| words::fold(own) == words::fold(name))
    };
    if let Some(unknown) = only.iter().find(|name| !asked.iter().any(|asked| names(asked, name))) {
        return Err(no_such_question("--only", unknown, asked));
    }
    Ok((0..asked.len())
        .filter(|&index| only.is_empty() || only.iter().any(|name| names(&asked[index], name)))
        .collect())
}

fn no_such_question(flag: &str, name: &str, asked: &[ScoredQuestion]) -> Diagnostic {
    let ids: Vec<&str> = asked.iter().map(|asked| asked.id.as_str()).collect();
    let message = format!("`{flag}` names {}, which is no question of this set", quote(name));
    Diagnostic::new(Code::Usage, message, suggest(name, &ids))
}
