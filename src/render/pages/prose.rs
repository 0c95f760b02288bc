//! Running text, in which a stretch may be maths or notation.

use super::escape;
use super::maths::Maths;

#[derive(Default)]
pub struct Prose(Vec<Stretch>);

enum Stretch {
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
        let (mut stretches, mut words, mut rest) = (Vec::new(), String::new(), text.as_str());
        while let Some((before, after)) = rest.split_once('$') {
            words += before.strip_suffix('\\').unwrap_or(before);
            rest = after;
            match maths(after).filter(|_| !before.ends_with('\\')) {
                Some((maths, after)) => {
                    stretches.extend([Stretch::Text(std::mem::take(&mut words)), Stretch::Maths(maths)]);
                    rest = after;
                }
                None => words.push('$'),
            }
        }
        stretches.push(Stretch::Text(words + rest));
        Self(stretches)
    }

    /// Our own wording, where notation stands between backticks.
    pub fn ours(text: &str) -> Self {
        if text.matches('`').count() % 2 == 1 {
            return Self(vec![Stretch::Text(text.into())]);
        }
        let stretch = |(index, part): (usize, &str)| match index % 2 {
            0 => Stretch::Text(part.into()),
            _ => Stretch::Code(part.into()),
        };
        Self(text.split('`').enumerate().map(stretch).collect())
    }

    pub fn code(text: &str) -> Self {
        Self(vec![Stretch::Code(text.into())])
    }

    /// This, then a space, then `more`.
    pub fn and(mut self, more: Self) -> Self {
        self.0.push(Stretch::Text(" ".into()));
        self.0.extend(more.0);
        self
    }

    pub fn html(&self) -> String {
        let stretch = |stretch: &Stretch| match stretch {
            Stretch::Text(text) => escape::html(text).replace('\n', "<br>"),
            Stretch::Code(code) => format!("<code>{}</code>", escape::html(code)),
            Stretch::Maths(maths) => format!("<math>{}</math>", maths.mathml()),
        };
        self.0.iter().map(stretch).collect()
    }

    pub fn latex(&self) -> String {
        let stretch = |stretch: &Stretch| match stretch {
            Stretch::Text(text) => escape::latex(text),
            Stretch::Code(code) => format!("\\texttt{{{}}}", escape::latex(code)),
            Stretch::Maths(maths) => format!("${}$", maths.latex()),
        };
        self.0.iter().map(stretch).collect()
    }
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

    #[test]
    fn maths_between_dollars_is_typeset() {
        let prose = Prose::by_author(r"Is $\frac12 < 2^n$?");
        assert_eq!(prose.latex(), r"Is ${\frac{1}{2}<{2}^{n}}$?");
        assert_eq!(
            prose.html(),
            "Is <math><mrow><mfrac><mn>1</mn><mn>2</mn></mfrac><mo stretchy=\"false\">&lt;</mo>\
             <msup><mn>2</mn><mi>n</mi></msup></mrow></math>?"
        );
    }

    #[test]
    fn prices_and_unknown_or_broken_maths_stay_text() {
        let deep = format!("${}x{}$", "{".repeat(5000), "}".repeat(5000));
        for text in ["$5 or $6", "$5-$6", "$", "$$", r"$\input{x}$", "$a^b^c$", "${$", "$}$", "$50%$", "$^^5c$", &deep]
        {
            assert_eq!(Prose::by_author(text).html(), text);
            assert_eq!(Prose::by_author(text).latex(), escape::latex(text));
        }
        assert_eq!(Prose::by_author(r"\$x\$").html(), "$x$");
    }

    #[test]
    fn markup_stays_text() {
        let prose = Prose::by_author(r"<script> & 5% \input{x} é ↑ 好");
        assert_eq!(prose.html(), r"&lt;script&gt; &amp; 5% \input{x} é ↑ 好");
        assert_eq!(
            prose.latex(),
            r"<script> \& 5\% \textbackslash{}input\{x\} é \ensuremath{\uparrow} \unlisted{597D}"
        );
    }
}
