//! A game between two players: whose turn it is, what may be cut, what should be, and why.

use super::response::{Response, Stop};
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::engine::Engine;
use crate::engine::trace::{Step, Topic};
use crate::game::{Player, Rules};
use crate::lower::Expression;
use crate::position::{EdgeSet, Play};
use crate::render::pages::{IllustratedSolution, fragments};
use crate::render::picture::Diagram;
use crate::support::Exhausted;
use crate::support::budget::Budgeted;
use crate::support::text::clip;
use serde::{Deserialize, Serialize};

/// The work that may go to choosing among cuts that are known to win, or to lose.
const CHOOSING_WORK: u64 = 5_000_000;
/// The most characters of a value that are shown during a game.
const MAX_VALUE_CHARS: usize = 120;

/// A game so far. Edges keep the numbers that they have in the diagram.
#[derive(Clone, Deserialize)]
pub struct Game {
    pub diagram: Diagram,
    pub rules: Rules,
    pub first: Player,
    pub cuts: Vec<u64>,
}

/// What the rules say about a game. Finding it needs no search.
#[derive(Serialize)]
pub struct GameState {
    pub standing: Vec<u64>,
    pub turn: Player,
    /// The edges that the player may cut.
    pub legal: Vec<u64>,
    /// The legal cut that brings down the fewest edges, for when no better one is known.
    pub gentlest: Option<u64>,
    /// `Some` once the game is over.
    pub winner: Option<Player>,
    pub edge_names: Vec<String>,
}

/// What the player whose turn it is should do.
#[derive(Serialize)]
pub struct Advice {
    /// Whether the cut wins against any play.
    pub wins: bool,
    /// A winning cut if there is one, and otherwise one that gives little away. `None` once the game is over.
    pub cut: Option<u64>,
}

/// What the standing edges are worth.
#[derive(Serialize)]
pub struct LiveValue {
    /// `None` in misère play.
    pub value: Option<String>,
    /// Who wins with best play, in words.
    pub outcome: String,
}

/// A game after its cuts have been made.
struct Position {
    play: Play,
    turn: Player,
    engine: Engine,
}

impl Game {
    pub fn state(&self, settings: &Settings) -> Response<GameState> {
        Response::collect(|_| {
            let position = self.replay(settings)?;
            let (legal, turn) = (position.legal(), position.turn);
            Ok(GameState {
                standing: position.play.standing().edges().collect(),
                turn,
                legal: legal.edges().collect(),
                gentlest: position.gentlest(&legal),
                winner: legal.is_empty().then(|| if self.rules == Rules::Misere { turn } else { turn.opponent() }),
                edge_names: self.diagram.edge_names(settings.language.unwrap_or_default())?,
            })
        })
    }

    pub fn advice(&self, settings: &Settings) -> Response<Advice> {
        Response::collect(|_| {
            let mut position = self.replay(settings)?;
            let (legal, Position { play, turn, engine }) = (position.legal(), &mut position);
            let winning = engine.winning_cuts(play.graph(), *turn).map_err(|reason| undecided(engine, reason))?;
            let wins = !winning.is_empty();
            let candidates = if wins { play.ids_of_numbers(&winning) } else { legal };
            let best = engine.with_work_limit(CHOOSING_WORK, |engine| match engine.has_values() {
                true => engine.best_cuts(play.graph(), *turn),
                false => Err(Exhausted::Undefined),
            });
            let best = candidates.without(&candidates.without(&play.ids_of_numbers(&best.unwrap_or_default())));
            Ok(Advice { wins, cut: position.gentlest(&best).or_else(|| position.gentlest(&candidates)) })
        })
    }

    pub fn value(&self, settings: &Settings) -> Response<LiveValue> {
        Response::collect(|_| {
            let mut position = self.replay(settings)?;
            let expression = position.expression();
            let found = position.engine.evaluate(&expression, &[]).map_err(|why| why.diagnostic(Span::default()))?;
            Ok(LiveValue {
                value: found.value.map(|value| clip(&value.show(settings.notation), MAX_VALUE_CHARS).into_owned()),
                outcome: found.outcome.meaning(settings.language.unwrap_or_default()),
            })
        })
    }

    /// The illustrated solution of the standing edges, as a fragment of HTML. It numbers them from 1 again.
    pub fn solution(&self, settings: &Settings) -> Response<String> {
        Response::collect(|_| {
            let mut position = self.replay(settings)?;
            let (expression, engine) = (position.expression(), &mut position.engine);
            let mut trace =
                engine.explain(&expression, None, &Topic::OVERVIEW).map_err(|why| undecided(engine, why))?;
            trace.steps.retain(Step::is_not_rules);
            let (language, notation) = (settings.language.unwrap_or_default(), settings.notation);
            let solution =
                IllustratedSolution { graph: &expression.graph, pins: &[], trace: &trace, language, notation };
            Ok(fragments::solution_in_shape(&solution, self.diagram.layout_of(position.play.standing().edges())))
        })
    }

    /// Fails at the first cut that the rules do not allow.
    fn replay(&self, settings: &Settings) -> Result<Position, Diagnostic> {
        let engine = Engine::playing(self.rules, &settings.budget_limits);
        let mut position = Position { play: Play::new(&self.diagram.graph()?), turn: self.first, engine };
        for &cut in &self.cuts {
            position.play = position.play.cut(cut).filter(|_| position.legal().contains(cut)).ok_or_else(|| {
                Diagnostic::new(Code::Usage, format!("edge {cut} may not be cut"), "start the game again")
            })?;
            position.turn = position.turn.opponent();
        }
        Ok(position)
    }
}

impl Position {
    fn legal(&self) -> EdgeSet {
        self.play.ids_of_numbers(&self.engine.legal_edges(self.play.graph(), self.turn))
    }

    /// The first of these cuts that leaves the most edges standing.
    fn gentlest(&self, cuts: &EdgeSet) -> Option<u64> {
        cuts.edges().rev().max_by_key(|&cut| self.play.cut(cut).map(|after| after.graph().edge_count()))
    }

    fn expression(&self) -> Expression {
        Expression { graph: self.play.graph().clone(), ..Expression::default() }
    }
}

fn undecided(engine: &mut Engine, reason: Exhausted) -> Stop {
    engine.undecided(reason, None).diagnostic(Span::default()).into()
}
