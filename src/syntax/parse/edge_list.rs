//! Reads the commonest tokens of a long edge list, such as `ground b @1; @1 r @2`, without calling pest.
//!
//! The grammar defines these tokens. This module takes a token only where the next characters leave no doubt about it,
//! and leaves everything else to the grammar. A property test checks that the two agree.

use super::Rule;
use std::ops::Range;

/// The rule and extent of the first token at or after `at`, if it is sure to be a joint, an edge, `ground` or a `;`.
#[inline]
pub fn next_token(text: &[u8], at: usize) -> Option<(Rule, Range<usize>)> {
    let end_of =
        |from: usize, is_part: fn(&u8) -> bool| from + text[from..].iter().take_while(|&byte| is_part(byte)).count();
    let is_space = |byte: &u8| matches!(byte, b' ' | b'\n' | b'\r' | b'\t');
    let start = end_of(at, is_space);
    let (rule, end, is_sure) = match text.get(start)? {
        // A name may go on with letters outside ASCII.
        b'@' => {
            let end = end_of(start + 1, |&byte| byte.is_ascii_alphanumeric() || byte == b'_');
            (Rule::joint, end, end > start + 1 && text.get(end)?.is_ascii())
        }
        // A `;` before a `$name` may start a definition.
        b';' => (Rule::new_stroke, start + 1, matches!(text.get(end_of(start + 1, is_space))?, b'@' | b'a'..=b'z')),
        b'g' if text[start..].starts_with(b"ground") => (Rule::ground, start + "ground".len(), true),
        // A letter may start a word, and a count or dots may follow it.
        b'b' | b'r' | b'g' => {
            let end = end_of(start + 1, u8::is_ascii_digit);
            let next = &text[end_of(end, is_space)..];
            (Rule::edge, end, matches!(next.first()?, b'@' | b';') || next.starts_with(b"ground"))
        }
        _ => return None,
    };
    is_sure.then_some((rule, start..end))
}

#[cfg(test)]
mod tests {
    use super::super::Grammar;
    use super::*;
    use pest::Parser;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    const PIECES: [&str; 24] = [
        "@", "@a", "1", "0", "_", "é", ";", " ", " ", "\n", "g", "b", "r", "ground", "reen", "l", "ouge", ".", "...",
        "/", "$a", "=", "\\,", "(g)",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn a_token_is_the_one_that_the_grammar_finds(pieces in prop::collection::vec(select(&PIECES), 1..7)) {
            let text = pieces.concat();
            if let Some(token) = next_token(text.as_bytes(), 0) {
                let pair = Grammar::parse(Rule::first_part, &text).unwrap().next().unwrap();
                prop_assert_eq!(token, (pair.as_rule(), pair.as_span().start()..pair.as_span().end()), "{}", text);
            }
        }
    }

    #[test]
    fn reads_an_edge_list_up_to_its_last_token() {
        let text = b"ground b @1;\n@1 r12 @top; @top g ground; @1";
        let tokens = std::iter::successors(next_token(text, 0), |(_, token)| next_token(text, token.end));
        assert_eq!(tokens.count(), 12);
    }
}
