//! Evaluates an expression from a student's working under one convention of notation.

use super::convention::Convention;
use super::parts::{PartKind, PartTree};
use super::term::{TermOperation, ValuedTerm};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope};
use crate::position::Graph;
use crate::puzzle::answers::text::{Calculation, CalculationOperator};
use crate::support::{BudgetResult, limits};
use crate::syntax::Snippet;
use crate::value::{Dyadic, GameId, Options};
use rustc_hash::FxHashMap;

/// The most bits in a number that arithmetic in a working may reach.
const MAX_BITS: usize = 256;
/// The largest multiplier that is read as a repeated sum, as `2 · 1/2` is read as `1/2 + 1/2`.
const MAX_COPIES: u64 = 8;

/// Turns parsed expressions into [`ValuedTerm`]s.
pub struct Evaluator<'a> {
    pub engine: &'a mut Engine,
    /// The values that the working has given to names so far.
    pub variables: &'a FxHashMap<String, ValuedTerm>,
    pub convention: Convention,
    /// The largest plausible height of a stalk. A larger number made of ones and zeros is read in base two.
    pub max_height: u64,
}

/// The result of evaluating. It holds `None` if the expression has no value, as with an unknown variable.
type Evaluated = BudgetResult<Option<ValuedTerm>>;

/// Unwraps an [`Evaluated`], and returns early if the budget has run out or there is no value.
macro_rules! try_term {
    ($evaluated:expr) => {
        match $evaluated? {
            Some(term) => term,
            None => return Ok(None),
        }
    };
}

