//! `draw`, `explain --format html`, `sheet` and the pages of `grade`. `.ci/pages` tries them in a browser and in LaTeX.

mod draw;
mod explain;
mod feedback;
mod sheet;

/// What a reader sees: the page without its head, pictures and tags.
fn text(html: &str) -> String {
    let body = html.split_once("<body>").unwrap().1;
    let without_pictures: String = body.split("<svg").map(|part| part.rsplit("</svg>").next().unwrap()).collect();
    let words: String = without_pictures.split('<').map(|part| part.rsplit('>').next().unwrap()).collect();
    words.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn pictures(html: &str) -> Vec<&str> {
    html.split("<figure><svg").skip(1).map(|part| part.split_once("</svg>").unwrap().0).collect()
}

fn highlighted(svg: &str) -> usize {
    svg.matches("#ffd966").count()
}
