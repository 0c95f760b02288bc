//! Finds the calculations among the tokens of an answer, and parses them into expressions with `grammar/working.pest`.

use super::lexer::join;
use super::token::{Token, TokenKind};
use pest::Parser;
use pest::iterators::Pair;

/// The pest parser for `grammar/working.pest`.
#[derive(pest_derive::Parser)]
#[grammar = "../grammar/working.pest"]
struct Grammar;

/// One element of an answer: a whole calculation, or a word or sign that is outside any calculation.
#[derive(Clone, Debug)]
pub enum ClauseItem {
    /// A chain of expressions joined by relations, such as `1 - 1/2 = 1/2 > 0`, or a single expression.
    Calculation(Vec<ChainLink>),
    Token(Token),
}

/// One expression in a chain such as `a = b < c`, with the relation that comes before it.
#[derive(Clone, Debug)]
pub struct ChainLink {
    /// The relation before the expression. The first link has one only if the calculation opens with it, as in `= 4`.
    pub relation: Option<Relation>,
    /// A leading `+` or `⊕`, as in `+1`, which may continue the previous calculation.
    pub leading_operator: Option<CalculationOperator>,
    pub expr: Calculation,
    /// Whether the relation before the expression starts a line.
    pub starts_line: bool,
    /// The expression as text, in Hackenbush notation.
    pub text: String,
}

/// A sign that joins two expressions in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equals,
    /// An arrow, or a word such as `gives`. It may or may not mean `=`.
    Arrow,
    /// The sign `≈`.
    About,
    /// The sign `≠`.
    Differs,
    Less,
    Greater,
    AtMost,
    AtLeast,
    /// The sign `||`: neither game is greater, and they are not equal.
    Confused,
}

/// The syntax tree of an expression in a student's calculation. Its leaves hold their text unevaluated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Calculation {
    /// A whole number, a decimal or a mixed number.
    Number(String),
    /// The digits of a number that is marked as being in base two.
    Binary(String),
    /// A star, some arrows or a switch.
    Infinitesimal(String),
    /// A position in Hackenbush notation, such as `brr`.
    Drawing(String),
    Variable(String),
    Negative(Box<Calculation>),
    /// An expression in round brackets.
    Group(Box<Calculation>),
    /// The nimber of a calculated height, as in `*(3 ⊕ 5)`.
    Starred(Box<Calculation>),
    /// Left's and Right's options in a game form such as `{0 | 1}`.
    Form([Vec<Calculation>; 2]),
    /// Operands of one precedence level, each with the operator before it. The first operand has `Plus`.
    Operation(Vec<(CalculationOperator, Calculation)>),
}

/// A binary operator in a student's calculation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalculationOperator {
    Plus,
    Minus,
    /// The nim-sum `⊕`.
    NimPlus,
    /// Addition by juxtaposition, as in `1/2*`.
    Juxtaposed,
    /// The ordinal sum, as in `1:-2`.
    Colon,
    Times,
    /// Division.
    Over,
    Modulo,
    /// A power, or a nim-sum as programmers write it.
    Caret,
}

impl Relation {
    pub fn of_sign(sign: &str) -> Option<Self> {
        Some(match sign {
            "=" => Self::Equals,
            "→" => Self::Arrow,
            "≈" => Self::About,
            "≠" => Self::Differs,
            "<" => Self::Less,
            ">" => Self::Greater,
            "≤" => Self::AtMost,
            "≥" => Self::AtLeast,
            "||" => Self::Confused,
            _ => return None,
        })
    }
}

impl ChainLink {
    /// Whether the link follows `=`, an arrow or no relation, and so may be equal to the previous link.
    pub fn continues_chain(&self) -> bool {
        matches!(self.relation, None | Some(Relation::Equals | Relation::Arrow))
    }
}