impl Evaluator<'_> {
    /// Evaluates an expression and all its subexpressions.
    pub fn evaluate(&mut self, expr: &Calculation) -> Evaluated {
        match expr {
            Calculation::Number(text) => self.literal(text, false),
            Calculation::Binary(bits) => self.literal(bits, true),
            Calculation::Infinitesimal(text) => {
                let Some(expression) = parse_notation(text) else { return Ok(None) };
                Ok(Some(ValuedTerm::plain(self.engine.value(&expression)?)))
            }
            Calculation::Drawing(name) if self.variables.contains_key(name) => Ok(self.variables.get(name).cloned()),
            Calculation::Drawing(text) => match parse_drawing(text) {
                Some(graph) => drawing_term(&graph, self.engine).map(Some),
                None => Ok(None),
            },
            Calculation::Variable(name) => Ok(self.variables.get(name).cloned()),
            Calculation::Group(inner) => self.evaluate(inner),
            Calculation::Starred(inner) => {
                // Inside `*(3 ^ 5)` numbers are heights and `^` is a nim-sum, whatever the convention outside.
                let outer = self.convention;
                self.convention = Convention { heights: true, caret_is_power: false, ..outer };
                let height = self.evaluate(inner);
                self.convention = outer;
                Ok(height?.map(|height| ValuedTerm { number: None, ..height }))
            }
            Calculation::Negative(inner) => {
                let inner = try_term!(self.evaluate(inner));
                self.negated(inner).map(Some)
            }
            Calculation::Form(sides) => {
                let mut operands = Vec::new();
                for option in sides.iter().flatten() {
                    operands.push(try_term!(self.evaluate(option)));
                }
                let (left, right) = operands.split_at(sides[0].len());
                let value = self
                    .engine
                    .arena()
                    .form([left, right].map(|side| side.iter().map(|o| o.value).collect::<Options>()))?;
                let number = self.engine.arena().as_number(value).cloned();
                Ok(Some(ValuedTerm { value, number, operation: TermOperation::Form(sides[0].len()), operands }))
            }
            Calculation::Operation(row) => {
                let mut operands = Vec::new();
                for (operator, operand) in row {
                    operands.push((*operator, try_term!(self.evaluate(operand))));
                }
                self.evaluate_row(operands)
            }
        }
    }

    /// Evaluates a numeral. `is_marked_binary` says that the student wrote it explicitly as a number in base two.
    fn literal(&mut self, text: &str, is_marked_binary: bool) -> Evaluated {
        let (whole, places) = text.split_once('.').unwrap_or((text, ""));
        // `011` has a leading zero, and `101` is too tall for a small position, so both are in base two.
        let is_unlike_a_height = text.starts_with('0') || text.parse::<u64>().is_ok_and(|n| n > self.max_height);
        let is_binary = is_marked_binary || self.convention.binary || self.convention.heights && is_unlike_a_height;
        // A single digit is the same in either base, so it does not count as work in binary.
        if is_binary
            && text.len() > 1
            && let Ok(bits) = u64::from_str_radix(&format!("{whole}{places}"), 2)
        {
            return self.number_term(Dyadic::new(bits, places.len()), TermOperation::Binary, Vec::new());
        }
        match parse_notation(text).as_ref().map(|expression| &expression.terms[..]) {
            Some([lower::Term::Number(number)]) => self.number_term(number.clone(), TermOperation::Literal, Vec::new()),
            // A decimal such as `0.3` is not dyadic.
            _ => match format!("{whole}{places}").parse::<u64>().ok().zip(10_u64.checked_pow(places.len() as u32)) {
                Some((dividend, divisor)) => self.number_term(
                    approximate_quotient(&Dyadic::whole(dividend), &Dyadic::whole(divisor)),
                    TermOperation::Literal,
                    Vec::new(),
                ),
                None => Ok(None),
            },
        }
    }

    /// Makes a term for a number. Where whole numbers are heights, the value of a whole number is a nimber.
    fn number_term(&mut self, number: Dyadic, operation: TermOperation, operands: Vec<ValuedTerm>) -> Evaluated {
        if number.bits() > MAX_BITS {
            return Ok(None);
        }
        let value = match number.to_u64().filter(|&height| self.convention.heights && height <= limits::EDGES) {
            Some(height) => self.engine.arena().nimber(height)?,
            None => self.engine.arena().number(number.clone())?,
        };
        Ok(Some(ValuedTerm { value, number: Some(number), operation, operands }))
    }

    /// Negates a term and its operands, apart from divisors, so that `-(1 + 2)` has the operands `-1` and `-2`.
    fn negated(&mut self, term: ValuedTerm) -> BudgetResult<ValuedTerm> {
        let number = term.number.clone().map(|number| -number);
        let value = match &number {
            Some(number) => self.engine.arena().number(number.clone())?,
            None => self.engine.arena().negate(term.value)?,
        };
        let mut operands = Vec::new();
        for (index, operand) in term.operands.into_iter().enumerate() {
            let is_divisor = term.operation == TermOperation::Quotient && index > 0;
            operands.push(if is_divisor { operand } else { self.negated(operand)? });
        }
        let operation = if let TermOperation::Form(_) = term.operation { TermOperation::Other } else { term.operation };
        Ok(ValuedTerm { value, number, operation, operands })
    }

    /// Evaluates operands joined by operators of one precedence. Each operand is paired with the operator before it,
    /// which is `Plus` for the first.
    pub fn evaluate_row(&mut self, mut row: Vec<(CalculationOperator, ValuedTerm)>) -> Evaluated {
        match row.get(1).map(|&(operator, _)| operator) {
            None => Ok(row.pop().map(|(_, only)| only)),
            Some(CalculationOperator::Caret) if !self.convention.caret_is_power => self.nim_sum(row),
            Some(CalculationOperator::Colon) => {
                let (_, base) = row.remove(0);
                let top = try_term!(self.evaluate_row(row));
                let value = self.engine.arena().ordinal_sum(base.value, top.value)?;
                let number = self.engine.arena().as_number(value).cloned();
                Ok(Some(ValuedTerm { value, number, operation: TermOperation::Ordinal, operands: vec![base, top] }))
            }
            Some(
                CalculationOperator::Caret
                | CalculationOperator::Times
                | CalculationOperator::Over
                | CalculationOperator::Modulo,
            ) => self.product(row),
            Some(_) => self.sum(row),
        }
    }

    /// Evaluates a row of multiplications, divisions, remainders or powers, from left to right.
    fn product(&mut self, row: Vec<(CalculationOperator, ValuedTerm)>) -> Evaluated {
        let mut operands = row.into_iter();
        let Some((_, mut product)) = operands.next() else { return Ok(None) };
        for (operator, operand) in operands {
            // `2 · 1/2` and `2br` are sums of copies.
            if operator == CalculationOperator::Times
                && product.operands.is_empty()
                && let Some(copies @ 2..=MAX_COPIES) = product.whole_number()
                && operand.whole_number().is_none()
            {
                product = try_term!(self.evaluate_row(vec![(CalculationOperator::Plus, operand); copies as usize]));
                continue;
            }
            let Some(number) =
                product.number.as_ref().zip(operand.number.as_ref()).and_then(|(a, b)| apply(operator, a, b))
            else {
                return Ok(None);
            };
            // `3/8` and `2^3` are just ways to write a number, and so keep no operands.
            let is_fraction = operator == CalculationOperator::Over
                && product.operands.is_empty()
                && product.number.as_ref().is_some_and(Dyadic::is_integer);
            product = try_term!(match operator {
                _ if is_fraction || operator == CalculationOperator::Caret =>
                    self.number_term(number, TermOperation::Literal, Vec::new()),
                CalculationOperator::Modulo =>
                    self.number_term(number, TermOperation::Remainder, vec![product, operand]),
                _ => self.number_term(number, TermOperation::Quotient, vec![product, operand]),
            });
        }
        Ok(Some(product))
    }

    /// Evaluates a row of `+`, `-` and `⊕`. The convention decides whether `+` or `⊕` binds tighter.
    fn sum(&mut self, row: Vec<(CalculationOperator, ValuedTerm)>) -> Evaluated {
        let is_nim_plus = |&(operator, _): &(CalculationOperator, ValuedTerm)| operator == CalculationOperator::NimPlus;
        match row[1..].iter().filter(|operand| is_nim_plus(operand)).count() {
            0 => self.ordinary_sum(row),
            count if count == row.len() - 1 => self.nim_sum(row),
            _ => {
                // The operator that binds tighter is applied first.
                let (mut gathered, plus_first) = (Vec::new(), self.convention.plus_first);
                for chunk in row.chunk_by(|_, next| is_nim_plus(next) != plus_first) {
                    let mut inner = chunk.to_vec();
                    let operator = std::mem::replace(&mut inner[0].0, CalculationOperator::Plus);
                    gathered.push((operator, try_term!(self.evaluate_row(inner))));
                }
                self.sum(gathered)
            }
        }
    }

    /// The nim-sum of the operands, which must all be nimbers or whole numbers.
    fn nim_sum(&mut self, row: Vec<(CalculationOperator, ValuedTerm)>) -> Evaluated {
        let (mut total, mut operands) = (0, Vec::new());
        for (_, operand) in row {
            let Some(height) = self.height(&operand) else { return Ok(None) };
            total ^= height;
            operands.push(ValuedTerm { value: self.engine.arena().nimber(height)?, ..operand });
        }
        // `1 ⊕ 2` is the height 3, which may be used in ordinary arithmetic. `*1 ⊕ *2` is only a nimber.
        let is_height = self.convention.heights && operands.iter().all(|operand| operand.number.is_some());
        let number = is_height.then(|| Dyadic::whole(total));
        Ok(Some(ValuedTerm {
            value: self.engine.arena().nimber(total)?,
            number,
            operation: TermOperation::Sum,
            operands,
        }))
    }

    /// Evaluates a row of `+` and `-`: as arithmetic on heights if the convention has heights, or else as a sum of
    /// games.
    fn ordinary_sum(&mut self, row: Vec<(CalculationOperator, ValuedTerm)>) -> Evaluated {
        let heights: Option<Vec<u64>> = row.iter().map(|(_, operand)| self.height(operand)).collect();
        // `2 + 3` adds heights, but `*2 + *3` has no plain number and so adds games.
        let adds_heights = self.convention.heights && row.iter().any(|(_, operand)| operand.number.is_some());
        if adds_heights && let Some(heights) = heights {
            if self.convention.plus_is_nim_sum && row.iter().all(|&(operator, _)| operator == CalculationOperator::Plus)
            {
                return self.nim_sum(row);
            }
            let signed = heights.iter().zip(&row).map(|(&height, (operator, _))| {
                i128::from(height) * if *operator == CalculationOperator::Minus { -1 } else { 1 }
            });
            let total = Dyadic::whole(signed.sum::<i128>());
            let operation = if row.iter().any(|&(operator, _)| operator == CalculationOperator::Minus) {
                TermOperation::Other
            } else {
                TermOperation::HeightSum
            };
            return self.number_term(total, operation, row.into_iter().map(|(_, operand)| operand).collect());
        }
        let (mut value, mut operands) = (GameId::ZERO, Vec::new());
        for (operator, operand) in row {
            let operand = if operator == CalculationOperator::Minus { self.negated(operand)? } else { operand };
            value = self.engine.arena().add(value, operand.value)?;
            operands.push(operand);
        }
        let number = if self.convention.heights { None } else { self.engine.arena().as_number(value).cloned() };
        Ok(Some(ValuedTerm { value, number, operation: TermOperation::Sum, operands }))
    }

    /// The `n` of a term that is the nimber `*n` or the whole number `n`, unless no stalk can be that tall.
    fn height(&mut self, term: &ValuedTerm) -> Option<u64> {
        let height = self.engine.arena().as_nimber(term.value).or_else(|| term.whole_number());
        height.filter(|&height| height <= limits::EDGES)
    }
}

