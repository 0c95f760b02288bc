//! Writes a quiz as Moodle XML, or as the files of a QTI 1.2 package for Canvas.

use super::item::Item;
use super::{Quiz, Slot};
use crate::import::NamedBytes;
use crate::render::template::markup;
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;

#[derive(Template)]
#[template(path = "quiz/moodle.xml", config = "src/render/askama.toml")]
struct MoodleXml<'a> {
    quiz: &'a Quiz,
    /// The path of the quiz's category. Moodle writes a slash in a name as two.
    category: String,
}

#[derive(Template)]
#[template(path = "quiz/canvas_manifest.xml", config = "src/render/askama.toml")]
struct Manifest<'a> {
    id: &'a str,
    pictures: Vec<&'a str>,
}

#[derive(Template)]
#[template(path = "quiz/canvas_settings.xml", config = "src/render/askama.toml")]
struct Settings<'a> {
    id: &'a str,
    quiz: &'a Quiz,
}

#[derive(Template)]
#[template(path = "quiz/canvas_questions.xml", config = "src/render/askama.toml")]
struct Questions<'a> {
    id: &'a str,
    quiz: &'a Quiz,
}

pub fn moodle(quiz: &Quiz) -> NamedBytes {
    let category = format!("$course$/top/{}", quiz.title.trim_matches('/').replace('/', "//"));
    file("quiz.xml".into(), MoodleXml { quiz, category })
}

pub fn canvas(quiz: &Quiz) -> Vec<NamedBytes> {
    let items = || quiz.slots.iter().flat_map(|slot| &slot.items);
    // Canvas replaces a quiz that was imported with the same identifier, so only the same questions may have it.
    let mut checksum = crc32fast::Hasher::new();
    items().map(|item| &item.html).chain([&quiz.title]).for_each(|text| checksum.update(text.as_bytes()));
    let id = &format!("hackenbush_{:08x}", checksum.finalize());
    let pictures: BTreeMap<&str, &NamedBytes> =
        items().flat_map(|item| &item.pictures).map(|picture| (picture.name.as_str(), picture)).collect();
    let texts = [
        file("imsmanifest.xml".into(), Manifest { id, pictures: pictures.keys().copied().collect() }),
        file(format!("{id}/assessment_meta.xml"), Settings { id, quiz }),
        file(format!("{id}/{id}.xml"), Questions { id, quiz }),
    ];
    let in_folder = |picture: &NamedBytes| NamedBytes { name: format!("images/{}", picture.name), ..picture.clone() };
    texts.into_iter().chain(pictures.into_values().map(in_folder)).collect()
}

fn file(name: String, template: impl Template) -> NamedBytes {
    NamedBytes { name, bytes: (markup(template).0 + "\n").into() }
}

/// The name that the teacher sees in the site's list of questions.
fn name_of(slot: &Slot, item: &Item) -> String {
    item.variant.map_or_else(|| slot.name.clone(), |number| format!("{} v{number}", slot.name))
}

fn base64(file: &NamedBytes) -> String {
    BASE64_STANDARD.encode(&file.bytes)
}
