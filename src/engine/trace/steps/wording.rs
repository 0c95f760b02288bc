//! Writes the title and explanation of each step of a worked solution, in the student's language.

use super::{BestMove, Rule};
use crate::game::{Colour, Player};
use crate::i18n::{Language, message};
use crate::position::{EdgeSet, Graph};
use crate::value::{ClosedForm, Dyadic, ExactValue, Notation, Value};

/// The most items that are written out in one sum or list.
const MOST_TERMS: usize = 16;
/// The longest value, in characters, that is written out in a sentence.
const MOST_VALUE_CHARS: usize = 160;

impl Rule {
    /// The heading of the step.
    pub fn title(&self, language: Language) -> String {
        match self {
            Self::GroundMerge => message!(language, "step-title-ground-merge"),
            Self::Fusion { .. } => message!(language, "step-title-fusion"),
            Self::LoopToEdge { .. } => message!(language, "step-title-loop-to-edge"),
            Self::PairsCancel { .. } => message!(language, "step-title-pairs-cancel"),
            Self::Branches { .. } => message!(language, "step-title-branches"),
            Self::NimSum { .. } => message!(language, "step-title-nim-sum"),
            Self::Bamboo { .. } => message!(language, "step-title-bamboo"),
            Self::Stalk { .. } => message!(language, "step-title-stalk"),
            Self::Sum { on_ground: true, .. } => message!(language, "step-title-sum-on-ground"),
            Self::Sum { .. } => message!(language, "step-title-sum-of-branches"),
            Self::OrdinalSum { .. } => message!(language, "step-title-ordinal-sum"),
            Self::Count { .. } => message!(language, "step-title-count"),
            Self::Mountain { .. } => message!(language, "step-title-mountain"),
            Self::SimplestNumber { .. } => message!(language, "step-title-simplest-number"),
            Self::Search { .. } => message!(language, "step-title-search"),
            Self::Rules(_) => message!(language, "step-title-rules"),
            Self::Childish(_) => message!(language, "step-title-childish-part"),
            Self::Misere(step) => step.title(language),
            Self::Infinite(step) => step.title(language),
            Self::Form(_) => message!(language, "step-title-form"),
            Self::Negative { .. } => message!(language, "step-title-negative"),
            Self::Terms { .. } => message!(language, "step-title-terms"),
            Self::Question(step) => step.title(language),
        }
    }

    /// The full explanation of the step, as sentences on one line.
    pub fn text(&self, language: Language, notation: Notation) -> String {
        let reason = self.reason(language, notation);
        let (Self::Count { value, .. }
        | Self::Mountain { value, .. }
        | Self::SimplestNumber { value, .. }
        | Self::Search { value, .. }) = self
        else {
            return reason;
        };
        // A part that is worth zero is removed, and a number plus a nimber is replaced by its stalk. Any other value
        // has no stalk, so there is nothing to add.
        let effect = match value.as_closed_form().filter(|closed_form| closed_form.ups == 0) {
            _ if value.as_nimber() == Some(0) => message!(language, "step-part-removed"),
            Some(_) => message!(language, "step-part-replaced"),
            None => return reason,
        };
        format!("{reason} {effect}")
    }