/// Approximates a quotient that is not dyadic, such as `1/3`, to about 100 binary places. No position of a realistic
/// size has exactly this value.
fn approximate_quotient(dividend: &Dyadic, divisor: &Dyadic) -> Dyadic {
    const BITS: usize = 100;
    let scaled = (dividend.numerator() << (BITS + divisor.exponent())) / divisor.numerator();
    // A final 1 bit is appended, so that the fraction never reduces to a shorter one that a position could have.
    Dyadic::new(scaled * 2 + 1, BITS + 1 + dividend.exponent())
}

/// Multiplies, divides, takes a remainder or raises to a power. Returns `None` if the result is undefined or too large.
fn apply(operator: CalculationOperator, a: &Dyadic, b: &Dyadic) -> Option<Dyadic> {
    match operator {
        CalculationOperator::Times => Some(Dyadic::new(a.numerator() * b.numerator(), a.exponent() + b.exponent())),
        CalculationOperator::Over => {
            // Dividing by a power of two is always exact, so the quotient is dyadic if the odd factor of `b` divides
            // `a`.
            let twos = b.numerator().trailing_zeros()?;
            let odd = b.numerator() >> twos;
            let is_exact = (a.numerator() % &odd).is_zero();
            Some(if is_exact {
                Dyadic::new((a.numerator() / odd) << b.exponent(), a.exponent() + twos)
            } else {
                approximate_quotient(a, b)
            })
        }
        CalculationOperator::Modulo => Some(Dyadic::whole(a.to_u64()?.checked_rem(b.to_u64()?)?)),
        _ => {
            // The remaining operator is `Caret`, a power.
            let exponent = isize::try_from(b.numerator()).ok().filter(|_| b.is_integer())?;
            let size = exponent.unsigned_abs();
            let is_small = size.saturating_mul(a.bits()) <= MAX_BITS;
            let power = is_small.then(|| Dyadic::new(a.numerator().pow(size), a.exponent() * size))?;
            if exponent < 0 { apply(CalculationOperator::Over, &Dyadic::ONE, &power) } else { Some(power) }
        }
    }
}

