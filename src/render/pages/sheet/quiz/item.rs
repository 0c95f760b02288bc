//! One question of a quiz, as a course site holds it. It may ask several of a puzzle's questions in one box.

use super::QuizSite;
use crate::game::{Colour, Outcome, Rules};
use crate::i18n::message;
use crate::import::{NamedBytes, QuestionCode, Tag};
use crate::position::Graph;
use crate::puzzle::{AnswerType, Points, Verdict, VerifiedSet};
use crate::render::pages::figure::{FigureContent, LegendEntry, PageFigure};
use crate::render::pages::prose::Prose;
use crate::render::pages::sheet::graphs;
use crate::render::pages::sheet::puzzle::{SheetPuzzle, SheetQuestion};
use crate::render::pages::{fragments, wording};
use crate::render::template::markup;
use crate::support::BudgetLimits;
use askama::Template;
use askama::filters::Safe;

/// The heights of a text box, in lines, from among those that Moodle offers.
const BOX_LINES: [usize; 5] = [2, 5, 10, 15, 20];
/// The lines that a working, an essay or a drawing is given.
const LONG_ANSWER_LINES: usize = 5;

pub struct Item {
    /// The question's id, or the puzzle's name if the item is a variant.
    pub subject: String,
    pub variant: Option<u32>,
    pub html: String,
    pub pictures: Vec<NamedBytes>,
    pub points: Points,
    /// Each choice, and whether it is right. An essay has none.
    pub choices: Vec<(String, bool)>,
    /// The text that an essay's box starts with.
    pub template: String,
    pub lines: usize,
    /// The right answers, as HTML, for whoever marks on the site.
    pub answers: String,
}

/// Builds the items of one puzzle.
pub struct ItemBuilder<'a> {
    site: QuizSite,
    verified: &'a VerifiedSet,
    variant: Option<u32>,
    shown: &'a SheetPuzzle,
    /// The figures, each with its file if it is a picture.
    figures: Vec<(&'a PageFigure, Option<NamedBytes>)>,
}

#[derive(Template)]
#[template(path = "quiz/item.html", config = "src/render/askama.toml")]
struct ItemHtml<'a> {
    /// The tags come first, because a report may cut the text short.
    tags: String,
    heading: String,
    prompt: Option<Prose>,
    builder: &'a ItemBuilder<'a>,
    /// Where the site looks for attached files.
    folder: &'a str,
    questions: Vec<&'a SheetQuestion>,
    /// What the colours mean, and how to answer.
    notes: Vec<Prose>,
}

