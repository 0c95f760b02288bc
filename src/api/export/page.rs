//! Makes hand-in pages: copies of the web page that hold one sheet in place of the course.

use crate::api::archive::Archive;
use crate::api::set::LoadedSet;
use crate::api::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::generate::ManifestEntry;
use crate::import::{NamedBytes, QuestionCode};
use crate::puzzle::VerifiedSet;
use crate::render::pages::{ScreenSheet, file_names};
use crate::support::limits;
use crate::support::text::quote_path;
use serde::Serialize;

/// The tag that opens the page's data. Its format changes whenever the page and this program must be built together.
const CONTENT_TAG: &str = r#"<script id="content" type="application/json" data-format="1">"#;

/// The page of a set, or one for each variant. Each is large, so it is put together only when it is asked for.
pub struct HandInPages<'a> {
    /// The built page before and after its data.
    around: (&'a str, &'a str),
    /// The file name and the data of each page.
    contents: Vec<(String, String)>,
    /// Whether there is a page for each variant.
    pub are_variants: bool,
}

#[derive(Serialize)]
struct Content {
    hand_in: HandIn,
}

#[derive(Serialize)]
struct HandIn {
    sheet: ScreenSheet,
    /// How the owner of a variant is named on the page, and in the answer file.
    student: Option<String>,
    signature: Option<String>,
    /// The name under which the browser keeps the work. It changes with the set's title and questions, and not with a
    /// mended prompt.
    storage_key: String,
}

impl<'a> HandInPages<'a> {
    /// `built` is the page that `web/build` makes.
    pub fn new(
        set: &LoadedSet,
        built: &'a NamedBytes,
        omits_hints: bool,
        settings: &Settings,
    ) -> Result<Self, Diagnostic> {
        let around = str::from_utf8(&built.bytes).ok().and_then(|page| {
            let start = page.find(CONTENT_TAG)? + CONTENT_TAG.len();
            Some((&page[..start], &page[start + page[start..].find("</script>")?..]))
        });
        let around = around.ok_or_else(|| {
            let message = format!("{} is not the web page of this release", quote_path(&built.name));
            Diagnostic::new(Code::WrongFile, message, "give `--page` the `hackenbush.html` that came with this program")
        })?;
        let content = |verified: &VerifiedSet, owner: Option<&ManifestEntry>| {
            let sheet = ScreenSheet::new(verified, omits_hints, &settings.budget_limits)?;
            let student = owner.filter(|_| !set.is_unassigned);
            let hand_in = HandIn {
                storage_key: storage_key(&sheet.title, verified, owner),
                sheet,
                student: student.map(ManifestEntry::heading),
                signature: student.map(|owner| owner.student.clone()),
            };
            // With no `<` in it, no text can end the script element.
            Ok(serde_json::to_string(&Content { hand_in }).unwrap_or_default().replace('<', r"\u003c"))
        };
        let variants = set.sets.variants.iter().zip(&set.owners).map(|(variant, owner)| content(variant, Some(owner)));
        let are_variants = !set.owners.is_empty();
        let contents = match are_variants {
            true => {
                let headings: Vec<String> = set.owners.iter().map(ManifestEntry::heading).collect();
                let names = file_names(headings.iter().map(String::as_str));
                names.into_iter().zip(variants.collect::<Result<Vec<_>, Diagnostic>>()?).collect()
            }
            false => vec![("hand-in.html".into(), content(&set.sets.original, None)?)],
        };
        Ok(Self { around, contents, are_variants })
    }

    pub fn pages(&self) -> impl ExactSizeIterator<Item = NamedBytes> {
        let (before, after) = self.around;
        let page = move |(name, json): &(String, String)| NamedBytes {
            name: name.clone(),
            bytes: [before, json, after].concat().into(),
        };
        self.contents.iter().map(page)
    }

    /// Every page in one zip archive, if that fits in a browser's memory.
    pub fn archive(&self) -> Result<Vec<u8>, Diagnostic> {
        let most = limits::BROWSER_ARCHIVE_BYTES / (self.around.0.len() + self.around.1.len());
        if self.contents.len() > most {
            let message =
                format!("a browser can make {most} pages at once, and this class needs {}", self.contents.len());
            let help = "save the variants, unpack them, and run `hackenbush export page FOLDER --out pages`";
            return Err(Diagnostic::new(Code::Limit, message, help));
        }
        let mut archive = Archive::uncompressed();
        self.pages().try_for_each(|page| archive.add(&page))?;
        archive.finish()
    }
}

/// A checksum of what is asked, and of whom. It depends on no answer.
fn storage_key(title: &str, verified: &VerifiedSet, owner: Option<&ManifestEntry>) -> String {
    let questions = (0..verified.scored_questions().len()).map(|index| QuestionCode::of(verified, index).to_string());
    let lines = [title.to_owned(), owner.map(ManifestEntry::key).unwrap_or_default()].into_iter().chain(questions);
    ManifestEntry::checksum_of(&lines.collect::<Vec<_>>().join("\n"))
}