    /// The main part of the explanation: how the rule applies here, and what value it gives.
    fn reason(&self, language: Language, notation: Notation) -> String {
        let show = |value: &Value| show_briefly(value, language, notation);
        let nim_sum = |heights: &[u64]| join_truncated(heights.iter().map(u64::to_string), " ⊕ ");
        match self {
            Self::Rules(rules) => rules.statement(language),
            Self::Childish(step) => step.text(language, notation),
            Self::Misere(step) => step.text(language, notation),
            Self::Infinite(step) => step.text(language, notation),
            Self::Form(step) => step.text(language, notation),
            Self::Question(step) => step.text(language, notation),
            Self::Negative { value, negative } => {
                message!(language, "step-negative", value = show(value), negative = show(negative))
            }
            Self::Terms { parts, total } => {
                let terms = join_truncated(parts.iter().map(show).map(bracketed), " + ");
                message!(language, "step-terms", terms, total = show(total))
            }
            Self::GroundMerge => message!(language, "step-ground-merge"),
            Self::Fusion { edges, has_loads } => {
                let (list, loops) = (edges.list(MOST_TERMS), edges.count());
                let text = message!(language, "step-fusion", list, loops);
                if *has_loads { format!("{text} {}", message!(language, "step-fusion-carries")) } else { text }
            }
            Self::LoopToEdge { loops } => message!(language, "step-loop-to-edge", loops),
            Self::PairsCancel { pairs } => {
                let each =
                    pairs.iter().map(|(height, count)| message!(language, "step-pairs-of-height", count, height));
                let list = join_truncated(each, ", ");
                message!(language, "step-pairs-cancel", list)
            }
            Self::Branches { heights, sum } => message!(language, "step-branches", terms = nim_sum(heights), sum),
            Self::NimSum { heights, sum } => {
                let terms = nim_sum(heights);
                message!(language, "step-nim-sum", terms, sum)
            }
            Self::Bamboo { height } => {
                let value = show(&ClosedForm::infinitesimal(0, *height).into());
                message!(language, "step-bamboo", height, value)
            }
            Self::Stalk { stalk, value } => explain_stalk(stalk.as_ref(), &show(value), language),
            Self::Sum { on_ground, parts, total, redrawn } => {
                let (terms, zero, total) = (
                    join_truncated(parts.iter().map(show).map(bracketed), " + "),
                    total.as_nimber() == Some(0),
                    show(total),
                );
                if *on_ground {
                    return message!(language, "step-sum-on-ground", terms, total);
                }
                // These words are not shown. They select a form of the message.
                let effect = match (zero, redrawn) {
                    (true, _) => "removed",
                    (false, true) => "replaced",
                    (false, false) => "kept",
                };
                message!(language, "step-sum-of-branches", terms, total, effect)
            }
            Self::OrdinalSum { edges, colour, load, value } => {
                let base = match colour.owner() {
                    Some(owner) => ClosedForm::number(Dyadic::whole(edges.count()).seen_by(owner)),
                    None => ClosedForm::infinitesimal(0, edges.count()),
                };
                let (list, base, load, value) = (edges.list(MOST_TERMS), show(&base.into()), show(load), show(value));
                message!(language, "step-ordinal-sum", count = edges.count(), list, base, load, value)
            }
            Self::Count { edges, colour, value } => {
                let (part, value) = (describe_part(edges, language), show(value));
                let owner = colour.owner().unwrap_or(Player::Left).name(language);
                message!(language, "step-count", owner, part, value)
            }
            Self::Mountain { edges, number, jungle, value, searched, best } => {
                let (part, number, jungle, value) =
                    (describe_part(edges, language), show(number), show(jungle), show(value));
                let text = message!(language, "step-mountain", part, number, jungle, value);
                if !searched {
                    return text;
                }
                let options = describe_best_moves(best.as_ref(), language, notation);
                format!("{text} {} {options}", message!(language, "step-mountain-searched"))
            }
            Self::SimplestNumber { edges, best, value } | Self::Search { edges, best, value } => {
                let (part, options, value) = (
                    describe_part(edges, language),
                    describe_best_moves(best.as_ref(), language, notation),
                    show(value),
                );
                let end = match self {
                    Self::Search { .. } => message!(language, "step-search-result", value),
                    _ => message!(language, "step-simplest-number", value),
                };
                message!(language, "step-search", part, options, end)
            }
        }
    }

    /// The lines of a nim-sum written in binary columns, for a fixed-width font. The list is empty for other rules, and
    /// for a nim-sum with too many terms.
    pub fn binary_columns(&self) -> Vec<String> {
        let (Self::NimSum { heights, sum } | Self::Branches { heights, sum }) = self else {
            return Vec::new();
        };
        // This has as many binary digits as the largest number, and is at least as large.
        let highest = heights.iter().fold(*sum, |all, height| all | height);
        if heights.len() > MOST_TERMS || highest == 0 {
            return Vec::new();
        }
        let (digits, bits) = (highest.to_string().len(), highest.ilog2() as usize + 1);
        let row = |n: &u64| format!("{n:>digits$} = {n:0bits$b}");
        heights.iter().map(row).chain(["-".repeat(digits + 3 + bits), row(sum)]).collect()
    }
}

