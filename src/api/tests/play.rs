//! Diagrams and games, against the stated values and winning cuts of the fixtures.

use super::*;
use crate::game::Player;
use crate::position::EdgeSet;
use crate::syntax::{self, Snippet};

/// Each table, with its rules and the column of Left's winning cuts. Right's are in the next column.
const TABLES: [(&str, Rules, usize); 3] = [
    (include_str!("../../../tests/fixtures/values.tsv"), Rules::Normal, 4),
    (include_str!("../../../tests/fixtures/course/childish.tsv"), Rules::Childish, 3),
    (include_str!("../../../tests/fixtures/course/misere.tsv"), Rules::Misere, 2),
];
const MOST_EDGES: usize = 12;

fn diagram(position: &str) -> Option<Diagram> {
    let laid_out = lay_out(Source::new("position", position), &Settings::default()).result;
    laid_out.filter(|diagram| diagram.edges.len() <= MOST_EDGES)
}

fn game(position: &str, rules: Rules, cuts: &[u64]) -> Game {
    Game { diagram: diagram(position).unwrap(), rules, first: Player::Left, cuts: cuts.into() }
}

#[test]
fn a_diagram_reads_back_as_a_position_of_the_stated_value() {
    let (settings, mut count) = (Settings::default(), 0);
    for row in TABLES[0].0.lines().skip(1).step_by(3) {
        let cells: Vec<&str> = row.split('\t').collect();
        let Some(diagram) = diagram(cells[1]) else { continue };
        let reading = read_diagram(&diagram, &settings).result.unwrap();
        assert_eq!((reading.floating.len(), reading.edge_names.len()), (0, diagram.edges.len()), "{row}");
        let value = |text: &str| solve(text).unwrap().value(Notation::Ascii).unwrap();
        assert_eq!(value(&reading.notation), value(cells[2]), "{row}");
        count += 1;
    }
    assert!(count > 100, "{count}");
}

#[test]
fn an_edge_in_the_air_is_left_out_of_the_notation() {
    let mut drawn = diagram("b r g").unwrap();
    drawn.edges.remove(1);
    let reading = read_diagram(&drawn, &Settings::default()).result.unwrap();
    assert_eq!((reading.notation.as_str(), reading.floating), ("b", vec![2]));
    drawn.edges[0].to = 9;
    assert!(read_diagram(&drawn, &Settings::default()).result.is_none());
}

#[test]
fn advice_is_a_stated_winning_cut_and_goes_on_to_win() {
    let settings = Settings::default();
    for (table, rules, column) in TABLES {
        let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
        let mut count = 0;
        for cells in rows.iter().step_by(rows.len().div_ceil(120)) {
            let Some(diagram) = diagram(cells[usize::from(rules == Rules::Normal)]) else { continue };
            for (first, stated) in [(Player::Left, cells[column]), (Player::Right, cells[column + 1])] {
                let ranges = syntax::parse_cuts(Snippet::of_answer(stated)).unwrap();
                let stated = EdgeSet::new(ranges.into_iter().map(|(edges, _)| edges).collect(), false);
                let mut game = Game { diagram: diagram.clone(), rules, first, cuts: Vec::new() };
                let advice = game.advice(&settings).result.unwrap();
                assert_eq!(advice.wins, !stated.is_empty(), "{cells:?}");
                let Some(cut) = advice.cut else { continue };
                assert_eq!(stated.contains(cut), advice.wins, "{cells:?}");
                while let Some(cut) = game.advice(&settings).result.unwrap().cut {
                    game.cuts.push(cut);
                }
                let winner = if advice.wins { first } else { first.opponent() };
                assert_eq!(game.state(&settings).result.unwrap().winner, Some(winner), "{cells:?}");
                count += 1;
            }
        }
        assert!(count > 30, "{rules:?}: {count}");
    }
}

#[test]
fn edges_keep_their_numbers_and_each_rule_set_has_its_own_cuts() {
    let state = |rules, cuts: &[u64]| game("b r + r b r", rules, cuts).state(&Settings::default()).result;
    let after_one = state(Rules::Normal, &[4]).unwrap();
    assert_eq!((after_one.standing, after_one.legal, after_one.turn), (vec![1, 2, 3], vec![2, 3], Player::Right));
    assert_eq!(state(Rules::Childish, &[]).unwrap().winner, Some(Player::Right));
    assert_eq!(state(Rules::Normal, &[1, 3]).unwrap().winner, Some(Player::Right));
    assert_eq!(state(Rules::Misere, &[1, 3]).unwrap().winner, Some(Player::Left));
    for refused in [&[2][..], &[1, 2], &[6], &[0]] {
        assert!(state(Rules::Normal, refused).is_none(), "{refused:?}");
    }
}

#[test]
fn the_live_value_is_that_of_the_standing_edges() {
    let value =
        |rules, cuts: &[u64]| game("b r + r b r", rules, cuts).value(&Settings::default()).result.unwrap().value;
    assert_eq!(value(Rules::Normal, &[]).as_deref(), Some("-1/4"));
    assert_eq!(value(Rules::Normal, &[4]).as_deref(), Some("-1/2"));
    assert_eq!(value(Rules::Misere, &[]), None);
}
