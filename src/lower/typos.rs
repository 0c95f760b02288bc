//! Decides whether one joint's name is probably a typo for another joint's name.
//!
//! The test is cautious, because a wrong suggestion would change the drawing, and authors often choose similar names on
//! purpose.

/// Words shorter than this are not compared, because they are one letter away from too many other words.
const SHORTEST_WORD: usize = 3;
/// Names of more bytes than this are not compared, because edit distance takes quadratic time.
const LONGEST_NAME: usize = 64;

/// Whether the names are one edit apart and do not look like members of a series, such as `hip1` and `hip2`.
pub fn is_likely_typo(name: &str, other: &str) -> bool {
    // One edit changes the length by at most the bytes of one character.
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

/// Whether the difference between two words, taken from names that are one edit apart, looks accidental.
fn is_typo_in_word(word: &str, other: &str) -> bool {
    let [word, other] = [word, other].map(|word| word.chars().collect::<Vec<char>>());
    if word.len().max(other.len()) < SHORTEST_WORD || word.len().abs_diff(other.len()) > 1 {
        return false;
    }
    // A different first or last letter usually marks left and right on purpose, as in `lhip` and `rhip`.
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
