//! One question of a puzzle, and the compilation of its options.

use super::build_rules::{BuildRules, BuildShape};
use super::fields::{duplicate_errors, is_valid_name};
use super::kind::{AnswerType, Kind};
use super::points::Points;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::engine::trace::Topic;
use crate::lower::{self, Definitions, Scope};
use crate::position::Drawing;
use crate::support::text::{quote, suggest};
use crate::syntax::Snippet;
use crate::syntax::file::{Field, FieldOption};

/// A question such as `value(points = 2): 3/4`, with its options applied.
#[derive(Debug)]
pub struct Question {
    /// `puzzle.key`, or `puzzle.id` if the question has an `id` option.
    pub id: String,
    pub kind: Kind,
    pub points: Points,
    /// The author's own wording of the question, if any.
    pub prompt: Option<String>,
    /// The span of the question's key, such as `value`.
    pub key: Span,
    /// The span of the author's stated answer.
    pub stated: Span,
    /// Whether an unsimplified answer gets full credit (the option `form = any`).
    pub any_form: bool,
    /// Whether the student must list every right cut (the option `all` of a move question).
    pub all_cuts: bool,
    /// Whether a move question asks for the best cuts, and not the winning ones (the option `best`).
    pub best_cuts: bool,
    /// The edge that is cut before the question is asked (the option `after`), and where its number is written.
    pub after: Option<(u64, Span)>,
    /// The fewest steps that a working must show (the option `min-steps`).
    pub min_steps: usize,
    /// The limits on the drawing, for a `build` question.
    pub build: BuildRules,
}

impl Question {
    /// A question with no options.
    pub fn new(id: String, kind: Kind, key: Span, stated: Span) -> Self {
        Self {
            id,
            kind,
            points: Points::ONE,
            prompt: None,
            key,
            stated,
            any_form: false,
            all_cuts: false,
            best_cuts: false,
            after: None,
            min_steps: 1,
            build: BuildRules::default(),
        }
    }

    /// Compiles a question's field. `puzzle` is the name of its puzzle. A bad option is reported and then ignored.
    pub fn compile(source: &str, puzzle: &str, kind: Kind, field: &Field, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut question = Self::new(format!("{puzzle}.{}", kind.key), kind, field.key, field.body);
        diagnostics
            .extend(field.options.iter().filter_map(|option| question.apply_option(source, puzzle, option).err()));
        let keys = field.options.iter().map(|option| (option.key.of(source), option.key));
        diagnostics.extend(duplicate_errors(keys, "option", "keep one of them"));
        question
    }

