//! Makes a different copy of a set for each student.
//!
//! Each puzzle gets a pool of variants that depends only on the set and the seed. A student's id seeds the choice from
//! each pool, so nobody's sheet depends on who else is in the class.

use super::claims::first_claim;
use super::difficulty::{Difficulty, Spread};
use super::rng::SeededRng;
use super::varied_field::{Candidate, SubjectKey, VariedField};
use super::{CANDIDATE_WORK, fill_in_answers};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::ide;
use crate::lower::Expression;
use crate::position::DrawingKey;
use crate::puzzle::{self, AnswerType, BuildTarget, Description, Puzzle, VerifiedSet, kind_of_key};
use crate::support::BudgetLimits;
use crate::support::text::quote;
use crate::syntax::file::{self, PuzzleSyntax};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// The most different drawings that are tried for each puzzle.
const CANDIDATES_PER_PUZZLE: usize = 300;
/// The most drawings that are made for each puzzle. A small drawing has few neighbours, so most of them are repeats.
const DRAWS_PER_PUZZLE: usize = 1500;
/// The number of random picks allowed for finding a variant whose drawing is not already on the student's sheet.
const MAX_PICKS: usize = 30;
/// Variants with the original's answers are dropped only if at least this many other answers remain.
const MIN_ANSWER_GROUPS: usize = 4;

const TOO_HARD: &str = "it is too large or too hard to vary";

/// The pools of variants for all the puzzles of a set.
pub struct Variants<'a> {
    source: &'a str,
    seed: u64,
    pools: Vec<VariantPool<'a>>,
}

/// The variants of one puzzle.
struct VariantPool<'a> {
    name: &'a str,
    /// The span of the puzzle in the source, which a variant replaces.
    span: Span,
    /// Identifies the original position, if the puzzle has one, so that a sheet does not repeat it.
    drawing: Option<SubjectKey>,
    /// The variants, grouped by their answers so that each answer is equally likely. Empty if the puzzle is not varied.
    groups: Vec<Vec<Variant>>,
}

/// One rewritten puzzle.
struct Variant {
    /// The whole `puzzle` block, with its answers filled in.
    text: String,
    /// Identifies the variant's position, if the puzzle has one.
    drawing: Option<SubjectKey>,
    difficulty: Difficulty,
}

impl<'a> Variants<'a> {
    /// Builds the pools. Also returns a warning for each puzzle that cannot be varied and lacks `vary: no`.
    pub fn of(source: &'a str, verified: &'a VerifiedSet, seed: u64) -> (Self, Vec<Diagnostic>) {
        let outline = file::outline(source);
        let pool = |(puzzle, syntax): (&'a Puzzle, &PuzzleSyntax)| {
            let original = OriginalPuzzle { source, verified, puzzle, syntax };
            let groups = if puzzle.is_fixed { Ok(Vec::new()) } else { original.fair_variants(seed) };
            let warning = groups.as_ref().err().cloned();
            let drawing = puzzle.position().map(|graph| SubjectKey::Drawing(DrawingKey::of(graph)));
            (
                VariantPool { name: &puzzle.name, span: syntax.span, drawing, groups: groups.unwrap_or_default() },
                warning,
            )
        };
        let (pools, warnings): (Vec<_>, Vec<_>) =
            verified.set.puzzles.par_iter().zip(&outline.puzzles).map(pool).unzip();
        (Self { source, seed, pools }, warnings.into_iter().flatten().collect())
    }

    /// How much the variants differ, for each puzzle that has any.
    pub fn spreads(&self) -> Vec<Spread> {
        let spread = |pool: &VariantPool| {
            Spread::of(pool.name, &Vec::from_iter(pool.groups.iter().flatten().map(|variant| &variant.difficulty)))
        };
        self.pools.iter().filter(|pool| !pool.groups.is_empty()).map(spread).collect()
    }

    /// Returns the text of the puzzle file for the student with this id.
    pub fn for_student(&self, id: &str) -> String {
        let (fixed, varied): (Vec<_>, Vec<_>) = self.pools.iter().partition(|pool| pool.groups.is_empty());
        let mut on_sheet: FxHashSet<&SubjectKey> = fixed.iter().filter_map(|pool| pool.drawing.as_ref()).collect();
        let drawn = varied.into_iter().map(|pool| {
            let mut rng = SeededRng::new(self.seed, &[pool.name, id]);
            let picks = [(); MAX_PICKS].map(|()| {
                let group = rng.pick(&pool.groups);
                rng.pick(group)
            });
            let unused = picks
                .into_iter()
                .find(|variant| variant.drawing.as_ref().is_none_or(|drawing| on_sheet.insert(drawing)));
            (pool.span, &unused.unwrap_or(picks[0]).text)
        });
        let mut text = Span::whole(self.source).edited(self.source, drawn);
        // Remove each `let` that only the replaced drawings used. Repeat, since a removal can leave another unused.
        loop {
            // Finding unused names needs no solving, so the budget is 0.
            let mut unused = puzzle::check(&text, &BudgetLimits::of(0)).diagnostics;
            unused.retain(|diagnostic| diagnostic.code == Code::UnusedName);
            if unused.is_empty() {
                return ide::format(&text).unwrap_or(text);
            }
            let lets = file::outline(&text)
                .definitions
                .into_iter()
                .filter(|definition| unused.iter().any(|name| name.span() == Some(definition.name)));
            let removed = lets.map(|definition| (Span { start: definition.start, end: definition.body.end }, ""));
            text = Span::whole(&text).edited(&text, removed);
        }
    }
}

