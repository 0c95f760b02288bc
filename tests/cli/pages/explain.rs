//! Tests the illustrated page that `explain --format html` writes.

use super::{highlighted, pictures, text};
use crate::sandbox::run;

#[test]
fn each_step_marks_what_it_changes_and_the_end_marks_the_cut() {
    let page = run(&["explain", "g2 loop(g3)", "--format", "html"]).clean();
    let pictures = pictures(&page);
    // The pictures show the drawing, the cycle and its loops, the edge that the loops leave, and the winning cut.
    assert_eq!(pictures.iter().map(|svg| highlighted(svg)).collect::<Vec<_>>(), [0, 3, 3, 1, 1]);
    assert!(pictures[4].contains("Edge 1 is cut.") && text(&page).contains("The first player cuts edge 1"));
}

#[test]
fn french_reaches_the_words_and_the_alternative_text() {
    let page = run(&["explain", "g4 ground", "--format", "html", "--lang", "fr"]).clean();
    assert!(
        page.contains("<html lang=\"fr\">") && page.contains("Principe de fusion") && page.contains("4 arêtes vertes")
    );
    assert!(!page.contains(" edge"));
}

#[test]
fn a_position_too_large_to_draw_is_still_explained() {
    let page = run(&["explain", "g1000000000 + g999999999", "--format", "html"]).clean();
    assert!(pictures(&page).is_empty());
    assert!(text(&page).contains("Too large to draw") && text(&page).contains("The value is *1023"));
}
