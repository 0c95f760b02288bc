//! A page for each student, with their own answers and nothing of anyone else's.

use super::figure::{Content, PageFigure};
use super::prose::Prose;
use super::{escape, html, wording};
use crate::grade::{Attendance, Class, Mark, SetVariants, Student, VariantId};
use crate::i18n::{Language, message};
use crate::position::Graph;
use crate::puzzle::{AnswerType, Target, Verdict, VerifiedSet};
use crate::render::picture::Annotations;
use crate::support::BudgetLimits;
use crate::support::text::clip;
use std::sync::OnceLock;

/// Edges in a student's drawing that is still worth a picture.
const DRAWN_EDGES: u64 = 80;
const SHOWN_CHARS: usize = 4000;

pub struct FeedbackPages<'a> {
    sets: &'a SetVariants,
    class: &'a Class,
    budget_limits: &'a BudgetLimits,
    language: Language,
    /// The original paper's, which a class without variants shares.
    settings: OnceLock<Vec<Setting>>,
    /// The HTML for each of the class's marks, which many students may share.
    marks: Vec<OnceLock<String>>,
}

struct Setting {
    /// The question's place in the paper.
    index: usize,
    /// The HTML that opens its puzzle, if it is that puzzle's first question.
    opening: Option<String>,
}

impl<'a> FeedbackPages<'a> {
    pub fn new(sets: &'a SetVariants, class: &'a Class, budget_limits: &'a BudgetLimits) -> Self {
        let (language, marks) = (sets.original.set.language, vec![OnceLock::new(); class.marks.len()]);
        Self { sets, class, budget_limits, language, settings: OnceLock::new(), marks }
    }

    /// A student with no variant is shown no drawing, since it would not be the one that they had.
    fn settings(&self, variant_id: VariantId) -> Vec<Setting> {
        let asked = self.sets.original.asked();
        let place = |id: &str| asked.iter().position(|asked| asked.id == id);
        let indices: Vec<usize> = self.class.questions.iter().filter_map(|question| place(&question.id)).collect();
        let groups = indices.chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name);
        let settings = groups.flat_map(|group| {
            let puzzle = self.sets.get(variant_id).map(|verified| verified.question(group[0]).0);
            let numbers = self.class.reveals() || group.iter().any(|&index| asked[index].kind.answer.is_cuts());
            let prompt = puzzle.and_then(|puzzle| puzzle.prompt.as_deref());
            let givens = puzzle.map(|puzzle| PageFigure::givens(puzzle, numbers, self.language, self.budget_limits));
            let mut opening = Some(format!(
                "<section class=\"task\">\n<h2>{}</h2>\n{}<div class=\"beside\">\n{}<div class=\"questions\">\n",
                escape::html(&asked[group[0]].puzzle_name),
                prompt.map(|prompt| format!("<p>{}</p>\n", Prose::by_author(prompt).html())).unwrap_or_default(),
                html::figures(&givens.unwrap_or_default())
            ));
            group.iter().map(move |&index| Setting { index, opening: opening.take() })
        });
        settings.collect()
    }

    pub fn page(&self, student: &Student) -> String {
        let language = self.language;
        let name = [student.name, student.label].map(escape::html);
        let name = if student.name.is_empty() || name[0] == name[1] {
            name[1].clone()
        } else {
            format!("{} ({})", name[0], name[1])
        };
        let total = student.points.map(|points| {
            format!(" — {} / {}", wording::decimal(points, language), wording::points(self.class.max, language))
        });
        let mut body = format!("<p class=\"total\">{name}{}</p>\n", total.unwrap_or_default());
        let pending = student.pending;
        let notes = [
            (student.attendance == Attendance::Absent).then(|| message!(language, "page-absent")),
            student.late.then(|| message!(language, "page-late")),
            (pending > 0).then(|| message!(language, "page-pending", pending)),
        ];
        body.extend(notes.iter().flatten().map(|note| format!("<p>{note}</p>\n")));
        let variant_id = self.class.marks[student.marks[0] as usize].variant_id;
        let own = (variant_id != VariantId::Original).then(|| self.settings(variant_id));
        let settings = own.as_ref().unwrap_or_else(|| self.settings.get_or_init(|| self.settings(variant_id)));
        for (place, (setting, &mark)) in settings.iter().zip(student.marks).enumerate() {
            body.extend(setting.opening.as_deref());
            body +=
                self.marks[mark as usize].get_or_init(|| self.mark(setting.index, &self.class.marks[mark as usize]));
            if settings.get(place + 1).is_none_or(|next| next.opening.is_some()) {
                body += "</div>\n</div>\n</section>\n";
            }
        }
        html::page(self.class.title.as_deref().unwrap_or("Hackenbush"), &body, language)
    }

    fn mark(&self, index: usize, mark: &Mark) -> String {
        let verified = self.sets.get(mark.variant_id);
        let (language, (puzzle, question)) = (self.language, verified.unwrap_or(&self.sets.original).question(index));
        let answer = (!mark.answer.trim().is_empty()).then(|| {
            let label = message!(language, "page-your-answer");
            format!("<p>{label} <code><bdi>{}</bdi></code></p>\n", escape::html(&clip(&mark.answer, SHOWN_CHARS)))
        });
        let solution = self.class.solution(mark);
        let solution = solution.map(|solution| format!("<p class=\"note\">{}</p>\n", Prose::ours(solution).html()));
        format!(
            "<div class=\"question\">\n<p class=\"heading note\"><code>{}</code> <span>{} / {}</span></p>\n<p>{}</p>\n\
             <div class=\"answer\">\n{}<p><span class=\"verdict {}\">{}.</span> {}</p>\n{}{}</div>\n</div>\n",
            escape::html(&question.id),
            wording::decimal(mark.points, language),
            wording::points(question.points, language),
            verified.map(|_| wording::ask(puzzle, question, language).html()).unwrap_or_default(),
            answer.unwrap_or_default(),
            if mark.overridden { "blank" } else { mark.verdict.name() },
            if mark.overridden { message!(language, "verdict-overridden") } else { verdict(mark.verdict, language) },
            Prose::ours(&mark.feedback).html(),
            verified.map(|verified| html::figures(&self.drawings(verified, index, mark))).unwrap_or_default(),
            solution.unwrap_or_default()
        )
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
