//! Parses the LaTeX maths in an author's prompt, and prints it as LaTeX or MathML.
//!
//! Only a safe subset is accepted, and the source is never copied to the output. A prompt therefore cannot run a LaTeX
//! command or stop a sheet from compiling.

use crate::render::escape;
use crate::render::symbols::{self, MathsSymbol};

/// The deepest nesting that is accepted. It keeps the output well within the 255 groups that TeX can nest.
const MAX_DEPTH: usize = 24;
/// The commands that are typeset as the name of a function, such as `\max`.
const FUNCTIONS: [&str; 6] = ["max", "min", "log", "gcd", "mex", "bmod"];
/// The spacing commands that are accepted.
const SPACES: [&str; 6] = [r"\,", r"\;", r"\:", r"\ ", r"\quad", r"\qquad"];

/// The syntax tree of a formula.
pub enum Maths {
    /// A sequence of items: the whole formula, or a group in braces.
    Row(Vec<Maths>),
    /// A letter or a sign that stands for itself in LaTeX.
    Plain(char),
    Number(String),
    Symbol(MathsSymbol),
    /// One of [`SPACES`].
    Space(&'static str),
    /// Upright text, as in `\text{if}`.
    Text(String),
    /// The name of a function, from [`FUNCTIONS`] or `\operatorname`.
    Function(String),
    /// The command `\mathcal` or `\mathbb`, and the capital letter that it applies to.
    StyledCapital(&'static str, char),
    Bold(Box<Maths>),
    Root(Box<Maths>),
    /// The numerator and the denominator.
    Fraction(Box<[Maths; 2]>),
    /// A base, with its subscript and superscript.
    Scripts(Box<Maths>, [Option<Box<Maths>>; 2]),
}

impl Maths {
    /// Parses a formula without its `$` signs. Returns `None` if any part is malformed or outside the subset.
    pub fn parse(source: &str) -> Option<Self> {
        let mut parser = MathsParser { rest: source };
        let formula = parser.row(0)?;
        // Anything left starts with a `}` that closes no group.
        parser.rest.is_empty().then_some(formula)
    }

    /// Prints the formula as LaTeX for maths mode.
    pub fn latex(&self) -> String {
        self.tex(escape::latex)
    }

    /// Prints the formula for MathJax, which has no commands inside `\text`. Signs that mean something there are dropped.
    pub fn mathjax(&self) -> String {
        self.tex(|text| text.replace(['\\', '$', '{', '}'], ""))
    }

    fn tex(&self, escape_text: fn(&str) -> String) -> String {
        match self {
            Self::Row(items) => format!("{{{}}}", items.iter().map(|item| item.tex(escape_text)).collect::<String>()),
            Self::Plain('\'') => r"{}^\prime ".into(),
            Self::Plain(c) => c.to_string(),
            Self::Number(digits) => digits.clone(),
            Self::Symbol(MathsSymbol { latex, .. }) | Self::Space(latex) => format!("{latex} "),
            Self::Text(text) => format!("\\text{{{}}}", escape_text(text)),
            Self::Function(name) => format!("\\operatorname{{{name}}}"),
            Self::StyledCapital(command, letter) => format!("{command}{{{letter}}}"),
            Self::Bold(inner) => format!("\\mathbf{{{}}}", inner.tex(escape_text)),
            Self::Root(inner) => format!("\\sqrt{{{}}}", inner.tex(escape_text)),
            Self::Fraction(parts) => {
                format!("\\frac{{{}}}{{{}}}", parts[0].tex(escape_text), parts[1].tex(escape_text))
            }
            Self::Scripts(base, scripts) => {
                let script = |(sign, script): (char, &Option<Box<Self>>)| {
                    Some(format!("{sign}{{{}}}", script.as_ref()?.tex(escape_text)))
                };
                format!(
                    "{{{}}}{}",
                    base.tex(escape_text),
                    ['_', '^'].into_iter().zip(scripts).filter_map(script).collect::<String>()
                )
            }
        }
    }

    /// Prints the formula as the content of a MathML `<math>` element.
    pub fn mathml(&self) -> String {
        match self {
            Self::Row(items) => {
                // A sign at the start, or after an operator or an opening bracket, is unary. Writing it as `<mi>` stops
                // the browser from spacing it as a binary operator.
                let expects_operand =
                    |item: &Self| item.sign().is_some_and(|sign| !sign.is_alphabetic() && !")]}↑↓⇑⇓∗".contains(sign));
                let item = |(index, item): (usize, &Self)| match item.sign() {
                    Some(sign @ ('−' | '+' | '±')) if index == 0 || expects_operand(&items[index - 1]) => {
                        format!("<mi>{sign}</mi>")
                    }
                    _ => item.mathml(),
                };
                format!("<mrow>{}</mrow>", items.iter().enumerate().map(item).collect::<String>())
            }
            Self::Plain(_) | Self::Symbol(_) => self.sign().map(sign_as_mathml).unwrap_or_default(),
            Self::Number(digits) => format!("<mn>{digits}</mn>"),
            Self::Space(latex) => format!("<mspace width=\"{}em\"/>", if latex.contains("quad") { 1.0 } else { 0.22 }),
            Self::Text(text) => format!("<mtext>{}</mtext>", escape::html(text).replace(' ', "\u{a0}")),
            Self::Function(name) => format!("<mo lspace=\"0.17em\" rspace=\"0.17em\">{name}</mo>"),
            Self::StyledCapital(command, letter) => {
                format!("<mi>{}</mi>", styled_capital(*command == r"\mathbb", *letter))
            }
            Self::Bold(inner) => format!("<mrow class=\"bold\">{}</mrow>", inner.mathml()),
            Self::Root(inner) => format!("<msqrt>{}</msqrt>", inner.mathml()),
            Self::Fraction(parts) => format!("<mfrac>{}{}</mfrac>", parts[0].mathml(), parts[1].mathml()),
            Self::Scripts(base, scripts) => {
                let tag = match scripts {
                    [Some(_), Some(_)] => "msubsup",
                    [Some(_), None] => "msub",
                    [None, _] => "msup",
                };
                let scripts: String = scripts.iter().flatten().map(|script| script.mathml()).collect();
                format!("<{tag}>{}{scripts}</{tag}>", base.mathml())
            }
        }
    }

    /// The character to display, if this item is a single letter or symbol.
    fn sign(&self) -> Option<char> {
        match *self {
            Self::Plain('-') => Some('−'),
            Self::Plain('*') => Some('∗'),
            Self::Plain('\'') => Some('′'),
            Self::Plain(sign) | Self::Symbol(MathsSymbol { sign, .. }) => Some(sign),
            _ => None,
        }
    }
}

/// The MathML for one character. Stars and arrows are game values, so they are not spaced as operators.
fn sign_as_mathml(sign: char) -> String {
    let text = escape::html(&sign.to_string());
    if sign.is_alphabetic() || "↑↓⇑⇓∗/∞∅".contains(sign) {
        format!("<mi>{text}</mi>")
    } else {
        format!("<mo stretchy=\"false\">{text}</mo>")
    }
}

/// The Unicode form of an ASCII capital: double-struck (`ℕ`) if `is_double_struck`, and otherwise script (`ℒ`).
fn styled_capital(is_double_struck: bool, letter: char) -> char {
    // These capitals are in the Letterlike Symbols block, apart from the rest of their alphabets.
    let (exceptions, exception_chars, code_of_a) = if is_double_struck {
        ("CHNPQRZ", "ℂℍℕℙℚℝℤ", 0x1d538)
    } else {
        ("BEFHILMR", "ℬℰℱℋℐℒℳℛ", 0x1d49c)
    };
    let sign = exceptions.find(letter).and_then(|index| exception_chars.chars().nth(index));
    sign.or(char::from_u32(code_of_a + u32::from(letter) - u32::from('A'))).unwrap_or(letter)
}

/// A recursive-descent parser for [`Maths`]. Its parsing methods return `None` for input outside the subset.
struct MathsParser<'a> {
    /// The input that has not been read yet.
    rest: &'a str,
}

impl<'a> MathsParser<'a> {
    /// Parses items, each with any subscript and superscript, up to a `}` or the end of the input.
    fn row(&mut self, depth: usize) -> Option<Maths> {
        let mut items = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with('}') {
                return Some(Maths::Row(items));
            }
            let digits = self.take_while(|c| c.is_ascii_digit());
            let base = if digits.is_empty() { self.atom(depth)? } else { Maths::Number(digits.into()) };
            let mut scripts = [None, None];
            while let Some(slot) = ["_", "^"].iter().position(|sign| self.eat(sign)) {
                // LaTeX refuses a second script of the same kind, as in `a^b^c`.
                if scripts[slot].replace(Box::new(self.atom(depth + 1)?)).is_some() {
                    return None;
                }
            }
            items.push(if scripts.iter().all(Option::is_none) {
                base
            } else {
                Maths::Scripts(Box::new(base), scripts)
            });
        }
    }

