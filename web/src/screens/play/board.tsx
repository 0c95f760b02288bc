// The picture of a game, with whose turn it is and what they can do.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { CallStatus, Warning } from "../../components/messages";
import { COLOURS, type Game, type GameState } from "../../engine/calls";
import { useCall } from "../../engine/hooks";
import { type Translate, useWords } from "../../i18n";
import { EdgePicker } from "../../picture/edge-picker";
import { edgeNumbers } from "../../picture/geometry";
import { Legend, Swatch } from "../../picture/shapes";
import { type Match, type Setup, solver } from "./game";

function headline({ turn, winner }: GameState, { computer }: Setup, t: Translate): string {
  const player = winner ?? turn;
  const who = computer === null ? player : player === computer ? "computer" : "you";
  return t(winner ? "play-winner" : "play-turn", { who });
}

export function Board({ match, setup }: { match: Match; setup: Setup }): VNode {
  const { t } = useWords();
  const { game, state, lastTurn } = match;
  // A hint, and a remark on a refused cut, each last only until the next cut.
  const [[hintedGame, setHintedGame], [refusal, setRefusal]] = [
    useState<Game | null>(null),
    useState<{ game: Game; edge: number } | null>(null),
  ];
  const hint = useCall(solver, "game_advice", hintedGame === game ? game : null);
  const canCut = state.result?.winner === null && !match.isComputersTurn;
  const pick = (edge: number): void => {
    if (canCut && state.result?.legal.includes(edge)) match.cut(edge);
    else if (canCut) setRefusal({ game, edge });
  };

  const [shown, lastCut] = [state.shown, game.cuts.at(-1)];
  const player = shown?.winner ?? shown?.turn ?? game.first;
  const colours = COLOURS.filter((colour) => game.diagram.edges.some((edge) => edge.colour === colour));
  const mayCut = t("play-may-cut", { player, rules: game.rules });
  const hinted = hint.result?.cut;
  const instruction = shown?.winner
    ? t("play-over", { player: shown.turn, rules: game.rules })
    : refusal?.game === game
      ? `${t("play-refused", { colour: game.diagram.edges[refusal.edge - 1]?.colour ?? "" })} ${mayCut}`
      : hinted
        ? t(hint.result?.wins ? "play-hint-wins" : "play-hint-loses")
        : shown?.turn === setup.computer
          ? t("play-computer-thinks")
          : `${t("play-how")} ${mayCut}`;
  return (
    <div class="board card" data-turn={canCut ? "person" : state.result?.winner ? "over" : "waiting"}>
      <div class="turn" role="status">
        <h2>
          <Swatch colour={player === "left" ? "blue" : "red"} /> {shown && headline(shown, setup, t)}
        </h2>
        <p>{instruction}</p>
        <p class="offscreen">
          {lastCut &&
            lastTurn &&
            t("play-last-cut", { who: lastTurn.player, edge: lastCut, standing: shown?.standing.length ?? 0 })}{" "}
          {hinted && shown?.edge_names[hinted - 1]}
        </p>
      </div>
      <div class="stage">
        <EdgePicker
          diagram={game.diagram}
          names={shown?.edge_names ?? []}
          label={t("play-picture")}
          onPick={pick}
          allowed={shown?.turn === setup.computer ? [] : (shown?.legal ?? [])}
          highlighted={hinted ? [hinted] : []}
          game={{ standing: shown?.standing ?? edgeNumbers(game.diagram), lastCut }}
        />
      </div>
      <div class="row spread">
        <div class="row">
          <Button icon="undo" disabled={!match.undo} onClick={() => match.undo?.()}>
            {t("undo")}
          </Button>
          <Button
            icon="hint"
            disabled={!canCut}
            onClick={() => {
              setHintedGame(game);
              setRefusal(null);
            }}
          >
            {t("hint")}
          </Button>
          <Button
            icon="restart"
            kind={shown?.winner ? "primary" : undefined}
            disabled={game.cuts.length === 0}
            onClick={match.restart}
          >
            {t("play-restart")}
          </Button>
        </div>
        <Legend colours={colours} />
      </div>
      {lastTurn?.isGuess && <Warning text={t("play-guess")} />}
      <CallStatus call={state} />
      <CallStatus call={hint} />
      {match.thinking.isBusy && <CallStatus call={match.thinking} />}
    </div>
  );
}
