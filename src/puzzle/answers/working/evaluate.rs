//! Works out one link of a working, in each way that the student may have meant it.

use super::convention::Convention;
use super::parts::{PartKind, Parts};
use super::term::{Operation, Term};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope};
use crate::position::Graph;
use crate::puzzle::answers::text::{Expr, Operator};
use crate::support::{BudgetResult, limits};
use crate::syntax::Snippet;
use crate::value::{Dyadic, GameId, Options};
use rustc_hash::FxHashMap;

/// The most bits in a number that arithmetic in a working may reach.
const MOST_BITS: usize = 256;
/// The largest multiple that is taken as a sum of copies.
const MOST_COPIES: u64 = 8;

pub struct Evaluator<'a> {
    pub engine: &'a mut Engine,
    pub variables: &'a FxHashMap<String, Term>,
    pub convention: Convention,
    /// A number of ones and zeros above this can be no height, so it is in base two.
    pub tallest: u64,
}

/// `None` where the text has no value, as with an unknown variable.
type Evaluated = BudgetResult<Option<Term>>;

/// Unwraps an [`Evaluated`], and passes on either kind of failure.
macro_rules! valued {
    ($evaluated:expr) => {
        match $evaluated? {
            Some(term) => term,
            None => return Ok(None),
        }
    };
}

