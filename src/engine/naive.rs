//! The reference solver for tests. It builds whole game trees and compares them by the definition of `<=`.

use crate::game::{Colour, Outcome, Player};
use crate::position::Graph;
use crate::value::{ClosedForm, Value, ValueNode};
use std::collections::HashMap;

/// The index of a game tree in a [`Naive`] solver. Different trees may have equal values.
pub type Game = usize;

/// A store of game trees, with memoised comparisons and sums. It never simplifies a game.
#[derive(Default)]
pub struct Naive {
    /// Left's and Right's options, indexed by [`Game`].
    options: Vec<[Vec<Game>; 2]>,
    /// The game that has these options, so that each tree is stored once.
    ids: HashMap<[Vec<Game>; 2], Game>,
    /// Whether `g <= h`, for each pair `(g, h)` compared so far.
    leq_cache: HashMap<(Game, Game), bool>,
    sums: HashMap<(Game, Game), Game>,
    ordinals: HashMap<(Game, Game), Game>,
    misere_wins: HashMap<(Game, Player), bool>,
}

/// A drawing as single edges. A `u64` is a set of them, with one bit for each.
struct EdgeList {
    /// The two ends and the colour of each edge.
    edges: Vec<(u32, u32, Colour)>,
    is_childish: bool,
}

impl EdgeList {
    /// The edges among `uncut` that have a path to the ground.
    fn standing(&self, uncut: u64) -> u64 {
        let (edges, mut reached, mut standing) = (&self.edges, vec![0], 0u64);
        let waiting = |standing: u64| (0..edges.len()).filter(move |edge| (uncut & !standing) >> edge & 1 == 1);
        while let Some(edge) =
            waiting(standing).find(|&e| reached.contains(&edges[e].0) || reached.contains(&edges[e].1))
        {
            standing |= 1 << edge;
            reached.extend([edges[edge].0, edges[edge].1]);
        }
        standing
    }

    /// The edges that still stand after a cut, or `None` if the rules do not allow it.
    fn cut(&self, before: u64, edge: usize) -> Option<u64> {
        let uncut = before & !(1 << edge);
        let standing = self.standing(uncut);
        (!self.is_childish || self.edges[edge].2 == Colour::Green || standing == uncut).then_some(standing)
    }
}

impl Naive {
    /// The game with these Left and Right options.
    pub fn game(&mut self, mut options: [Vec<Game>; 2]) -> Game {
        for side in &mut options {
            side.sort_unstable();
            side.dedup();
        }
        *self.ids.entry(options.clone()).or_insert_with(|| {
            self.options.push(options);
            self.options.len() - 1
        })
    }

    pub fn zero(&mut self) -> Game {
        self.game([Vec::new(), Vec::new()])
    }

    /// Whether `g <= h`: no Left option of `g` is at least `h`, and no Right option of `h` is at most `g`.
    pub fn leq(&mut self, g: Game, h: Game) -> bool {
        if let Some(&known) = self.leq_cache.get(&(g, h)) {
            return known;
        }
        let (left_options, right_options) = (self.options[g][0].clone(), self.options[h][1].clone());
        let answer = !left_options.into_iter().any(|left| self.leq(h, left))
            && !right_options.into_iter().any(|right| self.leq(right, g));
        self.leq_cache.insert((g, h), answer);
        answer
    }

    /// How many comparisons have been played out.
    pub fn effort(&self) -> usize {
        self.leq_cache.len()
    }

    /// The outcome of `g - h`.
    pub fn compare(&mut self, g: Game, h: Game) -> Outcome {
        Outcome::from_first_moves(!self.leq(g, h), !self.leq(h, g))
    }

    pub fn outcome(&mut self, g: Game) -> Outcome {
        let zero = self.zero();
        self.compare(g, zero)
    }

    pub fn add(&mut self, g: Game, h: Game) -> Game {
        if let Some(&known) = self.sums.get(&(g, h)) {
            return known;
        }
        let options = [0, 1].map(|side| {
            let mut sums: Vec<Game> =
                self.options[g][side].clone().into_iter().map(|option| self.add(option, h)).collect();
            sums.extend(self.options[h][side].clone().into_iter().map(|option| self.add(g, option)));
            sums
        });
        let sum = self.game(options);
        self.sums.insert((g, h), sum);
        sum
    }

    /// The ordinal sum `base : top`, in which a move in `base` removes `top`.
    pub fn ordinal(&mut self, base: Game, top: Game) -> Game {
        if let Some(&known) = self.ordinals.get(&(base, top)) {
            return known;
        }
        let options = [0, 1].map(|side| {
            let above = self.options[top][side].clone().into_iter().map(|option| self.ordinal(base, option));
            [above.collect(), self.options[base][side].clone()].concat()
        });
        let sum = self.game(options);
        self.ordinals.insert((base, top), sum);
        sum
    }

