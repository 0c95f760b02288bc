//! Marks a short answer: as notation if it is that, and otherwise by the claim that its words make.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, assess_failure};
use super::feedback::Feedback;
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope};
use crate::puzzle::answers::short::{Answer, Reading, Side, other_readings};
use crate::puzzle::answers::working::Working;
use crate::puzzle::answers::{Doubt, without_emphasis};
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::syntax::{self, Snippet};

/// The most other readings of one answer that are judged.
const MOST_READINGS: usize = 40;

struct Judge<'a> {
    checker: &'a dyn AnswerChecker,
    puzzle: &'a Puzzle,
    question: &'a Question,
    engine: &'a mut Engine,
}

pub fn assess_short_answer(
    checker: &dyn AnswerChecker,
    answer: Snippet,
    puzzle: &Puzzle,
    question: &Question,
    engine: &mut Engine,
) -> Assessment {
    let (mut judge, answer_type, written) =
        (Judge { checker, puzzle, question, engine }, question.kind.answer, answer.text().trim());
    let as_notation = judge.snippet(answer);
    // Bold `**2**` and the stalk `B-R-R-B` are valid notation too, but nobody means them so.
    // In `v (down)` the bracket repeats the value, and does not add to it.
    let is_glossed = answer_type.is_value() && has_gloss(written);
    let is_disguised = is_glossed
        || without_emphasis(written) != written
        || answer_type == AnswerType::Drawing && is_hyphenated_stalk(written);
    let is_misplaced = matches!(as_notation.feedback[..], [Feedback::DrawingForValue | Feedback::ValueForDrawing]);
    let is_read = as_notation.verdict != Verdict::Unreadable;
    if is_read && !is_disguised && !is_misplaced {
        return judge.unless_a_spelling_earns_more(as_notation, written);
    }
    let Some(answer) = Answer::parse(written, answer_type) else {
        return if is_read { as_notation } else { Assessment::review(Doubt::TooLong, None) };
    };
    if answer.declines() {
        return judge.unless_a_spelling_earns_more(
            Assessment::new(Verdict::Unreadable, [Feedback::NoAnswer(answer_type)]),
            written,
        );
    }
    // A single star may be a value after all, and a hyphen a minus sign.
    let literal = (is_disguised && !written.contains("**")).then(|| written.to_owned());
    let has_words = answer.has_words();
    if !has_words && !is_glossed && !is_hyphenated_stalk(&answer.plain) {
        let as_plain = judge.text(&answer.plain);
        if as_plain.verdict != Verdict::Unreadable
            && !(is_misplaced && (answer.plain != written || answer_type == AnswerType::Drawing))
        {
            let assessment = if answer.plain == written { as_plain } else { taken_as(&answer.plain, as_plain) };
            let rivals = other_readings(&answer.plain, answer_type).into_iter().chain(literal).collect();
            return judge.unless_a_rival_earns_more(assessment, rivals, Doubt::TwoReadings);
        }
    }
    let mut reading = answer.read(&mut |text, side| judge.is_side(text, side));
    if !has_words
        && !is_glossed
        && (!answer.is_well_formed() || reading.claims.is_empty() && !answer.has_several_values())
    {
        let as_notation = judge.unless_a_spelling_earns_more(as_notation, written);
        return judge.unless_a_spelling_earns_more(as_notation, &answer.plain);
    }
    let spellings = reading.claims.iter().chain([&answer.plain]).flat_map(|claim| other_readings(claim, answer_type));
    reading.rivals.extend(spellings.collect::<Vec<String>>().into_iter().chain(literal));
    let assessment = judge.reading(reading);
    match assessment.verdict {
        Verdict::Unreadable if has_words => Assessment::review(Doubt::NoClaim, None),
        Verdict::Unreadable => judge.unless_a_spelling_earns_more(as_notation, &answer.plain),
        _ => assessment,
    }
}

/// `B-R-R-B` and `blue-red` are stalks, but `b - r` is a difference.
fn is_hyphenated_stalk(text: &str) -> bool {
    let edges: Vec<&str> = text.split(['-', '–']).collect();
    let is_edge = |edge: &&str| {
        let graph = lower::read(Snippet::of_answer(edge), Scope::of_student().only_drawings())
            .map(|read| read.expression.graph);
        graph.is_ok_and(|graph| graph.edges() == 1)
    };
    (edges.len() > 2 || edges.len() == 2 && !text.contains(' ')) && edges.iter().all(is_edge)
}

fn has_gloss(text: &str) -> bool {
    let gloss = text.split_once(" (").filter(|_| text.ends_with(')'));
    gloss.is_some_and(|(value, _)| syntax::parse(Snippet::of_answer(value)).is_ok_and(|tree| tree.first_edge.is_none()))
}

fn taken_as(claim: &str, mut assessment: Assessment) -> Assessment {
    let repeats = |remark: &Feedback| match remark {
        Feedback::ReadValue(value) => !value.is_long() && value.to_string() == claim,
        Feedback::ReadHeight(height) => height.to_string() == claim,
        _ => matches!(
            remark,
            Feedback::ReadOutcome(_) | Feedback::ReadSign(_) | Feedback::ReadCuts { .. } | Feedback::SomeCutWins
        ),
    };
    if !assessment.feedback.first().is_some_and(repeats) {
        assessment.feedback.insert(0, Feedback::TakenAs(claim.to_owned()));
    }
    assessment
}

