// Saves the files that `grade` writes.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Select } from "../../components/controls";
import { CallStatus } from "../../components/messages";
import { save } from "../../device/files";
import type { ClassRequest, Message } from "../../engine/calls";
import type { Engine } from "../../engine/engine";
import { useAction } from "../../engine/hooks";
import { useWords } from "../../i18n";

const FORMATS = ["csv", "moodle", "canvas", "blackboard", "brightspace", "json"];

interface Props {
  engine: Engine;
  request: ClassRequest;
  /** The messages that are on the screen already. */
  known: Message[];
}

export function Outputs({ engine, request, known }: Props): VNode {
  const { t } = useWords();
  const [action, [format, setFormat]] = [useAction(engine), useState("csv")];
  useEffect(action.clear, [request]);
  const write = async (name: "marks" | "reports"): Promise<void> => {
    const choices = name === "marks" ? { ...request.choices, format } : request.choices;
    const { result } = await action.run(name, { ...request, choices });
    if (result) save(result);
  };
  const seen = known.map((message) => JSON.stringify(message));
  const messages = action.reply?.messages.filter((message) => !seen.includes(JSON.stringify(message))) ?? [];
  return (
    <>
      <div class="row bottom">
        <Select
          label={t("output-format")}
          value={format}
          options={FORMATS.map((name) => [name, t(`format-${name}`)])}
          onChange={setFormat}
        />
        <Button kind="primary" icon="save" onClick={() => void write("marks")}>
          {t("output-marks")}
        </Button>
        <Button icon="save" onClick={() => void write("reports")}>
          {t("output-reports")}
        </Button>
      </div>
      <CallStatus call={{ ...action, reply: action.reply && { ...action.reply, messages } }} />
    </>
  );
}
