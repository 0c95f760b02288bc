//! Marks a short answer, which is any answer other than a working or an essay.
//!
//! The answer is first tried as Hackenbush notation. If that fails, the claim is extracted from the student's words and
//! marked in its place. An answer goes to review when another plausible reading would get a better mark.
//!
//! A claim is the answer that the student's words give, rewritten in notation. Verdicts are ordered from best to worst,
//! so a smaller verdict is a better one, and a verdict greater than `Wrong` means that the answer was not judged.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, assess_failure};
use super::feedback::Feedback;
use super::notation::read_drawing;
use crate::engine::Engine;
use crate::game::Colour;
use crate::lower::{self, Scope};
use crate::position::Graph;
use crate::puzzle::answers::short::{ComparisonSide, Reading, ShortAnswer, infinite_readings, other_readings};
use crate::puzzle::answers::working::Working;
use crate::puzzle::answers::{Doubt, without_emphasis};
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::syntax::{self, Snippet};

/// The most alternative readings that are judged from any one list.
const MAX_READINGS: usize = 40;
/// A text of more bytes than this is not searched for other ways to read its symbols.
const MAX_REREAD_BYTES: usize = 200;

/// Judges candidate readings of one student's answer to one question.
struct ShortAnswerJudge<'a> {
    checker: &'a dyn AnswerChecker,
    puzzle: &'a Puzzle,
    question: &'a Question,
    engine: &'a mut Engine,
    /// Whether the answer may be infinite.
    is_infinite: bool,
}

/// Marks a short answer, which may be in notation, in words, or in a mixture of the two.
pub fn assess_short_answer(
    checker: &dyn AnswerChecker,
    answer: Snippet,
    puzzle: &Puzzle,
    question: &Question,
    engine: &mut Engine,
) -> Assessment {
    let is_infinite = checker.takes_infinite(puzzle);
    let mut judge = ShortAnswerJudge { checker, puzzle, question, engine, is_infinite };
    let assessment = assess_with(&mut judge, answer);
    // A list of options can be laid out in too many ways for one that we cannot read to be surely wrong.
    let is_unread_list =
        question.kind.answer == AnswerType::Options && matches!(assessment.feedback[..], [Feedback::Unreadable { .. }]);
    // In a finite puzzle, dots after a drawing may trail off or may repeat it. The snippet lacks a final full stop.
    let is_dotted = || {
        let text = answer.source[answer.span.start as usize..].trim();
        read_drawing(Snippet::of_answer(text), true).is_ok_and(|read| read.is_infinite())
    };
    if question.kind.answer == AnswerType::Drawing && !is_infinite && answer.source.contains(['.', '…']) && is_dotted()
    {
        return Assessment::review(Doubt::TwoReadings, None);
    }
    match is_unread_list || is_infinite && may_be_infinite_form(&assessment, answer.text(), question.kind.answer) {
        true => Assessment::review(Doubt::UnknownForm, None),
        false => assessment,
    }
}

/// Whether an answer that earned nothing may be an infinite value or drawing in a form that the notation lacks, such as
/// `sqrt(w)`, `0.666...` or `blue, red, and so on`.
fn may_be_infinite_form(assessment: &Assessment, written: &str, answer_type: AnswerType) -> bool {
    let has_dots = written.contains("..") || written.contains(['…', '⋯']) || written.contains("dots");
    match (answer_type, assessment.verdict, &assessment.feedback[..]) {
        (_, _, [Feedback::NoAnswer(_) | Feedback::DrawingForValue | Feedback::ValueForDrawing]) => false,
        (AnswerType::Value | AnswerType::Drawing, Verdict::Unreadable, _) => true,
        (AnswerType::Value, Verdict::Wrong, _) => has_dots,
        (AnswerType::Drawing, Verdict::Wrong, [Feedback::TakenAs(claim), ..]) => !claim.contains("..."),
        _ => false,
    }
}

