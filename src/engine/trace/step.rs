//! One step of a worked solution, with its pictures.

use super::writer::{MOST_FORM_CHARS, Passage, SHORT_FORM_CHARS, Writer};
use crate::game::Player;
use crate::i18n::{Language, message};
use crate::position::{Graph, Play};
use crate::support::limits;
use crate::value::{Notation, Value};
use rustc_hash::FxHashSet;
use std::fmt::Debug;
use std::sync::Arc;

/// The name of the step that states the rules of the game.
pub const RULES_ID: &str = "rules";

/// A rule as it applies at one point of a solution. Its edge numbers are those of the original drawing.
pub trait Rule: Debug + Send + Sync {
    /// The rule's stable name in JSON output.
    fn id(&self) -> &'static str;

    fn title(&self, language: Language) -> String;

    /// Says how the rule applies here, and what it gives.
    fn write(&self, out: &mut Writer);

    /// What a student would write for this step in a chain of `=`, if it is not just the redrawn position.
    fn link(&self) -> Option<String> {
        None
    }
}

#[derive(Debug)]
pub struct Step {
    rule: Box<dyn Rule>,
    /// The whole position after the step. `None` if it is too large, or if the step does not work on a drawing.
    pub position: Option<Graph>,
    /// Whether the step changes the drawing.
    pub redraws: bool,
    /// Whether the step works on something other than the subject, such as what a cut leaves.
    pub is_aside: bool,
    pub figures: Vec<StepFigure>,
    /// The drawing that the edge numbers and pictures refer to, if it is not the subject.
    pub drawing: Option<Arc<Graph>>,
    label: Option<Label>,
    is_repeat: bool,
}

/// What a step works on, in a solution that works on several things.
#[derive(Clone, Copy, Debug)]
pub enum Label {
    G,
    H,
    Difference,
    /// The position before any cut.
    Whole,
    AfterCut(u64),
    /// The model answer to a `build` question.
    Model,
    /// A part of a misère position, which is valued as in normal play.
    NormalPlay,
}

/// One item in the row of figures that goes with a step.
#[derive(Debug)]
pub enum StepFigure {
    Picture(StepPicture),
    /// A symbol between pictures, such as `→`.
    Sign(char),
}

/// A position that is made from the original drawing, ready to be drawn in the same shape.
#[derive(Debug)]
pub struct StepPicture {
    pub graph: Graph,
    /// Where each run comes from.
    pub origins: Vec<RunOrigin>,
    /// The indices of the runs that the step works on.
    pub highlighted_runs: Vec<usize>,
    /// Whether the edges show their numbers in the original drawing.
    pub numbers: bool,
    /// The number of an edge that is marked as cut.
    pub cut: Option<u64>,
    pub caption: Option<Caption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunOrigin {
    /// The run is in the original drawing, where its first edge has this number.
    Kept(u64),
    /// The run is new, and stands in place of the part that had the edge with this number.
    Replaces(u64),
}

#[derive(Debug)]
pub enum Caption {
    /// The picture shows an option, which is worth this.
    Option(Value),
    /// The picture shows a cut by this player, or by whoever starts.
    Cut(Option<Player>),
}

/// The steps that value a position or find its winner.
#[derive(Debug, Default)]
pub struct Working {
    pub steps: Vec<Step>,
    /// Whether steps are missing at the end, for lack of room or of budget.
    pub truncated: bool,
    /// Whether steps were dropped because their values are too long to write.
    pub omits_long_values: bool,
    /// Whether the steps lead to the value.
    pub gives_value: bool,
    /// Whether the steps show who wins by a theorem, without the value.
    pub gives_winner: bool,
    pub gives_weight: bool,
    /// Whether the last step lists the cuts of the whole position.
    pub lists_cuts: bool,
}

impl Step {
    pub fn new(rule: impl Rule + 'static) -> Self {
        Self {
            rule: Box::new(rule),
            position: None,
            redraws: false,
            is_aside: false,
            figures: Vec::new(),
            drawing: None,
            label: None,
            is_repeat: false,
        }
    }

    pub fn with_picture(self, picture: Option<StepPicture>) -> Self {
        Self { figures: Vec::from_iter(picture.map(StepFigure::Picture)), ..self }
    }

    /// Adds pictures of the position before and after the step, or whichever of them can be drawn.
    pub fn with_change(self, before: Option<StepPicture>, after: Option<StepPicture>) -> Self {
        let arrow = (before.is_some() && after.is_some()).then_some(StepFigure::Sign('→'));
        let position = after.as_ref().map(|picture| picture.graph.clone());
        let figures = [before.map(StepFigure::Picture), arrow, after.map(StepFigure::Picture)];
        Self { position, redraws: true, figures: figures.into_iter().flatten().collect(), ..self }
    }

