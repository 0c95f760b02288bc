//! Reads an exported quiz back with an XML parser, as a course site would import it.

use crate::api::QuizSite;
use crate::import::{NamedBytes, unpack};
use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::{Document, Node};

#[derive(Clone)]
pub struct SiteQuestion {
    pub html: String,
    pub points: f64,
    /// Each choice, and whether the site gives it full marks.
    pub choices: Vec<(String, bool)>,
    pub template: String,
}

/// For each place in the quiz, the questions from which the site deals one.
pub fn import(site: QuizSite, file: &NamedBytes) -> Vec<Vec<SiteQuestion>> {
    match site {
        QuizSite::Moodle => moodle(str::from_utf8(&file.bytes).unwrap()),
        QuizSite::Canvas => canvas(&unpack("quiz", &file.bytes, &mut (1 << 30)).unwrap()),
    }
}

fn all<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |node| node.tag_name().name() == name)
}

/// The text in the first element with this name, or in its child `text`.
fn text(node: Node, name: &'static str) -> String {
    let found = all(node, name).next().map(|found| all(found, "text").next().unwrap_or(found));
    found.and_then(|found| found.text()).unwrap_or_default().into()
}

/// The address of each picture, which must have alternative text.
fn pictures(html: &str) -> impl Iterator<Item = &str> {
    html.split("<img src=\"").skip(1).map(|rest| {
        let (address, rest) = rest.split_once("\" alt=\"").unwrap();
        assert!(!rest.starts_with('"'));
        address
    })
}

fn moodle(xml: &str) -> Vec<Vec<SiteQuestion>> {
    let (document, mut slots, mut depth) = (Document::parse(xml).unwrap(), Vec::<Vec<SiteQuestion>>::new(), 0);
    for question in all(document.root(), "question") {
        match question.attribute("type").unwrap() {
            "category" => {
                depth = text(question, "category").replace("//", "").matches('/').count();
                slots.extend((depth == 3).then(Vec::new));
                continue;
            }
            "description" => continue,
            "essay" => assert_eq!(text(question, "responseformat"), "plain"),
            other => assert_eq!(other, "multichoice"),
        }
        let html = text(question, "questiontext");
        for address in pictures(&html) {
            let name = address.strip_prefix("@@PLUGINFILE@@/");
            let file = all(question, "file").find(|file| file.attribute("name") == name).unwrap();
            Document::parse(str::from_utf8(&BASE64_STANDARD.decode(file.text().unwrap()).unwrap()).unwrap()).unwrap();
        }
        assert_eq!(all(question, "generalfeedback").chain(all(question, "feedback")).count(), 0);
        let choice = |answer: Node| (text(answer, "text"), answer.attribute("fraction") == Some("100"));
        slots.extend((depth == 2).then(Vec::new));
        slots.last_mut().unwrap().push(SiteQuestion {
            html,
            points: text(question, "defaultgrade").parse().unwrap(),
            choices: all(question, "answer").map(choice).collect(),
            template: text(question, "responsetemplate"),
        });
    }
    slots
}

fn canvas(files: &[NamedBytes]) -> Vec<Vec<SiteQuestion>> {
    let bytes = |name: &str| &files.iter().find(|file| file.name == name).unwrap().bytes;
    let parse = |name: &str| Document::parse(str::from_utf8(bytes(name)).unwrap()).unwrap();
    let manifest = parse("imsmanifest.xml");
    let listed: Vec<&str> = all(manifest.root(), "file").map(|file| file.attribute("href").unwrap()).collect();
    assert_eq!(listed.len() + 1, files.len());
    let (quiz, settings) = (parse(listed[0]), parse(listed[1]));
    let hidden = ["hide_results", "show_correct_answers", "available"].map(|name| text(settings.root(), name));
    assert_eq!(hidden, ["always", "false", "false"]);
    let question = |item: Node| {
        let html = text(item, "mattext");
        for path in pictures(&html).map(|address| address.strip_prefix("%24IMS-CC-FILEBASE%24/").unwrap()) {
            assert!(listed.contains(&path) && bytes(path).starts_with(b"\x89PNG"));
        }
        let is_right = |label: Node| label.attribute("ident") == Some(&text(item, "varequal"));
        let labels = all(item, "render_choice").flat_map(|list| all(list, "response_label"));
        let choices: Vec<_> = labels.map(|label| (text(label, "mattext"), is_right(label))).collect();
        let entries: Vec<&str> = all(item, "fieldentry").filter_map(|entry| entry.text()).collect();
        assert_eq!(entries[0], if choices.is_empty() { "essay_question" } else { "multiple_choice_question" });
        let group_points = item.parent().map(|group| text(group, "points_per_item")).unwrap();
        assert!(group_points.is_empty() || group_points == entries[1]);
        SiteQuestion { html, points: entries[1].parse().unwrap(), choices, template: String::new() }
    };
    let places = all(quiz.root(), "section").next().unwrap().children().filter(Node::is_element);
    places.map(|place| all(place, "item").map(question).collect()).collect()
}
