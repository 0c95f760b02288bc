// Shows a worksheet or its key, to print or to save.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Checkbox, Segments } from "../../components/controls";
import { CallStatus } from "../../components/messages";
import { bytesOf, save } from "../../device/files";
import type { NamedBytes, Printable } from "../../engine/calls";
import { Engine } from "../../engine/engine";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";

const PRINTABLES: Printable[] = ["sheet", "key", "answers"];

export const exporter = new Engine();

/** `stem` begins the name of the saved file. */
export function PrintPreview({ set, stem }: { set: NamedBytes[]; stem: string }): VNode {
  const { t } = useWords();
  const frame = useRef<HTMLIFrameElement>(null);
  const [choices, setChoices] = useState({ document: "sheet" as Printable, full_rules: false, hints: true });
  const call = useCall(exporter, "print", { set, ...choices });
  const text = call.result;
  return (
    <div class="stack">
      <div class="row bottom">
        <Segments
          label={t("print-what")}
          value={choices.document}
          options={PRINTABLES.map((name) => [name, t(`print-${name}`)])}
          onChange={(document) => setChoices({ ...choices, document })}
        />
        {choices.document !== "answers" && (
          <>
            <Checkbox
              label={t("with-hints")}
              value={choices.hints}
              onChange={(hints) => setChoices({ ...choices, hints })}
            />
            <Checkbox
              label={t("print-rules")}
              value={choices.full_rules}
              onChange={(full_rules) => setChoices({ ...choices, full_rules })}
            />
          </>
        )}
      </div>
      <div class="row">
        <Button kind="primary" disabled={!text} onClick={() => frame.current?.contentWindow?.print()}>
          {t("print")}
        </Button>
        <Button
          icon="save"
          disabled={!text}
          onClick={() => save(bytesOf({ name: `${stem}-${choices.document}.html`, text: text ?? "" }))}
        >
          {t("print-save")}
        </Button>
      </div>
      <CallStatus call={call} />
      {text && (
        <iframe
          ref={frame}
          title={t(`print-${choices.document}`)}
          sandbox="allow-same-origin allow-modals"
          srcdoc={text}
        />
      )}
    </div>
  );
}