    pub(super) fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    pub(super) fn labelled(self, label: Option<Label>) -> Self {
        Self { label: label.or(self.label), ..self }
    }

    /// Makes the step refer to another drawing than the subject.
    pub(super) fn about(self, drawing: &Arc<Graph>) -> Self {
        Self { drawing: Some(drawing.clone()), is_aside: true, ..self }
    }

    pub fn id(&self) -> &'static str {
        self.rule.id()
    }

    pub fn is_not_rules(&self) -> bool {
        self.id() != RULES_ID
    }

    pub fn title(&self, language: Language) -> String {
        let title = self.rule.title(language);
        let label = match self.label {
            None => return title,
            Some(Label::G) => "G".into(),
            Some(Label::H) => "H".into(),
            Some(Label::Difference) => "G - H".into(),
            Some(Label::Whole) => message!(language, "step-label-whole"),
            Some(Label::AfterCut(edge)) => message!(language, "step-label-after-cut", edge),
            Some(Label::NormalPlay) => message!(language, "step-label-normal-play"),
            Some(Label::Model) => message!(language, "step-label-model"),
        };
        format!("{title} ({label})")
    }

    pub fn passages(&self, language: Language, notation: Notation) -> Vec<Passage> {
        Writer::collect(language, notation, |out| {
            out.is_repeat = self.is_repeat;
            self.rule.write(out);
        })
    }

    /// The notation for the position after the step, if the step changes it and it is easy to read. The loops that
    /// fusion makes are many, and the step's own words describe them.
    pub fn redrawn(&self) -> Option<String> {
        let notation = self.position.as_ref().filter(|_| self.redraws && self.id() != "fusion")?.notation();
        notation.filter(|text| !text.contains('@'))
    }

    /// The step as a link in a student's chain of `=`, if it makes one.
    pub fn link(&self) -> Option<String> {
        let redrawn = || self.position.as_ref().filter(|_| self.redraws)?.notation();
        self.rule.link().or_else(redrawn).filter(|_| !self.is_aside)
    }

    /// Whether every value in the step may be written: a long one only if `needs_value`.
    pub(super) fn fits(&self, needs_value: bool) -> bool {
        Writer::longest_form(|out| self.rule.write(out)) <= if needs_value { MOST_FORM_CHARS } else { SHORT_FORM_CHARS }
    }
}

/// Notes which steps apply a rule that an earlier step has stated.
pub fn mark_repeats(steps: &mut [Step]) {
    let mut stated = FxHashSet::default();
    steps.iter_mut().for_each(|step| step.is_repeat = !stated.insert((step.id(), step.rule.title(Language::ENGLISH))));
}

impl StepPicture {
    /// A picture of edges of the original drawing, with their numbers. `None` if there are too many.
    pub fn of(play: &Play) -> Option<Self> {
        (play.graph().runs.len() <= limits::TRACE_RUNS).then(|| Self {
            graph: play.graph().clone(),
            origins: (0..play.graph().runs.len()).map(|run| RunOrigin::Kept(*play.ids(run).start())).collect(),
            highlighted_runs: Vec::new(),
            numbers: true,
            cut: None,
            caption: None,
        })
    }

    /// Does what [`Self::of`] does, and highlights these runs.
    pub fn highlighting(play: &Play, runs: impl IntoIterator<Item = u32>) -> Option<Self> {
        Self::of(play)
            .map(|picture| Self { highlighted_runs: runs.into_iter().map(|run| run as usize).collect(), ..picture })
    }
}

impl Working {
    pub fn of_value(steps: Vec<Step>) -> Self {
        Self { steps, gives_value: true, ..Self::default() }
    }

    /// Drops each step that says the same as an earlier one.
    pub(super) fn without_repeats(mut self) -> Self {
        let mut said = FxHashSet::default();
        let text =
            |step: &Step| Passage::in_one_line(&step.passages(Language::ENGLISH, Notation::Ascii), Language::ENGLISH);
        self.truncated |= self.steps.len() > limits::TRACE_STEPS;
        self.steps.truncate(limits::TRACE_STEPS);
        self.steps.retain(|step| said.insert(text(step)));
        self
    }

    /// Drops the steps that would write a value that is too long.
    pub(super) fn without_long_values(mut self, needs_value: bool) -> Self {
        let count = self.steps.len();
        self.steps.retain(|step| step.fits(needs_value));
        if self.steps.len() < count {
            (self.omits_long_values, self.gives_value, self.lists_cuts) = (true, false, false);
        }
        self
    }
}
