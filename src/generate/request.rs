//! The description of the puzzles to generate, and the checks that it can be met.

use super::shapes::DrawingShape;
use crate::diagnostics::{Code, Diagnostic};
use crate::game::{Colour, Outcome, Rules};
use crate::i18n::Language;
use crate::lower::NO_MISERE_VALUES;
use crate::puzzle::{AnswerType, Kind, all_kinds, kind_of_key};
use crate::support::limits;
use crate::support::text::{quote, suggest};
use crate::value::ExactValue;
use std::ops::RangeInclusive;

/// A description of the puzzles to generate.
pub struct GenerateRequest {
    pub shape: DrawingShape,
    /// The colours to use. Every drawing contains all of them.
    pub colours: Vec<Colour>,
    /// The allowed number of edges in a drawing.
    pub edges: RangeInclusive<u64>,
    /// The questions that each puzzle asks.
    pub questions: Vec<WantedQuestion>,
    /// The number of puzzles.
    pub count: usize,
    pub seed: u64,
    pub language: Language,
    pub rules: Rules,
    /// The outcome that every drawing must have, if any.
    pub outcome: Option<Outcome>,
    /// The value that every drawing must have, if any.
    pub value: Option<ExactValue>,
    /// Whether exactly one edge must be a winning cut, counting the cuts of both players.
    pub one_winning_cut: bool,
    /// Whether the reduction of every drawing must use the fusion principle.
    pub needs_fusion: bool,
}

/// One item of `--ask`, such as `value` or `left-move(best)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WantedQuestion {
    pub kind: Kind,
    /// One option as it is written in a puzzle file, or nothing. A bare `after` stands for a random edge.
    pub option: String,
}

impl WantedQuestion {
    /// Reads a key, with at most one option in brackets. The error says what to write.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (key, option) = text.trim().split_once('(').unwrap_or((text, ")"));
        let can_be_generated = |kind: &Kind| kind.answer != AnswerType::Essay;
        let keys: Vec<&str> = all_kinds().filter(can_be_generated).map(|kind| kind.key).collect();
        let kind = kind_of_key(key.trim()).filter(can_be_generated).ok_or_else(|| suggest(key, &keys))?;
        let option = option.strip_suffix(')').ok_or("give each question one option, as in 'left-move(best)'")?;
        let wanted = Self { kind, option: option.trim().to_lowercase() };
        match wanted.option_name() {
            name if name.is_empty() || kind.own_options.contains(&name) => Ok(wanted),
            _ if kind.own_options.is_empty() => Err(format!("`{}` takes no option here", kind.key)),
            name => Err(suggest(name, kind.own_options)),
        }
    }

    /// The name of the option, such as `after`.
    pub fn option_name(&self) -> &str {
        self.option.split('=').next().unwrap_or_default().trim()
    }

    fn uses_edge_numbers(&self) -> bool {
        self.kind.answer.is_cuts() || self.option_name() == "after"
    }

    fn needs_values(&self) -> bool {
        self.option == "best"
            || !matches!(self.kind.answer, AnswerType::Outcome | AnswerType::Cuts(_) | AnswerType::Drawing)
    }
}

impl GenerateRequest {
    /// Fails if the options contradict each other or exceed a limit, so that no search could succeed.
    pub(super) fn refuse_contradictions(&self) -> Result<(), Diagnostic> {
        let has = |colour| self.colours.contains(&colour);
        let asks_for_drawing = self.questions.iter().any(|wanted| wanted.kind.answer == AnswerType::Drawing);
        let needs_green = self.questions.iter().any(|wanted| wanted.kind.instead_if_not_green.is_some());
        let asks = |test: fn(&WantedQuestion) -> bool| self.questions.iter().any(test);
        let (is_game, is_infinite) = (self.shape == DrawingShape::Game, self.shape == DrawingShape::Infinite);
        let needs_edges = self.one_winning_cut || asks(WantedQuestion::uses_edge_numbers);
        let (fewest, most) = (self.shape.fewest_edges().max(self.colours.len() as u64), limits::GENERATED_EDGES);
        let (message, help) = if *self.edges.end() < fewest {
            (format!("that shape in those colours needs at least {fewest} edges"), "raise `--edges`")
        } else if *self.edges.end() > most {
            (format!("a generated drawing has at most {most} edges"), "lower `--edges`")
        } else if self.shape == DrawingShape::Flowers && (!has(Colour::Green) || self.colours.len() == 1) {
            ("flowers need green stems, and blue or red petals".into(), "give `--colors green,blue,red`")
        } else if !self.rules.has_values() && (is_game || self.value.is_some() || asks(WantedQuestion::needs_values)) {
            (NO_MISERE_VALUES.into(), "ask `outcome`, `left-move`, `right-move`, `move` or `build` about a drawing")
        } else if is_infinite && (self.rules != Rules::Normal || has(Colour::Green) || self.colours.len() == 1) {
            ("infinite stalks are blue and red, and need the normal rules".into(), "leave out `--colors` and `--rules`")
        } else if is_infinite && (needs_edges || asks(|wanted| !wanted.kind.takes_infinite)) {
            ("infinite stalks take only some questions".into(), "ask `value`, `outcome`, `compare` or `build`")
        } else if is_game && (needs_edges || needs_green || asks_for_drawing && !asks(|wanted| wanted.option == "add"))
        {
            ("a game in braces has no edges".into(), "ask about its value, as with `--ask value,temperature`")
        } else if needs_green && self.colours != [Colour::Green] {
            let keys: Vec<String> =
                all_kinds().filter(|kind| kind.instead_if_not_green.is_some()).map(|kind| quote(kind.key)).collect();
            (
                format!("{} need all-green drawings", Language::ENGLISH.list(&keys)),
                "ask `value` and `left-move`, or draw in green alone",
            )
        } else if asks_for_drawing && self.questions.len() > 1 {
            (
                "`build` is asked alone, since the drawing of another question would answer it".into(),
                "give `--ask build`",
            )
        } else if self.needs_fusion && (self.shape != DrawingShape::Graph || !has(Colour::Green)) {
            ("`--needs-fusion` needs green cycles".into(), "give `--shape graph`, with green among the colours")
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(Code::Unmet, message, help))
    }
}
