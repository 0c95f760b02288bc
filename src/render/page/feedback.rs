//! A page for each student, with their own answers and nothing of anyone else's.

use super::exhibit::{Content, Exhibit};
use super::prose::Prose;
use super::{escape, html, wording};
use crate::base::text::clip;
use crate::base::{Allowance, Language, say};
use crate::grade::{Class, Mark, Standing, Student};
use crate::position::Graph;
use crate::puzzle::{Kind, Paper, Target, Verdict};
use crate::render::picture::Marks;
use rayon::prelude::*;
use std::sync::OnceLock;

/// Edges in a student's drawing that is still worth a picture.
const DRAWN_EDGES: u64 = 80;
const SHOWN_CHARS: usize = 4000;

pub struct Feedback<'a> {
    paper: &'a Paper,
    class: &'a Class,
    language: Language,
    questions: Vec<Setting>,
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
    pub fn new(paper: &'a Paper, class: &'a Class, allowance: &Allowance) -> Self {
        let (language, asked) = (paper.set.language, paper.asked());
        let indices: Vec<usize> = class
            .questions
            .iter()
            .filter_map(|question| asked.iter().position(|asked| asked.id == question.id))
            .collect();
        let groups = indices.par_chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name);
        let questions = groups.flat_map_iter(|group| {
            let puzzle = paper.question(group[0]).0;
            let numbers = group.iter().any(|&index| wording::is_move(asked[index].kind))
                || class.questions.iter().any(|question| question.solution.is_some());
            let prompt = puzzle.prompt.as_deref().map(|prompt| format!("<p>{}</p>\n", Prose::by_author(prompt).html()));
            let mut opening = Some(format!(
                "<section class=\"task\">\n<h2>{}</h2>\n{}<div class=\"beside\">\n{}<div class=\"questions\">\n",
                escape::html(&puzzle.name),
                prompt.unwrap_or_default(),
                html::figures(&Exhibit::givens(puzzle, numbers, language, allowance))
            ));
            group.iter().map(move |&index| Setting { index, opening: opening.take() })
        });
        Self { paper, class, language, questions: questions.collect(), marks: vec![OnceLock::new(); class.marks.len()] }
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
        for (place, (setting, &mark)) in self.questions.iter().zip(student.marks).enumerate() {
            body.extend(setting.opening.as_deref());
            body +=
                self.marks[mark as usize].get_or_init(|| self.mark(setting.index, &self.class.marks[mark as usize]));
            if self.questions.get(place + 1).is_none_or(|next| next.opening.is_some()) {
                body += "</div>\n</div>\n</section>\n";
            }
        }
        html::page(self.class.title.as_deref().unwrap_or("Hackenbush"), &body, language)
    }

    fn mark(&self, index: usize, mark: &Mark) -> String {
        let (language, (puzzle, question)) = (self.language, self.paper.question(index));
        let answer = (!mark.answer.trim().is_empty()).then(|| {
            let label = say!(language, "Your answer:", "Votre réponse\u{a0}:");
            format!("<p>{label} <code><bdi>{}</bdi></code></p>\n", escape::html(&clip(&mark.answer, SHOWN_CHARS)))
        });
        let solution =
            self.class.questions[mark.question].solution.as_deref().filter(|_| mark.verdict != Verdict::Correct);
        let solution = solution.map(|solution| format!("<p class=\"note\">{}</p>\n", Prose::ours(solution).html()));
        format!(
            "<div class=\"question\">\n<p class=\"heading note\"><code>{}</code> <span>{} / {}</span></p>\n<p>{}</p>\n\
             <div class=\"answer\">\n{}<p><span class=\"verdict {}\">{}.</span> {}</p>\n{}{}</div>\n</div>\n",
            escape::html(&question.id),
            wording::decimal(mark.points, language),
            wording::points(question.points, language),
            wording::ask(puzzle, question, language).html(),
            answer.unwrap_or_default(),
            if mark.overridden { "blank" } else { mark.verdict.name() },
            if mark.overridden {
                say!(language, "Marked by your teacher", "Corrigé à la main")
            } else {
                verdict(mark.verdict, language)
            },
            Prose::ours(&mark.feedback).html(),
            html::figures(&self.drawings(index, mark)),
            solution.unwrap_or_default()
        )
    }

    /// The student's own drawing beside the target. The model joins them only under `--reveal`.
    fn drawings(&self, index: usize, mark: &Mark) -> Vec<Exhibit> {
        let (language, (puzzle, question)) = (self.language, self.paper.question(index));
        if question.kind != Kind::Build {
            return Vec::new();
        }
        let draw = |graph: &Graph| match graph.edges() {
            ..=DRAWN_EDGES => Exhibit::of(graph, &[], &Marks::default(), language),
            _ => Exhibit::too_large(graph, language),
        };
        let own = Paper::drawing(&mark.answer)
            .map(|graph| draw(&graph).captioned(&say!(language, "Your drawing", "Votre dessin")));
        let target = match &puzzle.target {
            Some(Target::Outcome(outcome)) => Prose::ours(&outcome.meaning(language)),
            _ => Prose::code(&puzzle.target_text),
        };
        let target = own
            .is_some()
            .then(|| Exhibit::from(Content::Words(target)).captioned(&say!(language, "The target", "L’objectif")));
        let is_revealed = self.class.questions[mark.question].solution.is_some() && mark.verdict != Verdict::Correct;
        let model = self.paper.asked()[index].model.as_ref().filter(|_| is_revealed);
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
