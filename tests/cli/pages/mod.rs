//! Tests `draw`, `explain --format html`, `sheet` and the pages that `grade` writes.
//! `.ci/pages` also opens the pages in a browser and compiles the LaTeX.

mod draw;
mod explain;
mod feedback;
mod hand_in;
mod handouts;
mod sheet;

/// The visible text of a page, without its head, pictures and tags.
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