impl Evaluator<'_> {
    pub fn term(&mut self, expr: &Expr) -> Evaluated {
        match expr {
            Expr::Number(text) => self.literal(text, false),
            Expr::Binary(bits) => self.literal(bits, true),
            Expr::Infinitesimal(text) => {
                let Some(expression) = read(text) else { return Ok(None) };
                Ok(Some(Term::plain(self.engine.value(&expression)?)))
            }
            Expr::Drawing(name) if self.variables.contains_key(name) => Ok(self.variables.get(name).cloned()),
            Expr::Drawing(text) => match read_drawing(text) {
                Some(graph) => drawing_term(&graph, self.engine).map(Some),
                None => Ok(None),
            },
            Expr::Variable(name) => Ok(self.variables.get(name).cloned()),
            Expr::Group(inner) => self.term(inner),
            Expr::Starred(inner) => {
                let outer = self.convention;
                self.convention = Convention { heights: true, caret_is_power: false, ..outer };
                let height = self.term(inner);
                self.convention = outer;
                Ok(height?.map(|height| Term { number: None, ..height }))
            }
            Expr::Negative(inner) => {
                let inner = valued!(self.term(inner));
                self.negated(inner).map(Some)
            }
            Expr::Form(sides) => {
                let mut operands = Vec::new();
                for option in sides.iter().flatten() {
                    operands.push(valued!(self.term(option)));
                }
                let (left, right) = operands.split_at(sides[0].len());
                let value = self
                    .engine
                    .arena()
                    .form([left, right].map(|side| side.iter().map(|o| o.value).collect::<Options>()))?;
                let number = self.engine.arena().as_number(value).cloned();
                Ok(Some(Term { value, number, operation: Operation::Form(sides[0].len()), operands }))
            }
            Expr::Operation(row) => {
                let mut operands = Vec::new();
                for (operator, operand) in row {
                    operands.push((*operator, valued!(self.term(operand))));
                }
                self.row(operands)
            }
        }
    }

    fn literal(&mut self, text: &str, is_marked_binary: bool) -> Evaluated {
        let (whole, places) = text.split_once('.').unwrap_or((text, ""));
        let is_unlike_a_height = text.starts_with('0') || text.parse::<u64>().is_ok_and(|n| n > self.tallest);
        let is_binary = is_marked_binary || self.convention.binary || self.convention.heights && is_unlike_a_height;
        if let Some(bits) =
            u64::from_str_radix(&format!("{whole}{places}"), 2).ok().filter(|_| is_binary && text.len() > 1)
        {
            return self.of_number(Dyadic::new(bits, places.len()), Operation::Binary, Vec::new());
        }
        match read(text).as_ref().map(|expression| &expression.terms[..]) {
            Some([lower::Term::Number(number)]) => self.of_number(number.clone(), Operation::None, Vec::new()),
            // A decimal such as `0.3` is not dyadic.
            _ => match format!("{whole}{places}").parse::<u64>().ok().zip(10_u64.checked_pow(places.len() as u32)) {
                Some((above, below)) => {
                    self.of_number(nearly(&Dyadic::whole(above), &Dyadic::whole(below)), Operation::None, Vec::new())
                }
                None => Ok(None),
            },
        }
    }

    fn of_number(&mut self, number: Dyadic, operation: Operation, operands: Vec<Term>) -> Evaluated {
        if number.bits() > MOST_BITS {
            return Ok(None);
        }
        let value = match number.to_u64().filter(|&height| self.convention.heights && height <= limits::EDGES) {
            Some(height) => self.engine.arena().nimber(height)?,
            None => self.engine.arena().number(number.clone())?,
        };
        Ok(Some(Term { value, number: Some(number), operation, operands }))
    }

    fn negated(&mut self, term: Term) -> BudgetResult<Term> {
        let number = term.number.clone().map(|number| -number);
        let value = match &number {
            Some(number) => self.engine.arena().number(number.clone())?,
            None => self.engine.arena().negate(term.value)?,
        };
        let mut operands = Vec::new();
        for (place, operand) in term.operands.into_iter().enumerate() {
            let is_divisor = term.operation == Operation::Quotient && place > 0;
            operands.push(if is_divisor { operand } else { self.negated(operand)? });
        }
        let operation = if let Operation::Form(_) = term.operation { Operation::Other } else { term.operation };
        Ok(Term { value, number, operation, operands })
    }

    pub fn row(&mut self, mut row: Vec<(Operator, Term)>) -> Evaluated {
        match row.get(1).map(|&(operator, _)| operator) {
            None => Ok(row.pop().map(|(_, only)| only)),
            Some(Operator::Caret) if !self.convention.caret_is_power => self.nim_sum(row),
            Some(Operator::Colon) => {
                let (_, base) = row.remove(0);
                let top = valued!(self.row(row));
                let value = self.engine.arena().ordinal(base.value, top.value)?;
                let number = self.engine.arena().as_number(value).cloned();
                Ok(Some(Term { value, number, operation: Operation::Ordinal, operands: vec![base, top] }))
            }
            Some(Operator::Caret | Operator::Times | Operator::Over | Operator::Modulo) => self.product(row),
            Some(_) => self.sum(row),
        }
    }

    fn product(&mut self, row: Vec<(Operator, Term)>) -> Evaluated {
        let mut operands = row.into_iter();
        let Some((_, mut product)) = operands.next() else { return Ok(None) };
        for (operator, operand) in operands {
            // `2 · 1/2` and `2br` are sums of copies.
            let copies = product
                .whole_number()
                .filter(|copies| operator == Operator::Times && (2..=MOST_COPIES).contains(copies));
            if let Some(copies) = copies.filter(|_| product.operands.is_empty() && operand.whole_number().is_none()) {
                product = valued!(self.row(vec![(Operator::Plus, operand); copies as usize]));
                continue;
            }
            let Some(number) =
                product.number.as_ref().zip(operand.number.as_ref()).and_then(|(a, b)| apply(operator, a, b))
            else {
                return Ok(None);
            };
            let is_fraction = operator == Operator::Over
                && product.operands.is_empty()
                && product.number.as_ref().is_some_and(Dyadic::is_whole);
            product = valued!(match operator {
                _ if is_fraction || operator == Operator::Caret => self.of_number(number, Operation::None, Vec::new()),
                Operator::Modulo => self.of_number(number, Operation::Remainder, vec![product, operand]),
                _ => self.of_number(number, Operation::Quotient, vec![product, operand]),
            });
        }
        Ok(Some(product))
    }

    fn sum(&mut self, row: Vec<(Operator, Term)>) -> Evaluated {
        let is_nim_plus = |&(operator, _): &(Operator, Term)| operator == Operator::NimPlus;
        match row[1..].iter().filter(|operand| is_nim_plus(operand)).count() {
            0 => self.ordinary_sum(row),
            count if count == row.len() - 1 => self.nim_sum(row),
            _ => {
                // The operator that binds tighter gathers its operands first.
                let (mut gathered, plus_first) = (Vec::new(), self.convention.plus_first);
                for chunk in row.chunk_by(|_, next| is_nim_plus(next) != plus_first) {
                    let mut inner = chunk.to_vec();
                    let operator = std::mem::replace(&mut inner[0].0, Operator::Plus);
                    gathered.push((operator, valued!(self.row(inner))));
                }
                self.sum(gathered)
            }
        }
    }

    fn nim_sum(&mut self, row: Vec<(Operator, Term)>) -> Evaluated {
        let (mut total, mut operands) = (0, Vec::new());
        for (_, operand) in row {
            let Some(height) = self.height(&operand) else { return Ok(None) };
            total ^= height;
            operands.push(Term { value: self.engine.arena().nimber(height)?, ..operand });
        }
        let number = operands.iter().all(|operand| operand.number.is_some()).then(|| Dyadic::whole(total));
        let number = number.filter(|_| self.convention.heights);
        Ok(Some(Term { value: self.engine.arena().nimber(total)?, number, operation: Operation::Sum, operands }))
    }

    fn ordinary_sum(&mut self, row: Vec<(Operator, Term)>) -> Evaluated {
        let heights: Option<Vec<u64>> = row.iter().map(|(_, operand)| self.height(operand)).collect();
        if let Some(heights) =
            heights.filter(|_| self.convention.heights && row.iter().any(|(_, operand)| operand.number.is_some()))
        {
            if self.convention.plus_is_nim_sum && row.iter().all(|&(operator, _)| operator == Operator::Plus) {
                return self.nim_sum(row);
            }
            let signed = heights
                .iter()
                .zip(&row)
                .map(|(&height, (operator, _))| i128::from(height) * if *operator == Operator::Minus { -1 } else { 1 });
            let total = Dyadic::whole(signed.sum::<i128>());
            let operation = if row.iter().any(|&(operator, _)| operator == Operator::Minus) {
                Operation::Other
            } else {
                Operation::Stack
            };
            return self.of_number(total, operation, row.into_iter().map(|(_, operand)| operand).collect());
        }
        let (mut value, mut operands) = (GameId::ZERO, Vec::new());
        for (operator, operand) in row {
            let operand = if operator == Operator::Minus { self.negated(operand)? } else { operand };
            value = self.engine.arena().add(value, operand.value)?;
            operands.push(operand);
        }
        let number = self.engine.arena().as_number(value).cloned().filter(|_| !self.convention.heights);
        Ok(Some(Term { value, number, operation: Operation::Sum, operands }))
    }

    fn height(&mut self, term: &Term) -> Option<u64> {
        let height = self.engine.arena().as_nimber(term.value).or_else(|| term.whole_number());
        height.filter(|&height| height <= limits::EDGES)
    }
}