fn assess_with(judge: &mut ShortAnswerJudge, answer: Snippet) -> Assessment {
    let (answer_type, written) = (judge.question.kind.answer, answer.text().trim());
    let as_notation = judge.assess_snippet(answer);
    // Some text is valid notation but is probably not meant that way: bold `**2**`, the stalk `B-R-R-B`, and
    // `v (down)`, where the bracket is a gloss that repeats the value and does not add to it.
    let is_glossed = answer_type.is_value() && has_gloss(written);
    let is_accidental_notation = is_glossed
        || without_emphasis(written) != written
        || answer_type == AnswerType::Drawing && is_hyphenated_stalk(written);
    let is_wrong_type = matches!(
        as_notation.feedback[..],
        [Feedback::DrawingForValue | Feedback::ValueForDrawing | Feedback::ValueForOptions]
    );
    let is_readable = as_notation.verdict != Verdict::Unreadable;
    if is_readable && !is_accidental_notation && !is_wrong_type {
        return judge.review_if_rereading_is_better(as_notation, written);
    }
    let Some(answer) = ShortAnswer::parse(written, judge.question, judge.puzzle.rules, judge.is_infinite) else {
        return if is_readable { as_notation } else { Assessment::review(Doubt::TooLong, None) };
    };
    if answer.declines() {
        return judge.review_if_rereading_is_better(
            Assessment::new(Verdict::Unreadable, [Feedback::NoAnswer(answer_type)]),
            written,
        );
    }
    // The literal reading stays a candidate, because a single `*` may really be star, and a hyphen a minus sign.
    let literal = (is_accidental_notation && !written.contains("**")).then(|| written.to_owned());
    let has_words = answer.has_words();
    // An answer with no words may be valid notation once it has been reduced to plain text.
    if !has_words && !is_glossed && !is_hyphenated_stalk(&answer.plain) {
        let as_plain = judge.assess_text(&answer.plain);
        if as_plain.verdict != Verdict::Unreadable
            && !(is_wrong_type && (answer.plain != written || answer_type == AnswerType::Drawing))
        {
            let assessment = if answer.plain == written { as_plain } else { prepend_taken_as(&answer.plain, as_plain) };
            let alternatives = judge.other_readings(&answer.plain).into_iter().chain(literal).collect();
            return judge.review_if_alternative_is_better(assessment, alternatives, Doubt::TwoReadings);
        }
    }
    let mut reading = answer.read(&mut |text, side| judge.equals_side(text, side));
    // Symbols that are malformed or yield no claim keep the mark that they got as notation.
    if !has_words
        && !is_glossed
        && (answer_type != AnswerType::Options || reading.claims.is_empty())
        && (!answer.is_well_formed() || reading.claims.is_empty() && !answer.has_several_values())
    {
        let as_notation = judge.review_if_rereading_is_better(as_notation, written);
        return judge.review_if_rereading_is_better(as_notation, &answer.plain);
    }
    let rereadings = reading.claims.iter().chain([&answer.plain]).flat_map(|claim| judge.other_readings(claim));
    reading.alternatives.extend(rereadings.collect::<Vec<String>>().into_iter().chain(literal));
    let assessment = judge.assess_reading(reading);
    match assessment.verdict {
        Verdict::Unreadable if has_words => Assessment::review(Doubt::NoClaim, None),
        Verdict::Unreadable => judge.review_if_rereading_is_better(as_notation, &answer.plain),
        _ => assessment,
    }
}

/// Whether the text is single edges joined by hyphens. `B-R-R-B` and `blue-red` are stalks, but `b - r` is a
/// difference.
fn is_hyphenated_stalk(text: &str) -> bool {
    let edges: Vec<&str> = text.split(['-', '–']).collect();
    let is_edge = |edge: &&str| {
        let graph = lower::read(Snippet::of_answer(edge), Scope::of_student().only_drawings())
            .map(|read| read.expression.graph);
        graph.is_ok_and(|graph| graph.edge_count() == 1)
    };
    (edges.len() > 2 || edges.len() == 2 && !text.contains(' ')) && edges.iter().all(is_edge)
}

/// Whether the text is a value followed by an explanation in brackets, as in `v (down)`.
fn has_gloss(text: &str) -> bool {
    let gloss = text.split_once(" (").filter(|_| text.ends_with(')'));
    gloss.is_some_and(|(value, _)| syntax::parse(Snippet::of_answer(value)).is_ok_and(|tree| tree.first_edge.is_none()))
}