impl<'a> ItemBuilder<'a> {
    pub fn new(site: QuizSite, verified: &'a VerifiedSet, variant: Option<u32>, shown: &'a SheetPuzzle) -> Self {
        let with_file = |figure: &'a PageFigure| {
            let FigureContent::Picture(picture) = &figure.content else { return (figure, None) };
            let (bytes, ending) = match site {
                QuizSite::Moodle => (picture.svg().0.into_bytes(), "svg"),
                // Canvas's import removes SVG.
                QuizSite::Canvas => (picture.png(), "png"),
            };
            let name = format!("hackenbush-{:08x}{:x}.{ending}", crc32fast::hash(&bytes), bytes.len());
            (figure, Some(NamedBytes { name, bytes }))
        };
        Self { site, verified, variant, shown, figures: shown.figures.iter().map(with_file).collect() }
    }

    /// The item that asks these questions, which are indices into [`VerifiedSet::scored_questions`].
    pub fn item(&self, questions: &[usize]) -> Item {
        let (verified, language) = (self.verified, self.verified.set.language);
        let asked = || questions.iter().map(|&index| &verified.scored_questions()[index]);
        let puzzle = verified.question(questions[0]).0;
        let choices = if self.variant.is_none() { choices(verified, questions[0]) } else { Vec::new() };
        let tag = |&index: &usize| {
            let (id, code) = (verified.question(index).1.id.clone(), Some(QuestionCode::of(verified, index)));
            Tag { id, variant: self.variant, code }.to_string()
        };
        let labels: Vec<String> =
            asked().filter(|_| questions.len() > 1).map(|asked| format!("{}:", asked.id)).collect();
        let html = ItemHtml {
            tags: questions.iter().map(tag).collect::<Vec<_>>().join(" "),
            heading: puzzle.title.as_ref().map(|_| puzzle.heading()).unwrap_or_default(),
            prompt: wording::prompt(puzzle, puzzle.rules != Rules::Normal, language),
            builder: self,
            folder: if self.site == QuizSite::Moodle { "@@PLUGINFILE@@" } else { "%24IMS-CC-FILEBASE%24/images" },
            questions: self.shown.questions.iter().filter(|shown| asked().any(|asked| asked.id == shown.id)).collect(),
            notes: self.notes(questions, &labels, choices.is_empty()),
        };
        let lines: usize =
            asked().map(|asked| if asked.kind.answer.is_open_ended() { LONG_ANSWER_LINES } else { 1 }).sum();
        let answer = |&index: &usize| {
            let id = Prose::code(&verified.question(index).1.id);
            format!("<p>{}</p>", id.followed_by(fragments::right_answer(verified, index)).site_html().0)
        };
        Item {
            subject: if self.variant.is_some() { &puzzle.name } else { &html.questions[0].id }.clone(),
            variant: self.variant,
            html: markup(html).0,
            pictures: self.figures.iter().filter_map(|(_, file)| file.clone()).collect(),
            points: asked().map(|asked| asked.points).sum(),
            choices,
            template: labels.iter().map(|label| format!("{label} \n")).collect(),
            lines: BOX_LINES.into_iter().find(|&height| height > lines).unwrap_or(BOX_LINES[4]),
            answers: questions.iter().map(answer).collect(),
        }
    }

    fn notes(&self, questions: &[usize], labels: &[String], is_typed: bool) -> Vec<Prose> {
        let (puzzle, language) = (self.verified.question(questions[0]).0, self.verified.set.language);
        let legend = LegendEntry::list(|colour: Colour| graphs(puzzle).any(|graph| graph.has_colour(colour)), language);
        let meanings = legend.iter().map(|entry| {
            message!(
                language,
                "quiz-legend",
                line = entry.sample.description.as_str(),
                meaning = entry.meaning.as_str()
            )
        });
        let rules = (puzzle.rules == Rules::Normal && !legend.is_empty()).then(|| puzzle.rules.statement(language));
        let game = meanings.chain(rules).collect::<Vec<_>>().join(" ");
        let labelling = labels.first().map(|label| message!(language, "quiz-labels", label = label.as_str()));
        let mut notes: Vec<Prose> = [game]
            .iter()
            .filter(|game| !game.is_empty())
            .chain(&labelling)
            .map(|note| Prose::with_backticks(note))
            .collect();
        if is_typed {
            let typing = wording::typing_instructions(self.verified, questions);
            notes.push(Prose::with_backticks(&message!(language, "quiz-typed")));
            notes.extend(typing);
        }
        // Moodle's reports delete everything from a `<` that no space follows.
        let may_use_sign = |&index: &usize| self.verified.question(index).1.kind.answer == AnswerType::Comparison;
        if is_typed && questions.iter().any(may_use_sign) {
            notes.push(Prose::with_backticks(&message!(language, "quiz-less-than")));
        }
        notes
    }
}

/// The choices for an outcome or a comparison, in words that the marker reads. The marker also says which is right.
fn choices(verified: &VerifiedSet, index: usize) -> Vec<(String, bool)> {
    let ((puzzle, question), language) = (verified.question(index), verified.set.language);
    let is_comparison = question.kind.answer == AnswerType::Comparison;
    let possible: &[Outcome] = match question.kind.answer {
        AnswerType::Outcome if puzzle.position().is_some_and(Graph::is_green) => &[Outcome::Next, Outcome::Previous],
        AnswerType::Outcome | AnswerType::Comparison => &Outcome::ALL,
        _ => &[],
    };
    let choice = |outcome: &Outcome| {
        let text = outcome.as_choice(is_comparison, language);
        let is_right = verified.judge(index, &text, &BudgetLimits::default()).verdict == Verdict::Correct;
        (text, is_right)
    };
    possible.iter().map(choice).collect()
}

/// An author's text as a paragraph of HTML.
pub fn paragraph(text: &str) -> String {
    let Safe(html) = Prose::with_maths(text).site_html();
    format!("<p>{html}</p>")
}