impl Calculation {
    /// Whether the expression is one value with nothing left to work out, such as `-3/8` or `1/2 + *`.
    pub fn is_single_value(&self) -> bool {
        match self {
            Self::Number(_) | Self::Binary(_) | Self::Infinitesimal(_) => true,
            Self::Negative(inner) | Self::Group(inner) => inner.is_single_value(),
            Self::Operation(operands) => match &operands[..] {
                [(_, Self::Number(_)), (CalculationOperator::Over, Self::Number(_))] => true,
                _ => {
                    let count = |test: fn(&Self) -> bool| operands.iter().filter(|(_, operand)| test(operand)).count();
                    let is_term = |(operator, operand): &(CalculationOperator, Self)| {
                        matches!(
                            operator,
                            CalculationOperator::Plus | CalculationOperator::Minus | CalculationOperator::Juxtaposed
                        ) && operand.is_single_value()
                    };
                    // A sum is simplified if it has at most one number and one nimber, as `1/2 + ↑ + *` has.
                    let is_number = |operand: &Self| !matches!(operand, Self::Infinitesimal(_));
                    operands.iter().all(is_term) && count(is_number) < 2 && count(Self::is_nimber) < 2
                }
            },
            _ => false,
        }
    }

    fn is_nimber(&self) -> bool {
        matches!(self, Self::Infinitesimal(text) if text.starts_with('*'))
    }

    /// Whether the expression, or any subexpression, passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Negative(inner) | Self::Group(inner) | Self::Starred(inner) => inner.any(test),
                Self::Form(sides) => sides.iter().flatten().any(|option| option.any(test)),
                Self::Operation(operands) => operands.iter().any(|(_, operand)| operand.any(test)),
                _ => false,
            }
    }

    pub fn has_drawing(&self) -> bool {
        self.any(&|expr| matches!(expr, Self::Drawing(_)))
    }

    pub fn has_variable(&self) -> bool {
        self.any(&|expr| matches!(expr, Self::Variable(_)))
    }
}

/// Groups the tokens that form calculations, and passes the other tokens through in order.
pub fn items(tokens: &[Token]) -> Vec<ClauseItem> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for token in tokens {
        text += if token.has_space_before { " " } else { "" };
        starts.push(text.len());
        text += &grammar_text(token);
    }
    let builder = CalculationBuilder { tokens, starts };
    let (mut items, mut next) = (Vec::new(), 0);
    let calculations = Grammar::parse(Rule::text, &text).into_iter().flatten();
    for pair in calculations.filter(|pair| pair.as_rule() == Rule::calculation) {
        let range = builder.token_range(&pair);
        items.extend(tokens[next.min(range.start)..range.start].iter().cloned().map(ClauseItem::Token));
        items.push(ClauseItem::Calculation(builder.links(pair)));
        next = range.end;
    }
    items.extend(tokens[next..].iter().cloned().map(ClauseItem::Token));
    items
}

/// The text that stands for a token in the grammar's input. For example, every word becomes `_`.
fn grammar_text(token: &Token) -> String {
    match token.kind {
        TokenKind::Punctuation if token.is_one_of("\n") => "\n".into(),
        TokenKind::Word | TokenKind::Punctuation => "_".into(),
        TokenKind::Variable => "x".into(),
        // The grammar needs only to know that ω is a number.
        TokenKind::Number if token.text == "w" => "1".into(),
        TokenKind::Binary => format!("#{}", token.text),
        TokenKind::ColourStalk => format!("\"{}\"", token.text),
        TokenKind::Sign if token.text == "mex" => "m".into(),
        TokenKind::Drawing | TokenKind::Number | TokenKind::Sign => token.text.to_lowercase(),
    }
}

/// Maps the grammar's parse tree back to the tokens, and builds expressions from it.
struct CalculationBuilder<'a> {
    tokens: &'a [Token],
    /// The byte offset of each token in the grammar's input.
    starts: Vec<usize>,
}

