//! A page for each student, with their own answers and nothing of anyone else's.

use super::figure::{Content, PageFigure};
use super::prose::Prose;
use super::{html, wording};
use crate::grade::{Attendance, Class, Mark, SetVariants, Student, VariantId};
use crate::i18n::{Language, message};
use crate::position::Graph;
use crate::puzzle::{AnswerType, Target, Verdict, VerifiedSet};
use crate::render::picture::Annotations;
use crate::render::template::{Markup, markup};
use crate::support::BudgetLimits;
use crate::support::text::clip;
use askama::Template;
use std::sync::OnceLock;

/// Edges in a student's drawing that is still worth a picture.
const DRAWN_EDGES: u64 = 80;
const SHOWN_CHARS: usize = 4000;

pub struct FeedbackPages<'a> {
    sets: &'a SetVariants,
    class: &'a Class,
    budget_limits: &'a BudgetLimits,
    language: Language,
    /// The puzzles of the original set, which a class without variants shares.
    puzzles: OnceLock<Vec<PuzzleSection>>,
    /// The HTML for each of the class's marks, which many students may share.
    marks: Vec<OnceLock<Markup>>,
}

#[derive(Template)]
#[template(path = "feedback.html", config = "src/render/askama.toml")]
struct FeedbackPage<'a> {
    title: &'a str,
    language: Language,
    name: String,
    /// The student's points, and the most that they could have had.
    total: Option<(String, String)>,
    notes: Vec<String>,
    puzzles: Vec<(&'a PuzzleSection, Vec<&'a Markup>)>,
}

/// What the page shows of one puzzle, apart from the student's answers.
struct PuzzleSection {
    name: String,
    prompt: Option<Markup>,
    figures: Markup,
    /// Its graded questions, as indices into [`VerifiedSet::asked`].
    questions: Vec<usize>,
}

#[derive(Template)]
#[template(path = "marked_answer.html", config = "src/render/askama.toml")]
struct MarkedAnswer<'a> {
    language: Language,
    id: &'a str,
    points: String,
    most: String,
    question: Prose,
    answer: &'a str,
    /// The CSS class that colours the verdict.
    style: &'a str,
    verdict: String,
    feedback: Prose,
    drawings: Vec<PageFigure>,
    solution: Option<Prose>,
}

impl<'a> FeedbackPages<'a> {
    pub fn new(sets: &'a SetVariants, class: &'a Class, budget_limits: &'a BudgetLimits) -> Self {
        let (language, marks) = (sets.original.set.language, class.marks.iter().map(|_| OnceLock::new()).collect());
        Self { sets, class, budget_limits, language, puzzles: OnceLock::new(), marks }
    }

    /// The page for one student.
    pub fn page(&self, student: &Student) -> String {
        let (language, pending) = (self.language, student.pending);
        let notes = [
            (student.attendance == Attendance::Absent).then(|| message!(language, "page-absent")),
            student.late.then(|| message!(language, "page-late")),
            (pending > 0).then(|| message!(language, "page-pending", pending)),
        ];
        let variant_id = self.class.marks[student.marks[0] as usize].variant_id;
        let own = (variant_id != VariantId::Original).then(|| self.sections(variant_id));
        let sections = own.as_ref().unwrap_or_else(|| self.puzzles.get_or_init(|| self.sections(variant_id)));
        let mut marks = student.marks.iter().map(|&mark| mark as usize);
        let puzzles = sections.iter().map(|section| {
            let answers = section.questions.iter().zip(marks.by_ref()).map(|(&index, mark)| {
                self.marks[mark].get_or_init(|| self.marked_answer(index, &self.class.marks[mark]))
            });
            (section, answers.collect())
        });
        let has_name = !student.name.is_empty() && student.name != student.label;
        let most = || wording::points(self.class.max, language);
        let page = FeedbackPage {
            title: self.class.title.as_deref().unwrap_or("Hackenbush"),
            language,
            name: if has_name { format!("{} ({})", student.name, student.label) } else { student.label.into() },
            total: student.points.map(|points| (wording::decimal(points, language), most())),
            notes: notes.into_iter().flatten().collect(),
            puzzles: puzzles.collect(),
        };
        markup(page).0
    }

