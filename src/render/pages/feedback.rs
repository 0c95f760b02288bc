//! The feedback page for each student, which shows their marked answers and nothing about any other student.

use super::figure::{FigureContent, PageFigure};
use super::prose::Prose;
use super::solution::Panel;
use super::{fragments, html, wording};
use crate::game::Rules;
use crate::grade::{Attendance, Class, Mark, SetVariants, Student, VariantId};
use crate::i18n::{Language, message};
use crate::position::Drawing;
use crate::puzzle::{AnswerType, BuildTarget, Puzzle, Verdict, VerifiedSet};
use crate::render::picture::Annotations;
use crate::render::template::{Markup, markup};
use crate::support::BudgetLimits;
use crate::support::text::clip;
use crate::value::Notation;
use askama::Template;
use std::sync::OnceLock;

/// A student's or a model drawing with more edges than this is shown as notation, not as a picture.
const MAX_DRAWN_EDGES: u64 = 80;
/// The most characters of an answer that are shown.
const MAX_ANSWER_CHARS: usize = 4000;

/// Renders the feedback pages of one class, and caches the fragments that students share.
pub struct FeedbackPages<'a> {
    sets: &'a SetVariants,
    class: &'a Class,
    budget_limits: &'a BudgetLimits,
    language: Language,
    /// The graded questions of each puzzle, as indices into [`VerifiedSet::scored_questions`].
    puzzles: Vec<Vec<usize>>,
    /// The section of each puzzle in the original set, shared by all students who have no variant of their own.
    original_sections: Vec<OnceLock<PuzzleSection>>,
    /// The HTML for each of [`Class::marks`], rendered on first use. Students who gave the same answer share it.
    marked_answers: Vec<OnceLock<Markup>>,
}

/// The data for `feedback.html`.
#[derive(Template)]
#[template(path = "feedback.html", config = "src/render/askama.toml")]
struct FeedbackPage<'a> {
    title: &'a str,
    language: Language,
    /// The student's name and label.
    name: String,
    /// The student's points and the maximum. `None` for an absent student who has no points.
    total: Option<(String, String)>,
    /// Notices that the student was absent or late, or has answers that await review.
    notes: Vec<String>,
    puzzles: Vec<MarkedPuzzle<'a>>,
}

/// One puzzle on one student's page.
struct MarkedPuzzle<'a> {
    section: &'a PuzzleSection,
    answers: Vec<&'a Markup>,
    /// The author's hint, if some answer is not right and no solution is shown.
    hint: Option<&'a Markup>,
    /// The worked solution, if some answer is not right and solutions are revealed.
    solution: Option<&'a Markup>,
}

/// What the page shows of one puzzle, apart from the student's answers.
struct PuzzleSection {
    name: String,
    prompt: Option<Markup>,
    hint: Option<Markup>,
    figures: Markup,
    /// The worked solution, rendered on first use. `None` inside if there is nothing to solve.
    solution: OnceLock<Option<Markup>>,
}

/// The data for `marked_answer.html`: one question, with the student's answer and its mark.
#[derive(Template)]
#[template(path = "marked_answer.html", config = "src/render/askama.toml")]
struct MarkedAnswer<'a> {
    language: Language,
    id: &'a str,
    points: String,
    /// The maximum points for the question.
    max_points: String,
    question: Prose,
    answer: &'a str,
    /// The CSS class that colours the verdict.
    verdict_class: &'a str,
    verdict: String,
    feedback: Prose,
    drawings: Vec<PageFigure>,
    /// The right answer, shown under `--reveal` if the student's answer is not correct.
    solution: Option<Prose>,
}