/// Stands in for a quotient that is not dyadic, such as `1/3`. No position of a classroom is worth exactly this.
fn nearly(above: &Dyadic, below: &Dyadic) -> Dyadic {
    const BITS: usize = 100;
    let scaled = (above.numerator() << (BITS + below.halvings())) / below.numerator();
    Dyadic::new(scaled * 2 + 1, BITS + 1 + above.halvings())
}

/// `None` if the result is undefined, or would be too large.
fn apply(operator: Operator, a: &Dyadic, b: &Dyadic) -> Option<Dyadic> {
    match operator {
        Operator::Times => Some(Dyadic::new(a.numerator() * b.numerator(), a.halvings() + b.halvings())),
        Operator::Over => {
            let twos = b.numerator().trailing_zeros()?;
            let odd = b.numerator() >> twos;
            let is_exact = (a.numerator() % &odd).is_zero();
            Some(if is_exact {
                Dyadic::new((a.numerator() / odd) << b.halvings(), a.halvings() + twos)
            } else {
                nearly(a, b)
            })
        }
        Operator::Modulo => Some(Dyadic::whole(a.to_u64()?.checked_rem(b.to_u64()?)?)),
        _ => {
            let exponent = isize::try_from(b.numerator()).ok().filter(|_| b.is_whole())?;
            let size = exponent.unsigned_abs();
            let is_small = size.saturating_mul(a.bits()) <= MOST_BITS;
            let power = is_small.then(|| Dyadic::new(a.numerator().pow(size), a.halvings() * size))?;
            if exponent < 0 { apply(Operator::Over, &Dyadic::ONE, &power) } else { Some(power) }
        }
    }
}

fn read(text: &str) -> Option<Expression> {
    Some(lower::read(Snippet::of_answer(text), Scope::of_student()).ok()?.expression)
}

/// The text as a drawing with no value beside it, unless it is too large to take apart.
pub fn read_drawing(text: &str) -> Option<Graph> {
    let expression = read(text).filter(|expression| expression.terms.iter().all(lower::Term::is_zero))?;
    Some(expression.graph).filter(|graph| graph.runs.len() <= limits::TRACE_RUNS)
}

/// A drawing as the calculation that it pictures: `g2 (g4, g3)` is `2 + (4 ⊕ 3)`.
pub fn drawing_term(graph: &Graph, engine: &mut Engine) -> BudgetResult<Term> {
    let parts = Parts::of(graph, engine)?;
    let mut terms: Vec<Term> = Vec::new();
    for part in parts.iter() {
        let children = part.children.iter().map(|&child| terms[child].clone());
        let (operation, operands) = match part.kind {
            PartKind::Sum => (Operation::Sum, children.collect()),
            PartKind::Trunk(_) if !terms[part.children[0]].operands.is_empty() => {
                (Operation::Other, children.collect())
            }
            _ => (Operation::None, Vec::new()),
        };
        terms.push(Term { operation, operands, ..Term::plain(part.value) });
    }
    Ok(terms.swap_remove(parts.root()))
}
