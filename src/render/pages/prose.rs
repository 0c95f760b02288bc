//! Text for a page, which may contain inline maths and code, and can be rendered as HTML or LaTeX.

use super::maths::Maths;
use crate::render::escape;
use crate::render::template::{Markup, markup};
use askama::Template;
use askama::filters::Safe;

/// A piece of text, as a sequence of plain, code and maths segments.
#[derive(Default)]
pub struct Prose(Vec<Segment>);

enum Segment {
    Text(String),
    /// Text in a fixed-width font, such as Hackenbush notation.
    Code(String),
    Maths(Maths),
}

impl Prose {
    /// Parses text that a puzzle's author wrote. Maths is written `$x$`, with no space just inside the signs, or
    /// `$$x$$`. `\$` is a dollar sign. As in Markdown, only an empty line breaks the text.
    pub fn with_maths(text: &str) -> Self {
        let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let text = paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n");
        let (mut segments, mut plain, mut rest) = (Vec::new(), String::new(), text.as_str());
        while let Some((before, after)) = rest.split_once('$') {
            plain += before.strip_suffix('\\').unwrap_or(before);
            rest = after;
            let is_escaped = before.ends_with('\\');
            let maths = if is_escaped { None } else { split_maths(after) };
            match maths {
                Some((maths, after)) => {
                    segments.extend([Segment::Text(std::mem::take(&mut plain)), Segment::Maths(maths)]);
                    rest = after;
                }
                None => plain.push('$'),
            }
        }
        segments.push(Segment::Text(plain + rest));
        Self(segments)
    }

    /// Parses one of the program's own messages, in which code stands between backticks. If the number of backticks is
    /// odd, the whole text is plain.
    pub fn with_backticks(text: &str) -> Self {
        if text.matches('`').count() % 2 == 1 {
            return Self::plain(text);
        }
        let segment = |(index, part): (usize, &str)| match index % 2 {
            0 => Segment::Text(part.into()),
            _ => Segment::Code(part.into()),
        };
        Self(text.split('`').enumerate().map(segment).collect())
    }

    pub fn plain(text: &str) -> Self {
        Self(vec![Segment::Text(text.into())])
    }

    /// Shows the whole text as code.
    pub fn code(text: &str) -> Self {
        Self(vec![Segment::Code(text.into())])
    }

    /// Typesets a formula that is written in LaTeX. Returns `None` if it is outside the subset that is accepted.
    pub fn formula(latex: &str) -> Option<Self> {
        Some(Self(vec![Segment::Maths(Maths::parse(latex)?)]))
    }

    /// About how many characters wide the text is.
    pub fn length(&self) -> usize {
        let length = |segment: &Segment| match segment {
            Segment::Text(text) | Segment::Code(text) => text.chars().count(),
            // A command such as `\uparrow` prints one character, and braces print none.
            Segment::Maths(maths) => maths.latex().len().div_ceil(3),
        };
        self.0.iter().map(length).sum()
    }

    /// Appends a space and then `more`.
    pub fn followed_by(mut self, more: Self) -> Self {
        self.0.push(Segment::Text(" ".into()));
        self.0.extend(more.0);
        self
    }

    pub fn html(&self) -> Markup {
        markup(ProseHtml { segments: &self.0 })
    }

    /// HTML for a course site, which typesets what stands between `\(` and `\)` with MathJax.
    pub fn site_html(&self) -> Markup {
        let piece = |segment: &Segment| match segment {
            // MathJax does not look for its signs across the edge of an element.
            Segment::Text(text) => {
                escape::html(text).replace('\\', r"<span>\</span>").replace('$', "<span>$</span>").replace('\n', "<br>")
            }
            Segment::Code(code) => format!("<code>{}</code>", escape::html(code)),
            Segment::Maths(maths) => format!(r"\({}\)", escape::html(&maths.mathjax())),
        };
        Safe(self.0.iter().map(piece).collect())
    }

    pub fn latex(&self) -> Markup {
        markup(ProseLatex { segments: &self.0 })
    }
}

#[derive(Template)]
#[template(path = "prose.html", config = "src/render/askama.toml")]
struct ProseHtml<'a> {
    segments: &'a [Segment],
}

#[derive(Template)]
#[template(path = "prose.tex", config = "src/render/askama.toml", syntax = "latex")]
struct ProseLatex<'a> {
    segments: &'a [Segment],
}

/// Parses the maths at the start of `text`, which follows an opening `$`. Returns it with the text after the closing
/// `$` or `$$`, or `None` if it is not valid maths or looks like a price.
fn split_maths(text: &str) -> Option<(Maths, &str)> {
    if let Some(text) = text.strip_prefix('$') {
        let (source, after) = text.split_once("$$")?;
        return Some((Maths::parse(source)?, after));
    }
    let (source, after) = text.split_once('$')?;
    // In `$5 or $6` a space comes before the second sign, and in `$5-$6` a digit follows it.
    let is_price = source.trim() != source || after.starts_with(|c: char| c.is_ascii_digit());
    if is_price {
        return None;
    }
    Some((Maths::parse(source)?, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maths_between_dollars_is_typeset() {
        let prose = Prose::with_maths(r"Is $\frac12 < 2^n$?");
        assert_eq!(prose.latex().0, r"Is ${\frac{1}{2}<{2}^{n}}$?");
        assert_eq!(
            prose.html().0,
            "Is <math><mrow><mfrac><mn>1</mn><mn>2</mn></mfrac><mo stretchy=\"false\">&lt;</mo>\
             <msup><mn>2</mn><mi>n</mi></msup></mrow></math>?"
        );
    }

    #[test]
    fn prices_and_unknown_or_broken_maths_stay_text() {
        let deep = format!("${}x{}$", "{".repeat(5000), "}".repeat(5000));
        for text in ["$5 or $6", "$5-$6", "$", "$$", r"$\input{x}$", "$a^b^c$", "${$", "$}$", "$50%$", "$^^5c$", &deep]
        {
            assert_eq!(Prose::with_maths(text).html().0, text);
            assert_eq!(Prose::with_maths(text).latex().0, escape::latex(text));
        }
        assert_eq!(Prose::with_maths(r"\$x\$").html().0, "$x$");
    }

    #[test]
    fn markup_stays_text() {
        let prose = Prose::with_maths(r"<script> & 5% \input{x} é ↑ 好");
        assert_eq!(prose.html().0, r"&lt;script&gt; &amp; 5% \input{x} é ↑ 好");
        assert_eq!(
            prose.latex().0,
            r"<script> \& 5\% \textbackslash{}input\{x\} é \ensuremath{\uparrow} \unlisted{597D}"
        );
    }
}
