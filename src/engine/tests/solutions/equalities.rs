//! Finds the equalities in a line of a solution, and checks them.

use crate::engine::Engine;
use crate::engine::tests::read;

/// Splits the line at the spaces that are outside backticks and brackets.
fn words(line: &str) -> Vec<&str> {
    let (mut depth, mut is_in_code) = (0, false);
    let is_break = |c: char| {
        is_in_code ^= c == '`';
        depth += i32::from(matches!(c, '{' | '(')) - i32::from(matches!(c, '}' | ')'));
        c == ' ' && depth == 0 && !is_in_code
    };
    line.split(is_break).collect()
}

/// Whether the word is a drawing, a value or an operator.
fn is_notation(word: &str) -> bool {
    let symbols = word.replace("tiny", "").replace("miny", "");
    word.starts_with('`')
        || !word.is_empty() && word != ":" && !symbols.contains(|c: char| c.is_alphabetic() && c != 'v')
}

/// Checks each equality in the line, and each statement of what a drawing is worth. Returns how many there are.
pub fn check(line: &str, engine: &mut Engine) -> usize {
    let (mut chains, mut chain) = (Vec::new(), String::new());
    let line = line.replace("` is worth ", "` = ").replace(", which is the stalk ", " = ").replace("G - H = ", "");
    // In French a space comes before a colon, which then looks like the sign of an ordinal sum.
    let is_ordinal_sum = line.contains("ordinal");
    for word in words(&line).into_iter().chain([""]) {
        let bare = word.trim_end_matches(['.', ',', ':', ';']);
        if is_notation(bare) || word == ":" && is_ordinal_sum {
            chain += &format!(" {}", if word == ":" { word } else { bare });
        }
        if !(is_notation(bare) && bare == word || word == ":" && is_ordinal_sum) {
            chains.push(std::mem::take(&mut chain));
        }
    }
    let mut count = 0;
    // `G = H` has no notation on either side, and an ellipsis stands for terms that are left out.
    for chain in chains.iter().filter(|chain| chain.contains(" = ") && !chain.contains('…')) {
        let links: Vec<String> = chain.split(" = ").map(|link| link.trim().replace('`', "")).collect();
        for pair in links.windows(2) {
            let nim_sum = |text: &str| text.split(" ⊕ ").map(|term| term.parse::<u64>().unwrap()).fold(0, |a, b| a ^ b);
            let holds = match chain.contains('⊕') {
                true => nim_sum(&pair[0]) == nim_sum(&pair[1]),
                false => engine.with_values(|engine| engine.are_equal(&read(&pair[0]), &read(&pair[1])).unwrap()),
            };
            assert!(holds, "{} = {} in: {line}", pair[0], pair[1]);
            count += 1;
        }
    }
    count
}

impl Engine {
    /// A misère solution values drawings only as they are in normal play.
    fn with_values<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.has_values() { work(self) } else { self.under_normal_rules(work) }
    }
}