/// Parses text in Hackenbush notation. Returns `None` if there is any error.
fn parse_notation(text: &str) -> Option<Expression> {
    Some(lower::read(Snippet::of_answer(text), Scope::of_student()).ok()?.expression)
}

/// Parses text that is only a drawing. Returns `None` for other text, or for a drawing too large to split into parts.
pub fn parse_drawing(text: &str) -> Option<Graph> {
    let expression = parse_notation(text).filter(|expression| expression.terms.iter().all(lower::Term::is_zero))?;
    Some(expression.graph).filter(|graph| graph.runs.len() <= limits::TRACE_RUNS)
}

/// Converts a drawing to a term with the same structure: `g2 (g4, g3)` is an operation on the sum of `*4` and `*3`.
pub fn drawing_term(graph: &Graph, engine: &mut Engine) -> BudgetResult<ValuedTerm> {
    let parts = PartTree::of(graph, engine)?;
    let mut terms: Vec<ValuedTerm> = Vec::new();
    for part in parts.iter() {
        let children = part.children.iter().map(|&child| terms[child].clone());
        let (operation, operands) = match part.kind {
            PartKind::Sum => (TermOperation::Sum, children.collect()),
            // A trunk is an operation only if what it carries still has to be worked out.
            PartKind::Trunk(_) if !terms[part.children[0]].operands.is_empty() => {
                (TermOperation::Other, children.collect())
            }
            _ => (TermOperation::Literal, Vec::new()),
        };
        terms.push(ValuedTerm { operation, operands, ..ValuedTerm::plain(part.value) });
    }
    Ok(terms.swap_remove(parts.root()))
}
