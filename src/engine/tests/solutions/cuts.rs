//! Reads what the English text of a solution says about cuts and winners, and checks it.

use crate::engine::Engine;
use crate::engine::tests::read;
use crate::game::Player;
use crate::position::{Blocks, DrawingKey, GROUND, Play};

pub struct CutReader<'a> {
    engine: &'a mut Engine,
    /// The mountain, while the steps are about it.
    mountain: Option<Play>,
    /// The cut that a step has derived, which the conclusion must name too.
    derived: Option<u64>,
    pub checked: usize,
}

/// The text between the first `start` and the next `end`, or the end of the line.
fn between<'a>(line: &'a str, start: &str, end: &str) -> Option<&'a str> {
    line.split_once(start).map(|(_, rest)| rest.split(end).next().unwrap())
}

/// The numbers in a list such as `1-3, 5 or 7`, which ends at the first other word.
fn numbers(list: &str) -> Vec<u64> {
    let items = list.split(' ').filter(|word| *word != "or").map(|word| word.trim_end_matches([',', '.', ')']));
    let ranges = items.map_while(|item| {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        Some(first.parse().ok()?..=last.parse().ok()?)
    });
    ranges.flatten().collect()
}

/// The edge numbers that follow `start` and the word `edge` or `edges`.
fn edges_after(line: &str, start: &str) -> Option<Vec<u64>> {
    let rest = line.split_once(&format!("{start}edge"))?.1;
    Some(numbers(rest.trim_start_matches('s').trim_start().split(['.', ')']).next().unwrap()))
}

/// The player with whose name the line begins. Either will do for `The first player`.
fn players(line: &str) -> Vec<Player> {
    Player::BOTH
        .into_iter()
        .filter(|player| line.starts_with(&format!("{player:?}")) || line.starts_with("The first"))
        .collect()
}

/// The part of a position that has these edges, standing on its lowest vertex.
fn part(whole: &Play, edges: &[u64]) -> Play {
    let is_inside = |run: &u32| edges.contains(whole.ids(*run as usize).start());
    let runs: Vec<u32> = (0..whole.graph().runs.len() as u32).filter(is_inside).collect();
    let blocks = Blocks::of(whole.graph());
    whole.part(
        &runs,
        blocks.iter().rev().find(|block| block.runs.iter().any(is_inside)).map_or(GROUND, |block| block.root),
    )
}

impl<'a> CutReader<'a> {
    pub fn new(engine: &'a mut Engine) -> Self {
        Self { engine, mountain: None, derived: None, checked: 0 }
    }

    /// Checks the lines of one step, which applies the rule `id` to `whole`.
    pub fn read(&mut self, id: &str, whole: &Play, lines: &[String]) {
        // The replies in a list are to the cuts of this player, in this position.
        let (mut position, mut loser) = (self.mountain.clone().unwrap_or_else(|| whole.clone()), Player::Left);
        for line in lines {
            let who = players(line);
            if let Some(edges) = edges_after(line, "on its own (") {
                position = part(whole, &edges);
            }
            if id == "mountain" {
                self.mountain = edges_after(line, "make the mountain (").map(|edges| part(whole, &edges));
            }
            if let Some(edges) = edges_after(line, " cuts ") {
                self.check_options(&position, who[0], &edges, between(line, "leaving ", "\n").unwrap());
            }
            if let Some(edges) = edges_after(line, "wins by cutting ").or(edges_after(line, "does best to cut ")) {
                who.iter().for_each(|&player| self.check_recommended(whole, player, edges[0], line));
                (position, loser) = (whole.cut(edges[0]).unwrap(), who[0].opponent());
            }
            if line.contains(" loses by moving first") || line.contains(" has no winning cut") {
                self.expect(|engine| !engine.outcome(whole.graph()).unwrap().wins_first(who[0]), line);
                (position, loser) = (whole.clone(), who[0]);
            }
            if let Some(reply) = edges_after(line, " is answered by ") {
                self.check_reply(&position, loser, &edges_after(line, "").unwrap(), reply[0], line);
            }
            if id == "winning-cut" {
                self.check_derivation(whole, line);
            }
            self.check_lists(whole, loser.opponent(), line);
            self.check_weight(id, whole, line);
        }
    }

    #[track_caller]
    fn expect(&mut self, holds: impl FnOnce(&mut Engine) -> bool, line: &str) {
        assert!(holds(self.engine), "{line}");
        self.checked += 1;
    }

    fn winning(&mut self, play: &Play, player: Player) -> Vec<u64> {
        play.ids_of_numbers(&self.engine.winning_cuts(play.graph(), player).unwrap()).edges().collect()
    }