impl<'a> FeedbackPages<'a> {
    pub fn new(sets: &'a SetVariants, class: &'a Class, budget_limits: &'a BudgetLimits) -> Self {
        let (language, marked_answers) =
            (sets.original.set.language, class.marks.iter().map(|_| OnceLock::new()).collect());
        let asked = sets.original.scored_questions();
        let index_of = |id: &str| asked.iter().position(|asked| asked.id == id);
        let indices: Vec<usize> = class.questions.iter().filter_map(|question| index_of(&question.id)).collect();
        let puzzles: Vec<Vec<usize>> =
            indices.chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name).map(Vec::from).collect();
        let original_sections = puzzles.iter().map(|_| OnceLock::new()).collect();
        Self { sets, class, budget_limits, language, puzzles, original_sections, marked_answers }
    }

    /// Returns the HTML page for one student.
    pub fn page(&self, student: &Student) -> String {
        let (language, pending) = (self.language, student.pending);
        let notes = [
            (student.attendance == Attendance::Absent).then(|| message!(language, "page-absent")),
            student.late.then(|| message!(language, "page-late")),
            (pending > 0).then(|| message!(language, "page-pending", pending)),
        ];
        let variant_sections: Vec<OnceLock<PuzzleSection>> = self.puzzles.iter().map(|_| OnceLock::new()).collect();
        let mut marks = student.marks.iter().map(|&mark| mark as usize);
        let puzzles = self.puzzles.iter().enumerate().map(|(place, questions)| {
            let own: Vec<usize> = marks.by_ref().take(questions.len()).collect();
            // A course site deals each puzzle's variant by itself.
            let variant_id = self.class.marks[own[0]].variant_id;
            let sections = if variant_id == VariantId::Original { &self.original_sections } else { &variant_sections };
            let section = sections[place].get_or_init(|| self.section(variant_id, questions));
            let answers = questions.iter().zip(&own).map(|(&index, &mark)| {
                self.marked_answers[mark].get_or_init(|| self.marked_answer(index, &self.class.marks[mark]))
            });
            let is_revealed = own.iter().any(|&mark| self.class.solution(&self.class.marks[mark]).is_some());
            let needs_help =
                own.iter().any(|&mark| !matches!(self.class.marks[mark].verdict, Verdict::Correct | Verdict::Review));
            let solution = is_revealed.then(|| section.solution.get_or_init(|| self.solution(variant_id, questions)));
            let hint = section.hint.as_ref().filter(|_| needs_help && !is_revealed);
            MarkedPuzzle { section, answers: answers.collect(), hint, solution: solution.and_then(Option::as_ref) }
        });
        let has_name = !student.name.is_empty() && student.name != student.label;
        let max_points = || wording::points(self.class.max, language);
        let page = FeedbackPage {
            title: self.class.title.as_deref().unwrap_or("Hackenbush"),
            language,
            name: if has_name { format!("{} ({})", student.name, student.label) } else { student.label.into() },
            total: student.points.map(|points| (wording::decimal(points, language), max_points())),
            notes: notes.into_iter().flatten().collect(),
            puzzles: puzzles.collect(),
        };
        markup(page).0
    }

    /// Builds the section of the puzzle that has the questions in `group`. If the student's variant is unknown, it has
    /// no prompt or pictures, because those of the original set might not be what the student saw.
    fn section(&self, variant_id: VariantId, group: &[usize]) -> PuzzleSection {
        let asked = self.sets.original.scored_questions();
        let earlier = asked[..group[0]].chunk_by(|a, b| a.puzzle_name == b.puzzle_name);
        let number = earlier.filter(|other| other[0].puzzle_name != asked[group[0]].puzzle_name).count() + 1;
        let puzzle = self.sets.get(variant_id).map(|verified| verified.question(group[0]).0);
        let numbers =
            self.class.reveals() || group.iter().any(|&index| self.sets.original.question(index).1.uses_edge_numbers());
        let givens = puzzle.map(|puzzle| PageFigure::givens(puzzle, numbers, self.language, self.budget_limits));
        PuzzleSection {
            name: format!("{number}. {}", puzzle.map_or_else(|| asked[group[0]].puzzle_name.clone(), Puzzle::heading)),
            hint: puzzle.and_then(|puzzle| wording::hint(puzzle, self.language)).map(|hint| hint.html()),
            solution: OnceLock::new(),
            prompt: puzzle
                .and_then(|puzzle| wording::prompt(puzzle, puzzle.rules != Rules::Normal, self.language))
                .map(|prompt| prompt.html()),
            figures: html::figures(&givens.unwrap_or_default()),
        }
    }

    fn solution(&self, variant_id: VariantId, questions: &[usize]) -> Option<Markup> {
        let panels = Panel::of_questions(self.sets.get(variant_id)?, questions, Notation::Unicode, self.budget_limits);
        (!panels.is_empty()).then(|| html::panels(&panels))
    }

    /// Renders one marked answer. `index` is the question's index in [`VerifiedSet::scored_questions`].
    fn marked_answer(&self, index: usize, mark: &Mark) -> Markup {
        let verified = self.sets.get(mark.variant_id);
        let (language, (puzzle, question)) = (self.language, verified.unwrap_or(&self.sets.original).question(index));
        markup(MarkedAnswer {
            language,
            id: &question.id,
            points: wording::decimal(mark.points, language),
            max_points: wording::points(question.points, language),
            question: verified.map(|_| wording::question_text(puzzle, question, language)).unwrap_or_default(),
            answer: &clip(&mark.answer, MAX_ANSWER_CHARS),
            verdict_class: if mark.overridden { "blank" } else { mark.verdict.name() },
            verdict: if mark.overridden {
                message!(language, "verdict-overridden")
            } else {
                verdict_text(mark.verdict, language)
            },
            feedback: Prose::with_backticks(&mark.feedback),
            drawings: verified.map(|verified| self.drawings(verified, index, mark)).unwrap_or_default(),
            solution: verified
                .filter(|_| self.class.solution(mark).is_some())
                .map(|verified| fragments::right_answer(verified, index)),
        })
    }

    /// The figures for a question that asks for a drawing: the student's drawing, the target and, under `--reveal`, the
    /// model answer.
    fn drawings(&self, verified: &VerifiedSet, index: usize, mark: &Mark) -> Vec<PageFigure> {
        let (language, (puzzle, question)) = (self.language, verified.question(index));
        if question.kind.answer != AnswerType::Drawing {
            return Vec::new();
        }
        let draw = |drawing: &Drawing| match drawing.is_infinite() || drawing.graph.edge_count() <= MAX_DRAWN_EDGES {
            true => PageFigure::of_drawing(drawing, &[], &Annotations::default(), language),
            false => PageFigure::too_large(&drawing.graph, language),
        };
        let student_drawing = verified
            .marked_drawing(index, &mark.answer, &self.budget_limits.for_one_answer())
            .map(|drawing| draw(&drawing).captioned(&message!(language, "page-your-drawing")));
        let target = match &puzzle.target {
            Some(BuildTarget::Outcome(outcome)) => Prose::with_backticks(&outcome.meaning(language)),
            _ => Prose::code(&puzzle.target_text),
        };
        let caption = match question.build.is_added {
            true => message!(language, "page-target-of-sum"),
            false => message!(language, "page-target"),
        };
        let target =
            student_drawing.is_some().then(|| PageFigure::from(FigureContent::Words(target)).captioned(&caption));
        let model = verified.scored_questions()[index].model.as_ref().filter(|_| self.class.solution(mark).is_some());
        let model = model.map(|drawing| draw(drawing).captioned(&message!(language, "page-model")));
        [student_drawing, target, model].into_iter().flatten().collect()
    }
}

/// The name of a verdict in the page's language.
fn verdict_text(verdict: Verdict, language: Language) -> String {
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