impl Judge<'_> {
    fn snippet(&mut self, answer: Snippet) -> Assessment {
        let judged = self.checker.judge(answer, self.puzzle, self.question, self.engine);
        judged.unwrap_or_else(|unjudged| assess_failure(unjudged, answer.source, self.question.kind.answer))
    }

    fn text(&mut self, notation: &str) -> Assessment {
        self.snippet(Snippet::of_answer(notation))
    }

    fn is_side(&mut self, text: &str, side: Side) -> bool {
        let known: Option<Expression> = match side {
            Side::Position => self.puzzle.position.clone().map(Expression::from),
            Side::Versus => self.puzzle.versus.clone(),
        };
        let given = lower::read(Snippet::of_answer(text), Scope::of_student()).ok();
        known.zip(given).is_some_and(|(known, given)| self.engine.are_equal(&known, &given.expression) == Ok(true))
    }

    fn reading(&mut self, reading: Reading) -> Assessment {
        let Reading { claims, echoes, rivals, denied, is_draw, doubt, is_open } = reading;
        let denies_the_answer = self.first(&denied, Assessment::earns).is_some();
        let Some(claim) = claims.first() else {
            return match doubt {
                None if is_draw => Assessment::wrong([Feedback::NoDraws]),
                None if denies_the_answer => Assessment::wrong([Feedback::OnlyDenial]),
                Some(Doubt::WinningPosition) if self.first(&rivals, Assessment::earns).is_none() => {
                    Assessment::wrong([Feedback::NoReadingIsRight])
                }
                Some(Doubt::WinningPosition) => {
                    Assessment::review(Doubt::WinningPosition, self.first(&rivals, Assessment::earns))
                }
                _ => Assessment::review(
                    doubt.unwrap_or(Doubt::Denial),
                    self.first(&rivals, |assessment| assessment.verdict != Verdict::Unreadable),
                ),
            };
        };
        let assessment = self.text(claim);
        let best = |assessment: Assessment| Some((Feedback::Reading(claims.join(" or ")), assessment));
        let is_wrong = |assessment: &Assessment| !assessment.earns();
        if claims.len() > 1 && self.first(&claims, is_wrong).is_some() {
            let others: Vec<String> = rivals.into_iter().filter(|rival| !claims.contains(rival)).collect();
            let is_certain = doubt.is_none()
                && self.first(&others, Assessment::earns).is_none()
                && self.first(&claims, |assessment| assessment.verdict > Verdict::Wrong).is_none();
            let hedge = Assessment::wrong([Feedback::Hedge(claims.clone())]);
            return if is_certain { hedge } else { Assessment::review(doubt.unwrap_or(Doubt::Conflict), best(hedge)) };
        }
        if assessment.verdict > Verdict::Wrong {
            return assessment;
        }
        let is_contradicted = assessment.earns()
            && (denies_the_answer && denied.iter().any(|denied| self.text(denied).verdict <= assessment.verdict)
                || echoes.iter().take(MOST_READINGS).any(|echo| self.is_wrong_however_read(echo)));
        // Whichever of its statements the student meant, an answer with no right one in it is wrong.
        let is_closed = !is_open && matches!(doubt, None | Some(Doubt::Conflict));
        match doubt.or(is_contradicted.then_some(Doubt::Conflict)) {
            Some(doubt) if assessment.earns() || !is_closed => Assessment::review(doubt, best(assessment)),
            None if assessment.verdict != Verdict::Correct && is_open => {
                Assessment::review(Doubt::Description, best(assessment))
            }
            _ if assessment.verdict != Verdict::Correct
                && self.first(&[echoes, rivals].concat(), |rival| rival.verdict < assessment.verdict).is_some() =>
            {
                Assessment::review(Doubt::Conflict, best(assessment))
            }
            _ => taken_as(claim, assessment),
        }
    }

    fn is_wrong_however_read(&mut self, text: &str) -> bool {
        let readings = [vec![text.to_owned()], other_readings(text, self.question.kind.answer)].concat();
        self.first(&readings, Assessment::earns).is_none()
    }

    /// The first of these readings whose mark passes the test.
    fn first(&mut self, readings: &[String], test: impl Fn(&Assessment) -> bool) -> Option<(Feedback, Assessment)> {
        let mut marks =
            readings.iter().take(MOST_READINGS).map(|reading| (Feedback::Reading(reading.clone()), self.text(reading)));
        marks.find(|(_, assessment)| test(assessment))
    }

    fn unless_a_spelling_earns_more(&mut self, assessment: Assessment, text: &str) -> Assessment {
        let is_settled = matches!(assessment.verdict, Verdict::Correct | Verdict::Review) || text.len() > 200;
        if is_settled {
            return assessment;
        }
        let mut rivals = other_readings(text, self.question.kind.answer);
        // Arithmetic that our notation lacks, such as `3·2^-2`, may still come to the answer.
        let position = self
            .puzzle
            .position
            .as_ref()
            .filter(|_| assessment.verdict == Verdict::Unreadable && self.question.kind.answer.is_value());
        let values = position.and_then(|position| Working::parse(text, position)?.values(self.engine).ok());
        rivals.extend(values.into_iter().flatten().map(|value| value.to_string()));
        self.unless_a_rival_earns_more(assessment, rivals, Doubt::TwoReadings)
    }

    fn unless_a_rival_earns_more(&mut self, assessment: Assessment, rivals: Vec<String>, doubt: Doubt) -> Assessment {
        let Some(best) = self.first(&rivals, |rival| rival.earns() && rival.verdict < assessment.verdict) else {
            return assessment;
        };
        let mut review = Assessment::review(doubt, Some(best));
        review
            .feedback
            .extend(assessment.feedback.into_iter().filter(|remark| matches!(remark, Feedback::Unreadable { .. })));
        review
    }
}
