//! Finds the calculations among the tokens of an answer, with `grammar/working.pest`.

use super::lexer::join;
use super::token::{Token, TokenKind};
use pest::Parser;
use pest::iterators::Pair;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/working.pest"]
struct Grammar;

#[derive(Clone, Debug)]
pub enum Item {
    Calculation(Vec<Link>),
    Token(Token),
}

/// One side of an `=`, or of another relation.
#[derive(Clone, Debug)]
pub struct Link {
    /// The relation before it. The first link has one only if the calculation opens with it.
    pub relation: Option<Relation>,
    /// The operator that it opens with, as in `+1`.
    pub opening: Option<Operator>,
    pub expr: Expr,
    /// Whether the relation before it starts a line.
    pub starts_line: bool,
    /// The link in our notation.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equals,
    /// An arrow, or a word such as `gives`. It may or may not mean `=`.
    Arrow,
    About,
    Differs,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Confused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    /// A whole number, a decimal or a mixed number.
    Number(String),
    Binary(String),
    /// A star, some arrows or a switch.
    Infinitesimal(String),
    Drawing(String),
    Variable(String),
    Negative(Box<Expr>),
    Group(Box<Expr>),
    /// The nimber of a calculated height, as in `*(3 ⊕ 5)`.
    Starred(Box<Expr>),
    Form([Vec<Expr>; 2]),
    /// Operands joined by operators of one precedence. The first has `Plus`.
    Operation(Vec<(Operator, Expr)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    NimPlus,
    /// Nothing but space, as in `1/2*`.
    Beside,
    Colon,
    Times,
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

impl Link {
    /// Whether it comes after `=`, after an arrow or after nothing.
    pub fn continues_chain(&self) -> bool {
        matches!(self.relation, None | Some(Relation::Equals | Relation::Arrow))
    }
}

impl Expr {
    /// Whether it is one value with nothing left to work out, such as `-3/8` or `1/2 + *`.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::Number(_) | Self::Binary(_) | Self::Infinitesimal(_) => true,
            Self::Negative(inner) | Self::Group(inner) => inner.is_plain(),
            Self::Operation(operands) => match &operands[..] {
                [(_, Self::Number(_)), (Operator::Over, Self::Number(_))] => true,
                _ => {
                    let count = |test: fn(&Self) -> bool| operands.iter().filter(|(_, operand)| test(operand)).count();
                    let is_term = |(operator, operand): &(Operator, Self)| {
                        matches!(operator, Operator::Plus | Operator::Minus | Operator::Beside) && operand.is_plain()
                    };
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

    /// Whether it, or anything inside it, passes the test.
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

pub fn items(tokens: &[Token]) -> Vec<Item> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for token in tokens {
        text += if token.is_spaced { " " } else { "" };
        starts.push(text.len());
        text += &symbol(token);
    }
    let source = Source { tokens, starts };
    let (mut items, mut next) = (Vec::new(), 0);
    let calculations = Grammar::parse(Rule::text, &text).into_iter().flatten();
    for pair in calculations.filter(|pair| pair.as_rule() == Rule::calculation) {
        let range = source.range(&pair);
        items.extend(tokens[next.min(range.start)..range.start].iter().cloned().map(Item::Token));
        items.push(Item::Calculation(source.links(pair)));
        next = range.end;
    }
    items.extend(tokens[next..].iter().cloned().map(Item::Token));
    items
}

/// What the grammar sees in place of a token.
fn symbol(token: &Token) -> String {
    match token.kind {
        TokenKind::Punctuation if token.is("\n") => "\n".into(),
        TokenKind::Word | TokenKind::Punctuation => "_".into(),
        TokenKind::Variable => "x".into(),
        TokenKind::Binary => format!("#{}", token.text),
        TokenKind::ColourStalk => format!("\"{}\"", token.text),
        TokenKind::Sign if token.text == "mex" => "m".into(),
        TokenKind::Drawing | TokenKind::Number | TokenKind::Sign => token.text.to_lowercase(),
    }
}

/// The tokens, with where each starts in the text that the grammar saw.
struct Source<'a> {
    tokens: &'a [Token],
    starts: Vec<usize>,
}

impl Source<'_> {
    fn range(&self, pair: &Pair<Rule>) -> std::ops::Range<usize> {
        let start = pair.as_span().start();
        let [first, end] = [start, start + pair.as_str().trim_end().len()]
            .map(|offset| self.starts.partition_point(|&token| token < offset));
        first..end
    }

    fn text(&self, pair: &Pair<Rule>) -> String {
        join(&self.tokens[self.range(pair)])
    }

    fn links(&self, calculation: Pair<Rule>) -> Vec<Link> {
        let (mut links, mut relation, mut starts_line) = (Vec::new(), None, false);
        for pair in calculation.into_inner() {
            if pair.as_rule() == Rule::relation {
                relation = Relation::of_sign(pair.as_str());
                starts_line = self.tokens[..self.range(&pair).start].last().is_some_and(|last| last.is("\n"));
                continue;
            }
            let (text, parts) = (self.text(&pair), pair.into_inner());
            let text = text.strip_prefix("- ").map_or(text.clone(), |size| format!("-{size}"));
            let opening = parts.peek().and_then(|first| operator(first.as_rule()));
            links.extend(parts.last().map(|sum| Link { relation, opening, starts_line, expr: self.expr(sum), text }));
        }
        links
    }

    fn expr(&self, pair: Pair<Rule>) -> Expr {
        let side = |options: Pair<Rule>| options.into_inner().map(|option| self.expr(option)).collect::<Vec<_>>();
        match pair.as_rule() {
            Rule::number | Rule::mixed => Expr::Number(pair.as_str().into()),
            Rule::binary => Expr::Binary(pair.as_str()[1..].into()),
            Rule::infinitesimal => Expr::Infinitesimal(pair.as_str().into()),
            Rule::drawing => Expr::Drawing(pair.as_str().trim_matches('"').into()),
            Rule::variable => Expr::Variable(self.text(&pair)),
            Rule::group => Expr::Group(self.row(pair).into()),
            Rule::starred => Expr::Starred(self.row(pair).into()),
            Rule::form | Rule::mex => {
                // The mex of some options is the game in which both players have them.
                let mut sides = pair.into_inner().map(side);
                let left = sides.next().unwrap_or_default();
                let right = sides.next().unwrap_or_else(|| left.clone());
                Expr::Form([left, right])
            }
            Rule::signed | Rule::factor | Rule::exponent => {
                let is_negative = pair.clone().into_inner().any(|part| part.as_rule() == Rule::minus);
                let operand = self.row(pair);
                if is_negative { Expr::Negative(operand.into()) } else { operand }
            }
            _ => self.row(pair),
        }
    }

    /// A row of operands and operators, or the operand itself if there is only one.
    fn row(&self, pair: Pair<Rule>) -> Expr {
        let (mut operands, mut pending) = (Vec::new(), Operator::Plus);
        for part in pair.into_inner() {
            match operator(part.as_rule()) {
                Some(operator) => pending = operator,
                None => operands.push((std::mem::replace(&mut pending, Operator::Beside), self.expr(part))),
            }
        }
        if operands.len() == 1 { operands.remove(0).1 } else { Expr::Operation(operands) }
    }
}

fn operator(rule: Rule) -> Option<Operator> {
    Some(match rule {
        Rule::plus => Operator::Plus,
        Rule::minus => Operator::Minus,
        Rule::nim_plus => Operator::NimPlus,
        Rule::colon => Operator::Colon,
        Rule::times => Operator::Times,
        Rule::over => Operator::Over,
        Rule::modulo => Operator::Modulo,
        Rule::caret => Operator::Caret,
        _ => return None,
    })
}