    /// The keys of the givens that the puzzle must have.
    pub fn needs(&self) -> impl Iterator<Item = &'static str> {
        self.kind.needs.iter().copied().chain(self.build.is_added.then_some("position"))
    }

    /// Whether the question or its answer names edges by their numbers.
    pub fn uses_edge_numbers(&self) -> bool {
        self.kind.answer.is_cuts() || self.after.is_some()
    }

    /// What a worked solution must explain for this question. An essay has only the author's model.
    pub fn topic(&self) -> Option<Topic> {
        if let Some((edge, _)) = self.after {
            return Some(Topic::AfterCut { edge, needs_value: self.kind.answer != AnswerType::Outcome });
        }
        self.kind.topic.or(match self.kind.answer {
            AnswerType::Value | AnswerType::Measure | AnswerType::Working => Some(Topic::Value),
            AnswerType::GrundyNumber => Some(Topic::GrundyNumber),
            AnswerType::Options => Some(Topic::Options),
            AnswerType::Outcome => Some(Topic::Winner),
            AnswerType::Comparison => Some(Topic::Comparison),
            AnswerType::Cuts(player) if self.best_cuts => Some(Topic::BestCuts(player)),
            AnswerType::Cuts(player) => Some(Topic::WinningCuts { player, all: self.all_cuts }),
            AnswerType::Drawing => Some(Topic::Drawing { is_added: self.build.is_added }),
            AnswerType::Essay => None,
        })
    }

    /// The author's answer as a drawing, if the question asks for one and the answer can be read.
    pub fn model(&self, source: &str, definitions: &Definitions) -> Option<Drawing> {
        let scope = Scope::of_author(definitions).with_infinite(true);
        let lowered = (self.kind.answer == AnswerType::Drawing)
            .then(|| lower::read(Snippet::by_author(source, self.stated), scope));
        Some(lowered?.ok()?.expression.into_drawing())
    }

    /// Validates one option, such as `points = 2`, and stores its value.
    fn apply_option(&mut self, source: &str, puzzle: &str, option: &FieldOption) -> Result<(), Diagnostic> {
        let key = option.key.of(source).to_lowercase().replace("colours", "colors");
        let allowed = self.kind.options();
        if !allowed.contains(&key.as_str()) {
            let message = format!("`{}` has no option {}", self.kind.key, quote(&key));
            let help = match BuildRules::parse_colours(&key) {
                Some(_) if self.kind.answer == AnswerType::Drawing => {
                    "list colours with spaces, as in `colors = blue red`".into()
                }
                _ => suggest(&key, &allowed),
            };
            return Err(Diagnostic::new(Code::BadOption, message, help).at(option.key, "unknown option"));
        }
        let span = option.value.unwrap_or(option.key);
        let raw = option.value.map_or("", |value| value.of(source)).trim_matches(['"', '\'']);
        let text = raw.to_lowercase();
        let bad_value = |example: &str| {
            let message = if raw.is_empty() {
                format!("`{key}` needs a value")
            } else {
                format!("`{key}` cannot be {}", quote(raw))
            };
            Diagnostic::new(Code::BadOption, message, format!("write {example}")).at(span, "not allowed")
        };
        let whole_number = || text.parse::<u64>().map_err(|_| bad_value(&format!("a whole number, as in `{key} = 3`")));
        match key.as_str() {
            "points" => {
                self.points =
                    Points::parse(&text).ok_or_else(|| bad_value("a number, 0 or more, as in `points = 1.5`"))?
            }
            "prompt" if option.value.is_none() => return Err(bad_value("`prompt = \"…\"`")),
            "id" if is_valid_name(raw) => self.id = format!("{puzzle}.{raw}"),
            "id" => return Err(bad_value("letters, digits, `-` and `_`, as in `id = second-try`")),
            "form" if text == "any" => self.any_form = true,
            "form" => return Err(bad_value("`form = any`, or leave the option out")),
            "all" | "best" | "add" | "fill" | "any-drawing" if option.value.is_some() => {
                return Err(bad_value(&format!("just `{key}`, or leave the option out")));
            }
            // The text is read with the puzzle, whose facts it may name.
            "prompt" | "fill" | "any-drawing" => {}
            "all" => self.all_cuts = true,
            "best" => self.best_cuts = true,
            "add" => self.build.is_added = true,
            "after" => {
                self.after = Some((text.parse().map_err(|_| bad_value("an edge number, as in `after = 2`"))?, span))
            }
            "use" => {
                self.build.required_colours =
                    BuildRules::parse_colours(&text).ok_or_else(|| bad_value("colours, as in `use = blue red`"))?
            }
            "not-shape" => {
                let shape = BuildRules::parse_shape(&text).filter(|&shape| shape != BuildShape::Any);
                self.build.forbidden_shape = Some(shape.ok_or_else(|| bad_value("`stalk`, `tree` or `connected`"))?)
            }
            "min-steps" => self.min_steps = whole_number()? as usize,
            "max-edges" => self.build.max_edges = Some(whole_number()?),
            "min-edges" => self.build.min_edges = whole_number()?,
            "min-cycles" => self.build.min_cycles = whole_number()?,
            "colors" => {
                self.build.colours =
                    BuildRules::parse_colours(&text).ok_or_else(|| bad_value("colours, as in `colors = blue red`"))?
            }
            _ => {
                self.build.shape =
                    BuildRules::parse_shape(&text).ok_or_else(|| bad_value("`stalk`, `tree`, `connected` or `any`"))?
            }
        }
        Ok(())
    }
}
