// The value of a position, and the illustrated solution behind it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, Dialog } from "../components/controls";
import { Html } from "../components/html";
import { CallStatus } from "../components/messages";
import type { Game } from "../engine/calls";
import { Engine } from "../engine/engine";
import { useCall } from "../engine/hooks";
import { useWords } from "../i18n";

/** The value is found without being asked for, so it gets a tenth of the usual budget. */
const LIVE_BUDGET = 100_000_000;

const valuer = new Engine();

export function ValuePanel({ game, isOver }: { game: Game | null; isOver?: boolean }): VNode {
  const { t, language } = useWords();
  const [[isShown, setShown], [isExplained, setExplained]] = [useState(true), useState(false)];
  const options = { language, unicode: true };
  const value = useCall(valuer, "game_value", isShown && !isExplained ? game : null, {
    ...options,
    budget: LIVE_BUDGET,
  });
  const solution = useCall(valuer, "game_solution", isExplained ? game : null, options);
  const found = value.shown;
  return (
    <div class="card value-panel">
      <div class="row spread">
        <Checkbox label={t("value-show")} value={isShown} onChange={setShown} />
        <Button disabled={!game} onClick={() => setExplained(true)}>
          {t("why")}
        </Button>
      </div>
      {isShown && (
        <div class="finding" data-stale={value.isBusy}>
          {found?.value?.endsWith("…") ? (
            <p class="soft">{t("value-too-long")}</p>
          ) : (
            found?.value && (
              <p class="value" data-long={found.value.length > 14}>
                {found.value}
              </p>
            )
          )}
          {found && !isOver && <p>{t("value-outcome", { outcome: found.outcome })}</p>}
          {value.reply && !value.reply.stopped && !found && <p>{t("value-undecided")}</p>}
        </div>
      )}
      <CallStatus call={value} hidesMessages />
      {isExplained && (
        <Dialog title={t("why")} onClose={() => setExplained(false)}>
          <CallStatus call={solution} />
          {solution.result && <Html class="printed" html={solution.result} />}
        </Dialog>
      )}
    </div>
  );
}