/// A puzzle as the author wrote it, from which variants are made.
struct OriginalPuzzle<'a> {
    source: &'a str,
    verified: &'a VerifiedSet,
    puzzle: &'a Puzzle,
    syntax: &'a PuzzleSyntax,
}

impl OriginalPuzzle<'_> {
    /// The puzzle's variants, or the warning that says why it stays as it is written.
    fn fair_variants(&self, seed: u64) -> Result<Vec<Vec<Variant>>, Diagnostic> {
        let puzzle = self.puzzle;
        let warning = |help: &str| {
            Diagnostic::new(
                Code::NotVaried,
                format!("the puzzle `{}` is the same for every student", puzzle.name),
                help,
            )
        };
        let variants = self.variants(&mut SeededRng::new(seed, &[&puzzle.name]));
        let variants =
            variants.map_err(|why| warning("add `vary: no` to say that this is meant").at(puzzle.name_span, why))?;
        let claim = puzzle
            .descriptions
            .iter()
            .find_map(|description| Some((description, first_claim(&description.text, puzzle)?)));
        let Some((Description { key, span, .. }, word)) = claim else { return Ok(variants) };
        let is_option = self.syntax.fields.iter().all(|field| field.body != *span);
        let [any_drawing, fill] = ["any-drawing", "fill"].map(|option| match is_option {
            true => format!("`{option}` among the question's options"),
            false => format!("`{key}({option}):`"),
        });
        let help = format!(
            "if it is true of any drawing, write {any_drawing}. To name the facts of each variant, write {fill} and use \
             placeholders such as `{{heights}}` or `{{edges}}`. To keep the puzzle as it is, add `vary: no`"
        );
        Err(warning(&help).at(*span, format!("this {key} says {}, which a variant could make untrue", quote(word))))
    }

    /// Generates variants of similar difficulty, grouped by their answers. An error is the reason why the puzzle cannot
    /// be varied.
    fn variants(&self, rng: &mut SeededRng) -> Result<Vec<Vec<Variant>>, &'static str> {
        let puzzle = self.puzzle;
        if puzzle.questions.iter().any(|question| question.kind.answer == AnswerType::Essay) {
            return Err("its essay has a model answer that only you can rewrite");
        }
        let versus = puzzle.versus.as_ref().filter(|versus| !versus.has_values());
        let mut scored = self.verified.scored_questions().iter();
        let model =
            scored.find(|scored| scored.puzzle_name == puzzle.name && scored.kind.answer == AnswerType::Drawing);
        // A drawing that is added to the position is worked out afresh, and the target stays.
        let is_added = puzzle.questions.iter().any(|question| question.build.is_added);
        let model = model.and_then(|scored| scored.model.clone()).filter(|_| !is_added).map(Expression::from);
        let game_text = puzzle.game_text.as_deref();
        let fields = [
            (
                if game_text.is_some() { "game" } else { "position" },
                puzzle.subject.as_ref(),
                game_text,
                &puzzle.pins[..],
            ),
            ("versus", versus, None, &[]),
            ("build", model.as_ref(), None, &[]),
        ];
        let fields = fields
            .into_iter()
            .filter_map(|(key, given, text, pins)| Some(VariedField::of(key, given?, text, pins, puzzle.rules)));
        let mut fields: Vec<VariedField> = fields.collect::<Option<_>>().ok_or(TOO_HARD)?;
        let original_difficulty =
            Difficulty::of(puzzle, self.source, &self.verified.set.definitions).ok_or(TOO_HARD)?;
        let layout = fields.first().and_then(VariedField::layout);
        // The original's answers are recomputed, so that they are spelt in the same way as the variants' answers.
        let recomputed =
            self.rewrite_with(&fields.iter().map(|field| &field.original).collect::<Vec<_>>(), layout.as_deref());
        let original_answers = AnswerSummary::of(recomputed.as_deref().unwrap_or(self.syntax.span.of(self.source)));
        let needs_value = puzzle.questions.iter().any(|question| question.kind.answer.writes_value());
        let (mut groups, mut seen) = (BTreeMap::<AnswerSummary, Vec<Variant>>::new(), FxHashSet::default());
        for _ in 0..DRAWS_PER_PUZZLE {
            if seen.len() == CANDIDATES_PER_PUZZLE {
                break;
            }
            let drawn: Vec<Option<Candidate>> = fields.iter_mut().map(|field| field.next(rng)).collect();
            let Some(drawn) = drawn.iter().map(Option::as_ref).collect::<Option<Vec<&Candidate>>>() else { continue };
            let keys: Vec<SubjectKey> = drawn.iter().map(|new| SubjectKey::of(&new.expression, &new.text)).collect();
            // The position or game, if there is one, is the first field.
            let drawing = if puzzle.subject.is_some() { keys.first().cloned() } else { None };
            // A drawing is not compared with itself.
            let is_trivial = matches!(&keys[..], [first, second] if first == second);
            if !seen.insert(keys)
                || is_trivial
                || !fields.iter().zip(&drawn).all(|(field, new)| field.has_like_value(new, needs_value))
            {
                continue;
            }
            let Some(text) = self.rewrite_with(&drawn, layout.as_deref()) else { continue };
            let answers = AnswerSummary::of(&text);
            let difficulty =
                answers.is_as_hard_as(&original_answers).then(|| Difficulty::of_text(&text, self.verified.set.rules));
            if let Some(difficulty) = difficulty.flatten().filter(|it| it.is_like(&original_difficulty)) {
                groups.entry(answers).or_default().push(Variant { text, drawing, difficulty });
            }
        }
        // Variants with the original's answers are dropped, unless too few different answers would remain.
        if groups.len() > MIN_ANSWER_GROUPS {
            groups.remove(&original_answers);
        }
        match groups.values().map(Vec::len).sum() {
            0 | 1 => Err("no other drawing of its kind and size is about as hard"),
            _ => Ok(groups.into_values().collect()),
        }
    }

    /// Writes the puzzle with these new fields, and recomputes the answers. Returns
    /// `None` if the result would not pass `check`.
    fn rewrite_with(&self, drawn: &[&Candidate], layout: Option<&str>) -> Option<String> {
        let drawing = |key: &str| drawn.iter().find(|candidate| candidate.key == key);
        let mut edits = Vec::new();
        for field in &self.syntax.fields {
            let key = field.key.of(self.source).to_lowercase();
            edits.push(match (key.as_str(), drawing(&key), drawing("build")) {
                (_, Some(candidate), _) => (field.body, candidate.text.clone()),
                // The target of a `build` question follows from its new model drawing.
                ("target", _, Some(model)) => {
                    let mut engine = self.puzzle.engine(&BudgetLimits::of(CANDIDATE_WORK));
                    let solved = engine.evaluate(&model.expression, &[]).ok()?;
                    let value = solved.value.filter(|_| matches!(self.puzzle.target, Some(BuildTarget::Value(_))));
                    (field.body, value.map_or(solved.outcome.letter().into(), |value| value.to_string()))
                }
                ("layout", ..) => layout.map_or((field.span(), String::new()), |layout| (field.body, layout.into())),
                _ if kind_of_key(&key).is_some() => (field.body, "?".into()),
                _ => continue,
            });
        }
        fill_in_answers(&self.syntax.span.edited(self.source, edits), self.verified.set.rules)
    }
}

