//! The rules of the game in full, with a short example, for a class that has not met it.

use crate::engine::trace::StepPicture;
use crate::game::{Colour, Player, Rules};
use crate::i18n::{Language, message};
use crate::position::{Graph, Play};
use crate::render::pages::figure::{FigureContent, PageFigure};
use crate::render::picture::{OriginalLayout, Picture};

pub struct FullRules {
    pub paragraphs: Vec<String>,
    /// The position before each cut of the example, and at its end.
    pub example: Vec<PageFigure>,
    /// What the example shows, and what it means to ask who wins.
    pub closing: Vec<String>,
}

impl FullRules {
    /// `rules` are those of the set's puzzles, and `is_used` says which of [`Colour::ALL`] they have.
    pub fn new(rules: &[Rules], is_used: [bool; 3], language: Language) -> Self {
        let [blue, red, green] = is_used;
        let (is_impartial, example_rules) = (green && !blue && !red, rules.first().copied().unwrap_or(Rules::Normal));
        let who_cuts = match (is_impartial, green) {
            (true, _) => message!(language, "rules-full-green"),
            (false, false) => message!(language, "rules-full-blue-red"),
            (false, true) => message!(language, "rules-full-three-colours"),
        };
        let mut paragraphs = vec![format!(
            "{} {who_cuts} {}",
            message!(language, "rules-full-drawing"),
            message!(language, "rules-full-falling")
        )];
        paragraphs.push(match rules {
            [] | [_] => example_rules.statement(language),
            _ => message!(language, "sheet-mixed-rules"),
        });
        let example_rules = if rules.len() > 1 { Rules::Normal } else { example_rules };
        let (graph, cuts) = example_game(example_rules, is_impartial, green);
        let (layout, mut play, mut example) = (OriginalLayout::of(&graph, &[]), Play::new(&graph), Vec::new());
        let name = |turn: usize| match is_impartial {
            true if turn.is_multiple_of(2) => message!(language, "first-player"),
            true => message!(language, "second-player"),
            false => Player::BOTH[turn % 2].name(language),
        };
        for (turn, cut) in cuts.iter().copied().map(Some).chain([None]).enumerate() {
            let picture = StepPicture::of(&play)
                .map(|view| Picture::of_step(&StepPicture { cut, ..view }, layout.as_ref(), language));
            let caption = match cut {
                Some(edge) => message!(language, "explain-cut-caption", who = name(turn), edge),
                None => message!(language, "step-no-cut", who = name(turn)),
            };
            example
                .extend(picture.map(|picture| PageFigure::from(FigureContent::Picture(picture)).captioned(&caption)));
            example.extend(cut.map(|_| FigureContent::Sign('→').into()));
            play = cut.and_then(|edge| play.cut(edge)).unwrap_or(play);
        }
        let winner = name(cuts.len() + usize::from(example_rules != Rules::Misere));
        let outcomes = match is_impartial {
            true => message!(language, "rules-full-two-outcomes"),
            false => message!(language, "rules-full-four-outcomes"),
        };
        Self { paragraphs, example, closing: vec![message!(language, "rules-full-example", winner), outcomes] }
    }
}

/// A small position, and cuts by each player in turn that are legal under these rules and end the game.
fn example_game(rules: Rules, is_impartial: bool, has_green: bool) -> (Graph, &'static [u64]) {
    use Colour::{Blue, Green, Red};
    let (stalks, cuts): ([&[Colour]; 2], &[u64]) = match rules {
        _ if is_impartial => ([&[Green; 3], &[Green; 2]], &[2, 4, 1]),
        Rules::Childish => ([&[Blue, Red], &[Blue]], &[3, 2, 1]),
        _ if has_green => ([&[Blue, Red], &[Green, Blue]], &[1, 3]),
        _ => ([&[Blue, Red], &[Red, Blue]], &[1, 3]),
    };
    let mut graph = Graph::default();
    stalks.iter().for_each(|stalk| graph.add(&Graph::stalk(stalk.iter().map(|&colour| (colour, 1))), false));
    (graph, cuts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::support::BudgetLimits;

    #[test]
    fn each_example_is_a_whole_legal_game() {
        for rules in Rules::ALL {
            for (is_impartial, has_green) in [(true, true), (false, true), (false, false)] {
                let ((graph, cuts), engine) =
                    (example_game(rules, is_impartial, has_green), Engine::playing(rules, &BudgetLimits::default()));
                let legal = |play: &Play, turn: usize| {
                    play.ids_of_numbers(&engine.legal_edges(play.graph(), Player::BOTH[turn % 2]))
                };
                let mut play = Play::new(&graph);
                for (turn, &cut) in cuts.iter().enumerate() {
                    assert!(legal(&play, turn).contains(cut), "{rules:?}, turn {turn}");
                    play = play.cut(cut).unwrap();
                }
                assert!(legal(&play, cuts.len()).is_empty(), "{rules:?}");
            }
        }
    }
}
