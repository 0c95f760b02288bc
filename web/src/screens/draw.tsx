// Draw or type a position, and see what it is worth.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Warning } from "../components/messages";
import { linkTo, type SharedPosition } from "../device/link";
import { useLeaveWarning, useStored } from "../device/storage";
import type { Game } from "../engine/calls";
import { useWords } from "../i18n";
import { PositionEditor, useLayout } from "../picture/position-editor";
import { NotationGuide } from "./notation-guide";
import { RulesChoice } from "./play/play";
import { ShareButton } from "./share";
import { ValuePanel } from "./value-panel";

const FIRST_POSITION: SharedPosition = {
  drawing: { notation: "b (r, r) + g loop(b)", diagram: null },
  rules: "normal",
};

export function Draw({ linked }: { linked: SharedPosition | null }): VNode {
  const { t } = useWords();
  const { value: position, update, isKept } = useStored("draw", FIRST_POSITION);
  const [isEdited, setEdited] = useState(false);
  useLeaveWarning(isEdited && !isKept);
  const { drawing, rules } = position;
  const layout = useLayout(drawing);
  const { diagram } = layout;
  const game = useMemo<Game | null>(() => diagram && { diagram, rules, first: "left", cuts: [] }, [diagram, rules]);
  useLayoutEffect(() => {
    if (linked) update({ rules: linked.rules });
  }, [linked]);
  return (
    <div class="with-sidebar">
      <h1 class="offscreen">{t("tab-draw")}</h1>
      <div class="card">
        <PositionEditor
          drawing={drawing}
          layout={layout}
          opened={linked?.drawing}
          onChange={(changed) => {
            update({ drawing: changed });
            setEdited(true);
          }}
        />
        {isEdited && !isKept && <Warning text={t("not-kept")} />}
      </div>
      <div class="stack">
        <ValuePanel game={game} />
        <div class="card stack">
          <RulesChoice rules={rules} onChange={(chosen) => update({ rules: chosen })} />
          <div class="row top">
            <Button
              kind="primary"
              icon="play"
              disabled={!diagram?.edges.length}
              onClick={() => (location.hash = linkTo("play", position))}
            >
              {t("play-this")}
            </Button>
            <ShareButton screen="draw" position={position} />
          </div>
        </div>
        <div class="card">
          <h2>{t("notation")}</h2>
          <NotationGuide />
        </div>
      </div>
    </div>
  );
}
