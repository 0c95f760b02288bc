//! Running text, in which a segment may be maths or notation.

use super::maths::Maths;
use crate::render::template::{Markup, markup};
use askama::Template;
use askama::filters::Safe;

#[derive(Default)]
pub struct Prose(Vec<Segment>);

enum Segment {
    Text(String),
    Code(String),
    Maths(Maths),
}

impl Prose {
    /// An author's words. Maths stands between `$` signs that touch it; `\$` is a dollar sign.
    /// As in Markdown, only an empty line breaks the text.
    pub fn by_author(text: &str) -> Self {
        let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let text = paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n");
        let (mut segments, mut words, mut rest) = (Vec::new(), String::new(), text.as_str());
        while let Some((before, after)) = rest.split_once('$') {
            words += before.strip_suffix('\\').unwrap_or(before);
            rest = after;
            match maths(after).filter(|_| !before.ends_with('\\')) {
                Some((maths, after)) => {
                    segments.extend([Segment::Text(std::mem::take(&mut words)), Segment::Maths(maths)]);
                    rest = after;
                }
                None => words.push('$'),
            }
        }
        segments.push(Segment::Text(words + rest));
        Self(segments)
    }

    /// Our own wording, where notation stands between backticks.
    pub fn ours(text: &str) -> Self {
        if text.matches('`').count() % 2 == 1 {
            return Self(vec![Segment::Text(text.into())]);
        }
        let segment = |(index, part): (usize, &str)| match index % 2 {
            0 => Segment::Text(part.into()),
            _ => Segment::Code(part.into()),
        };
        Self(text.split('`').enumerate().map(segment).collect())
    }

    pub fn code(text: &str) -> Self {
        Self(vec![Segment::Code(text.into())])
    }

    /// This, then a space, then `more`.
    pub fn and(mut self, more: Self) -> Self {
        self.0.push(Segment::Text(" ".into()));
        self.0.extend(more.0);
        self
    }

    pub fn html(&self) -> Markup {
        markup(ProseHtml { segments: &self.0 })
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

/// The maths that follows an opening `$` or the first of `$$`, and the text after it.
fn maths(text: &str) -> Option<(Maths, &str)> {
    if let Some(text) = text.strip_prefix('$') {
        let (source, after) = text.split_once("$$")?;
        return Some((Maths::parse(source)?, after));
    }
    let (source, after) = text.split_once('$')?;
    let is_price = source.trim() != source || after.starts_with(|c: char| c.is_ascii_digit());
    Some((Maths::parse(source).filter(|_| !is_price)?, after))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::escape;

    #[test]
    fn maths_between_dollars_is_typeset() {
        let prose = Prose::by_author(r"Is $\frac12 < 2^n$?");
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
            assert_eq!(Prose::by_author(text).html().0, text);
            assert_eq!(Prose::by_author(text).latex().0, escape::latex(text));
        }
        assert_eq!(Prose::by_author(r"\$x\$").html().0, "$x$");
    }

    #[test]
    fn markup_stays_text() {
        let prose = Prose::by_author(r"<script> & 5% \input{x} é ↑ 好");
        assert_eq!(prose.html().0, r"&lt;script&gt; &amp; 5% \input{x} é ↑ 好");
        assert_eq!(
            prose.latex().0,
            r"<script> \& 5\% \textbackslash{}input\{x\} é \ensuremath{\uparrow} \unlisted{597D}"
        );
    }
}