    /// Checks that `rest` is the drawing and has the value in a text such as `` `br` = 1/2 ``, which may give just one.
    fn check_left(&mut self, rest: &Play, leaves: &str) {
        for link in leaves.split(" = ") {
            let claimed = read(link.trim_matches('`'));
            match self.engine.has_values() {
                true => self.expect(|engine| engine.are_equal(&rest.graph().clone().into(), &claimed).unwrap(), leaves),
                false => self.expect(|_| DrawingKey::of(rest.graph()) == DrawingKey::of(&claimed.graph), leaves),
            }
        }
    }

    fn check_options(&mut self, position: &Play, player: Player, edges: &[u64], leaves: &str) {
        let legal = position.ids_of_numbers(&self.engine.legal_edges(position.graph(), player));
        for &edge in edges {
            self.expect(|_| legal.contains(edge), leaves);
            self.check_left(&position.cut(edge).unwrap(), leaves);
        }
    }

    /// The cut must win, no other may beat it, and it must be the one that was derived.
    fn check_recommended(&mut self, whole: &Play, player: Player, edge: u64, line: &str) {
        let (wins, derived, rest) =
            (self.winning(whole, player).contains(&edge), self.derived, whole.cut(edge).unwrap());
        self.expect(|_| wins && derived.is_none_or(|derived| derived == edge), line);
        if self.engine.has_values() {
            self.expect(
                |engine| whole.ids_of_numbers(&engine.best_cuts(whole.graph(), player).unwrap()).contains(edge),
                line,
            );
        }
        let worth = between(line, "What is left is worth ", ". ").or(between(line, "so the value becomes ", ". "));
        between(line, "which leaves `", "`").into_iter().chain(worth).for_each(|leaves| self.check_left(&rest, leaves));
    }

    fn check_reply(&mut self, position: &Play, loser: Player, cuts: &[u64], reply: u64, line: &str) {
        for rest in cuts.iter().map(|&cut| position.cut(cut).unwrap()) {
            let wins = self.winning(&rest, loser.opponent()).contains(&reply);
            self.expect(|_| wins, line);
            between(line, "leaving ", "\n")
                .into_iter()
                .for_each(|leaves| self.check_left(&rest.cut(reply).unwrap(), leaves));
        }
    }

    fn check_derivation(&mut self, whole: &Play, line: &str) {
        let named =
            ["and cut ", "lowest edge, which is ", "leads to "].into_iter().find_map(|start| edges_after(line, start));
        for edge in named.or(between(line, "Cutting edge ", " leaves").map(numbers)).unwrap_or_default() {
            let wins = self.winning(whole, Player::Left).contains(&edge);
            self.expect(|_| wins, line);
            self.derived.get_or_insert(edge);
        }
    }

    /// Checks the lists of all the winning cuts of `winner`, and of all the best cuts.
    fn check_lists(&mut self, whole: &Play, winner: Player, line: &str) {
        let all = edges_after(line, "The winning cuts are ");
        if all.is_some() || line.contains("No other cut wins") {
            let winning = self.winning(whole, winner);
            self.expect(|_| all.map_or(winning.len() == 1, |all| all == winning), line);
        }
        if let Some(best) = edges_after(line, "best cut is ").or(edges_after(line, "best cuts are ")) {
            let player = if line.contains("Right wants") { Player::Right } else { Player::Left };
            self.expect(|engine| engine.best_cuts(whole.graph(), player).unwrap().edges().eq(best), line);
        }
    }

    /// Checks a total atomic weight, and what it is said to show about the winner.
    fn check_weight(&mut self, id: &str, whole: &Play, line: &str) {
        if let Some(total) = between(line, "Atomic weights add: ", "\n").and_then(|sum| between(sum, " = ", ".")) {
            let is_weight = |engine: &mut Engine| {
                let value = engine.position_value(whole.graph()).unwrap();
                let (_, jungle) = engine.arena().split(value).unwrap().unwrap();
                engine.arena().atomic_weight(jungle) == engine.value(&read(total))
            };
            self.expect(is_weight, line);
        }
        if ["two-ahead", "remote-star", "too-close"].contains(&id) {
            let outcome = self.engine.outcome(whole.graph()).unwrap();
            for player in Player::BOTH {
                let says = |words: &str| line.contains(&format!("{player:?} {words}"));
                if says("is at least two ahead") || says("wins whoever starts") {
                    self.expect(|_| outcome.wins_first(player) && outcome.wins_second(player), line);
                } else if says("is one ahead") || line.contains("whoever starts wins") {
                    self.expect(|_| outcome.wins_first(player), line);
                }
            }
        }
    }
}