impl CalculationBuilder<'_> {
    /// The indices of the tokens that a parse node covers.
    fn token_range(&self, pair: &Pair<Rule>) -> std::ops::Range<usize> {
        let start = pair.as_span().start();
        let [first, end] = [start, start + pair.as_str().trim_end().len()]
            .map(|offset| self.starts.partition_point(|&token| token < offset));
        first..end
    }

    /// The text of the tokens that a parse node covers.
    fn text(&self, pair: &Pair<Rule>) -> String {
        join(&self.tokens[self.token_range(pair)])
    }

    fn links(&self, calculation: Pair<Rule>) -> Vec<ChainLink> {
        let (mut links, mut relation, mut starts_line) = (Vec::new(), None, false);
        for pair in calculation.into_inner() {
            if pair.as_rule() == Rule::relation {
                relation = Relation::of_sign(pair.as_str());
                starts_line =
                    self.tokens[..self.token_range(&pair).start].last().is_some_and(|last| last.is_one_of("\n"));
                continue;
            }
            let (text, parts) = (self.text(&pair), pair.into_inner());
            let text = text.strip_prefix("- ").map_or(text.clone(), |size| format!("-{size}"));
            let opening = parts.peek().and_then(|first| operator(first.as_rule()));
            links.extend(parts.last().map(|sum| ChainLink {
                relation,
                leading_operator: opening,
                starts_line,
                expr: self.expr(sum),
                text,
            }));
        }
        links
    }

    fn expr(&self, pair: Pair<Rule>) -> Calculation {
        let side = |options: Pair<Rule>| options.into_inner().map(|option| self.expr(option)).collect::<Vec<_>>();
        match pair.as_rule() {
            Rule::number | Rule::mixed => Calculation::Number(pair.as_str().into()),
            Rule::binary => Calculation::Binary(pair.as_str()[1..].into()),
            Rule::infinitesimal => Calculation::Infinitesimal(pair.as_str().into()),
            Rule::drawing => Calculation::Drawing(pair.as_str().trim_matches('"').into()),
            Rule::variable => Calculation::Variable(self.text(&pair)),
            Rule::group => Calculation::Group(self.operation(pair).into()),
            Rule::starred => Calculation::Starred(self.operation(pair).into()),
            Rule::form | Rule::mex => {
                // The mex of some options is the impartial game in which both players have those options.
                let mut sides = pair.into_inner().map(side);
                let left = sides.next().unwrap_or_default();
                let right = sides.next().unwrap_or_else(|| left.clone());
                Calculation::Form([left, right])
            }
            Rule::signed | Rule::factor | Rule::exponent => {
                let is_negative = pair.clone().into_inner().any(|part| part.as_rule() == Rule::minus);
                let operand = self.operation(pair);
                if is_negative { Calculation::Negative(operand.into()) } else { operand }
            }
            _ => self.operation(pair),
        }
    }

    /// Builds an `Operation` from a node's operands and operators, or returns the operand if there is only one.
    fn operation(&self, pair: Pair<Rule>) -> Calculation {
        let (mut operands, mut pending_operator) = (Vec::new(), CalculationOperator::Plus);
        for part in pair.into_inner() {
            match operator(part.as_rule()) {
                Some(operator) => pending_operator = operator,
                None => operands
                    .push((std::mem::replace(&mut pending_operator, CalculationOperator::Juxtaposed), self.expr(part))),
            }
        }
        if operands.len() == 1 {
            let (_, only) = operands.remove(0);
            return only;
        }
        Calculation::Operation(operands)
    }
}

fn operator(rule: Rule) -> Option<CalculationOperator> {
    Some(match rule {
        Rule::plus => CalculationOperator::Plus,
        Rule::minus => CalculationOperator::Minus,
        Rule::nim_plus => CalculationOperator::NimPlus,
        Rule::colon => CalculationOperator::Colon,
        Rule::times => CalculationOperator::Times,
        Rule::over => CalculationOperator::Over,
        Rule::modulo => CalculationOperator::Modulo,
        Rule::caret => CalculationOperator::Caret,
        _ => return None,
    })
}