    /// Parses one character, one group in braces, or one command with its arguments.
    fn atom(&mut self, depth: usize) -> Option<Maths> {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        if depth >= MAX_DEPTH {
            return None;
        }
        match self.next()? {
            '{' => {
                let group = self.row(depth + 1)?;
                self.eat("}").then_some(group)
            }
            '\\' => {
                // A command's name is either letters, as in `\frac`, or one other character, as in `\,`.
                if self.take_while(|c| c.is_ascii_alphabetic()).is_empty() {
                    self.next()?;
                }
                self.command(&start[..start.len() - self.rest.len()], depth + 1)
            }
            '~' => Some(Maths::Space(r"\ ")),
            c if c.is_ascii_digit() => Some(Maths::Number(c.into())),
            c if c.is_ascii_alphabetic() || "+-*/=<>()[]|,.;:!?'".contains(c) => Some(Maths::Plain(c)),
            c if c.is_ascii() => None,
            c => symbols::by_char(c).map(Maths::Symbol),
        }
    }

    /// Parses the arguments of `command`, which has just been read and includes its backslash.
    fn command(&mut self, command: &str, depth: usize) -> Option<Maths> {
        let name = &command[1..];
        Some(match name {
            "frac" | "tfrac" | "dfrac" => Maths::Fraction(Box::new([self.atom(depth)?, self.atom(depth)?])),
            "sqrt" if !self.eat("[") => Maths::Root(Box::new(self.atom(depth)?)),
            "mathbf" => Maths::Bold(Box::new(self.atom(depth)?)),
            "text" | "textrm" | "mathrm" | "mbox" => Maths::Text(self.text_argument()?.into()),
            "operatorname" => Maths::Function(
                self.text_argument().filter(|name| name.chars().all(|c| c.is_ascii_alphabetic()))?.into(),
            ),
            "mathcal" | "mathbb" => {
                let letter =
                    self.atom(depth)?.latex().trim_matches(['{', '}']).parse().ok().filter(char::is_ascii_uppercase)?;
                Maths::StyledCapital(if name == "mathbb" { r"\mathbb" } else { r"\mathcal" }, letter)
            }
            // Bracket sizes are ignored: `\left(` is a plain bracket, and `\left.` is nothing.
            "left" | "right" | "big" | "Big" if self.eat(".") => Maths::Row(Vec::new()),
            "left" | "right" | "big" | "Big" => self.atom(depth)?,
            // `\bmod` is printed as `mod`.
            _ if FUNCTIONS.contains(&name) => Maths::Function(name.trim_start_matches('b').into()),
            _ => match SPACES.into_iter().find(|&space| space == command) {
                Some(space) => Maths::Space(space),
                None => Maths::Symbol(symbols::by_command(command)?),
            },
        })
    }

    /// Parses an argument in braces that holds only plain text.
    fn text_argument(&mut self) -> Option<&'a str> {
        let words = self.eat("{").then(|| self.take_while(|c| !"{}\\\n".contains(c)))?;
        self.eat("}").then_some(words)
    }

    /// Consumes `token` and any white space before it, if it comes next. Returns whether it did.
    fn eat(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }
}