    pub fn options(&self, g: Game, player: Player) -> Vec<Game> {
        self.options[g][player].clone()
    }

    /// Whether no option anywhere in the game is dominated or reversible.
    pub fn is_canonical(&mut self, g: Game) -> bool {
        self.is_reduced(g) && self.options[g].concat().into_iter().all(|option| self.is_canonical(option))
    }

    /// Whether none of the game's immediate options is dominated or reversible.
    pub fn is_reduced(&mut self, g: Game) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let options = self.options[g][player].clone();
            options.iter().all(|&option| {
                let replies = self.options[option][player.opponent()].clone();
                let mut prefers = |a, b| self.compare(a, b).wins_second(player);
                !options.iter().any(|&other| other != option && prefers(other, option))
                    && !replies.into_iter().any(|reply| prefers(g, reply))
            })
        })
    }

    /// Whether `player` wins the game by starting in misère play.
    pub fn wins_misere(&mut self, g: Game, player: Player) -> bool {
        if let Some(&known) = self.misere_wins.get(&(g, player)) {
            return known;
        }
        let options = self.options[g][player].clone();
        let wins = options.is_empty() || options.into_iter().any(|option| !self.wins_misere(option, player.opponent()));
        self.misere_wins.insert((g, player), wins);
        wins
    }

    /// The game tree of a drawing, and for each edge in order, its colour and the game that its cut leaves.
    pub fn position(&mut self, graph: &Graph) -> (Game, Vec<(Colour, Game)>) {
        let (game, cuts) = self.position_by_rules(graph, false);
        (game, cuts.into_iter().flatten().collect())
    }

    /// Does what [`Naive::position`] does, by the Childish rules if `is_childish`. A cut that is not legal is `None`.
    pub fn position_by_rules(&mut self, graph: &Graph, is_childish: bool) -> (Game, Vec<Option<(Colour, Game)>>) {
        let (mut edges, mut vertices) = (Vec::new(), graph.vertices);
        for run in &graph.runs {
            let path: Vec<u32> =
                [run.from].into_iter().chain(vertices..vertices + run.length as u32 - 1).chain([run.to]).collect();
            vertices += run.length as u32;
            edges.extend(path.windows(2).map(|ends| (ends[0], ends[1], run.colour)));
        }
        let (all, mut known, drawing) = ((1u64 << edges.len()) - 1, HashMap::new(), EdgeList { edges, is_childish });
        let cut = |edge: usize| {
            Some((drawing.edges[edge].2, self.game_of_edges(&drawing, drawing.cut(all, edge)?, &mut known)))
        };
        let cuts = (0..drawing.edges.len()).map(cut).collect();
        (self.game_of_edges(&drawing, drawing.standing(all), &mut known), cuts)
    }

    /// The game tree of the edges in the bit set `standing`.
    fn game_of_edges(&mut self, drawing: &EdgeList, standing: u64, known: &mut HashMap<u64, Game>) -> Game {
        if let Some(&game) = known.get(&standing) {
            return game;
        }
        let options = Player::BOTH.map(|player| {
            let own = (0..drawing.edges.len())
                .filter(|&edge| standing >> edge & 1 == 1 && player.may_cut(drawing.edges[edge].2));
            own.filter_map(|edge| drawing.cut(standing, edge))
                .map(|rest| self.game_of_edges(drawing, rest, known))
                .collect()
        });
        let game = self.game(options);
        known.insert(standing, game);
        game
    }

    /// The game tree of a value that the engine computed.
    pub fn value(&mut self, value: &Value) -> Game {
        let mut games = Vec::new();
        for node in value.nodes() {
            games.push(match node {
                ValueNode::ClosedForm(closed_form) => self.closed_form(closed_form),
                ValueNode::Flower(_) => panic!("a long flower is too large for the naive solver"),
                ValueNode::Form(sides) => {
                    self.game(sides.each_ref().map(|side| side.iter().map(|&index| games[index]).collect()))
                }
            });
        }
        games[games.len() - 1]
    }

    /// The game tree of a value in closed form, such as `1/2^*`.
    ///
    /// This relies on [`ClosedForm::options`], which is safe because tests only compare the result with other games.
    pub fn closed_form(&mut self, closed_form: &ClosedForm) -> Game {
        let options =
            Player::BOTH.map(|player| closed_form.options(player).map(|option| self.closed_form(&option)).collect());
        self.game(options)
    }
}