/// Starts the feedback by saying that the answer was taken to be `claim`, unless the feedback already says so.
fn prepend_taken_as(claim: &str, mut assessment: Assessment) -> Assessment {
    let restates_claim = |feedback: &Feedback| match feedback {
        Feedback::ReadValue(value) => !value.has_huge_number() && value.to_string() == claim,
        Feedback::ReadGrundyNumber(number) => number.to_string() == claim,
        _ => matches!(
            feedback,
            Feedback::ReadOutcome(_)
                | Feedback::ReadSign(_)
                | Feedback::ReadCuts { .. }
                | Feedback::SomeCutWins
                | Feedback::SomeCutIsBest
        ),
    };
    if !assessment.feedback.first().is_some_and(restates_claim) {
        assessment.feedback.insert(0, Feedback::TakenAs(claim.to_owned()));
    }
    assessment
}

impl ShortAnswerJudge<'_> {
    /// The other things that the student may have meant by this text, in the notation.
    fn other_readings(&self, text: &str) -> Vec<String> {
        let answer_type = self.question.kind.answer;
        let is_read = self.is_infinite && text.len() <= MAX_REREAD_BYTES;
        let infinite = if is_read { infinite_readings(text, answer_type) } else { Vec::new() };
        [other_readings(text, answer_type), infinite].concat()
    }

    /// Marks a snippet strictly as notation.
    fn assess_snippet(&mut self, answer: Snippet) -> Assessment {
        let judged = self.checker.judge(answer, self.puzzle, self.question, self.engine);
        judged.unwrap_or_else(|failure| assess_failure(failure, answer.source, self.question.kind.answer))
    }

    /// Marks a string strictly as notation.
    fn assess_text(&mut self, notation: &str) -> Assessment {
        self.assess_snippet(Snippet::of_answer(notation))
    }

    /// Whether the text is notation for a game equal to the given side of a comparison.
    fn equals_side(&mut self, text: &str, side: ComparisonSide) -> bool {
        let known = match side {
            ComparisonSide::Position => self.puzzle.subject.as_ref(),
            ComparisonSide::Versus => self.puzzle.versus.as_ref(),
        };
        let given = lower::read(Snippet::of_answer(text), Scope::of_student().with_infinite(self.is_infinite)).ok();
        known.zip(given).is_some_and(|(known, given)| self.engine.are_equal(known, &given.expression) == Ok(true))
    }

    /// Marks the claims that were extracted from an answer in words. An unclear answer goes to review.
    fn assess_reading(&mut self, reading: Reading) -> Assessment {
        let Reading { claims, also_asserted, alternatives, denied, is_draw, doubt, may_have_other_reading } = reading;
        let denies_the_answer = self.find_reading(&denied, Assessment::earns).is_some();
        let Some(claim) = claims.first() else {
            return match doubt {
                None if is_draw => Assessment::wrong([Feedback::NoDraws]),
                None if denies_the_answer => Assessment::wrong([Feedback::OnlyDenial]),
                _ => self.assess_without_claim(doubt.unwrap_or(Doubt::Denial), &alternatives),
            };
        };
        let assessment = self.assess_text(claim);
        let as_best_reading = |assessment: Assessment| Some((Feedback::Reading(claims.join(" or ")), assessment));
        let is_wrong = |assessment: &Assessment| !assessment.earns();
        // A hedge such as `1/2 or 1/4` is wrong if any of its claims is wrong. It goes to review instead if there is a
        // doubt, if another reading earns credit, or if a claim cannot be judged.
        if claims.len() > 1 && self.find_reading(&claims, is_wrong).is_some() {
            let others: Vec<String> =
                alternatives.into_iter().filter(|alternative| !claims.contains(alternative)).collect();
            let is_certain = doubt.is_none()
                && self.find_reading(&others, Assessment::earns).is_none()
                && self.find_reading(&claims, |assessment| assessment.verdict > Verdict::Wrong).is_none();
            let hedge = Assessment::wrong([Feedback::Hedge(claims.clone())]);
            return if is_certain {
                hedge
            } else {
                Assessment::review(doubt.unwrap_or(Doubt::Conflict), as_best_reading(hedge))
            };
        }
        if assessment.verdict > Verdict::Wrong {
            return assessment;
        }
        // A right claim is contradicted if the student also denies an answer that is as good, or asserts a wrong one.
        let is_contradicted = assessment.earns()
            && (denies_the_answer
                && denied.iter().any(|denied| self.assess_text(denied).verdict <= assessment.verdict)
                || also_asserted.iter().take(MAX_READINGS).any(|asserted| self.is_wrong_however_read(asserted)));
        // If the only doubt is which statement the student meant, an answer with no right statement is simply wrong.
        let all_readings_known = !may_have_other_reading && matches!(doubt, None | Some(Doubt::Conflict));
        match doubt.or(is_contradicted.then_some(Doubt::Conflict)) {
            Some(doubt) if assessment.earns() || !all_readings_known => {
                Assessment::review(doubt, as_best_reading(assessment))
            }
            None if assessment.verdict != Verdict::Correct && may_have_other_reading => {
                Assessment::review(Doubt::Description, as_best_reading(assessment))
            }
            _ if assessment.verdict != Verdict::Correct
                && self
                    .find_reading(&[also_asserted, alternatives].concat(), |alternative| {
                        alternative.verdict < assessment.verdict
                    })
                    .is_some() =>
            {
                Assessment::review(Doubt::Conflict, as_best_reading(assessment))
            }
            _ => prepend_taken_as(claim, assessment),
        }
    }

    /// Marks an answer in which no claim was found, for the reason `doubt`. It usually goes to review.
    fn assess_without_claim(&mut self, doubt: Doubt, alternatives: &[String]) -> Assessment {
        match doubt {
            // "A winning position" means different outcomes in different books, and is wrong if none of them is right.
            Doubt::WinningPosition if self.find_reading(alternatives, Assessment::earns).is_none() => {
                Assessment::wrong([Feedback::NoReadingIsRight])
            }
            Doubt::WinningPosition => Assessment::review(doubt, self.find_reading(alternatives, Assessment::earns)),
            _ => {
                let is_readable = |assessment: &Assessment| assessment.verdict != Verdict::Unreadable;
                Assessment::review(doubt, self.find_reading(alternatives, is_readable))
            }
        }
    }

    /// Whether neither the text nor any alternative reading of it earns credit.
    fn is_wrong_however_read(&mut self, text: &str) -> bool {
        let readings = [vec![text.to_owned()], self.other_readings(text)].concat();
        self.find_reading(&readings, Assessment::earns).is_none()
    }

    /// Finds the first of these readings whose assessment passes `test`, and returns the reading with that assessment.
    fn find_reading(
        &mut self,
        readings: &[String],
        test: impl Fn(&Assessment) -> bool,
    ) -> Option<(Feedback, Assessment)> {
        let mut marks = readings
            .iter()
            .take(MAX_READINGS)
            .map(|reading| (Feedback::Reading(reading.clone()), self.assess_text(reading)));
        marks.find(|(_, assessment)| test(assessment))
    }

    /// Returns `assessment`, or sends the answer to review if another way to read the symbols in `text` gets a better
    /// verdict.
    fn review_if_rereading_is_better(&mut self, assessment: Assessment, text: &str) -> Assessment {
        let is_settled =
            matches!(assessment.verdict, Verdict::Correct | Verdict::Review) || text.len() > MAX_REREAD_BYTES;
        if is_settled {
            return assessment;
        }
        let mut alternatives = self.other_readings(text);
        // A game and a measure use ordinary arithmetic, as a blue position does.
        let position = self.puzzle.position().filter(|_| self.question.kind.answer != AnswerType::Measure);
        // Arithmetic that the notation lacks, such as `3·2^-2`, may still evaluate to the right answer.
        if assessment.verdict == Verdict::Unreadable
            && self.question.kind.answer.is_value()
            && let Some(working) = Working::parse(text, position.unwrap_or(&Graph::stalk([(Colour::Blue, 1)])))
            && let Ok(values) = working.values(self.engine)
        {
            alternatives.extend(values.into_iter().map(|value| value.to_string()));
        }
        self.review_if_alternative_is_better(assessment, alternatives, Doubt::TwoReadings)
    }

    /// Returns `assessment`, or sends the answer to review if one of the `alternatives` earns credit with a better
    /// verdict. Any feedback about a syntax error is kept.
    fn review_if_alternative_is_better(
        &mut self,
        assessment: Assessment,
        alternatives: Vec<String>,
        doubt: Doubt,
    ) -> Assessment {
        let Some(best) = self
            .find_reading(&alternatives, |alternative| alternative.earns() && alternative.verdict < assessment.verdict)
        else {
            return assessment;
        };
        let mut review = Assessment::review(doubt, Some(best));
        review
            .feedback
            .extend(assessment.feedback.into_iter().filter(|feedback| matches!(feedback, Feedback::Unreadable { .. })));
        review
    }
}
