//! One question of a puzzle, and the compilation of its options.

use super::build_rules::BuildRules;
use super::fields::{duplicate_errors, is_valid_name};
use super::kind::{AnswerType, Kind};
use super::points::Points;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::text::{quote, suggest};
use crate::syntax::file::{self, Field, FieldOption};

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
    /// Whether the student must list every winning cut (the option `all` of a move question).
    pub all_cuts: bool,
    /// The fewest steps that a working must show (the option `min-steps`).
    pub min_steps: usize,
    /// The limits on the drawing, for a `build` question.
    pub build: BuildRules,
}

impl Question {
    /// Compiles a question's field. `puzzle` is the name of its puzzle. A bad option is reported and then ignored.
    pub fn compile(source: &str, puzzle: &str, kind: Kind, field: &Field, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut question = Self {
            id: format!("{puzzle}.{}", kind.key),
            kind,
            points: Points::ONE,
            prompt: None,
            key: field.key,
            stated: field.body,
            any_form: false,
            all_cuts: false,
            min_steps: 1,
            build: BuildRules::default(),
        };
        diagnostics
            .extend(field.options.iter().filter_map(|option| question.apply_option(source, puzzle, option).err()));
        let keys = field.options.iter().map(|option| (option.key.of(source), option.key));
        diagnostics.extend(duplicate_errors(keys, "option", "keep one of them"));
        question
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
            "prompt" => {
                self.prompt = Some(file::string(source, option.value.ok_or_else(|| bad_value("`prompt = \"…\"`"))?)?)
            }
            "id" if is_valid_name(raw) => self.id = format!("{puzzle}.{raw}"),
            "id" => return Err(bad_value("letters, digits, `-` and `_`, as in `id = second-try`")),
            "form" if text == "any" => self.any_form = true,
            "form" => return Err(bad_value("`form = any`, or leave the option out")),
            "all" if option.value.is_none() => self.all_cuts = true,
            "all" => return Err(bad_value("just `all`, or leave the option out")),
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
