//! A set as a quiz for a course site. Each site's file is written from the same items.
//!
//! A site marks typed answers by comparing strings, so it is left to mark only choices. Every other answer is an essay.

mod item;
mod packages;

use super::{Sheet, SheetContents, questions_by_puzzle};
use crate::diagnostics::Diagnostic;
use crate::import::NamedBytes;
use crate::puzzle::{Points, VerifiedSet};
use crate::support::BudgetLimits;
use crate::value::Notation;
use item::{Item, ItemBuilder};
use rayon::prelude::*;

/// The course sites that can import a quiz.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QuizSite {
    Moodle,
    Canvas,
}

pub struct Quiz {
    site: QuizSite,
    title: String,
    /// The set's introduction, as HTML.
    introduction: Option<String>,
    total: Points,
    /// Whether the site is to deal one item of each slot at random. Otherwise each slot has only one.
    is_dealt: bool,
    slots: Vec<Slot>,
}

/// One place in the quiz: a question, or a puzzle in all its variants.
struct Slot {
    /// It starts with the slot's number, because sites list questions by name.
    name: String,
    items: Vec<Item>,
}

impl Quiz {
    /// With `variants`, each puzzle is one item in each of them, so that its questions are dealt together. Fails if a
    /// position is too large to show.
    pub fn new(
        site: QuizSite,
        original: &VerifiedSet,
        variants: &[VerifiedSet],
        omits_hints: bool,
        budget_limits: &BudgetLimits,
    ) -> Result<Self, Diagnostic> {
        let contents = SheetContents { omits_hints, ..SheetContents::default() };
        let items_of = |verified: &VerifiedSet, variant: Option<u32>| {
            let sheet = Sheet::new(verified, contents, Notation::Ascii, budget_limits)?;
            let mut items = Vec::new();
            for (puzzle, questions) in sheet.rows.iter().flatten().zip(questions_by_puzzle(verified)) {
                let builder = ItemBuilder::new(site, verified, variant, puzzle);
                let size = if variant.is_some() { questions.len() } else { 1 };
                items.extend(questions.chunks(size).map(|questions| builder.item(questions)));
            }
            Ok(items)
        };
        let numbered =
            variants.par_iter().enumerate().map(|(index, variant)| items_of(variant, Some(index as u32 + 1)));
        let versions: Vec<Result<Vec<Item>, Diagnostic>> =
            if variants.is_empty() { vec![items_of(original, None)] } else { numbered.collect() };
        let mut slots: Vec<Slot> = Vec::new();
        for items in versions {
            let items = items?;
            let digits = items.len().to_string().len().max(2);
            for (place, item) in items.into_iter().enumerate() {
                if place == slots.len() {
                    slots.push(Slot { name: format!("{:0digits$} {}", place + 1, item.subject), items: Vec::new() });
                }
                slots[place].items.push(item);
            }
        }
        let introduction = original.set.introduction.as_deref().map(item::paragraph);
        let (title, total) = (super::title_of(original), original.total());
        Ok(Self { site, title, introduction, total, is_dealt: !variants.is_empty(), slots })
    }

    /// Moodle's one file, or the files of Canvas's archive.
    pub fn files(&self) -> Vec<NamedBytes> {
        match self.site {
            QuizSite::Moodle => vec![packages::moodle(self)],
            QuizSite::Canvas => packages::canvas(self),
        }
    }
}