/// A summary of a puzzle's answers, used to group and compare variants. For `build`, the target counts as the answer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct AnswerSummary {
    /// The values, outcomes, comparison signs and targets, as text without spaces.
    results: Vec<String>,
    /// For each move question, whether no cut wins.
    has_no_winning_cut: Vec<bool>,
}

impl AnswerSummary {
    /// Extracts the answers from the text of one puzzle.
    fn of(puzzle: &str) -> Self {
        let mut answers = Self { results: Vec::new(), has_no_winning_cut: Vec::new() };
        for field in file::outline(puzzle).puzzles.iter().flat_map(|puzzle| &puzzle.fields) {
            let (key, body) = (field.key.of(puzzle), field.body.of(puzzle));
            match kind_of_key(key).map(|kind| kind.answer) {
                Some(answer_type) if answer_type.is_cuts() => {
                    answers.has_no_winning_cut.push(!body.contains(|c: char| c.is_ascii_digit()))
                }
                // The target of a sum is the same in every variant, so the drawing that is added tells them apart.
                Some(AnswerType::Drawing) if !field.options.iter().any(|option| option.key.of(puzzle) == "add") => {}
                None if !key.eq_ignore_ascii_case("target") => {}
                // The result of a working is its last link, after the last `=`. Other answers are taken whole.
                _ => answers.results.extend(body.rsplit('=').next().map(|end| end.split_whitespace().collect())),
            }
        }
        answers
    }

    /// Whether the answers are about as hard as the original's: the same move questions have the answer `none`, and no
    /// result is much longer.
    fn is_as_hard_as(&self, original: &Self) -> bool {
        let sizes = self.results.iter().zip(&original.results);
        self.has_no_winning_cut == original.has_no_winning_cut
            && sizes.into_iter().all(|(new, old)| new.len() <= 2 * old.len() + 4)
    }
}