    /// A student with no variant is shown no drawing, since it would not be the one that they had.
    fn sections(&self, variant_id: VariantId) -> Vec<PuzzleSection> {
        let asked = self.sets.original.asked();
        let place = |id: &str| asked.iter().position(|asked| asked.id == id);
        let indices: Vec<usize> = self.class.questions.iter().filter_map(|question| place(&question.id)).collect();
        let sections = indices.chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name).map(|group| {
            let puzzle = self.sets.get(variant_id).map(|verified| verified.question(group[0]).0);
            let numbers = self.class.reveals() || group.iter().any(|&index| asked[index].kind.answer.is_cuts());
            let givens = puzzle.map(|puzzle| PageFigure::givens(puzzle, numbers, self.language, self.budget_limits));
            PuzzleSection {
                name: asked[group[0]].puzzle_name.clone(),
                prompt: puzzle
                    .and_then(|puzzle| puzzle.prompt.as_deref())
                    .map(|prompt| Prose::by_author(prompt).html()),
                figures: html::figures(&givens.unwrap_or_default()),
                questions: group.into(),
            }
        });
        sections.collect()
    }

    fn marked_answer(&self, index: usize, mark: &Mark) -> Markup {
        let verified = self.sets.get(mark.variant_id);
        let (language, (puzzle, question)) = (self.language, verified.unwrap_or(&self.sets.original).question(index));
        markup(MarkedAnswer {
            language,
            id: &question.id,
            points: wording::decimal(mark.points, language),
            most: wording::points(question.points, language),
            question: verified.map(|_| wording::ask(puzzle, question, language)).unwrap_or_default(),
            answer: &clip(&mark.answer, SHOWN_CHARS),
            style: if mark.overridden { "blank" } else { mark.verdict.name() },
            verdict: if mark.overridden {
                message!(language, "verdict-overridden")
            } else {
                verdict(mark.verdict, language)
            },
            feedback: Prose::ours(&mark.feedback),
            drawings: verified.map(|verified| self.drawings(verified, index, mark)).unwrap_or_default(),
            solution: self.class.solution(mark).map(Prose::ours),
        })
    }

    /// The student's own drawing beside the target. The model joins them only under `--reveal`.
    fn drawings(&self, verified: &VerifiedSet, index: usize, mark: &Mark) -> Vec<PageFigure> {
        let (language, (puzzle, question)) = (self.language, verified.question(index));
        if question.kind.answer != AnswerType::Drawing {
            return Vec::new();
        }
        let draw = |graph: &Graph| match graph.edges() {
            ..=DRAWN_EDGES => PageFigure::of(graph, &[], &Annotations::default(), language),
            _ => PageFigure::too_large(graph, language),
        };
        let own = verified
            .marked_drawing(index, &mark.answer, &self.budget_limits.for_one_answer())
            .map(|graph| draw(&graph).captioned(&message!(language, "page-your-drawing")));
        let target = match &puzzle.target {
            Some(Target::Outcome(outcome)) => Prose::ours(&outcome.meaning(language)),
            _ => Prose::code(&puzzle.target_text),
        };
        let target = own
            .is_some()
            .then(|| PageFigure::from(Content::Words(target)).captioned(&message!(language, "page-target")));
        let model = verified.asked()[index].model.as_ref().filter(|_| self.class.solution(mark).is_some());
        let model = model.map(|graph| draw(graph).captioned(&message!(language, "page-model")));
        [own, target, model].into_iter().flatten().collect()
    }
}

fn verdict(verdict: Verdict, language: Language) -> String {
    match verdict {
        Verdict::Correct => message!(language, "verdict-correct"),
        Verdict::Unsimplified => message!(language, "verdict-unsimplified"),
        Verdict::Partial => message!(language, "verdict-partial"),
        Verdict::Wrong => message!(language, "verdict-wrong"),
        Verdict::Blank => message!(language, "verdict-blank"),
        Verdict::Unreadable => message!(language, "verdict-unreadable"),
        Verdict::Review => message!(language, "verdict-review"),
    }
}
