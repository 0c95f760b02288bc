// The state of a game on the screen, and the computer's turns.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Diagram, Game, GameState, Player, Result, Rules } from "../../engine/calls";
import { Engine, quickEngine } from "../../engine/engine";
import { type Call, useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";

/** The computer waits this long, so that the player can see what their own cut brought down. */
const PAUSE_MS = 750;
const NO_CUTS: number[] = [];

export const solver = new Engine();

export interface Setup {
  diagram: Diagram;
  rules: Rules;
  first: Player;
  /** The side that the computer plays, if any. */
  computer: Player | null;
}

interface Turn {
  player: Player;
  /** Whether the computer chose the cut without having solved the position. */
  isGuess: boolean;
}

export interface Match {
  game: Game;
  state: Call<GameState>;
  /** The search for the computer's cut. */
  thinking: Call<Result<"game_advice">>;
  isComputersTurn: boolean;
  lastTurn: Turn | undefined;
  cut: (edge: number) => void;
  /** Takes back the last cut that a person made, with the computer's reply. */
  undo: (() => void) | null;
  restart: () => void;
}

export function useMatch(setup: Setup): Match {
  const { language } = useWords();
  const { diagram, rules, first, computer } = setup;
  // The players may change in the middle of a game, and anything else starts a new one.
  const start = useMemo(() => ({ diagram, rules, first }), [diagram, rules, first]);
  const [record, setRecord] = useState({ start, cuts: NO_CUTS, turns: [] as Turn[] });
  const { cuts, turns } = record.start === start ? record : { cuts: NO_CUTS, turns: [] };
  const game = useMemo(() => ({ ...start, cuts }), [start, cuts]);
  const call = useCall(quickEngine, "game_state", game, { language });
  // The state of another drawing must never be shown on this one.
  const lastSolved = useRef<Diagram | null>(null);
  if (call.result) lastSolved.current = diagram;
  const state = lastSolved.current === diagram ? call : { ...call, shown: null };

  const now = state.result;
  const isComputersTurn = now?.winner === null && now.turn === computer;
  const play = (edge: number, isGuess: boolean): void => {
    if (now) setRecord({ start, cuts: [...cuts, edge], turns: [...turns, { player: now.turn, isGuess }] });
  };
  const thinking = useCall(solver, "game_advice", isComputersTurn ? game : null);
  useEffect(() => {
    const edge = thinking.reply && (thinking.result?.cut ?? now?.gentlest);
    if (!edge) return;
    const timer = setTimeout(() => play(edge, thinking.result === null), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [thinking.reply]);

  const goBackTo = (count: number): void =>
    setRecord({ start, cuts: cuts.slice(0, count), turns: turns.slice(0, count) });
  const lastOwn = turns.findLastIndex(({ player }) => player !== computer);
  return {
    game,
    state,
    thinking,
    isComputersTurn,
    lastTurn: turns.at(-1),
    cut: (edge) => play(edge, false),
    undo: lastOwn < 0 ? null : () => goBackTo(lastOwn),
    restart: () => goBackTo(0),
  };
}
