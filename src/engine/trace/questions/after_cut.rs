//! The steps that make a cut, and solve what is left.

use crate::engine::Engine;
use crate::engine::trace::step::{Label, Rule, Step, StepPicture};
use crate::engine::trace::topic::Topic;
use crate::engine::trace::writer::{MOST_TERMS, Writer, quotable};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::{EdgeSet, Play};
use crate::support::{BudgetResult, Exhausted};

#[derive(Debug)]
struct AfterCut {
    edge: u64,
    fallen: EdgeSet,
    /// The notation for what is left.
    drawing: Option<String>,
}

impl Engine {
    pub(in crate::engine::trace) fn after_cut_steps(
        &mut self,
        subject: &Expression,
        topics: &[Topic],
    ) -> BudgetResult<Vec<Step>> {
        let (mut steps, mut done) = (Vec::new(), Vec::new());
        for topic in topics {
            let &Topic::AfterCut { edge, .. } = topic else { continue };
            if done.contains(&edge) {
                continue;
            }
            done.push(edge);
            let whole = Play::new(&subject.graph);
            let rest = whole.cut(edge).ok_or(Exhausted::Undefined)?;
            let fallen = whole.standing().without(&rest.standing()).without(&EdgeSet::new(vec![edge..=edge], false));
            let before = StepPicture::of(&whole).map(|picture| StepPicture { cut: Some(edge), ..picture });
            let mut step = Step::new(AfterCut { edge, fallen, drawing: quotable(rest.graph()) });
            step = step.with_change(before, StepPicture::of(&rest)).aside();
            // The sentences say what is left.
            step.redraws = false;
            steps.push(step);
            let value = if subject.graph.is_green() { Topic::GrundyNumber } else { Topic::Value };
            let asked = [(true, value), (false, Topic::Winner)].into_iter();
            let asked = asked.filter(|&(needs_value, _)| topics.contains(&Topic::AfterCut { edge, needs_value }));
            let asked: Vec<Topic> = asked.map(|(_, topic)| topic).collect();
            let solution = self.side_solution(&rest.graph().clone().into(), Some(&rest), &asked)?;
            steps.extend(solution.into_iter().map(|step| step.labelled(Some(Label::AfterCut(edge)))));
        }
        Ok(steps)
    }
}

impl Rule for AfterCut {
    fn id(&self) -> &'static str {
        "after-cut"
    }

    fn title(&self, language: Language) -> String {
        message!(language, "step-title-after-cut", edge = self.edge)
    }

    fn write(&self, out: &mut Writer) {
        let (language, edge, fallen) = (out.language, self.edge, &self.fallen);
        out.say(message!(language, "step-after-cut", edge, count = fallen.count(), list = fallen.list(MOST_TERMS)));
        if let Some(drawing) = &self.drawing {
            out.say(message!(language, "step-after-cut-leaves", drawing));
        }
    }
}
