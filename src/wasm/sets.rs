//! The calls about a whole set: answering it, printing it, and making pages, variants and new puzzles.

use super::wire::{File, named};
use crate::api::{
    self, Archive, Colour, DrawingShape, HandInPages, LoadedSet, NamedBytes, PuzzleDescription, QuizSite, Recipients,
    Response, SetFiles, Settings, SheetContents, SheetFormat, SheetKind, VariantFolder, Warnings,
};
use crate::diagnostics::{Code, Diagnostic};
use crate::i18n::Language;
use crate::support::text::quote_path;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// The files of a set, and the settings that affect what they are compiled to.
type SetKey = (SetFiles, Option<Language>, u64);

thread_local! {
    /// The set that was proved last, which the next call most often needs again.
    static LAST_SET: RefCell<Option<(SetKey, Rc<LoadedSet>)>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
pub struct SetRequest {
    set: Vec<File>,
}

#[derive(Deserialize)]
pub struct QuestionRequest {
    set: Vec<File>,
    id: String,
    variant: Option<u32>,
    #[serde(default)]
    answer: String,
}

#[derive(Deserialize)]
pub struct PrintRequest {
    set: Vec<File>,
    document: Document,
    full_rules: bool,
    hints: bool,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Document {
    Sheet,
    Key,
    Answers,
}

#[derive(Deserialize)]
pub struct PagesRequest {
    set: Vec<File>,
    /// The web page itself.
    page: File,
    hints: bool,
}

#[derive(Deserialize)]
pub struct QuizRequest {
    set: Vec<File>,
    site: QuizSite,
    hints: bool,
}

#[derive(Deserialize)]
pub struct VariantsRequest {
    set: File,
    /// The variants that were made before, if any.
    earlier: Vec<File>,
    /// Without a roster, `count` variants are made.
    roster: Option<File>,
    count: usize,
    /// Variants that were made before keep their own seed.
    seed: u64,
}

#[derive(Serialize)]
pub struct Variants {
    /// The whole folder.
    archive: File,
    students: usize,
    spread: String,
    reminder: Option<String>,
}

#[derive(Deserialize)]
pub struct GenerateRequest {
    shape: DrawingShape,
    colours: Option<Vec<Colour>>,
    edges: [u64; 2],
    count: usize,
    seed: u64,
}

/// Proves a set, unless it is the one that was proved last.
pub fn load(files: Vec<File>, settings: &Settings) -> Response<Rc<LoadedSet>> {
    Response::from(api::find_set(named(files))).and_then(|files| {
        let key = (files, settings.language, settings.budget_limits.work);
        if let Some(set) =
            LAST_SET.with_borrow(|last| last.as_ref().filter(|last| last.0 == key).map(|last| last.1.clone()))
        {
            return Ok(set).into();
        }
        let loaded = api::load_set(key.0.clone(), Warnings::Count, settings).map(Rc::new);
        // A set with messages is not kept, so that every call gives them.
        LAST_SET.set(loaded.result.clone().filter(|_| loaded.messages.is_empty()).map(|set| (key, set)));
        loaded
    })
}

fn with_set<T>(
    files: Vec<File>,
    settings: &Settings,
    work: impl FnOnce(&LoadedSet) -> Result<T, Diagnostic>,
) -> Response<T> {
    load(files, settings).and_then(|set| work(&set).into())
}

pub fn screen_sheet(request: SetRequest, settings: &Settings) -> Response<impl Serialize + use<>> {
    with_set(request.set, settings, |set| api::screen_sheet(set, settings))
}

pub fn mark(request: QuestionRequest, settings: &Settings) -> Response<impl Serialize + use<>> {
    with_set(request.set, settings, |set| api::mark_answer(set, &request.id, &request.answer, settings))
}

pub fn question(request: QuestionRequest, settings: &Settings) -> Response<impl Serialize + use<>> {
    with_set(request.set, settings, |set| api::question_view(set, request.variant, &request.id, settings))
}

pub fn solution(request: QuestionRequest, settings: &Settings) -> Response<String> {
    with_set(request.set, settings, |set| api::question_solution(set, &request.id, settings))
}

pub fn print(request: PrintRequest, settings: &Settings) -> Response<String> {
    let PrintRequest { set, document, full_rules, hints } = request;
    let contents = SheetContents { is_key: document == Document::Key, has_full_rules: full_rules, omits_hints: !hints };
    let kind = if document == Document::Answers { SheetKind::Answers } else { SheetKind::Sheet(contents) };
    with_set(set, settings, |set| api::sheet(set, kind, SheetFormat::Html, settings))
}

/// One page, or an archive with a page for each variant.
pub fn hand_in_pages(request: PagesRequest, settings: &Settings) -> Response<File> {
    let built = NamedBytes::from(request.page);
    with_set(request.set, settings, |set| {
        let pages = HandInPages::new(set, &built, !request.hints, settings)?;
        match pages.pages().next().filter(|_| !pages.are_variants) {
            Some(page) => Ok(page.into()),
            None => Ok(File { name: "hand-in.zip".into(), bytes: pages.archive()? }),
        }
    })
}

pub fn quiz(request: QuizRequest, settings: &Settings) -> Response<File> {
    with_set(request.set, settings, |set| api::export_quiz(set, request.site, !request.hints, settings).map(File::from))
}

pub fn variants(request: VariantsRequest, settings: &Settings) -> Response<Variants> {
    let files = (!request.earlier.is_empty()).then(|| api::find_set(named(request.earlier))).transpose();
    Response::from(files).and_then(|files| {
        let folder = files.as_ref().map(VariantFolder::holding).unwrap_or_default();
        let earlier = match files {
            Some(SetFiles::Folder { original, variants, .. }) => [vec![original], variants].concat(),
            Some(SetFiles::Single(file)) => {
                let message = format!("{} is not the earlier variants", quote_path(&file.name));
                return Err(Diagnostic::new(Code::WrongFile, message, "give the archive as it was saved")).into();
            }
            None => Vec::new(),
        };
        let seed = folder.seed().unwrap_or(request.seed);
        let recipients =
            request.roster.map_or(Recipients::Count(request.count), |file| Recipients::Roster(file.into(), None));
        api::make_variants(request.set.into(), &recipients, folder, seed, settings).and_then(|new| {
            let mut archive = Archive::default();
            let mut files = earlier.iter().chain(&new.original).chain(&new.variants).chain([&new.manifest]);
            let added = files.try_for_each(|file| {
                archive.write(file.name.rsplit('/').next().unwrap_or_default(), &|out| out.write_all(&file.bytes))
            });
            Response::from(added.and_then(|()| archive.finish())).map(|bytes| Variants {
                archive: File { name: "variants.zip".into(), bytes },
                students: new.students,
                spread: new.spread,
                reminder: new.reminder,
            })
        })
    })
}

pub fn generate(request: GenerateRequest, settings: &Settings) -> Response<String> {
    let GenerateRequest { shape, colours, edges: [fewest, most], count, seed } = request;
    let description = PuzzleDescription {
        family: shape,
        colours,
        edges: fewest..=most,
        questions: Vec::new(),
        count,
        seed,
        outcome: None,
        value: None,
        one_winning_cut: false,
        needs_fusion: false,
    };
    api::generate(description, settings)
}
