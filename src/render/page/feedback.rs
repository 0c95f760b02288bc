//! A page for each student, with their own answers and nothing of anyone else's.

use super::exhibit::{Content, Exhibit};
use super::prose::Prose;
use super::{escape, html, wording};
use crate::base::text::clip;
use crate::base::{Allowance, Language, say};
use crate::grade::{Class, Edition, Mark, Papers, Standing, Student};
use crate::position::Graph;
use crate::puzzle::{Kind, Paper, Target, Verdict};
use crate::render::picture::Marks;
use std::sync::OnceLock;

/// Edges in a student's drawing that is still worth a picture.
const DRAWN_EDGES: u64 = 80;
const SHOWN_CHARS: usize = 4000;

pub struct Feedback<'a> {
    papers: &'a Papers,
    class: &'a Class,
    allowance: &'a Allowance,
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

impl<'a> Feedback<'a> {
    pub fn new(papers: &'a Papers, class: &'a Class, allowance: &'a Allowance) -> Self {
        let (language, marks) = (papers.original.set.language, vec![OnceLock::new(); class.marks.len()]);
        Self { papers, class, allowance, language, settings: OnceLock::new(), marks }
    }

    /// A student with no variant is shown no drawing, since it would not be the one that they had.
    fn settings(&self, edition: Edition) -> Vec<Setting> {
        let asked = self.papers.original.asked();
        let place = |id: &str| asked.iter().position(|asked| asked.id == id);
        let indices: Vec<usize> = self.class.questions.iter().filter_map(|question| place(&question.id)).collect();
        let groups = indices.chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name);
        let settings = groups.flat_map(|group| {
            let puzzle = self.papers.get(edition).map(|paper| paper.question(group[0]).0);
            let numbers = self.class.reveals() || group.iter().any(|&index| asked[index].kind.is_move());
            let prompt = puzzle.and_then(|puzzle| puzzle.prompt.as_deref());
            let givens = puzzle.map(|puzzle| Exhibit::givens(puzzle, numbers, self.language, self.allowance));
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
            (student.standing == Standing::Absent)
                .then(|| say!(language, "Nothing was handed in.", "Rien n’a été rendu.")),
            student.late.then(|| say!(language, "Handed in after the deadline.", "Rendu après la date limite.")),
            (pending > 0).then(|| {
                say!(
                    language,
                    "This total may still rise. Answers to be marked by hand: {pending}.",
                    "Ce total peut encore monter. Réponses à corriger à la main\u{a0}: {pending}."
                )
            }),
        ];
        body.extend(notes.iter().flatten().map(|note| format!("<p>{note}</p>\n")));
        let edition = self.class.marks[student.marks[0] as usize].edition;
        let own = (edition != Edition::Original).then(|| self.settings(edition));
        let settings = own.as_ref().unwrap_or_else(|| self.settings.get_or_init(|| self.settings(edition)));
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
        let paper = self.papers.get(mark.edition);
        let (language, (puzzle, question)) = (self.language, paper.unwrap_or(&self.papers.original).question(index));
        let answer = (!mark.answer.trim().is_empty()).then(|| {
            let label = say!(language, "Your answer:", "Votre réponse\u{a0}:");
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
            paper.map(|_| wording::ask(puzzle, question, language).html()).unwrap_or_default(),
            answer.unwrap_or_default(),
            if mark.overridden { "blank" } else { mark.verdict.name() },
            if mark.overridden {
                say!(language, "Marked by your teacher", "Corrigé à la main")
            } else {
                verdict(mark.verdict, language)
            },
            Prose::ours(&mark.feedback).html(),
            paper.map(|paper| html::figures(&self.drawings(paper, index, mark))).unwrap_or_default(),
            solution.unwrap_or_default()
        )
    }

    /// The student's own drawing beside the target. The model joins them only under `--reveal`.
    fn drawings(&self, paper: &Paper, index: usize, mark: &Mark) -> Vec<Exhibit> {
        let (language, (puzzle, question)) = (self.language, paper.question(index));
        if question.kind != Kind::Build {
            return Vec::new();
        }
        let draw = |graph: &Graph| match graph.edges() {
            ..=DRAWN_EDGES => Exhibit::of(graph, &[], &Marks::default(), language),
            _ => Exhibit::too_large(graph, language),
        };
        let own = paper
            .marked_drawing(index, &mark.answer, &self.allowance.for_one_answer())
            .map(|graph| draw(&graph).captioned(&say!(language, "Your drawing", "Votre dessin")));
        let target = match &puzzle.target {
            Some(Target::Outcome(outcome)) => Prose::ours(&outcome.meaning(language)),
            _ => Prose::code(&puzzle.target_text),
        };
        let target = own
            .is_some()
            .then(|| Exhibit::from(Content::Words(target)).captioned(&say!(language, "The target", "L’objectif")));
        let model = paper.asked()[index].model.as_ref().filter(|_| self.class.solution(mark).is_some());
        let model = model.map(|graph| draw(graph).captioned(&say!(language, "A model answer", "Une réponse possible")));
        [own, target, model].into_iter().flatten().collect()
    }
}

fn verdict(verdict: Verdict, language: Language) -> String {
    match verdict {
        Verdict::Correct => say!(language, "Full marks", "Tous les points"),
        Verdict::Unsimplified => say!(language, "Not simplified", "Non simplifié"),
        Verdict::Partial => say!(language, "Partly right", "En partie juste"),
        Verdict::Wrong => say!(language, "Wrong", "Faux"),
        Verdict::Blank => say!(language, "Blank", "Vide"),
        Verdict::Unreadable => say!(language, "Unreadable", "Illisible"),
        Verdict::Review => say!(language, "To be marked", "À corriger"),
    }
}
