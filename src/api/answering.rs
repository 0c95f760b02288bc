//! Answering a set on a screen: the sheet, how each answer reads, its mark, and the file to hand in.

use super::set::LoadedSet;
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::i18n::message;
use crate::import::{self, NamedBytes, WrittenAnswer};
use crate::puzzle::{self, AnswerForm, Verdict, VerifiedSet, kind_of_key};
use crate::render::pages::{ScreenSheet, fragments};
use crate::support::limits;
use crate::support::text::quote;
use crate::syntax::{self, Snippet};
use serde::Serialize;

/// The most characters of a student's name that go into the name of a file.
const MAX_FILE_STEM_CHARS: usize = 60;

/// How an answer reads.
#[derive(Serialize)]
pub struct AnswerPreview {
    pub note_html: String,
    pub is_clear: bool,
    /// What a short answer means, in the notation.
    pub claim: Option<String>,
    /// The edges that an answer about cuts names, as far as a picture can have them.
    pub edges: Vec<u64>,
}

#[derive(Serialize)]
pub struct MarkedAnswer {
    pub verdict: &'static str,
    pub feedback_html: String,
}

/// One question as a teacher sees it when reviewing, and as a student does after giving up.
#[derive(Serialize)]
pub struct QuestionView {
    pub language: &'static str,
    pub wording_html: String,
    pub figures_html: String,
    pub answer_html: String,
}

pub fn screen_sheet(set: &LoadedSet, settings: &Settings) -> Result<ScreenSheet, Diagnostic> {
    ScreenSheet::new(&set.sets.original, false, &settings.budget_limits)
}

/// Says how an answer reads, and never whether it is right. Returns `None` for a blank.
pub fn preview_answer(form: &AnswerForm, answer: &str, settings: &Settings) -> Option<AnswerPreview> {
    let preview = puzzle::preview(form, answer, settings.language.unwrap_or_default())?;
    let names_cuts = kind_of_key(&form.key).is_some_and(|kind| kind.answer.is_cuts());
    let claim = preview.claim.as_deref().filter(|_| names_cuts);
    let ranges = claim.and_then(|claim| syntax::parse_cuts(Snippet::of_answer(claim)).ok()).unwrap_or_default();
    let edges = ranges.into_iter().flat_map(|(edges, _)| edges).take_while(|&edge| edge <= limits::PICTURE_EDGES);
    Some(AnswerPreview {
        note_html: fragments::sentence(&preview.note),
        is_clear: preview.is_clear,
        edges: edges.collect(),
        claim: preview.claim,
    })
}

/// Marks one answer as `grade` does.
pub fn mark_answer(set: &LoadedSet, id: &str, answer: &str, settings: &Settings) -> Result<MarkedAnswer, Diagnostic> {
    let (verified, index) = find_question(set, None, id)?;
    let judgement = verified.judge(index, answer, &settings.budget_limits.for_one_answer());
    // The page says the verdict itself, and in practice no teacher will look at an answer.
    let language = verified.set.language;
    let feedback = match judgement.verdict {
        Verdict::Correct => judgement.feedback.replace(&message!(language, "feedback-correct"), ""),
        Verdict::Review => String::new(),
        _ => judgement.feedback,
    };
    Ok(MarkedAnswer { verdict: judgement.verdict.name(), feedback_html: fragments::sentence(feedback.trim()) })
}

/// A question with its pictures and its right answer. `variant` is an index into the set's variants.
pub fn question_view(
    set: &LoadedSet,
    variant: Option<u32>,
    id: &str,
    settings: &Settings,
) -> Result<QuestionView, Diagnostic> {
    let (verified, index) = find_question(set, variant, id)?;
    let (puzzle, language) = (verified.question(index).0, verified.set.language);
    Ok(QuestionView {
        language: language.code(),
        wording_html: fragments::question(verified, index),
        figures_html: fragments::givens(puzzle, language, &settings.budget_limits),
        answer_html: fragments::right_answer(verified, index).html().0,
    })
}

/// The illustrated solution of one question, as a fragment of HTML.
pub fn question_solution(set: &LoadedSet, id: &str, settings: &Settings) -> Result<String, Diagnostic> {
    let (verified, index) = find_question(set, None, id)?;
    Ok(fragments::solution(verified, index, &settings.budget_limits))
}

/// The file that a student hands in. It is named after the student, because that is how `grade` knows whose it is.
pub fn answer_file(student: &str, answers: &[WrittenAnswer]) -> NamedBytes {
    let words = student.split(|c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|"#.contains(c));
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    // A file with this general name is known by its `name:` line instead.
    let is_altered =
        stem != student.trim() || stem.starts_with(['.', '~']) || stem.chars().count() > MAX_FILE_STEM_CHARS;
    let stem = if is_altered || stem.is_empty() { "answers" } else { &stem };
    NamedBytes { name: format!("{stem}.txt"), bytes: import::write_answer_file(student, answers).into() }
}

fn find_question<'a>(
    set: &'a LoadedSet,
    variant: Option<u32>,
    id: &str,
) -> Result<(&'a VerifiedSet, usize), Diagnostic> {
    let verified = variant.map_or(Some(&set.sets.original), |variant| set.sets.variants.get(variant as usize));
    let index = verified.and_then(|verified| verified.scored_questions().iter().position(|asked| asked.id == id));
    verified.zip(index).ok_or_else(|| {
        Diagnostic::new(Code::UnknownPuzzle, format!("the set has no question {}", quote(id)), "open the set again")
    })
}
