//! A question: its kind, its id and its options.

use super::compile::{duplicates, is_name};
use super::kinds::BuildRules;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Value,
    Nim,
    Outcome,
    LeftMove,
    RightMove,
    Move,
    Compare,
    Weight,
    Build,
    Steps,
    Essay,
}

impl Kind {
    pub const ALL: [Self; 11] = [
        Self::Value,
        Self::Nim,
        Self::Outcome,
        Self::LeftMove,
        Self::RightMove,
        Self::Move,
        Self::Compare,
        Self::Weight,
        Self::Build,
        Self::Steps,
        Self::Essay,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Nim => "nim",
            Self::Outcome => "outcome",
            Self::LeftMove => "left-move",
            Self::RightMove => "right-move",
            Self::Move => "move",
            Self::Compare => "compare",
            Self::Weight => "weight",
            Self::Build => "build",
            Self::Steps => "steps",
            Self::Essay => "essay",
        }
    }

    pub fn is_move(self) -> bool {
        matches!(self, Self::LeftMove | Self::RightMove | Self::Move)
    }

    /// Whether the whole value is written out, in the answer or in the question.
    pub fn writes_value(self) -> bool {
        matches!(self, Self::Value | Self::Steps | Self::Build)
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.key().eq_ignore_ascii_case(key))
    }

    /// The givens that it cannot do without.
    pub fn needs(self) -> &'static [&'static str] {
        match self {
            Self::Compare => &["position", "versus"],
            Self::Build => &["target"],
            Self::Essay => &[],
            _ => &["position"],
        }
    }

    pub fn options(self) -> Vec<&'static str> {
        let own: &[&str] = match self {
            Self::Value | Self::Nim | Self::Weight => &["form"],
            Self::LeftMove | Self::RightMove | Self::Move => &["all"],
            Self::Build => &["max-edges", "min-edges", "min-cycles", "colors", "shape"],
            Self::Steps => &["min-steps"],
            Self::Outcome | Self::Compare | Self::Essay => &[],
        };
        [&["points", "prompt", "id"], own].concat()
    }
}

impl Question {
    pub fn compile(source: &str, puzzle: &str, kind: Kind, field: &Field, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut question = Self {
            id: format!("{puzzle}.{}", kind.key()),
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
            let message = format!("`{}` has no option {}", self.kind.key(), quote(&key));
            let help = match BuildRules::parse_colours(&key) {
                Some(_) if self.kind == Kind::Build => "list colours with spaces, as in `colors = blue red`".into(),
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