/// Formats a value for use in a sentence. A very long value is described by its length instead.
pub fn show_briefly(value: &Value, language: Language, notation: Notation) -> String {
    abbreviate(value.show(notation), language)
}

/// Does what [`show_briefly`] does, for a value that may be infinite.
pub fn show_exact_briefly(value: &ExactValue, language: Language, notation: Notation) -> String {
    abbreviate(value.show(notation), language)
}

/// Puts a term of a sum in brackets if it has a sign or a space in it.
pub fn bracketed(text: String) -> String {
    if text.contains([' ', '-', '+']) { format!("({text})") } else { text }
}

fn abbreviate(text: String, language: Language) -> String {
    match text.chars().count() {
        ..=MOST_VALUE_CHARS => text,
        length => message!(language, "step-long-value", length),
    }
}

/// Joins the items with `separator`, and puts an ellipsis in place of any after the first [`MOST_TERMS`].
pub fn join_truncated(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let ellipsis = (items.len() > MOST_TERMS).then(|| "…".into());
    items.take(MOST_TERMS).chain(ellipsis).collect::<Vec<String>>().join(separator)
}

/// A phrase that names a part of the drawing by its edge numbers.
fn describe_part(edges: &EdgeSet, language: Language) -> String {
    message!(language, "step-part", count = edges.count(), list = edges.list(MOST_TERMS))
}

/// The explanation of why a blue-red stalk has the given value.
fn explain_stalk(stalk: Option<&Graph>, value: &str, language: Language) -> String {
    let name = match stalk.and_then(Graph::notation) {
        Some(drawing) => message!(language, "step-named-stalk", drawing),
        None => message!(language, "step-unnamed-stalk"),
    };
    if let Some(stalk) = stalk
        && let Some(first) = stalk.runs.first()
        && !stalk.has_colour(first.colour.swapped())
        && let Some(owner) = first.colour.owner()
    {
        let owner = owner.name(language);
        return message!(language, "step-one-colour-stalk", name, owner, value);
    }
    let sum = stalk.and_then(stalk_sum).map(|sum| sum + " = ").unwrap_or_default();
    message!(language, "step-stalk", name, sum, value)
}

/// The value of a blue-red stalk as a sum over its edges, such as `2 - 1/2 + 1/4` for `bbrb`. Each edge before the
/// first change of colour counts 1, and each later edge counts half as much as the edge below it.
///
/// Returns `None` if the stalk is empty or the sum is too long to write.
pub fn stalk_sum(stalk: &Graph) -> Option<String> {
    let first = stalk.runs.first()?.colour;
    let (trunk, rest) = stalk.runs.split_at(stalk.runs.iter().take_while(|run| run.colour == first).count());
    let whole: u64 = trunk.iter().map(|run| run.length).sum();
    if stalk.edge_count() - whole > MOST_TERMS as u64 {
        return None;
    }
    let edges = rest.iter().flat_map(|run| (0..run.length).map(|_| if run.colour == Colour::Red { '-' } else { '+' }));
    let halves = (1..).zip(edges).map(|(k, sign)| format!(" {sign} 1/{}", 1u64 << k));
    let start = format!("{}{whole}", if first == Colour::Red { "-" } else { "" });
    Some(start + &halves.collect::<String>())
}

/// Sentences that list each player's best moves, or say that they were not found.
pub fn describe_best_moves(best: Option<&[Vec<BestMove>; 2]>, language: Language, notation: Notation) -> String {
    let Some(best) = best else {
        return message!(language, "step-no-best-cuts");
    };
    let sides = Player::BOTH.map(|player| {
        let moves =
            best[player].iter().map(|BestMove { edge, value }| match (edge, show_briefly(value, language, notation)) {
                (Some(edge), value) => message!(language, "step-option-by-edge", value, edge),
                (None, value) => {
                    message!(language, "step-option-above", value)
                }
            });
        let (who, list) = (player.name(language), join_truncated(moves, &language.or()));
        match best[player].len() {
            0 => message!(language, "step-no-cut", who),
            _ => message!(language, "step-best-cuts", who, list),
        }
    });
    sides.join(" ")
}
