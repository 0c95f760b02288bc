//! A set whose answers are all proved, and which can therefore judge a student's.

use super::kinds::{self, Marker, Unjudged};
use super::points::{Credit, Points};
use super::remark::Remark;
use super::verdict::{Judgement, Mark, Verdict};
use super::{Kind, Puzzle, Question, Set};
use crate::base::{Allowance, Code, Span, limits, say};
use crate::eval::Engine;
use crate::lower::{self, Scope};
use crate::position::Graph;
use crate::syntax::Snippet;
use crate::value::Notation;

pub struct Paper {
    pub set: Set,
    asked: Vec<Asked>,
}

/// A question that is worth points.
pub struct Asked {
    pub id: String,
    pub puzzle_name: String,
    pub kind: Kind,
    pub points: Points,
    /// The author's answer as written; an essay's without its quotes.
    pub stated: String,
    /// That answer as a drawing, for a `build` question.
    pub model: Option<Graph>,
    /// Its puzzle's place in the set, and its own place in the puzzle.
    place: (usize, usize),
    marker: Box<dyn Marker>,
}

impl Paper {
    pub(super) fn new(set: Set, source: &str, markers: Vec<Box<dyn Marker>>) -> Self {
        let places =
            set.puzzles.iter().enumerate().flat_map(|(p, puzzle)| (0..puzzle.questions.len()).map(move |q| (p, q)));
        let asked = places.zip(markers).map(|(place, marker)| {
            let puzzle = &set.puzzles[place.0];
            let Question { id, kind, points, stated, .. } = &puzzle.questions[place.1];
            let read = || lower::read(Snippet::by_author(source, *stated), Scope::of_author(&set.definitions)).ok();
            let model = (*kind == Kind::Build).then(read).flatten().map(|lowered| lowered.expression.graph);
            let stated = crate::syntax::file::string(source, *stated)
                .unwrap_or_else(|_| Snippet::by_author(source, *stated).plain_text());
            Asked {
                id: id.clone(),
                puzzle_name: puzzle.name.clone(),
                kind: *kind,
                points: *points,
                stated,
                model,
                place,
                marker,
            }
        });
        let asked = asked.filter(|asked| asked.points > Points::ZERO).collect();
        Self { set, asked }
    }

    pub fn asked(&self) -> &[Asked] {
        &self.asked
    }

    /// What the questions are worth together.
    pub fn total(&self) -> Points {
        self.asked.iter().map(|asked| asked.points).sum()
    }

    /// For an index into [`Paper::asked`], as in the methods below.
    pub fn question(&self, question: usize) -> (&Puzzle, &Question) {
        let (puzzle, question) = self.asked[question].place;
        (&self.set.puzzles[puzzle], &self.set.puzzles[puzzle].questions[question])
    }

    pub fn judge(&self, question: usize, answer: &str, allowance: &Allowance) -> Judgement {
        let mark = self.mark(question, answer, allowance);
        let credit = match mark.verdict {
            Verdict::Correct => Credit::FULL,
            Verdict::Unsimplified => self.set.unsimplified,
            Verdict::Partial => mark.credit,
            _ => Credit::NONE,
        };
        let feedback: Vec<String> = mark.remarks.iter().map(|remark| remark.text(self.set.language)).collect();
        Judgement {
            verdict: mark.verdict,
            points: self.asked[question].points.times(credit),
            feedback: feedback.join(" "),
        }
    }

    fn mark(&self, index: usize, answer: &str, allowance: &Allowance) -> Mark {
        if answer.len() > limits::ANSWER_BYTES {
            return Mark::new(Verdict::Review, [Remark::TooLarge]);
        }
        let (puzzle, question) = self.question(index);
        let Some(snippet) = proper_answer(answer, question.kind) else {
            return Mark::new(Verdict::Blank, [Remark::Blank]);
        };
        match self.asked[index].marker.judge(snippet, puzzle, question, &mut Engine::new(allowance)) {
            Ok(mark) => mark,
            Err(Unjudged::Exhausted) => Mark::new(Verdict::Review, [Remark::TooHard]),
            Err(Unjudged::Unread(errors)) if errors.iter().any(|error| error.code == Code::Limit) => {
                Mark::new(Verdict::Review, [Remark::TooLarge])
            }
            Err(Unjudged::Unread(errors)) => {
                let first = errors.into_iter().find(kinds::makes_unreadable);
                match first {
                    Some(error) => Mark::new(Verdict::Unreadable, [Remark::unreadable(answer, question.kind, error)]),
                    None => Mark::wrong([Remark::NotDyadic]),
                }
            }
        }
    }

    /// Whether the text has the look of an answer to this question. Nothing is solved.
    pub fn reads(&self, question: usize, answer: &str) -> bool {
        let kind = self.asked[question].kind;
        answer.len() <= limits::ANSWER_BYTES
            && proper_answer(answer, kind).is_some_and(|answer| kinds::reads(kind, answer))
    }

    /// A student's answer to a `build` question, if it is a drawing.
    pub fn drawing(answer: &str) -> Option<Graph> {
        kinds::read_drawing(proper_answer(answer, Kind::Build).filter(|_| answer.len() <= limits::ANSWER_BYTES)?).ok()
    }

    /// The answer, with the reduction of the position where that is its working.
    pub fn reveal(&self, question: usize, allowance: &Allowance) -> String {
        let (language, asked) = (self.set.language, &self.asked[question]);
        let stated = asked.stated.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut parts = vec![match asked.kind {
            Kind::Build | Kind::Steps | Kind::Essay => {
                say!(language, "A model answer: {stated}", "Une réponse possible : {stated}")
            }
            _ => say!(language, "The answer is {stated}.", "La réponse est {stated}."),
        }];
        let worked = self
            .question(question)
            .0
            .position
            .as_ref()
            .filter(|_| !matches!(asked.kind, Kind::Build | Kind::Steps | Kind::Essay));
        if let Some(trace) = worked.and_then(|graph| Engine::new(allowance).solver.trace(graph).ok()) {
            parts.extend(trace.steps.iter().map(|step| step.rule.text(language, Notation::Ascii)));
            parts.extend(trace.conclusion(language, Notation::Ascii));
        }
        parts.join(" ")
    }
}

/// The answer without what spreadsheets and habit put around it. `None` if it is blank.
fn proper_answer(answer: &str, kind: Kind) -> Option<Snippet<'_>> {
    let mut rest = answer.trim_start();
    rest = rest.strip_prefix(['\'', '’', '‘']).unwrap_or(rest).trim_start();
    let snippet = |rest: &str| Snippet::by_student(answer, Span::new(answer.len() - rest.len(), answer.len()));
    if matches!(snippet(rest).plain_text().as_str(), "" | "-") {
        return None;
    }
    if let Some((label, value)) = rest.split_once(['=', '＝']) {
        let label = label.trim().to_lowercase();
        let names_it = match kind {
            Kind::Steps | Kind::Essay => false,
            // `= 0` is an outcome, and `G = H` a comparison.
            Kind::Outcome | Kind::Compare => {
                ["g", "value", kind.key()].contains(&label.as_str()) && kinds::reads(kind, snippet(value))
            }
            _ => ["", "g", "value", "valeur", kind.key()].contains(&label.as_str()),
        };
        rest = if names_it { value } else { rest };
    }
    let sentence = rest.trim_end().strip_suffix('.').filter(|words| !words.is_empty());
    let start = answer.len() - rest.len();
    Some(Snippet::by_student(answer, Span::new(start, start + sentence.unwrap_or(rest).len())))
}
