// The first screen: a game that is ready to be played.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Segments } from "../../components/controls";
import { CallStatus } from "../../components/messages";
import { linkTo, type SharedPosition } from "../../device/link";
import { type Player, RULES, type Rules } from "../../engine/calls";
import { useWords } from "../../i18n";
import { useLayout } from "../../picture/position-editor";
import { Thumbnail } from "../../picture/shapes";
import { EMPTY } from "../../picture/sketch";
import { ShareButton } from "../share";
import { ValuePanel } from "../value-panel";
import { Board } from "./board";
import { GALLERY } from "./gallery";
import { useMatch } from "./game";

const FIRST_POSITION: SharedPosition = { drawing: { notation: "", diagram: GALLERY.cottage }, rules: "normal" };

export function RulesChoice({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): VNode {
  const { t } = useWords();
  return (
    <div>
      <Segments
        label={t("rules")}
        value={rules}
        options={RULES.map((name) => [name, t(`rules-${name}`)])}
        onChange={onChange}
      />
      <p class="soft small">{t(`rules-${rules}-meaning`)}</p>
    </div>
  );
}

export function Play({ linked }: { linked: SharedPosition | null }): VNode {
  const { t } = useWords();
  const [position, setPosition] = useState(linked ?? FIRST_POSITION);
  useLayoutEffect(() => {
    if (linked) setPosition(linked);
  }, [linked]);
  const [[computer, setComputer], [first, setFirst]] = [useState<Player | null>("right"), useState<Player>("left")];
  const layout = useLayout(position.drawing);
  const [diagram, rules] = [layout.diagram ?? EMPTY, position.rules];
  const setup = { diagram, rules, first, computer };
  /** The address follows the choice, so that a reload keeps it. */
  const choose = (chosen: SharedPosition): void => {
    setPosition(chosen);
    history.replaceState(null, "", linkTo("play", chosen));
  };
  const match = useMatch(setup);
  return (
    <div class="with-sidebar">
      <h1 class="offscreen">{t("tab-play")}</h1>
      <div>
        <CallStatus call={layout.call} />
        {layout.diagram && <Board match={match} setup={setup} />}
      </div>
      <div class="stack">
        <ValuePanel
          game={match.state.shown && layout.diagram && match.game}
          isOver={Boolean(match.state.shown?.winner)}
        />
        <div class="card stack">
          <div class="gallery" role="group" aria-label={t("play-positions")}>
            {Object.entries(GALLERY).map(([name, drawn]) => (
              <Button
                pressed={drawn === diagram}
                onClick={() => {
                  choose({ rules, drawing: { notation: "", diagram: drawn } });
                  scrollTo({ top: 0 });
                }}
              >
                <Thumbnail diagram={drawn} />
                {t(`gallery-${name}`)}
              </Button>
            ))}
          </div>
          <Segments
            label={t("play-as")}
            value={computer}
            onChange={setComputer}
            options={[
              ["right", t("player-left")],
              ["left", t("player-right")],
              [null, t("play-with-friend")],
            ]}
          />
          <Segments
            label={t("play-first")}
            value={first}
            onChange={setFirst}
            options={[
              ["left", t("player-left")],
              ["right", t("player-right")],
            ]}
          />
          <RulesChoice rules={rules} onChange={(chosen) => choose({ ...position, rules: chosen })} />
          <div class="row top">
            <a class="button" href={linkTo("draw", position)}>
              {t("play-edit")}
            </a>
            <ShareButton screen="play" position={position} />
          </div>
        </div>
      </div>
    </div>
  );
}
