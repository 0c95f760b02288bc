//! A question: its kind, its id and its options.

use super::build_rules::BuildRules;
use super::fields::{duplicates, is_name};
use super::kind::{AnswerType, Kind};
use super::points::Points;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::text::{quote, suggest};
use crate::syntax::file::{self, Field, FieldOption};

#[derive(Debug)]
pub struct Question {
    /// `puzzle.key`.
    pub id: String,
    pub kind: Kind,
    pub points: Points,
    pub prompt: Option<String>,
    /// Where its key is written.
    pub key: Span,
    /// Where the author's answer is written.
    pub stated: Span,
    /// `form = any`.
    pub any_form: bool,
    /// The option `all` of a move question.
    pub all_cuts: bool,
    pub min_steps: usize,
    pub build: BuildRules,
}

impl Question {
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
        diagnostics.extend(field.options.iter().filter_map(|option| question.apply(source, puzzle, option).err()));
        let keys = field.options.iter().map(|option| (option.key.of(source), option.key));
        diagnostics.extend(duplicates(keys, "option", "keep one of them"));
        question
    }

    fn apply(&mut self, source: &str, puzzle: &str, option: &FieldOption) -> Result<(), Diagnostic> {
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
        let bad = |example: &str| {
            let message = if raw.is_empty() {
                format!("`{key}` needs a value")
            } else {
                format!("`{key}` cannot be {}", quote(raw))
            };
            Diagnostic::new(Code::BadOption, message, format!("write {example}")).at(span, "not allowed")
        };
        let whole = || text.parse::<u64>().map_err(|_| bad(&format!("a whole number, as in `{key} = 3`")));
        match key.as_str() {
            "points" => {
                self.points = Points::parse(&text).ok_or_else(|| bad("a number, 0 or more, as in `points = 1.5`"))?
            }
            "prompt" => self.prompt = Some(file::string(source, option.value.ok_or_else(|| bad("`prompt = \"…\"`"))?)?),
            "id" if is_name(raw) => self.id = format!("{puzzle}.{raw}"),
            "id" => return Err(bad("letters, digits, `-` and `_`, as in `id = second-try`")),
            "form" if text == "any" => self.any_form = true,
            "form" => return Err(bad("`form = any`, or leave the option out")),
            "all" if option.value.is_none() => self.all_cuts = true,
            "all" => return Err(bad("just `all`, or leave the option out")),
            "min-steps" => self.min_steps = whole()? as usize,
            "max-edges" => self.build.max_edges = Some(whole()?),
            "min-edges" => self.build.min_edges = whole()?,
            "min-cycles" => self.build.min_cycles = whole()?,
            "colors" => {
                self.build.colours =
                    BuildRules::parse_colours(&text).ok_or_else(|| bad("colours, as in `colors = blue red`"))?
            }
            _ => {
                self.build.shape =
                    BuildRules::parse_shape(&text).ok_or_else(|| bad("`stalk`, `tree`, `connected` or `any`"))?
            }
        }
        Ok(())
    }
}
