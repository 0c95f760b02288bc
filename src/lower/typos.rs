//! Decides whether one joint's name is probably a mistyping of another's.
//!
//! A wrong suggestion would change the drawing, and authors often give joints names that are alike on purpose.

/// A shorter word is one letter away from too many others.
const SHORTEST_WORD: usize = 3;
/// Longer names are not compared, because the time grows with the square of their length.
const LONGEST_NAME: usize = 64;

/// Whether the names differ by one letter, in a way that does not look like a series.
pub fn is_likely_typo(name: &str, other: &str) -> bool {
    if name.len().max(other.len()) > LONGEST_NAME || name.len().abs_diff(other.len()) > char::MAX.len_utf8() {
        return false;
    }
    let (name, other) = (name.to_lowercase(), other.to_lowercase());
    let digits = |text: &str| text.replace(|c: char| !c.is_numeric(), "");
    if digits(&name) != digits(&other) || strsim::osa_distance(&name, &other) != 1 {
        return false;
    }
    let ends_word = |c: char| !c.is_alphabetic();
    let mut pairs = name.split(ends_word).zip(other.split(ends_word));
    pairs.find(|(word, other)| word != other).is_some_and(|(word, other)| is_typo_in_word(word, other))
}

fn is_typo_in_word(word: &str, other: &str) -> bool {
    let [word, other] = [word, other].map(|word| word.chars().collect::<Vec<char>>());
    if word.len().max(other.len()) < SHORTEST_WORD || word.len().abs_diff(other.len()) > 1 {
        return false;
    }
    // Another first or last letter usually tells two sides apart, as in `lhip` and `rhip`.
    let last = word.len() - 1;
    word.len() != other.len() || word[1..] != other[1..] && word[..last] != other[..last]
}

#[cfg(test)]
mod tests {
    use super::is_likely_typo;

    #[test]
    fn only_likely_typos_are_suggested() {
        let typos = "hip hop, sholder shoulder, nekc neck, tp top, Knee2 kne2, left_fot left_foot, épaule épale";
        let series = "d1 d2, d d1, hip1 hip2, n10 n1, p12 p21, a b, ab ac, a1 b1, lhip rhip, legL legR, \
            leg_l_top leg_r_top, left_arm left_ear, top_a top_b, x_1 x1, top bottom, _ ab, _abc abc";
        for (pairs, expected) in [(typos, true), (series, false)] {
            for (a, b) in pairs.split(", ").map(|pair| pair.split_once(' ').unwrap()) {
                assert_eq!([is_likely_typo(a, b), is_likely_typo(b, a)], [expected; 2], "{a} {b}");
            }
        }
    }
}
